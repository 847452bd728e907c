// Why a program fails on its counterexample. Each kind of evidence gives leads, and rank.ts sets them in order.
import type { SourceLine } from '../contracts/divergence.js';
import type { Note } from '../contracts/note.js';
import type { Edit } from '../contracts/recorder.js';
import type { Mend, Report } from '../contracts/report.js';
import type { Runner } from '../engine/runner.js';
import { drownsInPrints, hasOnlyWrongEnding, type Trial } from '../engine/trial.js';
import { faultOf } from './crash/faults.js';
import { printedDivergence, printHint } from './divergence/prints.js';
import { soundNote } from './divergence/wording.js';
import { gather } from './evidence.js';
import type { Lead } from './lead.js';
import { printLeads } from './output.js';
import { rank } from './rank.js';
import type { Conclusion } from './rule/conclusion.js';
import { explanationOf } from './rule/explanation.js';
import { weighStates } from './rule/states.js';

/** A longer input cannot be recorded or edited within the time. */
const MAX_INPUT_LENGTH = 2 ** 16;
const STUDIED = ['wrong-answer', 'runtime-error'];

/** A failure that the user has been shown. */
interface Shown<Input> {
  trial: Trial<Input>;
  /** What shrinking it showed of the rules. An input that the user gave has none. */
  conclusion?: Conclusion<Input>;
  /** Whether the program's result on it varies from run to run. */
  isUnsteady?: boolean;
}

/** An edit of the first line that left none of the studied inputs wrong. It is not told before it passes the whole check. */
export interface Proposal {
  edit: Mend;
  /** The whole source with it. */
  text: string;
}

type Explanation = Pick<
  Report,
  'lines' | 'diagnosis' | 'fault' | 'divergence' | 'linesRun' | 'source' | 'stateNote'
> & {
  notes: Note[];
  proposal?: Proposal;
};

/** Starts on the copy that a failure will need, so that it is built while the failure shrinks. */
export function prepareToExplain<Input>({ source, settings }: Runner<Input>): void {
  if (settings.jobs > 1) source?.instruments.recorder().catch(() => undefined);
}

export async function explain<Input>(shown: Shown<Input>, runner: Runner<Input>): Promise<Explanation> {
  const { trial, isUnsteady } = shown;
  const { source, task, hasFinished } = runner;
  const { diagnoser, observable } = task;
  let { conclusion } = shown;
  const nothing = { lines: [], diagnosis: null, notes: [] };
  if (hasOnlyWrongEnding(trial)) return nothing;
  const texts = source?.text.split(/\r\n?|\n/) ?? [];
  const placeOf = ({ line, role, isGuess = false }: Lead): SourceLine => ({
    file: source?.name ?? '',
    line,
    text: (texts[line - 1] ?? '').trim(),
    role,
    isGuess,
  });
  if (drownsInPrints(task, trial))
    return { ...nothing, lines: rank({ output: printLeads(texts) }, []).map(placeOf), source: source?.text };
  // A method that is too slow has no one line to blame.
  if (conclusion?.isOfCost)
    return { ...nothing, diagnosis: diagnoser ? explanationOf(diagnoser, conclusion, false) : null };

  // A program that has never run to its end has no game to learn from, and breaks no one rule.
  const playsTheGame = (hasFinished || conclusion === undefined) && !isUnsteady && !conclusion?.isUnread;
  const isWrong = trial.verdict === 'wrong-answer';
  let fault = source && !isWrong ? await faultOf(runner, source, trial) : undefined;
  // A program that only waits would keep each of its copies waiting too.
  const hasEndlessLoop = trial.verdict === 'time-limit' && fault !== undefined;
  const isStudied =
    playsTheGame && trial.text.length <= MAX_INPUT_LENGTH && (STUDIED.includes(trial.verdict) || hasEndlessLoop);
  const crashLine = trial.verdict === 'runtime-error' ? fault?.lines[0].line : undefined;
  const gathered = source && isStudied ? await gather(trial, runner, source.instruments, crashLine) : undefined;
  // What a program lives through is to blame only if passing inputs lack it, and gathering has drawn some.
  if (source && isWrong) fault = await faultOf(runner, source, trial);
  source?.instruments.close();

  const { matching, evidence, sites = [], linesRun, flawless = [] } = gathered ?? {};
  const isOfAGame = observable && playsTheGame && trial.cases.length === 1;
  const divergence =
    gathered?.divergence ?? (isOfAGame ? printedDivergence(observable, trial, runner.history) : undefined);
  if (matching && divergence && conclusion && diagnoser && 'replayUnder' in diagnoser)
    conclusion = weighStates(diagnoser, runner, matching, divergence, conclusion);
  const diagnosis =
    playsTheGame && diagnoser && conclusion && !conclusion.isConstant
      ? explanationOf(diagnoser, conclusion, !conclusion.isSpent, divergence)
      : null;

  const crash = fault?.lines.map((line) => ({ ...line, strength: 1 }));
  const lines = rank({ ...evidence, crash }, sites).map(placeOf);
  const isUnplaced = isOfAGame && divergence === undefined && isWrong;
  const sound = isUnplaced && matching ? soundNote(matching, observable.replay(trial.input).turns) : undefined;
  return {
    diagnosis,
    fault,
    divergence,
    lines,
    source: lines.length > 0 ? source?.text : undefined,
    linesRun: linesRun?.toSorted((a, b) => a - b),
    proposal:
      source &&
      proposalOf(
        source.text,
        flawless.filter(({ line }) => line === lines[0]?.line),
      ),
    stateNote: sound ?? (isUnplaced && lines.length === 0 ? printHint(observable.words) : undefined),
    notes: [],
  };
}

/** The first of the edits that stays within its line. */
function proposalOf(text: string, edits: Edit[]): Proposal | undefined {
  const edit = edits.find((one) => !/[\r\n]/.test(text.slice(one.from, one.to) + one.text));
  if (edit === undefined) return undefined;
  const edited = text.slice(0, edit.from) + edit.text + text.slice(edit.to);
  const [before, after] = [text, edited].map((whole) => whole.split(/\r\n?|\n/)[edit.line - 1]);
  return { edit: { line: edit.line, before, after }, text: edited };
}
