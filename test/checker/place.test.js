// The lines to read, on the programs of the accuracy benchmark's own corpus.
import { readFileSync } from 'node:fs';
import { basename, extname, join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { programsIn } from '../../bench/accuracy/corpus.js';
import { scoreOf } from '../../bench/accuracy/scores.js';
import { startAt } from '../../src/contracts/report.ts';
import { Cache } from '../../src/host/cache.ts';
import { newWorkplace } from '../support/build.js';
import { root, scratchFolder } from '../support/cli.js';
import { inEnglish, lineOf, reportFor } from '../support/explained.js';
import { edited } from '../support/programs.js';
import { findTool } from '../support/tools.js';

const corpus = join(root, 'bench/corpus');
const python = findTool('python3', 'python');
const tools = { '.py': python, '.java': findTool('javac'), '.cpp': findTool('g++'), '.c': findTool('g++') };
const read = (path) => readFileSync(path, 'utf8');
const programs = programsIn(corpus).filter(({ path }) => python && (tools[extname(path)] ?? /[jt]s$/.test(path)));

/** No one edit mends these, and their faults are in what runs on every input. */
const UNPLACED = ['never_right.py', 'never_left.ts'];

const MENDED = ['overwrites.py', 'second_stone.c'];

/** What else must hold, by program. */
const claims = {
  'copy_back.py': ({ divergence }) => expect(divergence).toMatchObject({ turn: 1, what: 'monster' }),
  'corner_is_gone.py': ({ divergence }) => expect(divergence.turn).toBe(1),
  // Its board is first compared after the repairs, which do nothing in that game.
  'false_story.py': ({ diagnosis, divergence }) =>
    expect([diagnosis.mistake, divergence.phase]).toEqual([null, undefined]),
  'never_right.py': ({ divergence }) => expect(inEnglish(divergence.message)).not.toMatch(/right until/),
  'line_missing.py': ({ lines }) => expect(lines[0].role.en).toContain('the rest of the answer never follows'),
  'debug_print.py': ({ lines }) => expect(lines[0].role.en).toBe('prints more than the answer'),
  'overwrites.py': ({ edit }) => expect(edit.after.trim()).toBe('added[x][y] += board[i][j] // 4'),
  // `wall` goes wrong a day earlier, but on most passing inputs too, so it is not matched.
  'last_tie.java': ({ divergence }) =>
    expect(divergence).toMatchObject({ variable: 'best', expected: '3', actual: '2' }),
  'bare_cells.cpp': ({ divergence }) => expect(divergence.variable).toMatch(/^[ab]\[/),
  'zero_floor.js': ({ divergence }) => expect(divergence).toMatchObject({ what: 'best', variable: 'dp[1]' }),
  'second_stone.c': ({ edit }) => expect(edit.line).toBe(9),
  'never_left.ts': ({ divergence }) => expect(divergence.what).toMatch(/seen|sizes/),
};

test.each(programs.map((program) => [relative(corpus, program.path), program]))(
  '%s',
  async (_, { problem, path, faults, rules }) => {
    const report = await reportFor(problem, basename(path), read(path), undefined, {
      skipsEdit: !MENDED.includes(basename(path)),
    });
    const gap = Math.min(...faults.map((fault) => Math.abs(fault - report.lines[0].line)));
    if (!UNPLACED.includes(basename(path))) expect(gap).toBeLessThanOrEqual(2);
    expect(report.lines.length).toBeLessThanOrEqual(3);
    if (report.diagnosis?.rule) expect(rules).toContain(report.diagnosis.rule.id);
    claims[basename(path)](report);
  },
);

/** Counts the fires that are lit. A cell cannot be lit again while it burns. */
const burning = (timer, start, sign) => `n, k = map(int, input().split())
${timer} = [[0] * n for _ in range(n)]
lit = 0
for _ in range(k):
    r, c = map(int, input().split())
    if ${timer}[r - 1][c - 1] == 0:
        ${timer}[r - 1][c - 1] = ${start}
        lit += 1
    ${timer} = [[t and t ${sign} 1 for t in row] for row in ${timer}]
print(lit)
`;

describe.skipIf(!python)('against a reference', () => {
  const moss = join(corpus, 'simulations/moss');
  const right = read(join(moss, 'fixed/overwrites.py'));
  const wrong = edited(right, 'board[i][j] += added[i][j]', 'board[i][j] += added[i][j] + (board[i][j] == 7)');
  const input = '2 3\n0 0\n9 4\n';

  test("the values are the program's own and the reference's, and none of its source is shown", async () => {
    const report = await reportFor(moss, 'main.py', wrong, '2 2\n7 0\n-1 1\n');
    const { values, turn } = report.divergence;
    const differing = values.cells.flat().filter(({ own, right }) => own !== right);
    expect([differing, turn]).toMatchObject([[{ own: '7', right: '6' }], 1]);
    expect(inEnglish(report.divergence.message)).toMatch(
      /`board\[0\]\[0\]` is 7\. The right program's `(moss|next)` has 6 there\./,
    );
    expect(report.lines[0].line).toBe(lineOf(wrong, 'board[i][j] +='));
    const secrets = read(join(moss, 'correct.ts'))
      .split('\n')
      .filter((line) => line.trim().length > 12);
    expect(secrets.filter((line) => JSON.stringify(report).includes(line.trim()))).toEqual([]);
  });

  test('a function is compared with a shipped reference, and the variable that differs is named alone', async () => {
    const source = `def solution(people, limit):
    people.sort()
    lo, hi, boats = 0, len(people) - 1, 0
    while lo <= hi:
        if people[lo] + people[hi] < limit:
            lo += 1
        hi -= 1
        boats += 1
    return boats
`;
    const lifeboats = join(root, 'catalog/programmers/42885');
    const { divergence, lines } = await reportFor(lifeboats, 'solution.py', source, undefined, { isEdited: false });
    expect(divergence).toMatchObject({ turn: 1, what: 'left', variable: 'lo', expected: '1', actual: '0' });
    expect(lines[0].line).toBe(5);
  });

  test('a wrong order gets its sort, and a line that only leads to the answer is told as a guess', async () => {
    const cameras = join(root, 'catalog/programmers/42884');
    const source = `def solution(routes):
    routes.sort()
    count, last = 0, -30001
    while True:
        entry, leaving = routes.pop(0)
        if entry > last:
            count, last = count + 1, leaving
        if not routes:
            return count
`;
    const { lines } = await reportFor(cameras, 'solution.py', source);
    expect(lines[0]).toMatchObject({ line: 2, isGuess: false });
    const guesses = (await reportFor(cameras, 'solution.py', source, undefined, { isEdited: false })).lines;
    expect(startAt(guesses[0]).en).toMatch(/^Perhaps solution\.py:\d/);
    expect(guesses.filter(({ line, role }) => line === 4 && role.en === 'gives the answer')).toEqual([]);
  });

  test("a function's debug print is not taken for its answer", async () => {
    const source = 'def solution(n):\n    ones = bin(n).count("1") + (n > 2)\n    print("here")\n    return ones\n';
    const jumps = join(root, 'catalog/programmers/12980');
    const { lines } = await reportFor(jumps, 'solution.py', source, undefined, { isEdited: false });
    expect(lines[0].line).toBe(2);
  });

  test('a timer is matched by the cells on which it runs, however the program counts it', async () => {
    const folder = scratchFolder({
      'spec.txt': 'n k\nk lines: r c\n3 <= n <= 4\n3 <= k <= 9\n1 <= r <= n\n1 <= c <= n',
      'correct.py': burning('left', 3, '-'),
    });
    const source = edited(
      burning('cool', -3, '+'),
      'cool[r - 1][c - 1] = -3',
      'cool[r - 1][c - 1] = -3 + (r == c == 1)',
    );
    const { divergence } = await reportFor(folder, 'main.py', source, undefined, { isEdited: false });
    expect(divergence).toMatchObject({
      what: 'left',
      variable: 'cool[0][0]',
      actual: '0',
    });
  });

  test('a cell that is only filled in another order is not called wrong', async () => {
    const source = read(join(moss, 'wrong/overwrites.py'));
    const { divergence } = await reportFor(moss, 'main.py', source, '2 1\n0 0\n4 1\n', { isEdited: false });
    expect(divergence).toMatchObject({ variable: 'board[1][0]', expected: '2', actual: '4' });
  });

  test('a right state has no divergence, whatever is printed', async () => {
    const report = await reportFor(moss, 'main.py', edited(right, 'print(answer)', 'print(answer + (k == 3))'), input);
    expect([report.verdict, report.divergence]).toEqual(['wrong-answer', undefined]);
    expect(report.lines[0].text).toContain('k == 3');
  });

  test('an edit that mends the small inputs and fails the whole check is not shown', async () => {
    const source = edited(
      edited(right, '> best', '>= best'),
      'print(answer)',
      'print(answer + (n == 12 and k == 10 and answer > 300))',
    );
    const { lines, edit } = await reportFor(moss, 'main.py', source, undefined, { skipsEdit: false });
    expect([lines[0].line, edit]).toEqual([lineOf(source, '>= best'), undefined]);
  });

  test('what was recorded of the reference is kept for the next round', async () => {
    const cache = Cache.open(scratchFolder({}));
    const copiesBuilt = async () => {
      const workplace = { ...newWorkplace(), cache };
      const { divergence } = await reportFor(moss, 'main.py', wrong, '2 2\n7 0\n-1 1\n', {
        workplace,
        isEdited: false,
      });
      workplace.scratch.close();
      return [divergence.variable, workplace.once.size];
    };
    const [first, second] = [await copiesBuilt(), await copiesBuilt()];
    expect(second).toEqual([first[0], first[1] - 1]);
  });
});

test('the benchmark finds faults from a fix, and knows the odds of a guess', () => {
  const program = programsIn(corpus).find(({ path }) => path.endsWith('debug_print.py'));
  expect(program.faults).toEqual([18, 19]);
  const score = scoreOf(program, { lines: [3, 21], linesRun: [1, 2, 3, 4, 16] });
  expect(score).toMatchObject({ isFirstNear: false, isAnyNear: true });
  expect([score.chanceOfOne, score.chanceOfThree]).toEqual([expect.closeTo(1 / 5), expect.closeTo(3 / 5)]);
});
