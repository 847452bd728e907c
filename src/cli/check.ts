import { existsSync } from 'node:fs';
import { Cache } from '../host/cache.js';
import { isFolder } from '../host/folders.js';
import { Reads } from '../host/reads.js';
import { type Workplace, withWorkplace } from '../host/workplace.js';
import { isRefusal, Refusal, unlessRefused } from '../refusal.js';
import { checkEach } from '../rounds/round.js';
import { watchFiles } from '../rounds/watch.js';
import { targetOf } from '../tasks/target.js';
import type { Text } from '../text.js';
import { displayOf, type Result } from './check/display.js';
import { splitOperands } from './check/operands.js';
import { type CheckCall, namingOf, options, settingsOf } from './check/options.js';
import { Outputs } from './check/outputs.js';
import { defineCommand, refuseTogether } from './command.js';
import { readInput } from './files/input.js';
import { exitCodes } from './terminal/exit-codes.js';
import { exitOnSignals } from './terminal/signals.js';

const CLEAR_SCREEN = '\x1b[2J\x1b[H';

export const command = defineCommand({
  summary: {
    en: 'Find a small input that your program gets wrong, and why',
    ko: '내 프로그램의 작은 반례와 틀린 이유를 찾습니다',
  },
  usage: [
    '<program>… [options]',
    '<folder> [--markdown] [options]',
    '<problem> <program>… [options]',
    '<problem> [options] -- <command…>',
    '<program>… --against <program> --spec <file> [options]',
    '<program>… --against <program> --generator <program> [options]',
  ],
  maxOperands: Number.POSITIVE_INFINITY,
  takesRest: true,
  options,
  examples: [
    'solution.py',
    'hide-and-seek Main.java --watch',
    'main.py --against Friend.java --spec spec.txt',
    'programmers/42885 solution.py',
    'week3 --report page.html',
    'zigzag -- ruby main.rb',
  ],
  run: (call) => refusing(call, () => checkOrWatch(call)),
});

async function checkOrWatch(call: CheckCall): Promise<number> {
  const { options, lists, terminal, rest = [] } = call;
  const cache = options['no-cache'] ? undefined : Cache.open();
  await prepare(call, cache, new Reads());
  const typed = lists.input?.includes('-') ? await readInput('-', terminal) : undefined;
  exitOnSignals(terminal);
  if (!options.watch) return round(call, { cache, reads: new Reads() }, typed);

  // While an editor replaces the one file that a pattern matches, it matches none.
  const programs = (): string[] => [
    ...(unlessRefused(() => splitOperands(call).programs) ?? []),
    ...rest.filter(existsSync),
  ];
  return withWorkplace({ cache }, (lasting) =>
    watchFiles(programs, async (reads, signal) => {
      if (process.stdout.isTTY && !options.json && !options.events) terminal.print(CLEAR_SCREEN);
      await refusing(call, () => round(call, { cache, reads, lasting }, typed, signal), signal);
      terminal.tell({
        en: '\nWaiting for the next save. Ctrl-C ends.',
        ko: '\n다음 저장을 기다립니다. 끝내려면 Ctrl-C를 누르세요.',
      });
    }),
  );
}

async function refusing(call: CheckCall, work: () => Promise<number>, signal?: AbortSignal): Promise<number> {
  try {
    return await work();
  } catch (error) {
    if (!isRefusal(error) || signal?.aborted) throw error;
    displayOf(call, false).refuse(error.text, error.about ?? {});
    return exitCodes.refused;
  }
}

/** Refuses a bad call, an unknown problem or a file in the way, before anything is built. */
async function prepare(call: CheckCall, cache: Cache | undefined, reads: Reads) {
  const { options, rest = [] } = call;
  const settings = settingsOf(call);
  const { name, programs, isWeek } = splitOperands(call);
  const isGroup = programs.length > 1 || isWeek === true || options.markdown !== undefined;
  const naming = namingOf(name, call);
  refuseTogether(call, 'spec', 'generator');
  refuseTogether(call, 'json', 'events');
  refuseTogether(call, 'json', 'markdown');
  refuseTogether(call, 'events', 'markdown');
  if (isWeek && programs.some(isFolder)) throw new Refusal(NAME_A_PROGRAM);
  const isEachOwn = isGroup && name === undefined && naming.against === undefined;
  const target = isEachOwn ? undefined : await targetOf(naming, programs.length === 1 ? programs[0] : undefined, reads);
  if ((programs.length === 0) === (rest.length === 0)) throw new Refusal(NAME_A_PROGRAM);
  const isCommandWord = (word: string): boolean => /^[\w+-]+$/.test(word) && !existsSync(word);
  if (programs.length > 1 && programs.some(isCommandWord)) throw new Refusal(SOURCE_ALONE);
  if (programs.length === 2 && /\.(in|txt)$/i.test(programs[1])) throw new Refusal(SOURCE_ALONE);
  if (isGroup && options.save !== undefined) throw new Refusal(SAVE_ONE);
  return { settings, naming, programs, isGroup, outputs: new Outputs(call, programs, target, cache) };
}

async function round(
  call: CheckCall,
  shared: Pick<Workplace, 'cache' | 'reads' | 'lasting'>,
  typed: Uint8Array | undefined,
  signal?: AbortSignal,
): Promise<number> {
  const { lists, terminal, rest = [] } = call;
  const { settings, naming, programs, isGroup, outputs } = await prepare(call, shared.cache, shared.reads);
  shared.reads.add(...(lists.input ?? []));
  const only =
    lists.input && (await Promise.all(lists.input.map((file) => (file === '-' && typed) || readInput(file, terminal))));
  const display = displayOf(call, isGroup);
  const { json, events, report } = call.options;
  // Whoever gives an input is waiting for its prints.
  const skipsEdit = only !== undefined || (isGroup && (json ?? events ?? report) === undefined);
  const results: Result[] = [];
  const checkAll = async (workplace: Workplace): Promise<void> => {
    for await (const event of checkEach(
      programs.length > 0 ? programs : [rest],
      naming,
      { ...settings, only, skipsEdit },
      workplace,
    )) {
      signal?.throwIfAborted();
      const { program, target } = event;
      if (event.event === 'error' && !isGroup) throw new Refusal(event.text, event.about);
      if (event.event === 'error')
        results.push({ program, target, error: event.text, isUnknown: event.about.id === 'unknown-problem' });
      if (event.event === 'result') results.push({ program, target, report: event.report });
      // Whoever follows the events opens the files when the place or the result comes.
      if (event.event === 'place' && events && !isGroup)
        await outputs.writePage([{ program, target, report: event.report }]);
      if (event.event === 'result' && events && !isGroup) await outputs.write(results);
      display.show(event);
    }
  };
  await withWorkplace(shared, checkAll, signal);
  display.end(results);
  // The result is printed first, so that a file that cannot be written does not lose it.
  if (!events || isGroup) await outputs.write(results);
  if (results.some(({ report }) => report && report.verdict !== 'accepted')) return exitCodes.wrongProgram;
  return results.some(({ error }) => error) ? exitCodes.refused : exitCodes.success;
}

const NAME_A_PROGRAM: Text = {
  en: 'Name one program to check, or several: source files or executables. Or else give one command after --.',
  ko: '검사할 소스 파일이나 실행 파일을 적어 주세요. 파일 대신 -- 뒤에 실행 명령 하나를 적어도 됩니다.',
};
const SOURCE_ALONE: Text = {
  en: 'Give the source file alone, without python or java. An input file goes after --input, and a command after --.',
  ko: 'python이나 java 없이 소스 파일만 적어 주세요. 입력 파일은 --input 뒤에, 실행 명령은 -- 뒤에 적습니다.',
};
const SAVE_ONE: Text = {
  en: '--save writes one input, so it takes one program. For several, --report and --json hold every counterexample.',
  ko: '--save는 프로그램이 하나일 때만 쓸 수 있습니다. 여러 개일 때는 --report나 --json에 반례가 모두 들어갑니다.',
};
