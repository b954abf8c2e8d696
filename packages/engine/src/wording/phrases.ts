// Numbers, lists and quotes as they appear in messages.

/** Writes 1000000 as "1,000,000", whatever the locale. */
export function grouped(amount: number): string {
  return String(amount).replace(/^\d{4,}/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ","));
}

/** "1 pit", "2 pits". */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(amount)} ${amount === 1 ? singular : plural}`;
}

const LONGEST_LIST = 8;

/** "3, 7 and 9". A long list is cut, and the rest counted. */
export function list(items: readonly (string | number)[], conjunction = "and", longest = LONGEST_LIST): string {
  if (items.length > longest) {
    const shown = items.slice(0, longest - 2);
    return `${shown.join(", ")} ${conjunction} ${grouped(items.length - shown.length)} more`;
  }
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** "room 4", "rooms 2 and 9", or "rooms 5 to 8" for an unbroken run. */
export function roomList(rooms: readonly number[], longest = LONGEST_LIST): string {
  if (rooms.length === 1) return `room ${rooms[0]}`;
  const isRun = rooms.length > 3 && rooms.every((room, index) => room === rooms[0] + index);
  return `rooms ${isRun ? `${rooms[0]} to ${rooms.at(-1)}` : list(rooms, "and", longest)}`;
}

/** A user's text in quotes, shortened to fit inside a message. */
export function quoted(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 39)}…` : text}"`;
}

/** The text with its first letter in upper case. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function editDistance(first: string, second: string): number {
  let row = Array.from({ length: second.length + 1 }, (_, index) => index);
  for (let i = 0; i < first.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < second.length; j++) {
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + (first[i] === second[j] ? 0 : 1)));
    }
    row = next;
  }
  return row[second.length];
}

/** The known word that `typed` is most likely a typo for, if any is close. */
export function nearestWord<Word extends string>(typed: string, known: readonly Word[]): Word | undefined {
  const word = typed.slice(0, 40).toLowerCase();
  let nearest = known.find(
    (candidate) => word.length > 3 && candidate.replaceAll("-", "").startsWith(word.replace(/[-_]/g, "")),
  );
  let least = nearest ? 1 : Math.min(3, word.length);
  for (const candidate of known) {
    const distance = editDistance(word, candidate);
    if (distance < least) [nearest, least] = [candidate, distance];
  }
  return nearest;
}
