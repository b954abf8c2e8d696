import type { ReadFile } from "@cave/engine/formats";
import { asFailure, type Failure } from "../failure.js";
import type { Skipped } from "../report/reporter.js";
import { type Found, findFiles, noCaveFiles, type SearchOptions } from "./find.js";
import { openCaveFile } from "./load.js";

/** What happened to a file: it was opened, it could not be read, or it was skipped. */
export type Taken =
  { readonly path: string; readonly file: ReadFile } | { readonly path: string; readonly failure: Failure } | Skipped;

/** The files that were found under one of the user's paths. */
export interface Search {
  readonly given: string;
  readonly found: readonly Found[];
  readonly failure?: Failure;
}

/** Finds the files under each path, without opening any. */
export function searchPaths(paths: readonly string[], options?: SearchOptions): Search[] {
  return [...new Set(paths)].map((given) => {
    try {
      return { given, found: findFiles(given, options) };
    } catch (error) {
      return { given, found: [], failure: asFailure(error) };
    }
  });
}

async function take({ path, isStray }: Found): Promise<Taken> {
  try {
    const file = await (isStray ? (await import("./strays.js")).tryStray(path) : openCaveFile(path));
    return "reason" in file ? file : { path, file };
  } catch (error) {
    return { path, failure: asFailure(error) };
  }
}

/** Opens the files one at a time. One that fails does not stop the others, and a path with no cave is a failure. */
export async function* takeIn(searches: readonly Search[]): AsyncGenerator<Taken> {
  for (const { given, found, failure } of searches) {
    let hasCave = false;
    for (const each of found) {
      const taken = await take(each);
      hasCave ||= !("reason" in taken);
      yield taken;
    }
    if (!hasCave) yield { path: given, failure: failure ?? noCaveFiles(given) };
  }
}
