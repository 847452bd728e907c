// Drafts a spec from samples. All that no statement says outright is marked as a guess.
import { Random } from '../random.js';
import { unlessRefused } from '../refusal.js';
import type { Language } from '../text.js';
import { hunchesAbout } from './drafting/hunches.js';
import { functionSketch, type Stated } from './drafting/parameters.js';
import { type Seen, type Sketch, seenIn } from './drafting/sketch.js';
import { sketchesOf } from './drafting/stdin.js';
import { formatOf } from './format.js';
import { generate } from './generate.js';
import { type Json, parseArguments } from './json.js';
import type { Values } from './structure.js';

export type { Described, Stated } from './drafting/parameters.js';

const MAX_SKETCHES = 20;
/** Each hunch is tried on all the samples, so longer ones are left out of that. */
const MAX_STUDIED_LENGTH = 20_000;
const GUESS = { en: '  # guess', ko: '  # 추측' };
const HEADING = {
  en: '# A draft. A line marked as a guess is only what the samples show: correct it from the statement, and remove the mark.\n# Add what else it guarantees, as in: distinct a (no value twice), sorted a, u != v, n % 2 == 0',
  ko: '# 초안입니다. 추측 표시가 붙은 줄은 예제에서 본 것일 뿐입니다. 문제를 보고 고친 뒤 표시를 지워 주세요.\n# 문제가 보장하는 조건도 적어 주세요. 예: distinct a (중복 없음), sorted a (정렬됨), u != v, n % 2 == 0',
};

/** What a statement says outright: limits, and the letters of strings by their name. */
interface Facts {
  lines: string[];
  declarations: Map<string, string>;
  /** What it may be saying. Each is kept as a guess if the samples bear it out. */
  hints: string[];
  mayBeSorted: boolean;
}

const NO_FACTS: Facts = { lines: [], declarations: new Map(), hints: [], mayBeSorted: true };

/** Undefined if no layout fits. */
export function draftSpec(samples: string[], language: Language): string | undefined {
  let tries = 0;
  for (const sketch of sketchesOf(samples)) {
    const spec = specOf(sketch, samples, NO_FACTS, language);
    if (spec !== undefined || ++tries === MAX_SKETCHES) return spec;
  }
  return undefined;
}

/** Each sample is a JSON value a line. */
export function draftFunctionSpec(
  { name, parameters }: { name: string; parameters: string[] },
  samples: string[],
  stated: Stated,
  language: Language,
): string | undefined {
  const cases = samples.map((text) => parseArguments(text).map(({ value }) => value));
  const sketch = functionSketch(name, parameters, cases, stated);
  if (sketch === undefined) return undefined;
  const lines = stated.chains
    .map((chain) => chain.map((part) => (typeof part === 'string' ? part : sketch.termOf(part))))
    .flatMap((chain) => (chain.includes(undefined) ? [] : chain.join(' ').replace(/\b(\w+)( , \1\b)+/, '$1')));
  const declarations = new Map(
    stated.alphabets.flatMap(({ subject, letters }) => {
      const own = sketch.termOf({ ...subject, depth: -1 });
      return own === undefined ? [] : [[own, `${own} in "${letters}"`] as const];
    }),
  );
  const isList = (value: Json): boolean => Array.isArray(value) && !value.some(Array.isArray);
  const hints = parameters
    .filter((own, at) => stated.distinct.includes(own) && cases.every((values) => isList(values[at])))
    .map((own) => `distinct ${own}`);
  return (
    specOf(sketch, samples, { lines, declarations, hints, mayBeSorted: stated.mayBeSorted }, language) ??
    specOf(sketch, samples, NO_FACTS, language)
  );
}

function specOf({ layout, columns }: Sketch, samples: string[], facts: Facts, language: Language): string | undefined {
  const seen = new Map([...columns].map(([name, column]) => [name, seenIn(name, column)]));
  const rangeOf = ({ subject, low, high }: Seen): string[] =>
    low === undefined && high === undefined
      ? []
      : [low === high ? `${subject} == ${low}` : [low, subject, high].filter(Boolean).join(' <= ')];
  const linesOf = (one: Seen): string[] => [...(one.declaration ? [one.declaration] : []), ...rangeOf(one)];
  const inputsOf = (limits: string[], texts = samples): Values[] | undefined =>
    unlessRefused(() => {
      const format = formatOf([...layout, ...limits].join('\n'));
      return texts.map((text) => format.parse(text));
    });
  const shown = (): string[] => [...seen.values()].flatMap(linesOf);
  if (inputsOf(shown()) === undefined) return undefined;

  // Examples do not always keep to the limits of their statement, and a limit may have been misread.
  const sure: string[] = [];
  for (const [name, declaration] of facts.declarations) {
    const own = seen.get(name) as Seen;
    const lengths =
      columns
        .get(name)
        ?.words.map((word) => [...word].length)
        .sort((a, b) => a - b) ?? [];
    const measured = columns.get(name)?.isPacked
      ? {}
      : { subject: `len(${name})`, low: `${lengths[0]}`, high: `${lengths.at(-1)}` };
    seen.set(name, { ...measured, declaration });
    if (inputsOf(shown())) sure.push(declaration);
    else seen.set(name, own);
  }
  const studied = samples.filter(({ length }) => length <= MAX_STUDIED_LENGTH);
  const holds = (...lines: string[]): boolean => inputsOf([...shown(), ...lines], studied) !== undefined;
  const stated = [...new Set(facts.lines)].filter((line) => inputsOf([...shown(), line]));
  const structure = formatOf([...layout, ...shown()].join('\n')).structure;
  const hunches = hunchesAbout(
    structure,
    inputsOf(shown(), studied) ?? [],
    (...lines) => studied.length > 0 && (facts.mayBeSorted || !lines[0].startsWith('sorted ')) && holds(...lines),
  );

  const chains = stated.map((line) => line.split(/ <=? /).map((terms) => terms.split(' , ')));
  const depthOf = (term: string): number =>
    structure.variables.find(({ name }) => term === name || term === `len(${name})`)?.axes.length ?? 0;
  const guessesWith = (ranges: typeof hunches.ranges, sources = new Map<string, string>()): string[] =>
    [...seen].flatMap(([name, own]) => {
      if (sources.has(name)) return [`${name} in ${sources.get(name)}`];
      const { subject = name, declaration } = own;
      // A list may be empty, so it bounds nothing outside it.
      const isBounded = (side: number): boolean =>
        chains.some((chain) =>
          chain.some(
            (terms, at) =>
              terms.includes(subject) && chain[at + side]?.some((term) => depthOf(term) <= depthOf(subject)),
          ),
        );
      const { low, high } = ranges.get(name) ?? own;
      return linesOf({
        subject,
        declaration: sure.includes(declaration as string) ? undefined : declaration,
        low: isBounded(-1) ? undefined : low,
        high: isBounded(1) ? undefined : high,
      });
    });
  const hinted = facts.hints.filter((line) => holds(line));
  const known = [...sure, ...stated.map((line) => line.replaceAll(' ,', ','))];
  const nodeLines = [...hunches.ranges]
    .filter(
      ([name]) =>
        chains.some((chain) => chain.flat().includes(name)) &&
        hunches.lines.some((line) => /^(tree|connected) /.test(line) && line.split(' ').includes(name)),
    )
    .map(([name, { high }]) => `${name} <= ${high}`)
    .filter((line) => !known.some((one) => one.endsWith(line.slice(line.indexOf(' ')))));
  const suggested = [...nodeLines, ...new Set([...hunches.lines, ...hinted])];
  for (const guesses of [
    [...guessesWith(hunches.ranges, hunches.sources), ...suggested],
    [...guessesWith(hunches.ranges), ...suggested],
    [...guessesWith(hunches.ranges), ...hinted],
    guessesWith(hunches.ranges),
    guessesWith(new Map()),
  ]) {
    const marked = (lines: string[]): string[] => lines.map((line) => line + GUESS[language]);
    const spec = `${[HEADING[language], ...marked(layout), '', ...known, ...marked(guesses)].join('\n')}\n`;
    const isUsable = (): boolean => {
      const format = formatOf(spec);
      return (
        samples.every((text) => format.parse(text)) &&
        generate(format, new Random(0), { size: 1, reach: 3 }) !== undefined
      );
    };
    if (unlessRefused(isUsable)) return spec;
  }
  return undefined;
}
