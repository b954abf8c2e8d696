import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";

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

interface NumberProps {
  readonly label: ComponentChildren;
  readonly value: number | undefined;
  readonly min?: number;
  readonly max?: number;
  /** Shown when the field is empty. A field that has one may be left empty. */
  readonly placeholder?: string;
  readonly onChange: (value: number | undefined) => void;
}

/** A whole number. What is half typed stays in the field, and only valid values are passed on. */
export function NumberField({ label, value, min = 0, max, placeholder, onChange }: NumberProps): VNode {
  const [typed, setTyped] = useState<string>();
  const onInput = (input: HTMLInputElement): void => {
    setTyped(input.validity.valid ? undefined : input.value);
    if (input.validity.valid) onChange(input.value === "" ? undefined : input.valueAsNumber);
  };
  return (
    <Field label={label}>
      {(id) => (
        <input
          {...{ id, min, max, placeholder }}
          type="number"
          inputMode="numeric"
          required={placeholder === undefined}
          value={typed ?? value ?? ""}
          onInput={(event) => onInput(event.currentTarget)}
          onBlur={() => setTyped(undefined)}
        />
      )}
    </Field>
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
    >
      {children}
    </form>
  );
}
