import { readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { ALLOWANCES } from '../../contracts/allowance.js';
import { type Note, noteOf } from '../../contracts/note.js';
import type { Run } from '../../contracts/program.js';
import { misfitOf } from '../../host/call.js';
import { filesIn } from '../../host/folders.js';
import { quoted } from '../../text.js';
import { readBeside } from '../beside.js';
import { missingImports, unknownNamesIn } from '../missing-imports.js';
import { type Beside, MAX_ERRORS, succeeded, type Toolchain, wordsOf } from '../toolchain.js';
import { executable } from '../tools.js';
import caller from './Call.java';
import { runWarmJavac } from './javac.js';
import server from './Server.java';

const JVM_FLAGS = [
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  ...['file', 'stdout', 'stderr'].map((stream) => `-D${stream}.encoding=UTF-8`),
];
const QUICK_COMPILER = '-XX:TieredStopAtLevel=1';
const COMPILER_JVM_FLAGS = [...JVM_FLAGS, QUICK_COMPILER];
const JAVAC_FLAGS = `-encoding UTF-8 -nowarn -Xmaxerrs ${MAX_ERRORS} -proc:none -cp . -d .`.split(' ');
/** As BOJ set them. */
const JUDGE_FLAGS = ['-DONLINE_JUDGE=1', '-DBOJ=1'];
/** BOJ compiled for this version. */
const JUDGES_RELEASE = 11;
const NAME = String.raw`[\p{L}\p{N}_$]+`;

export const java: Toolchain = {
  name: 'Java',
  extensions: ['.java'],
  tool: {
    names: ['javac'],
    folders: [
      '$JAVA_HOME/bin',
      '~/.jdks/*/bin',
      ...(process.platform === 'win32' ? ['$ProgramFiles/Java/*/bin', '$ProgramFiles/Eclipse Adoptium/*/bin'] : []),
      ...(process.platform === 'darwin' ? ['~/Library/Java/JavaVirtualMachines/*/Contents/Home/bin'] : []),
    ],
    install: {
      winget: 'EclipseAdoptium.Temurin.17.JDK',
      mac: 'brew install --cask temurin',
      apt: 'default-jdk',
      dnf: 'java-latest-openjdk-devel',
      pacman: 'jdk-openjdk',
    },
  },
  emptyProgram: 'class Main { public static void main(String[] words) {} }',
  allowance: ALLOWANCES.java,
  outOfMemory: /java\.lang\.OutOfMemoryError/,

  async compile(javac, source, context) {
    const { path, megabytes, isCold, signature, runtime = [] } = source;
    // LeetCode gives a class the library's collections.
    const text =
      signature && !/^\s*(import|package)\s/m.test(source.text) && !source.text.includes(' solution(')
        ? `import java.util.*; ${source.text}`
        : source.text;
    // A heap that starts small, with a small young generation, leaves nearly the whole heap to one large array, and keeps garbage out of the count.
    const young = Math.ceil(megabytes / 16);
    const heap = [`-Xmx${megabytes}m`, `-Xms${2 * young}m`, `-Xmn${young}m`, '-Xss64m'];
    const vm = [join(dirname(realpathSync(javac)), executable('java')), ...JVM_FLAGS, ...heap, ...JUDGE_FLAGS];
    const asked = await context.ask([...vm, '-version']);
    if (!succeeded(asked)) return undefined;

    const publicClass = new RegExp(String.raw`\bpublic\s[\w\s]*?\b(?:class|enum|interface|record)\s+(${NAME})`, 'u');
    const declared = publicClass.exec(topLevelOf(text))?.[1];
    const sources = [`${declared ?? 'Main'}.java`, join('gridwalk', 'Server.java'), ...runtime];
    context.writeSource(sources[0], text);
    context.write(sources[1], server);
    if (signature) {
      const owner = ownerIn(topLevelOf(text), declared);
      if (owner === undefined) return { errors: '', misfit: misfitOf(signature, 'function') };
      sources.push(join('gridwalk', 'Call.java'));
      context.write(
        join('gridwalk', 'Call.java'),
        caller.replace('{owner}', () => owner).replace('{name}', signature.name),
      );
    }
    const beside: Beside = { ...source.beside };
    const compile = (...flags: string[]): Promise<Run | undefined> => {
      for (const [name, other] of Object.entries(beside)) context.write(name, other);
      const args = [...JAVAC_FLAGS, ...flags, ...sources, ...Object.keys(beside)];
      const command = [javac, ...COMPILER_JVM_FLAGS.map((flag) => `-J${flag}`), ...args];
      return context.compile(
        context.keyFor(command, wordsOf(asked)),
        async () =>
          (isCold ? undefined : await runWarmJavac([vm[0], ...COMPILER_JVM_FLAGS], args, context)) ??
          context.run(command),
      );
    };
    /** Takes in the files of these classes from beside the source, and tells whether any was new. */
    const addsClasses = (names: string[]): boolean =>
      names.filter((name) => {
        const file = `${name}.java`;
        const other = file in beside || file === sources[0] ? undefined : readBeside(source, file, context);
        if (other !== undefined) beside[file] = other;
        return other !== undefined;
      }).length > 0;

    // In Samsung's B test the learner writes one class, and another file has main.
    if (!source.beside && /\bclass\s+UserSolution\b/.test(text)) addsClasses(['Solution']) || addsClasses(['Main']);
    const isNewer =
      source.dialect === undefined && !signature && Number(/version "(\d+)/.exec(wordsOf(asked))?.[1]) > JUDGES_RELEASE;
    const flags = isNewer ? ['--release', `${JUDGES_RELEASE}`] : [];
    let run = await compile(...flags);
    while (!succeeded(run) && addsClasses(unknownNamesIn(wordsOf(run)))) run = await compile(...flags);
    const needsNewer = isNewer && !succeeded(run);
    if (needsNewer) run = await compile();
    if (!succeeded(run)) return { errors: wordsOf(run), notes: missingImports(text, wordsOf(run)) };

    const classes = classesWithMain(context.folder);
    const likely = [declared, 'Main', 'Solution', basename(path, extname(path))];
    const main =
      (signature && 'gridwalk.Call') ??
      likely.flatMap((name) => classes.filter((one) => one.split('.').at(-1) === name))[0] ??
      classes[0] ??
      declared ??
      'Main';
    return {
      command: [...vm, '-cp', '.', main],
      // A copy runs on tiny inputs, with its classes loaded anew each time. The slow compiler's work would be lost.
      warmCommand: [...vm, ...(runtime.length > 0 ? [QUICK_COMPILER] : []), '-cp', '.', 'gridwalk.Server', main],
      reusesProcess: true,
      beside,
      dialect: 'java',
      startUpSeconds: asked.seconds,
      notes: [...(main === 'Main' || signature ? [] : [classNote(main)]), ...(needsNewer ? [NEWER_NOTE] : [])],
    };
  },
};

/** The full name of the class that holds the function. */
function ownerIn(topLevel: string, declared: string | undefined): string | undefined {
  const classes = [...topLevel.matchAll(new RegExp(String.raw`\bclass\s+(${NAME})`, 'gu'))].map(([, name]) => name);
  const name = classes.find((one) => one === 'Solution') ?? declared ?? classes[0];
  const inside = /\bpackage\s+([^;\s]+)/.exec(topLevel)?.[1];
  return name && (inside ? `${inside}.${name}` : name);
}

/** The source without comments, strings or anything between braces. */
function topLevelOf(text: string): string {
  const code = text.replace(/\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'/g, ' ');
  let depth = 0;
  const isOutside = (piece: string): boolean => {
    depth += Number(piece === '{') - Number(piece === '}');
    return depth === 0;
  };
  return code
    .split(/([{}])/)
    .filter(isOutside)
    .join(' ');
}

/** A class file lists the names of its methods, each after its length, and their types. Since Java 25, main needs no arguments. */
function classesWithMain(folder: string): string[] {
  const named = filesIn(folder)
    .filter((file) => file.endsWith('.class') && !file.startsWith(join('gridwalk', 'Server')))
    .map((file) => ({ file, bytes: readFileSync(join(folder, file)) }))
    .filter(({ bytes }) => bytes.includes('\x01\x00\x04main'));
  const classic = named.filter(({ bytes }) => bytes.includes('([Ljava/lang/String;)V'));
  return (classic.length > 0 ? classic : named).map(({ file }) =>
    file.slice(0, -'.class'.length).replace(/[\\/]/g, '.'),
  );
}

const NEWER_NOTE = noteOf('newer-java', {
  en: `The program uses something newer than Java ${JUDGES_RELEASE}, such as a record or Stream.toList. Many judges cannot compile that.`,
  ko: `Java ${JUDGES_RELEASE}에 없는 기능(record, Stream.toList 등)을 쓰고 있습니다. 채점기에서는 컴파일 에러가 날 수 있습니다.`,
});

function classNote(name: string): Note {
  return {
    id: 'java-class',
    en: `Ran the class ${quoted(name, 80)}. A judge may refuse it: most want a class named Main (Solution in Samsung's exam) and no package line.`,
    ko: `${quoted(name, 80)} 클래스를 실행했습니다. 제출할 때는 package 줄을 지우고 클래스 이름을 Main으로 하세요. 삼성 시험에서는 Solution입니다.`,
  };
}
