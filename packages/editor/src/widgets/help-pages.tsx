// Counts, clues and scores come from the engine's tables, so that Help cannot disagree with the game.
import { FORMATS } from "@cave/engine/formats";
import {
  COUNTED_KINDS,
  DEFAULT_HAZARDS,
  EXITS,
  HAZARDS,
  hasClue,
  MIN_ROOMS,
  OCCUPANTS,
  type TunnelCave,
  wordsOf,
  YOB_HAZARDS,
} from "@cave/engine/model";
import { GRID_RULE_SETS, POINTS, ruleSetOf, SENSE_LINES } from "@cave/engine/play";
import { capitalised, count, grouped, list } from "@cave/engine/wording";
import type { VNode } from "preact";
import { playedWords } from "../state/screen.js";
import { Art } from "./icon.js";

const EXAMPLE = `4 1 1
1 2 3 4
Daylight falls from a crack.
2 1 3 4
The floor is ankle-deep mud.
3 1 2 4
Old bones lie in a heap.
4 1 2 3
A cold wind hums here.`;

function countsInWords(hazards: TunnelCave["hazards"], words = wordsOf()): string {
  return list(COUNTED_KINDS.flatMap((kind) => (hazards?.[kind] ? count(hazards[kind], words[kind].unit) : [])));
}

/** The text format, and the rules that a cave must keep. */
export function FileHelp(): VNode {
  const titles = Object.values(FORMATS).map(({ title }) => title);
  return (
    <>
      <h3>A cave is a plain text file</h3>
      <div class="example">
        <pre>{EXAMPLE}</pre>
        <ul>
          <li>
            The first line gives the number of rooms, of spider rooms and of pits. It may give the rooms alone, which
            means {countsInWords(DEFAULT_HAZARDS)}.
          </li>
          <li>
            Each room then has two lines. The first is the room's own number, and the {EXITS} rooms that its tunnels
            lead to. So <code>2 1 3 4</code> says that room 2 leads to rooms 1, 3 and 4.
          </li>
          <li>The second is the room's description, which the player reads there.</li>
        </ul>
      </div>
      <h3>What makes a cave valid</h3>
      <ul>
        <li>It has at least {MIN_ROOMS} rooms, numbered from 1 with no gaps.</li>
        <li>Each room has {EXITS} tunnels to different rooms, and each of those rooms has a tunnel back.</li>
        <li>With an odd number of rooms one tunnel is left over, so exactly one room has a tunnel to itself.</li>
        <li>Every room can be reached from room 1.</li>
        <li>There are enough rooms for the start, the Wumpus and each hazard to have its own.</li>
      </ul>
      <p>The editor checks all of this as you work. It lists each problem with its line, and can fix most of them.</p>
      <h3>Other formats</h3>
      <p>
        A text file has no place for the map's layout, the cave's name or pinned hazards. Download the cave as JSON to
        keep everything in one file. The formats that Cave reads are {list(titles, "and", Infinity)}.
      </p>
    </>
  );
}

/** The rules of the game in a tunnel cave. */
export function TunnelHelp(): VNode {
  const [own, yob] = [ruleSetOf({}), ruleSetOf({ rules: "yob" })];
  const words = wordsOf({ words: playedWords.value });
  const { wumpus, bats, supplies, arrow } = words;
  const arrows = (amount: number): string => count(amount, arrow.noun, arrow.plural);
  const effects = {
    kills: "You lose if you walk in.",
    carries: "They carry you to a random room, which may be deadly.",
    refills: `Your ${arrow.plural} are refilled each time that you walk in.`,
  };
  return (
    <>
      <h3>Shoot {wumpus.name} to win</h3>
      <p>
        You start in room 1 with {arrows(own.arrows)}. On each turn, move through a tunnel or shoot into a room next
        door. You cannot see into other rooms, but you get a clue when a danger is one tunnel away.
      </p>
      <ul class="symbols">
        {OCCUPANTS.map((kind) => {
          const hazard = words[kind];
          return (
            <li key={kind}>
              <Art name={kind} />
              <span>
                <strong>{hazard.label}.</strong> {effects[HAZARDS[kind].effect]}{" "}
                {hasClue(kind) ? (
                  <>
                    The clue is <q>{hazard.clue}</q>
                  </>
                ) : (
                  "There is no clue."
                )}
              </span>
            </li>
          );
        })}
      </ul>
      <p>
        You also lose if you run out of {arrow.plural} in a cave with no {supplies.unit}. The classic rules leave out
        the {bats.plural} and the {supplies.plural}.
      </p>
      <h3>Yob's rules of 1973</h3>
      <ul>
        <li>
          The cave has {countsInWords(YOB_HAZARDS, words)}. You start in a random room with {arrows(yob.arrows)}, and
          lose if you run out.
        </li>
        <li>
          {capitalised(arrow.name)} flies through up to {yob.range} rooms that you name. Where there is no such tunnel
          it takes a random one, and may hit you.
        </li>
        <li>
          {capitalised(wumpus.name)} wakes if you miss or walk in on it. It may then move, and{" "}
          {wumpus.isOwn ? "kills" : "eats"} you if you share its room.
        </li>
      </ul>
    </>
  );
}

/** The rules of the game on a grid. */
export function GridHelp(): VNode {
  return (
    <>
      <h3>Grab the gold to win</h3>
      <p>
        The world is a grid, and you usually start at its lower left. On each turn, move up, down, left or right, shoot,
        or grab. You lose if you walk into a pit or a live Wumpus.
      </p>
      <ul class="symbols">
        <li>
          <Art name="stench" />
          <span>
            <strong>Stench.</strong> The Wumpus is in one of the four cells next to yours. <q>{SENSE_LINES.stench}</q>
          </span>
        </li>
        <li>
          <Art name="breeze" />
          <span>
            <strong>Breeze.</strong> A pit is in one of those four cells. <q>{SENSE_LINES.breeze}</q>
          </span>
        </li>
        <li>
          <Art name="gold" />
          <span>
            <strong>Glitter.</strong> The gold is in your own cell. <q>{SENSE_LINES.glitter}</q>
          </span>
        </li>
      </ul>
      <p>You have one arrow for each Wumpus. It flies straight until it hits a wall or a live Wumpus, which dies.</p>
      <h3>The score</h3>
      <p>
        Each action costs {count(-POINTS.action, "point")}, and an arrow costs {GRID_RULE_SETS.cave.arrowCost} more.
        Winning earns {grouped(POINTS.win)}, and dying costs {grouped(-POINTS.death)}.
      </p>
      <h3>Course rules</h3>
      <p>
        While you play, you can choose the rules of two AI courses. There you turn and step forward, and to win you must
        carry the gold back to the start and climb out.
      </p>
    </>
  );
}
