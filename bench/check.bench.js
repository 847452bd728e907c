// Whole checks, as a learner meets them. With BASELINE set to another built checkout, each is also timed there, in turns.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { edited, hideAndSeekPrograms, zPrograms } from '../test/support/programs.js';
import { cppProblem, cppSolver, networks, releases } from './support/problems.js';
import { baseline, bin, folder, scratchFile } from './support/processes.js';
import { median, printTable } from './support/report.js';

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const { py, java, cpp } = hideAndSeekPrograms;
const endless = edited(py.right, 'print(score)', 'while k % len(route) == 0: pass\nprint(score)');
const hasty = edited(releases, '> last', '>= last');
const [SEEK, AFTER_AN_EDIT, FIRST_SIGHT] = ['hide-and-seek', { isCached: true }, { until: 'counterexample' }];
const LINES = { until: 'place' };
const passOnZ = ['z', 'main.py', zPrograms.py, 0];
const BESIDE_Z = { isCached: true, inBaseline: passOnZ };

// Each is [what, [problem, file, source, exit code], how].
const WORK = [
  ['A pass on z: Python', passOnZ],
  ['A pass on z: Java', ['z', 'Main.java', zPrograms.java, 0]],
  ['A pass on hide-and-seek: Python', [SEEK, 'main.py', py.right, 0]],
  ['A pass on hide-and-seek: Java', [SEEK, 'Main.java', java.right, 0]],
  ['The first counterexample on hide-and-seek: Python', [SEEK, 'main.py', py.wrong, 1], FIRST_SIGHT],
  ['Its rule and lines: Python', [SEEK, 'main.py', py.wrong, 1], LINES],
  ['The same with its edit: Python', [SEEK, 'main.py', py.wrong, 1]],
  ['Its rule and lines: Java', [SEEK, 'Main.java', java.wrong, 1], LINES],
  ['An endless loop: Python', [SEEK, 'main.py', endless, 1]],
  ['A pass after an edit: C++', [SEEK, 'main.cpp', cpp.right, 0], AFTER_AN_EDIT],
  ['The same failure after an edit: Python', [SEEK, 'main.py', py.wrong, 1], AFTER_AN_EDIT],
  ['The same failure after an edit: Java', [SEEK, 'Main.java', java.wrong, 1], AFTER_AN_EDIT],
  ['A folder in C++, the first counterexample: Python', [cppProblem, 'main.py', 'print(len(input()))', 1], FIRST_SIGHT],
  ['A folder in C++, a first pass: C++', [cppProblem, 'main.cpp', cppSolver, 0]],
  ['A folder in C++, a pass after an edit: C++', [cppProblem, 'main.cpp', cppSolver, 0], AFTER_AN_EDIT],
  ['Programmers 42586, a pass after an edit: Python', ['programmers/42586', 'main.py', releases, 0], BESIDE_Z],
  [
    'Programmers 42586, a wrong answer and its line: Python',
    ['programmers/42586', 'main.py', hasty, 1],
    { ...BESIDE_Z, ...LINES },
  ],
  ['Programmers 43162, a pass after an edit: Python', ['programmers/43162', 'main.py', networks, 0], BESIDE_Z],
];

let edits = 0;

async function secondsOf(command, [problem, name, source, status], cache, until) {
  const edit = { py: `edit = ${++edits}`, java: `class Edit${edits} {}`, cpp: `int edit${edits};` }[name.split('.')[1]];
  const args = [command, 'check', problem, scratchFile(name, `${source}\n${edit}\n`)];
  const env = { ...process.env, XDG_CACHE_HOME: join(folder, `cache ${cache ?? edits} ${command === bin}`) };
  const start = performance.now();
  const child = spawn(process.execPath, until ? [...args, '--events'] : args, { env });
  let [output, sighted] = ['', undefined];
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      output += text;
      if (text.includes(`"event":"${until}"`)) sighted ??= performance.now();
    });
  }
  const [code] = await once(child, 'close');
  if (code !== status) throw new Error(`${args.join(' ')} exited with ${code}: ${output}`);
  return ((sighted ?? performance.now()) - start) / 1000;
}

const rows = [];
for (const [work, check, { isCached, until, inBaseline = check } = {}] of WORK) {
  if (!new RegExp(process.env.ONLY ?? '').test(work)) continue;
  const cache = isCached ? rows.length : undefined;
  const round = async () => [
    await secondsOf(bin, check, cache, until),
    baseline && (await secondsOf(baseline, inBaseline, cache)),
  ];
  // Headers are precompiled once a source has been checked a few times.
  for (let left = isCached ? 3 : 0; left > 0; left--) await round();
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await round());
  const shown = (of) => median(rounds.map(of)).toFixed(2);
  const compared = baseline && { Baseline: shown(([, b]) => b), Ratio: shown(([a, b]) => a / b) };
  rows.push({ Work: work, Seconds: shown(([a]) => a), ...compared });
}
printTable('A whole check', rows);
