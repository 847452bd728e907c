import type { OwnSource, Program } from '../contracts/program.js';
import type { Task, Unjudged } from '../contracts/task.js';
import { type Attempt, answerTo, attempt, KEPT_LENGTH, type Manner, textOf } from './attempt.js';
import type { Framing } from './framing.js';
import { keyOfText } from './long-texts.js';
import type { Habits, Settings, Subject } from './subject.js';
import { isUnjudged, refusalFor, type Trial } from './trial.js';

const MAX_PASSED = 1000;
/** Trials are remembered until their texts come to this many characters. Past that, only short ones are. */
const MAX_KNOWN_LENGTH = 2 ** 23;

/** How long a run may take, beyond the start-up, before it is cut short as probably endless. */
export const PATIENCE_SECONDS = { usual: 0.6, whenHanging: 0.1 };

/** Where only wall time is known, processes that start side by side are charged for each other. */
const UNMEASURED_MARGIN = 3;
/** A failure that only a warm run has shown is looked for in so many fresh ones, before the warm runner is blamed. */
const FRESH_TRIES = 12;

export interface RunOptions extends Pick<Manner, 'withoutFiles' | 'keptLength'> {
  /** Takes a time-out after this long at its word, without a full run alone. Whoever reports one must confirm it. */
  patience?: number;
  /** Repeats a failure in a fresh process, with an answer that is confirmed too. */
  confirms?: boolean;
  /** Leaves a time-out unconfirmed if all runs so far were far quicker, since a smaller input will be shown in its place. */
  trustsHangs?: boolean;
  /** Hears of each input that could not be judged at all, and stops the search by returning true. */
  onUnjudged?(why: Unjudged, text: string): boolean | undefined;
}

/** For probes, whose time-outs are never reported. */
export const AS_PROBE: RunOptions = { patience: PATIENCE_SECONDS.usual };

type Started<Input> = { key: string; text: string; tried: Attempt<Input> };

/**
 * Runs a program on cases and judges it. Runs go ahead in parallel, but are taken strictly in order, and those that
 * were not needed leave no trace. So nothing that a check finds depends on the number of jobs.
 */
export class Runner<Input> implements Subject<Input>, Habits {
  readonly task: Task<Input>;
  readonly program: Program;
  readonly source: OwnSource | undefined;
  readonly settings: Settings;
  readonly onRun: (() => void) | undefined;
  readonly framing: Framing;
  readonly startUpSeconds: number;
  /** Every trial of a short input that was taken, in order. For a diagnosis, every trial, and a repeated one stands again. */
  readonly history: Trial<Input>[] = [];
  /** Trials of short inputs that it got right. */
  readonly passed: Trial<Input>[] = [];
  private readonly seen: { hasFinished?: boolean; hasPrinted?: boolean; hasHung?: boolean; slowest?: Trial<Input> } =
    {};
  private readonly known = new Map<string, Attempt<Input>>();
  private knownLength = 0;
  private ownSalt = 1;

  constructor({ task, program, source, settings, onRun }: Subject<Input>, { framing, startUpSeconds }: Habits) {
    this.task = task;
    this.program = program;
    this.source = source;
    this.settings = settings;
    this.onRun = onRun;
    this.framing = framing;
    this.startUpSeconds = startUpSeconds;
  }

  /** Whether any run has ended normally, whatever it printed. */
  get hasFinished(): boolean {
    return this.seen.hasFinished ?? false;
  }

  get hasPrinted(): boolean {
    return this.seen.hasPrinted ?? false;
  }

  get slowest(): Trial<Input> | undefined {
    return this.seen.slowest;
  }

  get salt(): number {
    return this.ownSalt;
  }

  resalt(salt: number): void {
    if (salt === this.ownSalt || !this.program.resalt) return;
    this.program.resalt(salt);
    this.ownSalt = salt;
    this.known.clear();
  }

  /** Tries each list of cases in turn, until `isWanted` takes a trial. */
  async first(
    candidates: Iterable<Input[]> | AsyncIterable<Input[]>,
    isWanted: (trial: Trial<Input>) => boolean,
    options: RunOptions = {},
  ): Promise<Trial<Input> | undefined> {
    const upcoming = (async function* () {
      yield* candidates;
    })();
    const { jobs } = this.settings;
    const started: Promise<Started<Input> | undefined>[] = [];
    const unneeded = new AbortController();
    let [running, isOver] = [0, false];
    const startNext = async (): Promise<Started<Input> | undefined> => {
      const { done, value: cases } = await upcoming.next();
      isOver ||= done === true;
      if (done || unneeded.signal.aborted) return undefined;
      const text = textOf(this, cases);
      // A long input may well take longer than all before it, and running it twice would waste the most.
      const cutOff =
        options.patience !== undefined || text.length <= 16 * KEPT_LENGTH ? this.cutOff(options) : undefined;
      const manner = { ...options, confirms: false, mayBeWarm: true, cutOff, signal: unneeded.signal };
      const key = keyOfText(text);
      return {
        key,
        text,
        tried: this.known.get(key) ?? (await attempt(this, cases, manner)),
      };
    };
    const startMore = (): void => {
      while (!isOver && running < jobs && started.length < 2 * jobs) {
        running++;
        started.push(startNext().finally(() => running--));
        // A failure to start surfaces when its turn comes.
        started[started.length - 1].catch(() => undefined);
      }
    };
    try {
      for (startMore(); started.length > 0; startMore()) {
        const next = await started[0];
        started.shift();
        if (next === undefined) break;
        const tried = await this.settled(next.key, next.tried, options, () => Promise.allSettled(started));
        if (isUnjudged(tried) ? options.onUnjudged?.(tried, next.text) : isWanted(tried))
          return isUnjudged(tried) ? undefined : tried;
      }
      return undefined;
    } finally {
      unneeded.abort();
      await Promise.allSettled(started);
    }
  }

  async all(inputs: Input[], options?: RunOptions): Promise<Trial<Input>[]> {
    const trials: Trial<Input>[] = [];
    await this.first(
      inputs.map((input) => [input]),
      (trial) => {
        trials.push(trial);
        return false;
      },
      options,
    );
    return trials;
  }

  /** A fresh process, with nothing else running. */
  async alone(cases: Input[], options: RunOptions = {}): Promise<Trial<Input>> {
    const tried = await attempt(this, cases, { ...options, cutOff: options.patience && this.cutOff(options) });
    if (isUnjudged(tried))
      throw refusalFor(
        { en: 'The input cannot be judged', ko: '이 입력은 채점할 수 없습니다' },
        tried,
        textOf(this, cases),
      );
    this.countRun(tried);
    return tried;
  }

  /** The same, with an answer that is confirmed too. Undefined if it then cannot be judged. */
  async fresh(cases: Input[]): Promise<Trial<Input> | undefined> {
    const tried = await attempt(this, cases, { confirms: true });
    if (isUnjudged(tried)) return undefined;
    this.countRun(tried);
    return tried;
  }

  /** Repeats an attempt if it is not yet certain enough, and then takes it into account. */
  private async settled(
    key: string,
    first: Attempt<Input>,
    { patience, confirms, trustsHangs, ...options }: RunOptions,
    quiet: () => Promise<unknown>,
  ): Promise<Attempt<Input>> {
    let tried = first;
    const isNew = !this.known.has(key);
    if (!isUnjudged(first) && isNew && !first.isRight) {
      const isTimeOut = first.verdict === 'time-limit';
      if (isTimeOut && !patience && !(trustsHangs && this.seemsEndless(first))) {
        await quiet();
        tried = await attempt(this, first.cases, { ...options, confirms, isWidest: true });
      } else if (confirms && !isTimeOut) tried = await this.confirmed(first, { ...options, confirms });
    }
    if (isUnjudged(tried)) {
      this.known.set(key, tried);
      return tried;
    }
    const length = tried.text.length + tried.expected.length;
    if (this.task.diagnoser || (isNew && length <= KEPT_LENGTH)) this.history.push(tried);
    if (!isNew) return tried;
    const isCertain = tried.verdict !== 'time-limit' || tried !== first;
    if (isCertain && (length <= KEPT_LENGTH || this.knownLength + length <= MAX_KNOWN_LENGTH)) {
      this.known.set(key, tried);
      this.knownLength += length;
    }
    if (!tried.run.failure && tried.run.seconds > (this.slowest?.run.seconds ?? -1)) this.seen.slowest = tried;
    this.seen.hasHung ||= tried.verdict === 'time-limit' && tried.text.length <= KEPT_LENGTH;
    this.countRun(tried);
    return tried;
  }

  /** A failure that a fresh process has shown counts, whatever another run does. A warm run's counts only if one repeats it. */
  private async confirmed(seen: Trial<Input>, options: RunOptions): Promise<Attempt<Input>> {
    const isOfLimits = seen.verdict === 'memory-limit';
    if (!seen.run.isWarm && !isOfLimits) {
      const answer = await answerTo(this, seen.cases, true);
      if (answer.expected === seen.expected && answer.unjudged?.reason.en === seen.unjudged?.reason.en) return seen;
    }
    for (let tries = 1; ; tries++) {
      const again = await attempt(this, seen.cases, options);
      if (isUnjudged(again) || !again.isRight || !seen.run.isWarm || isOfLimits || again.expected !== seen.expected)
        return again;
      if (tries < FRESH_TRIES) continue;
      this.program.goCold?.();
      this.known.clear();
      return again;
    }
  }

  private seemsEndless({ text }: Trial<Input>): boolean {
    return (
      text.length <= KEPT_LENGTH &&
      10 * (this.slowest?.run.seconds ?? 0) < PATIENCE_SECONDS.usual + 10 * this.startUpSeconds
    );
  }

  private countRun(trial: Trial<Input>): void {
    this.seen.hasFinished ||= trial.run.failure === undefined;
    this.seen.hasPrinted ||= trial.run.stdout.trim() !== '';
    if (trial.isRight && !trial.unjudged && trial.text.length <= KEPT_LENGTH && this.passed.length < MAX_PASSED)
      this.passed.push(trial);
    this.onRun?.();
  }

  /** A run far slower than all before it is cut short. It gets its full time when it is repeated alone. */
  private cutOff({ patience = PATIENCE_SECONDS.usual }: RunOptions): number {
    const startUp = (this.program.isUnmeasured ? UNMEASURED_MARGIN : 1) * this.startUpSeconds;
    const waited = this.seen.hasHung ? Math.min(patience, 2 * PATIENCE_SECONDS.whenHanging) : patience;
    return Math.max(startUp + waited, 3 * (this.slowest?.run.seconds ?? 0));
  }
}
