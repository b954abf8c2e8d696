import type { Code } from "../model/codes.js";

/** A rule in words, with a file that breaks it and the same file corrected. */
export interface Explanation {
  readonly summary: string;
  readonly details: string;
  readonly bad: string;
  readonly good: string;
}

const DESCRIPTIONS = [
  "A mossy ledge.",
  "A salt hall.",
  "A dry well.",
  "A cold spring.",
  "A low crawl.",
  "A red dome.",
  "A sand bank.",
  "An ice wall.",
];

function file(header: string, ...rooms: string[]): string {
  return `${header}\n${rooms.map((room, index) => `${room}\n${DESCRIPTIONS[index]}\n`).join("")}`;
}

function json(fields: string): string {
  const rooms = ["2, 3, 4", "1, 3, 4", "1, 2, 4", "1, 2, 3"].map(
    (tunnels, index) => `    { "id": ${index + 1}, "tunnels": [${tunnels}], "description": "${DESCRIPTIONS[index]}" }`,
  );
  return `{\n  "version": 1,\n  "kind": "tunnels",\n  ${fields},\n  "rooms": [\n${rooms.join(",\n")}\n  ]\n}\n`;
}

const FOUR = file("4 1 1", "1 2 3 4", "2 1 3 4", "3 1 2 4", "4 1 2 3");
const SIX = file("6 1 1", "1 2 3 4", "2 1 3 5", "3 1 2 6", "4 1 5 6", "5 2 4 6", "6 3 4 5");
const FIVE = file("5 1 1", "1 2 3 4", "2 1 3 4", "3 1 2 5", "4 1 2 5", "5 3 4 5");
const ISLANDS = file("8 1 1", "1 2 3 4", "2 1 3 4", "3 1 2 4", "4 1 2 3", "5 6 7 8", "6 5 7 8", "7 5 6 8", "8 5 6 7");
const JOINED = file("8 1 1", "1 2 3 4", "2 1 3 4", "3 1 2 5", "4 1 2 6", "5 3 7 8", "6 4 7 8", "7 5 6 8", "8 5 6 7");
const WORLD = "size 4\nwumpus 1 3\ngold 4 2\npit 2 2\npit 3 4\n";
const UCI_WORLD = "3 5\n0 2\n2 1\n1\n1 4\n";
const HAZARDS = '"hazards": { "spiders": 1, "pits": 1 }';

/** What `cave explain` says about each code. Checking a cave needs none of it, so it is kept apart from the codes. */
export const EXPLANATIONS: Readonly<Record<Code, Explanation>> = {
  syntax: {
    summary: "The file cannot be read as a cave.",
    details:
      "There is a word where a number should be, the JSON is malformed, or the file is not plain text (a Word document, for example).",
    bad: FOUR.replace("2 1 3 4", "2 l 3 4"),
    good: FOUR,
  },
  schema: {
    summary: "The JSON does not have the shape of a cave.",
    details: "A field is missing, misspelt or of the wrong type. cave.schema.json defines the shape.",
    bad: json(HAZARDS.replace("spiders", "spiderz")),
    good: json(HAZARDS),
  },
  "too-large": {
    summary: "The cave or its file is too large.",
    details: "A cave has at most 1,000,000 rooms or cells, and a file at most 256 MB.",
    bad: FOUR.replace("4 1 1", "4000000 1 1"),
    good: FOUR,
  },
  "unclear-layout": {
    summary: "The file does not look like a cave file.",
    details:
      "Cave would have to guess too much to read it, so a repair might produce a different cave. If Cave's guess is right, allow this code.",
    bad: "Our results\n12 40 7 19\n15 38 7 22\n12 41 9 20\n15 44 8 19\n",
    good: FOUR,
  },
  "broken-line": {
    summary: "A room's line is split in two, or joined to the line above.",
    details:
      "Cave can work out the room from the other rooms' tunnels, but a program that reads one line at a time will misread the rest of the file.",
    bad: FOUR.replace("3 1 2 4", "3 1\n2 4"),
    good: FOUR,
  },
  "room-count": {
    summary: "The header has the wrong number of rooms, or the cave has too few.",
    details:
      "Programs trust the header to tell them how many rooms to read. Each room leads to three others, so the smallest cave has four.",
    bad: FOUR.replace("4 1 1", "5 1 1"),
    good: FOUR,
  },
  "duplicate-room": {
    summary: "A room number is used twice.",
    details: "Tunnels name rooms by number, so each room needs its own.",
    bad: FOUR.replace("3 1 2 4", "2 1 2 4"),
    good: FOUR,
  },
  "room-number": {
    summary: "The rooms are not numbered 1 to N.",
    details:
      "The player starts in room 1, and programs keep rooms in an array by number, so there can be no room 0 and no gaps.",
    bad: file("4 1 1", "0 1 2 3", "1 0 2 3", "2 0 1 3", "3 0 1 2"),
    good: FOUR,
  },
  "neighbour-count": {
    summary: "A room does not have three tunnels.",
    details: "A room's line holds four numbers: its own, and those of its three neighbours.",
    bad: FOUR.replace("2 1 3 4", "2 1 3"),
    good: FOUR,
  },
  "unknown-room": {
    summary: "A tunnel leads to a room that does not exist.",
    details: "Every neighbour that a room lists must be a room of the cave.",
    bad: FOUR.replace("2 1 3 4", "2 1 3 44"),
    good: FOUR,
  },
  "duplicate-tunnel": {
    summary: "A room lists a neighbour twice.",
    details: "A room's three tunnels lead to three different rooms.",
    bad: FOUR.replace("2 1 3 4", "2 1 3 3"),
    good: FOUR,
  },
  "self-tunnel": {
    summary: "A room has a tunnel to itself.",
    details:
      "A cave with an odd number of rooms needs exactly one such tunnel (see odd-cave-loop). Other caves must have none.",
    bad: FOUR.replace("2 1 3 4", "2 1 3 2"),
    good: FOUR,
  },
  "one-way-tunnel": {
    summary: "A room leads to another room that does not lead back.",
    details: "Tunnels can be walked both ways, so the rooms at both ends must list each other.",
    bad: SIX.replace("2 1 3 5", "2 1 3 6"),
    good: SIX,
  },
  "unreachable-room": {
    summary: "Some rooms cannot be reached from room 1.",
    details:
      "The Wumpus can be in any room, so the player must be able to reach them all. To connect a group of rooms that is cut off, swap the ends of one of its tunnels with those of a tunnel in the rest of the cave.",
    bad: ISLANDS,
    good: JOINED,
  },
  "too-many-hazards": {
    summary: "The hazards need more rooms than the cave has.",
    details:
      "The start, the Wumpus and every other hazard each need a room of their own. A header with only one number means 2 spider rooms and 1 pit.",
    bad: FOUR.replace("4 1 1", "4 2 1"),
    good: FOUR,
  },
  "bad-placement": {
    summary: "A hazard is pinned to a room where it cannot be.",
    details:
      "A hazard can be pinned to any room except room 1, as long as the room holds nothing else. You cannot pin more hazards of a kind than the cave has.",
    bad: json(`${HAZARDS},\n  "placement": { "wumpus": 1 }`),
    good: json(`${HAZARDS},\n  "placement": { "wumpus": 3 }`),
  },
  "out-of-bounds": {
    summary: "The start, a Wumpus, gold or a pit is outside the grid.",
    details:
      "A cell is written as x and then y, counted from the lower left. JSON and uci files count from 0, and holder files from 1.",
    bad: WORLD.replace("gold 4 2", "gold 5 2"),
    good: WORLD,
  },
  "unsafe-start": {
    summary: "The start cell holds a Wumpus or a pit.",
    details:
      "The player starts at the lower left, unless the file names another cell. That cell must be safe, but it may have a stench, a breeze or the gold.",
    bad: WORLD.replace("pit 2 2", "pit 1 1"),
    good: WORLD,
  },
  "duplicate-pit": {
    summary: "A pit, a Wumpus or gold is listed twice in the same cell.",
    details: "A cell holds at most one of each, so the second is probably a typo for another cell.",
    bad: WORLD.replace("pit 3 4", "pit 2 2"),
    good: WORLD,
  },
  "missing-description": {
    summary: "A room has no description.",
    details: "The game still works, but the player has nothing to recognise the room by.",
    bad: FOUR.replace(DESCRIPTIONS[1], ""),
    good: FOUR,
  },
  "gold-unreachable": {
    summary: "The player cannot reach the gold.",
    details:
      "The gold is in a pit, or pits block every way to it. A Wumpus never blocks the way, because the player has an arrow for each one. Such a world is legal: about a quarter of random 4×4 worlds are like this.",
    bad: WORLD.replace("gold 4 2", "gold 2 2"),
    good: WORLD,
  },
  "pit-off-grid": {
    summary: "A uci file lists a pit outside the grid, so the pit is ignored.",
    details:
      "The UCI course's generator swaps a pit's x and y in worlds that are not square, and its simulator ignores the pits that end up outside the grid. Cave reads these files the same way.",
    bad: UCI_WORLD.replace("1 4", "4 1"),
    good: UCI_WORLD,
  },
  "simulator-refuses": {
    summary: "Holder's simulator would not load this holder file.",
    details:
      "The simulator needs the lines size, wumpus, gold and pit in that order and in lower case, and no gold in the start cell. `cave fix` corrects the order and the case.",
    bad: WORLD.replace("size", "SIZE"),
    good: WORLD,
  },
  "odd-cave-loop": {
    summary: "A cave with an odd number of rooms needs one tunnel from a room to itself.",
    details:
      "Each room has three exits, so an odd number of rooms has an odd number of exits. A tunnel joins two exits, which leaves one over, and that one leads back to its own room. To avoid this loop, add or remove a room.",
    bad: FIVE,
    good: SIX,
  },
  "nonstandard-layout": {
    summary: "Cave can read the file, but a student's program might not.",
    details:
      "Programs that read with nextInt and nextLine expect single spaces, rooms in order, one line for each description, and no title, comment, empty line or byte-order mark.",
    bad: FOUR.replace(/(\d) (?=\d)/g, "$1, "),
    good: FOUR,
  },
  assumption: {
    summary: "The file leaves something open, and Cave had to choose.",
    details:
      "A letter grid may not mark its start, and a line of numbers may be a room, a header or a footer. The note says what Cave chose, and how to write the file so that it can be read in only one way.",
    bad: "W-G\n---\n--P\n",
    good: "W-G\n---\nA-P\n",
  },
};
