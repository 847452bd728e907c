// Variables against a built-in model.
import { describe, expect, test } from 'vitest';
import { range } from '../../src/lists.ts';
import { problem } from '../../src/problems/maze-runner/problem.ts';
import { task } from '../../src/problems/maze-runner/task.ts';
import { Random } from '../../src/random.ts';
import { frameAfter, replayOf } from '../../src/simulation/replay.ts';
import { buildSource } from '../support/build.js';
import { gridwalk, scratchFolder } from '../support/cli.js';
import { inEnglish, lineOf, reportFor } from '../support/explained.js';
import { breadProgram, edited, hideAndSeekPrograms, mazePrograms } from '../support/programs.js';
import { findTool } from '../support/tools.js';

const python = findTool('python3', 'python');
const { lists, objects, marks } = mazePrograms;
const games = [...task.mistakes.flatMap(task.diagnoser.witnessesOf), ...task.observable.games(new Random(5))];
const open = (side) => `${'0 '.repeat(side)}\n`.repeat(side);
const sharedCell = `5 2 3\n${open(5)}1 1\n1 1\n5 5\n`;
const checked = (source, input) => reportFor('maze-runner', 'main.py', source, input);
const compared = (source, input) => reportFor('maze-runner', 'main.py', source, input, { isEdited: false });
const linesIn = ({ lines }) => lines.map(({ line }) => line);

/** All that a frame says, whoever each runner is. */
function stateOf({ grids, pieces, totals }) {
  const cells = pieces.filter(({ isOut }) => !isOut).map(({ kind, row, col }) => `${kind} ${row} ${col}`);
  return JSON.stringify([grids, cells.sort(), totals]);
}

describe.skipIf(!python)('in Python', () => {
  // Each fault is made twice: in the program, and in the model, which then says where the two games part.
  const horizontalFirst = { headings: ['left', 'right', 'up', 'down'] };
  const columnsFirst = {
    corners: (room) => problem.rules.corners(room).map(({ row, col }) => ({ row: col, col: row })),
  };
  const lastWall = { worn: (strength) => (strength > 1 ? strength - 1 : strength) };
  test.each([
    [
      'lists',
      '(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)',
      '(r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c)',
      horizontalFirst,
    ],
    ['lists', 'max(before[r][c] - 1, 0)', 'before[r][c] - (before[r][c] > 1)', lastWall],
    [
      'objects',
      'max(col, 1)) for row, col in corners)',
      'max(col, 1))[::-1] for row, col in corners)[::-1]',
      columnsFirst,
    ],
    ['marks', '(value > 0)', '(value > 1)', lastWall],
  ])('with %s, the turn is that of the same fault in the model: %s', async (name, passage, fault, rules) => {
    const partings = games.flatMap((input) => {
      const [right, wrong] = [replayOf(problem, input), replayOf(problem, input, { ...problem.rules, ...rules })];
      const turn = range(1, Math.min(right.turns, wrong.turns)).find(
        (one) => stateOf(frameAfter(right, one)) !== stateOf(frameAfter(wrong, one)),
      );
      return turn === undefined || right.answer === wrong.answer ? [] : [{ input, turn }];
    });
    const { input, turn } = partings.reduce((a, b) => (b.turn > a.turn ? b : a));
    const { divergence } = await compared(edited(mazePrograms[name], passage, fault), task.write(input));
    expect(divergence.turn).toBe(turn);
  });

  test("the two boards are the program's real state, and the right game's", async () => {
    const source = edited(lists, 'max(before[r][c] - 1, 0)', 'before[r][c] - (before[r][c] > 1)');
    const input = '4 1 3\n0 1 0 0\n0 2 0 0\n0 0 0 7\n0 0 0 0\n1 1\n1 3\n';
    const { divergence } = await compared(source, input);
    const telling = edited(
      source,
      '    runners = [turned',
      `    if second + 1 == ${divergence.turn}: print(maze); break\n    runners = [turned`,
    );
    const { stdout } = await (await buildSource('main.py', telling)).program.run(input, { seconds: 9, megabytes: 512 });
    const side = (which) => divergence.values.cells.map((row) => row.map((cell) => Number(cell[which])));
    expect(side('own')).toEqual(JSON.parse(stdout.split('\n')[0]));
    expect(side('right')).toEqual(frameAfter(replayOf(problem, task.read(input)[0]), divergence.turn).grids.wall);
    expect(divergence.values).toMatchObject({ rows: [0, 1, 2, 3], cols: [0, 1, 2, 3] });
  });

  test('a whole check names the turn, the phase, the variable and the line', async () => {
    const source = edited(marks, 'walked += count', 'walked += 1');
    const report = await checked(source);
    expect(report.divergence).toMatchObject({ phase: 'move', what: 'steps', variable: 'walked' });
    expect(linesIn(report)[0]).toBe(lineOf(source, 'walked += 1'));
  });

  test("the text quotes the source safely, and the program's own values, in both languages", () => {
    const source = edited(marks, 'walked += count', 'walked += 1  # \x1b[2J');
    const cwd = scratchFolder({ 'main.py': source, 'in.txt': sharedCell });
    const [english, korean] = ['en', 'ko'].map((language) =>
      gridwalk(['check', 'maze-runner', 'main.py', '--input', 'in.txt', '--lang', language], { cwd }).stdout.replace(
        /\s+/g,
        ' ',
      ),
    );
    expect(english).toContain('Steps: `walked` should be 2, but is 1.');
    expect(korean).toContain('`walked` 값이 2이어야 하는데 1입니다.');
    expect(korean).toContain(`main.py:${lineOf(source, 'walked += 1')} walked += 1 # \\u{1b}[2J`);
  });

  test('a value that was never written leads to the branch that skipped it', async () => {
    const source = edited(objects, 'if running:', 'if running and k != 40:');
    const report = await checked(source, `10 1 41\n${open(10)}1 1\n9 8\n`);
    expect(report.divergence).toMatchObject({
      turn: 1,
      phase: 'rotate',
      variable: expect.stringMatching(/goal|running/),
    });
    expect(linesIn(report)[0]).toBe(lineOf(source, 'if running and'));
  });

  test('a loop that ends too soon leads to its break', async () => {
    const source = edited(
      lists,
      '    er, ec = turned(er, ec)',
      '    er, ec = turned(er, ec)\n    if n == 9 and m == 1:\n        break',
    );
    const report = await checked(source, `9 1 3\n${open(9)}1 1\n9 9\n`);
    expect(report.divergence.turn).toBe(2);
    expect(inEnglish(report.divergence.message)).toContain('ends too soon');
    expect([0, 1]).toContain(linesIn(report)[0] - lineOf(source, 'if n == 9'));
  });

  test('a write that should not have happened leads to the condition that let it through', async () => {
    const source = edited(
      lists,
      'if not runners:\n        break\n    top, left, side = square()',
      'if not runners and n < 9:\n        break\n    top, left, side = square() or (0, 0, 2)',
    );
    const report = await checked(source, `9 1 1\n${open(9)}1 2\n1 1\n`);
    expect(report.divergence).toMatchObject({ turn: 1, variable: 'er, ec', expected: '(0, 0)', actual: '(0, 1)' });
    expect(linesIn(report)[0]).toBe(lineOf(source, 'if not runners'));
    expect(inEnglish(report.divergence.message)).toContain('escapes');
  });

  test('a variable that is wrong after every turn is known by its start, and shown as the program holds it', async () => {
    const source = edited(
      lists,
      'return top + c - left, left + side - 1 - (r - top)',
      'return top + side - 1 - (c - left), left + r - top',
    );
    const input = `4 1 1\n${open(4)}4 4\n1 1\n`;
    const { divergence } = await compared(source, input);
    const { stdout } = await (await buildSource('main.py', source)).program.run(input, { seconds: 9, megabytes: 512 });
    const [row, col] = stdout.split('\n')[1].split(' ').map(Number);
    // The runner and the exit are both turned the wrong way.
    const [expected, actual] = { 'runners[0]': ['(3, 1)', '(0, 2)'], 'er, ec': ['(0, 3)', `(${row - 1}, ${col - 1})`] }[
      divergence.variable
    ];
    expect(divergence).toMatchObject({ turn: 1, expected, actual });
    expect(divergence.values.cells).toEqual([[{ own: actual, right: expected, differs: true }]]);
  });

  test('a piece that appears in the wrong place leads to the line that chose it', async () => {
    const source = edited(breadProgram, '(steps[cell], cell)', '(steps[cell], cell[::-1])');
    const report = await reportFor(
      'codetree-mon-bread',
      'main.py',
      source,
      '4 2\n0 0 0 1\n1 0 0 0\n0 0 0 0\n0 0 0 0\n1 2\n3 1\n',
    );
    expect(report.divergence).toMatchObject({ turn: 1, expected: '(0, 3)', actual: '(1, 0)' });
    expect(linesIn(report)[0]).toBe(lineOf(source, 'cell[::-1]'));
  });

  test('a loop may end once no runner is left to catch', async () => {
    const source = edited(
      hideAndSeekPrograms.py.right,
      'print(score)',
      '    if k == 99 and not left:\n        break\nprint(score + (k == 99))',
    );
    const report = await reportFor('hide-and-seek', 'main.py', source, '5 1 1 99\n2 3 1\n1 1\n');
    expect([report.verdict, report.divergence]).toEqual(['wrong-answer', undefined]);
  });

  test.each([
    ['lists', 'print(steps)', ['maze', 'runners']],
    ['objects', 'print(', ['goal']],
    ['marks', 'print(walked', ['walked']],
  ])('a right state in %s is no divergence, and what was compared is named', async (name, print, variables) => {
    const report = await compared(edited(mazePrograms[name], print, print.replace('(', '(1 + ')), sharedCell);
    expect([report.verdict, report.divergence]).toEqual(['wrong-answer', undefined]);
    expect(report.stateNote.en).toContain('look right through the last turn');
    for (const variable of variables) expect(report.stateNote.en).toContain(`\`${variable}\``);
  });

  test('a copy that prints otherwise than the original is not believed', async () => {
    const wrong = edited(lists, 'steps += 1', 'steps += 1 + (m == 2)');
    expect((await compared(wrong, sharedCell)).divergence).toMatchObject({ turn: 1, variable: 'steps' });
    const aware = await compared(`${wrong}print(len(step.__code__.co_names))\n`, sharedCell);
    expect([aware.verdict, aware.divergence]).toEqual(['wrong-answer', undefined]);
  });

  test('a command has its prints to stderr compared, once they have the form of explain --plain', () => {
    const wrong = edited(lists, 'steps += 1', 'steps += 1 + (second == 1)');
    const printing = (fields) =>
      edited(wrong, '\n\nprint(steps)', `\n    print(${fields}, file=__import__('sys').stderr)\nprint(steps)`);
    const run = (source, ...more) =>
      gridwalk(['check', 'maze-runner', '--input', 'in.txt', ...more, '--', python, 'main.py'], {
        cwd: scratchFolder({ 'main.py': source, 'in.txt': sharedCell }),
      }).stdout;
    const plain = printing('second + 1, steps, (er + 1, ec + 1), [(r + 1, c + 1) for r, c in runners]');
    const { divergence } = JSON.parse(run(plain, '--json'));
    expect(divergence).toMatchObject({ turn: 2, what: 'stderr', lines: [] });
    expect([divergence.expected, divergence.actual].map((line) => line.slice(0, 4))).toEqual(['2 4 ', '2 6 ']);
    expect(run(printing('second + 1, er, ec'))).toContain('print a line to stderr');
  });
});

// The copy of the C++ program includes its precompiled header twice.
test.each(
  [
    ['java', 'Main.java', 'javac'],
    ['cpp', 'main.cpp', 'g++'],
  ].filter(([, , tool]) => findTool(tool)),
)('in %s, a check names the turn, and a line that turns the seeker', async (language, name) => {
  const { divergence, lines } = await reportFor(
    'hide-and-seek',
    name,
    hideAndSeekPrograms[language].wrong,
    '5 1 1 24\n1 1 2\n4 1\n',
    { isEdited: false },
  );
  expect(divergence.turn).toBe(24);
  expect(lines.map(({ text }) => text).join()).toMatch(/route\[|if \(row == |stepsDone == /);
});
