// Checks a class off the page's thread. It keeps the report, so that it can hand over any row's cave later.
import { HandInError, type HandInFile, inPathOrder, openHandIn } from "@cave/classroom/hand-ins";
import { savedCsv } from "@cave/classroom/pages";
import { type ClassReport, type ClassView, checkClass, type RowView } from "@cave/classroom/report";
import { formatOfName, isCavePage, isWordName, textNameFor } from "@cave/engine/formats";
import type { GivenFile } from "./gather.js";

/** The files to check, the folder or zip that they are all in if there is one, and the report's title. */
export interface ClassJob {
  readonly files: readonly GivenFile[];
  readonly root?: string;
  readonly title: string;
}

/** What the page asks of the worker. */
export type Request =
  | ({ readonly kind: "check" } & ClassJob)
  | { readonly kind: "stop" }
  | { readonly kind: "open"; readonly index: number };

/** What the worker tells the page. */
export type Reply =
  | { readonly kind: "progress"; readonly done: number; readonly total: number }
  | { readonly kind: "verdicts"; readonly view: ClassView }
  | { readonly kind: "row"; readonly index: number; readonly row: RowView }
  | { readonly kind: "finished"; readonly view: ClassView; readonly page: Blob; readonly csv: Blob }
  | { readonly kind: "cave"; readonly name: string; readonly content: string | Uint8Array; readonly ordinal?: number }
  | { readonly kind: "trouble"; readonly text: string };

let report: ClassReport;
let isStopped = false;
let opening: Promise<void> | undefined;

function reply(message: Reply): void {
  self.postMessage(message);
}

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    throw new HandInError("the file has been moved or changed, or the browser may not read it", "choose it again.");
  }
}

function handIn({ path, file }: GivenFile): HandInFile {
  return {
    path,
    size: file.size,
    // Someone who selects everything in a folder does not mean that each picture and program is a cave.
    isNamed: path === file.name && formatOfName(path) !== undefined,
    bytes: () => bytesOf(file),
    slice: (start, end) => bytesOf(file.slice(start, end)),
  };
}

async function check({ files, root, title }: ClassJob): Promise<void> {
  report = await checkClass(inPathOrder(files).map(handIn), {
    root,
    onProgress: (done, total) => reply({ kind: "progress", done, total }),
  });
  reply({ kind: "verdicts", view: report.verdicts() });
  const waiting = [...report.rows.keys()].filter((index) => report.rows[index].cave?.study);
  for (const [done, index] of waiting.entries()) {
    reply({ kind: "progress", done, total: waiting.length });
    // The page's requests come first.
    await new Promise((resolve) => setTimeout(resolve));
    await opening;
    if (isStopped) {
      report.skipStudiesFrom(index);
      break;
    }
    reply({ kind: "row", index, row: report.studiedRow(index) });
  }
  const [page, csv] = [report.page(title), savedCsv(report.csv())].map((text) => new Blob([text]));
  reply({ kind: "finished", view: report.view(), page, csv });
}

/** Sends a row's cave, under a name that says whose it is. */
async function sendCave(index: number): Promise<void> {
  const { student, name: shortName, ordinal, file } = report.rows[index];
  const name = [student, ordinal ? shortName.replace(/ #\d+$/, "") : shortName].filter(Boolean).join("/");
  try {
    const bytes = await file.bytes();
    const content = isWordName(name) || isCavePage(bytes) ? (await openHandIn(name, bytes)).decoded.whole : bytes;
    reply({
      kind: "cave",
      name: textNameFor(name)
        .replace(/\.html?$/i, "")
        .replaceAll("/", " - "),
      content,
      ordinal,
    });
  } catch (error) {
    reply({ kind: "trouble", text: `Cannot open ${name}: ${(error as Error).message}.` });
  }
}

self.onmessage = ({ data }: MessageEvent<Request>) => {
  // The page hears of a reported error, but not of a rejected promise.
  if (data.kind === "check") check(data).catch(reportError);
  else if (data.kind === "open") opening = sendCave(data.index);
  else isStopped = true;
};
