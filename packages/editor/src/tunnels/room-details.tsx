import { changeRoom, labelRooms, makeStart, pinRoom, removeTunnel } from "@cave/engine/edit";
import { byKind, EXITS, HAZARDS, isStockDescription, OCCUPANTS, occupantOf } from "@cave/engine/model";
import { capitalised } from "@cave/engine/wording";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MAP_ID, thenToMap } from "../canvas/canvas.js";
import { applyEdit, endRun } from "../state/editor.js";
import { closeDialog, dialog, focusSoon, notify } from "../state/screen.js";
import { playFromRoom } from "../state/test-play.js";
import { Button } from "../widgets/button.js";
import { ChoiceField, Field, Form, TextBox } from "../widgets/fields.js";
import { onDemand } from "../widgets/on-demand.js";
import { deleteSelection, dig, FIELD_IDS } from "./actions.js";
import { caveMap, select, tunnelCave } from "./selection.js";

const PINS = { "": "Nothing", ...byKind(OCCUPANTS, (kind) => capitalised(HAZARDS[kind].name)) };

const RoomList = onDemand({
  name: "The list of rooms",
  load: async () => (await import("./room-list.js")).RoomList,
  leave: closeDialog,
});

/** Opens the list in which all rooms can be named and described. */
export function DescribeAllButton(): VNode {
  const open = (): void => {
    dialog.value = <RoomList />;
  };
  return (
    <Button look="outlined" isDisabled={tunnelCave.value.rooms.length === 0} onClick={open}>
      Describe all rooms
    </Button>
  );
}

function indexOfRoom(id: number): number {
  return tunnelCave.value.rooms.findIndex((room) => room.id === id);
}

function TunnelChip({ index, position }: { index: number; position: number }): VNode {
  const cave = tunnelCave.value;
  const { id, tunnels } = cave.rooms[index];
  const target = tunnels[position];
  const to = indexOfRoom(target);
  const isDoubled = tunnels.indexOf(target) !== position;
  const fault = to < 0 ? "no such room" : isDoubled ? "twice" : !cave.rooms[to].tunnels.includes(id) && "one-way";
  const remove = (): boolean =>
    applyEdit(
      fault
        ? changeRoom(cave, index, { tunnels: tunnels.toSpliced(position, 1) })
        : removeTunnel(cave, { from: index, to }),
    );
  return (
    <li class={fault ? "chip wrong" : "chip"}>
      <Button
        label="Select this tunnel"
        isDisabled={to < 0}
        onClick={thenToMap(() => select({ tunnels: [{ from: index, to }] }))}
      >
        {to === index ? "loop" : `to ${target}`}
        {fault && ` (${fault})`}
      </Button>
      <Button icon="close" label={`Remove the tunnel to room ${target}`} onClick={thenToMap(remove)} />
    </li>
  );
}

function DigForm({ index }: { index: number }): VNode {
  const [target, setTarget] = useState("");
  const submit = (): void => {
    const to = target.trim() === "" ? -1 : indexOfRoom(Number(target));
    if (to < 0) notify({ text: "Type the number of a room. This room's own number makes a loop." });
    else if (dig({ from: index, to })) {
      setTarget("");
      if (tunnelCave.value.rooms[index].tunnels.length >= EXITS) focusSoon(MAP_ID);
    }
  };
  return (
    <Form className="row" onSubmit={submit}>
      <input
        id={FIELD_IDS.dig}
        inputMode="numeric"
        autocomplete="off"
        aria-label="Dig a tunnel to room"
        placeholder="Dig to room…"
        value={target}
        onInput={(event) => setTarget(event.currentTarget.value)}
      />
      <Button look="outlined">Dig</Button>
    </Form>
  );
}

const AREAS_ID = "known-areas";

/** A room's name and area. The areas that other rooms have are suggested. */
function LabelFields({ index }: { index: number }): VNode {
  const cave = tunnelCave.value;
  const areas = [...new Set(cave.rooms.flatMap(({ area }, other) => (area && other !== index ? area : [])))];
  const field = (key: "name" | "area", label: string, list?: string): VNode => (
    <Field label={label}>
      {(id) => (
        <TextBox
          id={id}
          list={list}
          value={cave.rooms[index][key] ?? ""}
          onChange={(text) => applyEdit(labelRooms(cave, [index], { [key]: text }), { run: `${key} ${index}` })}
          onBlur={endRun}
        />
      )}
    </Field>
  );
  return (
    <div class="pairs">
      {field("name", "Room name")}
      {field("area", "Area", AREAS_ID)}
      <datalist id={AREAS_ID}>
        {areas.map((area) => (
          <option key={area} value={area} />
        ))}
      </datalist>
    </div>
  );
}

/** Makes a room the start, and says what that did to the numbers. */
function startAt(index: number): void {
  const cave = tunnelCave.value;
  const [first, { id }] = [cave.rooms[0].id, cave.rooms[index]];
  const unpinned = occupantOf(cave.placement, id) ? " The start must be empty, so its pin was removed." : "";
  if (applyEdit(makeStart(cave, index), { andThen: () => select({ rooms: [0] }) }))
    notify({ text: `Players start in room ${first}, so rooms ${first} and ${id} have swapped numbers.${unpinned}` });
}

/** The name, description, tunnels and pin of one room. */
export function RoomDetails({ index }: { index: number }): VNode {
  const cave = tunnelCave.value;
  const { id, tunnels, description } = cave.rooms[index];
  const isStart = caveMap.value.rooms[index].isStart && cave.rules !== "yob";
  const pinned = occupantOf(cave.placement, id);
  const isStock = isStockDescription(description);
  const describe = (text: string): boolean =>
    applyEdit(changeRoom(cave, index, { description: text.replace(/\n/g, " ") }), { run: `describe ${index}` });
  // A description is one line. Leaving the field would make shortcuts of the words that are typed next.
  const ignoreEnter = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && !event.isComposing) event.preventDefault();
  };
  return (
    <section class="card">
      <div class="card-head">
        <h2>
          Room {id} {isStart && <small>start</small>}
        </h2>
        <Button icon="trash" label="Delete this room" keys="Delete" onClick={thenToMap(deleteSelection)} />
      </div>
      <LabelFields index={index} />
      <TextBox
        id={FIELD_IDS.description}
        aria-label="Description"
        placeholder="What the player sees here"
        rows={3}
        class={isStock ? "stock" : undefined}
        onFocus={(event) => isStock && event.currentTarget.select()}
        value={description}
        onChange={describe}
        onKeyDown={ignoreEnter}
        onBlur={endRun}
      />
      {tunnels.length > 0 && (
        <ul class="chips" aria-label="Tunnels">
          {tunnels.slice(0, 4 * EXITS).map((_, position) => (
            <TunnelChip key={position} index={index} position={position} />
          ))}
        </ul>
      )}
      {tunnels.length < EXITS && <DigForm key={index} index={index} />}
      {(!isStart || pinned) && (
        <ChoiceField
          label="Pinned here"
          value={pinned ?? ""}
          choices={PINS}
          onChange={(kind) => applyEdit(pinRoom(cave, index, kind || undefined))}
        />
      )}
      <div class="row">
        <DescribeAllButton />
        {!isStart && cave.rules !== "yob" && (
          <Button look="outlined" onClick={thenToMap(() => startAt(index))}>
            Set as start
          </Button>
        )}
      </div>
      {!isStart && !pinned && (
        <Button look="outlined" icon="play" onClick={() => playFromRoom(id)}>
          Play from here
        </Button>
      )}
    </section>
  );
}
