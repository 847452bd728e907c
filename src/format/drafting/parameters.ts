// Guesses a function's signature from the arguments in its examples.
import { groupBy } from '../../lists.js';
import type { Json } from '../json.js';
import { type Column, INTEGER, type Sketch, takeName } from './sketch.js';

/** What a statement can speak of: a parameter, its items at some depth, or the length of either. */
export interface Described {
  name: string;
  depth: number;
  isLength: boolean;
}

/** What a statement says outright. */
export interface Stated {
  /** Limits, as the pieces of a line of a spec. */
  chains: (string | Described)[][];
  alphabets: { subject: Described; letters: string }[];
  /** The parameters that it may mean where it says that no value comes twice. */
  distinct: string[];
  /** False if it has limits, and none speaks of an order. */
  mayBeSorted: boolean;
  /** The names that it gives to the columns of a parameter's rows. */
  columns: Map<string, string[][]>;
}

interface FunctionSketch extends Sketch {
  /** How the spec writes a subject, if it can. */
  termOf(subject: Described): string | undefined;
}

const MAX_COLUMNS = 6;
const NAMES = { size: 'nmkqph', column: 'abcdefguvwxyz' };
const BOARD = /board|map|grid|park|land|paper|picture|storage|room/i;

/** Undefined if an argument is of a kind that a spec cannot name. */
export function functionSketch(
  name: string,
  parameters: string[],
  cases: Json[][],
  stated: Stated,
): FunctionSketch | undefined {
  const taken = new Set([...parameters, ...parameters.map((own) => own.toLowerCase()), 'i', 'j']);
  const columns = new Map<string, Column>();
  const terms = new Map<string, string>();
  const keyOf = ({ name, depth, isLength }: Described): string => `${name} ${depth} ${isLength}`;
  const isNamed = (subject: Described): boolean =>
    stated.chains.flat().some((part) => typeof part !== 'string' && keyOf(part) === keyOf(subject));
  const rangeOf = (subject: Described): string | undefined =>
    stated.chains
      .find((chain) => chain.length === 5 && typeof chain[2] !== 'string' && keyOf(chain[2]) === keyOf(subject))
      ?.toSpliced(2, 1)
      .join();
  /** Each count so far, with its value in each case. */
  const counts = parameters.flatMap((own, at) => {
    const values = cases.map((one) => one[at] as number);
    if (!values.every(Number.isInteger) || (new Set(values).size === 1 && !/^(.|.*(size|len|num).*)$/i.test(own)))
      return [];
    return [0, 1].map((less) => ({
      text: less ? `${own} - 1` : own,
      values: values.map((value) => value - less),
      range: undefined as string | undefined,
    }));
  });

  /** `doubted` is a count that one example is too little to take for this one. */
  const countOf = (subject: Described, values: number[], { isNew = false, doubted = '' } = {}): string => {
    const range = rangeOf(subject);
    const isSame = (one: (typeof counts)[0]): boolean =>
      (one.text !== doubted || new Set(values).size > 1) &&
      one.values.every((value, at) => value === values[at] || values[at] === undefined) &&
      (!range || range === (one.range ?? rangeOf({ name: one.text, depth: 0, isLength: false }) ?? range)) &&
      (!one.text.includes('-') ||
        (subject.depth === 0 &&
          (new Set(values).size > (parameters.includes(one.text.slice(0, -4)) ? 1 : 2) ||
            /edge|wire|road|link|tree/i.test(subject.name))));
    const text = (isNew ? undefined : counts.find(isSame)?.text) ?? takeName(NAMES.size, taken);
    if (!counts.some((one) => one.text === text)) {
      if (!isNew)
        counts.push(
          { text, values, range },
          { text: `${text} - 1`, values: values.map((value) => value - 1), range: undefined },
        );
      columns.set(text, { words: values.flatMap((value) => (value === undefined ? [] : `${value}`)) });
    }
    terms.set(keyOf(subject), text);
    return text;
  };
  const column = (own: string, values: Json[], subject?: Described, isPacked?: boolean): string | undefined => {
    const types = new Set(values.map((value) => (typeof value === 'bigint' ? 'number' : typeof value)));
    if (types.size > 1 || types.has('object')) return undefined;
    columns.set(own, {
      words: values.map(String),
      isQuoted: types.has('string'),
      isTruth: types.has('boolean'),
      isPacked,
    });
    if (subject && !isPacked)
      terms.set(keyOf({ ...subject, isLength: types.has('string') }), types.has('string') ? `len(${own})` : own);
    if (subject && types.has('string')) terms.set(`${subject.name} letters`, own);
    return own;
  };
  const columnNames = (own: string, width: number): string[] => {
    const given = stated.columns
      .get(own)
      ?.find((names) => names.length === width && names.every((one) => !taken.has(one)));
    for (const one of given ?? []) terms.set(keyOf({ name: one, depth: 0, isLength: false }), one);
    return Array.from({ length: width }, (_, at) => takeName(given ? [given[at]] : NAMES.column, taken));
  };
  /** Strings of several parts, as one form or as one for each first word. */
  const partsOf = (own: string, strings: string[]): string | undefined => {
    const sign =
      [' ', ',', '-'].find((own) =>
        strings.every((one) => one.includes(own) && !one.startsWith(own) && (own !== '-' || one.includes(':'))),
      ) ?? ' ';
    const rows = strings.map((one) => one.split(sign));
    if (
      rows.every((row) => row.length === 1) ||
      strings.some((one) => !/^[^\s"{}]+( [^\s"{}]+){0,7}$/.test(one)) ||
      rows.some(({ length }) => length > 8)
    )
      return undefined;
    const isEven = (some: string[][]): boolean => some.every((row) => row.length === some[0].length);
    const kinds = isEven(rows) ? [rows] : [...groupBy(rows, (row) => `${row[0]} ${row.length}`).values()];
    if (kinds.length > MAX_COLUMNS || (kinds.length > 1 && kinds.some(([[first]]) => /\W/.test(first))))
      return undefined;
    const forms = kinds.map((some) => {
      const lead = some[0].slice(0, Number(kinds.length > 1));
      const names = columnNames(own, some[0].length - lead.length);
      for (const [at, one] of names.entries()) {
        const words = some.map((row) => row[at + lead.length]);
        columns.set(one, { words, isQuoted: !words.every((word) => INTEGER.test(word)) });
      }
      return `"${[...lead, ...names.map((one) => `{${one}}`)].join(sign)}"`;
    });
    return forms.join(' or ');
  };

  const parameterOf = (own: string, values: Json[]): string | undefined => {
    const at = (depth: number, isLength = false): Described => ({ name: own, depth, isLength });
    if (!values.every(Array.isArray)) return column(own, values, at(0));
    const lists = values as Json[][];
    const items = lists.flat();
    const arePairs = items.length > 0 && items.every((item) => Array.isArray(item) && item.length === 2);
    const count = countOf(
      at(0, true),
      lists.map(({ length }) => length),
      { doubted: arePairs ? 'n' : '' },
    );
    const across = { doubted: parameters.includes(count) ? '' : count };
    const rows = items as (Json[] | string)[];
    const widths = (lists as (typeof rows)[]).map(([row]) => row?.length);
    const isEven = (lists as (typeof rows)[]).every((list, index) =>
      list.every((row) => row?.length === widths[index]),
    );
    if (items.length === 0 || !items.every(Array.isArray)) {
      const areStrings = items.length > 0 && items.every((item) => typeof item === 'string');
      const isBoard = areStrings && isEven && BOARD.test(own) && widths.some((width) => width > 1);
      const parts = areStrings && !isBoard && partsOf(own, items as string[]);
      if (parts) return `${own}[${count}]: ${parts}`;
      return (
        column(own, items, at(1), isBoard) &&
        `${own}[${count}]${isBoard ? `[${countOf(at(1, true), widths, across)}]` : ''}`
      );
    }
    const cells = (items as Json[][]).flat();
    const width = rows[0].length;
    const isSquare = lists.every(({ length }, index) => length === widths[index]);
    const hasColumns = stated.columns.get(own)?.some(({ length }) => length === width);
    const isGrid = !hasColumns && (isNamed(at(1, true)) || BOARD.test(own) || (isSquare && width > 2));
    if (rows.every(({ length }) => length === width) && width > 1 && width <= MAX_COLUMNS && !isGrid) {
      const names = columnNames(own, width).map((one, index) =>
        column(
          one,
          rows.map((row) => row[index]),
        ),
      );
      return names.includes(undefined) ? undefined : `${own}[${count}]: ${names.join(' ')}`;
    }
    if (isEven) return column(own, cells, at(2)) && `${own}[${count}][${countOf(at(1, true), widths, across)}]`;
    if ((lists as (typeof rows)[]).every((list) => list.every(({ length }, index) => length === index + 1)))
      return column(own, cells, at(2)) && `${own}[${count}][i]`;
    const inner = column(takeName(NAMES.column, taken), cells, at(2));
    return (
      inner &&
      `${own}[${count}]: ${inner}[${countOf(
        at(1, true),
        rows.map(({ length }) => length),
        { isNew: true },
      )}]`
    );
  };

  const written = parameters.map((own, at) =>
    parameterOf(
      own,
      cases.map((one) => one[at]),
    ),
  );
  if (written.includes(undefined)) return undefined;
  const termOf = (subject: Described): string | undefined =>
    terms.get(subject.depth < 0 ? `${subject.name} letters` : keyOf(subject));
  return { layout: [`${name}(${written.join(', ')})`], columns, termOf };
}
