import { roomsIn, type TestCave } from "./caves.js";
import type { Probe } from "./checks.js";
import { isBroken, phrasesOf, plain } from "./replies.js";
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
  readonly roomPrompts: readonly string[];
  /** Whether a death leads straight to a new game in room 1. */
  readonly restarts: boolean;
}

/** What came of one action. */
export interface Turn {
  /** `asked` is some question other than the verb's, as after a refusal. */
  readonly state: "playing" | "asked" | "over" | "broken";
  /** The last room that it described. */
  readonly room?: number;
  readonly text: string;
  readonly phrases: readonly string[];
  readonly isFirst?: boolean;
  /** The end of the transcript as it stood then. */
  readonly transcript: string;
}

const TRANSCRIPT_LINES = 40;
const LINE_LENGTH = 200;
const LONGEST_REPLY = 20_000;

/** The last lines of the first `end` entries of a log. */
function excerpt(log: readonly string[], end: number): string {
  const lines = log
    .slice(0, end)
    .flatMap((entry) => entry.split("\n"))
    .filter((line) => line.trim());
  const shown = lines.slice(-TRANSCRIPT_LINES).map((line) => line.slice(0, LINE_LENGTH));
  return [...(lines.length > shown.length ? ["…"] : []), ...shown].join("\n");
}

/** One game of a program, as a dialogue that is written down. */
export class Game {
  /** Where the player was last seen. */
  room = 1;
  last: Reply = { text: "", state: "waiting" };
  /** What it said to the latest verb, before it was given the room. */
  question = "";
  private readonly log: string[] = [];
  private hasVerb = false;

  constructor(
    readonly cave: TestCave,
    private readonly file: string,
    private readonly run: RunningProgram,
    private readonly controls: Controls,
  ) {}

  /** The latest lines of the dialogue. */
  get transcript(): string {
    return excerpt(this.log, this.log.length);
  }

  /** The cave file of this game. */
  get probe(): Probe {
    return { text: this.file, purpose: "Cave wrote this cave to test one rule, so its tunnels may not lead back." };
  }

  /** Where the first tunnel leads, which in a corridor is the way on. */
  get next(): number {
    return this.cave.tunnels(this.room)[0];
  }

  /** Answers the opening questions, and gives the first room without any warnings about the cave. */
  async open(): Promise<Turn> {
    let text = this.hear(await this.run.read());
    for (const answer of this.controls.opening) {
      const more = await this.type(answer);
      text = roomsIn(more).length > 0 ? more : `${text}\n${more}`;
    }
    const warnings = new Set(plain(this.last.errors ?? "").split("\n"));
    const spoken = text.split("\n").filter((line) => !warnings.has(line));
    return { ...this.turn(roomsIn(spoken.join("\n")).length > 0 ? spoken.join("\n") : text), isFirst: true };
  }

  /** Sends one line, if the program is waiting for one, and gives what it printed. */
  async type(line: string): Promise<string> {
    if (this.last.state !== "waiting") return "";
    this.log.push(`> ${line}`);
    return this.hear(await this.run.send(line));
  }

  /** A move through a tunnel. */
  async move(room: number): Promise<Turn> {
    const turn = await this.settle(await this.order("move", room));
    const isNewGame = this.controls.restarts && turn.room === 1 && room !== 1;
    return isNewGame ? { ...turn, state: "over" } : turn;
  }

  /** A shot through a tunnel. */
  async shoot(room: number): Promise<Turn> {
    const from = this.room;
    const turn = await this.settle(await this.order("shoot", room));
    return turn.state === "playing" && turn.room === 1 && from !== 1 ? { ...turn, state: "over" } : turn;
  }

  /** An action that may be refused, so that any question may follow it. */
  async order(verb: "move" | "shoot", room: number): Promise<Turn> {
    const key = this.controls[verb];
    if (this.hasVerb) {
      this.hasVerb = false;
      return verb === "move" ? this.answer(room) : { ...this.turn(""), state: "broken" };
    }
    if (this.controls.isOneLine) return this.turn(await this.type(`${key} ${room}`));
    this.question = await this.type(key);
    const turn = this.turn(this.question);
    // With no arrows, some programs do not ask for the room.
    return turn.state === "asked" ? this.answer(room) : turn;
  }

  /** Gives a room to a question that is already open. */
  async answer(room: number): Promise<Turn> {
    return this.turn(await this.type(String(room)));
  }

  /** Finds out whether a strange question is a pause, a prompt in new words, or an offer to play again. */
  private async settle(turn: Turn): Promise<Turn> {
    if (turn.state !== "asked") return turn;
    const text = await this.type(this.controls.move);
    const after = this.turn(text);
    if (after.state === "playing" && (after.room !== 1 || turn.room === 1)) return this.turn(`${turn.text}\n${text}`);
    this.hasVerb = after.state === "asked" && this.controls.roomPrompts.includes(after.phrases.at(-1) ?? "");
    return { ...turn, state: this.hasVerb ? "playing" : "over" };
  }

  private hear(reply: Reply): string {
    this.last = reply;
    const text = plain(reply.text.slice(-LONGEST_REPLY));
    this.log.push(text);
    return text;
  }

  private turn(text: string): Turn {
    const phrases = phrasesOf(text);
    const room = roomsIn(text).at(-1);
    this.room = room ?? this.room;
    let state: Turn["state"] = phrases.includes(this.controls.verbPrompt) ? "playing" : "asked";
    if (this.last.state !== "waiting") state = isBroken(this.last) ? "broken" : "over";
    const { log } = this;
    const end = log.length;
    return {
      state,
      room,
      text,
      phrases,
      get transcript() {
        return excerpt(log, end);
      },
    };
  }
}
