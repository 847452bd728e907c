import { closeSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ALLOWANCES } from '../../src/contracts/allowance.ts';
import { processIds, readProcessFile } from '../../src/host/process/usage.ts';
import { ProcessProgram } from '../../src/host/process-program.ts';
import { buildSource, newWorkplace } from '../support/build.js';
import { checkSource } from '../support/check.js';
import { scratchFolder } from '../support/cli.js';
import { edited, zPrograms } from '../support/programs.js';
import { findTool } from '../support/tools.js';

const LIMITS = { seconds: 20, isWallClock: false, megabytes: 512 };

/** Runs a source once fresh, and then warm where it can, on each input. The fresh runs are the twins of the warm ones. */
async function warmAndCold(name, source, inputs) {
  const { program, compilerOutput } = await buildSource(name, source);
  expect(compilerOutput).toBe('');
  const runs = { cold: [], warm: [] };
  for (const mode of ['cold', 'warm']) {
    for (const input of inputs) runs[mode].push(await program.run(input, LIMITS, { mayBeWarm: mode === 'warm' }));
  }
  const seen = ({ stdout, failure }) => ({ stdout, failure });
  expect(runs.warm.map(seen)).toEqual(runs.cold.map(seen));
  expect(runs.cold[0]).toMatchObject({ failure: undefined, stdout: expect.stringContaining('1') });
  return runs.warm.every(({ isWarm }) => isWarm);
}

describe.runIf(findTool('python3', 'python'))('a warm Python run equals a fresh one, for a program that', () => {
  test.each([
    [
      'changes modules',
      'import math, sys\nmath.n = getattr(math, "n", 0) + int(input())\nprint(math.n, sys.getrecursionlimit())\nsys.setrecursionlimit(50)',
    ],
    [
      'writes files',
      'import os\nprint(input(), sorted(os.listdir(".")), os.listdir(".."))\nopen("x", "w").close()\nos.mkdir("../y")\nos.chdir("..")',
    ],
    ['rewrites itself', 'print(input(), len(open(__file__).read()))\nopen(__file__, "a").write("# more")'],
    ['uses descriptors', 'import os\nos.write(1, open(0, "rb").read())\nos._exit(0)'],
    ['opens /dev/stdin', 'print(open("/dev/stdin").read(), __name__)'],
    ['leaves its work to a thread', 'import threading\nthreading.Timer(0.02, lambda: print(input())).start()'],
    ['prints at exit, or crashes', 'import atexit\nn = int(input())\natexit.register(print, n)\n1 // (n - 2)'],
    ['never flushes a file of its own', 'import sys\nsys.out = open(1, "w")\nprint(input(), file=sys.out)'],
    ['prints in a destructor', 'class A:\n  def __del__(self): print(self.n)\na = A()\na.n = input()'],
    ['swaps or closes its output', 'import io, sys\nprint(input())\nsys.stdout.close()\nsys.stdout = io.StringIO()'],
    ['leaves input unread', 'print(input())'],
  ])('%s', async (_, source) => {
    expect(await warmAndCold('a.py', source, ['1\nrest\n', '2\n', '3\n'])).toBe(true);
  });
});

describe.runIf(findTool('javac'))('a warm Java run equals a fresh one, for a program that', () => {
  const java = (body) => `import java.io.*; import java.util.*;
    public class Main {
      static int total;
      public static void main(String[] words) throws Exception { ${body} }
    }`;
  const read = 'int n = new Scanner(System.in).nextInt();';

  test.each([
    [
      'keeps statics, closes its output, exits, and catches that',
      `${read} System.out.println(total += n); if (n == 3) System.out.close();
       try { System.exit(n == 2 ? 4 : 0); } catch (Throwable all) { System.out.println("after"); }`,
      true,
    ],
    [
      'leaves its work to a thread',
      `new Thread(null, () -> { ${read} System.out.println(n); }, "deep", 1 << 26).start();`,
      true,
    ],
    [
      "changes the JVM's own state",
      `${read} System.out.println(n + " " + System.getProperty("seen") + Locale.getDefault());
       System.setProperty("seen", "yes"); Locale.setDefault(Locale.KOREA);`,
      true,
    ],
    ['opens the descriptors', 'System.out.println((char) new FileInputStream(FileDescriptor.in).read());', false],
  ])('%s', async (_, body, isWarm) => {
    expect(await warmAndCold('Main.java', java(body), ['1\n', '2\n', '3\n'])).toBe(isWarm);
  });
});

test.runIf(findTool('javac') && process.platform === 'linux')('a warm javac builds what a fresh one does', async () => {
  const workplace = newWorkplace();
  const { scratch } = workplace;
  const outcome = async (body, isCold) => {
    const source = `class Main { public static void main(String[] words) { System.out.print(${body} }`;
    const { program, compilerOutput } = await buildSource('a.java', source, { isCold }, workplace);
    return program ? (await program.run('', LIMITS)).stdout : compilerOutput;
  };
  // The second must not find the class that the first left.
  const bodies = ['값.x); } } class 값 { static int x = 1;', '값.x); }', '"셋"); }'];
  const compilers = () =>
    processIds().filter(
      (id) =>
        /Javac\.java/.test(readProcessFile(id, 'cmdline')) && readProcessFile(id, 'cmdline').includes(scratch.folder),
    );
  const fresh = await Promise.all(bodies.map((body) => outcome(body, true)));
  expect([fresh, compilers()]).toEqual([['1', expect.stringMatching(/a\.java:1: error.*값/s), '셋'], []]);
  expect(await Promise.all(bodies.map((body) => outcome(body, false)))).toEqual(fresh);
  const [compiler, ...others] = compilers();
  expect(others).toEqual([]);
  process.kill(compiler, 'SIGKILL');
  expect(await outcome(bodies[0], false)).toBe('1');
});

describe('a warm Node run equals a fresh one, for a program that', () => {
  const text = "require('fs').readFileSync('/dev/stdin', 'utf8')";
  const lines = "require('readline').createInterface({ input: process.stdin })";
  test.each([
    ['reads its input at once', `console.log(${text}, process.argv.length, [1, 'a'])`, true],
    [
      'changes globals',
      `total = (globalThis.total ?? 0) + +${text}; Array.prototype.x ??= total; console.log(total, [].x)`,
      true,
    ],
    ['takes the names of globals', `const Map = ${text}; let Math = 1; console.log(Map, Math)`, true],
    [
      'reads lines, and exits',
      `const all = []; ${lines}.on('line', (one) => all.push(one)).on('close', () => { console.log(all); process.exit(); })`,
      true,
    ],
    [
      'closes its reader',
      `const rl = ${lines}; rl.on('line', (one) => { console.log(one); rl.close(); }).on('close', () => console.log('end'))`,
      true,
    ],
    [
      'awaits lines',
      `(async () => { for await (const one of ${lines}) console.log(1 / (one - 2) > 9 ? nothing : one); })()`,
      true,
    ],
    [
      'listens to its input',
      "let all = ''; process.stdin.on('data', (part) => (all += part)).on('end', () => process.stdout.write(all))",
      true,
    ],
    ['is a module', "import { readFileSync } from 'node:fs'; console.log(readFileSync(0, 'utf8'))", true],
    ['waits for a timer', `setTimeout(() => console.log(${text}), 1)`, false],
    ['awaits at the top', "console.log((await import('fs')).readFileSync(0, 'utf8'))", false],
  ])('%s', async (_, source, isWarm) => {
    expect(await warmAndCold('a.js', source, ['1\nrest\n'.slice(0, /total/.test(source) ? 2 : 9), '2\n', '3\n'])).toBe(
      isWarm,
    );
  });
});

describe.runIf(findTool('python3', 'python'))('a program that is wrong only when warm', () => {
  const isWarm = '"fork_server" in open("/proc/self/cmdline").read()';
  test.runIf(process.platform === 'linux').each([
    ['on the sample', isWarm],
    ['on other inputs', `n > 10 and ${isWarm}`],
  ])('%s is not accused', (_, condition) => {
    expect(checkSource('z', 'a.py', edited(zPrograms.py, 'print(', `print((${condition}) + `)).verdict).toBe(
      'accepted',
    );
  });

  test.runIf(process.platform === 'linux')('never runs warm with --cold', () => {
    const mark = join(scratchFolder(), 'mark');
    const source = `${zPrograms.py}if ${isWarm}: open(${JSON.stringify(mark)}, "x")`;
    expect(checkSource('z', 'a.py', source, '--cold').verdict).toBe('accepted');
    writeFileSync(mark, '', { flag: 'wx' });
  });
});

test('a warm runner that the system refuses to start leaves the runs to fresh processes', async () => {
  const command = [process.execPath, '-p', '7'];
  const spec = { command, warmCommand: [...command, 'x'.repeat(2 ** 22)], allowance: ALLOWANCES.script };
  const program = new ProcessProgram(newWorkplace().scratch, spec);
  program.warmUp();
  const limits = { seconds: 20, isWallClock: false, megabytes: 512 };
  for (const _ of [1, 2]) expect((await program.run('', limits, { mayBeWarm: true })).stdout).toBe('7\n');
});

test.runIf(process.platform === 'linux')(
  'a program that is busy for a moment is waited for, and else refused',
  async () => {
    const path = join(scratchFolder(), 'busy');
    writeFileSync(path, '#!/bin/sh\necho 7\n', { mode: 0o755 });
    const held = openSync(path, 'r+');
    const program = new ProcessProgram(newWorkplace().scratch, { command: [path], allowance: ALLOWANCES.script });
    const run = () => program.run('', { seconds: 20, isWallClock: false, megabytes: 512 });
    await expect(run()).rejects.toMatchObject({ name: 'Refusal', message: expect.stringContaining('ETXTBSY') });
    const running = run();
    closeSync(held);
    expect((await running).stdout).toBe('7\n');
  },
);
