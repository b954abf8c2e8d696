import type { Picture } from "@cave/engine/map";
import type { ComponentChildren, VNode } from "preact";
import { Art, Icon, type IconName } from "./icon.js";

interface ButtonProps {
  readonly icon?: IconName;
  readonly art?: Picture;
  /** The name of a button that shows no words, or a longer one for its tooltip. */
  readonly label?: string;
  /** Its shortcut, for the tooltip. */
  readonly keys?: string;
  readonly look?: "primary" | "outlined";
  readonly isPressed?: boolean;
  /** It stays focusable, so that the focus is not lost when a button disables itself. */
  readonly isDisabled?: boolean;
  /** Whether a double click counts as one click. Use it for actions that cannot be undone. */
  readonly isOnce?: boolean;
  readonly onClick?: () => void;
  readonly children?: ComponentChildren;
}

/** A button. Without `onClick` it submits its form. */
export function Button(props: ButtonProps): VNode {
  const { icon, art, label, keys, look, isPressed, isDisabled, isOnce, onClick, children } = props;
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look ?? ""}`}
      title={[label, keys && `(${keys})`].filter(Boolean).join(" ") || undefined}
      aria-label={children ? undefined : label}
      aria-pressed={isPressed}
      aria-disabled={isDisabled}
      data-once={isOnce}
      onClick={() => isDisabled || onClick?.()}
    >
      {icon && <Icon name={icon} />}
      {art && <Art name={art} />}
      {children && <span class="words">{children}</span>}
    </button>
  );
}
