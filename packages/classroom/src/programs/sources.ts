import { readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { decodeBytes } from "@cave/engine/formats";
import type { Source } from "../agents/agent-file.js";
import { classList } from "../hand-ins/class-list.js";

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
/** What Windows, macOS, browsers, Canvas and students add to the name of a file's copy. */
const COPY_MARK =
  /(?<=\/|^)copy of (?=[^/]+$)|( ?\(\d+\)|[ -]\d\d?|[ _-]{1,3}(copy|old|backup|bak)( \d+| ?\(\d+\))?)(?=\.\w+$)/i;
/** Folders in which one student keeps the parts or versions of their work. */
const STAGE =
  /^(v|version|part|step|stage|phase|lab|hw|homework|assignment|project|task|week|new|final|draft|src|bin|out|build|dist|target|java|python|cpp|js)?[\W_]*\d{0,2}$|[\W_]v\d+$/i;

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
const readersAmong = (sources: readonly ProgramSource[]): Set<ProgramSource> =>
  withUsers(sources, ({ language, code }) => SYNTAX[language].input.test(code));

/** The files that speak of the game, themselves or through others. A folder may hold a whole term's programs. */
const onTopic = (sources: readonly ProgramSource[]): Set<ProgramSource> =>
  withUsers(sources, ({ literals }) => literals.some((literal) => GAME_WORD.test(literal)));

/** The files that start something, read the player's input, and speak of the game. */
export function gamesAmong(sources: readonly ProgramSource[]): ProgramSource[] {
  const [readers, topical] = [readersAmong(sources), onTopic(sources)];
  return sources.filter((source) => hasMain(source) && readers.has(source) && topical.has(source));
}

/** The files that are copies of another beside them, such as `Main (1).java` or `game - Copy.py`. */
export function copiesAmong(sources: readonly ProgramSource[]): Set<ProgramSource> {
  const paths = new Set(sources.map(({ path }) => path));
  return new Set(
    sources.filter(({ path }) => {
      const original = path.replace(COPY_MARK, "");
      return original !== path && paths.has(original);
    }),
  );
}

/** Whether a file's path says that it is not the work itself, but a test or an earlier version. */
export const isSideline = ({ path }: Source): boolean =>
  /(^|[^a-z])(tests?|old|backups?|bak|copy)([^a-z]|$)/i.test(path.replace(/(?=[A-Z][a-z])/g, " "));

/** Whether the name after --main means this file. It may leave out the ending, and the folders or package. */
export function isNamedBy(path: string, name: string): boolean {
  const whole = `/${path}`.toLowerCase();
  const wanted = posix.join("/", name.replaceAll("\\", "/")).toLowerCase();
  return whole.endsWith(wanted) || whole.replace(/\.(java|py|c\w*|m?js)$/, "").endsWith(wanted.replaceAll(".", "/"));
}

/** The files that could start the game, the likeliest first. `caves` are the hand-in's own cave files. */
export function rankMains(sources: readonly ProgramSource[], caves: readonly string[] = []): ProgramSource[] {
  const uses = usageAmong(sources);
  const [readers, topical, copies] = [readersAmong(sources), onTopic(sources), copiesAmong(sources)];
  const caveReaders = withUsers(sources, ({ literals }) => caves.some((cave) => isNamedIn(literals, cave)));
  const mains = sources.filter(hasMain);
  // Each sign outweighs all those after it.
  const signs = (source: ProgramSource): boolean[] => [
    !copies.has(source),
    readers.has(source),
    topical.has(source),
    !isSideline(source),
    caveReaders.has(source),
    hasMain(source),
    !mains.some((other) => uses(other, source)),
    /main|wumpus|game|hunt|index/i.test(stemOf(source)),
  ];
  return sources
    .filter((source) => SYNTAX[source.language].isScript || hasMain(source))
    .map((source) => ({ source, likelihood: signs(source).reduce((sum, sign) => 2 * sum + Number(sign), 0) }))
    .sort((a, b) => b.likelihood - a.likelihood || a.source.path.length - b.source.path.length)
    .map(({ source }) => source);
}

/** Whether one of a program's strings ends in a file's name. */
export const isNamedIn = (literals: readonly string[], file: string): boolean =>
  literals.some((literal) => literal.split(/[\\/]/).at(-1) === posix.basename(file));

/** Whether the sources clearly are a class's: all lie in folders, and at least two of those hold a game. */
export function holdsSeveralStudents(sources: readonly ProgramSource[]): boolean {
  const shares = classList(
    sources.map(({ path }) => path),
    true,
  );
  const owned = shares.map(({ files }) => files.map(({ index }) => sources[index]));
  if (shares.some(({ entry }) => sources.some(({ path }) => path === entry))) return false;
  const students = owned.filter((own, at) => !STAGE.test(shares[at].student) && !own.every(isSideline));
  const games = students.filter((own) => gamesAmong(own).length > 0).length;
  // One game among other programs is a term's work, even if each of them has a Main.java.
  if (games > 0) return games > 1;
  const names = students.flatMap((own) => [...new Set(own.filter(hasMain).map(stemOf))]);
  return new Set(names).size < names.length;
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
