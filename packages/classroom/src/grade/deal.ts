import { span, type TestCave } from "./caves.js";
import type { Clue } from "./clue-words.js";
import type { Turn } from "./game.js";

/** The chance of a kind of hazard in a room about which nothing is known. */
const UNKNOWN_RISK = 0.05;

/** What one kind's clue has told, with the turn that told it. */
interface Signs {
  /** The rooms in which the clue was given. */
  readonly heardIn: Map<number, Turn>;
  /** The rooms next to one in which it was not given. */
  readonly cleared: Map<number, Turn>;
}

/** What one game has shown of where the hazards are. */
export class Deal {
  /** The rooms that the player walked into and lived. Starting in a room, or being dropped there, proves less. */
  readonly entered = new Map<number, Turn>();
  /** The rooms from which the player was carried off. */
  readonly bats = new Set<number>();
  private readonly signs: ReadonlyMap<Clue, Signs>;
  /** What `located` has worked out since the last news. */
  private readonly places = new Map<Clue, ReadonlyMap<number, Turn[]>>();

  constructor(
    private readonly cave: TestCave,
    private readonly clues: readonly Clue[],
  ) {
    this.signs = new Map(clues.map((clue) => [clue, { heardIn: new Map(), cleared: new Map() }]));
  }

  /** Takes note of a room that the player walked into and lived. */
  enter(room: number, turn: Turn): void {
    this.entered.set(room, turn);
    this.places.clear();
  }

  /** Takes note of the clues that were given in a room, and of those that were not. */
  look(room: number, turn: Turn, sensed: readonly Clue[]): void {
    this.places.clear();
    for (const [clue, { heardIn, cleared }] of this.signs) {
      if (!sensed.includes(clue)) for (const next of this.cave.tunnels(room)) cleared.set(next, turn);
      else heardIn.set(room, turn);
    }
  }

  /** The turn which shows that a room does not hold a kind, if there is one. */
  alibi(clue: Clue, room: number): Turn | undefined {
    return (clue.effect === "nothing" ? undefined : this.entered.get(room)) ?? this.signs.get(clue)?.cleared.get(room);
  }

  /** Whether a room is known to hold nothing that has a clue. */
  isEmpty(room: number): boolean {
    return this.entered.has(room) && !this.bats.has(room) && this.clues.every((clue) => this.alibi(clue, room));
  }

  /** Each room in which a clue was given, with the rooms next door that it may be about. */
  sightings(clue: Clue): { room: number; turn: Turn; suspects: number[] }[] {
    return [...(this.signs.get(clue)?.heardIn ?? [])].map(([room, turn]) => ({
      room,
      turn,
      suspects: [...new Set(this.cave.tunnels(room))].filter((next) => !this.alibi(clue, next)),
    }));
  }

  /** The rooms that must hold a kind, each with the turn that gave the clue and the turns that rule out the others. */
  located(clue: Clue): ReadonlyMap<number, Turn[]> {
    const known = this.places.get(clue);
    if (known) return known;
    const places = new Map<number, Turn[]>();
    for (const { room, turn, suspects } of this.sightings(clue))
      if (suspects.length === 1) places.set(suspects[0], [turn, ...this.alibisAround(clue, room)]);
    this.places.set(clue, places);
    return places;
  }

  /** The turns that rule out a kind in rooms next to this one. */
  alibisAround(clue: Clue, room: number): Turn[] {
    return this.cave.tunnels(room).flatMap((next) => this.alibi(clue, next) ?? []);
  }

  /** The rooms that hold each of these kinds, if every room of the cave is accounted for. */
  map(kinds: readonly Clue[]): number[][] | undefined {
    const taken = new Set([...this.bats, ...this.clues.flatMap((clue) => [...this.located(clue).keys()])]);
    if (taken.size + this.entered.size < this.cave.size) return undefined;
    const isWhole = span(1, this.cave.size).every((room) => taken.has(room) || this.isEmpty(room));
    return isWhole ? kinds.map((clue) => [...this.located(clue).keys()].sort((a, b) => a - b)) : undefined;
  }

  /** Roughly the chance of harm in each room. A clue that a known hazard explains says no more. */
  risks(rooms: readonly number[]): number[] {
    const risks = rooms.map((room) => Number(this.bats.has(room)));
    for (const clue of this.clues.filter(({ effect }) => effect !== "nothing")) {
      const choices = this.sightings(clue).map(({ suspects }) => suspects);
      const known = choices.filter(({ length }) => length === 1).flat();
      const open = choices.filter(
        (suspects) => suspects.length === 1 || !suspects.some((room) => known.includes(room)),
      );
      for (const [index, room] of rooms.entries()) {
        if (room === 1 || this.alibi(clue, room)) continue;
        const shares = open.filter((suspects) => suspects.includes(room)).map(({ length }) => 1 / length);
        risks[index] += Math.max(UNKNOWN_RISK, ...shares);
      }
    }
    return risks;
  }
}
