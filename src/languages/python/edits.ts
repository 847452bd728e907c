import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/python';
import type { Edit } from '../../contracts/recorder.js';
import { editsIn, type Offer } from '../braces/edits.js';
import type { Insertions } from '../braces/insertions.js';
import { childrenOf } from '../braces/syntax.js';
import { grafter } from './grafts.js';

/** How many statements one may be moved across. */
const MAX_MOVE = 3;
const MOVABLE = /^(Assign|Update|Expression|If|For|While|Break|Continue|Return)Statement$/;

/** A greedy method stands or falls with its order. */
function otherOrders(call: string): string[] {
  const [, head, key = '', reverse] =
    /^([\w.[\]]+\.sort\(|sorted\([\w.[\]]+(?:\(\))?)(?:,? *(key *=.*?))?(,? *reverse *= *True)?\)$/.exec(call) ?? [];
  if (head === undefined) return [];
  const calling = (...options: string[]): string =>
    `${head}${[...(head.endsWith('(') ? [] : ['']), ...options.filter(Boolean)].join(', ')})`;
  const direction = reverse ? 'reverse=True' : '';
  return [
    calling(key, reverse ? '' : 'reverse=True'),
    ...['', 'key=lambda x: x[1]', 'key=len', 'key=int'].map((other) => calling(other, direction)),
  ];
}

export function pythonEdits(code: Insertions): Edit[] {
  const { text } = code;
  const root = parser.parse(text).topNode;
  const graft = grafter(root, code);
  const indentOf = ({ from }: SyntaxNode): string => text.slice(code.startOf(from), from);
  /** A compound statement's node runs on over the line break and the comments after it. */
  const endOf = (node: SyntaxNode): number => {
    const last = childrenOf(node).at(-1);
    return last && (last.name === 'Body' || node.name === 'Body') ? endOf(last) : node.to;
  };
  const linesOf = (node: SyntaxNode): { from: number; to: number } => ({
    from: code.startOf(node.from),
    to: endOf(node),
  });
  const indented = (node: SyntaxNode, indent: string): string =>
    code.textOf(linesOf(node)).replace(new RegExp(`^${indentOf(node)}`, 'gm'), indent);

  function ofStatement(node: SyntaxNode, offer: Offer): void {
    const { name, parent } = node;
    const own = { from: node.from, to: endOf(node) };
    if (name === 'elif') offer(node, 'if', 1);
    if (name === 'ArithOp' && code.textOf(node) === '/') offer(node, '//', 1);
    if (node.prevSibling?.name === 'in' && parent?.name === 'ForStatement' && !code.textOf(node).startsWith('range'))
      for (const wrapper of ['list', 'sorted', 'set']) offer(node, `${wrapper}(${code.textOf(node)})`, 2);
    if (name === 'VariableName' && text.includes(`self.${code.textOf(node)}`))
      offer(node, `self.${code.textOf(node)}`, 1.5);
    if (name === 'CallExpression') for (const other of otherOrders(code.textOf(node))) offer(node, other, 0.8);
    const [, list, item] =
      (name === 'ExpressionStatement' && /^([\w.[\]]+)\.append\((.*)\)$/.exec(code.textOf(node))) || [];
    if (list) offer(node, `${list} = [${item}]`, 2);
    if (!parent || !MOVABLE.test(name)) return;
    if (!/^(For|While)/.test(name)) offer(own, 'pass', 1);
    if (/^(Break|Continue)/.test(name)) offer(node, name === 'BreakStatement' ? 'continue' : 'break', 1);
    const value = node.lastChild;
    if (
      name === 'AssignStatement' &&
      value?.prevSibling?.name === 'AssignOp' &&
      /^(VariableName|MemberExpression)$/.test(value.name)
    )
      offer(value, `__import__('copy').deepcopy(${code.textOf(value)})`, 2);
    if (/\S/.test(indentOf(node))) return;

    if (!/^(Break|Continue|Return)/.test(name)) graft(node, own, indentOf(node), offer);
    const siblings = childrenOf(parent).filter((one) => one.name !== ':');
    const at = siblings.findIndex(({ from }) => from === node.from);
    const [previous, next] = [siblings[at - 1], siblings[at + 1]];
    for (const other of siblings.slice(at + 1, at + 1 + MAX_MOVE)) {
      const [first, last] = [linesOf(node), linesOf(other)];
      const both = { from: first.from, to: last.to };
      offer(both, `${text.slice(code.startOf(next.from), last.to)}\n${code.textOf(first)}`, 2);
      if (other !== next) offer(both, `${code.textOf(last)}\n${text.slice(first.from, last.from)}`, 2.5);
    }
    const inner = previous?.lastChild?.name === 'Body' ? childrenOf(previous.lastChild).at(-1) : undefined;
    if (inner && !/\S/.test(indentOf(inner))) offer(linesOf(node), indented(node, indentOf(inner)), 1.5);
    if (name === 'IfStatement' && previous?.name === 'IfStatement' && node.firstChild)
      offer(node.firstChild, 'elif', 1);
    if (next || !parent.parent) return;
    if (previous) offer(linesOf(node), indented(node, indentOf(parent.parent)), 1.5);
    if (parent.parent.name === 'IfStatement' && /^(Assign|Update|Expression)/.test(name))
      for (const jump of ['break', 'continue']) offer(own, `${code.textOf(own)}\n${indentOf(node)}${jump}`, 1.5);
  }

  return editsIn(root, code, undefined, ofStatement);
}
