import type { Difference } from '../contracts/report.js';
import { clipped } from './long-texts.js';

/** How much of a long line is kept on either side of the word that differs. */
const CONTEXT_LENGTH = 30;

type IsSame = (actual: string, expected: string) => boolean;

/** Compares word by word. `isSame` is asked only about words that are spelt differently. */
export function firstDifference(actual: string, expected: string, isSame?: IsSame): Difference | undefined {
  const [own, right] = [/[^\t-\r ]+/g, /[^\t-\r ]+/g];
  for (;;) {
    const [came, wanted] = [own.exec(actual), right.exec(expected)];
    if (came === null && wanted === null) return undefined;
    if (came && wanted && (came[0] === wanted[0] || isSame?.(came[0], wanted[0]))) continue;
    let line = wanted ? 1 : 2;
    const end = wanted?.index ?? expected.trimEnd().length;
    for (let at = expected.indexOf('\n'); at >= 0 && at < end; at = expected.indexOf('\n', at + 1)) line++;
    return { line: end === 0 ? 1 : line, expected: wanted && lineAround(wanted), actual: came && lineAround(came) };
  }
}

function lineAround({ 0: word, index, input: text }: RegExpExecArray): string {
  const start = text.lastIndexOf('\n', index) + 1;
  const end = text.indexOf('\n', index) < 0 ? text.length : text.indexOf('\n', index);
  const [from, to] = [
    Math.max(start, index - CONTEXT_LENGTH),
    Math.min(end, index + Math.min(word.length, 200) + CONTEXT_LENGTH),
  ];
  return clipped(`${from > start ? '…' : ''}${text.slice(from, to).trimEnd()}${to < end ? '…' : ''}`, 400);
}
