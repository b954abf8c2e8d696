import { replacing, type TextEdit, textOf } from "../../model/text-edits.js";
import { past } from "../text/lines.js";
import { findExtras, type JsonLocator, type Member, startOf } from "./locate.js";
import { blanksBefore, type JsonStyle } from "./style.js";

/** A new member, which is written once it is known what stands before it. `after` is -1 for the front. */
export interface Addition {
  readonly after: number;
  readonly write: (lead: string) => string;
}

const COMMENTS_TO_LINE_END = /(?:[ \t]*\/\*(?:(?!\*\/)[^\n]){0,2000}\*\/){0,9}(?:[ \t]*\/\/[^\n]*)?(?=[ \t]*\n)/y;
const TO_LINE_END = /[ \t]*\n/y;
const BLANKS = /[ \t\n]*/y;

/** Removes a member and its comma, with the blanks on one side. Comments inside it stay in its place. */
function removal(text: string, member: Member, takes: "before" | "after" | "neither"): TextEdit[] {
  const { comma } = member;
  const [start, end] = [startOf(member), member.end + Number(comma === member.end)];
  const farComma = comma !== undefined && comma > member.end ? [replacing(comma, comma + 1, "")] : [];
  const [old, blanks] = [text.slice(start, end), blanksBefore(text, start)];
  const lineEnd = blanks.includes("\n") ? blanks.slice(blanks.lastIndexOf("\n")) : "\n";
  const comments = findExtras(old).comments.map((span) => textOf(old, span));
  const endsLine = past(TO_LINE_END, text, end) > end;
  if (comments.length > 0) {
    const closing = comments[comments.length - 1].startsWith("//") && !endsLine ? lineEnd : "";
    return [replacing(start, end, comments.join(lineEnd) + closing), ...farComma];
  }
  // A line end may be all that closes a comment above, so it goes only if another follows.
  const from = takes === "before" && (endsLine || !blanks.includes("\n")) ? start - blanks.length : start;
  return [replacing(from, takes === "after" ? past(BLANKS, text, end) : end, ""), ...farComma];
}

/** Edits that remove members of a list or an object and add others, and leave its commas right. */
export function editMembers(
  locator: JsonLocator,
  style: JsonStyle,
  owner: Member,
  removed: ReadonlySet<number>,
  additions: readonly Addition[],
): TextEdit[] {
  const { text } = locator;
  const { members } = locator.inside(owner);
  const survivors = new Map<number, number>();
  for (const index of [...removed].sort((first, second) => first - second))
    survivors.set(index, survivors.get(index - 1) ?? index - 1);
  const survivorAt = (index: number): number => survivors.get(index) ?? index;
  const last = survivorAt(members.length - 1);
  const endsInComma = members.at(-1)?.comma !== undefined;

  const groups = new Map<number, Addition[]>();
  for (const addition of additions.toSorted((first, second) => first.after - second.after)) {
    const after = survivorAt(addition.after);
    if (!groups.get(after)?.push(addition)) groups.set(after, [addition]);
  }

  const edits = [...removed].flatMap((index) => {
    const isLeading = survivorAt(index) < 0 && (last >= 0 || groups.size > 0);
    return removal(text, members[index], !isLeading ? "before" : index < members.length - 1 ? "after" : "neither");
  });
  const insert = (offset: number, words: string): number => edits.push(replacing(offset, offset, words));
  for (const [after, group] of groups) {
    const model = members.at(Math.min(Math.max(after + 1, 1), members.length - 1));
    const modelLead = model ? style.leadOf(model) : "";
    const lead = modelLead.startsWith("\n") ? modelLead : style.space;
    const written = group.map(({ write }) => write(lead)).join(`,${lead}`);
    if (after < 0) {
      insert(model ? startOf(members[0]) : owner.value.offset + 1, last < 0 ? written : `${written},${lead}`);
      continue;
    }
    const { end, comma } = members[after];
    if (comma === undefined) insert(end, ",");
    const from = comma === undefined ? end : comma + 1;
    // A comment at the end of a line is about that line, so a new line goes below it.
    const offset = lead.startsWith("\n") ? past(COMMENTS_TO_LINE_END, text, from) : from;
    insert(offset, lead + written + (after < last || endsInComma ? "," : ""));
  }
  const spare = members[last]?.comma;
  if (spare !== undefined && !endsInComma && !groups.has(last)) edits.push(replacing(spare, spare + 1, ""));
  return edits;
}
