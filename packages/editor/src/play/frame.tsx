import type { Status } from "@cave/engine/games";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { MAP_ID } from "../canvas/canvas.js";
import { Button } from "../widgets/button.js";
import { type Shortcut, useShortcuts } from "../widgets/keys.js";
import { showShortcuts } from "../widgets/shortcuts-sheet.js";
import { ThemeButton } from "../widgets/theme.js";

/** What the Play screen gives either game. */
export interface Session {
  readonly title: string;

  /** Something that the player should know about this game. */
  readonly caution?: string;
  readonly isXray: boolean;
  /** The controls that choose the deal. */
  readonly dealControls: VNode;
  readonly toggleXray: () => void;
  readonly replay: () => void;
  readonly redeal: () => void;
  /** Absent in a one-file game, which has no editor to go back to and no X-ray. */
  readonly leave?: () => void;
}

interface FrameProps {
  readonly session: Session;
  readonly status: Status;
  /** What has happened, as the lines of each turn. */
  readonly log: readonly (readonly string[])[];
  /** What to say over the map once the game is over. */
  readonly ending: readonly string[];
  readonly shortcuts: readonly Shortcut[];
  readonly board: VNode;
  /** The game's own part of the side panel. */
  readonly children: ComponentChildren;
}

const MOST_TURNS_SHOWN = 200;

function Log({ log }: Pick<FrameProps, "log">): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => element.current?.scrollTo(0, element.current.scrollHeight), [log]);
  const first = Math.max(0, log.length - MOST_TURNS_SHOWN);
  return (
    <div
      ref={element}
      class="log"
      role="log"
      aria-live="polite"
      aria-label="What has happened"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      data-scrolls
    >
      {log.slice(first).map((lines, turn) => (
        <p key={first + turn}>
          {lines
            .join("\n")
            .split("**")
            .map((part, index) => (index % 2 ? <strong key={index}>{part}</strong> : part))}
        </p>
      ))}
    </div>
  );
}

/** The Play screen around either game: its bar, its log and its ending. */
export function PlayFrame({ session, status, log, ending, shortcuts, board, children }: FrameProps): VNode {
  const { leave, replay, redeal, toggleXray } = session;

  const keys: readonly Shortcut[] = [
    ...shortcuts,
    { keys: ["R"], does: "Same deal again", run: replay },
    { keys: ["N"], does: "New deal", run: redeal },
    ...(leave
      ? [
          { keys: ["X"], does: "X-ray", run: toggleXray },
          { keys: ["Escape"], does: "Back to the design", run: leave },
        ]
      : []),
    { keys: ["?"], does: "This sheet", run: showShortcuts },
  ];
  useShortcuts(keys);
  // The button that had the focus may have gone with the last turn.
  useEffect(() => {
    if (document.activeElement === document.body) document.getElementById(MAP_ID)?.focus();
  });
  return (
    <div class="screen playing">
      <header class="top">
        {leave && (
          <Button look="outlined" icon="back" keys="Esc" onClick={leave}>
            Back to design
          </Button>
        )}
        <h1 class="title">{session.title}</h1>
        {leave && (
          <Button icon="eye" label="See where everything is" keys="X" isPressed={session.isXray} onClick={toggleXray}>
            X-ray
          </Button>
        )}
        <Button icon="again" keys="R" onClick={replay}>
          Restart
        </Button>
        <Button icon="dice" keys="N" onClick={redeal}>
          Redeal
        </Button>
        <ThemeButton />
        <Button icon="help" label="Keyboard shortcuts" keys="?" onClick={showShortcuts} />
      </header>
      <main class="stage">{board}</main>
      <aside class="side" aria-label="Game">
        <div class="cards">
          {session.caution && <p class="card small caution">{session.caution}</p>}
          {status === "playing" ? (
            children
          ) : (
            <section class={`card ending ${status}`}>
              <h2>{status === "won" ? "You win!" : "You lose"}</h2>
              {ending.filter(Boolean).map((line) => (
                <p key={line}>{line}</p>
              ))}
              <div class="row">
                <Button look="outlined" onClick={replay}>
                  Same deal again
                </Button>
                <Button look="primary" onClick={redeal}>
                  New deal
                </Button>
              </div>
            </section>
          )}
        </div>
        <div class="lower">
          <Log log={log} />
          <div class="deal">{session.dealControls}</div>
        </div>
      </aside>
    </div>
  );
}
