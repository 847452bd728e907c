import type { Allowance } from '../contracts/allowance.js';
import type { Note } from '../contracts/note.js';
import type { OwnSource, Run, Signature } from '../contracts/program.js';
import type { LaunchSpec } from '../host/process-program.js';
import type { Text } from '../text.js';
import type { BuildContext } from './build-context.js';
import type { Tool } from './tools.js';

/** Later errors mostly follow from the first. */
export const MAX_ERRORS = 3;
export const MAX_SOURCE_BYTES = 2 ** 24;

/** The files beside a source that belong to its program: their texts, by their paths from its folder. */
export type Beside = Record<string, string>;

export interface Source {
  path: string;
  /** As UTF-8 text with its own line numbers. */
  text: string;
  extension: string;
  megabytes: number;
  /** Rules out warm runs, the compiler's too. */
  isCold: boolean;
  /** The language tag that a problem's metadata gives it, such as cpp14. */
  dialect?: string;
  /** Where testlib.h is, if not beside the source. */
  testlib?: string;
  /** If it is a function, to be called with the input's values. */
  signature?: Signature;
  /** Whether it comes with the problem. */
  isPart?: boolean;
  isGenerator?: boolean;
  /** For a generator: whether to note its random draws, where the language allows. */
  recordsDraws?: boolean;
  /** For a copy: those of the original. */
  startUpSeconds?: number;
  beside?: Beside;
  original?: string;
  /** For a copy with hooks: the files in its folder that they need. */
  runtime?: string[];
  /** For a copy that is built the quickest way. */
  isUnoptimised?: boolean;
}

/** The commands run from a copy of the build's folder. */
export type Compiled = (
  | { errors: string; misfit?: Text }
  | (Pick<LaunchSpec, 'command' | 'warmCommand' | 'reusesProcess' | 'startUpSeconds'> & {
      warnings?: string;
      dialect?: string;
      /** The source without the statements that only try its function out. */
      text?: string;
      /** Where it is not the language's usual one. */
      allowance?: Allowance;
      /** The variable of the environment that holds its salt, if its results may depend on one. */
      saltVariable?: string;
      beside?: Beside;
      expand?: OwnSource['expand'];
    })
) & {
  /** What a judge might not have put up with, or how to mend the errors. */
  notes?: Note[];
};

export interface Toolchain {
  name: string;
  extensions: string[];
  tool: Tool;
  /** The least that builds and runs. */
  emptyProgram: string;
  /** The tool to use without a search. */
  builtIn?: string;
  isNative?: boolean;
  allowance: Allowance;
  /** Matches the trace of a program that ran out of memory. */
  outOfMemory: RegExp;
  /** Undefined if the file at `tool` turns out not to work, so that the next one is tried. */
  compile(tool: string, source: Source, context: BuildContext): Promise<Compiled | undefined>;
}

export function succeeded(run: Run | undefined): run is Run {
  return run !== undefined && run.failure === undefined;
}

export function wordsOf(run: Run | undefined): string {
  return run === undefined ? '' : run.stdout + run.stderr;
}
