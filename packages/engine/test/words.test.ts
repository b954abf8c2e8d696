import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as api from "../src/index.js";
import { OCCUPANTS } from "../src/model/hazards.js";
import { Random } from "../src/model/random.js";
import { wordsOf } from "../src/model/words.js";
import { explainGame, isMarkedUp, narrateDeal } from "../src/play/tunnels/narrate.js";

const TEXT = readFileSync(new URL("../../../caves/museum.json", import.meta.url), "utf8");
const MUSEUM = api.readCave(TEXT).cave;
const NAMES_ONLY = Object.fromEntries([...OCCUPANTS, "arrow"].map((key) => [key, { name: MUSEUM.words[key].name }]));
const OLD_WORDS = /\b(wumpus|spiders?|pits?|bats?|arrows?|quiver|archer|supply|supplies|undefined)\b/i;

/** All that a careless player reads in one game, and the kinds of event that they met. */
function playAtRandom(cave, rules, seed, met) {
  const random = Random.from(seed, "test");
  let turn = api.startTunnelGame(cave, { rules, seed }).value;
  const lines = [wordsOf(cave).welcome, ...explainGame(turn.game), ...api.narrateTunnelTurn(turn)];
  for (let step = 0; turn.game.status === "playing" && step < 60; step++) {
    if (seed % 20 === 0 && step < 6) {
      const hint = api.hintForTunnels(api.viewTunnelGame(turn.game));
      lines.push(...api.narrateHint(hint), api.reviewLoss(hint));
    }
    const room = cave.rooms[turn.game.room - 1].tunnels[random.below(3)];
    const path = [room, ...Array.from({ length: rules === "yob" ? random.below(6) : 0 }, () => 1 + random.below(20))];
    turn = api.stepTunnelGame(turn.game, random.below(2) ? { type: "move", room } : { type: "shoot", room, path });
    lines.push(...api.narrateTunnelTurn(turn));
    for (const event of turn.events) met.add(event.cause ?? event.reason ?? event.type);
  }
  return [...lines, ...narrateDeal(turn.game.deal, cave)];
}

test.each([
  ["all its words", MUSEUM.words],
  ["names alone", NAMES_ONLY],
])("a cave with %s never shows the usual ones", (_, words) => {
  const met = new Set();
  for (const rules of ["cave", "yob"])
    for (let seed = 0; seed < 150; seed++)
      expect(playAtRandom({ ...MUSEUM, words }, rules, seed, met).filter((line) => OLD_WORDS.test(line))).toEqual([]);
  const all =
    "arrows bad-path carried eaten flew looked missed no-arrows own-arrow pits refilled spiders woke won wumpus";
  expect([...met].sort().join(" ")).toBe(all);
});

test.each([
  [{ name: "flare" }, "a flare", "flares"],
  [{ name: "ice bolt" }, "an ice bolt", "ice bolts"],
  [{ name: "torch" }, "a torch", "torches"],
  [{ name: "berry" }, "a berry", "berries"],
  [{ name: "drones" }, "drones", "drones"],
  [{ name: "vial of acid" }, "a vial of acid", "vials of acid"],
  [{ name: "An hourglass" }, "an hourglass", "hourglasses"],
  [{ name: "knife", plural: "knives" }, "a knife", "knives"],
  [{ name: "gas", article: "" }, "gas", "gases"],
  [{ name: " " }, "a pit", "pits"],
])("%j reads as %s and %s", (pits, name, plural) => {
  expect(wordsOf({ words: { pits } }).pits).toMatchObject({ name, plural });
});

test("a game and its hints name the rooms, but none that the player has not come near", () => {
  const turn = api.startTunnelGame(MUSEUM, {
    seed: 1,
    placement: { wumpus: 20, spiders: [18, 19], pits: [17], bats: [16] },
  }).value;
  expect(api.narrateTunnelTurn(turn)).toEqual([
    "You are in room 1 (Front hall). Area: Ground floor.",
    "You have 3 charms left.",
    MUSEUM.rooms[0].description,
    "There are tunnels to rooms 2 (Gift shop), 5 (Cloakroom), and 6 (Map room).",
  ]);
  const view = api.viewTunnelGame(turn.game);
  expect(Object.keys(view.names)).toEqual(["1", "2", "5", "6"]);
  expect(api.narrateHint(api.hintForTunnels(view))[0]).toBe(
    "room 2 (Gift shop) is safe: no hissing, draught, whispering or smell of linen in room 1.",
  );
  expect(turn.events.flatMap(api.narrateTunnelEvent)[1]).toBe("You have 3 arrows left.");
});

test("words stay text", () => {
  const words = { win: "**a**\u001b[31m\nb", wumpus: { name: "<b>", icon: "<script>" }, pits: { icon: "👩‍🚀🚀" } };
  const { win, pits } = wordsOf({ words });
  expect([win, isMarkedUp(win), pits.icon]).toEqual(["**a** b", false, "👩‍🚀"]);
  const svg = api.renderSvg({ ...MUSEUM, words }, { reveal: { wumpus: 2 } }).value;
  expect(svg).toContain(">&#60;</text>");
  expect(svg).toContain("&#60;b&#62;: room 2");
});

test("JSON keeps the words, and another format says that it leaves them out", () => {
  expect(api.writeCave(MUSEUM, "json").value.text).toBe(TEXT);
  expect(api.writeCave(MUSEUM, "text").value.leftOut).toContain("the cave's own words");
});
