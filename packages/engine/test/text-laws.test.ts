import fc from "fast-check";
import { expect, test } from "vitest";
import { caveInDraft } from "../src/edit/revise-document.js";
import { addRoom, changeRoom, deleteRooms, digTunnel, removeTunnel } from "../src/edit/tunnel-cave.js";
import { applyEdits, printDocument, readDocument, repairDocument, reviseDocument } from "../src/index.js";
import { unwrap } from "./caves.js";
import { slippedFiles } from "./slips.js";

const RUNS = { numRuns: Number(process.env.FUZZ_RUNS ?? 400), seed: 12 };
const holds = (...parts) => fc.assert(fc.property(...parts), RUNS);
const bytesOf = (document) => Buffer.from(printDocument(document)).toString("latin1");
const wordsIn = (text) => text.match(/\p{L}{2,}/gu) ?? [];
const fixable = ({ report }) => report.diagnostics.filter(({ fixes }) => fixes);

/** The document and its repair, for a file that can be repaired at all. */
function repaired(bytes, options) {
  const document = readDocument(bytes);
  const result = repairDocument(document, options);
  if (!result.ok) expect(["unclear-layout", "unreadable", "room-count", "would-lose"]).toContain(result.error.code);
  fc.pre(result.ok);
  return [document, result.value];
}

test("printing gives back the bytes, and the lines give back the text", () => {
  holds(
    fc.oneof(
      slippedFiles().map(({ bytes }) => bytes),
      fc.uint8Array({ maxLength: 40 }),
    ),
    (bytes) => {
      const document = readDocument(bytes);
      expect(Buffer.from(printDocument(document))).toEqual(Buffer.from(bytes));
      expect(document.lines.map(({ text }) => text).join("")).toBe(document.text);
    },
  );
});

test("no word disappears unnamed", () => {
  holds(slippedFiles(), fc.boolean(), ({ bytes }, standard) => {
    const [document, { document: after, changes, leftOut }] = repaired(bytes, { standard });
    const kept = [after.text, ...changes.map(({ message }) => message), ...leftOut].join("\n");
    expect(wordsIn(document.text).filter((word) => !kept.includes(word))).toEqual([]);
  });
});

test("a repair in place keeps the line ends, and the bytes whose encoding is a guess", () => {
  holds(slippedFiles(), ({ bytes }) => {
    const [document, { document: after }] = repaired(bytes);
    expect(new Set(after.text.match(/\r?\n/g))).toEqual(new Set(document.text.match(/\r?\n/g)));
    const highBytes = (each) => new Set(bytesOf(each).match(/[\x80-\xff]+/g));
    if (/windows|unknown/.test(document.encoding)) expect(highBytes(after)).toEqual(highBytes(document));
  });
});

test("a fix removes its diagnostic", () => {
  holds(slippedFiles(), ({ bytes }) => {
    const document = readDocument(bytes);
    for (const { message, fixes } of fixable(document)) {
      const alike = ({ report }) => report.diagnostics.filter((each) => each.message === message).length;
      expect(alike(unwrap(applyEdits(document, fixes[0].edits))), message).toBeLessThan(alike(document));
    }
  });
});

test("the fixes in any order end where the repair ends", () => {
  holds(slippedFiles(), fc.infiniteStream(fc.nat()), ({ bytes }, picks) => {
    let [document, repair] = repaired(bytes);
    for (let steps = 0; fixable(document).length > 0 && steps < 40; steps++) {
      const all = fixable(document);
      document = unwrap(applyEdits(document, all[picks.next().value % all.length].fixes[0].edits));
    }
    expect(document.report.cave).toEqual(repair.document.report.cave);
    expect(fixable(document)).toEqual([]);
  });
});

test("repairing twice changes nothing", () => {
  holds(slippedFiles(), fc.boolean(), ({ bytes }, standard) => {
    const [, once] = repaired(bytes, { standard });
    const twice = unwrap(repairDocument(readDocument(printDocument(once.document)), { standard }));
    expect([twice.changes, bytesOf(twice.document)]).toEqual([[], bytesOf(once.document)]);
  });
});

test("one slip costs no tunnel, and slips never add a room", () => {
  const tunnelsOf = ({ rooms }) => rooms.map(({ tunnels }) => tunnels.toSorted().join());
  holds(slippedFiles(1), ({ cave, bytes }) => void expect(tunnelsOf(repaired(bytes)[1].cave)).toEqual(tunnelsOf(cave)));
  holds(
    slippedFiles(),
    ({ cave, bytes }) => void expect(repaired(bytes)[1].cave.rooms.length).toBeLessThanOrEqual(cave.rooms.length),
  );
});

test("an edit of the map reads back as that map, and loses no other word", () => {
  const edits = {
    describe: (cave, index) => changeRoom(cave, index, { description: "New words." }),
    blank: (cave, index) => changeRoom(cave, index, { description: "" }),
    remove: (cave, index) => deleteRooms(cave, [index]),
    add: (cave) => addRoom(cave, { x: 0, y: 0 }, "Fresh."),
    fill: (cave, from, to) => removeTunnel(cave, { from, to }),
    dig: (cave, from, to) => digTunnel(cave, { from, to }).value ?? cave,
  };
  const shapeOf = ({ rooms }) => rooms.map(({ id, tunnels, description }) => `${id} ${tunnels} ${description}`).sort();
  const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(edits)), fc.nat(99), fc.nat(99)), { maxLength: 3 });
  holds(slippedFiles(), steps, ({ bytes }, chosen) => {
    let document = readDocument(bytes);
    fc.pre(document.report.cave !== undefined);
    const asides = document.lines.filter(({ role }) => ["title", "comment", "footer"].includes(role));
    for (const [name, first, second] of chosen) {
      const cave = caveInDraft(document.draft);
      const edited = edits[name](cave, first % cave.rooms.length, second % cave.rooms.length);
      document = unwrap(reviseDocument(document, edited)).document;
      expect(shapeOf(caveInDraft(document.draft))).toEqual(shapeOf(edited));
    }
    for (const { text } of asides) expect(document.text).toContain(text.trim());
  });
});
