import { Option } from "commander";
import { codeList } from "../arguments.js";
import { REPORT_FORMATS } from "../report/reporter.js";
import { allow, type CaveCommand, choice, csvOutput, exclude, force, header, name, PATHS, pick, to } from "./shared.js";

const outputs = (): Option =>
  new Option("-o, --output <path>", "write to this file instead of standard output; for several caves, a folder");
const OR_UNCLEAR = "; also accept a file that does not look like a cave";

/** Declares the commands that check, repair and convert a cave. */
export function addCheckCommands(program: CaveCommand): void {
  program
    .command("validate")
    .description("check caves, and say what is wrong and where")
    .argument("<paths...>", "files, folders, zips, or - for standard input")
    .addOption(choice("--format <format>", "how to report", REPORT_FORMATS).default("pretty"))
    .addOption(csvOutput())
    .addOption(allow())
    .option("--deny <code>", "report this code as an error; may be repeated", codeList)
    .option("--strict", "fail on warnings too")
    .addOption(exclude())
    .action(async (paths, options) => (await import("../commands/validate.js")).validate(paths, options));

  program
    .command("explain")
    .description("describe a rule for caves, or a check of `cave grade`")
    .argument("[code]", "a code such as one-way-tunnel or far-shot; leave it out to list them all")
    .action(async (wanted) => (await import("../commands/explain.js")).explain(wanted));

  program
    .command("fix")
    .description("repair a cave with the fewest changes, and list them")
    .argument("<paths...>", PATHS)
    .addOption(outputs().conflicts(["write", "diff", "check"]))
    .addOption(
      new Option("--write", "repair the file in place if every fix is safe, keeping its titles and comments").conflicts(
        ["diff", "check"],
      ),
    )
    .option("--diff", "show what --write would change as a diff, and write nothing")
    .option("--check", "write nothing, and exit with 1 if --write would change a file or refuse to")
    .option("--standard", "with --write, --diff or --check: use the standard layout, and drop titles and comments")
    .addOption(choice("--format <format>", "how to list the changes", ["pretty", "json"]))
    .option(
      "--force",
      `write unsafe fixes too, and overwrite the input even if the output loses some of it${OR_UNCLEAR}`,
    )
    .addOption(pick())
    .addOption(allow())
    .addOption(exclude())
    .action(async (paths, options) => (await import("../commands/fix.js")).fix(paths, options));

  program
    .command("convert")
    .description("write a cave in another format")
    .argument("<paths...>", PATHS)
    .addOption(to())
    .addOption(outputs())
    .addOption(header())
    .addOption(name())
    .addOption(force(OR_UNCLEAR))
    .addOption(pick())
    .addOption(allow())
    .addOption(exclude())
    .action(async (paths, options) => (await import("../commands/convert.js")).convert(paths, options));
}
