import { type Format, writeCave } from "@cave/engine/formats";
import type { VNode } from "preact";
import { cave } from "../state/editor.js";
import { closeDialog } from "../state/screen.js";
import { Button } from "../widgets/button.js";
import { Dialog } from "../widgets/dialog.js";

/** Says why the cave can no longer be saved in the form that it came in, and offers the formats that can hold it. */
export function CarryOnDialog({ reason, onChoose }: { reason: string; onChoose: (format: Format) => void }): VNode {
  const fitsText = writeCave(cave.value, "text").ok;
  const choose = (format: Format) => (): void => {
    closeDialog();
    onChoose(format);
  };
  return (
    <Dialog title="Save it as a new file?">
      <p>{reason} You can carry on in a new file, and the original stays as it is.</p>
      <div class="row end">
        <Button look="outlined" onClick={closeDialog}>
          Cancel
        </Button>
        <Button look={fitsText ? "outlined" : "primary"} onClick={choose("json")}>
          Carry on as JSON
        </Button>
        {fitsText && (
          <Button look="primary" onClick={choose("text")}>
            Carry on as text
          </Button>
        )}
      </div>
    </Dialog>
  );
}
