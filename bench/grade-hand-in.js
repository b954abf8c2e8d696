import { mkdtempSync, writeFileSync } from "node:fs";
import { inRoot } from "../scripts/project.js";
import { cave, scratch } from "./measure.js";
import { flagsFor, handIn, judge } from "./students.js";

/** Writes a hand-in, grades it, and judges the verdicts. `flags` go to the command, and `options` to its process. */
export function gradeHandIn(language, traits, { flags = [], hidesProc = false, ...options } = {}) {
  const folder = mkdtempSync(scratch(`${language} `));
  for (const [name, text] of Object.entries(handIn(language, traits))) writeFileSync(`${folder}/${name}`, text);
  const nodeFlags = hidesProc ? ["--require", inRoot("bench/without-proc.cjs")] : [];
  const args = ["grade", folder, "--format", "json", ...flagsFor(traits), ...flags];
  const { stdout, stderr, seconds } = cave(args, { nodeFlags, ...options });
  if (!stdout) throw new Error(stderr);
  return { ...judge(traits, JSON.parse(stdout).programs[0].checks), seconds };
}
