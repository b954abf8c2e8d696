// How often `cave grade` is wrong about made-up programs, whose styles and bugs are mixed by seed.
import { register } from "node:module";
import { report } from "./measure.js";

register(new URL("../test/load-typescript.js", import.meta.url));
const { judge, mixture } = await import("../packages/classroom/test/mixtures.ts");

// The grader was tuned on lower seeds, and never on these.
const FIRST_SEED = 400_000;

for (const [bugs, programs, mostAccused] of [
  [0, 300, 0],
  [1, 200, 4],
  [2, 100, 5],
]) {
  const results = [];
  for (let seed = FIRST_SEED + 1000 * bugs; results.length < programs; seed++) {
    const { caught, missed, doubted, accused, unknown } = await judge(mixture(seed, bugs), seed);
    results.push({ caught, missed, doubted, accused, unknown });
  }
  const total = (...keys) => results.flatMap((result) => keys.flatMap((key) => result[key])).length;
  const accused = results.filter((result) => result.accused.length > 0).length;
  report(
    `programs with ${bugs} bugs: falsely accused`,
    `${accused} of ${programs}`,
    `≤ ${mostAccused}`,
    accused <= mostAccused,
  );
  const [planted, sound] = [total("caught", "missed", "doubted"), 14 * programs - total("caught", "missed", "doubted")];
  report("  sound checks left unknown", `${total("unknown")} of ${sound}`, "< 10%", total("unknown") < sound / 10);
  if (bugs === 0) continue;
  const figure = `${total("caught")} of ${planted}; ${total("missed")} passed, ${total("doubted")} unknown`;
  report("  bugs found", figure, "≥ 80%", total("caught") >= 0.8 * planted);
}
