import { defineConfig } from 'vitest/config';
import { compiledSource } from './test/support/compiled.js';

/** The tests that start no compiler or browser. */
const QUICK = [
  '{format,input,problems,readme,tasks}/*',
  'catalog/*',
  'simulations/{kit,naive}',
  'checker/{cache,fourth-problem}',
  'cli/solve',
  'replay/{link,session,traces}',
  'walks/!(browser|page|types)',
];

/** The tests that put whole checks through every language and every known mistake, and those that need a browser. */
const DEEP = [
  'checker/{diagnosis,divergence,faults,known-mistakes,languages,limits,place,warm}',
  'any-problem/generated',
  'cli/rounds',
  'simulations/naming',
  'replay/{history,outputs,page,report}',
  'walks/{browser,page}',
];

const files = (names) => names.map((name) => `test/${name}.test.js`);
const project = (name, include, exclude = []) => ({
  extends: true,
  test: { name, include: files(include), exclude: files(exclude) },
});

export default defineConfig({
  plugins: [compiledSource],
  test: {
    projects: [
      project('quick', QUICK),
      project('command', ['**/*'], [...QUICK, ...DEEP, 'install', 'editor/*']),
      project('deep', DEEP),
      project('install', ['install']),
      project('editor', ['editor/screen']),
      project('vsix', ['editor/packed']),
    ],
    globalSetup: ['cache', 'compiled', 'python'].map((name) => `test/support/${name}.js`),
    server: { deps: { external: [/\/\.compiled\//] } },
    setupFiles: ['test/support/seed.js'],
    // Many tests wait for a time limit or a browser.
    maxWorkers: '150%',
    // Loading all the problems for each file would take a tenth of the time.
    isolate: false,
    testTimeout: 300_000,
    hookTimeout: 120_000,
  },
});
