import { expect, test } from "vitest";
import { workspace } from "./run.js";

const OLD_WORDS = /\b(wumpus|spiders?|pits?|bats?|arrows?)\b/i;

test.each(["cave", "yob"])("a themed cave keeps to its own words under the rules %s", (rules) => {
  const input = "help\nhint\ns 2\nundo\ns 2 1\nm 2\nhint\nm 3\nundo\nm 3\nn\n";
  // This seed starts Yob's game in room 1 too.
  const pins = `${rules === "cave" ? "--spiders-at 19 " : ""}--wumpus-at 20 --pits-at 3,17 --bats-at 16,18`;
  const { stdout, status } = workspace().cave(`play caves/museum.json --seed 1 --rules ${rules} ${pins}`, { input });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Welcome to the museum.*Find the mummy.*The charm skitters.*The lift is on another floor/s);
  expect(stdout).not.toMatch(OLD_WORDS);
});
