import type { TunnelCave } from "../cave/tunnel-cave.js";

const EXTRAS = {
  name: ["the cave's name", (cave) => Boolean(cave.name)],
  positions: ["room positions", (cave) => cave.rooms.some((room) => room.position)],
  descriptions: ["descriptions", (cave) => cave.rooms.some((room) => room.description !== "")],
  hazards: ["the hazard counts", (cave) => cave.hazards !== undefined],
  batsAndSupplies: ["the bat and supply counts", ({ hazards }) => (hazards?.bats ?? hazards?.supplies) !== undefined],
  placement: ["pinned hazards", (cave) => Object.keys(cave.placement ?? {}).length > 0],
} satisfies Record<string, [string, (cave: TunnelCave) => boolean]>;

/** Of the parts that a format cannot hold, those that this cave has, in words. */
export function presentExtras(cave: TunnelCave, parts: readonly (keyof typeof EXTRAS)[]): string[] {
  return parts.filter((part) => EXTRAS[part][1](cave)).map((part) => EXTRAS[part][0]);
}
