import fc from "fast-check";
import { generated, textOf } from "./caves.js";

const at = (text, place) => place % (text.length + 1);
const onLines = (change) => (text) => change(text.split("\n")).join("\n");
const place = fc.nat({ max: 99_999 }).map((number) => (number * 7919) % 100_003);
const character = fc.constantFrom(..."0123456789", ..."  lOx,.-#");

/** The nth match of a pattern, or the end of the text. */
const nth = (text, pattern, which) => {
  const found = [...text.matchAll(pattern)];
  return found[which % found.length]?.index ?? text.length;
};

const typo = fc.tuple(place, fc.nat(1), fc.option(character, { nil: "" })).map(([which, length, typed]) => (text) => {
  const start = which % 4 === 0 ? at(text, which) : nth(text, /\d|(?<=\d) /g, which);
  return text.slice(0, start) + typed + text.slice(start + length);
});
const lineBreak = fc.tuple(place, fc.constantFrom("typed", "lost", "spaced")).map(([which, kind]) => (text) => {
  const start = nth(text, kind === "typed" ? (which % 2 ? / /g : / (?=\d)/g) : /\n/g, which);
  return text.slice(0, start) + { typed: "\n", lost: "", spaced: " " }[kind] + text.slice(start + 1);
});
const line = fc.tuple(place, fc.constantFrom("lost", "doubled", "pasted", "moved", "empty")).map(([which, kind]) =>
  onLines((lines) => {
    const index = which % lines.length;
    const pair = lines.slice(index | 1, (index | 1) + 2);
    if (kind === "pasted") return lines.toSpliced(index | 1, 0, ...pair);
    if (kind === "moved") return lines.toSpliced(index | 1, 2).toSpliced(1, 0, ...pair);
    return lines.toSpliced(
      index,
      1,
      ...{ lost: [], doubled: [lines[index], lines[index]], empty: ["", lines[index]] }[kind],
    );
  }),
);
const aside = fc.oneof(
  fc.constantFrom("Quarry\n", "Week 3\n2026\n\n", "# mine\n").map((title) => (text) => title + text),
  fc.constantFrom("\nFinis\n", "\nHanded in\n12 05 2026\n").map((footer) => (text) => text + footer),
  fc
    .tuple(place, fc.constantFrom("# ask Kim", "  // 4 is odd"))
    .map(([which, comment]) => onLines((lines) => lines.toSpliced(which % lines.length, 0, comment))),
  place.map((which) => onLines((lines) => lines.with(which % lines.length, `${lines[which % lines.length]} # sure?`))),
);

const ENCODINGS = {
  crlf: (text) => Buffer.from(text.replaceAll("\n", "\r\n")),
  bom: (text) => Buffer.from(`\ufeff${text}`),
  utf16: (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
  windows: (text) => Buffer.from(text.replaceAll("’", "\x92"), "latin1"),
  mixed: (text) => Buffer.from(Buffer.from(text).toString("latin1").replaceAll("\xe2\x80\x99", "\x92"), "latin1"),
  cyrillic: (text) => Buffer.from(text.replaceAll("’", "\xcf\xe5\xf9\xe5\xf0\xa0"), "latin1"),
};

/** Each room's description has a word that no other has. */
export const wordOf = (index) => `${"BCDFGHJKMNPQRSTVWZ"[index]}ave`;

/** A sound cave, and its file after some slips: of a character, a line break, a line, a comment or the encoding. */
export function slippedFiles(most = 3) {
  const encoding = fc.constantFrom(...Object.keys(ENCODINGS));
  const slips = fc.array(fc.oneof(typo, lineBreak, line, aside, encoding), { minLength: 1, maxLength: most });
  return fc.tuple(fc.integer({ min: 6, max: 16 }), fc.nat(999), slips).map(([size, seed, chosen]) => {
    const made = generated(size, seed);
    const rooms = made.rooms.map((room, index) => ({
      ...room,
      description: `${wordOf(index)} ${["café", "isn’t lit", "hall"][index % 3]}.`,
    }));
    const cave = { ...made, rooms };
    const text = chosen.reduce((typed, slip) => (typeof slip === "string" ? typed : slip(typed)), textOf(cave));
    const encode = ENCODINGS[chosen.find((slip) => typeof slip === "string")] ?? Buffer.from;
    return { cave, bytes: encode(text), [fc.toStringMethod]: () => JSON.stringify(encode(text).toString("latin1")) };
  });
}
