// The class that is being checked. It lives here and not in the screen, so the work goes on while a cave is open.
import type { ClassView, RowView } from "@cave/classroom/report";
import { list } from "@cave/engine/wording";
import { effect, type Signal, signal } from "@preact/signals";
import { type Arrival, classArrivals } from "../state/class-check.js";
import { gatherFiles } from "./gather.js";
import { showCave } from "./show-cave.js";
import type { Reply, Request } from "./worker.js";
import ClassWorker from "./worker.ts?worker";

/** A class's report as far as it has come. Each row is a signal, so a new map redraws only its own row. */
export interface ShownReport extends Omit<ClassView, "rows"> {
  readonly title: string;
  readonly rows: readonly Signal<RowView>[];
  /** The files to save, once the maps and odds are finished. */
  readonly files?: { readonly page: Blob; readonly csv: Blob };
}

/** The report, from the moment that every cave has its verdict. */
export const report = signal<ShownReport | undefined>(undefined);

/** How many files have been read or, once there is a report, how many caves have been drawn. */
export const progress = signal<{ readonly done: number; readonly total: number } | undefined>(undefined);

/** What went wrong last, as a sentence. */
export const trouble = signal<string | undefined>(undefined);

let worker: Worker | undefined;

function ask(request: Request): void {
  worker?.postMessage(request);
}

function hear(reply: Reply, title: string): void {
  if (reply.kind === "progress") progress.value = reply;
  else if (reply.kind === "trouble") trouble.value = reply.text;
  else if (reply.kind === "cave") showCave(reply);
  else if (reply.kind === "row") (report.value as ShownReport).rows[reply.index].value = reply.row;
  else {
    const rows = reply.view.rows.map((row) => signal(row));
    report.value = { ...reply.view, title, rows, files: reply.kind === "finished" ? reply : undefined };
    progress.value = undefined;
  }
}

/** Ends the check, and goes back to choosing files. `why` says what went wrong, if something did. */
export function abandon(why?: string): void {
  classArrivals.value = undefined;
  trouble.value = why;
}

async function start(arrivals: readonly Arrival[]): Promise<void> {
  const files = await gatherFiles(arrivals);
  if (classArrivals.value !== arrivals) return;
  if (typeof files === "string") return abandon(files);
  const names = [...new Set(files.map(({ path }) => path.split("/")[0]))];
  const title = `Report on ${list(names, "and", 4)}`;
  worker = new ClassWorker();
  worker.onmessage = ({ data }) => hear(data, title);
  worker.onerror = () =>
    abandon("The check could not run. Make sure that the website or `cave edit` is still running, and try again.");
  ask({ kind: "check", files, title, root: names.length === 1 ? names[0] : undefined });
}

effect(() => {
  const arrivals = classArrivals.value;
  if (worker) worker.onmessage = null;
  worker?.terminate();
  [worker, report.value, progress.value, trouble.value] = [undefined, undefined, undefined, undefined];
  if (arrivals) start(arrivals);
});

/** Finishes the report with the maps and odds that there are so far. */
export function skipTheRest(): void {
  ask({ kind: "stop" });
}

/** Opens the cave of one of the report's rows in the editor. */
export function openRow(index: number): void {
  trouble.value = undefined;
  ask({ kind: "open", index });
}
