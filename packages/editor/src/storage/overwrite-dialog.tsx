import type { VNode } from "preact";
import { closeDialog } from "../state/screen.js";
import { Button } from "../widgets/button.js";
import { Dialog } from "../widgets/dialog.js";

const MOST_LINES = 40;

interface OverwriteProps {
  readonly name: string;
  /** True when saving a different cave over the file, and false when the file changed on disk. */
  readonly isOtherCave: boolean;
  readonly theirs: string;
  readonly mine: string;
  readonly onOverwrite: () => void;
  readonly onDownload: () => void;
  readonly onTake: () => void;
}

/** The numbered lines of `text` that `other` lacks. */
function LinesOnlyIn({ title, text, other }: { title: string; text: string; other: string }): VNode | null {
  const shared = new Set(other.split("\n"));
  const lines = text.split("\n").flatMap((line, index) => (shared.has(line) ? [] : `Line ${index + 1}:  ${line}`));
  if (lines.length === 0) return null;
  const more = lines.length > MOST_LINES ? [`and ${lines.length - MOST_LINES} more`] : [];
  return (
    <label class="field">
      <span class="small">{title}</span>
      <textarea
        readOnly
        onFocus={({ currentTarget }) => currentTarget.setSelectionRange(0, 0)}
        rows={Math.min(lines.length + 1, 7)}
        value={[...lines.slice(0, MOST_LINES), ...more].join("\n")}
      />
    </label>
  );
}

/** Asks before a save replaces something that the editor did not put there, and shows how the two differ. */
export function OverwriteDialog({ name, isOtherCave, theirs, mine, ...choices }: OverwriteProps): VNode {
  const choose = (choice: () => void) => (): void => {
    closeDialog();
    choice();
  };
  return (
    <Dialog isWide title={isOtherCave ? `Replace ${name}?` : `${name} has changed on disk`}>
      <p>
        {isOtherCave
          ? "The file contains a different cave from the one that you are editing."
          : "Another program has changed it since you opened it."}{" "}
        Overwriting loses what is in the file now. If you open it instead, your version stays under File → Drafts.
      </p>
      <LinesOnlyIn title="Only on disk" text={theirs} other={mine} />
      <LinesOnlyIn title="Only in your version" text={mine} other={theirs} />
      <div class="row end">
        <Button look="outlined" onClick={closeDialog}>
          Cancel
        </Button>
        <Button look="outlined" onClick={choose(choices.onDownload)}>
          Download mine
        </Button>
        <Button look="outlined" onClick={choose(choices.onTake)}>
          Open the file on disk
        </Button>
        <Button look="primary" onClick={choose(choices.onOverwrite)}>
          Overwrite
        </Button>
      </div>
    </Dialog>
  );
}
