// The widest range of each name, and the lines of a spec that speak of a whole list.
import { grouped, quoted } from '../../text.js';
import { greatest, isBounded, least, magnitude, subtract, toSteps } from '../arithmetic.js';
import { narrowingBy, targetOf, widestRange } from '../ranges.js';
import {
  type Condition,
  type Expression,
  isText,
  partsOf,
  placesOf,
  plainVariable,
  type Variable,
} from '../structure.js';
import { specError } from './error.js';
import type { ParsedLine } from './layout.js';
import type { Scope } from './scope.js';

/** Reading an input tries every choice of its unknowns. */
const MAX_UNKNOWN_CHOICES = 10_000_000;

/** The names of a line such as `distinct r c`, whose values must pair up. */
export function columnsOf({ names, line, text }: ParsedLine<'distinct' | 'order' | 'graph'>, scope: Scope): Variable[] {
  const variables = names.map((name) => scope.variable(name, line).variable);
  const [first] = variables;
  if (variables.every(({ axes, span }) => span > 0 && span === first.span && axes.at(-1) === first.axes.at(-1)))
    return variables;
  const word = quoted(text.split(/[\s{]/)[0]);
  throw specError(
    line,
    `${word} takes a list, or names from the same lines. For two single values write u != v or u <= v. For a string's letters, declare it as s[n].`,
    `${word}에는 목록이나 같은 줄들에 있는 이름을 적습니다. 값 두 개 사이의 조건은 u != v나 u <= v로 써 주세요. 문자열의 글자에 대한 조건이면 s[n]처럼 선언하세요.`,
  );
}

/** Works out each variable's widest range, through those that it is compared with. */
export function settleRanges(variables: Variable[], conditions: Condition[]): void {
  const limitsOf = variables.map((variable) => {
    const isSure = (guard: Expression): boolean => {
      const { presence } =
        (guard.kind === 'call' && guard.operator === 'has' && plainVariable(guard.operands[0])) || {};
      return (
        presence?.selector === variable.presence?.selector &&
        variable.presence?.kinds.every((kind) => presence?.kinds.includes(kind)) === true
      );
    };
    // A limit that mentions a list says nothing of the others in it, since the list may be empty.
    return conditions.filter(
      ({ test, axes, guards }) =>
        axes.length === variable.axes.length && guards.every(isSure) && partsOf(test).some(targetOf(variable)),
    );
  });
  for (const [index, variable] of variables.entries()) {
    // A string is empty only where the spec says that it may be.
    const isLowerBound = ({ test }: Condition): boolean =>
      test.kind === 'call' && (test.operator === '==' || test.operands.slice(1).some(targetOf(variable)));
    if (variable.isWord && !variable.pattern && !variable.source && !limitsOf[index].some(isLowerBound))
      variable.min = 1;
    if (variable.isHidden && variable.isSize) variable.min = 0;
  }
  for (let round = 0, hasChanged = true; hasChanged && round <= variables.length; round++) {
    hasChanged = false;
    for (const [index, variable] of variables.entries()) {
      if (isText(variable) && !variable.isWord) continue;
      const { source } = variable;
      if (source) [variable.min, variable.max] = [greatest(variable.min, source.min), least(variable.max, source.max)];
      for (const { test, line } of limitsOf[index]) {
        const narrow = narrowingBy(test, targetOf(variable), placesOf(variable));
        const [min, max] = narrow([variable.min, variable.max], widestRange);
        hasChanged ||= min !== variable.min || max !== variable.max;
        Object.assign(variable, { min, max });
        if (min <= max) continue;
        const name = quoted(variable.name);
        throw specError(
          line,
          `with this limit, no value of ${name} is left.`,
          `이 제한까지 지키는 ${name} 값이 없습니다.`,
        );
      }
    }
  }
  for (const variable of variables) checkRange(variable);
}

function checkRange(variable: Variable): void {
  const { min, max, line, spelling } = variable;
  const name = variable.isWord ? `len(${variable.name})` : variable.name;
  if (!isBounded(min) || !isBounded(max)) {
    const isLower = !isBounded(min);
    throw specError(
      line,
      `${quoted(name)} has no ${isLower ? 'lower' : 'upper'} limit. Add a line such as: 1 <= ${name} <= 100`,
      `${quoted(name)}의 ${isLower ? '최솟값' : '최댓값'}이 없습니다. 이런 줄을 추가해 주세요: 1 <= ${name} <= 100`,
    );
  }
  if (spelling === undefined) return;
  const isTooLong =
    (spelling.places > 0 || spelling.kind === 'clock') &&
    toSteps(greatest(magnitude(min), max), spelling.places) > 1e15;
  if (isTooLong || (min < 0 && spelling.width > 1)) {
    throw specError(
      line,
      `${quoted(name)} does not fit its "as". A real has at most 15 digits, and a time or a padded number is not negative.`,
      `${quoted(name)}의 범위가 "as" 형식에 맞지 않습니다. 실수는 모두 15자리까지이고, 시각이나 0을 채운 수는 음수일 수 없습니다.`,
    );
  }
}

export function checkUnknowns(unknowns: Variable[]): void {
  const isPlain = unknowns.every((unknown) => !unknown.isSize);
  if (
    isPlain &&
    unknowns.reduce((all, { min, max }) => all * (Number(subtract(max, min)) + 1), 1) <= MAX_UNKNOWN_CHOICES
  )
    return;
  const most = grouped(MAX_UNKNOWN_CHOICES);
  throw specError(
    unknowns[0].line,
    `the names after "some" are no counts, and have at most ${most} combinations of values.`,
    `"some" 뒤의 이름은 개수로 쓸 수 없고, 값의 조합은 ${most}가지까지입니다.`,
  );
}
