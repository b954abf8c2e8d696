import { OCCUPANTS, type Occupant, roomsHolding } from "../../model/hazards.js";
import type { Placement } from "../../model/tunnel-cave.js";
import { count, roomList } from "../../wording/phrases.js";
import type { Clue, TunnelEvent } from "./state.js";

/** The game's fixed greeting and questions. Programs wait for these exact words. */
export const PROMPTS = {
  welcome: "Welcome to **Hunt The Wumpus!**",
  action: "(M)ove or (S)hoot?",
  room: "Which room?",
  path: "Which rooms? Name up to five, in order.",
  again: "Try the same set-up again? (Y/N)",
} as const;

/** The line for each clue. */
export const CLUE_LINES: Readonly<Record<Clue, string>> = {
  spiders: "You hear a faint clicking noise.",
  pits: "You smell a dank odor.",
  bats: "You hear the rustle of leathery wings.",
  wumpus: "You smell some nasty Wumpus!",
};

const DEATHS = {
  wumpus: "You walk straight into the Wumpus, who has not had lunch.",
  spiders: "You blunder into a web, and the giant spiders hurry down to meet you.",
  pits: "The floor is not there. You fall into a bottomless pit.",
  arrows: "That was your last arrow, and the Wumpus knows it.",
  eaten: "The Wumpus finds you in the dark, and it always wakes up hungry.",
  "own-arrow": "The arrow comes round the last bend and finds its archer.",
};

const OCCUPANT_HEADINGS: Readonly<Record<Occupant, string>> = {
  wumpus: "Wumpus",
  spiders: "Spiders",
  pits: "Pits",
  bats: "Bats",
  supplies: "Supplies",
};

function tunnelsLine(tunnels: readonly number[]): string {
  if (tunnels.length === 1) return `There is a tunnel to room ${tunnels[0]}.`;
  return `There are tunnels to rooms ${tunnels.slice(0, -1).join(", ")}${tunnels.length > 2 ? "," : ""} and ${tunnels.at(-1)}.`;
}

/** An event as the lines that the player reads. A room's description is passed on as it is: escape it for display. */
export function narrateTunnelEvent(event: TunnelEvent): string[] {
  switch (event.type) {
    case "looked":
      return [
        `You are in room ${event.room}.`,
        `You have ${count(event.arrows, "arrow")} left.`,
        ...(event.description === "" ? [] : [event.description]),
        tunnelsLine(event.tunnels),
        ...event.clues.map((clue) => CLUE_LINES[clue]),
      ];
    case "refused":
      if (event.message) return [event.message];
      if (event.reason === "no-arrows") return ["Your quiver is empty. Find the supply room to refill it."];
      return ["Dimwit! You can't get to there from here.", tunnelsLine(event.tunnels)];
    case "flew": {
      const stray = event.path.findIndex((room, step) => room !== event.aim[step]);
      const flight = `Your arrow flies ${[event.from, ...event.path].join(" -> ")}.`;
      if (stray < 0) return [flight];
      const bend = event.path[stray - 1] ?? event.from;
      return [`No tunnel leads from room ${bend} to room ${event.aim[stray]}, so the arrow picks its own way.`, flight];
    }
    case "woke":
      return [event.by === "bump" ? "You bump into the Wumpus, and it wakes!" : "The clatter wakes the Wumpus."];
    case "missed":
      return ["Your arrow goes down the tunnel and is lost. You missed."];
    case "carried":
      return [`Giant bats seize you in room ${event.from}, and drop you in room ${event.to}.`];
    case "refilled":
      return ["You find the supply room, and fill your quiver."];
    case "won":
      return [
        "Your arrow goes down the tunnel and finds its mark!",
        "You shot the Wumpus! ** You Win! **",
        "Enjoy your fame!",
      ];
    case "lost":
      return [DEATHS[event.cause], "** You Lose! **"];
  }
}

/** Where everything was, as a line for each kind that the game had. */
export function narrateDeal(deal: Placement): string[] {
  return OCCUPANTS.flatMap((kind) => {
    const rooms = roomsHolding(deal, kind);
    return rooms.length === 0 ? [] : `${OCCUPANT_HEADINGS[kind]}: ${roomList(rooms, 100)}`;
  });
}
