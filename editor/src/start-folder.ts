// Drafts a folder for a problem that gridwalk does not have, from a right program and a sample.
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, extname, join, parse, resolve } from 'node:path';
import { env, Uri, ViewColumn, window, workspace } from 'vscode';
import type { Text } from '../../src/text.js';
import { runGridwalk, tellFailure, withTemporaryFile } from './gridwalk.js';
import { say } from './language.js';

/** Paths, or a text from the clipboard. */
type Brought = string[] | string;

interface Question {
  title: Text;
  hint: Text;
  ofFile: Text;
  ofCopy: Text;
  canSelectMany: boolean;
}

const REFERENCE: Question = {
  title: { en: 'A right program', ko: '정답 코드' },
  hint: {
    en: 'One that the judge has accepted: a friend’s, or one that you found',
    ko: '채점을 통과한 코드가 필요합니다. 친구의 코드나 검색해서 찾은 풀이면 됩니다.',
  },
  ofFile: { en: 'A file, in any language…', ko: '파일에서 (다른 언어여도 됩니다)…' },
  ofCopy: {
    en: 'The code that I have just copied, in the language of mine',
    ko: '방금 복사한 코드 (내 코드와 같은 언어)',
  },
  canSelectMany: false,
};
const SAMPLE: Question = {
  title: { en: 'A sample input', ko: '예제 입력' },
  hint: {
    en: 'For Programmers, copy the whole statement with its table of examples',
    ko: '프로그래머스 문제라면 제한사항과 입출력 예 표까지 문제를 통째로 복사하세요.',
  },
  ofFile: {
    en: 'A file: a sample input, or the problem’s README.md…',
    ko: '파일에서: 예제 입력이나 문제의 README.md…',
  },
  ofCopy: { en: 'The sample or statement that I have just copied', ko: '방금 복사한 예제 입력이나 문제' },
  canSelectMany: true,
};

async function ask(file: Uri, question: Question, beside?: string): Promise<Brought | undefined> {
  const [title, ofFile, ofCopy] = [question.title, question.ofFile, question.ofCopy].map(say);
  const ofBeside = beside && existsSync(beside) ? [parse(beside).base] : [];
  const options = { title, placeHolder: say(question.hint), ignoreFocusOut: true };
  const picked = await window.showQuickPick([...ofBeside, ofCopy, ofFile], options);
  if (picked === undefined) return undefined;
  if (picked === ofCopy) return env.clipboard.readText();
  if (picked !== ofFile) return [beside as string];
  const { canSelectMany } = question;
  const files = await window.showOpenDialog({ title, defaultUri: Uri.joinPath(file, '..'), canSelectMany });
  return files?.map(({ fsPath }) => fsPath);
}

/** A copied text is written to `spare`. */
async function pathsOf(brought: Brought, spare: string): Promise<string[]> {
  if (typeof brought !== 'string') return brought;
  await writeFile(spare, brought);
  return [spare];
}

export async function startFolder(file: Uri): Promise<{ problem: string } | undefined> {
  const reference = await ask(file, REFERENCE);
  if (reference === undefined) return undefined;
  // A program always agrees with itself.
  const own = (await workspace.openTextDocument(file)).getText().trim();
  if (typeof reference === 'string' ? [own, ''].includes(reference.trim()) : reference.includes(file.fsPath)) {
    return tellFailure(
      say({
        en: 'The right program must be another than the one that you check.',
        ko: '정답 코드는 지금 검사하려는 내 코드와 다른 것이어야 합니다.',
      }),
    );
  }
  const samples = await ask(file, SAMPLE, join(dirname(file.fsPath), 'README.md'));
  if (samples === undefined) return undefined;
  const name = await window.showInputBox({
    title: say({ en: 'A name for the problem’s new folder', ko: '새로 만들 문제 폴더의 이름' }),
    value: `${parse(file.fsPath).name}-problem`,
    ignoreFocusOut: true,
  });
  if (!name) return undefined;

  const folder = resolve(dirname(file.fsPath), name);
  const { isSuccess, stderr } = await withTemporaryFile('sample.in', (sample) =>
    withTemporaryFile(`correct${extname(file.fsPath)}`, async (program) => {
      const [against] = await pathsOf(reference, program);
      const given = (await pathsOf(samples, sample)).flatMap((path) => ['--sample', path]);
      return runGridwalk(['new', folder, ...given, '--against', against]);
    }),
  );
  if (!isSuccess) return tellFailure(stderr);
  const spec = join(folder, 'spec.txt');
  if (existsSync(spec))
    await window.showTextDocument(Uri.file(spec), { viewColumn: ViewColumn.Active, preview: false });
  window.showInformationMessage(
    say(
      existsSync(spec)
        ? {
            en: 'The limits marked "# guess" are only guesses. Put in the statement’s, then check again.',
            ko: '"# 추측"이 붙은 제한은 추측일 뿐입니다. 문제에 적힌 제한으로 고친 뒤 다시 검사해 주세요.',
          }
        : {
            en: 'The sample fits no layout that gridwalk can guess. To check more inputs, write a spec.txt in the new folder.',
            ko: '예제만으로는 입력 모양을 알아내지 못했습니다. 다른 입력으로도 검사하려면 새 폴더에 spec.txt를 써 주세요.',
          },
    ),
  );
  return { problem: folder };
}
