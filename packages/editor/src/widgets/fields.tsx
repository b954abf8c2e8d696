import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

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
  return (
    <Field label={label}>
      {(id) => (
        <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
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
