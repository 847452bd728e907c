import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { draftFrom } from '../../src/tasks/readme/draft.ts';
import { readReadme } from '../../src/tasks/readme/readme.ts';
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
