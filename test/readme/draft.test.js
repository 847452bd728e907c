import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { draftFrom } from '../../src/tasks/readme/draft.ts';
import { readReadme } from '../../src/tasks/readme/readme.ts';
import { checkFiles } from '../support/check.js';
import { gridwalk, scratchFolder } from '../support/cli.js';
import { readmeOf } from './support.js';

const linesOf = (limits, parameters, ...cases) =>
  draftFrom(readReadme(readmeOf(limits, [[...parameters, 'result'], ...cases.map((one) => [...one, '0'])])), 'en')
    .split('\n')
    .filter((line) => /^[^#]/.test(line));

test.each([
  ['solution(n, wires[n - 1]: a b)', ['n', 'wires'], ['3', '[[1,2],[2,3]]'], ['2', '[[1,2]]']],
  ['solution(a[n], b[n])', ['a', 'b'], ['[1,2]', '[3,4]'], ['[1]', '[2]']],
  ['solution(maps[n][m])', ['maps'], ['["S..", ".#E"]']],
  ['solution(rows[n][i])', ['rows'], ['[[1],[2,3],[4,5,6]]']],
  ['solution(rows[n]: a[m])', ['rows'], ['[[1,2],[],[4]]']],
  ['solution(log[n]: "In {a} {b}" or "Out {c}")', ['log'], ['["In x 3", "Out x"]']],
  ['solution(s, flags[n], rate)', ['s', 'flags', 'rate'], ['"가 \\"나\\""', '[true]', '0.5']],
])('examples are drafted as %s', (signature, ...table) => {
  expect(linesOf([], ...table)[0]).toBe(`${signature}  # guess`);
});

test.each([
  ['1 ≤ <code>loads</code>의 길이 ≤ 10<sup>5</sup>', '1 <= n <= 10^5'],
  ['loads의 길이는 2 이상 100,000 이하입니다.', '2 <= n <= 100,000'],
  ['loads의 각 원소는 0 이상 limit 미만인 정수입니다.', '0 <= loads < limit'],
  ['1 ≤ loads[i] ≤ limit ≤ 500', '1 <= loads <= limit <= 500'],
  ['무게 제한 limit는 10억 이하의 자연수입니다.', '1 <= limit <= 1000000000'],
  ['1 ≤ limit ≤ 200, limit는 자연수입니다.', '1 <= limit <= 200'],
  ['limit는 정수이며, 범위는 0 ≦ limit ≦ 300 이다.', '0 <= limit <= 300'],
  ['limit는 500이하의 자연수 입니다.', '1 <= limit <= 500'],
  ['limit는 무게를 나타내며, 1 이상 500 이하입니다.', '1 <= limit <= 500'],
  ['loads에는 1 이상 limit + 1 이하의 자연수가 담겨있다.', '1 <= loads <= limit + 1'],
  ['loads 배열 각 원소들의 값은 1 이상 99 이하인 자연수입니다.', '1 <= loads <= 99'],
  ['1 ≤ loads의 길이(짐의 수) = name의 길이 = n ≤ 300', '1 <= n, len(name) <= 300'],
  ['name은 길이 1 이상 8 이하인 문자열입니다.', '1 <= len(name) <= 8'],
  ['name은 알파벳 소문자로만 이루어져 있습니다.', 'name in "a-z"'],
])('"%s" is no guess', (limit, line) => {
  expect(linesOf([limit], ['loads', 'limit', 'name'], ['[70, 50]', '100', '"ab"'])).toContain(line);
});

test.each([
  '짐은 1개 이상 50,000개 이하입니다.',
  'loads의 원소의 합은 1 이상 500 이하입니다.',
  'loads의 길이는 3 이상 9 이하입니다.',
  'loads는 1 이상 99 이하인 배열입니다.',
  'name은 알파벳 소문자와 숫자로 이루어져 있습니다.',
])('"%s" names no parameter, says something else or is broken by an example', (limit) => {
  const lines = linesOf([limit], ['loads', 'name'], ['[70, 50]', '"ab"']);
  expect(lines.filter((line) => !line.endsWith('# guess'))).toEqual([]);
});

test.each([
  ['잃은 학생은 1명 이상 n명 이하이고 중복되는 번호는 없습니다.', ['lost', 'spare']],
  ['spare의 원소는 서로 다릅니다.', ['spare']],
  ['lost에는 중복되는 번호가 있을 수 있습니다.', []],
])('"%s" makes %j distinct, as a guess that the examples must allow', (limit, names) => {
  const lines = linesOf([limit], ['n', 'lost', 'spare', 'twice'], ['9', '[2, 4]', '[5, 1, 3]', '[7, 7, 1, 2]']);
  expect(lines.filter((line) => line.startsWith('distinct'))).toEqual(names.map((name) => `distinct ${name}  # guess`));
});

test.each([
  [
    ['ids', 'reports'],
    ['["ab", "c", "de"]', '["ab c", "c de", "de c"]'],
    ['a in ids', 'b in ids', 'a != b'],
  ],
  [['times'], ['[["09:10", "10:10"], ["10:20", "12:20"]]'], ['a < b']],
])('the examples of %j suggest what ties their values together', (parameters, example, guesses) => {
  expect(linesOf([], parameters, example)).toEqual(expect.arrayContaining(guesses.map((line) => `${line}  # guess`)));
});

test('examples that happen to be in order are sorted only if the limits speak of an order', () => {
  const linesWith = (limit) => linesOf([limit], ['xs'], ['[1, 2, 4, 5, 7, 8, 9]']);
  expect(linesWith('xs는 오름차순입니다.')).toContain('sorted xs  # guess');
  expect(linesWith('xs는 배열입니다.').join()).not.toContain('sorted');
});

test('a failure on a draft opens with its doubt, quotes the guarantees, and gets no edit', () => {
  const guarantee = 'n은 항상 짝수입니다.';
  const right = 'function solution(n) {\n  return n >> 1;\n}';
  const draft = draftFrom(
    readReadme(
      readmeOf(
        ['1 ≤ n ≤ 9', guarantee],
        [
          ['n', 'result'],
          ['2', '1'],
        ],
      ),
    ),
    'en',
  );
  const checked = (spec) =>
    checkFiles({ 'p/spec.txt': spec, 'p/correct.js': right, 'a.js': right.replace('n >> 1', '(n + 1) >> 1') }, [
      'p',
      'a.js',
    ]);
  const quoting = { notes: [expect.stringContaining(`:\n  ${guarantee}`)] };
  expect(checked(draft)).toMatchObject({
    ...quoting,
    headline: expect.stringMatching(/guesses.* Wrong answer\.$/),
    edit: null,
  });
  expect(checked(draft.replaceAll('# guess', ''))).toMatchObject({
    ...quoting,
    headline: 'Wrong answer.',
    edit: { line: 2 },
  });
});

test('new makes a folder of a README', () => {
  const cwd = scratchFolder({
    'README.md': readmeOf(
      ['1 ≤ n ≤ 9'],
      [
        ['n', 'result'],
        ['3', '[1, 2]'],
      ],
    ),
    'empty.md': '# A title',
  });
  expect(gridwalk(['new', 'loads', '--sample', 'README.md'], { cwd }).status).toBe(0);
  const [input, answer, spec, metadata] = ['sample_1.in', 'sample_1.out', 'spec.txt', 'metadata.yaml'].map((name) =>
    readFileSync(join(cwd, 'loads', name), 'utf8'),
  );
  expect([input, answer]).toEqual(['3\n', '[1,2]\n']);
  expect(spec).toContain('solution(n)  # guess\n\n1 <= n <= 9\n');
  expect(metadata).toContain('짐 나르기');
  expect(gridwalk(['new', 'none', '--sample', 'empty.md'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no table'),
  });
});
