// The picture of any simulation, with tools to put runners and trees on it.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { format, type Game } from '../../problems/hide-and-seek/format.js';
import type { GameTrace } from '../../problems/hide-and-seek/trace.js';
import { words } from '../../problems/hide-and-seek/words.js';
import { type Cell, isSameCell } from '../../simulation/grid.js';
import type { StoredReplay } from '../../simulation/recording.js';
import type { Text } from '../../text.js';
import { PieceShape, Swatch } from '../grid/shapes.js';
import { GridViewer, gridView } from '../grid/viewer.js';
import { Icon } from '../icon.js';
import { useSay } from '../language.js';
import { Choice, Hint } from '../layout.js';
import type { PageView, ViewerProps } from '../view.js';

type Tool = 'inspect' | 'right' | 'down' | 'tree';

const PLACE_RUNNER: Text = {
  en: 'Click a cell to add or remove a runner at the start.',
  ko: '칸을 눌러 도망자를 놓거나 빼세요. 시작 위치가 바뀝니다.',
};
const HINTS: Record<Tool, Text> = {
  inspect: {
    en: 'Point at a cell for details, or pick a piece to edit.',
    ko: '칸을 가리키면 설명이 나옵니다. 도망자나 나무를 고르면 직접 놓을 수 있습니다.',
  },
  right: PLACE_RUNNER,
  down: PLACE_RUNNER,
  tree: { en: 'Click a cell to plant or remove a tree.', ko: '칸을 눌러 나무를 놓거나 빼세요.' },
};

export const view: PageView<GameTrace, StoredReplay> = { ...gridView(words), Viewer };

function Viewer(props: ViewerProps<GameTrace, StoredReplay>): JSX.Element {
  const { trace, onPlace, onEdit } = props;
  const say = useSay();
  const [tool, setTool] = useState<Tool>('inspect');
  // Runners are placed on the starting board. Trees never move, so they can be tried out in any turn.
  const choose = (chosen: Tool): void => {
    setTool(chosen);
    if (chosen === 'right' || chosen === 'down') onPlace({ step: 0 });
  };
  const press = (cell: Cell): void => {
    if (tool !== 'tree' && isSameCell(cell, trace.start.pieces[0])) return;
    onEdit?.(format.write(edited(trace.game, tool, cell)));
    choose(tool);
  };
  const piece = (value: Exclude<Tool, 'inspect'>, suffix = '') => {
    const look = words.pieces[value === 'tree' ? 'tree' : 'runner'];
    const shape = <PieceShape look={look} heading={value === 'tree' ? undefined : value} />;
    return { value, content: [<Swatch key="sign">{shape}</Swatch>, say(look.name) + suffix] };
  };
  const inspect = {
    value: 'inspect' as Tool,
    content: [<Icon key="sign" name="inspect" />, say({ en: 'Look', ko: '보기' })],
  };
  const toolbar = onEdit && (
    <div class="toolbar">
      <Choice
        label={{ en: 'What a click does', ko: '칸을 누르면 할 일' }}
        value={tool}
        choices={[inspect, piece('right', ' ↔'), piece('down', ' ↕'), piece('tree')]}
        onChoose={choose}
      />
      <Hint text={HINTS[tool]} />
    </div>
  );
  return <GridViewer {...props} toolbar={toolbar} onPress={tool === 'inspect' ? undefined : press} />;
}

/** A runner of the other kind is turned where it stands, and keeps its number. */
function edited(game: Game, tool: Tool, cell: Cell): Game {
  const { runners, trees } = game;
  const isHere = (piece: Cell): boolean => isSameCell(piece, cell);
  if (tool === 'tree')
    return { ...game, trees: trees.some(isHere) ? trees.filter((tree) => !isHere(tree)) : [...trees, cell] };
  const d = tool === 'right' ? 1 : 2;
  if (!runners.some(isHere)) return { ...game, runners: [...runners, { ...cell, d }] };
  if (runners.some((runner) => isHere(runner) && runner.d === d))
    return { ...game, runners: runners.filter((runner) => !isHere(runner)) };
  return { ...game, runners: runners.map((runner) => (isHere(runner) ? { ...runner, d } : runner)) };
}
