import type { Shortcut } from "../widgets/keys.js";
import {
  addRoomNearby,
  deleteSelection,
  digFromSelection,
  FIELD_IDS,
  focusField,
  grow,
  nudge,
  stepSelection,
  swap,
} from "./actions.js";
import { chart, select, type Tool, tool } from "./selection.js";
import { tidy } from "./tidy.js";

const TOOLS: readonly Tool[] = ["move", "select", "room", "tunnel"];
const NUDGES = [
  { x: -10, y: 0 },
  { x: 0, y: -10 },
  { x: 10, y: 0 },
  { x: 0, y: 10 },
];

export function chooseTool(next: Tool): void {
  tool.value = next;
  if (next === "tunnel") select();
}

function letGo(): void {
  select();
  chooseTool("move");
}

/** The keys for designing a tunnel cave. */
export const TUNNEL_SHORTCUTS: readonly Shortcut[] = [
  { keys: ["V", "M", "R", "T"], does: "Move, select, room and tunnel tools", run: (index) => chooseTool(TOOLS[index]) },
  { keys: ["[", "]"], does: "Select the previous or next room", run: (index) => stepSelection(index ? 1 : -1, false) },
  { keys: ["{", "}"], does: "Select that room as well", run: (index) => stepSelection(index ? 1 : -1, true) },
  { keys: ["Ctrl+A"], does: "Select all rooms", run: () => select({ rooms: [...chart.value.rooms.keys()] }) },
  { keys: ["Escape"], does: "Select nothing", run: letGo },
  { keys: ["/"], does: "Find a room", run: () => document.getElementById(FIELD_IDS.find)?.focus() },
  { keys: ["N"], does: "Add a room", run: addRoomNearby },
  { keys: ["D"], does: "Dig a tunnel from the selected room", run: digFromSelection },
  { keys: ["Enter"], does: "Describe the selected room", where: "map", run: () => focusField(FIELD_IDS.description) },
  {
    keys: ["Left", "Up", "Right", "Down"],
    does: "Move the selected rooms, or the view",
    where: "map",
    run: (index) => nudge(NUDGES[index]),
  },
  { keys: ["Delete", "Backspace"], does: "Delete the selection", run: deleteSelection },
  { keys: ["G"], does: "Grow by two rooms", run: grow },
  { keys: ["X"], does: "Swap the ends of two tunnels", run: swap },
  { keys: ["L"], does: "Tidy the layout", run: tidy },
];
