import { expect, test } from 'vitest';
import { cluesOf, problemsInPath } from '../../src/tasks/find/by-path.ts';
import { headOf } from '../../src/tasks/find/clues.ts';
import { Shelf } from '../../src/tasks/find/shelf.ts';
import { scratchFolder } from '../support/cli.js';

const idsIn = async (path, isFunction, catalog) =>
  (await problemsInPath(cluesOf(`/home/me/${path}`), new Shelf(catalog), isFunction)).map(({ id }) => id);

test.each([
  ['프로그래머스/2/42885.\u2005구명보트/구명보트.py', 'programmers/42885'],
  ['프로그래머스/2/42578. 위장/위장.py', 'programmers/42578'],
  [
    '프로그래머스/2/340211. ［PCCP 기출문제］ 3번 ／ 충돌위험 찾기/［PCCP 기출문제］ 3번 ／ 충돌위험 찾기.py',
    'programmers/340211',
  ],
  ['Programmers/Lv2/더 맵게.py', 'programmers/42626'],
  ['week3/PGS_1844_김민수.java', 'programmers/1844'],
  ['3주차/타겟넘버_김민수.py'.normalize('NFD'), 'programmers/43165'],
  ['42885/solution.py', 'programmers/42885'],
  ['프로그래머스/1/12921. 소수 찾기/소수 찾기.py'],
  ['프로그래머스/0/120899. 가장 큰 수 찾기/가장 큰 수 찾기.py'],
  ['프로그래머스/2/43238. 구명보트/구명보트.py', 'programmers/43238', 'programmers/42885'],
  ['leetcode/1844.py'],
  ['42885/42886.py'],
])('a function in %s', async (path, ...ids) => expect(await idsIn(path, true)).toEqual(ids));

test.each([
  ['240414/고대 문명 유적 탐사/ancient-ruin-exploration.py', 'codetree/ancient-ruin-exploration'],
  ['CodeTree/술래 잡기.py', 'hide-and-seek'],
  ['study/코드트리_팩맨.java', 'codetree/pacman'],
  ['백준/Silver/1074. Z/Z.py', 'z'],
  ['boj1074.cpp', 'z'],
  ['백준/1844.py'],
  ['1844.py'],
  ['SWEA/D3/1074.py'],
  ['D2/1074.py'],
  ['CodeUp100/1074.py'],
  ['240414/술래잡기 체스/main.py'],
  ['1922. 네트워크 연결/main.py'],
])('a program in %s', async (path, ...ids) => expect(await idsIn(path, false)).toEqual(ids));

test('a number that looks like a date counts where BaekjoonHub puts it', async () => {
  const catalog = scratchFolder({ 'boj/1008/metadata.yaml': 'title: A/B' });
  expect(await idsIn('백준/Bronze/1008.\u2005A／B/A／B.js', false, catalog)).toEqual(['boj/1008']);
  expect(await idsIn('백준/Bronze/1008/풀이/a.js', false, catalog)).toEqual([]);
});

test.each([
  ['9546', '3000번 버스', '3000', '직각 삼각형'],
  ['12100', '2048 (Easy)', '2048', 'Hello, 2048!'],
  ['1202', '보석 도둑', '14232', '보석 도둑'],
])('the folder "%s. %s" outranks the name of its file', async (number, title, other, otherTitle) => {
  const catalog = scratchFolder({
    [`boj/${number}/metadata.yaml`]: `title: "${title}"`,
    [`boj/${other}/metadata.yaml`]: `title: "${otherTitle}"`,
  });
  expect(await idsIn(`백준/Gold/${number}. ${title}/${title}.cc`, false, catalog)).toEqual([`boj/${number}`]);
});

test('a number that two judges share needs a word for the judge', async () => {
  const catalog = scratchFolder({ 'boj/1844/metadata.yaml': 'title: 배열 정리하기', 'boj/1844/correct.py': '' });
  expect((await idsIn('1844.py', true, catalog)).sort()).toEqual(['boj/1844', 'programmers/1844']);
  expect(await idsIn('boj/1844.py', true, catalog)).toEqual(['boj/1844']);
  expect(await idsIn('1844_게임 맵 최단거리.py', true, catalog)).toEqual(['programmers/1844']);
});

test.each([
  ['# gridwalk: programmers/42885\r\n', 'programmers/42885', []],
  ['/* gridwalk: 나무 박멸 */', '나무 박멸', []],
  ['// https://school.programmers.co.kr/learn/courses/30/lessons/1844?language=java', undefined, ['programmers/1844']],
  ['"""\nboj.kr/1074, acmicpc.net/problem/1074\n"""', undefined, ['boj/1074']],
  [`${'\n'.repeat(40)}# gridwalk: z`, undefined, []],
])('the top of %j', (source, name, addresses) => expect(headOf(source)).toEqual({ name, addresses }));
