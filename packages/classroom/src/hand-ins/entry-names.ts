import { partsOf } from "./file.js";

/** Most disks allow a name 255 bytes, and a letter can take three. */
const MOST_LETTERS = 200;
const MOST_FOLDERS = 40;

/** A name that is only a name on every system: no drive, stream or device, and nothing that Windows would trim. */
function harmless(name: string): string {
  return name
    .slice(-MOST_LETTERS)
    .replace(/[\p{Cc}<>:"|?*]|[. ]$/gu, "_")
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))/i, "$1_");
}

/** The names in one folder, in lower case, because Windows and macOS take no notice of case. */
interface Folder {
  readonly taken: Map<string, number>;
  readonly folders: Map<string, Folder & { readonly name: string }>;
}

function claim({ taken }: Folder, name: string): string {
  const key = name.toLowerCase();
  for (let copy = taken.get(key) ?? 1; ; copy++) {
    const free = copy === 1 ? name : name.replace(/(\.[^.]*)?$/, ` (${copy})$1`);
    if (taken.has(free.toLowerCase())) continue;
    taken.set(free.toLowerCase(), 2).set(key, copy + 1);
    return free;
  }
}

/**
 * Makes a function that gives each entry of one zip a path of its own below the zip, whatever the entry calls itself.
 * `..`, a drive and a leading slash are dropped, and the second `cave.txt` becomes `cave (2).txt`.
 */
export function entryNamer(): (entryName: string) => string {
  const root: Folder = { taken: new Map(), folders: new Map() };
  return (entryName) => {
    const parts = partsOf(entryName.normalize().replace(/^[a-z]:/i, ""))
      .filter((part) => !/^\.{0,2}$/.test(part))
      .map(harmless);
    const name = parts.pop() ?? "_";
    let folder = root;
    const way = parts.slice(0, MOST_FOLDERS).map((part) => {
      const next = folder.folders.get(part) ?? { name: claim(folder, part), taken: new Map(), folders: new Map() };
      folder.folders.set(part, next);
      folder = next;
      return next.name;
    });
    return [...way, claim(folder, name)].join("/");
  };
}
