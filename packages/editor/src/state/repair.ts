import type { Repair } from "@cave/engine/check";
import { changeRoom, type OpenDocument } from "@cave/engine/edit";
import { type Diagnostic, MIN_ROOMS, type TunnelCave, unusedDescription } from "@cave/engine/model";
import { type Design, designOf, edited, fillPositions, readContent, reread } from "./design.js";
import { applyEdit, commit, type DesignCheck, design, designCheck } from "./editor.js";

/** What a repair would change, and the design that it would give. */
export interface Plan extends Pick<Repair, "changes" | "remaining"> {
  readonly design: Design;
}

/** One thing that can be done about a problem. */
export interface QuickFix {
  readonly title: string;
  readonly apply: () => void;
  /** Set for an unsafe fix, which must be shown before it is made. */
  readonly plan?: () => Plan;
}

/** The design after a fix was applied to the document that was checked. */
export function withFixedDocument(before: Design, { isOfSource }: DesignCheck, document: OpenDocument): Design {
  if (isOfSource) return reread(before, document);
  const { cave = before.cave } = readContent(document);
  return edited(before, designOf(before.work, cave).cave);
}

/** The cave with as many more rooms as the smallest cave needs. */
export function withEnoughRooms(cave: TunnelCave): TunnelCave {
  const rooms = [...cave.rooms];
  while (rooms.length < MIN_ROOMS)
    rooms.push({
      id: Math.max(0, ...rooms.map(({ id }) => id)) + 1,
      tunnels: [],
      description: unusedDescription(rooms),
    });
  return fillPositions({ ...cave, rooms });
}

/** Fixes that only the editor offers, because they invent something: a description, or more rooms. */
function editorFixesFor({ code, rooms }: Diagnostic): QuickFix[] {
  const { cave, source } = design.value;
  if (source?.isAhead || cave.kind === "grid") return [];
  if (code === "room-count" && cave.rooms.length < MIN_ROOMS)
    return [{ title: "add rooms", apply: () => applyEdit(withEnoughRooms(cave)) }];
  if (code !== "missing-description") return [];
  const bare = cave.rooms.flatMap(({ id, description }, index) =>
    !description.trim() && rooms.includes(id) ? index : [],
  );
  const describe = (described: TunnelCave, index: number): TunnelCave =>
    changeRoom(described, index, { description: unusedDescription(described.rooms) });
  const title = bare.length > 1 ? "make up descriptions" : "make up a description";
  return bare.length === 0 ? [] : [{ title, apply: () => applyEdit(bare.reduce(describe, cave)) }];
}

/** The fixes for one of the current problems: the engine's if it has any, or else the editor's. */
export function fixesFor(diagnostic: Diagnostic): QuickFix[] {
  const [before, check] = [design.value, designCheck.value];
  const fixes = (diagnostic.fixes ?? []).map(({ title, edits, whyUnsafe }): QuickFix => {
    const plan = (): Plan => ({
      design: withFixedDocument(before, check, check.document.edited(edits)),
      changes: [{ message: title, isEntry: false, whyUnsafe }],
      remaining: [],
    });
    return { title, apply: () => commit(plan().design), ...(whyUnsafe && { plan }) };
  });
  return fixes.length > 0 ? fixes : editorFixesFor(diagnostic);
}
