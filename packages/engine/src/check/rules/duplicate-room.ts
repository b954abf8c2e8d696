import type { Finding } from "../../model/diagnostic.js";
import { mending } from "../findings.js";
import { reviseRepeat } from "../survey/revisions.js";
import type { Rule } from "../tunnel-check.js";

/** Two rooms have one number. */
export const duplicateRoom: Rule = (check) => {
  const { survey, findings } = check;
  const report = (index: number, twin: number, help: () => string, mend: Finding["mend"]): void =>
    findings.add("duplicate-room", () => {
      const id = survey.draft.rooms[index].id as number;
      return {
        message: `there are two rooms numbered ${id}`,
        help: help(),
        at: ["rooms", index, "id"],
        rooms: [id],
        mend,
        related: [{ message: `the other room ${id}`, at: ["rooms", twin, "id"] }],
      };
    });
  for (const { index, twin } of survey.numbering.repeats) {
    report(
      index,
      twin,
      () => "one is a copy of the other. Remove it.",
      mending(check.reading, "Remove the copy", () => reviseRepeat(survey, index, twin)),
    );
  }
  for (const { index, twin, label } of survey.numbering.strays) {
    if (twin !== undefined) report(index, twin, () => check.helpForNumber(label), check.mendNumber(label));
  }
};
