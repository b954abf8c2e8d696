import { toJson } from "../formats/json/write.js";
import { CAVE_ELEMENT } from "../formats/page.js";
import type { Cave } from "../model/cave.js";
import type { Refusal } from "../model/result.js";
import { rulesFor, whyUnplayable } from "../play/either-game.js";
import { startTunnelGame } from "../play/tunnels/game.js";
import { escapeMarkup, pageHead, plainLine } from "../wording/safe-text.js";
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
  const attributes = `id="${CAVE_ELEMENT}" data-deal="${escapeMarkup(writeFirstDeal(firstDeal))}"`;
  return `${pageHead(plainLine(cave.name ?? title), attributes, toJson(cave))}
<body>
<noscript>This game needs JavaScript.</noscript>
<script>${inlineScript(player)}</script>
</body>
</html>
`;
}
