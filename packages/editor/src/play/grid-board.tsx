import {
  type Cell,
  cellAt,
  Layer as Holds,
  indexOfCell,
  isInside,
  isSameCell,
  type Point,
  stepFrom,
} from "@cave/engine/caves";
import { type GridEvent, type GridGame, type GridView, type Hint, layersSensed } from "@cave/engine/games";
import { boxAround, cellUnder, centreOf, drawFloor, drawLayers, TILE } from "@cave/engine/maps";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Camera } from "../canvas/camera.js";
import { Canvas, Drawing, Layer } from "../canvas/canvas.js";
import { boxOfGrid } from "../grid/state.js";
import { CellFrame, Contents, Paving } from "../grid/tiles.js";
import { Flight } from "./arrows.js";
import { RiskLabel } from "./hint-card.js";

interface BoardProps {
  readonly game: GridGame;
  readonly view: GridView;
  /** The last turn's events and its number, for their animations. */
  readonly events: readonly GridEvent[];
  readonly turn: number;
  readonly hint?: Hint<Cell>;
  readonly isRevealed: boolean;
  readonly cursor: string;
  /** The indexes of the cells that the player suspects. */
  readonly marks: ReadonlySet<number>;
  readonly onChoose: (cell: Cell, isMarking: boolean) => void;
}

/** A grid that would be smaller than this if it were shown whole is shown around the hero instead. */
const LEAST_WHOLE_SCALE = 0.42;
const FOLLOW_SCALE = 0.6;

function Effect({ game, event }: { game: GridGame; event: GridEvent }): VNode | null {
  const here = centreOf(game.cave, game.cell);
  if (event.type === "bumped") {
    const beyond = centreOf(game.cave, stepFrom(game.cell, event.direction));
    return (
      <text class="shout" x={(here.x + beyond.x) / 2} y={(here.y + beyond.y) / 2}>
        Bump!
      </text>
    );
  }
  if (event.type !== "shot") return null;
  // The arrow fades at the same distance whether it hits or not, so that its flight gives nothing away.
  let end = game.cell;
  for (let step = 0; step < 8 && isInside(game.cave, stepFrom(end, event.direction)); step++)
    end = stepFrom(end, event.direction);
  const to: Point = centreOf(game.cave, isSameCell(end, game.cell) ? stepFrom(end, event.direction) : end);
  return (
    <>
      <Flight from={here} to={to} />
      {event.screamed && (
        <text class="shout scream" x={here.x} y={here.y - 66}>
          Aaargh!
        </text>
      )}
    </>
  );
}

/** The grid in the fog, which follows the hero when it is too large to show whole. */
export function GridBoard({ game, view, hint, events, turn, isRevealed, cursor, marks, onChoose }: BoardProps): VNode {
  const camera = useMemo(() => new Camera(), []);
  const { cave } = game;
  const fit = (): void => camera.fit(boxOfGrid(cave));
  useLayoutEffect(() => {
    const here = centreOf(cave, game.cell);
    if (turn === 0 && camera.scaleFor(boxOfGrid(cave)) >= LEAST_WHOLE_SCALE) fit();
    else if (turn === 0) camera.lookAt({ x: (cave.width * TILE) / 2, y: (cave.height * TILE) / 2 }, FOLLOW_SCALE);
    const { left, top, right, bottom } = boxAround([here], 2.5 * TILE);
    const grid = boxOfGrid(cave);
    camera.reveal({
      left: Math.max(left, 0),
      top: Math.max(top, 0),
      right: Math.min(right, grid.right),
      bottom: Math.min(bottom, grid.bottom),
    });
  }, [game.cell]);

  const press = (at: Point, event: PointerEvent): { tap: () => void } => {
    const cell = cellUnder(cave, at);
    return { tap: () => onChoose(cell, event.shiftKey) };
  };
  const knowsWumpusDied = (cell: Cell): boolean => view.shot?.screamed === true && isSameCell(cell, cave.wumpus);
  const seen = view.seen.map((senses) => {
    const layers = layersSensed(senses) | (knowsWumpusDied(senses.cell) ? Holds.Wumpus : 0);
    return (
      drawFloor(view, senses.cell, "visited") +
      drawLayers(view, senses.cell, layers, isSameCell(senses.cell, view.cell))
    );
  });
  const visited = new Set(view.seen.map(({ cell }) => indexOfCell(view, cell)));
  const corpse =
    view.shot?.screamed && (isRevealed || visited.has(indexOfCell(cave, cave.wumpus))) ? cave.wumpus : undefined;
  return (
    <Canvas camera={camera} label="The world, as far as you know it" cursor={cursor} onPress={press} onFit={fit}>
      <Layer camera={camera}>
        <Paving size={view} floor={isRevealed ? "visited" : "unvisited"} />
        {isRevealed ? (
          <Contents cave={cave} hero={game.cell} />
        ) : (
          seen.map((svg, order) => <Drawing key={order} svg={svg} />)
        )}
      </Layer>
      <Layer camera={camera}>
        {[...marks]
          .filter((index) => !visited.has(index) && !isRevealed)
          .map((index) => (
            <text key={index} class="suspect" {...centreOf(view, cellAt(view, index))}>
              ?
            </text>
          ))}
        {corpse && (
          <text class="slain" {...centreOf(cave, corpse)}>
            slain
          </text>
        )}
        {hint?.places.map((of) => (
          <RiskLabel key={`${of.place}`} of={of} x={centreOf(view, of.place).x} y={centreOf(view, of.place).y + 34} />
        ))}
        <CellFrame size={view} cell={view.cell} className="cell-cursor" />
        {events.map((event) => (
          <Effect key={turn} game={game} event={event} />
        ))}
      </Layer>
    </Canvas>
  );
}
