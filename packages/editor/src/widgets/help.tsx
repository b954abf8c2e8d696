// Import this with `import()`, so that it stays out of the first load.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { playedWords } from "../state/screen.js";
import { Button } from "./button.js";
import { Dialog } from "./dialog.js";
import { FileHelp, GridHelp, TunnelHelp } from "./help-pages.js";
import type { Shortcut } from "./keys.js";

const TITLES = { files: "Cave files", tunnels: "Hunt the Wumpus", grid: "Wumpus World", keys: "Keys" } as const;

/** A page of Help. Each game's is named after its kind of cave. */
export type Topic = keyof typeof TITLES;

const SIGNS: Readonly<Record<string, string>> = { Left: "←", Up: "↑", Right: "→", Down: "↓", Escape: "Esc" };

function KeyHelp({ shortcuts }: { shortcuts: readonly Shortcut[] }): VNode {
  return (
    <dl class="shortcuts">
      {shortcuts.map(({ keys, does }) => (
        <div key={does}>
          <dt>{does}</dt>
          <dd>
            {keys.map((key) => (
              <kbd key={key}>{key.replace(/\w+$/, (name) => SIGNS[name] ?? name)}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

const PAGES = {
  // An exported game opens no files, and this page would bring every format's reader into it.
  ...(import.meta.env.MODE !== "player" && { files: FileHelp }),
  tunnels: TunnelHelp,
  grid: GridHelp,
  keys: KeyHelp,
};

/** Explains the file format, both games, and the keys that work on the present screen. */
export function HelpDialog({ first, shortcuts }: { first: Topic; shortcuts: readonly Shortcut[] }): VNode {
  const [topic, setTopic] = useState(first);
  // The player of a cave with its own words is told of that game alone.
  const titles = playedWords.value ? { ...TITLES, tunnels: "How to play" } : TITLES;
  const topics: Topic[] = playedWords.value ? ["tunnels", "keys"] : (Object.keys(PAGES) as Topic[]);
  const Page = PAGES[topic] ?? KeyHelp;
  return (
    <Dialog title="Help" isWide>
      <div class="row kinds">
        {topics.map((each) => (
          <Button key={each} look="outlined" isPressed={each === topic} onClick={() => setTopic(each)}>
            {titles[each]}
          </Button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it */}
      <section key={topic} class="help" aria-label={titles[topic]} tabIndex={0}>
        <Page shortcuts={shortcuts} />
      </section>
    </Dialog>
  );
}
