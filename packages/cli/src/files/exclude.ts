import { basename, relative, resolve, sep } from "node:path";
import picomatch from "picomatch";

/** As in Ruff, `*` also matches a slash. */
const MATCHING = { bash: true, dot: true, nonegate: true, noextglob: true, nocase: process.platform === "win32" };

/** Whether --exclude leaves out a file or folder that was found by searching `root`. */
export type Exclusion = (path: string, root: string) => boolean;

function exclusionFor(pattern: string): Exclusion {
  // Either slash works everywhere, so that one script serves Windows and macOS.
  const glob = pattern.replaceAll("\\", "/").replace(/(?<=.)\/+$/, "");
  // Round brackets match themselves, as in "cave (1).txt".
  const fits = picomatch(glob.replace(/[()|+"]/g, "[$&]"), { ...MATCHING, literalBrackets: false, posix: true });
  if (!glob.includes("/")) return (path) => fits(basename(path));
  return (path, root) =>
    [relative(".", path), relative(root, path), resolve(path)].some((way) => fits(way.replaceAll(sep, "/")));
}

/** A pattern without a slash matches a name at any depth. One with a slash matches a path from here or from `root`. */
export function excluding(patterns: readonly string[] = []): Exclusion {
  const exclusions = patterns.map(exclusionFor);
  return (path, root) => exclusions.some((isExcluded) => isExcluded(path, root));
}
