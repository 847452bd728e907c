// Reads what a run's standard error says of where it went wrong.
import type { Run } from '../../contracts/program.js';

export type FaultKind =
  | 'crash'
  | 'index'
  | 'outside'
  | 'access'
  | 'empty'
  | 'division'
  | 'null'
  | 'input'
  | 'recursion'
  | 'memory'
  | 'no-return'
  | 'overflow'
  | 'loop';

export interface FaultSite {
  kind: FaultKind;
  line: number;
  /** Whether the run ended there. */
  isFatal: boolean;
  index?: { value: string; length: string };
  /** Of a loop. */
  passes?: number;
}

/** By the words of each language's runtime. The first that fits is taken. */
const KINDS: [FaultKind, RegExp][] = [
  ['recursion', /RecursionError|StackOverflowError|Maximum call stack|Fatal Python error: Segmentation/],
  ['memory', /MemoryError|std::bad_alloc/],
  ['empty', /from (an )?empty|Assertion '.*!(this->)?empty\(\)|EmptyStackException/],
  ['index', /IndexError|IndexOutOfBoundsException|std::out_of_range|Assertion '.*__(n|pos) <=? /],
  ['division', /ZeroDivisionError|\/ by zero|Division by zero/],
  ['null', /NullPointerException|'NoneType'|properties of (undefined|null)/],
  ['input', /EOFError|Scanner\.throwFor|StringTokenizer\.nextToken/],
];

function kindIn(words: string): FaultKind {
  return KINDS.find(([, pattern]) => pattern.test(words))?.[0] ?? 'crash';
}

/** The innermost line of the user's file in the trace of an uncaught error, in Python, Java or JavaScript. */
export function tracedFault({ stderr, failure }: Run, file: string): FaultSite | undefined {
  // An error in a thread ends only that thread, and the program seems to end well.
  const threadAt = stderr.lastIndexOf('Exception in thread');
  if (threadAt < 0 && failure !== 'runtime-error' && failure !== 'memory-limit') return undefined;
  const causeAt = Math.max(stderr.lastIndexOf('Traceback (most recent'), stderr.lastIndexOf('\nCaused by: '));
  const trace = stderr.slice(Math.max(threadAt, causeAt, 0));
  const name = file.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const linesBy = (pattern: string): number[] =>
    [...trace.matchAll(new RegExp(pattern, 'gm'))].map(([, line]) => Number(line));
  const python = linesBy(`^ +File "(?:\\./)?${name}", line (\\d+)`);
  const lines = python.length > 0 ? python.reverse() : linesBy(`^\\s+at (?:.*[( ])?${name}:(\\d+)`);
  // Node gives only this for a thrown value that is no Error.
  if (lines.length === 0) lines.push(...linesBy(`^${name}:(\\d+)\\r?$`));
  // Python quotes the source, which may hold any word.
  const kind = kindIn(python.length > 0 ? trace.replace(/^ .*/gm, '') : trace.replace(/^.*\n[ \t]*\^+\r?$/m, ''));
  const countOf = (line: number): number => lines.filter((other) => other === line).length;
  const [line] = kind === 'recursion' ? lines.toSorted((a, b) => countOf(b) - countOf(a)) : lines;
  return line === undefined ? undefined : { kind, line, isFatal: true };
}

/**
 * What the hooks of a copy reported, in order, and at most one finding a line. Besides a sanitizer's reports, they print:
 *
 *     gridwalk: loop 12 500    The innermost loop that has run through the later half of all passes so far, and its own passes.
 *                              This comes each time that count doubles, from 2¹⁷, and is taken back by `loop 0` if that loop ends.
 *     gridwalk: outside 12     Line 12 left an array, or with `no-return` a function, or with `overflow` its type's range, and the program went on.
 *     gridwalk: access 12      It died there: also `division`, `recursion` and `abort`.
 */
export function hookedFaults({ stderr }: Run, file: string): FaultSite[] {
  const findings: FaultSite[] = [];
  let loop: FaultSite | undefined;
  const lines = stderr.split(/\r?\n/);
  for (const [at, text] of lines.entries()) {
    const [, word, line, passes] = /^gridwalk: ([a-z-]+) (\d+) ?(\d*)$/.exec(text) ?? [];
    const afterName = text.split(file).at(-1) ?? '';
    const bounds = /^:(\d+):\d+: runtime error: index (-?\d+) out of bounds for type '[^[]*\[(\d*)/.exec(afterName);
    const overflow = /^:(\d+):\d+: runtime error: signed integer overflow/.exec(afterName);
    if (overflow) findings.push({ kind: 'overflow', line: Number(overflow[1]), isFatal: false });
    else if (bounds) {
      const index = bounds[3] ? { value: bounds[2], length: bounds[3] } : undefined;
      findings.push({ kind: 'index', line: Number(bounds[1]), isFatal: false, index });
    } else if (word === 'loop') {
      loop = { kind: 'loop', line: Number(line), isFatal: false, passes: Number(passes) };
    } else if (word !== undefined) {
      const kind = word === 'abort' ? kindIn(lines.slice(Math.max(at - 4, 0), at).join('\n')) : (word as FaultKind);
      findings.push({ kind, line: Number(line), isFatal: !['outside', 'no-return', 'overflow'].includes(word) });
    }
  }
  // The first finding on a line is the cause of those that follow it.
  const firsts = findings.filter((one) => findings.find(({ line }) => line === one.line) === one);
  const fatalLine = findings.find(({ isFatal }) => isFatal)?.line;
  const merged = firsts.map((one) => ({ ...one, isFatal: one.line === fatalLine }));
  return [...merged, ...(loop && fatalLine === undefined ? [loop] : [])].filter(({ line }) => line > 0);
}
