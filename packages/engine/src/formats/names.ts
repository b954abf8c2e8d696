/** Every format, with the file endings that stand for it. The first ending is the one to write. */
export const FORMAT_ENDINGS = {
  text: [".txt", ".cave", ".dat"],
  json: [".json"],
  dot: [".dot", ".gv"],
  graphml: [".graphml"],
  graph6: [".g6"],
  sparse6: [".s6"],
  holder: [".txt"],
  uci: [".txt"],
} as const satisfies Record<string, readonly string[]>;

/** The name of a file format. */
export type Format = keyof typeof FORMAT_ENDINGS;

/** The formats that hold grid caves. All but JSON hold nothing else. */
export const GRID_FORMATS: readonly Format[] = ["json", "holder", "uci"];

/** The names of all formats. */
export const FORMATS = Object.keys(FORMAT_ENDINGS) as Format[];

/** The format that a file's name suggests, if any. */
export function formatOfName(name: string): Format | undefined {
  const lower = name.toLowerCase();
  return FORMATS.find((format) => FORMAT_ENDINGS[format].some((ending) => lower.endsWith(ending)));
}
