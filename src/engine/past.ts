// The inputs that have failed for one source. They run before all others, since an edit that did not mend one is the commonest case.
import type { PastFailure } from '../contracts/events.js';
import { distinct } from '../lists.js';
import { unlessRefused } from '../refusal.js';
import { judgeFraming } from './framing.js';
import { AS_PROBE, type Runner } from './runner.js';
import type { Failure, Trial } from './trial.js';

const MAX_PAST_FAILURES = 10;
const MAX_LENGTH = 2 ** 21;
const NEIGHBOURS = { ofAKind: 40, length: 700 };

interface Retried<Input> {
  failure?: Failure<Input>;
  /** The inputs that failed last time, and pass now. */
  mended: string[];
  past: PastFailure[];
}

/** Runs them, the newest first, up to one that still fails. */
export async function retry<Input>(
  runner: Runner<Input>,
  before: PastFailure[],
  trustsHangs: boolean,
): Promise<Retried<Input>> {
  const [mended, past]: [string[], PastFailure[]] = [[], [...before]];
  for (const [at, entry] of before.entries()) {
    const { costRule, salt = 1, isMended } = entry;
    const cases = casesOf(runner, entry);
    runner.resalt(salt);
    const trial =
      cases && (await runner.first([cases], () => true, { confirms: true, trustsHangs: trustsHangs && !costRule }));
    if (trial === undefined) continue;
    if (!trial.isRight) return { failure: { trial, costRule }, mended, past };
    if (trial.unjudged) continue;
    if (!isMended) mended.push(trial.text);
    past[at] = { ...entry, isMended: true };
  }
  runner.resalt(1);
  return { mended, past };
}

/** Undefined if the input has stopped being legal, or the program no longer takes several cases. */
export function casesOf<Input>(
  { task, framing }: Runner<Input>,
  { cases }: Pick<PastFailure, 'cases'>,
): Input[] | undefined {
  if (cases.length > 1 && framing === judgeFraming) return undefined;
  return unlessRefused(() => cases.map((text) => task.read(text)[0]));
}

/**
 * A failure that comes back is small already, so shrinking meets few others, and its place would rest on less evidence than
 * last time. This runs those of last time again, and returns those to keep for the next.
 */
export async function revisitNeighbours<Input>(
  runner: Runner<Input>,
  past: PastFailure[],
  { cases, verdict }: Trial<Input>,
): Promise<string[]> {
  const { task, history } = runner;
  // A diagnosis runs inputs of its own, and each neighbour of a hang would be waited for.
  if (task.diagnoser || verdict === 'time-limit') return [];
  const text = task.write(cases[0]);
  const known = past.find((entry) => entry.cases[0] === text)?.neighbours ?? [];
  const legal = known.map((one) => casesOf(runner, { cases: [one] })).filter((one) => one !== undefined);
  await runner.first(legal, (trial) => trial.verdict === 'time-limit', AS_PROBE);
  const met = distinct(history.toReversed(), (trial) => trial.text).filter(
    (trial) => trial.cases.length === 1 && trial.text.length <= NEIGHBOURS.length && !trial.unjudged,
  );
  return [verdict, 'accepted']
    .flatMap((kind) => met.filter((trial) => trial.verdict === kind).slice(0, NEIGHBOURS.ofAKind))
    .map(({ input }) => task.write(input));
}

export function withFailure(past: PastFailure[], failure: Omit<PastFailure, 'isMended'>): PastFailure[] {
  const text = failure.cases.join('\0');
  const others = past.filter((entry) => entry.cases.join('\0') !== text);
  return text.length > MAX_LENGTH ? others : [{ ...failure, isMended: false }, ...others].slice(0, MAX_PAST_FAILURES);
}
