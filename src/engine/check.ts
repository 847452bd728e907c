// One check, as its stages: calibrate, search, narrow, confirm, explain. Each returns a value, and only this file makes a report.
import type { CheckEvent, PastFailure } from '../contracts/events.js';
import type { Note } from '../contracts/note.js';
import type { Build, Program } from '../contracts/program.js';
import type { Report, Sighting } from '../contracts/report.js';
import type { Task } from '../contracts/task.js';
import { explain, type Proposal, prepareToExplain } from '../explain/explain.js';
import { explanationOf } from '../explain/rule/explanation.js';
import { joinTexts, type Text } from '../text.js';
import { calibrate, formatNotes } from './calibrate.js';
import { confirm, isCutShort, narrow, ofCost } from './conclude.js';
import { runGiven } from './given.js';
import * as notes from './notes.js';
import { revisitNeighbours, withFailure } from './past.js';
import { Runner } from './runner.js';
import { type Found, search } from './search.js';
import { judgeSpeed } from './speed.js';
import { streamOf } from './stream.js';
import type { Settings, Subject } from './subject.js';
import { counterexampleOf, type Trial } from './trial.js';
import { COMPILE_ERROR, headlineOf, misfitHeadline, passHeadline } from './verdicts.js';

const CALIBRATING: Text = { en: 'waiting for your program on a sample', ko: '예제로 실행해 보는 중' };
const NARROWING: Text = { en: 'making the input smaller', ko: '반례를 줄이는 중' };
const EXPLAINING: Text = { en: 'looking for the cause', ko: '원인 찾는 중' };
const TRYING_AN_EDIT: Text = { en: 'trying an edit', ko: '고친 코드를 확인하는 중' };

interface CheckOptions extends Settings {
  /** The inputs to run in place of the suite, as their files hold them. */
  only?: Uint8Array[];
  past?: PastFailure[];
  /** For a result that has no room for an edit, which takes seconds to try. */
  skipsEdit?: boolean;
}

/** What the stages after calibration work with. */
interface Checking<Input> {
  runner: Runner<Input>;
  announce(activity: Text): void;
  show(trial: Trial<Input>): void;
}

type Ending = Pick<Report, 'verdict' | 'headline' | 'notes'> &
  Partial<Report> & { past?: PastFailure[]; proposal?: Proposal };

/** The report on a program that has not run, which is all there is if it did not compile. */
export function reportOfBuild({ compilerOutput, notes, misfit }: Build, seed: number): Report {
  const nothingFound = { tried: [], lines: [], counterexample: null, diagnosis: null };
  return {
    verdict: 'compile-error',
    headline: misfit ? misfitHeadline(misfit) : COMPILE_ERROR,
    runs: 0,
    seed,
    notes,
    compilerOutput,
    misfit,
    ...nothingFound,
  };
}

/** It throws a `Refusal` where a part of the problem keeps the program from being judged. */
export function check<Input>(task: Task<Input>, build: Build, options: CheckOptions): AsyncGenerator<CheckEvent> {
  const { program, source } = build;
  const { only, past = [] } = options;
  const unrun = reportOfBuild(build, options.seed);
  return streamOf(async (emit, signal) => {
    if (program === undefined) return emit({ event: 'result', report: unrun, past });
    let [activity, runs] = [CALIBRATING, 0];
    const announce = (next: Text): void => {
      activity = next;
      emit({ event: 'progress', activity, runs });
    };
    const onRun = (): void => emit({ event: 'progress', activity, runs: ++runs });
    const subject: Subject<Input> = { task, program, source, settings: { ...options, signal }, onRun };

    announce(CALIBRATING);
    if (!only && options.jobs > 1) program.warmUp?.();
    const { habits, notes: ofHabits, gap, misfit } = await calibrate(subject);
    if (misfit)
      return emit({ event: 'result', report: { ...unrun, headline: misfitHeadline(misfit), misfit, runs }, past });
    const checking: Checking<Input> = {
      runner: new Runner(subject, habits),
      announce,
      show: (trial) => emit({ event: 'counterexample', sighting: sightingOf(task, trial) }),
    };
    const {
      past: kept = past,
      proposal: offered,
      ...ending
    } = await (only ? checkGiven(checking, only, past) : checkAll(checking, past));
    const headline = joinTexts([ending.headline, ending.verdict === 'accepted' && gap]);
    const report = { ...unrun, ...ending, headline, runs, notes: [...unrun.notes, ...ofHabits, ...ending.notes] };
    // A nonsensical edit can pass a check whose inputs are too few or too small.
    const proposal = options.skipsEdit || task.caveat?.(undefined) ? undefined : offered;
    if (proposal) {
      emit({ event: 'place', report });
      announce(TRYING_AN_EDIT);
    }
    const mends = proposal && (await passes(subject, await source?.buildCopy(proposal.text)));
    emit({ event: 'result', report: mends ? { ...report, edit: proposal.edit } : report, past: kept });
  }, options.signal);
}

async function checkGiven<Input>(checking: Checking<Input>, given: Uint8Array[], past: PastFailure[]): Promise<Ending> {
  const { runner, announce, show } = checking;
  const { trial, cases, notes: ofReading } = await runGiven(runner, given, past);
  if (!trial.isRight) show(trial);
  announce(EXPLAINING);
  const found = trial.isRight ? undefined : await explain({ trial }, runner);
  const all = [...ofReading, ...notes.notesOn(trial), ...(found?.notes ?? [])];
  const sighting = sightingOf(runner.task, trial);
  const counterexample = trial.isRight ? null : sighting.counterexample;
  return { ...sighting, ...found, counterexample, shown: counterexampleOf(trial), cases, notes: all };
}

async function checkAll<Input>(checking: Checking<Input>, past: PastFailure[], trustsHangs = true): Promise<Ending> {
  const { runner, announce, show } = checking;
  const found = await search(runner, past, { trustsHangs, announce, show });
  const { tally, cases, mended } = found;
  const ending = await (found.failure ? failed(checking, found, found.failure) : passed(checking, found));
  // A time-out that was taken at its word came from a program that is only slow.
  if (ending === undefined) return checkAll(checking, past, false);
  const all = [...ending.notes, ...tally.notes()];
  return { tried: tally.lines(), inputs: tally.inputs, cases, mended, past: found.past, ...ending, notes: all };
}

async function passed<Input>({ runner, show }: Checking<Input>, { tally, cases }: Found<Input>): Promise<Ending> {
  const { task, program } = runner;
  const { tooSlow, notes: ofSpeed } = await judgeSpeed(runner);
  if (tooSlow) {
    const { trial, rule, headline } = tooSlow;
    show(trial);
    const diagnosis = task.diagnoser ? explanationOf(task.diagnoser, { trial, rules: [rule], held: [] }, false) : null;
    return { ...sightingOf(task, trial), headline, diagnosis, notes: ofSpeed };
  }
  tally.refuseIfInDoubt();
  const caveats = [...tally.gaps(), task.caveat?.(undefined), program.isUnmeasured && notes.MEMORY_UNMEASURED];
  const headline = joinTexts([passHeadline(tally.inputs, cases.length), ...caveats]);
  const isPartial = tally.inputs <= cases.length || caveats.slice(0, -1).some(Boolean);
  const tried = [...tally.lines(), ...tally.reach()];
  return { verdict: 'accepted', headline, isPartial, tried, notes: [...ofSpeed, ...(task.notesOn?.(undefined) ?? [])] };
}

async function failed<Input>(
  { runner, announce, show }: Checking<Input>,
  found: Found<Input>,
  failure: NonNullable<Found<Input>['failure']>,
): Promise<Ending | undefined> {
  const { task, program, settings } = runner;
  announce(NARROWING);
  prepareToExplain(runner);
  const conclusion = await narrow(runner, failure, found.random);
  // Waiting out a hang takes the whole limit. Where only processor time counts, other work may use that wait.
  // A simulation's limit is far above any honest run's, so the little that this slows the program cannot matter.
  const hasSpareTime = task.observable && !program.isUnmeasured && !settings.timeLimit && settings.jobs > 1;
  const [confirmed, ahead] = await Promise.all([
    confirm(runner, failure.trial, conclusion.trial),
    hasSpareTime && isCutShort(conclusion.trial) ? explain({ trial: conclusion.trial, conclusion }, runner) : undefined,
  ]);
  if (confirmed === undefined) return undefined;
  const { trial, isUnsteady, isSlow } = confirmed;
  if (trial.text !== failure.trial.text || isCutShort(failure.trial)) show(trial);

  announce(EXPLAINING);
  const neighbours = await revisitNeighbours(runner, found.past, trial);
  const stands = trial.text === conclusion.trial.text && !isUnsteady;
  const fallback = isSlow && !task.diagnoser ? ofCost(trial) : undefined;
  const standing = stands ? conclusion : fallback;
  const explained = (stands && ahead) || (await explain({ trial, conclusion: standing, isUnsteady }, runner));
  const all: Note[] = [
    ...notes.notesOn(trial),
    ...confirmed.notes,
    ...notes.notesOnNarrowing(runner, trial, standing),
    ...explained.notes,
    ...(await formatNotes(runner)),
    ...(task.notesOn?.(trial.input) ?? []),
  ];
  const past = withFailure(found.past, {
    cases: trial.cases.map(task.write),
    costRule: conclusion.isOfCost ? failure.costRule : undefined,
    salt: runner.salt,
    neighbours,
  });
  return { ...sightingOf(task, trial), ...explained, notes: all, past };
}

/** Whether an edited program passes the whole check, with a new process for each run. */
async function passes<Input>(original: Subject<Input>, program: Program | undefined): Promise<boolean> {
  if (program === undefined) return false;
  if (program.reusesProcess) program.goCold?.();
  const subject = { ...original, program, source: undefined };
  const runner = new Runner(subject, (await calibrate(subject)).habits);
  const { failure, tally } = await search(runner, [], { trustsHangs: true });
  return failure === undefined && !tally.isInDoubt && !(await judgeSpeed(runner)).tooSlow;
}

function sightingOf<Input>(task: Task<Input>, trial: Trial<Input>): Sighting {
  const caveat = trial.isRight ? undefined : task.caveat?.(trial.input);
  return {
    verdict: trial.verdict,
    headline: joinTexts([caveat, headlineOf(trial, task.callOf !== undefined)]),
    isPartial: caveat && true,
    counterexample: counterexampleOf(trial),
    difference: trial.difference,
    call: task.callOf?.(trial.input),
  };
}
