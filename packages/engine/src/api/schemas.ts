// The JSON schema of each argument of the public functions. The build compiles them with ajv.
// It adds the keywords `typeOf` and `notPromise`, for values that JSON cannot hold.
// A game, a view or a trial may come back from storage, so it is checked like any other argument.

import type { ValidateOptions } from "../check/validate.js";
import { CELL_PAINTS } from "../edit/grid-cave.js";
import type { RepairOptions } from "../edit/repair-document.js";
import type { WriteOptions } from "../formats/write.js";
import type { GridCaveRequest } from "../generate/grid-cave.js";
import { SHAPES } from "../generate/shapes.js";
import type { TunnelCaveRequest } from "../generate/tunnel-cave.js";
import type { LayoutOptions } from "../map/layout/layout.js";
import type { SvgOptions } from "../map/tunnel-svg.js";
import { CODES } from "../model/codes.js";
import { DIRECTIONS } from "../model/grid-cave.js";
import { COUNTED_KINDS, type CountedKind, EXTRA_KINDS, HAZARDS, OCCUPANTS } from "../model/hazards.js";
import { MAX_ROOMS } from "../model/limits.js";
import { SENTENCE_KEYS } from "../model/words.js";
import type { GridOddsRequest } from "../odds/grid/analyze.js";
import type { AnalyzeOptions } from "../odds/tunnels/count-odds.js";
import { FAIRNESS } from "../play/fairness.js";
import { GRID_RULES } from "../play/grid/rules.js";
import type { TunnelGameOptions } from "../play/tunnels/game.js";
import { TUNNEL_RULE_NAMES } from "../play/tunnels/rule-sets.js";
import { MOST_ARROWS } from "../play/tunnels/setup.js";
import { CLUES } from "../play/tunnels/state.js";

type Fields = Readonly<Record<string, object>>;

const text = { type: "string" };
const flag = { type: "boolean" };
const integer = { type: "integer" };
const amount = { ...integer, minimum: 0 };
const chance = { type: "number", minimum: 0, maximum: 1 };
const anyNumber = { typeOf: ["number"] };
const callback = { typeOf: ["function"] };
const seed = { typeOf: ["string", "number", "bigint"] };

const oneOf = (choices: readonly string[]): object => ({ enum: choices });
const listOf = (items: object): object => ({ type: "array", items });
const perHazard = (schema: object, kinds = COUNTED_KINDS): Record<CountedKind, object> =>
  Object.fromEntries(kinds.map((kind) => [kind, schema])) as Record<CountedKind, object>;

/** An object with these fields, and any others. */
function record(required: Fields, optional: Fields = {}): object {
  const properties = { ...required, ...optional };
  return { type: "object", notPromise: true, required: Object.keys(required), properties };
}

/** An object whose `type` says which other fields it has, first the required and then the optional ones. */
function byType(types: Readonly<Record<string, Parameters<typeof record>>>): object {
  const cases = Object.entries(types).map(([type, [required, optional]]) =>
    record({ type: { const: type }, ...required }, optional),
  );
  return { ...record({ type: oneOf(Object.keys(types)) }), discriminator: { propertyName: "type" }, oneOf: cases };
}

/** An object of options. The compiler makes sure that every field of the type has a schema. */
function options<Options>(fields: Record<keyof Options, object>, ...required: (keyof Options)[]): object {
  return { ...record({}, fields), required };
}

const rooms = listOf(amount);
const roomCount = { ...amount, maximum: MAX_ROOMS };
const point = record({ x: { type: "number" }, y: { type: "number" } });
const cell = { type: "array", minItems: 2, items: [integer, integer] };
const direction = oneOf(DIRECTIONS);
const status = oneOf(["playing", "won", "lost"]);
const fair = oneOf(FAIRNESS);
const codes = listOf(oneOf(CODES));
const yob = oneOf(["yob"]);
const placement = record({}, { wumpus: amount, ...perHazard(rooms) });
const hazards = record(perHazard(roomCount));
const texts = (...keys: string[]): Fields => Object.fromEntries(keys.map((key) => [key, text]));
const thingWords = record({}, texts("name", "plural", "article", "clue", "clueName", "meet", "icon"));
const words = record(
  {},
  { ...texts(...SENTENCE_KEYS), arrow: thingWords, wumpus: thingWords, ...perHazard(thingWords) },
);
const sampling = { seed, onProgress: callback };
// The generators check the sizes themselves, since they can name the nearest that would work.
const worlds = { width: anyNumber, height: anyNumber, pitChance: chance, seed };
const tunnelRules = { rules: oneOf(TUNNEL_RULE_NAMES), classic: flag, ...perHazard(amount, EXTRA_KINDS) };
const tunnelProgress = { status, room: amount, arrows: amount, batRooms: rooms, missed: rooms };
const sighting = { room: amount, description: text, tunnels: rooms, clues: listOf(oneOf(CLUES)) };
const wakings = listOf(record({ room: amount, smelly: rooms, quiet: rooms }, { arrow: rooms }));
const senses = { cell, stench: flag, breeze: flag, glitter: flag };
const shot = { from: cell, direction, screamed: flag };
const shots = { shot: record(shot), earlierShots: listOf(record(shot)) };

/** Each schema, by the name that `checkArgument` takes. */
export const SCHEMAS = {
  text,
  amount,
  chance,
  callback,

  validateOptions: options<ValidateOptions>({ allow: codes, deny: codes, strict: flag, limit: amount, fixes: flag }),
  writeOptions: options<WriteOptions>({ header: oneOf(["short", "full", "five"]) }),
  repairOptions: options<RepairOptions>({ standard: flag }),
  layoutOptions: options<LayoutOptions>(sampling),
  svgOptions: options<SvgOptions>({ descriptions: flag, reveal: placement, start: amount }),
  analyzeOptions: options<AnalyzeOptions>({ ...tunnelRules, ...sampling, pinned: flag }),
  gameOptions: options<TunnelGameOptions>({
    ...tunnelRules,
    arrows: { ...integer, minimum: 1, maximum: MOST_ARROWS },
    placement,
    seed,
    fair,
  }),
  tunnelRequest: options<TunnelCaveRequest>(
    {
      rooms: anyNumber,
      seed,
      ...perHazard(amount),
      shape: oneOf(SHAPES),
      odd: oneOf(["loop", "one-way"]),
      descriptions: listOf(text),
    },
    "rooms",
  ),
  gridRequest: options<GridCaveRequest>({ ...worlds, fair, pits: amount, goldOffStart: flag }, "width", "height"),
  gridOddsRequest: options<GridOddsRequest>({ ...worlds, ...sampling }, "width", "height"),

  textEdits: listOf(record({ offset: amount, length: amount, text })),
  caveEdit: byType({
    "add-room": [{ description: text }, { position: point }],
    "delete-room": [{ room: amount }],
    describe: [{ room: amount, description: text }],
    label: [{ room: amount }, { name: text, area: text }],
    "make-start": [{ room: amount }],
    "move-room": [{ room: amount, position: point }],
    pin: [{ room: amount }, { occupant: oneOf(OCCUPANTS) }],
    dig: [{ room: amount, to: amount }],
    fill: [{ room: amount, to: amount }],
    paint: [{ cell, paint: oneOf(CELL_PAINTS) }],
    resize: [{ width: amount, height: amount }],
  }),

  room: record({ description: text, tunnels: rooms }, texts("name", "area")),
  playableRooms: listOf(record({ description: text, tunnels: { ...rooms, minItems: 1 } })),
  tunnelAction: byType({ move: [{ room: anyNumber }], shoot: [{ room: anyNumber }, { path: listOf(anyNumber) }] }),
  tunnelGame: record(
    {
      cave: record({ rooms: { type: "array" }, hazards }, { words, rules: yob, quiver: amount }),
      deal: record({ wumpus: amount, ...perHazard(rooms) }),
      random: listOf(anyNumber),
      visited: rooms,
      ...tunnelProgress,
    },
    { opening: record({ room: amount, wumpus: amount }), sinceWaking: rooms, wakings },
  ),
  tunnelTurn: record({ game: record({}), events: listOf(record({})) }),
  tunnelView: record(
    { ...tunnelProgress, roomCount, hazards, seen: listOf(record(sighting)) },
    { words, names: { type: "object", additionalProperties: text }, rules: yob, sinceWaking: rooms, wakings },
  ),
  tunnelEvent: byType({
    looked: [{ ...sighting, arrows: amount }],
    refused: [{ reason: text, tunnels: rooms }, { message: text }],
    flew: [{ from: amount, aim: listOf(anyNumber), path: rooms }],
    woke: [{}],
    missed: [{}],
    carried: [{ from: amount, to: amount }],
    refilled: [{}],
    won: [{}],
    lost: [
      {
        cause: oneOf([...OCCUPANTS.filter((kind) => HAZARDS[kind].effect === "kills"), "arrows", "eaten", "own-arrow"]),
      },
    ],
  }),

  gridAction: byType({ move: [{ direction }], shoot: [{ direction }], grab: [{}] }),
  gridGame: record({ cave: record({}), status, cell, visited: listOf(cell) }, { ...shots, grabbed: listOf(cell) }),
  gridView: record(
    { width: amount, height: amount, status, cell, seen: listOf(record(senses)) },
    { ...shots, wumpuses: { ...integer, minimum: 1 }, goldLeft: amount },
  ),
  gridEvent: byType({
    sensed: [senses],
    shot: [shot, { wumpusesLeft: amount }],
    grabbed: [{ goldLeft: amount }],
    bumped: [{}],
    refused: [{ reason: text }, { message: text }],
    won: [{}],
    lost: [{ cause: oneOf(["pit", "wumpus"]) }],
  }),
  gridRules: oneOf(GRID_RULES),
  trial: record(
    { rules: oneOf(GRID_RULES), steps: amount, score: integer, hasGold: flag, game: record({}) },
    { facing: direction, outcome: text },
  ),

  orEmpty: record({}, { error: record({ message: text, help: text }) }),
  hint: record(
    { places: listOf(record({ isSafe: flag, message: text })), isExact: flag },
    { shot: text, grab: text, notComputed: text, whyInexact: text },
  ),
};
