// What makes up a problem that the user brings. A folder's layout is the one that testcase.ac publishes, with spec.txt added.
import { type Dirent, existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import type { Signature } from '../contracts/program.js';
import { withFile } from '../host/files.js';
import type { Reads } from '../host/reads.js';
import { Refusal } from '../refusal.js';
import { quoted, type Text } from '../text.js';
import { readText } from './case-text.js';
import { METADATA, type Metadata, readMetadata } from './metadata.js';

export const SPEC = 'spec.txt';
/** Where online-judge-tools keeps its cases. */
const CASE_FOLDER = 'test';
/** What editors, compilers and people leave beside a program, under a name that starts like it. */
const NO_PROGRAM = /\.(in|out|ans|txt|md|class|o|obj|h|hpp|pyc|pdb|bak|orig|swp|tmp|json|ya?ml)$|~$/i;

/** The names in a folder that can change its problem. */
const OF_A_PROBLEM =
  /^(correct|generator|singlegen|validator|checker|spec\.txt|metadata\.|testcase|test$).*(?<!~|\.sw.|\.tmp)$|\.(in|out|ans)(\.txt)?$/;

/** A fixed case, wherever it is kept. */
export interface StoredCase {
  name: string;
  /** The file that holds its input. */
  path: string;
  bytes: number;
  isAnswered: boolean;
  read(): { text: string; answer?: string };
}

/** Paths, any of which may be missing. */
export interface ProblemFiles {
  folder?: string;
  metadata: Metadata;
  cases: StoredCase[];
  /** The files that hold their answers. */
  answerFiles?: string[];
  references: string[];
  generators: string[];
  /** Programs that print one input each, and the files of their answers. */
  singleGenerators: { path: string; answer?: string }[];
  validator?: string;
  checker?: string;
  spec?: string;
  testlib?: string;
  /** From a statement, for a problem that may have no spec. */
  signature?: Signature;
}

export const NO_FILES: ProblemFiles = { metadata: {}, cases: [], references: [], generators: [], singleGenerators: [] };

export function pathsOf(files: ProblemFiles): string[] {
  const {
    references,
    generators,
    singleGenerators,
    cases,
    answerFiles = [],
    spec,
    validator,
    checker,
    metadata,
  } = files;
  const single = singleGenerators.flatMap(({ path, answer }) => [path, answer]);
  const all = [
    ...references,
    ...generators,
    ...single,
    spec,
    validator,
    checker,
    metadata.path,
    ...cases.map(({ path }) => path),
  ];
  return [...new Set([...all, ...answerFiles])].filter((path) => path !== undefined);
}

export async function filesInFolder(folder: string, reads: Reads): Promise<ProblemFiles> {
  for (const path of [folder, join(folder, CASE_FOLDER)]) reads.addFolder(path, OF_A_PROBLEM);
  const names = fileNamesIn(folder);
  const programs = (stem: string): string[] => {
    const all = names.filter((name) => name.toLowerCase().startsWith(stem) && !NO_PROGRAM.test(name));
    // An executable beside its source is the same program.
    const isBuilt = (name: string): boolean =>
      /^(\.exe)?$/i.test(extname(name)) &&
      all.some((other) => other !== name && other.startsWith(`${name.replace(/\.exe$/i, '')}.`));
    return all.filter((name) => !isBuilt(name));
  };
  const paths = (stem: string): string[] => programs(stem).map((name) => join(folder, name));
  const named = (name: string): string | undefined => {
    const found = names.find((own) => own.toLowerCase() === name.toLowerCase());
    return found && join(folder, found);
  };
  const metadata = named(METADATA) ?? named('metadata.yml');
  const hasCaseFolder = !names.includes(CASE_FOLDER) && existsSync(join(folder, CASE_FOLDER));
  if (metadata) reads.add(metadata);
  const cases = [
    ...casesIn(folder, ''),
    ...(hasCaseFolder ? casesIn(join(folder, CASE_FOLDER), `${CASE_FOLDER}/`) : []),
  ];
  return {
    folder,
    metadata: metadata ? await readMetadata(metadata) : {},
    cases,
    answerFiles: cases.flatMap(({ answerFile }) => answerFile ?? []),
    references: paths('correct'),
    generators: paths('generator'),
    singleGenerators: programs('singlegen').map((name) => ({
      path: join(folder, name),
      answer: named(`${name}.out`),
    })),
    validator: paths('validator.')[0] ?? named('validator'),
    checker: paths('checker.')[0] ?? named('checker'),
    // Notepad adds its own extension to a name that has one.
    spec: named(SPEC) ?? named(`${SPEC}.txt`),
    testlib: testlibFor(folder),
  };
}

/** Whether a source in a problem's folder is one of its own programs. `corrected.py` is likelier to be a learner's. */
export function isPartName(name: string): boolean {
  return /^(correct|generator|singlegen|validator|checker|rejected)(?![a-z])/.test(name);
}

export function isCaseName(name: string): boolean {
  if (name.startsWith('.')) return false;
  return /\.in(\.txt)?$/i.test(name) || (/^testcase[^.]*(\.txt)?$/i.test(name) && !/\.(out|ans)\b/i.test(name));
}

/** The names that a case's answer may have. */
export function answerNamesOf(name: string): string[] {
  return ['out', 'ans'].map((kind) => name.replace(/(?:\.in)?(\.txt)?$/i, `.${kind}$1`));
}

function casesIn(folder: string, prefix: string): (StoredCase & { answerFile?: string })[] {
  const names = fileNamesIn(folder);
  const byLowerCase = new Map(names.map((name) => [name.toLowerCase(), name]));
  return names.filter(isCaseName).map((name) => {
    const answer = answerNamesOf(name).flatMap((one) => byLowerCase.get(one.toLowerCase()) ?? [])[0];
    const [path, answerFile] = [join(folder, name), answer && join(folder, answer)];
    const read = () => ({ text: readText(path), answer: answerFile && readText(answerFile) });
    const bytes = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    return { name: prefix + name, path, answerFile, bytes, isAnswered: answerFile !== undefined, read };
  });
}

/** In the order that people number them: 2.in before 10.in. */
function fileNamesIn(folder: string): string[] {
  const padded = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(12, '0'));
  const entries: Dirent[] = withFile('read', folder, () => readdirSync(folder, { withFileTypes: true }));
  const names = entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name);
  return names.sort((a, b) => (padded(a) < padded(b) ? -1 : 1));
}

/** A catalogue keeps testlib.h at its root. */
export function testlibFor(folder: string): string | undefined {
  for (let above = resolve(folder); ; above = dirname(above)) {
    const path = join(above, 'third_party', 'testlib', 'testlib.h');
    if (existsSync(path)) return path;
    if (above === dirname(above)) return undefined;
  }
}

export function refuseEmpty(
  { folder, cases, references, generators, singleGenerators, spec, metadata }: ProblemFiles,
  hasInput: boolean,
): void {
  const hasAnswers =
    references.length > 0 ||
    cases.some(({ isAnswered }) => isAnswered) ||
    singleGenerators.some(({ answer }) => answer);
  const hasInputs =
    hasInput ||
    spec !== undefined ||
    metadata.isOutputOnly ||
    cases.length + generators.length + singleGenerators.length > 0;
  if (hasAnswers && hasInputs) return;
  const where = folder && quoted(folder, 300);
  const text: Text = hasAnswers
    ? {
        en: 'There are no inputs to check on. Add --spec, --generator or --input, or a folder of cases.',
        ko: '검사할 입력이 없습니다. --spec, --generator, --input 중 하나를 붙이거나 케이스가 든 폴더를 적어 주세요.',
      }
    : {
        en: `There are no right answers to compare with. Add --against with a right program${where ? `, or put one named correct.py or the like in ${where}, or 1.in with 1.out` : ''}.`,
        ko: `비교할 정답이 없습니다. ${where ? `${where} 폴더에 1.in과 1.out, 또는 correct.py 같은 정답 코드를 넣거나 ` : ''}--against로 정답 코드를 알려 주세요.`,
      };
  throw new Refusal(text);
}
