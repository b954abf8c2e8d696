// What a play link opens: the Play screen alone. The designer never starts, so no draft is read or written.
import { readFirstDeal } from "@cave/engine/map";
import { ok, type Result, refuse } from "@cave/engine/model";
import { plainLine } from "@cave/engine/wording";
import { render, type VNode } from "preact";
import { PlayScreen } from "./play/play-screen.js";
import { readContent } from "./state/design.js";
import { dialog, sentences } from "./state/screen.js";
import { fromPlayLink, type PublishedGame } from "./storage/share-link.js";
import { ThemeStyles } from "./widgets/theme.js";

async function gameIn(link: string): Promise<Result<PublishedGame>> {
  const parts = await fromPlayLink(link);
  if (!parts.ok) return parts;
  const { cave } = readContent(parts.value.cave).report;
  // The diagnostics could name a hazard's room, so they are not shown.
  if (!cave)
    return refuse("schema", "this link holds no game that can be played here", "ask its author for a new link.");
  // With `undo` stated, this is never taken for the author's own game in the same tab, which may have X-ray on.
  const deal = { undo: false, ...readFirstDeal(parts.value.deal, cave) };
  return ok({ cave, deal, title: plainLine(cave.name ?? parts.value.title) });
}

function LinkedGame({ game }: { game: Result<PublishedGame> }): VNode {
  return (
    <>
      <ThemeStyles />
      {game.ok ? (
        <PlayScreen cave={game.value.cave} title={game.value.title} firstDeal={game.value.deal} />
      ) : (
        <main class="card">
          <h1>The game cannot be opened</h1>
          <p role="alert">{sentences(game.error)}</p>
        </main>
      )}
      {dialog.value}
    </>
  );
}

/** Fills the page with the game in a play link, or says why it cannot. */
export async function showLinkedGame(link: string): Promise<void> {
  const game = await gameIn(link);
  if (game.ok) document.title = game.value.title;
  render(<LinkedGame game={game} />, document.body);
}
