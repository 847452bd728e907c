import type { ShrinkStep, Unjudged } from '../contracts/task.js';
import { isUnjudged } from '../engine/trial.js';
import { range } from '../lists.js';
import type { Case } from './case.js';
import { withPlainLines } from './case-text.js';
import type { Part } from './parts.js';

/** How many more inputs a generator is asked for, in search of a shorter one that fails. */
const POOL = { inputs: 200, seconds: 2, length: 2 ** 22 };
/** Seeds from here on are never part of a suite. */
const FIRST_POOL_SEED = 2_000_000_000;

/** Runs a generator. With `given`, a Python one takes those in place of its first random draws. */
export async function runGenerator(
  generator: Part,
  seed: string | undefined,
  given: number[] = [],
): Promise<Case | Unjudged> {
  const run = await generator.run(
    given.join(' '),
    { args: seed === undefined ? [] : [seed] },
    given.length > 0 ? 1 : undefined,
  );
  if (isUnjudged(run)) return run;
  // Another seed may do, so it is no fault yet.
  if (run.failure) return { ...generator.failed(run), isFault: false };
  if (run.stdout.trim() === '' && seed !== undefined)
    return { ...generator.blamed('printed nothing', '아무것도 출력하지 않았습니다'), isFault: false };
  const draws = /\ndraws: ([\d ]+)$/.exec(run.stderr)?.[1].split(' ').map(Number);
  const origin =
    seed === undefined ? undefined : { generator, seed, draws: draws?.every(Number.isSafeInteger) ? draws : undefined };
  return { text: withPlainLines(run.stdout), origin };
}

/** Shorter, or as long and earlier in the dictionary. No chain of such inputs is endless. */
export function isSimpler(text: string, than: string): boolean {
  return text.length < than.length || (text.length === than.length && text < than);
}

/** Offers what other seeds give, the shortest first. */
export function otherSeeds(generators: Part[]): ShrinkStep<Case> {
  let pool: Promise<Case[]> | undefined;
  const fill = async (): Promise<Case[]> => {
    const [cases, until] = [[] as Case[], performance.now() + 1000 * POOL.seconds];
    for (let index = 0, length = 0; index < POOL.inputs && length < POOL.length && performance.now() < until; index++) {
      const made = await runGenerator(generators[index % generators.length], `${FIRST_POOL_SEED + index}`);
      if (isUnjudged(made)) continue;
      cases.push({ ...made, isSmall: true });
      length += made.text.length;
    }
    return cases.sort((a, b) => (isSimpler(a.text, b.text) ? -1 : 1));
  };
  return async function* ({ input }) {
    pool ??= fill();
    yield* (await pool).filter(({ text }) => text.length < input.text.length);
  };
}

/** Each lowers or drops some of a Python generator's draws. Whatever the generator then prints is legal. */
export const drawSteps: ShrinkStep<Case>[] = [lowerFirstDraws, dropDraws, zeroDraws, lowerDraws].map(
  (edits) =>
    async function* ({ input }) {
      const { generator, seed, draws } = input.origin ?? {};
      if (!generator || !draws) return;
      const until = performance.now() + 1000 * POOL.seconds;
      for (const edited of edits(draws)) {
        const made = await runGenerator(generator, seed, edited);
        if (!isUnjudged(made) && isSimpler(made.text, input.text)) yield { ...made, isSmall: true };
        else if (performance.now() > until) return;
      }
    },
);

const FIRST_DRAWS = 4;
const smallerThan = (value: number): number[] =>
  [...new Set([0, 1, Math.floor(value / 2), value - 1])].filter((one) => one >= 0 && one < value);

/** Sizes come first. A smaller one leaves the later draws too many, so it is tried with different ones left out. */
function* lowerFirstDraws(draws: number[]): Generator<number[]> {
  for (const [at, value] of draws.slice(0, FIRST_DRAWS).entries()) {
    for (const lower of smallerThan(value)) {
      const lowered = draws.with(at, lower);
      yield lowered;
      const gap = value - lower;
      for (const size of new Set(
        [gap, 2 * gap, 3 * gap, gap * value, gap * (value + 1)].filter((one) => one < draws.length),
      )) {
        const starts = range(at + 1, draws.length - size);
        const stride = Math.ceil(starts.length / 8);
        for (const start of starts.filter((_, index) => index < 3 || index % stride === 0))
          yield lowered.toSpliced(start, size);
      }
    }
  }
}

function* blocksOf(draws: number[]): Generator<[start: number, size: number]> {
  for (let size = draws.length >> 1; size >= 1 && draws.length / size <= 64; size >>= 1) {
    for (let start = 0; start < draws.length; start += size) yield [start, size];
  }
}

function* dropDraws(draws: number[]): Generator<number[]> {
  for (const [start, size] of blocksOf(draws)) yield [...draws.toSpliced(start, size), ...Array(size).fill(0)];
}

function* zeroDraws(draws: number[]): Generator<number[]> {
  for (const [start, size] of blocksOf(draws)) {
    if (draws.slice(start, start + size).some(Boolean))
      yield draws.map((value, at) => (at >= start && at < start + size ? 0 : value));
  }
}

function* lowerDraws(draws: number[]): Generator<number[]> {
  for (const [at, value] of draws.entries()) for (const lower of smallerThan(value)) yield draws.with(at, lower);
}
