// Each job of the extension, done through the screen. The tests share one window, and the first trusts its folder.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { readmeOf } from '../readme/support.js';
import { root } from '../support/cli.js';
import { edited, zPrograms } from '../support/programs.js';
import { findTool } from '../support/tools.js';
import { eventually, expectText, startEditor, writeFiles } from './support.js';

const example = (name) => readFileSync(join(root, 'examples', name), 'utf8');
const BOATS = '42885. 구명보트/solution.py';
const CHECK = 'Control+Alt+g';
const RIGHT_Z = `# gridwalk: z\n${zPrograms.py}`;
const WRONG_Z = edited(RIGHT_Z, '* 2 +', '* 3 +');
const ENDLESS = '# gridwalk: hide-and-seek\nimport time\ntime.sleep(1000)\n';

/** Stands in for the Python extension. It has selected the interpreter that `python.txt` beside a file names. */
const PYTHON_EXTENSION = {
  'ms-python.python-1.0.0/package.json': JSON.stringify({
    name: 'python',
    publisher: 'ms-python',
    version: '1.0.0',
    engines: { vscode: '^1.0.0' },
    main: 'main.js',
    activationEvents: [],
    // Otherwise the window that starts untrusted would lack it until a reload.
    capabilities: { untrustedWorkspaces: { supported: true } },
  }),
  'ms-python.python-1.0.0/main.js': `const { Uri } = require('vscode');
const { existsSync, readFileSync } = require('node:fs');
exports.activate = () => ({ environments: {
  getActiveEnvironmentPath(file) {
    const { fsPath } = Uri.joinPath(file, '../python.txt');
    return { path: existsSync(fsPath) ? readFileSync(fsPath, 'utf8') : 'python' };
  },
  resolveEnvironment: async (path) => ({ executable: { uri: Uri.file(path) } }),
} });`,
};

vi.setConfig({ testTimeout: 300_000, hookTimeout: 300_000 });

let [editor, window] = [];
beforeAll(async () => {
  editor = await startEditor(PYTHON_EXTENSION);
  window = await editor.openWindow();
});
afterEach(({ task }) => task.result.state === 'fail' && window.screenshot(`failed ${task.name.slice(0, 24)}`));
afterAll(() => editor?.stop());

const inPanel = (selector) => expectText(window.panel.locator(selector));
const panelButton = (name) => window.panel.getByRole('button', { name, exact: true });
const pageButton = (name) => window.page.getByRole('button', { name, exact: true });
const read = (name) => readFileSync(join(editor.folder, name), 'utf8');
const squiggles = () => eventually(() => window.code.locator('.squiggly-error').count());

async function check(files) {
  await window.open(files);
  await expectText(window.status).toBe('gridwalk');
  await window.press(CHECK);
}

test('runs nothing until the folder is trusted', async () => {
  const trace = join(editor.folder, 'ran.txt');
  await check({ 'first.py': `${RIGHT_Z}open(${JSON.stringify(trace)}, 'w')\n` });
  await expectText(window.page.locator('.notification-toast')).toContain('until you trust this folder');
  await pageButton('Manage Trust').click();
  expect([existsSync(trace), editor.processes()]).toEqual([false, []]);
  await pageButton('Trust').click();
  await expectText(window.page.locator('.workspace-trust-editor')).toContain('You trust this folder');
  await window.page.getByRole('button', { name: /^Close Modal/ }).click();
  await check({ 'first.py': read('first.py') });
  await expectText(window.status).toBe('Accepted');
  expect(existsSync(trace)).toBe(true);
});

test('shows a game’s input, its wrong value and its replay beside the code', async () => {
  await window.open({ '술래잡기/Main.java': example('wrong/Main.java') });
  await window.code.getByRole('button', { name: /^Check This File/ }).click();
  await inPanel('.divergence h2').toMatch(/ Main\.java:\d+/);
  await expectText(window.status).toBe('Wrong answer');
  await inPanel(':is(.expected, .actual) pre').toBe('24|0');
  await inPanel('.divergence').toContain('heading');
  await inPanel('.caption').toContain('Turn 24 of 24');
  await window.screenshot('game');
});

test('shows a function’s call, marks its line, and takes the mark back on an edit', async () => {
  const line = 6;
  await check({ [BOATS]: example('wrong/42885.py') });
  await inPanel('.divergence h2').toBe(`Start at solution.py:${line}`);
  await expectText(window.status).toBe('Wrong answer');
  await inPanel('.input pre').toBe('solution([40, 40], 80)');
  await window.panel.locator('.leads button').first().click();
  await expectText(window.page.locator('[id="status.editor.selection"]')).toContain(`Ln ${line},`);
  await squiggles().toBe(1);
  await window.command('View: Focus Problems');
  await expectText(window.problems.first()).toMatch(new RegExp(`^Wrong answer\\. Start here: .+Ln ${line},.+light`));
  await window.screenshotForManual('editor.en');

  await window.typeAt(line, ' ');
  await squiggles().toBe(0);
  await expectText(window.problems).toBe('');
  await inPanel('.standing').toContain('has changed');
  await expectText(window.status).toBe('gridwalk');
  await window.press('Control+z');
  await squiggles().toBe(1);
  await inPanel('.standing').toBe('');
});

test('marks the line that does not compile', async () => {
  await check({ 'broken.py': '# gridwalk: z\nx = 1\nif x\n    pass\n' });
  await expectText(window.status).toBe('Compile error');
  await expectText(window.problems).toMatch(/^Compile error.*Ln 3,/);
});

test('follows the editor’s theme', async () => {
  const colours = async () => [
    await window.code
      .locator('.monaco-editor-background')
      .first()
      .evaluate((one) => getComputedStyle(one).backgroundColor),
    await window.panel.locator('body').evaluate((one) => getComputedStyle(one).backgroundColor),
  ];
  const [light] = await colours();
  expect(await colours()).toEqual([light, light]);
  await window.command('Preferences: Toggle between Light/Dark Themes');
  await eventually(() => window.panel.locator('html').getAttribute('data-theme')).toBe('dark');
  const [dark] = await colours();
  expect([dark === light, await colours()]).toEqual([false, [dark, dark]]);
  await window.screenshot('dark');
  await window.command('Preferences: Toggle between Light/Dark Themes');
});

test('copies the input, saves it, and runs it alone with a debug print that was just typed', async () => {
  await check({ 'alone.py': WRONG_Z });
  await expectText(window.status).toBe('Wrong answer');
  await inPanel('.input pre').toBe('1 1 0');
  await panelButton('Copy').click();
  await eventually(() => window.page.evaluate(() => navigator.clipboard.readText())).toBe('1 1 0\n');
  await panelButton('Save').click();
  await window.pickFile('Save the input', join(editor.folder, 'kept.txt'));
  await eventually(() => existsSync(join(editor.folder, 'kept.txt')) && read('kept.txt')).toBe('1 1 0\n');

  await window.typeAt(2, '; import sys; print("r is", r, file=sys.stderr)');
  await panelButton('Run alone').click();
  await expectText(window.page.locator('.output-view .view-line')).toContain('r is 1');
  await window.screenshot('alone');
  await window.command('View: Toggle Panel Visibility');
});

test('asks for a problem that it cannot find, and remembers the answer', async () => {
  await check({ 'plain.py': zPrograms.py });
  await expectText(window.page.locator('.quick-input-title')).toBe('Which problem does this file solve?');
  await window.choices.first().waitFor();
  await window.screenshot('choosing');
  await window.pick('1074', 'Z');
  await expectText(window.status).toBe('Accepted');
  await check({ 'plain.py': edited(zPrograms.py, '* 2 +', '* 3 +') });
  await expectText(window.status).toBe('Wrong answer');
});

test('asks again when another solution is pasted over the last, and lists the likely problem first', async () => {
  const carpet = 'def solution(brown, yellow):\n    return [3, 3]\n';
  await check({ 'sol.py': example('wrong/42885.py') });
  await expectText(window.choices.first()).toContain('programmers/42885');
  await window.press('Enter');
  await inPanel('.input pre').toBe('solution([40, 40], 80)');
  await check({ 'sol.py': carpet });
  await expectText(window.choices.first()).toContain('programmers/42842');
  await window.pick('가장큰수', '가장 큰 수');
  await expectText(window.status).toBe('Compile error');
  await panelButton('Choose another problem').click();
  await window.pick('카펫');
  await expectText(window.status).toBe('Wrong answer');
});

test('asks the language of code in a new tab, and saves it as such', async () => {
  await window.command('File: New Untitled Text File');
  await expectText(window.page.locator('.tab.active')).toContain('Untitled');
  await window.page.keyboard.insertText('# gridwalk: z');
  await window.press(CHECK);
  await window.pick('Python');
  await eventually(() => window.input.inputValue()).toMatch(/\.py$/);
  await window.pickFile('Save As', join(editor.folder, 'pasted.py'));
  await expectText(window.status).toBe('Wrong answer');
});

test('leads from a pass on the examples to a right program, and then to a longer search', async () => {
  const readme = readmeOf(
    ['1 ≤ n ≤ 9'],
    [
      ['n', 'result'],
      ['3', '6'],
      ['4', '8'],
    ],
  );
  const right = 'def solution(n):\n    return 2 * n\n';
  await check({ 'twice/mine.py': edited(right, '2 * n', 'n + n'), 'twice/README.md': readme });
  await expectText(window.status).toBe('Examples only');
  await inPanel('h1').toBe('Examples only');
  await inPanel('main').not.toContain('--against');
  await window.screenshot('examples');
  await window.page.evaluate((text) => navigator.clipboard.writeText(text), right);
  await panelButton('Add a right program, to try more inputs').click();
  await window.choices.filter({ hasText: 'just copied' }).click();
  await window.choices.filter({ hasText: /^README\.md/ }).click();
  await eventually(() => window.input.inputValue()).toBe('mine-problem');
  await window.press('Enter');
  await expectText(window.status).toBe('Accepted*');
  expect(read('twice/mine-problem/correct.py')).toBe(right);
  await window.screenshot('drafted');
  await window.command('Notifications: Clear All Notifications');
  await panelButton('Try ten times as many inputs').click();
  await inPanel('.evidence > .hint').toMatch(/Seed: 2$/);
});

test('starts a folder from a right program and a copied sample, and checks by the spec as it is edited', async () => {
  const right = 'n = int(input())\na = list(map(int, input().split()))\nprint(max(a))\n';
  await check({ 'new/mine.py': edited(right, 'max(a)', 'max(0, *a)'), 'new/friend.py': right });
  await window.page.evaluate(() => navigator.clipboard.writeText('3\n5 1 9\n'));
  await window.choices.first().waitFor();
  await window.pick('no such problem', 'Start from a right program');
  await window.choices.filter({ hasText: 'A file, in any language' }).click();
  await window.pickFile('A right program', join(editor.folder, 'new/friend.py'));
  await expectText(window.page.locator('.quick-input-title')).toBe('A sample input');
  await window.choices.filter({ hasText: 'just copied' }).click();
  await eventually(() => window.input.inputValue()).toBe('mine-problem');
  await window.press('Enter');
  await expectText(window.status).toBe('Accepted*');
  expect(read('new/mine-problem/sample_1.in')).toBe('3\n5 1 9\n');
  await expectText(window.code.locator('.tab.active')).toBe('spec.txt');

  await window.code.locator('.view-lines').click();
  await window.press('Control+a');
  await window.page.keyboard.insertText('n\na[n]\n1 <= n <= 5\n-9 <= a <= 9\n');
  await window.press(CHECK);
  await inPanel('.output pre').toBe('1\n-1|-1|0');
});

test('adds a catalogue from the list, and then offers its problems', async () => {
  writeFiles(editor.temporary, {
    'shelf/boj/1000/metadata.yaml': 'title: Two numbers\n',
    'shelf/boj/1000/1.in': '1 2\n',
    'shelf/boj/1000/1.out': '3\n',
  });
  await check({ 'sum.py': 'print(4)\n' });
  await window.choices.first().waitFor();
  await window.pick('Add a catalogue');
  await expectText(window.page.locator('.quick-input-title')).toContain('git address');
  const shelf = join(editor.temporary, 'shelf');
  await window.input.fill(shelf);
  expect(await window.input.inputValue()).toBe(shelf);
  await window.press('Enter');
  await window.choices.first().waitFor();
  await window.pick('Two numbers');
  await inPanel('.output pre').toBe('1 2|3|4');
});

test('highlights a spec, and marks its error while it is typed', async () => {
  await window.open({ 'spec/spec.txt': '# Sharks\nn\nn lines: a\n1 <= n <= 5\n1 <= a <= 9\n' });
  const colourOf = (text) =>
    window.code.locator('.view-line span span', { hasText: text }).first().getAttribute('class');
  await eventually(async () => new Set(await Promise.all(['Sharks', 'lines', '5', /^n$/].map(colourOf))).size).toBe(4);
  await window.typeAt(5, ' + m');
  await window.command('View: Focus Problems');
  await expectText(window.problems.first()).toMatch(/"m".*Ln 5,/);
  await window.screenshot('spec');
  await window.typeAt(5, 'ax(1, 2)');
  await squiggles().toBe(0);
  await window.press('Control+s');
  await window.command('View: Toggle Panel Visibility');
});

test('leads to the line of a spec that a check cannot use', async () => {
  await check({ 'bad/main.py': 'print(1)\n', 'bad/correct.py': 'print(1)\n', 'bad/spec.txt': 'n\n\n1 <= n <= m\n' });
  await expectText(window.code.locator('.tab.active')).toContain('spec.txt');
  await expectText(window.page.locator('[id="status.editor.selection"]')).toContain('Ln 3,');
  await inPanel('.headline').toContain('line 3');
});

test('offers an edit that passes as a quick fix, and applies it only when it is chosen', async () => {
  const right =
    'n = int(input())\ntotal = 0\nfor i in range(n):\n    if i % 3 <= 1:\n        total += i\nprint(total)\n';
  const wrong = edited(right, '<=', '<');
  await check({ 'fix/main.py': wrong, 'fix/correct.py': right, 'fix/spec.txt': 'n\n1 <= n <= 50\n' });
  await expectText(window.status).toBe('Wrong answer');
  await window.typeAt(4, '');
  await window.press('Control+.');
  await expectText(window.page.locator('.action-widget .monaco-list-row.action').first()).toMatch(
    /^gridwalk: change to if/,
  );
  await window.screenshot('fix');
  expect(read('fix/main.py')).toBe(wrong);
  await window.press('Enter');
  await squiggles().toBe(0);
  await window.press(CHECK);
  await expectText(window.status).toBe('Accepted');
});

test('checks on save once that is turned on, and a newer save cancels the running check', async () => {
  await window.open({ 'saved.py': `${WRONG_Z}import time\ntime.sleep(1000)` });
  await eventually(editor.processes).toEqual([]);
  await window.typeAt(1, ' ');
  await window.press('Control+s');
  await window.code.locator('.tab.dirty').waitFor({ state: 'detached' });
  await window.page.waitForTimeout(1000);
  await window.onSave.click();
  await expectText(window.onSave).toBe('On save: on');
  expect(editor.processes()).toEqual([]);
  await window.typeAt(1, '  ');
  // One process is started ahead, and runs nothing before the save.
  await eventually(editor.processes).toEqual([expect.stringMatching(/launcher\.cjs $/)]);
  await window.press('Control+s');
  await eventually(() => editor.processes().join()).toContain('python');
  const [first] = readdirSync(editor.temporary).filter((name) => /^gridwalk-(?!editor)/.test(name));
  await window.typeAt(5, '');
  await window.press('Control+/');
  expect(existsSync(join(editor.temporary, first))).toBe(true);
  await window.press('Control+s');
  await expect.poll(() => existsSync(join(editor.temporary, first)), { timeout: 3000 }).toBe(false);
  await expectText(window.status).toBe('Wrong answer');
  await inPanel('.input pre').toBe('1 1 0');
  await eventually(editor.processes).toEqual([]);
});

test('keeps a user’s text as text, in the panel and in a hover', async () => {
  const markup = '<img src=x onerror=alert(1)> [go](command:workbench.action.closeAllEditors)';
  await check({ 'text.py': `# gridwalk: z\ninput()\nprint("${markup}", flush=True)\n{}["${markup}"]\n` });
  await expectText(window.status).toBe('Runtime error');
  await inPanel('.actual pre').toBe(markup);
  await inPanel('.leads code').toContain(markup);
  expect(await window.panel.locator('img, a').count()).toBe(0);
  await window.typeAt(4, '');
  await window.command('Show or Focus Hover');
  await expectText(window.page.locator('.monaco-hover .marker')).toContain('Start here');
  expect(await window.page.locator('.monaco-hover .marker :is(img, a)').count()).toBe(0);
});

test('runs JavaScript on the editor’s runtime, told to act as Node', async () => {
  await check({
    'node.js': `// gridwalk: z\nconsole.log(process.env.ELECTRON_RUN_AS_NODE + ' ' + process.execPath);\n`,
  });
  await inPanel('.actual pre').toMatch(/^1 \/.*node$/);
});

test('uses the selected Python, and asks before it runs one that the folder brings', async () => {
  const pythonIn = (folder) => {
    execFileSync('python3', ['-m', 'venv', '--without-pip', folder]);
    return join(folder, 'bin/python3');
  };
  const program = '# gridwalk: z\nimport sys\ninput()\nprint(sys.prefix)\n';
  const selected = join(editor.temporary, 'selected');
  await check({ 'py1/main.py': program, 'py1/python.txt': pythonIn(selected) });
  await inPanel('.actual pre').toBe(selected);

  for (const [name, answer] of [
    ['py2', 'Use the Usual Python'],
    ['py3', 'Use It'],
  ]) {
    const brought = join(editor.folder, name, '.venv');
    await check({ [`${name}/main.py`]: program, [`${name}/python.txt`]: pythonIn(brought) });
    await expectText(window.page.locator('.dialog-message-detail')).toBe(join(brought, 'bin/python3'));
    await pageButton(answer).click();
    await inPanel('.actual pre').toMatch(/^\//);
    expect((await window.panel.locator('.actual pre').textContent()).trim() === brought).toBe(answer === 'Use It');
  }
});

test('says how to install a missing compiler, and takes one that the user points to', async () => {
  writeFiles(editor.temporary, { 'uninstalled/python3': '' });
  await check({ 'py4/main.py': RIGHT_Z, 'py4/python.txt': join(editor.temporary, 'uninstalled/python3') });
  await inPanel('.headline').toMatch(/To install it: .*python/);
  await window.screenshot('missing');
  await pageButton('I Have One…').click();
  await window.pickFile('The compiler', findTool('python3'));
  await expectText(window.status).toBe('Accepted');
});

test('cancels from the status bar, and leaves no process then or when the window closes', async () => {
  const leftovers = () => [
    ...editor.processes(),
    ...readdirSync(editor.temporary).filter((name) => /^gridwalk-(?!editor)/.test(name)),
  ];
  await check({ 'endless.py': ENDLESS });
  await eventually(() => editor.processes().join()).toContain('python');
  await expectText(window.status).toMatch(/^gridwalk · /);
  await window.status.click();
  await inPanel('.standing').toBe('The check was cancelled.');
  await eventually(leftovers).toEqual([]);

  await window.status.click();
  await eventually(() => editor.processes().join()).toContain('python');
  await window.page.goto('about:blank');
  await expect.poll(leftovers, { timeout: 8000 }).toEqual([]);
  await window.page.close();
});

test('speaks Korean in a Korean editor', async () => {
  window = await editor.openWindow('ko');
  await check({ [BOATS]: example('wrong/42885.py') });
  await inPanel('.divergence h2').toMatch(/^solution\.py 6번째 줄부터/);
  await expectText(window.status).toBe('틀렸습니다');
  await window.panel.locator('.leads button').first().click();
  await expectText(window.page.locator('[id="status.editor.selection"]')).toMatch(/^Ln 6,/);
  await window.command('View: Focus Problems');
  await expectText(window.problems.first()).toContain('이 줄부터 살펴보세요');
  await window.screenshotForManual('editor.ko');
});
