import type { Refusal, Words } from "@cave/engine/model";
import { capitalised } from "@cave/engine/wording";
import { signal } from "@preact/signals";
import type { VNode } from "preact";

/** The dialog that is open. */
export const dialog = signal<VNode | undefined>(undefined);

/** The chosen side panel. A small screen shows only that one; a large one shows all but Source together. */
export const sideTab = signal<"none" | "details" | "source" | "odds" | "problems">("none");

/** A line that the source pane should show next. */
export const wantedLine = signal<number | undefined>(undefined);

/** Whether the editor was opened with no file and no draft, and the visitor has not yet closed the welcome. */
export const isFirstVisit = signal(false);

export const isPlaying = signal(false);

/** The own words of the cave that is being played, which the pictures and Help then follow. */
export const playedWords = signal<Words | undefined>(undefined);

export function closeDialog(): void {
  dialog.value = undefined;
}

/** Moves the focus to an element once the pending changes are on screen. */
export function focusSoon(id: string): void {
  setTimeout(() => document.getElementById(id)?.focus());
}

/** A message over the map. One that is not an error and offers nothing goes away by itself. */
export interface Notice {
  readonly text: string;
  readonly isError?: boolean;
  /** Whether it stays while the user goes on editing. */
  readonly outlastsEdits?: boolean;
  readonly offer?: { readonly label: string; readonly run: () => void };
}

const SHOWN_FOR_MS = 7000;

export const notice = signal<Notice | undefined>(undefined);

/** Shows a message over the map, replacing any earlier one. */
export function notify(next: Notice): void {
  notice.value = next;
  if (next.isError || next.offer) return;
  setTimeout(() => {
    if (notice.value === next) notice.value = undefined;
  }, SHOWN_FOR_MS);
}

/** A refusal or a diagnostic as whole sentences. */
export function sentences({ message, help }: Pick<Refusal, "message" | "help">): string {
  return `${capitalised(message)}. ${capitalised(help)}`;
}
