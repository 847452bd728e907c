import { shorterLists } from '../lists.js';
import { keyOfText } from './long-texts.js';
import { PATIENCE_SECONDS, type Runner } from './runner.js';
import type { Trial } from './trial.js';

/** Each step of a time-out waits for it. Without rules to tell apart, that is worth less. */
const BUDGET = { runs: 1500, seconds: 15, secondsOfTimeOut: 4 };
/** An endless run's neighbours end at once. So many that end only late in their time show a method that is merely slow. */
const NEAR_MISS = { count: 2, share: 0.4, seconds: 0.06 };
/** A long input runs slowly, so it counts as one more run for each of these, up to ten. */
const CHARACTERS_A_RUN = 1000;
/** An input that is dropped mostly costs only a run of the validator. */
const COST_OF_DROPPED = 0.2;

/** Makes failures smaller, within one budget for a whole check. */
export class Shrinker<Input> {
  private readonly runner: Runner<Input>;
  private readonly tried = new Set<string>();
  private runs = 0;
  private seconds = 0;
  private maxSeconds = BUDGET.seconds;
  private nearMisses = 0;

  constructor(runner: Runner<Input>) {
    this.runner = runner;
  }

  get isSpent(): boolean {
    return this.runs >= BUDGET.runs || this.seconds >= this.maxSeconds || this.seemsSlow;
  }

  /** Whether a time-out has no small input, since its time only falls as its input does. */
  get seemsSlow(): boolean {
    return this.nearMisses >= NEAR_MISS.count;
  }

  /** Reduces until no step fails in the same way. A time-out that it returns is not yet confirmed. */
  async shrink(failure: Trial<Input>, allows: (input: Input) => boolean = () => true): Promise<Trial<Input>> {
    const { shrinkSteps, diagnoser } = this.runner.task;
    const mayBeSlow = failure.verdict === 'time-limit' && !diagnoser;
    if (mayBeSlow) this.maxSeconds = BUDGET.secondsOfTimeOut;
    let chargedUntil = performance.now();
    const charge = (runs: number): boolean => {
      this.runs += runs;
      this.seconds += (performance.now() - chargedUntil) / 1000;
      chargedUntil = performance.now();
      return this.isSpent;
    };
    // A step may lead through a longer input, so the same one must never be taken twice.
    const taken = new Set([keyOfText(failure.text)]);
    const isBetter = (trial: Trial<Input>): boolean =>
      trial.verdict === failure.verdict && !taken.has(keyOfText(trial.text));
    const isWanted = (trial: Trial<Input>): boolean => {
      const key = keyOfText(trial.text);
      const cost = this.tried.has(key) ? 0 : Math.min(1 + Math.floor(trial.text.length / CHARACTERS_A_RUN), 10);
      if (mayBeSlow && cost > 0 && this.isNearMiss(trial)) this.nearMisses++;
      this.tried.add(key);
      return charge(cost) || isBetter(trial);
    };
    async function* candidates({ cases, printed, verdict }: Trial<Input>, step: number): AsyncGenerator<Input[]> {
      if (step === 0) yield* shorterLists(cases);
      for (const [index, input] of cases.entries()) {
        const reply = { input, isRight: false, verdict, printed: cases.length === 1 ? printed : undefined };
        for await (const smaller of shrinkSteps[step]?.(reply) ?? [])
          if (allows(smaller)) yield cases.with(index, smaller);
      }
    }

    const patience = failure.verdict === 'time-limit' ? PATIENCE_SECONDS.whenHanging : PATIENCE_SECONDS.usual;
    const steps = Math.max(shrinkSteps.length, 1);
    let smallest = failure;
    for (let step = 0, idle = 0; idle < steps && !charge(0); ) {
      const found = await this.runner.first(candidates(smallest, step), isWanted, {
        patience,
        onUnjudged: () => charge(COST_OF_DROPPED),
      });
      if (found && isBetter(found)) {
        smallest = found;
        taken.add(keyOfText(found.text));
        idle = 0;
      } else {
        step = (step + 1) % steps;
        idle++;
      }
    }
    return smallest;
  }

  private isNearMiss({ run, limits }: Trial<Input>): boolean {
    const { startUpSeconds } = this.runner;
    const own = run.seconds - (run.isWarm ? 0 : startUpSeconds);
    return !run.failure && own >= Math.max(NEAR_MISS.seconds, NEAR_MISS.share * (limits.seconds - startUpSeconds));
  }
}
