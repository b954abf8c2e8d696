import {
  centreOf,
  drawFloor,
  drawRoom,
  drawRow,
  drawTunnels,
  mapOf,
  roomLooks,
  TILE,
  withPositions,
} from "@cave/engine/map";
import {
  boxAround,
  type Cave,
  type Diagnostic,
  type GridCave,
  isInside,
  startOf,
  type TunnelCave,
} from "@cave/engine/model";
import { rounded } from "@cave/engine/wording";

const MARGIN = 70;

function picture(box: readonly number[], content: string): string {
  return `<svg class="map" viewBox="${box.map((each) => rounded(each)).join(" ")}" role="img" aria-label="The map">${content}</svg>`;
}

function tunnelMap(cave: TunnelCave, diagnostics: readonly Diagnostic[]): string {
  const placed = withPositions(cave);
  if (!placed.ok) return "";
  const chart = mapOf(placed.value);
  const lookOf = roomLooks(diagnostics);
  const hasFreeExits = !cave.allow?.includes("neighbour-count");
  const rooms = chart.rooms.map((room) => (hasFreeExits ? room : { ...room, freeExits: [] }));
  const { left, top, right, bottom } = boxAround(rooms, MARGIN);
  const content = drawTunnels(chart) + rooms.map((room) => drawRoom(room, lookOf(room))).join("");
  return picture([left, top, right - left, bottom - top], content);
}

function gridMap(cave: GridCave, diagnostics: readonly Diagnostic[]): string {
  const rows = Array.from({ length: cave.height }, (_, y) => {
    const floors = Array.from({ length: cave.width }, (_, x) => drawFloor(cave, [x, y], "visited"));
    return floors.join("") + drawRow(cave, y, startOf(cave));
  });
  const marks = diagnostics
    .flatMap(({ severity, cells = [] }) => (severity === "error" ? cells : []))
    .filter((cell) => isInside(cave, cell))
    .map((cell) => centreOf(cave, cell))
    .map(({ x, y }) => `<circle class="one-way" cx="${x}" cy="${y}" r="${0.46 * TILE}"/>`);
  return picture([0, 0, cave.width * TILE, cave.height * TILE], [...rows, ...marks].join(""));
}

/** A map with its faults marked, for a page that has the map's style and art. Empty if it cannot be laid out. */
export function markedMap(cave: Cave, diagnostics: readonly Diagnostic[]): string {
  return cave.kind === "grid" ? gridMap(cave, diagnostics) : tunnelMap(cave, diagnostics);
}
