import { isHiddenName } from "@cave/classroom/hand-ins";
import { grouped } from "@cave/engine/wording";
import type { Arrival, DroppedFolder } from "../state/class-check.js";

/** As many as a zip may hold. */
const MOST_FILES = 20_000;

/** A file that the teacher gave, with its path from what was picked or dropped. */
export interface GivenFile {
  readonly path: string;
  readonly file: File;
}

async function* filesOfHandle(handle: FileSystemHandle, path: string): AsyncGenerator<GivenFile> {
  if (handle instanceof FileSystemFileHandle) yield { path, file: await handle.getFile() };
  else
    for await (const child of (handle as FileSystemDirectoryHandle).values())
      if (!isHiddenName(child.name)) yield* filesOfHandle(child, `${path}/${child.name}`);
}

async function* filesOfEntry(entry: FileSystemEntry, path: string): AsyncGenerator<GivenFile> {
  if (entry.isFile) {
    yield { path, file: await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)) };
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // The browser lists a folder in batches, and ends with an empty one.
  const nextBatch = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch())
    for (const child of batch) if (!isHiddenName(child.name)) yield* filesOfEntry(child, `${path}/${child.name}`);
}

async function* filesOfFolder({ entry, handle }: DroppedFolder): AsyncGenerator<GivenFile> {
  const opened = await handle;
  yield* opened ? filesOfHandle(opened, entry.name) : filesOfEntry(entry, entry.name);
}

async function* filesOf(arrival: Arrival): AsyncGenerator<GivenFile> {
  if (!(arrival instanceof File)) return yield* filesOfFolder(arrival);
  const path = arrival.webkitRelativePath || arrival.name;
  if (!path.split("/").slice(1).some(isHiddenName)) yield { path, file: arrival };
}

/** The files in what was picked or dropped, or else a message that says why not. It reads no file's content. */
export async function gatherFiles(arrivals: readonly Arrival[]): Promise<GivenFile[] | string> {
  const files: GivenFile[] = [];
  try {
    for (const arrival of arrivals)
      for await (const file of filesOf(arrival))
        if (files.push(file) > MOST_FILES)
          return `There are more than ${grouped(MOST_FILES)} files here. Choose only the folder that holds the hand-ins.`;
  } catch {
    return "The browser could not read that folder. Try “Choose a folder”, or make a zip of it.";
  }
  return files.length > 0 ? files : "That folder has no files in it.";
}
