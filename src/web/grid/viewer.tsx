import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { SimulationTrace } from '../../problems/kit/trace.js';
import type { Cell } from '../../simulation/grid.js';
import { partingStep, replayOfRecording, type StoredReplay } from '../../simulation/recording.js';
import { centreOfAction, cropAround, type Scene, sceneAt } from '../../simulation/scene.js';
import { turnName, type Words } from '../../simulation/words.js';
import { joinTexts, type Text } from '../../text.js';
import { useSay } from '../language.js';
import { Hint, ViewerLayout } from '../layout.js';
import { PlaybackControls } from '../playback.js';
import type { PageView, ViewerProps } from '../view.js';
import { BoardPicture } from './board.js';
import { BY_THE_RULES, Comparison } from './comparison.js';
import { contentsOf } from './contents.js';
import { Overview } from './overview.js';
import { mistakenRival, sameStep } from './rival.js';
import { Legend } from './shapes.js';
import { Happening, Roster, Story } from './story.js';

/** A board up to this size is drawn whole, and of a larger one this much. */
const [MAX_WHOLE, CROP_SIZE] = [25, 15];
/** The picture follows the action in jumps of this many cells. One that slid at every step would be hard to read. */
const CROP_STRIDE = 3;
const TURN = { back: { en: 'Previous turn', ko: '이전 턴' }, forward: { en: 'Next turn', ko: '다음 턴' } };

export function gridView(words: Words): PageView<SimulationTrace, StoredReplay> {
  return {
    Viewer: GridViewer,
    example: words.example,
    format: words.format,
    summary: ({ summary }) => summary,
    decisivePlace({ trace, mistaken, turn }) {
      const parting = mistaken && partingStep(trace, replayOfRecording(mistaken));
      const ofTurn = turn === null ? undefined : turn * trace.phases.length;
      return { item: 0, step: parting ?? ofTurn ?? trace.turns * trace.phases.length };
    },
  };
}

interface GridViewerProps extends ViewerProps<SimulationTrace, StoredReplay> {
  /** For a game that can be edited on its picture. */
  toolbar?: ComponentChildren;
  onPress?: ((cell: Cell) => void) | undefined;
}

export function GridViewer({
  trace,
  mistaken,
  wrongTurn,
  foot,
  place,
  onPlace,
  lead,
  tail,
  toolbar,
  onPress,
}: GridViewerProps): JSX.Element {
  const say = useSay();
  const { words, phases, start } = trace;
  const [looked, setLooked] = useState<Cell & { size: number }>();
  // A place on one board means nothing on a board of another size.
  const focus = looked?.size === start.width ? looked : undefined;
  const last = phases.length * trace.turns;
  const step = Math.min(place.step, last);
  const onStep = (to: number): void => onPlace({ step: Math.min(to, last) });
  const scene = useMemo(() => sceneAt(words, trace, step), [trace, step]);
  const parting = useMemo(
    () => (mistaken ? partingStep(trace, replayOfRecording(mistaken)) : wrongTurn && wrongTurn * phases.length),
    [trace, mistaken, wrongTurn],
  );
  const rival = mistaken && mistakenRival(words, trace, scene, mistaken);

  const size = words.window?.page ?? (Math.max(start.height, start.width) <= MAX_WHOLE ? MAX_WHOLE : CROP_SIZE);
  const centre = centreOfAction(words, scene, size);
  const middle = (start.width + 1) >> 1;
  const snapped = (at: number): number => middle + CROP_STRIDE * Math.round((at - middle) / CROP_STRIDE);
  const crop = cropAround(focus ?? { row: snapped(centre.row), col: snapped(centre.col) }, start, size, size);
  const caption = say(captionOf(trace, scene));
  const marks = trace.keySteps.map(({ step: at, told }) => ({
    step: at,
    label: say(joinTexts([turnName(Math.ceil(at / phases.length)), told], ': ')),
  }));

  const stage = (
    <>
      <div class={rival ? 'field' : 'field single'}>
        {toolbar}
        {rival ? (
          <Comparison words={words} scene={scene} rival={rival} crop={crop} />
        ) : (
          <BoardPicture {...{ words, scene, crop, onPress }} cells={contentsOf(words, scene, crop)} label={caption} />
        )}
        <Happening words={words} scene={scene} />
        {parting !== undefined && (
          <button
            type="button"
            class="chip parting"
            aria-pressed={Math.min(parting, last) === step}
            onClick={() => onStep(parting)}
          >
            {say(partingName(Math.ceil(parting / phases.length)))}
          </button>
        )}
        <Legend words={words} isComparison={rival !== undefined} />
      </div>
      <PlaybackControls {...{ step, last, onStep, caption, marks }} stride={{ steps: phases.length, ...TURN }} />
      <Hint text={trace.leftOut} />
    </>
  );
  const isToldTwice = mistaken && rival && words.tellsOnlyFacts;
  const story = <Story {...{ words, phases, scene, onStep }} owner={isToldTwice ? BY_THE_RULES : undefined} />;
  const roster = <Roster words={words} frame={scene.frame} mistaken={rival?.scene.frame} />;
  const below = (
    <>
      {foot}
      {rival && roster}
      {rival && story}
      {isToldTwice && (
        <Story
          words={words}
          phases={mistaken.phases}
          scene={rival.scene}
          owner={rival.title}
          onStep={(to) => onStep(sameStep(to, mistaken, trace))}
        />
      )}
    </>
  );
  return (
    <ViewerLayout stage={stage} below={(rival || foot) && below}>
      {lead}
      {Math.max(start.height, start.width) > size && (
        <Overview
          {...{ words, crop, centre }}
          frame={scene.frame}
          isFollowing={!focus}
          onFocus={(cell) => setLooked(cell && { ...cell, size: start.width })}
        />
      )}
      {!rival && roster}
      {!rival && story}
      {tail}
    </ViewerLayout>
  );
}

function partingName(turn: number): Text {
  return turn === 0
    ? { en: 'They differ from the start', ko: '시작부터 다릅니다' }
    : { en: `They first differ in turn ${turn}`, ko: `${turn}턴에서 처음 달라집니다` };
}

function captionOf({ words, turns }: SimulationTrace, { turn, phase }: Scene): Text {
  if (phase === undefined) return turnName(0);
  const { en, ko } = words.phases[phase];
  return { en: `Turn ${turn} of ${turns} · ${en}`, ko: `${turn} / ${turns}턴 · ${ko}` };
}
