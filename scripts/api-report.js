// Writes the public types in dist/types as sorted lines, one fact each, so that a change shows in review and merges well.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { inRoot } from "./project.js";

export const REPORT = inRoot("packages/engine/api-report.txt");

const HEADING = "# The public types, made by `npm run api-report`. A line that changes or goes may break a program.";
const DECLARATION = /^(?:export )?(?:declare )?(?:abstract )?(function|interface|type|const|class) (\w+)(.*)$/;
const LINK = /^(?:import|export) (?:type )?(?:\{(.*)\}|\* as (\w+)) from "(\.[^"]*)\.js";$/;

/** The declarations of a .d.ts file, and where its other names come from. The compiler indents all that is nested. */
function parse(file) {
  const source = readFileSync(file, "utf8").replace(/^\s*\/\*\*[\s\S]*?\*\//gm, "");
  const [declarations, links] = [[], new Map()];
  for (const statement of source.split(/^(?=[a-z])/m).map((each) => each.replace(/\s+/g, " ").trim())) {
    const [, kind, name, rest] = DECLARATION.exec(statement) ?? [];
    if (kind) declarations.push({ kind, name, rest: rest.replace(/;$/, "") });
    const [, names, namespace, path] = LINK.exec(statement) ?? [];
    const from = path && join(dirname(file), `${path}.d.ts`);
    if (namespace) links.set(namespace, { from });
    for (const [, original, alias] of names?.matchAll(/(?:type )?(\w+)(?: as (\w+))?/g) ?? [])
      links.set(alias ?? original, { from, original });
  }
  return { declarations, links };
}

/** Splits at each `mark` that is outside all brackets. */
function splitOutside(text, mark) {
  const parts = [""];
  let depth = 0;
  for (const [token] of text.matchAll(/"[^"]*"|=>|./g)) {
    if (token === mark && depth === 0) parts.push("");
    else parts[parts.length - 1] += token;
    depth += Number("{[(<".includes(token)) - Number("}])>".includes(token));
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** A line for each member of an object or a union, and otherwise one for the whole. */
function factsOf(kind, rest) {
  const [, head, members] = (kind !== "function" && /^([^{=]*)\{(.*)\}$/.exec(rest)) || [];
  if (members !== undefined) return [head.trimEnd(), ...splitOutside(members, ";").map((member) => ` { ${member} }`)];
  const [parameters, union] = kind === "type" ? splitOutside(rest, "=").slice(-2) : [];
  const [generics, body] = union === undefined ? ["", parameters] : [parameters, union];
  const choices = body && !/ extends |=>/.test(body) ? splitOutside(body, "|") : [];
  return choices.length > 1 ? choices.map((choice) => `${generics} | ${choice}`) : [rest];
}

/** The report for a folder of types: every export of its index, and every type that those mention. */
export function apiReport(folder = inRoot("dist/types")) {
  const index = join(folder, "index.d.ts");
  const exported = parse(index).links;
  const [lines, visited] = [new Set(), new Set()];
  const visit = (file, name) => {
    if (visited.has(`${file} ${name}`)) return;
    visited.add(`${file} ${name}`);
    const { declarations, links } = parse(file);
    const link = links.get(name);
    if (link?.original) visit(link.from, link.original);
    for (const { kind, rest } of declarations.filter((each) => each.name === name)) {
      const plain = rest.replace(/(?:import\("(\.[^"]*)\.js"\)|\b(\w+))\.(\w+)/g, (whole, path, namespace, member) => {
        const from = path ? join(dirname(file), `${path}.d.ts`) : links.get(namespace)?.from;
        if (from) visit(from, member);
        return from ? member : whole;
      });
      for (const fact of factsOf(kind, plain))
        lines.add(`${exported.has(name) ? "" : "unexported "}${kind} ${name}${fact}`);
      for (const [word] of plain.matchAll(/\b[A-Z]\w*/g)) visit(file, word);
    }
  };
  for (const name of exported.keys()) visit(index, name);
  return `${[HEADING, ...[...lines].sort()].join("\n")}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(REPORT, apiReport());
