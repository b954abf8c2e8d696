import { expect, test } from "vitest";
import { workspace } from "./run.js";

const DESCRIPTION = String.raw`</script> and \u003c stay text.`;
const SIX_ROOMS = `6 1 0\n1 2 3 4\n${DESCRIPTION}\n2 1 3 5\nB.\n3 1 2 6\nC.\n4 1 5 6\nD.\n5 2 4 6\nE.\n6 3 4 5\nF.\n`;
const dealOf = (page) => JSON.parse(/data-deal="(.*?)"/.exec(page)[1].replaceAll("&#34;", '"'));

test("the commands open a one-file game with its choices, and never save a cave over it", () => {
  const place = workspace({ "set/mine.txt": SIX_ROOMS });
  const flags = "--classic --fair winnable --seed 7";
  expect(place.cave(`render set/mine.txt -o set/game.html --undo ${flags}`).status).toBe(0);
  const page = place.read("set/game.html");
  expect(dealOf(page)).toEqual({ seed: "7", classic: true, fair: "winnable", undo: true });
  expect(place.cave("convert set/game.html --to text").stdout).toBe(SIX_ROOMS);
  expect(place.cave("play set/game.html").stdout).toBe(place.cave(`play set/mine.txt ${flags}`).stdout);
  place.cave("render set/game.html -o again.html --seed 8");
  expect(dealOf(place.read("again.html"))).toEqual({ ...dealOf(page), seed: "8" });

  for (const args of ["fix set/game.html --write --force", "convert set/game.html --to json -o set/game.html"])
    expect(place.cave(args)).toMatchObject({ status: 2, stderr: expect.stringContaining("would destroy the page") });
  for (const _ of [1, 2]) expect(place.cave("render set -o set").status).toBe(0);
  expect(place.read("set/game.html")).toBe(page);
});

test("a one-file editor gives its cave, and any other page is told what it is", () => {
  const place = workspace({
    "mine.txt": SIX_ROOMS,
    "site.html": "<!DOCTYPE html>\n<html><body>My week 3</body></html>",
    "empty.html": '<!doctype html>\n<script type="application/json" id="enclosed-file">null</script>',
    "cut.html": '<!doctype html>\n<script type="application/json" id="cave" data-deal="{}">{"version"',
  });
  place.cave("edit mine.txt -o editor.html");
  expect(place.cave("convert editor.html --to text").stdout).toBe(SIX_ROOMS);
  const lines = place.cave("validate site.html empty.html cut.html --format short").stdout;
  expect(lines).toMatch(/site\.html.*looks like a web page/);
  expect(lines).toMatch(/empty\.html.*no cave in it/);
  expect(lines).toMatch(/cut\.html.*damaged or cut off/);
});
