import { cellsAround, type GridCave, indexOfCell, isInside } from "./grid-cave.js";

/** What a cell can hold, as bits. */
export const Layer = { Pit: 1, Wumpus: 2, Gold: 4, Breeze: 8, Stench: 16 } as const;

// Caves are never changed in place, so each is worked out once.
const known = new WeakMap<GridCave, Uint8Array>();

/** Each cell's `Layer` bits, by its index. What lies outside the grid is left out. The result is shared: only read it. */
export function layersOf(cave: GridCave): Uint8Array {
  const cached = known.get(cave);
  if (cached) return cached;
  const layers = new Uint8Array(cave.width * cave.height);
  const sources = [
    [cave.pits, Layer.Pit, Layer.Breeze],
    [[cave.wumpus], Layer.Wumpus, Layer.Stench],
    [[cave.gold], Layer.Gold, 0],
  ] as const;
  for (const [cells, layer, aura] of sources) {
    for (const cell of cells) {
      if (!isInside(cave, cell)) continue;
      layers[indexOfCell(cave, cell)] |= layer;
      for (const next of cellsAround(cave, cell)) layers[indexOfCell(cave, next)] |= aura;
    }
  }
  known.set(cave, layers);
  return layers;
}
