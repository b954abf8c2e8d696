import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as exported from "../src/index.js";
import { PRISM } from "./caves.js";

const api = { ...exported };
const cave = () => api.readCave(PRISM).cave;
const world = () => ({ kind: "grid", width: 4, height: 4, wumpus: [0, 2], gold: [1, 2], pits: [[2, 0]] });
const placement = { wumpus: 6, spiders: [5], pits: [], bats: [2], supplies: [3] };
const yobGame = () => api.startTunnelGame(cave(), { seed: 1, rules: "yob", arrows: 4 }).value.game;
const tunnelGame = () => api.startTunnelGame(cave(), { seed: 1, placement }).value.game;
const gridGame = (given = world()) => api.startGridGame(given).value.game;
const RIGHT = { type: "move", direction: "right" };

describe("anything but a cave is invalid", () => {
  test.each([
    [api.readCave("junk").cave, "cave must be a tunnel cave or a grid cave, but is undefined"],
    [PRISM, "but is the text"],
    [api.readCave(PRISM), "but is an object"],
    [{ ...cave(), hazards: { spiders: -1, pits: 1 } }, "cave.hazards.spiders must be at least 0, but is -1"],
    [{ ...cave(), hazards: { spiders: 1, pits: 1.5 } }, "cave.hazards.pits must be a whole number, but is 1.5"],
    [{ kind: "tunnels", rooms: [{ id: 1, tunnels: ["2"] }] }, "cave.rooms[0].tunnels[0] must be a whole number"],
    [{ ...world(), gold: undefined }, "cave.gold is missing"],
  ])("%#", (given, words) => {
    const diagnostics = [{ code: "schema", message: expect.stringContaining(words) }];
    expect(api.validateCave(given)).toMatchObject({ valid: false, diagnostics });
    expect(api.repairCave(given)).toMatchObject({ changes: [], remaining: diagnostics });
    expect(api.writeCave(given, "json").error).toMatchObject(diagnostics[0]);
  });
});

test("a grid of no size and a tunnel to no room are left to the rules", () => {
  for (const width of [0, -1, 2.5, 1e20]) expect(api.validateCave({ ...world(), width }).valid).toBe(false);
  const rooms = cave().rooms.with(0, { ...cave().rooms[0], tunnels: [2, 3, -5] });
  expect(api.repairCave({ ...cave(), rooms }).cave).toEqual(cave());
});

test("common shortcuts are accepted", () => {
  const bare = { rooms: cave().rooms.map(({ id, tunnels }) => ({ id, tunnels, mine: 1 })), hazards: cave().hazards };
  expect(api.validateCave(bare)).toMatchObject({ valid: true, counts: { error: 0, warning: 1 } });
  expect(api.writeCave(bare, "text", null).ok).toBe(true);
  expect(api.startTunnelGame(bare, { seed: 1, fair: null }).value.events[0].description).toBe("");
  expect([PRISM, PRISM].map(api.readCave).map(({ valid }) => valid)).toEqual([true, true]);
  expect(api.validateCave(bare, { allow: "missing-description", strict: true }).valid).toBe(true);
});

test("a limit may be Infinity, and a seed a bigint", () => {
  expect(api.validateCave(cave(), { limit: Infinity }).valid).toBe(true);
  expect(api.runAgent(world(), () => RIGHT, Infinity).value.status).toBe("lost");
  expect(api.generateTunnelCave({ rooms: 8, seed: 7n })).toEqual(api.generateTunnelCave({ rooms: 8, seed: 7 }));
});

test("bytes are read from a buffer and from any view of one", () => {
  const padded = new TextEncoder().encode(`xx${PRISM}x`);
  const { buffer } = padded.slice(2, -1);
  for (const input of [buffer, new DataView(padded.buffer, 2, buffer.byteLength), new Int8Array(buffer)])
    expect(api.readCave(input)).toEqual(api.readCave(PRISM));
});

test.each([
  [() => api.layOutCave(world()), "needs a tunnel cave"],
  [() => api.startGridGame(cave()), "needs a grid cave"],
  [() => api.startTunnelGame(cave(), { seed: 1, fair: "Winnable" }), 'did you mean "winnable"?'],
  [() => api.generateTunnelCave({ rooms: "8", seed: 1 }), "without the quotes"],
  [() => api.renderSvg(api.generateTunnelCave({ rooms: 8, seed: 1 })), "pass its `value`"],
  [() => api.writeCave(cave(), "text", { header: "long" }), "options.header must be"],
  [() => api.runAgent(world(), () => RIGHT, -1), "maxSteps must be"],
  [() => api.runAgent(world(), () => ({ ...RIGHT, direction: "north" })), "action 1 is not valid"],
  [() => api.runAgent(world(), async () => RIGHT), "but is a promise"],
  [() => api.layOutCave(cave(), { onProgress: 1 }), "options.onProgress must be a function, but is 1"],
  [() => api.writeCave(cave(), "jsno"), 'did you mean "json"?'],
  [() => api.toGraphology(world()), "needs a tunnel cave"],
  [() => api.hintForGrid(api.viewGridGame(undefined)), "game must be an object"],
])("a refusal names the cause: %s", (call, words) => {
  const { message, help } = call().error;
  expect(`${message} ${help}`).toContain(words);
});

test.each([
  ["Tunnel", tunnelGame(), { type: "Move", room: 2 }, 'did you mean "move"?'],
  ["Tunnel", tunnelGame(), undefined, "action must be an object"],
  ["Grid", gridGame(), { type: "Move", direction: "up" }, 'did you mean "move"?'],
  ["Grid", gridGame(), { type: "move", direction: "north" }, '"up", "down", "left" or "right"'],
  ["Grid", api.startGridGame(world()).value, RIGHT, "game.cave is missing"],
])("a bad step is refused, and costs nothing: %s %#", (kind, game, action, words) => {
  const turn = api[`step${kind}Game`](game, action);
  expect(turn.game).toBe(game);
  expect(turn.events).toMatchObject([{ type: "refused", reason: "bad-request" }]);
  expect(api[`narrate${kind}Event`](turn.events[0])[0]).toContain(words);
});

test("a world that is changed in place is played, judged and drawn as it is now", () => {
  const changing = world();
  const game = gridGame(changing);
  expect(api.stepGridGame(game, RIGHT).game.status).toBe("playing");
  changing.pits.push([1, 0]);
  expect(api.stepGridGame(game, RIGHT).game.status).toBe("lost");
  changing.pits[1][0] = 3;
  expect(api.stepGridGame(game, RIGHT).game.status).toBe("playing");
  for (const name of ["startGridGame", "analyzeGridCave", "validateCave", "renderSvg"]) {
    changing.pits.splice(1, 1, changing.pits[1][1] === 0 ? [1, 2] : [1, 0]);
    expect(api[name](changing)).toEqual(api[name](structuredClone(changing)));
  }
});

test("changing one game's cell does not move the start of the next", () => {
  gridGame().cell[0] = 3;
  expect(gridGame().cell).toEqual([0, 0]);
});

describe("no public function throws, changes an argument or names a flag", () => {
  const placed = { ...api.layOutCave(cave()).value, name: "Prism", placement: { wumpus: 6, pits: [5] } };
  const shotTurn = api.stepGridGame(api.stepGridGame(gridGame(), RIGHT).game, { type: "shoot", direction: "up" });
  const tunnelView = api.viewTunnelGame(tunnelGame());
  const hint = api.hintForTunnels(tunnelView);
  const judging = { allow: ["one-way-tunnel"], strict: true, limit: 3 };
  const size = { width: 2, height: 2, seed: 1, pitChance: 0.2 };
  const rules = { seed: 1, classic: true, bats: 0, supplies: 1 };
  /** Good calls, of which any part is then replaced. Functions without one get junk in place of `placed`. */
  const CALLS = {
    readCave: [[PRISM, judging]],
    readCaves: [[PRISM, judging]],
    readDocument: [[PRISM, judging]],
    printDocument: [[api.readDocument(PRISM)]],
    applyEdits: [[api.readDocument(PRISM), [{ offset: 0, length: 1, text: "7" }]]],
    reviseDocument: [[api.readDocument(PRISM), placed]],
    repairDocument: [[api.readDocument(PRISM), { standard: true }]],
    editCave: [
      [placed, { type: "dig", room: 1, to: 2 }],
      [placed, { type: "move-room", room: 1, position: { x: 1, y: 2 } }],
      [world(), { type: "paint", cell: [1, 1], paint: "pit" }],
    ],
    listCodes: [[undefined]],
    validateCave: [placed, world()].map((each) => [each, judging]),
    repairCave: [[placed], [world()]],
    writeCave: [
      ...["text", "json", "dot", "graphml", "graph6", "sparse6"].map((format) => [placed, format, { header: "full" }]),
      ...["json", "holder", "uci"].map((format) => [world(), format]),
    ],
    generateTunnelCave: [[{ rooms: 9, seed: 1, pits: 1, shape: "ring", odd: "loop", descriptions: ["A."] }]],
    generateGridCave: [[{ ...size, fair: "winnable", goldOffStart: true }]],
    layOutCave: [[placed, { seed: 1, onProgress: undefined }]],
    renderSvg: [placed, world()].map((each) => [each, { descriptions: true, reveal: placement, start: 2 }]),
    analyzeTunnelCave: [[placed, rules]],
    analyzeGridCave: [[world()]],
    analyzeRandomGrids: [[{ ...size, height: 1 }]],
    startTunnelGame: [[placed, { ...rules, fair: "winnable", placement: { spiders: [4] } }]],
    stepTunnelGame: [2, 3]
      .flatMap((room) => ["move", "shoot"].map((type) => [tunnelGame(), { type, room }]))
      .concat([[yobGame(), { type: "shoot", room: 9, path: [9, 8] }]]),
    restartTunnelGame: [[tunnelGame()], [yobGame()]],
    viewTunnelGame: [[tunnelGame()]],
    narrateTunnelEvent: api.stepTunnelGame(tunnelGame(), { type: "move", room: 2 }).events.map((event) => [event]),
    hintForTunnels: [[tunnelView]],
    startGridGame: [[world()]],
    stepGridGame: [gridGame(), shotTurn.game].map((game) => [game, RIGHT]),
    viewGridGame: [[shotTurn.game]],
    narrateGridEvent: [shotTurn.events, api.startGridGame(world()).value.events],
    hintForGrid: [[api.viewGridGame(shotTurn.game), 0.2]],
    actionsOf: [["uci"]],
    startTrial: [[world(), "uci"]],
    stepTrial: [
      [api.startTrial(world(), "uci").value, "forward"],
      [api.startTrial(world()).value, "shoot up"],
    ],
    runAgent: [[world(), () => RIGHT, 5]],
    narrateHint: [[hint]],
    reviewLoss: [[hint]],
  };
  const junk = fc.oneof(
    fc.constantFrom(undefined, null, 0, 1, 2, 5, -1, -7, 1.5, NaN, Infinity, 1e15, 1n, true, "", "1", "constructor"),
    fc.constantFrom([], [[]], [null], new Array(2), {}, Object.create(null), Symbol("junk"), () => 1, world(), placed),
    fc.anything({ maxDepth: 1, withMap: true, withSet: true, withDate: true }).filter((each) => !each?.toFixed),
  );
  const isPlain = (value) => Array.isArray(value) || value?.constructor === Object;
  const frozen = (value) => {
    if (isPlain(value)) Object.values(Object.freeze(value)).forEach(frozen);
    return value;
  };
  const pathsIn = (value) =>
    isPlain(value)
      ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((to) => [key, ...to])])
      : [];
  const replaced = (value, [key, ...rest], part) => {
    if (key === undefined) return part;
    if (!isPlain(value)) return value;
    return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: replaced(value[key], rest, part) });
  };

  test.each(Object.keys(api).filter((name) => typeof api[name] === "function"))("%s", (name) => {
    const calls = (CALLS[name] ?? [[placed, {}, {}]]).map((call) => {
      const place = fc.oneof(fc.constantFrom(...call.map((_, index) => [index])), fc.constantFrom(...pathsIn(call)));
      const slips = fc.array(fc.tuple(place, junk), { minLength: 1, maxLength: 2 });
      return slips.map((all) => all.reduce((args, [path, part]) => replaced(args, path, part), call));
    });
    const answers = (args) => {
      const answer = api[name](...frozen(args));
      const first = name === "readCaves" ? answer.next().value : answer;
      expect(first).toBeDefined();
      expect(first.error?.help ?? "").not.toMatch(/--[a-z]/);
    };
    fc.assert(fc.property(fc.oneof(...calls), answers));
  });
});
