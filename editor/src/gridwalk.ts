// Runs the extension's own copy of the command.
import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { window, workspace } from 'vscode';
import type { Counterexample, Mend, Verdict } from '../../src/contracts/report.js';
import { language } from './language.js';

/** How long a cancelled command may take to clear up. It can be too busy to notice. */
const GRACE_MS = 2000;
/** How long a process that was started ahead waits for a save. */
const WAITING_MS = 60_000;

export interface Place {
  file: string;
  line: number;
  role: string;
  isGuess?: boolean;
}

export interface Found {
  verdict: Verdict;
  headline: string;
  seed: number;
  counterexample: Counterexample | null;
  call: string | null;
  /** With `--input`: that input, with all that the program printed on it. */
  shown?: Counterexample;
  compilerOutput: string;
  places: Place[];
  edit: Mend | null;
  divergence: { message: string } | null;
}

/** What `check --events` prints, as far as the editor reads it. */
export type CheckEvent =
  | { event: 'progress'; activity: string; runs: number }
  | ({ event: 'counterexample'; verdict: Verdict; headline: string; call?: string } & Counterexample)
  | ({ event: 'place' } & Found)
  | ({ event: 'result' } & Found)
  | { event: 'error'; id?: string; message: string; file?: string; line?: number; candidates?: string[] };

interface Ending {
  isSuccess: boolean;
  stdout: string;
  stderr: string;
}

interface RunOptions {
  cwd?: string;
  signal?: AbortSignal;
  /** Takes stdout line by line, as it comes. */
  onLine?(line: string): void;
}

let waiting: { child: ChildProcess; timer: NodeJS.Timeout } | undefined;

function launch(args: string[], cwd?: string): ChildProcess {
  return spawn(process.execPath, [join(__dirname, 'launcher.cjs'), ...args], {
    cwd,
    // On the desktop the runtime is Electron. The JavaScript programs that gridwalk starts on it inherit this too.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', FORCE_COLOR: undefined, NO_COLOR: '1' },
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    windowsHide: true,
  });
}

/** Starting and loading take half of the time to a counterexample, and can pass while the user types. */
export function prepareGridwalk(): void {
  if (waiting?.child.connected) waiting.timer.refresh();
  else if (workspace.isTrusted) {
    const child = launch([]).on('error', () => undefined);
    waiting = { child, timer: setTimeout(() => child.connected && child.disconnect(), WAITING_MS) };
  }
}

function started(args: string[], cwd: string | undefined): ChildProcess {
  const { child, timer } = waiting ?? {};
  clearTimeout(timer);
  waiting = undefined;
  if (!child?.connected) return launch(args, cwd);
  child.send({ args, cwd });
  return child;
}

export function runGridwalk(args: string[], { cwd, signal, onLine }: RunOptions = {}): Promise<Ending> {
  if (!workspace.isTrusted) throw new Error('gridwalk runs nothing in an untrusted folder.');
  if (signal?.aborted) return Promise.resolve({ isSuccess: false, stdout: '', stderr: '' });
  const child = started([...args, '--lang', language], cwd);
  const [output, errors] = [child.stdout, child.stderr] as Readable[];
  let [stdout, stderr] = ['', ''];
  errors.setEncoding('utf8').on('data', (text) => (stderr += text));
  createInterface({ input: output }).on('line', (line) => {
    if (signal?.aborted) return;
    if (onLine) onLine(line);
    else stdout += `${line}\n`;
  });
  return new Promise((resolve) => {
    const end = (code: number | null): void => {
      signal?.removeEventListener('abort', cancel);
      resolve({ isSuccess: code === 0, stdout, stderr });
    };
    const cancel = (): void => {
      const timer = setTimeout(() => child.kill('SIGKILL'), GRACE_MS);
      // Node never tells of `close` once the channel was closed from this side.
      child.once('exit', (code) => {
        clearTimeout(timer);
        end(code);
      });
      if (child.connected) child.disconnect();
    };
    signal?.addEventListener('abort', cancel);
    child.once('close', end).once('error', (error) => {
      stderr += error.message;
      end(null);
    });
  });
}

export async function withTemporaryFile<Result>(name: string, use: (path: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'gridwalk-editor-'));
  try {
    return await use(join(folder, name));
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** In a dialog's detail, which unlike a notification makes no link of a user's text. */
export async function tellFailure(detail: string): Promise<undefined> {
  await window.showErrorMessage('gridwalk', { modal: true, detail });
  return undefined;
}
