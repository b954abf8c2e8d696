import type { FirstDeal } from "@cave/engine/map";
import { gamePage, whyUnpublishable } from "@cave/engine/map";
import type { Cave } from "@cave/engine/model";
import { count } from "@cave/engine/wording";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { FAIRNESS_NAMES } from "../play/deal-controls.js";
import { cave } from "../state/editor.js";
import { publishedDeal, publishWith } from "../state/publishing.js";
import { closeDialog, notify, sentences } from "../state/screen.js";
import { download, fetchScript, nameEndingIn } from "../storage/download.js";
import { editorAddress, toPlayFragment } from "../storage/share-link.js";
import { Button } from "../widgets/button.js";
import { Dialog } from "../widgets/dialog.js";
import { ChoiceField } from "../widgets/fields.js";
import { LinkBox, whereLinksWork } from "./share.js";

/** The rules that each kind of cave can be played by, under the names that Play gives them. */
const RULES: Readonly<Record<Cave["kind"], Readonly<Record<string, FirstDeal>>>> = {
  tunnels: { Full: { rules: "cave" }, Classic: { rules: "cave", classic: true }, "Yob's 1973": { rules: "yob" } },
  grid: { Cave: { rules: "cave" }, "UC Irvine": { rules: "uci" }, Holder: { rules: "holder" } },
};

function change(part: FirstDeal): void {
  publishWith({ ...publishedDeal.value, ...part });
}

function Choices({ cave, deal }: { cave: Cave; deal: FirstDeal }): VNode {
  const offered = RULES[cave.kind];
  const names = Object.keys(offered);
  const rules = deal.rules ?? (cave.kind === "tunnels" ? cave.rules : undefined) ?? "cave";
  const fitting = names.filter((name) => offered[name].rules === rules);
  return (
    <div class="row">
      <ChoiceField
        label="Rules"
        value={fitting.at(deal.classic ? -1 : 0) ?? names[0]}
        choices={Object.fromEntries(names.map((name) => [name, name]))}
        onChange={(name) => change({ classic: undefined, ...offered[name] })}
      />
      <ChoiceField
        label={cave.kind === "grid" ? "Fairness of random worlds" : "Fairness"}
        value={deal.fair ?? ""}
        choices={FAIRNESS_NAMES}
        onChange={(fair) => change({ fair: fair || undefined })}
      />
    </div>
  );
}

/** What only `cave render` sets, and a game that was opened again still has. */
function KeptChoices({ deal: { seed, arrows } }: { deal: FirstDeal }): VNode | null {
  const kept = [seed !== undefined && `the seed ${seed}`, arrows && count(arrows, "arrow")].filter(Boolean);
  if (kept.length === 0) return null;
  return (
    <p class="row small">
      The game starts with {kept.join(" and ")}, as it did before.
      <Button look="outlined" onClick={() => change({ seed: undefined, arrows: undefined })}>
        Clear
      </Button>
    </p>
  );
}

/** Downloads a one-file game, or says why it cannot. */
export async function exportGame(): Promise<void> {
  const obstacle = whyUnpublishable(cave.value, publishedDeal.value);
  // The one-file editor has no server, so its build puts the game's script here.
  const script = obstacle ? undefined : (import.meta.env.GAME_SCRIPT ?? (await fetchScript("player.js")));
  if (script) download(gamePage(cave.value, nameEndingIn(""), script, publishedDeal.value), nameEndingIn(".html"));
  else
    notify({
      text: `Cannot export a game. ${obstacle ? sentences(obstacle) : "The editor's server does not answer."}`,
      isError: true,
    });
}

const LINK_ADVICE = {
  anywhere: "",
  here: " This link only works on your computer, so send other people the one-file game.",
  nowhere:
    " This editor has no web address, so the link must be pasted onto the map in a Cave editor. The one-file game works anywhere.",
};

/** Makes a play link or a one-file game, with the rules that were chosen in Play. */
export function PublishDialog(): VNode {
  const [played, deal] = [cave.value, publishedDeal.value];
  const obstacle = useMemo(() => whyUnpublishable(played, deal), [played, deal]);
  const [link, setLink] = useState("");
  useEffect(() => {
    toPlayFragment({ cave: played, title: nameEndingIn(""), deal }).then((fragment) => {
      if (publishedDeal.peek() === deal) setLink(editorAddress() + fragment);
    });
  }, [played, deal]);
  const downloadGame = (): void => {
    closeDialog();
    exportGame();
  };
  return (
    <Dialog title="Publish a game">
      <p>Players see only the game, with no designer and no X-ray.{LINK_ADVICE[whereLinksWork()]}</p>
      <Choices cave={played} deal={deal} />
      <KeptChoices deal={deal} />
      <label class="check">
        <input
          type="checkbox"
          checked={deal.undo === true}
          onChange={(event) => change({ undo: event.currentTarget.checked || undefined })}
        />
        Let players undo moves
      </label>
      {obstacle ? (
        <p class="refusal" role="alert">
          This game cannot be dealt. {sentences(obstacle)}
        </p>
      ) : (
        <>
          <LinkBox key={link} label="Play link" link={link} />
          <div class="row end">
            <Button look="outlined" onClick={downloadGame}>
              Download as one file
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
