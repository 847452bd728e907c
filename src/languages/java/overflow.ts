// A copy of a Java program that works each sum and product out a second time in longs, and tells where the two differ.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/java';
import type { CopiedSource, Program } from '../../contracts/program.js';
import { Insertions } from '../braces/insertions.js';
import { childrenOf, nodesIn, spanOf, termsOf } from '../braces/syntax.js';
import runtime from './Widths.java';

const WIDTHS = 'gridwalk.Widths';
/** Any other call may change something, and cannot be made twice. */
const QUERIES = /^(get|getOrDefault|size|length|charAt|peek|abs|min|max|parseInt)$/;
/** The first four have effects. The grammar may nest the others wrongly within a chain. */
const UNREPEATABLE = /^(Assignment|Update|ObjectCreation|Lambda|Ternary|Instanceof)Expression$|^⚠$/;

export async function overflowCopy(source: CopiedSource): Promise<Program | undefined> {
  const code = new Insertions(source.text);
  const isRepeatable = (term: SyntaxNode): boolean =>
    nodesIn(term).every((node) =>
      node.name === 'MethodName' ? QUERIES.test(code.textOf(node)) : !UNREPEATABLE.test(node.name),
    ) && !/[\r\n]/.test(code.textOf(term));
  const widened = (term: SyntaxNode): string =>
    term.name === 'ArithOp' ? code.textOf(term) : `${WIDTHS}.wide(${code.textOf(term)})`;

  for (const node of nodesIn(parser.parse(source.text).topNode, ({ name }) => name === 'SwitchLabel')) {
    if (node.name === 'AssignmentExpression' && node.parent?.name === 'ExpressionStatement') {
      const [target, sign, value] = childrenOf(node);
      const op = value && /^([-+*])=$/.exec(code.textOf(sign))?.[1];
      if (op && isRepeatable(target) && isRepeatable(value)) {
        const [narrow, wide] = [`${code.textOf(target)} ${op} (${code.textOf(value)})`, [target, value].map(widened)];
        code.wrap(node.parent, [`{ ${WIDTHS}.same(${code.lineAt(node.from)}, ${narrow}, ${wide.join(op)});`, '}']);
      }
    }
    if (node.name !== 'BinaryExpression' || /^(Binary|Cast|Unary)Expression$/.test(node.parent?.name ?? '')) continue;
    for (const terms of sumsIn(termsOf(node))) {
      const isConstant = terms.every(({ name }) => name === 'ArithOp' || name.endsWith('Literal'));
      // It would only make more text.
      const isText = terms.some(({ name }) => name === 'StringLiteral');
      if (terms.length > 1 && !isConstant && !isText && terms.every(isRepeatable) && !terms.some(hidesAChain))
        code.wrap(spanOf(terms), [
          `${WIDTHS}.same(${code.lineAt(terms[0].from)},`,
          `, ${terms.map(widened).join(' ')})`,
        ]);
    }
  }
  return source.buildCopy(code.result(), { runtime: { 'gridwalk/Widths.java': runtime } });
}

/** The stretches of a chain that hold arithmetic alone. Every other operator binds less tightly. */
function sumsIn(terms: SyntaxNode[]): SyntaxNode[][] {
  const sums: SyntaxNode[][] = [[]];
  for (const [at, term] of terms.entries()) {
    if (at % 2 === 1 && term.name !== 'ArithOp') sums.push([]);
    else sums[sums.length - 1].push(term);
  }
  return sums;
}

/** The grammar may take `(long) a * b` for a cast of the product. */
function hidesAChain({ name, lastChild }: SyntaxNode): boolean {
  return /^(Cast|Unary)Expression$/.test(name) && lastChild?.name === 'BinaryExpression';
}
