// The chances in a player's view, also in Yob's game, where the Wumpus moves when it wakes.

import { EXITS } from "../../model/tunnel-cave.js";
import { CLUES, type Clue, type Smells, type Waking } from "../tunnels/state.js";
import type { TunnelView } from "../tunnels/view.js";
import type { Effort } from "./effort.js";
import { type Chances, DANGER, NO_CHANCES, type TunnelKnowledge, weighRooms } from "./tunnel-risks.js";

const [WUMPUS, PITS, BATS] = (["wumpus", "pits", "bats"] as const).map((clue) => CLUES.indexOf(clue));

/** The chance that a woken Wumpus stays where it is, and so eats a visitor. */
export const STAYS = 1 / (EXITS + 1);

/** How likely an unseen tunnel is to be a one-way tunnel into a visited room, against one into any other room. */
const ONE_WAY_WEIGHT = 0.001;
const ROOM_EFFORT = 40;

const ONLY_BATS: Chances = CLUES.map((clue) => Number(clue === "bats"));

/** What a view tells, with its clues as bits. */
function knowledgeOf(view: TunnelView): TunnelKnowledge {
  const bitsOf = (clues: readonly Clue[]): number => clues.reduce((bits, clue) => bits | DANGER[clue], 0);
  return { ...view, seen: view.seen.map(({ room, tunnels, clues }) => ({ room, tunnels, clues: bitsOf(clues) })) };
}

/** Where the Wumpus may be. All the rooms that the player has never heard of are alike, and share one weight. */
class Whereabouts {
  /** How well its starting weights explain all that was sensed. It is 0 if they cannot. */
  fit = 1;
  private weights = new Map<number, number>();
  private unheardOf: number;
  private readonly unheardOfRooms: number;
  private readonly tunnels: ReadonlyMap<number, readonly number[]>;
  /** The visited rooms that lead to each room. */
  private readonly doors = new Map<number, number[]>();

  /** Follows the Wumpus through a game, given each room's weight as the one that it was dealt. */
  constructor(view: TunnelView, weightAtFirst: (room?: number) => number) {
    const { seen, sinceWaking = [], wakings = [], batRooms, roomCount } = view;
    this.tunnels = new Map(seen.map(({ room, tunnels }) => [room, tunnels]));
    for (const { room, tunnels } of seen)
      for (const next of tunnels) this.doors.set(next, [...(this.doors.get(next) ?? []), room]);
    const named = wakings.flatMap(({ room, arrow = [] }) => [room, ...arrow]);
    for (const room of [...this.tunnels.keys(), ...this.doors.keys(), ...batRooms, ...named])
      this.weights.set(room, weightAtFirst(room));
    this.unheardOfRooms = roomCount - this.weights.size;
    this.unheardOf = weightAtFirst();

    for (const waking of wakings) {
      this.sense(waking, waking.arrow, waking.arrow ? undefined : waking.room);
      this.wake(waking);
    }
    const smelly = seen.filter(({ clues }) => clues.includes("wumpus")).map(({ room }) => room);
    const isSmelly = new Set(smelly);
    this.sense({ smelly, quiet: sinceWaking.filter((room) => !isSmelly.has(room)) });
  }

  chanceIn(room: number): number {
    return this.weights.get(room) ?? this.unheardOf;
  }

  /** Keeps only the rooms that fit the smells. If none does, as when a designer has moved the Wumpus, the past is forgotten. */
  private sense({ smelly, quiet }: Smells, cleared: readonly number[] = [], foundIn?: number): void {
    const tunnelsOf = (room: number): readonly number[] => this.tunnels.get(room) ?? [];
    const empty = new Set([...cleared, ...smelly, ...quiet, ...quiet.flatMap(tunnelsOf)]);
    const lists = [...smelly.map(tunnelsOf), ...(foundIn === undefined ? [] : [[foundIn]])];
    const fits = (room: number): boolean => !empty.has(room) && lists.every((rooms) => rooms.includes(room));
    for (const weightOf of [(weight: number) => weight, () => 1]) {
      let total = 0;
      for (const [room, weight] of this.weights) total += fits(room) ? weightOf(weight) : 0;
      const unheardOf = lists.length > 0 ? 0 : weightOf(this.unheardOf);
      total += unheardOf * this.unheardOfRooms;
      this.fit *= total;
      if (total === 0) continue;
      for (const [room, weight] of this.weights) this.weights.set(room, fits(room) ? weightOf(weight) / total : 0);
      this.unheardOf = unheardOf / total;
      return;
    }
  }

  /** The Wumpus stays or takes a tunnel, and does not end up with the player. An unseen tunnel may lead to any unvisited room. */
  private wake({ room: player }: Waking): void {
    const after = new Map<number, number>();
    const add = (room: number, weight: number): unknown => after.set(room, (after.get(room) ?? 0) + weight);
    let unseen = this.unheardOfRooms * this.unheardOf * (1 - STAYS);
    for (const [room, weight] of this.weights) {
      if (weight === 0) continue;
      const tunnels = this.tunnels.get(room);
      const known = tunnels ?? this.doors.get(room) ?? [];
      // A room that the player has not seen is taken to have three tunnels, none of them to itself.
      const others = tunnels ? 0 : Math.max(ONE_WAY_WEIGHT, EXITS - known.length);
      const each = weight / (1 + known.length + others);
      for (const next of [room, ...known]) add(next, each);
      unseen += each * others;
    }
    const visited = this.tunnels.size;
    const arriving = unseen / (this.weights.size + this.unheardOfRooms - visited + ONE_WAY_WEIGHT * visited);
    for (const room of this.weights.keys()) add(room, this.tunnels.has(room) ? ONE_WAY_WEIGHT * arriving : arriving);
    this.weights = after.set(player, 0);
    this.unheardOf = this.unheardOf * STAYS + arriving;
  }
}

/** The chances of pits and bats once the Wumpus has woken, when it may share their rooms. `lair` is where it began. */
function weighPitsAndBats(view: TunnelView, lair: number | undefined, effort?: Effort): Map<number, Chances> {
  const seen = knowledgeOf(view).seen.map((sighting) => ({ ...sighting, clues: sighting.clues & ~DANGER.wumpus }));
  if (lair !== undefined) seen.push({ room: lair, tunnels: [], clues: 0 });
  const { chances } = weighRooms({ ...view, seen, isWumpusLeftOut: true }, effort);
  for (const room of view.batRooms) chances.set(room, ONLY_BATS);
  for (const { room } of seen) chances.set(room, NO_CHANCES);
  return chances;
}

/**
 * The chances for every room that a visited one leads to, once the Wumpus has woken. They follow it from waking to
 * waking, and are estimates, since it may have taken tunnels that the player has not seen.
 */
function weighAfterWaking(view: TunnelView, effort?: Effort): Map<number, Chances> {
  const { seen, roomCount, hazards, wakings = [] } = view;
  const fixed = weighPitsAndBats(view, undefined, effort);
  const taken = (here: Chances): number => here[PITS] + here[BATS];
  const left = [...fixed.values()].reduce((rest, here) => rest - taken(here), hazards.pits + hazards.bats);
  const chanceFree = (room = 0): number => {
    const here = fixed.get(room);
    const chance = 1 - (here ? taken(here) : left / Math.max(1, roomCount - fixed.size));
    return chance < 1e-9 ? 0 : chance;
  };
  const follow = (lair?: number): Whereabouts => {
    effort?.spend(ROOM_EFFORT * fixed.size * (wakings.length + 1));
    if (wakings.length === 0) return new Whereabouts(view, () => 1);
    return new Whereabouts(view, (room) => (lair === undefined || room === lair ? chanceFree(room) : 0));
  };

  // Its first room holds no pit or bats. If that is one of a few, each is a case of its own.
  const lairs = new Set(seen.find(({ room }) => room === wakings[0]?.smelly[0])?.tunnels);
  const cases = [...lairs].flatMap((lair) => {
    const wumpus = follow(lair);
    return wumpus.fit > 0 ? { wumpus, weight: wumpus.fit, others: weighPitsAndBats(view, lair, effort) } : [];
  });
  if (cases.length === 0) cases.push({ wumpus: follow(), weight: 1, others: fixed });
  const total = cases.reduce((sum, { weight }) => sum + weight, 0);
  const chanceOf = (room: number, kind: number): number =>
    cases.reduce(
      (sum, { wumpus, weight, others }) =>
        sum + (weight / total) * (kind === WUMPUS ? wumpus.chanceIn(room) : (others.get(room) ?? NO_CHANCES)[kind]),
      0,
    );
  return new Map([...fixed.keys()].map((room) => [room, CLUES.map((_, kind) => chanceOf(room, kind))]));
}

/** The chances for every room that a visited one leads to, under either rules. They are exact while the Wumpus sleeps. */
export function weighView(view: TunnelView, effort?: Effort): ReturnType<typeof weighRooms> {
  if (view.sinceWaking) return { chances: weighAfterWaking(view, effort), isExact: false };
  const weighed = weighRooms(knowledgeOf(view), effort);
  for (const room of view.batRooms) weighed.chances.set(room, ONLY_BATS);
  return weighed;
}

/** The chance that a bat ride kills: it ends evenly among the rooms without bats, and the Wumpus may leave instead of eating. */
export function yobRideRisk({ hazards, roomCount }: Pick<TunnelView, "hazards" | "roomCount">): number {
  return (hazards.pits + STAYS) / (roomCount - hazards.bats);
}

/** The chance of dying in a room or after its bats. Only a Wumpus that has woken can share a room with them or a pit. */
export function yobDeathRisk(chances: Chances, view: TunnelView): number {
  const [eaten, otherwise] = [chances[WUMPUS] * STAYS, chances[PITS] + chances[BATS] * yobRideRisk(view)];
  return eaten + otherwise * (view.sinceWaking ? 1 - eaten : 1);
}
