import type { Ends } from "@cave/engine/edit";
import { count } from "@cave/engine/wording";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { thenToMap } from "../canvas/canvas.js";
import { notify } from "../state/screen.js";
import { Button } from "../widgets/button.js";
import { Form } from "../widgets/fields.js";
import { deleteSelection, digFromSelection, grow, swap } from "./actions.js";
import { Arrange } from "./arrange.js";
import { Hazards } from "./hazards.js";
import { DescribeAllButton, RoomDetails } from "./room-details.js";
import { caveMap, selection, toggleTunnel } from "./selection.js";

function nameOf({ from, to }: Ends): string {
  return `${caveMap.value.rooms[from].id}–${caveMap.value.rooms[to].id}`;
}

/** Adds a tunnel to the selection by its rooms' numbers: the way to choose two without a pointer. */
function SecondTunnel(): VNode {
  const [typed, setTyped] = useState("");
  const submit = (): void => {
    const numbers = typed.match(/\d+/g) ?? [];
    const tunnel = caveMap.value.tunnels.find((ends) =>
      [numbers.join("–"), numbers.toReversed().join("–")].includes(nameOf(ends)),
    );
    if (tunnel) thenToMap(() => toggleTunnel(tunnel))();
    else notify({ text: "Type the rooms at both ends of a tunnel, such as 4-9." });
  };
  return (
    <Form className="row" onSubmit={submit}>
      <input
        aria-label="A second tunnel, by its two rooms"
        placeholder="A second tunnel, such as 4-9"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Button look="outlined">Select</Button>
    </Form>
  );
}

function SelectionDetails(): VNode {
  const { rooms, tunnels } = selection.value;
  if (rooms.length === 1) return <RoomDetails index={rooms[0]} />;
  if (rooms.length + tunnels.length === 0)
    return (
      <section class="card">
        <p class="small">Select a room to describe it, or to pin a hazard there.</p>
        <DescribeAllButton />
      </section>
    );
  const isReshapable = tunnels.length === 1 || tunnels.length === 2;
  return (
    <section class="card">
      <h2>
        {isReshapable
          ? `Tunnel ${tunnels.map(nameOf).join(" and ")}`
          : count(rooms.length || tunnels.length, rooms.length ? "room" : "tunnel")}
      </h2>
      <div class="row">
        {rooms.length === 2 && (
          <Button look="outlined" icon="tunnel" keys="D" onClick={digFromSelection}>
            Join
          </Button>
        )}
        {isReshapable && (
          <Button look="outlined" keys="G" onClick={thenToMap(grow)}>
            Grow here
          </Button>
        )}
        {isReshapable && (
          <Button look="outlined" keys="X" onClick={thenToMap(swap)}>
            Swap ends
          </Button>
        )}
        <Button look="outlined" keys="Delete" onClick={thenToMap(deleteSelection)}>
          Delete
        </Button>
      </div>
      {rooms.length > 1 && <Arrange />}
      {tunnels.length === 1 && <SecondTunnel />}
    </section>
  );
}

/** The side panel's details for a tunnel cave. */
export function TunnelDetails(): VNode {
  return (
    <>
      <SelectionDetails />
      <Hazards />
    </>
  );
}
