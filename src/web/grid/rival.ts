// The second board of a report: the game as a known mistake plays it.
import { replayOfRecording, type StoredReplay } from '../../simulation/recording.js';
import type { Replay } from '../../simulation/replay.js';
import { type Scene, sceneAt } from '../../simulation/scene.js';
import type { Words } from '../../simulation/words.js';
import type { Text } from '../../text.js';

export interface Rival {
  title: Text;
  scene: Scene;
}

export function mistakenRival(words: Words, right: Replay, scene: Scene, recording: StoredReplay): Rival | undefined {
  const replay = replayOfRecording(recording);
  if (!recording.isWhole && scene.turn > replay.turns) return undefined;
  // A mistake that ends the game early leaves its last board standing.
  const step = Math.min(sameStep(scene.step, right, replay), replay.phases.length * replay.turns);
  return { title: { en: 'With your mistake', ko: '내 실수대로' }, scene: sceneAt(words, replay, step) };
}

/** A mistake may play more phases a turn, or fewer. The ends of turns still go together. */
export function sameStep(
  step: number,
  { phases: own }: Pick<Replay, 'phases'>,
  { phases }: Pick<Replay, 'phases'>,
): number {
  return Math.floor(step / own.length) * phases.length + Math.min(step % own.length, phases.length - 1);
}
