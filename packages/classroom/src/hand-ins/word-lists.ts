import { walkXml } from "./word-xml.js";

// Word turns a typed "1. 2 6 10" into a numbered list, and the room's number is then no longer in the text.

/** What a paragraph says of its place in a list. */
export interface ListPlace {
  style?: string;
  list?: string;
  level?: string;
}

/** A paragraph's automatic number, and the series that it counts in. */
export interface ListNumber {
  readonly series: string;
  readonly value: number;
}

/** Counts the items of a document's numbered lists as Word does. Lists of one definition share their count. */
export class Lists {
  private readonly definitionOfList = new Map<string, string>();
  private readonly listOfStyle = new Map<string, string>();
  /** These three are keyed by a definition or a list, and a level. */
  private readonly next = new Map<string, number>();
  private readonly restarts = new Map<string, number>();
  private readonly decimals = new Set<string>();

  constructor(numbering?: string, styles?: string) {
    let [owner, level] = ["", ""];
    for (const xml of numbering ? [numbering, styles || "<none/>"] : [])
      walkXml(xml, {
        open: ([name, parent, grandparent], attribute) => {
          const value = attribute("val") ?? "";
          const key = `${owner}/${level}`;
          if (name === "abstractNum") owner = attribute("abstractNumId") ?? "";
          else if (name === "num") owner = attribute("numId") ?? "";
          else if (name === "style") owner = attribute("styleId") ?? "";
          else if (name === "lvl" || name === "lvlOverride") level = attribute("ilvl") ?? "";
          else if (name === "abstractNumId") this.definitionOfList.set(owner, value);
          else if (name === "startOverride") this.restarts.set(key, Number(value));
          else if (name === "numId" && parent === "numPr") this.listOfStyle.set(owner, value);
          else if (grandparent !== "abstractNum") return;
          else if (name === "start") this.next.set(key, Number(value));
          else if (name === "numFmt" && value.startsWith("decimal")) this.decimals.add(key);
        },
      });
  }

  /** The number of the next paragraph in this place, if Word shows one in digits. */
  count({ style = "", list = this.listOfStyle.get(style), level = "0" }: ListPlace): ListNumber | undefined {
    const series = `${this.definitionOfList.get(list ?? "")}/${level}`;
    if (!this.decimals.has(series)) return undefined;
    const value = this.restarts.get(`${list}/${level}`) ?? this.next.get(series) ?? 1;
    this.restarts.delete(`${list}/${level}`);
    this.next.set(series, value + 1);
    return { series: `${list}/${level}`, value };
  }
}
