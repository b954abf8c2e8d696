import { expect, test } from "vitest";
import { findFullCaveHang } from "../src/grade/counts.js";
import { GameRunner } from "../src/grade/runner.js";
import { Study } from "../src/grade/study.js";

function studyOf(...states) {
  const start = async (cave) => ({
    read: async () => ({ text: "Welcome", state: cave.startsWith("10 4 4\n") ? states.shift() : "waiting" }),
    stop() {},
  });
  return new Study(new GameRunner({ start, concurrency: 1, isOutOfTime: () => false }, {}));
}

test("two hangs on a full cave are a failure, and one hang or a refusal is not", async () => {
  expect(await findFullCaveHang(studyOf("hung", "hung"))).toMatchObject({ status: "fail", transcript: "Welcome" });
  expect(await findFullCaveHang(studyOf("hung", "waiting"))).toBeUndefined();
  expect(await findFullCaveHang(studyOf("exited"))).toBeUndefined();
});
