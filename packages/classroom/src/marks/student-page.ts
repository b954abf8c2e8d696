// The page that goes back to a student. It stands alone, and holds nothing of anyone else's.
import { capitalised, count, escapeMarkup } from "@cave/engine/wording";
import { byReason, type Check, linesOf, type Probe, withStatus } from "../grade/checks.js";
import { reportPage, shown } from "../pages/page.js";
import { explainCheck } from "./explanations.js";
import { asText } from "./formats.js";
import { describeChoice, describeScore, type GradedProgram } from "./graded.js";
import { pointsFor, type Rubric, visibilityOf } from "./rubric.js";

const STYLE = `
main{max-width:800px}
h1{overflow-wrap:anywhere}
h2{font-size:21px}
h3{margin-top:14px;font-size:15px}
a{color:var(--torch)}
ul,ol{margin:0;padding-left:20px}
li{margin-bottom:4px;overflow-wrap:anywhere}
p+ul{margin-top:12px}
.doubt+.doubt{margin-top:16px;padding-top:16px;border-top:1px solid var(--wall)}
.score{font-size:22px;font-weight:600}
.failed{border-left:5px solid var(--fault)}
.typed{color:var(--torch)}
.download{font-weight:600}
summary{padding-block:10px;cursor:pointer}
@media print{.failed{border:0}pre{border:1px solid var(--passage);background:none}h3{break-after:avoid}}`;

/** A message, which starts in lower case and has no full stop, as a sentence. A file's name keeps its case. */
function sentence(message: string): string {
  const text = /^\S+\.\w/.test(message) ? message.trim() : capitalised(message.trim());
  return escapeMarkup(asText(/[.?!]$/.test(text) ? text : `${text}.`));
}

/** What happened, with the play that shows it. */
function account({ message, transcript }: Check): string {
  const lines = linesOf(transcript).map((line) =>
    /^>( |$)/.test(line) ? `<b class="typed">${shown(line)}</b>` : shown(line.replaceAll("\t", "    ")),
  );
  const key = [
    /^> /m.test(transcript) ? "Cave typed the lines that start with &gt;." : "",
    /^…$/m.test(transcript) ? "The sign … stands for a part of the game that is left out." : "",
  ]
    .join(" ")
    .trim();
  return `<p>${sentence(message)}</p>${lines.length > 0 ? `<pre>${lines.join("\n")}</pre>` : ""}${key && `<p class="small">${key}</p>`}`;
}

function tryIt({ text, purpose }: Probe, caveFile = "cave.txt"): string {
  const name = shown(caveFile.split(/[\\/]/).at(-1) as string);
  return `<h3>Try it yourself</h3>
<p>${shown(purpose)}</p>
<ol>
<li>Keep a copy of your own cave file.</li>
<li><a class="download" download="${name}" href="data:text/plain;charset=utf-8,${escapeMarkup(encodeURIComponent(text))}">Download this cave</a>, and move it to the folder where your program looks for its cave. Its name must be <b>${shown(caveFile)}</b>, so rename it if your browser adds a number.</li>
<li>Start your program, and give it that name if it needs one. Play until you are in the same situation as above.</li>
</ol>
<details><summary>Show the cave file</summary><pre>${escapeMarkup(asText(text))}</pre></details>`;
}

/** A student's page: the score, the failures with all that is needed to mend them, and then the other checks. */
export function studentPage(program: GradedProgram, rubric: Rubric): string {
  const { student, wasPlayed, caveFile, unsettled } = program;
  // A page is handed back after marking, so only what is hidden for good is left out.
  const checks = program.checks.filter(({ code }) => visibilityOf(rubric, code) !== "hidden");
  const worth = ({ code }: Check): string => {
    const points = pointsFor(rubric, code);
    return `<span class="small">(${points} ${points === 1 ? "point" : "points"})</span>`;
  };
  const item = (check: Check): string =>
    `<li><b>${check.code}</b> ${worth(check)} ${check.status === "pass" ? "" : "Expected: "}${explainCheck(check.code).expected}</li>`;
  const section = (heading: string, parts: readonly string[], wrap = (html: string): string => html): string =>
    parts.length > 0 ? `<section><h2>${heading}</h2>\n${wrap(parts.join("\n"))}</section>` : "";

  const failures = withStatus(checks, "fail").map((check) => {
    const { expected, cause } = explainCheck(check.code);
    return `<section class="failed"><h2><span class="bad">Failed:</span> ${check.code} ${worth(check)}</h2>
<h3>What was expected</h3><p>${expected}</p>
<h3>What happened</h3>${account(check)}
<h3>The usual cause</h3><p>${shown(cause)}</p>
${check.probe ? tryIt(check.probe, caveFile) : ""}</section>`;
  });
  const unknown = byReason(withStatus(checks, "unknown")).map(
    (group) =>
      `<div class="doubt"><ul>${group.map(item).join("")}</ul><h3>Why Cave could not tell</h3>${account(group[0])}</div>`,
  );
  const results = [
    ...failures,
    section("Cave could not tell", unknown),
    section(
      "Extras that Cave did not find",
      withStatus(checks, "absent").map(item),
      (items) => `<p>An extra that is absent earns no points.</p><ul>${items}</ul>`,
    ),
    section('<span class="good">Passed</span>', withStatus(checks, "pass").map(item), (items) => `<ul>${items}</ul>`),
  ];
  const [first] = program.checks;
  const notPlayed = `<section class="failed"><h2>Cave could not play your program</h2>${account(first)}
${first.probe ? tryIt(first.probe, caveFile) : ""}</section>`;
  const hidden = program.checks.length - checks.length;
  const notes = [
    shown(describeChoice(program)),
    !wasPlayed && "Cave could make none of its checks, so your teacher decides the score.",
    wasPlayed &&
      unsettled > 0 &&
      "Unsettled points belong to checks that Cave could not decide. Your teacher decides those.",
    wasPlayed && hidden > 0 && `The score includes ${count(hidden, "check")} that this page does not show.`,
  ];
  return reportPage({
    title: `Hunt the Wumpus: ${student}`,
    style: STYLE,
    body: [
      `<p class="score">${wasPlayed ? describeScore(program) : "No score yet"}</p>`,
      ...notes.map((note) => (note ? `<p>${note}</p>` : "")),
      ...(wasPlayed ? results : [notPlayed]),
    ].join("\n"),
  });
}
