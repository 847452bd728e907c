// From a failure that the search found to the one that the user is shown.
import type { Note } from '../contracts/note.js';
import type { Conclusion } from '../explain/rule/conclusion.js';
import { diagnose } from '../explain/rule/diagnose.js';
import type { Random } from '../random.js';
import { SET_ORDER, UNSTEADY } from './notes.js';
import type { Runner } from './runner.js';
import { Shrinker } from './shrinker.js';
import { drownsInPrints, type Failure, type Trial } from './trial.js';

const SALTS_COMPARED = [101, 102, 103, 104, 105];

interface Confirmed<Input> {
  trial: Trial<Input>;
  /** Whether another fresh run of it came out otherwise. */
  isUnsteady: boolean;
  /** Whether a time-out's smaller input ended in time after all. */
  isSlow?: boolean;
  notes: Note[];
}

/** Whether it is a time-out that was taken at its word, before the real limit. */
export function isCutShort({ verdict, limits }: Trial<unknown>): boolean {
  return verdict === 'time-limit' && limits.fullSeconds !== undefined;
}

/** A method that costs too much has no small input, so its failure is left as it was found. */
export function ofCost<Input>(trial: Trial<Input>, rule?: string): Conclusion<Input> {
  return { trial, rules: rule ? [rule] : [], held: [], isOfCost: true };
}

/** Shrinks a failure. Where the problem has rules, it finds the broken one on the way, and shrinks within that. */
export async function narrow<Input>(
  runner: Runner<Input>,
  { trial, costRule }: Failure<Input>,
  random: Random,
): Promise<Conclusion<Input>> {
  const { diagnoser } = runner.task;
  const wasStopped = trial.verdict === 'time-limit' || trial.verdict === 'memory-limit';
  // Where the input went unjudged, each try would wait for a reference that is too slow as well.
  if (wasStopped && (costRule !== undefined || trial.unjudged)) return ofCost(trial, costRule);
  if (drownsInPrints(runner.task, trial)) return ofCost(trial);
  const shrinker = new Shrinker(runner);
  const conclusion = diagnoser
    ? await diagnose(diagnoser, runner, shrinker, trial, random)
    : { trial: await shrinker.shrink(trial), rules: [], held: [] };
  if (shrinker.seemsSlow) return ofCost(trial);
  return { ...conclusion, isSpent: shrinker.isSpent };
}

/**
 * Runs the small failure in a fresh process, and falls back on the one that was `found`. Undefined if both were time-outs
 * that had been cut short, and the program is only slow.
 */
export async function confirm<Input>(
  runner: Runner<Input>,
  found: Trial<Input>,
  small: Trial<Input>,
): Promise<Confirmed<Input> | undefined> {
  const steady = (trial: Trial<Input>): Confirmed<Input> => ({ trial, isUnsteady: false, notes: [] });
  const wasStopped = found.verdict.endsWith('-limit');
  if (small === found && wasStopped && !isCutShort(found)) return steady(found);
  const again = await runner.fresh(small.cases);
  const fallback = isCutShort(found) ? undefined : found;
  if (again === undefined || (small.verdict === 'time-limit' && again.verdict !== 'time-limit'))
    return fallback && { ...steady(fallback), isSlow: again !== undefined };

  const isSame = again.verdict === small.verdict && again.printed === small.printed;
  if (isSame) {
    const isSalted = again.verdict === 'wrong-answer' && (await dependsOnSalt(runner, again));
    return { ...steady(again), notes: isSalted ? [SET_ORDER] : [] };
  }
  // A failure that a fresh process has shown once counts, whatever the next run does.
  const trial = again.isRight ? (!small.run.isWarm && again.expected === small.expected ? small : fallback) : again;
  if (trial === undefined) return undefined;
  const twin = small.run.isWarm ? await runner.fresh(trial.cases) : undefined;
  const isUnsteady = twin === undefined || twin.verdict !== trial.verdict || twin.printed !== trial.printed;
  return { trial, isUnsteady, notes: isUnsteady ? [UNSTEADY] : [] };
}

async function dependsOnSalt<Input>(
  { program, salt }: Runner<Input>,
  { text, limits, run }: Trial<Input>,
): Promise<boolean> {
  if (program.resalt === undefined || text.length + run.stdout.length > 2000) return false;
  try {
    for (const other of SALTS_COMPARED) {
      program.resalt(other);
      if ((await program.run(text, limits)).stdout !== run.stdout) return true;
    }
    return false;
  } finally {
    program.resalt(salt);
  }
}
