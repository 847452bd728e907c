// Runs a copy of a program on many jobs. A job is an input, and the numbers that tell the copy's hooks what to do.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CopiedSource, Instruments, Program } from '../contracts/program.js';
import type { Edit, Logged, Site } from '../contracts/recorder.js';

/**
 * In the copy's working folder. For a copy that takes one job a run, it has the log's path, and a line of `numbers`. For one
 * that takes a batch it is JSON, and that copy ends each job's log with `O` and the output as JSON.
 */
const REQUEST_FILE = 'gridwalk-request.txt';
const STARTING_RUNS = 3;
const MEGABYTES = 1280;
const MAX_SECONDS_A_JOB = 1;
/** What a run costs at least, to start it and to collect it. */
const LEAST_SECONDS = 0.003;
/** Windows tells only wall time, most of which goes on starting a run. At its full price, few jobs would get their turn. */
const SHARE_OF_STARTING = 0.2;

export interface CopyJob {
  input: string;
  expected?: string;
  /** The most steps. Then, to record, the first and last step to trace and the sites to note; or else the edit's number. */
  numbers: number[];
  /** For a copy that edits itself as text: the first and last line to replace, and the new text. */
  patch?: [number, number, string];
}

export interface Copy {
  program: Program;
  takesBatches: boolean;
}

export type RecordingCopy = Copy & { sites: Site[] };
export type SwitchedCopy = Copy & { edits: Edit[]; jobFor(edit: Edit | undefined): Partial<CopyJob> };
export type Chooser = Parameters<Instruments['editedCopy']>[0];

/** What each language's folder provides. */
export interface Copier {
  recordingCopy(source: CopiedSource): Promise<RecordingCopy | undefined>;
  /** For where the recording copy cannot be built, or may behave otherwise: one that only tells of crashes and loops. */
  watchedCopy?(source: CopiedSource, recording: () => Promise<Copy | undefined>): Promise<Program | undefined>;
  /** For where the watched copy does not tell of a number that overflows. */
  overflowCopy?(source: CopiedSource): Promise<Program | undefined>;
  editedCopy(source: CopiedSource, choose: Chooser): Promise<SwitchedCopy | undefined>;
}

/** The results of the first jobs: as many as there is time for. */
export async function runJobs(source: CopiedSource, copy: Copy, jobs: CopyJob[], seconds: number): Promise<Logged[]> {
  const { program, takesBatches } = copy;
  const path = join(source.newFolder(), 'log');
  const startUp = (await program.startUpSeconds()) ?? 0;
  const results: Logged[] = [];
  let quickest = Number.POSITIVE_INFINITY;
  for (let left = seconds; left > 0 && results.length < jobs.length; ) {
    const [job, ...later] = takesBatches ? jobs.slice(results.length) : [jobs[results.length]];
    const request = takesBatches
      ? JSON.stringify({ path, seconds: left, files: program.inputFiles, jobs: [job, ...later] })
      : `${path}\n${job.numbers.join(' ')}\n`;
    writeFileSync(path, '');
    const allowed = startUp + MAX_SECONDS_A_JOB + (takesBatches ? left : 0);
    const run = await program.run(
      job.input,
      { seconds: allowed, fullSeconds: 4 * allowed, isWallClock: false, megabytes: MEGABYTES },
      { mayBeWarm: !takesBatches, expected: job.expected, files: { [REQUEST_FILE]: request } },
    );
    const isTooQuickToMeasure = run.megabytes === 0 && !program.isUnmeasured;
    const own = run.isWarm || takesBatches ? run.seconds : Math.max(run.seconds - startUp, 0);
    // The first runs start a warm runner, and test it.
    const isStarting = !takesBatches && results.length < STARTING_RUNS && run.failure === undefined;
    quickest = Math.min(quickest, own);
    const charged = program.isUnmeasured && !takesBatches ? own - (1 - SHARE_OF_STARTING) * quickest : own;
    left -= isTooQuickToMeasure || isStarting ? LEAST_SECONDS : Math.max(charged, LEAST_SECONDS);
    const log = readFileSync(path, 'utf8');
    if (!takesBatches) results.push({ log, output: run.failure ? null : run.stdout });
    else {
      const parts = log.split(/(?<=^|\n)O ([^\n]*)\n/);
      for (let at = 1; at < parts.length; at += 2) results.push({ log: parts[at - 1], output: JSON.parse(parts[at]) });
      if (run.ending === 0) break;
      // The job that took the whole batch down is passed over.
      if (results.length < jobs.length) results.push({ log: '', output: null });
    }
  }
  // A warm JVM may still have it open, and then Windows would not remove it.
  writeFileSync(path, '');
  return results;
}
