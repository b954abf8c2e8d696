// One game of a program, as a dialogue. This knows the program's prompts, and none of the rules.
import { roomsIn, type TestCave } from "./caves.js";
import { isBroken, numbersIn, phrasesOf, plain } from "./replies.js";
import type { Reply, RunningProgram } from "./runner.js";

/** How a program is spoken to. */
export interface Controls {
  readonly header: "short" | "full";
  readonly opening: readonly string[];
  readonly move: string;
  readonly shoot: string;
  /** Whether the verb and the room go on one line. */
  readonly isOneLine: boolean;
  /** The phrase with which it asks for a verb. */
  readonly verbPrompt: string;
  /** The phrase with which it asks where to move. */
  readonly roomPrompt?: string;
  /** What its other questions have proved to be. Every game adds to this. */
  readonly questions: Map<string, "verb" | "pause" | "end">;
}

/** What the player asks for. */
export interface Order {
  readonly verb: "move" | "shoot";
  readonly room: number;
}

/** The opening of a game, or an order and the reply to it. */
export interface Turn {
  /** 0 for the opening. */
  readonly number: number;
  readonly order?: Order;
  /** `asked` is a question that may want a room, as after a refusal. After `lost`, no order can be given. */
  readonly state: "playing" | "asked" | "over" | "broken" | "lost";
  /** The last room that the reply showed. */
  readonly room?: number;
  /** What the program said to the verb, before it was given the room. */
  readonly question: string;
  readonly text: string;
  readonly phrases: readonly string[];
  readonly reply: Reply;
  /** All that was typed and printed. */
  readonly dialogue: string;
}

const LONGEST_REPLY = 20_000;
const MOST_PAUSES = 3;
/** Some programs take any answer to this for a yes and go on without a new deal, so it is not answered. */
const OFFER_TO_REPLAY = /\b(?:again|another (?:game|round|go)|new game|replay|restart|retry)\b/;
const YES_OR_NO = /\by(?:es)?\W+(?:or\W+)?no?\b/i;

/** Types orders in a program's own way, and tells from each reply whether the game goes on. */
export class Game {
  readonly turns: Turn[] = [];
  last: Reply = { text: "", state: "waiting" };
  /** What was typed and printed since the last turn. */
  private readonly log: string[] = [];
  private room = 1;

  constructor(
    readonly cave: TestCave,
    private readonly run: RunningProgram,
    private readonly controls: Controls,
  ) {}

  /** Answers the opening questions, and gives the first room without any warnings about the cave. */
  async open(): Promise<Turn> {
    let text = this.hear(await this.run.read());
    for (const answer of this.controls.opening) {
      const more = await this.type(answer);
      text = roomsIn(more).length > 0 ? more : `${text}\n${more}`;
    }
    const warnings = new Set(plain(this.last.errors ?? "").split("\n"));
    const lines = text.split("\n").filter((line) => !warnings.has(line));
    const spoken = roomsIn(lines.join("\n")).length > 0 ? lines.join("\n") : text;
    return this.record({ question: "", text: spoken, state: this.stateAfter(spoken) });
  }

  /** Sends one line, if the program is waiting for one, and gives what it printed. */
  async type(line: string): Promise<string> {
    if (this.last.state !== "waiting") return "";
    this.log.push(`> ${line}`);
    return this.hear(await this.run.send(line));
  }

  /** Gives an order. If the program is still asking for a room, only the room is typed. */
  async give(order: Order): Promise<Turn> {
    const key = this.controls[order.verb];
    let [question, text] = ["", ""];
    if (this.turns.at(-1)?.state === "asked") text = await this.type(String(order.room));
    else if (this.controls.isOneLine) text = await this.type(`${key} ${order.room}`);
    else {
      question = await this.type(key);
      // With no arrows, some programs do not ask for the room.
      text = this.stateAfter(question) === "asked" ? await this.type(String(order.room)) : question;
    }
    const state = this.stateAfter(text);
    const asking = phrasesOf(text).at(-1) ?? "";
    const mayBeRefused = !this.cave.tunnels(this.room).includes(order.room) && !this.controls.questions.has(asking);
    const isPlain = state !== "asked" || mayBeRefused || asking === this.controls.roomPrompt;
    return this.record({ order, question, ...(isPlain ? { text, state } : await this.settle(text)) });
  }

  /** The room that a text shows last. One of the `likely` rooms is also known by its tunnels, if its description is wrong. */
  roomShown(text: string, likely: readonly number[]): number | undefined {
    const [described, numbers] = [roomsIn(text), numbersIn(text)];
    const hasTunnelsOf = (room: number) => this.cave.tunnels(room)?.every((to) => numbers.includes(to));
    const last = described.at(-1);
    const isSure = last !== undefined && (likely.includes(last) || hasTunnelsOf(last) || described[0] !== last);
    return isSure ? last : (likely.find(hasTunnelsOf) ?? last);
  }

  /** Finds out whether a strange question is a pause, the usual prompt in new words, or the end of the game. */
  private async settle(said: string): Promise<Pick<Turn, "text" | "state">> {
    const { questions, move, roomPrompt } = this.controls;
    const logged = this.log.length;
    const asked: string[] = [];
    let [latest, more] = [said, ""];
    while (this.stateAfter(latest) === "asked" && asked.length < MOST_PAUSES) {
      const phrases = phrasesOf(latest);
      asked.push(phrases.at(-1) ?? "");
      if (phrases.slice(-2).some((phrase) => OFFER_TO_REPLAY.test(phrase) && phrase.endsWith("?"))) break;
      latest = await this.type(YES_OR_NO.test(latest.slice(-80)) ? "y" : move);
      if (this.last.state === "waiting" && roomPrompt && phrasesOf(latest).at(-1) === roomPrompt) {
        questions.set(asked[asked.length - 1], "verb");
        return { text: said + more, state: "lost" };
      }
      more += `\n${latest}`;
    }
    const isNewGame = roomsIn(more).at(-1) === 1 && asked.some((question) => questions.get(question) !== "pause");
    if (this.stateAfter(latest) === "playing" && !isNewGame) {
      for (const question of asked) questions.set(question, "pause");
      return { text: said + more, state: "playing" };
    }
    if (!questions.has(asked[0])) questions.set(asked[0], "end");
    // What was typed after the end of the game is no part of it, but what a known pause held back is.
    if (questions.get(asked[0]) === "pause") return { text: said + more, state: "over" };
    this.log.length = logged;
    return { text: said, state: "over" };
  }

  private stateAfter(text: string): Turn["state"] {
    if (this.last.state !== "waiting") return isBroken(this.last) ? "broken" : "over";
    const phrases = phrasesOf(text);
    const { verbPrompt, questions } = this.controls;
    return phrases.includes(verbPrompt) || questions.get(phrases.at(-1) ?? "") === "verb" ? "playing" : "asked";
  }

  private hear(reply: Reply): string {
    this.last = reply;
    const text = plain(reply.text.slice(-LONGEST_REPLY));
    this.log.push(text);
    return text;
  }

  private record(said: Pick<Turn, "order" | "question" | "text" | "state">): Turn {
    const target = said.order?.verb === "move" ? said.order.room : this.room;
    const isNear = this.cave.tunnels(this.room)?.includes(target);
    const room = this.roomShown(said.text, isNear ? [target, this.room] : [this.room, target]);
    const [number, phrases, dialogue] = [this.turns.length, phrasesOf(said.text), this.log.splice(0).join("\n")];
    const turn = { ...said, number, room, phrases, dialogue, reply: this.last };
    this.room = room ?? this.room;
    this.turns.push(turn);
    return turn;
  }
}

const TURN_LINES = 24;
const LINE_LENGTH = 200;

/** Some turns of one game as the user reads them, in order. A line "…" stands for what is left out. */
export function transcriptOf(turns: readonly Turn[]): string {
  const ordered = [...new Set(turns)].sort((a, b) => a.number - b.number);
  const lines = ordered.flatMap(({ number, dialogue }, index) => {
    const all = dialogue.split("\n").filter((line) => line.trim());
    const shown = all.length > TURN_LINES ? [...all.slice(0, 3), "…", ...all.slice(4 - TURN_LINES)] : all;
    return number === (ordered[index - 1]?.number ?? -1) + 1 ? shown : ["…", ...shown];
  });
  return lines.map((line) => line.slice(0, LINE_LENGTH)).join("\n");
}
