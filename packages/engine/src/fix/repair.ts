import type { Cave } from "../cave/cave.js";
import type { Draft } from "../cave/draft.js";
import { type GridCave, nameCell } from "../cave/grid-cave.js";
import { doublesIn, listsWithout } from "../cave/grid-things.js";
import type { Diagnostic } from "../document/diagnostic.js";
import type { Reading } from "../formats/reading.js";
import { removalOf } from "../formats/revision.js";
import type { IsMeant } from "../survey/loose-plan.js";
import { isAllowed, type Report, validateCave } from "../validate/validate.js";
import { type Change, type DraftRepair, repairTunnels } from "./repair-tunnels.js";

export type { Change };

/** A cave after repair. */
export interface Repair<Kind extends Cave = Cave> {
  readonly cave: Kind;
  readonly changes: readonly Change[];
  /** The errors that only the author can settle, such as which hazards to drop. Empty if the cave is now valid. */
  readonly remaining: readonly Diagnostic[];
}

function repairGrid(cave: GridCave, cellBase?: number): DraftRepair {
  const doubles = [...doublesIn(cave)];
  return {
    cave: { ...cave, ...listsWithout(cave, doubles) },
    changes: doubles.map(({ kind, cell }) => ({
      message: `removed the second ${kind} at ${nameCell(cell, cellBase)}`,
      isEntry: false,
    })),
    revision: () => removalOf(cave, doubles),
  };
}

/** The one repair behind the command, the editor and the library. It takes what the draft's reader knew. */
export function repairDraft(
  draft: Draft,
  { header, cellBase }: Pick<Reading, "header" | "cellBase"> = {},
  isMeant: IsMeant = (code) => isAllowed(code, draft),
): DraftRepair {
  if (draft.kind === "grid" && isMeant("duplicate-pit")) return { cave: draft, changes: [], revision: () => ({}) };
  return draft.kind === "grid" ? repairGrid(draft, cellBase) : repairTunnels(draft, header, isMeant);
}

/** The errors among a report's diagnostics. */
export function errorsOf({ diagnostics }: Report): Diagnostic[] {
  return diagnostics.filter(({ severity }) => severity === "error");
}

/**
 * Makes a tunnel cave valid by changing the fewest tunnel entries, exactly so up to 100 rooms. Descriptions,
 * positions and the order of untouched entries survive. In a grid cave it only removes what is listed twice.
 */
export function repairCave<Kind extends Cave>(broken: Kind): Repair<Kind> {
  const { cave, changes } = repairDraft(broken);
  return { cave: cave as Kind, changes, remaining: errorsOf(validateCave(cave)) };
}
