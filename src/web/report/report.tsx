import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { verdictName } from '../../contracts/report.js';
import type { ProblemName } from '../../problems/list.js';
import type { PageData, PageReport } from '../../problems/page-data.js';
import { joinTexts, printable } from '../../text.js';
import { attempt } from '../attempt.js';
import { useSay } from '../language.js';
import { Answer, Hint, Masthead } from '../layout.js';
import { LongText } from '../long-text.js';
import { carried } from '../problems.js';
import { THE_START } from '../state/edits.js';
import { tabTitle } from '../tabs.js';
import type { Place } from '../view.js';
import { DiagnosisText, Evidence, OutcomeName } from './findings.js';
import { lineOfCase, lineOfQuery } from './marks.js';
import { shownOutput } from './outputs.js';
import { usePlace } from './source.js';

interface ReportProps {
  name: ProblemName;
  report: PageReport;
  replayed: PageData['replayed'];
  /** Undefined until the reader moves the replay. */
  movedTo: Place | undefined;
  onMove(place: Place): void;
  /** Takes the counterexample to the problem's own tab. */
  onOpen?(input: string, place: Place): void;
}

export function ReportTab({ name, report, replayed, movedTo, onMove, onOpen }: ReportProps): JSX.Element {
  const say = useSay();
  const { verdict, headline, counterexample, diagnosis, divergence } = report;
  const { view, tracer } = carried[name];
  const mistaken = diagnosis?.recording;
  const turn = divergence?.turn ?? diagnosis?.turn ?? null;
  const shown = replayed ?? counterexample;
  const traced = useMemo(() => shown && attempt(() => tracer(shown.input)), [name, shown]);
  const trace = traced?.value;
  const decisive = useMemo(
    () => (trace && shown ? view.decisivePlace({ trace, mistaken, counterexample: shown, turn }) : THE_START),
    [trace],
  );
  const place = movedTo ?? decisive;
  const whichCase = replayed &&
    replayed.of > 1 && {
      en: `The replay shows case ${replayed.number} of ${replayed.of}.`,
      ko: `테스트 케이스 ${replayed.of}개 중 ${replayed.number}번을 보여 줍니다.`,
    };
  const { linesCard, source } = usePlace(report);
  const lead = (
    <>
      {linesCard}
      <section class="card diagnosis">
        {(!diagnosis || say(headline) !== `${say(verdictName(verdict))}.`) && (
          <p class="headline">{printable(say(headline))}</p>
        )}
        {diagnosis && <DiagnosisText diagnosis={diagnosis} />}
        <Hint text={report.stateNote} />
        <Hint text={traced?.error ?? whichCase} />
        {trace && shown && onOpen && (
          <button type="button" class="chip" onClick={() => onOpen(shown.input, place)}>
            {say({ en: 'Edit this input', ko: '이 입력 바꿔 보기' })}
          </button>
        )}
      </section>
    </>
  );
  const markedIn = (output: string): number | undefined => {
    const line = replayed ? lineOfCase(output, replayed.number) : lineOfQuery(output, place.item);
    return (replayed ? replayed.number > 1 : place.item > 0) ? line : undefined;
  };
  return (
    <div class="report">
      <Masthead
        title={<OutcomeName report={report} />}
        summary={say(joinTexts([tabTitle(name), trace && view.summary(trace)], ' · '))}
      >
        {counterexample && (
          <>
            <Answer label={{ en: 'Answer', ko: '정답' }}>
              <LongText text={counterexample.expected} marked={markedIn(counterexample.expected)} />
            </Answer>
            <Answer kind="printed" label={{ en: 'Your output', ko: '내 출력' }}>
              <LongText text={shownOutput(counterexample.actual) || '–'} marked={markedIn(counterexample.actual)} />
            </Answer>
          </>
        )}
      </Masthead>
      {trace ? (
        <view.Viewer
          trace={trace}
          mistaken={mistaken}
          wrongTurn={divergence?.turn}
          foot={source}
          place={place}
          onPlace={(to) => onMove({ ...place, ...to })}
          lead={lead}
          tail={<Evidence report={report} />}
        />
      ) : (
        <div class="alone">
          {lead}
          {source}
          <Evidence report={report} />
        </div>
      )}
    </div>
  );
}
