// A recorded reference as a source of expected values.
import type { Site } from '../../contracts/recorder.js';
import { groupBy } from '../../lists.js';
import { bareName, type Recording } from '../recording.js';
import type { Code } from './codes.js';
import { anyMark, cellCodes, entries, exact, inAnyOrder, positives, summed } from './codes.js';
import { digestOf, type Facts, type Moment, mixed, type Quantity, type Series } from './expected.js';
import { ProgramState, visitsOf } from './state.js';
import { cellOfKey, type Held, remembered, type View } from './views.js';

/** Each bounds the time. `values` are those of all the series, over all runs. Variables take turns, so that none crowds out the rest. */
const MAX = { series: 200, seriesInTurn: 8, values: 2_500_000, placesOfOne: 3, placesOfMany: 8 };

/** `recordings` are by run. */
export function seriesOfReference(recordings: (Recording | undefined)[], sites: Site[]): Series[] {
  const state = new ProgramState(recordings, sites);
  const all = state.views.flatMap((view) => {
    const samples = isWorthFollowing(view, state) ? state.samples.map(view.read).filter((held) => held.size > 0) : [];
    return (isOwnReading(view, samples, state) ? formsOf(view, samples) : []).flatMap(([form, code]) => {
      const lasts = new Set(samples.map((held) => `${[...held.values()].at(-1)}`));
      const quantity: Quantity = {
        name:
          bareName(view.variables[0]) +
          view.variables
            .slice(1)
            .map((name) => `, ${bareName(name)}`)
            .join(''),
        form,
        isSingle: view.shape.startsWith('one'),
        isClosed: view.shape === 'list',
        padding: lasts.size === 1 && samples.length > 1 ? [...samples[0].values()].at(-1)?.[0] : undefined,
      };
      const factsOf = remembered(
        (held: Held): Facts =>
          new Map(
            [...held].flatMap(([key, own]) =>
              key > 0 || view.shape !== 'table' ? [[key, code.decode(own, 0) ?? []]] : [],
            ),
          ),
      );
      const size = samples.reduce((sum, held) => sum + held.size, 0) / samples.length;
      return state
        .placesOf(view)
        .slice(0, quantity.isSingle ? MAX.placesOfOne : MAX.placesOfMany)
        .map((place) => ({
          quantity,
          variables: `${view.variables}`,
          visits: visitsOf(place),
          values: visitsOf(place) * size,
          runsOf: () =>
            place.runs.map(
              (snapshots) => snapshots && momentsOf(snapshots.map(({ variables }) => factsOf(view.read(variables)))),
            ),
        }));
    });
  });
  const digestOfAll = ({ quantity, runs }: Series): string =>
    `${quantity.form} ${runs.flatMap((moments) => [...(moments ?? []).map(({ facts }) => digestOf(facts)), 1]).reduce(mixed, 0)}`;
  const chosen = new Map<string, Series>();
  let left = MAX.values;
  // Of equal series, that of the variable which was there first has the likeliest name.
  all.sort((a, b) => a.visits - b.visits);
  const turns = new Map(
    [...groupBy(all, ({ variables }) => variables).values()].flatMap((own) =>
      own.map((one, at) => [one, Math.floor(at / MAX.seriesInTurn)]),
    ),
  );
  for (const { quantity, values, runsOf } of all.sort((a, b) => (turns.get(a) ?? 0) - (turns.get(b) ?? 0))) {
    if (values > left / 10 || chosen.size >= MAX.series) continue;
    left -= values;
    const series = { quantity, runs: runsOf() };
    const digest = digestOfAll(series);
    if (!chosen.has(digest)) chosen.set(digest, series);
  }
  return [...chosen.values()];
}

/** What is only read from the input says little, unless it is a board. The program's side tries each cell both ways round. */
function isWorthFollowing({ isByField, isSwapped, isUnordered, shape, variables }: View, state: ProgramState): boolean {
  if (isByField || isSwapped || (shape === 'heaps' && isUnordered)) return false;
  return shape === 'grid' || variables.some((name) => state.isWorkedOut(name));
}

function momentsOf(all: Facts[]): Moment[] {
  return all.map((facts, at) => ({ facts, isNews: digestOf(facts) !== (at === 0 ? 0 : digestOf(all[at - 1])) }));
}

/** Each variable is read as counting from 0 and from 1. Only one of those is the reference's own. */
function isOwnReading({ shape, base, twin }: View, samples: Held[], state: ProgramState): boolean {
  if (samples.length === 0) return false;
  if (base === undefined) return true;
  const fromZero = base === 0 ? samples : state.samples.map((twin as View).read);
  const edges = fromZero.flatMap((held) =>
    [...held].flatMap(([key, own]) => {
      if (shape === 'one cell' || shape === 'cells') return own.includes(0) ? [`${key}`] : [];
      const { row, col } = cellOfKey(key);
      return (shape === 'table' ? key === 1 : row === 1 || col === 1) ? [`${own}`] : [];
    }),
  );
  const usesZero = new Set(edges).size > (shape === 'table' || shape === 'grid' || shape === 'heaps' ? 1 : 0);
  // A table's first entry may be the same in all runs and still count.
  return base === 0 ? usesZero || shape === 'table' : !usesZero;
}

function formsOf({ shape, base = 0 }: View, samples: Held[]): [Quantity['form'], Code][] {
  if (shape === 'one cell' || shape === 'cells') return [['cell', cellCodes[base]]];
  if (shape === 'list') return [['count', entries]];
  if (shape === 'bag') return [['bag', inAnyOrder]];
  if (shape === 'heaps')
    return [
      ['values', positives],
      [
        'count',
        new Set(samples.flatMap((held) => [...held.values()].map(({ length }) => length))).size === 1
          ? summed
          : entries,
      ],
      ['presence', anyMark],
    ];
  if (shape !== 'grid') return [['number', exact]];
  const differs = (code: Code): boolean =>
    samples.some((held) => [...held.values()].some((own) => `${exact.decode(own, 0)}` !== `${code.decode(own, 0)}`));
  const forms: [Quantity['form'], Code][] = [
    ['values', positives],
    ['presence', anyMark],
  ];
  return [['values', exact], ...forms.filter(([, code]) => differs(code))];
}
