import { spellOutControls } from "../../wording/safe-text.js";
import { type JsonLocator, type Member, startOf } from "./locate.js";

/** The blanks that stand directly before an offset. */
export function blanksBefore(text: string, offset: number): string {
  let start = offset;
  while (start > 0 && " \t\n".includes(text[start - 1])) start--;
  return text.slice(start, offset);
}

/** How a JSON file is spaced, so that what is added looks like what is there. */
export class JsonStyle {
  /** What follows a colon or a comma within a line. */
  readonly space: string;
  /** One level of indentation. */
  readonly indent: string;
  private readonly padding: string;
  private readonly breaksObjects: boolean;
  private readonly breaksLists: boolean;

  constructor(private readonly locator: JsonLocator) {
    const firstIn = (member: Member): string => {
      const [first] = locator.inside(member).members;
      return first ? this.leadOf(first) : "";
    };
    const kind = locator.memberAt(["kind"]);
    const isGrid = locator.inside(locator.memberAt([])).byName.has("wumpus");
    const room = firstIn(locator.memberAt(["rooms", 0]));
    this.space = blanksBefore(locator.text, kind.value.offset) === "" ? "" : " ";
    this.indent = firstIn(locator.memberAt([])).replace(/^ $|\n/, "");
    this.padding = room === "" ? "" : " ";
    this.breaksLists = firstIn(locator.memberAt(isGrid ? ["wumpus"] : ["rooms", 0, "tunnels"])).startsWith("\n");
    this.breaksObjects = isGrid ? this.breaksLists : room.startsWith("\n");
  }

  /** What sets a member off from what is before it: a new line with its indentation, or blanks. */
  leadOf(member: Member): string {
    const blanks = blanksBefore(this.locator.text, startOf(member));
    return blanks.slice(Math.max(0, blanks.lastIndexOf("\n")));
  }

  /** A field that is to stand after `lead`. */
  field(key: string, value: unknown, lead: string): string {
    return `${JSON.stringify(key)}:${this.space}${this.value(value, lead)}`;
  }

  /** A value that is to stand after `lead`. */
  value(value: unknown, lead: string): string {
    if (typeof value !== "object" || value === null) return spellOutControls(JSON.stringify(value));
    const isList = Array.isArray(value);
    const breaks = lead.startsWith("\n") && (isList ? this.breaksLists : this.breaksObjects);
    const inner = breaks ? lead + this.indent : this.space;
    const items = Object.entries(value).flatMap(([key, item]) =>
      item === undefined ? [] : isList ? this.value(item, inner) : this.field(key, item, inner),
    );
    const padding = isList ? "" : this.padding;
    const body =
      items.length === 0 ? "" : (breaks ? inner : padding) + items.join(`,${inner}`) + (breaks ? lead : padding);
    return isList ? `[${body}]` : `{${body}}`;
  }
}
