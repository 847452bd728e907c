// What the samples suggest beyond a range for each name: that values are nodes, that edges make a tree, that a list is sorted.
// A limit too many costs only some inputs, and one too few may accuse a right program. So a little evidence is enough.
import { isText, type Structure, type Values, type Variable } from '../structure.js';
import { scalarsIn } from '../values.js';

interface Hunches {
  /** Upper bounds in terms of another name, with the lower bounds that go with them. */
  ranges: Map<string, { low: string; high: string }>;
  /** Words that are all taken from an earlier list, with its name. */
  sources: Map<string, string>;
  lines: string[];
}

/** How many neighbours must be in order before that is more than chance. */
const SORTED_STEPS = 5;

/** `holds` tells whether every sample keeps to these lines. */
export function hunchesAbout(
  { variables }: Structure,
  inputs: Values[],
  holds: (...lines: string[]) => boolean,
): Hunches {
  const valuesOf = ({ name }: Variable) =>
    inputs.flatMap((input) => scalarsIn(input[name])).filter((value) => !Number.isNaN(value));
  const numbers = variables.filter((one) => !one.choices && !one.spelling && !one.isHidden);
  const ranges: Hunches['ranges'] = new Map();
  const lines: string[] = [];
  const boundOf = new Map<Variable, Variable>();

  const limitsFor = (variable: Variable): Variable[] =>
    variables
      .slice(0, variables.indexOf(variable))
      .filter((one) => !one.choices && !one.spelling && one.axes.every((axis, depth) => axis === variable.axes[depth]))
      .filter((one) => one.axes.length < variable.axes.length || (one.isSize && !variable.isSize))
      .filter((one) => one.isSize || (one.axes.length < variable.axes.length && /^[a-z]$/i.test(one.name)));
  const assume = (group: Variable[], isTight: boolean): boolean => {
    const [min, max] = [
      Math.min(...group.map((one) => Number(one.min))),
      Math.max(...group.map((one) => Number(one.max))),
    ];
    const names = group.map(({ name }) => name).join(', ');
    for (const limit of limitsFor(group[0]).sort((a, b) => Number(a.max) - Number(b.max))) {
      // Otherwise the ranges that were seen keep it within that limit already.
      if (min < 0 || (!isTight && max < limit.min)) continue;
      const high = [...(min === 0 ? [`${limit.name} - 1`] : []), limit.name].find((one) => holds(`${names} <= ${one}`));
      if (high === undefined) continue;
      for (const one of group) {
        ranges.set(one.name, { low: `${Math.min(min, 1)}`, high });
        boundOf.set(one, limit);
      }
      return true;
    }
    return false;
  };

  for (const [at, u] of numbers.entries()) {
    const v = numbers[at + 1];
    const isColumn = (one?: Variable): boolean =>
      one?.span === 1 &&
      !one.isList &&
      !one.isSize &&
      one.line === u.line &&
      one.axes.at(-1) === u.axes.at(-1) &&
      one.presence?.kinds[0] === u.presence?.kinds[0];
    // The ends of an edge or a range come first in their row, or after its kind.
    if (!isColumn(u) || !isColumn(v) || boundOf.has(u) || numbers.slice(0, at).filter(isColumn).length > 1) continue;
    const [pair, rows] = [`${u.name} ${v.name}`, valuesOf(u).length];
    const [lowest, highest] = [Math.min(Number(u.min), Number(v.min)), Math.max(Number(u.max), Number(v.max))];
    const graph = limitsFor(u)
      .filter(({ isHidden }, _, all) => !isHidden || all.every((one) => one.isHidden))
      .flatMap((limit) =>
        ['tree', 'connected'].map((shape) => ({ shape, limit, high: lowest === 0 ? `${limit.name} - 1` : limit.name })),
      )
      .find(
        ({ shape, high }) =>
          highest > 2 && holds(`${Math.min(lowest, 1)} <= ${u.name}, ${v.name} <= ${high}`, `${shape} ${pair}`),
      );
    for (const end of graph ? [u, v] : []) {
      ranges.set(end.name, { low: `${Math.min(lowest, 1)}`, high: graph?.high as string });
      boundOf.set(end, graph?.limit as Variable);
    }
    if (graph) lines.push(`${graph.shape} ${pair}`);
    const isCell = !graph && variables.some((one) => one.span === 2);
    if (!graph && (isCell || !assume([u, v], false))) {
      if (rows >= SORTED_STEPS && holds(`${u.name} <= ${v.name}`) && u.max > v.min)
        lines.push(`${u.name} ${holds(`${u.name} < ${v.name}`) ? '<' : '<='} ${v.name}`);
      continue;
    }
    const signs = graph?.shape === 'tree' ? ['<'] : ['<', '<=', '!='];
    const sign = signs.find((one) => (one === '!=' || rows >= 3) && holds(`${u.name} ${one} ${v.name}`));
    if (sign) lines.push(`${u.name} ${sign} ${v.name}`);
    if (graph?.shape === 'connected' && holds(`distinct {${u.name}, ${v.name}}`))
      lines.push(`distinct {${u.name}, ${v.name}}`);
  }

  for (const variable of numbers) {
    const { name, span, axes, isSize } = variable;
    if (!isSize && !boundOf.has(variable) && (span < 2 || variable.max > 2)) assume([variable], false);
    const values = valuesOf(variable);
    const count = axes.at(-1)?.count;
    const isAlone =
      variable.isList || variables.every((other) => other === variable || other.axes.at(-1) !== axes.at(-1));
    if (span !== 1 || isSize || !isAlone) continue;
    const isPermutation = count?.kind === 'variable' && boundOf.get(variable) === count.variable && values.length >= 3;
    if (isPermutation && holds(`distinct ${name}`)) lines.push(`distinct ${name}`);
    else if (new Set(values).size > 2 && values.length - inputs.length >= SORTED_STEPS && holds(`sorted ${name}`))
      lines.push(`sorted ${name}`);
  }

  for (const grid of variables.filter(({ span }) => span === 2)) {
    const { name } = grid;
    const kinds = [...new Set(valuesOf(grid))];
    const shown = kinds.filter((kind) => kind !== '"').map((kind) => (isText(grid) ? `"${kind}"` : `${kind}`));
    const mirrored = `${name}[i][j] == ${name}[j][i]`;
    const isSquare = grid.axes.every(
      ({ count }, at, all) =>
        at < all.length - 1 ||
        (count.kind === 'variable' &&
          all[at - 1].count.kind === 'variable' &&
          count.variable === (all[at - 1].count as typeof count).variable),
    );
    if (isSquare && kinds.length > 1 && holds(mirrored)) lines.push(mirrored);
    if (isSquare)
      lines.push(
        ...shown
          .slice(0, 10)
          .map((kind) => `${name}[i][i] == ${kind}`)
          .filter((line) => kinds.length > 1 && holds(line)),
      );
    if (
      kinds.length > 2 &&
      kinds.length <= 10 &&
      valuesOf(grid).length > 2 * kinds.length * inputs.length &&
      (isText(grid) || inputs.length > 2)
    )
      lines.push(...shown.map((kind) => `count(${name} == ${kind}) == 1`).filter((line) => holds(line)));
  }

  const sources = sourcesAmong(variables, inputs);
  for (const [at, second] of variables.entries()) {
    const first = variables[at - 1];
    if (second.isList || second.axes.length === 0 || first?.axes.at(-1) !== second.axes.at(-1)) continue;
    // Two times in a row are a start and an end, and two names from one list are two people.
    const areTimes = [first, second].every(({ spelling }) => spelling?.kind === 'clock');
    const areNames = sources.has(first.name) && sources.get(first.name) === sources.get(second.name);
    const line = `${first.name} ${areTimes ? '<' : '!='} ${second.name}`;
    if ((areTimes || areNames) && holds(line)) lines.push(line);
  }
  return { ranges, sources, lines };
}

function sourcesAmong(variables: Variable[], inputs: Values[]): Hunches['sources'] {
  const words = variables.filter(({ isWord }) => isWord);
  const sources: Hunches['sources'] = new Map();
  for (const [at, { name, axes }] of words.entries()) {
    const own = inputs.map((input) => scalarsIn(input[name]));
    const holdsAll = (list: Variable): boolean =>
      inputs.every((input, index) => {
        const listed = new Set(scalarsIn(input[list.name]));
        return own[index].every((word) => listed.has(word));
      });
    const source = words
      .slice(0, at)
      .find((list) => list.axes.length === 1 && (list.isList || list.axes[0] !== axes[0]) && holdsAll(list));
    if (source && own.flat().length >= 3) sources.set(name, source.name);
  }
  return sources;
}
