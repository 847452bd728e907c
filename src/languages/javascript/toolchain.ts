import { join } from 'node:path';
import { ALLOWANCES } from '../../contracts/allowance.js';
import { withLargeStack } from '../../host/stack.js';
import { gatherBeside } from '../beside.js';
import type { BuildContext } from '../build-context.js';
import { type Beside, type Compiled, type Source, succeeded, type Toolchain, wordsOf } from '../toolchain.js';
import caller from './call.cjs';
import server from './server.cjs';

/** As BOJ gave it. On Windows node.exe has a stack of 8 MB, and with a larger figure it fails to start. */
const STACK_KILOBYTES = process.platform === 'win32' ? 7800 : 65_000;
const IS_MODULE = /(^|;)\s*(import|export)\b/m;

export const javascript: Toolchain = {
  name: 'JavaScript',
  extensions: ['.js', '.cjs', '.mjs'],
  tool: {
    names: ['node'],
    install: { winget: 'OpenJS.NodeJS.LTS', mac: 'brew install node', apt: 'nodejs', dnf: 'nodejs', pacman: 'nodejs' },
  },
  emptyProgram: '',
  builtIn: process.execPath,
  allowance: ALLOWANCES.script,
  outOfMemory: /heap out of memory|Array buffer allocation failed/,
  compile,
};

export const typescript: Toolchain = { ...javascript, name: 'TypeScript', extensions: ['.ts', '.cts', '.mts'] };

/** Everything runs as CommonJS, which can run warm, unless it needs to be a module for a top-level await or import.meta. */
async function compile(node: string, source: Source, context: BuildContext): Promise<Compiled | undefined> {
  const beside = source.beside ?? modulesBeside(source, context);
  const { signature, extension } = source;
  const { name = '' } = signature ?? {};
  const text =
    signature && source.original === undefined
      ? (await import('./trials.js')).withoutTrials(source.text, name, extension.endsWith('ts'))
      : source.text;
  const known = (one: string): string => `typeof ${one} === 'function' ? ${one} : undefined`;
  const call = signature ? `\n;require('./gridwalk-call.cjs')('${name}', ${known(name)}, ${known('Solution')});\n` : '';
  if (signature) context.write('gridwalk-call.cjs', caller);
  const errors: string[] = [];
  // The extension settles the kind of module, so no package.json above the folder can.
  for (const main of extension === '.cjs' || signature ? ['main.cjs'] : ['main.cjs', 'main.mjs']) {
    const isCommonJs = main === 'main.cjs';
    try {
      context.writeSource(main, (await plain(text, extension, isCommonJs)) + call);
      for (const [file, other] of Object.entries(beside))
        context.write(file.replace(/\.ts$/, '.js'), await plain(other, file, isCommonJs));
    } catch (error) {
      return { errors: `${error}\n` };
    }
    const checked = await context.run([node, '--check', main]);
    if (checked === undefined) return undefined;
    errors.push(wordsOf(checked));
    if (!succeeded(checked)) continue;
    context.write('gridwalk-server.cjs', server);
    if (Object.keys(beside).length > 0)
      context.write('package.json', `{"type":"${isCommonJs ? 'commonjs' : 'module'}"}`);
    const starting = (...words: string[]): string[] =>
      withLargeStack([node, `--stack-size=${STACK_KILOBYTES}`, ...words]);
    return {
      command: starting(main),
      warmCommand: isCommonJs ? starting('gridwalk-server.cjs', main) : undefined,
      reusesProcess: true,
      startUpSeconds: checked.seconds,
      text,
      beside,
    };
  }
  return { errors: errors[IS_MODULE.test(source.text) ? errors.length - 1 : 0] };
}

/** Sucrase removes types and rewrites imports, and keeps every line in its place. */
async function plain(text: string, name: string, isCommonJs: boolean): Promise<string> {
  const portable = process.platform === 'win32' ? text.replace(/(["'`])\/dev\/stdin\1/g, '0') : text;
  const transforms = [
    ...(/\.[cm]?ts$/.test(name) ? (['typescript'] as const) : []),
    ...(isCommonJs && IS_MODULE.test(text) ? (['imports'] as const) : []),
  ];
  if (transforms.length === 0) return portable;
  const { code } = (await import('sucrase')).transform(portable, { transforms, disableESTransforms: true });
  return code.replace(/(["']\.\.?\/[^"'\n]+)\.ts(?=["'])/g, '$1.js');
}

function modulesBeside(source: Source, context: BuildContext): Beside {
  return gatherBeside(source, context, (text, folder) =>
    [...text.matchAll(/\b(?:require\s*\(|from|import)\s*["'](\.\.?\/[^"'\n]+)["']/g)].flatMap(([, name]) =>
      (/\.[cm]?[jt]s$/.test(name) ? [name, name.replace(/js$/, 'ts')] : [`${name}.js`, `${name}.ts`]).map((one) =>
        join(folder, one),
      ),
    ),
  );
}
