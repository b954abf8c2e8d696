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
