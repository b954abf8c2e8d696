import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, workspace } from "../packages/cli/test/run.js";

const EXAMPLES = join(ROOT, "examples");

const PROGRAM_OUTPUTS = {
  "async-agent.js": /^1000 worlds: won \d\d, left empty-handed 9\d\d\nmean score: \d\d\.\d\n$/,
  "careful-agent.js": /^1000 worlds: won 3\d\d, died 0, gave up 6\d\d\nmean score: 3\d\d\.\d\n$/,
  "find-the-typo.js": /^line \d+: room 1 leads to room 99.*\n.*change 99 to \d+\..*\nWelcome.*\nYou are in room 1\./,
};

test.each(readdirSync(EXAMPLES).filter((name) => name.endsWith(".js")))("%s runs", (name) => {
  const { stdout, stderr } = workspace().run(process.execPath, [join(EXAMPLES, name)]);
  expect(stderr).toBe("");
  expect(stdout).toMatch(PROGRAM_OUTPUTS[name]);
});

// A sample run is its command after "$ ", and then the game, with what the player types after "> ".
test.each(readdirSync(join(EXAMPLES, "runs")))("the sample run %s is true", (name) => {
  const [command, ...lines] = readFileSync(join(EXAMPLES, "runs", name), "utf8").split("\n");
  const input = lines.flatMap((line) => (line.startsWith("> ") ? `${line.slice(2)}\n` : [])).join("");
  const { stdout } = workspace().shell(command.slice(2), { input });
  expect(stdout).toBe(lines.filter((line) => !line.startsWith("> ")).join("\n"));
});
