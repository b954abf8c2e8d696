import { signal } from "@preact/signals";
import type { ComponentProps, VNode } from "preact";
import { isPlaying, notify } from "../state/screen.js";
import type { PlayScreen } from "./play-screen.js";

const loaded = signal<typeof PlayScreen | undefined>(undefined);

async function load(): Promise<void> {
  loaded.value ??= (await import("./play-screen.js")).PlayScreen;
}

/** Keeps Play out of the first load. It is fetched at the user's first move, so it is there if the server stops. */
export function fetchPlaySoon(): void {
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => load().catch(() => {}), { once: true, capture: true });
}

/** The Play screen, once its code is here. */
export function PlayOnDemand(props: ComponentProps<typeof PlayScreen>): VNode {
  const Screen = loaded.value;
  if (Screen) return <Screen {...props} />;
  load().catch(() => {
    isPlaying.value = false;
    notify({
      text: "Play could not be loaded. Check that the page's server is still there, and reload.",
      isError: true,
    });
  });
  return <main class="screen" aria-label="Play is loading" aria-busy="true" />;
}
