import { signal } from "@preact/signals";
import type { VNode } from "preact";

/** The dialog that is open. */
export const dialog = signal<VNode | undefined>(undefined);

/** The panel that was asked for. A small screen shows it alone; a large one has room for all but Source at once. */
export const sideTab = signal<"none" | "details" | "source" | "odds" | "problems">("none");

/** A line that the source pane should show next. */
export const wantedLine = signal<number | undefined>(undefined);

export const isPlaying = signal(false);

export function closeDialog(): void {
  dialog.value = undefined;
}

/** Moves the focus to an element once the pending changes are on screen. */
export function focusSoon(id: string): void {
  setTimeout(() => document.getElementById(id)?.focus());
}
