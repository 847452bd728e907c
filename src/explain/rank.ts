// Sets all the evidence in one order.
import type { Site } from '../contracts/recorder.js';
import type { Lead } from './lead.js';

const MAX_LINES = 3;

/** By its kind. The first two are certain, and the others are weighed. */
export type Evidence = Partial<Record<'crash' | 'output' | keyof typeof WEIGHTS, Lead[]>>;

/** They were set on the programs of authors whom docs/accuracy.md leaves out. */
const WEIGHTS = { edits: 3, stretches: 1, runs: 1, slice: 1 };
/** Coverage only tells what goes with the failures. It counts this much where the wrong value draws on nothing near the line. */
const OFF_THE_SLICE = 0.4;
/** Faults lie in decisions most often, and in what only passes a value on least. */
const HABITS = { decision: 0.25, plumbing: -0.5 };
/** A line with less than this against it is a filler. */
const MIN_SCORE = { first: 0.6, shareOfFirst: 0.25 };
const READING = /^(input|readline|readLine|readFileSync|cin|scanf|nextToken|nextInt|__name__)$/;

function habitOf(line: number, sites: Site[]): number {
  const own = sites.filter((site) => site.line === line);
  const { kind, reads = [], jump }: Partial<Site> = own[0] ?? {};
  const isCall = reads.some((name) => sites.some(({ owner }) => owner === name));
  if (own.some((site) => [...site.reads, ...site.writes].some((name) => READING.test(name)))) return HABITS.plumbing;
  if (own.some((site) => site.kind === 'test')) return HABITS.decision;
  return own.length > 0 && ((isCall && kind !== 'loop') || kind === 'exit' || (jump && reads.length <= 2))
    ? HABITS.plumbing
    : 0;
}

/** Every line that the weighed evidence speaks of, the likeliest first, with the role that says most against it. */
export function weighed(evidence: Evidence, sites: Site[]): Lead[] {
  const kinds = Object.keys(WEIGHTS) as (keyof typeof WEIGHTS)[];
  const lines = new Set(kinds.flatMap((kind) => evidence[kind] ?? []).map(({ line }) => line));
  const leads = [...lines].map((line) => {
    const isOff = evidence.slice?.length && evidence.slice.every((lead) => Math.abs(lead.line - line) > 2);
    const weightOf = (kind: keyof typeof WEIGHTS): number =>
      WEIGHTS[kind] * (isOff && kind !== 'edits' ? OFF_THE_SLICE : 1);
    const own = kinds
      .flatMap((kind) =>
        (evidence[kind] ?? [])
          .filter((lead) => lead.line === line)
          .map((lead) => ({ ...lead, strength: lead.strength * weightOf(kind), isGuess: kind !== 'edits' })),
      )
      .sort((a, b) => b.strength - a.strength);
    return { ...own[0], strength: own.reduce((sum, { strength }) => sum + strength, habitOf(line, sites)) };
  });
  return leads.sort((a, b) => b.strength - a.strength);
}

/** The lines to read. Whoever reads one sees its neighbours too, so they do not take another place. */
export function rank(evidence: Evidence, sites: Site[]): Lead[] {
  const likely = weighed(evidence, sites);
  const least = Math.max(MIN_SCORE.first, MIN_SCORE.shareOfFirst * (likely[0]?.strength ?? 0));
  const chosen: Lead[] = [];
  for (const lead of [...(evidence.crash ?? []), ...(evidence.output ?? [])])
    if (!chosen.some(({ line }) => line === lead.line)) chosen.push(lead);
  for (const lead of likely)
    if (lead.strength >= least && !chosen.some(({ line }) => Math.abs(line - lead.line) <= 2)) chosen.push(lead);
  return chosen.slice(0, MAX_LINES);
}
