import { describe, expect, test } from "vitest";
import { readCave } from "../../engine/src/index.js";
import { CHECKS, chanceOfAtLeast } from "../src/grade/checks.js";
import { gradeProgram } from "../src/grade/grade.js";
import { judge, mixture } from "./mixtures.js";
import { programOf } from "./student.js";

const having = (checks, wanted) => checks.filter(({ status }) => status === wanted).map(({ code }) => code);

describe("a correct program", () => {
  // Between them, these mixtures have every style.
  test.each([0, 11, 12, 13, 16, 78])("passes in mixture %i", async (seed) => {
    const student = mixture(seed, 0);
    const lacks = { "hazard-header": !student.header, bats: !student.bats, supplies: !student.supplies };
    const { checks, cost } = await judge(student, seed);
    expect(checks.map(({ code, status }) => [code, status])).toEqual(
      Object.keys(CHECKS).map((code) => [code, lacks[code] ? "absent" : "pass"]),
    );
    expect(cost.open).toBe(0);
    expect(cost.starts).toBeLessThan(800);
  });

  // These have rare wordings of a clue or a miss, join their clues, or start a new game unasked.
  test.each([100064, 100121, 100163, 200280, 300107])("is not accused in mixture %i", async (seed) => {
    expect((await judge(mixture(seed, 0), seed)).accused).toEqual([]);
  });

  test.each([5, 1000])("is not accused when it makes each deal %i times running", async (repeats) => {
    expect((await judge({ repeats, bats: "silent" })).accused).toEqual([]);
  });

  test.each([
    [undefined, "fail", /should be 1 Wumpus, 2 spider rooms and 1 pit, but .* 2 rooms with "A cold draught/],
    [[1, 2], "pass", /found 1 Wumpus, 2 spider rooms and 2 pits$/],
  ])("with two pits, where the course accepts %j, gets a %s", async (pits, status, message) => {
    const { checks } = await judge({ pits: 2 }, 0, { pits, only: ["hazard-counts"] });
    expect(checks).toMatchObject([{ code: "hazard-counts", status, message: expect.stringMatching(message) }]);
  });

  test("that reads one number of the header is told so", async () => {
    const [check] = (await judge({}, 0, { only: ["hazard-header"] })).checks;
    expect(check).toMatchObject({ status: "absent", message: "the program does not read a header of three numbers" });
  });
});

describe("a failure", () => {
  const failureOf = async (code, student) => (await judge(student, 0, { only: [code] })).checks[0];

  test("comes with a valid cave if the program checks its cave file", async () => {
    const { status, probe } = await failureOf("clues", { checksCave: true, bugs: ["pit without clue"] });
    expect(status).toBe("fail");
    expect(readCave(probe.text).valid).toBe(true);
  });

  test("names the reply that does not fit, and the transcript shows it", async () => {
    const { message, transcript } = await failureOf("hit-wins", { bugs: ["a miss leads to room 1"] });
    expect(message).toMatch(/^the player was in room 1 after one miss/);
    expect(transcript).toMatch(/You miss\.\n.*You are in room 1\./);
  });

  test("is found where the hazards fill the cave, so that no room is ever seen to be empty", async () => {
    const student = { header: "full", bats: "heard", supplies: "silent", bugs: ["never the last room"] };
    const [check] = (await judge(student, 0, { spiders: [3], pits: [2], only: ["deals-everywhere"] })).checks;
    expect(check).toMatchObject({ status: "fail", message: expect.stringContaining("room 10 held no hazard") });
  });

  test("that does not come back in a fresh game is unknown", async () => {
    const [sound, faulty] = [{}, { bugs: ["any move allowed"] }].map((student) => programOf(student, 0).program);
    let isSpent = false;
    const start = async (cave) => {
      const run = await (isSpent ? sound : faulty).start(cave);
      let [room, verb] = [1, ""];
      const send = async (line) => {
        const tunnels = cave.split("\n")[2 * room - 1].split(" ").slice(1);
        isSpent ||= verb === "M" && +line > 0 && !tunnels.includes(line);
        const reply = await run.send(line);
        [room, verb] = [Number(reply.text.match(/in room (\d+)/)?.[1] ?? room), line];
        return reply;
      };
      return { ...run, send };
    };
    const [check] = await gradeProgram({ ...sound, concurrency: 1, start }, { only: ["far-move"] });
    expect(check).toMatchObject({ status: "unknown", message: expect.stringContaining("too few to be sure") });
  });
});

describe("what cannot be established is unknown", () => {
  test("when no key moves the player, until the keys are given", async () => {
    const student = { keys: ["go", "zap"], prompt: "Well?" };
    const { checks } = await judge(student);
    expect(having(checks, "unknown")).toEqual(Object.keys(CHECKS));
    expect(checks[0].transcript).toContain("Well?");
    expect(checks[0].message).toContain("--keys");
    expect(readCave(checks[0].probe.text).valid).toBe(true);
    expect((await judge(student, 0, { keys: { move: "go", shoot: "zap" } })).unknown).toEqual([]);
  });

  test.each([0, 10, 80, 120])("when time runs out after %i starts", async (starts) => {
    const { program, cost } = programOf({}, 0, starts);
    const checks = await gradeProgram(program, {});
    expect(having(checks, "fail")).toEqual([]);
    expect(checks.at(-1)).toMatchObject({ status: "unknown" });
    expect(cost).toMatchObject({ starts, open: 0 });
  });
});

test("a clue is quoted without the box around it", async () => {
  const { program } = programOf({}, 0);
  const boxed = (reply) => ({ ...reply, text: reply.text.replace(/^Something.*/gm, "| * $&   |") });
  const start = async (cave) => {
    const run = await program.start(cave);
    return { ...run, read: () => run.read().then(boxed), send: (line) => run.send(line).then(boxed) };
  };
  const [{ message }] = await gradeProgram({ ...program, start }, { only: ["clues"] });
  expect(message).toContain('"Something skitters."');
});

test("the chance of at least so many is the binomial tail", () => {
  expect(chanceOfAtLeast(8, 10, 0.5)).toBeCloseTo(56 / 1024, 10);
  expect(chanceOfAtLeast(0, 10, 0.5)).toBe(1);
});
