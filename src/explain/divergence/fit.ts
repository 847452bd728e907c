// How one of a program's variables, read in one way at one place, follows one expected series through one run.
import { isSameList } from '../../lists.js';
import type { Snapshot } from '../recording.js';
import type { Code } from './codes.js';
import type { Scalar } from './columns.js';
import { digestOf, type Facts, type Moment, mixed, type Quantity, type Series } from './expected.js';
import type { Place } from './state.js';
import type { Held, View } from './views.js';

/** A guess at what some variables mean. */
export interface Reading {
  series: Series;
  view: View;
  code: Code;
  place: Place;
  /** Whether the two sides are compared change by change, and not visit by visit. */
  skipsRepeats: boolean;
}

export interface Parting {
  /** A `stale` value is as it was earlier in a game's last turn. A `short` loop has ended before the game, and a `long` one goes on after it. */
  kind: 'value' | 'stale' | 'short' | 'long';
  snapshot: Snapshot;
  moment: Moment;
}

export interface Course {
  /** The snapshots at which the two agree, and the number of moments that those cover. */
  agreed: Snapshot[];
  moments: number;
  /** How many changes they agree on, and a number that stands for those and their times. */
  changes: number;
  digest: number;
  /** About how many comparisons it took. */
  work: number;
  parting?: Parting;
}

export interface Mismatch {
  key: number;
  expected: readonly Scalar[];
  /** In the expected terms, and as the program holds it. */
  actual: readonly Scalar[];
  own: readonly Scalar[];
}

const NOTHING: Scalar[] = [];
const FEW_FACTS = 8;
/** Two boards that agree take long to compare, and meet again at many places. */
const agreements = new WeakMap<Held, Map<Facts, Code>>();

/** Hands `isEnough` each key at which the two differ, until it returns true. */
function findMismatch(
  { isClosed, padding }: Quantity,
  code: Code,
  held: Held,
  facts: Facts,
  pieces: number,
  isEnough?: (found: Mismatch) => boolean,
): boolean {
  const differs = (expected: readonly Scalar[], key: number): boolean => {
    const own = held.get(key);
    if (own === undefined && padding !== undefined && expected[0] === padding) return false;
    if (own?.[0] === 0 && code.zeroMayBe !== undefined && expected[0] === code.zeroMayBe) return false;
    const actual = code.decode(own ?? NOTHING, pieces);
    return (
      actual !== undefined &&
      !isSameList(actual, expected) &&
      (isEnough?.({ key, expected, actual, own: own ?? NOTHING }) ?? true)
    );
  };
  for (const [key, expected] of facts) if (differs(expected, key)) return true;
  if (isClosed) for (const key of held.keys()) if (!facts.has(key) && differs(NOTHING, key)) return true;
  return false;
}

export function mismatchesOf({ series, view, code }: Reading, { snapshot, moment }: Parting): Mismatch[] {
  const found: Mismatch[] = [];
  findMismatch(
    series.quantity,
    code,
    view.read(snapshot.variables),
    moment.facts,
    moment.pieces ?? 0,
    (one) => found.push(one) < 0,
  );
  return found;
}

export function courseOf(
  { series, view, code, skipsRepeats }: Reading,
  snapshots: Snapshot[],
  moments: Moment[],
  hasEnded: boolean,
): Course {
  const course: Course = { agreed: [], moments: 0, changes: 0, digest: 0, work: 1 };
  let lastHeld: Held | undefined;
  let lastFacts: Facts | undefined;
  const agrees = ({ variables }: Snapshot, facts: Facts): boolean => {
    const held = view.read(variables);
    course.work++;
    if (held === lastHeld && facts === lastFacts) return true;
    const isLarge = facts.size > FEW_FACTS;
    if (!isLarge || agreements.get(held)?.get(facts) !== code) {
      if (findMismatch(series.quantity, code, held, facts, moments[0].pieces ?? 0)) return false;
      if (isLarge) agreements.set(held, (agreements.get(held) ?? new Map()).set(facts, code));
    }
    lastHeld = held;
    lastFacts = facts;
    return true;
  };
  const parted = (kind: Parting['kind'], snapshot: Snapshot, moment: Moment): Course => {
    course.parting = { kind, snapshot, moment };
    return course;
  };
  // A variable that grew too large to be recorded says nothing.
  const end = snapshots[snapshots.length - 1]?.variables;
  if (moments.length === 0 || view.variables.some((name) => end?.[name] === null)) return course;
  // Only a game says for sure how many times there are.
  const isCounted = series.endsTurn && !series.quantity.isChoice && !skipsRepeats;
  const last = moments[moments.length - 1];
  for (const snapshot of snapshots) {
    const standing = moments[course.moments - 1];
    if (skipsRepeats && standing && agrees(snapshot, standing.facts)) {
      course.agreed.push(snapshot);
      continue;
    }
    const moment = moments[course.moments];
    if (moment === undefined) {
      if (isCounted && last.earlier && !agrees(snapshot, last.facts)) return parted('long', snapshot, last);
      continue;
    }
    if (!agrees(snapshot, moment.facts))
      return parted(moment.earlier?.some((facts) => agrees(snapshot, facts)) ? 'stale' : 'value', snapshot, moment);
    course.agreed.push(snapshot);
    if (moment.isNews)
      [course.changes, course.digest] = [
        course.changes + 1,
        mixed(course.digest + course.moments, digestOf(moment.facts)),
      ];
    do course.moments++;
    while (skipsRepeats && moments[course.moments]?.isNews === false);
  }
  const left = course.agreed.at(-1);
  const missed =
    isCounted &&
    hasEnded &&
    left &&
    moments.slice(course.moments).find(({ facts, isOptional }) => !isOptional && !agrees(left, facts));
  return missed ? parted('short', left, missed) : course;
}
