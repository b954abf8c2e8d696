import { isAbsolute, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { CODES, EXPLANATIONS, type Location, SEVERITIES } from "@cave/engine/files";
import { version } from "../../../../package.json";
import { jsonLine, streamedList } from "./json.js";
import type { Reporter } from "./reporter.js";
import { mentionOmitted } from "./short.js";

const SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";

function physicalLocation(path: string, { line, column, endColumn }: Location): object {
  const uri = isAbsolute(path) ? pathToFileURL(path).href : path.split(sep).map(encodeURIComponent).join("/");
  return { artifactLocation: { uri }, region: { startLine: line, startColumn: column, endColumn } };
}

/** SARIF reads "[text](target)" in a message as a link, unless the brackets are escaped. */
function messageOf(text: string): { text: string } {
  return { text: text.replace(/\](?=\()/g, "\\]") };
}

/** For code scanning: a SARIF 2.1.0 log. */
export function sarifReporter(): Reporter {
  const rules = CODES.map((code) => ({
    id: code,
    shortDescription: { text: EXPLANATIONS[code].summary },
    fullDescription: { text: EXPLANATIONS[code].details },
    defaultConfiguration: { level: SEVERITIES[code] },
  }));
  const tool = jsonLine({ driver: { name: "cave", version, rules } });
  const results = streamedList(
    `{"$schema":"${SCHEMA}","version":"2.1.0","runs":[{"tool":${tool},"columnKind":"utf16CodeUnits","results":[`,
    "]}]}",
  );
  return {
    add(checked) {
      for (const diagnostic of checked.report.diagnostics) {
        results.add({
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
        });
      }
      mentionOmitted(checked);
    },
    finish: results.finish,
  };
}
