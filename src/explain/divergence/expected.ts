// What a program's variables are compared with. A built-in model and a recorded reference both come to this.
import type { GamePart } from '../../contracts/divergence.js';
import type { Scalar } from './columns.js';

/** By id or by cell. A key that is left out is not compared. The values of a cell are sorted, and none is 0. */
export type Facts = Map<number, readonly Scalar[]>;

/** One thing that a right program keeps track of, in one of the forms in which it may be held. */
export interface Quantity {
  /** The model's or the reference's name for it. */
  name: string;
  /**
   * By id, a `number`, a `cell`, a `heading` or a `flag`. By cell, its `values`, or of the pieces on it their `ids`, their
   * `count`, their `presence` or their `headings`. A `bag` is a list in any order.
   */
  form: 'number' | 'cell' | 'heading' | 'flag' | 'bag' | 'values' | 'ids' | 'count' | 'presence' | 'headings';
  /** Whether it has one key, `ONLY`. */
  isSingle?: boolean;
  /** Whether a key that is left out must be empty. */
  isClosed?: boolean;
  /** What the reference has in the room that it does not use, and that another program need not have. */
  padding?: Scalar;
  /** For a model's. A choice, such as a target, is made within a turn, and is no part of the state. */
  part?: GamePart;
  isChoice?: boolean;
}

/** A quantity at one time. */
export interface Moment {
  facts: Facts;
  /** Whether it has changed since the moment before, or for the first since the start. */
  isNews: boolean;
  /** Of a game: its turn, and the number of its kind of piece. */
  turn?: number;
  pieces?: number;
  /** In a game's last turn: the facts earlier in that turn, at which a program that knows the answer may stop. */
  earlier?: Facts[];
  /** Whether the answer was settled before it, so that a program may never come to it. */
  isOptional?: boolean;
}

/** A quantity at each time that a right program passes one place. */
export interface Series {
  quantity: Quantity;
  /** By run. Undefined where it is not known. */
  runs: (Moment[] | undefined)[];
  /** Of a game: the phase, from 1, after which it is taken; 0 for the start. */
  phase?: number;
  /** Whether no later phase changes it. */
  endsTurn?: boolean;
}

/** The same for all the forms of one part of a game. */
export function partKey({ part }: Quantity): string {
  return Object.values(part ?? {}).join();
}

export function isByCell({ form }: Quantity): boolean {
  return !['number', 'cell', 'heading', 'flag', 'bag'].includes(form);
}

const digests = new WeakMap<Facts, number>();

/** Equal facts have equal numbers, and others nearly never. */
export function digestOf(facts: Facts): number {
  let digest = digests.get(facts);
  if (digest !== undefined) return digest;
  digest = 0;
  for (const [key, values] of facts) {
    if (values.length === 0) continue;
    let own = key;
    for (const value of values)
      own = mixed(own, typeof value === 'number' ? value : `${value}`.charCodeAt(0) + 7919 * `${value}`.length);
    if (values.some(Boolean)) digest = (digest + own) | 0;
  }
  digests.set(facts, digest);
  return digest;
}

export function mixed(digest: number, value: number): number {
  const spread = Math.imul(digest ^ (digest >>> 15), 0x2c1b3c6d) + Math.imul(value | 0, 0x297a2d39) + 1;
  return Math.imul(spread ^ (spread >>> 13), 0x9e3779b1);
}
