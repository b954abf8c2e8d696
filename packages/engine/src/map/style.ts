// How maps look: their colours, their style sheet and their pictures.

import { OCCUPANTS } from "../model/hazards.js";
import type { Words } from "../model/tunnel-cave.js";
import { wordsOf } from "../model/words.js";
import { escapeMarkup, rounded } from "../wording/safe-text.js";

/** The map's colours, which the editor's themes are built on too. */
export const PALETTES = {
  light: {
    rock: "#f1eadc",
    passage: "#dccdb1",
    wall: "#7d6a4f",
    floor: "#fffdf6",
    ink: "#2c241a",
    faint: "#65594a",
    start: "#17714b",
    fault: "#b8281d",
    torch: "#a84a06",
  },
  dark: {
    rock: "#17141c",
    passage: "#383143",
    wall: "#8f82a3",
    floor: "#2b2535",
    ink: "#f3ede2",
    faint: "#b3a9c0",
    start: "#5fd6a0",
    fault: "#ff8577",
    torch: "#f7b04d",
  },
} as const;

/** A set of colours for the map. */
export type Palette = Readonly<Record<keyof typeof PALETTES.light, string>>;

/** The tints of areas. They are pale enough for a dark letter, and show on light and dark rock. */
export const AREA_TINTS = ["#56b4e9", "#e6a532", "#3dbf94", "#dd8fc0", "#a596f2", "#c3c93e", "#f08a6c", "#9aa9b5"];

/** The style sheet for maps. Colours are written out, since many SVG viewers lack CSS variables. */
export function mapStyle({ rock, passage, wall, floor, ink, faint, start, fault, torch }: Palette): string {
  return `
.map text{font-family:system-ui,"Segoe UI",Helvetica,Arial,sans-serif;fill:${ink}}
.walls,.passages{fill:none;stroke-linecap:round}
.walls{stroke:${wall};stroke-width:11}
.passages{stroke:${passage};stroke-width:8}
.one-way{fill:none;stroke:${fault};stroke-width:3.5;stroke-dasharray:9 6}
.arrowhead{fill:${fault}}
.chute{fill:none;stroke:${wall};stroke-width:4.5}
.chute-head{fill:${wall}}
.chamber{fill:${floor};stroke:${wall};stroke-width:2.5}
.start .chamber{stroke:${start};stroke-width:4.5}
.faulty .chamber{stroke:${fault};stroke-width:4}
.here .chamber{stroke:${torch};stroke-width:4.5}
.unseen .chamber{fill:${rock};stroke-dasharray:5 4}
.map .number{font-size:17px;font-weight:650;text-anchor:middle}
.map .long{font-size:12px}
.map .unseen .number{fill:${faint}}
.map .tag{font-size:11px;font-weight:700;letter-spacing:.06em;text-anchor:middle;fill:${start}}
.map .dead-end{font-size:16px;fill:${fault}}
.area{fill-opacity:.42}
.area-mark{stroke:${wall};stroke-width:1}
${AREA_TINTS.map((tint, order) => `.tint-${order}{fill:${tint}}`).join("")}
.map .area-letter{font-size:10px;font-weight:700;text-anchor:middle;fill:${PALETTES.light.ink}}
.room-name{font-weight:600;stroke:${rock};stroke-width:.26em;stroke-linejoin:round;paint-order:stroke}
.free-exit{fill:#ee8a1c;stroke:${rock};stroke-width:1.5}
.badge{fill:#f6efdf;stroke:${wall};stroke-width:1.5}
`;
}

/** Cave's own pictures, each in a 100 by 100 box. They show well on light and dark. Each hazard has one under its name. */
const PICTURES = {
  wumpus: `<path d="M27 34C13 30 9 18 14 7c4 10 12 13 24 14zM73 34c14-4 18-16 13-27-4 10-12 13-24 14z" fill="#f3e3bd" stroke="#42204f" stroke-width="3" stroke-linejoin="round"/><path d="M50 17c24 0 38 17 38 40l5 11-7 1 3 13-10-2-3 13-12-6-14 7-14-7-12 6-3-13-10 2 3-13-7-1 5-11c0-23 14-40 38-40z" fill="#9a4fb5" stroke="#42204f" stroke-width="3" stroke-linejoin="round"/><circle cx="36" cy="44" r="9" fill="#ffe66b"/><circle cx="64" cy="44" r="9" fill="#ffe66b"/><circle cx="38" cy="45" r="4" fill="#24102b"/><circle cx="62" cy="45" r="4" fill="#24102b"/><path d="M25 32l20 7M75 32l-20 7" stroke="#42204f" stroke-width="5" stroke-linecap="round"/><path d="M27 61q23 6 46 0c-2 24-44 24-46 0z" fill="#24102b"/><path d="M32 62l5 10 5-9zM58 63l5 9 5-10zM45 79l5-9 5 9z" fill="#fff"/>`,
  spiders: `<path d="M50 2v30" stroke="#9b93a3" stroke-width="2"/><path d="M40 46 22 26 10 38M38 54 16 46 5 62M39 62 19 66 13 84M43 68 31 80l2 15M60 46l18-20 12 12M62 54l22-8 11 16M61 62l20 4 6 18M57 68l12 12-2 15" fill="none" stroke="#c8402f" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"/><ellipse cx="50" cy="45" rx="18" ry="20" fill="#3a1f24" stroke="#c8402f" stroke-width="3"/><circle cx="50" cy="69" r="12" fill="#3a1f24" stroke="#c8402f" stroke-width="3"/><path d="M43 34h14L43 54h14z" fill="#ff7a5c"/><circle cx="45" cy="70" r="3" fill="#ffe66b"/><circle cx="55" cy="70" r="3" fill="#ffe66b"/>`,
  pits: `<path d="M4 52 12 30l19-12 22-3 23 6 16 15 4 21-10 18-22 11-27-1-22-12z" fill="#8a7a66" stroke="#4a3f33" stroke-width="3" stroke-linejoin="round"/><ellipse cx="50" cy="51" rx="37" ry="27" fill="#463b36"/><ellipse cx="50" cy="56" rx="31" ry="21" fill="#1d1719"/><ellipse cx="50" cy="60" rx="23" ry="15" fill="#000"/><path d="M31 18l4 9M76 21l-5 8M96 57l-10-2M15 73l7-5M64 86l-2-9" stroke="#4a3f33" stroke-width="3"/>`,
  bats: `<path d="M50 42C38 26 18 22 2 32c9 6 11 16 9 26 7-5 14-4 18 4 6-4 12-1 15 6l6 12 6-12c3-7 9-10 15-6 4-8 11-9 18-4-2-10 0-20 9-26-16-10-36-6-48 10z" fill="#5f74d6" stroke="#232b5c" stroke-width="3" stroke-linejoin="round"/><path d="M38 22l9 9h6l9-9 1 22c0 16-6 26-13 32-7-6-13-16-13-32z" fill="#313c82" stroke="#232b5c" stroke-width="3" stroke-linejoin="round"/><circle cx="44" cy="43" r="3.5" fill="#ffe66b"/><circle cx="56" cy="43" r="3.5" fill="#ffe66b"/>`,
  supplies: `<path d="M38 50 28 16M50 50V12M62 50l10-34" stroke="#b98a4e" stroke-width="5" stroke-linecap="round"/><path d="M30 28 18 16l6-12 12 8zM50 26l-9-12 9-12 9 12zM70 28l-6-16 12-8 6 12z" fill="#35b37e" stroke="#175c40" stroke-width="2.5" stroke-linejoin="round"/><path d="M27 44h46l-5 44q-18 12-36 0z" fill="#a5622c" stroke="#4d2b10" stroke-width="3" stroke-linejoin="round"/><path d="M29 56h42M31 78h38" stroke="#f0c987" stroke-width="5"/>`,
  hero: `<path d="M22 96c0-20 10-30 28-30s28 10 28 30z" fill="#1f8a83" stroke="#103f3c" stroke-width="3" stroke-linejoin="round"/><circle cx="50" cy="48" r="23" fill="#e9b48a" stroke="#5b3720" stroke-width="3"/><path d="M22 42C22 4 78 4 78 42h6v5H16v-5z" fill="#f6b92b" stroke="#6b4a06" stroke-width="3" stroke-linejoin="round"/><circle cx="50" cy="27" r="9" fill="#fffbe0" stroke="#6b4a06" stroke-width="3"/><circle cx="41" cy="55" r="3" fill="#2b1a10"/><circle cx="59" cy="55" r="3" fill="#2b1a10"/><path d="M44 63q6 4 12 0" fill="none" stroke="#2b1a10" stroke-width="2.5" stroke-linecap="round"/>`,
  gold: `<path d="M8 84l9-24h28l9 24zM48 84l9-24h28l9 24zM27 59l9-24h28l9 24z" fill="#f7c32e" stroke="#7a5204" stroke-width="3.5" stroke-linejoin="round"/><path d="M22 67h18M62 67h18M41 42h18" stroke="#fff3b8" stroke-width="4" stroke-linecap="round"/><path d="M80 10l4 11 11 4-11 4-4 11-4-11-11-4 11-4zM18 22l3 8 8 3-8 3-3 8-3-8-8-3 8-3z" fill="#ffe27a" stroke="#b98509" stroke-width="2" stroke-linejoin="round"/>`,
  stench: `<path d="M22 90c-22-28 22-44 0-72M50 84c-22-28 22-46 0-76M78 90c-22-28 22-44 0-72" fill="none" stroke="#4f8f1b" stroke-width="11" stroke-linecap="round"/>`,
  breeze: `<path d="M8 34h44c20 0 20-26 2-25M8 54h68c22 0 22-28 4-27M18 73h42c20 0 20 24 2 22" fill="none" stroke="#2383c4" stroke-width="10" stroke-linecap="round"/>`,
  visited: `<path d="M0 0h100v100H0z" fill="#bfae8e"/><rect x="2" y="2" width="96" height="96" rx="9" fill="#f0e6d0"/><path d="M12 88l7-3 5 4M78 58l8 3 3 6M44 12l7 3" fill="none" stroke="#dccfb2" stroke-width="2.5" stroke-linecap="round"/><circle cx="86" cy="87" r="2.5" fill="#dccfb2"/><circle cx="13" cy="52" r="2" fill="#dccfb2"/>`,
  unvisited: `<path d="M0 0h100v100H0z" fill="#1b1721"/><rect x="2" y="2" width="96" height="96" rx="9" fill="#332c3e"/><path d="M14 30l16-14 20 6M58 82l18-4 10-18M24 70l12 8M68 24l12 12" fill="none" stroke="#3f374c" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/>`,
} as const;

/** The name of one of Cave's pictures. */
export type Picture = keyof typeof PICTURES;

/**
 * Definitions of the pictures, to stand once in a page or an SVG file. By default it has all of them.
 * An icon in a cave's `words` takes the place of its hazard's picture.
 */
export function defineArt(names = Object.keys(PICTURES) as readonly Picture[], words?: Words): string {
  const pictures: Record<Picture, string> = { ...PICTURES };
  for (const kind of OCCUPANTS) {
    const { icon } = wordsOf({ words })[kind];
    if (icon) pictures[kind] = `<text x="50" y="79" font-size="80" text-anchor="middle">${escapeMarkup(icon)}</text>`;
  }
  return `<defs>${names.map((name) => `<g id="art-${name}">${pictures[name]}</g>`).join("")}</defs>`;
}

/** Shows a defined picture at a size, centred on a point. */
export function showArt(name: Picture, x: number, y: number, size: number): string {
  return `<use href="#art-${name}" transform="translate(${rounded(x - size / 2)} ${rounded(y - size / 2)}) scale(${size / 100})"/>`;
}
