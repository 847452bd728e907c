import { draftFunctionSpec, draftSpec } from '../../format/draft.js';
import { MAX_SPEC_LENGTH } from '../../format/spec/parse.js';
import { type Language, oneLine } from '../../text.js';
import { STATEMENT_HEADING } from '../spec.js';
import { statedIn } from './limits.js';
import type { Readme } from './readme.js';

/** A spec for a statement's examples, with its limits below in comments, to correct it by. Undefined if no layout fits. */
export function draftFrom({ signature, cases, limits }: Readme, language: Language): string | undefined {
  const samples = cases.map(({ text }) => text);
  const spec = signature
    ? draftFunctionSpec(signature, samples, statedIn(limits, signature.parameters), language)
    : draftSpec(samples, language);
  if (spec === undefined || limits.length === 0) return spec;
  const comments = [
    STATEMENT_HEADING[language],
    ...limits.map((line) => `#   ${oneLine(line).replace(/[\u2028\u2029]/g, ' ')}`),
  ];
  const whole = `${spec}\n${comments.join('\n')}\n`;
  return whole.length <= MAX_SPEC_LENGTH / 2 ? whole : spec;
}
