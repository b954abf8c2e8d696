import { readFileSync } from "node:fs";
import { inspect } from "@cave/engine/check";
import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { expect, test } from "vitest";
import { openHandIn } from "../src/hand-ins/word.js";

const ROOMS = ["1 2 3 4", "2 1 3 5", "3 1 2 6", "4 1 5 6", "5 2 4 6", "6 3 4 5"];
const WORDS = ["It is damp.", "It is dry.", "Roots hang here.", "Sand is deep.", "A stream runs.", "Walls glitter."];
const LINES = ["6 1 1", ...ROOMS.flatMap((room, index) => [room, WORDS[index]])];
const CAVE = `${LINES.join("\n")}\n`;

const run = (text, format = "") => `<w:r><w:rPr>${format}</w:rPr><w:t>${text}</w:t></w:r>`;
const holding = (runs, format = "") => `<w:p><w:pPr>${format}</w:pPr>${runs}</w:p>`;
const paragraphs = (lines, format) => lines.map((line) => holding(run(line), format)).join("");
const row = (cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraphs([cell])}</w:tc>`).join("")}</w:tr>`;
const withRoomTwo = (xml) => paragraphs(LINES.slice(0, 3)) + xml + paragraphs(LINES.slice(4));
const LISTED = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="7"/></w:numPr>';
const NUMBERING = `<w:numbering><w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/></w:lvl></w:abstractNum><w:num w:numId="7"><w:abstractNumId w:val="0"/></w:num></w:numbering>`;
const SOURCE = paragraphs(["My game", "class Room {", "int id = 1;", "}", "Cave layout"]);

async function documentOf(body) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  await zip.add("word/document.xml", new TextReader(`<w:document><w:body>${body}</w:body></w:document>`));
  await zip.add("word/numbering.xml", new TextReader(NUMBERING));
  return zip.close();
}

const open = async (body) => openHandIn("a.docx", await documentOf(body));
const findingsIn = (file) => [...inspect(file)].flatMap(({ report }) => report.diagnostics);

test.each(
  Object.entries({
    "runs, tabs and a non-breaking space": withRoomTwo(
      holding(`${run("2\u00a0")}${run("1")}<w:r><w:tab/></w:r>${run("3 5")}`, '<w:tabs><w:tab w:pos="9"/></w:tabs>'),
    ),
    "soft line breaks": holding(LINES.map((line) => run(line)).join("<w:r><w:br/></w:r>")),
    "empty paragraphs": paragraphs(LINES.flatMap((line) => [line, ""])),
    "a gap before the last description": paragraphs(LINES.toSpliced(-1, 0, "", "", "")),
    "tracked changes": withRoomTwo(
      holding(run("2 1 "), "<w:rPr><w:del/></w:rPr>") +
        holding(
          `<w:del><w:r><w:delText>9</w:delText><w:br/></w:r></w:del><w:moveFrom>${run("8")}</w:moveFrom><w:ins>${run("3")}</w:ins>${run(" 5")}`,
        ),
    ),
    "hidden text": withRoomTwo(holding(run("2 1 3 5") + run("9", "<w:vanish/>"))),
    "a text box": holding(
      `<w:r><mc:Choice><w:txbxContent>${paragraphs(LINES)}</w:txbxContent></mc:Choice><mc:Fallback>${paragraphs(LINES.with(2, "Old."))}</mc:Fallback></w:r>`,
    ),
    "a table": `${paragraphs(["6 1 1"])}<w:tbl>${row(["Room", "Tunnels", "Text"])}${ROOMS.map((room, index) => row([room[0], room.slice(2), WORDS[index]])).join("")}</w:tbl>`,
    "room numbers that became a list":
      paragraphs(["6 1 1"]) +
      ROOMS.map((room, index) => paragraphs([room.slice(2)], LISTED) + paragraphs([WORDS[index]])).join(""),
    "room numbers typed as a list": paragraphs(LINES.map((line) => line.replace(/^\d(?=( \d){3})/, "$&."))),
    "numbered lines": paragraphs(LINES, LISTED),
    "a second copy": paragraphs([...LINES, "Here it is again:", ...LINES]),
  }),
)("a cave with %s is read word for word", async (_, cave) => {
  const file = await open(SOURCE + cave + paragraphs(["I played it twice.", "6", ...ROOMS]));
  expect(file.decoded.text.replaceAll("\t", " ")).toBe(CAVE);
  expect(findingsIn(file)).toEqual([]);
});

test.each(["pandoc", "libreoffice"])("a finding in a document that %s wrote quotes its line", async (tool) => {
  const file = await openHandIn("no ending", readFileSync(new URL(`documents/${tool}.docx`, import.meta.url)));
  expect(file.decoded.text).toMatch(/^6 1 1\n1 2 3 4\nIt’s “damp” in here.\n.*\n3 1 2 6\n.*\nThe walls glitter.\n$/s);
  expect(findingsIn(file).map(({ message }) => message)).toEqual([expect.stringContaining('the line "6 3 4 2"')]);
});

test("JSON is read though its quotes have curled", async () => {
  const rooms = ROOMS.map((room) => room.split(" ").map(Number)).map(([id, ...tunnels]) => ({ id, tunnels }));
  const json = JSON.stringify({ version: 1, kind: "tunnels", rooms }, null, 2).replace(/"(\w+)"/g, "“$1”");
  const [{ report }] = inspect(await open(SOURCE + paragraphs([...json.split("\n"), "The end."])));
  expect(report.cave.rooms).toMatchObject(rooms);
});

test("a header is found with a comment, or above a lost first room", async () => {
  for (const lines of [LINES.with(0, "6 1 1 // rooms"), LINES.toSpliced(1, 2)])
    expect((await open(SOURCE + paragraphs(lines))).decoded.text).toBe(`${lines.join("\n")}\n`);
});

test("two different caves are both read, and a cave without its header is told so", async () => {
  expect([...(await open(paragraphs([...LINES, "And", ...LINES.with(2, "New.")]))).readings()]).toHaveLength(2);
  expect(findingsIn(await open(SOURCE + paragraphs(LINES.slice(1))))[0].message).toMatch(/header|number of rooms/);
});

test.each([
  ["nothing", []],
  ["bare numbers", ROOMS],
  ["labelled rooms", ROOMS.flatMap((room, index) => [`Room ${room[0]}: ${room.slice(2)}`, WORDS[index]])],
  ["a game", ROOMS.flatMap((room) => [`You are in room ${room[0]}.`, `There are tunnels to rooms ${room.slice(2)}.`])],
])("a document whose sample run shows %s has no cave", async (_, lines) => {
  expect(findingsIn(await open(SOURCE + paragraphs(lines)))).toMatchObject([
    { message: "this Word document has no cave in its text", help: expect.stringContaining("screenshot") },
  ]);
});

test("a damaged or huge document is refused, also when the zip understates its size", async () => {
  const huge = await documentOf(" ".repeat(33 * 2 ** 20) + paragraphs(LINES));
  expect(findingsIn(await openHandIn("a.docx", huge))).toMatchObject([{ code: "too-large" }]);
  const understated = Buffer.from(huge);
  understated.writeUInt32LE(1000, understated.indexOf("PK\x01\x02") + 24);
  for (const bytes of [understated, huge.slice(0, 500), await documentOf("<w:p>"), await documentOf("<a>".repeat(999))])
    expect(findingsIn(await openHandIn("a.docx", bytes))[0].message).toContain("damaged");
});
