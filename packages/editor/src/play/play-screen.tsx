import { validateCave } from "@cave/engine/check";
import { generateGridCave } from "@cave/engine/generate";
import type { FirstDeal } from "@cave/engine/map";
import { type Cave, drawSeed, introduce, nameCell, ok, type Result, type TunnelCave } from "@cave/engine/model";
import {
  type HandTurn,
  isRenumberedForPlay,
  restartTunnelGame,
  startByHand,
  startTunnelGame,
  type TunnelTurn,
} from "@cave/engine/play";
import { count } from "@cave/engine/wording";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { playedWords, sentences } from "../state/screen.js";
import type { TestPlay } from "../state/test-play.js";
import { Button } from "../widgets/button.js";
import { HELP_SHORTCUT, showHelp, useShortcuts } from "../widgets/keys.js";
import { ThemeButton } from "../widgets/theme.js";
import { DealControls } from "./deal-controls.js";
import { dealKeys } from "./deal-keys.js";
import type { Session } from "./frame.js";
import { GridPlay } from "./grid-play.js";
import { type Dealing, GameRecord } from "./record.js";
import { TunnelPlay } from "./tunnel-play.js";

interface PlayProps {
  readonly cave: Cave;
  readonly title: string;
  readonly firstDeal?: FirstDeal;
  /** Absent in a one-file game, which has no editor to go back to and no X-ray. */
  readonly onLeave?: () => void;
  /** Absent in a published game. */
  readonly testPlay?: TestPlay;
}

function dealTunnels(cave: TunnelCave, { tunnelRules: rules, chance, start, ...dealing }: Dealing): Result<TunnelTurn> {
  const dealt = startTunnelGame(cave, { ...dealing, rules }, typeof start === "number" ? start : undefined);
  return dealt.ok && chance ? ok(restartTunnelGame({ ...dealt.value.game, random: chance })) : dealt;
}

function deal(cave: Cave, dealing: Dealing): Result<TunnelTurn | HandTurn> {
  if (cave.kind === "tunnels") return dealTunnels(cave, dealing);
  const start = typeof dealing.start === "object" ? dealing.start : cave.start;
  if (dealing.world === "own") return startByHand({ ...cave, start }, dealing.gridRules);
  const { seed, fair, gridRules = "cave" } = dealing;
  const world = generateGridCave({
    width: cave.width,
    height: cave.height,
    seed,
    fair,
    goldOffStart: gridRules !== "cave",
  });
  return world.ok ? startByHand(world.value, gridRules) : world;
}

/** A warning for a cave that breaks rules but can still be played. */
function cautionFor(cave: Cave): string | undefined {
  const { error } = validateCave(cave, { limit: 0 }).counts;
  const isRenumbered = cave.kind === "tunnels" && isRenumberedForPlay(cave);
  if (error === 0) return undefined;
  return `This cave has ${count(error, "error")}, so the game may not work as you expect.${isRenumbered ? " Its rooms are renumbered from 1 for the game." : ""}`;
}

function Game({ cave, dealing, session }: { cave: Cave; dealing: Dealing; session: Session }): VNode {
  const started = useMemo(() => deal(cave, dealing), [cave, dealing]);
  if (!started.ok) return <NoGame why={sentences(started.error)} session={session} />;
  if (cave.kind === "grid") return <GridPlay first={started.value as HandTurn} session={session} />;
  return <TunnelPlay first={started.value as TunnelTurn} session={session} />;
}

function NoGame({ why, session }: { why: string; session: Session }): VNode {
  useShortcuts([...dealKeys(session, true), { keys: ["Escape"], does: "Go back", run: session.dismiss }]);
  return (
    <>
      <main class="stage">
        <p class="welcome">No game was dealt.</p>
      </main>
      <aside class="game" aria-label="Game">
        <p class="card refusal" role="alert">
          {why}
        </p>
      </aside>
    </>
  );
}

/** The game that this tab was playing, or a new one. A start that the designer has just chosen always begins anew. */
function openRecord(cave: Cave, firstDeal?: FirstDeal, testPlay?: TestPlay): GameRecord {
  const { choices, start } = testPlay?.open() ?? {};
  const record = new GameRecord(cave, firstDeal, choices);
  if (start !== undefined) record.deal({ start, world: "own" });
  return record;
}

/** Deals games of a cave. Its state is all in its record, so playing can never change the design. */
export function PlayScreen({ cave, title, firstDeal, onLeave, testPlay }: PlayProps): VNode {
  const record = useMemo(() => openRecord(cave, firstDeal, testPlay), [cave]);
  const { dealing, isXray, actions } = record.played.value;
  useLayoutEffect(() => {
    const { tunnelRules, gridRules, classic, fair } = dealing;
    testPlay?.remember({ rules: tunnelRules ?? gridRules, classic: classic || undefined, fair });
  }, [dealing]);
  // Only a small screen has the sheet. A large one shows the log and the deal all the time.
  const [isSheetOpen, setSheetOpen] = useState(false);
  useLayoutEffect(() => {
    playedWords.value = cave.kind === "tunnels" ? cave.words : undefined;
    return () => {
      playedWords.value = undefined;
    };
  }, [cave]);
  const faults = useMemo(() => cautionFor(cave), [cave]);
  const isOwnCave = cave.kind === "tunnels" || dealing.world === "own";

  const start = (part: Partial<Dealing>): void => {
    record.deal(part);
    setSheetOpen(false);
  };
  const replay = (): void => start({ chance: dealing.chance });
  const redeal = (): void => start({ seed: drawSeed(), world: "random" });
  const toggleXray = (): void => record.toggle("isXray");
  const undo = testPlay || firstDeal?.undo ? (): void => record.undo() : undefined;
  const session: Session = {
    record,
    undo,
    canMoveHazards: testPlay !== undefined && isXray,
    caution: isOwnCave ? faults : "This is a random world of the same size. To play your own, set World to “This one”.",
    intro: isOwnCave ? introduce(cave) : [],
    replay,
    redeal,
    isOwnWorld: cave.kind === "grid" && isOwnCave,
    dismiss: () => (isSheetOpen ? setSheetOpen(false) : onLeave?.()),
  };
  useShortcuts([
    ...(onLeave ? [{ keys: ["X"], does: "X-ray", run: toggleXray }] : []),
    ...(undo ? [{ keys: ["U", "Ctrl+Z"], does: "Undo a move", run: undo }] : []),
    HELP_SHORTCUT,
  ]);
  return (
    <div class={isSheetOpen ? "playing with-sheet" : "playing"}>
      <header class="play-bar">
        {onLeave && (
          <Button look="outlined" icon="back" keys="Esc" onClick={onLeave}>
            Back to design
          </Button>
        )}
        <h1>{isOwnCave ? title : "A random world"}</h1>
        {undo && (
          <Button
            icon="undo"
            label="Take back your last move"
            keys="U"
            isDisabled={actions.length === 0}
            onClick={undo}
          >
            Undo
          </Button>
        )}
        {onLeave && (
          <Button icon="eye" label="See where everything is" keys="X" isPressed={isXray} onClick={toggleXray}>
            X-ray
          </Button>
        )}
        <ThemeButton />
        <span class="for-large">
          <Button icon="help" label="Help" keys="?" onClick={() => showHelp(cave.kind)} />
        </span>
        <span class="for-small">
          <Button
            icon={isSheetOpen ? "close" : "menu"}
            label="Log and deal"
            isPressed={isSheetOpen}
            onClick={() => setSheetOpen(!isSheetOpen)}
          />
        </span>
      </header>
      <Game key={dealing.round} {...{ cave, dealing, session }} />
      {/* It is outside the game, so that a field keeps the focus through the deal that it causes. */}
      <section class="deal" aria-label="Deal">
        <DealControls cave={cave} dealing={dealing} onChange={(part) => record.deal(part)} />
        {dealing.start !== undefined && isOwnCave && (
          <p class="row chosen-start">
            Games begin{" "}
            {typeof dealing.start === "number" ? `in room ${dealing.start}` : `at ${nameCell(dealing.start)}`}.
            <Button look="outlined" onClick={() => start({ start: undefined })}>
              Use the usual start
            </Button>
          </p>
        )}
        <div class="row">
          <Button look="outlined" icon="again" keys="R" onClick={replay}>
            Restart
          </Button>
          <Button look="outlined" icon="dice" keys="N" onClick={redeal}>
            Redeal
          </Button>
        </div>
      </section>
    </div>
  );
}
