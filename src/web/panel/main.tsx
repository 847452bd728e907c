// The report alone, as VS Code shows it beside the code. It is loaded once, and is sent each result.
import { type JSX, render } from 'preact';
import { useState } from 'preact/hooks';
import { isOnExamplesAlone } from '../../contracts/report.js';
import type { PageData } from '../../problems/page-data.js';
import type { Text } from '../../text.js';
import { LanguageContext, useSay } from '../language.js';
import { type Host, HostContext } from '../report/host.js';
import { ReportList } from '../report/list.js';
import { ReportTab } from '../report/report.js';
import type { Place } from '../view.js';
import type { FromPanel, Offer, ToPanel } from './messages.js';

declare function acquireVsCodeApi(): { postMessage(message: FromPanel): void };

const editor = acquireVsCodeApi();
const host: Host = {
  goTo: ({ line }) => editor.postMessage({ kind: 'go to', line }),
  useInput: (kind) => editor.postMessage({ kind }),
};

const CHECKING: Text = { en: 'Checking…', ko: '검사하는 중…' };
const STANDINGS: Record<ToPanel['standing'], Text | undefined> = {
  checking: { en: 'Looking for a smaller input, and for the line…', ko: '더 작은 반례와 살펴볼 줄을 찾는 중…' },
  cancelled: { en: 'The check was cancelled.', ko: '검사를 취소했습니다.' },
  changed: {
    en: 'The code has changed since this result. Check it again.',
    ko: '이 결과가 나온 뒤에 코드가 바뀌었습니다. 다시 검사해 보세요.',
  },
  done: undefined,
};

function Report({ page: { problem, report, replayed, list } }: { page: PageData }): JSX.Element | undefined {
  const [movedTo, onMove] = useState<Place>();
  if (list) return <ReportList {...list} />;
  return problem && report && <ReportTab name={problem} {...{ report, replayed, movedTo, onMove }} />;
}

const OFFERS: Record<Offer, Text> = {
  'add a reference': { en: 'Add a right program, to try more inputs', ko: '정답 코드를 추가해 더 검사하기' },
  'search longer': { en: 'Try ten times as many inputs', ko: '입력을 열 배로 늘려 더 찾기' },
  'choose a problem': { en: 'Choose another problem', ko: '다른 문제 고르기' },
};

function Offers({ page: { list } }: { page: PageData }): JSX.Element {
  const say = useSay();
  // A built-in problem has a page of its own, and a fixed suite.
  const report = list?.entries[0].report;
  const more: Offer[] =
    report?.verdict === 'accepted' ? [isOnExamplesAlone(report) ? 'add a reference' : 'search longer'] : [];
  return (
    <div class="chips offers">
      {[...more, 'choose a problem' as const].map((kind) => (
        <button key={kind} type="button" class="chip" onClick={() => editor.postMessage({ kind })}>
          {say(OFFERS[kind])}
        </button>
      ))}
    </div>
  );
}

let [page, pages]: [ToPanel['page'], number] = [null, 0];
addEventListener('message', ({ data }: MessageEvent<ToPanel>) => {
  const { language, standing, isOld } = data;
  if (data.page !== undefined) [page, pages] = [data.page, pages + 1];
  const line = standing === 'checking' && (isOld || !page) ? CHECKING : STANDINGS[standing];
  document.documentElement.lang = language;
  render(
    <LanguageContext.Provider value={language}>
      <HostContext.Provider value={host}>
        <p class="standing" role="status">
          {line?.[language]}
        </p>
        <main class={isOld ? `old ${standing}` : standing}>{page && <Report key={pages} page={page} />}</main>
        {page && standing !== 'checking' && <Offers page={page} />}
      </HostContext.Provider>
    </LanguageContext.Provider>,
    document.getElementById('app') as HTMLElement,
  );
});

const followTheme = (): void => {
  const isLight = /light/.test(document.body.dataset.vscodeThemeKind ?? '');
  document.documentElement.dataset.theme = isLight ? 'light' : 'dark';
};
new MutationObserver(followTheme).observe(document.body, { attributes: true });
followTheme();
editor.postMessage({ kind: 'ready' });
