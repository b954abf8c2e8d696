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
} from "@cave/engine/model";
import { hintForTrial } from "@cave/engine/odds";
import {
  goldLeft,
  type HandGame,
  type HandTurn,
  lineOfFire,
  moveInWorld,
  narrateHandEvent,
  type Outcome,
  SENSE_LINES,
  sensedIn,
  shortestWalk,
  signalDigits,
  stepByHand,
  type TrialAction,
  turnsToFace,
  viewTrial,
  welcomeToTrial,
} from "@cave/engine/play";
import { count } from "@cave/engine/wording";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Art } from "../widgets/icon.js";
import { Quiver } from "./arrows.js";
import { PlayFrame, type Session } from "./frame.js";
import { GridBoard } from "./grid-board.js";
import { type Mode, turningControls, walkingControls } from "./grid-controls.js";
import { MoveHazardForm } from "./move-hazard.js";
import { useGame } from "./use-game.js";

const PROMPTS: Readonly<Record<Mode, string>> = {
  move: "",
  shoot: "Aiming. Choose a direction for your arrow.",
  mark: "Marking. Choose the cells that you suspect.",
};

/** Beside the score there is room for so many. For more, one picture stands by their number. */
const MOST_ARROWS_DRAWN = 2;

/** The ends that are neither a win nor a death. */
const OTHER_ENDINGS: Partial<Record<Outcome, string>> = {
  left: "You leave empty-handed",
  "out-of-steps": "Out of actions",
};

const RULES = {
  step: stepByHand,
  relocate: moveInWorld,
  narrate: narrateHandEvent,
  hint: (game: HandGame) => hintForTrial(game),
};

/** One game in a grid cave, from its first turn. */
export function GridPlay({ first, session }: { first: HandTurn; session: Session }): VNode {
  const { record } = session;
  const { game, events, log, turns, review, hint, latest, ...playing } = useGame(
    first,
    { ...RULES, welcome: welcomeToTrial(first.game) },
    record,
  );
  const mode = useSignal<Mode>("move");
  const { marks, isXray } = record.played.value;
  const { cave } = game;

  const act = (action: TrialAction): void => {
    playing.act(action);
    mode.value = "move";
  };
  const mark = (cell: Cell): void => {
    const next = new Set(record.played.peek().marks);
    if (isInside(cave, cell) && !next.delete(indexOfCell(cave, cell))) next.add(indexOfCell(cave, cell));
    record.change({ marks: [...next] });
  };
  const head = (direction: Direction, how = mode.value): void => {
    const { cell, facing } = latest();
    if (how === "mark") mark(stepFrom(cell, direction));
    else if (facing) [...turnsToFace(facing, direction), { type: how }].forEach(act);
    else act({ type: how, direction });
  };
  const stepTo = (cell: Cell): void => {
    const direction = DIRECTIONS.find((way) => isSameCell(stepFrom(latest().cell, way), cell));
    if (direction) head(direction);
  };
  /** A cell next door is stepped into. One further off is walked to if it is visited or proved safe, and otherwise marked. */
  const choose = (cell: Cell, isMarking: boolean): void => {
    const proved = (hint ?? RULES.hint(game)).places.filter(({ place, isSafe }) => isSafe && isSameCell(place, cell));
    const open = new Set(
      [...game.game.visited, ...proved.map(({ place }) => place)].map((each) => indexOfCell(cave, each)),
    );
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
  const { shortcuts, controls } = (game.facing ? turningControls : walkingControls)({
    game,
    mode: mode.value,
    act,
    head,
    toggle,
  });

  const sensed = sensedIn({ ...game.signals, cell: game.cell });
  const news = events
    .filter(({ type }) => type !== "sensed" && type !== "turned")
    .flatMap(narrateHandEvent)
    .filter((line) => !line.includes("**"))
    .join(" ");
  const board = (
    <GridBoard
      game={game.game}
      facing={game.facing}
      events={events}
      view={viewTrial(game)}
      hint={hint}
      turn={turns}
      isOver={game.status !== "playing"}
      isRevealed={isXray || game.status !== "playing"}
      cursor={mode.value === "move" ? "pointer" : "crosshair"}
      marks={marks}
      onChoose={choose}
      onMoveHazard={session.canMoveHazards && game.status === "playing" ? playing.relocate : undefined}
    />
  );
  const scoreLine = `Score ${`${game.score}`.replace("-", "−")} · ${count(game.steps, "step")}`;
  const { wumpuses, gold } = countsOf(cave);
  const heading = (
    <>
      <div>
        <h2>At {nameCell(game.cell)}</h2>
        <p class="small tally">{scoreLine}</p>
        {gold > 1 && <p class="small tally">{goldLeft(game.game)} gold left</p>}
      </div>
      <Quiver arrows={game.arrows} most={wumpuses > MOST_ARROWS_DRAWN ? 1 : wumpuses} />
    </>
  );
  return (
    <PlayFrame
      status={game.status}
      ending={[news, scoreLine, review]}
      endingTitle={
        game.outcome === "left" && game.game.grabbed
          ? "You leave gold behind"
          : game.outcome && OTHER_ENDINGS[game.outcome]
      }
      mover={
        <MoveHazardForm
          place="cell"
          fault={playing.moveFault}
          onMove={([x, y], [toX, toY]) => playing.relocate([x, y], [toX, toY])}
        />
      }
      onCancel={cancel}
      goal={turns === 0 && !isXray ? welcomeToTrial(first.game) : undefined}
      {...{ session, log, hint, shortcuts, board, heading, controls }}
    >
      {(PROMPTS[mode.value] || news) && <p class="news">{PROMPTS[mode.value] || news}</p>}
      {game.facing && (
        <p class="small">
          Facing {game.facing}
          {game.hasGold && ", with the gold"}. Percept {signalDigits(game.signals)}.
        </p>
      )}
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
