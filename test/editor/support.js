// Drives the packed extension in code-server, which is VS Code with its window in a browser.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { launchChromium } from '../support/browser.js';
import { environment, root } from '../support/cli.js';
import { findTool } from '../support/tools.js';

export const codeServer = process.env.CODE_SERVER ?? findTool('code-server');
const PATIENCE = { timeout: 150_000, interval: 50 };

const SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.editor.enablePreview': false,
  'security.workspace.trust.startupPrompt': 'never',
  'chat.disableAIFeatures': true,
  'extensions.autoUpdate': false,
  'extensions.ignoreRecommendations': true,
  'remote.autoForwardPorts': false,
  'files.autoSave': 'off',
  'editor.stickyScroll.enabled': false,
  'editor.minimap.enabled': false,
  'editor.quickSuggestions': { other: 'off' },
  'git.enabled': false,
};

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** Starts a server with the extension installed. `extensions` are the files of others, to stand beside it. */
export async function startEditor(extensions = {}, settings = {}) {
  if (!codeServer) throw new Error('Put code-server on PATH, or name it in CODE_SERVER.');
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'gridwalk-test-')));
  const [folder, temporary] = [join(home, 'study'), join(home, 'tmp')];
  writeFiles(home, {
    'data/User/settings.json': JSON.stringify({ ...SETTINGS, ...settings }),
    'study/notes.md': '',
    'tmp/keep': '',
  });
  writeFiles(join(home, 'extensions'), extensions);
  const env = environment({
    // It runs on the first Node that it finds, and conda-forge puts the one that it needs beside it.
    PATH: [dirname(codeServer), process.env.PATH].join(delimiter),
    // As when it is started from a terminal. A login shell's PATH could lead to another Python than the terminal's.
    VSCODE_CLI: '1',
    EXTENSIONS_GALLERY: '{}',
    TMPDIR: temporary,
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: home,
  });
  const own = ['--user-data-dir', join(home, 'data'), '--extensions-dir', join(home, 'extensions')];
  execFileSync(codeServer, [...own, '--install-extension', join(root, 'gridwalk.vsix')], { env });
  const quiet = ['--auth', 'none', '--disable-telemetry', '--disable-update-check'];
  const server = spawn(codeServer, [...own, ...quiet, '--bind-addr', '127.0.0.1:0'], { env, detached: true });
  let said = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (said += text));
  process.once('exit', () => server.exitCode === null && server.signalCode === null && process.kill(-server.pid));
  while (!/listening on http\S+\d\//.test(said)) {
    if (server.exitCode !== null) throw new Error(said);
    await setTimeout(PATIENCE.interval);
  }
  const address = `${/listening on (http\S+)/.exec(said)[1]}?folder=${folder}`;
  const browser = await launchChromium();
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
    reducedMotion: 'reduce',
  });
  context.setDefaultTimeout(PATIENCE.timeout);
  return {
    folder,
    temporary,
    async openWindow(language = 'en') {
      const page = await context.newPage();
      // This is how a language pack tells the window its language. There is no marketplace here to fetch one from.
      await page.addInitScript(
        (id) => Object.defineProperty(globalThis, '_VSCODE_NLS_LANGUAGE', { get: () => id, set() {} }),
        language,
      );
      await page.goto(address);
      await page.getByRole('treeitem').first().waitFor();
      return new Window(page, folder);
    },
    /** The command lines of gridwalk and of all that it has started for this editor. */
    processes: () =>
      readdirSync('/proc').flatMap((pid) => {
        const [command, variables] = ['cmdline', 'environ'].map((name) => readOrNothing(`/proc/${pid}/${name}`));
        const isOurs =
          (command.includes(home) && command.includes('launcher.cjs')) ||
          command.includes(`${temporary}/gridwalk-`) ||
          variables.includes(`GRIDWALK_SCRATCH=${temporary}`);
        return isOurs ? [command.replaceAll('\0', ' ')] : [];
      }),
    async stop() {
      await browser.close();
      process.kill(-server.pid);
      await once(server, 'exit');
      rmSync(home, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}

function readOrNothing(path) {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

export const eventually = (read) => expect.poll(read, PATIENCE);

/** Expects of the text of all that a locator finds, waiting for it to become so. */
export const expectText = (locator) =>
  eventually(async () =>
    (await locator.allTextContents())
      .map((text) => text.trim())
      .join('|')
      .replaceAll('\u00a0', ' '),
  );

class Window {
  constructor(page, folder) {
    this.page = page;
    this.folder = folder;
    this.status = page.locator('[id="gridwalk.gridwalk.state"]');
    this.onSave = page.locator('[id="gridwalk.gridwalk.onSave"]');
    this.panel = page.frameLocator('iframe.webview').frameLocator('#active-frame');
    this.code = page.locator('.editor-group-container').first();
    this.problems = page.locator('.markers-panel .marker-message-details-container');
    this.choices = page.locator('.quick-input-list .monaco-list-row');
    this.input = page.locator('.quick-input-box input');
  }

  press(key) {
    return this.page.keyboard.press(key);
  }

  /** Types into the list that is open, and takes the row with this text. */
  async pick(typed, row = typed) {
    await this.input.fill(typed);
    await this.choices.filter({ hasText: row }).first().click();
  }

  async command(title) {
    await this.press('F1');
    await this.pick(`>${title}`, title);
  }

  /** Answers the dialog that asks for a file, which has this title. */
  async pickFile(title, path) {
    await expectText(this.page.locator('.quick-input-title')).toContain(title);
    await this.choices.first().waitFor();
    await this.input.fill(path);
    await this.page.waitForTimeout(700);
    await this.press('Enter');
  }

  /** Writes the files, and opens the first in place of all that is open. */
  async open(files) {
    writeFiles(this.folder, files);
    await this.page.locator('.part.titlebar').click({ position: { x: 100, y: 10 } });
    await this.command('View: Close All Editors');
    await this.page.locator('.tab').first().waitFor({ state: 'detached' });
    const [name] = Object.keys(files);
    await this.press('F1');
    await this.pick(join(this.folder, name), name.split('/').at(-1));
    await this.code.locator('.view-line').first().waitFor();
  }

  async typeAt(line, text) {
    await this.code.locator('.view-lines').click();
    await this.press('Control+g');
    await this.input.fill(`:${line}`);
    await this.press('Enter');
    await this.press('End');
    await this.page.keyboard.type(text);
  }

  /** Without the side bar, and with a low Problems panel. */
  async screenshotForManual(name) {
    if (!process.env.SCREENSHOTS) return;
    const { mouse } = this.page;
    await this.press('Control+b');
    const { y } = await this.page.locator('.part.panel').boundingBox();
    const drag = async (from, to) => {
      await mouse.move(400, from);
      await mouse.down();
      await mouse.move(400, to, { steps: 2 });
      await mouse.up();
      await mouse.move(400, 5);
    };
    await drag(y, 745);
    await this.page.waitForTimeout(1500);
    await this.screenshot(name);
    await drag(745, y);
    await this.press('Control+b');
  }

  /** Set SCREENSHOTS to a folder to keep them. */
  async screenshot(name) {
    if (process.env.SCREENSHOTS) await this.page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  }
}
