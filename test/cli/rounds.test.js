import { existsSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { processIds, readProcessFile } from '../../src/host/process/usage.ts';
import { gridwalk, root, scratchFolder, startGridwalk } from '../support/cli.js';
import { edited, hideAndSeekPrograms, zPrograms } from '../support/programs.js';
import { findTool } from '../support/tools.js';

const right = zPrograms.py;
const wrong = edited(right, '* 2 +', '* 2 + (n == 9) +');
const soon = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

describe.runIf(findTool('python3', 'python'))('from one round to the next', () => {
  test('the last failure runs first, and is reported once it is mended', () => {
    const cwd = scratchFolder({ 'a.py': wrong });
    const check = (source, ...args) => {
      writeFileSync(join(cwd, 'a.py'), source);
      return JSON.parse(gridwalk(['check', 'z', 'a.py', '--json', ...args], { cwd }).stdout);
    };
    const [first, second] = [check(wrong), check(`${wrong}# edited`, '--seed', '7')];
    expect(second).toMatchObject({ counterexample: first.counterexample, mended: [] });
    expect(second.runs).toBeLessThan(first.runs);
    expect(check(right, '--no-cache').mended).toEqual([]);
    expect(check(right)).toMatchObject({ verdict: 'accepted', mended: [first.counterexample.input] });
    expect(check(right).mended).toEqual([]);
  });

  test('the place of a repeated failure follows the edits', () => {
    const cwd = scratchFolder();
    const { right: seeker, wrong: faulty } = hideAndSeekPrograms.py;
    const check = (source) => {
      writeFileSync(join(cwd, 'a.py'), source);
      return JSON.parse(gridwalk(['check', 'hide-and-seek', 'a.py', '--json'], { cwd }).stdout);
    };
    const [first, moved] = [check(faulty), check(`# a new line\n${faulty.replace(/\bd\b/g, 'way')}`)];
    expect(moved).toMatchObject({ counterexample: first.counterexample, diagnosis: first.diagnosis });
    expect([moved.lines[0], moved.divergence.variable]).toEqual([first.lines[0] + 1, 'way']);
    // It gives the same answer there, and only there.
    const constant = edited(seeker, 'print(score)', `print(${first.counterexample.actual.trim()})`);
    expect(check(constant).diagnosis).toBeNull();
  });

  test('a failure that comes back is placed on as many failing inputs as the first time', () => {
    const source = readFileSync(join(root, 'examples/wrong/42885.py'), 'utf8');
    const cwd = scratchFolder();
    const [first, second] = ['', '# edited'].map((comment) => {
      writeFileSync(join(cwd, '42885.py'), source + comment);
      return JSON.parse(gridwalk(['check', '42885.py', '--json', '--count', '120'], { cwd }).stdout);
    });
    expect(first.places[0].role).toMatch(/mends (\d\d+) of \1 failing/);
    expect(second.places[0]).toEqual(first.places[0]);
  });

  test('a program that always crashes is not observed, the second time either', () => {
    const cwd = scratchFolder();
    const check = (source) => {
      writeFileSync(join(cwd, 'a.py'), source);
      return JSON.parse(gridwalk(['check', 'hide-and-seek', 'a.py', '--json'], { cwd }).stdout);
    };
    const crashing = edited(hideAndSeekPrograms.py.right, 'print(score)', 'print(score // 0)');
    const [first, second] = [check(crashing), check(`${crashing}# edited`)];
    expect(second).toEqual({ ...first, verdict: 'runtime-error', divergence: null, runs: second.runs });
    expect(second.runs).toBeLessThanOrEqual(first.runs);
  });

  test('a failure outlives a change to the spec, for as long as it is legal', () => {
    const cwd = scratchFolder({
      'p/correct.py': 'print(input())',
      'a.py': 'n = input()\nprint(n if n != "77" else 0)',
    });
    const check = (limits) => {
      writeFileSync(join(cwd, 'p/spec.txt'), `n\n${limits}`);
      return JSON.parse(gridwalk(['check', 'p', 'a.py', '--json', '--count', '4'], { cwd }).stdout).counterexample
        ?.input;
    };
    expect(['77 <= n <= 77', '1 <= n <= 10^9', '100 <= n <= 10^9'].map(check)).toEqual(['77\n', '77\n', undefined]);
  });

  test('a crash that only large inputs cause gets its line, and no rule', () => {
    const cwd = scratchFolder({ 'a.py': `${right}([0] * 10)[n]\n` });
    const { crashLine, diagnosis } = JSON.parse(gridwalk(['check', 'z', 'a.py', '--json'], { cwd }).stdout);
    expect([crashLine, diagnosis.rule]).toEqual([right.split('\n').length, null]);
  });

  test('--save and --report take the last counterexample, and run nothing', () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'a.py'), `${wrong}open(${JSON.stringify(join(cwd, 'runs'))}, "a").write(".")`);
    const { counterexample } = JSON.parse(gridwalk(['check', 'z', 'a.py', '--json'], { cwd }).stdout);
    const runs = statSync(join(cwd, 'runs')).size;
    expect(gridwalk(['check', 'z', 'a.py', '--save', 'in.txt', '--report', 'r.html'], { cwd }).status).toBe(1);
    expect([readFileSync(join(cwd, 'in.txt'), 'utf8'), statSync(join(cwd, 'runs')).size]).toEqual([
      counterexample.input,
      runs,
    ]);
  });

  test('--watch follows an editor that replaces the file, and drops an outdated round', async () => {
    const cwd = scratchFolder({ 'a.py': wrong });
    const { child, ended } = startGridwalk(['check', 'z', 'a.py', '--watch', '--json', '--time-limit', '600'], { cwd });
    onTestFinished(() => child.kill());
    let printed = '';
    child.stdout.on('data', (text) => (printed += text));
    const verdicts = () =>
      printed
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line).verdict);
    const save = (source) => {
      writeFileSync(join(cwd, 'a.py~'), source);
      renameSync(join(cwd, 'a.py~'), join(cwd, 'a.py'));
    };
    await soon(() => expect(verdicts()).toEqual(['wrong-answer']));
    save(`open(${JSON.stringify(join(cwd, 'began'))}, "w")\nwhile True: pass`);
    await soon(() => expect(existsSync(join(cwd, 'began'))).toBe(true));
    save(right);
    await soon(() => expect(verdicts()).toEqual(['wrong-answer', 'accepted']));
    child.kill('SIGINT');
    expect((await ended).status).toBe(130);
  });

  test.runIf(findTool('javac') && process.platform === 'linux')('--watch keeps one compiler, and ends it', async () => {
    const [cwd, temporary] = [scratchFolder({ 'Main.java': zPrograms.java }), scratchFolder()];
    const args = ['check', 'z', 'Main.java', '--watch', '--json', '--no-cache'];
    const { child, ended } = startGridwalk(args, { cwd, env: { TMPDIR: temporary } });
    onTestFinished(() => child.kill());
    const verdicts = [];
    createInterface({ input: child.stdout }).on('line', (line) => verdicts.push(JSON.parse(line).verdict));
    const compilers = () =>
      processIds().filter(
        (id) =>
          readProcessFile(id, 'cmdline').includes('Javac.java') && readProcessFile(id, 'environ').includes(temporary),
      );
    await soon(() => expect(verdicts).toEqual(['accepted']));
    const first = compilers();
    writeFileSync(join(cwd, 'Main.java'), edited(zPrograms.java, 'step * 4', 'step * 5'));
    await soon(() => expect(verdicts).toEqual(['accepted', 'wrong-answer']));
    expect([first.length, compilers()]).toEqual([1, first]);
    child.kill('SIGINT');
    await ended;
    await soon(() => expect([compilers(), readdirSync(temporary)]).toEqual([[], []]));
  });

  test.runIf(process.platform === 'linux')('nothing is left when gridwalk is killed in a warm run', async () => {
    const [cwd, temporary] = [scratchFolder(), scratchFolder()];
    const hanging = `import os\nif n == 1:\n    open(${JSON.stringify(join(cwd, 'ids'))}, "a").write(f"{os.getpid()} {os.getppid()} ")\n    while True: pass`;
    writeFileSync(join(cwd, 'a.py'), right + hanging);
    const { child } = startGridwalk(['check', 'z', 'a.py'], { cwd, env: { TMPDIR: temporary } });
    const ids = () => readFileSync(join(cwd, 'ids'), 'utf8').match(/\d+/g);
    await soon(() => expect(ids()).not.toBeNull());
    child.kill('SIGKILL');
    const isRunning = (id) => existsSync(`/proc/${id}`) && !/\) Z/.test(readFileSync(`/proc/${id}/stat`, 'utf8'));
    await soon(() => expect([ids().filter(isRunning), readdirSync(temporary)]).toEqual([[], []]));
  });
});

describe.runIf(findTool('python3', 'python'))('a study group', () => {
  const members = {
    'members/가.py': right,
    'members/나.py': edited(right, 'n, r, c', 'n, c, r'),
    'members/다.py': 'def',
    'members/라.hwp': '',
  };

  test('gets one table and one page, and a broken member stops nobody', () => {
    const cwd = scratchFolder(members);
    const { status, stdout, stderr } = gridwalk(['check', 'z', 'members/*', '--report', 'all.html'], { cwd });
    expect(
      stdout
        .split('\n')
        .slice(0, 5)
        .map((line) => line.split(/ {2,}/)),
    ).toEqual([
      ['Program', 'Verdict', 'Rule', 'Input'],
      ['members/가.py', 'Accepted', '-', '-'],
      ['members/나.py', 'Wrong answer', 'The order of the quadrants', '1 0 1'],
      ['members/다.py', 'Compile error', '-', '-'],
      ['members/라.hwp', 'Not checked', '-', '-'],
    ]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('라.hwp" is neither a source')]);
    expect(readFileSync(join(cwd, 'all.html'), 'utf8').match(/"program":"members/g)).toHaveLength(4);
  });

  test('gets an object a line with --json', () => {
    const { stdout } = gridwalk(['check', 'z', 'members/다.py', 'members/라.hwp', '--json'], {
      cwd: scratchFolder(members),
    });
    expect(
      stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { problem: 'z', program: 'members/다.py', verdict: 'compile-error' },
      { program: 'members/라.hwp', verdict: null, error: expect.any(String) },
    ]);
  });
});
