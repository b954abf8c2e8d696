import { isLegible } from "../../model/draft.js";
import { quoted } from "../../wording/phrases.js";
import { EntryKind } from "../survey/survey.js";
import type { Rule } from "../tunnel-check.js";

function lookalikeLabel(word: string): string | undefined {
  const letter = /^\d*([lIOo])\d*$/.exec(word)?.[1];
  return letter && `this is the letter ${letter}, not the digit ${"lI".includes(letter) ? 1 : 0}`;
}

/** There is a word where a room number should be. */
export const garbledNumber: Rule = (check) => {
  const { survey, findings } = check;
  for (const { index, label } of survey.numbering.misnumbered) {
    const { id } = survey.draft.rooms[index];
    if (isLegible(id)) continue;
    findings.add("syntax", () => ({
      message: `${quoted(id)} is not a room number`,
      help: check.helpForNumber(label),
      at: ["rooms", index, "id"],
      label: lookalikeLabel(id),
      mend: check.fixNumber(label),
    }));
  }
  check.reportEntries(EntryKind.Garbled, (entry) => ({
    message: `room ${entry.from} lists ${quoted(`${entry.to}`)}, which is not a room number`,
    help: check.helpFor(
      entry,
      "write four whole numbers on the line: the room's own, and those of its three neighbours.",
    ),
    label: lookalikeLabel(`${entry.to}`),
  }));
};
