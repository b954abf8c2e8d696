import type { Finding } from "../../model/diagnostic.js";
import { reviseCopy } from "../survey/revisions.js";
import type { Rule } from "../tunnel-check.js";

/** Two rooms have one number. */
export const duplicateRoom: Rule = (check) => {
  const { survey, findings } = check;
  const report = (index: number, owner: number, help: () => string, mend: Finding["mend"]): void =>
    findings.add("duplicate-room", () => {
      const id = survey.draft.rooms[index].id as number;
      return {
        message: `there are two rooms numbered ${id}`,
        help: help(),
        at: ["rooms", index, "id"],
        rooms: [id],
        mend,
        related: [{ message: `the other room ${id} is here`, at: ["rooms", owner, "id"] }],
      };
    });
  for (const { index, owner } of survey.numbering.repeats) {
    report(
      index,
      owner,
      () => "remove this one, which is a copy of the other.",
      check.fix("Remove the copy", () => reviseCopy(survey, index, owner)),
    );
  }
  for (const { index, owner, label } of survey.numbering.misnumbered) {
    if (owner !== undefined) report(index, owner, () => check.helpForNumber(label), check.fixNumber(label));
  }
};
