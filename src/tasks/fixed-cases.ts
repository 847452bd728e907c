import type { NamedGroup, TestGroup } from '../contracts/task.js';
import { parseJson } from '../format/json.js';
import { isRefusal, Refusal } from '../refusal.js';
import { quoted, type Text } from '../text.js';
import type { Case } from './case.js';
import type { ProblemFiles, StoredCase } from './files.js';
import type { Spec } from './spec.js';

const FIXED: Text = { en: 'fixed cases', ko: '예제와 저장된 케이스' };
/** A batch stays in memory while it is run. */
const BATCH = { cases: 24, bytes: 2 ** 21 };
/** The cases on which references and the spec's layout are tried. */
const SMALLEST = { cases: 30, bytes: 2 ** 16 };
const NO_INPUT: StoredCase = { name: '-', path: '', bytes: 0, isAnswered: false, read: () => ({ text: '' }) };

/** Those with answers first. There is one at least, if there is any. */
export function smallestOf(cases: StoredCase[]): StoredCase[] {
  const sorted = cases.toSorted((a, b) => Number(b.isAnswered) - Number(a.isAnswered) || a.bytes - b.bytes);
  return sorted.filter(({ bytes }, at) => at === 0 || bytes <= SMALLEST.bytes).slice(0, SMALLEST.cases);
}

/** A problem's fixed cases. Each is sent as it was saved. */
export class FixedCases {
  private readonly stored: StoredCase[];
  private readonly spec: Spec | undefined;
  private readonly areValues: boolean;

  constructor({ cases, metadata }: ProblemFiles, spec: Spec | undefined, areValues: boolean) {
    this.stored = metadata.isOutputOnly && cases.length === 0 ? [NO_INPUT] : cases;
    this.spec = spec;
    this.areValues = areValues;
  }

  smallest(): StoredCase[] {
    return smallestOf(this.stored);
  }

  caseOf({ name, path, read }: StoredCase): Case {
    const { text, answer } = read();
    const shown = quoted(path, 300);
    let lead = { en: `${shown} does not fit the spec.`, ko: `${shown} 파일이 입력 명세와 맞지 않습니다.` };
    try {
      const sent = this.spec?.asSent(text) ?? text;
      lead = { en: `The answer to ${shown} is no value.`, ko: `${shown} 케이스의 정답을 값으로 읽을 수 없습니다.` };
      if (this.areValues && answer !== undefined) parseJson(answer);
      return { name, text: sent, answer };
    } catch (error) {
      if (!isRefusal(error)) throw error;
      throw new Refusal({ en: `${lead.en} ${error.text.en}`, ko: `${lead.ko} ${error.text.ko}` });
    }
  }

  /** The answered case that has this input. */
  withText(text: string): Case | undefined {
    const near = this.stored.filter(({ isAnswered, bytes }) => isAnswered && bytes < 4 * text.length + 64);
    return near.map((one) => this.caseOf(one)).find((one) => one.text.trim() === text.trim());
  }

  /** Those with answers come first, as they need nothing to be built. */
  async *groups(): AsyncGenerator<NamedGroup<Case>> {
    for (const isAnswered of [true, false]) {
      const left = this.stored.filter((one) => one.isAnswered === isAnswered);
      while (left.length > 0) {
        const batch: StoredCase[] = [];
        for (
          let bytes = 0;
          left.length > 0 && batch.length < BATCH.cases && bytes < BATCH.bytes;
          bytes += batch[batch.length - 1].bytes
        )
          batch.push(left.shift() as StoredCase);
        yield { title: FIXED, inputs: batch.map((one) => this.caseOf(one)), names: batch.map(({ name }) => name) };
      }
    }
  }

  /** A program that is right on a case as it was saved, and not as the spec lays it out, would fail every generated input unfairly. */
  *layoutTests(): Generator<TestGroup<Case>> {
    for (const one of this.spec ? this.smallest().filter(({ isAnswered }) => isAnswered) : []) {
      const saved = this.caseOf(one);
      const text = this.spec?.relaid(saved.text);
      if (text === undefined) continue;
      const name = quoted(one.name, 80);
      const reason = {
        en: `it reads ${name} as that was saved, but not in the lines that the spec gives it`,
        ko: `${name} 케이스는 맞게 읽지만, 입력 명세대로 줄을 나누면 읽지 못합니다`,
      };
      const advice = {
        en: 'Make the layout of the spec that of the case.',
        ko: '입력 명세의 줄 모양을 케이스와 똑같이 맞춰 주세요.',
      };
      yield { title: FIXED, inputs: [{ ...saved, text }], blame: { reason, advice } };
    }
  }
}
