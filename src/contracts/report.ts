import { compose, oneLine, type Text } from '../text.js';
import type { Divergence, SourceLine } from './divergence.js';
import type { Note } from './note.js';

export type Verdict =
  'accepted' | 'wrong-answer' | 'runtime-error' | 'time-limit' | 'memory-limit' | 'output-limit' | 'compile-error';

const VERDICT_NAMES: Record<Verdict, Text> = {
  accepted: { en: 'Accepted', ko: '통과' },
  'wrong-answer': { en: 'Wrong answer', ko: '틀렸습니다' },
  'runtime-error': { en: 'Runtime error', ko: '런타임 에러' },
  'time-limit': { en: 'Time limit exceeded', ko: '시간 초과' },
  'memory-limit': { en: 'Memory limit exceeded', ko: '메모리 초과' },
  'output-limit': { en: 'Output limit exceeded', ko: '출력 초과' },
  'compile-error': { en: 'Compile error', ko: '컴파일 에러' },
};

export function verdictName(verdict: Verdict | null | undefined): Text {
  return verdict ? VERDICT_NAMES[verdict] : { en: 'Not checked', ko: '검사 못 함' };
}

/** A pass on fixed cases alone says so little that it must not look like others. Any other doubt gets a sign. */
export function outcomeName(report: Report | undefined): Text {
  if (report && isOnExamplesAlone(report)) return { en: 'Examples only', ko: '예제만 통과' };
  const sign = report?.isPartial ? (report.verdict === 'accepted' ? '*' : '?') : '';
  return compose((language) => verdictName(report?.verdict)[language] + sign);
}

export function isOnExamplesAlone({ verdict, inputs, cases = [] }: Report): boolean {
  return verdict === 'accepted' && inputs !== undefined && inputs <= cases.length;
}

/** How a program counts among others. */
export function standingOf(report: Report | undefined): 'right' | 'wrong' | 'unknown' {
  if (report === undefined || isOnExamplesAlone(report)) return 'unknown';
  return report.verdict === 'accepted' ? 'right' : 'wrong';
}

/** Where to start reading. A guess is wrong more often than not, so it is told as one. */
export function startAt({ file, line, isGuess }: SourceLine): Text {
  const name = oneLine(file);
  return isGuess
    ? {
        en: `Perhaps ${name}:${line}, but the fault may lie elsewhere`,
        ko: `${name} ${line}번째 줄이 의심되지만, 원인은 다른 곳일 수도 있습니다`,
      }
    : { en: `Start at ${name}:${line}`, ko: `${name} ${line}번째 줄부터 살펴보세요` };
}

const GLIMPSE_LENGTH = 44;

/** An input on one line, with a slash for each line break. */
export function glimpseOf(input: string): string {
  const line = oneLine(
    input
      .slice(0, 2 * GLIMPSE_LENGTH)
      .trimEnd()
      .replaceAll('\n', ' / '),
  );
  return line.length > GLIMPSE_LENGTH ? `${line.slice(0, GLIMPSE_LENGTH - 1)}…` : line;
}

/** `actual` and `stderr` are the program's own text, cut to a few kilobytes. */
export interface Counterexample {
  input: string;
  expected: string;
  actual: string;
  stderr: string;
}

/** Where an output first departs from the answer. A line is null if that text has ended. */
export interface Difference {
  /** Of the answer, counted from 1. */
  line: number;
  expected: string | null;
  actual: string | null;
}

export interface CaseResult {
  name: string;
  /** Null for a case that was passed over after several time-outs. */
  verdict: Verdict | null;
  seconds: number;
}

export interface NamedRule {
  id: string;
  title: Text;
}

export interface Diagnosis {
  /** Null when the evidence is split between `suspects`. */
  rule: NamedRule | null;
  certainty: 'exact' | 'begins-here' | 'split';
  suspects: NamedRule[];
  held: NamedRule[];
  /** The turn of the counterexample in which the program departs, for a problem that has turns. */
  turn: number | null;
  /** The id of the known mistake whose answers match the program's. */
  mistake: string | null;
  /** The counterexample as that mistake plays it, for the page. */
  recording?: unknown;
  /** In paragraphs. */
  message: Text[];
}

/** Where a program crashes, loops without end, or leaves an array. */
export interface Fault {
  message: Text[];
  /** One or more, the likeliest cause first. */
  lines: SourceLine[];
}

/** A change to one line, with which the program passes the whole check. */
export interface Mend {
  line: number;
  before: string;
  after: string;
}

/** A failure as soon as it is seen, before anything is known of its cause. */
export interface Sighting {
  verdict: Verdict;
  /** States the verdict, and what it does not cover. */
  headline: Text;
  /** Whether the headline has a doubt to tell: a pass that does not cover something, or an input that may be illegal. */
  isPartial?: boolean;
  counterexample: Counterexample;
  difference?: Difference;
  /** For a function: the input, as `solution([1, 2], 3)`. */
  call?: string;
}

/** What a check found, as plain data for the terminal, the JSON output and the page. */
export interface Report extends Omit<Sighting, 'counterexample'> {
  runs: number;
  seed: number;
  notes: Note[];
  /** What a passing check tried, a group of inputs a line. */
  tried: Text[];
  /** How many different inputs those are. */
  inputs?: number;
  cases?: CaseResult[];
  /** The inputs that failed in the last check of this source and pass now. */
  mended?: string[];
  compilerOutput: string;
  /** For a function that cannot be called: why. */
  misfit?: Text;
  counterexample: Counterexample | null;
  /** For inputs that the user gave: the one that failed, or else the last, with all of the program's prints. */
  shown?: Counterexample;
  /** Where to read, from all the evidence: the likeliest first, and at most three. */
  lines: SourceLine[];
  edit?: Mend;
  /** The lines that the counterexample runs. */
  linesRun?: number[];
  /** The program's text, if there are lines to read in it. */
  source?: string;
  diagnosis: Diagnosis | null;
  fault?: Fault;
  divergence?: Divergence;
  /** In place of a divergence: that the variables look right to the end, or how to get one from prints. */
  stateNote?: Text;
}

/** One program of a check: its report, or else why it could not be checked. */
export interface Entry<Kind extends Report = Report> {
  program: string;
  report?: Kind;
  error?: Text;
}

/** Several programs on several problems. */
export interface Week {
  members: string[];
  problems: Text[];
  /** For each member and problem, the places of the programs among the entries. */
  cells: number[][][];
}
