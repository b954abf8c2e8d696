import { FORMATS } from "@cave/engine/formats";
import type { VNode } from "preact";
import { DraftsDialog } from "../dialogs/drafts.js";
import { ShareDialog } from "../dialogs/share.js";
import { checkClass } from "../state/class-check.js";
import { withoutPlaceholders } from "../state/design.js";
import { cave, design } from "../state/editor.js";
import { dialog, notify } from "../state/screen.js";
import { exportPng, exportSvg, ifSourceIsReadable, offeredFormats } from "../storage/download.js";
import { downloadEditor, downloadEditorWithCave } from "../storage/one-file.js";
import { pickFile } from "../storage/open.js";
import { disk } from "../storage/origins.js";
import { isPackage } from "../storage/picked-file.js";
import { usePrintedMap } from "../storage/print.js";
import { downloadAs, saveToDisk } from "../storage/save.js";
import { editorAddress, toFragment } from "../storage/share-link.js";
import { afterFirstLayout } from "../tunnels/tidy.js";
import { showHelp } from "../widgets/keys.js";
import { Menu, type MenuItem } from "../widgets/menu.js";
import { onDemand } from "../widgets/on-demand.js";

function show(next: VNode | undefined): void {
  dialog.value = next;
}

const NewCaveDialog = onDemand({
  name: "The New cave dialog",
  load: async () => (await import("../dialogs/new-cave.js")).NewCaveDialog,
  leave: () => show(undefined),
});

const PublishDialog = onDemand({
  name: "The Publish dialog",
  load: async () => (await import("../dialogs/publish.js")).PublishDialog,
  leave: () => show(undefined),
});

export function showNewCave(): void {
  show(<NewCaveDialog />);
}

async function share(): Promise<void> {
  show(<ShareDialog link={editorAddress() + (await toFragment(withoutPlaceholders(design.value)))} />);
}

function exportGame(): void {
  import("../dialogs/publish.js").then(
    (loaded) => loaded.exportGame(),
    () => notify({ text: "Cannot export a game. The editor's server does not answer.", isError: true }),
  );
}

/** Makes an export use the cave that Source holds, and its finished map. */
function exporting(run: () => void): () => void {
  return afterFirstLayout(ifSourceIsReadable(run));
}

/** Offers to save over the file that `cave edit` opened, when the current cave came from somewhere else. */
function replaceItems(): MenuItem[] {
  const served = disk.file.value;
  if (!served || served === disk.target.value || isPackage(served.name, served.bytes)) return [];
  return [{ label: `Save as ${served.name}…`, run: () => saveToDisk() }];
}

/** The File menu: opening, downloading, exporting and sharing. */
export function FileMenu(): VNode {
  usePrintedMap();
  const groups: MenuItem[][] = [
    [
      { label: "New cave…", run: showNewCave },
      { label: "Open a file…", keys: "Ctrl+O", run: pickFile },
      { label: "Drafts…", run: () => show(<DraftsDialog />) },
      { label: "Check a class…", run: () => checkClass() },
    ],
    [
      ...replaceItems(),
      ...offeredFormats(cave.value.kind).map((format) => ({
        label: `Download as ${FORMATS[format].title}`,
        run: () => downloadAs(format),
      })),
    ],
    [
      { label: "Print the map…", keys: "Ctrl+P", run: exporting(() => setTimeout(print)) },
      { label: "Export the map as SVG", run: exporting(exportSvg) },
      ...(cave.value.kind === "grid"
        ? []
        : [{ label: "Export a handout with descriptions", run: exporting(() => exportSvg(true)) }]),
      { label: "Export the map as PNG", run: exporting(exportPng) },
      { label: "Export a one-file game", run: exporting(exportGame) },
    ],
    [
      { label: "Publish a game…", run: exporting(() => show(<PublishDialog />)) },
      { label: "Share a link…", run: ifSourceIsReadable(share) },
      { label: "Download the editor with this cave", run: exporting(downloadEditorWithCave) },
      { label: "Download the editor alone", run: downloadEditor },
    ],
    [{ label: "Help", keys: "?", run: () => showHelp("files") }],
  ];
  return <Menu label="File" groups={groups} />;
}
