import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Form } from "../widgets/fields.js";
import { Icon } from "../widgets/icon.js";
import { FIELD_IDS } from "./actions.js";
import { goToRooms, selection, tunnelCave } from "./selection.js";

/** The rooms that a search finds: the one with that number first, and then those whose description has the text. */
function matches(query: string): number[] {
  const wanted = query.trim().toLowerCase();
  const { rooms } = tunnelCave.value;
  if (wanted === "") return [];
  const numbered = [...rooms.keys()].filter((index) => String(rooms[index].id) === wanted.replace(/^room /, ""));
  const described = [...rooms.keys()].filter((index) => rooms[index].description.toLowerCase().includes(wanted));
  return [...new Set([...numbered, ...described])];
}

/** Finds a room by number or text as the user types. Enter goes to the next match. */
export function FindRoom(): VNode {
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
      <output>{query.trim() && (found.length === 0 ? "none" : `${position + 1}/${found.length}`)}</output>
    </Form>
  );
}
