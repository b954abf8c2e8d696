import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { closeDialog } from "../state/screen.js";
import { Button } from "./button.js";

/**
 * A modal dialog. The browser keeps the focus inside it, and gives it back afterwards.
 * Its body scrolls under the title, and buttons in a `row end` stay on screen.
 */
export function Dialog({
  title,
  isWide,
  children,
}: {
  title: string;
  isWide?: boolean;
  children: ComponentChildren;
}): VNode {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = element.current as HTMLDialogElement;
    dialog.showModal();
    return () => dialog.close();
  }, []);
  return (
    <dialog ref={element} class={isWide ? "wide" : ""} aria-labelledby={id} onCancel={closeDialog}>
      <h2 id={id}>{title}</h2>
      <div class="dialog-body">{children}</div>
      <div class="dismiss">
        <Button icon="close" label="Close" onClick={closeDialog} />
      </div>
    </dialog>
  );
}
