import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gridwalk, scratchFolder } from '../support/cli.js';

const READ = "const [n, ...a] = require('fs').readFileSync(0, 'utf8').match(/\\d+/g).map(Number);\n";
const problem = {
  'p/spec.txt': 'n\na[n]\n1 <= n <= 30\n1 <= a <= 99',
  'p/correct.js': `${READ}console.log(Math.max(...a));`,
  'p/1.in': '4\n5 60 7 8\n',
  'p/1.out': '60\n',
};
const eventsOf = (args, cwd) => {
  const { status, stdout, stderr } = gridwalk(['check', ...args, '--events'], { cwd });
  return { status, stderr, events: stdout.trim().split('\n').map(JSON.parse) };
};

test('--events gives a counterexample at once, then smaller ones, and last what --json gives', () => {
  const cwd = scratchFolder({ ...problem, 'a.js': `${READ}console.log(a.sort().at(-1));` });
  const { status, stderr, events } = eventsOf(['p', 'a.js', '--no-cache'], cwd);
  const inputs = events.filter(({ event }) => event === 'counterexample').map(({ input }) => input);
  const { event, runs, cases, lines, places, edit, divergence, notes, noteIds, ...result } = events.at(-1);
  expect([status, stderr, events[0].event, event]).toEqual([1, '', 'progress', 'result']);
  expect([inputs[0], inputs.at(-1)]).toEqual([problem['p/1.in'], result.counterexample.input]);
  expect(result.counterexample.input).toMatch(/^2\n(2 10|10 2)\n$/);
  expect(JSON.parse(gridwalk(['check', 'p', 'a.js', '--no-cache', '--json'], { cwd }).stdout)).toMatchObject(result);
});

test('--events gives the place before it tries an edit', () => {
  const { 'p/spec.txt': _, ...others } = problem;
  const generator = 'console.log(2); console.log(1, (process.argv[2] % 9) + 1);';
  const cwd = scratchFolder({ ...others, 'p/generator.js': generator, 'a.js': `${READ}console.log(Math.min(...a));` });
  const { events } = eventsOf(['p', 'a.js', '--count', '8', '--no-cache', '--save', 'in.txt'], cwd);
  const [place, result] = events.filter(({ lines }) => lines);
  expect(result).toMatchObject({ event: 'result', lines: [2], edit: { after: 'console.log(Math.max(...a));' } });
  expect(place).toEqual({ ...result, event: 'place', edit: null });
});

test.each([
  [['nothing', 'a.js'], 'unknown-problem'],
  [['a.js'], 'unknown-problem'],
  [['q', 'a.js'], 'bad-spec'],
])('--events ends %j with an error', (args, id) => {
  const cwd = scratchFolder({ 'a.js': '', 'q/spec.txt': 'n\n1 <= m <=', 'q/correct.js': '' });
  const { status, events } = eventsOf(args, cwd);
  expect([status, events.at(-1)]).toEqual([2, expect.objectContaining({ event: 'error', id })]);
});

test('the inputs depend on the seed, and not on the jobs or the cache', () => {
  const cwd = scratchFolder(problem);
  const inputsWith = (name, ...args) => {
    const log = JSON.stringify(join(cwd, name));
    const logging = `require('fs').appendFileSync(${log}, a + '\\n'); console.log(Math.max(...a));`;
    const source = join(scratchFolder({ 'a.js': READ + logging }), 'a.js');
    expect(gridwalk(['check', 'p', source, '--count', '30', ...args], { cwd }).status).toBe(0);
    return new Set(readFileSync(join(cwd, name), 'utf8').split('\n'));
  };
  const first = inputsWith('first', '--seed', '0', '--jobs', '1');
  expect(first.size).toBeGreaterThan(30);
  expect(inputsWith('again', '--seed', '0', '--jobs', '3')).toEqual(first);
  expect(inputsWith('other', '--seed', '1')).not.toEqual(first);
});
