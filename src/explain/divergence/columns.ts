// Cuts a program's variables into columns of plain values, such as `score`, `santas[…].row` or `board[…][…]`.

import type { Value } from '../../contracts/recorder.js';
import { bareName, type Variables } from '../recording.js';

/** Every item of an array, or of a map by integers. */
const EACH = '*';
/** Every item of a map by cells. */
const EACH_CELL = '**';
const MAX_KEYS = 3;
const MAX_TUPLE = { usual: 8, onACell: 5 };
/** So few values, where there are always as many, are no row of a board. */
const MAX_SHORT_TUPLE = 3;
const MAX_FIXED_INDEXES = 2;
const MAX_ITEMS_SAMPLED = 12;

export type Scalar = number | string | null;

export interface Column {
  variable: string;
  /** Field names, `EACH`, `EACH_CELL` and indexes, where -1 is the last. */
  path: readonly (string | number)[];
  /** How many integers it takes to name one of its values. */
  arity: number;
}

export interface Item {
  keys: number[];
  value: Scalar;
}

type Fields = Record<string, Value>;

function isFields(value: Value | undefined): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The items of an array, a string or a map, with the integers in their keys. */
function childrenOf(value: Value | undefined): [keys: number[], item: Value][] {
  if (Array.isArray(value) || typeof value === 'string') return [...value].map((item, index) => [[index], item]);
  const pairs = (isFields(value) && (value['#'] as [Value, Value][] | undefined)) || [];
  return pairs.flatMap(([key, item]) => {
    const keys = typeof key === 'object' && key !== null ? Object.values(key) : [key];
    return keys.length <= 2 && keys.every((one) => typeof one === 'number') ? [[keys, item]] : [];
  });
}

/** An object's fields, or those of a map by names. */
function fieldsOf(value: Fields): Fields {
  const pairs = value['#'] as [Value, Value][] | undefined;
  return pairs ? Object.fromEntries(pairs.filter(([key]) => typeof key === 'string')) : value;
}

export function itemsOf({ variable, path }: Column, variables: Variables): Item[] {
  const items: Item[] = [];
  const visit = (value: Value | undefined, depth: number, keys: number[]): void => {
    const step = path[depth];
    if (value === undefined) return;
    if (step === undefined) items.push({ keys, value: typeof value === 'object' ? null : value });
    else if (typeof step === 'number') visit(Array.isArray(value) ? value.at(step) : undefined, depth + 1, keys);
    else if (step !== EACH && step !== EACH_CELL)
      visit(isFields(value) ? fieldsOf(value)[step] : undefined, depth + 1, keys);
    else if (step === EACH && Array.isArray(value))
      for (let at = 0; at < value.length; at++) visit(value[at], depth + 1, [...keys, at]);
    else {
      const length = step === EACH ? 1 : 2;
      for (const [own, item] of childrenOf(value)) if (own.length === length) visit(item, depth + 1, keys.concat(own));
    }
  };
  visit(variables[variable], 0, []);
  return items;
}

/** The columns of the variables that are not the same all through. `games` holds a few states of each. */
export function columnsIn(games: Variables[][]): Column[] {
  const columns: Column[] = [];
  /** `samples` holds, for each game, values that were found at the path. */
  const explore = (column: Column, samples: Value[][], outerLength = 0): void => {
    const { path, arity } = column;
    const all = samples.flat();
    const into = (step: string | number, keys: number, pick: (value: Value) => (Value | undefined)[]): void => {
      const found = samples.map((values) => values.flatMap(pick).filter((one) => one !== undefined));
      if (arity + keys > MAX_KEYS || found.every((values) => values.length === 0)) return;
      explore({ ...column, path: [...path, step], arity: arity + keys }, found, keys === 1 ? lengthOf(all) : 0);
    };
    if (all.some((value) => value !== null && typeof value !== 'object')) columns.push(column);
    const isRow = (value: Value): boolean => arity === 1 && typeof value === 'string' && value.length > 1;
    if (all.every((value) => value === null || (typeof value !== 'object' && !isRow(value)))) return;
    const [length, ...otherLengths] = new Set(all.map((value) => (Array.isArray(value) ? value.length : -1)));
    const isShortTuple =
      arity > 0 && otherLengths.length === 0 && length >= 2 && length <= MAX_SHORT_TUPLE && length !== outerLength;
    for (const keys of isShortTuple ? [] : [1, 2]) {
      into(keys === 1 ? EACH : EACH_CELL, keys, (value) => {
        const children = childrenOf(value).filter(([own]) => own.length === keys);
        return children.slice(0, MAX_ITEMS_SAMPLED).map(([, item]) => item);
      });
    }
    for (const field of new Set(all.flatMap((value) => (isFields(value) ? Object.keys(fieldsOf(value)) : []))))
      into(field, 0, (value) => [isFields(value) ? fieldsOf(value)[field] : undefined]);
    if (path.filter((step) => typeof step === 'number').length >= MAX_FIXED_INDEXES) return;
    // A board of a fixed size is no list of tuples, and no tuple of rows.
    const isRowOfBoard =
      arity === 1 &&
      outerLength === lengthOf(all) &&
      outerLength > 3 &&
      all.every((row) => Array.isArray(row) && row.length === outerLength) &&
      samples.every((rows) => rows.length % outerLength === 0 || outerLength > MAX_ITEMS_SAMPLED);
    const isBoard =
      arity === 0 &&
      all.every(
        (value) => !Array.isArray(value) || value.length > 4 || (value.length > 3 && value.every(Array.isArray)),
      );
    for (const index of isRowOfBoard || isBoard ? [] : indexesOf(samples, arity))
      into(index, 0, (value) => [Array.isArray(value) ? value.at(index) : undefined]);
  };

  for (const variable of new Set(games.flat().flatMap(Object.keys))) {
    const samples = games.map((states) =>
      [...new Set(states.map((state) => state[variable]))].filter((one) => one !== undefined),
    );
    if (new Set(samples.flat()).size > 1) explore({ variable, path: [], arity: 0 }, samples);
  }
  return columns;
}

function lengthOf(values: Value[]): number {
  return values.reduce<number>((most, one) => Math.max(most, Array.isArray(one) ? one.length : 0), 0);
}

/** Each index of a tuple, which is as long in every game, or else the two ends of a list on a cell. */
function indexesOf(samples: Value[][], arity: number): number[] {
  const longest = samples.map(lengthOf);
  const [length, ...others] = new Set(longest.filter((one) => one > 0));
  return others.length === 0 && length <= MAX_TUPLE[arity > 1 ? 'onACell' : 'usual']
    ? Array.from({ length }, (_, index) => index)
    : arity > 1
      ? [0, -1]
      : [];
}

/** Columns with the same parent are the fields of one record. */
export function parentOf({ variable, path }: Column): string | undefined {
  const last = path.at(-1);
  return last === undefined || last === EACH || last === EACH_CELL
    ? undefined
    : [variable, ...path.slice(0, -1)].join(' ');
}

/** Such as `santas[3].row`. It stops where the keys run out, or if it `isWhole` goes on as `santas[…].row`. */
export function spelled(
  { variable, path }: Pick<Column, 'variable' | 'path'>,
  keys: readonly number[],
  isWhole = false,
): string {
  const left = [...keys];
  let text = bareName(variable);
  for (const step of path) {
    if (step !== EACH && step !== EACH_CELL) text += typeof step === 'number' ? `[${step}]` : `.${step}`;
    else if (left.length === 0 && !isWhole) break;
    else text += `[${left.splice(0, step === EACH ? 1 : 2).join(', ') || '…'}]`;
  }
  return text;
}
