// The problem that a program is for, when none was named: from its comments, then from the files beside it, then from its path.
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readStart } from '../../host/files.js';
import { isFolder } from '../../host/folders.js';
import type { Reads } from '../../host/reads.js';
import { decode } from '../../input/decode.js';
import { isRefusal, Refusal, refusalOfFile } from '../../refusal.js';
import { joinTexts, quoted, type Text } from '../../text.js';
import { cphCases } from '../cph.js';
import { filesInFolder, NO_FILES, type ProblemFiles } from '../files.js';
import { METADATA, readMetadata } from '../metadata.js';
import { ambiguity, onShelf, problemNamed } from './by-name.js';
import { cluesOf, problemsInPath } from './by-path.js';
import { addressesIn, headOf, isDateLike, parametersOf } from './clues.js';
import type { Shelf, Shelved } from './shelf.js';

const MAX_BYTES = 2 ** 24;
/** A statement that says so has several right answers. */
const TAKES_ANY = /아무거나|아무 ?것이나|순서[는가에]? ?(상관|관계) ?없이 (담|return|반환)|in any order/;

interface Statement {
  path: string;
  text: string;
  address?: string;
}

/** One on the shelf, or else files that make a problem by themselves. */
export type FoundProblem = Shelved & { files?: ProblemFiles };

export async function problemOfProgram(path: string, shelf: Shelf, reads: Reads): Promise<FoundProblem> {
  const { text } = decode(readStart(path, MAX_BYTES));
  const [{ name, addresses }, folder] = [headOf(text), dirname(path)];
  if (name !== undefined) return problemNamed(isFolder(join(folder, name)) ? join(folder, name) : name, shelf);
  const only = <Found extends Pick<Shelved, 'id'>>(found: Found[]): Found | undefined => {
    if (found.length <= 1) return found[0];
    const shown = quoted(path, 300);
    throw ambiguity(
      { en: `${shown} may be for several problems.`, ko: `${shown} 파일이 어느 문제의 풀이인지 알 수 없습니다.` },
      found,
    );
  };
  const clues = cluesOf(path);
  const atAddress = async (address: string | undefined): Promise<Shelved | undefined> =>
    address === undefined ? undefined : only(await onShelf(address, { chosen: undefined, catalog: shelf.catalog }));
  // A comment may also link a problem like this one.
  const isInPath = (address: string): boolean => clues.some(({ numbers }) => numbers.includes(basename(address)));
  const own = addresses.length > 1 && addresses.some(isInPath) ? addresses.filter(isInPath) : addresses;
  const addressed = await atAddress(only(own.map((id) => ({ id })))?.id);
  if (addressed) return addressed;

  const loose = (id: string, files: ProblemFiles): FoundProblem => ({
    id,
    title: files.metadata.title ?? '',
    judge: '',
    key: '',
    files,
  });
  // One folder may hold the files of many problems, each with its number.
  const numbers = clues[0].numbers.filter((number) => !isDateLike(number));
  const isOfAnother = (name: string): boolean =>
    numbers.length > 0 && (name.match(/\d{4,}/g) ?? []).some((number) => !numbers.includes(number));
  const beside = await filesInFolder(folder, reads);
  if (beside.references.some((reference) => reference !== join(path)) || beside.spec || beside.metadata.path)
    return { ...loose(folder, beside), folder };
  const readme = statementIn(folder, reads);
  const statement = isOfAnother(readme?.address ?? '') ? undefined : readme;
  const stated = own.length === 0 ? await atAddress(statement?.address) : undefined;
  if (stated) return stated;

  // An address names the problem, even one that is not at hand.
  const known = own[0] ?? statement?.address;
  const inPath = known === undefined ? only(await problemsInPath(clues, shelf, looksLikeFunction(text))) : undefined;
  if (inPath) return inPath;
  const examples = statement && (await examplesIn(statement, text));
  const drafted = examples?.metadata.title && (await folderTitled(examples.metadata.title, folder, reads));
  if (drafted) return { ...loose(drafted.folder as string, drafted), folder: drafted.folder };
  if (statement && examples?.cases.length) return loose(statement.path, examples);
  const answered = beside.cases.filter(({ name, isAnswered }) => isAnswered && !isOfAnother(name));
  if (answered.length > 0) return { ...loose(folder, { ...beside, cases: answered }), folder };
  const cases = cphCases(folder, path, reads);
  if (cases.length > 0) return loose(join(folder, '.cph'), { ...NO_FILES, cases });
  throw nothingFound(path, known, shelf, known === undefined ? await shelf.taking(parametersOf(text)) : []);
}

export function looksLikeFunction(source: string): boolean {
  return /\bsolution\s*(\(|=)/.test(source) && !/\bstdin\b|\binput\(\)|System\.in\b|\bcin\b|\bscanf\b/.test(source);
}

/** A README that is about one problem. A repository's or a week's may have links and tables too. */
function statementIn(folder: string, reads: Reads): Statement | undefined {
  reads.addFolder(folder, /^readme\.md$/);
  const name = existsSync(folder) ? readdirSync(folder).find((own) => /^readme\.md$/i.test(own)) : undefined;
  if (name === undefined) return undefined;
  const path = join(folder, name);
  reads.add(path);
  const { text } = decode(readStart(path, MAX_BYTES));
  // BaekjoonHub links the problem under the title, and CodeTree in it. A statement may link others further down.
  const [linked] = addressesIn(/\[문제 링크\]\(.*|^\s*#+ \[.*/.exec(text)?.[0] ?? '');
  if (linked === undefined && (!/입출력\s*예|예제\s*입/.test(text) || addressesIn(text).length > 1)) return undefined;
  return { path, text, address: linked ?? addressesIn(text)[0] };
}

/** The folder that `gridwalk new` has made of the README beside it. */
async function folderTitled(title: string, parent: string, reads: Reads): Promise<ProblemFiles | undefined> {
  for (const folder of readdirSync(parent).map((name) => join(parent, name))) {
    const path = join(folder, METADATA);
    // Another problem's folder may be broken.
    const metadata = existsSync(path) ? await readMetadata(path).catch(() => undefined) : undefined;
    if (metadata?.title === title) return filesInFolder(folder, reads);
  }
  return undefined;
}

async function examplesIn({ path, text }: Statement, source: string): Promise<ProblemFiles> {
  const { inOrderOf, readReadme } = await import('../readme/readme.js');
  try {
    const { title, signature, cases } = inOrderOf(source, readReadme(text));
    return {
      ...NO_FILES,
      metadata: { title, seconds: signature && 10, isSpecialJudge: TAKES_ANY.test(text) || undefined },
      cases: cases.map(({ name, ...one }) => ({
        name,
        path,
        bytes: one.text.length,
        isAnswered: true,
        read: () => one,
      })),
      signature,
    };
  } catch (error) {
    throw isRefusal(error) ? refusalOfFile(path, error.text) : error;
  }
}

function nothingFound(path: string, known: string | undefined, { catalog }: Shelf, alike: Shelved[]): Refusal {
  const shown = quoted(path, 300);
  const lead = known
    ? {
        en: `${shown} is for ${known}, which is not at hand.`,
        ko: `${shown} 파일은 ${known} 문제의 풀이인데, 그 문제가 없습니다.`,
      }
    : { en: `Cannot tell which problem ${shown} is for.`, ko: `${shown} 파일이 어느 문제의 풀이인지 알 수 없습니다.` };
  const mayBeInCatalogue = catalog === undefined && (known === undefined || known.startsWith('boj/'));
  const names = alike.map(({ id, title }) => `${title} (${id})`).join(', ');
  const likeness = { en: `Its parameters are those of ${names}.`, ko: `매개변수가 같은 문제: ${names}` };
  const advice = [
    alike.length > 0 && likeness,
    known === undefined && NAME_IT,
    mayBeInCatalogue && GET_A_CATALOGUE,
    BRING_A_PROGRAM,
  ];
  return new Refusal(joinTexts([lead, ...advice], '\n  '), {
    id: 'unknown-problem',
    candidates: alike.map(({ id }) => id),
  });
}

const NAME_IT: Text = {
  en: 'If "gridwalk list" has it, name it first, or add a comment such as "gridwalk: programmers/42885".',
  ko: '"gridwalk list"에 있는 문제라면 이름을 앞에 적거나, 소스에 "gridwalk: programmers/42885" 같은 주석을 넣으세요.',
};
const GET_A_CATALOGUE: Text = {
  en: 'For a BOJ problem, get a catalogue: see "gridwalk setup --help".',
  ko: '백준 문제라면 문제 모음이 필요합니다. "gridwalk setup --help"를 보세요.',
};
const BRING_A_PROGRAM: Text = {
  en: 'For one that is not at hand, bring a sample and a right program: gridwalk new <folder> --sample <file> --against <program>',
  ko: '없는 문제는 예제와 정답 코드를 준비하세요: gridwalk new <폴더> --sample <파일> --against <정답 코드>',
};
