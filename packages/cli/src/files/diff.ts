import { realpathSync } from "node:fs";
import { dirname, isAbsolute, relative, sep } from "node:path";
import type { OpenDocument } from "@cave/engine/edit";
import { createPatch, OMIT_HEADERS } from "diff";
import { remark } from "../terminal/remarks.js";
import { stdout } from "../terminal/streams.js";
import { painterFor, type Style, terminalSafe } from "../terminal/text.js";
import { displayName, STANDARD_STREAM } from "./read.js";

/** Finding the shortest diff is quadratic in its length. Past this many lines the whole file is shown as replaced. */
const LONGEST_DIFF = 4000;
const STRETCH = 1 << 16;
const STYLES: Readonly<Record<string, Style>> = { "+": "good", "-": "error", "@": "frame", "\\": "dim" };

/** Each line of a text with a sign before it, some thousands at a time, so that they are never all in memory. */
function* signed(sign: string, text: string): Generator<string[]> {
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = text.indexOf("\n", start + STRETCH) + 1 || text.length;
    const lines = text.slice(start, end).replace(/\n$/, "").split("\n");
    yield lines.map((line) => sign + line);
  }
  if (!text.endsWith("\n")) yield ["\\ No newline at end of file"];
}

function countLines(text: string): number {
  let lines = 0;
  for (let start = 0; start < text.length; start = text.indexOf("\n", start) + 1 || text.length) lines++;
  return lines;
}

/** Whether more than `LONGEST_DIFF` lines are sure to differ. It tallies lines by hash, and so holds none of them. */
function differsTooMuch(before: string, after: string): boolean {
  const tally = new Int32Array(STRETCH);
  for (const [text, step] of [
    [before, 1],
    [after, -1],
  ] as const)
    for (let index = 0, hash = 0; index < text.length; index++) {
      if (text[index] !== "\n") hash = (31 * hash + text.charCodeAt(index)) % STRETCH;
      else {
        tally[hash] += step;
        hash = 0;
      }
    }
  return tally.reduce((sum, surplus) => sum + Math.abs(surplus), 0) > LONGEST_DIFF + 2;
}

/** The lines of the diff, in batches. */
function* hunkLines(before: string, after: string): Generator<string[]> {
  const options = { context: 3, maxEditLength: LONGEST_DIFF, headerOptions: OMIT_HEADERS };
  const hunks = differsTooMuch(before, after) ? undefined : createPatch("", before, after, "", "", options);
  if (hunks !== undefined) {
    yield hunks.split("\n").filter((line) => line !== "");
    return;
  }
  yield [`@@ -1,${countLines(before)} +1,${countLines(after)} @@`];
  yield* signed("-", before);
  yield* signed("+", after);
}

/** The file's path as patch and git find it. Neither follows a link, or leaves the folder that it is run in. */
function pathToPatch(path: string, root?: string): string {
  let real: string;
  try {
    real = realpathSync.native(path);
  } catch {
    // A pipe such as /dev/fd/63 has no real path.
    return path;
  }
  const holds = (folder: string): boolean => {
    const way = relative(folder, real);
    return way.split(sep)[0] !== ".." && !isAbsolute(way);
  };
  const [here, shared] = [".", root ?? "."].map((folder) => realpathSync.native(folder));
  const home = [here, shared].find(holds) ?? dirname(real);
  if (home !== here) remark("note", `the file is outside this folder, so apply the diff in ${home}`);
  const steps = relative(home, real).split(sep);
  // git and `patch -p1` drop the first step of a path, and `patch -p0` does not. "./" suits them all.
  return steps.length === 1 ? steps[0] : `./${steps.join("/")}`;
}

/** A file name for a diff's header. The library leaves out the tab that `patch` needs after a name with a space. */
function quoted(name: string): string {
  const escaped = name.replace(/["\\]|[^ -~\x80-\uffff]/g, (character) =>
    '"\\'.includes(character) ? `\\${character}` : `\\${character.charCodeAt(0).toString(8).padStart(3, "0")}`,
  );
  if (escaped !== name || name !== name.trim()) return `"${escaped}"`;
  return name.includes(" ") ? `${name}\t` : name;
}

/** A diff cannot be escaped, so GitHub Actions is told to ignore commands in it. patch and git skip these lines. */
function withoutWorkflowCommands(write: () => void): void {
  const token = process.env.GITHUB_ACTIONS ? crypto.randomUUID() : undefined;
  if (token) stdout.writeLines([`::stop-commands::${token}`]);
  write();
  if (token) stdout.writeLines([`::${token}::`]);
}

/**
 * Writes a unified diff: of the exact bytes for a pipe or a file, and of the text, made safe, for a terminal.
 * Files outside this folder are named from `root`, so that their diffs apply together.
 */
export function showDiff(path: string, before: OpenDocument, after: OpenDocument, root?: string): void {
  // In Latin-1 each byte is one character, so any encoding passes through unharmed.
  const [old, fresh] = [before, after].map((document) => Buffer.from(document.bytes()).toString("latin1"));
  if (old === fresh) return;
  const name = path === STANDARD_STREAM ? displayName(path) : quoted(pathToPatch(path, root));
  const header = [`--- ${name}`, `+++ ${name}`];
  if (!stdout.isTerminal) {
    withoutWorkflowCommands(() => {
      stdout.writeLines(header);
      for (const lines of hunkLines(old, fresh)) stdout.write(Buffer.from(`${lines.join("\n")}\n`, "latin1"));
    });
    return;
  }
  const paint = painterFor(stdout);
  const [oldText, freshText] = [before, after].map(({ text }) => text.replace(/\r+\n?/g, "\n"));
  stdout.writeLines(header.map((line) => paint("bold", terminalSafe(line.trimEnd()))));
  for (const lines of hunkLines(oldText, freshText))
    stdout.writeLines(
      lines.map((line) => (line[0] in STYLES ? paint(STYLES[line[0]], terminalSafe(line)) : terminalSafe(line))),
    );
}
