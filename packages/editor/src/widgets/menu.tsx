import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "./icon.js";

export interface MenuItem {
  readonly label: string;
  readonly keys?: string;
  readonly run: () => void;
}

/** A button that opens groups of commands. */
export function Menu({ label, groups }: { label: string; groups: readonly (readonly MenuItem[])[] }): VNode {
  const [isOpen, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const items = (): HTMLElement[] => [...(root.current?.querySelectorAll<HTMLElement>("[role=menuitem]") ?? [])];
  const close = (): void => {
    root.current?.querySelector("button")?.focus();
    setOpen(false);
  };
  useLayoutEffect(() => {
    if (!isOpen) return undefined;
    items()[0].focus();
    const closeIfOutside = ({ target }: Event): void => setOpen(root.current?.contains(target as Node) ?? false);
    addEventListener("pointerdown", closeIfOutside);
    return () => removeEventListener("pointerdown", closeIfOutside);
  }, [isOpen]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Escape" || event.key === "Tab") close();
    const all = items();
    const here = all.indexOf(document.activeElement as HTMLElement);
    const next = { ArrowDown: here + 1, ArrowUp: here - 1, Home: 0, End: -1 }[event.key];
    if (next !== undefined) all.at(next % all.length)?.focus();
    if (next !== undefined || event.key === "Escape") event.preventDefault();
  };
  return (
    <div class="menu" ref={root}>
      <button type="button" class="button" aria-haspopup="menu" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Icon name="menu" />
        <span class="words">{label}</span>
      </button>
      {isOpen && (
        <div role="menu" aria-label={label} onKeyDown={onKeyDown}>
          {groups.flatMap((group) =>
            group.map((item, index) => (
              <button
                key={item.label}
                type="button"
                role="menuitem"
                tabIndex={-1}
                class={index === 0 ? "first" : ""}
                onClick={() => {
                  close();
                  item.run();
                }}
              >
                {item.label}
                {item.keys && <kbd>{item.keys}</kbd>}
              </button>
            )),
          )}
        </div>
      )}
    </div>
  );
}
