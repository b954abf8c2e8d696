/** The name of a file format. */
export type Format =
  "text" | "json" | "dot" | "graphml" | "graph6" | "sparse6" | "holder" | "uci" | "letters" | "table";

/** The formats that have a writer. They stand apart from the table, so that `--help` loads no reader. */
export const WRITTEN_FORMATS: readonly Format[] = [
  "text",
  "json",
  "dot",
  "graphml",
  "graph6",
  "sparse6",
  "holder",
  "uci",
  "letters",
];
