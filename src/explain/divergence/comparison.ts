// Sets a program's recorded variables beside a model's or a reference's, and finds where they first part.
import type { Site } from '../../contracts/recorder.js';
import type { Runner } from '../../engine/runner.js';
import type { Trial } from '../../engine/trial.js';
import type { Replay } from '../../simulation/replay.js';
import type { Stretches } from '../coverage.js';
import { type Recording, Recordings, type Snapshot } from '../recording.js';
import type { WrongValue } from '../slice.js';
import type { Aspect } from './aspects.js';
import { partKey, type Series } from './expected.js';
import { courseOf, mismatchesOf, type Parting } from './fit.js';
import { type Match, matchesOf, type Outcome, partingShare } from './match.js';
import { gameOf, momentsOf, seriesOfGames } from './model.js';
import { seriesOfReference } from './reference.js';
import { ProgramState } from './state.js';

/** Against a reference, a pair must part in so much greater a share of the failing runs than of the passing ones. */
const MIN_CONTRAST = 0.3;
/** One that parts in only some failing runs may be written otherwise for a kind of input that happens to fail. */
const MIN_FAILING = { usual: 0.5, presence: 0.75 };
const MAX_PASSING_OF_A_TOTAL = 0.2;

export interface Recorded<Input> {
  trial: Trial<Input>;
  recording: Recording;
}

export interface FirstParting extends Parting {
  match: Match;
}

/** Undefined if there is nothing to compare with. */
export async function expectedFor<Input>(
  { task }: Runner<Input>,
  trials: Trial<Input>[],
): Promise<Series[] | undefined> {
  const { observable } = task;
  if (observable) return seriesOfGames(trials.map(({ input }, at) => gameOf(observable.replay(input), at === 0)));
  const reference = await task.reference?.();
  const recorder = await reference?.source.instruments.cachedRecorder();
  if (reference === undefined || recorder === undefined) return undefined;
  const recordings = await new Recordings(recorder).ofAll(
    trials.map(({ input }) => ({ input: reference.input(task.write(input)) })),
  );
  return seriesOfReference(
    trials.map((_, at) => (typeof recordings[at]?.output === 'string' ? recordings[at] : undefined)),
    recorder.sites,
  );
}

export class Matching<Input> {
  readonly matches: Match[];
  /** By run, of which the first is the counterexample's. */
  readonly partings: (FirstParting | undefined)[];
  readonly runs: (Recorded<Input> | undefined)[];

  /** `runs` are in the order of the expected series' own. */
  constructor(expected: Series[], runs: (Recorded<Input> | undefined)[], sites: Site[]) {
    const state = new ProgramState(
      runs.map((run) => run?.recording),
      sites,
    );
    this.runs = runs;
    const outcomes = runs.map((run) => ({
      isRight: run?.trial.isRight ?? false,
      hasEnded: typeof run?.recording.output === 'string',
    }));
    this.matches = matchesOf(expected, state, outcomes);
    const telling = this.matches.filter((match) => isTelling(match, this.matches, outcomes));
    this.partings = runs.map((_, at) => firstParting(telling, this.matches, at));
  }

  /** The matches that agree on the counterexample up to its parting, or all through, on something that changes. */
  get sound(): Match[] {
    const end = this.partings[0]?.snapshot.step ?? Number.POSITIVE_INFINITY;
    const hasParted = ({ courses: [course] }: Match): boolean => (course?.parting?.snapshot.step ?? Number.NaN) < end;
    const parted = this.matches.filter(hasParted).flatMap(({ view }) => view.variables);
    return this.matches.filter(
      ({ view, courses: [course] }) => course?.agreed.length && !view.variables.some((name) => parted.includes(name)),
    );
  }

  wrongValue(): WrongValue | undefined {
    const [first] = this.partings;
    if (first === undefined || first.kind === 'short') return undefined;
    const { view } = first.match;
    const keys = mismatchesOf(first.match, first)
      .slice(0, 4)
      .map(({ key }) => key);
    return {
      variables: view.variables,
      textIn: (variables) => keys.map((key) => view.read(variables).get(key)).join(' '),
    };
  }

  /** By variable, the last step before the counterexample's parting at which it was seen to be right. */
  rightAt(): Map<string, number> {
    const [first] = this.partings;
    const rightAt = new Map<string, number>();
    for (const { view, courses } of this.sound) {
      // One field of a record may be right where another is not.
      const isOtherField =
        view.columns !== first?.match.view.columns &&
        view.variables.some((name) => first?.match.view.variables.includes(name));
      const step =
        courses[0]?.agreed.findLast((one) => first === undefined || one.step < first.snapshot.step)?.step ?? 0;
      for (const name of isOtherField ? [] : view.variables) rightAt.set(name, Math.max(rightAt.get(name) ?? 0, step));
    }
    return rightAt;
  }

  /** The stretches that end in a look at the value that parts on the counterexample. */
  stretches(): Stretches | undefined {
    const match = this.partings[0]?.match;
    if (match === undefined) return undefined;
    const stretches: Stretches = { failing: [], passing: [], areRuns: false };
    for (const [at, course] of match.courses.entries()) {
      const all = this.runs[at]?.recording.snapshots ?? [];
      const [first, own] = [this.partings[at]?.snapshot, course?.parting?.snapshot];
      let from = 0;
      const upTo = (end: Snapshot): Snapshot[] => {
        const start = from;
        from = all.indexOf(end, from) + 1;
        return all.slice(start, from);
      };
      // Once anything has gone wrong, what follows says nothing.
      const agreed = (course?.agreed ?? []).filter(
        (one) => one !== own && one.step < (first?.step ?? Number.POSITIVE_INFINITY),
      );
      stretches.passing.push(...agreed.map(upTo));
      if (own && (own === first || agreed.length === course?.agreed.length)) stretches.failing.push(upTo(own));
    }
    return stretches;
  }

  /** Whether another playing of a run's game gives the variables through their first wrong value. */
  isPlayedBy(at: number, replay: Replay): boolean {
    const game = gameOf(replay, at === 0);
    const first = this.partings[at];
    return this.matches.every((match) => {
      const { series, place, courses } = match;
      const moments = momentsOf(series.quantity as Aspect, series.phase as number, game);
      const { parting } = courseOf(match, place.runs[at] ?? [], moments, true);
      // A mistake may play its phases in another order, or choose alike and act otherwise.
      const counts =
        match === first?.match ||
        (series.endsTurn &&
          !series.quantity.isChoice &&
          (courses[at]?.parting?.snapshot.step ?? Number.POSITIVE_INFINITY) >= (first?.snapshot.step ?? 0));
      const isExcused = match !== first?.match && parting?.kind !== 'value';
      return (
        !counts ||
        parting === undefined ||
        isExcused ||
        (parting.moment.turn ?? 0) > (first?.moment.turn ?? Number.POSITIVE_INFINITY)
      );
    });
  }
}

/** Whether its parting would say something of the fault. */
function isTelling(match: Match, all: Match[], runs: Outcome[]): boolean {
  const { series, view, score } = match;
  const [failing, passing] = [false, true].map((isRight) => partingShare(match, runs, isRight));
  // A variable that only begins as a part does may be something else.
  if (series.phase === 0)
    return passing === 0 && all.some((other) => other.view === view && other.series.endsTurn && other.score > 0);
  if (series.quantity.part === undefined) {
    const least = MIN_FAILING[series.quantity.form === 'presence' ? 'presence' : 'usual'];
    // Two variables may only begin alike. So some run must have seen them agree for longer.
    const [own, ...others] = match.courses.map((course) => course?.changes ?? 0);
    return failing >= least && failing - passing >= MIN_CONTRAST && others.some((changes) => changes > own);
  }
  // One number that is often wrong beside a right answer is some other number.
  if (series.quantity.part.of === 'total' && passing > MAX_PASSING_OF_A_TOTAL) return false;
  return score === 0 || passing === 0 || failing > passing;
}

/** Two programs may fill a board in different orders. Entries that are right at the next look from further out were only in hand. */
function isInHand(parting: FirstParting, all: Match[], at: number): boolean {
  const { series, view, place } = parting.match;
  const { part, isSingle, form } = series.quantity;
  if (part || isSingle) return false;
  const wrongIn = (match: Match, one: Parting): string[] =>
    mismatchesOf(match, one).map(({ key }) => match.view.nameAt(key, one.snapshot.variables));
  const wrong = wrongIn(parting.match, parting);
  const looks = all.flatMap((other) => {
    const [course, visits = []] = [other.courses[at], other.place.runs[at]];
    const isAlike = `${other.view.variables}` === `${view.variables}` && other.series.quantity.form === form;
    if (!course || !isAlike || visits.length > (place.runs[at]?.length ?? 0)) return [];
    const next = visits.find(({ step }) => step > parting.snapshot.step);
    if (next === undefined) return [];
    const isRight =
      next === course.parting?.snapshot
        ? !wrongIn(other, course.parting).some((name) => wrong.includes(name))
        : course.agreed.includes(next) || undefined;
    const isFurtherOut = visits.length < (place.runs[at]?.length ?? 0);
    // A function that is called once in a turn has done its work, though the rest of the turn may hide that.
    if (!isFurtherOut && place.isExit && other.place !== place) return [{ step: next.step, isRight: false }];
    return isRight === undefined || (isRight && !isFurtherOut) ? [] : [{ step: next.step, isRight }];
  });
  return looks.sort((a, b) => a.step - b.step)[0]?.isRight ?? false;
}

function firstParting(telling: Match[], all: Match[], at: number): FirstParting | undefined {
  const states = all.filter(
    ({ series, skipsRepeats }) => series.endsTurn && !series.quantity.isChoice && !skipsRepeats,
  );
  const isHarmless = ({ series, score, courses }: Match): boolean => {
    const outlasts = ({ courses: { [at]: course } }: Match): boolean =>
      (course?.moments ?? 0) > (courses[at]?.moments ?? 0);
    const neverParts = (other: Match): boolean => outlasts(other) && !other.courses[at]?.parting;
    // A search's cursor may rest on what was chosen, beside the variable that holds it.
    if (series.quantity.isChoice)
      return (
        (states.length > 0 && states.every(outlasts)) || all.some((other) => other.series === series && outlasts(other))
      );
    // What is put right by the end of its turn was only in hand.
    const ofThePart = states.filter((other) => partKey(other.series.quantity) === partKey(series.quantity));
    if (series.phase && !series.endsTurn && ofThePart.length > 0 && ofThePart.every(outlasts)) return true;
    // A program may keep a thing twice, and neglect one copy where that does no harm.
    return (
      ofThePart.some(neverParts) ||
      all.some((other) => other.series === series && other.score >= score && neverParts(other))
    );
  };
  const partings = telling.flatMap((match) => {
    const parting = match.courses[at]?.parting;
    return parting && !isHarmless(match) && !isInHand({ ...parting, match }, all, at) ? [{ ...parting, match }] : [];
  });
  const timeOf = ({ kind, snapshot }: Parting): number => snapshot.step + (kind === 'short' ? 0.5 : 0);
  return partings.sort(
    (a, b) =>
      timeOf(a) - timeOf(b) ||
      Number(a.match.view.shape === 'bag') - Number(b.match.view.shape === 'bag') ||
      b.match.score - a.match.score,
  )[0];
}
