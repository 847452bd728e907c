import { grouped, type Text } from '../../text.js';
import type { FaultKind, FaultSite } from './evidence.js';

/** What happened on a line, as a sentence that opens with it, and in a few words. */
const WORDS: Record<FaultKind, { what: Text; role: Text }> = {
  crash: {
    what: { en: 'is where the program crashes', ko: '에서 프로그램이 비정상 종료합니다' },
    role: { en: 'crashed here', ko: '여기서 종료' },
  },
  index: {
    what: { en: 'uses an index that is out of range', ko: '에서 인덱스가 범위를 벗어납니다' },
    role: { en: 'index out of range', ko: '인덱스 범위 초과' },
  },
  outside: {
    what: {
      en: 'reaches outside an array, or into memory that was freed',
      ko: '에서 배열 바깥이나 이미 해제된 메모리에 접근합니다',
    },
    role: { en: 'bad memory access', ko: '잘못된 메모리 접근' },
  },
  access: {
    what: {
      en: 'touches memory that is not its own: check its indexes and pointers',
      ko: '에서 잘못된 메모리에 접근합니다. 인덱스와 포인터를 확인해 보세요',
    },
    role: { en: 'bad memory access', ko: '잘못된 메모리 접근' },
  },
  empty: {
    what: { en: 'takes an item from something empty', ko: '에서 빈 자료구조의 원소를 꺼냅니다' },
    role: { en: 'it is empty', ko: '비어 있음' },
  },
  division: {
    what: { en: 'divides by zero', ko: '에서 0으로 나눕니다' },
    role: { en: 'division by zero', ko: '0으로 나누기' },
  },
  null: {
    what: { en: 'uses a value that is not there', ko: '에서 없는 값에 접근합니다' },
    role: { en: 'no value', ko: '값이 없음' },
  },
  input: {
    what: { en: 'reads something that the input does not hold', ko: '에서 입력에 없는 값을 읽으려고 합니다' },
    role: { en: 'could not read', ko: '읽지 못함' },
  },
  recursion: {
    what: {
      en: 'makes calls that go too deep: check when the recursion stops',
      ko: '에서 재귀 호출이 너무 깊어집니다. 종료 조건을 확인해 보세요',
    },
    role: { en: 'recursion too deep', ko: '너무 깊은 재귀' },
  },
  memory: {
    what: { en: 'is where memory runs out', ko: '에서 메모리가 모자랍니다' },
    role: { en: 'out of memory', ko: '메모리 부족' },
  },
  'no-return': {
    what: {
      en: 'ends a function that must return a value, without one',
      ko: '에서 값을 반환해야 하는 함수가 return 없이 끝납니다',
    },
    role: { en: 'no return', ko: 'return 없음' },
  },
  overflow: {
    what: {
      en: 'works out a number that is too large for its type. Widen an int to long (long long in C and C++) before the arithmetic. If the answer is a remainder, take it at each step',
      ko: '에서 계산한 값이 자료형의 범위를 넘습니다. int라면 계산하기 전에 long(C와 C++는 long long)으로 바꾸세요. 나머지를 구하는 문제라면 계산할 때마다 나머지를 구하세요',
    },
    role: { en: 'overflow', ko: '오버플로' },
  },
  loop: {
    what: {
      en: 'begins a loop that never ends, or runs for far too long',
      ko: '의 반복문이 끝나지 않거나 너무 오래 돕니다',
    },
    role: { en: 'still looping', ko: '계속 도는 중' },
  },
};

/** For a fault that the program lived through. */
export const MAY_BE_THE_CAUSE: Text = {
  en: 'C and C++ do not stop for that, and anything may follow. Mend it first: it may be the cause.',
  ko: 'C와 C++에서는 이때 멈추지 않고 엉뚱한 결과가 나올 수 있습니다. 이것이 원인일 수 있으니 먼저 고쳐 보세요.',
};

export function sentenceOf({ kind, line }: FaultSite): Text {
  const { en, ko } = WORDS[kind].what;
  return { en: `On this input, line ${line} ${en}.`, ko: `이 입력을 넣으면 ${line}번째 줄${ko}.` };
}

export function roleOf({ kind, index, passes }: FaultSite): Text {
  if (index)
    return {
      en: `index ${index.value}, but length ${index.length}`,
      ko: `크기 ${index.length}에 인덱스 ${index.value}`,
    };
  return passes ? { en: `${grouped(passes)} passes and more`, ko: `${grouped(passes)}번 넘게 반복` } : WORDS[kind].role;
}
