import { constants } from 'node:os';
import { createInterface } from 'node:readline';
import type { Writable } from 'node:stream';
import { killTree } from './process/kill.js';
import type { Scratch } from './process/scratch.js';
import { type Launch, startProcess } from './process/spawn.js';
import type { Running } from './process/supervise.js';

const READY_WITHIN_MS = 20_000;

/** A process that has paid for its start-up before the run is asked for. It serves one job. */
export interface WarmRunner {
  /** Undefined if the runner turns out not to work. */
  start(args: string[]): Promise<Running | undefined>;
  /** Whether it can take no more runs. */
  readonly isSpent: boolean;
  close(): void;
}

/**
 * A server gets the folder of the streams as its last argument, and says "ready". For each line of arguments, a tab apart,
 * it says the id of the process that runs them, or 0 for itself, and later the exit code, or a signal's number negated.
 * It may exit with the code instead.
 * The code may be followed by the run's peak memory in kilobytes, or by "last" if it will take no more runs.
 */
export function startServer(scratch: Scratch, launch: Launch): WarmRunner {
  let server: ReturnType<typeof startProcess>;
  try {
    server = startProcess(scratch, { ...launch, command: [...launch.command, launch.streams] }, [
      'pipe',
      'pipe',
      'ignore',
    ]);
  } catch (error) {
    // Node throws for some failures to start, such as those of Windows that it has no name for. Fresh runs may still work.
    if ((error as NodeJS.ErrnoException).syscall !== 'spawn') throw error;
    return { isSpent: true, start: async () => undefined, close() {} };
  }
  const [requests, replies] = [server.child.stdin as Writable, server.child.stdout as NodeJS.ReadableStream];
  requests.on('error', () => undefined);
  const lines = createInterface({ input: replies })[Symbol.asyncIterator]();
  let isSpent = false;
  const exited = server.ended.catch(() => 1).finally(() => (isSpent = true));
  const nextLine = async (): Promise<string | undefined> => (await lines.next()).value;
  const close = (): void => {
    isSpent = true;
    server.stop();
  };
  const deadline = setTimeout(close, READY_WITHIN_MS).unref();
  const greeting = nextLine().finally(() => clearTimeout(deadline));

  return {
    get isSpent(): boolean {
      return isSpent;
    },
    close,
    async start(args) {
      if ((await greeting) !== 'ready') return undefined;
      const startedAt = performance.now();
      requests.write(`${args.join('\t')}\n`);
      const pid = Number(await nextLine());
      if (!Number.isInteger(pid)) return undefined;
      let kilobytes = 0;
      const ended = nextLine().then(async (line) => {
        kilobytes = Number(line?.split(' ')[1]) || 0;
        isSpent ||= line === undefined || line.endsWith(' last');
        if (line === undefined) return exited;
        const code = Number.parseInt(line, 10);
        return Object.entries(constants.signals).find(([, number]) => number === -code)?.[0] ?? code;
      });
      if (pid === 0) return { pid: server.pid, startedAt, wasWaiting: true, ended, stop: close };
      scratch.adopt(pid, ended);
      // The program may have stopped its server, which would then never report.
      const stop = (): void => {
        killTree(pid);
        const stuck = setTimeout(close, 1000).unref();
        ended.then(() => clearTimeout(stuck));
      };
      return { pid, startedAt, serverPid: server.pid, ended, stop, peakMegabytes: () => kilobytes / 1024 };
    },
  };
}
