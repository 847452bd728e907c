import type { Signature } from '../contracts/program.js';
import type { ShrinkStep } from '../contracts/task.js';
import { wordsIn } from '../engine/tokens.js';
import { type Format, formatOf } from '../format/format.js';
import { generate, type Scale } from '../format/generate.js';
import { shrinkStepsOf } from '../format/shrink.js';
import { MAX_SPEC_LENGTH } from '../format/spec/parse.js';
import type { Values } from '../format/structure.js';
import { readStart } from '../host/files.js';
import { casesIn } from '../input/cases.js';
import { decode } from '../input/decode.js';
import { InputError } from '../input/error.js';
import { type ReadOptions, textReader } from '../input/text-reader.js';
import { Random } from '../random.js';
import { isRefusal, Refusal, unlessRefused } from '../refusal.js';
import { grouped, quoted, type Text } from '../text.js';
import type { Case } from './case.js';

const MAX_LAYOUT_LINES = 12;
export const STATEMENT_HEADING: Text = { en: '# From the statement:', ko: '# 문제의 제한사항:' };

/** A spec file, as the generator, validator and shrinker of a problem. Its errors name the file. */
export class Spec {
  readonly path: string;
  /** The lines that `new` marked as guesses, and the user has not confirmed. */
  readonly guessedLines: number[];
  /** The statement's limits, for as long as the user leaves them where `new` copied them. */
  readonly statement: string[];
  /** With the blank lines that the cases showed. */
  readonly text: string;
  private readonly format: Format;
  private readonly values = new WeakMap<Case, Values>();

  /** `samples` are inputs as they were saved. Where they all have a blank line that the spec lacks, its inputs get one too. */
  constructor(path: string, samples: string[] = []) {
    this.path = path;
    const { text } = decode(readStart(path, 4 * MAX_SPEC_LENGTH + 4));
    const lines = text.split(/\r\n?|\n/);
    this.guessedLines = lines.flatMap((line, index) => (/^\s*[^#\s].*#\s*(guess|추측)/.test(line) ? [index + 1] : []));
    const heading = lines.findIndex((line) => Object.values(STATEMENT_HEADING).includes(line.trim()));
    this.statement = heading < 0 ? [] : lines.slice(heading + 1).flatMap((line) => /^#\s+(.*)/.exec(line)?.[1] ?? []);
    this.naming(() => formatOf(text));
    const added = blankLinesOf(lines, samples);
    const cite = (line: number): Text => {
      const own = line - added.filter((at, nth) => at + nth < line).length;
      return { en: `(line ${own} of ${quoted(path, 300)})`, ko: `(${quoted(path, 300)} ${own}번째 줄)` };
    };
    this.text = withBlankLines(lines, added);
    this.format = formatOf(this.text, { cite });
    // A spec that nothing satisfies is refused before anything is built.
    this.generate(0, { size: 1, reach: 3 });
  }

  get signature(): Signature | undefined {
    return this.format.structure.signature;
  }

  /** Whether the input is a count and then that many of something, so that a program for it looks as if it read Samsung's format. */
  get startsWithCount(): boolean {
    const [first, second] = this.format.structure.layout;
    return first?.variables.length === 1 && second !== undefined && first.variables[0].isSize;
  }

  generate(seed: number, scale: Scale): string {
    return this.format.write(this.naming(() => generate(this.format, new Random(seed), scale)));
  }

  /**
   * A text as it stands, unless it spells a value as no judge would, such as 1,000. Throws an `InputError` if it is illegal,
   * or if any of it would be passed over.
   */
  asSent(text: string): string {
    const onNote = (note: Text): never => {
      throw new InputError(note);
    };
    const tidied = this.tidied(text, { onNote });
    return !this.signature && (text === tidied || wordsIn(text) === wordsIn(tidied)) ? text : tidied;
  }

  /** A legal text in the spec's own lines, if those differ from its own. */
  relaid(text: string): string | undefined {
    const tidied = this.tidied(text);
    return isSameLayout(text, tidied) ? undefined : tidied;
  }

  isWholeInput(text: string): boolean {
    const bare = (own: string): string => own.replace(/\s+/g, '');
    return bare(unlessRefused(() => this.tidied(text)) ?? '') === bare(text);
  }

  refuseUnlessStrict(bytes: Uint8Array): void {
    if (!this.signature) this.format.read(textReader(bytes, { strict: true }));
  }

  /** Reads as leniently as `solve` does. */
  read(text: string, isCounted: boolean, options: ReadOptions): string[] {
    const { format } = this;
    const counted = isCounted && casesIn(text, (reader) => format.write(format.read(reader)), options);
    if (counted) return counted;
    const tidied = this.tidied(text, options);
    return [!this.signature && wordsIn(text) === wordsIn(tidied) ? text : tidied];
  }

  /** Its counts, such as `n = 100`. */
  sizeOf(text: string): string | undefined {
    const values = this.format.parse(text);
    const sizes = this.format.structure.variables.filter(({ isSize, axes }) => isSize && axes.length === 0);
    return sizes.map(({ name }) => `${name} = ${grouped(Number(values[name]))}`).join(', ') || undefined;
  }

  shrinkSteps(): ShrinkStep<Case>[] {
    const { format, values } = this;
    return shrinkStepsOf(format).map(
      (step) =>
        function* ({ input }) {
          const own = values.get(input) ?? format.parse(input.text);
          values.set(input, own);
          for (const smaller of step({ input: own })) yield { text: format.write(smaller), isSmall: true };
        },
    );
  }

  private tidied(text: string, options?: ReadOptions): string {
    return this.format.write(this.format.parse(text, options));
  }

  private naming<Result>(act: () => Result): Result {
    try {
      return act();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const name = quoted(this.path, 300);
      throw new Refusal(
        { en: `The spec ${name}, ${error.text.en}`, ko: `입력 명세 ${name} ${error.text.ko}` },
        { id: 'bad-spec', file: this.path, line: (error as InputError).line },
      );
    }
  }
}

function isSameLayout(one: string, other: string): boolean {
  const lines = (text: string): string =>
    text
      .replace(/[ \t]+/g, ' ')
      .replace(/ $/gm, '')
      .trimEnd();
  return lines(one) === lines(other);
}

/** The spec's text with a blank line in the layout before each of these lines, counted from 0. */
function withBlankLines(lines: string[], before: number[]): string {
  return lines
    .flatMap((line, at) => (before.includes(at) ? [`${/^\s*/.exec(line)?.[0]}blank`, line] : [line]))
    .join('\n');
}

/** The one or two lines of the spec before which a blank line makes it lay every sample out as that was saved. */
function blankLinesOf(lines: string[], samples: string[]): number[] {
  const fits = (before: number[]): boolean | undefined =>
    unlessRefused(() => {
      const format = formatOf(withBlankLines(lines, before));
      return samples.every((text) => isSameLayout(text, format.write(format.parse(text))));
    });
  if (!samples.some((text) => /\n\s*\n\s*\S/.test(text)) || fits([]) !== false) return [];
  const places = lines
    .flatMap((line, at) => (/^\s*[^#\s][^<>=≤≥]*$/.test(line) ? [at] : []))
    .slice(1, MAX_LAYOUT_LINES);
  const pairs = places.flatMap((first, at) => places.slice(at + 1).map((second) => [first, second]));
  return [...places.map((at) => [at]), ...pairs].find(fits) ?? [];
}
