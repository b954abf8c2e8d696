import type { Cave } from "../cave/cave.js";
import { type GridCave, nameCell } from "../cave/grid-cave.js";
import type { Diagnostic } from "../document/diagnostic.js";
import type { Reading } from "../formats/reading.js";
import { validateCave } from "../validate/validate.js";
import { repairTunnels, type Scope } from "./repair-tunnels.js";

/** One thing that a repair changed. */
export interface Change {
  readonly message: string;
  /** Whether it is one of the tunnel entries, of which the repair changes as few as it can. */
  readonly isEntry: boolean;
}

/** A cave after repair. */
export interface Repair<Kind extends Cave = Cave> {
  readonly cave: Kind;
  readonly changes: readonly Change[];
  /** The errors that only the author can settle, such as which hazards to drop. Empty if the cave is now valid. */
  readonly remaining: readonly Diagnostic[];
}

function repairGrid(cave: GridCave, cellBase?: number): Omit<Repair, "remaining"> {
  const seen = new Set<string>();
  const changes: Change[] = [];
  const pits = cave.pits.filter((pit) => {
    const name = nameCell(pit, cellBase);
    if (!seen.has(name)) return seen.add(name);
    changes.push({ message: `removed the second pit at ${name}`, isEntry: false });
    return false;
  });
  return { cave: { ...cave, pits }, changes };
}

/** Repairs a draft, with what its reader knew about the file. `scope` narrows the repair of a tunnel cave. */
export function repairDraft<Kind extends Cave>(draft: Kind, reading: Partial<Reading>, scope?: Scope): Repair<Kind> {
  const { cave, changes } =
    draft.kind === "grid" ? repairGrid(draft, reading.cellBase) : repairTunnels(draft, reading, scope);
  const remaining = validateCave(cave).diagnostics.filter(({ severity }) => severity === "error");
  return { cave: cave as Kind, changes, remaining };
}

/**
 * Makes a tunnel cave valid by changing the fewest tunnel entries, exactly so up to 100 rooms. Descriptions,
 * positions and the order of untouched entries survive. In a grid cave it only removes doubled pits.
 */
export function repairCave<Kind extends Cave>(cave: Kind): Repair<Kind> {
  return repairDraft(cave, {});
}
