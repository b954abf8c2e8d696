import { statSync } from "node:fs";
import { join, posix } from "node:path";
import { readText } from "./sources.js";

const DATA_FILE = /^[^\n"<>|?*%{}]*[\w)]\.(txt|text|dat|data|csv|in|cave|map|cfg)$/i;
const CAVE_WORD = /cav|room|map|layout|level|wump|maze|input/i;
const OTHER_WORD = /score|save|log|out|result|readme|instruct|help|rule|intro|art|title/i;
/** A header, and then a room with its three tunnels. */
const CAVE_START = /^\s*\d+([ \t,]+\d+){0,4}[ \t]*[\r\n]\s*\d+([\s,]+\d+){3}/;
const LARGEST_CAVE = 1 << 20;

/** How Java, Python, Node and C say that a file is missing. */
const MISSING = [
  /^(?:.*: )?(.+?) \((?:No such file|The system cannot find)/gm,
  /NoSuchFileException: (.+)/g,
  /no such file or directory(?::|, open) ['"](.+)['"]/gi,
  /^(?:.*: )?(\S+): No such file/gm,
];

/** The hand-in's files that hold a cave. A program may pick any of them, so each is replaced. */
export function ownCaves(folder: string, files: readonly string[]): string[] {
  return files.filter(
    (file) =>
      !file.includes("node_modules/") &&
      statSync(join(folder, file)).size <= LARGEST_CAVE &&
      CAVE_START.test(readText(join(folder, file))),
  );
}

/** The strings in the source that may name a cave file, the likeliest first. */
export function namesIn(literals: readonly string[]): string[] {
  const names = [...new Set(literals)].filter((literal) => literal.length < 200 && DATA_FILE.test(literal));
  const likelihood = (name: string): number => {
    const file = posix.basename(name.replaceAll("\\", "/"));
    return Number(CAVE_WORD.test(file)) - Number(OTHER_WORD.test(file)) - Number(/\s/.test(file));
  };
  return names.sort((a, b) => likelihood(b) - likelihood(a));
}

/** The files that a program's output says are missing. */
export function missingIn(output: string): string[] {
  const lines = output.split("\n").filter((line) => line.length < 1000);
  const name = (line: string): string | undefined =>
    MISSING.map((pattern) => [...line.matchAll(pattern)][0]?.[1]).find(Boolean);
  // Python doubles each backslash.
  return lines.flatMap((line) => name(line)?.replaceAll("\\\\", "\\").trim() ?? []);
}

/** Whether a prompt asks for the name of a file. */
export function asksForFile(prompt: string): boolean {
  return /file|\bpath\b|\.txt\b/i.test(prompt) && !/\by(es)?\s*(\/|or)\s*no?\b/i.test(prompt);
}

/** Where a program expects to run: its main file's folder or one above, whichever makes most of its strings name files. */
export function workingFolder(main: string, literals: readonly string[], files: readonly string[]): string {
  const known = new Set(files);
  const hits = (folder: string): number => literals.filter((name) => known.has(posix.join(folder, name))).length;
  let best = posix.dirname(main);
  for (let folder = best; folder !== "."; ) {
    folder = posix.dirname(folder);
    if (hits(folder) >= hits(best)) best = folder;
  }
  return best;
}
