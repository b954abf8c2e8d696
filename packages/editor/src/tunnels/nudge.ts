import { finePercent, type Nudge } from "@cave/engine/odds";
import { capitalised } from "@cave/engine/wording";
import { effect, signal } from "@preact/signals";
import { runJob } from "../jobs/run.js";
import { applyEdit, design } from "../state/editor.js";
import { notify, sentences } from "../state/notices.js";
import { isPlaying } from "../state/screen.js";
import { goToRooms, tunnelCave } from "./selection.js";

/** Which swap is being sought, if any. */
export const nudging = signal<Nudge | undefined>(undefined);

let cancelJob: (() => void) | undefined;

/** Gives up the search, and leaves the cave as it is. */
export function stopNudging(): void {
  cancelJob?.();
  nudging.value = undefined;
}

/** Seeks the swap that moves the bot's odds most, and makes it as one step. */
export function nudgeOdds(nudge: Nudge, classic: boolean): void {
  stopNudging();
  const [from, { rooms }] = [design.value, tunnelCave.value];
  const stopJob = runJob(
    "nudge",
    { cave: tunnelCave.value, nudge, classic },
    {
      onDone: (result) => {
        stopNudging();
        if (!result.ok) return notify({ text: sentences(result.error) });
        const { cave, before, after } = result.value;
        const changed = [...rooms.keys()].filter((at) => `${rooms[at].tunnels}` !== `${cave.rooms[at].tunnels}`);
        if (!applyEdit(cave, { andThen: () => goToRooms(changed) })) return;
        const said = `${capitalised(nudge)}: the bot's odds went from ${finePercent(before)} to ${finePercent(after)}.`;
        notify({ text: said });
      },
    },
  );
  // The answer is a whole cave, so it would undo any edit made meanwhile, and end a game.
  const stopWatching = effect(() => {
    if (design.value !== from || isPlaying.value) stopNudging();
  });
  cancelJob = () => {
    stopJob();
    stopWatching();
  };
  nudging.value = nudge;
}
