import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/java';
import { addHooks, type Routine, type Syntax } from '../braces/hooks.js';
import { Insertions } from '../braces/insertions.js';
import type { Declaration } from '../braces/names.js';
import { switchedCopy } from '../braces/switches.js';
import { bodyOfLoop, childrenOf, nodesIn } from '../braces/syntax.js';
import type { Copier } from '../copies.js';
import switches from './Edits.java';
import runtime from './Hooks.java';
import { overflowCopy } from './overflow.js';

const HOOKS = 'gridwalk.Hooks';
const MINOR_METHODS = new Set(['equals', 'hashCode', 'toString']);
/** The library's static methods that change an argument, and which one. */
const CHANGED_ARGUMENTS = new Map(Object.entries({ Arrays: 0, Collections: 0, System: 2 }));
const QUERIES = /^(get\w*|size|length|is\w+|contains\w*|peek\w*|equals|clone|charAt|toString|copyOf\w*)$/;

export const copier: Copier = {
  async recordingCopy(source) {
    const code = new Insertions(source.text);
    const sites = addHooks(parser.parse(source.text).topNode, code, javaSyntax(code));
    const program = await source.buildCopy(code.result(), { runtime: { 'gridwalk/Hooks.java': runtime } });
    return program && { program, sites, takesBatches: false };
  },

  overflowCopy,

  editedCopy(source, choose) {
    const root = parser.parse(source.text).topNode;
    return switchedCopy(source.text, root, choose, {
      chosen: 'gridwalk.Hooks.EDIT',
      step: 'gridwalk.Hooks.step();',
      declared: (node) => declaredBy(node, source.text),
      // An edit that drops an assignment must not leave a local without a value.
      prepare(code) {
        for (const declarator of nodesIn(root).filter(({ name }) => name === 'VariableDeclarator')) {
          const { parent } = declarator;
          if (
            parent?.name !== 'LocalVariableDeclaration' ||
            declarator.getChild('AssignOp') ||
            parent.getChild('Modifiers')
          )
            continue;
          const primitive = declarator.getChild('Dimension') ? null : parent.getChild('PrimitiveType');
          code.add(declarator.to, `= ${primitive ? (code.textOf(primitive) === 'boolean' ? 'false' : '0') : 'null'}`);
        }
      },
      build: (text) => source.buildCopy(text, { runtime: { 'gridwalk/Hooks.java': switches } }),
    });
  },
};

function declaredBy(node: SyntaxNode, text: string): Declaration[] {
  const typed =
    /^(LocalVariableDeclaration|FieldDeclaration|FormalParameter|ForSpec)$/.test(node.name) && node.getChild('Type');
  if (!typed) return [];
  const textOf = (one: SyntaxNode | null): string => (one ? text.slice(one.from, one.to) : '');
  const [type, ...dimensions] = textOf(typed).split('[');
  const isConstant = Boolean(node.getChild('Modifiers')?.getChild('final'));
  const declarators = node.getChildren('VariableDeclarator');
  // A static method could not use such a field.
  const isOfObject = node.name === 'FieldDeclaration' && !node.getChild('Modifiers')?.getChild('static');
  const hasStatics =
    isOfObject &&
    node.parent?.getChildren('MethodDeclaration').some((one) => one.getChild('Modifiers')?.getChild('static'));
  return (declarators.length > 0 ? declarators : [node]).map((one) => ({
    name: textOf(one.getChild('Definition')),
    type: hasStatics ? '' : type.trim(),
    rank: dimensions.length + one.getChildren('Dimension').length,
    isConstant,
  }));
}

function javaSyntax(code: Insertions): Syntax {
  const textOf = (node: SyntaxNode | null | undefined): string => (node ? code.textOf(node) : '');

  /** Java has no reference to a local, so each new value is handed over. */
  const handOver = (names: string[], { name: owner }: Routine): string =>
    [...new Set(names)].map((name) => `${HOOKS}.set("${owner}:${name}", ${name});`).join(' ');

  /** The locals that surely have a value once these nodes have run, and may have a new one. */
  const localsSetIn = (head: SyntaxNode): SyntaxNode[] =>
    nodesIn(head, ({ name }) => /^(LambdaExpression|ClassBody|SwitchExpression)$/.test(name)).flatMap((node) => {
      if (node.name === 'Definition')
        return node.parent?.getChild('AssignOp') || node.parent?.name === 'ForSpec' ? [node] : [];
      const [target] = /^(Assignment|Update)Expression$/.test(node.name) ? node.getChildren('Expression') : [];
      const isSure = textOf(node.getChild('AssignOp')) !== '=' || isAlwaysRun(node);
      return target?.name === 'Identifier' && isSure && isLocal(target) ? [target] : [];
    });

  const isLocal = (use: SyntaxNode): boolean => {
    for (let scope = use.parent; scope && scope.name !== 'ClassBody'; scope = scope.parent) {
      const declared = childrenOf(scope)
        .filter(
          ({ name, from }) => from < use.from && /^(LocalVariableDeclaration|ForSpec|FormalParameters)$/.test(name),
        )
        .flatMap((declaration) => nodesIn(declaration, ({ name }) => name === 'LambdaExpression'));
      if (declared.some((node) => node.name === 'Definition' && textOf(node) === textOf(use))) return true;
    }
    return false;
  };

  const rootOf = (node: SyntaxNode): SyntaxNode | undefined => {
    if (node.name === 'Identifier' || node.name === 'Definition') return node;
    const [first, ...rest] = childrenOf(node).filter(({ name }) => name !== '(');
    const isOwnField = node.name === 'FieldAccess' && /^(this|Main|Solution)$/.test(textOf(first));
    return isOwnField ? rest.at(-1) : first && rootOf(first);
  };

  return {
    rootOf,
    routineAt(node) {
      const body = node.getChild('Block') ?? node.getChild('ConstructorBody');
      if (!body || !/^(MethodDeclaration|ConstructorDeclaration|LambdaExpression)$/.test(node.name)) return undefined;
      const name = node.name === 'LambdaExpression' ? '' : textOf(node.getChild('Definition'));
      return { name, body, isMinor: node.name === 'ConstructorDeclaration' || MINOR_METHODS.has(name) };
    },
    visit(node) {
      const body = node.name === 'ClassDeclaration' ? node.getChild('ClassBody') : null;
      const isStatic = (member: SyntaxNode): boolean => Boolean(member.getChild('Modifiers')?.getChild('static'));
      if (!body?.getChildren('FieldDeclaration').some(isStatic)) return;
      if (node.parent?.type.isTop || isStatic(node))
        code.add(body.from + 1, `static { ${HOOKS}.add(${textOf(node.getChild('Definition'))}.class); }`);
    },
    changedBy(node) {
      if (node.name === 'VariableDeclarator' || node.name === 'ForSpec') return node.getChildren('Definition');
      if (/^(Assignment|Update)Expression$/.test(node.name)) return node.getChildren('Expression').slice(0, 1);
      const receiver = node.name === 'MethodInvocation' && node.getChild('Expression');
      if (!receiver || QUERIES.test(textOf(node.getChild('MethodName')))) return [];
      const at = CHANGED_ARGUMENTS.get(textOf(receiver));
      if (at === undefined) return [receiver];
      return (
        node
          .getChild('ArgumentList')
          ?.getChildren('Expression')
          .slice(at, at + 1) ?? []
      );
    },

    insideRoutine(routine, exit) {
      const { node, body } = routine;
      const parameters = node.getChildren('FormalParameters').flatMap((list) => nodesIn(list));
      const hasObject = node.name !== 'LambdaExpression' && !node.getChild('Modifiers')?.getChild('static');
      const names = parameters.filter(({ name }) => name === 'Definition');
      const caller = `gridwalk$${body.from}`;
      return [
        `int ${caller} = ${HOOKS}.call(); ${handOver([...names.map(textOf), ...(hasObject ? ['this'] : [])], routine)} try {`,
        `} finally { ${HOOKS}.back(${exit}, ${caller}); }`,
      ];
    },
    aroundStatement(statement, spot, routine) {
      const isPlain = statement.name === 'ExpressionStatement' || statement.name === 'LocalVariableDeclaration';
      const call = statement.getChild('MethodInvocation');
      const exits = textOf(call?.firstChild) === 'System' && textOf(call?.getChild('MethodName')) === 'exit';
      return [
        `${HOOKS}.at(${spot});${exits ? ` ${HOOKS}.end();` : ''}`,
        isPlain ? handOver(localsSetIn(statement).map(textOf), routine) : '',
      ];
    },
    aroundResult({ name, node }) {
      const isPlain =
        /^(int|long|boolean)$/.test(textOf(node.getChild('PrimitiveType'))) && !node.getChild('Dimension');
      return isPlain
        ? [`${HOOKS}.gives("${name}:return", (${textOf(node.getChild('PrimitiveType'))}) (`, '))']
        : undefined;
    },
    aroundTest: (site, exchanged) => [`${HOOKS}.test(${site},`, `, ${exchanged ?? 'false'})`],
    aroundLoop: () => [`${HOOKS}.enter(); try {`, `} finally { ${HOOKS}.leave(); }`],
    aroundPass(loop, spot, routine) {
      const head = childrenOf(loop).filter(({ to }) => to <= bodyOfLoop(loop).from);
      return [
        `${handOver(head.flatMap(localsSetIn).map(textOf), routine)} ${HOOKS}.pass(); try {`,
        `} finally { ${HOOKS}.at(${spot}); }`,
      ];
    },
  };
}

/** As in `a = b = 0;`, and unlike in `ok && (a = 1) > 0`. */
function isAlwaysRun({ parent }: SyntaxNode): boolean {
  return parent?.name === 'AssignmentExpression' ? isAlwaysRun(parent) : parent?.name === 'ExpressionStatement';
}
