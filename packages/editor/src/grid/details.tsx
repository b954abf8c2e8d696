import { resizeGrid } from "@cave/engine/edit";
import { type GridSize, isSameCell, Layer, layersAt, nameCell, startOf } from "@cave/engine/model";
import { batch } from "@preact/signals";
import type { VNode } from "preact";
import { applyEdit, endRun, withdrawRun } from "../state/editor.js";
import { playFromCell } from "../state/test-play.js";
import { Button } from "../widgets/button.js";
import { useRefusable } from "../widgets/fields.js";
import { Art } from "../widgets/icon.js";
import { NumberField } from "../widgets/number-field.js";
import { cursor, gridCave, isAdding, setAdding, sideLimits } from "./state.js";

const RUN = "resize";

/** Offers a game from the cell under the cursor, unless that is the start or is deadly. */
function PlayFromCursor(): VNode | null {
  const [cave, cell] = [gridCave.value, cursor.value];
  if (isSameCell(cell, startOf(cave)) || layersAt(cave, cell) & (Layer.Pit | Layer.Wumpus)) return null;
  return (
    <Button look="outlined" icon="play" onClick={() => playFromCell(cell)}>
      Play from {nameCell(cell)}
    </Button>
  );
}

/** The side panel's details for a grid cave. */
export function GridDetails(): VNode {
  const cave = gridCave.value;
  // Typing "12" passes through 1. Resizing from the world as it was before keeps the pits that 1 would cut off.
  const resize = (change: Partial<GridSize>): void =>
    batch(() => {
      withdrawRun(RUN);
      const from = gridCave.value;
      applyEdit(resizeGrid(from, { width: from.width, height: from.height, ...change }), { run: RUN });
    });
  const tick = useRefusable(setAdding);
  const typing = { onWithdraw: () => withdrawRun(RUN), onSettle: endRun };
  return (
    <section class="card">
      <h2>Wumpus World</h2>
      <div class="pairs">
        <NumberField
          label="Columns"
          value={cave.width}
          {...sideLimits(cave.height)}
          {...typing}
          onChange={(width) => resize({ width })}
        />
        <NumberField
          label="Rows"
          value={cave.height}
          {...sideLimits(cave.width)}
          {...typing}
          onChange={(height) => resize({ height })}
        />
      </div>
      <label class="check">
        <input type="checkbox" checked={isAdding.value} onChange={(event) => tick(event.currentTarget.checked)} />
        Allow more than one Wumpus or gold
      </label>
      <ul class="clues small">
        <li>
          <Art name="stench" />A stench surrounds each Wumpus.
        </li>
        <li>
          <Art name="breeze" />A breeze surrounds each pit.
        </li>
      </ul>
      <PlayFromCursor />
    </section>
  );
}
