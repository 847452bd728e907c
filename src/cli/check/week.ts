// A week's table, for a terminal and for a pull request.
import stringWidth from 'string-width';
import {
  type Entry,
  glimpseOf,
  isOnExamplesAlone,
  outcomeName,
  standingOf,
  type Week,
} from '../../contracts/report.js';
import { type Language, oneLine, type Text } from '../../text.js';
import { style } from '../terminal/layout.js';
import { aligned, COLOURS } from './table.js';

/** A table that would be wider than this is turned on its side, if it is then narrower. */
const MAX_WIDTH = 100;
const MARKS = { right: '✅', wrong: '❌', unknown: '❔' };
const WORDS = {
  failures: { en: ['Program', 'Verdict', 'Line', 'Input'], ko: ['프로그램', '결과', '줄', '반례'] },
  unknown: { en: 'Not checked, as their problem is unknown', ko: '어느 문제인지 몰라 검사하지 못한 파일' },
  weak: {
    en: '* Right on all that was tried, but something could not be. Check it alone to see what.',
    ko: '* 통과했지만 검사하지 못한 부분이 있습니다. 하나만 따로 검사하면 자세히 나옵니다.',
  },
} satisfies Record<string, Text | Record<Language, string[]>>;

/** The first row and column are the headings. */
function gridOf(
  week: Week,
  entries: Entry[],
  language: Language,
  name: (text: string) => string,
  cell: (entry: Entry) => string,
): string[][] {
  const rows = [
    ['', ...week.problems.map((title) => name(title[language]))],
    ...week.members.map((member, at) => [
      name(member),
      ...week.cells[at].map((own) => own.map((one) => cell(entries[one])).join(', ') || '-'),
    ]),
  ];
  const turned = rows[0].map((_, column) => rows.map((row) => row[column]));
  const widthOf = (grid: string[][]): number => stringWidth(aligned(grid)[0].join(''));
  return widthOf(rows) > MAX_WIDTH && widthOf(turned) < widthOf(rows) ? turned : rows;
}

function hasGap(report: Entry['report']): boolean {
  return report?.verdict === 'accepted' && report.isPartial === true && !isOnExamplesAlone(report);
}

function failuresOf(entries: Entry[], language: Language, quote: (text: string) => string): string[][] {
  const rows = entries.flatMap(({ program, report }) => {
    if (report === undefined || report.verdict === 'accepted') return [];
    const {
      lines: [lead],
      call,
      counterexample,
      misfit,
    } = report;
    const cause = misfit ? quote(misfit[language]) : '-';
    const input = counterexample ? quote(glimpseOf(call ?? counterexample.input)) : cause;
    return [
      [quote(program), outcomeName(report)[language], lead ? `${lead.line}${lead.isGuess ? '?' : ''}` : '-', input],
    ];
  });
  return rows.length === 0 ? [] : [WORDS.failures[language], ...rows];
}

function unknownIn({ cells }: Week, entries: Entry[]): Entry[] {
  const placed = new Set(cells.flat(2));
  return entries.filter((_, at) => !placed.has(at));
}

export function weekText(week: Week, entries: Entry[], language: Language): string {
  const coloured = (entry: Entry): string =>
    style(COLOURS[standingOf(entry.report)], outcomeName(entry.report)[language]);
  const table = (rows: string[][]): string[] =>
    rows.length === 0
      ? []
      : aligned(rows).map((cells, at) =>
          at === 0 ? style('bold', cells.join('').trimEnd()) : cells.join('').trimEnd(),
        );
  const unknown = unknownIn(week, entries).map(({ program }) => `  ${oneLine(program)}`);
  const blocks = [
    week.members.length === 0 ? [] : table(gridOf(week, entries, language, oneLine, coloured)),
    entries.some(({ report }) => hasGap(report)) ? [WORDS.weak[language]] : [],
    table(failuresOf(entries, language, oneLine)),
    unknown.length === 0 ? [] : [style('bold', WORDS.unknown[language]), ...unknown],
  ];
  return joined(blocks);
}

export function weekMarkdown(week: Week, entries: Entry[], language: Language): string {
  const marked = (entry: Entry): string =>
    `${MARKS[standingOf(entry.report)]} ${outcomeName(entry.report)[language].replace('*', '\\*')}`;
  const table = ([head, ...body]: string[][]): string[] =>
    head === undefined ? [] : [head, head.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`);
  const inCell = (text: string): string => asCode(text).replaceAll('|', '\\|');
  const unknown = unknownIn(week, entries).map(({ program }) => `- ${asCode(program)}`);
  return joined([
    week.members.length === 0 ? [] : table(gridOf(week, entries, language, inCell, marked)),
    entries.some(({ report }) => hasGap(report)) ? [`\\${WORDS.weak[language]}`] : [],
    table(failuresOf(entries, language, inCell)),
    unknown.length === 0 ? [] : [`${WORDS.unknown[language]}:`, '', ...unknown],
  ]);
}

/** In a code span nothing is markup, a link or a mention. A backslash before a bar would undo the bar's escape in a table. */
function asCode(text: string): string {
  const line = oneLine(text).replace(/\\(?=\|)/g, '\\ ');
  const fence = '`'.repeat(Math.max(0, ...(line.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `\`${line}\``;
}

function joined(blocks: string[][]): string {
  return `${blocks
    .filter((block) => block.length > 0)
    .map((block) => block.join('\n'))
    .join('\n\n')}\n`;
}
