import { toJson } from "../formats/json/write.js";
import type { Cave } from "../model/cave.js";
import type { RuleName } from "../play/either-game.js";
import type { Fairness } from "../play/fairness.js";
import { escapeMarkup, plainLine } from "../wording/safe-text.js";

/** The id of the element in a game page that holds its cave. */
export const CAVE_ELEMENT = "cave";

/** How a game page deals until the player chooses otherwise. With a seed, every player's first game is the same. */
export interface FirstDeal {
  readonly seed?: string;
  readonly classic?: boolean;
  readonly fair?: Fairness;
  readonly rules?: RuleName;
  readonly arrows?: number;
  /** Whether the player may undo moves. By default a published game has no undo. */
  readonly undo?: boolean;
}

/** A script in a form that cannot end its `<script>` element early. Applying it twice changes nothing more. */
export function inlineScript(script: string): string {
  return script.replace(/<(?=\/script|!--)/gi, "\\x3c");
}

/**
 * One HTML file that plays a cave offline. `player` is the script that the editor's build makes for it.
 * A tunnel cave must have positions.
 */
export function gamePage(
  cave: Cave,
  title: string,
  player: string,
  { seed, classic, fair, rules, arrows }: FirstDeal = {},
): string {
  const deal = escapeMarkup(JSON.stringify({ seed, classic, fair, rules, arrows }));
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<title>${escapeMarkup(plainLine(cave.name ?? title))}</title>
<script type="application/json" id="${CAVE_ELEMENT}" data-deal="${deal}">${toJson(cave).replaceAll("<", "\\u003c")}</script>
</head>
<body>
<noscript>This game needs JavaScript.</noscript>
<script>${inlineScript(player)}</script>
</body>
</html>
`;
}
