import type { Picture } from "@cave/engine/map";
import { Layer as Holds, indexOfCell, isInside, isSameCell, layersOf, nameCell, startOf } from "@cave/engine/model";
import { list } from "@cave/engine/wording";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Canvas, Layer } from "../canvas/canvas.js";
import { report, work } from "../state/editor.js";
import { Button } from "../widgets/button.js";
import { useShortcuts } from "../widgets/keys.js";
import { forDevice } from "../widgets/tip.js";
import { GRID_SHORTCUTS, pressOnGrid } from "./painting.js";
import { BRUSHES, type Brush, brush, cursor, fitGrid, gridCamera, gridCave, isAdding } from "./state.js";
import { CellFrame, Contents, Paving } from "./tiles.js";

const TOOLS: Readonly<Record<Brush, { words: string; tip: string; addingTip?: string; art?: Picture }>> = {
  pit: { words: "Pit", art: "pits", tip: "Click or drag to dig pits, or to fill them in." },
  wumpus: {
    words: "Wumpus",
    art: "wumpus",
    tip: "Click a cell to move the Wumpus there.",
    addingTip: "Click a cell to add a Wumpus, or to remove one.",
  },
  gold: {
    words: "Gold",
    art: "gold",
    tip: "Click a cell to move the gold there.",
    addingTip: "Click a cell to add gold, or to remove it.",
  },
  floor: { words: "Erase", tip: "Click or drag to erase. The last Wumpus and the last gold cannot be erased." },
  pan: { words: "Pan", tip: "Drag to move the view." },
  start: { words: "Start", art: "hero", tip: "Click a cell to start the player there." },
};

function Frames(): VNode {
  const size = gridCave.value;
  const faulty = report.value.diagnostics.flatMap(({ cells = [] }) => cells).filter((cell) => isInside(size, cell));
  return (
    <>
      {faulty.map((cell, index) => (
        <CellFrame key={index} size={size} cell={cell} className="cell-fault" />
      ))}
      <CellFrame size={size} cell={cursor.value} className="cell-cursor" />
    </>
  );
}

/** Says what is under the cursor, on screen and to a screen reader. */
function CursorStatus(): VNode {
  const layers = layersOf(gridCave.value)[indexOfCell(gridCave.value, cursor.value)];
  const held = Object.entries(Holds).flatMap(([name, bit]) =>
    layers & bit ? (name === "Wumpus" ? name : name.toLowerCase()) : [],
  );
  if (isSameCell(cursor.value, startOf(gridCave.value))) held.unshift("start");
  return (
    <p class="float readout" role="status">
      {nameCell(cursor.value)} {list(held) || "empty"}
    </p>
  );
}

let fitted: string | undefined;

/** The map of a grid cave, with the brushes that float over it. */
export function GridStage(): VNode {
  useShortcuts(GRID_SHORTCUTS);
  const cave = gridCave.value;
  const shown = `${work.value} ${cave.width} ${cave.height}`;
  useLayoutEffect(() => {
    if (fitted !== shown) fitGrid();
    fitted = shown;
  }, [shown]);
  return (
    <>
      <Canvas
        camera={gridCamera}
        label="World map. The arrow keys move the cursor, and Space paints."
        cursor={brush.value === "pan" ? "grab" : "cell"}
        onPress={pressOnGrid}
        onFit={fitGrid}
      >
        <Layer camera={gridCamera}>
          <Paving size={cave} floor="visited" />
          <Contents cave={cave} hero={startOf(cave)} />
        </Layer>
        <Layer camera={gridCamera}>
          <Frames />
        </Layer>
      </Canvas>
      <div class="float tools">
        {BRUSHES.map((name, index) => (
          <Button
            key={name}
            art={TOOLS[name].art}
            icon={name === "floor" ? "trash" : name === "pan" ? "pointer" : undefined}
            keys={`${index + 1}`}
            isPressed={brush.value === name}
            onClick={() => {
              brush.value = name;
            }}
          >
            {TOOLS[name].words}
          </Button>
        ))}
      </div>
      <p class="tip">{forDevice((isAdding.value && TOOLS[brush.value].addingTip) || TOOLS[brush.value].tip)}</p>
      <CursorStatus />
    </>
  );
}
