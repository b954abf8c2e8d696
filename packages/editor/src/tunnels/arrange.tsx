import { labelRooms } from "@cave/engine/edit";
import { type Axis, alignRooms, areasOf, spreadRooms } from "@cave/engine/map";
import type { TunnelCave } from "@cave/engine/model";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { applyEdit } from "../state/editor.js";
import { notify } from "../state/screen.js";
import { Button } from "../widgets/button.js";
import { Field, Form } from "../widgets/fields.js";
import { caveMap, selection, tunnelCave } from "./selection.js";

function apply(cave: TunnelCave, ifUnchanged: string): void {
  if (cave === tunnelCave.value) notify({ text: ifUnchanged });
  else applyEdit(cave);
}

function align(along: Axis): void {
  apply(alignRooms(tunnelCave.value, selection.value.rooms, along), "These rooms are already in line.");
}

function spread(along: Axis): void {
  apply(spreadRooms(tunnelCave.value, selection.value.rooms, along), "These rooms are already spread evenly.");
}

/** Puts the selected rooms in an area, or in none if its name is empty. */
function giveArea(name: string): void {
  const cave = tunnelCave.value;
  const changed = selection.value.rooms.filter((index) => (cave.rooms[index].area ?? "") !== name);
  apply(
    changed.length > 0 ? labelRooms(cave, changed, { area: name }) : cave,
    name ? "These rooms are already in that area." : "Type a name for the area first.",
  );
}

function AreaForm({ shared, isMixed }: { shared: string; isMixed: boolean }): VNode {
  const [typed, setTyped] = useState(shared);
  const name = typed.trim();
  return (
    <Form onSubmit={() => giveArea(name)}>
      <Field label="Area of these rooms">
        {(id) => (
          <div class="row">
            <input
              id={id}
              list={`${id}-areas`}
              autocomplete="off"
              placeholder={isMixed ? "Several areas" : "Such as Engine deck"}
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
            <datalist id={`${id}-areas`}>
              {areasOf(caveMap.value.rooms).map((area) => (
                <option key={area.name} value={area.name} />
              ))}
            </datalist>
            <Button look="outlined">{!name && (shared || isMixed) ? "Clear area" : "Set area"}</Button>
          </div>
        )}
      </Field>
    </Form>
  );
}

/** Aligns the selected rooms, spreads them evenly, or gives them an area. Each is one undo step. */
export function Arrange(): VNode {
  const { rooms } = selection.value;
  const areas = [...new Set(rooms.map((index) => tunnelCave.value.rooms[index].area ?? ""))];
  const shared = areas.length === 1 ? areas[0] : "";
  return (
    <>
      <div class="pairs">
        <Button look="outlined" onClick={() => align("x")}>
          Align in a row
        </Button>
        <Button look="outlined" onClick={() => align("y")}>
          Align in a column
        </Button>
        <Button
          look="outlined"
          label="Make the gaps equal from left to right"
          isDisabled={rooms.length < 3}
          onClick={() => spread("x")}
        >
          Spread across
        </Button>
        <Button
          look="outlined"
          label="Make the gaps equal from top to bottom"
          isDisabled={rooms.length < 3}
          onClick={() => spread("y")}
        >
          Spread down
        </Button>
      </div>
      <AreaForm key={`${rooms} ${shared}`} shared={shared} isMixed={areas.length > 1} />
    </>
  );
}
