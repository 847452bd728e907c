// A parting as the user reads it.
import type { Divergence, GamePart } from '../../contracts/divergence.js';
import type { Site } from '../../contracts/recorder.js';
import type { Observable } from '../../contracts/task.js';
import { range } from '../../lists.js';
import { isSameCell } from '../../simulation/grid.js';
import { frameAfter, type Replay } from '../../simulation/replay.js';
import { cellName, sentenceOf, type Words } from '../../simulation/words.js';
import { compose, joinTexts, type Text } from '../../text.js';
import { bareName, countsIn, type Snapshot } from '../recording.js';
import type { Aspect } from './aspects.js';
import { type Claim, claimOf } from './claim.js';
import type { FirstParting, Matching, Recorded } from './comparison.js';
import { isByCell, partKey } from './expected.js';
import type { Match } from './match.js';
import { gameOf, hasChanged } from './model.js';

const MAX_EVENTS_TOLD = 3;
const LEFT_OUT: Text = { en: '…', ko: '…' };
const MAX_NAMES = 4;

/** Undefined if the variables do not part on the counterexample. */
export function divergenceOf<Input>(
  matching: Matching<Input>,
  sites: Site[],
  observable?: Observable<Input>,
): Divergence | undefined {
  const [[parting], { trial, recording }] = [matching.partings, matching.runs[0] as Recorded<Input>];
  if (parting === undefined) return undefined;
  const { sentence, isLiteral, others, ...claim } = claimOf(parting);
  const more = others > 0 && {
    en: `${others} more ${others === 1 ? 'differs' : 'differ'}.`,
    ko: `틀린 값이 ${others}개 더 있습니다.`,
  };
  if (observable) {
    const { opening, subject, story, ...when } = inTheGame(
      parting,
      claim,
      matching,
      observable.replay(trial.input),
      observable.words,
    );
    const message = [opening, joinTexts([joinTexts([subject, sentence], ': '), more]), story];
    return { ...claim, ...when, message: message.filter((text) => text !== false) };
  }
  // The answer itself has been shown already.
  const isAnswer = (value: string, output: string): boolean =>
    value.replace(/['"]/g, '') === output.trim().replace(/['"]/g, '');
  const isLastLook = parting.match.place.runs[0]?.length === 1;
  if (
    isLastLook &&
    isAnswer(claim.actual, trial.run.stdout) &&
    isAnswer(claim.expected, trial.expected) &&
    claim.variable.endsWith('()')
  )
    return undefined;
  const [own, right] = [`\`${claim.variable}\``, `\`${claim.what}\``];
  const isWhole = claim.values?.cols === undefined;
  const values = isLiteral
    ? {
        en: `${own} is ${claim.actual}. The right program's ${right} ${isWhole ? `is ${claim.expected} then` : `has ${claim.expected} there`}.`,
        ko: `${own} 값이 ${claim.actual}입니다. 정답 코드의 ${right}에서는 ${claim.expected}입니다.`,
      }
    : joinTexts([
        sentence,
        { en: `That is going by the right program's ${right}.`, ko: `정답 코드의 ${right} 값과 비교한 결과입니다.` },
      ]);
  const { snapshot } = parting;
  const visit = (parting.match.place.runs[0] as Snapshot[]).indexOf(snapshot) + 1;
  const opening = momentOf(sites[snapshot.site], visit, parting.match.place.runs[0]?.length === 1);
  return {
    ...claim,
    id: undefined,
    cell: undefined,
    turn: passOf(snapshot, recording.snapshots, sites),
    message: [joinTexts([opening, values, more])],
  };
}

function ordinal(number: number): string {
  const suffix = number % 100 >= 11 && number % 100 <= 13 ? 'th' : (['th', 'st', 'nd', 'rd'][number % 10] ?? 'th');
  return `${number}${suffix}`;
}

function momentOf(site: Site | undefined, visit: number, isOnce: boolean): Text {
  if (site === undefined) return { en: 'When the program ends,', ko: '프로그램이 끝날 때' };
  const [first, again] = isOnce ? ['', ''] : visit === 1 ? ['first ', ''] : ['', ` for the ${ordinal(visit)} time`];
  const nth = isOnce ? '' : visit === 1 ? '처음 ' : `${visit}번째로 `;
  const { line, owner, kind } = site;
  if (kind === 'exit') return { en: `When ${owner}() ${first}returns${again},`, ko: `${owner}() 함수가 ${nth}끝날 때` };
  if (kind === 'pass')
    return {
      en: `When a pass of the loop on line ${line} ${first}ends${again},`,
      ko: `${line}번째 줄의 반복문이 ${nth}한 바퀴를 마칠 때`,
    };
  return { en: `When line ${line} is ${first}reached${again},`, ko: `${line}번째 줄을 ${nth}실행하기 직전에` };
}

/** The pass of the outermost loop that is running at a snapshot, or 0. */
function passOf(snapshot: Snapshot, all: Snapshot[], sites: Site[]): number {
  const at = all.indexOf(snapshot);
  const [before, after] = [all.slice(0, at + 1), all.slice(at + 1)].map(countsIn);
  // In the order in which they were first hit.
  for (const mark of before.keys()) {
    const end = sites.findIndex(({ kind, parent }) => kind === 'pass' && parent === mark / 4);
    const isEnding = snapshot.site === end;
    if (end >= 0 && snapshot.site !== mark / 4 && (isEnding || after.has(4 * end)))
      return (before.get(4 * end) ?? 0) + Number(!isEnding);
  }
  return 0;
}

function namesOf(matches: Match[]): { text: string; isOne: boolean } {
  const all = [...new Set(matches.flatMap(({ view }) => view.variables.map(bareName)))];
  const names = [...all.slice(0, MAX_NAMES).map((name) => `\`${name}\``), ...(all.length > MAX_NAMES ? ['…'] : [])];
  return { text: names.join(', '), isOne: all.length === 1 };
}

/** Those that are compared after each turn, and agree through this one. */
function soundThrough(turn: number, { sound }: Matching<unknown>): Match[] {
  return sound.filter(
    ({ series, courses }) => series.endsTurn && !series.quantity.isChoice && (courses[0]?.moments ?? 0) >= turn,
  );
}

/** For a wrong answer from variables that are right to the end. */
export function soundNote(matching: Matching<unknown>, turns: number): Text | undefined {
  const { text, isOne } = namesOf(soundThrough(turns, matching));
  if (text === '') return undefined;
  return {
    en: `${text} ${isOne ? 'looks' : 'look'} right through the last turn. No other variable could be compared. Check what else goes into the answer, and how it is printed.`,
    ko: `${text} 값은 마지막 턴까지 맞아 보입니다. 다른 변수는 비교하지 못했습니다. 답을 구하는 나머지 부분과 출력을 확인해 보세요.`,
  };
}

function inTheGame(
  parting: FirstParting,
  claim: Pick<Claim, 'id' | 'cell'>,
  matching: Matching<unknown>,
  replay: Replay,
  words: Words,
) {
  const { match, moment, kind, snapshot } = parting;
  const aspect = match.series.quantity as Aspect;
  const turn = kind === 'long' ? (match.place.runs[0] as Snapshot[]).indexOf(snapshot) + 1 : (moment.turn as number);
  const { frames, phases: count } = gameOf(replay, true);
  const start = ((moment.turn as number) - 1) * count;
  const choice = aspect.isChoice ? frames[start + count].choices?.get(aspect.name) : undefined;
  const held = matching.sound.filter(
    ({ series, courses }) => partKey(series.quantity) === partKey(aspect) && (courses[0]?.moments ?? 0) >= turn,
  );
  const last = match.series.phase as number;
  const open = range(1 + Math.max(0, ...held.map(({ series }) => series.phase ?? 0).filter((one) => one < last)), last);
  const changing = open.filter((phase) => hasChanged(aspect, frames[start + phase - 1], frames[start + phase]));
  const phases = choice ? [choice.phase] : changing.length > 0 ? changing : open.toReversed();
  const isPaced = kind === 'short' || kind === 'long';
  // Of the phases since it was last seen right, it can be pinned on the last only if no other ever changes it.
  const isActive = (one: number): boolean =>
    frames.some((frame, at) => at > 0 && (at - one) % count === 0 && hasChanged(aspect, frames[at - 1], frame));
  const isPinned = choice || open.length === 1 || (isActive(last) && !open.slice(0, -1).some(isActive));
  const phase = !isPaced && isPinned ? replay.phases[(choice?.phase ?? last) - 1] : undefined;

  const events = (
    choice ? [words.tell(choice.event)] : eventsAbout(claim, aspect.part, turn, phases, replay, words)
  ).map(sentenceOf);
  // The last events are those that give the expected value.
  const told = [events.length > MAX_EVENTS_TOLD && LEFT_OUT, ...events.slice(-MAX_EVENTS_TOLD)];
  const where = isByCell(aspect) && claim.cell && { en: `at ${cellName(claim.cell)}`, ko: cellName(claim.cell) };
  return {
    turn,
    phase,
    part: aspect.isChoice ? undefined : aspect.part,
    opening: openingOf(
      kind,
      turn,
      phase === undefined || count === 1 ? undefined : words.phases[phase],
      replay,
      soundThrough(turn - 1, matching),
    ),
    subject: !aspect.isChoice && joinTexts([subjectOf(aspect.part, claim.id, words), where]),
    story: events.length > 0 && joinTexts([{ en: 'In the right game:', ko: '정답에서는:' }, ...told]),
  };
}

function openingOf(
  kind: FirstParting['kind'],
  turn: number,
  phase: Text | undefined,
  replay: Replay,
  sound: Match[],
): Text {
  if (turn === 0)
    return { en: 'Your variables are wrong before the first turn.', ko: '첫 턴을 시작하기 전부터 변수 값이 다릅니다.' };
  if (kind === 'short')
    return {
      en: `Your loop ends too soon: the game has a turn ${turn}.`,
      ko: `반복문이 너무 일찍 끝납니다. 게임은 ${turn}턴에도 이어집니다.`,
    };
  if (kind === 'long')
    return {
      en: `The game ends with turn ${replay.turns}, but your loop goes on, and changes this in turn ${turn}.`,
      ko: `게임은 ${replay.turns}턴에 끝납니다. 그런데 반복문이 더 돌아 ${turn}턴에 값이 바뀝니다.`,
    };
  const where = compose((language) => (phase ? ` (${phase[language]})` : ''));
  const { text, isOne } = namesOf(turn > 1 ? sound : []);
  return joinTexts([
    { en: `A variable goes wrong in turn ${turn}${where.en}.`, ko: `${turn}턴${where.ko}에서 변수 값이 달라집니다.` },
    text !== '' && {
      en: `${text} ${isOne ? 'was' : 'were'} compared, and ${isOne ? 'is' : 'are'} right until turn ${turn - 1}.`,
      ko: `비교한 변수 ${text} 값은 ${turn - 1}턴까지 맞습니다.`,
    },
  ]);
}

function subjectOf(part: GamePart, id: number | undefined, words: Words): Text {
  if (part.of !== 'piece') return words.names[part.name];
  const piece = compose(
    (language) => `${words.pieces[part.name]?.name[language] ?? part.name}${id === undefined ? '' : ` #${id}`}`,
  );
  const value = words.names[part.aspect];
  return value ? { en: `${piece.en}, ${value.en.toLowerCase()}`, ko: `${piece.ko}의 ${value.ko}` } : piece;
}

/** The events that name the piece, or else whose marks touch it or the cell, in the likeliest phase that has any. Where there are few, all. */
function eventsAbout(
  { id, cell }: Pick<Claim, 'id' | 'cell'>,
  part: GamePart,
  turn: number,
  phases: number[],
  replay: Replay,
  words: Words,
): Text[] {
  if (turn < 1 || turn > replay.turns) return [];
  const played = replay.turnAt(turn);
  const pieces = [frameAfter(replay, turn - 1), ...played.map(({ frame }) => frame)].flatMap((frame) => frame.pieces);
  const cells = [
    ...(cell ? [cell] : []),
    ...pieces.filter((piece) => piece.kind === part.name && piece.id === id && !piece.isOut),
  ];
  const groups = (phases.length > 0 ? phases.map((phase) => played[phase - 1]) : played).map(({ events }) =>
    events.map((event) => ({ id: 'id' in event ? event.id : undefined, ...words.tell(event) })),
  );
  const lists = groups.flatMap((events) => [
    events.filter((event) => id !== undefined && event.id === id),
    events.filter(({ marks = [] }) =>
      marks.some((mark) => mark.cells.some((one) => cells.some((own) => isSameCell(one, own)))),
    ),
  ]);
  const all = groups.flat();
  // Where the game has nothing left to do in that phase, what ended it is the news.
  const ending = turn === replay.turns ? played.flatMap(({ events }) => events).slice(-1) : [];
  const others =
    all.length === 0 ? ending.map(words.tell) : all.filter(({ isKey }) => isKey || all.length <= MAX_EVENTS_TOLD);
  return lists.find((events) => events.length > 0) ?? others;
}
