const FILES = import.meta.glob<string>("../../../../caves/*", { query: "?raw", import: "default", eager: true });

/** The text of each cave that comes with Cave, by file name. */
export const READY_CAVES: ReadonlyMap<string, string> = new Map(
  Object.entries(FILES).map(([path, text]) => [path.slice(path.lastIndexOf("/") + 1), text]),
);
