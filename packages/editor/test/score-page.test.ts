import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { diedWithSafeMove, reviewTrial } from "../../classroom/src/score/review.js";
import { scorePage } from "../../classroom/src/score/score-page.js";
import { summariseScores } from "../../classroom/src/score/scores.js";
import { workspace } from "../../cli/test/run.js";
import { profile } from "./browser.js";

const CAVE = {
  kind: "grid",
  width: 4,
  height: 4,
  wumpus: [0, 2],
  gold: [1, 2],
  pits: [
    [2, 0],
    [2, 2],
  ],
};
const MARKUP = "</script><img src=x><!--";

function played(path, actions, cave = CAVE) {
  const { score, outcome } = reviewTrial(cave, "uci", actions).at(-1).trial;
  return { path, score, outcome, actions, steps: actions.length, hadSafeMove: diedWithSafeMove(cave, "uci", actions) };
}

test("the score page ranks, sorts and replays, and users' text stays text", async () => {
  const crash = {
    path: `b${MARKUP}`,
    score: -1000,
    steps: 0,
    actions: [],
    outcome: "crashed",
    reason: MARKUP,
    stderr: MARKUP,
  };
  const agents = [
    summariseScores(`rash${MARKUP}`, [played("a.txt", ["forward", "forward"]), crash]),
    summariseScores("timid", [played("a.txt", ["climb"]), played(crash.path, ["climb"])]),
  ];
  const place = workspace({ "report.html": scorePage("uci", agents, () => CAVE) });
  const { context } = await profile({ viewport: { width: 390, height: 844 } });
  const page = await context.newPage();
  await page.goto(pathToFileURL(place.path("report.html")).href);
  const ranking = page.getByRole("table", { name: "Ranking" });
  expect(await ranking.locator("tbody tr").first().locator("> *").allTextContents()).toEqual([
    "1. timid",
    "−1.0",
    "1000.0 ± 12.7",
    "Yes",
  ]);
  await ranking.getByRole("button", { name: "Mean" }).dblclick();
  expect(await ranking.locator("tbody th").allTextContents()).toEqual([`2. rash${MARKUP}`, "1. timid"]);

  await page.locator("#agent").selectOption("1");
  await page.getByRole("button", { name: "Step forward" }).click();
  expect(await page.locator("dd").allTextContents()).toEqual([
    "breeze (01000)",
    "Safe and not yet visited: (0, 1).",
    "forward",
  ]);
  const pits = () => page.locator('#board use[href="#art-pits"]').count();
  expect(await pits()).toBe(0);
  await page.keyboard.press("x");
  expect(await pits()).toBe(2);
  await page.keyboard.press("End");
  expect(await page.locator("#count").textContent()).toBe("Step 2 of 2, score −1002");
  await page.locator("#world").selectOption("1");
  expect(await page.locator("#stderr").textContent()).toBe(MARKUP);
  expect(await page.locator("img").count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("the score page stays small for a class with long runs in large worlds", () => {
  const cave = { ...CAVE, width: 300, height: 300, pits: [] };
  const world = played("a.txt", Array(1001).fill("left").fill("forward", 0, 60), cave);
  const agents = Array.from({ length: 30 }, (_, index) => summariseScores(`${index}`, Array(10_000).fill(world)));
  let opened = 0;
  const page = scorePage("uci", agents, () => ++opened && cave);
  expect(opened).toBe(150);
  expect(page.length).toBeLessThan(2_000_000);
  expect(page).toContain("This replay leaves out 962 steps after step 12.");
});
