// The rules and fairness that were chosen in Play. The next game starts with them, and a published game keeps them.
import type { FirstDeal } from "@cave/engine/map";
import { computed, signal } from "@preact/signals";
import { cave, work } from "./editor.js";

/** What Play remembers from one game to the next. */
export type PlayChoices = Pick<FirstDeal, "rules" | "classic" | "fair">;

/** Choices are for one piece of work, and give way when the cave itself is given other rules. */
const subject = computed(() => `${work.value} ${cave.value.kind === "grid" ? "grid" : cave.value.rules}`);

const chosen = signal<{ subject: string; choices: PlayChoices } | undefined>(undefined);

/** The choices for the cave that is being designed. It is empty until that cave has been played. */
export const playChoices = computed(
  (): PlayChoices => (chosen.value?.subject === subject.value ? chosen.value.choices : {}),
);

/** Remembers the choices for the cave that is being designed. */
export function rememberChoices(choices: PlayChoices): void {
  chosen.value = { subject: subject.peek(), choices };
}
