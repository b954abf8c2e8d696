import {
  type Cell,
  cellAt,
  type Direction,
  type GridCave,
  indexOfCell,
  isInside,
  Layer,
  layersAt,
  nameCell,
} from "@cave/engine/model";
import { percent } from "@cave/engine/odds";
import {
  type GridRules,
  type Outcome,
  senseUnder,
  shotsOf,
  signalDigits,
  slainBy,
  type Trial,
} from "@cave/engine/play";
import { count, spellOutControls } from "@cave/engine/wording";
import { type ReviewStep, reviewTrial } from "./review.js";
import type { AgentScores, WorldScore } from "./scores.js";

/** What the agent could know of a cell, as bits beside its `Layer` bits. */
const KnowledgeBit = { Visited: 32, Safe: 64 } as const;

/** The part of a world around the agent, row by row from `corner` at the lower left. */
export interface Board {
  readonly corner: Cell;
  readonly width: number;
  readonly cells: readonly number[];
  readonly risks: Readonly<Record<number, string>>;
  readonly known: string;
}

/** One step. Steps in which the agent learns nothing share a board. */
export interface Frame {
  readonly step: number;
  readonly score: number;
  readonly cell: Cell;
  readonly facing?: Direction;
  readonly board: number;
  readonly percepts: string;
  readonly action: string;
}

/** One world as the viewer shows it. */
interface Replay {
  readonly title: string;
  readonly about: string;
  readonly stderr: string;
  readonly boards: readonly Board[];
  readonly frames: readonly Frame[];
}

/** What the viewer's script is given. `bit` names the bits in a board's cells. */
export interface ViewerData {
  readonly agents: readonly { readonly name: string; readonly replays: readonly Replay[] }[];
  readonly bit: typeof Layer & typeof KnowledgeBit;
}

// Together these bound the page, whatever the number of agents, worlds, steps and cells.
const MOST = { replays: 150, replaysEach: 5, frames: 6000, framesEach: 300, side: 8, named: 4, letters: 2000 };

const ENDINGS: Readonly<Record<Outcome, string>> = {
  won: "won with the gold",
  left: "left without the gold",
  pit: "fell into a pit",
  wumpus: "eaten by the Wumpus",
  "out-of-steps": "ran out of steps",
  crashed: "crashed",
  "timed-out": "timed out",
  "bad-action": "gave no valid action",
};

/** The lowest scores. The worst death that could have been avoided is always among them, since it teaches most. */
function worstWorlds(worlds: readonly WorldScore[], most: number): WorldScore[] {
  const sorted = [...worlds].sort((first, second) => first.score - second.score);
  const avoidable = sorted.findIndex(({ hadSafeMove }) => hadSafeMove);
  return avoidable < most ? sorted.slice(0, most) : [...sorted.slice(0, most - 1), sorted[avoidable]];
}

function describeKnowledge({ safe, risks }: ReviewStep["known"]): string {
  const more = safe.length > MOST.named ? ` and ${safe.length - MOST.named} more` : "";
  const names = safe.slice(0, MOST.named).map((cell) => nameCell(cell));
  if (safe.length > 0) return `Safe and not yet visited: ${names.join(", ")}${more}.`;
  if (risks.length === 0) return "No unvisited cell is known to be safe.";
  const least = risks.reduce((best, other) => (other.risk < best.risk ? other : best));
  return `No unvisited cell is known to be safe. The lowest risk is ${percent(least.risk)}, at ${nameCell(least.cell)}.`;
}

function layersNow({ rules, game, cave }: Trial, slain: ReadonlySet<number>, cell: Cell): number {
  const { stench, glitter } = senseUnder(rules, game, cell);
  const lasting =
    layersAt(cave, cell) & (Layer.Pit | Layer.Breeze | (slain.has(indexOfCell(cave, cell)) ? 0 : Layer.Wumpus));
  return lasting | (stench ? Layer.Stench : 0) | (glitter ? Layer.Gold : 0);
}

function boardAt({ trial, known }: ReviewStep): Board {
  const { cave, cell } = trial;
  const [width, height] = [Math.min(cave.width, MOST.side), Math.min(cave.height, MOST.side)];
  const edge = (at: number, side: number, whole: number): number =>
    Math.max(0, Math.min(at - (side >> 1), whole - side));
  const corner: Cell = [edge(cell[0], width, cave.width), edge(cell[1], height, cave.height)];
  const slain = slainBy(cave, shotsOf(trial.game));
  const cells = Array.from({ length: width * height }, (_, index) => {
    const [x, y] = cellAt({ width, height }, index);
    return layersNow(trial, slain, [corner[0] + x, corner[1] + y]);
  });
  const mark = ([x, y]: Cell, change: (index: number) => unknown): void => {
    const within: Cell = [x - corner[0], y - corner[1]];
    if (isInside({ width, height }, within)) change(indexOfCell({ width, height }, within));
  };
  const risks: Record<number, string> = {};
  for (const place of [...known.visited, cell]) mark(place, (index) => (cells[index] |= KnowledgeBit.Visited));
  for (const place of known.safe) mark(place, (index) => (cells[index] |= KnowledgeBit.Safe));
  for (const { cell: place, risk } of known.risks) mark(place, (index) => (risks[index] = percent(risk)));
  return { corner, width, cells, risks, known: describeKnowledge(known) };
}

function describePercepts({ signals }: Trial): string {
  const sensed = Object.entries(signals).flatMap(([name, isSensed]) => (isSensed ? name : []));
  return `${sensed.join(", ") || "none"} (${signalDigits(signals)})`;
}

function replayOf(rules: GridRules, world: WorldScore, cave: GridCave, mostFrames: number): Replay {
  const steps = reviewTrial(cave, rules, world.actions);
  const opening = Math.floor(mostFrames / 3);
  const skipped = Math.max(0, steps.length - mostFrames);
  const boards = new Map<string, number>();
  const frames = [...steps.slice(0, opening), ...steps.slice(opening + skipped)].map((step): Frame => {
    const { trial, action } = step;
    const board = JSON.stringify(boardAt(step));
    if (!boards.has(board)) boards.set(board, boards.size);
    return {
      step: trial.steps,
      score: action === undefined ? world.score : trial.score,
      cell: trial.cell,
      facing: trial.facing,
      board: boards.get(board) as number,
      percepts: describePercepts(trial),
      action: action ?? `The end: ${ENDINGS[world.outcome]}`,
    };
  });
  const path = spellOutControls(world.path) + (world.try ? `, try ${world.try}` : "");
  const about = [
    `${path}: ${ENDINGS[world.outcome]}${world.hadSafeMove ? ", though a safe move was known" : ""}.`,
    world.reason && spellOutControls(world.reason.slice(0, MOST.letters)),
    skipped > 0 && `This replay leaves out ${count(skipped, "step")} after step ${opening - 1}.`,
    Math.max(cave.width, cave.height) > MOST.side &&
      `The world is ${cave.width}×${cave.height}; this is the part around the agent.`,
  ];
  return {
    title: `${world.score}, ${ENDINGS[world.outcome]}: ${path}`.replace(/^-/, "−"),
    about: about.filter(Boolean).join("\n"),
    stderr: (world.stderr ?? "").slice(-MOST.letters).split(/\r?\n/).map(spellOutControls).join("\n").trimEnd(),
    boards: [...boards.keys()].map((board) => JSON.parse(board)),
    frames,
  };
}

/** Replays of each agent's worst worlds. The more agents there are, the fewer and shorter are each one's. */
export function viewerData(
  rules: GridRules,
  agents: readonly AgentScores[],
  caveAt: (path: string) => GridCave,
): ViewerData {
  const replayed = agents.filter(({ worlds }) => worlds.length > 0).slice(-MOST.replays);
  const each = Math.min(MOST.replaysEach, Math.floor(MOST.replays / replayed.length));
  const mostFrames = Math.min(MOST.framesEach, Math.floor(MOST.frames / (each * replayed.length)));
  const withReplays = replayed.map(({ name, worlds }) => ({
    name: spellOutControls(name),
    replays: worstWorlds(worlds, each).map((world) => replayOf(rules, world, caveAt(world.path), mostFrames)),
  }));
  return { agents: withReplays, bit: { ...Layer, ...KnowledgeBit } };
}
