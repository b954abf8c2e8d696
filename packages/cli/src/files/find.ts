import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { formatOfName } from "@cave/engine/files";
import { Failure, fileFailure } from "../failure.js";
import { STANDARD_STREAM } from "./read.js";

/** Sorts "2.txt" before "10.txt", the same in every locale. */
function sortKey(name: string): string {
  return name.replace(/\d+/g, (digits) => digits.padStart(16, "0"));
}

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .sort((first, second) => (sortKey(first.name) < sortKey(second.name) ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return filesUnder(path);
      // A DOT file in a folder is more often an export, or some other diagram, than a cave to check.
      const isCave = ![undefined, "dot"].includes(formatOfName(entry.name));
      return (entry.isFile() || entry.isSymbolicLink()) && isCave ? [path] : [];
    });
}

/** The path itself, or for a folder the files below it whose names end as caves' do. Hidden ones are passed over. */
export function findCaveFiles(path: string): string[] {
  let files: string[];
  try {
    files = path !== STANDARD_STREAM && statSync(path).isDirectory() ? filesUnder(path) : [path];
  } catch (error) {
    throw fileFailure("read", (error as NodeJS.ErrnoException).path ?? path, error);
  }
  if (files.length > 0) return files;
  throw new Failure(
    `there are no cave files in ${path}`,
    "a folder is searched for endings such as .txt and .json. Name any other file itself.",
  );
}
