import { mistakesOf } from '../../src/contracts/mistakes.ts';
import { check as eventsOf } from '../../src/engine/check.ts';
import { textReader } from '../../src/input/text-reader.ts';
import { play } from '../../src/simulation/simulation.ts';
import { problems } from './problems.js';

export class Hang extends Error {}

export const inputOf = (name, text, options) => problems[name].read(textReader(text, options));

/** The report that a check ends with. */
export async function check(task, build, options) {
  for await (const { event, report } of eventsOf(task, build, options)) if (event === 'result') return report;
}

/** A function from input text to output as a built program. Throwing is a crash, or with `Hang` a time-out. */
export function programOf(answer) {
  async function run(text, limits) {
    const ended = { failure: undefined, ending: 0, seconds: 0.001, wallSeconds: 0.001, stdout: '', stderr: '' };
    try {
      return { ...ended, stdout: String(answer(text)) };
    } catch (error) {
      if (error instanceof Hang) return { ...ended, failure: 'time-limit', seconds: limits.seconds };
      return { ...ended, failure: 'runtime-error', ending: 1, stderr: String(error) };
    }
  }
  return {
    program: { inputFiles: [], isNative: true, run, startUpSeconds: async () => 0 },
    compilerOutput: '',
    notes: [],
  };
}

export function checkInProcess(name, answer, options) {
  return check(problems[name].task, programOf(answer), { seed: 1, jobs: 2, megabytes: 512, ...options });
}

/** Checks a program that makes one of a simulation's known mistakes, as if that mistake were not known. */
export function checkWithout(name, id) {
  const { task, rules, ...problem } = problems[name];
  const table = Object.entries(task.checking.lessons).map(([rule, { mistakes }]) => {
    const { [id]: _, ...others } = mistakes;
    return [rule, others];
  });
  const mistakes = mistakesOf(rules, Object.fromEntries(table), (under, input) => play(problem, input, under));
  const { answer } = task.mistakes.find((mistake) => mistake.id === id);
  const program = programOf((text) => answer(inputOf(name, text)));
  return check({ ...task, diagnoser: { ...task.diagnoser, mistakes } }, program, { seed: 1, jobs: 1 });
}

/** Every legal input with one item fewer or one value lower by one. It shares nothing with the shrinker. */
export function neighboursOf(name, text) {
  const rows = text
    .trimEnd()
    .split('\n')
    .map((line) => line.split(' ').map(Number));
  const lowered = rows.flatMap((row, at) => row.map((value, field) => rows.with(at, row.with(field, value - 1))));
  const countField = (at) => (name === 'zigzag' ? 0 : at <= rows[0][1] ? 1 : 2);
  const shortened = rows.slice(1).map((_, index) => {
    const field = countField(index + 1);
    return rows.toSpliced(index + 1, 1).with(0, rows[0].with(field, rows[0][field] - 1));
  });
  const texts = [...lowered, ...shortened].map((changed) => `${changed.map((row) => row.join(' ')).join('\n')}\n`);
  return texts.filter((candidate) => {
    try {
      return inputOf(name, candidate, { strict: true });
    } catch {
      return false;
    }
  });
}
