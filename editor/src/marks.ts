// The suspected lines of a source, and the edit that mends it.
import { basename } from 'node:path';
import {
  CodeAction,
  CodeActionKind,
  Diagnostic,
  DiagnosticSeverity,
  type Disposable,
  languages,
  Range,
  type TextDocument,
  type Uri,
  WorkspaceEdit,
} from 'vscode';
import type { Mend } from '../../src/contracts/report.js';
import type { Text } from '../../src/text.js';
import type { Found, Place } from './gridwalk.js';
import { say } from './language.js';

const START: Text = { en: 'Start here', ko: '이 줄부터 살펴보세요' };
const PERHAPS: Text = { en: 'Perhaps here', ko: '이 줄이 의심되지만 다른 곳일 수도 있습니다' };
const THEN: Text = { en: 'Then read this', ko: '그다음 살펴볼 줄' };

/** From the first character of a line to its last. Lines count from 1. */
export function rangeOfLine(document: TextDocument, line: number): Range {
  const { lineNumber, firstNonWhitespaceCharacterIndex, text } = document.lineAt(
    Math.max(Math.min(line, document.lineCount), 1) - 1,
  );
  return new Range(lineNumber, firstNonWhitespaceCharacterIndex, lineNumber, text.trimEnd().length);
}

/** Compilers name a place as `a.java:2`, and Python as `"a.py", line 2`. */
function firstErrorIn(compilerOutput: string, file: string): Place[] {
  const [, line] = compilerOutput
    .split(file)
    .flatMap((after) => /^(?::|", line )(\d+)(?![\d:]* (?:warning|note))/.exec(after) ?? []);
  return line
    ? [{ file, line: Number(line), role: say({ en: 'see the compiler’s words', ko: '컴파일러 메시지를 보세요' }) }]
    : [];
}

export class Marks implements Disposable {
  private readonly diagnostics = languages.createDiagnosticCollection('gridwalk');
  private readonly edits = new Map<string, Mend | null>();
  private readonly provider = languages.registerCodeActionsProvider(
    { scheme: 'file' },
    { provideCodeActions: (document, range) => this.fixesAt(document, range) },
    { providedCodeActionKinds: [CodeActionKind.QuickFix] },
  );

  /** `document` must stand as it was checked. */
  show(document: TextDocument, { headline, places, edit, divergence, verdict, compilerOutput }: Found): void {
    const own = places.filter(({ file }) => basename(file) === basename(document.fileName));
    if (edit && !own.some(({ line }) => line === edit.line)) {
      const role = say({ en: 'A small edit here passes the check', ko: '이 줄을 조금 고치면 검사를 통과합니다' });
      own.push({ file: document.fileName, line: edit.line, role });
    }
    if (verdict === 'compile-error') own.push(...firstErrorIn(compilerOutput, basename(document.fileName)));
    const marks = own.map(({ line, role, isGuess }, rank) => {
      const opening = rank > 0 ? say(THEN) : `${headline} ${say(isGuess ? PERHAPS : START)}`;
      const severity = rank > 0 || isGuess ? DiagnosticSeverity.Warning : DiagnosticSeverity.Error;
      const values = rank === 0 && divergence ? `\n${divergence.message}` : '';
      const mark = new Diagnostic(rangeOfLine(document, line), `${opening}: ${role}${values}`, severity);
      mark.source = 'gridwalk';
      return mark;
    });
    this.diagnostics.set(document.uri, marks);
    this.edits.set(`${document.uri}`, edit);
  }

  clear(file: Uri): void {
    this.diagnostics.delete(file);
    this.edits.delete(`${file}`);
  }

  dispose(): void {
    this.diagnostics.dispose();
    this.provider.dispose();
  }

  /** It is not marked as preferred, or the editor could apply it unasked. */
  private fixesAt(document: TextDocument, { start, end }: Range): CodeAction[] {
    const edit = this.edits.get(`${document.uri}`);
    if (!edit || edit.line - 1 < start.line || edit.line - 1 > end.line) return [];
    const { text, range } = document.lineAt(edit.line - 1);
    if (text !== edit.before) return [];
    const after = edit.after.trim();
    const title = after
      ? { en: `gridwalk: change to ${after}`, ko: `gridwalk: 이렇게 고치기 ${after}` }
      : { en: 'gridwalk: delete this line', ko: 'gridwalk: 이 줄 지우기' };
    const fix = new CodeAction(say(title), CodeActionKind.QuickFix);
    fix.diagnostics = this.diagnostics.get(document.uri)?.filter((mark) => range.contains(mark.range));
    fix.edit = new WorkspaceEdit();
    fix.edit.replace(document.uri, range, edit.after);
    return [fix];
  }
}
