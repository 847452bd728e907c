import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { readCases } from '../contracts/cases.js';
import type { Counterexample, Entry, Report, Week } from '../contracts/report.js';
import { clipped } from '../engine/long-texts.js';
import { wordsIn } from '../engine/tokens.js';
import { answerTo, type Problem } from '../input/problem.js';
import { type PageData, type PageReport, pageTitle } from '../problems/page-data.js';
import type { Language, Text } from '../text.js';
import type { BuiltIn } from './command.js';

/** The built page with its data inside: one file that needs nothing else. */
export function pageWith(data: PageData): string {
  const templates = JSON.parse(
    `${brotliDecompressSync(readFileSync(new URL('../../dist/pages.json.br', import.meta.url)))}`,
  );
  const template: string =
    data.report || data.list ? (templates[data.problem ?? ''] ?? templates['']) : templates.playground;
  // With no `<` left, no text of a user's can close the script element or open a comment in it.
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  const title = pageTitle(data)[data.language].replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const fields: Record<string, string> = { language: data.language, title, data: json };
  return template.replace(/\{\{(language|title|data)\}\}/g, (_, name) => fields[name]);
}

export function reportPage(problem: BuiltIn, report: Report, language: Language): string {
  const { name } = problem;
  const { counterexample } = report;
  const replayed = counterexample ? failingCase(problem, counterexample) : undefined;
  return pageWith({ language, problem: name, report, replayed });
}

/** A page without a replay shares this many characters among its inputs. One that is longer keeps only its start. */
const MAX_INPUTS_LENGTH = 2 ** 24;
const MAX_PART_LENGTH = 2 ** 18;

export function listPage(
  title: Text | undefined,
  results: Entry<PageReport>[],
  language: Language,
  week?: Week,
): string {
  const share = MAX_INPUTS_LENGTH / results.filter(({ report }) => report?.counterexample).length;
  const fitted = (report: PageReport): PageReport => {
    const { counterexample: example, call } = report;
    if (!example) return report;
    const counterexample = { ...example, expected: clipped(example.expected, MAX_PART_LENGTH) };
    if (example.input.length <= share) return { ...report, counterexample };
    return {
      ...report,
      counterexample: { ...counterexample, input: example.input.slice(0, MAX_PART_LENGTH) },
      call: call?.slice(0, MAX_PART_LENGTH),
      inputLength: (call ?? example.input).length,
    };
  };
  const entries = results.map(({ report, ...entry }) => ({
    ...entry,
    report: report && fitted(report),
  }));
  return pageWith({ language, list: { title, entries, week } });
}

/** Samsung's format puts several cases in one input. A replay shows one: the first that was answered wrongly. */
function failingCase(problem: Problem, { input, expected, actual }: Counterexample): PageData['replayed'] {
  const inputs = readCases(problem, input).map(problem.write);
  if (inputs[0] === input) return undefined;
  const printed = actual.trim().split(/\s+/);
  const cases = inputs.map((one, index) => {
    const answer = answerTo(problem, one);
    const tag = expected.startsWith('#') ? printed.shift() : `#${index + 1}`;
    const words = printed.splice(0, wordsIn(answer).split(' ').length).join(' ');
    const isRight = tag === `#${index + 1}` && words === wordsIn(answer);
    return { number: index + 1, of: inputs.length, input: one, expected: answer, actual: words, isRight };
  });
  return cases.find(({ isRight }) => !isRight) ?? cases[0];
}
