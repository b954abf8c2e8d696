// How often `fix --write` restores a file with slips, and the memory that `fix --diff` takes.
// To compare with another build, set CAVE_BASELINE to the folder that holds its package.json.
import { closeSync, openSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { register } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { root } from "../scripts/project.js";
import { cave, report, scratch } from "./measure.js";

register("../test/load-typescript.js", import.meta.url);
const { slippedFiles } = await import("../packages/engine/test/slips.ts");

const FILES = 4000;
const LEAST_RESTORED = 0.98;

function engineIn(folder) {
  const { exports } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return import(pathToFileURL(join(folder, exports["."].default)));
}

const tunnelsOf = (made) => made?.rooms?.map(({ id, tunnels }) => `${id}: ${tunnels.toSorted()}`).sort();

/** What `fix --write` without --force does to each file: "restored", "refused" or "wrong". */
function outcomes({ readDocument, repairDocument }, files) {
  const totals = { restored: 0, refused: 0, wrong: 0 };
  for (const { cave: original, bytes } of files) {
    const repair = repairDocument(readDocument(bytes));
    if (!repair.ok || repair.value.changes.some(({ whyUnsafe }) => whyUnsafe)) totals.refused++;
    else
      totals[`${tunnelsOf(repair.value.document.report.cave)}` === `${tunnelsOf(original)}` ? "restored" : "wrong"]++;
  }
  return totals;
}

const files = fc.sample(slippedFiles(3), { seed: 1, numRuns: FILES, unbiased: true });
const shown = ({ restored, refused, wrong }) => `${restored} restored, ${refused} refused, ${wrong} wrong`;
const ours = outcomes(await engineIn(root), files);
report(
  `${FILES} files with 1 to 3 slips`,
  shown(ours),
  `≥ ${100 * LEAST_RESTORED}%`,
  ours.restored >= LEAST_RESTORED * FILES,
);
if (process.env.CAVE_BASELINE) {
  const theirs = outcomes(await engineIn(process.env.CAVE_BASELINE), files);
  report("  the baseline", shown(theirs), "no more restored", theirs.restored <= ours.restored);
}

// Every room's line has uneven blanks and commas, so the diff is the whole file.
cave(["generate", "--rooms", 700_000, "--seed", 1, "-o", scratch("tidy.txt")]);
const irregular = readFileSync(scratch("tidy.txt"), "utf8").replace(
  /^(\d+) (\d+) (\d+) (\d+)\n.*$/gm,
  "$1  $2,$3 $4\nx",
);
writeFileSync(scratch("irregular.txt"), irregular);
const diff = openSync(scratch("irregular.diff"), "w");
const { status, seconds, megabytes } = cave(["fix", "--diff", scratch("irregular.txt")], {
  stdio: ["pipe", diff, "pipe", "pipe"],
});
closeSync(diff);
const isShown = status === 0 && statSync(scratch("irregular.diff")).size > irregular.length;
const what = `fix --diff, ${(irregular.length / 1e6).toFixed(0)} MB of irregular text`;
report(what, `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`, "< 1 GB", isShown && megabytes < 1000);
