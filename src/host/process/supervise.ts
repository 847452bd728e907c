import { join } from 'node:path';
import { MAX_STDERR_MEGABYTES, MAX_STDOUT_MEGABYTES, type Run, type RunLimits } from '../../contracts/program.js';
import { Clock } from './clock.js';
import { killMarked } from './kill.js';
import type { Scratch } from './scratch.js';
import { readEnds, sizeOf } from './streams.js';
import { SAMPLE_INTERVAL_MS, watchUsage } from './usage.js';

const KEPT_BYTES = 2 ** 18;
const MEGABYTE = 2 ** 20;

/** A run that has begun. */
export interface Running {
  /** The leader of its process group. */
  pid: number;
  startedAt: number;
  /** Whether the process was there before the run, so that its processor time so far is not the run's. */
  wasWaiting?: boolean;
  /** A server that carries the run's mark, and is no stray of it. */
  serverPid?: number;
  /** The exit code, or the name of the signal. */
  ended: Promise<number | string>;
  /** The most memory that it used, where that is told when it has ended. */
  peakMegabytes?(): number;
  stop(): void;
}

/** Holds a run to its limits, and collects what it printed. */
export async function supervise(
  scratch: Scratch,
  running: Running,
  streams: string,
  limits: RunLimits,
  signal?: AbortSignal,
): Promise<Run> {
  const maxStdout =
    (limits.isOutputDebug ? MAX_STDERR_MEGABYTES : (limits.outputMegabytes ?? MAX_STDOUT_MEGABYTES)) * MEGABYTE;
  const paths = ['stdout', 'stderr'].map((name) => join(streams, name));
  const sizes = (): number[] => paths.map(sizeOf);
  const floods = ([stdout, stderr]: number[]): boolean =>
    stdout > maxStdout || stderr > MAX_STDERR_MEGABYTES * MEGABYTE;
  const clock = new Clock(running.startedAt, limits, running.wasWaiting);
  const sample = watchUsage(running.pid);
  let failure: Run['failure'];
  let [megabytes, hasEnded] = [0, false];
  const watch = async (): Promise<void> => {
    const usage = await sample();
    if (hasEnded) return;
    clock.record(usage);
    megabytes = Math.max(megabytes, usage?.megabytes ?? 0);
    if (floods(sizes())) failure = 'output-limit';
    else if (megabytes > limits.megabytes) failure = 'memory-limit';
    else if (clock.isOver() || signal?.aborted) failure = 'time-limit';
    if (failure === undefined) timer.refresh();
    else {
      running.stop();
      killMarked(streams, running.serverPid);
    }
  };
  const timer = setTimeout(watch, SAMPLE_INTERVAL_MS);
  const ending = await running.ended.finally(() => {
    hasEnded = true;
    clearTimeout(timer);
  });
  scratch.signal.throwIfAborted();
  // On a full disk a right program's output is cut short.
  scratch.refuseIfFull();

  megabytes = Math.max(megabytes, running.peakMegabytes?.() ?? 0);
  if (megabytes > limits.megabytes) failure ??= 'memory-limit';
  const [stdout, stderr] = sizes();
  failure ??= floods([stdout, stderr]) ? 'output-limit' : ending === 0 ? undefined : 'runtime-error';
  return {
    failure,
    ending,
    seconds: clock.seconds(),
    wallSeconds: clock.wallSeconds(),
    megabytes,
    printedMegabytes: (stdout + stderr) / MEGABYTE,
    stdout: readEnds(paths[0], stdout, failure === undefined && !limits.isOutputDebug ? maxStdout : KEPT_BYTES),
    stderr: readEnds(paths[1], stderr, KEPT_BYTES),
  };
}
