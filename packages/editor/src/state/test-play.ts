// Starting a test game of the cave that is being designed.
import type { Cell } from "@cave/engine/model";
import { whyUnplayable } from "@cave/engine/play";
import { computed } from "@preact/signals";
import { cave, report } from "./editor.js";
import { type PlayChoices, playChoices, rememberChoices } from "./play-choices.js";
import { isPlaying, notify, sentences } from "./screen.js";

/** A room, by its number in the game, or a cell. */
export type Place = number | Cell;

/** What the editor gives the Play screen, and a published game does not. */
export interface TestPlay {
  /** How to deal a new game. `start` is handed over once, so that coming back to the game does not begin it again. */
  readonly open: () => { choices: PlayChoices; start?: Place };
  readonly remember: (choices: PlayChoices) => void;
}

let wantedStart: Place | undefined;

/** The editor's side of the Play screen. */
export const TEST_PLAY: TestPlay = {
  open() {
    const start = wantedStart;
    wantedStart = undefined;
    return { choices: playChoices.peek(), start };
  },
  remember: rememberChoices,
};

/** Why the cave cannot be played, if it cannot. */
export const obstacle = computed(() => {
  if (!report.value.cave) return { message: "the source text has an error", help: "fix it in the Source tab." };
  return whyUnplayable(cave.value);
});

function playFrom(start: Place | undefined): void {
  wantedStart = start;
  if (obstacle.value) notify({ text: `Cannot play yet. ${sentences(obstacle.value)}` });
  else isPlaying.value = true;
}

/** Starts a test game, or says why the cave cannot be played yet. */
export function play(): void {
  playFrom(undefined);
}

/** Starts a test game in the room with this number in the design. A game numbers its rooms from 1. */
export function playFromRoom(id: number): void {
  if (cave.value.kind === "tunnels") playFrom(cave.value.rooms.filter((room) => room.id <= id).length);
}

/** Starts a test game in this cell. */
export function playFromCell(cell: Cell): void {
  playFrom(cell);
}
