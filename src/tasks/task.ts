import { type Note, noteOf } from '../contracts/note.js';
import type { NamedGroup, Task, Unjudged } from '../contracts/task.js';
import { isUnjudged, refusalFor } from '../engine/trial.js';
import { parseArguments, showJson, writeJson } from '../format/json.js';
import { Memo } from '../host/memo.js';
import type { Workplace } from '../host/workplace.js';
import { Refusal } from '../refusal.js';
import { grouped, type Text } from '../text.js';
import { blindSteps } from './blind-edits.js';
import type { Case } from './case.js';
import { withPlainLines } from './case-text.js';
import { guaranteesNote, guessCaveat, weakNote } from './doubts.js';
import type { ProblemFiles } from './files.js';
import { FixedCases } from './fixed-cases.js';
import { drawSteps, otherSeeds } from './generators.js';
import { judgeOf } from './judge-output.js';
import { limitsIn } from './metadata.js';
import { type Exam, Oracle } from './oracle.js';
import { type PartOptions, partsOf } from './parts.js';
import type { Spec } from './spec.js';
import { Suite, type SuiteOptions } from './suite.js';

/** How long a program may take on all the smaller inputs together. */
const SUITE_SECONDS = 20;
/** So many answers must all be empty before the references are taken to give none. */
const EMPTY_ANSWERS = 60;
const MAX_CALL_LENGTH = 2000;
const SHOWN_OF_LONG = 80;

export interface TaskOptions extends SuiteOptions, PartOptions {
  seed: number;
  tolerance?: number;
  /** An input that the user gave, for a problem that has no other. */
  given?: Uint8Array;
}

/** With a case that has an answer, it builds nothing yet. It refuses, and names the part at fault, if nothing could be checked. */
export async function openTask(
  files: ProblemFiles,
  spec: Spec | undefined,
  workplace: Workplace,
  options: TaskOptions,
): Promise<Task<Case>> {
  const { metadata } = files;
  const { signature, isCold, compiler, given } = options;
  const parts = partsOf(files, workplace, { signature, isCold, compiler });
  const fixed = new FixedCases(files, spec, signature !== undefined);
  const judge = judgeOf(parts.checker, metadata, signature !== undefined, options.tolerance);

  const read: Task<Case>['read'] = (bytes, { isCounted = false, onNote } = {}) => {
    const text = withPlainLines(typeof bytes === 'string' ? bytes : new TextDecoder().decode(bytes));
    const texts = spec?.read(text, isCounted, { onNote }) ?? [
      signature ? asArguments(text) : isCounted ? text.replace(/^1\n/, '') : text,
    ];
    return texts.map((own) => fixed.withText(own) ?? { text: own });
  };
  const exam = async (): Promise<Exam> => {
    const samples = fixed
      .smallest()
      .slice(0, 2)
      .map((one) => fixed.caseOf(one));
    if (samples.length < 2) {
      const others = [...(await suite.firstInputs()), ...(given ? read(given).slice(0, 1) : [])];
      for (const input of others) if (samples.length < 2 && !(await oracle.faultOf(input))) samples.push(input);
    }
    const answered = fixed.smallest().flatMap((one) => (one.isAnswered ? [fixed.caseOf(one)] : []));
    return { samples, answered, isUncounted: spec?.startsWithCount === false };
  };
  const oracle: Oracle = new Oracle(parts, metadata, judge, exam);
  const suite: Suite = new Suite(files, parts, spec, oracle, new Memo(workplace, 'spec', spec?.text ?? ''), options);

  const seeds = parts.generators.length > 0 ? [otherSeeds(parts.generators)] : [];
  const steps = spec?.shrinkSteps() ?? (parts.validator ? [...blindSteps, ...seeds] : [...drawSteps, ...seeds]);
  const isDrawn = (input: Case | undefined): boolean => input?.name === undefined && !given && suite.generates;
  const isFormatStated = spec ?? parts.validator ?? metadata.address ?? signature;
  return {
    samples: await samplesOf(fixed, suite, oracle, options.seed, given && read(given)[0]),
    fixedCases: () => fixed.groups(),
    async *suite() {
      yield* fixed.layoutTests();
      yield* suite.generated(options.seed);
    },
    read,
    write: ({ text }) => text,
    expected: (input, isToBeShown) => oracle.expected(input, isToBeShown),
    compare: (actual, expected, { text }) => judge.compare(actual, expected, text),
    shrinkSteps: steps.map(
      (step) =>
        async function* (failure) {
          for (const part of [parts.validator, ...parts.references]) part?.prepare();
          if ((await oracle.references()).length > 0) yield* step(failure);
        },
    ),
    limits: () => limitsIn(metadata),
    widestLimits: (input) => oracle.widestLimits(input),
    allowsSlowLanguages: true,
    patienceSeconds: options.count === undefined ? SUITE_SECONDS : undefined,
    countedCases: metadata.takesSamsungFormat && !signature ? undefined : isFormatStated ? 'never' : 'if-tagged',
    caveat: (input) => (spec && isDrawn(input) ? guessCaveat(spec, !input) : undefined),
    notesOn(input) {
      const isUnshrunk = input?.origin && !input.origin.draws && !spec && !parts.validator;
      return [
        ...oracle.leftOut.filter(({ advice }) => !advice || !oracle.hasReference).map(leftOutNote),
        ...(!input && !given && !suite.generates && !metadata.isOutputOnly ? [weakNote(files)] : []),
        ...(spec && input && isDrawn(input) ? guaranteesNote(spec) : []),
        ...(isUnshrunk ? [NOT_MINIMAL] : []),
      ];
    },
    sizeOf: spec && (({ text }) => spec.sizeOf(text)),
    callOf: signature && (({ text }) => callOf(signature.name, text)),
    rest() {
      for (const part of Object.values(parts).flat()) part?.rest();
    },
    async reference() {
      for (const { part, framing } of await oracle.references()) {
        const built = await part.build();
        if (!isUnjudged(built) && built.source) return { source: built.source, input: (text) => framing.input([text]) };
      }
      return undefined;
    },
  };
}

/** Up to two small inputs with answers. The program is first tried on the last. */
async function samplesOf(fixed: FixedCases, suite: Suite, oracle: Oracle, seed: number, given?: Case): Promise<Case[]> {
  const answered = fixed.smallest().filter(({ isAnswered }) => isAnswered);
  if (answered.length > 0)
    return answered
      .slice(0, 2)
      .map((one) => fixed.caseOf(one))
      .reverse();

  const [usable, reasons]: [Case[], Unjudged[]] = [[], []];
  let hasAnswered = false;
  async function* groups(): AsyncGenerator<Omit<NamedGroup<Case>, 'names' | 'title'>> {
    yield* fixed.groups();
    yield { inputs: [...(await suite.firstInputs()), ...(given ? [given] : [])] };
    yield* suite.generated(seed);
  }
  for await (const { inputs, lost = [] } of groups()) {
    reasons.push(...lost);
    for (const input of inputs) {
      const answer = await oracle.expected(input);
      if (isUnjudged(answer)) reasons.push(answer);
      else usable.push(input);
      hasAnswered ||= !isUnjudged(answer) && answer.trim() !== '';
      if (hasAnswered && usable.length >= 2) return usable.slice(0, 2).reverse();
    }
    if (usable.length >= EMPTY_ANSWERS || (usable.length === 0 && (await oracle.references()).length === 0)) break;
  }
  if (hasAnswered) return usable;
  const lead = { en: 'No input is left to check on', ko: '검사에 쓸 입력이 남지 않았습니다' };
  const [reference] = await oracle.references();
  if (usable.length > 0)
    throw refusalFor(lead, {
      ...reference.part.blamed('gives no answers', '아무 답도 출력하지 않았습니다'),
      advice: PRINTS_NOTHING,
    });
  const why = reasons.findLast(({ isFault }) => isFault) ?? reasons[0] ?? oracle.leftOut[0];
  throw why ? refusalFor(lead, why) : new Refusal(lead);
}

function asArguments(text: string): string {
  return parseArguments(text)
    .map(({ value }) => `${writeJson(value)}\n`)
    .join('');
}

/** As `(×50,000)`. It is counted, not parsed, as the array may fill the memory. */
function lengthOf(json: string): string {
  if (!json.startsWith('[')) return `(×${grouped(json.length - 2)})`;
  const between = json.startsWith('[[') ? /\],\[/g : json.startsWith('["') ? /","/g : /,/g;
  let count = 1;
  while (between.test(json)) count++;
  return `(×${grouped(count)})`;
}

function callOf(name: string, text: string): string {
  const shown = (line: string): string =>
    line.length > MAX_CALL_LENGTH
      ? `${line.slice(0, SHOWN_OF_LONG).replace(/,(?=\S)/g, ', ')}… ${lengthOf(line)}`
      : showJson(parseArguments(line)[0].value);
  return `${name}(${text.trimEnd().split('\n').filter(Boolean).map(shown).join(', ')})`;
}

function leftOutNote(why: Unjudged): Note {
  return noteOf(
    'reference-left-out',
    refusalFor({ en: 'A reference was left out', ko: '정답 코드 하나를 뺐습니다' }, why).text,
  );
}

const PRINTS_NOTHING: Text = {
  en: 'It printed nothing for any input. If it is a function, open the spec with its signature, such as: solution(a[n], k)',
  ko: '어떤 입력에도 출력이 없습니다. 함수라면 입력 명세의 첫 줄에 solution(a[n], k)처럼 함수의 모양을 적어 주세요.',
};
const NOT_MINIMAL = noteOf('not-minimal', {
  en: 'This is the shortest failing input that the generator gave, and it is not minimal. A validator, a spec or a generator in Python would let it be shrunk.',
  ko: '생성기가 만든 반례 중 가장 짧은 것입니다. 더 작은 반례가 있을 수 있습니다. 검증기나 입력 명세, Python 생성기가 있으면 더 줄일 수 있습니다.',
});
