// A text file cannot hold room names, areas or a cave's own words. JSON is offered once for each cave that has some.
import { extrasLeftOut, FORMATS, type Format } from "@cave/engine/formats";
import { list } from "@cave/engine/wording";
import { effect, untracked } from "@preact/signals";
import type { Design } from "../state/design.js";
import { design } from "../state/editor.js";
import { type Notice, notify } from "../state/screen.js";
import { origin } from "./origins.js";

/** Losing these is no reason for the offer: most caves in the editor have some of them, and Save names them. */
const ORDINARY = [
  "descriptions",
  "name",
  "author",
  "intro",
  "allow",
  "rules",
  "positions",
  "hazards",
  "placement",
] as const;

/** The pieces of work for which the offer has been made. */
const offered = new Set<string>();

/** The parts of a cave's theme that a format cannot hold, in words. */
function themeLeftOut({ cave }: Design, format: Format): string[] {
  const { holds } = FORMATS[format];
  return holds === "all" ? [] : extrasLeftOut(cave, [...holds, ...ORDINARY]);
}

/** Whether to offer JSON for a design in this format. It says yes only once for each piece of work. */
export function takeJsonOffer(present: Design, format: Format): boolean {
  if (offered.has(present.work) || themeLeftOut(present, format).length === 0) return false;
  offered.add(present.work);
  return true;
}

/** Makes the offer when an edit adds the first thing of this kind. A cave that opens with one waits for Save. */
export function offerJsonOnEdit(offer: Notice["offer"]): void {
  let previous = design.value;
  effect(() => {
    const [before, present] = [previous, design.value];
    previous = present;
    untracked(() => {
      const { format } = origin.value;
      if (before.work !== present.work || themeLeftOut(before, format).length > 0) return;
      if (!takeJsonOffer(present, format)) return;
      const file = FORMATS[format].isFreeText ? "A text file" : "This file's format";
      const text = `${file} cannot hold ${list(themeLeftOut(present, format), "or")}, so only this editor keeps them.`;
      notify({ text, offer, outlastsEdits: true });
    });
  });
}
