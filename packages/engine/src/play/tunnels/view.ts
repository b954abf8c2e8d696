import type { Hazards } from "../../cave/tunnel-cave.js";
import type { Status } from "../outcome.js";
import { type Sighting, sight, type TunnelGame } from "./game.js";

/** Everything that the player knows, and nothing else. */
export interface TunnelView {
  readonly status: Status;
  readonly room: number;
  readonly arrows: number;
  readonly roomCount: number;
  readonly hazards: Required<Hazards>;
  /** The rooms stood in, in order of first visit. */
  readonly seen: readonly Sighting[];
  /** The rooms where the player has met bats. */
  readonly batRooms: readonly number[];
  /** The rooms into which an arrow flew in vain. */
  readonly missed: readonly number[];
}

/** What the player may see of a game. Two deals that look alike give equal views. */
export function viewTunnelGame(game: TunnelGame): TunnelView {
  const { status, room, arrows, cave, batRooms, missed } = game;
  const seen = game.visited.map((visited) => sight(game, visited));
  return { status, room, arrows, roomCount: cave.rooms.length, hazards: cave.hazards, seen, batRooms, missed };
}
