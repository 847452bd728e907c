import type { JSX } from 'preact';
import { type Entry, glimpseOf, standingOf, verdictName } from '../../contracts/report.js';
import { groupBy } from '../../lists.js';
import type { PageData, PageReport } from '../../problems/page-data.js';
import { joinTexts, printable } from '../../text.js';
import { useSay } from '../language.js';
import { Hint, Masthead } from '../layout.js';
import { DiagnosisText, Evidence, OutcomeName } from './findings.js';
import { usePlace } from './source.js';
import { WeekTable } from './week.js';

interface ReportListProps extends NonNullable<PageData['list']> {
  /** The programs whose rows are open. */
  opened?: string[] | undefined;
  onOpened?(programs: string[]): void;
}

/** A report without a replay: of several programs, or on a problem that is not built in. */
export function ReportList({ entries, opened = [], onOpened, ...list }: ReportListProps): JSX.Element {
  const say = useSay();
  const title = list.title ? say(list.title) : '';
  if (entries.length === 1) {
    const [{ program, report }] = entries;
    return (
      <div class="report">
        <Masthead
          title={<OutcomeName report={report} />}
          summary={printable([program, title].filter(Boolean).join(' · '))}
        />
        <Findings {...entries[0]} />
      </div>
    );
  }
  const {
    wrong = [],
    unknown = [],
    right = [],
  } = Object.fromEntries(groupBy(entries, ({ report }) => standingOf(report)));
  const failuresFirst = [...wrong, ...unknown, ...right];
  const choose = (program: string): void => {
    if (!opened.includes(program)) onOpened?.([...opened, program]);
    document
      .querySelectorAll('.member')
      [failuresFirst.findIndex((entry) => entry.program === program)]?.scrollIntoView();
  };
  const judged = entries.length - unknown.length;
  const tally = joinTexts(
    [
      judged > 0 && { en: `${right.length} of ${judged} programs pass`, ko: `${judged}개 중 ${right.length}개 통과` },
      unknown.length > 0 && {
        en: `${unknown.length} could not be checked in full`,
        ko: `${unknown.length}개는 끝까지 검사하지 못함`,
      },
    ],
    ' · ',
  );
  return (
    <div class="report">
      <Masthead title={say(tally)} summary={printable(title)} />
      {list.week && <WeekTable week={list.week} entries={entries} onChoose={choose} />}
      {failuresFirst.map((entry) => {
        const { diagnosis, counterexample } = entry.report ?? {};
        const isOpen = opened.includes(entry.program);
        const toggle = (event: Event): void => {
          event.preventDefault();
          onOpened?.(isOpen ? opened.filter((other) => other !== entry.program) : [...opened, entry.program]);
        };
        return (
          <details key={entry.program} class="card member" open={isOpen}>
            {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button, also to the keyboard */}
            <summary onClick={toggle}>
              <b>{printable(entry.program)}</b>
              <OutcomeName report={entry.report} />
              <span>{diagnosis?.rule && `${say({ en: 'Rule', ko: '어긴 규칙' })}: ${say(diagnosis.rule.title)}`}</span>
              <span>
                {counterexample && `${say({ en: 'Input', ko: '반례' })}: `}
                <code>{counterexample && glimpseOf(entry.report?.call ?? counterexample.input)}</code>
              </span>
            </summary>
            <Findings {...entry} />
          </details>
        );
      })}
    </div>
  );
}

function Findings({ report, error }: Entry<PageReport>): JSX.Element {
  const say = useSay();
  const { linesCard, source } = usePlace(report);
  const headline = report?.headline ?? error;
  const repeatsVerdict = report && say(report.headline) === `${say(verdictName(report.verdict))}.`;
  // It comes first, as it may say why the verdict is in doubt.
  return (
    <div class="alone">
      {headline && !repeatsVerdict && (
        <section class="card diagnosis opening">
          <p class="headline">{printable(say(headline))}</p>
        </section>
      )}
      {linesCard}
      {source}
      {(report?.diagnosis || report?.stateNote) && (
        <section class="card diagnosis">
          {report.diagnosis && <DiagnosisText diagnosis={report.diagnosis} />}
          <Hint text={report.stateNote} />
        </section>
      )}
      {report && <Evidence report={report} />}
    </div>
  );
}
