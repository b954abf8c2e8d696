import { type Cave, lentDescriptions, shapeKey } from "@cave/engine/model";
import { finePercent } from "@cave/engine/odds";
import { count, list, quoted, roomList } from "@cave/engine/wording";
import { type ClassRow, titleOf } from "./row.js";
import type { Study } from "./study.js";

/** Something worth knowing about a cave that is not an error. */
export interface Remark {
  /** Two or three words, for a table. */
  readonly label: string;
  readonly text: string;
}

/** A cave is nearly unwinnable if a player who sees everything wins less often than this. */
const NEARLY_UNWINNABLE = 0.25;
/** Two caves must have at least this many descriptions in common for a remark. */
const LEAST_SHARED = 3;

/** The rooms that have each description, taking no notice of case, blanks or punctuation. */
function roomsByDescription(cave: Cave | undefined): Map<string, { text: string; rooms: number[] }> {
  const found = new Map<string, { text: string; rooms: number[] }>();
  const lent = lentDescriptions();
  for (const { id, description } of cave?.kind === "tunnels" ? cave.rooms : []) {
    const key = description.toLowerCase().replace(/[\s\p{P}]+/gu, "");
    if (key === "" || description === lent(id - 1)) continue;
    const entry = found.get(key) ?? { text: description, rooms: [] };
    entry.rooms.push(id);
    found.set(key, entry);
  }
  return found;
}

function onOdds({ cave, odds, repair }: Study = {}): Remark[] {
  if (!odds || odds.winnable >= NEARLY_UNWINNABLE) return [];
  const subject = repair ? "Once repaired, it" : "It";
  if (cave?.kind === "grid") return [{ label: "unwinnable", text: `${subject} cannot be won.` }];
  const text = `${subject} can be won in only ${finePercent(odds.winnable)} of games, even by a player who sees everything.`;
  return [{ label: "nearly unwinnable", text }];
}

function onRepeats(descriptions: ReturnType<typeof roomsByDescription>): Remark[] {
  const repeated = [...descriptions.values()].filter(({ rooms }) => rooms.length > 1);
  if (repeated.length === 0) return [];
  const [most] = repeated.sort((first, second) => second.rooms.length - first.rooms.length);
  const others =
    repeated.length > 1
      ? ` ${count(repeated.length - 1, "other description is", "other descriptions are")} repeated too.`
      : "";
  const text = `The description ${quoted(most.text)} is repeated, in ${roomList(most.rooms)}.${others}`;
  return [{ label: "repeated descriptions", text }];
}

function onShape(cave: Cave | undefined, names: readonly string[]): Remark[] {
  if (names.length === 0) return [];
  return cave?.kind === "grid"
    ? [{ label: "same world", text: `It has the same things in the same cells as ${list(names)}.` }]
    : [{ label: "same shape", text: `It has the same shape as ${list(names)}, if you ignore the room numbers.` }];
}

/** The remarks on each cave of a class, in order. They state facts, and never accuse anyone of copying. */
export function remarksOn(rows: readonly ClassRow[]): Remark[][] {
  const facts = rows.map((row) => {
    const study = row.cave?.study?.();
    return {
      name: titleOf(row),
      author: row.student ?? row,
      study,
      shape: study?.cave && shapeKey(study.cave),
      descriptions: roomsByDescription(study?.cave),
    };
  });
  const compared = facts.filter(({ study }) => study?.cave);
  return facts.map((own) => {
    const others = own.study?.cave ? compared.filter((other) => other.author !== own.author) : [];
    const alike = others.filter(({ shape }) => shape !== undefined && shape === own.shape).map(({ name }) => name);
    const keys = [...own.descriptions.keys()];
    const sharers = others.flatMap(({ name, descriptions }) => {
      const shared = keys.filter((key) => descriptions.has(key)).length;
      const isMany = shared >= LEAST_SHARED && 2 * shared >= Math.min(keys.length, descriptions.size);
      return isMany ? `${shared} with ${name}` : [];
    });
    const sharing = `It has ${count(keys.length, "different description")}, and shares ${list(sharers)}.`;
    return [
      ...onOdds(own.study),
      ...onRepeats(own.descriptions),
      ...onShape(own.study?.cave, alike),
      ...(sharers.length > 0 ? [{ label: "shared descriptions", text: sharing }] : []),
    ];
  });
}
