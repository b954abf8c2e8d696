import type { Hazards, Words } from "../../model/tunnel-cave.js";
import type { Status } from "../either-game.js";
import { type Sighting, sight, type TunnelGame, type Waking } from "./state.js";

/** Everything that the player knows, and nothing else. */
export interface TunnelView {
  readonly status: Status;
  readonly room: number;
  readonly arrows: number;
  readonly roomCount: number;
  readonly hazards: Required<Hazards>;
  /** Set in Yob's game. */
  readonly rules?: "yob";
  /** The rooms stood in, in order of first visit. A smell from before the Wumpus last woke is left out. */
  readonly seen: readonly Sighting[];
  /** The rooms stood in since the Wumpus last woke. Absent until it has. */
  readonly sinceWaking?: readonly number[];
  /** Each time that the Wumpus woke, in order. Absent until it has. */
  readonly wakings?: readonly Waking[];
  /** The rooms where the player has met bats. */
  readonly batRooms: readonly number[];
  /** The rooms where a shot missed. */
  readonly missed: readonly number[];
  /** The cave's own words, if it has any. */
  readonly words?: Words;
  /** The names of the rooms stood in and of those next to them, by number. Absent if none has a name. */
  readonly names?: Readonly<Record<number, string>>;
}

/** What the player may see of a game. Two deals that look alike give equal views. */
export function viewTunnelGame(game: TunnelGame): TunnelView {
  const { status, room, arrows, cave, batRooms, missed } = game;
  const fresh = game.sinceWaking && new Set(game.sinceWaking);
  const seen = game.visited.map((visited) => {
    const sighting = sight(game, visited);
    if (!fresh || fresh.has(visited)) return sighting;
    return { ...sighting, clues: sighting.clues.filter((clue) => clue !== "wumpus") };
  });
  const named = seen.flatMap(({ room, tunnels }) => [room, ...tunnels]).filter((id) => cave.rooms[id - 1]?.name);
  return {
    status,
    room,
    arrows,
    roomCount: cave.rooms.length,
    hazards: cave.hazards,
    seen,
    batRooms,
    missed,
    ...(cave.words && { words: cave.words }),
    ...(named.length > 0 && { names: Object.fromEntries(named.map((id) => [id, `${cave.rooms[id - 1].name}`])) }),
    ...(cave.rules && { rules: cave.rules }),
    ...(fresh && { sinceWaking: [...fresh] }),
    ...(game.wakings && { wakings: game.wakings }),
  };
}
