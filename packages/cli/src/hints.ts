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
