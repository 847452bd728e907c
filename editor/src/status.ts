import { type Disposable, StatusBarAlignment, ThemeColor, window } from 'vscode';
import { outcomeName, verdictName } from '../../src/contracts/report.js';
import type { Text } from '../../src/text.js';
import type { Check } from './check.js';
import { say } from './language.js';

/** The two items of the status bar: how a file's check stands, and whether a save starts one. */
export class Status implements Disposable {
  private readonly state = window.createStatusBarItem('state', StatusBarAlignment.Left, -1);
  private readonly onSave = window.createStatusBarItem('onSave', StatusBarAlignment.Left, -2);

  show(check: Check | undefined, checksOnSave: boolean): void {
    const { icon, text, hint, command } = lookOf(check);
    const isWrong = icon === 'error';
    Object.assign(this.state, { name: 'gridwalk', text: `$(${icon}) ${text}`, tooltip: say(hint), command });
    this.state.backgroundColor = isWrong ? new ThemeColor('statusBarItem.errorBackground') : undefined;
    this.onSave.name = say({ en: 'gridwalk: check on save', ko: 'gridwalk: 저장할 때 검사' });
    this.onSave.text = say(
      checksOnSave
        ? { en: '$(eye) On save: on', ko: '$(eye) 저장할 때 검사: 켬' }
        : { en: '$(eye-closed) On save: off', ko: '$(eye-closed) 저장할 때 검사: 끔' },
    );
    this.onSave.tooltip = say({
      en: 'Whether gridwalk checks this file each time that it is saved',
      ko: '이 파일을 저장할 때마다 gridwalk로 검사할지 정합니다',
    });
    this.onSave.command = 'gridwalk.toggleOnSave';
    this.state.show();
    this.onSave.show();
  }

  hide(): void {
    this.state.hide();
    this.onSave.hide();
  }

  dispose(): void {
    this.state.dispose();
    this.onSave.dispose();
  }
}

function lookOf(check: Check | undefined): { icon: string; text: string; hint: Text; command: string } {
  if (check?.isRunning) {
    const { activity = say({ en: 'starting', ko: '시작하는 중' }), runs = 0 } = check.progress ?? {};
    const count = runs > 0 && say({ en: `${runs} run${runs === 1 ? '' : 's'}`, ko: `${runs}회 실행` });
    const text = [check.verdict ? say(verdictName(check.verdict)) : 'gridwalk', activity, count];
    const hint = { en: 'Cancel the check', ko: '검사 취소' };
    return { icon: 'sync~spin', text: text.filter(Boolean).join(' · '), hint, command: 'gridwalk.cancel' };
  }
  if (!check?.ending || !check.isCurrent) {
    return {
      icon: 'beaker',
      text: 'gridwalk',
      hint: { en: 'Check this file', ko: '이 파일 검사' },
      command: 'gridwalk.check',
    };
  }
  const { report } = check;
  const verdict = report?.isPartial ? undefined : report?.verdict;
  return {
    icon: verdict === 'accepted' ? 'pass' : verdict ? 'error' : 'warning',
    text: say(outcomeName(report)),
    hint: { en: 'Show the result', ko: '검사 결과 보기' },
    command: 'gridwalk.showResult',
  };
}
