// What a source and its path say of the problem, as BaekjoonHub, CodeTree and study groups lay them out.
import { plainName } from '../../text.js';

const TOP_LINES = 30;
const ADDRESSES: Record<string, RegExp> = {
  programmers: /programmers\.co\.kr\/learn\/courses\/\d+\/lessons\/(\d+)/g,
  boj: /(?:acmicpc\.net\/problem|boj\.kr)\/(\d+)/g,
  codetree: /codetree\.ai\/[\w/-]*problems\/([a-z\d-]+)/g,
};
/** Words in a path that name a judge. Those of others keep a number from being taken for one of ours. */
const JUDGES: Record<string, RegExp> = {
  programmers: /^(프로그래머스|플머|programmers?|pgs?|pgm|prg|prgms?|pro|prog|kakao|카카오)$/,
  boj: /^(백준|boj|b[ae]+c?kjoon(hub)?|bj|acmicpc)$/,
  codetree: /^(코드트리|codetree|ct)$/,
  other:
    /^(swea|swexpert(academy)?|sw|leetcode|lc|jungol|정올|softeer|소프티어|goorm|구름|codeforces|atcoder|codeup|코드업|hackerrank|ssafy|d[1-8])$/,
};
/** Words that say nothing of the problem or of who solved it. */
const FILLER =
  /^([a-z]|main|solution|solve|sol|src|code|answer|problem|prob|no|week|day|lv|level|ver|try|re|retry|fail|py|python|java|cpp|js|javascript|algorithms?|study|bronze|silver|gold|platinum|diamond|unrated|주차?|일차?|월|번|회차?|레벨|문제|풀이|복습|알고리즘|스터디)$/;
/** Most Korean names: a common surname, and two more syllables. */
const PERSON = /^[김이박최정강조윤장임한오서신권황안송류유전홍고문양손배백허남심노하곽성차주우구민진나][가-힣]{2}$/;

/** One folder's or file's name, taken apart. */
export interface Clue {
  judge?: string;
  numbers: string[];
  /** What is left, cut at underscores and the like. Spaces do not cut, as "술래잡기 체스" is not "술래잡기". */
  pieces: string[];
  /** Whether it starts as BaekjoonHub's folders do: "1008. ". */
  isNumbered: boolean;
  /** The whole name. */
  slug: string;
}

/** The problems whose addresses a text holds, such as boj/1074. */
export function addressesIn(text: string): string[] {
  const all = Object.entries(ADDRESSES).flatMap(([judge, pattern]) =>
    [...text.matchAll(pattern)].map(([, key]) => `${judge}/${key}`),
  );
  return [...new Set(all)];
}

/** What the top of a source says: a name after `gridwalk:`, or addresses. */
export function headOf(source: string): { name?: string; addresses: string[] } {
  const top = source.split('\n', TOP_LINES).join('\n');
  const name = /(?:#|\/\/|\/?\*|^)[ \t]*gridwalk[ \t]*:[ \t]*(\S.*?)\s*(?:\*\/.*)?$/im.exec(top)?.[1];
  return { name, addresses: addressesIn(top) };
}

/** Those of a function `solution`, in any language, without their types. */
export function parametersOf(source: string): string | undefined {
  const list = /\bsolution\s*(?:=\s*)?\(([^()]{0,1000})\)\s*(?:[:{]|=>|->|throws)/.exec(source)?.[1];
  return list
    ?.replace(/<[^>]*>|\[[^\]]*\]/g, ' ')
    .split(',')
    .map((one) =>
      one
        .split(/[:=]/)[0]
        .match(/[a-z]\w*/gi)
        ?.at(-1),
    )
    .join(', ');
}

/** `name` is without its extension. */
export function clueIn(name: string): Clue {
  const text = name.normalize('NFKC').toLowerCase();
  const clue: Clue = { numbers: [], pieces: [], isNumbered: /^\d+\. /.test(text), slug: plainName(text) };
  // A bracket holds a level or a judge, as in "[PCCP 기출문제] 3번 / 충돌위험 찾기". A short number after Hangul is of the title.
  const cut =
    /[_.,#()[\]{}/-]|(?<![\d가-힣])(?=\d{4})|(?<=[가-힣])(?=\d{4})|(?<=\d{4})(?!\d)|(?<=^|_)(?:lv|level) ?\d|\s(?=[a-z\d]+(?:$|[\s_.]))(?<=[a-z\d]\s)/;
  for (const piece of text.split(cut).map((one) => one.trim().replace(/^번\s+/, ''))) {
    const words = piece.split(/\s+/);
    const judgeOf = (word: string): string | undefined =>
      Object.keys(JUDGES).find((judge) =>
        [word, word.replace(/\d+(제|문제)?$/, '')].some((one) => JUDGES[judge].test(one)),
      );
    const judge = judgeOf(plainName(piece)) ?? judgeOf(words[0]);
    clue.judge ??= judge;
    const rest = judgeOf(plainName(piece)) ? '' : judge ? words.slice(1).join(' ') : piece;
    if (/^\d{4,6}$/.test(rest)) clue.numbers.push(rest);
    else if (rest.replace(/\d+|\s/g, '') !== '' && !FILLER.test(rest.replace(/\d+|\s/g, ''))) clue.pieces.push(rest);
  }
  return clue.isNumbered && /^\d{4}/.test(text) ? { ...clue, numbers: clue.numbers.slice(0, 1) } : clue;
}

/** The pieces that are left once the title is taken out, if those could be someone's name; or else undefined. */
export function besideTitle({ pieces }: Clue, title: string): string[] | undefined {
  const wanted = clueIn(title).pieces.map(plainName).join('');
  for (let from = 0; from < pieces.length && wanted !== ''; from++) {
    for (let to = from + 1; to <= pieces.length; to++) {
      if (pieces.slice(from, to).map(plainName).join('') !== wanted) continue;
      const rest = pieces.toSpliced(from, to - from);
      const isHangul = /[가-힣]/.test(wanted);
      if (rest.every((piece) => PERSON.test(piece) || (isHangul && /^[a-z\d]+$/.test(piece)))) return rest;
    }
  }
  return undefined;
}

/** Whether it may be a title, and is no one's name. */
export function isTitleLike(piece: string): boolean {
  return /[가-힣]/.test(piece) && !PERSON.test(piece);
}

/** Such as 0414 or 240414. */
export function isDateLike(number: string): boolean {
  return /^(2\d)?(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])$|^20[12]\d$/.test(number);
}
