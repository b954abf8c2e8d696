import { roomsIn, SMALL, wheel } from "./caves.js";
import type { Dialect, Game, Turn } from "./game.js";
import { common, fateOf, phrasesOf } from "./reading.js";
import { type Table, Undecided } from "./table.js";

const CAVE = wheel(SMALL);
/** A first move is fatal about half the time, so a key that ends the game is tried this often. */
const TRIES = 14;
const OPENING_ANSWERS = ["", "n", "y", "1", "N", "Y", "no", "yes"];
const MOST_QUESTIONS = 4;
const USUAL_KEYS = [
  ["M", "S"],
  ["m", "s"],
  ["1", "2", "0"],
  ["move", "shoot"],
  ["0", "1"],
  ["2", "1"],
  ["Move", "Shoot"],
  ["MOVE", "SHOOT"],
];

/** The keys that a prompt offers, as in "(W)alk", "[f]" or "1. Move". */
function offeredKeys(text: string): string[] {
  const prompt = text.trim().split("\n").slice(-5).join("\n");
  const keys = prompt.matchAll(
    /[(['"<](\w)[)\]'">]|(?:^|[\s(])(\w)(?=\)| *[=/-] *\w| (?:to|for) )|(?:^\s*|[,:] +| {2})(\w)[.:] +\p{L}|\/(\w)\b/gmu,
  );
  return [...new Set([...keys].map((match) => match[1] ?? match[2] ?? match[3] ?? match[4]))].slice(0, 6);
}

/** The answers that lead to the first room, if any do. */
async function findOpening(table: Table, dialect: Dialect): Promise<readonly string[] | undefined> {
  const starts = await table.gather(
    6,
    () => table.play(CAVE, (game, first) => ({ first, state: game.last.state }), dialect),
    (seen) => seen.some(({ state }) => state !== "exited"),
  );
  const waiting = starts.find(({ state }) => state === "waiting");
  if (!waiting) return undefined;
  if (waiting.first.room === 1 || table.options.opening) return dialect.opening;
  for (const answer of OPENING_ANSWERS) {
    const answers = await table.play(
      CAVE,
      async (game) => {
        for (let asked = 1; asked <= MOST_QUESTIONS; asked++) {
          if (roomsIn(await game.type(answer)).at(-1) === 1) return Array<string>(asked).fill(answer);
        }
        return undefined;
      },
      dialect,
    );
    if (answers) return answers;
  }
  return undefined;
}

/** The dialect with its prompts, if its key for moving does move. */
async function tryMoving(table: Table, dialect: Dialect): Promise<Dialect | undefined> {
  const attempt = async (game: Game, first: Turn) => {
    if (game.last.state !== "waiting") return undefined;
    const target = game.probe.tunnels(1)[1];
    const question = dialect.isOneLine ? [] : phrasesOf(await game.type(dialect.move));
    if (game.last.state !== "waiting") return false;
    const text = await game.type(dialect.isOneLine ? `${dialect.move} ${target}` : String(target));
    const after = phrasesOf(text);
    const prompt = first.phrases.at(-1) ?? "";
    if (roomsIn(text).at(-1) !== target) return question.at(-1) === prompt ? false : undefined;
    const shared = common([first.phrases, after]).filter((phrase) => !question.includes(phrase));
    const verbPrompt = after.findLast((phrase) => shared.includes(phrase));
    // A fatal room may be described too, and then followed by an offer to play again.
    if (game.last.state !== "waiting" || !verbPrompt) return undefined;
    const isSure = after.includes(prompt);
    return { isSure, dialect: { ...dialect, verbPrompt, roomPrompts: question.slice(-1) } };
  };
  const results = await table.gather(
    TRIES,
    (index) => table.play(wheel(SMALL, index), attempt, dialect),
    (seen) => seen.some((result) => !result || result.isSure),
  );
  const moves = results.flatMap((result) => result || []);
  return (moves.find(({ isSure }) => isSure) ?? moves[0])?.dialect;
}

/** How well a key behaves as a shot: 2 if it asks for a room and play goes on, 1 if the game always ends, else 0. */
async function rateShooting(table: Table, dialect: Dialect): Promise<number> {
  const attempt = async (game: Game, first: Turn) => {
    if (first.state !== "playing") return undefined;
    const target = game.probe.tunnels(1)[1];
    const turn = await game.order("shoot", target);
    const isAsked = dialect.isOneLine || turn.text !== game.question;
    if (!isAsked || (turn.state === "playing" && turn.room === target)) return 0;
    return turn.state === "playing" ? 2 : 1;
  };
  const ratings = await table.gather(
    6,
    (index) => table.play(wheel(SMALL, index), attempt, dialect),
    (seen) => seen.some((rating) => rating !== 1),
  );
  return ratings.find((rating) => rating !== 1) ?? ratings[0] ?? 0;
}

async function findKeys(table: Table, base: Dialect): Promise<Dialect | undefined> {
  const { keys } = table.options;
  const offered = offeredKeys(await table.play(CAVE, (_, first) => first.text, base));
  const cased = [offered, offered.map((key) => key.toLowerCase())];
  const guesses = [...cased.flatMap((all) => all.map((move) => [move, ...all])), ...USUAL_KEYS];
  const sets = keys ? [[keys.move, keys.shoot]] : guesses;
  const moves = [...new Set(sets.map(([move]) => move))];
  for (const [move, isOneLine] of moves.flatMap((key) => [[key, false] as const, [key, true] as const])) {
    const dialect = await tryMoving(table, { ...base, move, isOneLine });
    if (!dialect) continue;
    const isOffered = (key: string) => cased[1].includes(key.toLowerCase());
    const usual = keys ? [] : (USUAL_KEYS.find(([key]) => key === move)?.filter(isOffered) ?? []);
    const isLikeMove = (key: string) => keys !== undefined || /\d/.test(key) === /\d/.test(move);
    const partners = [...usual, ...sets.filter(([key]) => key === move).flat()].filter(isLikeMove);
    let best = { shoot: keys?.shoot ?? "", rating: 0 };
    for (const shoot of new Set(partners.filter((key) => key !== move))) {
      const rating = best.rating < 2 ? await rateShooting(table, { ...dialect, shoot }) : 0;
      if (rating > best.rating) best = { shoot, rating };
    }
    return { ...dialect, shoot: best.shoot };
  }
  return undefined;
}

/** Learns a program's header, opening, keys and prompts. The key for shooting is empty if none was found. */
export async function learnDialect(table: Table): Promise<Dialect> {
  const { header, opening = [] } = table.options;
  let furthest: Dialect | undefined;
  for (const each of header ? [header] : (["short", "full"] as const)) {
    const base = { ...table.dialect, header: each, opening };
    const answers = await findOpening(table, base);
    const dialect = answers && (await findKeys(table, { ...base, opening: answers }));
    if (dialect) return dialect;
    if (answers) furthest = { ...base, opening: answers };
  }
  const explain = (game: Game, first: Turn) => {
    let reason = "the program never showed the description of room 1 from the cave file, so play could not be followed";
    if (first.room === 1) reason = "no key that was tried moved the player and showed the next room's description";
    if (game.last.state !== "waiting") reason = `the program ${fateOf(game.last)} before its first move`;
    throw new Undecided(reason, game.transcript);
  };
  return table.play(CAVE, explain, furthest ?? { ...table.dialect, header: header ?? "short", opening });
}
