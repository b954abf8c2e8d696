// "Check a class" in the one-file editor, on a zip of 30 Word documents.
import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { launchBrowser } from "../scripts/browser.js";
import { inRoot } from "../scripts/project.js";
import { cave, report, scratch } from "./measure.js";

const STUDENTS = 30;

async function zipOf(files) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [name, content] of Object.entries(files))
    await zip.add(name, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  return zip.close();
}

/** A hand-in with 300 lines of source code, a cave of 20 rooms, and 300 kB in place of a screenshot. */
function wordDocument(seed) {
  const code = Array.from({ length: 300 }, (_, line) => `int room${line} = scanner.nextInt();`);
  const lines = [...code, "Cave file", ...cave(["generate", "--rooms", 20, "--seed", seed]).stdout.split("\n")];
  const body = lines.map((line) => `<w:p><w:r><w:t>${line}</w:t></w:r></w:p>`).join("");
  return zipOf({
    "word/document.xml": `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
    "word/media/image1.png": randomBytes(300_000),
  });
}

const handIns = {};
for (let student = 1; student <= STUDENTS; student++)
  handIns[`Student ${student}_${student}_assignsubmission_file_/report.docx`] = await wordDocument(student);
writeFileSync(scratch("class.zip"), await zipOf(handIns));

const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
await page.goto(pathToFileURL(inRoot("dist/cave-editor.html")).href);
await page.getByRole("button", { name: "File", exact: true }).click();
await page.getByRole("menuitem", { name: "Check a class" }).click();
const [chooser] = await Promise.all([
  page.waitForEvent("filechooser"),
  page.getByRole("button", { name: "Choose a zip or files" }).click(),
]);
const began = await page.evaluate(() => performance.now());
await chooser.setFiles(scratch("class.zip"));
const { verdicts, finished, freeze, valid } = await page.evaluate(async () => {
  const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => resolve(performance.now())));
  while (!document.querySelector(".class-table")) await nextFrame();
  const verdicts = await nextFrame();
  let [last, freeze] = [verdicts, 0];
  for (let isBusy = true; isBusy; ) {
    isBusy = document.querySelector("progress") !== null;
    const now = await nextFrame();
    [last, freeze] = [now, Math.max(freeze, now - last)];
  }
  return { verdicts, finished: last, freeze, valid: document.querySelectorAll(".class-table .good").length };
});
await browser.close();

const seconds = (time) => `${((time - began) / 1000).toFixed(1)} s`;
const isQuick = verdicts - began <= 3000 && valid === STUDENTS;
report("verdicts on 30 Word documents in a zip", `${seconds(verdicts)}, ${valid} valid`, "≤ 3 s, 30 valid", isQuick);
const figure = `${freeze.toFixed(0)} ms, finished at ${seconds(finished)}`;
report("longest freeze while maps and odds follow", figure, "≤ 200 ms", freeze <= 200);
