// With X-ray on, a hazard can be moved for one game: by dragging it, or by naming the two places.
import { type Picture, showArt } from "@cave/engine/map";
import type { Point } from "@cave/engine/model";
import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Drawing } from "../canvas/canvas.js";
import type { Gesture } from "../canvas/pointers.js";
import { Button } from "../widgets/button.js";
import { Form } from "../widgets/fields.js";

const held: Signal<(Point & { picture: Picture }) | undefined> = signal(undefined);

/** The part of a gesture that carries a hazard's picture to where it is dropped. */
export function carry(picture: Picture, drop: (at: Point) => void): Gesture {
  return {
    drag(at) {
      held.value = { ...at, picture };
    },
    drop,
    cleanUp() {
      held.value = undefined;
    },
  };
}

/** The hazard that is being dragged, under the pointer. */
export function HeldHazard({ size }: { size: number }): VNode | null {
  return held.value ? <Drawing svg={showArt(held.value.picture, held.value.x, held.value.y, size)} /> : null;
}

interface MoveProps {
  /** What a place is called, and what to type for one. */
  readonly place: "room" | "cell";
  /** Is given the numbers in each field. Returns whether the hazard was moved. */
  readonly onMove: (from: number[], to: number[]) => boolean;
  readonly fault?: string;
}

const numbersIn = (text: string): number[] => text.match(/-?\d+/g)?.map(Number) ?? [];

/** Moves a hazard without dragging. */
export function MoveHazardForm({ place, onMove, fault }: MoveProps): VNode {
  const [typed, setTyped] = useState({ From: "", To: "" });
  const refusal = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    refusal.current?.scrollIntoView({ block: "nearest" });
  }, [fault]);
  const submit = (): void => {
    if (onMove(numbersIn(typed.From), numbersIn(typed.To))) setTyped({ From: "", To: "" });
  };
  return (
    <Form className="move-hazard" onSubmit={submit}>
      <p class="small">To move a hazard for this game only, drag it, or name the {place}s.</p>
      {(["From", "To"] as const).map((end) => (
        <input
          key={end}
          aria-label={`${end} ${place}`}
          placeholder={`${end} ${place === "room" ? place : "x, y"}`}
          inputMode={place === "room" ? "numeric" : "text"}
          autocomplete="off"
          required
          value={typed[end]}
          onInput={(event) => setTyped({ ...typed, [end]: event.currentTarget.value })}
        />
      ))}
      <Button look="outlined">Move it</Button>
      {fault && (
        <p ref={refusal} class="news" role="alert">
          {fault}
        </p>
      )}
    </Form>
  );
}
