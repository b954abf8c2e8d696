// The engine's help names no flags, since the library and the editor have none. The command adds its own here.

const COUNT_FLAGS: Readonly<Record<string, string>> = {
  room: "--rooms",
  spider: "--spiders",
  pit: "--pits",
  bat: "--bats",
  supply: "--supplies",
};

/** Turns the generator's "try 4 rooms with 1 pit" into "try --rooms 4 --pits 1", which can be pasted. */
function countsAsFlags(help: string): string {
  if (!help.startsWith("try ")) return help;
  return help
    .replace(
      /(\d[\d,]*) (room|spider|pit|bat|supply)(?: room)?s?/g,
      (_, amount, thing) => `${COUNT_FLAGS[thing]} ${amount.replaceAll(",", "")}`,
    )
    .replace(/(?:,| with| and) --/g, " --")
    .replace("the shape ", "--shape ");
}

const HINTS: Readonly<Record<string, (help: string) => string>> = {
  "one-way-tunnel": (help) => (/(?<!-)\ballow/i.test(help) ? `${help} The flag is \`--allow one-way-tunnel\`.` : help),
  "wrong-format": (help) => `${help} The flag is \`--to\`.`,
  "room-count": countsAsFlags,
  "too-many-hazards": countsAsFlags,
  "too-large": countsAsFlags,
};

/** The help of a refusal or a diagnostic, with the flags that follow its advice. */
export function helpWithFlags({ code, help }: { code: string; help: string }): string {
  return HINTS[code]?.(help) ?? help;
}

const GRADING_HINTS: readonly (readonly [RegExp, string])[] = [
  [/^no key that was tried/, "see --keys, and --answer for questions before the game"],
  [/^the time for this program/, "see --time-limit"],
];

/** The reason why a check is unknown, with the flags that may settle it. */
export function reasonWithFlags(reason: string): string {
  const hint = GRADING_HINTS.find(([pattern]) => pattern.test(reason))?.[1];
  return hint ? `${reason}; ${hint}` : reason;
}
