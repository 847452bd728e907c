// From a save to the counterexample on screen, in VS Code and in the terminal. It needs code-server and gridwalk.vsix.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { codeServer, startEditor, writeFiles } from '../test/editor/support.js';
import { bin } from './support/processes.js';
import { median, printTable } from './support/report.js';

const ROUNDS = 11;
if (!codeServer || !existsSync('gridwalk.vsix')) {
  console.log('Skipping the editor: it needs code-server, and npm run package:vscode.');
  process.exit();
}

/** Each round prints another wrong answer, so that the new one can be told from the last. */
const programOf = (round) => `# gridwalk: z\ninput()\nwrong = 7${'7'.repeat(round)}\nprint(wrong)\n`;

/** The terminal draws this same event as soon as it comes. */
async function inTerminal(round) {
  writeFiles(editor.folder, { 'other.py': programOf(round) });
  const started = performance.now();
  const child = spawn(process.execPath, [bin, 'check', join(editor.folder, 'other.py'), '--events']);
  const closed = once(child, 'close');
  let shown;
  for await (const line of createInterface({ input: child.stdout })) {
    if (JSON.parse(line).event === 'counterexample') shown ??= performance.now();
  }
  await closed;
  return shown - started;
}

/** Both times are taken in the browser: at the key, and in the frame that draws the answer. */
async function inEditor(round) {
  await window.typeAt(3, '7');
  await window.page.evaluate(() => addEventListener('keydown', () => (globalThis.pressed = Date.now()), true));
  const body = window.panel.locator('body');
  await body.evaluate(
    (_, wanted) => {
      globalThis.drawn = new Promise((resolve) => {
        const look = () =>
          document.querySelector('.actual pre')?.textContent.trim() === wanted &&
          requestAnimationFrame(() => resolve(Date.now()));
        new MutationObserver(look).observe(document.body, { subtree: true, childList: true, characterData: true });
      });
    },
    '7'.repeat(round + 1),
  );
  await window.press('Control+s');
  const drawn = await body.evaluate(() => globalThis.drawn);
  const pressed = await window.page.evaluate(() => globalThis.pressed);
  await window.panel.locator('main.done').waitFor();
  return [drawn - pressed, statSync(join(editor.folder, 'main.py')).mtimeMs - pressed];
}

const editor = await startEditor({}, { 'security.workspace.trust.enabled': false });
const window = await editor.openWindow();
await window.open({ 'main.py': programOf(0) });
await window.onSave.click();
await window.status.click();
await window.panel.locator('main.done').waitFor();
const rounds = [];
for (let round = 1; round <= ROUNDS; round++) rounds.push([await inTerminal(round), ...(await inEditor(round))]);
await editor.stop();

const of = (value) => Math.round(median(rounds.map(value)));
printTable(`From a save to the counterexample, Python on z, median of ${ROUNDS} in turns`, [
  {
    'Terminal, ms': of(([one]) => one),
    'VS Code, ms': of(([, other]) => other),
    'More, ms': of(([one, other]) => other - one),
    'Of which saving, ms': of(([, , saving]) => saving),
  },
]);
