import { isAbsolute, normalize } from 'node:path';
import type { Allowance } from '../contracts/allowance.js';
import type { Program, Run, RunLimits, RunRequest, Signature } from '../contracts/program.js';
import { Refusal } from '../refusal.js';
import { quoted } from '../text.js';
import { ANSWER_FILE, withResult } from './call.js';
import { Job } from './job.js';
import type { Scratch } from './process/scratch.js';
import { type Launch, runProcess } from './process/spawn.js';
import { supervise } from './process/supervise.js';
import { canMeasure } from './process/usage.js';
import { startServer, type WarmRunner } from './warm-runner.js';

/** A warm run that takes more of a limit than this says too little about a fresh process, and is repeated in one. */
const SAFE_SHARE = { seconds: 1 / 4, megabytes: 1 / 2 };
/** Only a run as quick, beyond the start-up, and as short as this serves to test a warm runner. */
const WITNESS = { seconds: 1, length: 2 ** 16 };
const EARLY_RUNNERS = 2;

export interface LaunchSpec {
  command: string[];
  /** A server that runs it without paying for its start-up each time. */
  warmCommand?: string[];
  reusesProcess?: boolean;
  /** The variable of the environment that holds its salt. A program and its copies share the object. */
  salt?: { variable: string; value: number };
  startUpSeconds?: number;
  /** Where it runs, if not in a scratch folder. */
  cwd?: string;
  /** A folder whose files each job gets a copy of. */
  files?: string;
  inputFiles?: string[];
  isNative?: boolean;
  /** If it is a function with its caller. */
  signature?: Signature;
  allowance: Allowance;
  outOfMemory?: RegExp;
  /** Replaces scratch paths in a trace with the user's own file name. */
  inUsersTerms?(output: string, cwd: string): string;
}

interface Slot {
  job: Job;
  runner?: WarmRunner;
  /** That of the runner. */
  salt?: number;
}

/** Runs a program as a process, fresh or warm. Runs at the same time never share a folder. */
export class ProcessProgram implements Program {
  readonly inputFiles: readonly string[];
  readonly isNative: boolean;
  readonly allowance: Allowance;
  readonly reusesProcess: boolean;
  readonly isUnmeasured = !canMeasure;
  readonly resalt: Program['resalt'];
  private readonly scratch: Scratch;
  private readonly spec: LaunchSpec;
  private idle: Slot[];
  private isCold: boolean;
  /** Repeats a fresh run warm, and tells whether it came out the same. */
  private selfTest: (() => Promise<boolean>) | undefined;
  private isTrusted: Promise<boolean> | undefined;
  /** Warm runs that stood, less four for each that had to be repeated. */
  private credit = 12;

  constructor(scratch: Scratch, spec: LaunchSpec) {
    this.scratch = scratch;
    this.spec = spec;
    this.isNative = spec.isNative ?? false;
    this.allowance = spec.allowance;
    this.reusesProcess = spec.reusesProcess ?? false;
    this.isCold = spec.warmCommand === undefined;
    const { salt } = spec;
    this.resalt = salt && ((value) => Object.assign(salt, { value }));
    const slot = this.newSlot();
    this.idle = [slot];
    this.inputFiles = (spec.inputFiles ?? []).filter((name) => !isAbsolute(name) && slot.job.hasRoomFor(name));
  }

  async run(input: string, limits: RunLimits, request: RunRequest = {}): Promise<Run> {
    if (request.mayBeWarm && !this.isCold && this.selfTest) {
      this.isTrusted ??= this.selfTest();
      const run = (await this.isTrusted) ? await this.runIn('warm', input, limits, request) : undefined;
      if (run && (!run.isWarm || stands(run, limits))) {
        this.credit++;
        return run;
      }
      this.credit -= 4;
      if (run === undefined || this.credit < 0) this.goCold();
    }
    const run = (await this.runIn('cold', input, limits, request)) as Run;
    const isWitness =
      !run.failure &&
      run.seconds < (this.spec.startUpSeconds ?? 0) + WITNESS.seconds &&
      input.length + run.stdout.length < WITNESS.length;
    if (isWitness && !request.withoutFiles) {
      this.selfTest ??= async () => {
        const warm = await this.runIn('warm', input, { ...limits, seconds: 1 + 3 * run.seconds }, request);
        return warm !== undefined && !warm.failure && warm.stdout === run.stdout;
      };
    }
    return run;
  }

  async startUpSeconds(): Promise<number | undefined> {
    return this.isNative ? 0 : this.spec.startUpSeconds;
  }

  warmUp(): void {
    while (!this.isCold && this.idle.length <= EARLY_RUNNERS) {
      const slot = this.newSlot();
      this.runnerOf(slot);
      this.idle.push(slot);
    }
  }

  goCold(): void {
    this.isCold = true;
    for (const { runner } of this.idle) runner?.close();
    this.idle = this.idle.filter(({ runner }) => runner === undefined);
  }

  /** Undefined if the warm runner does not work. */
  private async runIn(
    mode: 'warm' | 'cold',
    input: string,
    asked: RunLimits,
    request: RunRequest,
  ): Promise<Run | undefined> {
    const { command, outOfMemory, inUsersTerms, signature } = this.spec;
    const { args = [], expected, withoutFiles, signal } = request;
    const limits = { ...asked, isOutputDebug: signature !== undefined };
    const files = {
      ...request.files,
      ...(signature && this.isNative && expected && { [ANSWER_FILE]: expected.trim() }),
    };
    const at = this.idle.findLastIndex(({ runner }) => (runner !== undefined) === (mode === 'warm'));
    const slot = at >= 0 ? this.idle.splice(at, 1)[0] : this.newSlot();
    const { job } = slot;
    const copies = withoutFiles ? [] : this.inputFiles.map((name): [string, string] => [name, input]);
    job.supply(input, [...copies, ...Object.entries(files)]);

    let run: Run;
    if (mode === 'warm') {
      const running = await this.runnerOf(slot).start(args);
      if (running === undefined) return void slot.runner?.close();
      // Stopping a run that is no longer needed could cost the runner, so it is left to finish.
      // A launcher's runs are fresh processes, which only start sooner.
      const isWarm = !this.isNative;
      run = { ...(await supervise(this.scratch, running, job.folder, limits, isWarm ? undefined : signal)), isWarm };
      // A JVM's peak is that of all its runs.
      if (isWarm && !stands(run, limits)) slot.runner?.close();
    } else {
      run = await runProcess(this.scratch, this.launchIn(job, command, args), limits, signal).catch((error) => {
        throw error.syscall?.startsWith('spawn') ? cannotStart(command[0], error.code) : error;
      });
    }
    if (signature) run = withResult(run, job.cwd, signature);
    const supplied = [...this.inputFiles, ...Object.keys(files)].map(normalize);
    const written = this.release(slot).filter((name) => !signature && !supplied.includes(name));
    const ranOutOfMemory = run.failure === 'runtime-error' && outOfMemory?.test(run.stderr);
    const stderr = inUsersTerms?.(run.stderr, job.cwd) ?? run.stderr;
    return { ...run, stderr, written, failure: ranOutOfMemory ? 'memory-limit' : run.failure };
  }

  private runnerOf(slot: Slot): WarmRunner {
    const { warmCommand = [], salt } = this.spec;
    if (slot.salt !== salt?.value) slot.runner?.close();
    slot.salt = salt?.value;
    if (slot.runner?.isSpent !== false) slot.runner = startServer(this.scratch, this.launchIn(slot.job, warmCommand));
    return slot.runner;
  }

  /** Returns the files that the run left. */
  private release(slot: Slot): string[] {
    const isRetired = this.isCold && slot.runner !== undefined;
    if (isRetired || slot.runner?.isSpent) slot.runner?.close();
    if (isRetired) return [];
    let left: string[];
    try {
      left = slot.job.reset();
    } catch {
      // The program left something that cannot be removed, so the next run gets a new folder.
      slot.runner?.close();
      return [];
    }
    if (slot.runner) this.runnerOf(slot);
    this.idle.push(slot);
    return left;
  }

  private launchIn({ folder, cwd, root }: Job, command: string[], args: string[] = []): Launch {
    const { salt } = this.spec;
    return {
      command: [...command, ...args],
      cwd: this.spec.cwd ?? cwd,
      streams: folder,
      environment: {
        ...{ TMPDIR: root, TMP: root, TEMP: root, GRIDWALK_ARGUMENT: args[0] ?? '0' },
        ...(salt && { [salt.variable]: `${salt.value}` }),
      },
    };
  }

  private newSlot(): Slot {
    return { job: new Job(this.scratch.newFolder('job'), this.spec.files) };
  }
}

/** A failure stands for now, because whoever reports one repeats it in a fresh process. */
function stands({ failure, seconds, megabytes = 0 }: Run, limits: RunLimits): boolean {
  if (failure !== undefined) return failure !== 'memory-limit';
  return (
    seconds <= SAFE_SHARE.seconds * (limits.fullSeconds ?? limits.seconds) &&
    megabytes <= SAFE_SHARE.megabytes * limits.megabytes
  );
}

function cannotStart(file: string, code: string): Refusal {
  return new Refusal({
    en: `Cannot start ${quoted(file, 300)} (${code}). The command runs without a shell: give the program and each argument as separate words, and on Windows put cmd /c before a .bat or .cmd file.`,
    ko: `${quoted(file, 300)} 명령을 실행할 수 없습니다(${code}). 셸을 거치지 않으므로 프로그램과 인자를 각각 따로 적어 주세요. Windows의 .bat, .cmd 파일은 앞에 cmd /c를 붙입니다.`,
  });
}
