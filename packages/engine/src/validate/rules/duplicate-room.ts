import type { Rule } from "../tunnel-check.js";

/** Two rooms have one number. */
export const duplicateRoom: Rule = (check) => {
  const { survey, findings } = check;
  const report = (index: number, twin: number, help: (id: number) => string): void =>
    findings.add("duplicate-room", () => {
      const { id } = survey.cave.rooms[index];
      return {
        message: `there are two rooms numbered ${id}`,
        help: help(id),
        at: ["rooms", index, "id"],
        rooms: [id],
        related: [{ message: `the other room ${id}`, at: ["rooms", twin, "id"] }],
      };
    });
  for (const { index, twin } of survey.numbering.repeats) {
    report(index, twin, () => "the two have the same tunnels. Remove one.");
  }
  for (const { index, twin, label } of survey.numbering.strays) {
    if (twin !== undefined) report(index, twin, () => check.helpForNumber(label));
  }
};
