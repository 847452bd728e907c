import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { processIds, readProcessFile, usageFromPs } from '../../src/host/process/usage.ts';
import { checkFiles, checkSource, tryOnce } from '../support/check.js';
import { scratchFolder, startGridwalk } from '../support/cli.js';
import { edited, zPrograms } from '../support/programs.js';
import { findTool } from '../support/tools.js';

const [hasGcc, hasPython] = [findTool('gcc'), findTool('python3', 'python')];
const onLinux = process.platform === 'linux';

const zigzagInC = (search) => `#include <stdio.h>
int main(void) {
  long long n, k;
  for (scanf("%*d"); scanf("%lld %lld", &n, &k) == 2;) {
    volatile long long legs = 0;
    ${search}
    long long rest = n - 1 - k * legs * (legs + 1) / 2, turn = (legs + 1) / 2 * k;
    printf("%lld %c\\n", legs % 2 ? turn - rest : rest - turn, "RL"[legs % 2]);
  }
}`;

describe.runIf(hasGcc)('cost', () => {
  test('visiting every cell fails z, even in C', () => {
    const visiting = `#include <stdio.h>
      int r, c; volatile int step;
      void visit(int side, int row, int col) {
        if (side == 1) { if (row == r && col == c) printf("%d", step); step++; return; }
        for (int q = 0; q < 4; q++) visit(side / 2, row + q / 2 * side / 2, col + q % 2 * side / 2);
      }
      int main(void) { int n; scanf("%d %d %d", &n, &r, &c); visit(1 << n, 0, 0); }`;
    expect(checkSource('z', 'a.c', visiting)).toMatchObject({
      verdict: 'time-limit',
      counterexample: { input: '15 32767 32767\n' },
      diagnosis: { rule: 'cost' },
    });
  });

  test('walking zigzag leg by leg is noticed, and binary search is charged for nothing, not even for the work of gridwalk beside it', () => {
    const isGrowth = (note) => note.includes('grows with the number of legs');
    const walking = checkSource('zigzag', 'a.c', zigzagInC('while (k * (legs + 1) * (legs + 2) / 2 < n) legs++;'));
    expect(walking.notes.filter(isGrowth)).toHaveLength(1);
    const search =
      'for (int step = 4096; step; step /= 2) if (k * (legs + step) * (legs + step + 1) / 2 < n) legs += step;';
    const searching = checkSource('zigzag', 'a.c', zigzagInC(search), '--jobs', '2');
    expect(searching).toMatchObject({ verdict: 'accepted', notes: [] });
  });

  test('a crash is named, and shrunk', () => {
    const { verdict, counterexample } = checkSource(
      'z',
      'a.c',
      edited(zPrograms.c, 'while', 'if (r > 2) *(volatile int *)0 = 1; while'),
    );
    expect([verdict, counterexample.input]).toEqual(['runtime-error', '2 3 0\n']);
  });
});

test.runIf(hasPython && onLinux)('the memory limit holds, and counts children', () => {
  const hungry = 'import time; big = b"x" * (100 << 20); time.sleep(0.3)\n';
  const limited = (megabytes) => ['--memory-limit', megabytes, '--time-limit', '30'];
  expect(tryOnce('a.py', hungry + zPrograms.py, limited('160')).verdict).toBe('accepted');
  expect(tryOnce('a.py', hungry + zPrograms.py, limited('64')).verdict).toBe('memory-limit');
  const parent = `import subprocess, sys; subprocess.run([sys.executable, '-c', '''${hungry}time.sleep(9)'''])\n`;
  expect(tryOnce('a.py', parent + zPrograms.py, limited('64')).verdict).toBe('memory-limit');
});

test.runIf(existsSync('/bin/ps'))('ps, which systems without /proc rely on, sees the memory of a group', async () => {
  const holding = 'const big = Buffer.alloc(2e8, 1); console.log(); setInterval(() => big, 1e3)';
  const child = spawn(process.execPath, ['-e', holding], { detached: true });
  await new Promise((resolve) => child.stdout.once('data', resolve));
  const { megabytes } = await usageFromPs(child.pid);
  child.kill();
  expect(megabytes).toBeGreaterThan(190);
  expect(megabytes).toBeLessThan(400);
});

test('a flood is stopped, and only its ends are kept', () => {
  const { verdict, counterexample } = checkSource('z', 'a.js', "for (;;) require('fs').writeSync(1, 'x'.repeat(1e6));");
  expect([verdict, counterexample.input]).toEqual(['output-limit', '1 0 0\n']);
  expect(counterexample.actual.length).toBeLessThan(5000);
});

test('chatter on stderr and any spacing fail nobody', () => {
  const source = `console.error('x'.repeat(2e7)); console.log('\\r\\n\\t ');\n${zPrograms.js}console.log('  \\r\\n');`;
  expect(tryOnce('a.js', source, ['--time-limit', '30']).verdict).toBe('accepted');
});

test('--time-limit is wall-clock time', () => {
  const waiting = `setTimeout(() => {${zPrograms.js}}, 900);`;
  expect(tryOnce('a.js', waiting, ['--time-limit', '0.4']).verdict).toBe('time-limit');
  expect(tryOnce('a.js', waiting, ['--time-limit', '30']).verdict).toBe('accepted');
});

describe.runIf(onLinux)('runaways', () => {
  /** A program that starts one child in its group and one outside it, and never ends. */
  function runaway() {
    const folder = scratchFolder();
    const source = `for (const detached of [false, true]) {
      require('child_process').spawn(process.execPath, ['-e', 'setInterval(() => {}, 1e3)', '${folder}'], { detached, stdio: 'inherit' });
    }
    setInterval(() => {}, 1e3);`;
    return {
      source,
      folder,
      children: () => processIds().filter((pid) => readProcessFile(pid, 'cmdline').includes(`\0${folder}\0`)),
    };
  }

  test('no child outlives a time-out', async () => {
    const { source, children } = runaway();
    expect(tryOnce('a.js', source).verdict).toBe('time-limit');
    await vi.waitFor(() => expect(children()).toEqual([]));
  });

  test.each(['SIGINT', 'SIGTERM'])(
    '%s ends one check whole, and leaves another running beside it alone',
    async (signal) => {
      const { source, folder, children } = runaway();
      const cwd = scratchFolder({ 'endless.js': source, 'right.js': zPrograms.js, 'one.txt': '3 5 5' });
      const start = (...args) =>
        startGridwalk(['check', 'z', '--time-limit', '60', ...args], { cwd, env: { TMPDIR: folder } });
      const [interrupted, other] = [
        start('endless.js'),
        start('right.js', '--input', 'one.txt', '--save', 'unused.txt'),
      ];
      await vi.waitFor(() => expect(children()).toHaveLength(2), { timeout: 30_000 });
      interrupted.child.kill(signal);
      expect(await interrupted.ended).toEqual({ status: 130, stdout: '', stderr: '' });
      expect(await other.ended).toMatchObject({ status: 0 });
      await vi.waitFor(() => expect(children()).toEqual([]));
      expect([readdirSync(folder), existsSync(join(cwd, 'unused.txt'))]).toEqual([[], false]);
    },
  );
});

test("a slow start hides neither Samsung's format nor a command's right answer", () => {
  const slowly = (source) => `setTimeout(() => {${source}}, 1000);`;
  const counted = `require('fs').readFileSync(0, 'utf8').trim().split('\\n').slice(1).forEach((line, index) => {
    const [, r, c] = line.split(' ').map(Number);
    console.log('#' + (index + 1), 2 * parseInt(r.toString(2), 4) + parseInt(c.toString(2), 4));
  });`;
  expect(tryOnce('a.js', slowly(counted), ['--time-limit', '30']).verdict).toBe('accepted');
  const files = { 'a.cjs': slowly(zPrograms.js), 'one.txt': '3 5 5' };
  expect(checkFiles(files, ['z', '--input', 'one.txt', '--', process.execPath, 'a.cjs']).verdict).toBe('accepted');
});

test('a program that reads a fixed file is told so, and no rule is blamed', () => {
  const fixed = join(scratchFolder({ 'fixed.txt': '2 3 1' }), 'fixed.txt');
  expect(
    checkFiles({ 'a.js': edited(zPrograms.js, "'/dev/stdin'", JSON.stringify(fixed)) }, ['z', 'a.js']),
  ).toMatchObject({
    verdict: 'wrong-answer',
    diagnosis: null,
    notes: [expect.stringContaining('may be reading a fixed file')],
  });
  expect(readFileSync(fixed, 'utf8')).toBe('2 3 1');
});

test.runIf(hasPython)('a method that is slow and not endless keeps its input, and gets no line', () => {
  const files = {
    'p/spec.txt': 'n\na[n]\n1 <= n <= 50\n1 <= a <= 9',
    'p/metadata.yaml': 'timeLimitMs: 100',
    'p/correct.js': "console.log(parseInt(require('fs').readFileSync(0, 'utf8')))",
    'a.py': 'def depth(n):\n    return n and 1 + max(depth(n - 1), depth(n - 1))\nprint(depth(int(input())))',
  };
  expect(checkFiles(files, ['p', 'a.py', '--count', '40'])).toMatchObject({
    verdict: 'time-limit',
    lines: [],
    crashLine: null,
    noteIds: ['too-slow'],
  });
});
