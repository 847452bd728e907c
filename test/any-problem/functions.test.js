import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { compareValues } from '../../src/tasks/judge-value.ts';
import { buildSource } from '../support/build.js';
import { checkFiles } from '../support/check.js';
import { gridwalk, scratchFolder } from '../support/cli.js';
import { edited } from '../support/programs.js';
import { findTool } from '../support/tools.js';

const LIMITS = { seconds: 20, isWallClock: false, megabytes: 512 };
const tools = { py: findTool('python3', 'python'), java: findTool('javac'), cpp: findTool('g++'), c: findTool('gcc') };
const hasTool = (name) => !(name.split('.')[1] in tools) || tools[name.split('.')[1]];
const signatureOf = (...parameters) => ({ name: 'solution', parameters });

/** The results of a fresh call, and then of calls that may be warm. */
async function called(name, source, signature, input, expected) {
  const { program, compilerOutput, misfit } = await buildSource(name, source, { signature });
  if (!program) return [{ compilerOutput, misfit }];
  const runs = [];
  for (const mayBeWarm of [false, true, true]) runs.push(await program.run(input, LIMITS, { mayBeWarm, expected }));
  return runs;
}

describe('a function', () => {
  // Each echoes its arguments as text, with a count of its calls. It also prints, and is tried out at the end of its file.
  const signature = signatureOf('big', 'real', 'flag', 'words', 'grid');
  const input = '9007199254740993\n0.5\ntrue\n["한 글","a\\"\\\\b",""]\n[[1,-2],[3,4]]\n';
  const answer = '[["한 글","a\\"\\\\b",""],["9007199254740993","5","1","-2","1"]]\n';
  const sources = {
    'a.py': `calls = 0
def solution(big, real, flag, words, grid):
    global calls
    calls += 1
    print("debug")
    return words, tuple(str(int(one)) for one in (big, real * 10, flag, grid[0][1], calls))
def main():
    print(solution(*eval(input())))
tried = solution(1, 1, 1, [], [[0, 0]])
print(tried)
if __name__ == "__main__":
    main()`,
    'leet.py': `class Solution:
    calls = 0
    def digits(self, one): return str(int(one))
    def echo(self, big: int, real, flag, words: List[str], grid) -> List[List[str]]:
        Solution.calls += len(deque([print("debug")]))
        return [words, [self.digits(one) for one in (big, real * 10, flag, grid[0][1], self.calls)]]`,
    'a.js': `let calls = 0;
const solution = (big, real, flag, words, grid) => {
  console.log('debug');
  return [words, [big, real * 10, +flag, grid[0][1], ++calls].map(String)];
};
const main = () => solution(...require('fs').readFileSync(0, 'utf8'));
const tried = solution(1, 1, 1, [], [[]]);
console.log(tried); main()`,
    'a.ts': `let calls: number = 0;
export function solution(big: bigint, real: number, flag: boolean, words: string[], grid: number[][]): string[][] {
  console.log('debug');
  return [words, [big, real * 10, +flag, grid[0][1], ++calls].map(String)];
}
console.log(solution(1n, 1, true, [], [[]]));`,
    'Friend.java': `package week1; import java.util.*;
class Solution {
  static int calls;
  public String[][] solution(long big, double real, boolean flag, String[] words, int[][] grid) {
    System.out.println("debug");
    return new String[][] {words, {"" + big, "" + (int) (real * 10), flag ? "1" : "0", "" + grid[0][1], "" + ++calls}};
  }
  public static void main(String[] words) { calls = 9; }
}`,
    'leet.java': `class Solution {
  int calls;
  private String text(long one) { return "" + one; }
  public List<List<String>> echo(long big, double real, boolean flag, List<String> words, List<List<Integer>> grid) {
    System.out.println("debug");
    return List.of(words, List.of(text(big), text((int) (real * 10)), flag ? "1" : "0", text(grid.get(0).get(1)), text(++calls)));
  }
}`,
    'a.cpp': `#include <iostream>
#include <string>
#include <vector>
#define value first
using namespace std;
int calls;
vector<vector<string>> solution(long long big, double real, bool flag, const vector<string> &words, vector<vector<int>> grid) {
  cout << "debug" << endl;
  return {words, {to_string(big), to_string(int(real * 10)), to_string(flag), to_string(grid[0][1]), to_string(++calls)}};
}
int main() { calls = 9; }`,
    'leet.cpp': `class Solution {
  int calls = 0;
public:
  string text(long long one) { return to_string(one); }
  vector<vector<string>> echo(long long big, double real, bool flag, vector<string> &words, vector<vector<int>> &grid) {
    puts("debug");
    return {words, {text(big), text(real * 10), text(flag), text(grid[0][1]), text(++calls)}};
  }
};`,
    'a.c': `#include <stdio.h>
#include <stdbool.h>
#include <stdlib.h>
int calls;
char ***solution(long long big, double real, bool flag, const char *words[], size_t words_len, int **grid, size_t grid_rows, size_t grid_cols) {
  const long long all[] = {big, real * 10, flag, grid[grid_rows - 2][grid_cols - 1], ++calls + words_len - 3};
  char ***answer = malloc(2 * sizeof *answer);
  answer[0] = (char **)words;
  answer[1] = malloc(99 * sizeof **answer);
  for (int at = 0; at < 5; at++) sprintf(answer[1][at] = malloc(30), "%lld", all[at]);
  puts("debug");
  return answer;
}
int main(void) { calls = 9; }`,
  };

  test.each(Object.keys(sources).filter(hasTool))(
    'in %s gets every kind of value, with fresh globals',
    async (name) => {
      const runs = await called(name, sources[name], signature, input, answer);
      expect(runs).toMatchObject(Array(3).fill({ failure: undefined, stdout: answer, stderr: 'debug\n' }));
      expect(runs[2].isWarm ?? false).toBe(!/\.c/.test(name));
    },
  );

  test.each(
    [
      ['a.py', 'def solve(a, b): return 1', /no function named solution/],
      ['a.py', 'def solution(a): return 1', /takes 1 parameter, but .* with 2: solution\(a, b\)/],
      ['a.js', 'function solve(a, b) {}', /no function named solution/],
      ['a.js', 'function solution(a, b, c) { return c.d; }', /takes 3 parameters/],
      ['a.java', 'class Main { int solve(int a, int b) { return 1; } }', /no function named solution/],
      [
        'a.java',
        'class Solution { public int solution(int a, int b) { return 1; } }',
        /parameter 2 cannot hold .* as b/,
      ],
      ['a.cpp', 'int main() {}', /no function named solution/],
      ['a.cpp', 'int solution(int a) { return 1; }', /takes 1 parameter/],
      ['a.c', 'int solution(int a, int b) { return 1; }', /parameter 2 cannot hold/],
    ].filter(([name]) => hasTool(name)),
  )('in %s that does not fit, as %s, is told how', async (name, source, message) => {
    const [{ misfit }] = await called(name, source, signatureOf('a', 'b'), '1\n[2]\n');
    expect(misfit.en).toMatch(message);
  });

  test.runIf(tools.py)('in Python turns any number of digits into an int', async () => {
    const runs = await called('a.py', 'def solution(n): return len(str(int("7" * n)))', signatureOf('n'), '5000\n');
    expect(runs).toMatchObject(Array(3).fill({ stdout: '5000\n' }));
  });

  test.for([
    ['a.py', 'import sys; input = sys.stdin.readline\nsys.setrecursionlimit(5000)\ndef solution(n): return n * 2'],
    [
      'b.py',
      'def twice(input): return input * 2\nTABLE = [twice(i) for i in range(9)]\ndef solution(n): return TABLE[n]',
    ],
    [
      'a.js',
      "const input = require('fs').readFileSync(0);\nconst twice = (input) => input * 2;\nconst TWO = twice(1);\nfunction solution(n) { return n * TWO; }",
    ],
    ['a.cpp', 'int solution(int n, int by) { return n * by; }\nint solution(int n) { return solution(n, 2); }'],
    ['a.java', 'public class Mine { class Solution { public int solution(int n) { return n * 2; } } }'],
  ])('in %s keeps what only looks like a trial, shares its name or is nested', async ([name, source], { skip }) => {
    skip(!hasTool(name));
    expect(await called(name, source, signatureOf('n'), '4\n')).toMatchObject(Array(3).fill({ stdout: '8\n' }));
  });

  test('in JavaScript returns a whole number of 64 bits exactly', async () => {
    const [{ stdout }] = await called(
      'a.js',
      'function solution(a) { return [a[0] + 1n, 2 ** 62, a[1]]; }',
      signatureOf('a'),
      '[9223372036854775806,"12345678901234567890"]\n',
    );
    expect(stdout).toBe('[9223372036854775807,4611686018427387904,"12345678901234567890"]\n');
  });
});

test.each([
  ['3.0', '3', true],
  ['2.9999', '3', false],
  ['2001001', '2001000.0', false],
  ['2.9999999', '3.0', true],
  ['1000000000.5', '1000000000', false],
  ['0.3333333', '0.333333333', true],
  ['9007199254740992', '9007199254740993', false],
  ['[1,2]', '[1, 2]', true],
  ['[1,2]', '[1,2,3]', false],
  ['"a b"', '"a  b"', false],
  ['"3"', '3', false, /returned a string, but the answer is a number/],
  ['[1]', '["1"]', false, /a number at \[0\]/],
  ['null', '3', false, /returned nothing.*what it prints does not count/],
  ['<set>', '[3]', false, /another type/],
])('the result %s against %s is right: %s', (actual, expected, isRight, note) => {
  const comparison = compareValues(actual, expected);
  expect([comparison.isRight, comparison.note?.en]).toEqual([isRight, note && expect.stringMatching(note)]);
});

describe.runIf(tools.py)('a check of a function', () => {
  const right = `def solution(people, limit):
    people.sort()
    low, high, boats = 0, len(people) - 1, 0
    while low <= high:
        if people[low] + people[high] <= limit:
            low += 1
        high -= 1
        boats += 1
    return boats
`;
  const files = {
    'p/spec.txt': 'solution(people[n], limit)\n\n1 <= n <= 500\n40 <= people <= limit\n40 <= limit <= 240\n',
    'p/correct.js': `function solution(people, limit) {
      people.sort((a, b) => a - b);
      let pairs = 0;
      for (let high = people.length - 1; pairs < high; high--) if (people[pairs] + people[high] <= limit) pairs++;
      return people.length - pairs;
    }`,
    'right.py': right,
    'wrong.py': edited(right, '<= limit', '< limit'),
  };

  test('shows the smallest call, saves it, runs it again, and lets solve and gen use the folder', () => {
    const cwd = scratchFolder(files);
    const run = (args, input) => gridwalk(args.split(' '), { cwd, input });
    expect(run('check p wrong.py --save in.txt --count 60').stdout).toContain(
      '\nsolution([40, 40], 80)\nExpected  1\nYours     2\n',
    );
    expect(readFileSync(join(cwd, 'in.txt'), 'utf8')).toBe('[40,40]\n80\n');
    expect(['right', 'wrong'].map((name) => run(`check p ${name}.py --input in.txt`).status)).toEqual([0, 1]);
    expect(run('solve p', 'solution([70, 50, 80, 50], 100)').stdout).toBe('3\n');
    expect(run('gen p --out cases').status).toBe(0);
    expect(JSON.parse(run('check cases right.py --spec p/spec.txt --json --count 4').stdout).verdict).toBe('accepted');
  });

  test("gives a crash the user's own line, and no line of the caller", () => {
    const source = edited(right, 'boats += 1', 'boats += people[1] // people[1]');
    const { crashLine, counterexample } = checkFiles({ ...files, 'a.py': source }, ['p', 'a.py', '--count', '8']);
    expect([crashLine, counterexample.stderr]).toEqual([8, expect.not.stringContaining('gridwalk')]);
  });

  test('calls a source without the function a compile error', () => {
    expect(checkFiles({ ...files, 'a.py': 'print(1)' }, ['p', 'a.py'])).toMatchObject({
      status: 1,
      verdict: 'compile-error',
      headline: expect.stringContaining('no function named solution'),
    });
  });

  test('lets a checker take any order', () => {
    const folder = {
      'p/spec.txt': 'solution(a[n])\n2 <= n <= 5\n1 <= a <= 9',
      'p/correct.py': 'def solution(a): return sorted(set(a))',
      'p/checker.py':
        'import json, sys\nown, right = (sorted(json.load(open(name))) for name in sys.argv[2:])\nsys.exit(own != right)',
      'a.py': 'def solution(a): return list(dict.fromkeys(a))',
      'b.py': 'def solution(a): return a',
    };
    expect(['a.py', 'b.py'].map((name) => checkFiles(folder, ['p', name, '--count', '12']).status)).toEqual([0, 1]);
  });
});

test('a debug print that floods on a large input gets its line, and the input is left as it is', () => {
  const right = 'function solution(a) {\n  return a.length;\n}\n';
  const source = edited(
    right,
    '  return',
    '  // console.log(a);\n  for (const _ of a) console.log("x".repeat(9 * a.length));\n  return',
  );
  const files = {
    'p/spec.txt': 'solution(a[n])\n1 <= n <= 50000\n1 <= a <= 9\n',
    'p/correct.js': right,
    'a.js': source,
  };
  const result = checkFiles(files, ['p', 'a.js', '--count', '4']);
  expect(result).toMatchObject({ verdict: 'output-limit', lines: [3], noteIds: ['debug-prints'] });
  expect(JSON.parse(result.counterexample.input)).toHaveLength(50_000);
});
