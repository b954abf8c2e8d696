import { basename, relative, resolve, sep } from "node:path";
import picomatch from "picomatch";
import { remark } from "../terminal/remarks.js";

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

const warned = new Set<string>();

/** The patterns that may have been meant, if PowerShell has turned a,b into "a b". A name may have a blank too. */
function partsOfLostList(pattern: string): string[] {
  const parts = pattern.trim().split(/ +/);
  return parts.length > 1 && !pattern.includes(",") && !parts.includes("*") ? parts : [];
}

function warnOfLostList(pattern: string, path: string): void {
  if (warned.has(pattern)) return;
  warned.add(pattern);
  const list = partsOfLostList(pattern).join(",");
  remark(
    "warning",
    `${path} is not left out, because "${pattern}" is one pattern. PowerShell turns commas into blanks, so write a list in quotes: --exclude "${list}"`,
  );
}

/** A pattern without a slash matches a name at any depth. One with a slash matches a path from here or from `root`. */
export function excluding(patterns: readonly string[] = []): Exclusion {
  const exclusions = patterns.map(exclusionFor);
  const parts = patterns.flatMap((pattern) =>
    partsOfLostList(pattern).map((part) => ({ pattern, fits: exclusionFor(part) })),
  );
  return (path, root) => {
    if (exclusions.some((isExcluded) => isExcluded(path, root))) return true;
    for (const { pattern, fits } of parts) if (fits(path, root)) warnOfLostList(pattern, path);
    return false;
  };
}
