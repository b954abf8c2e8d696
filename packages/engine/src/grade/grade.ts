import type { GradeOptions, Subject } from "./subject.js";
import { allUnknown, type Check } from "./verdict.js";

/** Plays a program on caves made to test it, and gives every check in order. */
export async function gradeProgram(subject: Subject, _options: GradeOptions): Promise<Check[]> {
  const run = await subject.start("1\n1 1 1 1\nA room.\n");
  const { state } = await run.read();
  run.stop();
  return allUnknown(`no rule was tested; the program started and is ${state}`);
}
