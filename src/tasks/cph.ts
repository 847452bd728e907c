// The cases that cph, the VS Code extension, keeps for a source: JSON in .cph/.<the source's name>_<a hash>.prob beside it.
import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Reads } from '../host/reads.js';
import { Refusal } from '../refusal.js';
import { quoted } from '../text.js';
import { readText, withPlainLines } from './case-text.js';
import type { StoredCase } from './files.js';

/** Those of one source. With `orOnly`, a folder's only file serves whatever source it was made for. */
export function cphCases(folder: string, source: string | undefined, reads: Reads, orOnly = false): StoredCase[] {
  const place = join(folder, '.cph');
  reads.addFolder(place, /\.prob$/);
  const all = existsSync(place) ? readdirSync(place).filter((name) => name.endsWith('.prob')) : [];
  const isOwn = (name: string): boolean =>
    name.replace(/^\.|_[\da-f]+\.prob$/g, '').normalize() === basename(source ?? '').normalize();
  const names = orOnly && all.length === 1 ? all : all.filter(isOwn);
  return names.flatMap((name) => {
    const path = join(place, name);
    reads.add(path);
    return testsIn(path).flatMap(({ input, output }, at): StoredCase[] => {
      const [text, answer] = [withPlainLines(input), output.trim() === '' ? undefined : withPlainLines(output)];
      // cph starts each file with an empty case, and a case without an output is only there to be run.
      if (text.trim() === '' || answer === undefined) return [];
      return [{ name: `cph ${at + 1}`, path, bytes: text.length, isAnswered: true, read: () => ({ text, answer }) }];
    });
  });
}

function testsIn(path: string): { input: string; output: string }[] {
  const text = readText(path);
  try {
    return JSON.parse(text).tests.map(({ input = '', output = '' }) => ({ input: `${input}`, output: `${output}` }));
  } catch {
    throw new Refusal({
      en: `${quoted(path, 300)} is not a file of cases as cph writes it.`,
      ko: `${quoted(path, 300)} 파일을 cph의 케이스 파일로 읽을 수 없습니다.`,
    });
  }
}
