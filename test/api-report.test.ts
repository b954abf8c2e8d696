import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { workspace } from "../packages/cli/test/run.js";
import * as api from "../packages/engine/src/index.js";
import { apiReport, REPORT } from "../scripts/api-report.js";

test("the API report is up to date", () => {
  const advice = "The public types have changed. If that is meant, run `npm run api-report` and commit the result";
  expect(apiReport(), advice).toBe(readFileSync(REPORT, "utf8"));
});

test("the API report has every runtime export", () => {
  for (const name of Object.keys(api))
    expect(apiReport()).toMatch(new RegExp(`^(function|const|class) ${name}\\b`, "m"));
});

test("the API report follows a type that is mentioned but not exported, and no other", () => {
  const { folder } = workspace({
    "index.d.ts": 'export { dig } from "./a.js";\n',
    "a.d.ts": 'import * as b from "./b.js";\n/** Digs. */\nexport declare function dig(how: b.How): void;\n',
    "b.d.ts": 'export interface How {\n    way: Way;\n}\ntype Way = "up" | "down";\nexport type Unused = 1;\n',
  });
  expect(apiReport(folder).split("\n").slice(1, -1)).toEqual([
    "function dig(how: How): void",
    "unexported interface How",
    "unexported interface How { way: Way }",
    'unexported type Way | "down"',
    'unexported type Way | "up"',
  ]);
});
