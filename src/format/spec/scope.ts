import type { Whole } from '../../input/reader.js';
import { quoted } from '../../text.js';
import { ANY, greatest, least } from '../arithmetic.js';
import { evaluate } from '../evaluate.js';
import {
  type Axis,
  call,
  type Expression,
  isText,
  partsOf,
  type Scalar,
  type Total,
  type Variable,
  variablesIn,
} from '../structure.js';
import { specError } from './error.js';
import { type Name, type Term, termsIn } from './terms.js';

type Type = 'number' | 'text' | 'truth';

/** An expression, with the axes along which its value varies. */
interface Resolved {
  expression: Expression;
  type: Type;
  axes: Axis[];
}

/** The axes on the last of which `i` counts, and those for `j`. */
type Counters = Axis[][];

const MAX_NAMES = 100;
const TYPE_NAMES = {
  number: { en: 'a number', ko: '수' },
  text: { en: 'characters', ko: '문자' },
  truth: { en: 'a condition', ko: '조건' },
};

/** The names of a spec, and what a term means with them. */
export class Scope {
  readonly variables = new Map<string, Variable>();

  /** `sizes` is how many of the axes are its own. */
  declare(name: string, line: number, axes: Axis[], sizes: number): Variable {
    if (this.variables.has(name)) {
      throw specError(
        line,
        `${quoted(name)} is in the layout twice.`,
        `${quoted(name)} 이름이 입력 모양에 두 번 나옵니다.`,
      );
    }
    if (this.variables.size === MAX_NAMES) {
      throw specError(line, `a spec has at most ${MAX_NAMES} names.`, `이름은 ${MAX_NAMES}개까지 쓸 수 있습니다.`);
    }
    const variable: Variable = {
      ...{ name, line, axes, span: sizes || Math.min(axes.length, 1), isList: sizes > 0, min: ANY[0], max: ANY[1] },
      ...{ isHidden: false, isSize: false, isPacked: false, isWord: false, isTrimmed: false },
      ...{ choices: undefined, listed: undefined, spelling: undefined, pattern: undefined },
      ...{ source: undefined, presence: undefined, conditions: [], distinctions: [], orders: [] },
    };
    this.variables.set(name, variable);
    return variable;
  }

  declareHidden(name: string, line: number, axes: Axis[]): Variable {
    return Object.assign(this.declare(name, line, axes, 0), { isHidden: true });
  }

  list(variable: Variable, choices: Scalar[]): void {
    variable.listed = new Set(choices);
    variable.choices = [...variable.listed];
    [variable.min, variable.max] = [least, greatest].map((pick) =>
      isText(variable) ? 1 : (choices as Whole[]).reduce(pick),
    );
  }

  /** The one that comes last in the layout. */
  lastOf(variables: Variable[]): Variable | undefined {
    return [...this.variables.values()].findLast((variable) => variables.includes(variable));
  }

  find(name: string): Variable | undefined {
    const variable = this.variables.get(name) ?? this.variables.get(name.replace(/_?(i|j|ij)$/, ''));
    return variable?.name === name || variable?.span ? variable : undefined;
  }

  /** A statement's `a_i` and `a[i]` mean each value of `a`, as plain `a` does. */
  variable({ name, indexes }: Name, line: number): { variable: Variable; indexes: Term[] } {
    const variable = this.find(name);
    if (variable === undefined) {
      const [shown, known] = [quoted(name), [...this.variables.keys()].join(' ')];
      throw specError(
        line,
        `${shown} is not a name from the layout${known && ` (${known})`}. A count can use only the names before it, and a character goes in quotes.`,
        `${shown} 이름은 입력 모양에 없습니다${known && `(있는 이름: ${known})`}. 개수에는 앞에 나온 이름만 쓸 수 있습니다. 문자는 따옴표로 묶으세요.`,
      );
    }
    const isEach = (index: Term, at: number): boolean => this.counterOf(index) === at;
    if (indexes.length > 0 && indexes.length !== variable.span) {
      throw specError(
        line,
        `${quoted(name)} takes ${['no index', 'one index', 'two indexes'][variable.span]}.`,
        `${quoted(name)}에는 인덱스를 ${['붙일 수 없습니다', '하나 붙입니다', '두 개 붙입니다'][variable.span]}.`,
      );
    }
    return { variable, indexes: indexes.every(isEach) ? [] : indexes };
  }

  /** `i` and `j` count along the innermost list that a term names. */
  countersIn(terms: Term[]): Counters {
    const lists = terms.flatMap(termsIn).flatMap((part) => (part.kind === 'name' && this.find(part.name)) || []);
    const { axes = [], span = 0 } = lists.sort((a, b) => b.axes.length - a.axes.length)[0] ?? {};
    return Array.from({ length: span }, (_, at) => axes.slice(0, axes.length - span + at + 1));
  }

  resolveAs(type: Type, term: Term, line: number, counters: Counters): Resolved {
    const resolved = this.resolve(term, line, counters);
    if (resolved.type === type) return resolved;
    const [came, expected] = [TYPE_NAMES[resolved.type], TYPE_NAMES[type]];
    throw specError(
      line,
      `got ${came.en} where ${expected.en} should stand. Characters are declared as s in "a-z", and go in quotes.`,
      `${expected.ko} 자리에 ${came.ko} 값이 있습니다. 문자는 s in "a-z"처럼 선언하고 따옴표로 묶어 씁니다.`,
    );
  }

  /** 0 for `i` and 1 for `j`, unless they are names of the layout. */
  private counterOf(term: Term): number {
    const isFree = term.kind === 'name' && term.indexes.length === 0 && !this.variables.has(term.name);
    return isFree ? ['i', 'j'].indexOf(term.name) : -1;
  }

  private resolve(term: Term, line: number, counters: Counters): Resolved {
    if (term.kind === 'constant') {
      return { expression: term, type: typeof term.value === 'string' ? 'text' : 'number', axes: [] };
    }
    const counted = counters[this.counterOf(term)];
    if (counted) return { expression: { kind: 'index', axes: counted }, type: 'number', axes: counted };
    if (term.kind === 'name') {
      const { variable, indexes } = this.variable(term, line);
      const parts = indexes.map((index) => this.resolveAs('number', index, line, counters));
      const outer = variable.axes.slice(0, variable.axes.length - parts.length);
      return {
        expression: { kind: 'variable', variable, indexes: parts.map(({ expression }) => expression) },
        type: isText(variable) ? 'text' : 'number',
        axes: sharedAxes([outer, ...parts.map(({ axes }) => axes)], line),
      };
    }
    if (/^(count|sum|min|max)$/.test(term.operator) && term.operands.length === 1)
      return this.total(term.operator as Total['operator'], term.operands[0], line);

    const first = this.resolve(term.operands[0], line, counters);
    const isOfWord = first.expression.kind === 'variable' && isText(first.expression.variable);
    const operator = term.operator === 'abs' && isOfWord ? 'len' : term.operator;
    const isLogic = operator === 'and' || operator === 'or';
    const isEquality = operator === '==' || operator === '!=';
    if (operator === 'len' && !isOfWord) {
      throw specError(
        line,
        'len() takes a word, declared as s in "a-z". The length of a list is the name in its brackets.',
        'len()에는 s in "a-z"처럼 선언한 단어를 넣습니다. 목록의 길이는 대괄호 안의 이름으로 씁니다.',
      );
    }
    const takes = isLogic ? 'truth' : operator === 'len' || (isEquality && first.type === 'text') ? 'text' : 'number';
    const rest = term.operands.slice(1).map((operand) => this.resolveAs(takes, operand, line, counters));
    const operands = [first.type === takes ? first : this.resolveAs(takes, term.operands[0], line, counters), ...rest];
    const expression = call(operator, ...operands.map((part) => part.expression));
    const type = isLogic || isEquality || operator[0] === '<' ? 'truth' : 'number';
    const isConstant = type === 'number' && operands.every((part) => part.expression.kind === 'constant');
    return {
      expression: isConstant ? { kind: 'constant', value: evaluate(expression, {}, []) } : expression,
      type,
      axes: sharedAxes(
        operands.map(({ axes }) => axes),
        line,
      ),
    };
  }

  private total(operator: Total['operator'], term: Term, line: number): Resolved {
    const type = operator === 'count' ? 'truth' : 'number';
    const { expression: item, axes } = this.resolveAs(type, term, line, this.countersIn([term]));
    const varying = variablesIn(item).find((variable) => variable.axes.at(-1) === axes.at(-1));
    // Over a[i][1], or over totals of rows, only the last axis is left.
    const span = varying?.span ?? Math.min(axes.length, 1);
    if (span === 0 || partsOf(item).every(({ kind }) => kind !== 'variable')) {
      throw specError(
        line,
        `${operator}() needs a name that has many values.`,
        `${operator}() 안에는 값이 여러 개인 이름이 있어야 합니다.`,
      );
    }
    return { expression: { kind: 'total', operator, item, axes, span }, type: 'number', axes: axes.slice(0, -span) };
  }
}

/** The longest of lists of axes, each of which must be the start of it. */
export function sharedAxes(lists: Axis[][], line: number): Axis[] {
  const longest = lists.reduce((a, b) => (b.length > a.length ? b : a));
  if (lists.every((axes) => axes.every((axis, depth) => axis === longest[depth]))) return longest;
  throw specError(
    line,
    'its names belong to lists of different lengths, so their values do not pair up.',
    '길이가 다른 목록이 섞여 있습니다. 값의 짝을 맞출 수 없습니다.',
  );
}
