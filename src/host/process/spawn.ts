import { type ChildProcess, type StdioOptions, spawn } from 'node:child_process';
import { join, sep } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Run, RunLimits } from '../../contracts/program.js';
import { killTree, MARK } from './kill.js';
import type { Scratch } from './scratch.js';
import { withStreams } from './streams.js';
import { type Running, supervise } from './supervise.js';

/** A start can fail for a moment, as while a virus scanner holds a new executable. */
const RETRY = { codes: ['UNKNOWN', 'EBUSY', 'ETXTBSY', 'EAGAIN'], tries: 5, milliseconds: 50 };

export interface Launch {
  command: readonly string[];
  cwd: string;
  /** A folder that no other run is using, which holds the three standard streams. */
  streams: string;
  environment?: NodeJS.ProcessEnv;
}

/** Starts a process that ends with the scratch folder at the latest. If it cannot start, `ended` rejects. */
export function startProcess(scratch: Scratch, launch: Launch, stdio: StdioOptions): Running & { child: ChildProcess } {
  scratch.signal.throwIfAborted();
  const startedAt = performance.now();
  const child = spawn(launch.command[0], launch.command.slice(1), {
    cwd: launch.cwd,
    env: { ...scratch.environment, ...launch.environment, [MARK]: join(launch.streams, sep) },
    stdio,
    // On Windows a detached child would get a console window, and outlive gridwalk.
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  const ended = new Promise<number | string>((resolve, reject) => {
    child.once('error', reject).once('exit', (code, by) => resolve(by ?? code ?? 0));
  });
  const { pid } = child;
  if (pid !== undefined) scratch.adopt(pid, ended);
  const stop = (): void => {
    if (pid !== undefined && child.exitCode === null && child.signalCode === null) killTree(pid);
  };
  return { child, pid: pid ?? 0, startedAt, ended, stop };
}

/** Runs a fresh process to its end or to a limit, on the streams that stand in its folder. */
export async function runProcess(
  scratch: Scratch,
  launch: Launch,
  limits: RunLimits,
  signal?: AbortSignal,
): Promise<Run> {
  for (let tries = 1; ; tries++) {
    try {
      const running = withStreams(launch.streams, (stdio) => startProcess(scratch, launch, stdio));
      return await supervise(scratch, running, launch.streams, limits, signal);
    } catch (error) {
      // A program that has run has used up its streams, so only a failed start is repeated.
      const { syscall = '', code = '' } = error as NodeJS.ErrnoException;
      if (tries === RETRY.tries || !syscall.startsWith('spawn') || !RETRY.codes.includes(code)) throw error;
      await setTimeout(tries * RETRY.milliseconds);
    }
  }
}
