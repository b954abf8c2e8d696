import { expect, test } from "vitest";
import { handIn, judge } from "../../../bench/students.js";
import { workspace } from "./run.js";

test("a student's game fails the check for its one bug, and no other", () => {
  const traits = "digits inline again far-shot";
  const files = Object.entries(handIn("javascript", traits)).map(([name, text]) => [`game/${name}`, text]);
  const { status, stdout } = workspace(Object.fromEntries(files)).cave("grade game --format json");
  const [{ checks }] = JSON.parse(stdout).programs;
  expect(judge(traits, checks)).toMatchObject({ planted: "far-shot", isFound: true, accused: [] });
  expect(checks[0]).toMatchObject({ code: "loads-cave", status: "pass" });
  expect(status).toBe(1);
}, 600_000);
