// The files that a class hands in: zips, whose each file is, and which files hold caves.

export { classList, isSourceName } from "./class-list.js";
export { HandInError, type HandInFile, inPathOrder, isHiddenName, isZipName } from "./file.js";
export { ownersOf } from "./students.js";
export { type Skipped, skipRead, skipUnread, type Taken, takeHandIn } from "./take.js";
export { openHandIn } from "./word.js";
export { openZips } from "./zips.js";
