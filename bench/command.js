// Start-up time, and the cost of the largest caves.
import { readFileSync, writeFileSync } from "node:fs";
import { COMMAND, cave, isInstalled, median, notMeasured, repeat, report, run, scratch } from "./measure.js";

const MILLION = 1_000_000;

function startUp() {
  const pairs = repeat(61, () =>
    [
      ["-e", "0"],
      [COMMAND, "validate", "caves/25.txt"],
    ].map((args) => run(process.execPath, args).seconds),
  );
  const [bare, validate] = [0, 1].map((side) => 1000 * median(pairs.map((pair) => pair[side])));
  const figure = `${(validate / bare).toFixed(2)}× (${validate.toFixed(0)} ms, bare Node ${bare.toFixed(0)} ms)`;
  report("validate caves/25.txt", figure, "≤ 2.2× node -e 0", validate <= 2.2 * bare);
}

/** Sends every tunnel somewhere else, a tenth of them to no room. */
function spoil(rooms) {
  let entry = 0;
  const elsewhere = () => 1 + ((++entry * 48_271 + (entry % 977) ** 2) % Math.round(1.1 * rooms));
  const text = readFileSync(scratch(`${rooms}.txt`), "utf8");
  writeFileSync(
    scratch(`${rooms}-bad.txt`),
    text.replace(/^(\d+) \d+ \d+ \d+$/gm, (_, id) => [id, ...repeat(3, elsewhere)].join(" ")),
  );
}

function timeAt(rooms) {
  const file = scratch(`${rooms}.txt`);
  const measure = (argsOf) => {
    const runs = repeat(5, (seed) => cave(argsOf(seed)));
    return {
      seconds: median(runs.map(({ seconds }) => seconds)),
      megabytes: Math.max(...runs.map(({ megabytes }) => megabytes)),
    };
  };
  const generate = measure((seed) => ["generate", "--rooms", rooms, "--seed", seed, "-o", file]);
  spoil(rooms);
  const errors = measure(() => ["validate", scratch(`${rooms}-bad.txt`)]);
  return {
    generate,
    validate: measure(() => ["validate", file]),
    "validate, full of errors": errors,
    fix: measure(() => ["fix", file, "-o", scratch("fixed.txt")]),
    "convert to sparse6": measure(() => ["convert", file, "-o", scratch("cave.s6")]),
  };
}

startUp();
const [small, large] = [timeAt(MILLION / 10), timeAt(MILLION)];
// nauty retries until a pairing is good, so its time varies several-fold with its seed.
const nauty = isInstalled("nauty-genrang")
  ? median(repeat(15, (seed) => run("nauty-genrang", ["-r3", `-S${seed + 1}`, `${MILLION}`, "1"]).seconds))
  : undefined;
const yardsticks = { "nauty-genrang": nauty, validate: large.validate.seconds };
const TARGETS = {
  generate: [4, "nauty-genrang"],
  validate: [3.5, "nauty-genrang"],
  fix: [1.5, "validate"],
  "convert to sparse6": [2, "validate"],
};
for (const [job, { seconds, megabytes }] of Object.entries(large)) {
  const what = `${job}, 1,000,000 rooms`;
  const growth = seconds / small[job].seconds;
  report(what, `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`, "< 1 GB", megabytes < 1000);
  report("  against 100,000 rooms", `${growth.toFixed(1)}×`, "≤ 13×", growth <= 13);
  if (!TARGETS[job]) continue;
  const [most, peer] = TARGETS[job];
  const ratio = seconds / yardsticks[peer];
  if (Number.isNaN(ratio)) notMeasured(`  against ${peer}`, "nauty");
  else
    report(`  against ${peer}`, `${ratio.toFixed(1)}× (${yardsticks[peer].toFixed(2)} s)`, `≤ ${most}×`, ratio <= most);
}
