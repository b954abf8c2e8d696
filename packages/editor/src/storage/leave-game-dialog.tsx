import type { VNode } from "preact";
import { closeDialog, dialog, isPlaying } from "../state/screen.js";
import { Button } from "../widgets/button.js";
import { Dialog } from "../widgets/dialog.js";

function LeaveGameDialog({ name, open }: { name: string; open: () => void }): VNode {
  const leave = (): void => {
    closeDialog();
    isPlaying.value = false;
    open();
  };
  return (
    <Dialog title="Leave this game?">
      <p>Opening {name} ends the game that you are playing.</p>
      <div class="row end">
        <Button look="outlined" onClick={closeDialog}>
          Keep playing
        </Button>
        <Button look="primary" onClick={leave}>
          Leave and open it
        </Button>
      </div>
    </Dialog>
  );
}

/** Runs `open`, but asks first if that would end a game. */
export function openUnlessPlaying(name: string, open: () => void): void {
  if (isPlaying.value) dialog.value = <LeaveGameDialog name={name} open={open} />;
  else open();
}
