// What a code editor and its panel say to each other.
import type { PageData } from '../../problems/page-data.js';
import type { Language } from '../../text.js';

export interface ToPanel {
  language: Language;
  standing: 'checking' | 'cancelled' | 'changed' | 'done';
  /** Whether the page is about an earlier version of the file. */
  isOld: boolean;
  /** Left out if it is as before, and null if there is none yet. */
  page?: PageData | null | undefined;
}

/** Ways to go on from a result. */
export type Offer = 'add a reference' | 'search longer' | 'choose a problem';

export type FromPanel = { kind: 'ready' } | { kind: 'copy' | 'save' | 'run' | Offer } | { kind: 'go to'; line: number };
