import { Reads } from '../../src/host/reads.ts';
import { targetOf } from '../../src/tasks/target.ts';
import { buildSource, newWorkplace } from './build.js';
import { check } from './in-process.js';

export const lineOf = (source, passage) => source.slice(0, source.indexOf(passage)).split('\n').length;

/** The report of a check in this process, on a built-in problem or a folder, and on one input if that is given. */
export async function reportFor(
  problem,
  name,
  source,
  input,
  { workplace = newWorkplace(), isEdited = true, skipsEdit = true } = {},
) {
  const settings = { seed: 1, jobs: 2, isCold: false };
  const target = await targetOf({ name: problem }, undefined, new Reads());
  const task = await target.open(workplace, { ...settings, count: 150 });
  const build = await buildSource(name, source, { signature: target.signature }, workplace);
  // Edits take half of the time, and say nothing of the variables.
  if (!isEdited) build.source.instruments.editedCopy = async () => undefined;
  return check(task, build, { ...settings, skipsEdit, only: input && [Buffer.from(input)] });
}

export const inEnglish = (texts) => texts.map(({ en }) => en).join(' ');
