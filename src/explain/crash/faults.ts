// Finds the line behind a crash, the loop behind a hang, and an overflow or in C and C++ an index out of range behind a wrong answer.

import type { OwnSource, Program, RunLimits } from '../../contracts/program.js';
import type { Fault } from '../../contracts/report.js';
import type { Runner } from '../../engine/runner.js';
import { wordsIn } from '../../engine/tokens.js';
import type { Trial } from '../../engine/trial.js';
import { type FaultKind, type FaultSite, hookedFaults, tracedFault } from './evidence.js';
import { MAY_BE_THE_CAUSE, roleOf, sentenceOf } from './wording.js';

const MAX_LINES = 3;
/** Hooks and sanitizers make a copy up to this many times slower. */
const SLOWDOWN = 30;
const SECONDS = { least: 0.7, most: 5 };
/** On an input no longer than this, no honest loop or recursion has much to do. */
const SHORT_INPUT = 4096;
const MIN_PASSES = 16;
const MAX_COMPARED = 16;
/** Just short of the failing size, a number may overflow in a step whose result is never used. */
const HARMLESS_SHARE = 0.25;
/** Faults that C and C++ may live through. */
const SILENT = new Set<FaultKind>(['index', 'outside', 'empty', 'no-return', 'overflow']);
/** Shrinking leaves a number this long only where its size matters. */
const LARGE_NUMBER = /\d{5}/;

export async function faultOf<Input>(
  runner: Runner<Input>,
  source: OwnSource,
  trial: Trial<Input>,
): Promise<Fault | undefined> {
  const findings = await findingsOn(runner, source, trial);
  const texts = source.text.split(/\r\n?|\n/);
  const shown = findings.filter(({ line }) => line <= texts.length).slice(0, MAX_LINES);
  if (shown.length === 0) return undefined;
  const isSure =
    ['loop', 'overflow'].includes(shown[0].kind) ||
    (shown[0].isFatal && trial.verdict === 'runtime-error') ||
    !runner.program.isNative;
  return {
    message: [sentenceOf(shown[0]), ...(isSure || !SILENT.has(shown[0].kind) ? [] : [MAY_BE_THE_CAUSE])],
    lines: shown.map((one) => ({
      file: source.name,
      line: one.line,
      text: texts[one.line - 1].trim(),
      role: roleOf(one),
    })),
  };
}

/** The likeliest cause first. */
async function findingsOn<Input>(runner: Runner<Input>, source: OwnSource, trial: Trial<Input>): Promise<FaultSite[]> {
  const { verdict, run, text } = trial;
  const { isNative } = runner.program;
  const traced = isNative ? undefined : tracedFault(run, source.name);
  const wasStopped = verdict !== 'wrong-answer' && verdict !== 'runtime-error';
  const hasDied = verdict === 'runtime-error' && (typeof run.ending === 'string' || run.ending > 255);
  if (!isNative && verdict === 'wrong-answer' && !traced) return overflowsOn(runner, source, trial);
  if (!isNative && !wasStopped && (traced || !hasDied)) return traced ? [traced] : [];

  const copy = await source.instruments.watchedCopy();
  if (copy === undefined) return traced ? [traced] : [];
  // The copy must get past whatever the program does on every input, such as filling a table.
  const quickest = Math.min(
    ...runner.passed.map((one) => one.run.seconds),
    wasStopped ? Number.POSITIVE_INFINITY : run.seconds,
  );
  const fixedCost = Number.isFinite(quickest)
    ? SLOWDOWN * Math.max(quickest - runner.startUpSeconds, 0)
    : SECONDS.least;
  const seconds = wasStopped ? Math.min(SECONDS.least + fixedCost, SECONDS.most) : SECONDS.most;
  // A sanitizer takes much memory.
  const megabytes = 2 * trial.limits.megabytes + 256;
  const limits = {
    ...trial.limits,
    seconds: runner.startUpSeconds + seconds,
    fullSeconds: undefined,
    isWallClock: false,
    megabytes,
  };
  const again = await copy.run(text, limits);
  const found = hookedFaults(again, source.name);
  const overflow = isNative ? undefined : tracedFault(again, source.name);
  if (overflow?.kind === 'recursion') found.push(overflow);

  const isShort = text.length <= SHORT_INPUT;
  const explains = ({ kind, isFatal, passes = 0 }: FaultSite): boolean => {
    if (kind === 'loop')
      return wasStopped && again.failure !== undefined && passes >= (isShort ? MIN_PASSES : 4 * text.length);
    // The copy's calls take more stack than the original's.
    if (kind === 'recursion') return hasDied || (wasStopped && isShort);
    return isFatal && verdict === 'runtime-error';
  };
  const direct = found.filter(explains);
  const silent = found.filter((one) => SILENT.has(one.kind) && !explains(one));
  // Many a right program reads a cell before it asks whether that is on the board.
  const unusual = await unlikePassing(silent, copy, runner.passed, limits, source.name);
  // But if the checks alone change the outcome, then the program depends on what lies outside its arrays.
  const isChanged =
    again.failure === undefined && (run.failure !== undefined || wordsIn(again.stdout) !== wordsIn(run.stdout));
  const isSwayed = unusual.length === 0 && isChanged && (hasDied || verdict === 'wrong-answer');
  const suspects = isSwayed ? silent.filter(({ kind }) => kind !== 'overflow') : unusual;
  return [...direct, ...(direct.length === 0 && traced ? [traced] : []), ...suspects];
}

async function overflowsOn<Input>(
  { passed, startUpSeconds }: Runner<Input>,
  source: OwnSource,
  { text, expected, run, limits: own }: Trial<Input>,
): Promise<FaultSite[]> {
  const isLarge = [text, expected, run.stdout].some((one) => LARGE_NUMBER.test(one));
  const copy = isLarge ? await source.instruments.overflowCopy() : undefined;
  if (copy === undefined) return [];
  const limits = { ...own, seconds: startUpSeconds + SECONDS.most, fullSeconds: undefined, isWallClock: false };
  const again = await copy.run(text, limits);
  const found = again.stdout.startsWith(run.stdout.slice(0, SHORT_INPUT / 2)) ? hookedFaults(again, source.name) : [];
  return unlikePassing(found, copy, passed, limits, source.name).finally(() => copy.goCold?.());
}

/** The findings whose lines show no fault on inputs that the program gets right. */
async function unlikePassing(
  findings: FaultSite[],
  copy: Program,
  passed: Trial<unknown>[],
  limits: RunLimits,
  file: string,
): Promise<FaultSite[]> {
  // A hash overflows on purpose, and only a passing input can show that.
  let left = findings.filter(({ kind }) => kind !== 'overflow' || passed.length > 0);
  // Long inputs reach the most code.
  const compared = passed.toSorted((a, b) => b.text.length - a.text.length).slice(0, MAX_COMPARED);
  const usual: FaultSite[] = [];
  for (const { text } of compared) {
    if (left.length === 0) break;
    const run = await copy.run(text, limits, { mayBeWarm: true });
    if (run.failure === 'time-limit') return [];
    usual.push(...hookedFaults(run, file));
    left = left.filter(
      ({ line, kind }) =>
        usual.filter((one) => one.line === line).length <= (kind === 'overflow' ? HARMLESS_SHARE * compared.length : 0),
    );
  }
  return left;
}
