import { type Note, noteOf } from '../contracts/note.js';
import { glimpseOf } from '../contracts/report.js';
import type { TestGroup, Unjudged } from '../contracts/task.js';
import { compose, grouped, joinTexts, printable, type Text } from '../text.js';
import { keyOfText } from './long-texts.js';
import type { Runner } from './runner.js';
import { refusalFor, type Trial } from './trial.js';

/** The inputs that were not judged for one reason. `text` is the shortest. */
interface Loss {
  why: Unjudged;
  count: number;
  text?: string;
}

/** What a search has tried, and what it could not judge. It decides whether finding no failure is a pass. */
export class Tally<Input> {
  private readonly runner: Runner<Input>;
  private readonly seen = new Set<string>();
  private readonly counts = new Map<string, [title: Text, count: number]>();
  private readonly losses = new Map<string, Loss>();
  private readonly ofComparisons = new Map<string, Note>();
  private readonly stated: Text[] = [];
  private longest: Trial<Input> | undefined;
  private seconds = 0;
  private skipped = 0;

  constructor(runner: Runner<Input>) {
    this.runner = runner;
  }

  /** The different inputs whose answers were compared. */
  get inputs(): number {
    return this.seen.size;
  }

  get isInDoubt(): boolean {
    return this.doubt() !== undefined;
  }

  /** Takes in what a group says of its missing inputs. False if the program is too slow for more of its kind. */
  admits({ inputs, lost = [], gap, costRule }: TestGroup<Input>): boolean {
    for (const why of lost) this.addUnjudged(why);
    if (gap) this.stated.push(gap);
    const isLeftOut = costRule === undefined && this.seconds > (this.runner.task.patienceSeconds ?? Infinity);
    if (isLeftOut) this.skipped += inputs.length;
    return !isLeftOut;
  }

  add(title: Text, trial: Trial<Input>): void {
    const { cases, text, run, unjudged, note } = trial;
    this.seconds += run.isWarm ? run.seconds : run.seconds - this.runner.startUpSeconds;
    if (unjudged) {
      this.addUnjudged(unjudged, text);
      return;
    }
    if (note) this.ofComparisons.set(note.id, note);
    if (text.length > (this.longest?.text.length ?? -1)) this.longest = trial;
    const before = this.seen.size - (this.counts.get(title.en)?.[1] ?? 0);
    for (const input of cases) this.seen.add(keyOfText(this.runner.task.write(input)));
    if (this.seen.size > before) this.counts.set(title.en, [title, this.seen.size - before]);
  }

  addUnjudged(why: Unjudged, text?: string): void {
    const key = `${why.isFault} ${why.reason.en}`;
    const known = this.losses.get(key);
    const isShorter = !known || (text?.length ?? Infinity) < (known.text?.length ?? Infinity);
    this.losses.set(key, { ...(isShorter ? { why, text } : known), count: (known?.count ?? 0) + 1 });
  }

  lines(): Text[] {
    return [...this.counts.values()].map(([title, count]) => compose((language) => `${title[language]} (${count})`));
  }

  /** How large the inputs were, where that can be told. A spec may stop short of the statement's sizes. */
  reach(): Text[] {
    const size = this.longest && this.runner.task.sizeOf?.(this.longest.input);
    return size ? [{ en: `the longest input had ${size}`, ko: `가장 긴 입력은 ${size}` }] : [];
  }

  /** For a search that found no failure. */
  refuseIfInDoubt(): void {
    const loss = this.doubt();
    if (loss === undefined) return;
    const count = grouped(this.inputs);
    const lead =
      this.inputs === 0
        ? { en: 'No input is left to check on', ko: '검사에 쓸 입력이 남지 않았습니다' }
        : {
            en: `No verdict. The program is right on ${this.inputs === 1 ? 'the one input' : `the ${count} inputs`} that could be judged, but others could not be`,
            ko: `맞는지 판정할 수 없습니다. 채점할 수 있었던 입력 ${count}개는 맞았지만, 채점하지 못한 입력이 있습니다`,
          };
    throw refusalFor(lead, loss.why, loss.text);
  }

  /** What a pass does not cover, for the verdict's own line. */
  gaps(): Text[] {
    const {
      task,
      task: { patienceSeconds = 0 },
    } = this.runner;
    const size = this.longest && (task.sizeOf?.(this.longest.input) ?? `${grouped(this.longest.text.length)} B`);
    const uncompared = [...this.losses.values()]
      .filter(({ why }) => why.isLegal)
      .slice(0, 1)
      .map(({ why: { reason }, count }) => ({
        en: `Answers were compared on inputs up to ${size}. On ${grouped(count)} more only time, memory and crashes were checked, because ${reason.en}.`,
        ko: `답은 ${size}까지의 입력에서만 비교했습니다. 나머지 ${grouped(count)}개에서는 시간, 메모리, 비정상 종료만 검사했습니다. ${reason.ko}.`,
      }));
    const skipped = {
      en: `${grouped(this.skipped)} inputs were left out, as the program had taken ${patienceSeconds} s on the others.`,
      ko: `프로그램 실행에 ${patienceSeconds}초가 넘게 걸려 입력 ${grouped(this.skipped)}개는 검사하지 않았습니다.`,
    };
    return [...uncompared, ...this.stated, ...(this.skipped > 0 ? [skipped] : [])];
  }

  notes(): Note[] {
    const dropped = [...this.losses.values()]
      .filter(({ why }) => !why.isLegal || why.isFault)
      .map(({ why: { reason, details = '' }, count, text }) => {
        const said = details.trim().split('\n').at(-1)?.slice(0, 200);
        const more = printable(said ? ` (${said})` : text ? ` (${glimpseOf(text)})` : '');
        const lead = {
          en: `${grouped(count)} ${count === 1 ? 'input was' : 'inputs were'} dropped, because`,
          ko: `입력 ${grouped(count)}개는 빼고 검사했습니다.`,
        };
        return noteOf('inputs-dropped', joinTexts([lead, compose((language) => `${reason[language]}${more}.`)]));
      });
    return [...dropped, ...this.ofComparisons.values()];
  }

  private doubt(): Loss | undefined {
    const losses = [...this.losses.values()].sort((a, b) => b.count - a.count);
    return losses.find(({ why }) => why.isFault) ?? (this.inputs === 0 ? losses[0] : undefined);
  }
}
