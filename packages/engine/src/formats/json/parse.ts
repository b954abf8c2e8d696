import { parse, printParseErrorCode, visit } from "jsonc-parser";
import type { Problem } from "../../model/diagnostic.js";
import type { Span } from "../../model/text-edits.js";
import { quoted } from "../../wording/phrases.js";

/** Larger files are written by programs, so when they parse they skip the slower search for repeated keys. */
const HAND_TYPED_SIZE = 2_000_000;

/** Thrown to end a search. It is made once, since a stack trace takes longer than a small file's search. */
const STOP = new Error("first syntax error");

const EXPECTATIONS: Readonly<Record<string, string>> = {
  PropertyNameExpected: "a name in double quotes is missing",
  ValueExpected: "a value is missing",
  ColonExpected: "a colon is missing",
  CommaExpected: "a comma is missing",
  CloseBraceExpected: 'a closing "}" is missing',
  CloseBracketExpected: 'a closing "]" is missing',
  EndOfFileExpected: "there is more text after the cave's closing brace",
  UnexpectedEndOfString: "this text has no closing quote",
  UnexpectedEndOfComment: "this comment never ends",
  InvalidEscapeCharacter: "a backslash inside quotes must be written twice",
  InvalidCharacter: "a tab or control character inside quotes must be written as an escape, such as \\t",
};

function syntaxProblem(text: string, name: string, at: Span): Problem {
  const found = text.slice(at.offset, at.offset + at.length);
  const cause = EXPECTATIONS[name] ?? `${quoted(found)} is not JSON`;
  let help = 'JSON is written as { "name": value, "other": [1, 2] }. Check this place and the text just before it.';
  if (/^['‘’“”]/.test(found)) help = 'JSON needs straight double quotes ("), not single or curly ones.';
  else if (name === "InvalidSymbol") help = 'names and text need double quotes, as in "rooms".';
  else if (at.offset >= text.trimEnd().length) help = "the file ends early. Was it cut off?";
  return { code: "syntax", message: `the JSON cannot be read: ${cause}`, help, at };
}

/** Finds syntax errors and repeated keys. Only the first syntax error is sure, so the search ends there. */
function findProblems(text: string): Problem[] {
  const problems: Problem[] = [];
  const keys: Set<string>[] = [];
  try {
    visit(
      text,
      {
        onObjectBegin: () => void keys.push(new Set()),
        onObjectEnd: () => void keys.pop(),
        onObjectProperty: (key, offset, length) => {
          const seen = keys[keys.length - 1];
          if (seen.has(key) && problems.length < 100) {
            const help = "one of the two would be lost. Merge them, or remove one.";
            problems.push({ code: "syntax", message: `${quoted(key)} is given twice`, help, at: { offset, length } });
          }
          seen.add(key);
        },
        onError: (code, offset, length) => {
          problems.push(syntaxProblem(text, printParseErrorCode(code), { offset, length }));
          throw STOP;
        },
      },
      { allowTrailingComma: true },
    );
  } catch (error) {
    if (error !== STOP) throw error;
  }
  return problems;
}

function parseStrictly(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Parses JSON, with comments and trailing commas allowed, which sets `isLenient`. A syntax error gives no value. */
export function parseJson(text: string): { value?: unknown; problems: Problem[]; isLenient?: boolean } {
  const strict = parseStrictly(text);
  const problems = strict !== undefined && text.length > HAND_TYPED_SIZE ? [] : findProblems(text);
  if (problems.length > 0) return { problems };
  if (strict !== undefined) return { value: strict, problems };
  // The lenient parser makes objects without a prototype, which would not equal ordinary ones.
  return {
    value: JSON.parse(JSON.stringify(parse(text, [], { allowTrailingComma: true }))),
    problems,
    isLenient: true,
  };
}
