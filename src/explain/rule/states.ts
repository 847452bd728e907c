// Sets what a program's variables show against what its outputs showed, for any simulation.

import type { Mistake, WitnessDiagnoser } from '../../contracts/diagnoser.js';
import type { Divergence, GamePart } from '../../contracts/divergence.js';
import type { Runner } from '../../engine/runner.js';
import { distinct, range } from '../../lists.js';
import { Random } from '../../random.js';
import type { Frame } from '../../simulation/frame.js';
import type { Replay } from '../../simulation/replay.js';
import type { Matching, Recorded } from '../divergence/comparison.js';
import type { Conclusion } from './conclusion.js';
import { isRefuted, recordOf } from './known-mistakes.js';

/** A known mistake must give the variables on so many failures besides the counterexample. */
const OTHER_FAILURES = 2;
const MAX_INPUT_LENGTH = 600;
/** Of the games that show where a rule's mistakes first strike. */
const SAMPLE = { games: 4, turns: 100 };

/** The variables may name a known mistake or a rule, narrow the suspects, or refute what the outputs seemed to show. */
export function weighStates<Input>(
  diagnoser: WitnessDiagnoser<Input>,
  runner: Runner<Input>,
  matching: Matching<Input>,
  divergence: Divergence,
  before: Conclusion<Input>,
): Conclusion<Input> {
  const { observable } = runner.task;
  const isOfTheGame = before.rules.every((rule) => rule in diagnoser.lessons);
  if (!observable || !isOfTheGame) return before;
  const { input } = before.trial;
  const gives = (mistake: Mistake<Input>, at: number): boolean =>
    matching.isPlayedBy(at, diagnoser.replayUnder(mistake, (matching.runs[at] as Recorded<Input>).trial.input));
  if (before.mistake && (before.explainsAll || gives(before.mistake, 0))) return before;
  const parts = matching.matches.flatMap(
    ({ series: { quantity, endsTurn } }) => (endsTurn && !quantity.isChoice && quantity.part) || [],
  );
  const concluded = (rules: string[], more?: Partial<Conclusion<Input>>): Conclusion<Input> => ({
    trial: before.trial,
    rules,
    held: before.held.filter((rule) => !rules.includes(rule)),
    isKeptLarger: before.isKeptLarger,
    isSpent: before.isSpent,
    isObserved: true,
    ...more,
  });

  // One rule from the outputs rests on experiments, which see more than the few variables that could be followed.
  const isSettled = before.rules.length === 1 && !before.isUnconfirmed && !before.mistake;
  const fitting = mistakesFitting(diagnoser, runner, matching, gives).filter(
    ({ rule }) => !isSettled || rule === before.rules[0],
  );
  const matched = [...new Set(fitting.map(({ rule }) => rule))];
  if (matched.length === 1) return concluded(matched, { mistake: fitting[0], partingTurn: divergence.turn });
  if (isSettled) return before;

  const samples = [input, ...observable.games(new Random(runner.settings.seed)).slice(-SAMPLE.games)];
  const canCause = (rule: string): boolean =>
    divergence.part === undefined ||
    diagnoser.mistakes.some(
      (mistake) =>
        mistake.rule === rule &&
        [...diagnoser.witnessesOf(mistake), ...samples].some((one) =>
          strikesAlike(observable.replay(one), diagnoser.replayUnder(mistake, one), parts, divergence),
        ),
    );
  const atWork =
    divergence.turn === 0 ? Object.keys(diagnoser.lessons) : rulesAt(diagnoser, observable.replay(input), divergence);
  const inPlay = matched.length > 0 ? matched : atWork.filter(canCause);
  // No event shows a rule such as the order of a turn, so events cannot speak against it.
  const shown = diagnoser.rulesIn(input);
  const suspected = before.isUnconfirmed
    ? []
    : before.rules.filter((rule) => inPlay.includes(rule) || (!shown.includes(rule) && canCause(rule)));
  if (suspected.length > 0) return concluded(suspected);
  if (inPlay.length > 0)
    return concluded(inPlay, { isUnconfirmed: matched.length === 0 && inPlay.length === 1 && !divergence.phase });
  return before.mistake ? concluded(diagnoser.rulesIn(input), { isUnconfirmed: true }) : before;
}

/** The known mistakes that give the variables up to their first wrong value, here and most often on other failures. */
function mistakesFitting<Input>(
  diagnoser: WitnessDiagnoser<Input>,
  runner: Runner<Input>,
  { partings, runs }: Matching<Input>,
  gives: (mistake: Mistake<Input>, at: number) => boolean,
): Mistake<Input>[] {
  const small = runner.history.filter(({ cases, text }) => cases.length === 1 && text.length <= MAX_INPUT_LENGTH);
  const trials = distinct(small, ({ text }) => text);
  const candidates = diagnoser.mistakes.filter(
    (mistake) => gives(mistake, 0) && !isRefuted(recordOf(mistake, trials, runner)),
  );
  const others = [...runs.keys()].filter((at) => at > 0 && partings[at]);
  const hits = candidates.map((mistake) => others.filter((at) => gives(mistake, at)).length);
  const most = Math.max(OTHER_FAILURES, others.length / 2, ...hits);
  return candidates.filter((_, at) => hits[at] === most);
}

/** The rules that the events of the turn show, up to its phase. Where the piece has events of its own, they speak for a phase. */
function rulesAt<Input>(
  diagnoser: WitnessDiagnoser<Input>,
  right: Replay,
  { turn, phase, id, part, what }: Divergence,
): string[] {
  const played = right.turnAt(Math.min(turn, right.turns));
  const upTo = phase === undefined ? played : played.slice(0, right.phases.indexOf(phase) + 1);
  const events = upTo.flatMap(({ events }) => {
    const own = events.filter((event) => 'id' in event && event.id === id);
    return events.filter((event) => own.length === 0 || own.includes(event) || !('id' in event));
  });
  const choices = events.filter(({ kind }) => part === undefined && what.startsWith(`${kind} `));
  return diagnoser.rulesOf(choices.length > 0 ? choices : events);
}

/** Whether the first of the matched parts that a mistake spoils is the one that diverged, and in the same phase. */
function strikesAlike(right: Replay, wrong: Replay, parts: GamePart[], { part, phase, turn }: Divergence): boolean {
  const differs = (one: GamePart, a: Frame, b: Frame): boolean => textOf(one, a) !== textOf(one, b);
  const own = [part as GamePart, ...parts.filter(({ name }) => name === part?.name)];
  const isAlike = (a: Frame, b: Frame): boolean => own.some((one) => differs(one, a, b));
  const hasStruck = (a: Frame, b: Frame): boolean => isAlike(a, b) || parts.some((one) => differs(one, a, b));
  if (hasStruck(right.start, wrong.start)) return turn <= 1 && isAlike(right.start, wrong.start);
  for (const at of range(1, turn === 0 ? 0 : Math.min(right.turns, wrong.turns, SAMPLE.turns))) {
    const others = wrong.turnAt(at);
    for (const [index, played] of right.turnAt(at).entries()) {
      const { frame } = others[Math.min(index, others.length - 1)];
      if (hasStruck(played.frame, frame))
        return isAlike(played.frame, frame) && (phase ?? played.phase) === played.phase;
    }
  }
  return turn > 0 && right.turns !== wrong.turns && turn >= Math.min(right.turns, wrong.turns);
}

function textOf(part: GamePart, { grids, totals, pieces }: Frame): string {
  if (part.of !== 'piece') return JSON.stringify((part.of === 'grid' ? grids : totals)[part.name]);
  const { name, aspect } = part;
  const values = pieces.map(({ kind, isOut, row, col, heading, values }) => {
    if (kind !== name || isOut) return '';
    return { cell: `${row} ${col}`, heading, isOut: 'in' }[aspect] ?? values?.[aspect];
  });
  return values.join();
}
