// Small edits as experiments. One that mends most failures marks its line (after MUSE: Moon, Kim, Kim and Yoo, 2014).
import type { Edit, EditedCopy } from '../contracts/recorder.js';
import type { Runner } from '../engine/runner.js';
import { wordsIn } from '../engine/tokens.js';
import { compareOutput, isUnjudged, type Trial } from '../engine/trial.js';
import { type Lead, strongest } from './lead.js';
import { interleaved, type Sample } from './sample.js';

/** Every edit is tried on the counterexample. Those that mend it go on to a few more inputs, and the best of them to all. */
const ROUNDS = [
  { edits: 200, inputs: 2, seconds: 0.25 },
  { edits: 40, inputs: 6, seconds: 0.25 },
  { edits: 8, inputs: Number.POSITIVE_INFINITY, seconds: 0.4 },
];
const SCREENING_SECONDS = 0.8;
/** A problem's own checker may be a process. */
const MAX_COMPARISONS = 300;
/** A line is shown for an edit's sake only if the edit does this well. */
const MIN_STRENGTH = 0.15;
const COST_OF_BREAKING = 2.5;

interface Score {
  edit: Edit;
  failing: number;
  mended: number;
  passing: number;
  broken: number;
}

export interface Experiments {
  leads: Lead[];
  /** Those that left no input wrong, the most natural first. */
  flawless: Edit[];
  /** What the counterexample prints with each edit that was tried. */
  outputs: Map<Edit, string | null>;
}

/** `maxStepsOf` says when a run on a trial's input is surely endless. */
export async function experiment<Input>(
  copy: EditedCopy,
  { failing, passing }: Sample<Input>,
  runner: Runner<Input>,
  maxStepsOf: (trial: Trial<Input>) => number,
): Promise<Experiments | undefined> {
  const run = (pairs: [Edit | undefined, Trial<Input>][], seconds: number): Promise<(string | null)[]> =>
    inHalves(
      pairs.map(([edit, trial]) => ({
        edit,
        input: trial.text,
        expected: trial.expected,
        maxSteps: maxStepsOf(trial),
      })),
      runner.settings.jobs,
      (half) => copy.run(half, seconds),
    );
  const isRight = judgeOf(runner);
  const [counterexample] = failing;
  const [unedited, ...screened] = await run(
    [undefined, ...copy.edits].map((edit) => [edit, counterexample]),
    SCREENING_SECONDS,
  );
  // A copy that is built otherwise may behave otherwise, as after an index out of range.
  if (unedited === undefined || (await isRight(counterexample, unedited))) return undefined;

  let scores: Score[] = [];
  for (const [at, output] of screened.entries())
    if (await isRight(counterexample, output))
      scores.push({ edit: copy.edits[at], failing: 1, mended: 1, passing: 0, broken: 0 });
  let done = 0;
  for (const { edits, inputs, seconds } of ROUNDS) {
    const trials = [...failing.slice(1 + done, 1 + inputs), ...passing.slice(done, inputs)];
    const kept = spread(
      scores.filter((score) => done === 0 || strengthOf(score) > 0),
      edits,
    );
    const outputs = await run(
      kept.flatMap(({ edit }) => trials.map((trial): [Edit, Trial<Input>] => [edit, trial])),
      seconds,
    );
    for (const [at, output] of outputs.entries()) {
      const [score, trial] = [kept[Math.floor(at / trials.length)], trials[at % trials.length]];
      const isNowRight = await isRight(trial, output);
      score[trial.isRight ? 'passing' : 'failing']++;
      if (isNowRight !== trial.isRight) score[isNowRight ? 'mended' : 'broken']++;
    }
    scores = kept
      .filter((_, at) => at * trials.length < outputs.length || trials.length === 0)
      .sort((a, b) => strengthOf(b) - strengthOf(a));
    done = inputs;
  }
  return {
    leads: strongest(scores.filter((score) => strengthOf(score) >= MIN_STRENGTH).map(leadOf)),
    flawless: scores
      .filter(({ mended, failing, broken }) => mended === failing && broken === 0)
      .map(({ edit }) => edit),
    outputs: new Map(screened.map((output, at) => [copy.edits[at], output])),
  };
}

/** The results of the first items. Each half has its own time, so they are as many with one job as with two. */
async function inHalves<Item, Result>(
  items: Item[],
  jobs: number,
  run: (half: Item[]) => Promise<Result[]>,
): Promise<Result[]> {
  const halfOf = (parity: number): Promise<Result[]> => run(items.filter((_, at) => at % 2 === parity));
  const [even, odd] = jobs > 1 ? await Promise.all([halfOf(0), halfOf(1)]) : [await halfOf(0), await halfOf(1)];
  return interleaved(even, odd).slice(0, Math.min(2 * even.length, 2 * odd.length + 1));
}

/** A few inputs are mended by luck, so they count as if one more had not been. */
function strengthOf({ edit, failing, mended, passing, broken }: Score): number {
  return (mended - 0.5) / (failing + 0.5) - (COST_OF_BREAKING * broken) / (passing + 2) - edit.rarity / 100;
}

/** The first `count`, with no line taking many of the places. */
function spread(scores: Score[], count: number): Score[] {
  const rivalsOf = (score: Score): number =>
    scores.slice(0, scores.indexOf(score)).filter(({ edit }) => edit.line === score.edit.line).length;
  return scores.filter((score) => rivalsOf(score) < count / 4).slice(0, count);
}

function leadOf(score: Score): Lead {
  const { edit, failing, mended, broken } = score;
  const harm = broken > 0 ? { en: `, and breaks ${broken}`, ko: `(맞던 입력 ${broken}개는 틀림)` } : { en: '', ko: '' };
  return {
    line: edit.line,
    strength: strengthOf(score),
    role: {
      en: `a change here mends ${mended} of ${failing} failing inputs${harm.en}`,
      ko: `여기를 바꾸면 틀린 입력 ${failing}개 중 ${mended}개가 맞음${harm.ko}`,
    },
  };
}

function judgeOf<Input>({
  task,
  framing,
}: Runner<Input>): (trial: Trial<Input>, output: string | null) => Promise<boolean> {
  const known = new Map<string, boolean>();
  return async ({ text, expected, cases, run, isRight }, output) => {
    if (output === null) return false;
    const words = wordsIn(output);
    if (words === wordsIn(expected)) return true;
    if (run.failure === undefined && words === wordsIn(run.stdout)) return isRight;
    const key = `${text}\0${words}`;
    if (task.compare && cases.length === 1 && !known.has(key) && known.size < MAX_COMPARISONS) {
      const answer = await task.expected(cases[0]);
      const comparison = isUnjudged(answer) ? answer : await compareOutput(task, framing, cases, [answer], output);
      known.set(key, !isUnjudged(comparison) && comparison.isRight);
    }
    return known.get(key) ?? false;
  };
}
