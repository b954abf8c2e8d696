import { grouped } from "@cave/engine/wording";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../widgets/button.js";
import { Dialog } from "../widgets/dialog.js";
import { Field } from "../widgets/fields.js";

/** Chat services and mail programs commonly cut a message or an address at about this length. */
const LONGEST_SAFE_LINK = 2000;

/** Where a click on one of this editor's links opens it. */
export function whereLinksWork(): "anywhere" | "here" | "nowhere" {
  if (!location.protocol.startsWith("http")) return "nowhere";
  return ["127.0.0.1", "localhost"].includes(location.hostname) ? "here" : "anywhere";
}

/** Shows a link, and copies it. */
export function LinkBox({ label, link }: { label: string; link: string }): VNode {
  const [outcome, setOutcome] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("Copied.");
    } catch {
      setOutcome("The browser would not copy it. Select the link and copy it yourself.");
    }
  };
  return (
    <>
      {link.length > LONGEST_SAFE_LINK && (
        <p class="refusal">
          This link has {grouped(link.length)} characters, and email or chat may cut off links longer than{" "}
          {grouped(LONGEST_SAFE_LINK)}. It is safer to send a file.
        </p>
      )}
      <Field label={label}>
        {(id) => (
          <div class="row">
            <input id={id} readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
            <Button look="primary" isDisabled={link === ""} onClick={copy}>
              Copy
            </Button>
          </div>
        )}
      </Field>
      <p class="small" role="status">
        {/* The line keeps its height, or the centred dialog would move under the pointer. */}
        {outcome || "\u00a0"}
      </p>
    </>
  );
}

const ADVICE = {
  anywhere: "",
  here: " This address only works on your computer. Other people can open the cave by pasting the link onto the map in their own Cave editor.",
  nowhere:
    " This editor has no web address, so clicking the link will not open it. Other people can paste it onto the map in their own Cave editor. If they have none, send them the file from File → Download the editor with this cave.",
};

/** Shows a link that opens the cave in the designer. */
export function ShareDialog({ link }: { link: string }): VNode {
  return (
    <Dialog title="Share a link">
      <p>The whole cave is in the link, and nothing is uploaded.{ADVICE[whereLinksWork()]}</p>
      <p>It opens the designer, which shows everything. For players, choose File → Publish a game.</p>
      <LinkBox label="Link" link={link} />
    </Dialog>
  );
}
