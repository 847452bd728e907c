import type { Mistake, Reply, Stage } from '../../contracts/diagnoser.js';
import { AS_PROBE, type Runner } from '../../engine/runner.js';
import { wordsIn } from '../../engine/tokens.js';
import type { Trial } from '../../engine/trial.js';

const CONFIRMATIONS = 4;
/** A second bug can undo the first by chance, so a few right answers where the mistake gives a wrong one are borne. */
const MAX_SHARE_REFUTING = 0.1;

/** How a mistake fares on the trials that it gets wrong. */
interface MistakeRecord<Input> {
  telling: number;
  /** Those in which the program gives the same wrong answer. */
  hits: Trial<Input>[];
  /** How many the program gets right. */
  refuting: number;
}

export interface Matches<Input> {
  mistakes: Mistake<Input>[];
  /** Whether they held on the next stage too. If not, there is a second bug, or the match was chance. */
  isConfirmed: boolean;
}

export function explains<Input>(mistake: Mistake<Input>, { input, printed }: Reply<Input>): boolean {
  return wordsIn(mistake.answer(input)) === printed;
}

export function recordOf<Input>(
  mistake: Mistake<Input>,
  trials: Trial<Input>[],
  { framing }: Runner<Input>,
): MistakeRecord<Input> {
  const telling = trials
    .map((trial) => ({ trial, answer: wordsIn(mistake.answer(trial.input)) }))
    .filter(({ trial, answer }) => answer !== framing.answerIn(wordsIn(trial.expected)));
  return {
    telling: telling.length,
    hits: telling.flatMap(({ trial, answer }) => (trial.printed === answer ? [trial] : [])),
    refuting: telling.filter(({ trial }) => trial.isRight).length,
  };
}

export function isRefuted<Input>({ refuting, telling }: MistakeRecord<Input>): boolean {
  return refuting > MAX_SHARE_REFUTING * telling;
}

/**
 * The known mistakes that give every answer in `evidence`, which ends with the smallest failure, and then predict
 * the program's answers to new probes. Only the stages passed so far count as evidence, so that a second, later bug
 * cannot hide the first.
 */
export async function matchingMistakes<Input>(
  runner: Runner<Input>,
  known: readonly Mistake<Input>[],
  evidence: Reply<Input>[],
  [stage, ...laterStages]: Stage<Input>[],
): Promise<Matches<Input>> {
  const fitting = (mistakes: readonly Mistake<Input>[], replies: Reply<Input>[]): Mistake<Input>[] =>
    mistakes.filter((mistake) => replies.every((reply) => reply.printed === undefined || explains(mistake, reply)));
  const tested = async (mistakes: Mistake<Input>[], inputs: Input[]): Promise<Mistake<Input>[]> =>
    mistakes.length === 0 ? [] : fitting(mistakes, await runner.all(inputs, AS_PROBE));

  // The latest evidence is the smallest and most telling, so it goes first.
  const newestFirst = evidence.toReversed();
  const probesOf = (of?: Stage<Input>): Input[] => of?.probes().slice(0, CONFIRMATIONS) ?? [];
  const [ownProbes, nextProbes] = [probesOf(stage), probesOf(laterStages[0])];
  const onThisStage = await tested(fitting(known, newestFirst), ownProbes);
  let mistakes = await tested(onThisStage, nextProbes);
  if (mistakes.length === 0 && stage.rules.length > 1) {
    // Two bugs on one stage hide each other. One of them must account for the smallest failure by itself.
    const pairs = fitting(known, newestFirst.slice(0, 1)).flatMap((mistake) => mistake.pairs());
    // Among so many, one fits by chance more easily, so they must hold for a stage longer.
    mistakes = await tested(fitting(pairs, newestFirst), [...ownProbes, ...nextProbes]);
    mistakes = await tested(mistakes, probesOf(laterStages[1]));
  }
  const isTelling = (input: Input): boolean =>
    mistakes.some((one) => wordsIn(one.answer(input)) !== newestFirst[0].printed);
  if (mistakes.length > 0 && ![...ownProbes, ...nextProbes].some(isTelling)) {
    // Many faults print 0 throughout. A match must also predict some other answer.
    mistakes = await tested(mistakes, laterStages.flatMap(probesOf).filter(isTelling).slice(0, CONFIRMATIONS));
  }
  if (mistakes.length === 0) return { mistakes: onThisStage, isConfirmed: false };

  for (const later of laterStages) {
    if (mistakes.length < 2) break;
    const probe = later.probes().find((input) => new Set(mistakes.map((mistake) => mistake.answer(input))).size > 1);
    const left = probe === undefined ? [] : await tested(mistakes, [probe]);
    if (left.length > 0) mistakes = left;
  }
  return { mistakes, isConfirmed: true };
}
