import { expect, test } from "vitest";
import { findFullCaveHang } from "../src/grade/dealing.js";
import { Table } from "../src/grade/table.js";

function tableOf(...states) {
  const start = async (cave) => ({
    read: async () => ({ text: "Welcome", state: cave.startsWith("10 4 4\n") ? states.shift() : "waiting" }),
    stop() {},
  });
  return new Table({ start, width: 1, isSpent: () => false }, {});
}

test("two hangs on a full cave are a failure, and one hang or a refusal is not", async () => {
  expect(await findFullCaveHang(tableOf("hung", "hung"))).toMatchObject({ status: "fail", transcript: "Welcome" });
  expect(await findFullCaveHang(tableOf("hung", "waiting"))).toBeUndefined();
  expect(await findFullCaveHang(tableOf("exited"))).toBeUndefined();
});
