import { amountOf, DANGERS, isDeadly } from "../../model/hazards.js";
import type { TunnelCave } from "../../model/tunnel-cave.js";
import type { Ending } from "../../play/bots/referee.js";
import { ruleSetOf } from "../../play/tunnels/rule-sets.js";
import type { Setup } from "../../play/tunnels/setup.js";

/** What can kill Cave's bot. Only Yob's game has `arrows`, which is missing with the last one. */
export type DeathCause = "wumpus" | "spiders" | "pits" | "arrows";

/** How and where Cave's bot dies, as shares of all its games. Its wins, `causes` and `gaveUp` add up to 1. */
export interface Deaths {
  /** Each cause that the game has. A death after a bat ride counts for what was in the room. */
  readonly causes: Readonly<Partial<Record<DeathCause, number>>>;
  /** The same deaths by room, in order of number. A room where it never died is left out. */
  readonly rooms: readonly { readonly id: number; readonly share: number }[];
  /** The games that it stopped alive: it was shut in, or smelled the Wumpus with more tunnels than arrows. */
  readonly gaveUp: number;
}

/** Adds up how the bot's games end. */
export class DeathCounter {
  private readonly causes = new Map<DeathCause, number>();
  private readonly rooms = new Map<number, number>();
  private gaveUp = 0;
  private games = 0;

  constructor(setup: Setup) {
    for (const kind of DANGERS) if (isDeadly(kind) && amountOf(setup.hazards, kind) > 0) this.causes.set(kind, 0);
    if (ruleSetOf(setup).wumpusWakes) this.causes.set("arrows", 0);
  }

  /** Counts one game, or the part of one that `weight` says. */
  readonly add = (ending: Ending, room: number, weight = 1): void => {
    this.games += weight;
    if (ending === "gave-up") this.gaveUp += weight;
    else if (ending !== "won") {
      this.causes.set(ending, (this.causes.get(ending) ?? 0) + weight);
      this.rooms.set(room, (this.rooms.get(room) ?? 0) + weight);
    }
  };

  /** The shares so far, or undefined if no game has ended. */
  toDeaths(): Deaths | undefined {
    const { games } = this;
    if (games === 0) return undefined;
    return {
      causes: Object.fromEntries([...this.causes].map(([cause, weight]) => [cause, weight / games])),
      rooms: [...this.rooms].map(([id, weight]) => ({ id, share: weight / games })).sort((a, b) => a.id - b.id),
      gaveUp: this.gaveUp / games,
    };
  }
}

/** An analysis whose deaths are in the cave's own room numbers. A game numbers the rooms from 1, which a cave may not. */
export function withOwnNumbers<Analysis extends { deaths?: Deaths }>(analysis: Analysis, cave: TunnelCave): Analysis {
  const { deaths } = analysis;
  if (!deaths) return analysis;
  const ids = Float64Array.from(cave.rooms, ({ id }) => id).sort();
  const rooms = deaths.rooms.map(({ id, share }) => ({ id: ids[id - 1], share }));
  return { ...analysis, deaths: { ...deaths, rooms } };
}
