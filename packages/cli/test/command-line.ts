import { closeSync, openSync } from "node:fs";

const WORD = /'([^']*)'|"([^"$`\\]*)"|(#.*)|(\S+)/g;

/** The commands of a pipeline, as lists of words. Syntax that only a real shell knows is refused, never skipped. */
function commandsOf(line) {
  const commands = [[]];
  for (const [, single, double, comment, bare] of line.matchAll(WORD)) {
    if (bare === "|") commands.push([]);
    else if (bare && bare !== "2>&1" && /[;&|<>$`'"()]/.test(bare))
      throw new Error(`\`${bare}\` needs a shell, so this belongs in bench/interop-shell.js: ${line}`);
    else if (!comment) commands.at(-1).push(single ?? double ?? bare);
  }
  return commands;
}

const printed = (stdout) => ({ status: 0, stdout, stderr: "" });

const PROGRAMS = {
  printf: (_, [text]) => printed(text.replaceAll("\\n", "\n")),
  sed(place, [script, file]) {
    const [, pattern, replacement] = /^s\/(.*)\/(.*)\/$/.exec(script);
    return printed(place.read(file).replace(new RegExp(pattern, "gm"), replacement));
  },
  cave(place, args, options) {
    if (args.at(-1) !== "2>&1") return place.cave(args, options);
    const both = openSync(place.path(".output"), "w");
    const result = place.cave(args.slice(0, -1), { ...options, stdio: ["pipe", both, both] });
    closeSync(both);
    return { ...result, stdout: place.read(".output"), stderr: "" };
  },
};

/** Runs a pipeline as the manual writes them, on any system. As with `pipefail`, any command can fail it. */
export function runCommandLine(place, line, options = {}) {
  let whole = printed(options.input ?? "");
  for (const [program, ...args] of commandsOf(line)) {
    if (!Object.hasOwn(PROGRAMS, program)) throw new Error(`the tests cannot run \`${program}\`: ${line}`);
    const { status, stdout, stderr } = PROGRAMS[program](place, args, { ...options, input: whole.stdout });
    whole = { status: status === 0 ? whole.status : status, stdout, stderr: whole.stderr + stderr };
  }
  return whole;
}
