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
.free-exit{fill:#ee8a1c;stroke:${rock};stroke-width:1.5}
.badge{fill:#f6efdf;stroke:${wall};stroke-width:1.5}
`;
}
