import { count } from "@cave/engine/wording";
import { computed, signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { applyEdit, cave, endRun, report } from "../state/editor.js";
import { closeDialog, dialog, sideTab } from "../state/screen.js";
import { selection, tunnelCave } from "../tunnels/selection.js";
import { Button } from "../widgets/button.js";
import { Field, TextBox } from "../widgets/fields.js";
import { onDemand } from "../widgets/on-demand.js";
import { wouldNotPass } from "./file-check.js";
import { OddsCard } from "./odds.js";
import { Problems } from "./problems.js";
import { SourcePane } from "./source.js";
import { Welcome } from "./welcome.js";

function setText(key: "author" | "intro", text: string): void {
  const changed = { ...cave.value, [key]: text };
  if (text === "") delete changed[key];
  applyEdit(changed, { run: key });
}

const WordsDialog = onDemand({
  name: "Words and icons",
  load: async () => (await import("../dialogs/words.js")).WordsDialog,
  leave: closeDialog,
});

function editWords(): void {
  dialog.value = <WordsDialog />;
}

/** The author and the intro, which the game and the handout show. */
function AboutCard(): VNode {
  const { author = "", intro = "" } = cave.value;
  return (
    <section class="card about">
      <h2>For the player</h2>
      <Field label="Author">
        {(id) => <TextBox id={id} value={author} onChange={(text) => setText("author", text)} onBlur={endRun} />}
      </Field>
      <Field label="Intro">
        {(id) => (
          <TextBox
            id={id}
            rows={2}
            placeholder="Shown before the game, and on the handout"
            value={intro}
            onChange={(text) => setText("intro", text)}
            onBlur={endRun}
          />
        )}
      </Field>
      {cave.value.kind === "tunnels" && (
        <Button look="outlined" onClick={editWords}>
          Words and icons
        </Button>
      )}
    </section>
  );
}

type Tab = typeof sideTab.value;

/** The screens for which small-screens.css makes the panel a sheet. */
const smallScreen = matchMedia("(max-width: 960px), (max-height: 560px)");
const isSheet = signal(smallScreen.matches);
smallScreen.addEventListener("change", () => {
  isSheet.value = smallScreen.matches;
});

/** The panels that show. The first is the one whose tab is pressed. */
function shownPanels(): readonly Tab[] {
  if (isSheet.value) return [sideTab.value];
  return sideTab.value === "source" ? ["source", "problems"] : ["details", "odds", "problems"];
}

/** On a sheet, a second press closes the panel. */
function TabButton({ name, children }: { name: Tab; children: ComponentChildren }): VNode {
  const isPressed = shownPanels()[0] === name;
  const onClick = (): void => {
    sideTab.value = isPressed && isSheet.value ? "none" : name;
  };
  return <Button {...{ isPressed, onClick }}>{children}</Button>;
}

/** Names the selected room, so that a tap on the map points to the sheet without opening it. */
function DetailsTab(): VNode {
  const { rooms } = selection.value;
  const room = isSheet.value && rooms.length === 1 ? tunnelCave.value.rooms[rooms[0]] : undefined;
  return <TabButton name="details">Details{room && <small aria-hidden="true">Room {room.id}</small>}</TabButton>;
}

/** Shows the number of problems even while their panel is closed. */
function ProblemsTab(): VNode {
  const { valid, counts } = report.value;
  const warnings = counts.warning > 0 ? count(counts.warning, "warning") : "none";
  return (
    <TabButton name="problems">
      Problems{" "}
      <small class={valid && !wouldNotPass.value ? "verdict good" : "verdict bad"} aria-live="polite">
        {!valid ? count(counts.error, "error") : wouldNotPass.value ? "file fails" : warnings}
      </small>
    </TabButton>
  );
}

/** What is selected, in a form that stays the same while it is edited. */
const selected = computed(() => {
  const { rooms, tunnels } = selection.value;
  return [...rooms, ...tunnels.map(({ from, to }) => `${from}-${to}`)].join();
});

/** The details, source, odds and problems: a column beside the map, or on a small screen a sheet of one at a time. */
export function Side({ children }: { children: ComponentChildren }): VNode {
  const shown = shownPanels();
  const panels = useRef<HTMLDivElement>(null);
  // The selection's card is the first in its panel.
  useLayoutEffect(() => {
    if (selected.value) panels.current?.querySelector(".panel-details")?.scrollTo({ top: 0 });
  }, [selected.value, shown[0]]);
  const panel = (name: Tab, content: ComponentChildren): VNode => (
    <div class={`panel panel-${name}`} hidden={!shown.includes(name)}>
      {content}
    </div>
  );
  return (
    <aside class={`side showing-${shown[0]}`} aria-label="Cave">
      <div class="tabs">
        <DetailsTab />
        <TabButton name="source">Source</TabButton>
        {isSheet.value && <TabButton name="odds">Odds</TabButton>}
        {isSheet.value && <ProblemsTab />}
      </div>
      <Welcome />
      <div class="panels" ref={panels}>
        {shown.includes("source")
          ? panel("source", <SourcePane />)
          : panel(
              "details",
              <>
                {children}
                <AboutCard />
              </>,
            )}
        {!shown.includes("source") && panel("odds", <OddsCard />)}
        {panel("problems", <Problems />)}
      </div>
    </aside>
  );
}
