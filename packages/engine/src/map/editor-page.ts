import { EDITOR_ELEMENTS, type EnclosedFile } from "../formats/page.js";
import { pageHead } from "../wording/safe-text.js";

const POLICY = "worker-src blob: data:; img-src data: blob:; base-uri 'none'; form-action 'none'";
const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'%3E%3Cpath d='M1 21 5 9l7-6 7 5 4 13h-7c0-10-8-10-8 0z' fill='%23d9771a'/%3E%3C/svg%3E";

/** A script in a form that cannot end its `<script>` element early. Applying it twice changes nothing more. */
export function inlineScript(script: string): string {
  return script.replace(/<(?=\/script|!--)/gi, "\\x3c");
}

/** The whole editor as one HTML file, which may make no request. `script` is what the editor's build makes for it. */
export function editorPage(script: string, file?: EnclosedFile): string {
  const extras = { markup: `<link rel="icon" href="${ICON}">\n`, policy: POLICY };
  return `${pageHead("Cave", `id="${EDITOR_ELEMENTS.file}"`, JSON.stringify(file ?? null), extras)}
<body>
<noscript>The cave editor needs JavaScript. If this is a preview, download the file and open it in a browser.</noscript>
<script id="${EDITOR_ELEMENTS.script}">${inlineScript(script)}</script>
</body>
</html>
`;
}
