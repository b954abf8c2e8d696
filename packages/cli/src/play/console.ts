import { createInterface, type Interface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
import { type Hint, narrateHint } from "@cave/engine/odds";
import { Failure } from "../failure.js";
import { remark } from "../terminal/remarks.js";
import { isInteractive, stdout } from "../terminal/streams.js";
import { painterFor, type Style, terminalSafe } from "../terminal/text.js";

const HELP = /^(h|help|\?)$/;
/** No game takes this many moves, so an endless pipe is stopped here. */
const MOST_PIPED_BYTES = 2 ** 20;
const QUIT = /^(q|quit|exit)$/;
/** How long a game that is lost waits for a piped `undo`. A program may keep its pipe open until the game exits. */
const UNDO_WAIT_MS = 50;

/** The answer that takes a move back. */
export const UNDO = "undo";

/** What the player can ask for at any prompt. */
export interface HelpAndHint {
  readonly help: readonly string[];
  readonly hint: () => Hint<unknown>;
}

/** A conversation with the player, who may be a person at a terminal or a pipe of moves. */
export class Console {
  /** Whether a person is typing and watching. */
  readonly isLive = isInteractive() && stdout.isTerminal;
  readonly paint = painterFor(stdout);
  private readonly reader: Interface;
  private readonly lines: AsyncIterator<string>;
  private isEnded = false;
  private bytesRead = 0;

  private constructor() {
    this.reader = createInterface({
      input: process.stdin,
      output: this.isLive ? process.stdout : undefined,
      crlfDelay: Infinity,
    });
    this.reader.on("close", () => {
      this.isEnded = true;
    });
    process.stdin.on("data", ({ length }: Buffer) => {
      this.bytesRead += length;
      if (this.bytesRead > MOST_PIPED_BYTES && !this.isLive) this.reader.close();
    });
    this.lines = this.reader[Symbol.asyncIterator]();
  }

  /** Plays a game. It returns the lines that reveal its secrets, which only a terminal is shown. */
  static async run(seed: string | undefined, game: (console: Console) => Promise<readonly string[]>): Promise<void> {
    const console = new Console();
    try {
      const secrets = await game(console);
      if (stdout.isTerminal)
        stdout.writeLines(["", ...secrets, ...(seed === undefined ? [] : [`Seed: ${terminalSafe(seed)}`])]);
    } finally {
      console.reader.close();
      // Otherwise a pipe that stays open would keep the finished game waiting.
      process.stdin.destroy();
    }
  }

  say(lines: readonly string[], style?: Style): void {
    stdout.writeLines(lines.map((line) => (style ? this.paint(style, terminalSafe(line)) : terminalSafe(line))));
  }

  /** Asks a question after the game. Anything but a yes or an undo is a no, and so is the end of the input. */
  async confirm(question: string): Promise<boolean | typeof UNDO> {
    this.say([question], "bold");
    const answer = await this.nextAnswer();
    return answer === UNDO ? UNDO : /^y(es)?$/.test(answer ?? "");
  }

  /** Whether the player takes back the move that lost. A person is asked; a pipe must have its `undo` ready. */
  async offerUndo(): Promise<typeof UNDO | false> {
    if (this.isLive) this.say(["Type undo to take that move back, or press Enter to finish."], "bold");
    const next = this.nextAnswer({ mayBeEmpty: this.isLive });
    const answer = await (this.isLive ? next : Promise.race([next.catch(() => ""), delay(UNDO_WAIT_MS)]));
    return answer === UNDO && UNDO;
  }

  /** The next line that is not empty, in lower case. Undefined once the input or the output has ended. */
  private async nextAnswer({ mayBeEmpty = false } = {}): Promise<string | undefined> {
    while (!stdout.isClosed) {
      if (this.isLive && !this.isEnded) this.reader.prompt();
      const line = await this.lines.next();
      if (this.bytesRead > MOST_PIPED_BYTES && !this.isLive)
        throw new Failure("there is more than 1 MB of moves", "check what is piped into the game.");
      if (line.done) {
        if (this.isLive) this.say([""]);
        break;
      }
      // PowerShell pipes UTF-16, which shows here as zeros and a broken byte-order mark.
      const answer = line.value
        .replace(/[\0\ufffd]/g, "")
        .trim()
        .toLowerCase();
      if (answer !== "" || mayBeEmpty) return answer;
    }
    return undefined;
  }

  /** The next answer that is not empty or a request for help or a hint, in lower case. Undefined if the player leaves. */
  async ask(question: string, advice: HelpAndHint): Promise<string | undefined> {
    for (;;) {
      this.say([question], "bold");
      const answer = await this.nextAnswer();
      if (answer === undefined) {
        if (!this.isLive && !stdout.isClosed) remark("note", "the input ended before the game did");
        return undefined;
      }
      if (QUIT.test(answer)) {
        this.say(["You leave the cave for another day."]);
        return undefined;
      }
      if (!HELP.test(answer) && answer !== "hint") return answer;
      this.say(answer === "hint" ? narrateHint(advice.hint()) : advice.help);
    }
  }
}
