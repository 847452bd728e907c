// What a program's values may stand for: a row counted from 0, a heading as 2, a runner as -1 on the board.
import type { Scalar } from './columns.js';
import type { Quantity, Series } from './expected.js';
import { remembered, type View } from './views.js';

/** Learning is for a few marks. With more, anything could be made to fit. */
const MAX_MARKS = { byId: 4, byCell: 40 };
const MAX_MEANINGS = 6;
/** Only saves time on what is plainly unrelated. */
const MAX_EARLY_CLASHES = 8;
const MIN_PURITY = 0.9;
/** Programs write "none yet" as any number that is large enough. */
const HUGE = 1e8;

export interface Code {
  /** The values of one key, in the model's terms. Undefined if they say nothing. `count` is that of the pieces of the kind. */
  decode(own: readonly Scalar[], count: number): readonly Scalar[] | undefined;
  /** How the program would hold the model's values, where that is known. */
  encode(values: readonly Scalar[]): readonly Scalar[] | undefined;
  isLearned?: boolean;
  /** A second meaning of the program's 0. */
  zeroMayBe?: number;
}

/** The program's values and the model's, of one key at one moment. */
export type Example = [own: readonly Scalar[], values: readonly Scalar[]];

function numbersIn(own: readonly Scalar[]): number[] {
  return own.filter((value) => typeof value === 'number');
}

const NONE: Scalar[] = [];
const ONE: Scalar[] = [1];
const UNSET: Scalar[] = [null];
const isRound = (value: number): boolean =>
  /^-?(\d0+|9+|987654321|1061109567|214748364[78]|9223372036854776000)$/.test(`${value}`);
const ascending = (a: number, b: number): number => a - b;
const manyOnes = remembered((count: number): number[] => Array(count).fill(1));
const ones = (count: number): number[] => manyOnes(Math.min(Math.max(Math.trunc(count), 0), 1000));

function shifted(shift: number, decode: Code['decode']): Code {
  return { decode, encode: (values) => numbersIn(values).map((value) => value - shift) };
}

/** What is dead often goes on below 0. */
const asItIs = shifted(0, (own) => numbersIn(own).map((value) => Math.max(value, 0)));
export const positives = shifted(0, (own) => {
  if (own.length !== 1)
    return numbersIn(own)
      .filter((value) => value > 0)
      .sort(ascending);
  return typeof own[0] === 'number' && own[0] > 0 && own[0] < HUGE ? own : NONE;
});
/** As between two programs, where 0 is nothing. */
export const exact: Code = {
  decode: (own) =>
    own[0] === 0 ? NONE : typeof own[0] === 'number' && Math.abs(own[0]) >= HUGE && isRound(own[0]) ? UNSET : own,
  encode: (values) => (values.length === 0 ? [0] : values),
};
const offByOne = [1, -1].map(
  (shift): Code => ({
    decode: ([value]) => exact.decode(typeof value === 'number' ? [value + shift] : NONE, 0),
    encode: ([value = 0]) => (typeof value === 'number' ? [value - shift] : undefined),
  }),
);
export const inAnyOrder: Code = {
  decode: (own) => own.filter((value) => value !== 0).sort((a, b) => (a === b ? 0 : (a ?? 0) < (b ?? 0) ? -1 : 1)),
  encode: (values) => values,
};
/** Python has only a heap of the smallest. */
const negatives: Code = {
  decode: (own) =>
    positives.decode(
      numbersIn(own).map((value) => -value),
      0,
    ),
  encode: (values) => numbersIn(values).map((value) => -value),
};
/** Turns counted from 0, where a 0 may also mean "never". */
const fromZero: Code = {
  ...shifted(1, (own) => numbersIn(positives.decode(own, 0) ?? []).map((value) => value + 1)),
  zeroMayBe: 1,
};
const idCodes = [0, 1].map((shift) =>
  shifted(shift, (own, count) =>
    numbersIn(own)
      .map((value) => value + shift)
      .filter((id) => id >= 1 && id <= count)
      .sort(ascending),
  ),
);
export const cellCodes = [1, 0].map((shift) => shifted(shift, (own) => numbersIn(own).map((value) => value + shift)));
export const entries: Code = { decode: (own) => ones(own.length), encode: () => undefined };
/** For a cell that counts its pieces by kind. */
export const summed: Code = {
  decode: (own) => ones(numbersIn(own).reduce((sum, count) => sum + count, 0)),
  encode: () => undefined,
};
const anyEntry: Code = { decode: (own) => ones(Math.min(own.length, 1)), encode: () => undefined };
/** Each program counts a timer down in its own way, but only while it runs. */
export const anyMark: Code = { decode: (own) => (own.some(Boolean) ? ONE : NONE), encode: () => undefined };
const tallies = [1, -1].map(
  (unit): Code => ({
    decode: (own) => ones(unit * (numbersIn(own)[0] ?? 0)),
    encode: (values) => [unit * values.length + 0],
  }),
);
const gone: Code = { decode: (own) => [Number(numbersIn(own).length === 0)], encode: () => undefined };

/** The codes worth trying for a quantity in a view. Undefined if the view cannot hold it. */
export function codesFor(
  { form, isSingle, part }: Quantity,
  { shape, base = 0, isUnordered }: View,
): Code[] | undefined {
  const [value, cell] = isSingle ? ['one', 'one cell'] : ['table', 'cells'];
  const isHeaps = shape === 'heaps';
  switch (form) {
    case 'number':
      return shape !== value ? undefined : part ? [asItIs] : [exact, ...offByOne];
    case 'cell':
      return shape === cell ? [cellCodes[base]] : undefined;
    case 'heading':
      return shape === value ? [] : undefined;
    case 'flag':
      return shape === value ? [gone] : undefined;
    case 'bag':
      return shape === 'bag' ? [inAnyOrder] : undefined;
    case 'values':
      if (shape === 'grid') return [positives, fromZero, ...(part ? [] : [exact, offByOne[1]])];
      return isHeaps ? [positives, negatives] : undefined;
    case 'ids':
      return shape === 'grid' || isHeaps ? idCodes : undefined;
    case 'headings':
      return isHeaps ? [] : undefined;
    default:
      if (shape === 'grid') return form === 'count' ? tallies : part ? [] : [anyMark];
      if (isHeaps && !isUnordered && !part) return form === 'count' ? [entries, summed] : [anyEntry, anyMark];
      return shape === 'list' || (isHeaps && !isUnordered) ? [form === 'count' ? entries : anyEntry] : undefined;
  }
}

export function hasFewMeanings({ runs }: Series): boolean {
  const meanings = new Set<string>();
  for (const { facts } of runs.flatMap((moments) => moments?.slice(-2) ?? []))
    for (const values of facts.values()) if (meanings.add(`${values}`).size > MAX_MEANINGS) return false;
  return true;
}

/** For marks that each program chooses for itself, such as its numbers for the headings. */
export function learnedCodesFor({ form }: Quantity, { shape }: View, examples: Iterable<Example>): Code[] {
  if (form === 'headings') return learnedEach(examples);
  if (form === 'heading' || form === 'flag') return learned(examples, MAX_MARKS.byId, form === 'heading');
  return shape === 'grid' && form !== 'ids' ? learned(examples, MAX_MARKS.byCell) : [];
}

/** Takes each of the program's values to mean what it nearly always stood beside. */
function learned(examples: Iterable<Example>, maxMarks: number, isOneToOne = false): Code[] {
  const votes = new Map<Scalar, Map<Scalar, number>>();
  const meanings = new Map<Scalar, readonly Scalar[]>();
  let [news, clashes] = [0, 0];
  for (const [[mark = null], values] of examples) {
    const [meaning, own] = [
      values.length > 1 ? `${values}` : (values[0] ?? ''),
      votes.get(mark) ?? new Map<Scalar, number>(),
    ];
    // Most cells are empty, and any reading gets those right.
    if (values.length > 0) news++;
    if (own.size > 0 && own.keys().next().value !== meaning && ++clashes > MAX_EARLY_CLASHES + news / 4) return [];
    votes.set(mark, own.set(meaning, (own.get(meaning) ?? 0) + 1));
    meanings.set(meaning, values);
    if (votes.size > maxMarks || meanings.size > MAX_MEANINGS) return [];
  }
  const table = new Map<Scalar, readonly Scalar[] | undefined>();
  for (const [mark, own] of votes) {
    const [[meaning, most]] = [...own].sort((a, b) => b[1] - a[1]);
    if (most < MIN_PURITY * [...own.values()].reduce((sum, count) => sum + count)) return [];
    table.set(mark, meanings.get(meaning));
  }
  if (new Set(table.values()).size < (isOneToOne ? Math.max(table.size, 2) : 2)) return [];
  const encode = (values: readonly Scalar[]): Scalar[] | undefined => {
    const marks = [...table].filter(([, meaning]) => `${meaning}` === `${values}`);
    return marks.length === 1 && marks[0][0] !== null ? [marks[0][0]] : undefined;
  };
  return [{ decode: ([mark = null]) => table.get(mark), encode, isLearned: true }];
}

function* singlesOf(examples: Iterable<Example>): Generator<Example> {
  for (const example of examples) if (example[0].length === 1 && example[1].length === 1) yield example;
}

/** For cells that hold several values, learned from those that hold one. */
function learnedEach(examples: Iterable<Example>): Code[] {
  return learned(singlesOf(examples), MAX_MARKS.byId).map((one) => ({
    isLearned: true,
    decode(own, count) {
      const values = own.map((mark) => one.decode([mark], count)?.[0]);
      return values.every((value) => value !== undefined) ? numbersIn(values).sort(ascending) : undefined;
    },
    encode(values) {
      const marks = values.map((value) => one.encode([value])?.[0]);
      return marks.every((mark) => mark !== undefined) ? marks : undefined;
    },
  }));
}
