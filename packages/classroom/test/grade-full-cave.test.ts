import { expect, test } from "vitest";
import { findFullCaveHang } from "../src/grade/dealing.js";
import { GameRunner } from "../src/grade/runner.js";

function runnerOf(...states) {
  const start = async (cave) => ({
    read: async () => ({ text: "Welcome", state: cave.startsWith("10 4 4\n") ? states.shift() : "waiting" }),
    stop() {},
  });
  return new GameRunner({ start, concurrency: 1, isOutOfTime: () => false }, {});
}

test("two hangs on a full cave are a failure, and one hang or a refusal is not", async () => {
  expect(await findFullCaveHang(runnerOf("hung", "hung"))).toMatchObject({ status: "fail", transcript: "Welcome" });
  expect(await findFullCaveHang(runnerOf("hung", "waiting"))).toBeUndefined();
  expect(await findFullCaveHang(runnerOf("exited"))).toBeUndefined();
});
