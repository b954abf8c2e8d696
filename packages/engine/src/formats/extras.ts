import type { Cave } from "../cave/cave.js";

/** The parts of a cave that a format may lack: each in words, and whether a cave has it. */
const EXTRAS = {
  descriptions: [
    "descriptions",
    (cave) => cave.kind === "tunnels" && cave.rooms.some((room) => room.description !== ""),
  ],
  name: ["the cave's name", (cave) => Boolean(cave.name)],
  author: ["the author", (cave) => Boolean(cave.author)],
  intro: ["the intro", (cave) => Boolean(cave.intro)],
  allow: ["the oddities that are allowed", (cave) => Boolean(cave.allow?.length)],
  rules: ["the choice of Yob's rules", (cave) => cave.kind === "tunnels" && cave.rules !== undefined],
  positions: ["room positions", (cave) => cave.kind === "tunnels" && cave.rooms.some((room) => room.position)],
  hazards: ["the hazard counts", (cave) => cave.kind === "tunnels" && cave.hazards !== undefined],
  placement: ["pinned hazards", (cave) => cave.kind === "tunnels" && Object.keys(cave.placement ?? {}).length > 0],
} satisfies Record<string, [string, (cave: Cave) => boolean]>;

/** A part of a cave that not every format holds. */
export type Extra = keyof typeof EXTRAS;

/** What a format holds beside tunnels or cells. */
export type Holding = "all" | readonly Extra[];

/** The parts of a cave that are not among those held, in words. */
export function extrasLeftOut(cave: Cave, holds: Holding): string[] {
  if (holds === "all") return [];
  return (Object.keys(EXTRAS) as Extra[])
    .filter((part) => !holds.includes(part) && EXTRAS[part][1](cave))
    .map((part) => EXTRAS[part][0]);
}
