import { expect, test } from "vitest";
import { growCave, labelRooms, swapTunnels } from "../../engine/src/edit/index.js";
import {
  editCave,
  fromGraphology,
  layOutCave,
  readCave,
  readDocument,
  repairCave,
  repairDocument,
  toGraphology,
} from "../../engine/src/index.js";
import { Random } from "../../engine/src/model/index.js";
import { generated, textOf, unwrap } from "../../engine/test/caves.js";
import { withUnwritten } from "../src/state/carry.js";
import { designOf, edited, readContent, retyped, sourceIn } from "../src/state/design.js";
import { recordOf } from "../src/storage/records.js";
import { fromLink, toFragment } from "../src/storage/share-link.js";
import { designIn } from "../src/storage/tab.js";

const WORDS = { win: "Yours.", arrow: { name: "flare" }, wumpus: { name: "alien", icon: "👽" } };
const NAMES = ['The "Bridge"', "A <b> & \\N", "Café 👽", "7", ""];

function themed(seed) {
  const cave = generated(10, seed);
  const labelled = cave.rooms.reduce(
    (each, { id }, index) => labelRooms(each, [index], { name: NAMES[id % 5], area: id % 3 ? `Deck ${id % 3}` : "" }),
    cave,
  );
  return { ...labelled, words: WORDS };
}

/** Rooms go by their descriptions, which are all different, since their numbers may change. */
const labelsOf = ({ rooms }) =>
  Object.fromEntries(
    rooms.flatMap(({ description, name, area }) => (name || area ? [[description, [name, area]]] : [])),
  );
const themeOf = (cave) => [labelsOf(cave), cave.words];
const read = (text) => readCave(text).cave;
const shifted = (cave) => ({
  ...cave,
  rooms: cave.rooms.map((room) => ({ ...room, id: room.id - 1, tunnels: room.tunnels.map((id) => id - 1) })),
});

/** Changes that must leave every name, area and word with its room. */
const NEUTRAL = [
  (cave, room) => unwrap(editCave(cave, { type: "make-start", room })),
  (cave, room) => repairCave(unwrap(editCave(cave, { type: "fill", room, to: cave.rooms[room - 1].tunnels[0] }))).cave,
  (cave) => repairCave(shifted(cave)).cave,
  (cave) => read(unwrap(repairDocument(readDocument(textOf(shifted(cave), "json")))).document.text),
  (cave, _, random) => unwrap(growCave(cave, [], ({ rooms }) => `New ${rooms.length}.`, random)),
  (cave, _, random) => swapTunnels(cave, [], random).value ?? cave,
  (cave, seed) => unwrap(layOutCave(cave, { seed })),
];

test.each(["json", "text", "dot", "graphml"])(
  "names, areas and words survive everything in a %s file",
  async (format) => {
    for (let seed = 1; seed <= 3; seed++) {
      const random = Random.from(seed, format);
      const opened = readContent(textOf(generated(10, seed), format));
      let design = designOf("work", opened.cave, opened.source);
      design = edited(design, designOf("work", themed(seed)).cave);
      for (const [step, change] of random.shuffle([...NEUTRAL]).entries()) {
        const room = 1 + ((3 * step + seed) % 10);
        const label = { type: "label", room, name: NAMES[step % 5], area: step % 2 ? "" : `Wing ${step}` };
        const labelled = unwrap(editCave(design.cave, label));
        const wanted = themeOf(labelled);
        design = edited(edited(design, labelled), designOf("work", change(labelled, room, random)).cave);
        expect(themeOf(design.cave)).toEqual(wanted);

        const { text } = sourceIn(design, format);
        const record = recordOf(design, { file: "cave", text: "", time: 0 });
        const halfTyped = unwrap(retyped(design, text.slice(0, text.length / 2), format, format));
        for (const cave of [
          withUnwritten(read(text), format, read(record.cave)),
          unwrap(retyped(halfTyped, text, format, format)).cave,
          designIn({ cave: record.cave, source: design.source }, "work").cave,
          read(unwrap(await fromLink(await toFragment(design.cave)))),
        ])
          expect(themeOf(cave)).toEqual(wanted);
        if (format !== "text") expect(labelsOf(read(text))).toEqual(wanted[0]);
      }
    }
  },
);

test("graphology keeps names and areas, and a room that was pasted twice keeps the name of either copy", () => {
  const cave = themed(1);
  expect(labelsOf(fromGraphology(toGraphology(cave)))).toEqual(labelsOf(cave));
  const { name: _, ...nameless } = cave.rooms[0];
  const doubled = textOf({ ...cave, rooms: [nameless, ...cave.rooms] }, "json");
  expect(themeOf(read(unwrap(repairDocument(readDocument(doubled))).document.text))).toEqual(themeOf(cave));
});

test("a new start swaps numbers with room 1, tunnels and pins follow, and the start is left empty", () => {
  const cave = { ...generated(10), placement: { wumpus: 4, pits: [7] } };
  const moved = unwrap(editCave(cave, { type: "make-start", room: 4 }));
  const neighbours = ({ rooms }) =>
    rooms.map(({ description, tunnels }) => [description, ...tunnels.map((id) => rooms[id - 1].description)]).sort();
  expect(moved.rooms[0]).toMatchObject({ id: 1, description: cave.rooms[3].description });
  expect([neighbours(moved), moved.placement]).toEqual([neighbours(cave), { pits: [7] }]);
});
