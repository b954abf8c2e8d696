import type { Refusal } from "@cave/engine/model";
import { capitalised } from "@cave/engine/wording";
import { signal } from "@preact/signals";

/** A message over the map. One that is not an error and offers nothing goes away by itself. */
export interface Notice {
  readonly text: string;
  readonly isError?: boolean;
  readonly offer?: { readonly label: string; readonly run: () => void };
}

const SHOWN_FOR_MS = 7000;

export const notice = signal<Notice | undefined>(undefined);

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
