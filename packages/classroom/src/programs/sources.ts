import { readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { decodeBytes } from "@cave/engine/formats";
import type { Source } from "../agents/agent-file.js";

/** The languages that the grader can build and run. */
export type Language = "java" | "python" | "cpp" | "javascript";

/** A source file of a hand-in, with its path from the hand-in's folder. */
export interface ProgramSource extends Source {
  readonly language: Language;
  /** Its string literals, without their quotes and escapes. */
  readonly literals: readonly string[];
}

interface Syntax {
  readonly extension: RegExp;
  /** Comments and strings. */
  readonly prose: RegExp;
  /** Without this, a file cannot be started. In a script it is only a good sign. */
  readonly main: RegExp;
  readonly isScript: boolean;
  readonly input: RegExp;
}

const C_PROSE = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/g;

const SYNTAX: Readonly<Record<Language, Syntax>> = {
  java: {
    extension: /\.java$/i,
    prose: C_PROSE,
    main: /\bvoid\s+main\s*\(/,
    isScript: false,
    input: /\bSystem\s*\.\s*(in|console)\b/,
  },
  python: {
    extension: /\.py$/i,
    prose: /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|r?"(?:\\.|[^"\\\n])*"|r?'(?:\\.|[^'\\\n])*'/g,
    main: /^(if\s+\(?__name__|while\b|[\w.]+\(.*\)\s*$)/m,
    isScript: true,
    input: /\b(raw_)?input\s*\(|\bstdin\b/,
  },
  cpp: {
    extension: /\.(cpp|cc|cxx|c|hpp|hh|h)$/i,
    prose: C_PROSE,
    main: /\b(int|void|auto)\s+main\s*\(/,
    isScript: false,
    input: /\b(cin|stdin|scanf|getchar)\b/,
  },
  javascript: {
    extension: /\.[cm]?js$/i,
    prose: /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`/g,
    main: /^(await\s+)?[\w.]+\(.*\);?\s*$/m,
    isScript: true,
    input: /\b(stdin|readSync|readline\w*|prompt)\b/,
  },
};

const LARGEST_SOURCE = 1 << 20;
const GAME_WORD = /wumpus|tunnel|\b(room|cave|arrow)s?\b/i;

/** A file's text, in whatever encoding it was saved, without a byte-order mark. */
export const readText = (path: string): string => decodeBytes(readFileSync(path)).text.replace(/^\ufeff/, "");

function literalOf(prose: string): string[] {
  const [, raw, , body] = /^(r?)(["'`])(.*)\2$/.exec(prose) ?? [];
  return body ? [raw ? body : body.replaceAll("\\\\", "\\")] : [];
}

/** Reads those of a folder's files that are source code. */
export function readSources(folder: string, files: readonly string[]): ProgramSource[] {
  return files.flatMap((path) => {
    const language = (Object.keys(SYNTAX) as Language[]).find((each) => SYNTAX[each].extension.test(path));
    if (!language || path.includes("node_modules/") || statSync(join(folder, path)).size > LARGEST_SOURCE) return [];
    const text = readText(join(folder, path));
    const { prose } = SYNTAX[language];
    const literals = (text.match(prose) ?? []).flatMap(literalOf);
    return [{ path, language, text, literals, code: text.replace(prose, " ") }];
  });
}

/** A file's name without its folder and extension. */
export const stemOf = ({ path }: Source): string => posix.parse(path).name;

/** Whether a file has a main function, or a script's statements. */
export const hasMain = ({ language, code }: ProgramSource): boolean => SYNTAX[language].main.test(code);

/** Whether one file names another, as a class, a module or a header. */
function usageAmong(sources: readonly ProgramSource[]): (user: ProgramSource, used: ProgramSource) => boolean {
  const wordsOf = ({ code, literals }: ProgramSource) =>
    [code, ...literals.filter(isModulePath)].join(" ").match(/[\w-]+/g);
  const facts = new Map(sources.map((each) => [each, { stem: stemOf(each), words: new Set(wordsOf(each)) }]));
  return (user, used) => {
    const [from, to] = [facts.get(user), facts.get(used)];
    return user.language === used.language && !!from && !!to && from.stem !== to.stem && from.words.has(to.stem);
  };
}

/** The files that pass a test, and those that use one of them, directly or through others. */
function withUsers(sources: readonly ProgramSource[], test: (source: ProgramSource) => boolean): Set<ProgramSource> {
  const uses = usageAmong(sources);
  const found = new Set(sources.filter(test));
  for (const used of found) for (const source of sources) if (uses(source, used)) found.add(source);
  return found;
}

/** The files that read the player's input, themselves or through others. */
export const readersAmong = (sources: readonly ProgramSource[]): Set<ProgramSource> =>
  withUsers(sources, ({ language, code }) => SYNTAX[language].input.test(code));

/** The files that could start the game, the likeliest first. */
export function rankMains(sources: readonly ProgramSource[]): ProgramSource[] {
  const uses = usageAmong(sources);
  const readers = readersAmong(sources);
  // A folder may hold a whole term's programs.
  const games = withUsers(sources, ({ literals }) => literals.some((literal) => GAME_WORD.test(literal)));
  const mains = sources.filter(hasMain);
  const likelihood = (source: ProgramSource): number =>
    (readers.has(source) ? 32 : 0) +
    (games.has(source) ? 16 : 0) +
    (/(^|[^a-z])(tests?|old|backup|copy)([^a-z]|$)/i.test(source.path.replace(/(?=[A-Z][a-z])/g, " ")) ? 0 : 8) +
    (hasMain(source) ? 4 : 0) +
    (mains.some((other) => uses(other, source)) ? 0 : 2) +
    (/main|wumpus|game|hunt|index/i.test(stemOf(source)) ? 1 : 0);
  return sources
    .filter((source) => SYNTAX[source.language].isScript || hasMain(source))
    .map((source) => ({ source, likelihood: likelihood(source) }))
    .sort((a, b) => b.likelihood - a.likelihood || a.source.path.length - b.source.path.length)
    .map(({ source }) => source);
}

const isModulePath = (literal: string): boolean => /^\.\.?\/|\.h(pp)?$/.test(literal);

/** The files in a main file's language, the nearest to it first. */
export function sourcesNear(main: ProgramSource, sources: readonly ProgramSource[]): ProgramSource[] {
  const distance = ({ path }: Source): number => {
    const steps = posix.relative(posix.dirname(main.path), path).split("/");
    return steps.length + 100 * steps.filter((step) => step === "..").length;
  };
  return sources
    .filter((source) => source !== main && source.language === main.language)
    .sort((a, b) => distance(a) - distance(b));
}
