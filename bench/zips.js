// Zips that are past the limits must be refused quickly, and in little memory.
import { writeFileSync } from "node:fs";
import { zipOf } from "../packages/classroom/test/zips.js";
import { cave, repeat, report, scratch } from "./measure.js";

const zeros = (megabytes) => Buffer.alloc(megabytes * 2 ** 20);
const copies = (times, ending, file) => Object.fromEntries(repeat(times, (index) => [`${index}${ending}`, file]));

const ZIPS = {
  "600 MB in one file": () => ({ "a.txt": zeros(600) }),
  "600 MB that claim to be 1 kB": () => ({ "a.txt": { content: zeros(600), size: 1000 } }),
  "600 MB in 30 inner zips": () => copies(30, ".zip", zipOf({ "a.txt": zeros(20) })),
  "a 250 MB inner zip, then the excess": () => ({
    "a.zip": Buffer.concat([zeros(250), zipOf({ "a.txt": { content: "x", size: 2 ** 30 } })]),
  }),
  "60,000 files": () => copies(60_000, ".txt", "x"),
  "30,000 files in 30 inner zips": () => copies(30, ".zip", zipOf(copies(1000, ".txt", "x"))),
  "5,000 inner zips of four files": () => copies(5000, ".zip", zipOf(copies(4, ".txt", "x"))),
  "15,000 inner zips of one file": () => copies(15_000, ".zip", zipOf({ "a.txt": "x" })),
};

for (const [what, files] of Object.entries(ZIPS)) {
  writeFileSync(scratch("class.zip"), zipOf(files()));
  const { stdout, seconds, megabytes } = cave(["validate", scratch("class.zip"), "--format", "short"]);
  const isMet = stdout.includes("[too-large]") && seconds < 2 && megabytes < 512;
  report(what, `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`, "too-large in 2 s and 512 MB", isMet);
}
