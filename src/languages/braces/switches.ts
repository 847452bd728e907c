// Builds many edits into one copy, each behind a switch (mutant schemata: Untch, Offutt and Harrold, 1993).
import type { SyntaxNode } from '@lezer/common';
import type { Program } from '../../contracts/program.js';
import type { Edit } from '../../contracts/recorder.js';
import { groupBy } from '../../lists.js';
import type { Chooser, SwitchedCopy } from '../copies.js';
import { editsIn, type Offer } from './edits.js';
import { Insertions, type Span, type Wrapper } from './insertions.js';
import { type Declarations, WHOLE_NUMBER } from './names.js';
import { bodyOfLoop, childrenOf, conditionOf, isBlock, isLoop, nodesIn, spanOf } from './syntax.js';

interface Switching {
  /** Gives the number of the edit that is on, or 0. */
  chosen: string;
  /** A statement that ends a run once it has been reached too often. */
  step: string;
  declared?: Declarations;
  /** Whether what stands outside functions must be known when it is compiled. */
  hasConstantGlobals?: boolean;
  takesBatches?: boolean;
  prepare?(code: Insertions): void;
  build(text: string): Promise<Program | undefined>;
}

/** Java limits the size of a method, and each edit of a compiled program costs a run of its own. */
const MAX_EDITS = { alone: 600, inBatches: 2000 };
/** How many statements one may be moved across. */
const MAX_MOVE = 3;
const MAX_MOVED_LENGTH = 300;
/** What no type can object to, for a second build if the first fails. */
const SAFE = /^(\d+|true|false|&&|\|\|)$/;

/** The part of the source that is written once more for an edit. */
interface Host extends Span {
  /** A statement that is `moved` is left out here, and written again where its edit ends. */
  kind: 'statement' | 'moved' | 'condition' | 'value';
}

export async function switchedCopy(
  text: string,
  root: SyntaxNode,
  choose: Chooser,
  switching: Switching,
): Promise<SwitchedCopy | undefined> {
  const { declared, takesBatches = false } = switching;
  const code = new Insertions(text);
  const offered = editsIn(root, code, declared, (node, offer) => ofStatement(node, code, offer));
  const hosts = new Map(offered.map((edit) => [edit, hostOf(edit, root, switching)]));
  const all = choose(
    offered.filter((edit) => hosts.get(edit)),
    MAX_EDITS[takesBatches ? 'inBatches' : 'alone'],
  );
  for (const edits of [all, all.filter((edit) => SAFE.test(edit.text))]) {
    const program =
      edits.length > 0 && (await switching.build(switched(text, root, edits, hosts as Map<Edit, Host>, switching)));
    if (program)
      return { program, takesBatches, edits, jobFor: (edit) => ({ numbers: [edit ? edits.indexOf(edit) + 1 : 0] }) };
  }
  return undefined;
}

/** Whether it declares nothing, and the compiler knows that it may end without a jump. */
function isMovable(node: SyntaxNode | undefined): node is SyntaxNode {
  if (node?.name === 'IfStatement') return !node.getChild('else');
  return (
    node !== undefined &&
    (node.name === 'ExpressionStatement' || (node.name === 'ForStatement' && conditionOf(node) !== undefined))
  );
}

function ofStatement(node: SyntaxNode, code: Insertions, offer: Offer): void {
  const { name, parent } = node;
  if (!parent || !name.endsWith('Statement') || isBlock(node)) return;
  const isAmongOthers = isBlock(parent) || parent.type.isTop;
  const isJump = /^(break|continue|return)\s*;?$/.test(code.textOf(node));
  if (name === 'ExpressionStatement' || isJump || (name === 'IfStatement' && isMovable(node)))
    offer(node, isAmongOthers ? '' : ';', 1);
  let loop: SyntaxNode | null = parent;
  while (loop && !isLoop(loop) && !/Function|Lambda|Method|Switch/.test(loop.name)) loop = loop.parent;
  const isInLoop = loop !== null && isLoop(loop);
  const mayBreak =
    loop !== null && isInLoop && !/^(while\s*\(\s*(true|1)\s*\)|for\s*\(\s*;\s*;|do\b)/.test(code.textOf(loop));
  if (name === 'BreakStatement' && isInLoop) offer(node, 'continue;', 1);
  if (name === 'ContinueStatement' && mayBreak) offer(node, 'break;', 1);
  if (!isAmongOthers || !isMovable(node)) return;
  const later = childrenOf(parent).filter(({ from }) => from >= node.to);
  const [next] = later;
  for (const other of later
    .slice(0, MAX_MOVE)
    .filter((one) => isMovable(one) && node.to - node.from < MAX_MOVED_LENGTH))
    offer(spanOf([node, other]), `${code.textOf(spanOf([next, other]))}\n${code.textOf(node)}`, 1.5);
  if (next?.name === '}' && parent.parent?.name === 'IfStatement' && mayBreak && name === 'ExpressionStatement')
    offer(node, `${code.textOf(node)} break;`, 1.5);
}

function hostOf(edit: Edit, root: SyntaxNode, { declared, hasConstantGlobals }: Switching): Host | undefined {
  const { from, to } = edit;
  // Nothing can be switched in a function that runs when it is compiled, nor where a jump passes over a declaration.
  for (let node: SyntaxNode | null = root.resolveInner(from, 1); node; node = node.parent)
    if (node.getChild('constexpr') || (node.name === 'SwitchBlock' && node.getChild('LocalVariableDeclaration')))
      return undefined;
  for (let node = root.resolveInner(from, 1); node.parent; node = node.parent) {
    const { name, parent } = node;
    const own = { from: node.from, to: node.to };
    if (node.getChild('⚠') || parent.getChild('⚠') || parent.name === 'SwitchRule') return undefined;
    if (name.endsWith('Statement') && node.from === from && node.to <= to)
      return { ...own, kind: node.to < to ? 'moved' : 'statement' };
    if (node.to < to) continue;
    if (/^(Expression|Return)Statement$/.test(name)) return { ...own, kind: 'statement' };
    if (name.endsWith('Statement') || isBlock(node) || /^Array(Declarator|Type)$/.test(name)) return undefined;

    const condition = [parent, parent.parent]
      .map((one) => one && conditionOf(one))
      .find((one) => one?.from === node.from && one.to === node.to);
    if (condition) return /Literal|True|Number/.test(name) ? undefined : { ...own, kind: 'condition' };
    if (declared === undefined) {
      if (parent.name === 'VariableDeclaration' && node.prevSibling?.name === 'Equals')
        return { ...own, kind: 'value' };
      continue;
    }
    const isList = (one: SyntaxNode): boolean => /^(InitializerList|ArrayInitializer)$/.test(one.name);
    let holder = parent;
    while (isList(holder) && holder.parent) holder = holder.parent;
    if (!/^(Init|Variable)Declarator$/.test(holder.name) || !holder.parent || holder.from === node.from) continue;
    const [{ type = '', isConstant = false } = {}] = declared(holder.parent);
    if (
      isList(node) ||
      /ArgumentList|Op$/.test(name) ||
      (hasConstantGlobals && (isList(parent) || holder.parent.parent?.type.isTop))
    )
      return undefined;
    if (isConstant && !isList(parent)) return undefined;
    const fits =
      WHOLE_NUMBER.test(type) || /^bool/.test(type) || (holder.name === 'VariableDeclarator' && /^[A-Z]/.test(type));
    return fits ? { ...own, kind: 'value' } : undefined;
  }
  return undefined;
}

function switched(
  text: string,
  root: SyntaxNode,
  edits: Edit[],
  hosts: Map<Edit, Host>,
  { chosen, step, prepare }: Switching,
): string {
  const wrappers: [Span, Wrapper][] = [];
  for (const node of nodesIn(root)) {
    if (isLoop(node)) wrappers.push([bodyOfLoop(node), [`{ ${step}`, '}']]);
    const isRoutine = /^(Function(Definition|Declaration|Expression)|MethodDeclaration|ArrowFunction)$/.test(node.name);
    const body = isRoutine && !node.getChild('constexpr') && childrenOf(node).find(isBlock);
    if (body) wrappers.push([{ from: body.from + 1, to: body.to - 1 }, [step, '']]);
  }
  for (const own of groupBy(edits, (edit) => `${hosts.get(edit)?.from} ${hosts.get(edit)?.to}`).values()) {
    const host = hosts.get(own[0]) as Host;
    const cast = host.kind === 'condition' ? '!!' : '';
    const isStatement = host.kind === 'statement' || host.kind === 'moved';
    const branches = own.map((edit) => {
      const isOn = `${chosen} == ${edits.indexOf(edit) + 1}`;
      if (hosts.get(edit)?.kind === 'moved') {
        wrappers.push([edit, ['', `; if (${isOn}) { ${text.slice(host.from, host.to)} }`]]);
        return `if (${isOn}) {} else `;
      }
      const edited = text.slice(host.from, edit.from) + edit.text + text.slice(edit.to, host.to);
      return isStatement ? `if (${isOn}) { ${edited} } else ` : `${isOn} ? ${cast}(${edited}) : `;
    });
    wrappers.push([host, isStatement ? [`{ ${branches.join('')}{`, '} }'] : [`(${branches.join('')}${cast}(`, '))']]);
  }

  wrappers.sort(([a], [b]) => a.from - b.from || b.to - a.to);
  const code = new Insertions(text);
  prepare?.(code);
  for (const [{ to }, [, after]] of wrappers.toReversed()) code.add(to, after);
  for (const [{ from }, [before]] of wrappers) code.add(from, before);
  return code.result();
}
