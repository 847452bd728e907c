import type { Text } from '../text.js';
import type { Allowance } from './allowance.js';
import type { Note } from './note.js';
import type { Edit, EditedCopy, Recorder } from './recorder.js';
import type { Verdict } from './report.js';

export const MAX_STDOUT_MEGABYTES = 8;
export const MAX_STDERR_MEGABYTES = 128;

/** The function that a solution is. */
export interface Signature {
  name: string;
  parameters: string[];
}

export interface RunLimits {
  seconds: number;
  /** The real limit, where `seconds` cuts the run short of it. */
  fullSeconds?: number;
  /** Whether time spent waiting for a busy processor counts too. */
  isWallClock: boolean;
  megabytes: number;
  /** Of standard output, where more than the usual is in order. */
  outputMegabytes?: number;
  /** Whether standard output is only for debug prints, as standard error is. */
  isOutputDebug?: boolean;
}

export interface Run {
  /** Undefined for a program that ended normally, whatever it printed. */
  failure: Exclude<Verdict, 'accepted' | 'wrong-answer' | 'compile-error'> | undefined;
  /** The exit code, or the name of the signal. */
  ending: number | string;
  /** The lesser of its wall time and its processor time. */
  seconds: number;
  wallSeconds: number;
  /** The most that was seen. A short run may end before it is measured. */
  megabytes?: number;
  stdout: string;
  stderr: string;
  /** Of both streams, whose texts may have been cut. */
  printedMegabytes?: number;
  /** Whether it came from a warm runner, and so must be repeated before anyone is told of it. */
  isWarm?: boolean;
  /** The files that it left in its folder. */
  written?: string[];
  /** For a function that does not fit the problem's signature: how. */
  misfit?: Text;
}

export interface RunRequest {
  /** Says that the result is no longer needed. */
  signal?: AbortSignal;
  /** Allows a warm runner. */
  mayBeWarm?: boolean;
  args?: string[];
  /** Texts to put in its folder, by name. */
  files?: Record<string, string>;
  /** The right answer. A function in C returns an array without its length, so only this tells how much to read. */
  expected?: string;
  /** Leaves out its `inputFiles`. */
  withoutFiles?: boolean;
}

/** Someone's program, ready to run. It is all that checking and diagnosis know of it. */
export interface Program {
  /** The files under whose names it gets the input, besides stdin. */
  readonly inputFiles: readonly string[];
  /** Whether it is machine code, which a judge gives no extra time. */
  readonly isNative: boolean;
  readonly allowance?: Allowance;
  /** Whether its warm runs share a process. Otherwise each is a new one, which only starts sooner. */
  readonly reusesProcess?: boolean;
  /** Whether this system tells only its wall time, and neither its processor time nor its memory. */
  readonly isUnmeasured?: boolean;
  /**
   * For a program that a judge would run with another random salt each time, as Python hashes strings. Here it keeps one, from 1,
   * so that a failure can be repeated. This changes it, for its copies too.
   */
  resalt?(salt: number): void;
  run(input: string, limits: RunLimits, request?: RunRequest): Promise<Run>;
  /** The time of an empty program in its language, where that is known. */
  startUpSeconds(): Promise<number | undefined>;
  /** Starts warm runners now, since many runs will follow. */
  warmUp?(): void;
  /** From now on every run is a fresh process. */
  goCold?(): void;
}

interface CopyOptions {
  /** Sources and headers to build with it, by name. In C and C++ they also turn on the compiler's checks. */
  runtime?: Record<string, string>;
  /** To build it as another language. */
  extension?: string;
  /** For a copy that runs only on tiny inputs, and is built the quickest way. */
  isUnoptimised?: boolean;
}

/** The ways to look into a program. Each gives undefined where the source cannot be parsed, or the copy built. */
export interface Instruments {
  recorder(): Promise<Recorder | undefined>;
  /** The same, for a reference: it keeps each result from round to round, and builds its copy only for a new request. */
  cachedRecorder(): Promise<Recorder | undefined>;
  /** A copy that tells on its standard error where it crashes or loops. */
  watchedCopy(): Promise<Program | undefined>;
  /** One that tells there of a number that overflows, in a language whose watched copy does not. */
  overflowCopy(): Promise<Program | undefined>;
  /** `choose` picks, from all the edits on offer, at most `most` to build in. */
  editedCopy(choose: (edits: Edit[], most: number) => Edit[]): Promise<EditedCopy | undefined>;
  /** Ends the copies' warm runners. */
  close(): void;
}

/** The source of a program that gridwalk built. */
export interface OwnSource {
  /** Its file's name, without the folder. */
  name: string;
  extension: string;
  text: string;
  /** Builds another text in the same way. Undefined if that does not compile. */
  buildCopy(text: string, options?: CopyOptions): Promise<Program | undefined>;
  /** The text with its own macros expanded, and every line in its place. Undefined if that fails. */
  expand(): Promise<string | undefined>;
  /** A scratch folder, which ends with the check. */
  newFolder(): string;
  /** A result that depends on this source and the question alone, from an earlier round if one made it. */
  recall<Result>(question: string[], make: () => Promise<Result>): Promise<Result>;
  readonly instruments: Instruments;
}

export type CopiedSource = Omit<OwnSource, 'instruments'>;

export interface Build {
  /** Undefined if it did not compile. */
  program: Program | undefined;
  compilerOutput: string;
  /** For a source that lacks the function to call: says so, in place of the compiler. */
  misfit?: Text;
  notes: Note[];
  source?: OwnSource;
}
