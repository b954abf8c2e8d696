import { expect, test } from "vitest";
import { BUGS, judge, mixture } from "./mixtures.js";

test.each(BUGS.map(([bug, code, needs], seed) => ({ bug, code, needs, seed })))(
  "$bug fails $code alone, with a transcript and a cave",
  async ({ bug, code, needs, seed }) => {
    const style = mixture(seed, 0);
    // Where each clue has several wordings, a bug may be left unknown. The benchmark counts how often.
    if (style.clues === "varied") delete style.clues;
    const { checks, caught, accused } = await judge({ ...style, ...needs, bugs: [bug] }, seed);
    expect({ caught, accused }).toEqual({ caught: [code], accused: [] });
    const { transcript, probe } = checks.find((check) => check.code === code);
    expect(transcript).toMatch(/You are in room|out of range/);
    expect(probe.text).toContain("ROOM-ONE");
  },
);

// Each of these once led to a false accusation.
test.each([1013, 1085, 1098])("mixture %i fails only the check of its bug", async (seed) => {
  expect(await judge(mixture(seed, 1), seed)).toMatchObject({ missed: [], accused: [] });
});

test("a program that has the wrong tunnels is not blamed for refusing the right ones", async () => {
  const { accused } = await judge({ bugs: ["first room's tunnels everywhere"] });
  expect(accused).toEqual(["loads-cave"]);
});

test("a bug that another one may explain is unknown, and does not pass", async () => {
  const result = await judge({ bugs: ["a miss leads to room 1", "refused shot sticks"] });
  expect(result).toMatchObject({ caught: ["hit-wins"], doubted: ["far-shot"], accused: [] });
});

test("two bugs fail two checks", async () => {
  expect(await judge({ bugs: ["clue twice", "any shot allowed"] })).toMatchObject({
    caught: ["one-clue-per-kind", "far-shot"],
    accused: [],
  });
});
