import { setMaxListeners } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, realpathSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Refusal } from '../../refusal.js';
import { quoted } from '../../text.js';
import { diskFull } from '../files.js';
import { removeFolder } from '../folders.js';
import { kill, killMarked, killTree } from './kill.js';
import { startWatchdog, type Watchdog } from './watchdog.js';

const REMOVAL_ATTEMPTS = 20;
/** These make a program slower, colour its output or clash with its flags. */
const NOT_ON_A_JUDGE =
  /^(PYTHONUNBUFFERED|NODE_EXTRA_CA_CERTS|NODE_OPTIONS|FORCE_COLOR|(JAVA_TOOL|_JAVA|JDK_JAVA)_OPTIONS)$/;
const LEAST_FREE_BYTES = 2 ** 16;
const onLinux = process.platform === 'linux';

/** The leaders of the process groups of each open scratch folder. */
const groups = new Set<Set<number>>();

/** Ctrl-Z does not reach other process groups, and nobody would be watching their limits. */
function suspend(): void {
  const leaders = [...groups].flatMap((own) => [...own]);
  for (const pid of leaders) kill(-pid, 'SIGSTOP');
  kill(process.pid, 'SIGSTOP');
  for (const pid of leaders) kill(-pid, 'SIGCONT');
}

/** A temporary folder and the processes started for it. Both end with it, also when gridwalk exits early. */
export class Scratch {
  readonly folder: string;
  /** The environment for compilers and for programs built here. */
  readonly environment: NodeJS.ProcessEnv;
  private readonly closing = new AbortController();
  /** Aborted once it is closed. Whatever was still using it then throws. */
  readonly signal = this.closing.signal;
  private readonly running = new Set<number>();
  private readonly watchdog: Watchdog | undefined;
  private folders = 0;

  constructor() {
    try {
      this.folder = realpathSync(mkdtempSync(join(tmpdir(), 'gridwalk-')));
    } catch {
      throw new Refusal({
        en: `Cannot make a scratch folder in ${quoted(tmpdir(), 300)}. Set TMPDIR (TEMP on Windows) to a writable folder.`,
        ko: `${quoted(tmpdir(), 300)} 안에 임시 폴더를 만들 수 없습니다. TMPDIR(Windows에서는 TEMP)을 쓸 수 있는 폴더로 지정해 주세요.`,
      });
    }
    const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !NOT_ON_A_JUDGE.test(name)));
    this.environment = {
      ...inherited,
      TMPDIR: this.folder,
      TMP: this.folder,
      TEMP: this.folder,
      PYTHONHASHSEED: '1',
      PYTHONUTF8: '1',
      PYTHONDONTWRITEBYTECODE: '1',
      // Java cannot name a Hangul class file in an ASCII locale.
      ...(onLinux && { LC_ALL: 'C.UTF-8' }),
    };
    // Each of a problem's parts listens, and there may be dozens.
    setMaxListeners(0, this.signal);
    this.watchdog = startWatchdog(this.folder);
    process.on('exit', this.close);
    if (groups.add(this.running).size === 1) process.on('SIGTSTP', suspend);
  }

  newFolder(kind: string): string {
    this.signal.throwIfAborted();
    const folder = join(this.folder, `${kind}-${++this.folders}`);
    mkdirSync(folder);
    return folder;
  }

  refuseIfFull(): void {
    const { blocks, bavail, bsize } = statfsSync(this.folder);
    if (blocks > 0 && bavail * bsize < LEAST_FREE_BYTES) throw diskFull();
  }

  /** Answers for a process and its group until it has `ended`, and then leaves none of the group behind. */
  adopt(pid: number, ended: Promise<unknown>): void {
    this.running.add(pid);
    this.watchdog?.watch(this.running);
    const forget = (): void => {
      this.running.delete(pid);
      // Windows cannot trace the children of a process that has ended, and may have reused its id.
      if (process.platform !== 'win32') killTree(pid);
    };
    ended.then(forget, forget);
  }

  readonly close = (): void => {
    if (this.signal.aborted) return;
    this.closing.abort();
    process.off('exit', this.close);
    groups.delete(this.running);
    if (groups.size === 0) process.off('SIGTSTP', suspend);
    for (const pid of this.running) killTree(pid);
    killMarked(this.folder);
    for (let attempt = 0; attempt < REMOVAL_ATTEMPTS && existsSync(this.folder); attempt++) {
      try {
        removeFolder(this.folder);
      } catch {
        // A process that was just killed can hold its files for a moment. A folder left over must not cost the verdict.
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
      }
    }
    this.watchdog?.dismiss();
  };
}
