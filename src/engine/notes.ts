import { type Note, noteOf } from '../contracts/note.js';
import type { Verdict } from '../contracts/report.js';
import type { Conclusion } from '../explain/rule/conclusion.js';
import { quoted, type Text } from '../text.js';
import type { Runner } from './runner.js';
import { wordsIn } from './tokens.js';
import { drownsInPrints, hasOnlyWrongEnding, type Trial } from './trial.js';

function constantOutputNote(isEmpty: boolean): Text {
  return isEmpty
    ? {
        en: 'The program printed nothing for any input. It may be reading a fixed file, writing to one, or never reaching its print.',
        ko: '어떤 입력을 넣어도 출력이 없습니다. 파일로 입출력하고 있지 않은지, 출력문이 실행되는지 보세요.',
      }
    : {
        en: 'The output never changed with the input. The program may be reading a fixed file, or an input written into its source.',
        ko: '입력을 바꿔도 출력이 똑같습니다. 파일이나 소스에 적어 둔 입력을 읽고 있지 않은지 보세요.',
      };
}

function neverFinishedNote(verdict: Verdict): Text {
  return verdict === 'runtime-error'
    ? {
        en: 'The program crashed on every input, even the simplest, so no rule is to blame yet. Start from its error message.',
        ko: '아주 단순한 입력에서도 비정상 종료합니다. 규칙은 아직 검사할 수 없습니다. 에러 메시지부터 확인해 보세요.',
      }
    : {
        en: 'The program finished on no input, even the simplest, so no rule is to blame yet. Look for an endless loop, or a huge array.',
        ko: '아주 단순한 입력에서도 끝나지 않습니다. 규칙은 아직 검사할 수 없습니다. 무한 루프나 너무 큰 배열이 있는지 찾아보세요.',
      };
}

const UNREAD: Text = {
  en: 'The program crashes before it reads past the first line, so no rule is to blame yet. Start from its error message.',
  ko: '첫 줄을 읽다가 비정상 종료합니다. 규칙은 아직 검사할 수 없습니다. 에러 메시지부터 확인해 보세요.',
};

export const SET_ORDER: Note = {
  id: 'set-order',
  en: 'The output depends on the order of a set, which Python changes from run to run. So this input may pass when you try it. Sort the set first.',
  ko: '출력이 set의 순서에 따라 달라집니다. Python은 실행할 때마다 그 순서를 바꾸므로, 직접 돌려 보면 맞을 때도 있습니다. 정렬한 뒤에 쓰세요.',
};

export const UNSTEADY: Note = {
  id: 'unsteady',
  en: 'A second run on this input gave a different result. Look for an uninitialised variable, an index out of range, or a random number.',
  ko: '같은 입력으로 다시 실행하니 결과가 달랐습니다. 초기화하지 않은 변수나 범위를 벗어난 인덱스가 있는지 찾아보세요.',
};

const SPENT: Text = {
  en: 'Shrinking stopped at its budget, so a smaller input may fail too.',
  ko: '반례를 줄이다가 한도에 걸려 멈췄습니다. 더 작은 반례가 있을 수 있습니다.',
};

const TOO_SLOW: Text = {
  en: 'The program ends in time on other inputs, so it is too slow, or endless only on large values. Look first for work that is done again and again, such as a search of every path or a scan inside a loop.',
  ko: '다른 입력에서는 제시간에 끝납니다. 풀이가 느리거나, 값이 클 때만 끝나지 않는 것입니다. 먼저 모든 경로를 다 보거나 반복문 안에서 배열을 또 훑는 것처럼, 같은 일을 되풀이하는 곳을 찾아보세요.',
};

const PRINTS_TOO_MUCH: Text = {
  en: 'On a large input, debug prints alone can pass a limit, here as at the judge. Remove them, and check again.',
  ko: '입력이 크면 디버그 출력만으로도 제한을 넘습니다. 채점기에서도 마찬가지입니다. 출력문을 지우고 다시 검사해 보세요.',
};

const KEPT_LARGER: Text = {
  en: 'A slightly smaller input fails too, but needs other rules as well. This is the smallest found that needs none of them.',
  ko: '더 작은 반례도 있지만 다른 규칙이 섞여 있습니다. 그래서 원인이 잘 보이는 이 반례를 골랐습니다.',
};

export const MEMORY_UNMEASURED: Text = {
  en: 'Memory was not checked, as this system cannot measure it.',
  ko: '이 컴퓨터에서는 메모리 사용량을 잴 수 없어 메모리 제한은 검사하지 않았습니다.',
};

const WALL_TIME: Text = {
  en: 'This system measures wall time, so other programs and a virus scanner count against yours. If the machine was busy, check again.',
  ko: '이 컴퓨터에서는 실제로 흐른 시간을 잽니다. 다른 프로그램이나 백신 때문에 느려졌을 수도 있습니다. 한 번 더 검사해 보세요.',
};

/** What the runs that led to a counterexample showed. */
export function notesOnNarrowing<Input>(
  { task, program, hasFinished, hasPrinted }: Runner<Input>,
  trial: Trial<Input>,
  { isSpent, isKeptLarger, isConstant, isUnread, isOfCost }: Partial<Conclusion<Input>> = {},
): Note[] {
  const { verdict, run } = trial;
  const isSilent = verdict === 'wrong-answer' && !hasPrinted;
  const hasNoRule = task.diagnoser !== undefined && !isOfCost && !hasOnlyWrongEnding(trial);
  return [
    isSpent && noteOf('shrinking-stopped', SPENT),
    drownsInPrints(task, trial)
      ? noteOf('debug-prints', PRINTS_TOO_MUCH)
      : isOfCost && verdict === 'time-limit' && !task.diagnoser && hasFinished && noteOf('too-slow', TOO_SLOW),
    isKeptLarger && noteOf('kept-larger', KEPT_LARGER),
    (isSilent || isConstant) &&
      !run.written?.length &&
      noteOf('constant-output', constantOutputNote(trial.printed === '')),
    hasNoRule && !hasFinished && noteOf('never-finished', neverFinishedNote(verdict)),
    hasNoRule && hasFinished && isUnread && noteOf('unread', UNREAD),
    program.isUnmeasured && verdict === 'time-limit' && noteOf('wall-time', WALL_TIME),
  ].filter((note) => typeof note === 'object');
}

export function slowNote(seconds: number, judgeSeconds: number | undefined, allowed: number | undefined): Note {
  const [time, limit] = [seconds.toFixed(2), allowed?.toFixed(1)];
  return judgeSeconds === undefined
    ? {
        id: 'slow',
        en: `The slowest run took ${time} s${limit ? `, of the ${limit} s allowed here` : ''}. That may be too slow for the judge.`,
        ko: `가장 오래 걸린 실행은 ${time}초였습니다${limit ? `(여기서의 제한은 ${limit}초)` : ''}. 채점기에서는 시간 초과가 날 수 있습니다.`,
      }
    : {
        id: 'slow',
        en: `The slowest run took ${time} s, and the judge allows ${judgeSeconds} s. Reading and printing in bulk may help.`,
        ko: `가장 오래 걸린 실행은 ${time}초였고 채점기의 제한은 ${judgeSeconds}초입니다. 입출력을 한꺼번에 처리하면 빨라질 수 있습니다.`,
      };
}

export function growthNote(growth: Text, seconds: number, ratio: number): Note {
  const [time, times] = [seconds.toFixed(2), ratio.toFixed(1)];
  return {
    id: 'growth',
    en: `${growth.en}: ${time} s, or ${times} times its time on a lighter input of the same size. That is likely too slow for the judge.`,
    ko: `${growth.ko}. ${time}초가 걸렸습니다. 크기가 같은 쉬운 입력의 ${times}배입니다. 채점기에서는 시간 초과가 날 가능성이 큽니다.`,
  };
}

const WRAPPED: Note = {
  id: 'wrapped-around',
  en: 'That is what is left of the right answer in 32 bits. Keep it in a long, or in C and C++ a long long, all the way to the output.',
  ko: '정답을 32비트 정수에 담았을 때 남는 값입니다. 출력할 때까지 long(C와 C++는 long long)에 담아 두세요.',
};

function isWrappedAround(output: string, expected: string): boolean {
  const [own, right] = [output, expected].map((text) => /^\s*(-?\d{1,19})\s*$/.exec(text)?.[1]);
  // A multiple of 2³² is too easily met by a 0.
  if (own === undefined || right === undefined || BigInt(own) === 0n) return false;
  return BigInt(own) !== BigInt(right) && BigInt(own) === BigInt.asIntN(32, BigInt(right));
}

/** What one failing run shows by itself. */
export function notesOn<Input>(trial: Trial<Input>): Note[] {
  const { verdict, run, expected, comment, note } = trial;
  const written = run.written?.[0];
  const notes: (Note | false)[] = [
    hasOnlyWrongEnding(trial) && {
      id: 'exit-code',
      en: 'The answer is right, but a judge also wants exit code 0. In C and C++, write int main and end it with return 0.',
      ko: '답은 맞지만 종료 코드가 0이어야 합니다. C와 C++에서는 int main으로 쓰고 return 0으로 끝내세요.',
    },
    verdict === 'wrong-answer' &&
      expected.length < run.stdout.length &&
      wordsIn(run.stdout.trimEnd().split('\n').slice(-expected.trimEnd().split('\n').length).join('\n')) ===
        wordsIn(expected) && {
        id: 'debug-prints',
        en: 'The output ends with the right answer. If the lines above it are debug prints, send them to standard error.',
        ko: '출력의 마지막 부분은 정답입니다. 그 위의 줄이 디버그 출력이라면 표준 에러로 보내세요.',
      },
    verdict === 'wrong-answer' &&
      run.stdout.trim() === '' &&
      written !== undefined && {
        id: 'output-file',
        en: `The program wrote to the file ${quoted(written, 80)}, and printed nothing. A judge reads standard output: remove the line that opens that file.`,
        ko: `프로그램이 ${quoted(written, 80)} 파일에만 쓰고 아무것도 출력하지 않았습니다. 채점기는 표준 출력을 읽습니다. 그 파일을 여는 줄을 지우세요.`,
      },
    verdict === 'wrong-answer' && isWrappedAround(run.stdout, expected) && WRAPPED,
    note ?? false,
    comment !== undefined &&
      comment !== '' && {
        id: 'checker-said',
        en: `The problem's checker said: ${quoted(comment, 300)}`,
        ko: `스페셜 저지의 메시지: ${quoted(comment, 300)}`,
      },
  ];
  return notes.filter((note) => note !== false);
}
