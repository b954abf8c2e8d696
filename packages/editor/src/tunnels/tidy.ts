import { withRoomsAt } from "@cave/engine/map";
import type { TunnelCave } from "@cave/engine/model";
import { computed, effect, signal, untracked } from "@preact/signals";
import { runJob } from "../jobs/run.js";
import { applyEdit, design, history } from "../state/editor.js";
import { notify, sentences } from "../state/screen.js";
import { tab } from "../storage/origins.js";
import { fitCave, tunnelCave } from "./selection.js";

/** How far the layout that is under way has come, from 0 to 1. */
export const layoutProgress = signal<number | undefined>(undefined);

/** Changes when a layout in progress would no longer fit the cave. */
const structure = computed(
  () => `${design.value.work} ${tunnelCave.value.rooms.map(({ tunnels }) => tunnels).join(";")}`,
);

const isFirstLayoutRunning = computed(() => design.value.awaitsLayout && layoutProgress.value !== undefined);

let cancelJob: (() => void) | undefined;
let lastSeed = 1;

function stopLayout(): void {
  cancelJob?.();
  layoutProgress.value = undefined;
}

/** Lays the cave out, and hands `apply` the cave as it is by then with the new positions. */
function layOut(seed: number, apply: (cave: TunnelCave) => void): void {
  stopLayout();
  layoutProgress.value = 0;
  cancelJob = runJob(
    "layout",
    { cave: tunnelCave.value, seed },
    {
      onProgress: (share) => {
        layoutProgress.value = share;
      },
      onDone: (result) => {
        layoutProgress.value = undefined;
        if (!result.ok) return notify({ text: sentences(result.error), isError: true });
        apply(
          withRoomsAt(tunnelCave.value, new Map(result.value.rooms.map(({ position }, index) => [index, position]))),
        );
        fitCave();
      },
    },
  );
}

/** The first layout is part of opening a cave: it adds no undo step, and a saved cave stays saved. */
function settle(cave: TunnelCave): void {
  tab.settle({ ...design.value, cave, awaitsLayout: false, lastValidCave: undefined });
}

function applyTidy(cave: TunnelCave): void {
  if (cave === tunnelCave.value) notify({ text: "Tidy found the same arrangement, so nothing changed." });
  else applyEdit(cave);
}

/** Lays the cave out again. Each press tries another arrangement. */
export function tidy(): void {
  layOut(++lastSeed, design.value.awaitsLayout ? settle : applyTidy);
}

/** Makes a command wait for the first layout, since until then the map shows only placeholders. */
export function afterFirstLayout(run: () => void): () => void {
  return () => {
    if (!isFirstLayoutRunning.value) return run();
    const { work } = design.value;
    notify({ text: "This will start when the map has been laid out." });
    const stop = effect(() => {
      if (isFirstLayoutRunning.value) return;
      stop();
      // A layout that failed or was left gives no map to export.
      queueMicrotask(() => design.value.work === work && !design.value.awaitsLayout && run());
    });
  };
}

/** Stops the layout, and keeps the rooms where they are. */
export function cancelLayout(): void {
  stopLayout();
  if (design.value.awaitsLayout) settle(tunnelCave.value);
}

/** Lays out each cave that arrives without positions, and cancels a layout after an edit or an Undo. */
export function startAutoLayout(): void {
  const wanted = computed(() => `${design.value.awaitsLayout === true} ${structure.value}`);
  effect(() => {
    const isWanted = wanted.value.startsWith("true");
    untracked(() => (isWanted ? layOut(1, settle) : stopLayout()));
  });
  // A Tidy that finished after an Undo would add an undo step, and so clear Redo. The first layout adds none.
  const undone = computed(() => history.value.future[0]);
  effect(() => {
    if (undone.value && !design.peek().awaitsLayout) stopLayout();
  });
}
