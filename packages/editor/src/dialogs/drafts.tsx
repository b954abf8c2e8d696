import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { StoredDraft } from "../storage/drafts.js";
import { openDraft } from "../storage/open.js";
import { disk, tab } from "../storage/origins.js";
import { Button } from "../widgets/button.js";
import { Dialog } from "../widgets/dialog.js";

/** The drafts that this browser keeps. Deleting one that has been edited takes a second press. */
export function DraftsDialog(): VNode {
  const [drafts, setDrafts] = useState(() => tab.drafts.list());
  const [toDelete, setToDelete] = useState<StoredDraft>();
  const remove = (draft: StoredDraft): void => {
    setToDelete(draft);
    if (!draft.isUntouched && draft !== toDelete) return;
    disk.discard(draft);
    setDrafts(drafts.filter((other) => other !== draft));
  };
  return (
    <Dialog title="Drafts">
      <p class="small">
        {drafts.length > 0 ? "Every change is kept in this browser as you make it." : "This browser holds no drafts."}
      </p>
      <ul class="listing">
        {drafts.map((draft) => {
          const { fileName } = draft.origin;
          const isOpen = draft.id === tab.draftId;
          return (
            <li key={draft.id}>
              <button type="button" class="entry" disabled={isOpen} onClick={() => openDraft(draft)}>
                <strong>
                  {fileName}
                  {draft.isUnsaved && " (unsaved)"}
                  {isOpen && ", open now"}
                </strong>
                <span class="small">
                  {draft.summary} ·{" "}
                  {new Date(draft.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}
                </span>
              </button>
              {!isOpen && (
                <Button icon="trash" label={`Delete the draft of ${fileName}`} onClick={() => remove(draft)}>
                  {draft === toDelete && "Really delete"}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
