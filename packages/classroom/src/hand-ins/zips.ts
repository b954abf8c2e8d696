import { type HandInFile, isHiddenName, isZipName, partsOf } from "./file.js";

/**
 * The files, with each zip replaced by what it holds. A zip that cannot be opened stays, with its `error`.
 * Only the lists of contents are read: a file is unpacked when its bytes are asked for.
 * `withFolders` lists each zip and each folder in it too, with a slash at the end of its path.
 */
export async function openZips(files: readonly HandInFile[], withFolders = false): Promise<HandInFile[]> {
  const opened: HandInFile[][] = [];
  for (const file of files) {
    if (!isZipName(file.path) || file.error) opened.push([file]);
    else {
      const inside = await (await import("./unzip.js")).unzip(file, withFolders);
      opened.push(inside.filter(({ path }) => !partsOf(path.slice(file.path.length)).some(isHiddenName)));
    }
  }
  return opened.flat();
}
