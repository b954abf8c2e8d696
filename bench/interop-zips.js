// Reads a class from the zips that other programs write.
import { copyFileSync, mkdirSync } from "node:fs";
import { inRoot } from "../scripts/project.js";
import { cave, isInstalled, notMeasured, report, run, scratch } from "./measure.js";

const STUDENTS = ["Jose\u0301", "Zoë", "李"];

/** Each writer's command, with OUT for the zip. */
const WRITERS = {
  "Info-ZIP": "zip -qr OUT class",
  "Info-ZIP, as Zip64": "zip -qr -fz OUT class",
  "Info-ZIP, uncompressed": "zip -qr0 OUT class",
  Python: "python3 -m zipfile -c OUT class",
  jar: "jar cfM OUT class",
};

/** Checks that each writer's zip gives every student's cave, and that a locked one says so. */
export function zips() {
  for (const student of STUDENTS) {
    mkdirSync(scratch(`class/${student}`), { recursive: true });
    copyFileSync(inRoot("caves/10.txt"), scratch(`class/${student}/cave.txt`));
  }
  const inFolder = { cwd: scratch(""), env: { ...process.env, LC_ALL: "C.UTF-8" } };
  for (const [index, [writer, line]] of Object.entries(WRITERS).entries()) {
    const zip = `class-${index}.zip`;
    const [program, ...args] = line.replace("OUT", zip).split(" ");
    if (!isInstalled(program)) {
      notMeasured(`A zip from ${writer}`, program);
      continue;
    }
    run(program, args, inFolder);
    const { stdout } = cave(["validate", zip], inFolder);
    const isRead = STUDENTS.every((student) => stdout.includes(`${zip}/class/${student.normalize()}/cave.txt: valid`));
    report(`a zip from ${writer} is read`, "", "", isRead);
  }
  if (!isInstalled("zip")) return;
  run("zip", ["-qr", "-P", "wumpus", "locked.zip", "class"], inFolder);
  report("a locked zip says so", "", "", cave(["validate", "locked.zip"], inFolder).stderr.includes("with a password"));
}
