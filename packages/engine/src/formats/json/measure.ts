import { COUNTED_KINDS } from "../../model/hazards.js";
import { MAX_ROOMS } from "../../model/limits.js";
import { grouped } from "../../wording/phrases.js";
import { type Reading, tooManyRooms, unreadable } from "../reading.js";

const MAX_DEPTH = 32;
/** The depth of a room or a pit: inside the cave, inside its list. */
const ITEM_DEPTH = 3;
const MAX_VALUES = 12 * MAX_ROOMS;
const MAX_CONTAINERS = 3 * MAX_ROOMS + 100;

function endOfString(text: string, opening: number): number {
  for (let index = opening + 1; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === 92) index++;
    else if (code === 34 || code === 10) return index;
  }
  return text.length;
}

/** The last character of the comment that opens here, or this offset if none does. */
function endOfComment(text: string, opening: number): number {
  const closing = { "/": "\n", "*": "*/" }[text[opening + 1]];
  if (!closing) return opening;
  const index = text.indexOf(closing, opening + 2);
  return index < 0 ? text.length : index + closing.length - 1;
}

/** Refuses JSON that is too deep or too big to be a cave, before a parser spends stack or memory on it. */
export function refuseOversizedJson(text: string): Reading | undefined {
  let depth = 0;
  let items = 0;
  let values = 0;
  let containers = 0;
  const lengths = new Int32Array(MAX_DEPTH + 2);
  for (let offset = 0; offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    if (code === 34) offset = endOfString(text, offset);
    else if (code === 47) offset = endOfComment(text, offset);
    else if (code === 44) {
      values++;
      lengths[depth]++;
    } else if (code === 93 || code === 125) depth = Math.max(0, depth - 1);
    else if (code === 91 || code === 123) {
      containers++;
      if (++depth === ITEM_DEPTH) items++;
      lengths[depth] = 0;
      if (depth > MAX_DEPTH) {
        return unreadable("too-large", {
          message: `the JSON is nested more than ${MAX_DEPTH} levels deep`,
          help: "a cave is only 4 levels deep. Check that this is the right file, and that its brackets close.",
          at: { offset, length: 1 },
        });
      }
    }
    // The margin is for the lists of pinned hazards, which stand at the same depth as rooms.
    if (
      items > MAX_ROOMS + COUNTED_KINDS.length ||
      lengths[depth] >= MAX_ROOMS ||
      values > MAX_VALUES ||
      containers > MAX_CONTAINERS
    ) {
      return tooManyRooms(`the JSON has more values than a cave of ${grouped(MAX_ROOMS)} rooms needs`, {
        offset,
        length: 1,
      });
    }
  }
  return undefined;
}
