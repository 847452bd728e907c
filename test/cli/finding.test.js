import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test, vi } from 'vitest';
import { checkFiles } from '../support/check.js';
import { gridwalk, scratchFolder, startGridwalk } from '../support/cli.js';
import { findTool } from '../support/tools.js';

const CARPET = `function solution(brown, yellow) {
  for (let h = 3; ; h++) if ((h - 2) * (brown / 2 - h) === yellow) return [brown / 2 + 2 - h, h];
}`;
const TURNED = CARPET.replace('[brown / 2 + 2 - h, h]', '[h, brown / 2 + 2 - h]');
const readme = (number) => `# [level 1] 두 배 - ${number}

[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/${number})

<h5>입출력 예</h5>
<table><thead><tr><th>n</th><th>result</th></tr></thead>
<tbody><tr><td>1</td><td>2</td></tr><tr><td>4</td><td>8</td></tr></tbody></table>`;

describe('a program alone', () => {
  test.each([
    ['a comment', { 'a.js': `// gridwalk: 카펫\n${TURNED}` }, 'a.js'],
    [
      'an address, before its path',
      { '42885.js': `// programmers.co.kr/learn/courses/30/lessons/42842\n${TURNED}` },
      '42885.js',
    ],
    ['the README beside it', { 'p/a.js': TURNED, 'p/README.md': readme(42842) }, 'p/a.js'],
    ['its path', { '프로그래머스/카펫.js': TURNED }, '프로그래머스/카펫.js'],
  ])('names its problem by %s', (_, files, program) => {
    expect(checkFiles(files, [program, '--count', '4'])).toMatchObject({
      problem: 'programmers/42842',
      verdict: 'wrong-answer',
    });
  });

  test.each([
    ['a.py', 'def solution(brown: int, yellow: int = 0) -> list:\n    return []\nprint(solution(10, 2))'],
    ['a.java', 'class Solution { public int[] solution(int brown, int yellow) { return null; } }'],
    ['a.cpp', 'vector<int> solution(map<int, int> brown, const int& yellow) { return {}; }'],
    ['a.js', 'const solution = (brown, yellow) => [];'],
  ])('is not taken for the problem that has its parameters, but is told of it: %s', (name, source) => {
    const { status, stdout } = gridwalk(['check', name, '--events'], { cwd: scratchFolder({ [name]: source }) });
    expect([status, JSON.parse(stdout)]).toMatchObject([
      2,
      { id: 'unknown-problem', candidates: ['programmers/42842'] },
    ]);
  });

  test.each([
    ["another problem's case", { '1000.in': '1 2\n', '1000.out': '3\n' }],
    ['an input that was saved', { 'fail.in': '10\n2\n' }],
    ["a week's table", { 'README.md': '| 문제 | 난이도 | 결과 |\n|-|-|-|\n| 체육복 | Lv1 | O |' }],
    ["a week's link", { 'README.md': '# 3주차\nhttps://school.programmers.co.kr/learn/courses/30/lessons/42586' }],
    ["another problem's statement", { 'README.md': readme(42586) }],
    [
      'a link to a problem like it',
      { '42842.js': `// boj.kr/1074 programmers.co.kr/learn/courses/30/lessons/42842\n${CARPET}` },
    ],
  ])('is not misled by %s', (_, files) => {
    const result = checkFiles({ '42842.js': CARPET, 'in.txt': '10\n2\n', ...files }, ['42842.js', '--input', 'in.txt']);
    expect(result).toMatchObject({ problem: 'programmers/42842', verdict: 'accepted' });
  });

  test.each([
    ['--input', 'in.txt', '--against', 'friend.js'],
    ['--generator', 'made.js', '--count', '4'],
  ])('is still called with %s', (...args) => {
    const files = { '42842.js': CARPET, 'friend.js': CARPET, 'in.txt': '10\n2\n', 'made.js': 'console.log("24\\n24")' };
    expect(checkFiles(files, ['42842.js', ...args]).verdict).toBe('accepted');
  });

  test("runs the README's examples when the problem is not at hand, and says that this is weak", () => {
    const check = (body) =>
      checkFiles({ 'a.js': `const solution = (n) => ${body}`, 'README.md': readme(999) }, ['a.js']);
    expect(check('n + 1')).toMatchObject({ verdict: 'wrong-answer', call: 'solution(4)' });
    expect(check('n * 2')).toMatchObject({ verdict: 'accepted', noteIds: ['weak-check'] });
  });

  test('is checked on the folder that new has drafted beside its README, by the command that new gives', () => {
    const cwd = scratchFolder({
      'a.js': 'const solution = (n) => (n === 3 ? 0 : n * 2)',
      'friend.js': 'const solution = (n) => n + n',
      'README.md': readme(999),
    });
    const run = (...args) => gridwalk(args, { cwd }).stdout;
    expect(run('check', 'a.js', 'friend.js', '--markdown')).toContain('❔ Examples only');
    expect(run('new', 'p', '--sample', 'README.md', '--against', 'friend.js')).toMatch(/check \.\/p a\.js\n$/);
    writeFileSync(join(cwd, 'p/spec.txt'), 'solution(n)\n1 <= n <= 4');
    expect(JSON.parse(run('check', 'a.js', '--json')).call).toBe('solution(3)');
  });

  test('is not checked against the problem of its path when its address names another', () => {
    const source = `// programmers.co.kr/learn/courses/30/lessons/999\n${CARPET}`;
    const { status, stderr } = checkFiles({ '카펫.js': source }, ['카펫.js']);
    expect([status, stderr]).toEqual([2, expect.stringContaining('programmers/999')]);
  });
});

describe("a group's week", () => {
  const week = {
    'week3/김민수/카펫.js': CARPET,
    'week3/김민수/boj1074.js': 'console.log(0)',
    'week3/@all <b>`x/42842.js': TURNED,
    'week3/@all <b>`x/one.js': '',
    'week3/@all <b>`x/two.js': '',
    'week3/node_modules/a/카펫.js': '',
  };

  test('is one table, whatever is unknown', () => {
    const { status, stdout, stderr } = gridwalk(['check', 'week3', '--count', '10'], { cwd: scratchFolder(week) });
    expect(stdout.split('\n', 3).map((line) => line.split(/ {2,}/))).toEqual([
      ['', '카펫', 'Z'],
      ['@all <b>`x', 'Wrong answer', '-'],
      ['김민수', 'Accepted', 'Wrong answer'],
    ]);
    expect(stdout).toMatch(/unknown\n.*one\.js\n.*two\.js\n/);
    expect([status, stderr.match(/Cannot tell/g).length]).toEqual([1, 1]);
  });

  test('is Markdown in which a name stays text', () => {
    const { stdout } = gridwalk(['check', 'week3', '--markdown', '--count', '10'], { cwd: scratchFolder(week) });
    expect(stdout).toContain('| `` @all <b>`x `` | ❌ Wrong answer | - |');
    expect(stdout.replace(/`` .*? ``/g, '')).not.toMatch(/@all|<b>/);
  });

  test('may have a folder for each problem, and a file for each member', () => {
    const cwd = scratchFolder({ '3주차/카펫/김민수.js': TURNED, '3주차/카펫/이서연.js': TURNED });
    const rows = gridwalk(['check', '3주차'], { cwd }).stdout.split('\n', 3);
    expect(rows.map((line) => line.split(/ {2,}/)[0])).toEqual(['', '김민수', '이서연']);
  });
});

describe.runIf(findTool('git'))('setup --catalog', () => {
  const problem = (number) => ({ [`testcase/boj/${number}/1.in`]: '1\n', [`testcase/boj/${number}/1.out`]: '2\n' });
  function repository(files) {
    const cwd = scratchFolder(files);
    for (const words of ['init -q', 'add .', '-c user.name=a -c user.email=a@example.com commit -qm a'])
      execFileSync('git', words.split(' '), { cwd });
    return pathToFileURL(cwd).href;
  }
  function newUser() {
    const [cwd, home] = [
      scratchFolder({ 'boj1000.js': 'console.log(2)', 'boj2000.js': 'console.log(2)' }),
      scratchFolder(),
    ];
    const run = (...args) => gridwalk(args, { cwd, env: { XDG_DATA_HOME: home } }).status;
    return { home, run, statuses: () => [run('check', 'boj1000.js'), run('check', 'boj2000.js')] };
  }

  test('clones, replaces its clone, takes a folder, and keeps what it has when it fails', () => {
    const { home, run, statuses } = newUser();
    expect([run('setup', '--catalog', repository(problem(1000))), statuses()]).toEqual([0, [0, 2]]);
    expect([run('setup', '--catalog', repository(problem(2000))), statuses()]).toEqual([0, [2, 0]]);
    for (const bad of [repository({ 'README.md': 'None' }), join(home, 'nothing')])
      expect([run('setup', '--catalog', bad), statuses()]).toEqual([2, [2, 0]]);
    expect(readdirSync(join(home, 'gridwalk'))).toHaveLength(2);
    expect([run('setup', '--catalog', scratchFolder(problem(1000))), statuses()]).toEqual([0, [0, 2]]);
  });

  test.skipIf(process.platform === 'win32')('leaves the old catalogue whole when it is killed', async () => {
    const { home, run, statuses } = newUser();
    run('setup', '--catalog', repository(problem(1000)));
    const tools = scratchFolder();
    const [stalled, mark] = [join(tools, 'git'), join(tools, 'began')];
    writeFileSync(stalled, `#!/bin/sh\nfor last; do :; done\ntouch "$last/half" "${mark}"\nsleep 1`);
    chmodSync(stalled, 0o755);
    const env = { XDG_DATA_HOME: home, PATH: tools + delimiter + process.env.PATH };
    const { child, ended } = startGridwalk(['setup', '--catalog', repository(problem(2000))], { env });
    await vi.waitFor(() => expect(existsSync(mark)).toBe(true), { timeout: 60_000 });
    child.kill('SIGKILL');
    await ended;
    expect(statuses()).toEqual([0, 2]);
  });
});

test.skipIf(process.platform === 'win32')('setup says how to install what is missing', () => {
  const { stdout } = gridwalk(['setup'], { env: { PATH: scratchFolder(), JAVA_HOME: '' } });
  expect(stdout).toMatch(/^JavaScript +works$/m);
  expect(stdout).toMatch(/^C\+\+ +missing\..*install/m);
});
