import type { PlayedPhase, Replay } from './replay.js';

/** About this many characters of JSON. */
const MAX_SIZE = 400_000;

/** The first turns of a game as plain data. A page can show a mistaken game from it, without knowing the mistake. */
export interface StoredReplay extends Omit<Replay, 'turnAt' | 'turns'> {
  played: PlayedPhase[][];
  isWhole: boolean;
}

export function recordingOf({ turnAt, turns, answer, phases, start }: Replay): StoredReplay {
  const played: PlayedPhase[][] = [];
  for (let size = 0; played.length < turns && size < MAX_SIZE; size += JSON.stringify(played.at(-1)).length) {
    played.push(turnAt(played.length + 1));
  }
  return { answer, phases, start, played, isWhole: played.length === turns };
}

export function replayOfRecording({ played, ...rest }: StoredReplay): Replay {
  return { ...rest, turns: played.length, turnAt: (turn) => played[turn - 1] };
}

/** The first step after which two games stand differently or have chosen otherwise, of those that both play. */
export function partingStep(a: Replay, b: Replay): number | undefined {
  const differ = (one: unknown, other: unknown): boolean => JSON.stringify(one) !== JSON.stringify(other);
  if (differ(a.start, b.start)) return 0;
  for (let turn = 1; turn <= Math.min(a.turns, b.turns); turn++) {
    const others = b.turnAt(turn);
    const index = a.turnAt(turn).findIndex((phase, at) => differ(phase, others[at]));
    if (index >= 0) return (turn - 1) * a.phases.length + index + 1;
  }
  return undefined;
}
