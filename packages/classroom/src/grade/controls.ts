import { SMALL, span, type TestCave, wheel } from "./caves.js";
import { type Controls, type Game, type Turn, transcriptOf } from "./game.js";
import { common, describeStop, phrasesOf } from "./replies.js";
import { type GameRunner, KEYS_ADVICE, Undecided } from "./runner.js";

const CAVE = wheel(span(2, SMALL));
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

/** Later tries give room 1 other neighbours, for a program that keeps making the same deal. */
const caveFor = (runner: GameRunner, index: number): TestCave => (index < 2 ? CAVE : wheel(runner.shuffled(SMALL)));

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
          if (game.roomShown(await game.type(answer), [1]) === 1) return Array<string>(asked).fill(answer);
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
    const prompt = first.phrases.at(-1) ?? "";
    const promptsIn = (text: string) => {
      const after = phrasesOf(text);
      const shared = common([first.phrases, after]).filter((phrase) => !question.includes(phrase));
      const verbPrompt = after.findLast((phrase) => shared.includes(phrase));
      // A fatal room may be described too, and then followed by an offer to play again.
      if (game.roomShown(text, [target]) !== target || game.last.state !== "waiting" || !verbPrompt) return undefined;
      return { isSure: after.includes(prompt), controls: { ...controls, verbPrompt, roomPrompt: question.at(-1) } };
    };
    const text = await game.type(controls.isOneLine ? `${controls.move} ${target}` : String(target));
    const found = promptsIn(text);
    if (phrasesOf(text).includes(prompt) && found) return found;
    if (question.at(-1) === prompt) return false;
    // The program may pause before it shows the room, or after.
    const afterPause = promptsIn(`${text}\n${await game.type("")}`);
    return afterPause?.isSure ? afterPause : found;
  };
  const results = await runner.gather(
    TRIES,
    (index) => runner.play(caveFor(runner, index), attempt, controls),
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
    const turn = await game.give({ verb: "shoot", room: target });
    const isAsked = controls.isOneLine || turn.text !== turn.question;
    if (!isAsked || (turn.state === "playing" && turn.room === target)) return 0;
    return turn.state === "playing" ? 2 : 1;
  };
  const ratings = await runner.gather(
    6,
    (index) => runner.play(caveFor(runner, index), attempt, controls),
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
      const rating = best.rating < 2 ? await rateShooting(runner, { ...controls, shoot, questions: new Map() }) : 0;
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
    if (!answers) continue;
    furthest = { ...base, opening: answers };
    // A pause may follow the first room too.
    const controls =
      (await findKeys(runner, furthest)) ?? (await findKeys(runner, { ...base, opening: [...answers, ""] }));
    if (controls) return controls;
  }
  const tried = furthest ?? { ...runner.controls, header: header ?? "short", opening };
  const explain = (game: Game, first: Turn) => {
    let reason = "the program never showed room 1 from the cave file, so play could not be followed";
    if (first.room === 1) reason = `no key that was tried moved the player and showed the next room; ${KEYS_ADVICE}`;
    if (game.last.state !== "waiting") reason = `the program ${describeStop(game.last)} before its first move`;
    throw new Undecided(reason, transcriptOf([first]), runner.probeOf(CAVE, tried));
  };
  return runner.play(CAVE, explain, tried);
}
