import { type Cell, type GridCave, indexOfCell, isInside } from "./grid-cave.js";

/** One Wumpus, gold or pit, and the field that lists it. */
export interface GridThing {
  readonly kind: "Wumpus" | "gold" | "pit";
  readonly cell: Cell;
  readonly at: ["wumpus" | "gold"] | [CellList, number];
}

/** The fields of a world that are lists of cells. */
export type CellList = "moreWumpuses" | "moreGold" | "pits";

/** Each Wumpus, then each gold, then each pit. */
export function* thingsOf(cave: GridCave): Generator<GridThing> {
  function* listed(kind: GridThing["kind"], field: CellList): Generator<GridThing> {
    for (const [index, cell] of (cave[field] ?? []).entries()) yield { kind, cell, at: [field, index] };
  }
  yield { kind: "Wumpus", cell: cave.wumpus, at: ["wumpus"] };
  yield* listed("Wumpus", "moreWumpuses");
  yield { kind: "gold", cell: cave.gold, at: ["gold"] };
  yield* listed("gold", "moreGold");
  yield* listed("pit", "pits");
}

/** A thing that is listed again in the same cell. */
export interface Double extends GridThing {
  readonly at: [CellList, number];
  readonly first: GridThing["at"];
}

/** Each thing that is listed again. */
export function* doublesIn(cave: GridCave): Generator<Double> {
  const firsts = new Map<number | string, GridThing["at"]>();
  let current: GridThing["kind"] | undefined;
  for (const { kind, cell, at } of thingsOf(cave)) {
    if (kind !== current) firsts.clear();
    current = kind;
    const key = isInside(cave, cell) ? indexOfCell(cave, cell) : cell.join();
    const first = firsts.get(key);
    if (first && at.length === 2) yield { kind, cell, at, first };
    else firsts.set(key, at);
  }
}

/** The lists that change when these doubles go. */
export function listsWithout(cave: GridCave, doubles: readonly Double[]): Partial<Record<CellList, Cell[]>> {
  const gone = new Set(doubles.map(({ at }) => at.join()));
  const fields = [...new Set(doubles.map(({ at }) => at[0]))];
  return Object.fromEntries(
    fields.map((field) => [field, cave[field]?.filter((_, index) => !gone.has(`${field},${index}`))]),
  );
}
