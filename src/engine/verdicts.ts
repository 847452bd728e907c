import { MAX_STDERR_MEGABYTES, MAX_STDOUT_MEGABYTES } from '../contracts/program.js';
import { joinTexts, type Text } from '../text.js';
import type { Trial } from './trial.js';

const BAD_MEMORY: Text = { en: 'a bad memory access or a stack overflow', ko: '잘못된 메모리 접근 또는 스택 오버플로' };
const BY_ZERO: Text = { en: 'a division by zero', ko: '0으로 나누기' };
const GAVE_UP: Text = {
  en: 'a failed assertion, an uncaught exception or damaged memory',
  ko: 'assert 실패, 처리하지 않은 예외 또는 메모리 손상',
};
const NO_LIBRARY: Text = {
  en: 'a DLL that is missing or does not fit: link with -static, or check the source',
  ko: '필요한 DLL이 없거나 맞지 않음. -static으로 빌드하거나 소스 파일을 검사해 주세요',
};
/** By signal, and by the exit codes that Windows gives for the same faults. */
const CRASHES: Record<string, Text> = {
  SIGSEGV: BAD_MEMORY,
  SIGBUS: BAD_MEMORY,
  3221225477: BAD_MEMORY,
  3221225725: BAD_MEMORY,
  SIGFPE: BY_ZERO,
  3221225620: BY_ZERO,
  SIGABRT: GAVE_UP,
  3221226505: GAVE_UP,
  3221226356: {
    en: 'damaged heap memory, often from an index out of range',
    ko: '힙 메모리 손상. 주로 범위를 벗어난 인덱스 때문',
  },
  3221225781: NO_LIBRARY,
  3221225785: NO_LIBRARY,
  3221225595: NO_LIBRARY,
};

export const COMPILE_ERROR: Text = {
  en: 'Compile error: the program does not build.',
  ko: '컴파일 에러: 프로그램을 빌드할 수 없습니다.',
};

export function misfitHeadline(misfit: Text): Text {
  return joinTexts([{ en: 'Compile error.', ko: '컴파일 에러.' }, misfit]);
}

const PASSED_SUITE: Text = {
  en: 'Accepted: no input that was tried makes the program fail. That is evidence, not proof.',
  ko: '통과: 반례를 찾지 못했습니다. 그래도 틀리는 입력이 남아 있을 수는 있습니다.',
};

export function passHeadline(count: number, fixedCases: number): Text {
  if (count > fixedCases) return PASSED_SUITE;
  return {
    en: `Accepted on ${count === 1 ? 'the one fixed case' : `the ${count} fixed cases`} alone. That is weak evidence.`,
    ko: `예제 ${count}개는 통과했습니다. 이것만으로는 맞다고 보기 어렵습니다.`,
  };
}

export const STEEP_GROWTH: Text = {
  en: "Time limit exceeded: the program's method is too slow for the largest input.",
  ko: '시간 초과: 이 풀이는 가장 큰 입력에서 너무 느립니다.',
};

export function headlineOf<Input>({ verdict, run, limits }: Trial<Input>, isFunction: boolean): Text {
  switch (verdict) {
    case 'runtime-error': {
      const how =
        typeof run.ending === 'string'
          ? { en: run.ending, ko: run.ending }
          : { en: `exit code ${run.ending}`, ko: `종료 코드 ${run.ending}` };
      const why = CRASHES[run.ending];
      return {
        en: `Runtime error: the program ended with ${how.en}${why ? `, which means ${why.en}` : ''}.`,
        ko: `런타임 에러: 프로그램이 비정상 종료했습니다(${how.ko}${why ? `, ${why.ko}` : ''}).`,
      };
    }
    case 'time-limit': {
      const seconds = Number(limits.seconds.toFixed(2));
      return {
        en: `Time limit exceeded: the program was still running after ${seconds} s.`,
        ko: `시간 초과: ${seconds}초가 지나도 프로그램이 끝나지 않았습니다.`,
      };
    }
    case 'memory-limit':
      return {
        en: `Memory limit exceeded: the program needed more than ${limits.megabytes} MB.`,
        ko: `메모리 초과: 프로그램이 ${limits.megabytes} MB 넘게 메모리를 썼습니다.`,
      };
    case 'output-limit':
      if (isFunction) {
        return {
          en: `Output limit exceeded: the function printed more than ${MAX_STDERR_MEGABYTES} MB.`,
          ko: `출력 초과: 함수가 ${MAX_STDERR_MEGABYTES} MB 넘게 출력했습니다.`,
        };
      }
      return {
        en: `Output limit exceeded: the program printed more than ${limits.outputMegabytes ?? MAX_STDOUT_MEGABYTES} MB, or ${MAX_STDERR_MEGABYTES} MB to standard error.`,
        ko: `출력 초과: 프로그램이 ${limits.outputMegabytes ?? MAX_STDOUT_MEGABYTES} MB(표준 에러는 ${MAX_STDERR_MEGABYTES} MB) 넘게 출력했습니다.`,
      };
    case 'wrong-answer':
      return { en: 'Wrong answer.', ko: '틀렸습니다.' };
    default:
      return { en: 'Accepted: the answer to this input is right.', ko: '통과: 이 입력의 답은 맞습니다.' };
  }
}
