import type { Reply } from '../contracts/diagnoser.js';
import { MAX_STDOUT_MEGABYTES, type Run, type RunLimits } from '../contracts/program.js';
import type { Counterexample } from '../contracts/report.js';
import type { Comparison, Task, Unjudged } from '../contracts/task.js';
import { Refusal } from '../refusal.js';
import { printable, type Text } from '../text.js';
import { firstDifference } from './compare.js';
import type { Framing } from './framing.js';
import { clipped } from './long-texts.js';
import { wordsIn } from './tokens.js';

const SHOWN_LENGTH = 600;

/** One run of the program, judged. */
export interface Trial<Input> extends Reply<Input>, Comparison {
  /** One case, or several in Samsung's format. `input` is the last. */
  cases: Input[];
  text: string;
  expected: string;
  run: Run;
  limits: RunLimits;
  /** Why its answer is not known. It is then right if it ran to its end within the limits. */
  unjudged?: Unjudged;
}

export interface Failure<Input> {
  trial: Trial<Input>;
  /** That of its group. */
  costRule?: string;
}

export function counterexampleOf({ text, expected, run }: Trial<unknown>): Counterexample {
  return { input: text, expected, actual: run.stdout, stderr: run.stderr };
}

export function isUnjudged(result: unknown): result is Unjudged {
  return typeof result === 'object' && result !== null && 'reason' in result;
}

/** For when no other input can take an unjudged one's place. `lead` says what could not be done. */
export function refusalFor(lead: Text, { reason, details = '', advice }: Unjudged, input = ''): Refusal {
  const below = (text: string): string => text.trim() && `\n${printable(text.replaceAll('\r\n', '\n').trimEnd())}`;
  const [said, shown] = [below(details), below(clipped(input, SHOWN_LENGTH))];
  return new Refusal(
    {
      en: `${lead.en}, because ${reason.en}.${said}${shown && `\nThe input:${shown}`}${advice ? `\n${advice.en}` : ''}`,
      ko: `${lead.ko}. ${reason.ko}.${said}${shown && `\n입력:${shown}`}${advice ? `\n${advice.ko}` : ''}`,
    },
    { id: 'cannot-judge' },
  );
}

/** Sets a program's output beside the `answers` to the cases of one run. */
export async function compareOutput<Input>(
  task: Task<Input>,
  framing: Framing,
  cases: Input[],
  answers: string[],
  output: string,
): Promise<Comparison | Unjudged> {
  const expected = framing.output(answers);
  if (output === expected) return { isRight: true };
  const parts = task.compare && framing.split(output, answers);
  if (task.compare === undefined || parts === undefined) {
    return wordsIn(output) === wordsIn(expected)
      ? { isRight: true }
      : { isRight: false, difference: firstDifference(output, expected) };
  }
  let note: Comparison['note'];
  for (const [index, part] of parts.entries()) {
    const comparison = await task.compare(part, answers[index], cases[index]);
    if (isUnjudged(comparison)) return comparison;
    if (!comparison.isRight) return parts.length === 1 ? comparison : { ...comparison, difference: undefined };
    note ??= comparison.note;
  }
  return { isRight: true, note };
}

/** Whether a function was stopped on a large input, amid far more debug output than anyone reads. */
export function drownsInPrints<Input>({ callOf }: Task<Input>, { verdict, text, run }: Trial<Input>): boolean {
  const wasStopped = verdict === 'output-limit' || verdict === 'time-limit';
  return (
    callOf !== undefined && wasStopped && text.length > 2 ** 12 && (run.printedMegabytes ?? 0) > MAX_STDOUT_MEGABYTES
  );
}

/** As after `void main`, or a `return 1`. */
export function hasOnlyWrongEnding<Input>({ verdict, run, expected }: Trial<Input>): boolean {
  const isSilent = expected !== '' && typeof run.ending === 'number' && run.ending < 256 && run.stderr === '';
  return verdict === 'runtime-error' && isSilent && wordsIn(run.stdout) === wordsIn(expected);
}
