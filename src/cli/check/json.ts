import type { Sighting } from '../../contracts/report.js';
import type { RoundEvent } from '../../rounds/round.js';
import { joinTexts, type Language } from '../../text.js';

export function jsonLine(fields: object, isIndented: boolean): string {
  const json = JSON.stringify(fields, null, isIndented ? 2 : 0);
  // JSON.stringify leaves the C1 controls, which some terminals obey.
  return `${json.replace(/[\u007f-\u009f]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`)}\n`;
}

export function sightingJson({ verdict, headline, counterexample, call }: Sighting, language: Language): object {
  return { verdict, headline: headline[language], ...counterexample, call };
}

export function resultJson(event: RoundEvent & { event: 'place' | 'result' | 'error' }, language: Language): object {
  const subject = { problem: event.target?.label ?? null, program: event.program };
  if (event.event === 'error') return { ...subject, verdict: null, error: event.text[language] };
  const { report } = event;
  const { diagnosis, divergence = null, lines } = report;
  return {
    ...subject,
    verdict: report.verdict,
    headline: report.headline[language],
    runs: report.runs,
    seed: report.seed,
    notes: report.notes.map((note) => note[language]),
    noteIds: report.notes.map(({ id }) => id),
    compilerOutput: report.compilerOutput,
    cases: (report.cases ?? []).map((one) => ({ ...one, seconds: Number(one.seconds.toFixed(3)) })),
    mended: report.mended ?? [],
    counterexample: report.counterexample,
    call: report.call ?? null,
    difference: report.difference ?? null,
    lines: lines.map(({ line }) => line),
    places: lines.map((place) => ({ ...place, role: place.role[language] })),
    edit: report.edit ?? null,
    linesRun: report.linesRun ?? [],
    diagnosis: diagnosis && {
      rule: diagnosis.rule?.id ?? null,
      certainty: diagnosis.certainty,
      suspects: diagnosis.suspects.map(({ id }) => id),
      held: diagnosis.held.map(({ id }) => id),
      turn: diagnosis.turn,
      message: joinTexts(diagnosis.message)[language],
    },
    crashLine: report.fault?.lines[0].line ?? null,
    divergence: divergence && {
      turn: divergence.turn,
      phase: divergence.phase ?? null,
      what: divergence.what,
      variable: divergence.variable,
      expected: divergence.expected,
      actual: divergence.actual,
      lines: lines.map(({ line }) => line),
      message: joinTexts(divergence.message)[language],
    },
  };
}
