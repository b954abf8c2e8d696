import type { VNode } from "preact";
import { closeDialog, dialog } from "../state/screen.js";
import { Button } from "../widgets/button.js";
import { Dialog } from "../widgets/dialog.js";
import type { Shortcut } from "../widgets/keys.js";
import type { Session } from "./frame.js";

interface Question {
  readonly title: string;
  readonly text: string;
  readonly yes: string;
}

const LOSS = "The moves that you have made will be lost.";
const RESTART: Question = { title: "Start this game again?", text: LOSS, yes: "Start again" };
const REDEAL: Question = { title: "Deal a new game?", text: LOSS, yes: "Deal a new game" };
const LEAVE_WORLD: Question = {
  title: "Play a random world?",
  text: "This ends the game in this world. To come back to it, set World to “This one”.",
  yes: "Play a random world",
};

function AskFirst({ title, text, yes, run }: Question & { run: () => void }): VNode {
  const agree = (): void => {
    closeDialog();
    run();
  };
  return (
    <Dialog title={title}>
      <p>{text}</p>
      {/* The first button gets the focus, so a stray Enter or Space loses nothing either. */}
      <div class="row end">
        <Button look="outlined" onClick={closeDialog}>
          Keep this game
        </Button>
        <Button look="primary" onClick={agree}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}

/** The keys that start another game. They ask first if a game under way, or the author's world, would go. */
export function dealKeys({ record, replay, redeal, isOwnWorld }: Session, isOver: boolean): Shortcut[] {
  const isUnderWay = !isOver && record.played.value.actions.length > 0;
  const asking = (question: Question | false, run: () => void) => (): void => {
    if (question) dialog.value = <AskFirst {...question} run={run} />;
    else run();
  };
  return [
    { keys: ["R"], does: "Same deal again", run: asking(isUnderWay && RESTART, replay) },
    { keys: ["N"], does: "New deal", run: asking(isOwnWorld ? LEAVE_WORLD : isUnderWay && REDEAL, redeal) },
  ];
}
