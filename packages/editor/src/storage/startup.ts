import { readContent } from "../state/design.js";
import { amend, design } from "../state/editor.js";
import { notify } from "../state/notices.js";
import { listenForArrivals } from "./arrivals.js";
import { startAutosave } from "./autosave.js";
import { type Draft, listDrafts, tabDraft } from "./drafts.js";
import { openContent, openDraft, openLink, openServed, READY_CAVES } from "./open.js";
import { fingerprint, origin, setOrigin } from "./origins.js";
import { fetchServedFile, type ServedFile } from "./server.js";
import { isShareLink } from "./share-link.js";

const FIRST_CAVE = "20.txt";

/** Drafts of release 0.1.0 kept the cave and not the whole file, so such a draft takes the rest from the disk. */
function adoptFile(bytes: Uint8Array, { source, file, isUnsaved }: Draft): void {
  const { source: onDisk } = readContent(bytes);
  if (file || (source && (isUnsaved || source.text !== onDisk.text || source.base64 === onDisk.base64))) return;
  const adopted = source ? { ...design.value, source: onDisk } : { ...design.value, file: onDisk };
  amend(adopted);
  if (!isUnsaved) setOrigin(adopted.work, { ...origin.value, saved: fingerprint(adopted, origin.value.format) });
}

function openServedOrItsDraft(file: ServedFile, ofTab: Draft | undefined): boolean {
  const draft = ofTab ?? listDrafts().find((each) => each.origin.disk?.key === file.key);
  const isCurrent = draft?.origin.disk?.version === file.version;
  if (!draft || !(draft.isUnsaved || isCurrent) || !openDraft(draft)) return openServed(file, draft);
  if (isCurrent && file.bytes) adoptFile(file.bytes, draft);
  if (draft.isUnsaved && !(ofTab && isCurrent)) {
    notify({
      text: `These are your unsaved changes to ${file.name}${isCurrent ? "" : ", which has also changed on disk"}.`,
      offer: { label: "Open the file on disk", run: () => openServed(file, draft) },
    });
  }
  return true;
}

/** Opens what the user would expect: this tab's work after a reload, else the served file, else the last draft. */
async function openFirstWork(): Promise<void> {
  let trouble: string | undefined;
  const file = await fetchServedFile().catch((error: Error) => {
    trouble = `Cannot read the file: ${error.message}.`;
  });
  const ofTab = tabDraft();
  // A tab that is pointed at a new run of `cave edit` should show that run's file.
  const isReload =
    (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined)?.type === "reload";
  const tabHasFile = file && ofTab?.origin.disk?.key === file.key;
  if (file && (tabHasFile || !(ofTab && isReload))) {
    if (openServedOrItsDraft(file, tabHasFile ? ofTab : undefined)) return;
    trouble = `${file.name} is not a cave that the editor can open, so Save will not touch it. \`cave validate\` says why.`;
  }
  const draft = ofTab ?? listDrafts()[0];
  if (!draft || !openDraft(draft)) openContent(READY_CAVES.get(FIRST_CAVE) as string, FIRST_CAVE);
  if (trouble) notify({ text: trouble, isError: true });
}

async function followLink(): Promise<void> {
  const { hash, pathname, search } = location;
  if (!isShareLink(hash)) return;
  // Once it is open the cave is a draft, and a reload should show the draft with its edits.
  history.replaceState(null, "", pathname + search);
  await openLink(hash);
}

/** Opens the first cave, and listens for the other ways in which caves arrive. */
export async function startUp(): Promise<void> {
  await openFirstWork();
  startAutosave();
  await followLink();
  addEventListener("hashchange", followLink);
  listenForArrivals();
}
