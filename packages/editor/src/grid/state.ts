import { centreOf, TILE } from "@cave/engine/map";
import { boxAround, type Cell, type GridCave, isInside, MAX_EDITED_CELLS, START_CELL } from "@cave/engine/model";
import { computed, signal } from "@preact/signals";
import { Camera } from "../canvas/camera.js";
import { cave, work } from "../state/editor.js";
import { boxOfGrid } from "./tiles.js";

/** The world that "Start empty" gives, at the classic size. */
export const EMPTY_GRID: GridCave = { kind: "grid", width: 4, height: 4, wumpus: [3, 2], gold: [3, 3], pits: [] };

export const gridCave = computed(() => (cave.value.kind === "grid" ? cave.value : EMPTY_GRID));
export const gridCamera = new Camera();
export const brush = signal<Brush>("pit");

/** The brushes, in the order of their keys. */
export const BRUSHES = ["pit", "wumpus", "gold", "floor", "pan", "start"] as const;
export type Brush = (typeof BRUSHES)[number];

const choice = signal<{ work: typeof work.value; isAdding: boolean } | undefined>(undefined);

/** Whether the Wumpus and gold brushes add and remove, instead of moving. On by default if the world has several. */
export const isAdding = computed(() => {
  const { moreWumpuses, moreGold } = gridCave.value;
  return choice.value?.work === work.value ? choice.value.isAdding : Boolean(moreWumpuses?.length || moreGold?.length);
});

export function setAdding(isOn: boolean): void {
  choice.value = { work: work.value, isAdding: isOn };
}

const wantedCursor = signal<Cell>(START_CELL);

/** The cell that the keyboard paints. */
export const cursor = computed(() => (isInside(gridCave.value, wantedCursor.value) ? wantedCursor.value : START_CELL));

/** How long one side of a world may be, given the other. A world has two cells or more. */
export function sideLimits(otherSide: number): { min: number; max: number } {
  return { min: otherSide === 1 ? 2 : 1, max: Math.floor(MAX_EDITED_CELLS / otherSide) };
}

export function fitGrid(): void {
  gridCamera.fit(boxOfGrid(gridCave.value));
}

export function moveCursor(cell: Cell): void {
  if (isInside(gridCave.value, cell)) wantedCursor.value = cell;
}

/** Moves the cursor to a cell, and brings that into view. */
export function goToCell(cell: Cell): void {
  moveCursor(cell);
  gridCamera.reveal(boxAround([centreOf(gridCave.value, cursor.value)], TILE / 2));
}
