import { GARBLED } from "../../cave/tunnel-cave.js";
import type { Path } from "../../document/diagnostic.js";
import { Entry } from "../../survey/survey.js";
import { quoted } from "../../wording/phrases.js";
import type { Rule, TunnelCheck } from "../tunnel-check.js";

function wordAt({ reading, lines }: TunnelCheck, path: Path): string {
  const span = reading.spanOf?.(path);
  if (!span || !lines) return String(GARBLED);
  const { line, column, endColumn } = lines.locate(span);
  return lines.lineText(line).slice(column - 1, endColumn - 1);
}

function lookalikeLabel(word: string): string | undefined {
  const letter = /^\d*([lIOo])\d*$/.exec(word)?.[1];
  return letter && `this is the letter ${letter}, not the digit ${"lI".includes(letter) ? 1 : 0}`;
}

/** Something else stands where a room number belongs. */
export const garbledNumber: Rule = (check) => {
  const { survey, findings } = check;
  for (const { index, label } of survey.numbering.strays) {
    if (survey.cave.rooms[index].id !== GARBLED) continue;
    findings.add("syntax", () => {
      const at = ["rooms", index, "id"];
      const word = wordAt(check, at);
      const help = check.helpForNumber(label);
      return { message: `${quoted(word)} is not a room number`, help, at, label: lookalikeLabel(word) };
    });
  }
  check.reportEntries(Entry.Garbled, (entry) => {
    const word = wordAt(check, check.pathOf(entry.slot, "tunnels", entry.position));
    return {
      message: `room ${entry.from} lists ${quoted(word)}, which is not a room number`,
      help: check.helpFor(entry, "a room's line holds four whole numbers: its own, and its three neighbours'."),
      label: lookalikeLabel(word),
      rooms: [entry.from],
    };
  });
};
