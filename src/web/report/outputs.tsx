import type { ComponentChildren, JSX } from 'preact';
import { useContext, useMemo, useState } from 'preact/hooks';
import type { Counterexample, Difference } from '../../contracts/report.js';
import type { PageReport } from '../../problems/page-data.js';
import { grouped, printable, type Text } from '../../text.js';
import { useSay } from '../language.js';
import { Hint } from '../layout.js';
import { LongText } from '../long-text.js';
import { HostContext } from './host.js';
import { differingLines, GAP } from './marks.js';

/** A browser takes seconds to lay out a line of megabytes. */
const MAX_INPUT_SHOWN = 2 ** 18;
/** An answer within both can be compared at a glance. */
const GLANCE = { lines: 6, characters: 80 };

const EXPECTED: Text = { en: 'Right answer', ko: '정답' };
const ACTUAL: Text = { en: 'Your output', ko: '내 출력' };
const RETURNED: Text = { en: 'Your function returned', ko: '내 반환값' };

/** A program's text with its invisible characters spelt out. Windows line ends are no fault, so they are not. */
export function shownOutput(text: string): string {
  return printable(text.replaceAll('\r\n', '\n'));
}

/** The input and both answers to it. */
export function Example({ report, example }: { report: PageReport; example: Counterexample }): JSX.Element {
  const { difference, call } = report;
  const { expected, actual } = example;
  const marked = useMemo(() => (difference ? differingLines(example, difference) : {}), [example]);
  const hasLines = [expected, actual].some((text) => text.trim().includes('\n'));
  const isLong = [expected, actual].some(
    (text) => text.length > GLANCE.characters || text.split('\n').length > GLANCE.lines,
  );
  return (
    <>
      <Input report={report} input={example.input} />
      {difference && isLong && <FirstDifference {...difference} />}
      <Output name="expected" title={EXPECTED} text={expected} marked={hasLines ? marked.expected : undefined} />
      {(call === undefined || actual !== '') && (
        <Output
          name="actual"
          title={call === undefined ? ACTUAL : RETURNED}
          text={actual}
          marked={hasLines ? marked.actual : undefined}
        />
      )}
    </>
  );
}

function Input({ report: { call, inputLength }, input }: { report: PageReport; input: string }): JSX.Element {
  const say = useSay();
  const host = useContext(HostContext);
  const [copied, setCopied] = useState<{ input: string; label: Text }>();
  const whole = call ?? input;
  const shown = whole.slice(0, MAX_INPUT_SHOWN);
  const [part, all] = [shown.length, inputLength ?? whole.length].map(grouped);
  const isHeld = inputLength === undefined || host !== undefined;
  const copy = async (): Promise<void> => {
    try {
      if (host) host.useInput('copy');
      else await navigator.clipboard.writeText(whole);
      setCopied({ input, label: { en: 'Copied', ko: '복사했습니다' } });
    } catch {
      setCopied({ input, label: { en: 'The browser refused to copy', ko: '브라우저가 복사를 막았습니다' } });
    }
  };
  const action = (label: Text, onClick: () => void): JSX.Element => (
    <button type="button" class="chip" onClick={onClick}>
      {say(label)}
    </button>
  );
  const rest = isHeld
    ? { en: 'Copy takes all of it.', ko: '복사를 누르면 전체가 복사됩니다.' }
    : { en: 'For all of it, check again with --save.', ko: '전체를 받으려면 --save를 붙여 다시 검사해 주세요.' };
  return (
    <Output
      name="input"
      title={call === undefined ? { en: 'Input', ko: '입력' } : { en: 'The call', ko: '함수 호출' }}
      text={shown}
      hint={
        part !== all && {
          en: `These are the first ${part} of ${all} characters. ${rest.en}`,
          ko: `전체 ${all}자 중 처음 ${part}자입니다. ${rest.ko}`,
        }
      }
    >
      {isHeld && action(copied?.input === input ? copied.label : { en: 'Copy', ko: '복사' }, copy)}
      {host && action({ en: 'Save', ko: '저장' }, () => host.useInput('save'))}
      {host && action({ en: 'Run alone', ko: '이 입력만 실행' }, () => host.useInput('run'))}
    </Output>
  );
}

function FirstDifference({ line, expected, actual }: Difference): JSX.Element {
  const say = useSay();
  const row = (title: Text, text: string | null): JSX.Element => (
    <>
      <dt>{say(title)}</dt>
      <dd>
        {text === null ? (
          say({ en: '(no more output)', ko: '(출력이 끝남)' })
        ) : (
          <span class="printed-line">{shownOutput(text)}</span>
        )}
      </dd>
    </>
  );
  return (
    <div class="card difference">
      <h2 class="eyebrow">
        {say({
          en: `The first difference is on line ${grouped(line)}`,
          ko: `${grouped(line)}번째 줄에서 처음 달라집니다`,
        })}
      </h2>
      <dl>
        {row(EXPECTED, expected)}
        {row(ACTUAL, actual)}
      </dl>
    </div>
  );
}

interface OutputProps {
  name: string;
  title: Text;
  text: string;
  marked?: number | undefined;
  hint?: Text | false;
  /** Buttons. */
  children?: ComponentChildren;
}

export function Output({ name, title, text, marked, hint, children }: OutputProps): JSX.Element {
  const say = useSay();
  const gap = { en: 'It is long, so its middle is left out at the …', ko: '너무 길어서 … 부분은 생략했습니다.' };
  const empty =
    name === 'input'
      ? { en: 'It is empty.', ko: '빈 입력입니다.' }
      : { en: 'Nothing was printed.', ko: '아무것도 출력하지 않았습니다.' };
  return (
    <div class={`card output ${name}`}>
      <div class="card-top">
        <h2 class="eyebrow">{say(title)}</h2>
        <div class="chips">{children}</div>
      </div>
      {text === '' ? <Hint text={empty} /> : <LongText text={shownOutput(text)} marked={marked} />}
      <Hint text={hint ?? (text.includes(GAP) && gap)} />
    </div>
  );
}
