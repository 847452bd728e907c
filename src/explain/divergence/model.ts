// A built-in model as a source of expected values.
import { isSameList, range } from '../../lists.js';
import type { Frame, Piece } from '../../simulation/frame.js';
import type { Cell } from '../../simulation/grid.js';
import type { PlayedPhase, Replay } from '../../simulation/replay.js';
import { type Aspect, aspectsOf, type FrameWithChoices } from './aspects.js';
import { digestOf, isByCell, type Moment, type Series } from './expected.js';

/** Of the first run, which is the counterexample's, and of the others. */
const MAX_TURNS = { first: 1000, others: 40 };

export interface Game {
  /** The start, and the frame after each phase. */
  frames: FrameWithChoices[];
  phases: number;
  isWhole: boolean;
  /** By turn, from 0: whether the answer is settled before it. */
  areDecided: boolean[];
}

export function gameOf(replay: Replay, isFirst: boolean): Game {
  const turns = Math.min(replay.turns, MAX_TURNS[isFirst ? 'first' : 'others']);
  const frames = [replay.start, ...range(1, turns).flatMap((turn) => framesOf(replay.turnAt(turn)))];
  const phases = replay.phases.length;
  const areDecided = range(1, turns).map((turn) => isDecided(frames[(turn - 1) * phases], frames[frames.length - 1]));
  return { frames, phases, isWhole: turns === replay.turns, areDecided };
}

/** A series for the start, and one for each phase that changes a part. */
export function seriesOfGames(games: Game[]): Series[] {
  const [{ phases }] = games;
  return aspectsOf(games.map(({ frames }) => frames)).flatMap((aspect) => {
    const changes = (phase: number): boolean =>
      games.some(({ frames }) =>
        frames.some((frame, at) => at > 0 && (at - phase) % phases === 0 && hasChanged(aspect, frames[at - 1], frame)),
      );
    // What is chosen only now and then cannot be told from a leftover.
    const ends = games.flatMap(({ frames }) => frames.filter((_, at) => at > 0 && at % phases === 0));
    if (aspect.isChoice && 4 * ends.filter((frame) => aspect.factsIn(frame).size > 0).length < 3 * ends.length)
      return [];
    const active = aspect.isChoice ? [phases] : range(1, phases).filter(changes);
    return (active.length === 0 || aspect.isChoice ? active : [0, ...active]).map((phase) => ({
      quantity: aspect,
      phase,
      endsTurn: phase === active.at(-1),
      runs: games.map((game) => momentsOf(aspect, phase, game)),
    }));
  });
}

export function momentsOf(aspect: Aspect, phase: number, { frames, phases, isWhole, areDecided }: Game): Moment[] {
  const turns = (frames.length - 1) / phases;
  const pieces = frames[0].pieces.filter(({ kind }) => kind === aspect.name).length;
  if (phase === 0)
    return [{ facts: aspect.factsIn(frames[0]), isNews: digestOf(aspect.factsIn(frames[0])) !== 0, turn: 0, pieces }];
  return range(1, turns).map((turn) => {
    const at = (turn - 1) * phases + phase;
    const isLast = isWhole && turn === turns;
    return {
      facts: aspect.factsIn(frames[at]),
      isNews: hasChanged(aspect, frames[Math.max(at - phases, 0)], frames[at]),
      turn,
      pieces,
      earlier: isLast ? frames.slice((turn - 1) * phases, at).map(aspect.factsIn) : undefined,
      isOptional: areDecided[turn - 1],
    };
  });
}

export function hasChanged(aspect: Aspect, before: Frame, after: Frame): boolean {
  const [earlier, later] = [before, after].map(aspect.factsIn);
  if (earlier === later || digestOf(earlier) === digestOf(later)) return false;
  // A piece that enters is news. A cell that comes out from under one is not.
  const mayEnter = !isByCell(aspect);
  for (const [key, values] of later)
    if ((mayEnter || earlier.has(key)) && !isSameList(values, earlier.get(key))) return true;
  return false;
}

/** Whether no piece of some kind is left, and no total changes any more. */
function isDecided({ pieces, totals }: Frame, last: Frame): boolean {
  const isAllOut = ({ kind }: Piece): boolean =>
    [...pieces, ...last.pieces].every((piece) => piece.kind !== kind || piece.isOut);
  return (
    Object.keys(totals).length > 0 &&
    Object.keys(totals).every((name) => totals[name] === last.totals[name]) &&
    pieces.some(isAllOut)
  );
}

function isCell(value: unknown): value is Cell {
  return typeof value === 'object' && value !== null && 'row' in value && 'col' in value;
}

/** The cells that a turn settles on before any state changes, such as a target, are named by events that come once in it. */
function framesOf(played: PlayedPhase[]): FrameWithChoices[] {
  const events = played.flatMap(({ events }, index) => events.map((event) => ({ event, phase: index + 1 })));
  const lone = events.filter((one) => events.every((other) => other === one || other.event.kind !== one.event.kind));
  const choices: FrameWithChoices['choices'] = new Map();
  for (const { event, phase } of lone) {
    for (const [field, cell] of Object.entries(event))
      if (isCell(cell)) choices.set(`${event.kind} ${field}`, { cell, event, phase });
  }
  return played.map(({ frame }, index) => (index === played.length - 1 ? { ...frame, choices } : frame));
}
