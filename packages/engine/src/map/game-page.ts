import { toJson } from "../formats/json/write.js";
import { CAVE_ELEMENT } from "../formats/page.js";
import type { Cave } from "../model/cave.js";
import type { Refusal } from "../model/result.js";
import { type RuleName, rulesFor, whyUnplayable } from "../play/either-game.js";
import { FAIRNESS, type Fairness } from "../play/fairness.js";
import { startTunnelGame } from "../play/tunnels/game.js";
import { escapeMarkup, plainLine } from "../wording/safe-text.js";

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

/** A first deal as JSON, without any other fields that the object has. */
export function writeFirstDeal({ seed, classic, fair, rules, arrows, undo }: FirstDeal): string {
  return JSON.stringify({ seed, classic: classic || undefined, fair, rules, arrows, undo });
}

/** The first deal in a page or a link. Anyone can edit those, so a choice that makes no sense for the cave is dropped. */
export function readFirstDeal(json: string, { kind }: Pick<Cave, "kind">): FirstDeal {
  try {
    const { seed, classic, fair, rules, arrows, undo } = JSON.parse(json);
    return {
      ...(typeof seed === "string" && { seed }),
      ...(FAIRNESS.includes(fair) && { fair }),
      ...(typeof rules === "string" && rulesFor(kind, rules as RuleName).ok && { rules: rules as RuleName }),
      ...(kind === "tunnels" && classic === true && { classic }),
      ...(kind === "tunnels" && Number.isInteger(arrows) && { arrows }),
      ...(undo === true && { undo }),
    };
  } catch {
    return {};
  }
}

/** Why a game could not start with this deal, so that its author hears of it and not the players. */
export function whyUnpublishable(
  cave: Cave,
  { seed = "", classic, fair, rules, arrows }: FirstDeal,
): Refusal | undefined {
  if (cave.kind === "grid") return whyUnplayable(cave);
  const chosen = rulesFor("tunnels", rules);
  const started = chosen.ok ? startTunnelGame(cave, { seed, classic, fair, arrows, rules: chosen.value }) : chosen;
  return started.ok ? undefined : started.error;
}

/** A script in a form that cannot end its `<script>` element early. Applying it twice changes nothing more. */
export function inlineScript(script: string): string {
  return script.replace(/<(?=\/script|!--)/gi, "\\x3c");
}

/**
 * One HTML file that plays a cave offline. `player` is the script that the editor's build makes for it.
 * A tunnel cave must have positions.
 */
export function gamePage(cave: Cave, title: string, player: string, firstDeal: FirstDeal = {}): string {
  const deal = escapeMarkup(writeFirstDeal(firstDeal));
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
