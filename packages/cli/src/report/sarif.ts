import { existsSync, readFileSync, statSync } from "node:fs";
import { isAbsolute, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { EXPLANATIONS } from "@cave/engine/check";
import { CODES, type Diagnostic, type Location, SEVERITIES } from "@cave/engine/model";
import { count, grouped } from "@cave/engine/wording";
import { version } from "../../../../package.json";
import { remark } from "../terminal/remarks.js";
import { jsonLine, streamedList } from "./json.js";
import { mentionOmitted } from "./line-formats.js";
import { lineHashes } from "./line-hashes.js";
import type { Checked, Reporter } from "./reporter.js";

const SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";

/** GitHub refuses a run with more results than this. */
const MOST_RESULTS = 25_000;

function artifactLocation(path: string): { uri: string } {
  return {
    uri: isAbsolute(path)
      ? pathToFileURL(path).href
      : path.replaceAll(sep, "/").split("/").map(encodeURIComponent).join("/"),
  };
}

function physicalLocation(path: string, { line, column, endColumn }: Location): object {
  return {
    artifactLocation: artifactLocation(path),
    region: { startLine: line, startColumn: column, endLine: line, endColumn },
  };
}

/** SARIF reads "[text](target)" in a message as a link and "{0}" as a placeholder, unless they are escaped. */
function messageOf(text: string): { text: string } {
  return { text: text.replace(/\](?=\()/g, "\\]").replace(/[{}]/g, "$&$&") };
}

/** SARIF's offsets count CRs, as ours do, but not a byte-order mark. So a fix that removes the mark is left out. */
function fixesOf({ path, wholeText }: Checked, { fixes = [] }: Diagnostic): object[] | undefined {
  const start = wholeText?.startsWith("\ufeff") ? 1 : 0;
  const usable = fixes.filter(({ edits }) => edits.length > 0 && edits[0].offset >= start);
  if (usable.length === 0) return undefined;
  return usable.map(({ title, edits, safe, whyUnsafe }) => {
    const replacements = edits.map(({ offset, length, text }) => ({
      deletedRegion: { charOffset: offset - start, charLength: length },
      insertedContent: { text },
    }));
    return {
      description: messageOf(safe ? title : `${title} (unsafe: ${whyUnsafe})`),
      properties: { safe },
      artifactChanges: [{ artifactLocation: artifactLocation(path), replacements }],
    };
  });
}

/** A file's text as GitHub reads it: as UTF-8, whatever its encoding. GitHub cannot read a pipe, or inside a zip. */
function textForGitHub({ path, wholeText = "" }: Checked): string {
  return existsSync(path) && statSync(path).isFile() ? readFileSync(path, "utf8") : wholeText;
}

/** For code scanning: a SARIF 2.1.0 log. */
export function sarifReporter(): Reporter {
  const rules = CODES.map((code) => ({
    id: code,
    shortDescription: messageOf(EXPLANATIONS[code].summary),
    fullDescription: messageOf(EXPLANATIONS[code].details),
    help: messageOf(`${EXPLANATIONS[code].details}\nFor an example, run: cave explain ${code}`),
    defaultConfiguration: { level: SEVERITIES[code] },
  }));
  const tool = jsonLine({ driver: { name: "cave", version, rules } });
  const results = streamedList(
    `{"$schema":"${SCHEMA}","version":"2.1.0","runs":[{"tool":${tool},"columnKind":"utf16CodeUnits","results":[`,
    "]}]}",
  );
  let found = 0;
  // A file may hold many caves. Its results wait for the last, so that its lines are hashed in one go.
  let file: Checked | undefined;
  const waiting: { line: number; result: object }[] = [];
  const writeWaiting = (): void => {
    if (!file || waiting.length === 0) return;
    const hashes = lineHashes(textForGitHub(file), new Set(waiting.map(({ line }) => line)));
    for (const { line, result } of waiting.splice(0))
      results.add({ ...result, partialFingerprints: { primaryLocationLineHash: hashes.get(line) } });
  };
  return {
    add(checked) {
      if (checked.path !== file?.path) writeWaiting();
      file = checked;
      for (const diagnostic of checked.report.diagnostics) {
        if (++found > MOST_RESULTS) continue;
        const result = {
          ruleId: diagnostic.code,
          ruleIndex: CODES.indexOf(diagnostic.code),
          level: diagnostic.severity,
          message: messageOf(`${diagnostic.message}\nhelp: ${diagnostic.help}`),
          locations: [{ physicalLocation: physicalLocation(checked.path, diagnostic) }],
          relatedLocations: diagnostic.related.map((other, id) => ({
            id,
            message: messageOf(other.message),
            physicalLocation: physicalLocation(checked.path, other),
          })),
          fixes: fixesOf(checked, diagnostic),
        };
        waiting.push({ line: diagnostic.line ?? 1, result });
      }
      mentionOmitted(checked);
    },
    finish() {
      writeWaiting();
      results.finish();
      if (found > MOST_RESULTS)
        remark(
          "warning",
          `left out ${count(found - MOST_RESULTS, "problem")}, because GitHub's code scanning accepts at most ${grouped(MOST_RESULTS)}`,
        );
    },
  };
}
