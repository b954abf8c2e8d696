import { expect, test } from "vitest";
import { paintCell, resizeGrid } from "../src/edit/grid-cave.js";
import { applyEdits, readDocument } from "../src/edit/open-document.js";
import { repairDocument } from "../src/edit/repair-document.js";
import { reviseDocument } from "../src/edit/revise-document.js";
import { writeCave } from "../src/formats/write.js";

const HOLDER = "Week three\nsize 4\n# beasts\nwumpus 1 3 // asleep\ngold 2 3\npit 3 1 # deep\npit 4 4\n";
const UCI = "4 4 size\n0 2\n1 2\n4\n2 0 near the start\n9 1\n3 3\n1 4\n";

function revised(text, edit) {
  const document = readDocument(text);
  return reviseDocument(document, edit(document.draft).value);
}

test.each([
  [HOLDER, [1, 1], "wumpus", HOLDER.replace("wumpus 1 3", "wumpus 2 2")],
  [HOLDER, [2, 0], "floor", HOLDER.replace("pit 3 1 ", "")],
  [HOLDER, [2, 2], "pit", `${HOLDER}pit 3 3\n`],
  [UCI, [2, 0], "floor", UCI.replace("4\n2 0", "3\n#")],
  [UCI, [2, 2], "pit", UCI.replace("\n4\n", "\n5\n").replace("3 3\n", "3 3\n2 2\n")],
])("painting changes only its own words (%#)", (text, cell, paint, expected) => {
  expect(revised(text, (cave) => paintCell(cave, cell, paint)).value.document.text).toBe(expected);
});

test("a pit that was off the grid does not come to life when the grid grows", () => {
  const { text } = revised(UCI, (cave) => resizeGrid(cave, { width: 4, height: 5 })).value.document;
  expect(text).toBe("4 5 size\n0 2\n1 2\n3\n2 0 near the start\n9 1\n3 3\n");
});

test.each([
  (cave) => resizeGrid(cave, { width: 4, height: 5 }),
  (cave) => resizeGrid(cave, { width: 5, height: 4 }),
  (cave) => paintCell(cave, [0, 0], "gold"),
])("what the holder format cannot hold is refused as writing refuses it (%#)", (edit) => {
  const result = revised(HOLDER, edit);
  expect(result.ok).toBe(false);
  expect(result).toEqual(writeCave(edit(readDocument(HOLDER).draft).value, "holder"));
});

test("pits off the grid go one at a time or together, and the count follows", () => {
  const document = readDocument(UCI);
  const warnings = document.report.diagnostics.filter(({ code }) => code === "pit-off-grid");
  expect(warnings.map(({ fixes }) => applyEdits(document, fixes[0].edits).value.text)).toEqual(
    ["9 1\n", "1 4\n"].map((line) => UCI.replace("\n4\n", "\n3\n").replace(line, "")),
  );
  const repair = repairDocument(document).value;
  expect(repair.document.text).toBe("4 4 size\n0 2\n1 2\n2\n2 0 near the start\n3 3\n");
  expect(repair.changes).toHaveLength(2);
});

test.each([
  ["<node", "<!-- ask Ada --><node", "ask Ada"],
  ["<node", "<desc>Mine</desc><node", "<desc>"],
  ["<edge ", '<edge id="bridge" ', '"id" of <edge>'],
  ["</graph>", '<edge source="1" target="2"><data key="description">Wet</data></edge></graph>', "outside a node"],
])("GraphML is not written afresh at the cost of %s%s", (place, extra, named) => {
  const { draft } = readDocument("4 0 0\n1 2 3 4\nA\n2 1 3 4\nB\n3 1 2 4\nC\n4 1 2 2\nD\n");
  const { text } = writeCave(draft, "graphml").value;
  expect(repairDocument(readDocument(text)).value.changes).not.toEqual([]);
  expect(repairDocument(readDocument(text.replace(place, extra))).error.message).toContain(named);
});
