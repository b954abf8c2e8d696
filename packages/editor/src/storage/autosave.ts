import { summarise } from "@cave/engine/caves";
import { toJson } from "@cave/engine/files";
import { batch, effect, signal, untracked } from "@preact/signals";
import { type Design, designOf, readContent } from "../state/design.js";
import { commit, design } from "../state/editor.js";
import { notify } from "../state/notices.js";
import { type Draft, draftIdOf, type Origin, randomId, readDraft, setTabDraft, writeDraft } from "./drafts.js";
import { isUnsaved, origin, setOrigin } from "./origins.js";

/** The draft that a piece of work is kept in, and what this tab last read from it or wrote to it. */
interface Slot {
  id: string;
  revision?: string;
  design?: Design;
  origin?: Origin;
  isUntouched: boolean;
}

const slots = new Map<string, Slot>();

/** Why drafts cannot be kept just now, if they cannot. */
export const storageTrouble = signal<string | undefined>(undefined);

/** The id of the draft that a piece of work is kept in. */
export function draftIdFor(work: string): string | undefined {
  return slots.get(work)?.id;
}

/** Has a new piece of work carry on in the place of a draft that holds nothing unsaved. */
export function succeedDraft(work: string, { id, revision, isUntouched }: Draft): void {
  slots.set(work, { id, revision, isUntouched });
}

/** The design that a draft holds, which from now on is kept in that draft. Undefined if it is damaged. */
export function resumeDraft(draft: Draft, work = randomId()): Design | undefined {
  const { cave } = readContent(draft.cave);
  if (!cave) return undefined;
  const resumed = { ...designOf(work, cave, draft.source), file: draft.file, awaitsLayout: draft.awaitsLayout };
  slots.set(work, {
    id: draft.id,
    revision: draft.revision,
    design: resumed,
    origin: draft.origin,
    isUntouched: draft.isUntouched,
  });
  setOrigin(work, draft.origin);
  return resumed;
}

function store(present: Design, from: Origin): void {
  const slot = slots.get(present.work) ?? { id: present.work, isUntouched: true };
  slots.set(present.work, slot);
  const stored = readDraft(slot.id);
  if (stored && slot.design === present && slot.origin === from) {
    setTabDraft(slot.id);
    return;
  }
  if (stored && stored.revision !== slot.revision) {
    slot.id = randomId();
    notify({
      text: "Another tab has changed this draft. Its work is safe, and this tab now has a copy of its own. Both are under File, Drafts.",
      isError: true,
    });
  }
  slot.isUntouched &&= !isUnsaved.value && (slot.design === undefined || slot.design.awaitsLayout === true);
  const revision = randomId();
  try {
    const { source, file, awaitsLayout, cave } = present;
    const facts = {
      origin: from,
      isUnsaved: isUnsaved.value,
      isUntouched: slot.isUntouched,
      summary: [cave.name, summarise(cave)].filter(Boolean).join(": "),
    };
    writeDraft({
      version: 1,
      id: slot.id,
      revision,
      time: Date.now(),
      ...facts,
      cave: toJson(cave),
      source,
      file,
      awaitsLayout,
    });
    Object.assign(slot, { revision, design: present, origin: from });
    setTabDraft(slot.id);
    storageTrouble.value = undefined;
  } catch (error) {
    storageTrouble.value = (error as Error).name === "QuotaExceededError" ? "is full" : "is blocked";
  }
}

function followOtherTab({ key }: StorageEvent): void {
  const { work } = design.value;
  const slot = slots.get(work);
  // A tab whose own last edit could not be stored has work that following would bury.
  if (!slot || draftIdOf(key) !== slot.id || slot.design !== design.value) return;
  const draft = readDraft(slot.id);
  if (!draft || draft.revision === slot.revision) return;
  batch(() => {
    const newer = resumeDraft(draft, work);
    if (newer) commit(newer, "other tab");
  });
}

/** Keeps every change in the browser at once, so that not even a crash loses it. It never touches a file. */
export function startAutosave(): void {
  effect(() => {
    const [present, from] = [design.value, origin.value];
    untracked(() => store(present, from));
  });
  addEventListener("storage", followOtherTab);
  addEventListener("beforeunload", (event) => {
    if (storageTrouble.value && isUnsaved.value) event.preventDefault();
  });
}
