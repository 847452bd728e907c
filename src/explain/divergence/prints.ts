// For a program whose variables cannot be followed: sets the lines that it prints to stderr beside `explain --plain`.
import type { Divergence } from '../../contracts/divergence.js';
import type { Observable } from '../../contracts/task.js';
import type { Trial } from '../../engine/trial.js';
import type { Words } from '../../simulation/words.js';
import { plainLine } from '../../simulation/words.js';
import { oneLine, type Text } from '../../text.js';

const MAX_SHOWN = 200;
const MAX_WITNESSES = 20;

interface ComparedPrints {
  agreed: number;
  first?: Pick<Divergence, 'turn' | 'expected' | 'actual'>;
}

/** Brackets and commas do not count. Lines that do not begin with the next turn's number are other prints. */
function compared<Input>({ replay, words }: Observable<Input>, { input, run }: Trial<Input>): ComparedPrints {
  const game = replay(input);
  const spaced = (line: string): string => line.replace(/[\s()[\],]+/g, ' ').trim();
  let agreed = 0;
  // What follows the gap in a long text, or ends it, may be part of a line.
  for (const line of run.stderr.split('\n…\n')[0].split('\n').slice(0, -1)) {
    const turn = agreed + 1;
    if (turn > game.turns || !`${spaced(line)} `.startsWith(`${turn} `)) continue;
    const expected = plainLine(words, game, turn);
    if (spaced(line) !== spaced(expected))
      return { agreed, first: { turn, expected, actual: oneLine(line.trim().slice(0, MAX_SHOWN)) } };
    agreed++;
  }
  return { agreed };
}

/** Undefined unless the program has shown, on this input or on one of `others`, that it prints in that form. */
export function printedDivergence<Input>(
  observable: Observable<Input>,
  trial: Trial<Input>,
  others: Trial<Input>[],
): Divergence | undefined {
  const { agreed, first } = compared(observable, trial);
  const witnesses = others.filter(({ isRight, cases }) => isRight && cases.length === 1).slice(0, MAX_WITNESSES);
  if (first === undefined || (agreed === 0 && !witnesses.some((other) => compared(observable, other).agreed > 0)))
    return undefined;
  const { turn, expected, actual } = first;
  const message = [
    {
      en: `Your prints to stderr first differ in turn ${turn}.`,
      ko: `표준 에러 출력이 ${turn}턴에서 처음 달라집니다.`,
    },
    {
      en: `The line should be \`${expected}\`, but is \`${actual}\`.`,
      ko: `\`${expected}\`이어야 하는데 \`${actual}\`입니다.`,
    },
  ];
  return { ...first, what: 'stderr', variable: 'stderr', message };
}

export function printHint({ plain: { fields } }: Words): Text {
  return {
    en: `To find the first wrong turn, print a line to stderr after each turn and check again: ${fields.en}.`,
    ko: `턴이 끝날 때마다 다음 값을 표준 에러에 한 줄로 출력해 보세요: ${fields.ko}. 다시 검사하면 처음 틀린 턴을 찾아 줍니다.`,
  };
}
