import { commands, type ExtensionContext, type TextDocument, Uri, window, workspace } from 'vscode';
import { Checks } from './checks.js';
import { Choices } from './choices.js';
import { chooseCompiler } from './compiler.js';
import { chooseProblem } from './problem.js';
import { runnable } from './source.js';

export function activate({ globalState, subscriptions }: ExtensionContext): void {
  const choices = new Choices(globalState);
  const checks = new Checks(choices);
  /** A button above an editor names its own file, which need not be the active one. */
  const onSource = (name: string, act: (document: TextDocument) => Promise<unknown>) =>
    commands.registerCommand(`gridwalk.${name}`, async (file: unknown) => {
      const named = file instanceof Uri ? await workspace.openTextDocument(file) : undefined;
      const document = await runnable(named ?? checks.subject ?? window.activeTextEditor?.document);
      if (document) await act(document);
    });
  subscriptions.push(
    checks,
    onSource('check', (document) => checks.start(document)),
    onSource('chooseProblem', async (document) => (await chooseProblem(document, choices)) && checks.start(document)),
    onSource(
      'chooseCompiler',
      async (document) => (await chooseCompiler(document.uri, choices)) && checks.start(document),
    ),
    onSource('toggleOnSave', async ({ uri }) => {
      await choices.change(uri, { checksOnSave: !choices.of(uri).checksOnSave });
      checks.refresh();
    }),
    commands.registerCommand('gridwalk.cancel', () => checks.cancel()),
    commands.registerCommand('gridwalk.showResult', () => checks.showResult()),
    workspace.onDidSaveTextDocument((document) => checks.onSaved(document)),
    workspace.onDidCloseTextDocument((document) => checks.onClosed(document)),
    workspace.onDidChangeTextDocument(({ document }) => checks.onEdited(document)),
    window.onDidChangeActiveTextEditor(() => checks.refresh()),
  );
  checks.refresh();
}
