import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { environment, gridwalk, scratchFolder } from '../support/cli.js';
import { edited, zPrograms } from '../support/programs.js';

const swapped = `${edited(zPrograms.js, '[, r, c]', '[, c, r]')}console.error('\\x1b[2Jr is', r);`;
const commandsIn = (output) => output.split('\n').filter((line) => line.startsWith('  node '));

test.skipIf(process.platform === 'win32')(
  'a failure shows the input, both answers, the rule, and commands that work',
  () => {
    const cwd = scratchFolder({ "it's $mine.js": swapped });
    const { status, stdout } = gridwalk(['check', 'z', "it's $mine.js"], { cwd });
    expect(status).toBe(1);
    expect(stdout).toContain('\nInput\n1 0 1\n\nExpected                Your program\n1                       2\n');
    expect(stdout).toContain('Rule: The order of the quadrants (quadrant-order)');
    expect(stdout).toContain('\\u{1b}[2Jr is 1');
    expect(stdout).not.toContain('\x1b');

    const [saved, repeated, explained] = commandsIn(stdout).map((line) =>
      execSync(`${line}; true`, { cwd, env: environment(), encoding: 'utf8' }),
    );
    expect(readFileSync(join(cwd, 'counterexample.txt'), 'utf8')).toBe('1 0 1\n');
    expect(commandsIn(saved)).toHaveLength(2);
    expect(repeated).toMatch(/^Wrong answer[\s\S]*r is 1/);
    expect(explained).toMatch(/top right/i);
    expect(readFileSync(join(cwd, 'report.html'), 'utf8')).toContain('quadrant-order');
  },
);

test('a failure leads with where to look, and fits one screen however much the program prints', () => {
  const chatty = `${swapped}for (let line = 0; line < 100; line++) console.error(line);`;
  const { stdout } = gridwalk(['check', 'z', 'a.js'], { cwd: scratchFolder({ 'a.js': chatty }) });
  const shown = stdout.trimEnd().split('\n');
  expect(shown.slice(0, 2)).toEqual(['Wrong answer.', 'Perhaps a.js:2, but the fault may lie elsewhere.']);
  expect(stdout).toContain('Rule: The order of the quadrants');
  expect(shown.length).toBeLessThanOrEqual(40);
  expect(shown).toContain('99');
});

test('--input says when the judge would never send that input', () => {
  const cwd = scratchFolder({ 'a.js': swapped, 'far.txt': '20 1 2', 'near.txt': '15  1  2' });
  const notesOn = (file) => gridwalk(['check', 'z', 'a.js', '--input', file], { cwd }).stderr;
  expect(notesOn('far.txt')).toContain("outside the judge's limits");
  expect(notesOn('near.txt')).toBe('');
});

test('in Korean the prose fits 80 columns, and the ids stay as they are', () => {
  const { stdout } = gridwalk(['check', 'z', 'a.js', '--lang', 'ko'], { cwd: scratchFolder({ 'a.js': swapped }) });
  expect(stdout).toContain('어긴 규칙: 사분면의 방문 순서 (quadrant-order)');
  const prose = stdout.split('\n').filter((line) => !commandsIn(stdout).includes(line));
  expect(Math.max(...prose.map((line) => stringWidth(line)))).toBeLessThanOrEqual(80);
});

test("--input shows a right program's prints too", () => {
  const cwd = scratchFolder({ 'a.js': `${zPrograms.js}console.error('debug', r);` });
  expect(gridwalk(['check', 'z', 'a.js', '--input', '-'], { cwd, input: '예제\n3 5 5' })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Accepted[\s\S]*debug 5/),
  });
});

test("an input saved for a program in Samsung's format runs again", () => {
  const carrying = `let step = 0;
    require('fs').readFileSync(0, 'utf8').trim().split('\\n').slice(1).forEach((line, index) => {
      const [, r, c] = line.split(' ').map(Number);
      step += 2 * parseInt(r.toString(2), 4) + parseInt(c.toString(2), 4);
      console.log('#' + (index + 1), step);
    });`;
  const cwd = scratchFolder({ 'a.js': carrying });
  const [found, repeated] = ['--save', '--input'].map((flag) =>
    JSON.parse(gridwalk(['check', 'z', 'a.js', '--json', flag, 'in.txt'], { cwd }).stdout),
  );
  expect(found.diagnosis.rule).toBe('state-reset');
  expect(found.counterexample).toMatchObject({ input: '2\n1 0 1\n1 0 0\n', expected: '#1 1\n#2 0\n' });
  expect(repeated.counterexample).toEqual(found.counterexample);
  expect(gridwalk(['explain', 'z', 'in.txt', '--plain'], { cwd })).toMatchObject({
    stdout: '1 0 1 1 1 1\n',
    stderr: expect.stringContaining('case 1 of 2'),
  });
  expect(gridwalk(['solve', 'z', 'in.txt'], { cwd })).toMatchObject({
    status: 0,
    stdout: '#1 1\n#2 0\n',
    stderr: expect.stringContaining('count of cases'),
  });
});
