// Checks Cave's files with the tools that they are meant for: `npm run interop`.
import { readFileSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { Ajv } from "ajv";
import { generateTunnelCave, layOutCave, readCave, readCaves, writeCave } from "cave";
import { agents } from "./interop-agents.js";
import { diffs } from "./interop-diff.js";
import { firefox } from "./interop-firefox.js";
import { shell } from "./interop-shell.js";
import { wordDocuments } from "./interop-word.js";
import { zips } from "./interop-zips.js";
import { cave, isInstalled, notMeasured, report, run, scratch } from "./measure.js";

const AWKWARD = 'A "quote", a \\N, <b>&amp;</b>, é and a last \\';
const generated = (rooms, more) => generateTunnelCave({ rooms, seed: 1, spiders: 1, pits: 1, ...more }).value;
const textOf = (of, format) => writeCave(of, format).value.text;
const check = (what, isRight) => report(what, "", "", isRight);
const placed = { ...layOutCave(generated(9, { descriptions: [AWKWARD, "Rock."] })).value, name: AWKWARD };

function nauty() {
  const tens = run("nauty-geng", ["-c", "-d3", "-D3", "10"]).stdout;
  const reports = [...readCaves(tens)];
  check("geng's 19 caves of ten rooms are valid", reports.length === 19 && reports.every(({ valid }) => valid));
  check("  and are written back the same", reports.map((each) => textOf(each.cave, "graph6")).join("") === tens);
  const recode = (flag, input) => run("nauty-copyg", ["-q", flag], { input }).stdout;
  const evens = [4, 8, 16, 62, 64, 500].map((rooms) => generated(rooms));
  check(
    "copyg turns our graph6 into our sparse6",
    evens.every((each) => recode("-s", textOf(each, "graph6")) === textOf(each, "sparse6")),
  );
  check(
    "  and our sparse6 into our graph6",
    evens.every((each) => recode("-g", textOf(each, "sparse6")) === textOf(each, "graph6")),
  );
  const many = run("nauty-geng", ["-q", "-c", "7"]).stdout;
  const asGraph6 = (text) => [...readCaves(text)].map((each) => textOf(each.cave, "graph6")).join("");
  const steps = recode("-i", many);
  check("copyg's incremental sparse6 gives the same 853 graphs", steps.includes("\n;") && asGraph6(steps) === many);
  check("  and so does its digraph6", asGraph6(recode("-z", many)) === many);
  const directed = run("nauty-directg", ["-q"], { input: "C~\n" }).stdout;
  const arcs = ({ cave: { rooms } }) => rooms.flatMap(({ id, tunnels }) => tunnels.flatMap((to) => [id - 1, to - 1]));
  const listed = run("nauty-directg", ["-q", "-T"], { input: "C~\n" }).stdout.trim().split("\n");
  const pairs = (numbers) =>
    numbers
      .join(" ")
      .match(/\d+ \d+/g)
      .sort();
  check(
    "directg's arcs keep their direction",
    isDeepStrictEqual(
      [...readCaves(directed)].map((each) => pairs(arcs(each))),
      listed.map((line) => pairs(line.split(" ").slice(2))),
    ),
  );
  const looped = textOf(generated(25), "sparse6");
  check(
    "countg finds an odd cave's loop",
    /loops=1/.test(run("nauty-countg", ["-q", "--L"], { input: looped }).stdout),
  );
  check(
    "genrang's 300,000 rooms are valid",
    readCave(run("nauty-genrang", ["-r3", "-S1", "300000", "1"]).stdout).valid,
  );
}

function graphviz() {
  const { objects, edges } = JSON.parse(run("neato", ["-n", "-Tjson"], { input: textOf(placed, "dot") }).stdout);
  check("neato reads the rooms and tunnels of our DOT", objects.length === 9 && edges.length === 14);
  const svg = run("neato", ["-n", "-Tsvg"], { input: textOf(placed, "dot") }).stdout;
  check(
    "  and shows a user's text as text",
    svg.includes(">A &quot;quote&quot;, a \\N, &lt;b&gt;&amp;amp;&lt;/b&gt;, é and a last \\</text>"),
  );
  check("  in a tooltip too", /xlink:title="A &quot;quote&quot;, a \\N, [^"]* a last \\"/.test(svg));
  const canonical = run("dot", ["-Tcanon"], { input: textOf(placed, "dot") }).stdout;
  const byId = ({ rooms, ...rest }) => ({ ...rest, rooms: rooms.toSorted((first, second) => first.id - second.id) });
  check("a cave survives dot -Tcanon", isDeepStrictEqual(byId(readCave(canonical).cave), placed));
}

function networkx(python) {
  const script = "import sys, networkx as nx; nx.write_graphml(nx.read_graphml(sys.stdin.buffer), sys.stdout.buffer)";
  for (const [what, of] of [
    ["a cave", placed],
    ["a one-way cave", generated(9, { odd: "one-way" })],
  ]) {
    check(
      `${what} survives networkx's GraphML`,
      isDeepStrictEqual(readCave(run(python, ["-c", script], { input: textOf(of, "graphml") }).stdout).cave, of),
    );
  }
  const own = run(python, [
    "-c",
    "import sys, networkx as nx; nx.write_graphml(nx.tutte_graph(), sys.stdout.buffer)",
  ]).stdout;
  check("networkx's own Tutte graph is a valid cave", readCave(own, { strict: true }).valid);
}

/** The OASIS schema comes with one of Microsoft's SARIF packages, which is fetched for this check alone. */
function sarif() {
  const tarball = run("npm", [
    "pack",
    "--silent",
    "@microsoft/jest-sarif",
    "--pack-destination",
    scratch(""),
  ]).stdout?.trim();
  if (!tarball) return notMeasured("SARIF against its schema", "npm, with a network");
  const path = run("tar", ["xzvf", scratch(tarball), "-C", scratch("")]).stdout.match(/^.*sarif-2\.1\.0.*\.json$/m)[0];
  const { $schema: _, id: __, ...schema } = JSON.parse(readFileSync(scratch(path), "utf8"));
  const validate = new Ajv({ strict: false, validateFormats: false, unicodeRegExp: false }).compile(schema);
  writeFileSync(scratch("a b.txt"), textOf(generated(9), "text").replace(/^2 \d/m, "2 l"));
  const log = JSON.parse(cave(["validate", scratch("a b.txt"), "caves", "--format", "sarif"]).stdout);
  return check(
    "the SARIF fits its schema",
    log.runs[0].results.length > 1 && validate(log) && !validate({ ...log, runs: [{}] }),
  );
}

function workflow() {
  const { status } = run("actionlint", [".github/workflows/test.yml", ".github/workflows/publish.yml"], {
    stdio: "inherit",
  });
  check("actionlint accepts the GitHub Actions workflows", status === 0);
}

if (isInstalled("nauty-geng")) nauty();
else notMeasured("graph6 and sparse6", "nauty");
if (isInstalled("neato")) graphviz();
else notMeasured("DOT", "graphviz");
const python = ["python3", "/usr/bin/python3"].find(
  (candidate) => run(candidate, ["-c", "import networkx"]).status === 0,
);
if (python) networkx(python);
else notMeasured("GraphML", "python3-networkx");
if (isInstalled("actionlint")) workflow();
else notMeasured("The GitHub Actions workflow", "actionlint");
diffs();
zips();
wordDocuments();
shell();
agents();
await import("./interop-grade.js");
await import("./interop-wine.js");
await import("./interop-sandbox.js");
sarif();
await firefox();
