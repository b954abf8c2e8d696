import { introduce } from "../model/cave.js";
import { type Cell, type GridCave, type GridSize, Layer, layersOf, startOf } from "../model/grid-cave.js";
import type { Point } from "../model/tunnel-cave.js";
import { escapeMarkup, wrap } from "../wording/safe-text.js";
import { defineArt, type Picture, showArt } from "./style.js";

/** The side of a tile. */
export const TILE = 100;

/** The height of a line of the intro, and the width allowed for a letter. */
const [LINE, LETTER] = [20, 8.5];

/** Where one, two or three figures stand in a tile, and how large: `[x, y, size]`. The top is left to the clues. */
const FIGURE_SPOTS = [
  [[50, 60, 64]],
  [
    [28, 66, 48],
    [72, 66, 48],
  ],
  [
    [24, 73, 42],
    [76, 73, 42],
    [50, 46, 42],
  ],
];

/** The centre of a cell's tile. On the page y grows downwards. */
export function centreOf({ height }: GridSize, [x, y]: Cell): Point {
  return { x: (x + 0.5) * TILE, y: (height - y - 0.5) * TILE };
}

/** The cell at a point of the page, which may lie off the grid. */
export function cellUnder({ height }: GridSize, { x, y }: Point): Cell {
  return [Math.floor(x / TILE), height - 1 - Math.floor(y / TILE)];
}

/** What a cell holds, as pictures over its floor. Each has a place of its own, so that none hides another. */
export function drawLayers(size: GridSize, cell: Cell, layers: number, hasHero = false): string {
  const centre = centreOf(size, cell);
  const show = (picture: Picture, x: number, y: number, side: number): string =>
    showArt(picture, centre.x + x - TILE / 2, centre.y + y - TILE / 2, side);
  const figures = [layers & Layer.Wumpus && "wumpus", layers & Layer.Gold && "gold", hasHero && "hero"].filter(
    Boolean,
  ) as Picture[];
  const shrink = layers & Layer.Pit && figures.length === 1 ? 0.72 : 1;
  return [
    layers & Layer.Pit ? show("pits", 50, 60, 86) : "",
    layers & Layer.Stench ? show("stench", 20, 19, 32) : "",
    layers & Layer.Breeze ? show("breeze", 80, 19, 32) : "",
    ...figures.map((figure, index) => {
      const [x, y, side] = FIGURE_SPOTS[figures.length - 1][index];
      return show(figure, x, y, side * shrink);
    }),
  ].join("");
}

/** A cell's floor. */
export function drawFloor(size: GridSize, cell: Cell, floor: "visited" | "unvisited"): string {
  const { x, y } = centreOf(size, cell);
  return showArt(floor, x, y, TILE);
}

/** What one row of a revealed world holds, with the hero if it is that row's. */
export function drawRow(cave: GridCave, y: number, hero?: Cell): string {
  const layers = layersOf(cave).subarray(y * cave.width, (y + 1) * cave.width);
  return Array.from(layers, (bits, x) => drawLayers(cave, [x, y], bits, hero?.[0] === x && hero[1] === y)).join("");
}

/** A world as an SVG file, a row at a time. One that `isHidden` shows only the hero, on a floor to write on. */
export function* gridSvg(cave: GridCave, { isHidden = false } = {}): Generator<string> {
  const width = cave.width * TILE;
  const intro = introduce(cave).flatMap((paragraph) => wrap(paragraph, Math.floor((width - LINE) / LETTER)));
  const bottom = cave.height * TILE;
  const height = bottom + (intro.length > 0 ? LINE * (intro.length + 1) : 0);
  yield `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">\n`;
  yield `<title>${escapeMarkup(cave.name ?? `A ${cave.width}×${cave.height} Wumpus World`)}</title>\n`;
  yield `${defineArt(["unvisited", "visited", "wumpus", "gold", "stench", "breeze", "pits", "hero"])}\n`;
  const start = startOf(cave);
  for (let y = cave.height - 1; y >= 0; y--) {
    const contents = !isHidden ? drawRow(cave, y, start) : y === start[1] ? drawLayers(cave, start, 0, true) : "";
    yield `${Array.from({ length: cave.width }, (_, x) => drawFloor(cave, [x, y], "visited")).join("")}${contents}\n`;
  }
  if (intro.length > 0) yield `<rect y="${bottom}" width="${width}" height="${height - bottom}" fill="#fff"/>\n`;
  for (const [row, line] of intro.entries())
    yield `<text x="${LINE / 2}" y="${bottom + 4 + LINE * (row + 1)}" font-family="sans-serif" font-size="14">${escapeMarkup(line)}</text>\n`;
  yield "</svg>\n";
}
