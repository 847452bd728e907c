// Three ways to draw a round's events: as text, as --json, and as --events.
import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { SourceLine } from '../../contracts/divergence.js';
import type { Entry } from '../../contracts/report.js';
import { groupBy } from '../../lists.js';
import type { About } from '../../refusal.js';
import type { RoundEvent } from '../../rounds/round.js';
import { weekOf } from '../../rounds/week.js';
import type { Target } from '../../tasks/target.js';
import { compose, joinTexts, printable, type Text } from '../../text.js';
import { jsonLine, resultJson, sightingJson } from './json.js';
import { checkLine, nextSteps } from './next-steps.js';
import { splitOperands } from './operands.js';
import type { CheckCall } from './options.js';
import { programTable } from './table.js';
import { problemLine, reportText, sightingText, stepLines } from './text.js';
import { weekMarkdown, weekText } from './week.js';

const PROGRESS_INTERVAL_MS = 100;
const MAX_NAMES = 3;

export type Result = Entry & { target?: Target; isUnknown?: boolean };

interface Display {
  show(event: RoundEvent): void;
  end(results: Result[]): void;
  refuse(text: Text, about: About): void;
}

export function displayOf(call: CheckCall, isGroup: boolean): Display {
  const { options, terminal } = call;
  if (options.events) return eventsDisplay(call);
  const { language } = terminal;
  return {
    show(event) {
      const { program, target } = event;
      if (event.event === 'progress') {
        const { activity, runs } = event;
        const count = { en: `Run ${runs + 1}: `, ko: `${runs + 1}번째 실행: ` };
        const lead = isGroup ? `${printable(program)}: ` : '';
        terminal.progress(compose((own) => `${lead}${runs > 0 ? count[own] : ''}${activity[own]}…`));
      } else if (options.json) {
        if (event.event === 'result' || event.event === 'error')
          terminal.print(jsonLine(resultJson(event, language), !isGroup && !options.watch));
      } else if (event.event === 'counterexample' && !isGroup) terminal.draft(sightingText(event.sighting, language));
      else if (event.event === 'place' && !isGroup) terminal.draft(reportText(event.report, [], language));
      else if (event.event === 'result' && !isGroup) {
        // A watched result is drawn from the top of the screen, with two lines under it.
        const height = options.watch && process.stdout.isTTY ? process.stdout.rows - 4 : undefined;
        const { report } = event;
        if (target?.isFound) terminal.print(problemLine(target, language));
        terminal.print(reportText(report, nextSteps(call, report, target?.builtIn?.name), language, height));
        if (isAbsolute(program) && !options.watch) terminal.print(linksTo(program, report.lines));
        for (const note of report.notes) terminal.note(note);
      }
    },
    end: (results) => isGroup && !options.json && tellGroup(call, results),
    refuse: (text) => terminal.tell(text),
  };
}

/** An IDE gives a file by its whole path. IntelliJ's consoles link these, and unlike a bare path also with Hangul in it. */
function linksTo(program: string, lines: SourceLine[]): string {
  const address = pathToFileURL(program).href.replaceAll('+', '%2B');
  return lines.map(({ line }, rank) => `${rank === 0 ? '\n' : ''}${address}:${line}\n`).join('');
}

function eventsDisplay({ terminal }: CheckCall): Display {
  const { language } = terminal;
  const print = (fields: object): void => terminal.print(jsonLine(fields, false));
  const refuse = (text: Text, about: About, program?: string): void =>
    print({ event: 'error', program, id: 'refused', ...about, message: text[language] });
  let last = { activity: '', at: 0 };
  return {
    show(event) {
      const { program } = event;
      if (event.event === 'result' || event.event === 'place')
        print({ event: event.event, ...resultJson(event, language), shown: event.report.shown });
      else if (event.event === 'error') refuse(event.text, event.about, program);
      else if (event.event === 'counterexample')
        print({ event: 'counterexample', program, ...sightingJson(event.sighting, language) });
      else if (event.activity[language] !== last.activity || Date.now() - last.at >= PROGRESS_INTERVAL_MS) {
        last = { activity: event.activity[language], at: Date.now() };
        print({ event: 'progress', program, activity: last.activity, runs: event.runs });
      }
    },
    end() {},
    refuse,
  };
}

function tellGroup(call: CheckCall, results: Result[]): void {
  const { terminal } = call;
  const isWeek = call.options.markdown !== undefined || results.some(({ target }) => !target || target.isFound);
  const draw = call.options.markdown ? weekMarkdown : weekText;
  terminal.print(isWeek ? draw(weekOf(results), results, terminal.language) : programTable(results, terminal.language));
  const wrong = results.find(({ report }) => report && report.verdict !== 'accepted');
  const { name } = splitOperands(call);
  if (wrong && !call.options.markdown) {
    const line = checkLine(call, [...(name === undefined ? [] : [name]), wrong.program]);
    terminal.print(
      `\n${stepLines([[{ en: 'See one in full', ko: '하나를 자세히 보려면' }, line]], terminal.language).join('\n')}\n`,
    );
  }
  // A note is said once, with whom it is about unless that is everyone.
  const firstUnknown = results.find(({ isUnknown }) => isUnknown);
  const said = results
    .filter((one) => !one.isUnknown || one === firstUnknown)
    .flatMap(({ program, report, error }) =>
      [...(report?.notes ?? []), ...(error ? [error] : [])].map((text) => ({ program, text })),
    );
  const checked = results.filter(({ report }) => report).length;
  for (const same of groupBy(said, ({ text }) => text.en).values()) {
    const names = same.slice(0, MAX_NAMES).map(({ program }) => printable(program));
    const who = `${names.join(', ')}${same.length > MAX_NAMES ? ` +${same.length - MAX_NAMES}` : ''}:`;
    const isCommon = 'id' in same[0].text ? same.length === checked && checked > 1 : same.length === results.length;
    const namesItself = same[0].text === firstUnknown?.error;
    terminal.note(joinTexts([!isCommon && !namesItself && { en: who, ko: who }, same[0].text]));
  }
}
