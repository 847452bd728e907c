import { describe, expect, test } from 'vitest';
import { listPage } from '../../src/cli/page.ts';
import { range } from '../../src/lists.ts';
import { differingLines, lineOfCase } from '../../src/web/report/marks.ts';
import { chromiumPath } from '../support/browser.js';
import { button, expectText, reportOn, text, urlOf, useBrowser } from './support.js';

function entryWith(example, rest, program = 'main.py') {
  const counterexample = { input: '1\n', expected: '1\n', actual: '2\n', stderr: '', ...example };
  return { program, report: reportOn('z', null, '', { counterexample, ...rest }) };
}

test.each([
  ['a\nb\nc\n', 'a\nb\nx\n', [3, 'c', 'x'], { expected: 2, actual: 2 }],
  ['0\n0\n1\n', '\n\n0\n0\n0\n', [3, '1', '0'], { expected: 2, actual: 4 }],
  ['1 2\n3 4\n', '1\n2\n3\n5\n', [2, '3 4', '5'], { expected: 1, actual: 3 }],
  ['1\n2\n', '1\n', [2, '2', null], { expected: 1 }],
  ['1\n', '1\n2\n', [2, null, '2'], { actual: 1 }],
  ['0\n0\n0\n1\n', '0\n0\n…\n0\n0\n', [4, '1', '0'], { expected: 3 }],
])('of %j and %j, the lines that differ are marked', (expected, actual, [line, right, own], marked) => {
  expect(differingLines({ expected, actual }, { line, expected: right, actual: own })).toEqual(marked);
});

test('a case is found by its number, however many lines each takes', () => {
  expect(lineOfCase('#1 4\n1 1\n#2 5\n2 2\n', 2)).toBe(2);
});

describe.skipIf(!chromiumPath)('a report without a replay', () => {
  const open = useBrowser();
  const urlFor = (...entries) => urlOf(listPage(text('Title'), entries, 'en'));

  test('says that it shows only the start of a long input, and copies all of it', async () => {
    const input = `${range(1, 60_000).join('\n')}\n`;
    const page = await open(urlFor(entryWith({ input })), { permissions: ['clipboard-read', 'clipboard-write'] });
    await expectText(page, '.input .hint').toContain('first 262,144 of 348,894 characters');
    await button(page, 'Copy').click();
    await button(page, 'Copied').waitFor();
    expect((await page.evaluate(() => navigator.clipboard.readText())) === input).toBe(true);

    await page.goto(urlFor(entryWith({ input: '1 1 1 1\n'.repeat(2 ** 21 + 1) })));
    await expectText(page, '.input .hint, .input button').toMatch(/^These are .* of 16,777,224 .*--save\.$/);
  });

  test('leads with the ranked lines, whatever found them, and keeps an edit folded', async () => {
    const place = (line, role) => ({ file: 'main.py', line, text: 'a < b', role: text(role) });
    const fault = { message: [text('It crashes.')], lines: [place(9, 'crashes'), place(4, 'called it')] };
    const rest = { fault, lines: [place(4, 'decides')], edit: { line: 4, before: 'a < b', after: 'a <= b' } };
    const page = await open(urlFor(entryWith({}, rest)));
    await expectText(page, '.divergence h2, .leads span').toBe('Start at main.py:4|decides');
    expect(await page.locator('.edit pre').isVisible()).toBe(false);
    await page.locator('.edit summary').click();
    expect(await page.locator('.edit pre').innerText()).toBe('- a < b\n+ a <= b');
  });

  test('counts apart the programs that were not checked, or only on examples', async () => {
    const passing = (inputs) => ({
      verdict: 'accepted',
      inputs,
      cases: [{ name: '1.in', verdict: 'accepted', seconds: 0 }],
    });
    const entries = [
      entryWith({}, passing(100), 'right.py'),
      entryWith({}, passing(1), 'examples.py'),
      { program: 'unknown.py', error: text('No problem fits.') },
      entryWith({}, {}, 'wrong.py'),
    ];
    const page = await open(urlFor(...entries));
    await expectText(page, 'h1').toBe('1 of 2 programs pass · 2 could not be checked in full');
    await expectText(page, '.member summary > b').toBe('wrong.py|examples.py|unknown.py|right.py');
  });

  test('shows the call of a function in place of its input', async () => {
    const page = await open(urlFor(entryWith({ input: '[50,50]\n100\n' }, { call: 'solution([50, 50], 100)' })));
    await expectText(page, '.input :is(h2, pre)').toBe('The call|solution([50, 50], 100)');
  });

  test('shows the line that differs in a long output, and marks it after a blank line, legibly in the dark', async () => {
    const expected = `${range(1, 5000).join('\n')}\n`;
    const difference = { line: 2500, expected: '2500', actual: '-1' };
    const page = await open(urlFor(entryWith({ expected, actual: '1\n2\n…\n4999\n5000\n' }, { difference })));
    await expectText(page, '.difference :is(h2, dd)').toBe('The first difference is on line 2,500|2500|-1');
    await expectText(page, '.expected mark, .actual :is(mark, .hint)').toMatch(/^2500\n\|It is long, so its middle/);

    const example = { expected: '1\n2\n', actual: '\n1\n3\n' };
    await page.goto(urlFor(entryWith(example, { difference: { line: 2, expected: '2', actual: '3' } })));
    await expectText(page, 'mark').toBe('2\n|3\n');
    await button(page, 'Dark theme').click();
    const look = await page.locator('.actual mark').evaluate((mark) => {
      const { color, backgroundColor } = getComputedStyle(mark);
      return [color === getComputedStyle(document.body).color, backgroundColor];
    });
    expect(look).toEqual([true, 'rgba(245, 189, 74, 0.2)']);
  });

  test("keeps a group's findings, its open rows over a reload, and its title in both languages", async () => {
    const stateNote = text('`board` looks right to the end.');
    const page = await open(urlFor(entryWith({}, {}, 'a.py'), entryWith({}, { stateNote }, 'b.py')));
    await page.locator('summary').last().click();
    await button(page, '한국어').click();
    await page.reload();
    await expectText(page, '[open] summary b').toBe('b.py');
    await expectText(page, '[open] .diagnosis .hint').toBe('한국어 board looks right to the end.');
    await expectText(page, '.hint code, .masthead p').toBe('한국어 Title|board');
    expect(await page.title()).toBe('한국어 Title · gridwalk');
  });
});
