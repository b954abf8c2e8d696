// A made-up student's program, in memory. mixtures.ts lists the styles and bugs that it can have.
import { Random } from "../../engine/src/model/random.js";
import type { PlayableProgram, Reply } from "../src/grade/runner.js";

/** How a program talks and plays. Everything but `bugs` is allowed by the assignment. */
export interface Student {
  bugs?: string[];
  keys?: [string, string];
  prompt?: string;
  header?: "short" | "full" | "either";
  pits?: number;
  oneLine?: boolean;
  asksRoomAgain?: boolean;
  asksName?: boolean;
  /** How many starts in a row get the same random numbers, as with a seed from the clock. */
  repeats?: number;
  /** After a game it asks, or deals again unasked, or asks and takes any answer but "n" for a yes. */
  ending?: "again" | "restart" | "eager";
  losesWhenEmpty?: boolean;
  refusalCosts?: boolean;
  hidesArrows?: boolean;
  chatty?: boolean;
  clues?: "joined" | "panel" | "varied" | "in description";
  checksCave?: boolean;
  pauses?: boolean;
  showsFatalRoom?: boolean;
  repeatsRoomAfterRefusal?: boolean;
  bats?: "silent" | "heard";
  supplies?: "silent" | "heard";
}

const CLUES = {
  spiders: ["Something skitters.", "Tiny legs click.", "a skittering"],
  pit: ["A cold draught rises. Mind your feet!", "The air turns damp.", "a cold draught"],
  wumpus: ["It reeks of beast.", "Somebody large snores.", "the reek of a beast"],
  bats: ["Wings flap.", "Wings flap.", "flapping wings"],
  supplies: ["There is a glint of steel.", "There is a glint of steel.", "a glint of steel"],
};
const DEATHS = { spiders: "You are bitten.", pit: "You fall.", wumpus: "You are eaten." };
const REMARKS = ["Water drips.", "Your torch gutters.", "You sneeze.", "A pebble rolls.", "You hum a tune."];

type Script<T = void> = Generator<void, T, string>;

function* playGame(student: Student, cave: string, random: Random, say: (line: string) => void): Script {
  const { keys = ["M", "S"], header = "short" } = student;
  const has = (bug: string) => student.bugs?.includes(bug) ?? false;
  const lines = cave.split("\n");
  const [size, ...counts] = lines[0].split(" ").map(Number);
  if (header !== "either" && counts.length !== (header === "full" ? 2 : 0)) throw new Error("bad header");
  if (has("ten rooms at most") && size > 10) throw new Error("index out of range");
  const lineOf = (room: number) => 2 * (has("first room's tunnels everywhere") ? 1 : room) - 1;
  const tunnels = (room: number) => lines[lineOf(room)].split(" ").slice(1).map(Number);
  for (let room = 1; student.checksCave && room <= size; room++)
    if (new Set(tunnels(room)).size < 3 || tunnels(room).some((to) => !tunnels(to).includes(room)))
      return say(`The tunnels of room ${room} are wrong.`);

  let things: [string, number][] = [];
  let [room, arrows] = [1, 3];
  const holds = (at: number, kind?: string) =>
    things.some((thing) => thing[1] === at && (kind ?? thing[0]) === thing[0]);

  function deal() {
    const first = has("deals to room 1") ? 1 : 2;
    const last = has("deals to ten rooms") ? 10 : size - +has("never the last room");
    const amounts = {
      wumpus: +!has("no Wumpus"),
      spiders: has("one spider room") ? 1 : (counts[0] ?? 2),
      pit: has("header's pits ignored") ? 1 : (counts[1] ?? student.pits ?? 1),
      bats: +!!student.bats,
      supplies: +!!student.supplies,
    };
    things = [];
    for (const [kind, amount] of Object.entries(amounts))
      for (let dealt = 0, tries = 0; dealt < amount; ) {
        if (tries++ > 1000) throw new Error("hung");
        const lowest = kind === "supplies" && has("supplies in room 1") ? 1 : first;
        const at = lowest + random.below(last - lowest + 1);
        const isLost = kind === "spiders" && has("spiders dealt once, fit or not");
        const isFree = !holds(at, has("shared rooms") ? kind : undefined);
        if (isFree) things.push([kind, at]);
        if (isFree || isLost) dealt++;
      }
    room = 1;
    arrows = 3 + +has("four arrows") - +has("two arrows");
  }

  function cluesHere(): string[] {
    const kinds = Object.keys(CLUES).filter((kind) => kind in DEATHS || student[kind] === "heard");
    const around = tunnels(room).slice(0, has("third tunnel unchecked") ? 2 : 3);
    const timesOf = (kind: string) => {
      const near = around.filter((each) => holds(each, kind));
      if (has("pit without clue") && kind === "pit") return 0;
      if (has("clue twice")) return near.length;
      return has("clue for each hazard") ? new Set(near).size : Math.sign(near.length);
    };
    let given = kinds.flatMap((kind) => Array(timesOf(kind)).fill(kind));
    if (has("only the first clue")) given = given.filter((kind) => kind === given[0]);
    if (student.clues === "panel") return kinds.map((kind) => `Near ${kind}: ${given.includes(kind) ? "yes" : "no"}`);
    if (student.clues !== "joined")
      return given.map((kind) => CLUES[kind][student.clues === "varied" ? random.below(2) : 0]);
    return given.length > 0 ? [`You notice ${given.map((kind) => CLUES[kind][2]).join(" and ")}.`] : [];
  }

  function show(turn: number) {
    say(`Turn ${turn}. You are in room ${room}.`);
    if (!student.hidesArrows) say(`You have ${arrows} ${arrows === 1 ? "arrow" : "arrows"}.`);
    const description = lines[2 * room].replace(has("first word lost") ? /^\S+ / : /^/, "");
    const isInline = student.clues === "in description";
    say(isInline ? [description.slice(0, -1), ...cluesHere()].join(", ") : description);
    say(`Passages lead to ${tunnels(room).slice(+has("two tunnels shown")).join(", ")}.`);
    if (student.chatty && random.below(2)) say(REMARKS[random.below(REMARKS.length)]);
    if (!isInline) cluesHere().forEach(say);
  }

  /** Gives whether the game goes on. */
  function shoot(target: number): boolean {
    arrows--;
    const isHit = holds(target, "wumpus") && !has("a hit never wins");
    say(isHit ? "The beast is slain!" : student.chatty && random.below(2) ? "Wide of the mark." : "You miss.");
    if (isHit) return has("plays on after a win");
    if (has("a miss leads to room 1")) room = 1;
    if (arrows !== 0 || !student.losesWhenEmpty || has("endless arrows")) return !has("a miss ends it");
    say("Unarmed, you give up.");
    return false;
  }

  /** Gives whether the game goes on. */
  function move(target: number, turn: number): boolean {
    room = target;
    while (holds(room, "bats")) {
      say("Claws lift you away.");
      room = 1 + random.below(size);
      if (has("bats stay put") && random.below(2)) {
        room = target;
        break;
      }
      if (has("bats land safely anywhere") && !holds(room, "bats")) return true;
    }
    if (holds(room, "supplies")) {
      arrows = has("supplies add three") ? arrows + 3 : 3;
      if (has("supplies work once")) things = things.filter(([kind]) => kind !== "supplies");
    }
    const isHarmless = (kind: string) => has(`${kind} harmless`) || has("all harmless");
    const kind = Object.keys(DEATHS).find((each) => holds(room, each) && !isHarmless(each));
    if (kind && student.showsFatalRoom) show(turn);
    if (kind) say(DEATHS[kind]);
    return !kind;
  }

  function* game(): Script {
    deal();
    let [wasRefused, stuck] = [false, ""];
    for (let turn = 1, isNew = true; ; turn++) {
      if (isNew) show(turn);
      isNew = true;
      say(student.prompt ?? "(M)ove or (S)hoot?");
      let [verb, target] = (yield).split(" ");
      if (!keys.includes(verb) || !!student.oneLine !== (target !== undefined)) {
        say("Pardon?");
        isNew = false;
        continue;
      }
      const isShot = (stuck || verb) === keys[1];
      stuck = "";
      if (isShot && arrows <= 0 && !has("endless arrows") && !wasRefused) {
        wasRefused = has("empty quiver refused once");
        say("Your quiver is empty.");
        continue;
      }
      if (!student.oneLine) {
        say("Where?");
        target = yield;
      }
      const isUnchecked = () => (isShot ? has("any shot allowed") : +target <= size && has("any move allowed"));
      const isFar = () => !tunnels(room).includes(+target) && !isUnchecked();
      while (isFar() && student.asksRoomAgain) {
        say("Not from here. Try another:");
        target = yield;
      }
      if (isFar()) {
        say("No passage leads there.");
        if (!isShot && has("refused move kills") && holds(+target)) return say("You die.");
        if (isShot && student.refusalCosts) arrows--;
        if (!isShot && has("refused move moves") && +target <= size) room = +target;
        if (has(isShot ? "refused shot sticks" : "refused move sticks")) stuck = verb;
        isNew = !!student.repeatsRoomAfterRefusal;
        continue;
      }
      if (!(isShot ? shoot(+target) : move(+target, turn))) return;
      if (student.pauses) {
        say("Press Enter to go on.");
        yield;
      }
    }
  }

  if (student.asksName) {
    say("Your name, hunter?");
    yield;
    say(`Beware when you read: ${CLUES.spiders[0]}`);
  }
  for (;;) {
    yield* game();
    if (!student.ending) return;
    if (student.ending === "restart") continue;
    say(student.ending === "eager" ? "Play again?" : "Another game? (y/n)");
    const answer = yield;
    if (student.ending === "eager" ? answer === "n" : answer !== "y") return;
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
