import type { Setup } from "../tunnels/setup.js";
import type { Effort } from "./effort.js";
import { ANY_DANGER, deathRisk, isSafe, rideRisk, type TunnelKnowledge, weighRooms } from "./tunnel-risks.js";

/** A room to enter next. */
interface Choice {
  readonly room: number;
  readonly isSafe: boolean;
}

/** The same position comes up in many deals of a small cave, so hard choices are remembered up to this length. */
const LONGEST_REMEMBERED = 40;
const MOST_REMEMBERED = 500_000;
const POSITION_EFFORT = 6;

/**
 * Cave's own player. It enters rooms that are proved safe while there are any, and then the least risky.
 * It is told only what a player sees, and looks only at the tunnels of rooms that it has stood in.
 */
export class Bot {
  private seen: TunnelKnowledge["seen"][number][] = [];
  private batRooms: number[] = [];
  /** For each room: 0 if it is unknown, 1 if the bot has stood in it, and 2 if it met bats there. */
  private readonly isKnown: Uint8Array;
  /** The dangers that each room may hold, by its visited neighbours' clues alone. */
  private readonly options: Uint8Array;
  /** A room can be walked to if its stamp equals `stamp`. Raising `stamp` clears them all at once. */
  private readonly stamps: Int32Array;
  private stamp = 0;
  private frontier: number[] = [];
  private plainlySafe: number[] = [];
  private canReachBats = false;
  private readonly remembered = new Map<string, Choice>();

  /** `isTwoWay` promises that every tunnel can be walked back, which saves working out where it can still go. */
  constructor(
    private readonly setup: Setup,
    private readonly isTwoWay: boolean,
    private readonly effort?: Effort,
  ) {
    this.isKnown = new Uint8Array(setup.rooms.length + 1);
    this.options = new Uint8Array(setup.rooms.length + 1).fill(ANY_DANGER);
    this.stamps = new Int32Array(setup.rooms.length + 1);
  }

  /** Forgets the last game. */
  reset(): void {
    for (const { room, tunnels } of this.seen) {
      this.isKnown[room] = 0;
      for (const next of tunnels) this.options[next] = ANY_DANGER;
    }
    for (const room of this.batRooms) this.isKnown[room] = 0;
    this.seen = [];
    this.batRooms = [];
  }

  hasBeenIn(room: number): boolean {
    return this.isKnown[room] === 1;
  }

  meetBats(room: number): void {
    this.isKnown[room] = 2;
    this.batRooms.push(room);
  }

  /** Stands in a room with these clues, having walked there or not. */
  arrive(room: number, clues: number, hasWalked: boolean): void {
    const { tunnels } = this.setup.rooms[room - 1];
    if (!this.hasBeenIn(room)) this.seen.push({ room, tunnels, clues });
    this.isKnown[room] = 1;
    for (const next of tunnels) this.options[next] &= clues;
    this.lookFrom(room, hasWalked && this.isTwoWay);
  }

  /** Finds the unknown rooms that can be walked to from a visited one, as well as or instead of those found before. */
  lookFrom(start: number, keepsEarlier = false): void {
    const { stamps, isKnown } = this;
    if (!keepsEarlier) {
      this.stamp++;
      this.frontier = [];
      this.plainlySafe = [];
      this.canReachBats = false;
    }
    stamps[start] = this.stamp;
    for (const queue = [start]; queue.length > 0; ) {
      const { tunnels } = this.setup.rooms[(queue.pop() as number) - 1];
      this.effort?.spend(tunnels.length);
      for (const next of tunnels) {
        if (isKnown[next] === 0 && this.options[next] === 0) this.plainlySafe.push(next);
        if (stamps[next] === this.stamp) continue;
        stamps[next] = this.stamp;
        if (isKnown[next] === 2) this.canReachBats = true;
        else (isKnown[next] ? queue : this.frontier).push(next);
      }
    }
  }

  /** Whether nothing is left to try but to let bats that it has met carry it off again. */
  get mustRide(): boolean {
    return this.canReachBats && this.frontier.every((room) => this.isKnown[room]);
  }

  /** The room to enter next, or undefined if no unknown room can be walked to. */
  choose(): Choice | undefined {
    for (let room = this.plainlySafe.pop(); room !== undefined; room = this.plainlySafe.pop()) {
      if (!this.isKnown[room]) return { room, isSafe: true };
    }
    this.frontier = this.frontier.filter((room) => !this.isKnown[room]);
    if (this.frontier.length === 0) return undefined;
    if (this.seen.length > LONGEST_REMEMBERED) return this.weigh();
    this.effort?.spend(POSITION_EFFORT * this.seen.length);
    const position = `${this.seen.map(({ room, clues }) => (ANY_DANGER + 1) * room + clues)} ${this.batRooms} ${this.frontier}`;
    const choice = this.remembered.get(position) ?? this.weigh();
    if (this.remembered.size < MOST_REMEMBERED) this.remembered.set(position, choice);
    return choice;
  }

  private weigh(): Choice {
    const { seen, batRooms, setup } = this;
    const { hazards, rooms } = setup;
    const { chances } = weighRooms({ roomCount: rooms.length, hazards, seen, batRooms, missed: [] }, this.effort);
    const ride = rideRisk(hazards, rooms.length);
    let best = { room: 0, isSafe: false, risk: Infinity };
    for (const room of this.frontier) {
      const here = chances.get(room);
      const risk = here ? deathRisk(here, ride) : Infinity;
      if (here && isSafe(here)) return { room, isSafe: true };
      // The tolerance keeps rounding from deciding between equal risks.
      if (risk < best.risk - 1e-9) best = { room, isSafe: false, risk };
    }
    return best;
  }
}
