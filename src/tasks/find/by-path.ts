import { extname, resolve } from 'node:path';
import { distinct } from '../../lists.js';
import { plainName } from '../../text.js';
import { onShelf } from './by-name.js';
import { besideTitle, type Clue, clueIn, isDateLike, isTitleLike } from './clues.js';
import type { Shelf, Shelved } from './shelf.js';

/** A name further from the file than this is of a course or a week, and not of the problem. */
const MAX_LEVELS = 3;
const MAX_JUDGE_LEVELS = 6;

/** The nearest name first. */
export function cluesOf(path: string): Clue[] {
  const names = resolve(path).split(/[\\/]/).reverse();
  const clues = names.with(0, names[0].slice(0, names[0].length - extname(names[0]).length)).map(clueIn);
  // BaekjoonHub names the file by the title, which may hold a number of its own: "9546. 3000번 버스/3000번 버스.java".
  return clues[1]?.isNumbered && clues[1].slug.endsWith(clues[0].slug) ? clues.slice(1) : clues;
}

/** The problems that a source's path may mean. `isFunction` says that the source looks like a solution for Programmers. */
export async function problemsInPath(clues: Clue[], shelf: Shelf, isFunction: boolean): Promise<Shelved[]> {
  // BaekjoonHub is the name of many a repository that holds other judges' problems too, so the nearest word counts.
  const judge = clues.slice(0, MAX_JUDGE_LEVELS).find((clue) => clue.judge)?.judge;
  const isOfJudge = (one: Shelved): boolean => judge === undefined || one.judge === judge || one.judge === '';
  const numbersOf = (clue: Clue, level: number): string[] =>
    clue.numbers.filter(
      (number) =>
        !isDateLike(number) ||
        clue.judge ||
        clue.pieces.length > 0 ||
        level === 0 ||
        clue.isNumbered ||
        clues[level + 1]?.judge === 'boj',
    );
  const near = clues.slice(0, MAX_LEVELS);
  // Beside a title, a number that looks like a date is likelier to be one.
  const numbers = near.map(numbersOf).find((own) => own.length > 0) ?? [];

  for (const [level, clue] of near.entries()) {
    const own = numbersOf(clue, level);
    const titles = near.slice(0, level + 1).flatMap(({ pieces }) => pieces.filter(isTitleLike));
    let found: Shelved[] = [];
    for (const number of own) found.push(...(await numbered(number, shelf)));
    const hasTitle = (one: Shelved): boolean => near.slice(0, level + 1).some((other) => besideTitle(other, one.title));
    if (judge === undefined && titles.length > 0) found = found.filter(hasTitle);
    // A number that was mistyped is another problem's, and then the title says otherwise.
    if (found.length > 0 && !found.some(hasTitle)) found.push(...(await shelf.all(false)).filter(hasTitle));
    if (own.every(isDateLike) && found.length === 0) {
      found = named(
        clue,
        numbers,
        await shelf.all(judge !== 'programmers' && judge !== 'codetree' && clue.pieces.some(isTitleLike)),
      );
    }
    // A built-in problem stands for its folder in a catalogue.
    const fitting = distinct(
      found.filter(isOfJudge).toSorted((a, b) => Number(!!a.builtIn) - Number(!!b.builtIn)),
      (one) => `${one.judge}/${one.key}`,
    );
    // Without a judge's word, the one problem at hand that has this number may not be the one that was meant.
    const isDoubtful =
      judge === undefined && fitting.length === 1 && (fitting[0].judge === 'programmers') !== isFunction;
    if (fitting.length > 0) return isDoubtful ? [] : fitting;
    // The name is that of some other problem, and a folder above it is no better guide, unless it repeats the name.
    // Judges rename problems, and the folder may have the number.
    const isRepeated = titles.every((title) => near[level + 1]?.slug.includes(plainName(title)));
    if (own.some((number) => !isDateLike(number)) || !isRepeated) return [];
  }
  return [];
}

/** Those whose slug or title a name holds, unless the path's `numbers` are another's. */
function named(clue: Clue, numbers: string[], all: Shelved[]): Shelved[] {
  const isSlug = ({ key }: Shelved): boolean => /[a-z]/.test(key) && clue.slug.replaceAll('_', '-') === key;
  const isTitled = ({ title, key }: Shelved): boolean =>
    /[가-힣]/.test(title) &&
    besideTitle(clue, title) !== undefined &&
    numbers.every((number) => number === key || isDateLike(number));
  return all.filter((one) => isSlug(one) || isTitled(one));
}

async function numbered(number: string, shelf: Shelf): Promise<Shelved[]> {
  const own = (await shelf.all(false)).filter(({ key }) => key === number);
  const others =
    shelf.catalog === undefined ? [] : await onShelf(number, { chosen: shelf.catalog, catalog: shelf.catalog });
  return [...own, ...others.filter(({ key }) => plainName(key) === number)];
}
