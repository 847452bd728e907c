// Which documents can be checked.
import { commands, languages, type TextDocument, window, workspace } from 'vscode';
import { say } from './language.js';

/** By the editor's ids. */
const LANGUAGES = {
  python: 'Python',
  java: 'Java',
  cpp: 'C++',
  c: 'C',
  javascript: 'JavaScript',
  typescript: 'TypeScript',
};

export function isSource({ languageId }: TextDocument): boolean {
  return Object.hasOwn(LANGUAGES, languageId);
}

/** The source as a file that may be run, or else nothing, once the user has been told why. */
export async function runnable(document: TextDocument | undefined): Promise<TextDocument | undefined> {
  if (!workspace.isTrusted) {
    const message = say({
      en: 'A check runs your program and the problem’s, so gridwalk makes none until you trust this folder.',
      ko: '검사할 때 내 프로그램과 문제에 딸린 프로그램을 실행합니다. 먼저 이 폴더를 신뢰해 주세요.',
    });
    const manages = await window.showWarningMessage(message, say({ en: 'Manage Trust', ko: '신뢰 설정 열기' }));
    if (manages) await commands.executeCommand('workbench.trust.manage');
    return undefined;
  }
  if (document?.isUntitled) {
    // The editor may not have told the language of pasted code, and would then save it as a text file.
    if (!isSource(document)) {
      const title = say({ en: 'Which language is this?', ko: '어떤 언어로 쓴 코드인가요?' });
      const picked = await window.showQuickPick(
        Object.entries(LANGUAGES).map(([id, label]) => ({ id, label })),
        { title },
      );
      if (picked === undefined) return undefined;
      await languages.setTextDocumentLanguage(document, picked.id);
    }
    const file = await workspace.save(document.uri);
    return file && workspace.openTextDocument(file);
  }
  if (document?.uri.scheme === 'file' && isSource(document)) return document;
  window.showInformationMessage(
    say({
      en: 'gridwalk checks a file whose name ends in .py, .java, .cpp, .c, .js or .ts. Open your program, or save it under such a name.',
      ko: '이름이 .py, .java, .cpp, .c, .js, .ts로 끝나는 파일을 검사할 수 있습니다. 그런 파일을 열거나, 그런 이름으로 저장해 주세요.',
    }),
  );
  return undefined;
}
