// Pairs a program's variables with expected series. A pair is kept only if each side fits the other better than any rival.
import { distinct, groupBy } from '../../lists.js';
import { type Code, codesFor, type Example, hasFewMeanings, learnedCodesFor } from './codes.js';
import { partKey, type Series } from './expected.js';
import { type Course, courseOf, mismatchesOf, type Parting, type Reading } from './fit.js';
import type { Place, ProgramState } from './state.js';
import { remembered } from './views.js';

/** The different histories that a pair must agree on. One number, or marks whose meaning was learned, agree more easily. */
const EVIDENCE = { rich: 4, single: 6, learned: 6 };
/** The share of the passing runs in which a pair may part. A state is often wrong where its answer is right by luck. */
const TOLERANCE = { state: 0.5, rich: 0.4, other: 0.15 };
/** With fewer passing runs that tell anything, a pair must agree for a while in this share of all runs. */
const FEW_PASSING = { runs: 3, agreeing: 0.5 };
const RUNS_WITHOUT_AGREEMENT = 6;
/** It bounds the time, and not by the clock. The shortest series come first. */
const MAX_WORK = 1_200_000;
/** A game's state that agrees on so many changes for each time that it parts is that state, however often it parts. */
const CHANGES_A_PARTING = 2.5;
const MAX_EXAMPLES = 800;

export interface Outcome {
  isRight: boolean;
  hasEnded: boolean;
}

export interface Match extends Reading {
  /** By run. A parting of a kind that right answers show too is left out. */
  courses: (Course | undefined)[];
  score: number;
}

export function matchesOf(expected: Series[], state: ProgramState, runs: Outcome[]): Match[] {
  // The passing ones refute a guess soonest.
  const order = [...runs.keys()].sort((a, b) => Number(runs[b].isRight) - Number(runs[a].isRight));
  const candidates: Match[] = [];
  const spent = { work: 0 };
  for (const series of expected) {
    if (spent.work > MAX_WORK) break;
    const mayBeMarks =
      hasFewMeanings(series) && (series.quantity.part !== undefined || series.quantity.form === 'values');
    const pacesAt = remembered((place: Place) => paceOf(series, place));
    const { part, isChoice } = series.quantity;
    for (const view of part && !isChoice ? state.lasting : state.views) {
      // Only a game has ids, and pieces with several values on one cell.
      if (!part && (view.isByField || (view.shape === 'heaps' && view.isUnordered))) continue;
      const codes = codesFor(series.quantity, view);
      if (codes === undefined) continue;
      for (const place of state.placesOf(view)) {
        const pace = pacesAt(place);
        if (pace === undefined || (isChoice && !state.isSetAt(place, view))) continue;
        const best = (all: Code[]): Match | undefined => {
          const fits = all.flatMap(
            (code) =>
              confirmed({ series, view, code, place, skipsRepeats: pace === 'changes' }, runs, order, spent) ?? [],
          );
          return fits.sort((a, b) => b.score - a.score)[0];
        };
        const match =
          best(codes) ??
          (pace === 'visits' && mayBeMarks
            ? best(learnedCodesFor(series.quantity, view, examplesOf({ series, view, place }, runs)))
            : undefined);
        if (match) candidates.push(match);
      }
    }
  }
  const matches = mutualBest(withoutMereMarks(candidates));
  return [...matches, ...knownByStart(matches, expected, state, runs)];
}

/** Two places that are passed about equally often are compared visit by visit. */
function paceOf({ runs, phase, quantity }: Series, place: Place): 'visits' | 'changes' | undefined {
  let [both, alike, far] = [0, 0, 0];
  for (const [at, moments] of runs.entries()) {
    const visits = place.runs[at]?.length;
    if (moments === undefined || visits === undefined || moments.length + visits === 0) continue;
    both++;
    if (phase === 0 ? visits > 0 : Math.abs(visits - moments.length) <= Number(phase !== undefined)) alike++;
    if (2 * visits < moments.length || visits > 4 * moments.length) far++;
  }
  if (both === 0) return undefined;
  return 2 * alike >= both
    ? 'visits'
    : phase === 0 || quantity.isChoice || (quantity.isSingle && !quantity.part) || 2 * far > both
      ? undefined
      : 'changes';
}

function courseIn(reading: Reading, runs: Outcome[], at: number): Course | undefined {
  const [snapshots, moments] = [reading.place.runs[at], reading.series.runs[at]];
  return snapshots && moments && courseOf(reading, snapshots, moments, runs[at].hasEnded);
}

/** A list that drops the pieces that are out moves the rest up, so its places are no ids. */
function hasClosedUp(reading: Reading, { parting }: Course): boolean {
  if (parting?.kind !== 'value' || reading.series.quantity.part === undefined || reading.view.isUnordered) return false;
  const { pieces = 0, facts } = parting.moment;
  const ids = [...reading.view.read(parting.snapshot.variables).keys()];
  const isShortList = ids.length < Math.max(pieces, facts.size) && ids.every((id) => id >= 0 && id <= ids.length);
  return isShortList && ids.length > 0 && mismatchesOf(reading, parting).some(({ own }) => own.length === 0);
}

function confirmed(reading: Reading, runs: Outcome[], order: number[], spent: { work: number }): Match | undefined {
  const { series, code, skipsRepeats } = reading;
  const { part, isChoice, isSingle, form } = series.quantity;
  const isState = part !== undefined && !isChoice && !skipsRepeats && series.phase !== 0;
  const tolerance = TOLERANCE[isState ? 'state' : part || isSingle || skipsRepeats ? 'other' : 'rich'];
  const allowed = tolerance * runs.filter(({ isRight }) => isRight).length;
  const courses: Match['courses'] = [];
  const histories = new Set<number>();
  let [tried, agreeing, passing, parted, changes] = [0, 0, 0, 0, 0];
  const isPlainlyIt = (): boolean =>
    isState && !code.isLearned && (!isSingle || form === 'cell') && changes >= CHANGES_A_PARTING * parted;
  for (const at of order) {
    const course = courseIn(reading, runs, at);
    courses[at] = course;
    spent.work += course?.work ?? 0;
    if (course === undefined || (course.changes === 0 && !course.parting)) continue;
    if (hasClosedUp(reading, course)) return undefined;
    tried++;
    if (course.changes > 0) agreeing++;
    if (course.changes > 0) histories.add(course.digest);
    if (runs[at].isRight) [passing, changes] = [passing + 1, changes + course.changes];
    if (runs[at].isRight && course.parting?.kind === 'value' && ++parted > allowed && !isPlainlyIt()) return undefined;
    if (tried >= RUNS_WITHOUT_AGREEMENT && agreeing === 0) return undefined;
  }
  // A few first changes are easily met by chance.
  const isFollowedThrough = (course: Course | undefined, at: number): boolean =>
    !runs[at].isRight || course?.moments === series.runs[at]?.length || course === undefined;
  if (skipsRepeats && 4 * courses.filter((course, at) => !isFollowedThrough(course, at)).length > passing)
    return undefined;
  const needed = EVIDENCE[code.isLearned ? 'learned' : isSingle && form !== 'cell' ? 'single' : 'rich'];
  // Against a reference there is no telling which moment is the start, and any two copies of the input agree there.
  const lasting = part
    ? agreeing
    : courses.filter((course) => course && course.changes > Number(!!course.parting)).length;
  const isShown =
    passing >= FEW_PASSING.runs
      ? parted <= tolerance * passing || isPlainlyIt()
      : !code.isLearned && !skipsRepeats && lasting >= FEW_PASSING.agreeing * tried && histories.size >= 1.5 * needed;
  return isShown && histories.size >= needed ? matchOf(reading, courses, runs) : undefined;
}

function matchOf(reading: Reading, all: Match['courses'], runs: Outcome[]): Match {
  const harmless = new Set<Parting['kind'] | undefined>(
    all.map((course, at) => (runs[at].isRight ? course?.parting?.kind : undefined)),
  );
  harmless.delete('value');
  const courses = all.map((course) =>
    course && harmless.has(course.parting?.kind) ? { ...course, parting: undefined } : course,
  );
  const score = courses.reduce(
    (sum, course) => sum + (course ? course.changes + (course.moments + Number(!course.parting)) / 4 : 0),
    0,
  );
  const { form } = reading.series.quantity;
  const isLoose = reading.skipsRepeats || reading.code.isLearned || form === 'bag';
  return { ...reading, courses, score: score * (isLoose ? 0.98 : 1) };
}

/** From the runs that pass, as far as they go. */
function* examplesOf(
  { series, view, place }: Pick<Reading, 'series' | 'view' | 'place'>,
  runs: Outcome[],
): Generator<Example> {
  let count = 0;
  for (const [at, moments = []] of series.runs.entries()) {
    for (const [index, { facts, earlier }] of (runs[at].isRight ? moments : moments.slice(0, 1)).entries()) {
      const snapshot = place.runs[at]?.[index];
      if (snapshot === undefined || (earlier && index > 0) || count > MAX_EXAMPLES) break;
      const held = view.read(snapshot.variables);
      for (const [key, values] of facts) yield [held.get(key) ?? [], values];
      count += facts.size;
    }
  }
}

/** A board's marks agree for longer than its values, and would win. They serve only where the values do not match. */
function withoutMereMarks(candidates: Match[]): Match[] {
  const isMarks = ({ series: { quantity } }: Match): boolean => quantity.form === 'presence' && !quantity.part;
  // Two timers agree on their values for as long as neither has begun.
  const followed = candidates.filter(
    (one) => !isMarks(one) && one.courses.some((course) => (course?.changes ?? 0) > 1),
  );
  const columns = new Set(followed.map(({ view }) => view.columns));
  return candidates.filter((one) => !isMarks(one) || !columns.has(one.view.columns));
}

/** It stops "health at the start" from pairing with "health at the end". */
function mutualBest(candidates: Match[]): Match[] {
  const bestOf = (all: Match[], keyOf: (match: Match) => string, share = 1): Match[][] =>
    [...groupBy(all, keyOf).values()].map((rivals) => {
      const most = rivals.reduce((best, { score }) => Math.max(best, score), 0);
      return rivals.filter(({ score }) => score >= share * most);
    });
  const ids = new Map<unknown, number>();
  const idOf = (thing: unknown): number => ids.get(thing) ?? ids.set(thing, ids.size).size - 1;
  // The forms of a game's part are rivals, but one grid may hold several parts.
  const seriesOf = ({ series }: Match): string => `${partKey(series.quantity) || idOf(series)} ${series.phase}`;
  const ownOf = ({ place, view, series }: Match): string =>
    `${place.site} ${view.variables} ${partKey(series.quantity) || view.columns} ${series.phase === 0}`;
  const willing = bestOf(candidates, ownOf).flat();
  const byVariables = bestOf(willing, (match) => `${seriesOf(match)} ${match.view.variables}`).map(([first]) => first);
  // A program may keep a thing twice, and go wrong in one copy first.
  return bestOf(byVariables, seriesOf, 0.8).flat();
}

/**
 * For a program that goes wrong too early or too often to be confirmed. Variables can hardly be anything else if they begin
 * each of many games as a part does, and then change. They are compared at the end of each pass of the loop of turns.
 */
function knownByStart(matches: Match[], expected: Series[], { places, sites }: ProgramState, runs: Outcome[]): Match[] {
  const atTurnEnds = matches.filter(({ series }) => series.endsTurn && !series.quantity.isChoice);
  const unfollowed = matches.filter(
    ({ series, code }) =>
      series.phase !== undefined &&
      !series.quantity.isChoice &&
      !code.isLearned &&
      !atTurnEnds.some((other) => partKey(other.series.quantity) === partKey(series.quantity)),
  );
  // A state that is wrong in most games spoils the other parts too.
  const isSeldomWrong = (match: Match): boolean =>
    partingShare(match, runs, true) <= 0.1 && runs.filter(({ isRight }) => isRight).length >= 6;
  const mayBeOftenWrong = atTurnEnds.filter(isSeldomWrong).length < 2;

  const startOf = ({ place }: Match): number => place.runs[0]?.[0]?.step ?? Number.MAX_SAFE_INTEGER;
  const found = unfollowed
    .sort((a, b) => startOf(b) - startOf(a))
    .flatMap(({ series: known, view, code, place: seenAt }) => {
      const series = expected.find(({ quantity, endsTurn }) => quantity === known.quantity && endsTurn) as Series;
      const turnsOf = ({ runs: own }: Place): number =>
        own.filter((snapshots, at) => {
          const [passes, moments = []] = [snapshots?.length ?? -1, series.runs[at]];
          return passes <= moments.length && passes >= moments.filter(({ isOptional }) => !isOptional).length;
        }).length;
      const [place] = places.filter(({ site }) => sites[site]?.kind === 'pass').sort((a, b) => turnsOf(b) - turnsOf(a));
      if (place === undefined || 3 * turnsOf(place) < runs.length) return [];
      const changing = place.runs.filter((own, at) =>
        view.variables.some((name) => own?.at(-1)?.variables[name] !== seenAt.runs[at]?.[0]?.variables[name]),
      );
      const reading = { series, view, code, place, skipsRepeats: false };
      const match = {
        ...matchOf(
          reading,
          runs.map((_, at) => courseIn(reading, runs, at)),
          runs,
        ),
        score: 0,
      };
      // One number is too easily reused for something else.
      const isKnown = view.shape !== 'one' && 3 * changing.length >= runs.length;
      return isKnown && (mayBeOftenWrong || partingShare(match, runs, true) < 0.8) ? [match] : [];
    });
  // A variable that gets the start later is a copy.
  return distinct(found, ({ series }) => partKey(series.quantity));
}

/** Of the runs that pass, or of those that fail. */
export function partingShare({ courses }: Match, runs: Outcome[], isRight: boolean): number {
  const own = courses.filter((course, at) => course && runs[at].isRight === isRight);
  return own.filter((course) => course?.parting).length / Math.max(own.length, 1);
}
