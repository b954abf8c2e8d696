import { isCavePage, isWordName } from "@cave/engine/formats";
import { readFirstDeal, writeFirstDeal } from "@cave/engine/map";
import { CODES } from "@cave/engine/model";
import { allow } from "../state/allow.js";
import { cave, work } from "../state/editor.js";
import { publishedDeal, publishWith } from "../state/publishing.js";
import { isFirstVisit, isPlaying, notice, notify } from "../state/screen.js";
import { listenForArrivals } from "./arrivals.js";
import { type DiskFile, MISSING } from "./disk-file.js";
import { prepareToRead } from "./dot-parser.js";
import { draftIdOf, parseDraft } from "./drafts.js";
import { offerJsonOnEdit } from "./json-offer.js";
import { openEnclosedFile } from "./one-file.js";
import { openContent, openDraft, openFile, openFromDisk, openLink, openOnDisk, READY_CAVES } from "./open.js";
import { disk, isUnsaved, tab } from "./origins.js";
import { SAVE_AS_JSON } from "./save.js";
import { isShareLink } from "./share-link.js";

const FIRST_CAVE = "20.txt";

const CHOICES_KEY = "cave:choices";

const OPEN_FROM_DISK = { label: "Open the file on disk", run: openFromDisk };

function openServedOrItsDraft(file: DiskFile): boolean {
  const draft = disk.draftFor(file);
  const isOwn = draft?.id === tab.drafts.ofTab()?.id;
  if (!draft || !disk.resume(file, draft)) return openOnDisk(file, draft?.isUnsaved ? draft : undefined);
  const hasChangedOnDisk = disk.hasChangedOnDisk.value;
  if (isUnsaved.value && (hasChangedOnDisk || !isOwn)) {
    const text = `These are your unsaved changes to ${file.name}${hasChangedOnDisk ? ", which has also changed on disk" : ""}.`;
    notify({ text, offer: OPEN_FROM_DISK });
  }
  return true;
}

/** Sees whether the file was written while the user was elsewhere. */
async function lookAtDisk(): Promise<void> {
  const before = disk.target.value ?? disk.file.value;
  const file = before && (await disk.refresh().catch(() => undefined));
  if (!file || file.key !== disk.target.value?.key || !disk.hasChangedOnDisk.value) return;
  const isNewSave = (file.record?.time ?? 0) > (before.record?.time ?? 0);
  // If nothing here is unsaved, the other save is loaded, so that the next edit keeps its pins.
  if (isNewSave && !isPlaying.value && !tab.hasChanges.value && openOnDisk(file))
    notify({ text: `Loaded the version of ${file.name} that another tab or browser saved.` });
  else if (file.version === MISSING && before.version !== MISSING)
    notify({ text: `${file.name} has been deleted or moved. Save will make it again.`, isError: true });
  else if (isNewSave || file.version !== before.version)
    notify({ text: `${file.name} has changed on disk.`, offer: OPEN_FROM_DISK });
}

function followOtherTab({ key, newValue }: StorageEvent): void {
  const [id, before] = [draftIdOf(key), JSON.stringify(tab.origin.value.disk)];
  if (id !== undefined) tab.follow(id, parseDraft(newValue));
  if (JSON.stringify(tab.origin.value.disk) !== before) lookAtDisk();
}

/** Opens what the user would expect: this tab's work after a reload, else the served file, else the last draft. */
async function openFirstWork(): Promise<void> {
  let trouble: string | undefined;
  const file = await disk.refresh().catch((error: Error) => {
    trouble = `Cannot read the file: ${error.message}.`;
  });
  const ofTab = tab.drafts.ofTab();
  // A tab that is pointed at a new run of `cave edit` should show that run's file.
  const isReload =
    (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming | undefined)?.type === "reload";
  const tabHasFile = file && ofTab?.origin.disk?.key === file.key;
  if (file?.bytes && (isWordName(file.name) || isCavePage(file.bytes))) {
    if (!(ofTab && isReload)) await openFile(new File([file.bytes.slice()], file.name));
    if (work.value !== "") return;
    trouble = notice.value?.text;
  } else if (file && (tabHasFile || !(ofTab && isReload))) {
    if (openServedOrItsDraft(file)) return;
    trouble = `${file.name} is not a cave that the editor can open, so Save will not change it. Run \`cave validate\` on it to see why.`;
  }
  if (!(ofTab && isReload) && openEnclosedFile()) return;
  const draft = ofTab ?? tab.drafts.list()[0];
  isFirstVisit.value = !file && !draft;
  if (!draft || !openDraft(draft)) openContent(READY_CAVES.get(FIRST_CAVE) as string, FIRST_CAVE);
  if (trouble) notify({ text: trouble, isError: true });
}

/** Applies `cave edit --allow` only once, so that a reload does not allow a code that the user has since removed. */
function allowAsAsked(): void {
  const address = new URL(location.href);
  const asked = address.searchParams.get("allow")?.split(",");
  if (!asked) return;
  address.searchParams.delete("allow");
  history.replaceState(null, "", address);
  allow(CODES.filter((code) => asked.includes(code)));
}

/** Lets the choices of Play and Publish outlast a reload, which would otherwise export a game without them. */
function keepChoices(): void {
  try {
    const kept = JSON.parse(sessionStorage.getItem(CHOICES_KEY) ?? "{}");
    if (kept.deal && kept.draft === tab.draftId) publishWith(readFirstDeal(kept.deal, cave.value));
  } catch {
    // With storage blocked, the choices last as long as the page.
    return;
  }
  addEventListener("pagehide", () =>
    sessionStorage.setItem(
      CHOICES_KEY,
      JSON.stringify({ draft: tab.draftId, deal: writeFirstDeal(publishedDeal.value) }),
    ),
  );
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
  for (const { origin } of tab.drafts.list()) await prepareToRead(origin.format);
  tab.records.takeOverDownloads(tab.drafts.list());
  await openFirstWork();
  allowAsAsked();
  keepChoices();
  offerJsonOnEdit(SAVE_AS_JSON);
  addEventListener("storage", followOtherTab);
  addEventListener("focus", lookAtDisk);
  addEventListener("beforeunload", (event) => {
    if (tab.trouble.value && isUnsaved.value) event.preventDefault();
  });
  await followLink();
  addEventListener("hashchange", followLink);
  listenForArrivals();
}
