import { describe, expect, test } from 'vitest';
import { judgeFraming } from '../../src/engine/framing.ts';
import { Runner } from '../../src/engine/runner.ts';
import { faultOf } from '../../src/explain/crash/faults.ts';
import { buildSource } from '../support/build.js';
import { checkFiles, checkSource } from '../support/check.js';
import { gridwalk, scratchFolder } from '../support/cli.js';
import { reportFor } from '../support/explained.js';
import { inputOf } from '../support/in-process.js';
import { problems } from '../support/problems.js';
import { edited, zPrograms } from '../support/programs.js';
import { findTool } from '../support/tools.js';

const tools = {
  py: findTool('python3', 'python'),
  java: findTool('javac'),
  js: process.execPath,
  c: findTool('gcc'),
  cpp: findTool('g++'),
};

/** Each reads a z input, and goes wrong in the way that its row chooses. A comment marks the line to blame for each row. */
const programs = {
  py: `import sys
def half(a, b):
    return a // b  # row 1
def down(n):
    if n < 0:
        return 0
    return down(n + 1) + 1  # row 2
n, r, c = map(int, input().split())
if r == 1:
    print(half(n, c))
if r == 2:
    down(0)
for case in range(1):
    while r == 3:  # row 3
        for inner in range(5000):
            n += 1
if r == 4:
    sys.exit(3)
print(-1)
`,
  java: `import java.util.*;
public class Main {
  static int down(int n) {
    if (n < 0) return 0;
    return down(n + 1) + 1; // row 2
  }
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), r = in.nextInt();
    if (r == 1)
      new ArrayList<Integer>().get(n); // row 1
    if (r == 2) down(0);
    for (int test = 0; test < 1; test++)
      again:
      while (r == 3) // row 3
        for (int inner = 0; inner < 5000; inner++) if (++n == 7) continue again;
    if (r == 4) System.exit(3);
    System.out.println(-1);
  }
}
`,
  js: `let [n, r] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number)
const first = (rows) =>
  rows[0][0] // row 1
if (r === 1) [[]].map(first)
if (r === 2)
  throw 'no' // row 2
for (const test of [1])
  again: while (r === 3) // row 3
    for (let inner = 0; inner < 5000; inner++) { if (++n === 7) continue again }
if (r === 4) process.exit(3)
console.log(-1)
`,
  c: `#include <stdio.h>
int n, r, c, *nowhere, board[4][4];
int same(int value) { return value; }
int main(void) {
  scanf("%d %d %d", &n, &r, &c);
  if (r == 1)
    n = nowhere[same(c)]; // row 1
  if (r == 2)
    board[c][n] = 1; // row 2
  for (int test = 0; test < 1; test++)
    while (r == 3) // row 3
      for (int inner = 0; inner < 5000; inner++) *(volatile int *)&n = inner;
  if (r == 4) return 3;
  printf("%d", -n - board[1][0]);
}
`,
  cpp: `#include <cstdio>
#include <vector>
#define rep(i, n) for (int i = 0; i < (n); i++)
using namespace std;
int n, r, c, map[4], left;
int mark() {
  left++;
} // row 6
int down(int depth) {
  volatile char frame[64] = {};
  return depth < 0 ? 0 : down(depth + 1) * frame[1] + 1; // row 7
}
int main() {
  scanf("%d %d %d", &n, &r, &c);
  vector<int> row(n);
  if (r == 1)
    row.at(n) = 1; // row 1
  if (r == 2)
    row[n] = 1; // row 2
  rep(test, 1)
    while (r == 3) // row 3
      rep(inner, 5000) *(volatile int *)&n = inner;
  if (r == 4) return 3;
  if (r == 6) mark();
  if (r == 7) n = down(0);
  int *cell = map;
  if (r == 8)
    cell[n] = 1; // row 8
  printf("%d", -n - row[0]);
}
`,
};

/** For a program that never ends, so that nobody waits out the problem's own limit. */
const SHORT_LIMIT = ['--time-limit', '0.3'];
const lineOf = (source, mark) => source.split('\n').findIndex((line) => line.endsWith(mark)) + 1 || null;

describe.each(Object.entries(programs))('in .%s', (extension, source) => {
  const name = `내 풀이 (1).${extension}`;
  const rows = [1, 2, 3, 4, 5, ...(extension === 'cpp' ? [6, 7, 8] : [])];
  // Row 4 only exits with a code, and row 5 is only wrong, so neither has a line.
  test.runIf(tools[extension])('each row gets its line, or none', async () => {
    const build = await buildSource(name, source);
    const found = [];
    for (const row of rows) {
      const settings = { seed: 1, jobs: 1, timeLimit: row === 3 ? 0.3 : undefined };
      const subject = { task: problems.z.task, ...build, settings };
      const runner = new Runner(subject, {
        framing: judgeFraming,
        startUpSeconds: await build.program.startUpSeconds(),
      });
      const trial = await runner.alone([inputOf('z', `4 ${row} 0\n`)]);
      found.push([trial.isRight, (await faultOf(runner, build.source, trial))?.lines[0].line ?? null]);
    }
    expect(found).toEqual(rows.map((row) => [false, lineOf(source, `row ${row}`)]));
  });
});

describe.runIf(tools.c)('an index out of range behind a wrong answer', () => {
  const withTable = (use) => edited(zPrograms.c, '  printf', `  static int table[2][8];\n  ${use} // here\n  printf`);

  test('is told, with its line', () => {
    const source = withTable('table[1][0] = 1, step += ((volatile int (*)[8])table)[0][n + 9 * (r == 3)+ (r != 3)];');
    const cwd = scratchFolder({ 'z.c': source });
    const { stdout } = gridwalk(['check', 'z', 'z.c'], { cwd });
    expect(stdout).toContain(`line ${lineOf(source, 'here')} uses an index that is out of range`);
    expect(stdout).toMatch(/z\.c:\d+ +table\[1\]\[0\] = 1.* index 8, but length 8/s);
  });

  test('is not blamed if right answers have it too', () => {
    const source = withTable('step += table[1][n] + (r == 3);');
    expect(checkSource('z', 'z.c', source)).toMatchObject({ verdict: 'wrong-answer', crashLine: null });
  });
});

test('a crash in a folder of cases gets its line', () => {
  const files = { 'sum/1.in': '1 2\n', 'sum/1.out': '3\n', 'main.js': 'const pair = null;\nconsole.log(pair.sum);\n' };
  expect(checkFiles(files, ['./sum', 'main.js'])).toMatchObject({ verdict: 'runtime-error', crashLine: 2 });
});

test('a loop that ended is not blamed for a hang that has none', () => {
  const source =
    'let sum = 0;\nfor (let at = 0; at < 1e6; at++) sum += at;\nAtomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0);\n';
  const files = { 'main.js': source, 'one.txt': '1 0 0\n' };
  expect(checkFiles(files, ['z', 'main.js', '--input', 'one.txt', ...SHORT_LIMIT])).toMatchObject({
    verdict: 'time-limit',
    crashLine: null,
  });
});

describe('a number that overflows', () => {
  const files = { '1.in': '2 3', '1.out': '8', '2.in': '100000 100000', '2.out': '10000100000' };
  const inJava = (body) => `import java.util.*;
public class Main {
  static final int ONE = 1, TWO = ONE + ONE;
  public static void main(String[] words) {
    Scanner in = new Scanner(System.in);
    int a = in.nextInt(), b = in.nextInt(), hash = 2_000_000_011;
    List<Integer> list = List.of(a, b);
    char letter = 'a' + 1;
    String text = a + "" + list;
    text += letter + text;
    text += list;
    list.stream().map((one) -> one * 2 + letter).sorted((x, y) -> x - y).count();
    double half = (double) a / 2 + 0.5f * b;
    hash *= hash + a;
    ${body}
    System.out.println(total);
  }
}`;
  const inC = (body) => `#include <stdio.h>
int main(void) {
  int a, b;
  scanf("%d %d", &a, &b);
  ${body}
  printf("%lld", total);
}`;
  test.for([
    ['Main.java', inJava('long total = (long) a * 1;\n total = a + list.get(0) * b; // here'), 'java'],
    ['Main.java', inJava('int total = a;\n if (a > 0) total *= b + 1; // here'), 'java'],
    ['Main.java', inJava('long total = (long) a * b + a + (a > 99_999 ? 1 : 0);'), 'java'],
    ['main.c', inC('long long total = a * b + a; // here'), 'c'],
  ])('in %s gets its line, and one that does no harm gets none: %#', async ([name, source, tool], { skip }) => {
    skip(!tools[tool]);
    const { fault, verdict } = await reportFor(scratchFolder(files), name, source, undefined, { isEdited: false });
    expect([verdict, fault?.lines.map(({ line, role }) => [line, role.en])]).toEqual([
      'wrong-answer',
      source.includes('here') ? [[lineOf(source, 'here'), 'overflow']] : undefined,
    ]);
  });

  test('is told by what is left of the answer', () => {
    const cases = { '1.in': '1', '1.out': '9999900000', 'a.js': 'console.log(9999900000 | 0);' };
    expect(checkFiles(cases, ['.', 'a.js']).noteIds).toContain('wrapped-around');
  });
});
