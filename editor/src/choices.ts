import { extname } from 'node:path';
import type { Memento, TextDocument, Uri } from 'vscode';
import { parametersOf } from '../../src/tasks/find/clues.js';

const MAX_KEPT_LENGTH = 20_000;
/** A file with less of its old lines than this holds another program. One that is shorter than this tells nothing. */
const KEPT = { share: 1 / 3, lines: 4 };

interface FileChoices {
  /** An id, or the path of a folder. */
  problem?: string | undefined;
  /** The program that it was last used for. */
  source?: string;
  checksOnSave?: boolean;
}

/** What the user has chosen. None of it is a setting, since a folder could bring settings of its own. */
export class Choices {
  private readonly store: Memento;

  constructor(store: Memento) {
    this.store = store;
  }

  of(file: Uri): FileChoices {
    return this.store.get(`file ${file}`, {});
  }

  async change(file: Uri, change: FileChoices): Promise<void> {
    await this.store.update(`file ${file}`, { ...this.of(file), ...change });
  }

  /** Learners paste each new solution over the last, and the old problem would accuse it. */
  problemOf(document: TextDocument): string | undefined {
    const { problem, source } = this.of(document.uri);
    return source === undefined || isSameProgram(source, startOf(document)) ? problem : undefined;
  }

  async setProblemOf(document: TextDocument, problem: string | undefined): Promise<void> {
    await this.change(document.uri, { problem, source: startOf(document) });
  }

  /** One for all files of a kind. */
  compilerFor(file: Uri): string | undefined {
    return this.store.get(`compiler ${extname(file.path)}`);
  }

  async setCompilerFor(file: Uri, path: string | undefined): Promise<void> {
    await this.store.update(`compiler ${extname(file.path)}`, path);
  }

  /** Whether a Python that a folder proposes may be run. Undefined until the user has said. */
  allows(python: string): boolean | undefined {
    return this.store.get(`python ${python}`);
  }

  async setAllowed(python: string, isAllowed: boolean): Promise<void> {
    await this.store.update(`python ${python}`, isAllowed);
  }
}

function startOf(document: TextDocument): string {
  return document.getText().slice(0, MAX_KEPT_LENGTH);
}

function isSameProgram(before: string, after: string): boolean {
  const [old, own] = [before, after].map(parametersOf);
  if (old !== undefined && own !== undefined && old !== own) return false;
  const [known, lines] = [before, after].map((text) => text.match(/\w.*\S/g) ?? ([] as string[]));
  return lines.length < KEPT.lines || lines.filter((line) => known.includes(line)).length >= KEPT.share * lines.length;
}
