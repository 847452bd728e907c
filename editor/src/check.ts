import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { TextDocument } from 'vscode';
import type { Entry, Verdict } from '../../src/contracts/report.js';
import type { PageData, PageReport } from '../../src/problems/page-data.js';
import { compose, type Text } from '../../src/text.js';
import { type CheckEvent, type Found, runGridwalk, withTemporaryFile } from './gridwalk.js';
import { language, say } from './language.js';

type EventOf<Kind> = Extract<CheckEvent, { event: Kind }>;

/** The command's own advice is about flags and other commands. */
const UNKNOWN_PROBLEM: Text = {
  en: 'gridwalk cannot tell which problem this file solves. Press Ctrl + Alt + G to choose it, or start the file with a comment such as "gridwalk: programmers/42885".',
  ko: '어떤 문제를 푼 파일인지 알아내지 못했습니다. Ctrl + Alt + G를 눌러 문제를 고르거나, 파일 맨 위에 "gridwalk: programmers/42885" 같은 주석을 적어 주세요.',
};

/** One check of one file, and all that it has told so far. */
export class Check {
  readonly document: TextDocument;
  progress?: EventOf<'progress'>;
  verdict?: Verdict | undefined;
  example?: { input: string; call?: string | null } | null;
  found?: Found | undefined;
  /** A check that was cancelled has none. */
  ending?: EventOf<'result' | 'error'>;
  page?: PageData | undefined;
  private text: string | undefined;
  private readonly cancelling = new AbortController();

  constructor(document: TextDocument) {
    this.document = document;
    this.text = document.getText();
  }

  get isRunning(): boolean {
    return this.ending === undefined && !this.cancelling.signal.aborted;
  }

  get report(): PageReport | undefined {
    return this.page?.report ?? this.page?.list?.entries[0].report;
  }

  /** Whether the file still reads as it did. Undo can make it so again. */
  get isCurrent(): boolean {
    return !this.document.isClosed && this.text === this.document.getText();
  }

  /** For a change to something else that the result rests on. */
  outdate(): void {
    this.text = undefined;
  }

  cancel(): void {
    this.cancelling.abort();
  }

  async run(args: string[], onChange: () => void): Promise<void> {
    const { signal } = this.cancelling;
    await withTemporaryFile('report.html', async (report) => {
      const onLine = (line: string): void => {
        this.hear(JSON.parse(line), report);
        onChange();
      };
      const cwd = dirname(this.document.fileName);
      const { stderr } = await runGridwalk([...args, '--events', '--report', report], { cwd, signal, onLine });
      if (!this.isRunning) return;
      const stopped = say({ en: 'gridwalk stopped with no result.', ko: 'gridwalk가 결과 없이 멈췄습니다.' });
      this.hear({ event: 'error', message: stderr.trim() || stopped }, report);
      onChange();
    });
  }

  private hear(event: CheckEvent, report: string): void {
    switch (event.event) {
      case 'progress':
        this.progress = event;
        break;
      case 'counterexample': {
        const { verdict, headline, call, input, expected, actual, stderr } = event;
        this.verdict = verdict;
        this.example = event;
        const counterexample = { input, expected, actual, stderr };
        const unknown = { runs: 0, seed: 0, notes: [], tried: [], compilerOutput: '', lines: [], diagnosis: null };
        this.showAlone({ report: { ...unknown, verdict, headline: compose(() => headline), call, counterexample } });
        break;
      }
      case 'place':
      case 'result':
        // The page of the place may be giving way to that of the result.
        this.page = dataOf(readFileSync(report, 'utf8')) ?? this.page;
        for (const entry of this.page?.list?.entries ?? []) {
          entry.program = basename(entry.program);
          // It advises flags and a command, for which the panel has a button.
          if (entry.report) entry.report.notes = entry.report.notes.filter(({ id }) => id !== 'weak-check');
        }
        if (event.event === 'result') this.ending = event;
        [this.found, this.verdict, this.example] = [
          event,
          event.verdict,
          event.counterexample && { ...event.counterexample, call: event.call },
        ];
        break;
      case 'error':
        [this.ending, this.found, this.verdict, this.example] = [event, undefined, undefined, null];
        this.showAlone({ error: event.id === 'unknown-problem' ? UNKNOWN_PROBLEM : compose(() => event.message) });
    }
  }

  private showAlone(entry: Omit<Entry<PageReport>, 'program'>): void {
    this.page = { language, list: { entries: [{ program: basename(this.document.fileName), ...entry }] } };
  }
}

/** The panel is the report page, kept loaded. So it needs only what a page was written with. */
function dataOf(page: string): PageData | undefined {
  const [, json] = /<script type="application\/json" id="data">([^<]*)</.exec(page) ?? [];
  return json === undefined ? undefined : JSON.parse(json);
}
