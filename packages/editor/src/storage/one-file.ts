// The editor as one HTML file: opening the cave that it came with, and making a copy to pass on.
import { OpenDocument } from "@cave/engine/edit";
import { EDITOR_ELEMENTS, type EnclosedFile, toJson } from "@cave/engine/formats";
import { editorPage } from "@cave/engine/map";
import { allow } from "../state/allow.js";
import { readContent, sourceIn } from "../state/design.js";
import { design } from "../state/editor.js";
import { notify } from "../state/screen.js";
import { documentOf, type Source } from "../state/source.js";
import { download, fetchScript, nameEndingIn } from "./download.js";
import { openCave, openContent, openDraft } from "./open.js";
import { origin, tab } from "./origins.js";
import { fromBase64 } from "./share-link.js";

function textOf(id: string): string | undefined {
  return document.getElementById(id)?.textContent ?? undefined;
}

/** Opens the cave that this page was made with. Returns false if there is none, or it cannot be opened. */
export function openEnclosedFile(): boolean {
  const file: EnclosedFile | null = JSON.parse(textOf(EDITOR_ELEMENTS.file) ?? "null");
  if (!file) return false;
  const draft = tab.drafts.list().find(({ origin, isUntouched }) => origin.fileName === file.name && !isUntouched);
  const bytes = fromBase64(file.base64);
  const { cave, source } = readContent(new OpenDocument(bytes).picking(file.pick));
  const chosen = file.wholeCave ? readContent(file.wholeCave).cave : file.pick && cave;
  if (chosen) openCave(chosen, { fileName: file.name, format: source.format, source });
  else if (!openContent(bytes, file.name, {}, true)) return false;
  if (file.allow) allow(file.allow);
  if (draft)
    notify({
      text: `This is ${file.name} as it came with the editor. You also have a draft with that name.`,
      offer: { label: "Open my draft", run: () => openDraft(draft) },
    });
  return true;
}

/** The current cave as the file that Save would write. */
function currentFile(): EnclosedFile {
  const inOwnFormat = sourceIn(design.value, origin.value.format);
  const source = inOwnFormat ?? (sourceIn(design.value, "json") as Source);
  return {
    name: inOwnFormat ? origin.value.fileName : nameEndingIn(".json"),
    base64: btoa(Array.from(documentOf(source).bytes(), (byte) => String.fromCharCode(byte)).join("")),
    pick: source.ordinal,
    wholeCave: design.value.awaitsLayout ? undefined : toJson(design.value.cave),
  };
}

/** The copy is made from the script alone, and not from the live page, so no draft can get into it. */
async function downloadPage(name: string, file?: EnclosedFile): Promise<void> {
  const script = textOf(EDITOR_ELEMENTS.script) ?? (await fetchScript("whole-editor.js"));
  if (script) download(editorPage(script, file), name);
  else notify({ text: "Cannot download the editor, because its server does not answer.", isError: true });
}

/** Downloads the editor as one file, with no cave of the user's in it. */
export function downloadEditor(): Promise<void> {
  return downloadPage("cave-editor.html");
}

/** Downloads the editor as one file that opens on the current cave. */
export function downloadEditorWithCave(): Promise<void> {
  return downloadPage(nameEndingIn("-editor.html"), currentFile());
}
