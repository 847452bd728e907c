import stringWidth from 'string-width';
import {
  type CaseResult,
  type Entry,
  glimpseOf,
  outcomeName,
  standingOf,
  verdictName,
} from '../../contracts/report.js';
import { type Language, oneLine } from '../../text.js';
import { padEnd, style } from '../terminal/layout.js';

export const COLOURS = { right: 'green', wrong: 'red', unknown: 'yellow' } as const;
const HEADINGS = { en: ['Program', 'Verdict', 'Rule', 'Input'], ko: ['프로그램', '결과', '어긴 규칙', '반례'] };

export function aligned(rows: string[][]): string[][] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => stringWidth(row[column]))) + 2);
  return rows.map((row) => row.map((cell, column) => padEnd(cell, widths[column])));
}

function lineOf(cells: string[], standing: keyof typeof COLOURS): string {
  return cells.with(1, style(COLOURS[standing], cells[1])).join('').trimEnd();
}

export function caseLines(cases: CaseResult[], language: Language): string[] {
  const rows = cases.map(({ name, verdict, seconds }) => [
    `  ${oneLine(name)}`,
    verdictName(verdict)[language],
    verdict ? `${seconds.toFixed(2)} s` : '',
  ]);
  const standings = cases.map(({ verdict }) => (verdict ? (verdict === 'accepted' ? 'right' : 'wrong') : 'unknown'));
  return rows.length === 0 ? [] : aligned(rows).map((cells, at) => lineOf(cells, standings[at]));
}

export function programTable(results: Entry[], language: Language): string {
  const rows = results.map(({ program, report }) => [
    oneLine(program),
    outcomeName(report)[language],
    report?.diagnosis?.rule?.title[language] ?? '-',
    report?.counterexample ? glimpseOf(report.call ?? report.counterexample.input) : '-',
  ]);
  const [heading, ...body] = aligned([HEADINGS[language], ...rows]);
  return `${[style('bold', heading.join('').trimEnd()), ...body.map((cells, at) => lineOf(cells, standingOf(results[at].report)))].join('\n')}\n`;
}
