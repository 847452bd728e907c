// The lines that a wrong value drew on, found by walking back through a trace (a dynamic slice: Agrawal and Horgan, 1990).
// Names are matched by their spelling, which is nearly always right.
import type { Site } from '../contracts/recorder.js';
import type { Text } from '../text.js';
import { type Lead, strongest } from './lead.js';
import { isPrint } from './output.js';
import { bareName, type Snapshot, type Variables } from './recording.js';

/** How much less likely each link makes a line. */
const DISTANCES = {
  set: 1,
  setEarlier: 0.5,
  chose: 0.75,
  passed: 1.25,
  skipped: 1,
  returned: 0.5,
  called: 1,
  filled: 3,
  sound: 4,
};
const HALVING_DISTANCE = 3;
const MAX = { steps: 600, visitsOfASite: 3, writers: 3 };

/** A value that is wrong at the end of a trace. */
export interface WrongValue {
  variables: string[];
  /** It changes exactly when the wrong part does. */
  textIn(variables: Variables): string;
}

interface Cause {
  /** Of a snapshot. */
  index: number;
  distance: number;
  role: Text;
}

const WROTE: Text = { en: 'wrote it', ko: '이 값을 쓴 줄' };
const WROTE_OTHERS: Text = { en: 'wrote other parts of it', ko: '다른 값만 바꾼 줄' };

interface Symptom {
  wrong: WrongValue | undefined;
  crashLine: number | undefined;
  /** If so, what it prints is only debug output. */
  returnsAnswer: boolean;
}

/**
 * `trace` has a snapshot for every step, and `rightAt` has, by variable, the last step at which it was seen to be right.
 * Without a wrong value, the slice is that of the line that crashed, or of the output.
 */
export function sliceLeads(
  trace: Snapshot[],
  sites: Site[],
  rightAt: Map<string, number>,
  { wrong, crashLine, returnsAnswer }: Symptom,
): Lead[] {
  const steps = new Steps(trace, sites);
  const open = wrong
    ? steps.writersOf(wrong, rightAt)
    : crashLine
      ? steps.lastAt(crashLine)
      : steps.endings(returnsAnswer);
  const leads: Lead[] = [];
  const add = (line: number, distance: number, role: Text): unknown =>
    leads.push({ line, strength: 2 ** (-distance / HALVING_DISTANCE), role });
  const [reached, visits] = [new Set<number>(), new Map<number, number>()];
  while (open.length > 0 && reached.size < MAX.steps) {
    const { index, distance, role } = open.sort((a, b) => b.distance - a.distance).pop() as Cause;
    const { site } = trace[index];
    if (reached.has(index) || (visits.get(site) ?? 0) >= MAX.visitsOfASite) continue;
    reached.add(index);
    visits.set(site, (visits.get(site) ?? 0) + 1);
    add(steps.siteAt(index).line, distance, role);
    for (const cause of steps.causesOf(index, rightAt)) open.push({ ...cause, distance: distance + cause.distance });
    for (const { line, name } of steps.fillersOf(index))
      add(line, distance + DISTANCES.filled, { en: `filled \`${name}\` earlier`, ko: `앞서 \`${name}\` 값을 채운 줄` });
  }
  return strongest(leads);
}

const NOWHERE: Site = { line: 0, owner: '', writes: [], reads: [], kind: 'exit' };

class Steps {
  private readonly trace: Snapshot[];
  private readonly sites: Site[];
  /** For each snapshot: the step that made its changes, the step that called its function, and the step before it in that call. */
  private readonly actors: number[] = [];
  private readonly callers: number[] = [];
  private readonly previous: number[] = [];
  /** By variable, the steps that changed or assigned it; and by step, the exits of the calls that it made. */
  private readonly writes = new Map<string, number[]>();
  private readonly exits = new Map<number, number[]>();

  constructor(trace: Snapshot[], sites: Site[]) {
    this.trace = trace;
    this.sites = sites;
    const current: number[] = [];
    const addTo = <Key>(lists: Map<Key, number[]>, key: Key, index: number): unknown =>
      lists.get(key)?.push(index) ?? lists.set(key, [index]);
    for (const [index, { depth, changed }] of trace.entries()) {
      const hasReturned = index > 0 && this.siteAt(index - 1).kind === 'exit';
      if (hasReturned) current.length = trace[index - 1].depth;
      const actor = hasReturned ? (current.at(-1) ?? -1) : index - 1;
      this.actors.push(actor);
      this.callers.push(current[depth - 1] ?? -1);
      this.previous.push(current[depth] ?? -1);
      current[depth] = index;
      if (this.siteAt(index).kind === 'exit') addTo(this.exits, this.callers[index], index);
      if (actor < 0) continue;
      const isOver = this.previous[index] === actor;
      const assigned = isOver ? this.siteAt(actor).writes.map((name) => this.variableNamed(name, actor)) : [];
      for (const name of new Set([...changed, ...assigned])) addTo(this.writes, name, actor);
    }
  }

  /** The end of a pass stands for its loop's head, which runs next. */
  siteAt(index: number): Site {
    const site = this.sites[this.trace[index].site] ?? NOWHERE;
    return site.kind === 'pass' ? this.sites[site.parent as number] : site;
  }

  writersOf({ variables, textIn }: WrongValue, rightAt: Map<string, number>): Cause[] {
    const { trace } = this;
    const since = Math.min(...variables.map((name) => rightAt.get(name) ?? 0));
    const first = Math.max(
      trace.findIndex(({ step }) => step >= since),
      0,
    );
    const changes = [...trace.keys()].filter(
      (at) => at > first && this.actors[at] >= 0 && variables.some((name) => trace[at].changed.includes(name)),
    );
    const own = changes.filter((at) => textIn(trace[at].variables) !== textIn(trace[at - 1].variables));
    const [writers, others] = [own, changes].map((all) => this.lastOfEachLine(all.map((at) => this.actors[at])));
    // A loop's own variable is wrong because of where the loop was left.
    const last = trace.findLastIndex((_, index) => !this.isEnd(index));
    const isLeft = writers.some((index) => this.siteAt(index).kind === 'loop') && last >= 0 && this.siteAt(last).jump;
    return [
      ...(isLeft
        ? [{ index: last, distance: 0, role: { en: 'left the loop with it', ko: '이 값으로 반복문을 끝낸 줄' } }]
        : []),
      ...writers.map((index, at) => ({ index, distance: at * DISTANCES.setEarlier, role: WROTE })),
      ...others.map((index) => ({ index, distance: own.length > 0 ? 2 : 0.5, role: WROTE_OTHERS })),
      ...variables.flatMap((name) => this.gatesOf(bareName(name), first, trace.length, own.length > 0 ? 2 : 0)),
      ...(changes.length === 0
        ? this.lastOfEachLine(variables.flatMap((name) => this.writes.get(name) ?? []))
        : []
      ).map((index) => ({
        index,
        distance: 1,
        role: { en: 'left it as it was', ko: '값을 그대로 둔 줄' },
      })),
    ];
  }

  lastAt(line: number): Cause[] {
    const index = this.trace.findLastIndex((_, at) => !this.isEnd(at) && this.siteAt(at).line === line);
    return index < 0 ? [] : [{ index, distance: 0, role: { en: 'crashed here', ko: '여기서 종료' } }];
  }

  endings(returnsAnswer: boolean): Cause[] {
    const statements = [...this.trace.keys()].filter((index) => !this.isEnd(index));
    const prints = statements.filter((index) => !returnsAnswer && isPrint(this.siteAt(index)));
    const role = { en: 'gives the answer', ko: '답을 내는 줄' };
    return this.lastOfEachLine(
      prints.length > 0 && !this.siteAt(statements[statements.length - 1]).jump
        ? prints
        : [...prints, ...statements.slice(-1)],
    ).map((index) => ({
      index,
      distance: 0,
      role,
    }));
  }

  causesOf(index: number, rightAt: Map<string, number>): Cause[] {
    const site = this.siteAt(index);
    const causes: Cause[] = [];
    const call = this.callers[index];
    for (const name of site.reads) {
      const variable = this.variableNamed(name, index);
      const value = this.trace[index].variables[variable];
      if (value === undefined) continue;
      const isLocal = variable.startsWith(`${site.owner}:`);
      const earlier = (this.writes.get(variable) ?? []).filter((at) => at < index);
      // A local that this call has not set is a parameter.
      const own = isLocal
        ? earlier.filter((at) => at > call && (typeof value === 'object' || this.callers[at] === call))
        : earlier;
      const writers = this.lastOfEachLine(own.length === 0 && isLocal && call >= 0 ? [call] : own).slice(
        0,
        typeof value === 'object' ? undefined : 2,
      );
      const role = { en: `set \`${name}\`, which goes into it`, ko: `계산에 쓰인 \`${name}\` 값을 정한 줄` };
      for (const [at, writer] of writers.entries()) {
        const isSound = this.trace[writer].step < (rightAt.get(variable) ?? 0);
        const distance = DISTANCES.set + at * DISTANCES.setEarlier * (typeof value === 'object' ? 1 : 3);
        causes.push({ index: writer, distance: distance + (isSound ? DISTANCES.sound : 0), role });
      }
      causes.push(...this.gatesOf(name, own.at(-1) ?? Math.max(call, 0), index, DISTANCES.set + DISTANCES.skipped));
    }
    for (const last of this.lastOfEachLine(
      (this.exits.get(index) ?? []).map((exit) => this.previous[exit]).filter((at) => at >= 0),
    )) {
      const name = `\`${this.siteAt(last).owner}\``;
      causes.push({
        index: last,
        distance: DISTANCES.returned,
        role: { en: `ended the call of ${name}`, ko: `${name} 호출을 끝낸 줄` },
      });
    }

    // Back through this call, as far as the statement around this one.
    const around = site.parent === undefined ? undefined : this.sites[site.parent];
    let at = this.previous[index];
    for (; at >= 0 && this.siteAt(at) !== around; at = this.previous[at]) {
      const other = this.siteAt(at);
      if (other.parent === site.parent && other.kind === 'branch' && this.mayJump(other))
        causes.push({
          index: at,
          distance: DISTANCES.passed,
          role: { en: 'let it through', ko: '걸러 내지 않은 조건' },
        });
    }
    if (at >= 0)
      causes.push({
        index: at,
        distance: DISTANCES.chose,
        role: { en: 'led there', ko: '틀린 값으로 이어진 조건' },
      });
    else if (call >= 0)
      causes.push({
        index: call,
        distance: DISTANCES.called,
        role: { en: `called \`${site.owner}\``, ko: `\`${site.owner}\` 호출` },
      });
    return causes;
  }

  /** For each table that a step reads, and that was filled before the trace began: the lines that fill it. */
  fillersOf(index: number): { name: string; line: number }[] {
    return this.siteAt(index).reads.flatMap((name) => {
      if (this.writes.has(this.variableNamed(name, index))) return [];
      return this.sites
        .filter(({ writes, kind, owner }) => writes.includes(name) && (kind === 'table' || owner === ''))
        .map(({ line }) => ({ name, line }));
    });
  }

  /** For the statements that assign a name, and did not run between two steps: the branches that came nearest to them. */
  private gatesOf(name: string, from: number, to: number, distance: number): Cause[] {
    const skipped = this.sites.filter(({ writes, parent }) => parent !== undefined && writes.includes(name));
    if (skipped.length === 0) return [];
    const lastSteps = new Map<Site, number>();
    for (let at = from + 1; at < to; at++) {
      // A loop that was running already has not skipped its body.
      if (this.sites[this.trace[at].site]?.kind !== 'pass') lastSteps.set(this.siteAt(at), at);
    }
    return skipped.flatMap((site) => {
      let gate = site;
      while (!lastSteps.has(gate) && gate.parent !== undefined) gate = this.sites[gate.parent];
      // In a loop, a jump above the statement may have kept it from running.
      const jump = [...lastSteps.keys()].findLast(
        (one) => one.jump && one.owner === site.owner && one.line >= gate.line && one.line < site.line,
      );
      const index = lastSteps.get(jump?.parent === undefined ? gate : this.sites[jump.parent]);
      const role = { en: `skipped line ${site.line}`, ko: `${site.line}번째 줄을 건너뛴 곳` };
      return gate === site || index === undefined ? [] : [{ index, distance, role }];
    });
  }

  /** The ends of passes and calls are still noted while a return or a crash leaves them. */
  private isEnd(index: number): boolean {
    return ['exit', 'pass'].includes((this.sites[this.trace[index].site] ?? NOWHERE).kind ?? '');
  }

  private mayJump(branch: Site): boolean {
    return this.sites.some(
      ({ jump, parent }) => jump !== undefined && parent !== undefined && this.sites[parent] === branch,
    );
  }

  private variableNamed(name: string, index: number): string {
    const { variables } = this.trace[Math.min(index + 1, this.trace.length - 1)];
    const local = `${this.siteAt(index).owner}:${name}`;
    if (local in variables) return local;
    // A nested function uses the locals of those around it.
    return name in variables ? name : (Object.keys(variables).find((one) => one.endsWith(`:${name}`)) ?? name);
  }

  /** The latest first. */
  private lastOfEachLine(indexes: number[]): number[] {
    const lines = new Map<number, number>();
    for (let at = indexes.length - 1; at >= 0 && lines.size < MAX.writers; at--) {
      const { line } = this.siteAt(indexes[at]);
      if (!lines.has(line)) lines.set(line, indexes[at]);
    }
    return [...lines.values()];
  }
}
