import type { Cave, Format } from "@cave/engine";

/** The formats that the editor offers for each kind of cave, with their names on screen. */
export const FORMAT_NAMES: Readonly<Record<Cave["kind"], Partial<Record<Format, string>>>> = {
  tunnels: { text: "Text", json: "JSON" },
  grid: { json: "JSON", holder: "Holder", uci: "UCI" },
};
