import { Random } from "@cave/engine/caves";
import type { Format } from "@cave/engine/files";
import { computed, signal } from "@preact/signals";
import { type Design, sourceIn } from "../state/design.js";
import { design, work } from "../state/editor.js";
import type { Origin } from "./drafts.js";

const origins = signal<Readonly<Record<string, Origin>>>({});

/** Where the present work came from. */
export const origin = computed(
  (): Origin => origins.value[work.value] ?? { fileName: "cave.txt", format: "text", saved: "" },
);

/** Whether the present work differs from what was last opened or saved. */
export const isUnsaved = computed(() => {
  const { source } = design.value;
  const { format, saved } = origin.value;
  return (source?.isAhead === true && source.format !== format) || fingerprint(design.value, format) !== saved;
});

export function setOrigin(ofWork: string, next: Origin): void {
  origins.value = { ...origins.value, [ofWork]: next };
}

/** A short stand-in for the file that a design would be saved as. */
export function fingerprint(of: Design, format: Format): string {
  const source = sourceIn(of, format) ?? sourceIn(of, "json");
  return Random.from(source?.base64 ?? source?.text ?? "", "fingerprint").state.join();
}
