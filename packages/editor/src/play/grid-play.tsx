import {
  type Cell,
  countsOf,
  DIRECTIONS,
  type Direction,
  indexOfCell,
  isInside,
  isSameCell,
  nameCell,
  stepFrom,
} from "@cave/engine/caves";
import {
  arrowsLeft,
  type GridAction,
  type GridGame,
  type GridTurn,
  goldLeft,
  hintForGrid,
  lineOfFire,
  narrateGridEvent,
  SENSE_LINES,
  scoreGridGame,
  sense,
  sensedIn,
  shortestWalk,
  stepGridGame,
  viewGridGame,
  welcomeTo,
} from "@cave/engine/games";
import { capitalised, count } from "@cave/engine/wording";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Button } from "../widgets/button.js";
import { Art } from "../widgets/icon.js";
import type { Shortcut } from "../widgets/keys.js";
import { Quiver } from "./arrows.js";
import { PlayFrame, type Session } from "./frame.js";
import { GridBoard } from "./grid-board.js";
import { useGame } from "./use-game.js";

/** What choosing a direction or a cell does. */
type Mode = "move" | "shoot" | "mark";

const PROMPTS: Readonly<Record<Mode, string>> = {
  move: "",
  shoot: "Aiming. Choose a direction for your arrow.",
  mark: "Marking. Choose the cells that you suspect.",
};

/** Beside the score there is room for so many. For more, one picture stands by their number. */
const MOST_ARROWS_DRAWN = 2;

const RULES = {
  step: stepGridGame,
  narrate: narrateGridEvent,
  hint: (game: GridGame) => hintForGrid(viewGridGame(game)),
};

/** One game in a grid cave, from its first turn. */
export function GridPlay({ first, session }: { first: GridTurn; session: Session }): VNode {
  const { record } = session;
  const { game, events, log, turns, review, hint, latest, ...playing } = useGame(
    first,
    { ...RULES, welcome: welcomeTo(first.game.cave) },
    record,
  );
  const mode = useSignal<Mode>("move");
  const { marks, isXray } = record.played.value;
  const { cave } = game;

  const act = (action: GridAction): void => {
    playing.act(action);
    mode.value = "move";
  };
  const mark = (cell: Cell): void => {
    const next = new Set(record.played.peek().marks);
    if (isInside(cave, cell) && !next.delete(indexOfCell(cave, cell))) next.add(indexOfCell(cave, cell));
    record.change({ marks: [...next] });
  };
  const head = (direction: Direction, how = mode.value): void => {
    if (how === "mark") mark(stepFrom(latest().cell, direction));
    else act({ type: how, direction });
  };
  const stepTo = (cell: Cell): void => {
    const direction = DIRECTIONS.find((way) => isSameCell(stepFrom(latest().cell, way), cell));
    if (direction) head(direction);
  };
  /** A cell next door is stepped into. One further off is walked to if it is visited or proved safe, and otherwise marked. */
  const choose = (cell: Cell, isMarking: boolean): void => {
    const proved = (hint ?? RULES.hint(game)).places.filter(({ place, isSafe }) => isSafe && isSameCell(place, cell));
    const open = new Set([...game.visited, ...proved.map(({ place }) => place)].map((each) => indexOfCell(cave, each)));
    const isNextDoor = DIRECTIONS.some((way) => isSameCell(stepFrom(game.cell, way), cell));
    const aim = DIRECTIONS.find((way) => lineOfFire(cave, game.cell, way).some((passed) => isSameCell(passed, cell)));
    const walk = isInside(cave, cell) ? shortestWalk(cave, game.cell, cell, (index) => open.has(index)) : undefined;
    if (isMarking || mode.value === "mark") mark(cell);
    else if (mode.value === "shoot") aim && head(aim);
    else if (isSameCell(cell, game.cell)) act({ type: "grab" });
    else if (isNextDoor) stepTo(cell);
    else if (walk) walk.slice(1).forEach(stepTo);
    else mark(cell);
  };
  const toggle = (wanted: Mode) => (): void => {
    mode.value = mode.value === wanted ? "move" : wanted;
  };
  const cancel = (): boolean => {
    const wasChoosing = mode.value !== "move";
    mode.value = "move";
    return wasChoosing;
  };
  const grab = (): void => act({ type: "grab" });

  const shortcuts: Shortcut[] = [
    { keys: ["Up", "Down", "Left", "Right"], does: "Walk", run: (index) => head(DIRECTIONS[index]) },
    {
      keys: ["Shift+Up", "Shift+Down", "Shift+Left", "Shift+Right"],
      does: "Shoot",
      run: (index) => head(DIRECTIONS[index], "shoot"),
    },
    { keys: ["S"], does: "Aim: the next direction gets the arrow", run: toggle("shoot") },
    { keys: ["M"], does: "Mark: a direction marks that cell as suspect", run: toggle("mark") },
    { keys: ["G"], does: "Grab the gold", run: grab },
  ];

  const sensed = sensedIn(sense(cave, game.cell, game.grabbed));
  const news = events
    .filter(({ type }) => type !== "sensed")
    .flatMap(narrateGridEvent)
    .filter((line) => !line.includes("**"))
    .join(" ");
  const board = (
    <GridBoard
      {...{ game, events }}
      view={viewGridGame(game)}
      hint={hint}
      turn={turns}
      isRevealed={isXray || game.status !== "playing"}
      cursor={mode.value === "move" ? "pointer" : "crosshair"}
      marks={marks}
      onChoose={choose}
    />
  );
  const tally = `Score ${`${scoreGridGame(game, turns)}`.replace("-", "−")} · ${count(turns, "step")}`;
  const { wumpuses, gold } = countsOf(cave);
  const heading = (
    <>
      <div>
        <h2>At {nameCell(game.cell)}</h2>
        <p class="small tally">{tally}</p>
        {gold > 1 && <p class="small tally">{goldLeft(game)} gold left</p>}
      </div>
      <Quiver arrows={arrowsLeft(game)} most={wumpuses > MOST_ARROWS_DRAWN ? 1 : wumpuses} />
    </>
  );
  const controls = (
    <div class="moves">
      <div class="pad">
        {DIRECTIONS.map((direction) => (
          <Button
            key={direction}
            look="outlined"
            icon="back"
            label={capitalised(direction)}
            onClick={() => head(direction)}
          />
        ))}
      </div>
      <div class="verbs">
        <Button
          look="outlined"
          keys="S"
          isPressed={mode.value === "shoot"}
          isDisabled={arrowsLeft(game) === 0}
          onClick={toggle("shoot")}
        >
          Shoot
        </Button>
        <Button look="outlined" keys="M" isPressed={mode.value === "mark"} onClick={toggle("mark")}>
          Mark
        </Button>
        <Button look={sensed.includes("glitter") ? "primary" : "outlined"} keys="G" onClick={grab}>
          Grab
        </Button>
      </div>
    </div>
  );
  return (
    <PlayFrame
      status={game.status}
      ending={[news, tally, review]}
      onCancel={cancel}
      {...{ session, log, hint, shortcuts, board, heading, controls }}
    >
      {(PROMPTS[mode.value] || news) && <p class="news">{PROMPTS[mode.value] || news}</p>}
      <ul class="clues" aria-label="Clues">
        {sensed.map((kind) => (
          <li key={kind}>
            <Art name={kind === "glitter" ? "gold" : kind} />
            {SENSE_LINES[kind]}
          </li>
        ))}
        {sensed.length === 0 && <li class="small">All is quiet. No danger is next door.</li>}
      </ul>
    </PlayFrame>
  );
}
