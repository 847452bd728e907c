// The programs that come with a problem. Each is built when it is first needed, and never for a run that is remembered.
import { basename, extname, resolve } from 'node:path';
import { type Allowance, stretched } from '../contracts/allowance.js';
import type { Build, Program, Run, RunRequest } from '../contracts/program.js';
import type { Unjudged } from '../contracts/task.js';
import { clipped } from '../engine/long-texts.js';
import { isUnjudged } from '../engine/trial.js';
import { Memo } from '../host/memo.js';
import { Reads } from '../host/reads.js';
import type { Workplace } from '../host/workplace.js';
import { type BuildOptions, buildFile } from '../languages/build.js';
import { toolchainFor } from '../languages/list.js';
import { isRefusal } from '../refusal.js';
import { quoted, type Text } from '../text.js';
import { MAX_CASE_MEGABYTES } from './case-text.js';
import type { ProblemFiles } from './files.js';

/** Parts are held to no judge's limits, only kept from running away. */
const PART_LIMITS = { seconds: 20, megabytes: 2048 };
/** A generator that never ends on one seed is likely to do so on others. */
const SECONDS_ONCE_HUNG = 2;
const SHOWN_LENGTH = 1500;
const OTHER_SALTS = [2, 3, 4, 5, 6];

const ROLES = {
  reference: { en: 'reference', ko: '정답 코드' },
  generator: { en: 'generator', ko: '생성기' },
  validator: { en: 'validator', ko: '검증기' },
  checker: { en: 'checker', ko: '스페셜 저지' },
};
type Role = keyof typeof ROLES;

type Built = Build & { program: Program };
export type PartOptions = Pick<BuildOptions, 'isCold' | 'compiler' | 'signature'>;

export class Part {
  readonly path: string;
  /** Such as: the reference "Friend.java". */
  readonly name: Text;
  readonly allowance: Allowance | undefined;
  /** The time of all its runs, remembered ones too. */
  seconds = 0;
  private readonly workplace: Workplace;
  private readonly options: BuildOptions;
  private readonly memo: Memo;
  private hasCrashed = false;
  private hasHung = false;
  private building: Promise<Built | Unjudged> | undefined;

  constructor(role: Role, path: string, workplace: Workplace, options: BuildOptions) {
    const { dialect, recordsDraws, signature, testlib } = options;
    this.path = path;
    this.name = { en: `the ${ROLES[role].en} ${quoted(path, 300)}`, ko: `${ROLES[role].ko} ${quoted(path, 300)}` };
    this.allowance = toolchainFor(extname(path).toLowerCase())?.allowance;
    this.workplace = workplace;
    this.options = options;
    this.memo = new Memo(workplace, role, resolve(path), JSON.stringify([dialect, recordsDraws, signature, testlib]));
    const own = new Reads();
    own.add(path);
    this.memo.dependOn(own.stamps);
  }

  /** Starts on the build, unless earlier rounds have left runs to remember. */
  prepare(): void {
    if (this.memo.isEmpty) this.build().catch(() => undefined);
  }

  rest(): void {
    this.building?.then(
      (built) => isUnjudged(built) || built.program.goCold?.(),
      () => undefined,
    );
  }

  build(): Promise<Built | Unjudged> {
    this.building ??= this.buildAfresh();
    return this.building;
  }

  async run(input: string, request: RunRequest, seconds = PART_LIMITS.seconds): Promise<Run | Unjudged> {
    const [run] = await this.runs([1], input, { mayBeWarm: true, ...request }, seconds);
    return run;
  }

  /** In a fresh process, and if its output may depend on a salt, with several. */
  runAfresh(input: string, seconds: number): Promise<(Run | Unjudged)[]> {
    return this.runs(input.length < SHOWN_LENGTH ? [...OTHER_SALTS, 1] : [1], input, {}, seconds);
  }

  /** Completes the part's name, in Korean after "쪽에서". */
  blamed(en: string, ko: string, details?: string): Unjudged {
    const reason = { en: `${this.name.en} ${en}`, ko: `${this.name.ko} 쪽에서 ${ko}` };
    return { reason, details: details && clipped(details, SHOWN_LENGTH), isFault: true };
  }

  failed({ failure, stderr, misfit }: Run): Unjudged {
    if (misfit) return { ...this.blamed('cannot be called', '함수를 호출할 수 없었습니다'), advice: misfit };
    if (failure === 'time-limit') return this.blamed('took too long', '시간이 너무 오래 걸렸습니다');
    if (failure === 'memory-limit') return this.blamed('ran out of memory', '메모리가 모자랐습니다');
    if (failure === 'output-limit') {
      return this.blamed(
        `printed more than the limit of ${MAX_CASE_MEGABYTES} MB`,
        `출력이 제한인 ${MAX_CASE_MEGABYTES} MB를 넘었습니다`,
      );
    }
    return this.blamed('crashed', '비정상 종료했습니다', stderr.replace(/\ndraws: .*$/, ''));
  }

  private async runs(
    salts: number[],
    input: string,
    request: RunRequest,
    seconds: number,
  ): Promise<(Run | Unjudged)[]> {
    const { args = [], files = {}, mayBeWarm } = request;
    const question = [`${mayBeWarm} ${seconds}`, input, ...args, ...Object.values(files)];
    const runs = await this.memo.recall(
      question,
      async () => {
        const built = await this.build();
        if (isUnjudged(built)) return undefined;
        const { program } = built;
        // No verdict rests on a part's time, so a warm run of any length stands.
        const megabytes = 2 * stretched({ seconds, megabytes: this.options.megabytes(program.allowance) }).megabytes;
        const limits = {
          seconds: this.hasHung ? Math.min(seconds, SECONDS_ONCE_HUNG) : seconds,
          fullSeconds: 100 * seconds,
          isWallClock: false,
          megabytes,
          outputMegabytes: MAX_CASE_MEGABYTES,
        };
        const all: Run[] = [];
        for (const salt of program.resalt ? salts : [1]) {
          program.resalt?.(salt);
          const run = await program.run(input, limits, request);
          this.hasHung ||=
            run.failure === 'time-limit' && seconds === PART_LIMITS.seconds && this.options.isGenerator === true;
          // A warm runner may be what made it crash. Once a fresh process has crashed too, it is believed.
          const isInDoubt = run.isWarm && run.failure === 'runtime-error' && !this.hasCrashed;
          all.push(isInDoubt ? await program.run(input, limits, { ...request, mayBeWarm: false }) : run);
          if (isInDoubt && all.at(-1)?.failure) this.hasCrashed = true;
          else if (isInDoubt) program.goCold?.();
        }
        return all;
      },
      lacksModule,
    );
    if (runs === undefined) return [(await this.build()) as Unjudged];
    this.seconds += runs[0].seconds;
    return runs;
  }

  private async buildAfresh(): Promise<Built | Unjudged> {
    const { name, path, workplace, options, memo } = this;
    const needing = (en: string, ko: string, details?: string, advice?: Text): Unjudged => ({
      reason: { en: `the problem needs ${name.en}${en}`, ko: `문제에 필요한 ${name.ko} ${ko}` },
      details,
      advice,
      isFault: true,
    });
    const language = OTHER_LANGUAGES[extname(path).toLowerCase()];
    if (language) {
      const ko = `파일은 ${language} 소스라서 gridwalk가 빌드할 수 없습니다`;
      return needing(`, which is in ${language}, and gridwalk cannot build that`, ko, undefined, BRING_ANOTHER);
    }
    try {
      const build = await buildFile(workplace, path, { ...options, onRead: (stamps) => memo.dependOn(stamps) });
      if (build.program) return build as Built;
      const words = build.compilerOutput.trim().split(/\r?\n/).slice(0, 12).join('\n');
      const lacking = /\b(testlib|boost)\S*(: No such file|' file not found)/.exec(words)?.[1];
      return needing(
        ', which does not compile',
        '파일이 컴파일되지 않습니다',
        words,
        build.misfit ?? HEADER_ADVICE[lacking ?? ''],
      );
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const en = ' to be built and run here, whatever language your own program is in';
      return needing(en, '파일도 빌드해야 합니다. 내 프로그램의 언어와는 상관없습니다', undefined, error.text);
    }
  }
}

/** Installing it changes no file that the check has read. */
function lacksModule(runs: Run[] | undefined): boolean {
  return /ModuleNotFoundError|ImportError|Cannot find (module|package)/.test(runs?.[0].stderr ?? '');
}

export interface Parts {
  references: Part[];
  generators: Part[];
  singleGenerators: Part[];
  validator?: Part;
  checker?: Part;
}

export function partsOf(files: ProblemFiles, workplace: Workplace, { signature, ...shared }: PartOptions): Parts {
  const { testlib, metadata, validator, checker, spec } = files;
  const megabytes = Math.max(PART_LIMITS.megabytes, 2 * (metadata.megabytes ?? 0));
  const partOf = (role: Role, path: string, own?: Partial<BuildOptions>): Part => {
    const dialect = metadata.dialects?.[basename(path)];
    return new Part(role, path, workplace, {
      ...shared,
      isPart: true,
      testlib,
      dialect,
      megabytes: () => megabytes,
      ...own,
    });
  };
  const seeded = { isGenerator: true, recordsDraws: !validator && !spec };
  return {
    references: files.references.map((path) => partOf('reference', path, { signature })),
    generators: files.generators.map((path) => partOf('generator', path, seeded)),
    singleGenerators: files.singleGenerators.map(({ path }) => partOf('generator', path)),
    validator: validator === undefined ? undefined : partOf('validator', validator),
    checker: checker === undefined ? undefined : partOf('checker', checker),
  };
}

const OTHER_LANGUAGES: Record<string, string> = {
  '.rs': 'Rust',
  '.cs': 'C#',
  '.go': 'Go',
  '.kt': 'Kotlin',
  '.swift': 'Swift',
};
const BRING_ANOTHER: Text = {
  en: 'Build it yourself and name the executable in its place, or bring one in C, C++, Java, Python or JavaScript. A reference goes after --against.',
  ko: '직접 빌드한 실행 파일을 대신 지정하거나 C, C++, Java, Python, JavaScript로 된 것을 구해 주세요. 정답 코드는 --against 뒤에 적습니다.',
};
const HEADER_ADVICE: Record<string, Text | undefined> = {
  testlib: {
    en: 'Put testlib.h beside it, or in third_party/testlib in a folder above.',
    ko: 'testlib.h를 같은 폴더나, 상위 폴더의 third_party/testlib에 넣어 주세요.',
  },
  boost: {
    en: 'It needs the Boost library: libboost-dev on Debian, boost in Homebrew, or mingw-w64-ucrt-x86_64-boost in MSYS2.',
    ko: 'Boost 라이브러리가 필요합니다. Debian은 libboost-dev, Homebrew는 boost, MSYS2는 mingw-w64-ucrt-x86_64-boost를 설치해 주세요.',
  },
};
