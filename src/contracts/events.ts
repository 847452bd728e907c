import type { Text } from '../text.js';
import type { Report, Sighting } from './report.js';

/** What a check tells, each as soon as it is known. It ends with a `result`, or else throws a `Refusal`. */
export type CheckEvent =
  | { event: 'progress'; activity: Text; runs: number }
  /** It was confirmed in a fresh process. A later one is smaller. */
  | { event: 'counterexample'; sighting: Sighting }
  /** All of the result but its `edit`, if one is yet to be tried. That takes seconds of fresh runs. */
  | { event: 'place'; report: Report }
  | { event: 'result'; report: Report; past: PastFailure[] };

/** An input that a source has failed on. The next check of that source runs it first. */
export interface PastFailure {
  /** The text of each case of the run. */
  cases: string[];
  costRule?: string;
  /** The program's salt, if it failed only with that one. */
  salt?: number;
  /** Short inputs that were met on the way to it, of which some failed and some passed. */
  neighbours?: string[];
  /** Whether it passed when it was last run. */
  isMended: boolean;
}
