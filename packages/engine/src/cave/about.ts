import { plainLine } from "../wording/plain-text.js";

/** What a cave of either kind may say about itself. */
export interface About {
  readonly author?: string;
  /** What the player reads before the game. */
  readonly intro?: string;
  /** The diagnostic codes of oddities that the author means. They are notes, and the repair leaves them alone. */
  readonly allow?: readonly string[];
}

/** The cave with these codes allowed as well as its own. */
export function withAllowed<Kind extends About>(cave: Kind, codes: readonly string[] = []): Kind {
  return codes.length === 0 ? cave : { ...cave, allow: [...new Set([...(cave.allow ?? []), ...codes])] };
}

/** The author's line and the intro's paragraphs, as plain text for a game or a handout. */
export function introduce({ author = "", intro = "" }: About): string[] {
  const lines = [author.trim() && `By ${author.trim()}`, ...intro.split(/[\r\n]+/)];
  return lines.map((line) => plainLine(line).trim()).filter(Boolean);
}
