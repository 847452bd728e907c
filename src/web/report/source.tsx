import type { JSX } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { SourceLine } from '../../contracts/divergence.js';
import { type Report, startAt } from '../../contracts/report.js';
import { holdsSource } from '../../problems/page-data.js';
import { printable } from '../../text.js';
import { useCentred } from '../centred.js';
import { useSay } from '../language.js';
import { Hint, Prose } from '../layout.js';
import { HostContext } from './host.js';
import { Values } from './values.js';

interface LinesProps {
  report: Report;
  /** The line that the reader has picked, if any. */
  chosen?: number | undefined;
  onChoose?(line: number): void;
}

/** The two cards on a fault's place, which share the line that is picked. */
export function usePlace(report: Report | undefined): Record<'linesCard' | 'source', JSX.Element | undefined> {
  const [chosen, onChoose] = useState<number>();
  // An editor has the source beside it.
  const source = useContext(HostContext) ? undefined : report?.source;
  return {
    linesCard: report && <LinesCard {...{ report, chosen, onChoose }} />,
    source: report && source ? <SourceCard {...{ report, chosen, source }} /> : undefined,
  };
}

/** Where to start reading, where the program crashes, and where it first goes wrong. */
function LinesCard({ report, chosen, onChoose }: LinesProps): JSX.Element | null {
  const say = useSay();
  const host = useContext(HostContext);
  const { fault, divergence, lines, edit } = report;
  const [first] = lines;
  if (!first && !divergence) return null;
  const choose = ({ file, line }: SourceLine): void => {
    onChoose?.(line);
    host?.goTo({ file, line });
  };
  return (
    <section class="card divergence">
      {first && <h2>{say(startAt(first))}</h2>}
      {[fault, divergence].flatMap((finding) =>
        finding?.message.map((text, at) => (
          <Prose key={text.en} class={at === 0 ? 'headline' : undefined} text={text} />
        )),
      )}
      {divergence && <Values divergence={divergence} />}
      <div class="leads">
        {lines.map((place) => (
          <button
            key={place.line}
            type="button"
            aria-pressed={place.line === (chosen ?? first.line)}
            onClick={() => choose(place)}
          >
            <b>{printable(`${place.file}:${place.line}`)}</b>
            <code>{printable(place.text)}</code>
            <span>{printable(say(place.role)).replaceAll('`', '')}</span>
          </button>
        ))}
      </div>
      {edit && (
        <details class="edit">
          <summary>
            {say({
              en: `Show an edit of line ${edit.line} that passes the whole check`,
              ko: `검사를 모두 통과하는 ${edit.line}번째 줄의 수정 보기`,
            })}
          </summary>
          <pre>{printable(`- ${edit.before.trim()}\n+ ${edit.after.trim()}`)}</pre>
        </details>
      )}
      <Hint text={first && !host && holdsSource} />
    </section>
  );
}

/** The whole source, with the lines to read marked in it. */
function SourceCard({ report, chosen, source }: LinesProps & { source: string }): JSX.Element {
  const say = useSay();
  const lines = report.lines.map(({ line }) => line);
  const current = chosen ?? lines[0];
  const box = useCentred<HTMLOListElement>('.chosen', [current]);
  useEffect(() => {
    if (chosen !== undefined) box.current?.scrollIntoView({ block: 'nearest' });
  }, [chosen]);
  const classOf = (line: number): string | undefined =>
    line === current ? 'lead chosen' : lines.includes(line) ? 'lead' : undefined;
  return (
    <section class="card listing">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it */}
      <ol class="source" ref={box} tabIndex={0} aria-label={say({ en: 'Your source', ko: '내 소스 코드' })}>
        {source
          .trimEnd()
          .split(/\r\n?|\n/)
          .map((text, at) => (
            <li key={at} class={classOf(at + 1)}>
              {printable(text)}
            </li>
          ))}
      </ol>
    </section>
  );
}
