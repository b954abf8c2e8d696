import type { Code } from "../model/codes.js";

/** A rule in words, with a file that breaks it and the same file mended. */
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

/** What `cave explain` says about each code. */
export const EXPLANATIONS: Readonly<Record<Code, Explanation>> = {
  syntax: {
    summary: "The file cannot be read as a cave.",
    details:
      "Something else stands where a number belongs, the JSON is malformed, or the file is not plain text at all, such as a Word document.",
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
    summary: "The cave or its file is past a limit.",
    details: "A cave has at most 1,000,000 rooms or cells, and a file at most 256 MB.",
    bad: FOUR.replace("4 1 1", "4000000 1 1"),
    good: FOUR,
  },
  "unclear-layout": {
    summary: "The file is not plainly a cave in a shape that Cave knows.",
    details:
      "Even the best reading of it is unlikely in several ways at once, so repairing it would make up another cave. Allow this code to have it read that way all the same.",
    bad: "Our results\n12 40 7 19\n15 38 7 22\n12 41 9 20\n15 44 8 19\n",
    good: FOUR,
  },
  "broken-line": {
    summary: "A room's line is broken in two, or run into the line above.",
    details:
      "Cave tells from the other rooms' tunnels what was meant, but a program that reads a line at a time loses its place from there on.",
    bad: FOUR.replace("3 1 2 4", "3 1\n2 4"),
    good: FOUR,
  },
  "room-count": {
    summary: "The header and the rooms disagree, or there are too few rooms.",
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
    summary: "A tunnel leads to no room.",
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
    summary: "A room lists itself.",
    details: "Only a cave with an odd number of rooms has a loop, and it has exactly one: see odd-cave-loop.",
    bad: FOUR.replace("2 1 3 4", "2 1 3 2"),
    good: FOUR,
  },
  "one-way-tunnel": {
    summary: "A room lists a neighbour that does not list it back.",
    details:
      "Tunnels can be walked both ways, so each is listed at both ends. If one-way tunnels are meant, allow this code.",
    bad: SIX.replace("2 1 3 5", "2 1 3 6"),
    good: SIX,
  },
  "unreachable-room": {
    summary: "No way leads from room 1 to some rooms.",
    details:
      "The Wumpus may be dealt to any room, so the player must be able to reach them all. Swapping the ends of two tunnels joins an island to the rest.",
    bad: ISLANDS,
    good: JOINED,
  },
  "too-many-hazards": {
    summary: "The hazards need more rooms than the cave has.",
    details:
      "The start, the Wumpus, and each spider room, pit, and stated bat or supply room takes a room of its own. A one-number header means 2 spider rooms and 1 pit.",
    bad: FOUR.replace("4 1 1", "4 2 1"),
    good: FOUR,
  },
  "bad-placement": {
    summary: "A hazard is pinned where it cannot be.",
    details:
      "A pin must name a room of the cave, other than room 1, that holds nothing else. There may be no more pins than the hazard's count.",
    bad: json(`${HAZARDS},\n  "placement": { "wumpus": 1 }`),
    good: json(`${HAZARDS},\n  "placement": { "wumpus": 3 }`),
  },
  "out-of-bounds": {
    summary: "The start, a Wumpus, a gold or a pit is off the grid.",
    details: "Cells are written x first, from the lower left. JSON and uci count from 0, and holder from 1.",
    bad: WORLD.replace("gold 4 2", "gold 5 2"),
    good: WORLD,
  },
  "unsafe-start": {
    summary: "The Wumpus or a pit is in the start.",
    details:
      "The player begins at the lower left, or where the file says, and that cell must be safe. It may be smelly or breezy, or hold the gold.",
    bad: WORLD.replace("pit 2 2", "pit 1 1"),
    good: WORLD,
  },
  "duplicate-pit": {
    summary: "A pit, a Wumpus or a gold is listed twice.",
    details: "A cell holds at most one of each, so the second is most likely a slip for another cell.",
    bad: WORLD.replace("pit 3 4", "pit 2 2"),
    good: WORLD,
  },
  "gold-unreachable": {
    summary: "The gold cannot be won.",
    details:
      "It lies in a pit, or pits cut it off. A Wumpus never does, since there is an arrow for each. Such worlds are legal, and a quarter of random 4×4 worlds are so.",
    bad: WORLD.replace("gold 4 2", "gold 2 2"),
    good: WORLD,
  },
  "pit-off-grid": {
    summary: "A uci file lists a pit off the grid, which is dropped.",
    details:
      "That course's generator swaps a pit's x and y in oblong worlds, and its simulator drops those that then miss the grid. Cave reads such files the same way.",
    bad: UCI_WORLD.replace("1 4", "4 1"),
    good: UCI_WORLD,
  },
  "simulator-refuses": {
    summary: "Holder's simulator would not load this holder file.",
    details:
      "It takes size, wumpus, gold and the pits in that order, in small letters, and no gold in the start. A repair mends the order and the letters.",
    bad: WORLD.replace("size", "SIZE"),
    good: WORLD,
  },
  "missing-description": {
    summary: "A room has no description.",
    details: "The game still works, but the player has nothing to tell the room by.",
    bad: FOUR.replace(DESCRIPTIONS[1], ""),
    good: FOUR,
  },
  "odd-cave-loop": {
    summary: "This is the one loop that an odd cave needs.",
    details:
      "Each tunnel has two ends, and an odd number of rooms has an odd number of ends. So one room lists itself, which keeps every tunnel two-way. To do without the loop, add or remove a room.",
    bad: FIVE,
    good: SIX,
  },
  "nonstandard-layout": {
    summary: "The file reads correctly, but a student's program might trip on it.",
    details:
      "Programs that read with nextInt and nextLine expect single spaces, rooms in order, one line for each description, and no title, comment, empty line or byte-order mark.",
    bad: FOUR.replace(/(\d) (?=\d)/g, "$1, "),
    good: FOUR,
  },
};
