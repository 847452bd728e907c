// The usual ways to lay state out. Each reads a program's variables as values by a piece's id, or by cell.
import { groupBy } from '../../lists.js';
import type { Cell } from '../../simulation/grid.js';
import { bareName, type Variables } from '../recording.js';
import { type Column, type Item, itemsOf, parentOf, type Scalar, spelled } from './columns.js';

const ROW = 1024;
/** The key of a total, and of the only piece of a kind. */
export const ONLY = 0;
const BASES = [0, 1];
const AXES = ['cr', 'xy', 'ij', 'ab', 'hw', 'uv', 'mn', 'pq', 'lr', 'es', '01', '12'];

export function keyOfCell({ row, col }: Cell): number {
  return row * ROW + col;
}

export function cellOfKey(key: number): Cell {
  return { row: Math.floor(key / ROW), col: key % ROW };
}

/** By id or by cell. */
export type Held = Map<number, Scalar[]>;

export interface View {
  /**
   * `one` and `table` hold a value, and `one cell` and `cells` a row and a column: once, or by id. The others go by cell:
   * a `grid` holds one value for each, `heaps` any number, and a `list` of cells holds a 1 for each entry. A `bag`
   * holds all of a table's values under one key.
   */
  shape: 'one' | 'table' | 'one cell' | 'cells' | 'grid' | 'heaps' | 'list' | 'bag';
  variables: string[];
  /** Tells which of the variables' values it reads. */
  columns: string;
  /** The number that the program gives to the first row and column, or in a table to the first entry. */
  base?: number;
  /** For a base of 1: the same view with a base of 0. */
  twin?: View;
  /** For a cell: whether the program declares its column before its row. */
  isSwapped?: boolean;
  /** Whether it takes an entry's id from a field. */
  isByField?: boolean;
  /** Whether it finds a cell among entries that name their own, and so cannot point at one. */
  isUnordered?: boolean;
  read(variables: Variables): Held;
  /** The program's own indexes for a key, where it has any. */
  indexesOf?(key: number): number[];
  nameAt(key: number, variables: Variables): string;
}

/** Gives, for the keys of an item, the id of its piece. */
type Numbering = {
  idsIn(variables: Variables): (keys: number[]) => number | undefined;
  keyOf?(id: number): number;
  first?: number;
};

/** `states` are a few that the columns should be plausible in, on boards of at most `size` across. */
export function viewsOf(columns: Column[], states: Variables[], size: number): View[] {
  const items = new Map(
    columns.map((column) => [column, byValues([column], (variables) => itemsOf(column, variables))]),
  );
  const read = (column: Column, variables: Variables): Item[] => items.get(column)?.(variables) ?? [];
  const records = groupBy(columns, (column) => parentOf(column) ?? '');
  const siblingsOf = (column: Column): Column[] =>
    parentOf(column) === undefined ? [] : (records.get(parentOf(column) ?? '') ?? []).filter((one) => one !== column);

  const coordinates = new Set(
    columns.filter((column) => {
      const values = states.flatMap((state) => read(column, state).map(({ value }) => value));
      // Pieces that have yet to come, or are gone, often stand at -1.
      const numbers = values.filter((value) => typeof value === 'number' && value >= 0) as number[];
      const inside = numbers.filter((value) => value <= size + 1);
      return new Set(inside).size > 2 && 2 * inside.length >= numbers.length;
    }),
  );
  // A record's row and column stand side by side too.
  const isBeside = (row: Column, col: Column): boolean => {
    const fields = records.get(parentOf(row) ?? '') ?? [];
    return Math.abs(fields.indexOf(row) - fields.indexOf(col)) === 1;
  };
  const isLoose = (column: Column): boolean => parentOf(column) === undefined && column.arity <= 1;
  // A row and a column in variables of their own are declared side by side.
  const neighboursOf = (row: Column): Column[] => {
    const ownerOf = ({ variable }: Column): string => variable.slice(0, variable.indexOf(':') + 1);
    const alike = columns.filter(
      (column) => isLoose(column) && column.arity === row.arity && ownerOf(column) === ownerOf(row),
    );
    return alike.filter((col, at) => col !== row && Math.abs(at - alike.indexOf(row)) <= 2);
  };
  const pairs = [...coordinates].flatMap((row) =>
    (isLoose(row) ? neighboursOf(row) : siblingsOf(row).filter((col) => isBeside(row, col)))
      .filter((col) => coordinates.has(col) && areNamedAlike(row, col))
      .map((col) => [row, col]),
  );

  const isSwapped = ([row, col]: Column[]): boolean => col !== undefined && columns.indexOf(col) < columns.indexOf(row);

  const numberingsOf = (column: Column): Numbering[] => {
    if (column.arity === 0) return [{ idsIn: () => () => ONLY }];
    const isIds = (own: Column): boolean =>
      states.every((state) => {
        const ids = read(own, state).filter(({ value }) => typeof value === 'number' && value > 0);
        return new Set(ids.map(({ value }) => value)).size === ids.length;
      });
    const byField = (own: Column, first: number): Numbering => ({
      idsIn(variables) {
        const ids = new Map(read(own, variables).map(({ keys, value }) => [keys[0], value]));
        return ([key]) => (typeof ids.get(key) === 'number' ? (ids.get(key) as number) + 1 - first : undefined);
      },
    });
    return [
      ...BASES.map(
        (first): Numbering => ({ idsIn: () => (keys) => keys[0] + 1 - first, keyOf: (id) => id - 1 + first, first }),
      ),
      ...siblingsOf(column)
        .filter(isIds)
        .flatMap((own) => BASES.map((first) => byField(own, first))),
    ];
  };

  const byId = (shape: View['shape'], own: Column[], { idsIn, keyOf }: Numbering, base?: number): View => ({
    shape,
    base,
    isSwapped: isSwapped(own),
    ...namesOf(own),
    isByField: own[0].arity > 0 && keyOf === undefined,
    indexesOf: keyOf && ((id) => [keyOf(id)]),
    read: byValues(own, (variables) => {
      const idOf = idsIn(variables);
      return gathered(own.flatMap((column) => read(column, variables).map(({ keys, value }) => [idOf(keys), value])));
    }),
    nameAt(id, variables) {
      const idOf = idsIn(variables);
      const keys = keyOf ? [keyOf(id)] : (read(own[0], variables).find((item) => idOf(item.keys) === id)?.keys ?? []);
      const isTuple = own.length > 1 && own.every(({ path }) => typeof path.at(-1) === 'number');
      if (isTuple) return spelled({ ...own[0], path: own[0].path.slice(0, -1) }, keys);
      return [...new Set(own.map((column) => spelled(column, keys)))].join(', ');
    },
  });

  const keyAt = (row: Scalar, col: Scalar | undefined, base: number): number | undefined => {
    if (typeof row !== 'number' || typeof col !== 'number') return undefined;
    const cell = { row: row + 1 - base, col: col + 1 - base };
    return cell.row >= 1 && cell.col >= 1 && cell.col < ROW ? keyOfCell(cell) : undefined;
  };
  const byIndexes = (column: Column, base: number): View => ({
    shape: column.arity === 2 ? 'grid' : 'heaps',
    base,
    ...namesOf([column]),
    indexesOf: (key) => Object.values(cellOfKey(key)).map((index) => index - 1 + base),
    read: byValues([column], (variables) =>
      gathered(read(column, variables).map(({ keys, value }) => [keyAt(keys[0], keys[1], base), value])),
    ),
    nameAt: (key) =>
      spelled(
        column,
        Object.values(cellOfKey(key)).map((index) => index - 1 + base),
      ),
  });
  const byEntries = ([row, col]: Column[], own: Column | undefined, base: number): View => ({
    shape: own ? 'heaps' : 'list',
    base,
    isUnordered: true,
    isSwapped: isSwapped([row, col]),
    ...namesOf([row, col]),
    indexesOf: (key) => Object.values(cellOfKey(key)).map((index) => index - 1 + base),
    read: byValues([row], (variables) => {
      const [cols, values] = [col, own].map(
        (one) => one && new Map(read(one, variables).map((item) => [`${item.keys}`, item.value])),
      );
      return gathered(
        read(row, variables).map(({ keys, value }) => [
          keyAt(value, cols?.get(`${keys}`), base),
          values ? (values.get(`${keys}`) ?? null) : 1,
        ]),
      );
    }),
    nameAt: () => spelled(row, []),
  });
  const asBag = (column: Column): View => ({
    shape: 'bag',
    ...namesOf([column]),
    read: byValues([column], (variables) => new Map([[ONLY, read(column, variables).map(({ value }) => value)]])),
    nameAt: () => spelled(column, [], column.path.length > 1),
  });

  return [
    ...pairs
      .filter(([row]) => row.arity <= 1)
      .flatMap((pair) =>
        numberingsOf(pair[0]).flatMap((numbering) =>
          bothWays((base) => byId(pair[0].arity ? 'cells' : 'one cell', pair, numbering, base)),
        ),
      ),
    ...columns
      .filter(({ arity }) => arity <= 1)
      .flatMap((column) =>
        withTwins(numberingsOf(column).map((one) => byId(column.arity ? 'table' : 'one', [column], one, one.first))),
      ),
    ...columns.filter(({ arity }) => arity === 1).map(asBag),
    ...columns.filter(({ arity }) => arity >= 2).flatMap((column) => bothWays((base) => byIndexes(column, base))),
    ...pairs
      .filter(([row]) => (row.arity === 1 || row.arity === 2) && !isLoose(row))
      .flatMap((pair) =>
        [undefined, ...siblingsOf(pair[0]).filter((one) => one !== pair[1])].flatMap((own) =>
          bothWays((base) => byEntries(pair, own, base)),
        ),
      ),
  ];
}

/** As `sr` and `sc` are, or `exitY` and `exitX`, or the two ends of a stretch. Items of a tuple have no names to go by. */
function areNamedAlike(row: Column, col: Column): boolean {
  const names = [row, col].map(({ variable, path }) =>
    parentOf(row) === undefined ? bareName(variable) : path.at(-1),
  );
  if (typeof names[0] === 'number') return true;
  const [one, other] = names.map((name) => [
    ...`${name}`
      .toLowerCase()
      .replace(/row|left|^low?$|start/, 'r')
      .replace(/col(umn)?|right|^hi(gh)?$|end/, 'c'),
  ]);
  const differing = one.flatMap((letter, at) => (letter === other[at] ? [] : [[letter, other[at]].sort().join('')]));
  return one.length === other.length && differing.length === 1 && AXES.includes(differing[0]);
}

function namesOf(own: Column[]): Pick<View, 'variables' | 'columns'> {
  const columns = own.map(({ variable, path }) => [variable, ...path].join('.'));
  return { variables: [...new Set(own.map(({ variable }) => variable))], columns: `${columns.sort()}` };
}

function bothWays(make: (base: number) => View): View[] {
  return withTwins(BASES.map(make));
}

function withTwins(views: View[]): View[] {
  return views.map((view) => (view.base === 1 ? { ...view, twin: views[0] } : view));
}

/** Works a thing out once for each value of the one or two variables that it depends on. */
function byValues<Result>(own: Column[], compute: (variables: Variables) => Result): (variables: Variables) => Result {
  const [first, second] = namesOf(own).variables;
  const resultsFor = remembered((_: unknown) => new Map<unknown, Result>());
  const ofOne = new Map<unknown, Result>();
  return (variables) => {
    const results = second === undefined ? ofOne : resultsFor(variables[second]);
    let result = results.get(variables[first]);
    if (result !== undefined) return result;
    result = compute(variables);
    results.set(variables[first], result);
    return result;
  };
}

function gathered(entries: [key: number | undefined, value: Scalar][]): Held {
  const values = new Map<number, Scalar[]>();
  for (const [key, value] of entries) {
    if (key !== undefined && values.get(key)?.push(value) === undefined) values.set(key, [value]);
  }
  return values;
}

export function remembered<Given, Result>(
  compute: (given: Given) => Result,
  keyOf?: (given: Given) => string,
): (given: Given) => Result {
  const results = new Map<Given | string, Result>();
  return (given) => {
    const key = keyOf ? keyOf(given) : given;
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as Result;
    const result = compute(given);
    results.set(key, result);
    return result;
  };
}
