import { formatOf } from '../../format/format.js';
import { boardOf, type Cell, contains, HEADINGS, type Heading, isSameCell, stepped } from '../../simulation/grid.js';
import { simulationOf } from '../../simulation/simulation.js';

export interface Input {
  N: number;
  M: number;
  P: number;
  C: number;
  D: number;
  rudolphR: number;
  rudolphC: number;
  number: number[];
  r: number[];
  c: number[];
}

const format = formatOf<Input>(`
N M P C D
rudolphR rudolphC
P lines: number r c

3 <= N <= 50
1 <= M <= 1000
1 <= P <= 30
1 <= C, D <= N
1 <= rudolphR, rudolphC, r, c <= N
1 <= number <= P
distinct number
distinct r c
r != rudolphR or c != rudolphC
`);

export interface Santa {
  id: number;
  cell: Cell;
  score: number;
  /** The turns in which it does not act, the current one included. */
  stun: number;
  isOut: boolean;
}

export interface State {
  size: number;
  turns: number;
  /** C and D, by who ran into whom. */
  power: Record<Mover, number>;
  rudolph: Cell;
  /** By number. */
  santas: Santa[];
}

type Mover = 'rudolph' | 'santa';

export interface Move {
  id: number;
  from: Cell;
  to: Cell;
}

export type Event =
  /** `id` is the Santa that he makes for, and `key` is what set it before the runner-up. */
  | ({ kind: 'charge'; target: Cell; distance: number; key: 'distance' | 'row' | 'col'; isStunned: boolean } & Move)
  /** `rival` is a heading that was as good, and `passed` says that another Santa stood on a better cell. */
  | ({ kind: 'step'; heading: Heading; rival: Heading | undefined; passed: boolean } & Move)
  | { kind: 'stay' | 'rest'; id: number; cell: Cell }
  /** `to` may lie off the board. */
  | ({ kind: 'throw'; mover: Mover; points: number; wasStunned: boolean; isOut: boolean } & Move)
  /** `place` counts along the line, from 1. */
  | ({ kind: 'shift'; mover: Mover; place: number; isStunned: boolean; isOut: boolean } & Move)
  | { kind: 'bonus'; ids: number[] }
  | { kind: 'all-out' };

export const squaredDistance = (a: Cell, b: Cell): number => (a.row - b.row) ** 2 + (a.col - b.col) ** 2;
const isIn = ({ isOut }: Santa): boolean => !isOut;

export const rules = {
  numbered: (number: number, _line: number): number => number,
  isTarget: isIn,
  targetDistance: squaredDistance,
  /** Below zero if `a` goes before `b`, which is as near. */
  tie: (a: Santa, b: Santa): number => b.cell.row - a.cell.row || b.cell.col - a.cell.col,
  charge: (from: Cell, to: Cell): Cell => ({ row: Math.sign(to.row - from.row), col: Math.sign(to.col - from.col) }),
  isHit: isIn,
  acting: (santas: Santa[]): Santa[] => santas,
  headings: HEADINGS as readonly Heading[],
  stepDistance: squaredDistance,
  isCloser: (distance: number, before: number): boolean => distance < before,
  blocks: isIn,
  /** The steps that a Santa tries, of those that bring it closer, the best first. */
  tried: <Step>(steps: Step[]): Step[] => steps,
  points: (mover: Mover, power: State['power'], _isOut: boolean): number => power[mover],
  flight: (mover: Mover, power: State['power']): number => power[mover],
  thrown: (_santa: Santa, _isWhereItStood: boolean): void => {},
  /** Whether a thrown or shifted Santa that lands on this one's cell shifts it. */
  isShifted: (santa: Santa, _place: number): boolean => isIn(santa),
  shiftLength: (_flight: number): number => 1,
  shifted: (_santa: Santa, _points: number, _from: Cell): void => {},
  isOnBoard: (cell: Cell, size: number): boolean => contains(boardOf(size), cell),
  stun: (_mover: Mover, _before: number): number => 2,
  earnsBonus: isIn,
  fewestToPlay: 1,
  shown: (santa: Santa): number => santa.score,
};
export type Rules = typeof rules;

/** `santa` stands on Rudolph's cell, and flies off by steps of `way`. */
function collide(
  state: State,
  santa: Santa,
  mover: Mover,
  way: Cell,
  rules: Rules,
  emit: (event: Event) => void,
): void {
  const fly = (flying: Santa, length: number) => {
    const from = flying.cell;
    flying.cell = stepped(from, way, length);
    flying.isOut = !rules.isOnBoard(flying.cell, state.size);
    return { id: flying.id, from, to: flying.cell, mover, isOut: flying.isOut };
  };
  const flight = rules.flight(mover, state.power);
  const thrown = fly(santa, flight);
  const points = rules.points(mover, state.power, santa.isOut);
  emit({ kind: 'throw', ...thrown, points, wasStunned: santa.stun > 0 });
  santa.score += points;
  santa.stun = rules.stun(mover, santa.stun);
  rules.thrown(santa, mover === 'santa' && flight === 1);

  for (let [last, place] = [thrown, 1]; !last.isOut; place++) {
    const { id, to } = last;
    const next = state.santas.find((one) => one.id !== id && isSameCell(one.cell, to) && rules.isShifted(one, place));
    if (next === undefined) break;
    last = fly(next, rules.shiftLength(flight));
    emit({ kind: 'shift', ...last, place, isStunned: next.stun > 0 });
    rules.shifted(next, points, to);
  }
  if (!state.santas.some(isIn)) emit({ kind: 'all-out' });
}

export const problem = simulationOf<Input, State, Rules, Event>({
  format,
  samples: ['5 7 4 2 2\n3 2\n1 1 3\n2 3 5\n3 5 1\n4 4 4\n'],
  rules,
  start: ({ N, M, C, D, rudolphR, rudolphC, number, r, c }, rules) => ({
    size: N,
    turns: M,
    power: { rudolph: C, santa: D },
    rudolph: { row: rudolphR, col: rudolphC },
    santas: number
      .map((own, index) => ({
        id: rules.numbered(own, index + 1),
        cell: { row: r[index], col: c[index] },
        score: 0,
        stun: 0,
        isOut: false,
      }))
      .sort((a, b) => a.id - b.id),
  }),
  isOver: ({ turns, santas }, played, rules) => played === turns || santas.filter(isIn).length < rules.fewestToPlay,
  phases: {
    rudolph(state, { rules, emit }) {
      const from = state.rudolph;
      const far = ({ cell }: Santa): number => rules.targetDistance(from, cell);
      const [target, next] = state.santas.filter(rules.isTarget).sort((a, b) => far(a) - far(b) || rules.tie(a, b));
      if (target === undefined) return;
      const way = rules.charge(from, target.cell);
      const to = stepped(from, way);
      const key = !next || far(next) > far(target) ? 'distance' : next.cell.row === target.cell.row ? 'col' : 'row';
      const { id, cell, stun } = target;
      emit({ kind: 'charge', id, from, to, target: cell, distance: far(target), key, isStunned: stun > 0 });
      state.rudolph = to;
      const hit = state.santas.find((santa) => isSameCell(santa.cell, to) && rules.isHit(santa));
      if (hit && !isSameCell(from, to)) collide(state, hit, 'rudolph', way, rules, emit);
    },

    santas(state, { rules, emit }) {
      const { rudolph, santas } = state;
      for (const santa of rules.acting(santas)) {
        const { id, cell: from } = santa;
        if (santa.isOut) continue;
        if (santa.stun > 0) {
          emit({ kind: 'rest', id, cell: from });
          continue;
        }
        const closer = rules.headings
          .map((heading) => ({ heading, distance: rules.stepDistance(stepped(from, heading), rudolph) }))
          .filter(({ distance }) => rules.isCloser(distance, rules.stepDistance(from, rudolph)))
          .sort((a, b) => a.distance - b.distance);
        const [best, next] = rules.tried(closer).filter(({ heading }) => {
          const to = stepped(from, heading);
          return (
            rules.isOnBoard(to, state.size) && !santas.some((one) => isSameCell(one.cell, to) && rules.blocks(one))
          );
        });
        if (best === undefined) {
          emit({ kind: 'stay', id, cell: from });
          continue;
        }
        const { heading } = best;
        const rival = next?.distance === best.distance ? next.heading : undefined;
        santa.cell = stepped(from, heading);
        emit({ kind: 'step', id, from, to: santa.cell, heading, rival, passed: best !== closer[0] });
        const back = { row: from.row - santa.cell.row, col: from.col - santa.cell.col };
        if (isSameCell(santa.cell, rudolph)) collide(state, santa, 'santa', back, rules, emit);
      }
    },

    bonus(state, { rules, emit }) {
      const earning = state.santas.filter(rules.earnsBonus);
      for (const santa of earning) santa.score++;
      for (const santa of state.santas) santa.stun = Math.max(santa.stun - 1, 0);
      if (earning.length > 0) emit({ kind: 'bonus', ids: earning.map(({ id }) => id) });
    },
  },
  answer: ({ santas }, rules) => santas.map(rules.shown).join(' '),
  frame: ({ size, rudolph, santas }) => ({
    height: size,
    width: size,
    grids: {},
    pieces: [
      { kind: 'rudolph', ...rudolph },
      ...santas.map(({ id, cell, score, stun, isOut }) => ({
        kind: 'santa',
        id,
        ...cell,
        values: { score, stun },
        isOut,
      })),
    ],
    totals: {},
  }),
});
