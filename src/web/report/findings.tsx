import type { JSX } from 'preact';
import { type Diagnosis, type NamedRule, outcomeName, type Report, verdictName } from '../../contracts/report.js';
import type { PageReport } from '../../problems/page-data.js';
import { compose, type Text } from '../../text.js';
import { Icon } from '../icon.js';
import { useSay } from '../language.js';
import { Prose } from '../layout.js';
import { Example, Output } from './outputs.js';

/** A rule's title says what is right, so without these it would read as the mistake. */
const CERTAINTIES: Record<Diagnosis['certainty'], Text> = {
  exact: { en: 'The rule that your program breaks', ko: '내 프로그램이 어긴 규칙' },
  'begins-here': { en: 'The first rule that it seems to break', ko: '먼저 확인할 규칙' },
  split: { en: 'More than one rule is in doubt', ko: '의심되는 규칙이 여러 개입니다' },
};

const STDERR: Text = { en: 'Your stderr', ko: '표준 에러 출력' };
const PRINTS: Text = { en: 'What it printed', ko: '출력한 내용' };

export function OutcomeName({ report }: { report: Report | undefined }): JSX.Element {
  const verdict = report?.isPartial ? undefined : report?.verdict;
  return (
    <span class={`verdict ${verdict ?? 'unchecked'}`}>
      <Icon name={verdict === 'accepted' ? 'right' : verdict ? 'wrong' : 'warning'} />
      {useSay()(outcomeName(report))}
    </span>
  );
}

export function DiagnosisText({ diagnosis }: { diagnosis: Diagnosis }): JSX.Element {
  const say = useSay();
  const { rule, certainty, message, suspects, held } = diagnosis;
  return (
    <>
      <p class="eyebrow">{say(CERTAINTIES[certainty])}</p>
      {rule && <h2>{say(rule.title)}</h2>}
      {message.map((paragraph) => (
        <Prose key={paragraph.en} text={paragraph} />
      ))}
      <RuleList title={{ en: 'Suspects', ko: '의심되는 규칙' }} rules={suspects} mark="?" />
      <RuleList title={{ en: 'Rules that held', ko: '잘 지킨 규칙' }} rules={held} mark="✓" />
    </>
  );
}

function RuleList({ title, rules, mark }: { title: Text; rules: NamedRule[]; mark: string }): JSX.Element | null {
  const say = useSay();
  if (rules.length === 0) return null;
  return (
    <>
      <h3 class="eyebrow">{say(title)}</h3>
      <ul class="rules">
        {rules.map((rule) => (
          <li key={rule.id}>
            <b>{mark}</b> {say(rule.title)}
          </li>
        ))}
      </ul>
    </>
  );
}

/** All that the check read and found, as text. */
export function Evidence({ report }: { report: PageReport }): JSX.Element {
  const say = useSay();
  const { counterexample, cases = [], compilerOutput, notes, tried, runs, seed } = report;
  const caseLines = cases.map(({ name, verdict, seconds }) =>
    compose((language) => `${name}: ${verdictName(verdict)[language]}${verdict ? `, ${seconds.toFixed(2)} s` : ''}`),
  );
  return (
    <section class="evidence">
      {counterexample && <Example report={report} example={counterexample} />}
      {counterexample?.stderr && (
        <Output name="stderr" title={report.call === undefined ? STDERR : PRINTS} text={counterexample.stderr} />
      )}
      {compilerOutput && (
        <Output name="compiler" title={{ en: 'Compiler output', ko: '컴파일러 메시지' }} text={compilerOutput} />
      )}
      <List title={{ en: 'Notes', ko: '참고' }} lines={notes} />
      <List title={{ en: 'Cases', ko: '케이스별 결과' }} lines={caseLines} />
      <List title={{ en: 'What was tried', ko: '검사한 입력' }} lines={counterexample ? [] : tried} />
      <p class="hint">{say({ en: `Runs: ${runs} · Seed: ${seed}`, ko: `실행 ${runs}회 · 시드 ${seed}` })}</p>
    </section>
  );
}

function List({ title, lines }: { title: Text; lines: Text[] }): JSX.Element | null {
  const say = useSay();
  if (lines.length === 0) return null;
  return (
    <div class="card list">
      <h2 class="eyebrow">{say(title)}</h2>
      <ul>
        {lines.map((line) => (
          <li key={line.en}>
            <Prose text={line} />
          </li>
        ))}
      </ul>
    </div>
  );
}
