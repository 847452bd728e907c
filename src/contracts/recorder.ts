// What a language offers for looking into a program: a copy that logs what it does, and a copy that takes small edits.

/**
 * A variable, as JSON.
 *
 * - Booleans are 0 and 1, and a member of an enum is its number, as is a character in C and C++.
 * - An array, list, set, queue, pair or tuple is an array. In a fixed array of more than 16, a last run of equal items may be
 *   cut to one, followed by `"..."`.
 * - An object has its fields, in the order of their declaration. A map is `{ "#": [[key, value], …] }`.
 * - Null stands for null, for all else, for what lies more than 6 deep, and for a variable of over 20,000 values.
 */
export type Value = number | string | null | Value[] | { [field: string]: Value };

/** A place in the source that has a hook. It is known by its index. Of a loop or a branch, it covers only the head. */
export interface Site {
  line: number;
  /**
   * Without a kind it is a plain statement, and its hook stands before it. A `pass` is the end of a pass of its parent, an
   * `exit` the end of a call, and a `test` one part of its parent's condition. A `table` is filled outside any function.
   */
  kind?: 'loop' | 'branch' | 'pass' | 'exit' | 'test' | 'table';
  /** The innermost loop or branch around it, within its function. */
  parent?: number;
  /** The name of its function, or '' outside any. */
  owner: string;
  /** The names at the root of what it assigns or calls a method on: `a` for `a[i].x += b` and for `a[i].push(b)`. */
  writes: string[];
  /** The other names in it, with those of the functions that it calls. */
  reads: string[];
  jump?: 'return' | 'break' | 'continue';
}

/** Every hook but a test's is a step. The copy takes a note at each of `sites`, and at every step from `from` to `to`. */
export interface Request {
  input: string;
  /** The right answer, as a run of a function in C needs it. */
  expected?: string;
  /** The run is given up after so many steps. */
  maxSteps: number;
  sites?: readonly number[];
  from?: number;
  to?: number;
}

/**
 * A log has an entry a line. A note is a `V` for each variable that has changed since the last, and then an `@`. The last
 * note of a run is at site -1.
 *
 *     V name json                  a global as `name`, a local as `function:name`, a result as `function:return`
 *     @ site step depth 8 1 13 2   `depth` counts the calls; the pairs are marks, and how often each was hit since the last note
 *
 * A mark is 4 × its site. A test adds 1 if it held, and 2 if it is an ordering that also holds with its sides exchanged.
 * At 4,000,000 bytes the log ends.
 */
export interface Logged {
  /** Null if it crashed, or was given up. */
  output: string | null;
  log: string;
}

export interface Recorder {
  sites: Site[];
  /** The results of the first requests: as many as it gets to in that much processor time. */
  record(requests: Request[], seconds: number): Promise<Logged[]>;
}

/** A change to a source, from one position to another. */
export interface Edit {
  line: number;
  from: number;
  to: number;
  text: string;
  /** How seldom such a slip is made, from 0. */
  rarity: number;
}

interface Experiment extends Pick<Request, 'input' | 'expected' | 'maxSteps'> {
  /** Without it, the program as it is. */
  edit?: Edit;
}

export interface EditedCopy {
  /** Those that it was built with. */
  edits: Edit[];
  /** The outputs of the first experiments: as many as it gets to in that much processor time. */
  run(experiments: Experiment[], seconds: number): Promise<Logged['output'][]>;
}
