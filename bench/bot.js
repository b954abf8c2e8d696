// How well and how fast Cave's own bot plays generated worlds of the sizes that courses use.
import { cave, report, scratch } from "./measure.js";

const worlds = scratch("bot");
cave(["generate", "--grid", "4x4..7x7", "--count", 10_000, "--seed", 1, "--to", "uci", "-o", worlds]);
const { stdout, seconds } = cave(["score", worlds, "--rules", "uci", "--bot", "--format", "json"]);
const [{ mean, deviation, worlds: played }] = JSON.parse(stdout).agents;
const error = deviation / Math.sqrt(played.length);
report(
  "the bot on 10,000 generated worlds",
  `${mean.toFixed(1)} ± ${error.toFixed(1)}, ${seconds.toFixed(1)} s`,
  "≥ 225",
  mean >= 225,
);
