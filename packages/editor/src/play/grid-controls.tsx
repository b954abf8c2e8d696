import { DIRECTIONS, type Direction, isSameCell, startOf } from "@cave/engine/model";
import type { HandGame, TrialAction } from "@cave/engine/play";
import { capitalised } from "@cave/engine/wording";
import type { VNode } from "preact";
import { Button } from "../widgets/button.js";
import type { Shortcut } from "../widgets/keys.js";

/** What choosing a direction or a cell does. */
export type Mode = "move" | "shoot" | "mark";

interface ControlProps {
  readonly game: HandGame;
  readonly mode: Mode;
  readonly act: (action: TrialAction) => void;
  readonly head: (direction: Direction, how?: Mode) => void;
  readonly toggle: (mode: Mode) => () => void;
}

interface Controls {
  readonly shortcuts: readonly Shortcut[];
  readonly controls: VNode;
}

const ARROW_KEYS = ["Up", "Down", "Left", "Right"];

function Pad({ head, mode }: ControlProps): VNode {
  return (
    <div class="pad">
      {DIRECTIONS.map((direction) => (
        <Button
          key={direction}
          look="outlined"
          icon="back"
          // The name changes with the shot, so the second half of a double tap does not walk after it.
          label={mode === "shoot" ? `Shoot ${direction}` : capitalised(direction)}
          onClick={() => head(direction)}
        />
      ))}
    </div>
  );
}

function MarkAndGrab({ game, mode, act, toggle }: ControlProps): VNode {
  return (
    <>
      <Button look="outlined" keys="M" isPressed={mode === "mark"} onClick={toggle("mark")}>
        Mark
      </Button>
      <Button look={game.signals.glitter ? "primary" : "outlined"} keys="G" onClick={() => act({ type: "grab" })}>
        Grab
      </Button>
    </>
  );
}

function markAndGrabKeys({ act, toggle }: ControlProps): Shortcut[] {
  return [
    { keys: ["M"], does: "Mark a cell as dangerous: then choose its direction", run: toggle("mark") },
    { keys: ["G"], does: "Grab the gold", run: () => act({ type: "grab" }) },
  ];
}

/** The keys and buttons for Cave's rules, where a step or a shot goes any way. */
export function walkingControls(props: ControlProps): Controls {
  const { game, mode, head, toggle } = props;
  const shortcuts: Shortcut[] = [
    { keys: ARROW_KEYS, does: "Walk", run: (index) => head(DIRECTIONS[index]) },
    { keys: ARROW_KEYS.map((key) => `Shift+${key}`), does: "Shoot", run: (index) => head(DIRECTIONS[index], "shoot") },
    { keys: ["S"], does: "Aim: then choose a direction to shoot in", run: toggle("shoot") },
    ...markAndGrabKeys(props),
  ];
  const controls = (
    <div class="moves">
      <Pad {...props} />
      <div class="verbs">
        <Button
          look="outlined"
          keys="S"
          isOnce
          isPressed={mode === "shoot"}
          isDisabled={game.arrows === 0}
          onClick={toggle("shoot")}
        >
          Shoot
        </Button>
        <MarkAndGrab {...props} />
      </div>
    </div>
  );
  return { shortcuts, controls };
}

/** The keys and buttons for a course's rules: one for each of an agent's actions. */
export function turningControls(props: ControlProps): Controls {
  const { game, mode, act, head } = props;
  const forward = (): void => act({ type: "move" });
  const turn = (side: "left" | "right") => (): void => act({ type: "turn", side });
  const shoot = (): void => act({ type: "shoot" });
  const climb = (): void => act({ type: "climb" });
  const isMarking = mode === "mark";
  const arrow = (direction: Direction, run?: () => void) => (): void => (isMarking ? head(direction) : run?.());
  const shortcuts: Shortcut[] = [
    { keys: ["Up"], does: "Go forward", run: arrow("up", forward) },
    { keys: ["Left"], does: "Turn left", run: arrow("left", turn("left")) },
    { keys: ["Right"], does: "Turn right", run: arrow("right", turn("right")) },
    { keys: ["Down"], does: "While marking, mark the cell below", run: arrow("down") },
    { keys: ["S"], does: "Shoot the way that you face", run: shoot },
    ...markAndGrabKeys(props),
    { keys: ["C"], does: "Climb out, where you began", run: climb },
  ];
  const canWin = game.hasGold && isSameCell(game.cell, startOf(game.cave));
  const controls = (
    <div class="moves turning">
      {isMarking ? (
        <Pad {...props} />
      ) : (
        <div class="steering">
          <Button look="outlined" keys="Up" onClick={forward}>
            Forward
          </Button>
          <Button look="outlined" icon="left" label="Turn left" keys="Left" onClick={turn("left")} />
          <Button look="outlined" icon="right" label="Turn right" keys="Right" onClick={turn("right")} />
        </div>
      )}
      <div class="verbs">
        <Button look="outlined" keys="S" isOnce isDisabled={game.arrows === 0} onClick={shoot}>
          Shoot
        </Button>
        <MarkAndGrab {...props} />
        <Button look={canWin ? "primary" : "outlined"} keys="C" onClick={climb}>
          Climb
        </Button>
      </div>
    </div>
  );
  return { shortcuts, controls };
}
