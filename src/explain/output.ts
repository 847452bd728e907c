// Faults in what is printed, rather than in what is worked out: a debug print, or a line that is missing.
import type { Edit, Site } from '../contracts/recorder.js';
import { wordsIn } from '../engine/tokens.js';
import type { Trial } from '../engine/trial.js';
import type { Lead } from './lead.js';
import type { Sample } from './sample.js';

const PRINTING = /^(p?print|println|printf|puts|putchar|cout|log|write)$/;
const INDENTED_PRINT = /^\s[^#/]*\b((p?print(ln|f)?|puts|console\.log)\s*\(|cout\s*<<)/;

export function isPrint({ reads, writes, kind }: Site): boolean {
  return kind === undefined && [...reads, ...writes].some((name) => PRINTING.test(name));
}

export function isDeletion({ text }: Edit): boolean {
  return /^(pass|;)?$/.test(text);
}

function linesOf(output: string): string[] {
  return output.split('\n').map(wordsIn).filter(Boolean);
}

/** `printing` are the lines that print on the counterexample, the last of them last. `outputs` are its outputs with some edits. */
export function outputLeads(
  { failing }: Sample<unknown>,
  printing: number[],
  outputs: Map<Edit, string | null>,
): Lead[] {
  const [{ run, expected, verdict }] = failing;
  const last = printing.at(-1);
  if (verdict !== 'wrong-answer' || last === undefined) return [];
  const [own, right] = [run.stdout, expected].map(linesOf);
  const surplusOf = (trial: Trial<unknown>): number =>
    linesOf(trial.run.stdout).length - linesOf(trial.expected).length;
  const mostly = (holds: (trial: Trial<unknown>) => boolean): boolean =>
    failing.filter(holds).length >= 0.6 * failing.length;

  if (
    own.length > 0 &&
    mostly((trial) => surplusOf(trial) < 0 && `${wordsIn(trial.expected)} `.startsWith(`${trial.printed} `))
  ) {
    const isAlike = mostly((trial) => linesOf(trial.run.stdout).length === own.length);
    const role = {
      en: 'the last print: the rest of the answer never follows',
      ko: '마지막 출력: 정답의 나머지가 출력되지 않음',
    };
    return isAlike && own.length < right.length ? [{ line: last, strength: 1, role }] : [];
  }
  if (own.length <= right.length) return [];
  return [...outputs].flatMap(([edit, output]) => {
    const left = linesOf(output ?? '');
    const isSurplus =
      left.length < own.length &&
      left.length >= right.length &&
      (left.at(-1) === own.at(-1) || left.at(-1) === right.at(-1));
    const role = { en: 'prints more than the answer', ko: '정답에 없는 내용을 출력하는 줄' };
    return isDeletion(edit) && printing.includes(edit.line) && isSurplus
      ? [{ line: edit.line, strength: 1, role }]
      : [];
  });
}

/** The prints inside a function, whose input is too large to trace. Of several, any may be the one that floods. */
export function printLeads(texts: string[]): Lead[] {
  const role = { en: 'a debug print', ko: '디버그 출력' };
  const lines = texts.flatMap((text, at) => (INDENTED_PRINT.test(text) ? [at + 1] : []));
  return lines.map((line) => ({ line, strength: 1, role, isGuess: lines.length > 1 }));
}
