import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  analyzeTunnelCave,
  applyEdits,
  readCave,
  readDocument,
  renderSvg,
  repairCave,
  repairDocument,
  validateCave,
  writeCave,
} from "../src/index.js";
import { CODES, UNREADABLE_CODES } from "../src/model/codes.js";
import { Random } from "../src/model/random.js";
import { caveOf, generated, TEN, textOf, WORLD } from "./caves.js";

const relisted = (cave, lists) => ({
  ...cave,
  rooms: cave.rooms.map((room) => ({ ...room, tunnels: lists[room.id] ?? room.tunnels })),
});
const without = (cave, first, second) =>
  relisted(cave, {
    [first]: cave.rooms[first - 1].tunnels.filter((room) => room !== second),
    [second]: cave.rooms[second - 1].tunnels.filter((room) => room !== first),
  });
const ONE_WAY = { ...relisted(TEN, { 2: [1, 3, 9] }), allow: ["one-way-tunnel"] };
const NARROW = { ...without(TEN, 2, 7), allow: ["neighbour-count"] };
const SELFISH = { ...relisted(TEN, { 2: [1, 2, 3], 7: [6, 7, 8] }), allow: ["self-tunnel"] };

test("the schema lists every code that can be allowed", () => {
  const schema = JSON.parse(readFileSync(new URL("../../../schema/cave.schema.json", import.meta.url), "utf8"));
  expect(schema.definitions.allow.items.enum.toSorted()).toEqual(
    CODES.filter((code) => !UNREADABLE_CODES.includes(code)).sort(),
  );
});

test.each([ONE_WAY, NARROW, SELFISH])("a cave that allows $allow is valid, kept, analysed and unmarked", (cave) => {
  expect(validateCave(cave).valid).toBe(true);
  expect(validateCave(cave, { deny: cave.allow }).valid).toBe(false);
  expect(repairCave(cave)).toEqual({ cave, changes: [], remaining: [] });
  expect(analyzeTunnelCave(cave, { classic: true }).ok).toBe(true);
  expect(renderSvg(cave).value).not.toMatch(/class="[^"]*(fault|free-exit|one-way)/);
});

test("a denied code is not allowed, so the repair fixes it even if the cave allows it", () => {
  const repaired = (options) => repairDocument(readDocument(writeCave(ONE_WAY, "json").value.text, options)).value;
  expect(repaired({}).cave).toEqual(ONE_WAY);
  expect(repaired({ deny: ONE_WAY.allow })).toMatchObject({ cave: { rooms: TEN.rooms }, remaining: [] });
});

test("a file with no cave in it keeps its error, whatever is allowed", () => {
  expect(readCave("0 0 0 0 0 0 0\n".repeat(5), { allow: ["unclear-layout"] })).toMatchObject({
    valid: false,
    diagnostics: [{ code: "unclear-layout", severity: "error" }],
  });
});

test.each([
  [ONE_WAY, [4, 8, 99]],
  [ONE_WAY, [4, 8, 8]],
  [NARROW, [4, 8, 5]],
  [NARROW, [4, 8, 99]],
  [SELFISH, [4, 8, 5]],
])("a typo beside allowed tunnels is one error, whose fix is the repair (%#)", (cave, slip) => {
  const document = readDocument(textOf(relisted(cave, { 9: slip })), { allow: cave.allow });
  const errors = document.report.diagnostics.filter(({ severity }) => severity === "error");
  expect(errors.map(({ help }) => help)).toEqual([expect.stringMatching(/^change \d+ to 10\./)]);
  expect(applyEdits(document, errors[0].fixes[0].edits).value.text).toBe(textOf(cave));
  expect(repairDocument(document).value.document.text).toBe(textOf(cave));
});

test("whatever is allowed, a repair leaves no error, and a second changes nothing", () => {
  const random = Random.from("allow", "test");
  const codes = ["one-way-tunnel", "neighbour-count", "self-tunnel", "duplicate-tunnel", "unreachable-room"];
  for (let round = 0; round < 1000; round++) {
    const size = 6 + random.below(12);
    const rooms = generated(size, round).rooms.map((room) => ({ ...room, tunnels: [...room.tunnels] }));
    for (let slips = 1 + random.below(6); slips > 0; slips--) {
      const added = random.below(4) ? [1 + random.below(size + 1)] : [];
      rooms[random.below(size)].tunnels.splice(random.below(3), random.below(4) ? 1 : 0, ...added);
    }
    const allow = codes.filter(() => random.below(3) === 0);
    const { cave, remaining } = repairCave({ kind: "tunnels", rooms, allow });
    expect(repairCave(cave).changes, `round ${round}`).toEqual([]);
    expect(remaining, `round ${round} ${allow} ${cave.rooms.map(({ tunnels }) => tunnels).join(" ")}`).toEqual([]);
  }
});

test.each([TEN, WORLD])("the author and the intro of a $kind cave are kept by JSON, and drawn as text", (plain) => {
  const cave = { ...plain, author: "A <b>", intro: "Mind\nthe & gap", allow: ["gold-unreachable"] };
  expect(readCave(writeCave(cave, "json").value.text).cave).toEqual(cave);
  expect(writeCave(cave, cave.kind === "grid" ? "uci" : "text").value.leftOut).toEqual(
    expect.arrayContaining(["the author", "the intro", "the list of faults that are intended"]),
  );
  expect(renderSvg(cave).value).toMatch(/>By A &#60;b&#62;<.*>Mind<.*>the &#38; gap</s);
});

test.each([[[]], [["neighbour-count"]], [["one-way-tunnel"]], [["self-tunnel"]], [["duplicate-tunnel"]]])(
  "a repair joins three islands when %j is allowed",
  (allow) => {
    const rooms = [0, 10, 20].flatMap((first) =>
      TEN.rooms.map((room) => ({ ...room, id: room.id + first, tunnels: room.tunnels.map((to) => to + first) })),
    );
    const { cave, remaining } = repairCave({ kind: "tunnels", rooms, allow });
    expect([remaining, validateCave(cave).valid]).toEqual([[], true]);
    expect(cave.rooms.filter((room, index) => `${room.tunnels}` !== `${rooms[index].tunnels}`).length).toBeLessThan(9);
  },
);

test("a hub with very many tunnels is checked like any room", () => {
  const spokes = Array.from({ length: 30 }, (_, index) => index + 2);
  const hub = (tunnels) => ({ ...caveOf([tunnels, ...spokes.map(() => [1])]), allow: ["neighbour-count"] });
  expect(validateCave(hub(spokes)).valid).toBe(true);
  const { diagnostics } = validateCave(hub(spokes.slice(0, -1)));
  expect(diagnostics.find(({ code }) => code === "one-way-tunnel").rooms.toSorted()).toEqual([1, 31]);
});
