import { validateCave } from "../check/validate.js";
import { introduce } from "../model/cave.js";
import { boxAround } from "../model/geometry.js";
import { OCCUPANTS, roomsHolding } from "../model/hazards.js";
import type { Placement, TunnelCave } from "../model/tunnel-cave.js";
import { narrateDeal } from "../play/tunnels/narrate.js";
import { count } from "../wording/phrases.js";
import { escapeMarkup, plainLine, rounded, wrap } from "../wording/safe-text.js";
import { areasOf, mapOf } from "./cave-map.js";
import { drawAreaMark, drawRoom, drawTunnels, roomLooks } from "./draw-map.js";
import { drawNames, placeNames } from "./room-names.js";
import { defineArt, mapStyle, PALETTES, showArt } from "./style.js";

/** What a picture of a tunnel cave shows besides the map. */
export interface SvgOptions {
  /** Lists each room's description under the map. */
  readonly descriptions?: boolean;
  /** Shows where everything is, as an answer key: a game's `deal`, or the cave's own `placement`. */
  readonly reveal?: Placement;
  /** Marks this room as the start, for a game that deals one. */
  readonly start?: number;
}

/** Text under the map. Each entry's lines stay together, with a mark to their left. */
interface Entry {
  readonly mark: (x: number, y: number) => string;
  readonly text: string;
  readonly className?: string;
}

const MARGIN = 80;
const NAME_MARGIN = 24;
const LINE = 21;
const LETTER = 8.5;
const COLUMN = 430;
const COLUMN_LETTERS = 46;
const MARK_WIDTH = 38;
const MOST_FAULTS_LISTED = 8;

const PAGE_STYLE = `.map .heading{font:700 28px Georgia,serif}
.map .entry{font-size:14px}
.map .entry-number{font-size:14px;font-weight:700;text-anchor:end}
.map .room-name{stroke:#fff}
.map .fault{fill:${PALETTES.light.fault}}
`;

function textAt(className: string, x: number, y: number, text: string | number): string {
  return `<text class="${className}" x="${rounded(x)}" y="${rounded(y)}">${escapeMarkup(String(text))}</text>`;
}

/** Sets entries in as many columns as fit, from `top` down. Returns the markup and where it ends. */
function setColumns(
  entries: readonly Entry[],
  left: number,
  top: number,
  width: number,
): { svg: string; bottom: number } {
  const perColumn = Math.ceil(entries.length / Math.max(1, Math.floor(width / COLUMN)));
  let [y, bottom] = [top, top];
  const parts = entries.map(({ mark, text, className = "" }, index) => {
    if (index % perColumn === 0) y = top;
    const x = left + COLUMN * Math.floor(index / perColumn) + MARK_WIDTH;
    const lines = wrap(plainLine(text), COLUMN_LETTERS);
    const svg =
      mark(x - 10, y) + lines.map((line, row) => textAt(`entry ${className}`.trim(), x, y + LINE * row, line)).join("");
    y += LINE * Math.max(1, lines.length) + 7;
    bottom = Math.max(bottom, y);
    return `${svg}\n`;
  });
  return { svg: parts.join(""), bottom: entries.length > 0 ? bottom + LINE : top };
}

/** A cave whose rooms have positions as a self-contained SVG file, with its faults marked and listed. */
export function tunnelSvg(cave: TunnelCave, { descriptions, reveal, start }: SvgOptions = {}): string {
  const map = mapOf(cave);
  const rooms = map.rooms.map((room) => ({
    ...room,
    ...(cave.allow?.includes("neighbour-count") && { freeExits: [] }),
    ...(start !== undefined && { isStart: room.id === start }),
  }));
  const { diagnostics, counts } = validateCave(cave);
  const lookOf = roomLooks(diagnostics, reveal);
  const revealed = OCCUPANTS.filter((kind) => roomsHolding(reveal, kind).length > 0);
  const faults = diagnostics
    .filter(({ severity }) => severity === "error")
    .slice(0, MOST_FAULTS_LISTED)
    .map(({ message }) => message);
  if (counts.error > faults.length) faults.push(`and ${count(counts.error - faults.length, "more error")}`);
  const names = placeNames(map, rooms, { lookOf });
  const named = new Set(names.flatMap(({ room, isShortened }) => (isShortened ? [] : room)));
  // Paper has no hover, so a name that found no space on the map is listed under it.
  const listed = rooms.filter((room) => descriptions || (room.name && !named.has(room)));
  const sections: Entry[][] = [
    areasOf(rooms).map((area) => ({ text: area.name, mark: (x, y) => drawAreaMark(area, { x: x - 8, y: y - 5 }) })),
    narrateDeal(reveal ?? {}, cave).map((text, index) => ({
      text,
      mark: (x, y) => showArt(revealed[index], x - 10, y - 5, 25),
    })),
    faults.map((text) => ({ text, className: "fault", mark: (x, y) => textAt("entry-number fault", x, y, "!") })),
    listed.map(({ id, index, name }) => ({
      text: [name, descriptions && cave.rooms[index].description].filter(Boolean).join(": "),
      mark: (x, y) => textAt("entry-number", x, y, id),
    })),
  ];

  const intro = introduce(cave);
  const inner = boxAround(map.rooms, MARGIN - NAME_MARGIN);
  const corners = [inner, ...names.map(({ box }) => box)].flatMap(({ left, top, right, bottom }) => [
    { x: left, y: top },
    { x: right, y: bottom },
  ]);
  const box = boxAround(corners, NAME_MARGIN);
  const hasText = cave.name || intro.length > 0 || sections.some((entries) => entries.length > 0);
  const width = Math.ceil(Math.max(box.right - box.left, hasText ? 2 * COLUMN + MARGIN : 0));
  const left = Math.floor((box.left + box.right - width) / 2);
  const headings = wrap(plainLine(cave.name ?? ""), Math.floor(width / 18));
  const introLines = intro.flatMap((paragraph) => wrap(paragraph, Math.floor((width - MARGIN) / LETTER)));
  const above = 34 * headings.length + LINE * introLines.length;
  const top = Math.floor(box.top - (above > 0 ? 20 + above : 0));
  const introTop = top + 48 + 34 * headings.length;
  let bottom = box.bottom;
  const notes = sections.map((entries) => {
    const columns = setColumns(entries, left + MARGIN / 2, bottom, width - MARGIN);
    bottom = columns.bottom;
    return columns.svg;
  });
  const height = Math.ceil(bottom - top);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${left} ${top} ${width} ${height}" role="img">`,
    `<title>${escapeMarkup(plainLine(cave.name ?? `A cave of ${count(cave.rooms.length, "room")}`))}</title>`,
    `<style>${mapStyle(PALETTES.light)}${PAGE_STYLE}</style>${defineArt(revealed, cave.words)}`,
    `<rect x="${left}" y="${top}" width="${width}" height="${height}" fill="#fff"/>`,
    `<g class="map">${headings.map((line, row) => textAt("heading", left + MARGIN / 2, top + 54 + 34 * row, line)).join("")}`,
    ...introLines.map((line, row) => textAt("entry", left + MARGIN / 2, introTop + LINE * row, line)),
    drawTunnels(map),
    ...rooms.map((room) => drawRoom(room, lookOf(room))),
    `${drawNames(names)}${notes.join("")}</g>\n</svg>\n`,
  ].join("\n");
}
