import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { MAP_ID } from "./canvas/canvas.js";
import { GridDetails } from "./grid/details.js";
import { GridStage } from "./grid/stage.js";
import { Notices } from "./panels/notices.js";
import { Side } from "./panels/side.js";
import { TopBar } from "./panels/top-bar.js";
import { isCheckingClass } from "./state/class-check.js";
import { cave, stepBack, stepForward } from "./state/editor.js";
import { dialog, focusSoon, isPlaying } from "./state/screen.js";
import { play, TEST_PLAY } from "./state/test-play.js";
import { pickFile } from "./storage/open.js";
import { origin } from "./storage/origins.js";
import { save } from "./storage/save.js";
import { TunnelDetails } from "./tunnels/details.js";
import { TunnelStage } from "./tunnels/stage.js";
import { HELP_SHORTCUT, type Shortcut, useShortcuts } from "./widgets/keys.js";
import { onDemand } from "./widgets/on-demand.js";
import { ThemeStyles } from "./widgets/theme.js";

const PlayScreen = onDemand({
  name: "Play",
  load: async () => (await import("./play/play-screen.js")).PlayScreen,
  leave() {
    isPlaying.value = false;
  },
  placeholder: <main class="screen" aria-label="Play is loading" aria-busy="true" />,
});

const ClassScreen = onDemand({
  name: "Check a class",
  load: async () => (await import("./class/class-screen.js")).ClassScreen,
  leave() {
    isCheckingClass.value = false;
  },
});

/** What differs between the two kinds of cave. */
const KINDS = {
  tunnels: { Stage: TunnelStage, Details: TunnelDetails },
  grid: { Stage: GridStage, Details: GridDetails },
};

const kind = computed(() => KINDS[cave.value.kind]);

const words = computed(() => (cave.value.kind === "tunnels" ? cave.value.words : undefined));

const SHORTCUTS: readonly Shortcut[] = [
  { keys: ["P"], does: "Play", run: play },
  { keys: ["Ctrl+Z"], does: "Undo", where: "cave", run: stepBack },
  { keys: ["Ctrl+Shift+Z", "Ctrl+Y"], does: "Redo", where: "cave", run: stepForward },
  { keys: ["Ctrl+S"], does: "Save", where: "always", run: save },
  { keys: ["Ctrl+O"], does: "Open a file", where: "always", run: pickFile },
  HELP_SHORTCUT,
];

function leavePlay(): void {
  isPlaying.value = false;
  focusSoon(MAP_ID);
}

function DesignScreen(): VNode {
  useShortcuts(SHORTCUTS);
  const { Stage, Details } = kind.value;
  return (
    <div class="screen">
      <TopBar />
      <main class="stage">
        <Stage />
        <Notices />
      </main>
      <Side>
        <Details />
      </Side>
    </div>
  );
}

/** The whole editor: the design screen or the game, and any open dialog. */
export function App(): VNode {
  return (
    <>
      <ThemeStyles words={isCheckingClass.value ? undefined : words.value} />
      {isCheckingClass.value ? (
        <ClassScreen />
      ) : isPlaying.value ? (
        <PlayScreen
          cave={cave.value}
          title={cave.value.name ?? origin.value.fileName}
          onLeave={leavePlay}
          testPlay={TEST_PLAY}
        />
      ) : (
        <DesignScreen />
      )}
      {dialog.value}
    </>
  );
}
