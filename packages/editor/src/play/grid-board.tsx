import { cellUnder, centreOf, drawFloor, drawLayers, TILE } from "@cave/engine/map";
import {
  boxAround,
  type Cell,
  cellAt,
  type Direction,
  type GridSize,
  Layer as Holds,
  indexOfCell,
  isInside,
  isSameCell,
  layersAt,
  nameCell,
  type Point,
  stepFrom,
} from "@cave/engine/model";
import type { Hint } from "@cave/engine/odds";
import {
  type GridGame,
  type GridView,
  type HandEvent,
  holdsSomething,
  layersSensed,
  shotsOf,
  slainBy,
  withoutGrabbedGold,
} from "@cave/engine/play";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Camera } from "../canvas/camera.js";
import { Canvas, Drawing, Layer } from "../canvas/canvas.js";
import type { Gesture } from "../canvas/pointers.js";
import { boxOfGrid, CellFrame, Contents, Paving } from "../grid/tiles.js";
import { Flight } from "./arrows.js";
import { carry, HeldHazard } from "./move-hazard.js";
import { RiskLabel } from "./risk-label.js";

interface BoardProps {
  readonly game: GridGame;
  readonly view: GridView;
  /** The last turn's events and its number, for their animations. */
  readonly events: readonly HandEvent[];
  readonly turn: number;
  readonly hint?: Hint<Cell>;
  readonly facing?: Direction;
  readonly isOver: boolean;
  readonly isRevealed: boolean;
  readonly cursor: string;
  /** The indexes of the cells that the player suspects. */
  readonly marks: readonly number[];
  readonly onChoose: (cell: Cell, isMarking: boolean) => void;
  /** Present while hazards may be dragged. */
  readonly onMoveHazard?: (from: Cell, to: Cell) => void;
}

/** A grid that would be smaller than this if it were shown whole is shown around the hero instead. */
const LEAST_WHOLE_SCALE = 0.42;
const FOLLOW_SCALE = 0.6;
/** At the end nothing needs touching, so a smaller world still shows whole. */
const LEAST_ENDING_SCALE = 0.2;
const AXIS_GAP = 24;

function Effect({ game, event }: { game: GridGame; event: HandEvent }): VNode | null {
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

const ANGLES: Readonly<Record<Direction, number>> = { right: 0, down: 90, left: 180, up: 270 };

/** A wedge on the wall that the hero faces. */
function Pointer({ at, facing }: { at: Point; facing: Direction }): VNode {
  return (
    <path
      class="facing"
      d={`M${TILE / 2 - 9} -14l16 14-16 14z`}
      transform={`translate(${at.x} ${at.y}) rotate(${ANGLES[facing]})`}
    />
  );
}

/** The columns' numbers below the grid, and the rows' to its left. */
function Axes({ size }: { size: GridSize }): VNode {
  return (
    <g>
      {Array.from({ length: size.width }, (_, x) => (
        <text class="axis" key={`x${x}`} x={centreOf(size, [x, 0]).x} y={size.height * TILE + AXIS_GAP}>
          {x}
        </text>
      ))}
      {Array.from({ length: size.height }, (_, y) => (
        <text class="axis" key={`y${y}`} x={-AXIS_GAP} y={centreOf(size, [0, y]).y}>
          {y}
        </text>
      ))}
    </g>
  );
}

/** The grid in the fog, which follows the hero when it is too large to show whole. */
export function GridBoard(props: BoardProps): VNode {
  const { game, view, facing, hint, events, turn, isOver, isRevealed, cursor, marks, onChoose, onMoveHazard } = props;
  const camera = useMemo(() => new Camera(), []);
  const { cave } = game;
  const axes = useMemo(() => <Axes size={cave} />, [cave]);
  const grid = { ...boxOfGrid(cave), left: -1.5 * AXIS_GAP, bottom: cave.height * TILE + 1.5 * AXIS_GAP };
  const fit = (): void => camera.fit(grid);
  useLayoutEffect(() => {
    if (camera.scaleFor(grid) >= LEAST_WHOLE_SCALE) fit();
    else camera.lookAt({ x: (cave.width * TILE) / 2, y: (cave.height * TILE) / 2 }, FOLLOW_SCALE);
  }, []);
  useLayoutEffect(() => {
    const here = centreOf(cave, game.cell);
    // The hero keeps two cells in view each way, or on a small screen one, which leaves them large enough to touch.
    const reach = camera.scaleFor(boxAround([here], 2.5 * TILE)) >= FOLLOW_SCALE ? 2.5 : 1.5;
    const { left, top, right, bottom } = boxAround([here], reach * TILE);
    camera.reveal({
      left: Math.max(left, grid.left),
      top: Math.max(top, 0),
      right: Math.min(right, grid.right),
      bottom: Math.min(bottom, grid.bottom),
    });
  }, [game.cell]);

  useLayoutEffect(() => {
    if (isOver && camera.scaleFor(grid) >= LEAST_ENDING_SCALE) fit();
  }, [isOver]);

  const press = (at: Point, event: PointerEvent): Gesture => {
    const cell = cellUnder(cave, at);
    const tap = (): void => onChoose(cell, event.shiftKey);
    if (!onMoveHazard || !holdsSomething(game, cell)) return { tap };
    const drop = (end: Point): void => {
      const to = cellUnder(cave, end);
      if (isInside(cave, to) && !isSameCell(to, cell)) onMoveHazard(cell, to);
    };
    const layers = layersAt(cave, cell);
    return { tap, ...carry(layers & Holds.Wumpus ? "wumpus" : layers & Holds.Pit ? "pits" : "gold", drop) };
  };
  const world = useMemo(() => withoutGrabbedGold(game), [cave, game.grabbed, game.status]);
  const slain = slainBy(cave, shotsOf(game));
  const seen = view.seen.map((senses) => {
    const layers = layersSensed(senses) | (slain.has(indexOfCell(cave, senses.cell)) ? Holds.Wumpus : 0);
    return (
      drawFloor(view, senses.cell, "visited") +
      drawLayers(view, senses.cell, layers, isSameCell(senses.cell, view.cell))
    );
  });
  const visited = new Set(view.seen.map(({ cell }) => indexOfCell(view, cell)));
  const corpses = [...slain].filter((index) => isRevealed || visited.has(index));
  return (
    <Canvas camera={camera} label="The world, as far as you know it" cursor={cursor} onPress={press} onFit={fit}>
      <Layer camera={camera}>
        <Paving size={view} floor={isRevealed ? "visited" : "unvisited"} />
        {axes}
        {isRevealed ? (
          <Contents cave={world} hero={game.cell} />
        ) : (
          seen.map((svg, order) => <Drawing key={order} svg={svg} />)
        )}
      </Layer>
      <Layer camera={camera}>
        {marks
          .filter((index) => !visited.has(index) && !isRevealed)
          .map((index) => (
            <text key={index} class="suspect" {...centreOf(view, cellAt(view, index))}>
              ?
            </text>
          ))}
        {corpses.map((index) => (
          <text key={`slain ${index}`} class="slain" {...centreOf(cave, cellAt(cave, index))}>
            slain
          </text>
        ))}
        {hint?.places.map((of) => (
          <g
            key={`${of.place}`}
            class="cell-hint"
            transform={`translate(${centreOf(view, of.place).x} ${centreOf(view, of.place).y})`}
          >
            <text class="cell-name" y={-34}>
              {nameCell(of.place)}
            </text>
            <RiskLabel of={of} x={0} y={32} />
          </g>
        ))}
        <CellFrame size={view} cell={view.cell} className="cell-cursor" />
        {facing && <Pointer at={centreOf(view, view.cell)} facing={facing} />}
        <HeldHazard size={0.8 * TILE} />
        {events.map((event) => (
          <Effect key={turn} game={game} event={event} />
        ))}
      </Layer>
    </Canvas>
  );
}
