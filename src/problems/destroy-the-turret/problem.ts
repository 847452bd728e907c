import { formatOf } from '../../format/format.js';
import {
  boundsOf,
  type Cell,
  cellOf,
  cellsIn,
  type Grid,
  gridOf,
  type Heading,
  type Rectangle,
  reach,
  shortestRoute,
  stepped,
  wrapped,
} from '../../simulation/grid.js';
import { simulationOf } from '../../simulation/simulation.js';

export interface Input {
  N: number;
  M: number;
  K: number;
  power: Grid;
}

const format = formatOf<Input>(`
N M K
power[N][M]

4 <= N, M <= 10
1 <= K <= 1000
0 <= power <= 5000
count(power > 0) >= 2
`);

export interface Turret extends Cell {
  power: number;
  lastAttack: number;
  /** The last turn in which it attacked or was hit. */
  lastInvolved: number;
}

export interface State {
  turns: number;
  board: Rectangle;
  /** Row by row, the dead too. */
  turrets: Turret[];
  attacker: Turret | undefined;
  target: Turret | undefined;
}

const KEYS = ['power', 'lastAttack', 'sum', 'col'] as const;
export type Key = (typeof KEYS)[number];

export interface Hit extends Cell {
  damage: number;
  left: number;
}

export type Event =
  /** `key` is what set it apart from the runner-up. */
  | { kind: 'attacker'; cell: Cell; power: number; gain: number; key: Key; board: Rectangle }
  | { kind: 'target'; cell: Cell; power: number; key: Key }
  /** The target is the last of `hits`. */
  | { kind: 'laser'; route: Cell[]; hits: Hit[]; board: Rectangle }
  | { kind: 'shell'; from: Cell; hits: Hit[]; wraps: boolean; sparesAttacker: boolean }
  | { kind: 'broken'; cells: Cell[]; endsEarly: boolean }
  | { kind: 'repair'; count: number };

/** Below zero if `a` is the weaker by that key. */
export const weakerBy: Record<Key, (a: Turret, b: Turret) => number> = {
  power: (a, b) => a.power - b.power,
  lastAttack: (a, b) => b.lastAttack - a.lastAttack,
  sum: (a, b) => b.row + b.col - (a.row + a.col),
  col: (a, b) => b.col - a.col,
};

function weaker(a: Turret, b: Turret): number {
  return a.power - b.power || weakerBy.lastAttack(a, b) || weakerBy.sum(a, b) || weakerBy.col(a, b);
}

const AROUND = cellsIn({ row: -1, col: -1, height: 3, width: 3 }).filter(({ row, col }) => row !== 0 || col !== 0);

export const rules = {
  attackerOrder: weaker,
  targetOrder: (a: Turret, b: Turret): number => weaker(b, a),
  mayBeTarget: (turret: Turret, attacker: Turret, _living: Turret[]): boolean => turret !== attacker,
  gain: ({ height, width }: Rectangle): number => height + width,
  attackTime: (turn: number, _before: number): number => turn,
  hitTime: (_turn: number, before: number): number => before,
  headings: ['right', 'down', 'left', 'up'] as Heading[],
  /** Undefined for a cell that cannot be reached. */
  laserCell: wrapped as (cell: Cell, board: Rectangle) => Cell | undefined,
  route: (from: Turret, to: Turret, next: (cell: Cell) => Turret[]): Cell[] | undefined =>
    shortestRoute(from, to, next),
  conducts: (turret: Turret): boolean => turret.power > 0,
  /** Who takes half, of a route with both its ends. */
  grazed: (route: Turret[]): Turret[] => route.slice(1, -1),
  burstsAt: (_attacker: Turret, target: Turret): Turret => target,
  around: AROUND,
  shellCell: wrapped as (cell: Cell, board: Rectangle) => Cell | undefined,
  spares: (turret: Turret, attacker: Turret, _target: Turret): boolean => turret === attacker,
  half: (power: number): number => Math.floor(power / 2),
  damaged: (power: number, damage: number): number => Math.max(power - damage, 0),
  isAlive: (turret: Turret): boolean => turret.power > 0,
  isRepaired: (turret: Turret, turn: number, _state: State): boolean => turret.power > 0 && turret.lastInvolved < turn,
  involves: (_weapon: 'laser' | 'shell', _isTarget: boolean): boolean => true,
  goesOn: (living: Turret[], _state: State): boolean => living.length > 1,
};
export type Rules = typeof rules;

/** Turrets never move, and a laser's search asks for these in every turn. */
const neighbours = new WeakMap<Turret, Turret[]>();

/** The first in an order, and the key that puts it before the second. */
function best(turrets: Turret[], order: (a: Turret, b: Turret) => number): [Turret, Key] {
  let [first, second]: (Turret | undefined)[] = [];
  for (const turret of turrets) {
    if (first === undefined || order(turret, first) < 0) [first, second] = [turret, first];
    else if (second === undefined || order(turret, second) < 0) second = turret;
  }
  return [first as Turret, KEYS.find((key) => first && second && weakerBy[key](first, second) !== 0) ?? 'power'];
}

export const problem = simulationOf<Input, State, Rules, Event>({
  format,
  samples: ['4 4 1\n0 1 4 4\n8 0 10 13\n8 0 11 26\n0 0 0 0\n', '4 4 2\n0 1 4 4\n8 0 10 13\n8 0 11 26\n0 0 0 0\n'],
  rules,
  start: ({ K, power }) => ({
    turns: K,
    board: boundsOf(power),
    turrets: power.flatMap((line, y) =>
      line.map((own, x) => ({ row: y + 1, col: x + 1, power: own, lastAttack: 0, lastInvolved: 0 })),
    ),
    attacker: undefined,
    target: undefined,
  }),
  isOver: (state, played, rules) => played === state.turns || !rules.goesOn(state.turrets.filter(rules.isAlive), state),
  phases: {
    choose(state, { turn, rules, emit }) {
      const living = state.turrets.filter(rules.isAlive);
      const [attacker, attackerKey] = best(living, rules.attackerOrder);
      const gain = rules.gain(state.board);
      emit({
        kind: 'attacker',
        cell: cellOf(attacker),
        power: attacker.power,
        gain,
        key: attackerKey,
        board: state.board,
      });
      attacker.power += gain;
      attacker.lastAttack = rules.attackTime(turn, attacker.lastAttack);
      attacker.lastInvolved = turn;
      const others = living.filter((turret) => rules.mayBeTarget(turret, attacker, living));
      const [target, key] = best(others, rules.targetOrder);
      Object.assign(state, { attacker, target });
      if (target) emit({ kind: 'target', cell: cellOf(target), power: target.power, key });
    },

    attack({ turns, turrets, board, attacker, target }, { turn, rules, emit }) {
      if (attacker === undefined || target === undefined) return;
      const reached = (from: Cell, ways: (Heading | Cell)[], onBoard: Rules['laserCell']): Turret[] => {
        const found: Turret[] = [];
        for (const way of ways) {
          const cell = onBoard(stepped(from, way), board);
          if (cell) found.push(turrets[(cell.row - 1) * board.width + cell.col - 1]);
        }
        return found;
      };
      const next = (cell: Cell): Turret[] => {
        const turret = turrets[(cell.row - 1) * board.width + cell.col - 1];
        const around = neighbours.get(turret) ?? reached(turret, rules.headings, rules.laserCell);
        neighbours.set(turret, around);
        return around.filter(rules.conducts);
      };
      const route = rules.route(attacker, target, next) as Turret[] | undefined;
      const near = route
        ? []
        : reached(rules.burstsAt(attacker, target), rules.around, rules.shellCell).filter(rules.isAlive);
      const grazed = route ? rules.grazed(route) : near.filter((turret) => !rules.spares(turret, attacker, target));

      const { power } = attacker;
      const hits = [...grazed, target].map((turret, index): Hit => {
        const isTarget = index === grazed.length;
        const damage = isTarget ? power : rules.half(power);
        turret.power = rules.damaged(turret.power, damage);
        turret.lastAttack = rules.hitTime(turn, turret.lastAttack);
        if (rules.involves(route ? 'laser' : 'shell', isTarget)) turret.lastInvolved = turn;
        return { row: turret.row, col: turret.col, damage, left: turret.power };
      });
      if (route) emit({ kind: 'laser', route: route.map(cellOf), hits, board });
      else {
        const wraps = grazed.some((turret) => reach(turret, target) > 1);
        emit({ kind: 'shell', from: cellOf(attacker), hits, wraps, sparesAttacker: near.includes(attacker) });
      }
      const cells = hits.filter(({ left }) => left <= 0).map(cellOf);
      if (cells.length > 0)
        emit({ kind: 'broken', cells, endsEarly: turn < turns && turrets.filter(rules.isAlive).length === 1 });
    },

    repair(state, { turn, rules, emit }) {
      const repaired = state.turrets.filter((turret) => rules.isRepaired(turret, turn, state));
      for (const turret of repaired) turret.power++;
      if (repaired.length > 0) emit({ kind: 'repair', count: repaired.length });
    },
  },
  answer: ({ turrets }) => `${Math.max(...turrets.map(({ power }) => power))}`,
  frame({ board: { height, width }, turrets }) {
    const gridBy = (key: 'power' | 'lastAttack'): Grid =>
      gridOf(height, width, ({ row, col }) => turrets[(row - 1) * width + col - 1][key]);
    const totals = { strongest: Math.max(...turrets.map(({ power }) => power)) };
    return { height, width, grids: { power: gridBy('power'), lastAttack: gridBy('lastAttack') }, pieces: [], totals };
  },
});
