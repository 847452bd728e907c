import { grouped, quoted } from '../../text.js';
import { isWhole } from '../arithmetic.js';
import { placesOf, type SpecLine, type Structure } from '../structure.js';
import { assign, conditionsOf, endingConditions } from './conditions.js';
import { specError } from './error.js';
import { edgeConditions, graphsOf } from './graphs.js';
import { LayoutBuilder, type ParsedLine, unwritten } from './layout.js';
import { checkUnknowns, columnsOf, settleRanges } from './limits.js';
import { Scope } from './scope.js';
import { functionLayout } from './signature.js';
import { isLimit, isSignature, statementOf } from './syntax.js';
import { type Token, tokensOf } from './tokens.js';
import { checkReadable, declareTypes } from './types.js';

export const MAX_SPEC_LENGTH = 16_000;
const TAB_WIDTH = 4;

type WrittenLine = SpecLine & { tokens: Token[]; indent: number };

/** Throws an `InputError` with the line at fault. */
export function parseSpec(source: string): Structure {
  if (source.length > MAX_SPEC_LENGTH) {
    const [line, most] = [source.slice(0, MAX_SPEC_LENGTH).split('\n').length, grouped(MAX_SPEC_LENGTH)];
    throw specError(line, `a spec has at most ${most} characters.`, `입력 명세는 ${most}자까지 쓸 수 있습니다.`);
  }
  const written = linesOf(source);
  const ownNames = ownNamesIn(written);
  const lines = written.map(
    ({ tokens, ...place }, at): ParsedLine => ({
      ...statementOf(tokens, place.line, ownNames, at === 0),
      ...place,
    }),
  );
  const ofKind = <Kind extends ParsedLine['kind']>(...kinds: Kind[]): ParsedLine<Kind>[] =>
    lines.filter((line): line is ParsedLine<Kind> => kinds.includes(line.kind as Kind));

  const scope = new Scope();
  const unknowns = ofKind('unknowns').flatMap(({ names, line }) =>
    names.map(({ name }) => scope.declareHidden(name, line, [])),
  );
  const [[signature], layoutLines] = [ofKind('signature'), ofKind('line', 'repeat')];
  if (signature && layoutLines.length > 0) {
    throw specError(
      layoutLines[0].line,
      "this line is no limit, such as 1 <= a <= 100, distinct a or sorted a. A function's values are all named in its signature.",
      '이 줄은 제한 조건이 아닙니다. 1 <= a <= 100, distinct a(중복 없음), sorted a(정렬됨)처럼 적어 주세요. 함수의 값은 모두 첫 줄의 매개변수에 적습니다.',
    );
  }
  const shape = signature
    ? functionLayout(signature, lines, scope)
    : { layout: new LayoutBuilder(scope, false).blocks(layoutLines), arguments: [] };
  const layout = unknowns.length > 0 ? [unwritten(unknowns), ...shape.layout] : shape.layout;
  const variables = [...scope.variables.values()];
  if (variables.length === unknowns.length) {
    throw specError(
      1,
      'no line names the values of the input, as "N M" does.',
      '"N M"처럼 입력 값의 이름을 적은 줄이 없습니다.',
    );
  }

  declareTypes(lines, scope, signature !== undefined);
  for (const line of written) checkFractions(line, scope);
  for (const statement of ofKind('distinct', 'order')) {
    const rule = { line: statement.line, text: statement.text, variables: columnsOf(statement, scope) };
    const owner = scope.lastOf(rule.variables);
    if (statement.kind === 'order')
      owner?.orders.push({ ...rule, kind: 'order', isDescending: statement.isDescending });
    else owner?.distinctions.push({ ...rule, kind: 'distinction', isUnordered: statement.isUnordered });
  }
  const stated = ofKind('condition').flatMap((line) => conditionsOf(line, scope));
  settleRanges(variables, stated);
  checkUnknowns(unknowns);
  checkReadable(layout, signature !== undefined);
  const graphs = graphsOf(lines, stated, scope);
  const conditions = [...stated, ...graphs.flatMap(edgeConditions), ...endingConditions(layout)];
  const finalConditions = conditions.filter((condition) => !assign(condition, scope, layout));
  return { ...shape, layout, variables, finalConditions, graphs, unknowns };
}

/** A line goes on after an open signature, and where the next starts with "or". */
function linesOf(source: string): WrittenLine[] {
  const lines: WrittenLine[] = [];
  for (const [index, written] of source.split(/\r\n?|\n/).entries()) {
    // Statements copied from the web bring full-width signs, a list's bullets and Markdown's fences.
    const plain = written
      .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
      .replace(/^(\s*)([•·*-]\s|```.*)/, '$1');
    const { tokens, text } = tokensOf(plain, index + 1);
    if (tokens.length === 0) continue;
    const last = lines.at(-1);
    const isOpen =
      lines.length === 1 && isSignature(lines[0].tokens) && !/\)[:;]?$/.test(lines[0].text) && !isLimit(tokens);
    if (last && (isOpen || tokens[0].text === 'or')) {
      last.tokens.push(...tokens);
      last.text += ` ${text}`;
    } else
      lines.push({ tokens, text, line: index + 1, indent: plain.replaceAll('\t', ' '.repeat(TAB_WIDTH)).search(/\S/) });
  }
  return lines;
}

/** The words that are sure to be names: a signature's, or those of the layout that a limit speaks of. */
function ownNamesIn(lines: WrittenLine[]): Set<string> {
  if (lines.length > 0 && isSignature(lines[0].tokens)) return new Set();
  const [limits, layout] = [true, false].map((isOfLimits) =>
    lines
      .filter(({ tokens }) => isLimit(tokens) === isOfLimits)
      .flatMap(({ tokens }) => tokens.filter(({ kind }, at) => kind === 'name' && tokens[at + 1]?.text !== '('))
      .flatMap(({ text }) => [text, text.replace(/_?(i|j|ij)$/, '')]),
  );
  return new Set(layout.filter((name) => limits.includes(name)));
}

function checkFractions({ tokens, line }: WrittenLine, scope: Scope): void {
  const fraction = tokens.find(
    (token) => token.kind === 'constant' && typeof token.value === 'number' && !isWhole(token.value),
  );
  const isReal = ({ text }: Token): boolean => {
    const variable = scope.find(text);
    return variable !== undefined && placesOf(variable) > 0;
  };
  if (fraction === undefined || (isLimit(tokens) && tokens.some(isReal))) return;
  throw specError(
    line,
    `${quoted(fraction.text)} is not a whole number. Declare a real number with its places, as in: x as 0.00`,
    `${quoted(fraction.text)} 값은 정수가 아닙니다. 실수는 x as 0.00처럼 소수 자릿수와 함께 선언해 주세요.`,
  );
}
