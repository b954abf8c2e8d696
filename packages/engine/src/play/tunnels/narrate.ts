import { COUNTED_KINDS, HAZARDS, OCCUPANTS, type Occupant, roomsHolding } from "../../model/hazards.js";
import type { Placement } from "../../model/tunnel-cave.js";
import { capitalised, count, roomList } from "../../wording/phrases.js";
import { ruleSetOf } from "./rule-sets.js";
import type { TunnelEvent, TunnelGame } from "./state.js";

/** The game's fixed greeting and questions. Programs wait for these exact words. */
export const PROMPTS = {
  welcome: "Welcome to **Hunt The Wumpus!**",
  action: "(M)ove or (S)hoot?",
  room: "Which room?",
  path: "Which rooms? Name up to five, in order.",
  again: "Try the same set-up again? (Y/N)",
} as const;

const WUMPUS = HAZARDS.wumpus.name;

const EFFECTS = { kills: "kills you", carries: "sends you to a random room", refills: "refills your arrows" };

function explainHazard(kind: Occupant): string {
  const hazard = HAZARDS[kind];
  const clue = "clueName" in hazard ? ` Its clue is the ${hazard.clueName}.` : "";
  return `A room with ${hazard.name} ${EFFECTS[hazard.effect]}.${clue}`;
}

/** The help for a game: its goal, and what each of its hazards does. */
export function explainGame({ cave }: TunnelGame): string[] {
  const waking = `A miss wakes ${WUMPUS}, and so does walking in on it. It may then move, and eats whoever it meets.`;
  return [
    `Find ${WUMPUS} and shoot it. Clues tell you what is one room away.`,
    ...COUNTED_KINDS.filter((kind) => cave.hazards[kind] > 0).map(explainHazard),
    ruleSetOf(cave).wumpusWakes ? waking : explainHazard("wumpus"),
  ];
}

function deathLine(cause: Extract<TunnelEvent, { type: "lost" }>["cause"]): string {
  if (cause === "arrows") return `That was your last arrow, and ${WUMPUS} knows it.`;
  if (cause === "eaten") return `${capitalised(WUMPUS)} finds you in the dark, and it always wakes up hungry.`;
  return cause === "own-arrow" ? "The arrow comes round the last bend and finds its archer." : HAZARDS[cause].meet;
}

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
        ...event.clues.map((clue) => HAZARDS[clue].clue),
      ];
    case "refused":
      if (event.message) return [event.message];
      if (event.reason === "no-arrows")
        return [`Your quiver is empty. Find the ${HAZARDS.supplies.unit} to refill it.`];
      return ["Dimwit! You can't get to there from here.", tunnelsLine(event.tunnels)];
    case "flew": {
      const stray = event.path.findIndex((room, step) => room !== event.aim[step]);
      const flight = `Your arrow flies ${[event.from, ...event.path].join(" -> ")}.`;
      if (stray < 0) return [flight];
      const bend = event.path[stray - 1] ?? event.from;
      return [`No tunnel leads from room ${bend} to room ${event.aim[stray]}, so the arrow picks its own way.`, flight];
    }
    case "woke":
      return [event.by === "bump" ? `You bump into ${WUMPUS}, and it wakes!` : `The clatter wakes ${WUMPUS}.`];
    case "missed":
      return ["Your arrow goes down the tunnel and is lost. You missed."];
    case "carried":
      return [`Giant ${HAZARDS.bats.name} seize you in room ${event.from}, and drop you in room ${event.to}.`];
    case "refilled":
      return [HAZARDS.supplies.meet];
    case "won":
      return [
        "Your arrow goes down the tunnel and finds its mark!",
        `You shot ${WUMPUS}! ** You Win! **`,
        "Enjoy your fame!",
      ];
    case "lost":
      return [deathLine(event.cause), "** You Lose! **"];
  }
}

/** Where everything was, as a line for each kind that the game had. */
export function narrateDeal(deal: Placement): string[] {
  return OCCUPANTS.flatMap((kind) => {
    const rooms = roomsHolding(deal, kind);
    return rooms.length === 0 ? [] : `${HAZARDS[kind].label}: ${roomList(rooms, 100)}`;
  });
}
