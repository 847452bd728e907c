// Gathers what recording a program, and editing it, say of where its fault lies.
import type { Divergence } from '../contracts/divergence.js';
import type { Instruments } from '../contracts/program.js';
import type { Edit, Recorder, Site } from '../contracts/recorder.js';
import { clipped } from '../engine/long-texts.js';
import type { Runner } from '../engine/runner.js';
import { wordsIn } from '../engine/tokens.js';
import type { Trial } from '../engine/trial.js';
import { coverageLeads } from './coverage.js';
import { expectedFor, Matching, type Recorded } from './divergence/comparison.js';
import { divergenceOf } from './divergence/wording.js';
import { experiment } from './edits.js';
import { isDeletion, isPrint, outputLeads } from './output.js';
import { type Evidence, weighed } from './rank.js';
import { countsIn, Recordings } from './recording.js';
import { interleaved, type Sample, sampleFor } from './sample.js';
import { sliceLeads } from './slice.js';

const RECORDED = { failing: 14, passing: 20 };
const TRACE = { steps: 4000, seconds: 1 };
/** A trial keeps only the two ends of a long output. */
const COMPARED = 2048;
/** An edited program that takes this many times the steps of the original, and this many more, is taken to be endless. */
const ENDLESS = { times: 8, more: 20_000 };
/** How many places a rare edit moves up for standing on the most suspected line. */
const PULL_OF_SUSPICION = 2.5;

interface Gathered<Input> {
  evidence: Evidence;
  sites: Site[];
  /** The lines that the counterexample runs, with the last of them last. */
  linesRun: number[];
  matching?: Matching<Input>;
  divergence?: Divergence;
  /** The edits that left no input wrong, the most natural first. */
  flawless: Edit[];
}

type Seen<Input> = Omit<Gathered<Input>, 'flawless'> & { steps: Map<Trial<Input>, number> };

export async function gather<Input>(
  counterexample: Trial<Input>,
  runner: Runner<Input>,
  instruments: Instruments,
  crashLine: number | undefined,
): Promise<Gathered<Input>> {
  const [sample, recorder] = await Promise.all([sampleFor(counterexample, runner), instruments.recorder()]);
  const seen = (recorder && (await record(sample, runner, recorder, crashLine))) ?? {
    evidence: {},
    sites: [],
    linesRun: [],
    steps: new Map<Trial<Input>, number>(),
  };
  const { evidence, sites, linesRun, steps } = seen;

  const suspects = weighed(evidence, sites);
  const suspicion = new Map(
    suspects.map(({ line, strength }) => [line, Math.max(strength, 0) / Math.max(suspects[0].strength, 1)]),
  );
  const printing = linesRun.filter((line) => sites.some((site) => site.line === line && isPrint(site)));
  const isIdle = (line: number): boolean =>
    !linesRun.includes(line) && sites.some((site) => site.line === line && site.kind !== 'table');
  const orderOf = (edit: Edit): number =>
    isDeletion(edit) && printing.includes(edit.line)
      ? -PULL_OF_SUSPICION
      : edit.rarity - PULL_OF_SUSPICION * (suspicion.get(edit.line) ?? 0);
  const copy = await instruments.editedCopy((edits, most) =>
    edits
      .filter(({ line }) => !isIdle(line))
      .sort((a, b) => orderOf(a) - orderOf(b))
      .slice(0, most),
  );
  const longest = Math.max(0, ...steps.values());
  const maxStepsOf = (trial: Trial<Input>): number =>
    ENDLESS.times * (steps.get(trial) ?? (longest || ENDLESS.more)) + ENDLESS.more;
  const tried = copy && (await experiment(copy, sample, runner, maxStepsOf));
  const output = outputLeads(sample, printing, tried?.outputs ?? new Map());
  // A fault in the printing makes runs fail whatever their variables hold.
  const divergence = output.length > 0 ? undefined : seen.divergence;
  return {
    ...seen,
    divergence,
    evidence: { ...evidence, edits: tried?.leads, output },
    flawless: tried?.flawless ?? [],
  };
}

/** Undefined if the copy behaves otherwise than the program on the counterexample. */
async function record<Input>(
  sample: Sample<Input>,
  runner: Runner<Input>,
  recorder: Recorder,
  crashLine: number | undefined,
): Promise<Seen<Input> | undefined> {
  const { sites } = recorder;
  const trials = interleaved(sample.failing.slice(0, RECORDED.failing), sample.passing.slice(0, RECORDED.passing));
  const recordings = new Recordings(recorder);
  const [own, expected] = await Promise.all([
    recordings.ofAll(trials.map(({ text, expected }) => ({ input: text, expected }))),
    trials[0].cases.length === 1 ? expectedFor(runner, trials) : undefined,
  ]);
  const runs = trials.map((trial, at): Recorded<Input> | undefined => {
    const recording = own[at];
    const [printed, original] = [recording?.output, trial.run.stdout].map((text) =>
      wordsIn(clipped(text ?? '', COMPARED)),
    );
    const isFaithful = trial.run.failure
      ? recording?.output === null
      : typeof recording?.output === 'string' && printed === original;
    return isFaithful && recording && recording.steps > 0 ? { trial, recording } : undefined;
  });
  if (runs[0] === undefined) return undefined;
  const all = runs.filter((run) => run !== undefined);
  const matching = expected && new Matching(expected, runs, sites);

  const parting = matching?.partings[0];
  const to = parting && parting.kind !== 'short' ? parting.snapshot.step : runs[0].recording.steps;
  const request = {
    input: trials[0].text,
    expected: trials[0].expected,
    maxSteps: to,
    from: Math.max(to - TRACE.steps, 1),
    to,
  };
  const [trace] = await recordings.of([request], TRACE.seconds);
  // A run whose answer is right by luck does not speak for its branches.
  const isClean = (run: Recorded<Input>): boolean =>
    run.trial.isRight && !(parting && matching.partings[runs.indexOf(run)]);
  const [failing, passing] = [all.filter(({ trial }) => !trial.isRight), all.filter(isClean)].map((some) =>
    some.map(({ recording }) => recording.snapshots),
  );
  // A function that returns nothing has printed its answer by mistake.
  const returnsAnswer = runner.task.callOf !== undefined && trials[0].printed !== 'null';
  const stretches = matching?.stretches();
  const marks = [...countsIn(runs[0].recording.snapshots.toReversed()).keys()].reverse();
  return {
    sites,
    matching,
    divergence: matching && divergenceOf(matching, sites, runner.task.observable),
    linesRun: [...new Set(marks.flatMap((mark) => sites[mark >> 2]?.line ?? []).reverse())].reverse(),
    steps: new Map(
      all.filter(({ trial }) => !trial.run.failure).map(({ trial, recording }) => [trial, recording.steps]),
    ),
    evidence: {
      runs: coverageLeads(sites, { failing, passing, areRuns: true }),
      stretches: stretches && coverageLeads(sites, stretches),
      slice: sliceLeads(
        trace?.snapshots.filter(({ site }) => site >= 0) ?? [],
        sites,
        matching?.rightAt() ?? new Map(),
        { wrong: matching?.wrongValue(), crashLine, returnsAnswer },
      ),
    },
  };
}
