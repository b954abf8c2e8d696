import { type Direction, PIT_CHANCE } from "@cave/engine/model";
import { marginals, roughChances, type Signals } from "@cave/engine/play";

/** The four ways, anticlockwise, so that a left turn adds one. A "way" is an index into this. */
export const WAYS: readonly Direction[] = ["right", "up", "left", "down"];
const ACROSS = [1, 0, -1, 0];
const UP = [0, 1, 0, -1];

/** Wider than any walk, so that each place has its own key. */
const SPAN = 1 << 13;

/** A place, counted from the start. It may yet turn out to lie beyond a wall. */
export interface Spot {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  /** Its neighbours by way, once they have been asked for. */
  around?: readonly Spot[];
  isVisited: boolean;
  /** It is next to a visited cell without a breeze. */
  isPitFree: boolean;
  /** It is next to a visited cell without a stench. */
  hasNoStenchBeside: boolean;
  /** An arrow has surely entered it. */
  isShot: boolean;
}

/** How far a spot lies from the start in one way. */
export function along({ x, y }: Spot, way: number): number {
  return x * ACROSS[way] + y * UP[way];
}

/** Whether an arrow shot from one spot flies towards another. */
function isInLine(from: Spot, way: number, spot: Spot): boolean {
  return along(spot, way) > along(from, way) && (way % 2 ? spot.x === from.x : spot.y === from.y);
}

/**
 * The map that an agent can work out from its percepts. Unlike a player, it is told neither its position nor the
 * grid's size, so it treats every place as floor until it bumps into a wall there.
 */
export class AgentMap {
  private readonly spots = new Map<number, Spot>();
  readonly start = this.spotAt(0, 0);
  readonly visited: Spot[] = [];
  /** The unvisited spots next to visited ones, except those beyond a known wall. */
  readonly frontier = new Set<Spot>();
  /** For each way, how far the last cell before the wall is, and how far the agent has been. */
  readonly walls: number[];
  readonly reached = [0, 0, 0, 0];
  /** Where a single Wumpus may be, dead or alive, once it has been smelt. */
  private wumpusSpots?: Spot[];
  private readonly breezy: Spot[] = [];
  private readonly misses: { from: Spot; way: number }[] = [];
  private hasScreamed = false;
  private pitChances?: Map<Spot, number>;

  /** `hasSeveralWumpuses` also turns true when no single Wumpus fits the percepts. */
  constructor(
    startsInCorner: boolean,
    private hasSeveralWumpuses = false,
  ) {
    const behind = startsInCorner ? 0 : Infinity;
    this.walls = [Infinity, Infinity, behind, behind];
  }

  private spotAt(x: number, y: number): Spot {
    const key = y * SPAN + x;
    let spot = this.spots.get(key);
    if (spot) return spot;
    const id = this.spots.size;
    spot = { id, x, y, around: undefined, isVisited: false, isPitFree: false, hasNoStenchBeside: false, isShot: false };
    this.spots.set(key, spot);
    return spot;
  }

  /** A spot's four neighbours, by way. */
  around(spot: Spot): readonly Spot[] {
    spot.around ??= WAYS.map((_, way) => this.spotAt(spot.x + ACROSS[way], spot.y + UP[way]));
    return spot.around;
  }

  isWall({ x, y }: Spot): boolean {
    return x > this.walls[0] || y > this.walls[1] || -x > this.walls[2] || -y > this.walls[3];
  }

  /** Learns from standing, alive, in a spot. */
  see(spot: Spot, { breeze, stench }: Signals): void {
    if (spot.isVisited) return;
    spot.isVisited = spot.isPitFree = true;
    this.visited.push(spot);
    this.frontier.delete(spot);
    this.pitChances = undefined;
    if (breeze) this.breezy.push(spot);
    const around = this.around(spot);
    around.forEach((next, way) => {
      this.reached[way] = Math.max(this.reached[way], along(spot, way));
      next.isPitFree ||= !breeze;
      next.hasNoStenchBeside ||= !stench;
      if (!next.isVisited && !this.isWall(next)) this.frontier.add(next);
    });
    if (stench) this.wumpusSpots ??= around.filter((next) => !this.isWall(next) && !this.isCleared(next));
    // Whether a dead Wumpus's own cell smells depends on the rules, so that cell is kept either way.
    this.narrow((place) => (place === spot ? this.hasScreamed : around.includes(place) === stench));
  }

  /** Learns that there is a wall on one side of a spot. */
  bump(from: Spot, way: number): void {
    this.walls[way] = along(from, way);
    for (const spot of this.frontier) if (this.isWall(spot)) this.frontier.delete(spot);
    this.pitChances = undefined;
    this.narrow((place) => !this.isWall(place));
  }

  /** Learns from a shot, and from whether a scream followed it. */
  hear(from: Spot, way: number, screamed: boolean): void {
    this.around(from)[way].isShot = true;
    if (!screamed) this.misses.push({ from, way });
    this.narrow((place) => isInLine(from, way, place) === screamed || this.hasScreamed);
    this.hasScreamed ||= screamed;
  }

  private narrow(fits: (place: Spot) => boolean): void {
    this.wumpusSpots = this.wumpusSpots?.filter(fits);
    this.hasSeveralWumpuses ||= this.wumpusSpots?.length === 0;
  }

  /** Whether a spot is free of live Wumpuses however many there are. */
  private isCleared(spot: Spot): boolean {
    if (spot.hasNoStenchBeside) return true;
    if (!this.hasSeveralWumpuses && this.hasScreamed) return false;
    return spot.isVisited || spot.isShot || this.misses.some(({ from, way }) => isInLine(from, way, spot));
  }

  /** The chance of a live Wumpus in a spot of the frontier. With several Wumpuses it is just 0 or 0.5. */
  wumpusChance(spot: Spot): number {
    if (this.hasSeveralWumpuses) return this.isCleared(spot) ? 0 : 0.5;
    return !this.hasScreamed && this.wumpusSpots?.includes(spot) ? 1 / this.wumpusSpots.length : 0;
  }

  /** The chance of a pit in a spot, assuming floor wherever no wall is known. */
  pitChance(spot: Spot): number {
    if (spot.isPitFree) return 0;
    this.pitChances ??= this.weighPits();
    return this.pitChances.get(spot) ?? PIT_CHANCE;
  }

  /** Whether a step towards a spot of the frontier is proved harmless. It may still end in a bump. */
  isSafe(spot: Spot): boolean {
    return spot.isPitFree && this.wumpusChance(spot) === 0;
  }

  private weighPits(): Map<Spot, number> {
    const suspects = [...this.frontier].filter((spot) => !spot.isPitFree);
    const places = new Map(suspects.map((spot, place) => [spot, place]));
    const clauses = this.breezy
      .map((spot) => ({ kind: 0, places: this.around(spot).flatMap((next) => places.get(next) ?? []) }))
      .filter((clause) => clause.places.length > 0);
    const puzzle = { options: suspects.map(() => 1), clauses, prior: { chance: PIT_CHANCE } };
    const solved = marginals(puzzle) ?? roughChances(puzzle, 1);
    return new Map(suspects.map((spot, place) => [spot, solved[place][0]]));
  }
}
