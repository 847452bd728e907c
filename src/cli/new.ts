import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { draftSpec } from '../format/draft.js';
import { isSameFile, withFile } from '../host/files.js';
import { isSourceName } from '../languages/build.js';
import { isRefusal, Refusal, refusalOfFile } from '../refusal.js';
import { readText } from '../tasks/case-text.js';
import { answerNamesOf, SPEC } from '../tasks/files.js';
import { limitsIn, METADATA } from '../tasks/metadata.js';
import { draftFrom } from '../tasks/readme/draft.js';
import { type Readme, readReadme } from '../tasks/readme/readme.js';
import { type Language, printable, quoted, type Text } from '../text.js';
import { defineCommand } from './command.js';
import { exitCodes } from './terminal/exit-codes.js';
import { commandLine } from './terminal/invocation.js';
import { wrap } from './terminal/layout.js';

export const command = defineCommand({
  summary: {
    en: 'Draft a problem folder and its spec from samples',
    ko: '예제를 보고 문제 폴더와 입력 명세의 초안을 만듭니다',
  },
  usage: ['<folder> --sample <file>… [--against <program>]'],
  maxOperands: Number.POSITIVE_INFINITY,
  options: {
    sample: {
      value: 'file…',
      repeats: true,
      help: {
        en: 'A Programmers README.md, or sample inputs. An answer beside one, as 1.out for 1.in, is taken too',
        ko: '프로그래머스 문제의 README.md 또는 예제 입력. 1.in 옆에 1.out 같은 정답이 있으면 함께 가져옵니다',
      },
    },
    against: {
      value: 'program',
      help: { en: 'A right program, to copy in as the reference', ko: '폴더에 복사해 둘 정답 코드' },
    },
  },
  examples: ['boats --sample README.md --against Friend.java', 'sharks --sample 1.in 2.in'],
  run({ operands: [folder, ...more], options: { against }, lists, terminal }) {
    if (folder === undefined || lists.sample === undefined) throw new Refusal(USAGE);
    if (against !== undefined && !isSourceName(against)) throw new Refusal(SOURCE_NEEDED);
    const given = [...lists.sample, ...more];
    const { samples, spec, title, isFromStatement } = drafted(given, terminal.language);
    const { seconds, megabytes } = limitsIn({});
    const guess = terminal.say({ en: '# guess', ko: '# 추측' });
    const files = new Map<string, string | Buffer>([
      ...samples.flatMap(({ text, answer }, at): [string, string][] => [
        [`sample_${at + 1}.in`, text],
        ...(answer === undefined ? [] : [[`sample_${at + 1}.out`, answer] as [string, string]]),
      ]),
      [
        METADATA,
        `title: ${JSON.stringify(title ?? basename(resolve(folder)))}\ntimeLimitMs: ${1000 * seconds} ${guess}\nmemoryLimitMb: ${megabytes} ${guess}\n`,
      ],
    ]);
    if (spec !== undefined) files.set(SPEC, spec);
    if (against !== undefined)
      files.set(
        `correct${extname(against)}`,
        withFile('read', against, () => readFileSync(against)),
      );
    writeAllOrNone(folder, files);

    const [specPath, check] = [
      printable(join(folder, SPEC)),
      commandLine(['check', /^[.\\/]|:/.test(folder) ? folder : `./${folder}`, ownProgram(folder, against)]),
    ];
    const advice: (Text | false)[] = [
      {
        en: `Wrote ${[...files.keys()].join(', ')} in ${printable(folder)}.`,
        ko: `${printable(folder)} 폴더에 만든 파일: ${[...files.keys()].join(', ')}`,
      },
      spec === undefined
        ? {
            en: `The samples fit no layout that gridwalk can guess. Write ${specPath} yourself, or add a generator.py.`,
            ko: `예제만으로는 입력 모양을 알아내지 못했습니다. ${specPath} 파일을 직접 쓰거나 generator.py를 추가해 주세요.`,
          }
        : {
            en: `A line of ${specPath} that is marked "# guess" is only what the samples show. Correct each from the statement${isFromStatement ? ', whose limits are copied below it,' : ''} and remove the mark.`,
            ko: `${specPath}에서 "# 추측"이 붙은 줄은 예제에서 본 것일 뿐입니다. ${isFromStatement ? '파일 아래쪽에 옮겨 둔 제한사항을' : '문제를'} 보고 고친 뒤 표시를 지워 주세요.`,
          },
      against === undefined && {
        en: 'To check on more than the samples, add a right program named correct.py, correct.java or the like.',
        ko: '예제 말고 다른 입력으로도 검사하려면 정답 코드를 correct.py나 correct.java 같은 이름으로 넣어 주세요.',
      },
      { en: 'Then check your program:', ko: '그다음 내 프로그램을 검사하세요:' },
    ];
    terminal.print(`${advice.flatMap((text) => (text ? wrap(terminal.say(text)) : [])).join('\n')}\n  ${check}\n`);
    return exitCodes.success;
  },
});

/** The one other source beside the new folder, or else a name that stands for it. */
function ownProgram(folder: string, against: string | undefined): string {
  const others = readdirSync(dirname(folder))
    .map((name) => join(dirname(folder), name))
    .filter((path) => isSourceName(path) && (against === undefined || !isSameFile(path, against)));
  return others.length === 1 ? others[0] : `main${extname(against ?? 'main.py')}`;
}

interface Draft {
  samples: { text: string; answer?: string }[];
  spec: string | undefined;
  title?: string;
  isFromStatement?: boolean;
}

function drafted(paths: string[], language: Language): Draft {
  const texts = new Map(paths.map((path) => [path, readText(path)]));
  // A pasted table may be saved under any name.
  const statement = paths.find(
    (path) =>
      /\.(md|html?)$/i.test(path) ||
      /[\t|] *(result|return|answer)[ |]*$/im.test(texts.get(path)?.slice(0, 20_000) ?? ''),
  );
  if (statement !== undefined) {
    if (paths.length > 1) throw new Refusal(ONE_STATEMENT);
    return fromStatement(statement, texts.get(statement) as string, language);
  }
  const answerOf = (path: string): string | undefined =>
    answerNamesOf(basename(path))
      .map((name) => join(dirname(path), name))
      .find(existsSync);
  const answers = paths.map((path) => resolve(answerOf(path) ?? '.'));
  const samples = [...texts]
    .filter(([path]) => !answers.includes(resolve(path)))
    .map(([path, text]) => ({ text, answer: answerOf(path) }))
    .map(({ text, answer }) => ({ text, answer: answer && readText(answer) }));
  return {
    samples,
    spec: draftSpec(
      samples.map(({ text }) => text),
      language,
    ),
  };
}

function fromStatement(path: string, text: string, language: Language): Draft {
  const name = quoted(path, 300);
  let readme: Readme;
  try {
    readme = readReadme(text);
  } catch (error) {
    throw isRefusal(error) ? refusalOfFile(path, error.text) : error;
  }
  const { title, cases, limits } = readme;
  if (cases.length === 0) {
    throw new Refusal({
      en: `${name} has no table of examples. Paste one with its first row, or save each sample input in a file such as 1.in.`,
      ko: `${name} 파일에 입출력 예 표가 없습니다. 표를 첫 행부터 붙여 넣거나, 예제 입력을 1.in 같은 파일에 하나씩 저장해 주세요.`,
    });
  }
  return { samples: cases, title, spec: draftFrom(readme, language), isFromStatement: limits.length > 0 };
}

function writeAllOrNone(folder: string, files: Map<string, string | Buffer>): void {
  withFile('write', folder, () => mkdirSync(folder, { recursive: true }));
  const taken = [...files.keys()]
    .map((name) => join(folder, name))
    .find((path) => lstatSync(path, { throwIfNoEntry: false }));
  if (taken !== undefined) {
    throw new Refusal({
      en: `Wrote nothing: ${quoted(taken, 300)} is there already. Choose another folder.`,
      ko: `아무것도 만들지 않았습니다. ${quoted(taken, 300)} 파일이 이미 있습니다. 다른 폴더를 골라 주세요.`,
    });
  }
  for (const [name, content] of files)
    withFile('write', join(folder, name), () => writeFileSync(join(folder, name), content, { flag: 'wx' }));
}

const USAGE: Text = {
  en: 'Name a new folder, and at least one sample input after --sample.',
  ko: '새로 만들 폴더 이름을 적고, --sample 뒤에 예제 입력 파일을 하나 이상 적어 주세요.',
};
const ONE_STATEMENT: Text = {
  en: '--sample takes one statement, or else sample inputs alone.',
  ko: '--sample에는 문제 설명 파일 하나만 적거나, 예제 입력 파일들만 적어 주세요.',
};
const SOURCE_NEEDED: Text = {
  en: '--against takes a source file here, in C, C++, Java, Python, JavaScript or TypeScript.',
  ko: '여기서는 --against에 C, C++, Java, Python, JavaScript, TypeScript 소스 파일을 적어 주세요.',
};
