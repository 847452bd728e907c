import {
  type Counterexample,
  type Diagnosis,
  type Difference,
  glimpseOf,
  type NamedRule,
  type Report,
  type Sighting,
} from '../../contracts/report.js';
import { parseJson, showJson } from '../../format/json.js';
import { distinct } from '../../lists.js';
import { unlessRefused } from '../../refusal.js';
import { grouped, type Language, oneLine, printable, type Text } from '../../text.js';
import { padEnd, sideBySide, style, WIDTH, wrap } from '../terminal/layout.js';
import { placeBlocks } from './divergence.js';
import { firstStep, type Step } from './next-steps.js';
import { caseLines } from './table.js';

const SCREEN_LINES = 40;
/** What a failure does without, in this order, until it fits one screen. The report page has it all. */
const CUTS = ['held', 'cases', 'prints', 'steps', 'lessons'] as const;
type Cut = (typeof CUTS)[number];

const MAX_LINES = 30;
const GLIMPSE_LINES = 6;
const MAX_LINE_LENGTH = 400;
const COLUMN_WIDTH = 24;
const VALUE_INDENT = 10;

const WORDS = {
  input: { en: 'Input', ko: '입력' },
  expected: { en: 'Expected', ko: '정답' },
  actual: { en: 'Your program', ko: '내 출력' },
  returned: { en: 'Yours', ko: '내 답' },
  prints: { en: 'What it printed', ko: '출력한 내용' },
  nothing: { en: '(nothing)', ko: '(출력 없음)' },
  stderr: { en: 'Its standard error', ko: '표준 에러 출력' },
  compiler: { en: 'The compiler said', ko: '컴파일러 메시지' },
  rule: { en: 'Rule', ko: '어긴 규칙' },
  suspects: { en: 'Suspects', ko: '의심되는 규칙' },
  held: { en: 'Rules that held', ko: '잘 지킨 규칙' },
  cases: { en: 'Cases', ko: '케이스별 결과' },
  mended: { en: 'Failed last time, and right now', ko: '이번에 고친 반례' },
  ended: { en: '(no more output)', ko: '(출력이 끝남)' },
  tried: { en: 'Tried', ko: '검사한 입력' },
} satisfies Record<string, Text>;

export function reportText(
  report: Report,
  steps: Step[],
  language: Language,
  height = SCREEN_LINES,
  isFinal = true,
): string {
  // Whoever passes, or asks for one input's prints, wants it all.
  const isWhole = report.verdict === 'accepted' || report.shown !== undefined;
  let lines: string[] = [];
  for (let count = 0; count <= CUTS.length; count++) {
    const blocks = blocksOf(report, steps, language, CUTS.slice(0, count), isFinal).filter((block) => block.length > 0);
    lines = blocks.flatMap((block) => ['', ...block]).slice(1);
    if (isWhole || lines.length <= height) break;
  }
  return `${lines.join('\n')}\n`;
}

/** For a problem that the user did not name. */
export function problemLine({ label, title }: { label: string | null; title?: Text }, language: Language): string {
  const names = distinct([title?.[language] ?? '', label ?? ''].filter(Boolean), (name) => name.toLowerCase());
  return `${style('dim', `${{ en: 'Problem', ko: '문제' }[language]}: ${oneLine(names.join(' · '))}`)}\n`;
}

/** A counterexample whose cause is still being looked for. */
export function sightingText(sighting: Sighting, language: Language): string {
  const unknown = { runs: 0, seed: 0, notes: [], tried: [], compilerOutput: '', lines: [], diagnosis: null };
  return reportText({ ...unknown, ...sighting }, [], language, undefined, false);
}

function blocksOf(report: Report, steps: Step[], language: Language, cuts: Cut[], isFinal: boolean): string[][] {
  const { verdict, headline, compilerOutput, diagnosis, stateNote, shown, cases = [] } = report;
  const example = shown ?? report.counterexample;
  const wasStopped = verdict === 'time-limit' || verdict === 'memory-limit';
  const maxLines = shown ? Number.POSITIVE_INFINITY : cuts.includes('prints') ? GLIMPSE_LINES : MAX_LINES;
  const colour = report.isPartial ? 'yellow' : verdict === 'accepted' ? 'green' : 'red';
  const havePassed = cases.length > 1 && cases.every((one) => one.verdict === 'accepted');
  return [
    [
      ...wrap(headline[language]).map((line) => style(['bold', colour], line)),
      ...prose(isFinal ? firstStep(report)?.[language] : undefined),
    ],
    verdict === 'accepted' ? [] : section(WORDS.compiler[language], linesOf(compilerOutput, language, 2 * MAX_LINES)),
    section(
      WORDS.mended[language],
      (report.mended ?? []).map((input) => `  ${glimpseOf(input)}`),
    ),
    havePassed && cuts.includes('cases')
      ? [{ en: `All ${cases.length} fixed cases pass.`, ko: `예제 ${cases.length}개는 모두 맞습니다.` }[language]]
      : section(WORDS.cases[language], caseLines(cases, language)),
    ...(example === null
      ? []
      : report.call === undefined
        ? exampleBlocks(wasStopped, example, maxLines, language)
        : callBlocks(report.call, example, maxLines, language)),
    example && report.difference ? differenceLines(report.difference, example, language) : [],
    ...placeBlocks(report, language),
    ...(diagnosis ? diagnosisBlocks(diagnosis, language, cuts) : []),
    prose(stateNote?.[language]),
    ...(verdict === 'accepted' && !shown ? passBlocks(report, language) : []),
    stepLines(cuts.includes('steps') ? steps.slice(0, 1) : steps, language),
  ];
}

function prose(text: string | undefined): string[] {
  return text === undefined ? [] : wrap(text);
}

export function stepLines(steps: Step[], language: Language): string[] {
  return steps.flatMap(([purpose, command]) => [style('dim', `${purpose[language]}:`), `  ${command}`]);
}

/** Only for an answer too long to compare at a glance. */
function differenceLines(
  { line, ...difference }: Difference,
  { expected }: Counterexample,
  language: Language,
): string[] {
  if (expected.length <= WIDTH && expected.split('\n').length <= GLIMPSE_LINES) return [];
  const heading = {
    en: `The first difference is on line ${grouped(line)}`,
    ko: `${grouped(line)}번째 줄에서 처음 달라집니다`,
  };
  const rows = (['expected', 'actual'] as const).map(
    (side) =>
      `  ${padEnd(WORDS[side][language], COLUMN_WIDTH - 4)}${printable(difference[side] ?? WORDS.ended[language])}`,
  );
  return section(heading[language], rows);
}

function section(heading: string, lines: string[]): string[] {
  return lines.length === 0 ? [] : [style('bold', heading), ...lines];
}

/** A user's text as lines that are safe to show, without the middle ones if there are many. */
function linesOf(text: string, language: Language, maxLines: number): string[] {
  const all = text.trim() === '' ? [] : text.trimEnd().split(/\r?\n/);
  const left = grouped(all.length - maxLines);
  const gap = { en: `… ${left} more lines …`, ko: `… ${left}줄 생략 …` }[language];
  const lines = all.length > maxLines + 1 ? [...all.slice(0, maxLines / 2), gap, ...all.slice(-maxLines / 2)] : all;
  const isCut = (line: string): boolean => line.length > MAX_LINE_LENGTH && Number.isFinite(maxLines);
  return lines.map((line) => printable(isCut(line) ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line));
}

function exampleBlocks(
  wasStopped: boolean,
  { input, expected, actual, stderr }: Counterexample,
  maxLines: number,
  language: Language,
): string[][] {
  const isLong = expected.split('\n', MAX_LINES + 2).length > MAX_LINES + 1;
  const answerLines = isLong && Number.isFinite(maxLines) ? GLIMPSE_LINES : maxLines;
  const [right, printed] = [expected, actual].map((text) => linesOf(text, language, answerLines));
  const own = printed.length > 0 ? printed : [WORDS.nothing[language]];
  const canBePasted = input.split('\n', MAX_LINES + 2).length <= MAX_LINES + 1;
  const fitsBeside =
    right.every((line) => line.length < COLUMN_WIDTH) && own.every((line) => line.length <= WIDTH - COLUMN_WIDTH);
  const beside = sideBySide(right, own, COLUMN_WIDTH).map((line) => line.trimEnd());
  // An answer is unknown where only time, memory or a crash could be judged.
  const answers =
    right.length === 0 && printed.length === 0
      ? []
      : right.length > 0 && fitsBeside
        ? [section(padEnd(WORDS.expected[language], COLUMN_WIDTH) + WORDS.actual[language], beside)]
        : [section(WORDS.expected[language], right), section(WORDS.actual[language], own)];
  return [
    // The input is not indented, so that it can be pasted as it stands.
    section(WORDS.input[language], linesOf(input, language, canBePasted ? MAX_LINES : GLIMPSE_LINES)),
    // The long output of a program that was stopped ends anywhere, and would seem to be wrong answers.
    ...(wasStopped && isLong ? [] : answers),
    section(WORDS.stderr[language], linesOf(stderr, language, maxLines)),
  ];
}

function callBlocks(
  call: string,
  { expected, actual, stderr }: Counterexample,
  maxLines: number,
  language: Language,
): string[][] {
  const rows = (['expected', 'returned'] as const).flatMap((side) => {
    const text = { expected, returned: actual }[side].trim();
    const value = text.length > MAX_LINE_LENGTH ? undefined : unlessRefused(() => parseJson(text));
    const [line] = linesOf(value === undefined ? text : showJson(value), language, MAX_LINES);
    return line ? [`${style('bold', padEnd(WORDS[side][language], VALUE_INDENT))}${line}`] : [];
  });
  return [
    [...linesOf(call, language, Number.POSITIVE_INFINITY), ...rows],
    section(WORDS.prints[language], linesOf(stderr, language, maxLines)),
  ];
}

function diagnosisBlocks({ rule, suspects, held, message }: Diagnosis, language: Language, cuts: Cut[]): string[][] {
  const titlesOf = (rules: NamedRule[]): string => rules.map(({ title }) => title[language]).join(' · ');
  const heading = rule
    ? `${WORDS.rule[language]}: ${rule.title[language]} (${rule.id})`
    : `${WORDS.suspects[language]}: ${titlesOf(suspects)}`;
  const [claim, ...paragraphs] = message.map((paragraph) => wrap(paragraph[language]));
  return [
    [...wrap(heading).map((line) => style(['bold', 'yellow'], line)), ...claim],
    ...(cuts.includes('lessons') ? paragraphs.slice(0, 2) : paragraphs),
    held.length === 0 || cuts.includes('held') ? [] : wrap(`${WORDS.held[language]}: ${titlesOf(held)}`),
  ];
}

function passBlocks({ tried, inputs = 0, cases = [], seed }: Report, language: Language): string[][] {
  if (inputs <= cases.length) return [];
  const caveat = {
    en: `That was ${grouped(inputs)} different inputs, with seed ${seed}. Another --seed tries other inputs.`,
    ko: `시드 ${seed}, 서로 다른 입력 ${grouped(inputs)}개입니다. --seed를 바꾸면 다른 입력으로 검사합니다.`,
  };
  return [
    section(
      WORDS.tried[language],
      tried.map((line) => `  ${line[language]}`),
    ),
    wrap(caveat[language]),
  ];
}
