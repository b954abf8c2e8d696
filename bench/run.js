// `npm run bench` runs every part; `npm run bench -- command` runs the parts that are named.
import { cpus } from "node:os";

const PARTS = [
  "command",
  "editor",
  "class",
  "layout",
  "analysis",
  "repair",
  "score",
  "grade",
  "mixtures",
  "bot",
  "bad-input",
  "zips",
];

const wanted = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
if (wanted.some((part) => !PARTS.includes(part))) {
  console.error(`The parts are: ${PARTS.join(", ")}.`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${cpus().length} cores, ${cpus()[0].model}`);
for (const part of wanted) {
  console.log(`\n${part}`);
  await import(`./${part}.js`);
}
