import { type Hint, narrateHint } from "@cave/engine/odds";
import { narrateUndos, type Status } from "@cave/engine/play";
import { capitalised } from "@cave/engine/wording";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { MAP_ID } from "../canvas/canvas.js";
import { Button } from "../widgets/button.js";
import { type Shortcut, useShortcuts } from "../widgets/keys.js";
import { dealKeys } from "./deal-keys.js";
import { Log } from "./log.js";
import type { GameRecord } from "./record.js";
import type { Line } from "./use-game.js";

/** What the Play screen gives either game. */
export interface Session {
  readonly record: GameRecord;
  /** Something that the player should know about this game. */
  readonly caution?: string;
  /** The author's words, shown until the first move. */
  readonly intro: readonly string[];
  /** Absent in a published game whose author has not allowed it. */
  readonly undo?: () => void;
  readonly canMoveHazards: boolean;
  readonly replay: () => void;
  readonly redeal: () => void;
  /** Whether this is the author's grid, which a new deal replaces with a random one. */
  readonly isOwnWorld: boolean;
  /** What Escape does when the game has nothing to call off. */
  readonly dismiss: () => void;
}

interface FrameProps {
  readonly session: Session;
  readonly status: Status;
  readonly log: readonly (readonly Line[])[];
  readonly hint?: Hint<unknown>;
  /** What to say once the game is over. */
  readonly ending: readonly string[];
  /** Offered at the end in place of the same deal: the same set-up, with fresh luck. */
  readonly onRetry?: () => void;
  /** The heading for an end that is neither a win nor a loss. */
  readonly endingTitle?: string;
  readonly shortcuts: readonly Shortcut[];
  /** Calls off aiming or marking, and says whether there was any. */
  readonly onCancel: () => boolean;
  readonly board: VNode;
  /** What the player is to do. A phone hides the log, so it shows this over the map. */
  readonly goal?: string;
  /** Where the player is, and with what. */
  readonly heading: VNode;
  /** The buttons for a turn. They keep their place whatever is told. */
  readonly controls: VNode;
  /** The form that moves a hazard. */
  readonly mover: VNode;
  /** What the player senses. */
  readonly children: ComponentChildren;
}

function Ending({ session, status, ending, endingTitle, onRetry }: FrameProps): VNode {
  const { undos } = session.record.played.value;
  return (
    <section class={`ending ${status}`}>
      <div class="whereabouts">
        <h2>{endingTitle ?? (status === "won" ? "You win!" : "You lose")}</h2>
        {session.undo && status === "lost" && (
          <Button look="outlined" keys="U" onClick={session.undo}>
            Undo that move
          </Button>
        )}
      </div>
      <Story>
        {undos && <p>{narrateUndos(undos)}</p>}
        {ending.filter(Boolean).map((line) => (
          <p key={line}>{line}</p>
        ))}
      </Story>
      <div class="row">
        <Button look="outlined" onClick={onRetry ?? session.replay}>
          {onRetry ? "Same set-up again" : "Same deal again"}
        </Button>
        <Button look="primary" onClick={session.redeal}>
          New deal
        </Button>
      </div>
    </section>
  );
}

/** Words that scroll in their own box, so that their length moves nothing else. Each `turn` starts at the top. */
function Story({ turn, children }: { turn?: number; children: ComponentChildren }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => element.current?.scrollTo(0, 0), [turn]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div ref={element} class="story" tabIndex={0} data-scrolls>
      {children}
    </div>
  );
}

/** The map and the panel of either game: its turn or its ending, and its log. */
export function PlayFrame(props: FrameProps): VNode {
  const { session, status, log, hint, shortcuts, onCancel, board, heading, controls, children } = props;
  const toggleHint = (): void => session.record.toggle("isHinting");
  useShortcuts([
    ...shortcuts,
    { keys: ["H"], does: "Hint", run: toggleHint },
    ...dealKeys(session, status !== "playing"),
    { keys: ["Escape"], does: "Stop aiming, or else go back", run: () => onCancel() || session.dismiss() },
  ]);
  // The button that had the focus may have gone with the last turn.
  useEffect(() => {
    if (document.activeElement === document.body) document.getElementById(MAP_ID)?.focus();
  });
  return (
    <>
      <main class="stage">
        {board}
        {props.goal && <p class="float goal">{props.goal}</p>}
      </main>
      <aside class="game" aria-label="Game">
        {status === "playing" ? (
          <section class="turn">
            <div class="whereabouts">
              {heading}
              <Button look="outlined" keys="H" isPressed={hint !== undefined} onClick={toggleHint}>
                Hint
              </Button>
            </div>
            {controls}
            <Story turn={log.length}>
              {children}
              {session.record.played.value.actions.length === 0 &&
                session.intro.map((line, index) => (
                  <p key={index} class="intro">
                    {line}
                  </p>
                ))}
              <div class="hint" aria-live="polite">
                {hint && narrateHint(hint).map((line) => <p key={line}>{capitalised(line)}</p>)}
              </div>
              {session.canMoveHazards && props.mover}
              {session.caution && <p class="news small">{session.caution}</p>}
            </Story>
          </section>
        ) : (
          <Ending {...props} />
        )}
        <Log log={log} />
      </aside>
    </>
  );
}
