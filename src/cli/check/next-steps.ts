import { type Report, startAt } from '../../contracts/report.js';
import { compose, type Text } from '../../text.js';
import { commandLine } from '../terminal/invocation.js';
import type { CheckCall } from './options.js';

export type Step = [purpose: Text, command: string];

const BY_HAND_LENGTH = 400;
const NOT_KEPT = ['input', 'save', 'report', 'json', 'events', 'markdown', 'watch'];

/** A check of the same problem with the same options. */
export function checkLine({ rest, options, lists }: CheckCall, operands: string[], ...more: string[]): string {
  const kept = Object.entries(options).flatMap(([name, last]) => {
    if (NOT_KEPT.includes(name)) return [];
    const isSwitch = name === 'cold' || name === 'no-cache';
    return isSwitch ? [`--${name}`] : (lists[name as 'input'] ?? [last]).flatMap((value) => [`--${name}`, value]);
  });
  return commandLine(['check', ...operands, ...kept, ...more, ...(rest?.length ? ['--', ...rest] : [])]);
}

/** Where to look first, for the top of a failure. */
export function firstStep({ verdict, counterexample, lines: [lead], diagnosis }: Report): Text | undefined {
  if (counterexample === null) return undefined;
  if (lead) return compose((language) => `${startAt(lead)[language]}.`);
  if (diagnosis?.rule) {
    const { en, ko } = diagnosis.rule.title;
    return { en: `Start with your code for this rule: ${en}.`, ko: `이 규칙을 구현한 곳부터 살펴보세요: ${ko}` };
  }
  return verdict === 'wrong-answer' &&
    counterexample.actual.trim() !== '' &&
    counterexample.input.length <= BY_HAND_LENGTH
    ? {
        en: 'Work this input out by hand, then follow your code on it.',
        ko: '아래 입력을 손으로 풀어 보고, 코드를 따라가 보세요.',
      }
    : undefined;
}

/** The commands that repeat and replay a failure, or that follow on one that is mended. `builtIn` names a problem that has a replay. */
export function nextSteps(call: CheckCall, outcome: Report, builtIn: string | undefined): Step[] {
  const { operands, options, lists } = call;
  const checkWith = (...more: string[]): string => checkLine(call, operands, ...more);
  const wholeCheck: Step = [{ en: 'Check it on all inputs', ko: '모든 입력으로 검사하려면' }, checkWith()];
  const language = (options as { lang?: string }).lang;
  const explaining = (file: string): Step[] =>
    builtIn === undefined || file === '-'
      ? []
      : [
          [
            { en: 'Follow it step by step', ko: '한 단계씩 따라가 보려면' },
            commandLine(['explain', builtIn, file, ...(language ? ['--lang', language] : [])]),
          ],
        ];
  if (lists.input !== undefined) {
    const failed = Math.max(outcome.cases?.findIndex(({ verdict }) => verdict !== 'accepted') ?? 0, 0);
    return [...(outcome.counterexample ? explaining(options.save ?? lists.input[failed]) : []), wholeCheck];
  }
  if (outcome.counterexample === null) {
    // More inputs would not cover what a partial pass leaves out.
    const canTryMore = outcome.verdict === 'accepted' && builtIn === undefined && !options.count && !outcome.isPartial;
    return canTryMore
      ? [[{ en: 'Try more inputs', ko: '더 많은 입력으로 검사하려면' }, checkWith('--count', '2000')]]
      : [];
  }

  const file = options.save ?? 'counterexample.txt';
  const saving: Step = options.report
    ? [{ en: 'Save this input', ko: '이 입력을 저장하려면' }, checkWith('--save', file)]
    : [
        builtIn === undefined
          ? { en: 'Save this input, and a page that shows it', ko: '이 입력과 결과 페이지를 저장하려면' }
          : { en: 'Save this input, and a page that replays it', ko: '이 입력과 재생 페이지를 저장하려면' },
        checkWith('--save', file, '--report', 'report.html'),
      ];
  const repeating: Step = [
    { en: 'Run just the saved input, with your debug prints', ko: '저장한 입력만 실행해 디버그 출력을 보려면' },
    checkWith('--input', file),
  ];
  return [...(options.save === undefined ? [saving] : []), repeating, ...explaining(file)];
}
