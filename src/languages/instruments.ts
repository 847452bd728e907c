import type { CopiedSource, Instruments, Program } from '../contracts/program.js';
import type { Logged, Recorder, Request } from '../contracts/recorder.js';
import { type Copier, type Copy, type RecordingCopy, runJobs } from './copies.js';

/** A grammar is loaded only when it is needed. */
function copierFor(extension: string): Promise<{ copier: Copier }> {
  if (extension === '.py') return import('./python/recorder.js');
  if (extension === '.java') return import('./java/recorder.js');
  return /[jt]s$/.test(extension) ? import('./javascript/recorder.js') : import('./cpp/recorder.js');
}

export function instrumentsOf(source: CopiedSource): Instruments {
  const built: Program[] = [];
  const build = async <Built extends Copy>(
    make: (copier: Copier) => Promise<Built | undefined>,
  ): Promise<Built | undefined> => {
    const copy = await make((await copierFor(source.extension)).copier);
    if (copy) built.push(copy.program);
    return copy;
  };
  let recording: Promise<RecordingCopy | undefined> | undefined;
  const recordingCopy = (): Promise<RecordingCopy | undefined> =>
    (recording ??= build((copier) => copier.recordingCopy(source)));

  const record: Recorder['record'] = async (requests, seconds) => {
    const copy = requests.length > 0 && (await recordingCopy());
    const jobs = requests.map(({ input, expected, maxSteps, from = 0, to = 0, sites = [] }) => ({
      input,
      expected,
      numbers: [maxSteps, from, to, ...sites],
    }));
    return copy ? runJobs(source, copy, jobs, seconds) : [];
  };
  const recordNew: Recorder['record'] = async (requests, seconds) => {
    const recall = (request: Request, made?: Logged): Promise<Logged | undefined> =>
      source.recall([JSON.stringify(request)], async () => made);
    const known = await Promise.all(requests.map((request) => recall(request)));
    const made = await record(
      requests.filter((_, at) => !known[at]),
      seconds,
    );
    const results = await Promise.all(requests.map((request, at) => known[at] ?? recall(request, made.shift())));
    return results.map((result) => result ?? { output: null, log: '' });
  };

  return {
    async recorder() {
      const sites = (await recordingCopy())?.sites;
      return sites && { sites, record };
    },
    async cachedRecorder() {
      const sites = await source.recall(['sites'], async () => (await recordingCopy())?.sites);
      return sites && { sites, record: recordNew };
    },
    async watchedCopy() {
      const { copier } = await copierFor(source.extension);
      return copier.watchedCopy ? copier.watchedCopy(source, recordingCopy) : (await recordingCopy())?.program;
    },
    overflowCopy: async () => (await copierFor(source.extension)).copier.overflowCopy?.(source),
    async editedCopy(choose) {
      const copy = await build((copier) => copier.editedCopy(source, choose));
      if (copy === undefined) return undefined;
      return {
        edits: copy.edits,
        async run(experiments, seconds) {
          const jobs = experiments.map(({ input, expected, maxSteps, edit }) => {
            const { numbers = [], patch } = copy.jobFor(edit);
            return { input, expected, numbers: [maxSteps, ...numbers], patch };
          });
          return (await runJobs(source, copy, jobs, seconds)).map(({ output }) => output);
        },
      };
    },
    close() {
      for (const program of built) program.goCold?.();
    },
  };
}
