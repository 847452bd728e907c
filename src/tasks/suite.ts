// A problem's generated inputs. Which they are depends on the seed alone, unless a part is so slow that it has to be given up.
import { basename } from 'node:path';
import { LARGEST, SMALL } from '../contracts/groups.js';
import type { TestGroup, Unjudged } from '../contracts/task.js';
import { keyOfText } from '../engine/long-texts.js';
import { isUnjudged } from '../engine/trial.js';
import { AT_THE_LIMITS, type Scale } from '../format/generate.js';
import { keepHeapSmall } from '../host/heap.js';
import type { Memo } from '../host/memo.js';
import { range } from '../lists.js';
import { isRefusal } from '../refusal.js';
import { grouped, printable, type Text } from '../text.js';
import type { Case } from './case.js';
import { readText } from './case-text.js';
import type { ProblemFiles } from './files.js';
import { runGenerator } from './generators.js';
import type { Oracle } from './oracle.js';
import type { Part, Parts } from './parts.js';
import type { Spec } from './spec.js';

const INPUTS = { ofSpec: 400, ofGenerators: 240 };
/** A source ends early once its inputs come to its share of this length, or its parts have taken its share of this time. */
const BUDGET = { length: 2 ** 25, seconds: 30 };
/** A source is given up after so many inputs of which none was legal, or that the references were too slow for. */
const GIVING_UP = { illegal: 24, slow: 3 };
/** So many more are then run for time, memory and crashes alone. */
const UNANSWERED_INPUTS = 4;
/** Batches grow from the least to the most, so that a slow reference is given up soon. One stays in memory while it is run. */
const BATCH = { least: 4, most: 32, length: 2 ** 21 };
/** Each seed of a check has this many of a generator's to itself. Those from `all` on are left to shrinking. */
const SEEDS = { aCheck: 100_003, all: 2_000_000_000 };

const ANY = Number.POSITIVE_INFINITY;
const SPEC_GROUPS: { title: Text; share: number; scale(index: number): Scale }[] = [
  {
    title: { en: 'tiny inputs', ko: '아주 작은 입력' },
    share: 0.3,
    scale: (at) => ({ size: Math.min(1 + (at >> 2), 4), reach: 2 + (at % 5) }),
  },
  { title: SMALL, share: 0.3, scale: (at) => ({ size: 4 + (at % 6), reach: [5, 10, 30, 100][at % 4] }) },
  {
    title: { en: 'extreme values', ko: '극단적인 값' },
    share: 0.25,
    scale: (at) => ({ size: 1 + (at % 8), reach: ANY }),
  },
  {
    title: { en: 'larger inputs', ko: '더 큰 입력' },
    share: 0.15,
    scale: (at) => ({ size: [15, 25, 50, 100, 300][at % 5], reach: at % 3 ? ANY : 100 }),
  },
];

interface InputSource {
  title: Text;
  count: number;
  /** Of the budget. The largest inputs have none. */
  share?: number;
  generator?: Part;
  make(index: number): Promise<Case | Unjudged>;
}

export interface SuiteOptions {
  jobs: number;
  /** How many inputs to generate, however long that takes. */
  count?: number;
}

export class Suite {
  private readonly files: ProblemFiles;
  private readonly parts: Parts;
  private readonly spec: Spec | undefined;
  private readonly oracle: Oracle;
  /** Of the spec's inputs. */
  private readonly memo: Memo;
  private readonly options: SuiteOptions;

  constructor(
    files: ProblemFiles,
    parts: Parts,
    spec: Spec | undefined,
    oracle: Oracle,
    memo: Memo,
    options: SuiteOptions,
  ) {
    this.memo = memo;
    this.files = files;
    this.parts = parts;
    this.spec = spec;
    this.oracle = oracle;
    this.options = options;
  }

  /** Whether anything is to be tried beyond the fixed cases. */
  get generates(): boolean {
    return this.sourcesFor(1).length > 0;
  }

  async *generated(seed: number): AsyncGenerator<TestGroup<Case>> {
    const { references, generators, validator } = this.parts;
    const sources = this.sourcesFor(seed);
    if (sources.length > 0) for (const part of [...references, ...generators, validator]) part?.prepare();
    const seen = new Set<string>();
    let beyondReach: Unjudged | undefined;
    for (const source of sources) {
      if (source.title === LARGEST) keepHeapSmall();
      // A spec's groups grow, so a reference that cannot keep up with one would not with the next.
      const ending: Unjudged | undefined = yield* this.batchesOf(
        source,
        seen,
        source.generator ? undefined : beyondReach,
      );
      if (!source.generator) beyondReach = ending;
    }
  }

  /** Small inputs as they are made, of which nothing is known yet. */
  async firstInputs(): Promise<Case[]> {
    const sources = this.sourcesFor(1);
    const source = sources.find(({ title }) => title === SMALL) ?? sources[0];
    const made = source ? await Promise.all(range(0, Math.min(source.count, 2) - 1).map(source.make)) : [];
    return made.filter((one): one is Case => !isUnjudged(one));
  }

  private sourcesFor(seed: number): InputSource[] {
    const { spec, parts, files, options } = this;
    const seedAt = (index: number): number => (((seed - 1) * SEEDS.aCheck + index + SEEDS.all) % SEEDS.all) + 1;
    const fromSpec = (own: number, scale: Scale): Promise<string> =>
      this.memo.recall([`${own} ${Object.values(scale)}`], async () => (spec as Spec).generate(own, scale));
    const fromPart = async (generator: Part, index?: number): Promise<Case | Unjudged> => {
      const made = await runGenerator(generator, index === undefined ? undefined : `${seedAt(index)}`);
      try {
        return isUnjudged(made) || !spec ? made : { ...made, text: spec.asSent(made.text) };
      } catch (error) {
        if (!isRefusal(error)) throw error;
        const [en, ko] = ['printed what the spec does not allow', '입력 명세에 맞지 않는 입력을 만들었습니다'];
        return { ...generator.blamed(en, ko, error.text.en), isFault: false };
      }
    };

    const small = SPEC_GROUPS.map(({ title, share, scale }, group): InputSource[] => {
      const count = Math.ceil(share * (options.count ?? INPUTS.ofSpec));
      const make = async (index: number): Promise<Case> => ({
        text: await fromSpec(seedAt(index) * 8 + group, scale(index)),
        isSmall: true,
      });
      return spec ? [{ title, count, share, make }] : [];
    });
    const seeded = parts.generators.map((generator, _, { length }): InputSource => {
      const name = printable(basename(generator.path));
      const title = { en: `inputs from ${name}`, ko: `${name}에서 만든 입력` };
      const count = Math.ceil((options.count ?? INPUTS.ofGenerators) / length);
      return { title, count, share: 1 / length, generator, make: (index) => fromPart(generator, index) };
    });
    const largest = AT_THE_LIMITS.flatMap((scale, at): InputSource[] =>
      spec ? [{ title: LARGEST, count: 1, make: async () => ({ text: await fromSpec(seedAt(at), scale) }) }] : [],
    );
    const single = parts.singleGenerators.flatMap((generator, at): InputSource[] => {
      const { path, answer } = files.singleGenerators[at];
      const make = async (): Promise<Case | Unjudged> => {
        const made = await fromPart(generator);
        return isUnjudged(made) ? made : { ...made, name: basename(path), answer: answer && readText(answer) };
      };
      return answer || parts.references.length > 0 ? [{ title: LARGEST, count: 1, generator, make }] : [];
    });
    return parts.references.length > 0 ? [...small.flat(), ...seeded, ...largest, ...single] : single;
  }

  /** `seen` holds the texts that are not to come again. It returns why the references were given up, if they were. */
  private async *batchesOf(
    { title, count, share, generator, make }: InputSource,
    seen: Set<string>,
    givenUp: Unjudged | undefined,
  ): AsyncGenerator<TestGroup<Case>, Unjudged | undefined> {
    const { references, validator, generators } = this.parts;
    const secondsSoFar = (): number =>
      [...references, validator, generator].reduce((sum, part) => sum + (part?.seconds ?? 0), 0);
    // Beside a generator, or in a finished folder, a spec's illegal inputs are no loss. In a draft they may show a slip.
    const isMeantToSift = !generator && (generators.length > 0 || this.files.metadata.address !== undefined);
    const [keys, secondsBefore] = [[] as string[], secondsSoFar()];
    let [beyondReach, end] = [givenUp, givenUp ? Math.min(count, UNANSWERED_INPUTS) : count];
    let [next, length, slow, isAnyLegal] = [0, 0, 0, false];
    while (next < end) {
      const room = Math.max(Math.floor((BATCH.length * next) / length) || BATCH.least, 1);
      const size = Math.min(Math.max(next, BATCH.least), BATCH.most, room, end - next);
      const batch = await inParallel(range(next, next + size - 1), this.options.jobs, async (index) => {
        const made = await make(index);
        if (isUnjudged(made)) return { answer: made };
        const [input, key] = [{ ...made, beyondReach }, keyOfText(made.text)];
        return { input, key, answer: seen.has(key) ? '' : await this.oracle.expected(input) };
      });
      next += size;

      const group: Required<Pick<TestGroup<Case>, 'lost'>> & TestGroup<Case> = { title, inputs: [], lost: [] };
      for (const { input, key, answer } of batch) {
        const why = isUnjudged(answer) ? answer : undefined;
        if (input) keys.push(key);
        length += input?.text.length ?? 0;
        isAnyLegal ||= !why || why.isLegal === true;
        const isSifted = isMeantToSift && why && !why.isLegal && !why.isFault;
        if (input === undefined) group.lost.push(answer);
        else if (!seen.has(key) && !isSifted) group.inputs.push(input);
        if (input) seen.add(key);
        if (why?.isLegal && !why.isFault && !beyondReach && ++slow >= (share ? GIVING_UP.slow : 1))
          [beyondReach, end] = [why, Math.min(end, next + UNANSWERED_INPUTS)];
      }

      const last = batch.at(-1)?.answer;
      if (!isAnyLegal && (next >= end || next >= GIVING_UP.illegal) && isUnjudged(last)) {
        end = next;
        // A validator may be there just to sift what a spec makes.
        if (generator) group.lost.push({ ...last, isFault: true });
      } else if (share && next < end && this.options.count === undefined) {
        const isLate = secondsSoFar() - secondsBefore > share * BUDGET.seconds;
        if (isLate) group.gap = cutShort(title, next, end);
        if (isLate || length > share * BUDGET.length) end = next;
      }
      const isOnlySource = generator !== undefined && generators.length === 1 && !this.spec;
      if (next >= end && isOnlySource && ignoresItsSeed(keys)) group.lost.push(seedless(generator, new Set(keys).size));
      yield { ...group, costRule: share ? undefined : 'cost' };
    }
    return beyondReach;
  }
}

/** The results are in the order of the items. */
async function inParallel<Item, Result>(
  items: Item[],
  jobs: number,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const left = items.entries();
  const worker = async (): Promise<void> => {
    for (const [at, item] of left) results[at] = await work(item);
  };
  await Promise.all(range(1, jobs).map(worker));
  return results;
}

/** One that goes by the clock repeats each input until the next second. A small problem's repeats do not come in a row. */
function ignoresItsSeed(keys: string[]): boolean {
  return keys.length >= 20 && keys.filter((key, at) => key === keys[at - 1]).length >= 0.9 * keys.length;
}

function seedless(generator: Part, different: number): Unjudged {
  return {
    ...generator.blamed(
      `gave only ${different} different ${different === 1 ? 'input' : 'inputs'}`,
      `서로 다른 입력을 ${different}개밖에 만들지 못했습니다`,
    ),
    advice: {
      en: 'Seed it with its first argument, as in srand(atoi(argv[1])), and not with the clock.',
      ko: '현재 시각 대신 첫 인자를 시드로 쓰세요. 예: srand(atoi(argv[1]))',
    },
  };
}

function cutShort(title: Text, made: number, wanted: number): Text {
  return {
    en: `Only ${grouped(made)} of ${grouped(wanted)} ${title.en} were made, as the problem's own programs are slow.`,
    ko: `문제에 딸린 프로그램이 느려서 ${title.ko}은 ${grouped(wanted)}개 중 ${grouped(made)}개만 만들었습니다.`,
  };
}
