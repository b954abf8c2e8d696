// How long `cave grade` takes over a correct program, which is played for longest.
import { gradeHandIn } from "./grade-hand-in.js";
import { isInstalled, notMeasured, report } from "./measure.js";
import { LANGUAGES } from "./students.js";

for (const [language, name, target] of [
  ["python", "Python", 30],
  ["java", "Java", 20],
]) {
  const [what, { tool }] = [`grade a ${name} program`, LANGUAGES[language]];
  if (!isInstalled(tool)) {
    notMeasured(what, tool);
    continue;
  }
  const { seconds, accused, unknown } = gradeHandIn(language, "full-header bats supplies");
  const unsettled = accused.length + unknown.length;
  const figure = `${seconds.toFixed(1)} s${unsettled > 0 ? `, ${unsettled} checks not passed` : ""}`;
  report(what, figure, `< ${target} s`, seconds < target && unsettled === 0);
}
