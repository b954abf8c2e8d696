import { Option } from "commander";
import { keyPair, seconds } from "../arguments.js";
import { type CaveCommand, choice, NO_SANDBOX, rooms, sandbox } from "./shared.js";

const GRADE_HELP = `
Java, Python, C++ and JavaScript usually need no flags. Each program
is built and played in a copy of its folder, on caves that Cave writes for it.

Examples:
  cave grade my-wumpus
  cave grade canvas.zip --rubric rubric.json -o marks
  cave grade hand-ins --class --pits 2 -o class.csv
  cave grade ada --build make --run ./wumpus

Exit status: 1 if a check fails, or else 2 if a program could not be played at all.
\`cave explain far-shot\` describes a check.

${NO_SANDBOX}`;

/** Declares `cave grade`. */
export function addGradeCommand(program: CaveCommand): void {
  program
    .command("grade")
    .description("play students' Wumpus programs, and say which rules they follow")
    .argument("<paths...>", "a folder or zip for each program, or an export from Canvas, Moodle or Blackboard")
    .option("--class", "each path is a whole class, with a folder or zip for each student")
    .option("-o, --output <path>", "a folder for the marks and a page for each student, or a .csv file for Excel")
    .option("--rubric <file>", "a JSON file with each check's points, and the hazard counts to accept")
    .addOption(
      new Option(
        "--main <name>",
        "the source file to grade, such as Game.java, or ada/Game.java for one student",
      ).conflicts("run"),
    )
    .option("--only <check>", "report only this check; may be repeated", (text, earlier: string[] = []) => [
      ...earlier,
      ...text
        .toLowerCase()
        .trim()
        .split(/[\s,]+/),
    ])
    .option("--build <command>", "the shell command that builds a program")
    .option("--run <command>", "the shell command that starts it")
    .option("--cave-file <name>", "the file that it reads its cave from")
    .addOption(
      choice("--header <shape>", "whether it expects one number (short) or three (full) on the cave's first line", [
        "short",
        "full",
      ]),
    )
    .addOption(rooms("spiders", "spider rooms to expect if the first line has one number (default: 2)"))
    .addOption(rooms("pits", "pits to expect if the first line has one number (default: 1)"))
    .option("--keys <move,shoot>", "what to type to move and to shoot, such as m,s", keyPair)
    .option(
      "--answer <line>",
      "the answer to a question before the game; may be repeated",
      (line, earlier: string[] = []) => [...earlier, line],
    )
    .option(
      "--time-limit <seconds>",
      "the time limit for each program; unfinished checks are reported as unknown",
      seconds,
      300,
    )
    .addOption(
      choice("--format <format>", "how to report", ["pretty", "json", "csv", "junit", "gradescope"]).default("pretty"),
    )
    .addOption(sandbox())
    .addHelpText("after", GRADE_HELP)
    .action(async (paths, options) => (await import("../commands/grade.js")).grade(paths, options));
}
