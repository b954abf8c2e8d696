import { effect } from "@preact/signals";
import { isPlaying } from "../state/screen.js";

function isPlayEntry(): boolean {
  return history.state?.isPlaying === true;
}

/** Gives Play an entry in the browser's history, so that a reload stays in it and Back leads to the design. */
export function followPlayHistory(): void {
  const follow = (): void => {
    isPlaying.value = isPlayEntry();
  };
  follow();
  addEventListener("popstate", follow);
  effect(() => {
    const state = { isPlaying: isPlaying.value };
    if (state.isPlaying === isPlayEntry()) return;
    // The entry is reused and not popped: `history.back()` lands late, and would close a game opened meanwhile.
    if (history.state?.isPlaying === undefined) history.pushState(state, "");
    else history.replaceState(state, "");
  });
}
