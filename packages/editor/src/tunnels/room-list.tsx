import { changeRoom, labelRooms } from "@cave/engine/edit";
import { isStockDescription, type Room } from "@cave/engine/model";
import { count, grouped } from "@cave/engine/wording";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { applyEdit, endRun } from "../state/editor.js";
import { closeDialog, notice } from "../state/screen.js";
import { Button } from "../widgets/button.js";
import { Dialog } from "../widgets/dialog.js";
import { ChoiceField } from "../widgets/fields.js";
import { selection, tunnelCave } from "./selection.js";
import "./room-list.css";

const PAGE_LENGTH = 50;
/** An edit checks and stores the whole cave, which is too slow for every key in a large one. */
const PAUSE_MS = 300;

const COLUMNS = { name: "Name", area: "Area", description: "Description" } as const;
type Column = keyof typeof COLUMNS;

/** One box of the list. */
interface Place {
  readonly index: number;
  readonly column: Column;
}

const idOf = ({ index, column }: Place): string => `room-list-${column}-${index}`;
const needsWords = ({ description }: Room): boolean => description.trim() === "" || isStockDescription(description);

/** Puts a box's text into the cave. Returns whether the cave took it. */
function write({ index, column }: Place, text: string): boolean {
  const cave = tunnelCave.value;
  if (!cave.rooms[index] || text === (cave.rooms[index][column] ?? "")) return true;
  const changed =
    column === "description"
      ? changeRoom(cave, index, { description: text })
      : labelRooms(cave, [index], { [column]: text });
  return applyEdit(changed, { run: `${column} ${index}` });
}

/** How many rooms up or down a key goes. */
function stepOf({ key, shiftKey, isComposing }: KeyboardEvent): number {
  if (isComposing) return 0;
  if (key === "Enter") return shiftKey ? -1 : 1;
  return Number(key === "ArrowDown") - Number(key === "ArrowUp");
}

interface BoxProps {
  readonly room: Room;
  readonly place: Place;
  readonly goTo: (place: Place) => void;
  readonly onRefusal: (reason: string | undefined) => void;
}

/** A box whose text goes into the cave at a pause, and when it is left or closed. Refused text stays to be corrected. */
function Box({ room, place, goTo, onRefusal }: BoxProps): VNode {
  const typed = useRef<string | undefined>(undefined);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const [isRefused, setRefused] = useState(false);
  const flush = (): void => {
    clearTimeout(timer.current);
    if (typed.current === undefined) return;
    const isTaken = write(place, typed.current);
    if (isTaken) typed.current = undefined;
    setRefused(!isTaken);
    onRefusal(isTaken ? undefined : notice.value?.text);
  };
  useLayoutEffect(() => flush, []);
  const value = typed.current ?? room[place.column] ?? "";
  const isStock = place.column === "description" && isStockDescription(value);
  return (
    <div class="box">
      <input
        id={idOf(place)}
        class={isStock ? "stock" : undefined}
        aria-label={`${COLUMNS[place.column]} of room ${room.id}${isStock ? " (stock)" : ""}`}
        aria-invalid={isRefused}
        placeholder={COLUMNS[place.column]}
        autocomplete="off"
        enterkeyhint="enter"
        value={value}
        onFocus={({ currentTarget: box }) =>
          box.setSelectionRange(isStock ? 0 : value.length, value.length, "backward")
        }
        onClick={({ currentTarget: box }) => isStockDescription(box.value) && box.select()}
        onInput={(event) => {
          typed.current = event.currentTarget.value;
          clearTimeout(timer.current);
          timer.current = setTimeout(flush, PAUSE_MS);
        }}
        onBlur={() => {
          flush();
          endRun();
        }}
        onKeyDown={(event) => {
          const step = stepOf(event);
          if (step === 0) return;
          event.preventDefault();
          goTo({ ...place, index: place.index + step });
        }}
      />
      {isStock && <small aria-hidden="true">stock</small>}
    </div>
  );
}

/** The list's pages, by the index of each one's first room. */
function pagesOf(rooms: readonly Room[]): Record<string, string> {
  const firsts = Array.from({ length: Math.ceil(rooms.length / PAGE_LENGTH) }, (_, page) => page * PAGE_LENGTH);
  const lastOf = (first: number): Room => rooms[Math.min(first + PAGE_LENGTH, rooms.length) - 1];
  return Object.fromEntries(firsts.map((first) => [first, `Rooms ${rooms[first].id} to ${lastOf(first).id}`]));
}

/** Every room's name, area and description, to be typed straight down. It opens at the selected room. */
export function RoomList(): VNode {
  const { rooms } = tunnelCave.value;
  const [start] = useState(() => selection.value.rooms[0] ?? Math.max(0, rooms.findIndex(needsWords)));
  const pageOf = (index: number): number => index - (index % PAGE_LENGTH);
  const [first, setFirst] = useState(pageOf(start));
  const [refusal, setRefusal] = useState<string>();
  const wanted = useRef<Place | undefined>({ index: start, column: "description" });
  const focusWanted = (): void => {
    const box = wanted.current && document.getElementById(idOf(wanted.current));
    box?.focus();
    if (box) wanted.current = undefined;
  };
  useLayoutEffect(focusWanted, [first]);
  useEffect(() => endRun, []);
  const goTo = (place: Place): void => {
    if (!rooms[place.index]) return;
    wanted.current = place;
    setFirst(pageOf(place.index));
    focusWanted();
  };
  const left = rooms.filter(needsWords).length;
  return (
    <Dialog title="Describe all rooms" isWide>
      <p class="small">Enter goes down to the next room. Typing replaces a stock description, which Cave made up.</p>
      {rooms.length > PAGE_LENGTH && (
        <ChoiceField
          label="Show"
          value={`${first}`}
          choices={pagesOf(rooms)}
          onChange={(page) => setFirst(Number(page))}
        />
      )}
      <ol class="room-list">
        {rooms.slice(first, first + PAGE_LENGTH).map((room, offset) => (
          <li key={first + offset}>
            <b>{room.id}</b>
            {(Object.keys(COLUMNS) as Column[]).map((column) => (
              <Box
                key={column}
                room={room}
                place={{ index: first + offset, column }}
                goTo={goTo}
                onRefusal={setRefusal}
              />
            ))}
          </li>
        ))}
      </ol>
      <div class="row end room-list-end">
        {refusal ? (
          <p role="alert">{refusal}</p>
        ) : (
          <p class="small">
            You have described {grouped(rooms.length - left)} of {count(rooms.length, "room")}.
          </p>
        )}
        <Button look="primary" onClick={closeDialog}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}
