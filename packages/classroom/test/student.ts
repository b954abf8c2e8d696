import { Random } from "../../engine/src/model/random.js";
import type { PlayableProgram, Reply } from "../src/grade/runner.js";

/** How a made-up student's program talks and plays. `bug` names its one mistake. */
export interface Student {
  bug?: string;
  keys?: [string, string];
  prompt?: string;
  header?: "short" | "full" | "either";
  pits?: number;
  oneLine?: boolean;
  asksRoomAgain?: boolean;
  asksName?: boolean;

  /** How many starts in a row get the same random numbers, as with a seed from the clock. */
  repeats?: number;
  ending?: "again" | "restart";
  losesWhenEmpty?: boolean;
  refusalCosts?: boolean;
  hidesArrows?: boolean;
  chatty?: boolean;
  bats?: "silent" | "heard";
  supplies?: "silent" | "heard";
}

const CLUES = {
  spiders: "Something skitters.",
  pit: "A cold draught rises. Mind your feet!",
  wumpus: "It reeks of beast.",
  bats: "Wings flap.",
  supplies: "There is a glint of steel.",
};
const DEATHS = { spiders: "You are bitten.", pit: "You fall.", wumpus: "You are eaten." };
const REMARKS = ["Water drips.", "Your torch gutters.", "You sneeze.", "A pebble rolls.", "You hum a tune."];

type Script<T = void> = Generator<void, T, string>;

function* playGame(student: Student, cave: string, random: Random, say: (line: string) => void): Script {
  const { bug, keys = ["M", "S"], header = "short" } = student;
  const lines = cave.split("\n");
  const [size, ...counts] = lines[0].split(" ").map(Number);
  if (header !== "either" && counts.length !== (header === "full" ? 2 : 0)) throw new Error("bad header");
  if (bug === "ten rooms at most" && size > 10) throw new Error("index out of range");
  const tunnels = (room: number) => lines[2 * room - 1].split(" ").slice(1).map(Number);
  const spiders = bug === "one spider room" ? 1 : (counts[0] ?? 2);
  const pits = bug === "header's pits ignored" ? 1 : (counts[1] ?? student.pits ?? 1);
  const first = bug === "deals to room 1" ? 1 : 2;
  const last = { "deals to ten rooms": 10, "never the last room": size - 1 }[bug] ?? size;
  const anyRoom = () => first + random.below(last - first + 1);

  function* game(): Script {
    const things: [string, number][] = [];
    const holds = (room: number, kind?: string) => things.some(([each, at]) => at === room && (kind ?? each) === each);
    const amounts = {
      wumpus: +(bug !== "no Wumpus"),
      spiders,
      pit: pits,
      bats: +!!student.bats,
      supplies: +!!student.supplies,
    };
    for (const [kind, amount] of Object.entries(amounts)) {
      for (let dealt = 0, tries = 0; dealt < amount; ) {
        if (tries++ > 1000) throw new Error("hung");
        const room = anyRoom();
        if (holds(room, bug === "shared rooms" ? kind : undefined)) continue;
        things.push([kind, room]);
        dealt++;
      }
    }
    let room = 1;
    let wasRefused = false;
    let arrows = { "four arrows": 4, "two arrows": 2 }[bug] ?? 3;
    for (let turn = 1, isNew = true; ; turn++) {
      if (isNew) {
        say(`Turn ${turn}. You are in room ${room}.`);
        if (!student.hidesArrows) say(`You have ${arrows} ${arrows === 1 ? "arrow" : "arrows"}.`);
        say(lines[2 * room]);
        say(
          `Passages lead to ${tunnels(room)
            .slice(bug === "two tunnels shown" ? 1 : 0)
            .join(", ")}.`,
        );
        if (student.chatty && random.below(2)) say(REMARKS[random.below(REMARKS.length)]);
        for (const [kind, clue] of Object.entries(CLUES)) {
          if (student[kind] === "silent" || (bug === "pit without clue" && kind === "pit")) continue;
          const near = tunnels(room)
            .slice(0, bug === "third tunnel unchecked" ? 2 : 3)
            .filter((each) => holds(each, kind));
          const repeated = { "clue twice": near, "clue for each hazard": new Set(near) }[bug];
          for (const _ of repeated ?? near.slice(0, 1)) say(clue);
        }
      }
      isNew = true;
      say(student.prompt ?? "(M)ove or (S)hoot?");
      let [verb, target] = (yield).split(" ");
      if (!keys.includes(verb) || !!student.oneLine !== (target !== undefined)) {
        say("Pardon?");
        isNew = false;
        continue;
      }
      const isShot = verb === keys[1];
      if (isShot && arrows <= 0 && bug !== "endless arrows" && !wasRefused) {
        wasRefused = bug === "empty quiver refused once";
        say("Your quiver is empty.");
        continue;
      }
      if (!student.oneLine) {
        say("Where?");
        target = yield;
      }
      const isFar = () => !tunnels(room).includes(Number(target)) && !isUnchecked();
      const isUnchecked = () => bug === (isShot ? "far shot wins" : Number(target) <= size && "any move allowed");
      while (isFar() && student.asksRoomAgain && !bug?.startsWith("refused move moves")) {
        say("Not from here. Try another:");
        target = yield;
      }
      if (isFar()) {
        say("No passage leads there.");
        if (!isShot && bug === "refused move kills" && holds(Number(target))) return say("You die.");
        if (isShot && student.refusalCosts) arrows--;
        if (!isShot && bug?.startsWith("refused move moves") && Number(target) <= size) room = Number(target);
        isNew = bug === "refused move moves, in view";
        continue;
      }
      if (isShot) {
        arrows--;
        const isHit = holds(Number(target), "wumpus");
        say(isHit ? "The beast is slain!" : student.chatty && random.below(2) ? "Wide of the mark." : "You miss.");
        if (isHit ? bug !== "plays on after a win" : bug === "a miss ends it") return;
        if (!isHit && arrows === 0 && student.losesWhenEmpty && bug !== "endless arrows")
          return say("Unarmed, you give up.");
        continue;
      }
      room = Number(target);
      while (holds(room, "bats")) {
        say("Claws lift you away.");
        room = 1 + random.below(size);
        if (bug === "bats stay put" && random.below(2)) {
          room = Number(target);
          break;
        }
      }
      if (holds(room, "supplies")) arrows = bug === "supplies add three" ? arrows + 3 : 3;
      for (const [kind, death] of Object.entries(DEATHS)) {
        if (!holds(room, kind) || bug === `${kind} harmless` || bug === "all harmless") continue;
        return say(death);
      }
    }
  }

  if (student.asksName) {
    say("Your name, hunter?");
    yield;
    say(`Beware when you read: ${CLUES.spiders}`);
  }
  for (;;) {
    yield* game();
    if (!student.ending) return;
    if (student.ending === "restart") continue;
    say("Another game? (y/n)");
    if ((yield) !== "y") return;
  }
}

/** The student's program in memory, with a count of what grading it cost. */
export function programOf(student: Student, seed: number, mostStarts = Infinity) {
  const cost = { starts: 0, lines: 0, open: 0 };
  const program: PlayableProgram = {
    concurrency: 2,
    isOutOfTime: () => cost.starts >= mostStarts,
    async start(cave) {
      cost.starts++;
      cost.open++;
      const random = Random.from(seed, `start ${Math.floor(cost.starts / (student.repeats ?? 1))}`);
      let text = "";
      const script = playGame(student, cave, random, (line) => {
        text += `${line}\n`;
      });
      const resume = async (line: string): Promise<Reply> => {
        text = "";
        cost.lines++;
        try {
          const { done } = script.next(line);
          return done ? { text, state: "exited", exitCode: 0 } : { text, state: "waiting" };
        } catch (error) {
          if (error.message === "hung") return { text, state: "hung" };
          return { text: text + error.message, state: "exited", exitCode: 1, errors: error.message };
        }
      };
      return { read: () => resume(""), send: resume, stop: () => void cost.open-- };
    },
  };
  return { program, cost };
}

/** Correct programs. */
export const DIALECTS: Record<string, Student> = {
  plain: {},
  digits: {
    keys: ["1", "0"],
    prompt: "Type 1 to walk, 0 to fire:",
    asksRoomAgain: true,
    losesWhenEmpty: true,
    header: "full",
  },
  "one line": { keys: ["m", "s"], oneLine: true, ending: "again", refusalCosts: true, header: "either", chatty: true },
  extras: { header: "either", bats: "silent", supplies: "silent", chatty: true, hidesArrows: true },
  words: { keys: ["move", "shoot"], prompt: "What now?", asksName: true, bats: "heard", supplies: "heard" },
  restarting: { keys: ["w", "f"], prompt: "[W]alk or [F]ire", ending: "restart", losesWhenEmpty: true },
};

/** Each planted bug, the one check that it fails, and what the program needs for it to show. */
export const BUGS: [string, string, Student?][] = [
  ["ten rooms at most", "loads-cave"],
  ["two tunnels shown", "loads-cave"],
  ["deals to room 1", "safe-start"],
  ["deals to ten rooms", "deals-everywhere"],
  ["never the last room", "deals-everywhere"],
  ["no Wumpus", "hazard-counts"],
  ["one spider room", "hazard-counts", { header: "short" }],
  ["shared rooms", "hazard-counts"],
  ["pit without clue", "clues"],
  ["third tunnel unchecked", "clues"],
  ["clue twice", "one-clue-per-kind"],
  ["clue for each hazard", "one-clue-per-kind"],
  ["pit harmless", "hazards-kill"],
  ["wumpus harmless", "hazards-kill"],
  ["all harmless", "hazards-kill"],
  ["refused move moves", "far-move"],
  ["refused move moves, in view", "far-move"],
  ["any move allowed", "far-move"],
  ["refused move kills", "far-move"],
  ["far shot wins", "far-shot"],
  ["endless arrows", "three-arrows"],
  ["empty quiver refused once", "three-arrows", { hidesArrows: true, losesWhenEmpty: false }],
  ["four arrows", "three-arrows"],
  ["two arrows", "three-arrows"],
  ["plays on after a win", "hit-wins"],
  ["a miss ends it", "hit-wins"],
  ["header's pits ignored", "hazard-header", { header: "either" }],
  ["bats stay put", "bats", { bats: "silent" }],
  ["supplies add three", "supplies", { supplies: "silent" }],
];
