import { roomsIn, SMALL, wheel } from "./caves.js";
import type { Controls, Game, Turn } from "./game.js";
import { common, describeStop, phrasesOf } from "./replies.js";
import { type GameRunner, KEYS_ADVICE, Undecided } from "./runner.js";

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
async function findOpening(runner: GameRunner, controls: Controls): Promise<readonly string[] | undefined> {
  const starts = await runner.gather(
    6,
    () => runner.play(CAVE, (game, first) => ({ first, state: game.last.state }), controls),
    (seen) => seen.some(({ state }) => state !== "exited"),
  );
  const waiting = starts.find(({ state }) => state === "waiting");
  if (!waiting) return undefined;
  if (waiting.first.room === 1 || runner.options.opening) return controls.opening;
  for (const answer of OPENING_ANSWERS) {
    const answers = await runner.play(
      CAVE,
      async (game) => {
        for (let asked = 1; asked <= MOST_QUESTIONS; asked++) {
          if (roomsIn(await game.type(answer)).at(-1) === 1) return Array<string>(asked).fill(answer);
        }
        return undefined;
      },
      controls,
    );
    if (answers) return answers;
  }
  return undefined;
}

/** The controls with its prompts, if its key for moving does move. */
async function tryMoving(runner: GameRunner, controls: Controls): Promise<Controls | undefined> {
  const attempt = async (game: Game, first: Turn) => {
    if (game.last.state !== "waiting") return undefined;
    const target = game.cave.tunnels(1)[1];
    const question = controls.isOneLine ? [] : phrasesOf(await game.type(controls.move));
    if (game.last.state !== "waiting") return false;
    const text = await game.type(controls.isOneLine ? `${controls.move} ${target}` : String(target));
    const after = phrasesOf(text);
    const prompt = first.phrases.at(-1) ?? "";
    if (roomsIn(text).at(-1) !== target) return question.at(-1) === prompt ? false : undefined;
    const shared = common([first.phrases, after]).filter((phrase) => !question.includes(phrase));
    const verbPrompt = after.findLast((phrase) => shared.includes(phrase));
    // A fatal room may be described too, and then followed by an offer to play again.
    if (game.last.state !== "waiting" || !verbPrompt) return undefined;
    const isSure = after.includes(prompt);
    return { isSure, controls: { ...controls, verbPrompt, roomPrompts: question.slice(-1) } };
  };
  const results = await runner.gather(
    TRIES,
    (index) => runner.play(wheel(SMALL, index), attempt, controls),
    (seen) => seen.some((result) => !result || result.isSure),
  );
  const moves = results.flatMap((result) => result || []);
  return (moves.find(({ isSure }) => isSure) ?? moves[0])?.controls;
}

/** How well a key behaves as a shot: 2 if it asks for a room and play goes on, 1 if the game always ends, else 0. */
async function rateShooting(runner: GameRunner, controls: Controls): Promise<number> {
  const attempt = async (game: Game, first: Turn) => {
    if (first.state !== "playing") return undefined;
    const target = game.cave.tunnels(1)[1];
    const turn = await game.order("shoot", target);
    const isAsked = controls.isOneLine || turn.text !== game.question;
    if (!isAsked || (turn.state === "playing" && turn.room === target)) return 0;
    return turn.state === "playing" ? 2 : 1;
  };
  const ratings = await runner.gather(
    6,
    (index) => runner.play(wheel(SMALL, index), attempt, controls),
    (seen) => seen.some((rating) => rating !== 1),
  );
  return ratings.find((rating) => rating !== 1) ?? ratings[0] ?? 0;
}

async function findKeys(runner: GameRunner, base: Controls): Promise<Controls | undefined> {
  const { keys } = runner.options;
  const offered = offeredKeys(await runner.play(CAVE, (_, first) => first.text, base));
  const cased = [offered, offered.map((key) => key.toLowerCase())];
  const guesses = [...cased.flatMap((all) => all.map((move) => [move, ...all])), ...USUAL_KEYS];
  const sets = keys ? [[keys.move, keys.shoot]] : guesses;
  const moves = [...new Set(sets.map(([move]) => move))];
  for (const [move, isOneLine] of moves.flatMap((key) => [[key, false] as const, [key, true] as const])) {
    const controls = await tryMoving(runner, { ...base, move, isOneLine });
    if (!controls) continue;
    const isOffered = (key: string) => cased[1].includes(key.toLowerCase());
    const usual = keys ? [] : (USUAL_KEYS.find(([key]) => key === move)?.filter(isOffered) ?? []);
    const isLikeMove = (key: string) => keys !== undefined || /\d/.test(key) === /\d/.test(move);
    const partners = [...usual, ...sets.filter(([key]) => key === move).flat()].filter(isLikeMove);
    let best = { shoot: keys?.shoot ?? "", rating: 0 };
    for (const shoot of new Set(partners.filter((key) => key !== move))) {
      const rating = best.rating < 2 ? await rateShooting(runner, { ...controls, shoot }) : 0;
      if (rating > best.rating) best = { shoot, rating };
    }
    return { ...controls, shoot: best.shoot };
  }
  return undefined;
}

/** Learns a program's header, opening, keys and prompts. The key for shooting is empty if none was found. */
export async function learnControls(runner: GameRunner): Promise<Controls> {
  const { header, opening = [] } = runner.options;
  let furthest: Controls | undefined;
  for (const each of header ? [header] : (["short", "full"] as const)) {
    const base = { ...runner.controls, header: each, opening };
    const answers = await findOpening(runner, base);
    const controls = answers && (await findKeys(runner, { ...base, opening: answers }));
    if (controls) return controls;
    if (answers) furthest = { ...base, opening: answers };
  }
  const explain = (game: Game, first: Turn) => {
    let reason = "the program never showed the description of room 1 from the cave file, so play could not be followed";
    if (first.room === 1)
      reason = `no key that was tried moved the player and showed the next room's description; ${KEYS_ADVICE}`;
    if (game.last.state !== "waiting") reason = `the program ${describeStop(game.last)} before its first move`;
    throw new Undecided(reason, game.transcript);
  };
  return runner.play(CAVE, explain, furthest ?? { ...runner.controls, header: header ?? "short", opening });
}
