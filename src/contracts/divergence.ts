import type { Cell } from '../simulation/grid.js';
import type { Text } from '../text.js';

/** A part of a frame that a program's variables may follow. */
export type GamePart =
  | { of: 'total'; name: string }
  | { of: 'grid'; name: string }
  /** `name` is a kind of piece. `aspect` is `cell`, `heading`, `isOut`, or the name of one of its values. */
  | { of: 'piece'; name: string; aspect: string };

export interface SourceLine {
  /** The name of the user's file. */
  file: string;
  line: number;
  text: string;
  /** Such as "wrote it". */
  role: Text;
  /** Whether it only leads to the fault, or goes with it. Otherwise it crashed or misprinted, or a change to it helped. */
  isGuess?: boolean;
}

/** A variable as it was recorded, and what it should have held, laid out alike: as a grid, a row or one value. */
export interface SideBySide {
  /** The program's own indexes. A row has no `rows`, and one value has neither. */
  rows?: number[];
  cols?: number[];
  /** `right` is null where nothing was compared. */
  cells: { own: string; right: string | null; differs: boolean }[][];
}

/** Where a program's own state first departs from a right one's, on the counterexample. */
export interface Divergence {
  /** The turn of the game, or against a reference the pass of the outermost loop. 0 is before the first. */
  turn: number;
  /** The phase of that turn, where that can be told. */
  phase?: string;
  /** The model's or the reference's name for the value, or `stderr` if it was found in the program's prints. */
  what: string;
  /** Of a game. */
  part?: GamePart;
  /** Of the piece that differs, where that can be told. */
  id?: number;
  /** The cell of a grid that differs, or where the piece should be. Counted from 1, as in a frame. */
  cell?: Cell;
  /** As the source spells it, such as `tx, ty` or `board[2][3]`. */
  variable: string;
  expected: string;
  actual: string;
  values?: SideBySide;
  /** In lines. */
  message: Text[];
}
