// Starts and cancels checks, and keeps the status bar, the marks and the panel in step with them.
import { basename, dirname, resolve } from 'node:path';
import { type Disposable, env, Range, type TextDocument, Uri, ViewColumn, window, workspace } from 'vscode';
import { LoneRun } from './alone.js';
import { Check } from './check.js';
import type { Choices } from './choices.js';
import { chooseCompiler, compilerFor } from './compiler.js';
import { prepareGridwalk } from './gridwalk.js';
import { say } from './language.js';
import { Marks, rangeOfLine } from './marks.js';
import { Panel, type Request } from './panel.js';
import { chooseProblem } from './problem.js';
import { isSource } from './source.js';
import { SpecErrors } from './spec.js';
import { startFolder } from './start-folder.js';
import { Status } from './status.js';

/** Ten times the usual. */
const LONG_SEARCH = 4000;

export class Checks implements Disposable {
  private readonly choices: Choices;
  /** The latest of each file. */
  private readonly checks = new Map<TextDocument, Check>();
  /** Files that are being saved for a run, which must not start another. */
  private readonly saving = new Set<TextDocument>();
  private readonly marks = new Marks();
  private readonly specs = new SpecErrors();
  private readonly status = new Status();
  private readonly panel = new Panel((check, request) => this.serve(check, request));
  private readonly loneRun = new LoneRun();

  constructor(choices: Choices) {
    this.choices = choices;
  }

  /** The source in the editor. From the panel or a spec, the one that was last checked. */
  get subject(): TextDocument | undefined {
    const document = this.panel.isActive ? undefined : window.activeTextEditor?.document;
    if (document && isSource(document)) return document;
    const last = this.panel.check?.document;
    return (document?.languageId ?? 'gridwalk-spec') === 'gridwalk-spec' && !last?.isClosed ? last : undefined;
  }

  /** One that a save started, and so was not asked for just now, opens the panel only for a failure and asks nothing. */
  async start(document: TextDocument, isAsked = true, options: string[] = []): Promise<void> {
    if (!(await this.save(document))) return;
    this.checks.get(document)?.cancel();
    const check = new Check(document);
    this.checks.set(document, check);
    this.panel.check = check;
    if (isAsked) this.panel.reveal();
    let hasRevealed = isAsked;
    const onChange = (): void => {
      if (!hasRevealed && check.page && check.verdict !== 'accepted' && this.panel.check === check) {
        hasRevealed = true;
        this.panel.reveal();
      }
      this.refresh(document);
    };
    onChange();
    try {
      await check.run([...(await this.argumentsFor(document)), ...options], onChange);
    } finally {
      check.cancel();
      this.refresh(document);
    }
    if (this.checks.get(document) === check) await this.followUp(check, isAsked);
  }

  cancel(): void {
    this.loneRun.cancel();
    for (const check of this.checks.values()) check.cancel();
    this.refresh();
  }

  showResult(): void {
    this.panel.check = (this.subject && this.checks.get(this.subject)) ?? this.panel.check;
    this.panel.reveal();
    this.refresh();
  }

  onSaved(document: TextDocument): void {
    if (this.saving.has(document)) return;
    for (const check of this.checks.values()) {
      if (!this.restsOn(check, document)) continue;
      check.outdate();
      this.refresh(check.document);
    }
    if (workspace.isTrusted && this.choices.of(document.uri).checksOnSave) this.start(document, false);
  }

  onEdited(document: TextDocument): void {
    if (document.isDirty && this.choices.of(document.uri).checksOnSave) prepareGridwalk();
    this.refresh(document);
  }

  onClosed(document: TextDocument): void {
    this.checks.get(document)?.cancel();
    if (this.checks.delete(document)) this.marks.clear(document.uri);
    this.refresh();
  }

  /** With a file, its marks too. They stand only on the very text that was checked. */
  refresh(document?: TextDocument): void {
    const check = document && this.checks.get(document);
    if (check?.found && check.isCurrent) this.marks.show(check.document, check.found);
    else if (check) this.marks.clear(check.document.uri);
    this.panel.update();
    const { subject } = this;
    if (subject) this.status.show(this.checks.get(subject), this.choices.of(subject.uri).checksOnSave ?? false);
    else this.status.hide();
  }

  dispose(): void {
    this.cancel();
    for (const part of [this.marks, this.specs, this.status, this.panel, this.loneRun]) part.dispose();
  }

  private restsOn({ document }: Check, other: TextDocument): boolean {
    if (other === document) return false;
    const folder = dirname(other.fileName);
    const isPart = /^(spec\.txt|correct.*|.*\.(h|hpp|in|out))$/.test(basename(other.fileName));
    return folder === this.choices.of(document.uri).problem || (isPart && folder === dirname(document.fileName));
  }

  /** With the specs that are being edited, which a check would otherwise read as they were. */
  private async save(document: TextDocument): Promise<boolean> {
    for (const spec of workspace.textDocuments) {
      if (spec.languageId === 'gridwalk-spec' && spec.isDirty && !spec.isUntitled) await spec.save();
    }
    this.saving.add(document);
    try {
      return !document.isDirty || (await document.save());
    } finally {
      this.saving.delete(document);
    }
  }

  private async argumentsFor(document: TextDocument): Promise<string[]> {
    const problem = this.choices.problemOf(document);
    // A program may drift any distance in small steps.
    if (problem !== undefined) this.choices.setProblemOf(document, problem);
    const compiler = await compilerFor(document, this.choices);
    return ['check', ...(problem ? [problem] : []), document.fileName, ...(compiler ? ['--compiler', compiler] : [])];
  }

  /** Offers the way out of an error. The panel has its message: a notification would make links of a user's text. */
  private async followUp({ document, ending }: Check, isAsked: boolean): Promise<void> {
    if (ending?.event !== 'error') return;
    const { id, file, line = 1, message, candidates } = ending;
    if (id === 'bad-spec' && file) {
      const path = resolve(dirname(document.fileName), file);
      await this.specs.show(path, line, message, isAsked ? columnOf(document) : undefined);
    } else if (isAsked && (id === 'unknown-problem' || id === 'ambiguous-problem')) {
      if (await chooseProblem(document, this.choices, candidates)) await this.start(document);
    } else if (isAsked && id === 'missing-tool') {
      const missing = say({
        en: 'A compiler is missing. The panel says how to install it; restart the editor afterwards.',
        ko: '컴파일러를 찾지 못했습니다. 패널의 안내대로 설치한 뒤 편집기를 다시 시작해 주세요.',
      });
      const wantsToChoose = await window.showWarningMessage(missing, say({ en: 'I Have One…', ko: '직접 고르기…' }));
      if (wantsToChoose && (await chooseCompiler(document.uri, this.choices))) await this.start(document);
    }
  }

  private async serve({ document: checked, example, found }: Check, request: Request): Promise<void> {
    const document = await workspace.openTextDocument(checked.uri);
    if (request.kind === 'go to') {
      const { start } = rangeOfLine(document, request.line);
      const selection = new Range(start, start);
      await window.showTextDocument(document, { viewColumn: columnOf(document), selection });
    } else if (request.kind === 'choose a problem') {
      if (await chooseProblem(document, this.choices)) await this.start(document);
    } else if (request.kind === 'add a reference') {
      const choice = await startFolder(document.uri);
      if (choice === undefined) return;
      await this.choices.setProblemOf(document, choice.problem);
      await this.start(document);
    } else if (request.kind === 'search longer') {
      await this.start(document, true, ['--count', `${LONG_SEARCH}`, '--seed', `${(found?.seed ?? 1) + 1}`]);
    } else if (example && request.kind === 'copy') await env.clipboard.writeText(example.call ?? example.input);
    else if (example && request.kind === 'save') {
      const file = await window.showSaveDialog({
        title: say({ en: 'Save the input', ko: '입력 저장' }),
        defaultUri: Uri.joinPath(document.uri, '..', 'input.txt'),
      });
      if (file) await workspace.fs.writeFile(file, Buffer.from(example.input));
    } else if (example && request.kind === 'run' && (await this.save(document))) {
      await this.loneRun.start(await this.argumentsFor(document), dirname(document.fileName), example.input);
    }
  }
}

/** Where the file is open, so that going to it never covers the panel. */
function columnOf({ uri }: TextDocument): ViewColumn {
  const holds = (input: unknown): boolean => `${(input as { uri?: Uri } | undefined)?.uri}` === `${uri}`;
  return window.tabGroups.all.find(({ tabs }) => tabs.some(({ input }) => holds(input)))?.viewColumn ?? ViewColumn.One;
}
