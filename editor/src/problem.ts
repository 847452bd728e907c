// Asks which problem a file solves.
import { basename } from 'node:path';
import { ProgressLocation, type QuickPickItem, type TextDocument, Uri, window } from 'vscode';
import { parametersOf } from '../../src/tasks/find/clues.js';
import { plainName, type Text } from '../../src/text.js';
import type { Choices } from './choices.js';
import { runGridwalk, tellFailure } from './gridwalk.js';
import { say } from './language.js';
import { startFolder } from './start-folder.js';

interface Item extends QuickPickItem {
  /** What a search goes by. */
  plain?: string;
  choose(): Promise<{ problem: string | undefined } | undefined>;
}

interface Listed {
  id: string;
  title: string;
}

/** In a list, `$(name)` would be drawn as an icon. */
const withoutIcons = (text: string): string => text.replaceAll('$(', '\\$(');

/** Returns whether the user made a choice, which is then remembered for the file. `candidates` are listed first. */
export async function chooseProblem(
  document: TextDocument,
  choices: Choices,
  candidates: string[] = [],
): Promise<boolean> {
  const file = document.uri;
  const { problem: last } = choices.of(file);
  const action = (icon: string, label: Text, choose: Item['choose']): Item => ({
    label: `$(${icon}) ${say(label)}`,
    alwaysShow: true,
    choose,
  });
  const actions = [
    action(
      'new-folder',
      { en: 'Start from a right program and a sample…', ko: '정답 코드와 예제로 새 문제 만들기…' },
      () => startFolder(file),
    ),
    action('folder', { en: 'A problem’s folder…', ko: '문제 폴더 고르기…' }, () => pickFolder(file)),
    action(
      'cloud-download',
      { en: 'Add a catalogue, such as BOJ’s problems…', ko: '백준 등의 문제 모음 추가하기…' },
      async () =>
        (await addCatalog()) && (await chooseProblem(document, choices))
          ? { problem: choices.of(file).problem }
          : undefined,
    ),
  ];
  if (last !== undefined) {
    const label = { en: 'Forget my choice, and find it from the file', ko: '고른 문제를 잊고 파일에서 찾기' };
    actions.push(action('discard', label, async () => ({ problem: undefined })));
  }
  const isFunction = parametersOf(document.getText()) !== undefined;
  const rankOf = ({ id }: Listed): number =>
    [candidates.includes(id), id === last, id.startsWith('programmers/') === isFunction, true].indexOf(true);
  const listed = await problemsAtHand();
  if (last !== undefined && !listed.some(({ id }) => id === last)) listed.push({ id: last, title: basename(last) });
  const problems = listed
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map(
      ({ id, title }): Item => ({
        label: withoutIcons(title || id),
        description: withoutIcons(id),
        plain: plainName(`${title}\0${id}`),
        alwaysShow: true,
        choose: async () => ({ problem: id }),
      }),
    );
  const choice = await (await pick([...problems, ...actions]))?.choose();
  if (choice) await choices.setProblemOf(document, choice.problem);
  return choice !== undefined;
}

/** The editor's own search would miss a title that is typed without its spaces. */
function pick(items: Item[]): Promise<Item | undefined> {
  const list = Object.assign(window.createQuickPick<Item>(), {
    title: say({ en: 'Which problem does this file solve?', ko: '어떤 문제를 푼 파일인가요?' }),
    placeholder: say({
      en: 'Type a title or a number. If it is not here, the last rows add it.',
      ko: '제목이나 번호를 입력하세요. 없는 문제는 맨 아래 항목으로 추가할 수 있습니다.',
    }),
    matchOnDescription: true,
    ignoreFocusOut: true,
    items,
  });
  list.onDidChangeValue((typed) => {
    const words = typed.split(/\s+/).map(plainName);
    list.items = items.filter(({ plain }) => plain === undefined || words.every((word) => plain.includes(word)));
  });
  list.show();
  return new Promise<Item | undefined>((resolve) => {
    list.onDidAccept(() => resolve(list.selectedItems[0]));
    list.onDidHide(() => resolve(undefined));
  }).finally(() => list.dispose());
}

async function problemsAtHand(): Promise<Listed[]> {
  const { isSuccess, stdout, stderr } = await runGridwalk(['list', '--json']);
  if (!isSuccess) await tellFailure(stderr);
  return JSON.parse(stdout || '[]');
}

async function addCatalog(): Promise<boolean> {
  const source = await window.showInputBox({
    title: say({ en: 'The catalogue’s git address, or its folder', ko: '문제 모음의 git 주소나 폴더' }),
    prompt: say({
      en: 'This one has about 8,000 BOJ problems. It needs git, and a C++ compiler.',
      ko: '적혀 있는 주소에는 백준 문제 약 8,000개가 있습니다. git과 C++ 컴파일러가 필요합니다.',
    }),
    value: 'https://github.com/testcase-ac/testcase-ac',
    ignoreFocusOut: true,
  });
  if (!source) return false;
  const title = say({ en: 'Adding the catalogue…', ko: '문제 모음을 추가하는 중…' });
  const cancelling = new AbortController();
  const { isSuccess, stderr } = await window.withProgress(
    { location: ProgressLocation.Notification, title, cancellable: true },
    (_, token) => {
      token.onCancellationRequested(() => cancelling.abort());
      return runGridwalk(['setup', `--catalog=${source}`], { signal: cancelling.signal });
    },
  );
  if (!isSuccess && !cancelling.signal.aborted) await tellFailure(stderr);
  return isSuccess;
}

async function pickFolder(file: Uri): Promise<{ problem: string } | undefined> {
  const title = say({ en: 'The problem’s folder', ko: '문제 폴더' });
  const options = { title, defaultUri: Uri.joinPath(file, '..'), canSelectFiles: false, canSelectFolders: true };
  const [folder] = (await window.showOpenDialog(options)) ?? [];
  return folder && { problem: folder.fsPath };
}
