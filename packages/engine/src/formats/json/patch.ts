import type { Cave } from "../../model/cave.js";
import type { DraftRoom } from "../../model/draft.js";
import { replacing, type TextEdit } from "../../model/text-edits.js";
import type { ListChange, Revision } from "../revision.js";
import type { JsonLocator, Member } from "./locate.js";
import { type Addition, editMembers } from "./members.js";
import { JsonStyle } from "./style.js";

type Values = Readonly<Record<string, unknown>>;

/** A new field goes below the first of these that its cave or room has. */
const GOES_BELOW: Readonly<Record<string, readonly string[] | undefined>> = {
  name: ["kind", "id"],
  area: ["name", "id"],
};

const isSame = (first: unknown, second: unknown): boolean => JSON.stringify(first) === JSON.stringify(second);

/** The changes between two short lists. What is alike at both ends stays, and the rest is paired in order. */
function changesBetween(old: readonly unknown[], fresh: readonly unknown[]): ListChange<unknown>[] {
  let [oldEnd, freshEnd] = [old.length, fresh.length];
  while (oldEnd > 0 && freshEnd > 0 && isSame(old[oldEnd - 1], fresh[freshEnd - 1])) {
    oldEnd--;
    freshEnd--;
  }
  return Array.from({ length: Math.max(oldEnd, freshEnd) }, (_, index): ListChange<unknown> => {
    if (index >= freshEnd) return { type: "remove", index };
    return index < oldEnd
      ? { type: "set", index, item: fresh[index] }
      : { type: "add", after: oldEnd - 1, item: fresh[index] };
  });
}

/** Turns a revision into edits of a JSON file. Only the values that differ are touched. */
export class JsonPatcher {
  private readonly style: JsonStyle;

  constructor(
    private readonly locator: JsonLocator,
    private readonly cave: Cave,
  ) {
    this.style = new JsonStyle(locator);
  }

  patch({ fields = {}, rooms = [], pits = [] }: Revision): TextEdit[] {
    const { cave, locator } = this;
    const items =
      cave.kind === "grid"
        ? this.list(locator.memberAt(["pits"]), cave.pits, pits)
        : this.list(
            locator.memberAt(["rooms"]),
            cave.rooms,
            rooms.map((change) => (change.type === "remove" ? change : { ...change, item: this.stored(change.item) })),
          );
    return [...items, ...this.fields(locator.memberAt([]), { ...cave }, fields, Object.keys(fields))];
  }

  /** What JSON holds of a room, with the fields in the order that the file's first room has them. */
  private stored({ id, name, area, tunnels, description, position }: DraftRoom): Values {
    const { byName } = this.locator.inside(this.locator.memberAt(["rooms", 0]));
    const placeOf = (key: string): number => byName.get(key)?.index ?? byName.size;
    const fields = Object.entries({ id, name, area, tunnels, description, position });
    return Object.fromEntries(fields.sort(([first], [second]) => placeOf(first) - placeOf(second)));
  }

  private value(member: Member, old: unknown, fresh: unknown): TextEdit[] {
    if (isSame(old, fresh)) return [];
    if (Array.isArray(old) && Array.isArray(fresh)) return this.list(member, old, changesBetween(old, fresh));
    if (typeof old === "object" && typeof fresh === "object")
      return this.fields(member, { ...old }, { ...fresh }, Object.keys({ ...old, ...fresh }));
    return [replacing(member.value.offset, member.end, this.style.value(fresh, ""))];
  }

  private list(owner: Member, old: readonly unknown[], changes: readonly ListChange<unknown>[]): TextEdit[] {
    if (changes.length === 0) return [];
    const { locator, style } = this;
    const { members } = locator.inside(owner);
    const removed = new Set<number>();
    const additions: Addition[] = [];
    const edits = changes.flatMap((change) => {
      if (change.type === "set") return this.value(members[change.index], old[change.index], change.item);
      if (change.type === "remove") removed.add(change.index);
      else additions.push({ after: change.after, write: (lead) => style.value(change.item, lead) });
      return [];
    });
    return edits.concat(editMembers(locator, style, owner, removed, additions));
  }

  private fields(owner: Member, old: Values, fresh: Values, keys: readonly string[]): TextEdit[] {
    const { locator, style } = this;
    const { members, byName } = locator.inside(owner);
    const removed = new Set<number>();
    const additions: Addition[] = [];
    const edits = keys.flatMap((key) => {
      const member = byName.get(key);
      if (member && fresh[key] !== undefined) return this.value(member, old[key], fresh[key]);
      if (member) removed.add(member.index);
      else if (!isSame(old[key], fresh[key]) && fresh[key] !== undefined) {
        // The cave's other fields go above its long list of rooms.
        const below = GOES_BELOW[key]?.map((other) => byName.get(other)).find(Boolean)?.index;
        const after = below ?? (byName.get("rooms")?.index ?? members.length) - 1;
        additions.push({ after, write: (lead) => style.field(key, fresh[key], lead) });
      }
      return [];
    });
    return edits.concat(editMembers(locator, style, owner, removed, additions));
  }
}
