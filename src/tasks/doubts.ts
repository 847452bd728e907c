// What the user is told when a problem is too unfinished for its verdict to be trusted.
import { dirname, join, relative } from 'node:path';
import { type Note, noteOf } from '../contracts/note.js';
import { joinTexts, printable, quoted, type Text } from '../text.js';
import type { ProblemFiles } from './files.js';
import type { Spec } from './spec.js';

/** What a statement promises beyond ranges, unless it speaks of the answer. */
const GUARANTEE =
  /^(?!.*(return|반환|리턴|예를 들어)).*(없|않|항상|반드시|보장|만 (주어|입력|존재)|유일|다[르른릅]|정렬|번씩|형[태식])/;
const GUARANTEES = { count: 6, length: 400 };
const MAY_BE_NARROW: Text = {
  en: 'So the inputs may have been too small, or too alike.',
  ko: '그래서 입력이 너무 작거나 한쪽으로 치우쳤을 수 있습니다.',
};
const MAY_BE_ILLEGAL: Text = {
  en: 'So the judge may never send this input. What follows holds only if the statement allows it.',
  ko: '그래서 채점기가 주지 않는 입력일 수도 있습니다. 다음 판정은 이 입력이 문제의 조건에 맞을 때만 유효합니다.',
};

export function weakNote({ references, spec, generators, cases: [first] }: ProblemFiles): Note {
  const drafting = /\.md$/i.test(first?.path ?? '') && draftingAdvice(first.path);
  const needs = [
    ...(references.length === 0 ? [{ en: 'a right program (--against)', ko: '정답 코드(--against)' }] : []),
    ...(!spec && generators.length === 0
      ? [{ en: 'a spec (--spec) or a generator', ko: '입력 명세(--spec)나 생성기' }]
      : []),
  ];
  const weak = {
    en: `A pass on fixed cases alone is weak: most wrong programs pass the samples. To try many more inputs, add ${needs.map(({ en }) => en).join(', and ')}.`,
    ko: `틀린 프로그램도 예제는 대부분 통과합니다. 더 많은 입력으로 검사하려면 다음을 추가하세요: ${needs.map(({ ko }) => ko).join(', ')}.`,
  };
  return noteOf('weak-check', joinTexts([weak, drafting]));
}

function draftingAdvice(readme: string): Text {
  const [folder, sample] = [join(dirname(readme), 'problem'), readme].map((path) => quoted(path, 300));
  const command = `gridwalk new ${folder} --sample ${sample} --against`;
  return {
    en: `This drafts them into a folder, which the next check finds: ${command} <program>`,
    ko: `다음 명령으로 폴더를 만들어 두면 다음 검사부터 알아서 씁니다: ${command} <정답 코드>`,
  };
}

export function guessCaveat({ path, guessedLines }: Spec, hasPassed: boolean): Text | undefined {
  const [name, lines] = [quoted(relative('.', path), 300), guessedLines.join(', ')];
  if (guessedLines.length === 0) return undefined;
  const fact = {
    en: `${name} still has guesses, on ${guessedLines.length === 1 ? 'line' : 'lines'} ${lines}.`,
    ko: `${name}의 ${lines}번째 줄은 아직 추측입니다.`,
  };
  return joinTexts([fact, hasPassed ? MAY_BE_NARROW : MAY_BE_ILLEGAL]);
}

export function guaranteesNote({ statement }: Spec): Note[] {
  const lines = statement
    .map((line) => line.slice(0, GUARANTEES.length))
    .filter((line) => GUARANTEE.test(line))
    .slice(0, GUARANTEES.count)
    .map((line) => `\n  ${printable(line)}`)
    .join('');
  const text = {
    en: `The input only keeps to the spec. If it breaks one of these lines of the statement, add that to the spec:${lines}`,
    ko: `이 입력은 입력 명세만 지킵니다. 문제의 다음 조건에 어긋난다면 그 조건을 명세에 추가해 주세요:${lines}`,
  };
  return lines ? [noteOf('guarantees', text)] : [];
}
