import type { Problem } from "../../model/diagnostic.js";
import { textOf } from "../../model/text-edits.js";
import { EXITS } from "../../model/tunnel-cave.js";
import { count, quoted } from "../../wording/phrases.js";
import { assumption } from "../layout-notes.js";
import type { Block, TextLayout } from "./layout.js";
import { type Line, spanOfLine } from "./lines.js";

const AS_REMARK = "if it is only a remark, put # before it.";

/** Notes the numbers that were read as text although they could have been a room's: one note for each kind. */
export function noteNumbersAsText({ text, title, blocks, footer }: TextLayout): Problem[] {
  const couldBeRoom = ({ numbers, hasWords }: Line): boolean => numbers >= EXITS + Number(hasWords);
  const [further, inline]: Line[][] = [[], []];
  for (let index = 0; index < blocks.length; index++) {
    const { line, description } = blocks.at(index) as Block;
    for (const each of description) {
      if (line && each.start < line.end) {
        if (each.numbers > 0) inline.push(each);
      } else if (each !== description[0] && couldBeRoom(each)) further.push(each);
    }
  }
  const note = ([first, ...others]: readonly Line[], choice: string, help: string): Problem[] => {
    if (!first) return [];
    const at = spanOfLine(first);
    const more = others.length > 0 ? `, and so for ${count(others.length, "more line")}` : "";
    return [assumption(`${quoted(textOf(text, at))} was taken for ${choice}${more}`, help, at)];
  };
  return [
    ...note(title.filter(couldBeRoom), "a title, not a header or a room", AS_REMARK),
    ...note(
      inline,
      "a description, so its number is not a tunnel",
      "to make that plain, put the description on a line of its own.",
    ),
    ...note(
      further,
      "part of a description, not a room",
      "if it belongs to the description, join it to the line above.",
    ),
    ...note(footer.filter(couldBeRoom), "a footer, not a room", AS_REMARK),
  ];
}
