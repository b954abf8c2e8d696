import { mkdirSync, writeFileSync } from "node:fs";
import { cave, scratch } from "./measure.js";
import { flagsFor, handIn, judge } from "./students.js";

/** Writes a hand-in, grades it, and judges the verdicts. */
export function gradeHandIn(language, traits) {
  const folder = scratch(`${language} ${traits}`.trim());
  mkdirSync(folder);
  for (const [name, text] of Object.entries(handIn(language, traits))) writeFileSync(`${folder}/${name}`, text);
  const { stdout, stderr, seconds } = cave(["grade", folder, "--format", "json", ...flagsFor(traits)]);
  if (!stdout) throw new Error(stderr);
  return { ...judge(traits, JSON.parse(stdout).programs[0].checks), seconds };
}
