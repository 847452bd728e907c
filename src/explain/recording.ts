// Runs of a recording copy, read into snapshots. The log's format is in recorder.ts.
import type { Logged, Recorder, Request, Value } from '../contracts/recorder.js';

/** Equal values are one object, in all the runs of a program. */
export type Variables = Readonly<Record<string, Value | undefined>>;

export interface Snapshot {
  site: number;
  step: number;
  depth: number;
  variables: Variables;
  /** Since the snapshot before. */
  changed: string[];
  /** Since then too: a mark, how often it was hit, the next mark, and so on. */
  hits: number[];
}

export interface Recording {
  snapshots: Snapshot[];
  output: Logged['output'];
  steps: number;
}

/** In one run. */
const NOTES = { usual: 450, most: 1500 };
/** The end of a pass or of a call is worth more than the statements in it. */
const END_FIRST = 0.3;
const MAX_STEPS = { first: 2_000_000, others: 200_000 };
const SECONDS = { counting: 0.5, noting: 1.5 };
/** Of any run but the first. A few larger ones would take all the time and memory. */
const MAX_LOG_LENGTH = 150_000;
const MAX_REACH = 32;

export class Recordings {
  readonly recorder: Recorder;
  private readonly values = new Map<string, Value>();

  constructor(recorder: Recorder) {
    this.recorder = recorder;
  }

  /**
   * Notes the variables at the sites that are passed least often, which is where a program's state is whole. The first input
   * always gets its turn. Any other is left out if it runs much longer than the rest, or if time is up.
   */
  async ofAll(inputs: Pick<Request, 'input' | 'expected'>[]): Promise<(Recording | undefined)[]> {
    const requests = inputs.map((input, at) => ({ ...input, maxSteps: MAX_STEPS[at === 0 ? 'first' : 'others'] }));
    const counts = (await this.of(requests, SECONDS.counting)).map(({ snapshots }) => countsIn(snapshots));
    const counted = counts.filter(({ size }) => size > 0);
    const usualOf = (site: number): number =>
      counted.map((own) => own.get(4 * site) ?? 0).sort((a, b) => a - b)[Math.floor(counted.length * 0.6)] ?? 0;
    const all = this.recorder.sites;
    const costs = all.flatMap(({ kind, parent = -1, jump }, site) => {
      const isEnd = kind === 'pass' || kind === 'exit';
      // Nothing has changed between a branch and its first statement.
      const isFirst =
        all[parent]?.kind === 'branch' && all.slice(parent + 1, site).every((other) => other.kind === 'test');
      const isIdle = kind === 'test' || kind === 'table' || isFirst || jump === 'break' || jump === 'continue';
      const cost = usualOf(site);
      return isIdle
        ? []
        : [{ site, cost, order: cost * (isEnd ? END_FIRST : all[parent]?.parent === undefined ? 1 : 2) }];
    });
    const sites: number[] = [];
    let left = NOTES.usual;
    for (const { site, cost } of costs.sort((a, b) => a.order - b.order)) {
      if (cost > left) continue;
      left -= cost;
      sites.push(site);
    }
    sites.sort((a, b) => a - b);
    const notesIn = (own: Map<number, number>): number =>
      sites.reduce((sum, site) => sum + (own.get(4 * site) ?? 0), 0);
    const kept = requests.filter((_, at) => at === 0 || !counts[at] || notesIn(counts[at]) <= NOTES.most);
    const results = await this.recorder.record(
      kept.map((request) => ({ ...request, sites })),
      SECONDS.noting,
    );
    return requests.map((request, at) => {
      const result = results[kept.indexOf(request)];
      return result && (at === 0 || result.log.length <= MAX_LOG_LENGTH)
        ? this.read(result, reachOf(request.input))
        : undefined;
    });
  }

  async of(requests: Request[], seconds: number): Promise<Recording[]> {
    const results = await this.recorder.record(requests, seconds);
    return results.map((result, at) => this.read(result, reachOf(requests[at].input)));
  }

  private read({ log, output }: Logged, reach: number): Recording {
    const snapshots: Snapshot[] = [];
    let variables: Record<string, Value> = {};
    let changed: string[] = [];
    // The last line may have been cut off.
    for (const entry of log.split(/\r?\n/).slice(0, -1)) {
      if (entry[0] === '@') {
        const [site, step, depth, ...hits] = entry.slice(2).trimEnd().split(' ').map(Number);
        snapshots.push({ site, step, depth, variables, changed, hits });
        changed = [];
      } else if (entry[0] === 'V') {
        const space = entry.indexOf(' ', 2);
        if (changed.push(entry.slice(2, space)) === 1) variables = { ...variables };
        variables[changed[changed.length - 1]] = this.valueOf(entry.slice(space + 1), reach);
      }
    }
    return { snapshots, output, steps: snapshots.at(-1)?.step ?? 0 };
  }

  private valueOf(json: string, reach: number): Value {
    const isCut = json.includes('"..."');
    const key = isCut ? `${reach} ${json}` : json;
    if (!this.values.has(key)) this.values.set(key, isCut ? filled(JSON.parse(json), reach) : JSON.parse(json));
    return this.values.get(key) as Value;
  }
}

/** How often each mark was hit. */
export function countsIn(snapshots: Snapshot[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { hits } of snapshots)
    for (let at = 0; at < hits.length; at += 2) counts.set(hits[at], (counts.get(hits[at]) ?? 0) + hits[at + 1]);
  return counts;
}

/** How far into an array a program may have reason to look: as far as the input is wide or long, or its first number says. */
function reachOf(input: string): number {
  const lines = input.split('\n');
  return Math.min(
    Math.max(lines.length, Number.parseInt(input, 10) || 0, ...lines.map((line) => line.split(/[ ,]+/).length)) + 2,
    MAX_REACH,
  );
}

function filled(value: Value, reach: number): Value {
  if (value === null || typeof value !== 'object') return value;
  if (!Array.isArray(value))
    return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, filled(one, reach)]));
  const items = value.map((item) => filled(item, reach));
  if (items.at(-1) !== '...') return items;
  items.pop();
  while (items.length < reach) items.push(items[items.length - 1]);
  return items;
}

/** As in the source: without the function that a local belongs to. */
export function bareName(variable: string): string {
  const [owner, name = owner] = variable.split(':');
  return name === 'return' ? `${owner}()` : name;
}
