import { type Cell, cellAt, cellsAround, type GridSize, indexOfCell } from "../../model/grid-cave.js";
import { lineOfFire, type Shot } from "../grid/arrows.js";
import type { Senses } from "../grid/game.js";
import type { Effort } from "./effort.js";
import { marginals, roughChances } from "./marginals.js";

/** What a player can conclude about a grid from what has been sensed. Cells are indexes. */
export class GridKnowledge {
  readonly seen = new Map<number, Senses>();
  /** The unvisited cells next to visited ones. */
  readonly frontier = new Set<number>();
  /** Those of them that a cell without a breeze proves free of pits, the latest last. */
  readonly pitFree = new Set<number>();
  /** Where the live Wumpus may be, once it has been smelt. Until then it is in no cell of the frontier. */
  private wumpusPlaces?: number[];
  private readonly shotThrough = new Set<number>();

  constructor(
    readonly size: GridSize,
    private readonly pitChance: number,
  ) {}

  around(index: number): number[] {
    return cellsAround(this.size, cellAt(this.size, index)).map((cell) => indexOfCell(this.size, cell));
  }

  /** Learns from a first visit. Returns the cells that it proves free of pits. */
  see(senses: Senses): number[] {
    const index = indexOfCell(this.size, senses.cell);
    const around = this.around(index);
    const unknown = around.filter((next) => !this.seen.has(next));
    this.seen.set(index, senses);
    this.frontier.delete(index);
    this.pitFree.delete(index);
    for (const next of unknown) this.frontier.add(next);
    for (const next of senses.breeze ? [] : unknown) this.pitFree.add(next);

    const fits = (place: number): boolean =>
      !this.shotThrough.has(place) && this.around(place).every((next) => this.seen.get(next)?.stench !== false);
    if (senses.stench) this.wumpusPlaces ??= unknown.filter(fits);
    this.wumpusPlaces = this.wumpusPlaces?.filter(
      (place) => place !== index && around.includes(place) === senses.stench,
    );
    return senses.breeze ? [] : unknown;
  }

  hear({ from, direction, screamed }: Shot): void {
    for (const cell of lineOfFire(this.size, from, direction)) this.shotThrough.add(indexOfCell(this.size, cell));
    this.wumpusPlaces = screamed ? [] : this.wumpusPlaces?.filter((place) => !this.shotThrough.has(place));
  }

  /** The chance that the live Wumpus is in a cell of the frontier. */
  wumpusChance(index: number): number {
    return this.wumpusPlaces?.includes(index) ? 1 / this.wumpusPlaces.length : 0;
  }

  /** A visited cell next to this one. */
  doorTo(index: number): Cell {
    return cellAt(this.size, this.around(index).find((next) => this.seen.has(next)) as number);
  }

  /** The chance of a pit in each cell of the frontier that may have one. */
  weighPits(effort?: Effort): { chances: Map<number, number>; isExact: boolean } {
    const suspects = [...this.frontier].filter((index) => !this.pitFree.has(index));
    const places = new Map(suspects.map((index, place) => [index, place]));
    const breezy = new Set(suspects.flatMap((index) => this.around(index).filter((next) => this.seen.has(next))));
    const clauses = [...breezy].map((index) => ({
      kind: 0,
      places: this.around(index).flatMap((next) => places.get(next) ?? []),
    }));
    const puzzle = { options: suspects.map(() => 1), clauses, prior: { chance: this.pitChance } };
    const exact = marginals(puzzle, effort);
    const solved = exact ?? roughChances(puzzle, 1);
    return {
      chances: new Map(suspects.map((index, place) => [index, solved[place][0]])),
      isExact: exact !== undefined,
    };
  }
}

/** With several Wumpuses no chances are worked out: a cell is plainly clear of them, or it counts as deadly. */
class CautiousKnowledge extends GridKnowledge {
  private readonly cleared = new Set<number>();

  constructor(
    size: GridSize,
    pitChance: number,
    private alive: number,
  ) {
    super(size, pitChance);
  }

  override hear({ from, direction, screamed }: Shot): void {
    const line = lineOfFire(this.size, from, direction);
    // A scream does not tell how far the arrow flew.
    for (const cell of screamed ? line.slice(0, 1) : line) this.cleared.add(indexOfCell(this.size, cell));
    if (screamed) this.alive--;
  }

  override wumpusChance(index: number): number {
    if (this.alive <= 0 || this.cleared.has(index)) return 0;
    return this.around(index).some((next) => this.seen.get(next)?.stench === false) ? 0 : 1;
  }
}

/** The knowledge of a player who has seen nothing yet, in a world with so many Wumpuses. */
export function freshKnowledge({ width, height }: GridSize, pitChance: number, wumpuses: number): GridKnowledge {
  const size = { width, height };
  return wumpuses > 1 ? new CautiousKnowledge(size, pitChance, wumpuses) : new GridKnowledge(size, pitChance);
}
