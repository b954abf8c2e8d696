import { grouped } from "@cave/engine/wording";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../widgets/button.js";
import { Dialog } from "../widgets/dialog.js";

/** Chat services and mail programs commonly cut a message or an address at about this length. */
const LONGEST_SAFE_LINK = 2000;

/** Shows a share link, and copies it. */
export function ShareDialog({ link }: { link: string }): VNode {
  const [outcome, setOutcome] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("Copied.");
    } catch {
      setOutcome("The browser would not copy it. Select the link and copy it yourself.");
    }
  };
  const isLocal = ["127.0.0.1", "localhost"].includes(location.hostname);
  return (
    <Dialog title="Share a link">
      <p>
        The whole cave is in the link, and nothing is uploaded.
        {!link.startsWith("http") &&
          " This editor has no web address, so clicking the link will not open it. Other people can paste it onto the map in their own Cave editor. If they have none, send them the file from File → Download the editor with this cave."}
        {isLocal &&
          " This address only works on your computer. Other people can open the cave by pasting the link onto the map in their own Cave editor."}
      </p>
      {link.length > LONGEST_SAFE_LINK && (
        <p class="refusal">
          This link has {grouped(link.length)} characters, and email or chat may cut off links longer than{" "}
          {grouped(LONGEST_SAFE_LINK)}. It is safer to send the cave as a file.
        </p>
      )}
      <div class="row">
        <input aria-label="Link" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        <Button look="primary" onClick={copy}>
          Copy
        </Button>
      </div>
      <p class="small" role="status">
        {/* The line keeps its height, or the centred dialog would move under the pointer. */}
        {outcome || "\u00a0"}
      </p>
    </Dialog>
  );
}
