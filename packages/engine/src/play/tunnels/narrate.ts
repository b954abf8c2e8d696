import { COUNTED_KINDS, HAZARDS, hasClue, OCCUPANTS, type Occupant, roomsHolding } from "../../model/hazards.js";
import type { Placement, TunnelCave } from "../../model/tunnel-cave.js";
import { numberAndName, WELCOME, type Wording, wordsOf } from "../../model/words.js";
import { capitalised, count, roomList } from "../../wording/phrases.js";
import { plainLine } from "../../wording/safe-text.js";
import { ruleSetOf } from "./rule-sets.js";
import type { TunnelEvent, TunnelGame } from "./state.js";

/** The game's fixed greeting and questions. Programs wait for these exact words. */
export const PROMPTS = {
  welcome: WELCOME,
  action: "(M)ove or (S)hoot?",
  room: "Which room?",
  path: "Which rooms? Name up to five, in order.",
  again: "Try the same set-up again? (Y/N)",
} as const;

/** What a cave adds to the telling of its game: its own words, and its rooms' names and areas. */
type Theme = Partial<Pick<TunnelCave, "words" | "rooms">>;

const YOU_WIN = "** You Win! **";
const YOU_LOSE = "** You Lose! **";
const WUMPUS_SHOT = `You shot the Wumpus! ${YOU_WIN}`;

/** Whether `**` in a line marks bold type. It does only in the game's own greeting and endings, never in a cave's words. */
export function isMarkedUp(line: string): boolean {
  return [WELCOME, WUMPUS_SHOT, YOU_WIN, YOU_LOSE].includes(line);
}

function explainHazard(kind: Occupant, words: Wording): string {
  const { name, clue, clueName } = words[kind];
  const effects = {
    kills: "kills you",
    carries: "sends you to a random room",
    refills: `refills your ${words.arrow.plural}`,
  };
  const sign = clue === wordsOf()[kind].clue ? `the ${clueName}.` : `"${clue}"`;
  return `A room with ${name} ${effects[HAZARDS[kind].effect]}.${hasClue(kind) ? ` Its clue is ${sign}` : ""}`;
}

/** The help for a game: its goal, and what each of its hazards does. */
export function explainGame({ cave }: TunnelGame): string[] {
  const words = wordsOf(cave);
  const { name, isOwn } = words.wumpus;
  const waking = `A miss wakes ${name}, and so does walking in on it. It may then move, and ${isOwn ? "kills" : "eats"} whoever it meets.`;
  return [
    `Find ${name} and shoot it. Clues tell you what is one room away.`,
    ...COUNTED_KINDS.filter((kind) => cave.hazards[kind] > 0).map((kind) => explainHazard(kind, words)),
    ruleSetOf(cave).wumpusWakes ? waking : explainHazard("wumpus", words),
  ];
}

function deathLine(cause: Extract<TunnelEvent, { type: "lost" }>["cause"], words: Wording): string {
  const { wumpus, arrow } = words;
  if (cause === "arrows") return `That was your last ${arrow.noun}, and ${wumpus.name} knows it.`;
  if (cause === "eaten")
    return `${capitalised(wumpus.name)} finds you in the dark${wumpus.isOwn ? "" : ", and it always wakes up hungry"}.`;
  if (cause !== "own-arrow") return words[cause].meet;
  return `The ${arrow.noun} comes round the last bend and finds ${arrow.isOwn ? "you" : "its archer"}.`;
}

function tunnelsLine(tunnels: readonly string[]): string {
  if (tunnels.length === 1) return `There is a tunnel to room ${tunnels[0]}.`;
  return `There are tunnels to rooms ${tunnels.slice(0, -1).join(", ")}${tunnels.length > 2 ? "," : ""} and ${tunnels.at(-1)}.`;
}

/**
 * An event as the lines that the player reads, in the words of the game's cave if that is given.
 * A room's description and the cave's words are passed on as they are: escape them for display.
 */
export function narrateTunnelEvent(event: TunnelEvent, cave: Theme = {}): string[] {
  const words = wordsOf(cave);
  const { wumpus, bats, supplies, arrow } = words;
  const named = (room: number): string => numberAndName(room, `${cave.rooms?.[room - 1]?.name ?? ""}`);
  switch (event.type) {
    case "looked": {
      const area = plainLine(`${cave.rooms?.[event.room - 1]?.area ?? ""}`);
      return [
        `You are in room ${named(event.room)}.${area && ` Area: ${area}.`}`,
        `You have ${count(event.arrows, arrow.noun, arrow.plural)} left.`,
        ...(event.description === "" ? [] : [event.description]),
        tunnelsLine(event.tunnels.map(named)),
        ...event.clues.map((clue) => words[clue].clue),
      ];
    }
    case "refused":
      if (event.message) return [event.message];
      if (event.reason !== "no-arrows")
        return ["Dimwit! You can't get to there from here.", tunnelsLine(event.tunnels.map(named))];
      return arrow.isOwn || supplies.isOwn
        ? [`You have no ${arrow.plural} left. Find ${supplies.name} to get more.`]
        : [`Your quiver is empty. Find the ${supplies.unit} to refill it.`];
    case "flew": {
      const stray = event.path.findIndex((room, step) => room !== event.aim[step]);
      const flight = `Your ${arrow.noun} flies ${[event.from, ...event.path].join(" -> ")}.`;
      if (stray < 0) return [flight];
      const bend = event.path[stray - 1] ?? event.from;
      return [
        `No tunnel leads from room ${bend} to room ${event.aim[stray]}, so the ${arrow.noun} picks its own way.`,
        flight,
      ];
    }
    case "woke":
      return [
        event.by === "bump" ? `You bump into ${wumpus.name}, and it wakes!` : `The clatter wakes ${wumpus.name}.`,
      ];
    case "missed":
      return [words.miss];
    case "carried":
      return bats.meet
        ? [bats.meet, `You are carried from room ${named(event.from)} to room ${named(event.to)}.`]
        : [`Giant ${bats.name} seize you in room ${named(event.from)}, and drop you in room ${named(event.to)}.`];
    case "refilled":
      return [supplies.meet];
    case "won":
      return wumpus.isOwn
        ? [`You shot ${wumpus.name}!`, words.win, YOU_WIN]
        : [words.win, WUMPUS_SHOT, "Enjoy your fame!"];
    case "lost":
      return [deathLine(event.cause, words), YOU_LOSE];
  }
}

/** Where everything was, as a line for each kind that the game had. */
export function narrateDeal(deal: Placement, cave: Theme = {}): string[] {
  const words = wordsOf(cave);
  return OCCUPANTS.flatMap((kind) => {
    const rooms = roomsHolding(deal, kind);
    return rooms.length === 0 ? [] : `${words[kind].label}: ${roomList(rooms, 100)}`;
  });
}
