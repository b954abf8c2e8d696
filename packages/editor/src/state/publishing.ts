// How a published game deals: as Play was last set, with what only a published game has.
import type { FirstDeal } from "@cave/engine/map";
import { computed, signal } from "@preact/signals";
import { work } from "./editor.js";
import { playChoices, rememberChoices } from "./play-choices.js";

const extras = signal<{ work: string; deal: FirstDeal } | undefined>(undefined);

/** What a play link or a one-file game of the current cave starts with. */
export const publishedDeal = computed(
  (): FirstDeal => ({ ...(extras.value?.work === work.value && extras.value.deal), ...playChoices.value }),
);

/** Sets how the current cave is published. Play takes the same rules and fairness. */
export function publishWith({ rules, classic, fair, ...deal }: FirstDeal): void {
  extras.value = { work: work.peek(), deal };
  rememberChoices({ rules, classic, fair });
}
