import { grouped } from "@cave/engine/wording";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { notify } from "../state/screen.js";
import { Field } from "./fields.js";

interface NumberProps {
  readonly label: ComponentChildren;
  readonly value: number | undefined;
  readonly min?: number;
  readonly max: number;
  /** Shown when the field is empty. A field that has one may be left empty. */
  readonly placeholder?: string;
  readonly onChange: (value: number | undefined) => void;
  /** Takes back the changes since `onSettle`. Without it, `onChange` is given the value from before them. */
  readonly onWithdraw?: () => void;
  /** Is called between one number and the next. */
  readonly onSettle?: () => void;
}

/** A number as it is being typed. It is ignored once something else changes the field's value. */
interface Entry {
  readonly text: string;
  readonly before: number | undefined;
  readonly after: number | undefined;
  readonly isRefused: boolean;
}

const STEPS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** NaN unless the text is a whole number, which may have its thousands marked. */
function wholeNumber(typed: string): number {
  const text = typed.normalize("NFKC").trim();
  return /^(\d+|[1-9]\d{0,2}([, ]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, "")) : Number.NaN;
}

/**
 * A whole number, applied as it is typed. If the text becomes invalid, the value from before the typing returns.
 * It is a text input, because a number input silently drops the comma from "2,5".
 */
export function NumberField(props: NumberProps): VNode {
  const { label, value, min = 0, max, placeholder, onChange, onWithdraw, onSettle } = props;
  const [typed, setTyped] = useState<Entry>();
  const input = useRef<HTMLInputElement>(null);
  const refusalId = useId();
  const entry = typed?.after === value ? typed : undefined;
  const limits = `Type a whole number from ${grouped(min)} to ${grouped(max)}.`;
  const isRefused = entry?.isRefused === true;
  useLayoutEffect(() => input.current?.setCustomValidity(isRefused ? limits : ""));

  const enter = (text: string): void => {
    const before = entry ? entry.before : value;
    const number = text.trim() === "" && placeholder !== undefined ? undefined : wholeNumber(text);
    const isAllowed = number === undefined || (number >= min && number <= max);
    const after = isAllowed ? number : before;
    setTyped({ text, before, after, isRefused: !isAllowed });
    if (after === value) return;
    if (after === before && onWithdraw) onWithdraw();
    else onChange(after);
  };
  const settle = (): void => {
    if (entry) setTyped({ ...entry, before: value });
    onSettle?.();
  };
  const leave = ({ form, labels }: HTMLInputElement): void => {
    onSettle?.();
    // In a form the refused text stays, and stops it from being sent.
    if (isRefused && form) return;
    if (isRefused) notify({ text: `${labels?.[0].textContent} stays ${value ?? placeholder}. ${limits}` });
    setTyped(undefined);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (event.key === "Enter" || step) settle();
    if (!step) return;
    event.preventDefault();
    setTyped(undefined);
    const next = (value ?? (Number(placeholder) || 0)) + step;
    if (next >= min && next <= max) onChange(next);
    onSettle?.();
  };
  return (
    <Field label={label}>
      {(id) => (
        <>
          <input
            {...{ id, placeholder, onKeyDown }}
            ref={input}
            data-edits-cave
            role="spinbutton"
            inputMode="numeric"
            autocomplete="off"
            aria-valuemin={min}
            aria-valuemax={max}
            aria-valuenow={value}
            aria-invalid={isRefused}
            aria-describedby={isRefused ? refusalId : undefined}
            value={entry?.text ?? value ?? ""}
            // Typing over the whole of a number begins another.
            onBeforeInput={({ currentTarget: field }) => {
              if (field.value && field.selectionStart === 0 && field.selectionEnd === field.value.length) settle();
            }}
            onInput={(event) => enter(event.currentTarget.value)}
            onBlur={(event) => leave(event.currentTarget)}
          />
          {isRefused && (
            <span id={refusalId} class="limits" role="alert">
              {limits}
            </span>
          )}
        </>
      )}
    </Field>
  );
}
