import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";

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
  /** Without it, the box is one line. */
  readonly rows?: number;
  readonly value: string;
  readonly onChange: (text: string) => void;
  readonly onBlur: () => void;
  readonly onKeyDown?: (event: KeyboardEvent) => void;
}

/** A box for text that always shows `value`, even when what was typed is refused. */
export function TextBox({ onChange, ...attributes }: TextBoxProps): VNode {
  const change = useRefusable(onChange);
  const onInput = (event: { currentTarget: { value: string } }): void => change(event.currentTarget.value);
  return attributes.rows ? <textarea {...attributes} onInput={onInput} /> : <input {...attributes} onInput={onInput} />;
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

export function ChoiceField<Value extends string>({ label, value, choices, onChange }: ChoiceProps<Value>): VNode {
  const choose = useRefusable(onChange);
  return (
    <Field label={label}>
      {(id) => (
        <select id={id} value={value} onChange={(event) => choose(event.currentTarget.value as Value)}>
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
        if (event.currentTarget.reportValidity()) onSubmit();
      }}
    >
      {children}
    </form>
  );
}
