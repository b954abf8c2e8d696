import { describe, expect, test } from "vitest";
import { OpenDocument } from "../src/edit/open-document.js";
import { reviseDocument } from "../src/edit/revise-document.js";
import { writeCave } from "../src/formats/write.js";
import type { GridCave } from "../src/model/grid-cave.js";

const WORLD: GridCave = { kind: "grid", width: 3, height: 3, wumpus: [0, 2], gold: [2, 2], pits: [[2, 0]] };

function edited(text: string, changes: Partial<GridCave>) {
  const document = new OpenDocument(text);
  const result = reviseDocument(document, { ...(document.draft as GridCave), ...changes });
  return result.ok ? result.value.document.text : result.error.message;
}

describe("a letter grid", () => {
  test.each([
    "W-G\n---\n--P\n",
    "w.g\r\n...\r\na.p",
    "My map\n======\nW-G\n\n---\n\n--P\n",
    "W_G\n___\n__P\n",
    "3\nW.S.G\nS.-.B\nA.B.P\n",
    "Level one\n# easy\n3 3\nW . G\n. . . // empty\nA . P\n\nDrawn in class\n",
    "W,,G\n,,\nA,,P\n",
  ])("%j is read", (text) => {
    expect(new OpenDocument(text).report).toMatchObject({ valid: true, format: "letters", cave: WORLD });
  });

  test("is told from graph6", () => {
    expect(new OpenDocument("G_____\n__W___\n").format).toBe("letters");
    for (const text of ["G_____\n", "A_\nBw\nBg\n", "C~\nC~\n"]) expect(new OpenDocument(text).format).toBe("graph6");
  });

  test.each([
    ["WWWWW\nW_GUW\nWP__W\nWWWWW\n", '"W" is a wall'],
    ["W.-.G\n-.P_G.-\nA.H_P.-\n", 'not know "P_G" and "H_P"'],
    ["XXX\nW-G\n---\n--P\n", 'not know "X"'],
    ["#--\nW-G\n---\n", 'not know "#"'],
    ["W--\n---\n--P\n", "no gold"],
    ["W-G\n--P\n\nW-G\n--P\n", "an empty line between"],
    ["W\t\tG\nA\t\tP\n", "blanks for empty cells"],
    ["W-G\n--\n--P\n", "row 2 of the letter grid has 2 cells"],
    ["4\nW-G\n---\n--P\n", "says 4×4"],
    ["W-G\n---\nB-P\n", "no pit is next to"],
    ["W-G\n-A-\nA-P\n", "more than one start"],
    ["W-G\n---\n--P\nagent 2 2\n", "neither its size nor a row"],
    ["pit(2,2).\nwumpus(1,3).\ngold(3,3).\n", "Prolog facts"],
    ["A11\nW13\nG33\nP31\n", "a letter and a cell"],
    ['{"n":3,"pit_cells":[[1,1]]}', "another program's JSON for a Wumpus World"],
    ['[{"n":1,"exits":[2,3,4]}]', "another program's JSON for a cave of rooms"],
  ])("%j gets one message", (text, words) => {
    expect(new OpenDocument(text).report.diagnostics.map(({ message }) => message)).toEqual([
      expect.stringContaining(words),
    ]);
  });

  test("is written so that it reads back", () => {
    const cave: GridCave = { ...WORLD, start: [1, 1], moreWumpuses: [[2, 2]], moreGold: [[0, 1]] };
    const written = writeCave(cave, "letters");
    expect(written).toEqual({ ok: true, value: { text: "W - WG\nG A -\n- - P\n", leftOut: [] } });
    expect(written.ok && new OpenDocument(written.value.text).draft).toEqual(cave);
  });

  test("keeps its style through edits", () => {
    expect(edited("# mine\nw.g\n...\n..p", { pits: [[1, 1]] })).toBe("# mine\nw.g\n.p.\n...");
    expect(edited("3\nW.S.G\nS.-.B\nA.B.P\n", { pits: [[1, 2]] })).toBe("3\nWB.PS.GB\nS.B.-\nA.-.-\n");
    expect(edited("Mine\n3\nW_G\n___\n__P\n", { width: 4, height: 4 })).toBe("Mine\n4\n____\nW_G_\n____\n__P_\n");
    expect(edited("Mine\n---\nW-G\n--P\n", { height: 2, gold: [0, 1] })).toBe("Mine\nWG - -\n- - P\n");
    expect(edited("Mine\nW-G\nW--\n--P\n", { wumpus: [1, 0], start: [1, 1] })).toBe("Mine\n--G\nWA-\n-WP\n");
  });
});
