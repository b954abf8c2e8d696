import type { ComponentChildren, VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { focusMap } from "./focus.js";

/**
 * Wraps a control's handler, so that the control is drawn again after it. A change that is refused alters no state,
 * and would otherwise stay on the screen as if it had been made.
 */
export function useRefusable<Value>(onChange: (value: Value) => void): (value: Value) => void {
  const [, setAttempts] = useState(0);
  return (value) => {
    onChange(value);
    setAttempts((attempts) => attempts + 1);
  };
}

interface TextBoxProps {
  readonly id?: string;
  readonly "aria-label"?: string;
  readonly placeholder?: string;
  readonly class?: string;
  /** The id of a list of suggestions. */
  readonly list?: string;
  /** Without it, the box is one line. */
  readonly rows?: number;
  readonly value: string;
  readonly onChange: (text: string) => void;
  readonly onFocus?: (event: { currentTarget: { select(): void } }) => void;
  readonly onBlur: () => void;
  readonly onKeyDown?: (event: KeyboardEvent) => void;
}

/** A box for some of the cave's text. It always shows `value`, even when what was typed is refused. */
export function TextBox({ onChange, list, ...attributes }: TextBoxProps): VNode {
  const change = useRefusable(onChange);
  const onInput = (event: { currentTarget: { value: string } }): void => change(event.currentTarget.value);
  const all = { ...attributes, onInput, "data-edits-cave": true };
  if (list) return <input {...all} list={list} />;
  return attributes.rows ? <textarea {...all} /> : <input {...all} />;
}

/** A labelled control. `children` is given the id that ties the two together. */
export function Field({ label, children }: { label: ComponentChildren; children: (id: string) => VNode }): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children(id)}
    </div>
  );
}

interface ChoiceProps<Value extends string> {
  readonly label: string;
  readonly value: Value;
  readonly choices: Readonly<Partial<Record<Value, string>>>;
  readonly onChange: (value: Value) => void;
}

/**
 * A list to choose from. Keys that step through the closed list only show each choice: Enter or leaving the field
 * makes it, and Escape drops it. A dialog applies nothing before its own button, so there each step counts at once.
 */
export function ChoiceField<Value extends string>({ label, value, choices, onChange }: ChoiceProps<Value>): VNode {
  const choose = useRefusable(onChange);
  const [shown, setShown] = useState<Value>();
  const isStepping = useRef(false);
  const finish = (choice: Value): void => {
    setShown(undefined);
    if (choice !== value) choose(choice);
  };
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLSelectElement }): void => {
    const { key, currentTarget: list } = event;
    if (list.closest("dialog")) return;
    // A step changes the list during its key press. A choice from the open list comes later.
    isStepping.current = key !== "Enter";
    setTimeout(() => {
      isStepping.current = false;
    });
    if (shown === undefined) return;
    if (key === "Escape") {
      list.value = value;
      setShown(undefined);
    } else if (key === "Enter") {
      event.preventDefault();
      if (!focusMap()) finish(shown);
    } else if (key.length === 1 && (event.ctrlKey || event.metaKey)) {
      // Save and Undo act on what the screen shows.
      finish(shown);
    }
  };
  return (
    <Field label={label}>
      {(id) => (
        <select
          {...{ id, onKeyDown }}
          value={shown ?? value}
          onChange={(event) => (isStepping.current ? setShown : finish)(event.currentTarget.value as Value)}
          onBlur={(event) => shown !== undefined && finish(event.currentTarget.value as Value)}
        >
          {Object.entries(choices).map(([choice, words]) => (
            <option key={choice} value={choice}>
              {words as string}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A form that runs a function instead of leaving the page. */
export function Form({
  onSubmit,
  children,
  className,
}: {
  onSubmit: () => void;
  children: ComponentChildren;
  className?: string;
}): VNode {
  return (
    <form
      class={className}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
      // A sandboxed frame never submits a form, but it does click the submit button, for Enter too.
      onClickCapture={(event) => {
        if ((event.target as Element).closest("button")?.type !== "submit") return;
        event.preventDefault();
        // What was typed may be refused, and the next keys are then meant to correct it.
        if (!event.currentTarget.closest("dialog")) event.currentTarget.querySelector("input")?.focus();
        if (event.currentTarget.reportValidity()) onSubmit();
      }}
    >
      {children}
    </form>
  );
}
