import { describe, expect, test } from "vitest";
import { CHECKS, chanceOfAtLeast } from "../src/grade/checks.js";
import { gradeProgram } from "../src/grade/grade.js";
import { BUGS, DIALECTS, programOf } from "./student.js";

const SLOW = { timeout: 120_000 };
const grade = (student, seed = 0, options = {}) => gradeProgram(programOf(student, seed).program, options);
const having = (checks, wanted) => checks.filter(({ status }) => status === wanted).map(({ code }) => code);
const names = Object.keys(DIALECTS);

describe("a correct program", SLOW, () => {
  test.each(names)("passes in the dialect: %s", async (name) => {
    const student = DIALECTS[name];
    const lacks = { "hazard-header": !student.header, bats: !student.bats, supplies: !student.supplies };
    const { program, cost } = programOf(student, 0);
    const checks = await gradeProgram(program, {});
    expect(checks.map(({ code, status }) => [code, status])).toEqual(
      Object.keys(CHECKS).map((code) => [code, lacks[code] ? "absent" : "pass"]),
    );
    expect(cost.open).toBe(0);
    expect(cost.starts).toBeLessThan(500);
  });

  test.each(names)("is not accused under other deals: %s", async (name) => {
    for (const seed of [1, 2, 3]) expect(having(await grade(DIALECTS[name], seed), "fail")).toEqual([]);
  });

  test.each([5, 40, 1000])("is not accused when it makes each deal %i times running", async (repeats) => {
    for (const seed of [0, 1]) expect(having(await grade({ repeats, bats: "silent" }, seed), "fail")).toEqual([]);
  });

  test("deals what the course expects", async () => {
    expect(having(await grade({ pits: 2 }), "fail")).toEqual(["hazard-counts"]);
    expect(having(await grade({ pits: 2 }, 0, { pits: [2] }), "pass")).toContain("hazard-counts");
  });
});

describe("one bug fails one check, with a transcript", SLOW, () => {
  const cases = BUGS.flatMap(([bug, code, needs], index) =>
    ["plain", names[1 + (index % (names.length - 1))]].map((name) => ({ bug, code, needs, name })),
  );
  test.each(cases)("$bug, in the dialect $name", async ({ bug, code, needs, name }) => {
    const checks = await grade({ ...DIALECTS[name], ...needs, bug });
    expect(having(checks, "fail")).toEqual([code]);
    expect(checks.find((check) => check.code === code).transcript).toMatch(/You are in room|out of range/);
  });

  test.each(["extras", "words"])("a harmless pit is not taken for the supply room, in the dialect %s", async (name) => {
    for (const seed of [100, 101])
      expect(having(await grade({ ...DIALECTS[name], bug: "pit harmless" }, seed), "fail")).toEqual(["hazards-kill"]);
  });
});

describe("what cannot be established is unknown", SLOW, () => {
  test("when no key moves the player, until the keys are given", async () => {
    const student = { keys: ["go", "zap"], prompt: "Well?" };
    const checks = await grade(student);
    expect(having(checks, "unknown")).toEqual(Object.keys(CHECKS));
    expect(checks[0].transcript).toContain("Well?");
    expect(checks[0].message).toContain("--keys");
    expect(having(await grade(student, 0, { keys: { move: "go", shoot: "zap" } }), "unknown")).toEqual([]);
  });

  test.each([0, 10, 80, 160])("when time runs out after %i starts", async (starts) => {
    const { program, cost } = programOf({}, 0, starts);
    const checks = await gradeProgram(program, {});
    expect(having(checks, "fail")).toEqual([]);
    expect(checks.at(-1)).toMatchObject({ status: "unknown" });
    expect(cost).toMatchObject({ starts, open: 0 });
  });
});

test("the chance of at least so many is the binomial tail", () => {
  expect(chanceOfAtLeast(8, 10, 0.5)).toBeCloseTo(56 / 1024, 10);
  expect(chanceOfAtLeast(0, 10, 0.5)).toBe(1);
});
