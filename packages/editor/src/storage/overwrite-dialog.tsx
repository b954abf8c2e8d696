import type { VNode } from "preact";
import { closeDialog } from "../state/screen.js";
import { Button } from "../widgets/button.js";
import { Dialog } from "../widgets/dialog.js";

interface OverwriteProps {
  readonly name: string;
  /** Whether the file is to take another cave altogether, rather than having changed under this one. */
  readonly isOtherCave?: boolean;
  readonly onOverwrite: () => void;
  readonly onDownload: () => void;
}

/** Asks before a save replaces something that the editor did not put there. */
export function OverwriteDialog({ name, isOtherCave, onOverwrite, onDownload }: OverwriteProps): VNode {
  const choose = (choice: () => void) => (): void => {
    closeDialog();
    choice();
  };
  return (
    <Dialog title={isOtherCave ? `Replace ${name}?` : `${name} has changed on disk`}>
      <p>
        {isOtherCave
          ? "This cave did not come from that file."
          : "Something else has written to it since you opened it."}{" "}
        Overwriting loses what is in the file now.
      </p>
      <div class="row end">
        <Button look="outlined" onClick={closeDialog}>
          Cancel
        </Button>
        <Button look="outlined" onClick={choose(onDownload)}>
          Download mine
        </Button>
        <Button look="primary" onClick={choose(onOverwrite)}>
          Overwrite
        </Button>
      </div>
    </Dialog>
  );
}
