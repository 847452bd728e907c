// What to tell someone whose input breaks a spec. They may never have seen the spec, so a limit is put in words where it can be.
import { InputError } from '../input/error.js';
import type { Whole } from '../input/reader.js';
import { atLine, between, mismatch, shownWord } from '../input/wording.js';
import { compose, grouped, joinTexts, quoted, type Text } from '../text.js';
import { ANY, type Range } from './arithmetic.js';
import type { Breach, Rule } from './check.js';
import { evaluate } from './evaluate.js';
import { edgesAt } from './graph.js';
import { narrowingBy, rangeAt } from './ranges.js';
import { spell } from './spelling.js';
import {
  type Condition,
  type Expression,
  type Mention,
  type Position,
  plainVariable,
  type Scalar,
  type Value,
  type Values,
  type Variable,
  variablesIn,
} from './structure.js';
import { valueAt } from './values.js';

/** Cites a line of the spec, for a reader who has it at hand. */
export type Cite = (line: number) => Text | undefined;
/** The line of the input on which a value stands, or on which those below a position start. */
type Locate = (variable: Variable, at: Position) => number;

const same = (text: string): Text => compose(() => text);

export function indexed({ name }: Variable, at: Position): string {
  return name + at.map((index) => `[${index + 1}]`).join('');
}

export function complaintAbout(breach: Breach, values: Values, locate: Locate, cite: Cite): InputError {
  const error = (variable: Variable | undefined, at: Position, text: Text): InputError => {
    const line = variable ? locate(variable, at) : 1;
    return new InputError(atLine(line, text), { line, field: variable?.name });
  };
  const citing = (text: Text, line: number): Text => joinTexts([text, cite(line)]);
  const { at } = breach;
  if (breach.kind === 'value' || breach.kind === 'length') {
    const { variable } = breach;
    const [name, value] = [indexed(variable, at), valueAt(values, variable, at, at.length)];
    const isLength = variable.isHidden && variable.isSize;
    const label = isLength ? { en: `the length ${name}`, ko: `길이 ${name}` } : same(name);
    const many = (count: number): Text => ({ en: `a length of ${grouped(count)}`, ko: `길이 ${grouped(count)}` });
    const text =
      breach.kind === 'value'
        ? mismatch(
            label,
            shownWord(spell(variable, value as Scalar)),
            expectedBy(breach.rule, variable, values, at, cite),
          )
        : mismatch(label, many((value as Value[]).length), citing(many(breach.expected), variable.line));
    return error(variable, at, text);
  }
  if (breach.kind === 'graph') {
    const { graph, flaw } = breach;
    const place = flaw.cause === 'apart' ? at : [...at, flaw.edge];
    const [a, b] = flaw.cause === 'apart' ? flaw.nodes : edgesAt(graph, values, at).map((ends) => ends[flaw.edge]);
    const cause = {
      apart: { en: `no path joins the nodes ${a} and ${b}`, ko: `${a}번 정점과 ${b}번 정점이 이어져 있지 않습니다` },
      cycle: { en: `the edge ${a} ${b} closes a cycle`, ko: `간선 ${a} ${b} 때문에 사이클이 생깁니다` },
      parents: { en: `the node ${b} has a second parent`, ko: `${b}번 정점의 부모가 둘입니다` },
    }[flaw.cause];
    return error(graph.ends[0], place, joinTexts([citing(cause, graph.line), same('.')], ''));
  }

  const { test, line, text } = breach.condition;
  const operands = test.kind === 'call' && /^[<=]/.test(test.operator) ? test.operands : [];
  for (const side of operands) {
    const label = labelOf(side, values, at);
    if (label === undefined) continue;
    const [variable, value] = [variablesIn(side)[0], evaluate(side, values, at)];
    const other = evaluate(operands[1 - operands.indexOf(side)], values, at);
    const shown = (one: Scalar): string => (side.kind === 'total' ? `${one}` : shownAs(variable, one));
    const [min, max] =
      typeof other === 'string'
        ? [other, other]
        : narrowingBy(test, (part) => part === side)(ANY, () => [other, other]);
    if (Number.isNaN(value) || Number.isNaN(other)) break;
    const wanted =
      min === max
        ? same(shown(min))
        : min === ANY[0]
          ? { en: `at most ${shown(max)}`, ko: `${shown(max)} 이하` }
          : { en: `at least ${shown(min)}`, ko: `${shown(min)} 이상` };
    const place = side.kind === 'variable' ? placeOf(side, values, at) : at;
    return error(variable, place, mismatch(label, same(shown(value)), citing(wanted, line)));
  }
  const limit = quoted(text, 100);
  const broken = citing({ en: `the input breaks ${limit}`, ko: `입력이 지키지 않은 조건이 있습니다: ${limit}` }, line);
  const subject = variablesIn(test).find(({ isHidden }) => !isHidden);
  return error(subject, at, joinTexts([broken, same('.')], ''));
}

/** What should have stood where a value broke a rule. */
export function expectedBy(rule: Rule, variable: Variable, values: Values, at: Position, cite: Cite): Text {
  const namesOf = (variables: Variable[]): string => `(${variables.map(({ name }) => name).join(', ')})`;
  const words = (): Text => {
    switch (rule.kind) {
      case 'own':
        return allowed(variable, [variable.min, variable.max]);
      case 'source':
        return { en: `one of the values of ${variable.source?.name}`, ko: `${variable.source?.name}에 있는 값` };
      case 'distinction': {
        const pair = rule.variables.length > 1 && namesOf(rule.variables);
        const kind = ['value', `pair ${pair}`][rule.variables.length - 1] ?? `row ${pair}`;
        return { en: `a ${kind} that has not come before`, ko: `앞에 나온 적 없는 ${pair || '값'}` };
      }
      case 'order': {
        const pair = rule.variables.length > 1 && namesOf(rule.variables);
        return {
          en: `a ${pair ? `row ${pair}` : 'value'} no ${rule.isDescending ? 'greater' : 'less'} than the one before`,
          ko: `바로 앞의 것보다 ${rule.isDescending ? '크지' : '작지'} 않은 ${pair || '값'}`,
        };
      }
      case 'condition':
        return askedBy(rule, variable, values, at);
    }
  };
  return joinTexts([words(), cite('line' in rule ? rule.line : variable.line)]);
}

function askedBy({ test, text }: Condition, variable: Variable, values: Values, at: Position): Text {
  const value = valueAt(values, variable, at) as Scalar;
  const range = rangeAt(variable, values, at);
  const measure = variable.isWord ? [...`${value}`].length : value;
  if (typeof measure !== 'string' && range[0] <= range[1] && (measure < range[0] || measure > range[1]))
    return allowed(variable, range);

  const [a, b] = test.kind === 'call' && test.operator === '==' ? test.operands : [];
  const wanted = b && evaluate(b, values, at);
  if (a?.kind === 'variable' && a.indexes.length > 0 && !Number.isNaN(evaluate(a, values, at))) {
    const [cell, name] = [indexed(a.variable, placeOf(a, values, at)), a.variable.name];
    const [right, there] = [wanted, evaluate(a, values, at)].map((one) => shownAs(a.variable, one));
    return {
      en: `a place where ${name} is ${right} (${cell} is ${there})`,
      ko: `${name} 값이 ${right}인 칸(${cell} 값은 ${there})`,
    };
  }
  if (a?.kind === 'call' && a.operator === '%' && plainVariable(a.operands[0]) === variable) {
    const divisor = evaluate(a.operands[1], values, at);
    if (wanted === 0) return { en: `a multiple of ${divisor}`, ko: `${divisor}의 배수` };
    if (divisor === 2) return { en: 'an odd number', ko: '홀수' };
  }
  const alternatives = (part: Expression): Expression[] =>
    part.kind === 'call' && part.operator === 'or' ? part.operands.flatMap(alternatives) : [part];
  const differing = alternatives(test).map((part) => {
    const own = part.kind === 'call' && part.operator === '!=' ? variablesIn(part) : [];
    const subject = own.find((one) => one === variable) ?? own.find(({ line }) => line === variable.line);
    return subject && own.every(({ isList }) => !isList) && shownAs(subject, valueAt(values, subject, at) as Scalar);
  });
  if (differing.every(Boolean)) {
    const taken = differing.length > 1 ? `(${differing.join(', ')})` : differing[0];
    return differing.length > 1
      ? { en: `a place other than ${taken}`, ko: `${taken} 외의 위치` }
      : { en: `a value other than ${taken}`, ko: `${taken} 외의 값` };
  }
  return { en: `a value that keeps to ${quoted(text, 100)}`, ko: `${quoted(text, 100)} 조건에 맞는 값` };
}

function allowed(variable: Variable, [min, max]: Range): Text {
  const { choices, isPacked, isWord, pattern, spelling } = variable;
  if (choices === undefined) {
    if (spelling === undefined) return between({ min, max }, false);
    const [low, high] = [min, max].map((end) => spell(variable, end));
    const places = spelling.places > 0 && {
      en: `with at most ${spelling.places} decimal places`,
      ko: `(소수 ${spelling.places}자리까지)`,
    };
    return joinTexts([{ en: `a value from ${low} to ${high}`, ko: `${low} 이상 ${high} 이하의 값` }, places]);
  }
  const list =
    isPacked || isWord
      ? quoted(choices.join(''), 70)
      : choices.map((choice) => quoted(spell(variable, choice))).join(', ');
  const length = min === max ? grouped(min) : `${grouped(min)}–${grouped(max)}`;
  if (pattern) {
    const shape = quoted(pattern.source, 100);
    return { en: `${length} characters that match ${shape}`, ko: `${shape} 꼴의 ${length}글자 문자열` };
  }
  if (isWord && variable.max > 1)
    return { en: `${length} of the characters ${list}`, ko: `${list}의 문자로 된 ${length}글자 문자열` };
  return { en: `one of ${list}`, ko: `${list} 중 하나` };
}

/** A name for one cell, or for a total that is simple enough to have one. */
function labelOf(part: Expression, values: Values, at: Position): Text | undefined {
  if (part.kind === 'variable')
    return part.indexes.length > 0 ? same(indexed(part.variable, placeOf(part, values, at))) : undefined;
  if (part.kind !== 'total') return undefined;
  const { operator, item } = part;
  if (operator !== 'count') {
    const [en, ko] = { sum: ['sum', '합'], min: ['least', '최솟값'], max: ['greatest', '최댓값'] }[operator];
    const name = plainVariable(item)?.name;
    return name ? { en: `the ${en} of ${name}`, ko: `${name}의 ${ko}` } : undefined;
  }
  const operands = item.kind === 'call' && /^[<=!]/.test(item.operator) ? item.operands : [];
  const side = operands.findIndex(plainVariable);
  const [variable, other] = [side >= 0 && plainVariable(operands[side]), operands[1 - side]];
  if (!variable || other.kind !== 'constant' || item.kind !== 'call') return undefined;
  const value = shownAs(variable, other.value);
  const [en, ko] = {
    '==': ['equal to', '인'],
    '!=': ['other than', ' 외의'],
    '<': side === 0 ? ['below', '보다 작은'] : ['above', '보다 큰'],
    '<=': side === 0 ? ['at most', ' 이하인'] : ['at least', ' 이상인'],
  }[item.operator] as string[];
  return {
    en: `the number of values ${en} ${value} in ${variable.name}`,
    ko: `${variable.name}에서 ${value}${ko} 값의 개수`,
  };
}

function placeOf({ variable, indexes }: Mention, values: Values, at: Position): Position {
  const outer = at.slice(0, variable.axes.length - indexes.length);
  return [...outer, ...indexes.map((index) => Number(evaluate(index, values, at) as Whole) - 1)];
}

function shownAs(variable: Variable, value: Scalar): string {
  return typeof value === 'string' ? quoted(value) : spell(variable, value);
}
