// Reads Word documents that pandoc and LibreOffice have just written. Part of `npm run interop`.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { isInstalled, notMeasured, report, run, scratch } from "./measure.js";

const COMMAND = fileURLToPath(new URL("../dist/cli/cave.cjs", import.meta.url));
const CAVE = readFileSync(new URL("../caves/25.txt", import.meta.url), "utf8");
const [HEADER, ...BODY] = CAVE.trimEnd().split("\n");
const ROOMS = BODY.flatMap((line, index) => (index % 2 ? [] : [[...line.split(" "), BODY[index + 1]]]));

const each = (tag, items) => items.map((item) => `<${tag}>${item}</${tag}>`).join("");
const SHAPES = {
  paragraphs: each("p", [HEADER, ...BODY]),
  "a listing": `<pre>${CAVE}</pre>`,
  "soft line breaks": `<p>${[HEADER, ...BODY].join("<br>")}</p>`,
  "a table": `<p>${HEADER}</p><table><tr>${each("th", ["Room", "A", "B", "C", "Text"])}</tr>${each(
    "tr",
    ROOMS.map((room) => each("td", room)),
  )}</table>`,
  "a numbered list": `<p>${HEADER}</p><ol>${each(
    "li",
    ROOMS.map(([, a, b, c, text]) => `${a} ${b} ${c}<br>${text}`),
  )}</ol>`,
};

const pageOf = (cave) =>
  `<html><head><meta charset="utf-8"></head><body><h1>Source</h1><pre>class Room {\n  int id = 1;\n}</pre><h1>Cave</h1>${cave}
  <p>Then I played it.</p>${each(
    "p",
    ROOMS.map(([id, a, b, c]) => `Room ${id}: ${a} ${b} ${c}`),
  )}</body></html>`;

const WRITERS = {
  pandoc: (page) => run("pandoc", [page, "-o", page.replace(/html$/, "docx")]),
  soffice: (page, folder) =>
    run("soffice", [
      `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`,
      ...["--headless", "--convert-to", "docx:MS Word 2007 XML", "--outdir", folder, page],
    ]),
};

/** Has each tool write the same cave in each shape, and checks that `cave fix` prints it word for word. */
export function wordDocuments() {
  const folder = scratch("word");
  mkdirSync(folder);
  for (const [tool, write] of Object.entries(WRITERS)) {
    if (!isInstalled(tool))
      notMeasured(`Word documents from ${tool}`, tool === "soffice" ? "libreoffice-writer" : tool);
    else
      for (const [shape, cave] of Object.entries(SHAPES)) {
        const stem = join(folder, `${tool} ${shape}`);
        writeFileSync(`${stem}.html`, pageOf(cave));
        write(`${stem}.html`, folder);
        const { stdout } = run(process.execPath, [COMMAND, "fix", `${stem}.docx`]);
        report(`a Word document from ${tool}, with the cave as ${shape}`, "", "", stdout === CAVE);
      }
  }
}
