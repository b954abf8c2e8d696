import { toJson } from "../formats/json/write.js";
import { CAVE_ELEMENT } from "../formats/page.js";
import type { Cave } from "../model/cave.js";
import type { Refusal } from "../model/result.js";
import { rulesFor, whyUnplayable } from "../play/either-game.js";
import { startTunnelGame } from "../play/tunnels/game.js";
import { escapeMarkup, plainLine } from "../wording/safe-text.js";
import { inlineScript } from "./editor-page.js";
import { type FirstDeal, writeFirstDeal } from "./first-deal.js";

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
