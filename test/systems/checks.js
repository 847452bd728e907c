// A small set of whole checks, for systems that `npm test` does not run on. docs/running.md says how to set each up.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, openSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { edited, hideAndSeekPrograms, zPrograms } from '../support/programs.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
const Z = { ...zPrograms, cpp: `#include <bits/stdc++.h>\n${zPrograms.c}` };
/** For programmers/12914. */
const JUMPS = {
  py: 'def solution(n):\n    a, b = 1, 1\n    for _ in range(n):\n        a, b = b, (a + b) % 1234567\n    return a',
  js: 'function solution(n) {\nlet a = 1, b = 1;\nfor (let i = 0; i < n; i++)\n[a, b] = [b, (a + b) % 1234567];\nreturn a; }',
  java: 'class Solution { public long solution(int n) {\nlong a = 1, b = 1;\nfor (int i = 0; i < n; i++) {\nlong c = (a + b) % 1234567;\na = b; b = c; }\nreturn a; } }',
  cpp: 'long long solution(int n) {\nlong long a = 1, b = 1;\nfor (int i = 0; i < n; i++) {\nlong long c = (a + b) % 1234567;\na = b; b = c; }\nreturn a; }',
};
const withTestlib = (body) => `#include "testlib.h"\nint main(int count, char** words) { ${body} }`;
/** Any two numbers that add up to n. */
const SPLITS = {
  'correct.cpp': '#include <cstdio>\nint main() { int n; scanf("%d", &n); printf("0 %d\\n", n); }',
  'generator.cpp': withTestlib('registerGen(count, words, 1); println(rnd.next(1, 99));'),
  'validator.cpp': withTestlib('registerValidation(count, words); inf.readInt(1, 99); inf.readEoln(); inf.readEof();'),
  'checker.cpp':
    withTestlib(`registerTestlibCmd(count, words); int sum = ouf.readInt(); sum += ouf.readInt(); ouf.readEof();
    quitf(sum == inf.readInt() ? _ok : _wa, "the sum is %d", sum);`),
};

/** `node` is the command that starts Node, `pathOf` spells a path for it, and `options` go to every check. */
export function systemOf({ node, pathOf = (path) => path, options = [] }) {
  const cwd = mkdtempSync(join(tmpdir(), 'gridwalk 검사 '));
  process.on('exit', () => rmSync(cwd, { recursive: true, force: true }));
  const env = { ...process.env, XDG_CACHE_HOME: pathOf(join(cwd, '캐시')) };
  const command = [...node, pathOf(join(root, 'dist/cli/main.cjs')), 'check', '--json', '--lang', 'en', ...options];
  // Node under Wine cannot write to a pipe of Linux's, so the output goes to files.
  const printed = (stream) => readFileSync(join(cwd, stream), 'utf8');
  const start = (args) => {
    const stdio = ['ignore', ...['stdout', 'stderr'].map((stream) => openSync(join(cwd, stream), 'w'))];
    return spawn(command[0], [...command.slice(1), ...args], { cwd, env, stdio });
  };
  const check = async (problem, extension, source, ...args) => {
    const name = `내 풀이.${extension}`;
    writeFileSync(join(cwd, name), source);
    const child = start([problem, name, ...args]);
    await once(child, 'exit', { signal: AbortSignal.timeout(180_000) }).finally(() => child.kill());
    // Wine reports each crash of a program there.
    assert.equal(printed('stderr').replace(/^wine: .*\n/gm, ''), '');
    return JSON.parse(printed('stdout'));
  };
  writeFileSync(join(cwd, 'one.txt'), '3 5 5\n');
  return {
    cwd,
    start,
    printed,
    check,
    tryOnce: (extension, source) => check('z', extension, source, '--input', 'one.txt'),
  };
}

export function commonChecks({ cwd, start, printed, check }, extensions) {
  for (const extension of extensions) {
    test(`.${extension}: a right program passes, and again from the cache`, async () => {
      for (const _ of [1, 2]) assert.equal((await check('z', extension, Z[extension])).verdict, 'accepted');
      if (extension === 'cpp' || extension === 'java') assert.notDeepEqual(readdirSync(join(cwd, '캐시/gridwalk')), []);
    });

    test(`.${extension}: a function passes a shipped problem, and a wrong one gets its line`, async () => {
      const checked = (source) => check('programmers/12914', extension, source, '--count', '20');
      assert.equal((await checked(JUMPS[extension])).verdict, 'accepted');
      const { verdict, lines } = await checked(edited(JUMPS[extension], 'a + b', 'a - b'));
      assert.deepEqual([verdict, lines[0]], ['wrong-answer', 4]);
    });

    test(`.${extension}: an int that overflows gets its line`, {
      skip: !['java', 'cpp'].includes(extension),
    }, async () => {
      const source = edited(
        edited(JUMPS[extension], '(a + b) % 1234567', '(int) a + (int) b'),
        'return a',
        'return a % 1234567',
      );
      assert.equal((await check('programmers/12914', extension, source, '--count', '20')).places[0].role, 'overflow');
    });

    if (!(extension in hideAndSeekPrograms)) continue;
    test(`.${extension}: a wrong one gets its rule, and is observed`, async () => {
      const { diagnosis, divergence } = await check('hide-and-seek', extension, hideAndSeekPrograms[extension].wrong);
      assert.deepEqual([diagnosis?.rule, divergence?.turn], ['seeker-turning', 24]);
    });
  }

  const [first] = extensions;
  test(`.${first}: an endless loop is stopped`, async () => {
    const endless =
      first === 'py'
        ? `${Z.py}while n == 2: pass`
        : edited(Z[first], 'while', 'for (volatile int on = n == 2; on; );\nwhile');
    assert.equal((await check('z', first, endless)).counterexample.input, '2 0 0\n');
  });

  test('a folder with a spec gives a counterexample', { skip: !extensions.includes('py') }, async () => {
    cpSync(join(root, 'examples/subarray'), join(cwd, '문제'), { recursive: true });
    assert.equal((await check('문제', 'py', 'input()\nprint(max(map(int, input().split())))')).verdict, 'wrong-answer');
  });

  test('a folder of testlib programs tells right from wrong', { skip: !process.env.TESTLIB }, async () => {
    cpSync(process.env.TESTLIB, join(cwd, 'splits/testlib.h'));
    for (const [name, text] of Object.entries(SPLITS)) writeFileSync(join(cwd, 'splits', name), text);
    const splitting = (rest) => edited(SPLITS['correct.cpp'], '"0 %d\\n", n', `"%d %d \\n", n / 2, ${rest}`);
    const right = await check('splits', 'cpp', splitting('n - n / 2'), '--count', '12');
    assert.deepEqual([right.verdict, right.notes], ['accepted', []]);
    assert.equal((await check('splits', 'cpp', splitting('n / 2'), '--count', '12')).counterexample.input, '1\n');
  });

  test(`.${first}: --watch follows a save that replaces the file`, { timeout: 300_000 }, async (context) => {
    const path = join(cwd, `watched.${first}`);
    writeFileSync(path, edited(Z[first], '* 2', '* 3'));
    const child = start(['z', `watched.${first}`, '--watch']);
    context.after(() => child.kill('SIGINT') && once(child, 'exit'));
    const verdictOf = async (round) => {
      while (printed('stdout').split('\n').length <= round)
        await setTimeout(100, undefined, { signal: context.signal });
      return JSON.parse(printed('stdout').split('\n')[round - 1]).verdict;
    };
    assert.equal(await verdictOf(1), 'wrong-answer');
    writeFileSync(`${path}~`, Z[first]);
    renameSync(`${path}~`, path);
    assert.equal(await verdictOf(2), 'accepted');
  });
}
