// The engine's help names no flags, since the library and the editor have none. The command adds its own here.
import type { Suggestion } from "@cave/engine/generate";

/** A refusal or a diagnostic. */
interface Advice {
  readonly code: string;
  readonly help: string;
  readonly suggestions?: readonly Suggestion[];
  readonly mayBeIntended?: boolean;
}

const COMMAND_ADVICE: Readonly<Record<string, string>> = {
  "wrong-format": "The flag is `--to`.",
  "nonstandard-layout": "`cave fix` writes the standard layout.",
  "room-number": "`cave fix` renumbers the rooms for you.",
  "unreachable-room": "`cave fix` joins the rooms for you.",
};

/** Each field of a request to the generator has a flag of the same name. */
function asFlags(suggestion: Suggestion): string {
  return Object.entries(suggestion)
    .map(([name, value]) => `--${name} ${value}`)
    .join(" ");
}

/** The help of a refusal or a diagnostic, with the flags that follow its advice. */
export function helpWithFlags({ code, help, suggestions, mayBeIntended }: Advice): string {
  if (suggestions) return `try ${suggestions.map(asFlags).join(", or ")}.`;
  if (mayBeIntended) return `${help} The flag that allows it is \`--allow ${code}\`.`;
  return code in COMMAND_ADVICE ? `${help} ${COMMAND_ADVICE[code]}` : help;
}
