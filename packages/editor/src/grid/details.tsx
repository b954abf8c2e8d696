import { type GridCave, type GridSize, resizeGrid } from "@cave/engine/caves";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { applyEdit } from "../state/editor.js";
import { NumberField } from "../widgets/fields.js";
import { Art } from "../widgets/icon.js";
import { gridCave } from "./state.js";

/** The side panel's details for a grid cave. */
export function GridDetails(): VNode {
  const cave = gridCave.value;
  // Typing "12" passes through 1. Resizing from the world as it was before keeps the pits that 1 would cut off.
  const resizing = useRef<{ from: GridCave; to: GridCave }>(undefined);
  const resize = (change: Partial<GridSize>): void => {
    const from = resizing.current?.to === cave ? resizing.current.from : cave;
    applyEdit(resizeGrid(from, { width: cave.width, height: cave.height, ...change }), { run: "resize" });
    resizing.current = { from, to: gridCave.value };
  };
  return (
    <section class="card">
      <h2>Wumpus World</h2>
      <div class="pairs">
        <NumberField label="Columns" value={cave.width} min={1} onChange={(width) => resize({ width })} />
        <NumberField label="Rows" value={cave.height} min={1} onChange={(height) => resize({ height })} />
      </div>
      <ul class="clues small">
        <li>
          <Art name="stench" />A stench surrounds the Wumpus.
        </li>
        <li>
          <Art name="breeze" />A breeze surrounds each pit.
        </li>
      </ul>
    </section>
  );
}
