import type { VNode } from "preact";
import { dialog } from "../state/screen.js";
import { Dialog } from "./dialog.js";
import { activeShortcuts } from "./keys.js";

const SIGNS: Readonly<Record<string, string>> = { Left: "←", Up: "↑", Right: "→", Down: "↓", Escape: "Esc" };

/** The sheet of the keys that work on the present screen. */
function ShortcutsDialog(): VNode {
  return (
    <Dialog title="Keyboard shortcuts" isWide>
      <dl class="shortcuts">
        {activeShortcuts().map(({ keys, does }) => (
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
    </Dialog>
  );
}

export function showShortcuts(): void {
  dialog.value = <ShortcutsDialog />;
}
