import { wordsOf } from "@cave/engine/model";
import { ruleSetOf, type TunnelView, whyBadPath } from "@cave/engine/play";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { Button } from "../widgets/button.js";
import { Form } from "../widgets/fields.js";
import type { Shortcut } from "../widgets/keys.js";

const FIELD_ID = "aim-room";

function pathFault(view: TunnelView, path: readonly number[]): string | undefined {
  const isRoom = (room: number): boolean => Number.isInteger(room) && room >= 1 && room <= view.roomCount;
  return path.every(isRoom)
    ? whyBadPath(ruleSetOf(view), view.room, path, view.words)
    : `Choose a room from 1 to ${view.roomCount}.`;
}

/** The path that the player is picking for a crooked arrow. */
export class CrookedAim {
  /** Absent while the player is not aiming. */
  readonly path = signal<readonly number[] | undefined>(undefined);
  /** Why the last room was not added. */
  readonly fault = signal("");
  /** Room numbers that are typed and not yet added. */
  readonly typed = signal("");

  constructor(readonly view: () => TunnelView) {}

  set(path: readonly number[] | undefined): void {
    this.path.value = path;
    this.fault.value = "";
    if (!path) this.typed.value = "";
  }

  /** Adds all the rooms, or none if any is refused. Returns whether they were added. */
  extend(...rooms: number[]): boolean {
    const path = [...(this.path.peek() ?? []), ...rooms];
    const fault = pathFault(this.view(), path);
    if (fault) this.fault.value = fault;
    else this.set(path);
    return !fault;
  }

  /** Adds the rooms that are typed, and says whether that went well. */
  takeTyped(): boolean {
    const rooms = this.typed
      .peek()
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(Number);
    const isTaken = rooms.length === 0 || this.extend(...rooms);
    if (isTaken) this.typed.value = "";
    return isTaken;
  }

  undo(): void {
    this.set(this.path.peek()?.slice(0, -1));
  }

  /** The rooms that the path's last room is known to lead to, and that the arrow may go on to. */
  onward(): number[] {
    const [view, path] = [this.view(), this.path.peek() ?? []];
    const tunnels = view.seen.find(({ room }) => room === (path.at(-1) ?? view.room))?.tunnels ?? [];
    return tunnels.filter((room) => !pathFault(view, [...path, room]));
  }
}

/** While aiming, a digit is always part of a room's number, and goes to the field for those. */
export function typingKeys(aim: CrookedAim): Shortcut {
  const run = (digit: number): void => {
    aim.typed.value += digit;
    document.getElementById(FIELD_ID)?.focus();
  };
  return { keys: [..."0123456789"], does: "Type the path's rooms, with spaces between them", run };
}

/** The path so far, with ways to add a room to it, take one back, shoot or give up. */
export function AimControls({ aim, onShoot }: { aim: CrookedAim; onShoot: () => void }): VNode {
  const typed = aim.typed.value;
  const path = aim.path.value ?? [];
  const take = (): boolean => aim.takeTyped();
  const type = (text: string): void => {
    aim.typed.value = text;
    if (/[\s,]$/.test(text)) take();
  };
  // The field takes only numbers, so the other keys for aiming work in it too.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") aim.set(undefined);
    else if (event.key.toUpperCase() === "S") onShoot();
    else if (event.key === "Backspace" && !typed) aim.undo();
    else return;
    event.preventDefault();
  };
  return (
    <div class="aim">
      <ol class="arrow-path" aria-label={`The ${wordsOf(aim.view()).arrow.noun}'s path`} aria-live="polite">
        {Array.from({ length: ruleSetOf(aim.view()).range }, (_, index) => (
          <li key={index} aria-hidden={index >= path.length}>
            {path[index]}
          </li>
        ))}
      </ol>
      <Form className="row" onSubmit={() => (typed.trim() ? take() : onShoot())}>
        {aim.onward().map((room, index) => (
          <Button key={index} look="outlined" onClick={() => aim.extend(room)}>
            To {room}
          </Button>
        ))}
        <input
          id={FIELD_ID}
          aria-label="Any room"
          placeholder="Room"
          inputMode="numeric"
          autocomplete="off"
          value={typed}
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <Button look="outlined" isDisabled={!typed} onClick={take}>
          Add
        </Button>
      </Form>
      <div class="row">
        <Button look="outlined" keys="Esc" onClick={() => aim.set(undefined)}>
          Cancel
        </Button>
        <Button look="outlined" keys="Backspace" isDisabled={path.length === 0} onClick={() => aim.undo()}>
          Take back
        </Button>
        <Button look="primary" icon="arrow" keys="S" isDisabled={path.length === 0 && !typed} onClick={onShoot}>
          Shoot
        </Button>
      </div>
    </div>
  );
}
