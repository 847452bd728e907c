// The limits that a Korean statement gives in a form that can be read safely: a whole sentence that names its parameter.
import type { Described, Stated } from '../../format/draft.js';

const MAX_LINES = 200;
const MAX_LINE_LENGTH = 400;
const NAME = String.raw`[A-Za-z_]\w*`;
const ITEMS = '(의? (?:각 |모든 )?(?:원소들?|문자열)(?:의 (?:값|범위))?|의 (?:각|모든) (?:수|값|가격)|에)';
const SUBJECT = new RegExp(
  String.raw`^(?:(?:배열|문자열|정수|자연수) )?(${NAME})(?: 배열)?((?:\[[ij]\])*)${ITEMS}?(?:의? ?(행|세로|로우|열|가로|컬럼))?(의? (?:길이|크기|개수))?$`,
);
const UNITS: Record<string, number> = { 천: 3, 만: 4, 억: 8 };
const BOUND = String.raw`(-?\d[\d,]*[천만억]?(?:\^\d+)?|${NAME}(?: ?[-+] ?\d+|(?: 배열)?의 (?:길이|크기))?)`;
const UNIT = ' ?(?:[개명]|자리?|글자)? ?';
/** A clause that only says what the subject means, as in "K는 시간을 나타내며, 1 이상…". */
const ASIDE = '(?:[가-힣 ]+(?:나타내며|의미하며), )?';
const RANGE = new RegExp(
  String.raw`^(.+?)(?:은|는| ?:) ${ASIDE}(?:각각 |모두 )?(길이가? |크기가 )?${BOUND}${UNIT}이상,? +(?:길이 )?${BOUND}${UNIT}(이하|미만)([인의] (?:\S+ ){0,4}?(?:배열|문자열|정수|자연수)(?:가 (?:담겨|들어) ?있\S*)?)? ?(?:입니다|이다|이며|이고|\.|$)`,
);
const NATURAL = /(?<=[은는:] )(?=[\d,]+[천만억]? ?(이하|미만)[인의] 자연수)/;
const ALPHABET = /^(.+?)[은는] (?:모두 )?(?:알파벳|영어?|영문) ?(소문자|대문자)(?:로만|만으로|로) (?:이루어|구성)/;
const NO_REPEATS = /(중복|겹치|같은 ).{0,16}(없|않)|(서로|모두) 다[른르릅]|유일/;
const ORDER = /정렬|[오내][름림]차순|순으로|순서(대로|로)/;
const COLUMNS = new RegExp(String.raw`\[(${NAME}(?:, ?${NAME})+)\]`, 'g');

export function statedIn(limits: string[], parameters: string[]): Stated {
  const lines = limits.slice(0, MAX_LINES).map((line) =>
    line
      .slice(0, MAX_LINE_LENGTH)
      .replace(/^[-*•] /, '')
      .replaceAll('≦', '≤')
      .replaceAll('＜', '<')
      // A gloss, such as "(자릿수)" or "(row)".
      .replace(/ ?\([^()≤<]*[가-힣][^()≤<]*\)|(?<=[가-힣])\([A-Za-z]+\)/g, '')
      .replace(/[`\s]+/g, (gap) => (/\s/.test(gap) ? ' ' : '')),
  );
  const columns: Stated['columns'] = new Map();
  for (const line of lines) {
    const owner = line.match(new RegExp(NAME, 'g'))?.find((word) => parameters.includes(word));
    for (const [, names] of owner ? line.matchAll(COLUMNS) : [])
      columns.set(owner as string, [...(columns.get(owner as string) ?? []), names.split(/, ?/)]);
  }
  const known = [...parameters, ...[...columns.values()].flat(2)];

  const subjectOf = (text: string): Described | undefined => {
    const [, name, indexes, items, side, length] = SUBJECT.exec(text.trim()) ?? [];
    if (!known.includes(name) || (side && !length)) return undefined;
    return {
      name,
      depth: indexes.length / 3 + Number(Boolean(items)) + Number(/^[열가컬]/.test(side ?? '')),
      isLength: Boolean(length),
    };
  };
  const subjectsOf = (text: string): (string | Described)[] | undefined => {
    const subjects = text.split(/, ?|[와과] | ?≠ ?/).map(subjectOf);
    // In "a와 b의 길이", the end belongs to both.
    const isShared = subjects.length > 1 && subjects[0]?.depth === 0 && !subjects[0].isLength;
    const last = subjects.at(-1);
    if (subjects.includes(undefined) || last === undefined) return undefined;
    return (subjects as Described[]).flatMap((one, at) => [
      ...(at > 0 ? [','] : []),
      isShared ? { ...last, name: one.name } : one,
    ]);
  };
  /** In "a의 길이 = b의 길이 = 학생 수 = n", the lengths are meant. */
  const equalsOf = (text: string): (string | Described)[] | undefined => {
    const [first, ...others] = text.split('=').map(subjectsOf);
    const isLength = (own: typeof first): boolean =>
      own?.every((one) => typeof one === 'string' || one.isLength) ?? false;
    return first && [...first, ...others.filter(isLength).flatMap((own = []) => [',', ...own])];
  };
  const boundOf = (written: string): string | undefined => {
    const text = written
      .trim()
      .replace(/[xX×](?= ?\d)/g, '*')
      .replace(/^(\d+)([천만억])$/, (_, digits, unit) => digits + '0'.repeat(UNITS[unit]));
    const isPlain = /^[\w\s,^*/()+-]+$/.test(text) && !/,(?!\d{3})|\d\s+\d/.test(text);
    return isPlain && (text.match(new RegExp(NAME, 'g')) ?? []).every((name) => parameters.includes(name))
      ? text
      : undefined;
  };

  const chainIn = (line: string): (string | Described | undefined)[] => {
    const [, about, ofLength, low, high, end, noun = ''] =
      RANGE.exec(line.replace(/(?<=길이)\([^()]*\)/, '').replace(NATURAL, '1 이상 ')) ?? [];
    if (about === undefined) {
      // "처음 금액 money : 1 ≤ money ≤ 100, money는 자연수", and "1 ≤ a의 길이 = n ≤ 100".
      const bare = line
        .replace(/^[^≤<:]*(: |범위는 )/, '')
        .replace(/(,? [A-Za-z][^≤<]*[은는] (자연수|정수))? ?(입니다|이다)?\.?$/, '')
        .replace(/\( ?= ?\w+\)/g, '');
      const parts = bare.split(/(≤|<=|<)/);
      if (parts.length < 3) return [undefined];
      return parts.flatMap((part, at) => (at % 2 === 1 ? part.replace('≤', '<=') : (equalsOf(part) ?? boundOf(part))));
    }
    // "컴퓨터의 개수 n은 …" is about n.
    const subjects = subjectsOf(about) ?? subjectsOf(/^[가-힣 ]+ ([\w, 와과]+)$/.exec(about)?.[1] ?? '');
    if (subjects === undefined || (!ofLength && /배열|문자열/.test(noun))) return [undefined];
    const measured = subjects.map((one) => (typeof one === 'string' || !ofLength ? one : { ...one, isLength: true }));
    const [from, to] = [low, high].map((bound) => boundOf(bound) ?? subjectOf(bound));
    return [from, '<=', ...measured, end === '미만' ? '<' : '<=', to];
  };

  const stated: Stated = {
    chains: [],
    alphabets: [],
    distinct: [],
    mayBeSorted: lines.length === 0 || lines.some((line) => ORDER.test(line)),
    columns,
  };
  for (const line of lines) {
    const chain = chainIn(line);
    const [, about = '', size] = ALPHABET.exec(line) ?? [];
    const strings = subjectsOf(about)?.filter((one) => typeof one !== 'string') ?? [];
    if (!chain.includes(undefined)) stated.chains.push(chain as (string | Described)[]);
    const words: string[] = line.match(new RegExp(NAME, 'g')) ?? [];
    const named = parameters.filter((name) => words.includes(name));
    // "1명 이상 n명 이하이고 중복되는 번호는 없습니다" names only a bound.
    const meant = named.filter((name) => !new RegExp(`${name} ?[개명]? ?(이[상하]|미만)`).test(line));
    if (NO_REPEATS.test(line)) stated.distinct.push(...(meant.length > 0 ? meant : parameters));
    for (const subject of strings) stated.alphabets.push({ subject, letters: size === '소문자' ? 'a-z' : 'A-Z' });
  }
  return stated;
}
