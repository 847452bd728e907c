// Each part of a frame, in the forms in which a program may hold it.

import type { GamePart } from '../../contracts/divergence.js';
import { groupBy } from '../../lists.js';
import type { Frame, Piece } from '../../simulation/frame.js';
import { at, type Cell, cellsIn, HEADINGS } from '../../simulation/grid.js';
import type { GameEvent } from '../../simulation/simulation.js';
import { rectangleOf } from '../../simulation/words.js';
import type { Facts, Quantity } from './expected.js';
import { keyOfCell, ONLY, remembered } from './views.js';

/** At the end of a turn, with that turn's choices, by the event's kind and its field. `phase` counts from 1. */
export type FrameWithChoices = Frame & { choices?: Map<string, { cell: Cell; event: GameEvent; phase: number }> };

export interface Aspect extends Quantity {
  part: GamePart;
  factsIn(frame: FrameWithChoices): Facts;
}

type Unnamed = Omit<Aspect, 'name'>;

/** From 1, as 0 would be an empty cell. */
function headingOf({ heading }: Piece): number {
  return HEADINGS.indexOf(heading ?? 'up') + 1;
}

/** Of forms of one part that fit a program equally well, the earlier is the better. */
export function aspectsOf(games: FrameWithChoices[][]): Aspect[] {
  const [[sample]] = games;
  const pieces = games.flatMap((frames) => [...frames[0].pieces, ...frames[frames.length - 1].pieces]);
  const kinds = groupBy(pieces, ({ kind }) => kind);
  const choices = new Set(games.flat().flatMap(({ choices }) => [...(choices?.keys() ?? [])]));
  const aspects = [
    ...[...kinds.values()].flatMap((own) => pieceAspects(own, kinds.size > 1)),
    ...Object.keys(sample.grids).flatMap((name) => gridAspects(name, games)),
    ...Object.keys(sample.totals).map(totalAspect),
    ...[...choices].map(choiceAspect),
  ];
  return aspects.map((aspect) => ({ ...aspect, name: aspect.part.name, factsIn: remembered(aspect.factsIn) }));
}

function totalAspect(name: string): Unnamed {
  const factsIn = ({ totals }: Frame): Facts => new Map([[ONLY, [totals[name]]]]);
  return { part: { of: 'total', name }, form: 'number', isSingle: true, factsIn };
}

function choiceAspect(name: string): Unnamed {
  const factsIn = ({ choices }: FrameWithChoices): Facts => {
    const cell = choices?.get(name)?.cell;
    return new Map(cell && [[ONLY, [cell.row, cell.col]]]);
  };
  return { part: { of: 'piece', name, aspect: 'cell' }, form: 'cell', isSingle: true, isChoice: true, factsIn };
}

const NOTHING: readonly number[] = [];
const uncovered = new WeakMap<Facts, Map<string, Facts>>();
const sizeOf = ({ height, width }: Frame): string => `${height} ${width}`;
const emptyBoard = remembered(
  ({ height, width }: Frame): Facts =>
    new Map(cellsIn({ row: 1, col: 1, height, width }).map((cell) => [keyOfCell(cell), NOTHING])),
  sizeOf,
);

/** Most phases leave most parts as they were. Frames that are alike in all that it `reads` share their facts. */
function sharing(reads: (frame: Frame) => string, factsIn: (frame: Frame) => Facts): (frame: Frame) => Facts {
  return remembered(factsIn, (frame) => `${sizeOf(frame)} ${reads(frame)}`);
}

function placesOf(pieces: Piece[]): string {
  let text = '';
  for (const { id, row, col, height, width, heading } of pieces)
    text += `${id} ${row} ${col} ${height} ${width} ${heading};`;
  return text;
}

/** For a program that marks these pieces on the same grid, over what lies beneath them. */
function without(facts: Facts, pieces: Piece[]): Facts {
  const covered = pieces.flatMap((piece) => (piece.isOut ? [] : cellsIn(rectangleOf(piece)).map(keyOfCell)));
  const known = uncovered.get(facts) ?? new Map<string, Facts>();
  uncovered.set(facts, known);
  if (!known.has(`${covered}`)) {
    const left = new Map(facts);
    for (const key of covered) left.delete(key);
    known.set(`${covered}`, left);
  }
  return known.get(`${covered}`) as Facts;
}

function gridAspects(name: string, games: Frame[][]): Unnamed[] {
  const [[sample]] = games;
  const cellsOf = ({ height, width }: Frame): Cell[] => cellsIn({ row: 1, col: 1, height, width });
  const heldAt = (frame: Frame, cell: Cell): number[] =>
    [at(frame.grids[name], cell)].flat().filter((value) => value !== 0);
  const factsOn = (frame: Frame, cells: Cell[]): Facts =>
    new Map(cells.map((cell) => [keyOfCell(cell), heldAt(frame, cell).sort((a, b) => a - b)]));
  const livingIn = (frame: Frame, grid: string): Cell[] =>
    cellsOf(frame).filter((cell) => at(frame.grids[grid], cell) !== 0);
  // Where another grid falls to 0 for good, what this one says of the cell may stop mattering.
  const lives = Object.keys(sample.grids).filter(
    (other) =>
      other !== name &&
      games.every((frames) =>
        livingIn(frames[frames.length - 1], other).every((cell) => at(frames[0].grids[other], cell) !== 0),
      ),
  );
  const whole = sharing(
    ({ grids }) => JSON.stringify(grids[name]),
    (frame) => factsOn(frame, cellsOf(frame)),
  );
  const forms: Aspect['factsIn'][] = [
    whole,
    ...(sample.pieces.length > 0 ? [(frame: Frame) => without(whole(frame), frame.pieces)] : []),
    ...lives.map((other) =>
      sharing(
        ({ grids }) => JSON.stringify([grids[name], grids[other]]),
        (frame) => factsOn(frame, livingIn(frame, other)),
      ),
    ),
  ];
  return forms.map((factsIn) => ({ part: { of: 'grid', name }, form: 'values', factsIn }));
}

function pieceAspects(samples: Piece[], hasOtherKinds: boolean): Unnamed[] {
  const [{ kind, id, heading, values = {} }] = samples;
  const isSingle = id === undefined;
  const leaves = samples.some(({ isOut }) => isOut);
  const partOf = (aspect: string): GamePart => ({ of: 'piece', name: kind, aspect });
  const ownIn = (frame: Frame, withOut = false): Piece[] =>
    frame.pieces.filter((piece) => piece.kind === kind && (withOut || !piece.isOut));
  const placesIn = remembered((frame: Frame) => placesOf(ownIn(frame)));

  const byId = (
    aspect: string,
    form: Aspect['form'],
    shownOf: (piece: Piece) => number[],
    withOut = false,
  ): Unnamed => ({
    part: partOf(aspect),
    form,
    isSingle,
    factsIn: (frame) => new Map(ownIn(frame, withOut).map((piece) => [piece.id ?? ONLY, shownOf(piece)])),
  });
  const byCell = (aspect: string, form: Aspect['form'], shownOf: (piece: Piece) => number): Unnamed[] => {
    const factsIn = sharing(placesIn, (frame) => {
      const facts = new Map(emptyBoard(frame));
      for (const piece of ownIn(frame)) {
        for (const key of (form === 'ids' ? cellsIn(rectangleOf(piece)) : [piece]).map(keyOfCell)) {
          const held = facts.get(key) as number[] | undefined;
          if (held?.length === 0) facts.set(key, [shownOf(piece)]);
          else if (held && form !== 'presence')
            facts.set(
              key,
              [...held, shownOf(piece)].sort((a, b) => a - b),
            );
        }
      }
      return facts;
    });
    const shared = (frame: Frame): Facts =>
      without(
        factsIn(frame),
        frame.pieces.filter((piece) => piece.kind !== kind),
      );
    return [factsIn, ...(hasOtherKinds && !isSingle ? [shared] : [])].map((one) => ({
      part: partOf(aspect),
      form,
      factsIn: one,
    }));
  };

  return [
    byId('cell', 'cell', ({ row, col }) => [row, col]),
    ...(isSingle ? [] : [...byCell('cell', 'ids', (piece) => piece.id ?? 1), ...byCell('cell', 'count', () => 1)]),
    ...byCell('cell', 'presence', () => 1),
    ...(heading ? [byId('heading', 'heading', (piece) => [headingOf(piece)])] : []),
    ...(heading && !isSingle ? byCell('heading', 'headings', headingOf) : []),
    ...Object.keys(values).flatMap((name) =>
      (leaves ? [false, true] : [false]).map((withOut) =>
        byId(name, 'number', (piece) => [piece.values?.[name] ?? 0], withOut),
      ),
    ),
    ...(leaves ? [byId('isOut', 'flag', ({ isOut }) => [Number(isOut === true)], true)] : []),
  ];
}
