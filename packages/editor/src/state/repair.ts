import type { Repair } from "@cave/engine/check";
import { changeRoom, type OpenDocument, repairDocument } from "@cave/engine/edit";
import { type Diagnostic, MIN_ROOMS, ok, type Result, type TunnelCave, unusedDescription } from "@cave/engine/model";
import { type Design, designOf, edited, fillPositions, readContent, reread } from "./design.js";
import { applyEdit, checkDesign, commit, type DesignCheck, design, designCheck } from "./editor.js";

/** What "Fix all" would change, and the design that it would give. */
export interface Plan extends Pick<Repair, "changes" | "remaining"> {
  readonly design: Design;
}

/** One thing that can be done about a problem. */
export interface QuickFix {
  readonly title: string;
  readonly apply: () => void;
}

/** The design after a fix was applied to the document that was checked. */
function withFixedDocument(before: Design, { isOfSource }: DesignCheck, document: OpenDocument): Design {
  if (isOfSource) return reread(before, document);
  const { cave = before.cave } = readContent(document);
  return edited(before, designOf(before.work, cave).cave);
}

function withEnoughRooms(cave: TunnelCave): TunnelCave {
  const rooms = [...cave.rooms];
  while (rooms.length < MIN_ROOMS)
    rooms.push({
      id: Math.max(0, ...rooms.map(({ id }) => id)) + 1,
      tunnels: [],
      description: unusedDescription(rooms),
    });
  return fillPositions({ ...cave, rooms });
}

/** Repairs the current design as `cave fix` would. A cave with too few rooms first gets more. */
export function planRepair(): Result<Plan> {
  const { cave } = design.value;
  const enough = cave.kind === "tunnels" && cave.rooms.length < MIN_ROOMS ? withEnoughRooms(cave) : undefined;
  const start = enough ? edited(design.value, enough) : design.value;
  const check = checkDesign(start);
  const repair = repairDocument(check.document);
  if (!repair.ok) return repair;
  const added = cave.kind === "tunnels" && enough ? enough.rooms.slice(cave.rooms.length) : [];
  const changes = [
    ...added.map(({ id }) => ({
      message: `added room ${id}, because a cave needs at least four rooms`,
      isEntry: false,
    })),
    ...repair.value.changes,
  ];
  return ok({
    design: withFixedDocument(start, check, repair.value.document),
    changes,
    remaining: repair.value.remaining,
  });
}

/** Fixes that only the editor offers, because they invent something: a description, or more rooms. */
function editorFixesFor({ code, rooms: [room] }: Diagnostic): QuickFix[] {
  const { cave, source } = design.value;
  if (source?.isAhead || cave.kind === "grid") return [];
  if (code === "room-count" && cave.rooms.length < MIN_ROOMS)
    return [{ title: "add rooms", apply: () => applyEdit(withEnoughRooms(cave)) }];
  const index =
    code === "missing-description"
      ? cave.rooms.findIndex(({ id, description }) => id === room && !description.trim())
      : -1;
  const describe = (): boolean => applyEdit(changeRoom(cave, index, { description: unusedDescription(cave.rooms) }));
  return index < 0 ? [] : [{ title: "make up a description", apply: describe }];
}

/** The fixes for one of the current problems: the engine's if it has any, or else the editor's. */
export function fixesFor(diagnostic: Diagnostic): QuickFix[] {
  const [before, check] = [design.value, designCheck.value];
  const fixes = (diagnostic.fixes ?? []).map(({ title, edits }) => ({
    title,
    apply: () => commit(withFixedDocument(before, check, check.document.edited(edits))),
  }));
  return fixes.length > 0 ? fixes : editorFixesFor(diagnostic);
}
