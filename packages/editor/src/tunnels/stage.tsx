import { count, list } from "@cave/engine/wording";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { design } from "../state/editor.js";
import { Button } from "../widgets/button.js";
import { Form } from "../widgets/fields.js";
import { Icon } from "../widgets/icon.js";
import { useShortcuts } from "../widgets/keys.js";
import { forDevice } from "../widgets/tip.js";
import { chooseTool, FIELD_IDS, grow, swap, TUNNEL_SHORTCUTS } from "./actions.js";
import { DesignMap } from "./design-map.js";
import { caveMap, goToRooms, selection, type Tool, tool, tunnelCave } from "./selection.js";
import { isSnapping, toggleSnapping } from "./snapping.js";
import { cancelLayout, layoutProgress, tidy } from "./tidy.js";

/** The rooms that a search finds: the one with that number first, and then by name, by description and by area. */
function matches(query: string): number[] {
  const wanted = query.trim().toLowerCase();
  const { rooms } = tunnelCave.value;
  if (wanted === "") return [];
  const numbered = [...rooms.keys()].filter((index) => String(rooms[index].id) === wanted.replace(/^room /, ""));
  const worded = (["name", "description", "area"] as const).flatMap((key) =>
    [...rooms.keys()].filter((index) => rooms[index][key]?.toLowerCase().includes(wanted)),
  );
  return [...new Set([...numbered, ...worded])];
}

/** Finds a room by number or text as the user types. Enter goes to the next match. */
function FindRoom(): VNode {
  const [query, setQuery] = useState("");
  const found = matches(query);
  const position = found.indexOf(selection.value.rooms[0]);
  const search = (text: string): void => {
    setQuery(text);
    goToRooms(matches(text).slice(0, 1));
  };
  return (
    <Form className="float find" onSubmit={() => found.length > 0 && goToRooms([found[(position + 1) % found.length]])}>
      <Icon name="search" />
      <input
        id={FIELD_IDS.find}
        type="search"
        aria-label="Find a room by number or text"
        placeholder="Find a room"
        autocomplete="off"
        value={query}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => search(event.currentTarget.value)}
      />
      <button type="submit" hidden />
      <output>{query.trim() && (found.length === 0 ? "none" : `${position + 1}/${found.length}`)}</output>
    </Form>
  );
}

const TIPS: Readonly<Record<Tool, string>> = {
  move: "Drag rooms to move them. Double-click an empty spot to add one.",
  select: "Click rooms or tunnels, or drag a box around rooms, to select several.",
  room: "Click an empty spot to add a room.",
  tunnel: "Drag from one room to another, or click one and then the other.",
};

function Tip(): VNode {
  const hasFreeExits = tool.value === "move" && caveMap.value.rooms.some(({ freeExits }) => freeExits.length > 0);
  const words = hasFreeExits
    ? "Drag an orange exit to another room to dig a tunnel, or to an empty spot to add a room."
    : TIPS[tool.value];
  if (caveMap.value.rooms.length > 0) return <p class="tip">{forDevice(words)}</p>;
  if (design.value.source?.isAhead) return <p class="welcome">The map appears once the text in Source can be read.</p>;
  return (
    <p class="welcome">
      <strong>Solid rock, so far.</strong>
      {forDevice(tool.value === "room" ? "Click" : "Double-click")} anywhere to hollow out the first room.
    </p>
  );
}

/** Tells a screen reader what is selected. */
function SelectionStatus(): VNode {
  const { rooms, tunnels } = selection.value;
  const room = rooms.length === 1 ? tunnelCave.value.rooms[rooms[0]] : undefined;
  const words = room
    ? `Room ${room.id}${room.name ? `, ${room.name}` : ""}, with tunnels to ${list(room.tunnels) || "no room"}. ${room.description}`
    : `${count(rooms.length, "room")} and ${count(tunnels.length, "tunnel")} selected`;
  return (
    <p class="unseen-text" role="status">
      {words}
    </p>
  );
}

function LayoutProgress(): VNode | null {
  if (layoutProgress.value === undefined) return null;
  return (
    <div class="float progress">
      <progress aria-label="Laying the cave out" value={layoutProgress.value} />
      <Button onClick={cancelLayout}>Cancel layout</Button>
    </div>
  );
}

/** The map of a tunnel cave, with the tools that float over it. */
export function TunnelStage(): VNode {
  useShortcuts(TUNNEL_SHORTCUTS);
  const choice = (name: Tool): { isPressed: boolean; onClick: () => void } => ({
    isPressed: tool.value === name,
    onClick: () => chooseTool(name),
  });
  return (
    <>
      <DesignMap />
      <div class="float tools">
        <Button icon="pointer" label="Move" keys="V" {...choice("move")} />
        <Button icon="marquee" label="Select several" keys="M" {...choice("select")} />
        <Button icon="room" label="Add rooms" keys="R" {...choice("room")}>
          Room
        </Button>
        <Button icon="tunnel" label="Dig tunnels" keys="T" {...choice("tunnel")}>
          Tunnel
        </Button>
        <hr />
        <Button icon="grow" label="Add two rooms in the selected tunnels, or in random ones" keys="G" onClick={grow}>
          Grow
        </Button>
        <Button
          icon="swap"
          label="Swap the ends of the selected tunnels, or of two random ones"
          keys="X"
          onClick={swap}
        >
          Swap
        </Button>
        <Button icon="tidy" label="Rearrange the rooms on the map" keys="L" onClick={tidy}>
          Tidy
        </Button>
        <Button
          icon="magnet"
          label="Snap rooms to the grid and to each other. Hold Alt to drag freely."
          isPressed={isSnapping.value}
          onClick={toggleSnapping}
        />
      </div>
      <FindRoom />
      <Tip />
      <LayoutProgress />
      <SelectionStatus />
    </>
  );
}
