// The same seed gives the same cave and the same deal in every later release, so `seeds.json` never changes.
import { expect, test } from "vitest";
import { ROOT } from "../../packages/cli/test/run.js";
import { commandSeeds, librarySeeds } from "./seeds.js";
import { command, library } from "./seeds.json";

test("a seed gives the caves, grids and deals that it gave when released", async () => {
  expect(await librarySeeds(ROOT)).toEqual(library);
});

test("a seed gives the command the files, sets and games that it gave when released", () => {
  expect(commandSeeds(ROOT)).toEqual(command);
});
