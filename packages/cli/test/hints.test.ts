import { expect, test } from "vitest";
import { generated, textOf } from "../../engine/test/caves.js";
import { workspace } from "./run.js";

test.each([
  ["generate --rooms 3", "try --rooms 4 --spiders 1 --pits 1."],
  ["generate --rooms 10 --spiders 7 --pits 3 --bats 1", "try --rooms 13, or --spiders 4 --pits 3 --bats 1."],
  ["generate --rooms 1000001", "try --rooms 1000000."],
  ["generate --rooms 12 --shape dodecahedron", "try --rooms 20, or --shape planar"],
  ["convert caves/10.txt --to uci", "`--to`"],
  ["explain one-way-tunnel", "--allow"],
  ["validate odd.txt", "--allow"],
  ["validate odd.txt --format json", "--allow one-way-tunnel"],
])("`cave %s` names the flags to use, once", (line, flags) => {
  const { stdout, stderr } = workspace({ "odd.txt": textOf(generated(9, 1, { odd: "one-way" })) }).cave(line);
  expect(`${stdout}${stderr}`.split(flags)).toHaveLength(2);
});
