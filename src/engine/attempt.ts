// One run of a program, within its limits, and judged.
import { stretched, type TaskLimits } from '../contracts/allowance.js';
import { MAX_STDOUT_MEGABYTES, type RunLimits, type RunRequest } from '../contracts/program.js';
import type { Unjudged } from '../contracts/task.js';
import { clipped } from './long-texts.js';
import type { Habits, Subject } from './subject.js';
import { wordsIn } from './tokens.js';
import { compareOutput, isUnjudged, type Trial } from './trial.js';

export const KEPT_LENGTH = 4096;

export type Attempt<Input> = Trial<Input> | Unjudged;
type Calibrated<Input> = Subject<Input> & Habits;

export interface Manner extends Pick<RunRequest, 'signal' | 'mayBeWarm' | 'withoutFiles'> {
  /** The seconds after which it is stopped, short of its limit. */
  cutOff?: number;
  /** Asks for an answer that has been confirmed. */
  confirms?: boolean;
  /** Gives it the task's widest limits at once. A fresh run gets them in any case, before it is failed for time or memory. */
  isWidest?: boolean;
  keptLength?: number;
}

export function textOf<Input>({ task, framing }: Calibrated<Input>, cases: Input[]): string {
  return framing.input(cases.map((input) => task.write(input)));
}

export async function answerTo<Input>(
  { task, framing }: Calibrated<Input>,
  cases: Input[],
  isToBeShown: boolean,
): Promise<{ answers: string[]; expected: string; unjudged?: Unjudged }> {
  const answers: string[] = [];
  for (const input of cases) {
    const answer = await task.expected(input, isToBeShown);
    if (isUnjudged(answer)) return { answers: [], expected: '', unjudged: answer };
    answers.push(answer);
  }
  return { answers, expected: framing.output(answers) };
}

export async function attempt<Input>(
  subject: Calibrated<Input>,
  cases: Input[],
  manner: Manner,
): Promise<Attempt<Input>> {
  const { task, program, framing, settings } = subject;
  const { cutOff, confirms = false, isWidest, keptLength = KEPT_LENGTH, signal, mayBeWarm, withoutFiles } = manner;
  // The answer comes first: working it out beside a run would add to that run's time.
  const { answers, expected, unjudged } = await answerTo(subject, cases, confirms);
  settings.signal?.throwIfAborted();
  if (unjudged && !unjudged.isLegal) return unjudged;
  const text = textOf(subject, cases);
  const widest = async (): Promise<RunLimits> =>
    limitsFor(
      subject,
      await Promise.all(cases.map((input) => task.widestLimits?.(input) ?? task.limits(input))),
      expected,
    );
  const full = isWidest ? await widest() : limitsFor(subject, cases.map(task.limits), expected);
  const limits = cutOff ? { ...full, seconds: Math.min(cutOff, full.seconds), fullSeconds: full.seconds } : full;
  const run = await program.run(text, limits, { signal, mayBeWarm, withoutFiles, expected });
  if (run.failure === 'time-limit' && unjudged?.excusesTime) return unjudged;
  if ((run.failure === 'time-limit' || run.failure === 'memory-limit') && !isWidest && !mayBeWarm && !cutOff) {
    const { seconds, megabytes } = await widest();
    if (seconds > full.seconds || megabytes > full.megabytes)
      return attempt(subject, cases, { ...manner, isWidest: true });
  }

  const judged = run.failure || unjudged ? undefined : await compareOutput(task, framing, cases, answers, run.stdout);
  const comparison = judged === undefined || isUnjudged(judged) ? { isRight: !run.failure } : judged;
  const printedLength = task.diagnoser ? 2 * expected.length + KEPT_LENGTH : KEPT_LENGTH;
  return {
    ...comparison,
    cases,
    input: cases[cases.length - 1],
    text,
    expected,
    verdict: run.failure ?? (comparison.isRight ? 'accepted' : 'wrong-answer'),
    printed: run.failure ? undefined : framing.answerIn(wordsIn(clipped(run.stdout, 2 * printedLength))),
    run: { ...run, stdout: clipped(run.stdout, keptLength), stderr: clipped(run.stderr, keptLength) },
    limits,
    unjudged: isUnjudged(judged) ? judged : unjudged,
  };
}

function limitsFor<Input>(subject: Calibrated<Input>, ofCases: TaskLimits[], expected: string): RunLimits {
  const { task, program, settings, startUpSeconds } = subject;
  const own = ofCases.map((limits) => (task.allowsSlowLanguages ? stretched(limits, program.allowance) : limits));
  const { timeLimit, megabytes = Math.max(...own.map((limits) => limits.megabytes)) } = settings;
  const each = own.map((limits) => limits.seconds);
  // A judge's limit is for one case. The built-in ones have room for all the small cases of a run.
  const seconds = task.allowsSlowLanguages ? each.reduce((sum, one) => sum + one) : Math.max(...each);
  return {
    seconds: timeLimit ?? startUpSeconds + seconds,
    isWallClock: timeLimit !== undefined,
    megabytes,
    outputMegabytes: Math.max(MAX_STDOUT_MEGABYTES, Math.ceil((2 * expected.length) / 2 ** 20)),
  };
}
