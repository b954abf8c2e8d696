// The flags that several commands have.
import { formatNames } from "@cave/engine/formats";
import { Command, Option } from "commander";
import { allowedCodes, patternList, title, wholeNumber } from "../arguments.js";

/** What most commands take as their paths. */
export const PATHS = "cave files, folders, or - for standard input";

/** A flag that takes one of a few words. */
export const choice = (flags: string, description: string, choices: readonly string[]): Option =>
  new Option(flags, description).choices(choices);

/** `--name`. */
export const name = (): Option =>
  new Option("--name <title>", "give the cave this title; several caves also get a number").argParser(title);

/** `--to`. */
export const to = (): Option =>
  choice(
    "--to <format>",
    "the format to write; by default, the ending of the file after -o decides",
    formatNames(({ write }) => write),
  );

/** `--header`, for a command that writes text files. */
export const header = (): Option =>
  choice("--header <shape>", "how many numbers start a text file: short is 1, full is 3, five is 5", [
    "short",
    "full",
    "five",
  ]);

/** `--force`. `also` ends its description. */
export const force = (also = ""): Option =>
  new Option("--force", `overwrite the input file, even if the output loses some of it${also}`);

/** `--allow`. */
export const allow = (): Option =>
  new Option("--allow <code>", "treat this problem as intended, so that it is only a note; may be repeated").argParser(
    allowedCodes,
  );

/** `--pick`. */
export const pick = (): Option =>
  new Option("--pick <number>", "which cave to take, if the file has several").argParser(wholeNumber);

/** `--exclude`. */
export const exclude = (): Option =>
  new Option(
    "--exclude <pattern>",
    'in folders, skip what matches, such as old or "*.json"; may be repeated',
  ).argParser(patternList);

/** `-o`, for a table of results. */
export const csvOutput = (): Option =>
  new Option("-o, --output <file>", "save the results as a .csv file that Excel can open");

/** A flag that takes a number of rooms. */
export const rooms = (kind: string, what: string): Option =>
  new Option(`--${kind} <count>`, `how many ${what}`).argParser(wholeNumber);

/** The warning in the help of each command that runs other programs. */
export const NO_SANDBOX = `Without --sandbox, programs can do anything that you can, even delete your files.
On Windows and macOS, run code that you do not trust in a container or a virtual machine.`;

/** The flag that shuts students' programs in. */
export const sandbox = (): Option =>
  new Option("--sandbox", "keep programs away from the network and your files; needs Linux and bubblewrap");

/** A command that can take a list of options, such as one for each kind of hazard. */
export class CaveCommand extends Command {
  override createCommand(name?: string): CaveCommand {
    return new CaveCommand(name);
  }

  addOptions(options: readonly Option[]): this {
    for (const option of options) this.addOption(option);
    return this;
  }
}
