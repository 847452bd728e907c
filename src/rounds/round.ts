// One round: each program is given its problem, built and checked, and all that happens is told as events.
import type { CheckEvent } from '../contracts/events.js';
import type { Build } from '../contracts/program.js';
import type { Task } from '../contracts/task.js';
import { check, reportOfBuild } from '../engine/check.js';
import type { Settings } from '../engine/subject.js';
import type { Reads } from '../host/reads.js';
import type { Workplace } from '../host/workplace.js';
import { buildCommand, buildFile } from '../languages/build.js';
import { groupBy } from '../lists.js';
import { type About, isRefusal } from '../refusal.js';
import { type Naming, type Target, targetOf } from '../tasks/target.js';
import type { Text } from '../text.js';
import { Memory } from './memory.js';

const BUILDING: Text = { en: 'building', ko: '빌드하는 중' };
const OPENING: Text = { en: "building the problem's programs", ko: '문제에 딸린 프로그램을 빌드하는 중' };

export interface RoundSettings extends Settings {
  isCold: boolean;
  compiler?: string;
  tolerance?: number;
  count?: number;
  /** The inputs to run in place of the suite, as their files hold them. */
  only?: Uint8Array[];
  /** Whether the last failure will do, if nothing has changed since. */
  takesRemembered?: boolean;
  skipsEdit?: boolean;
}

/** A path, or a command. */
type ProgramName = string | string[];

interface Queued {
  program: ProgramName;
  found: Promise<Target>;
}

export type RoundEvent = { program: string; target?: Target } & (
  | CheckEvent
  | { event: 'error'; text: Text; about: About }
);

/** Each program ends with a `result` or an `error`, and one that cannot be checked does not stop the rest. */
export async function* checkEach(
  programs: ProgramName[],
  naming: Naming,
  settings: RoundSettings,
  workplace: Workplace,
): AsyncGenerator<RoundEvent> {
  const { cache, reads, scratch } = workplace;
  const { only, takesRemembered, jobs: _, ...decisive } = settings;
  let opened: { key: string; task: Promise<Task> } | undefined;
  const taskOf = (target: Target): Promise<Task> => {
    const key = JSON.stringify([target.label, target.paths]);
    if (opened?.key === key) return opened.task;
    handled(opened?.task.then((task) => task.rest?.()) ?? Promise.resolve());
    opened = { key, task: handled(target.open(workplace, { ...settings, given: only?.[0] })) };
    return opened.task;
  };

  /** Starts on the build. */
  const begin = async ({
    program,
    found,
  }: Queued): Promise<{ target: Target; memory: Memory; building?: Promise<Build> }> => {
    const target = await found;
    const memory = new Memory(cache, target, program, JSON.stringify(decisive));
    if (memory.unchanged && takesRemembered && !only) return { target, memory };
    const { compiler, isCold, megabytes: asked } = settings;
    const megabytes: Target['megabytes'] = (allowance) => asked ?? target.megabytes(allowance);
    const building = Array.isArray(program)
      ? Promise.resolve(buildCommand(workplace, program))
      : buildFile(workplace, program, { compiler, isCold, megabytes, signature: target.signature });
    return { target, memory, building: handled(building) };
  };

  async function* finish({ target, memory, building }: Awaited<ReturnType<typeof begin>>): AsyncGenerator<CheckEvent> {
    const { past, unchanged } = memory;
    if (building === undefined) return unchanged && (yield { event: 'result', report: unchanged, past });
    const opening = taskOf(target);
    yield { event: 'progress', activity: BUILDING, runs: 0 };
    const build = await building;
    if (build.program === undefined)
      return yield { event: 'result', report: reportOfBuild(build, settings.seed), past };
    if (target.paths.length > 0) yield { event: 'progress', activity: OPENING, runs: 0 };
    try {
      for await (const event of check(await opening, build, { ...settings, past, signal: scratch.signal })) {
        if (event.event === 'result' && !only) memory.keep(event.report, event.past, reads);
        yield event;
      }
    } finally {
      build.program.goCold?.();
    }
  }

  const queue = await inOrder(programs, naming, reads);
  let next = handled(begin(queue[0]));
  for (const [index, { program: name }] of queue.entries()) {
    const [program, current] = [[name].flat().join(' '), next];
    if (index + 1 < queue.length) next = handled(begin(queue[index + 1]));
    let target: Target | undefined;
    try {
      target = await queue[index].found;
      for await (const event of finish(await current)) yield { ...event, program, target };
    } catch (error) {
      if (!isRefusal(error)) throw error;
      yield { event: 'error', program, target, text: error.text, about: error.about ?? {} };
    }
  }
}

/** Those of one problem come together, so that its programs are started once. */
async function inOrder(programs: ProgramName[], naming: Naming, reads: Reads): Promise<Queued[]> {
  const labelled = [];
  for (const program of programs) {
    const path = Array.isArray(program) ? undefined : program;
    if (path !== undefined) reads.add(path);
    const found = targetOf(naming, path, reads);
    labelled.push({
      program,
      found,
      label: await found.then(
        ({ label }) => `${label}`,
        () => naming.name ?? '',
      ),
    });
  }
  return [...groupBy(labelled, ({ label }) => (naming.name === undefined ? label : '')).values()].flat();
}

/** For a promise that is awaited later, or if something else fails first, never. */
function handled<Value>(promise: Promise<Value>): Promise<Value> {
  promise.catch(() => undefined);
  return promise;
}
