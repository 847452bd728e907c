import type { Text } from '../text.js';

/** What one kind of evidence says against a line. */
export interface Lead {
  line: number;
  /** From 0 to 1. It compares only with others of its kind. */
  strength: number;
  /** What the user is told of it. */
  role: Text;
  isGuess?: boolean;
}

/** The strongest for each line, the strongest first. */
export function strongest(leads: Lead[]): Lead[] {
  const sorted = leads.toSorted((a, b) => b.strength - a.strength);
  const seen = new Set<number>();
  return sorted.filter(({ line }) => !seen.has(line) && seen.add(line));
}
