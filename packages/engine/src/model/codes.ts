/** Errors make a cave invalid, warnings do so only when strict, and notes never do. */
export type Severity = "error" | "warning" | "note";

/** Every diagnostic code, with its usual severity. */
export const SEVERITIES = {
  syntax: "error",
  schema: "error",
  "too-large": "error",
  "unclear-layout": "error",
  "broken-line": "error",
  "room-count": "error",
  "duplicate-room": "error",
  "room-number": "error",
  "neighbour-count": "error",
  "unknown-room": "error",
  "duplicate-tunnel": "error",
  "self-tunnel": "error",
  "one-way-tunnel": "error",
  "unreachable-room": "error",
  "too-many-hazards": "error",
  "bad-placement": "error",
  "out-of-bounds": "error",
  "unsafe-start": "error",
  "duplicate-pit": "error",
  "missing-description": "warning",
  "gold-unreachable": "warning",
  "pit-off-grid": "warning",
  "simulator-refuses": "warning",
  "odd-cave-loop": "note",
  "nonstandard-layout": "note",
  assumption: "note",
} as const satisfies Record<string, Severity>;

/** The stable name of a rule. Later releases may add codes. */
export type Code = keyof typeof SEVERITIES;

/** All codes, in the order of the manual. */
export const CODES = Object.keys(SEVERITIES) as Code[];

/** The rules that a designer might break on purpose and still have a game to play. Front ends offer to allow these. */
export const ALLOWABLE_CODES: readonly Code[] = [
  "neighbour-count",
  "duplicate-tunnel",
  "self-tunnel",
  "one-way-tunnel",
  "unreachable-room",
  "missing-description",
  "gold-unreachable",
];

/** The codes which mean that no cave could be read. They cannot be allowed. */
export const UNREADABLE_CODES: readonly Code[] = ["syntax", "schema", "too-large"];
