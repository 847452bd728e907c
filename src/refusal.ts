import { compose, quoted, type Text } from './text.js';

/** What a program that drives gridwalk may want to know of a refusal. */
export interface About {
  id?: string;
  file?: string;
  line?: number;
  /** The ids of problems that a source may be for. */
  candidates?: string[];
}

/** A request that cannot be met, through no fault of gridwalk's: bad usage, a missing file or a missing compiler. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly text: Text;
  readonly about: About;

  constructor(text: Text, about: About = {}) {
    super(text.en);
    this.text = text;
    this.about = about;
  }
}

export function refusalOfFile(path: string, fault: Text): Refusal {
  return new Refusal(compose((language) => `${quoted(path, 300)}: ${fault[language]}`));
}

/** Goes by name, because `solve` and the other commands are bundled apart and each has its own copy of the classes. */
export function isRefusal(error: unknown): error is { text: Text; about?: About } {
  return error instanceof Error && (error.name === 'Refusal' || error.name === 'InputError');
}

export function unlessRefused<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}
