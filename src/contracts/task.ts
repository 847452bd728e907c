import type { Random } from '../random.js';
import type { Replay } from '../simulation/replay.js';
import type { Words } from '../simulation/words.js';
import type { Text } from '../text.js';
import type { TaskLimits } from './allowance.js';
import type { Diagnoser, Reply } from './diagnoser.js';
import type { Note } from './note.js';
import type { OwnSource } from './program.js';
import type { Difference } from './report.js';

export const DEFAULT_MEGABYTES = 512;

/** Inputs of one kind. Groups that share a title are reported as one. */
export interface TestGroup<Input> {
  title: Text;
  inputs: Input[];
  /** For the largest inputs: the rule that passing the time or memory limit breaks. They are not shrunk for it. */
  costRule?: string;
  /** Why each input that should have been here is not. */
  lost?: Unjudged[];
  /** A sentence on what a pass will not cover. */
  gap?: Text;
  /** For inputs that only test the problem: a program that fails one cannot be judged, for this reason. */
  blame?: Unjudged;
}

export type NamedGroup<Input> = TestGroup<Input> & { names: string[] };

/** One way to make a failing input smaller: inputs to try in its place, the boldest first. */
export type ShrinkStep<Input> = { step(failure: Reply<Input>): Iterable<Input> | AsyncIterable<Input> }['step'];

/** Why an answer cannot be judged. The program is never blamed for it. */
export interface Unjudged {
  /** Completes "… because", and in Korean is a sentence without its full stop. */
  reason: Text;
  /** What the part at fault printed. */
  details?: string;
  /** What the user can do about it. */
  advice?: Text;
  /** Whether the input is known to be legal, so that time, memory and a crash can still be judged on it. */
  isLegal?: boolean;
  /** Whether time may not be judged after all: the input is small, so it may be one on which no program ends. */
  excusesTime?: boolean;
  /** Whether a part of the problem is broken. The check then cannot end in a pass. */
  isFault?: boolean;
}

export interface Comparison {
  isRight: boolean;
  difference?: Difference;
  /** What a problem's own checker said. */
  comment?: string;
  /** How an output that passed was not quite the answer. */
  note?: Note;
}

/** Two inputs of one size. A program of the right complexity takes about as long on both. */
export interface GrowthTest<Input> {
  heavy: Input;
  light: Input;
  rule: string;
  /** Says what makes `heavy` the slower. */
  growth: Text;
}

/** What setting a program's variables beside a simulation needs. */
export interface Observable<Input> {
  replay(input: Input): Replay;
  words: Words;
  /** Games that are short but eventful, on which to learn what a program's variables mean. */
  games(random: Random): Input[];
}

/** All that finding and shrinking a failure needs. `solve` loads none of it. */
export interface Task<Input = unknown> {
  /** Quick inputs, on which the checker learns how a program reads and prints. */
  readonly samples: readonly Input[];
  /** Each is run and listed by its name, whether or not one before it fails. */
  fixedCases?(): AsyncIterable<NamedGroup<Input>>;
  suite(random: Random): Iterable<TestGroup<Input>> | AsyncIterable<TestGroup<Input>>;
  /** The cases in a text that was typed or saved: one, or several after their count. */
  read(text: string | Uint8Array, options?: { onNote?(note: Text): void; isCounted?: boolean }): Input[];
  write(input: Input): string;
  /** `isToBeShown` asks for an answer that has been confirmed, as far as it can be. */
  expected(input: Input, isToBeShown?: boolean): Promise<string | Unjudged>;
  /** Without it, an output is right if it has the expected words. */
  compare?(actual: string, expected: string, input: Input): Promise<Comparison | Unjudged>;
  /** Between them, they offer every input that has one item fewer or one value lower by one. */
  readonly shrinkSteps: readonly ShrinkStep<Input>[];
  limits(input: Input): TaskLimits;
  /** All the room that a run can fairly be given here. It is asked before a run is failed for time or memory. */
  widestLimits?(input: Input): Promise<TaskLimits>;
  /** Once a program has taken this long in all, it gets no more inputs but the largest. */
  readonly patienceSeconds?: number;
  /** Whether a program may be taken to read a count of cases first: only if it prints `#t` too, or never. Otherwise it may. */
  readonly countedCases?: 'if-tagged' | 'never';
  /** Whether the limits are a judge's, which slower languages may pass by a margin. */
  readonly allowsSlowLanguages?: boolean;
  /** A sentence that the verdict's own line needs, for this counterexample or for a pass. */
  caveat?(counterexample: Input | undefined): Text | undefined;
  /** What else the user should know then. */
  notesOn?(counterexample: Input | undefined): Note[];
  /** Such as `n = 100`. */
  sizeOf?(input: Input): string | undefined;
  /** For a function: the input as a person would write the call. */
  callOf?(input: Input): string;
  /** Ends the warm runners of the problem's own programs. */
  rest?(): void;
  /** Builds a right program. `input` gives what it is to be fed for an input's text. */
  reference?(): Promise<{ source: OwnSource; input(text: string): string } | undefined>;
  /** The real judge's time limit, where it is known and is not the one that is enforced. */
  readonly judgeSeconds?: number;
  growthTest?(): GrowthTest<Input>;
  readonly diagnoser?: Diagnoser<Input>;
  readonly observable?: Observable<Input>;
}
