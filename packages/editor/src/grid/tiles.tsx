import { centreOf, drawRow, TILE } from "@cave/engine/map";
import type { Box, Cell, GridCave, GridSize } from "@cave/engine/model";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Drawing } from "../canvas/canvas.js";

/** The whole grid paved with one tile. A pattern costs the same whatever the grid's size. */
export function Paving({ size, floor }: { size: GridSize; floor: "visited" | "unvisited" }): VNode {
  return (
    <>
      <pattern id={`paving-${floor}`} width={TILE} height={TILE} patternUnits="userSpaceOnUse">
        <use href={`#art-${floor}`} />
      </pattern>
      <rect class="grid-wall" x={-5} y={-5} width={size.width * TILE + 10} height={size.height * TILE + 10} rx={9} />
      <rect width={size.width * TILE} height={size.height * TILE} fill={`url(#paving-${floor})`} />
    </>
  );
}

/** Everything in a world. It is drawn a row at a time, so that an edit redraws only the rows that it changes. */
export function Contents({ cave, hero }: { cave: GridCave; hero: Cell }): VNode {
  const rows = useMemo(() => Array.from({ length: cave.height }, (_, y) => drawRow(cave, y, hero)), [cave, hero]);
  return (
    <>
      {rows.map((svg, y) => (
        <Drawing key={y} svg={svg} />
      ))}
    </>
  );
}

/** A frame around one cell. */
export function CellFrame({ size, cell, className }: { size: GridSize; cell: Cell; className: string }): VNode {
  const { x, y } = centreOf(size, cell);
  return <rect class={className} x={x - TILE / 2 + 3} y={y - TILE / 2 + 3} width={TILE - 6} height={TILE - 6} rx={9} />;
}

/** The part of the drawing that a world covers. */
export function boxOfGrid({ width, height }: GridSize): Box {
  return { left: 0, top: 0, right: width * TILE, bottom: height * TILE };
}
