// What differs at a parting. The program's values are quoted as it holds them, with the right ones in the same terms.
import type { Divergence, SideBySide } from '../../contracts/divergence.js';
import { range } from '../../lists.js';
import { HEADINGS } from '../../simulation/grid.js';
import { headingNames } from '../../simulation/words.js';
import { oneLine, type Text } from '../../text.js';
import { bareName } from '../recording.js';
import type { Scalar } from './columns.js';
import type { FirstParting } from './comparison.js';
import { isByCell } from './expected.js';
import { type Mismatch, mismatchesOf } from './fit.js';
import { cellOfKey, keyOfCell, ONLY } from './views.js';

const MAX_VALUES_SHOWN = 8;
const MAX_SIDE = 40;
const NONE = 'none';
const IN_ANY_ORDER: Text = { en: 'in any order, zeros aside', ko: '순서와 0은 무시' };

export interface Claim
  extends Pick<Divergence, 'id' | 'cell' | 'what' | 'variable' | 'expected' | 'actual' | 'values'> {
  /** Such as "`a[1]` should be 2, but is 3." */
  sentence: Text;
  /** Whether the right value is quoted as the right program has it. */
  isLiteral: boolean;
  others: number;
}

export function claimOf(parting: FirstParting): Claim {
  const { match, snapshot } = parting;
  const { series, view } = match;
  const { form, part } = series.quantity;
  const all = mismatchesOf(match, parting);
  const lacking = all.find(({ expected, actual }) => expected.length > actual.length);
  const first = (part?.of === 'piece' && isByCell(series.quantity) && lacking) || all[0];
  const { key, expected, actual, own } = first;
  const place = isByCell(series.quantity) ? cellOfKey(key) : undefined;
  const cell = form === 'cell' ? { row: Number(expected[0]), col: Number(expected[1]) } : place;
  const oddOne = [...expected, ...actual].find((one) => !expected.includes(one) || !actual.includes(one));
  const id = form === 'ids' ? Number(oddOne) : place || key === ONLY ? undefined : key;
  const variable = view.nameAt(key, snapshot.variables);
  const name = `\`${variable}\``;
  const what = series.quantity.name;
  const common = {
    id,
    cell,
    what,
    variable,
    values: sideBySide(parting, all),
    others: all.length - 1,
    isLiteral: false,
  };

  // A reference's two numbers are followed as a pair, but they need not be a cell. Only the one that differs is named.
  const pair =
    !part &&
    view.shape === 'one cell' &&
    what.includes(', ') &&
    view.variables.length === 2 &&
    match.code.encode(expected);
  const differing = pair ? [0, 1].filter((at) => pair[at] !== own[at]) : [];
  if (pair && differing.length === 1) {
    const [at] = differing;
    const [one, should, is] = [bareName(view.variables[at]), `${pair[at]}`, `${own[at]}`];
    const sentence = {
      en: `\`${one}\` should be ${should}, but is ${is}.`,
      ko: `\`${one}\` 값이 ${should}이어야 하는데 ${is}입니다.`,
    };
    const values = { cells: [[{ own: is, right: should, differs: true }]] };
    return { ...common, what: what.split(', ')[at], variable: one, expected: should, actual: is, values, sentence };
  }

  if (view.isUnordered && view.shape === 'list') {
    const where = `(${view.indexesOf?.(key).join(', ')})`;
    const [should, is] = [expected.length, own.length];
    const sentence = {
      en: `${name} should have ${should} at ${where}, but has ${is}.`,
      ko: `${name}에 ${where} 칸이 ${should}개 있어야 하는데 ${is}개입니다.`,
    };
    return { ...common, expected: `${should}`, actual: `${is}`, sentence };
  }
  const [should, is] = [rightText(parting, expected), ownText(parting, own)];
  // A reference's list is sorted before it is compared.
  const isSorted = !part && (view.shape === 'heaps' || view.shape === 'bag') && expected.length > 0;
  const meaning = isSorted && should ? IN_ANY_ORDER : meaningOf(parting, expected);
  const where = view.isUnordered ? `(${view.indexesOf?.(key).join(', ')})` : '';
  const goal =
    should === undefined
      ? meaning
      : { en: `${should}${meaning ? ` (${meaning.en})` : ''}`, ko: `${should}${meaning ? `(${meaning.ko})` : ''}` };
  const subject = { en: where ? `${name} at ${where}` : name, ko: where ? `${where} 칸의 ${name}` : name };
  const found = is === '' ? { en: 'has no such entry', ko: '없습니다' } : { en: `is ${is}`, ko: `${is}입니다` };
  const sentence = goal
    ? {
        en: `${subject.en} should be ${goal.en}, but ${is === '' ? 'there is none' : found.en}.`,
        ko: `${subject.ko} 값이 ${goal.ko}이어야 하는데 ${found.ko}.`,
      }
    : {
        en: `${subject.en} ${found.en}, which is not right.`,
        ko: `${subject.ko} 값이 ${found.ko}. 이 값은 맞지 않습니다.`,
      };
  const isLiteral =
    is !== '' &&
    !where &&
    !isSorted &&
    should === ownText(parting, expected.length === 0 && view.shape !== 'heaps' ? [0] : expected) &&
    expected[0] !== null &&
    expected.length > 0;
  return { ...common, isLiteral, expected: should ?? meaning?.en ?? NONE, actual: is || NONE, sentence };
}

function ownText({ match: { series, view } }: FirstParting, values: readonly Scalar[]): string {
  const isList = view.shape === 'heaps' || view.shape === 'bag';
  const shown = values
    .slice(0, MAX_VALUES_SHOWN)
    .map((value) => (typeof value === 'string' ? `'${oneLine(value)}'` : value === null ? '∞/null' : `${value}`));
  const text = [...shown, ...(values.length > MAX_VALUES_SHOWN ? ['…'] : [])].join(', ');
  return isList ? `[${text}]` : series.quantity.form === 'cell' && text ? `(${text})` : text;
}

/** Undefined where it is not known how the program would write it. */
function rightText(parting: FirstParting, expected: readonly Scalar[]): string | undefined {
  const { code, view, series } = parting.match;
  const values = code.encode(expected);
  const isPlainZero =
    values?.length === 0 && view.shape === 'grid' && series.quantity.form === 'values' && series.quantity.part;
  return isPlainZero ? '0' : (values && ownText(parting, values)) || undefined;
}

/** The statement's words for a value that the program has its own number for. */
function meaningOf(parting: FirstParting, expected: readonly Scalar[]): Text | undefined {
  const { form } = parting.match.series.quantity;
  const [first, second] = expected;
  if (form === 'flag') return first ? { en: 'out', ko: '격자 밖' } : { en: 'in play', ko: '격자 안' };
  if ((form === 'heading' || form === 'headings') && first && second === undefined)
    return headingNames[HEADINGS[Number(first) - 1]];
  if (rightText(parting, expected) !== undefined || !isByCell(parting.match.series.quantity)) return undefined;
  if (expected.length === 0) return { en: 'empty', ko: '빈 칸' };
  if (form === 'presence' && !parting.match.series.quantity.part) return { en: 'marked', ko: '표시된 칸' };
  return form === 'values'
    ? { en: `its mark for ${expected.join(', ')}`, ko: `${expected.join(', ')}에 해당하는 값` }
    : { en: `a cell that holds ${expected.length}`, ko: `${expected.length}개가 있는 칸` };
}

function sideBySide(parting: FirstParting, mismatches: Mismatch[]): SideBySide {
  const { match, snapshot, moment } = parting;
  const { view, series } = match;
  const held = view.read(snapshot.variables);
  const isCounted = view.shape === 'list';
  const cellAt = (key: number): SideBySide['cells'][0][0] => {
    const [own, expected] = [held.get(key) ?? [], moment.facts.get(key) ?? (series.quantity.isClosed ? [] : undefined)];
    const differs = mismatches.some((one) => one.key === key);
    const text = isCounted ? `${own.length || ''}` : ownText(parting, own);
    if (expected === undefined || !differs) return { own: text, right: expected === undefined ? null : text, differs };
    return {
      own: text,
      right: isCounted
        ? `${expected.length || ''}`
        : (rightText(parting, expected) ?? (expected.length === 0 ? '' : '?')),
      differs,
    };
  };
  const keys = [...moment.facts.keys(), ...mismatches.map(({ key }) => key)];
  /** At most so many numbers from 1, around the one that differs. */
  const around = (first: number, all: number[]): number[] => {
    const from = Math.max(first - MAX_SIDE + 8, 1);
    return range(
      from,
      Math.min(
        all.reduce((a, b) => Math.max(a, b)),
        from + MAX_SIDE - 1,
      ),
    );
  };
  if (!isByCell(series.quantity)) {
    if (keys[0] === ONLY) return { cells: [[cellAt(ONLY)]] };
    const ids = around(mismatches[0].key, keys);
    return { cols: ids.map((id) => view.indexesOf?.(id)[0] ?? id), cells: [ids.map(cellAt)] };
  }
  const [rows, cols] = (['row', 'col'] as const).map((side) =>
    around(
      cellOfKey(mismatches[0].key)[side],
      keys.map((key) => cellOfKey(key)[side]),
    ),
  );
  const shift = (view.base ?? 1) - 1;
  return {
    rows: rows.map((row) => row + shift),
    cols: cols.map((col) => col + shift),
    cells: rows.map((row) => cols.map((col) => cellAt(keyOfCell({ row, col })))),
  };
}
