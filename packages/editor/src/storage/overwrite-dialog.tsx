import { diffArrays } from "diff";
import type { VNode } from "preact";
import { closeDialog } from "../state/screen.js";
import { Button } from "../widgets/button.js";
import { Dialog } from "../widgets/dialog.js";

const MOST_LINES = 40;
/** Two texts that differ in more lines than this are shown whole, which bounds the work. */
const MOST_CHANGES = 1000;

interface OverwriteProps {
  readonly name: string;
  /** True when saving a different cave over the file, and false when the file changed on disk. */
  readonly isOtherCave: boolean;
  /** The text on disk, unless the file has been deleted. */
  readonly theirs?: string;
  readonly mine: string;
  readonly onOverwrite: () => void;
  readonly onDownload: () => void;
  readonly onTake: () => void;
}

/** The numbered lines that only one of two texts has. A line that has moved is in both lists. */
function differences(theirs: string, mine: string): string[][] {
  const sides = [theirs, mine].map((text) =>
    text.split("\n").map((line, index) => ({ line, shown: `Line ${index + 1}:  ${line}` })),
  );
  const changes = diffArrays(sides[0], sides[1], {
    comparator: (first, second) => first.line === second.line,
    maxEditLength: MOST_CHANGES,
  });
  const only = changes
    ? (["removed", "added"] as const).map((kind) => changes.flatMap((change) => (change[kind] ? change.value : [])))
    : sides;
  return only.map((lines) => lines.map(({ shown }) => shown));
}

function Lines({ title, lines }: { title: string; lines: readonly string[] }): VNode | null {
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
  if (theirs === undefined)
    return (
      <Dialog title={`${name} is no longer on disk`}>
        <p>It has been deleted, moved or renamed since you opened it. Saving makes it again, and replaces nothing.</p>
        <div class="row end">
          <Button look="outlined" onClick={closeDialog}>
            Cancel
          </Button>
          <Button look="primary" onClick={choose(choices.onOverwrite)}>
            Save it again
          </Button>
        </div>
      </Dialog>
    );
  const [onDisk, inMine] = differences(theirs, mine);
  return (
    <Dialog isWide title={isOtherCave ? `Replace ${name}?` : `${name} has changed on disk`}>
      <p>
        {isOtherCave
          ? "The file contains a different cave from the one that you are editing."
          : "Another program has changed it since you opened it."}{" "}
        Overwriting loses what is in the file now. If you open it instead, your version stays under File → Drafts.
      </p>
      {theirs === mine && <p>The two have the same words. They differ only in their line ends or their encoding.</p>}
      <Lines title="Only on disk" lines={onDisk} />
      <Lines title="Only in your version" lines={inMine} />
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
