import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { Failure } from "../failure.js";
import { readBytes } from "../files/read.js";
import { writeAtomically } from "../files/write.js";

/** The most bytes that pass between the editor and its file. The largest cave that it opens is far smaller. */
export const MAX_EDITED_BYTES = 16 * 2 ** 20;

function digest(data: string | Buffer): string {
  return createHash("sha256").update(data).digest("hex").slice(0, 32);
}

/** The one file that the editor may read and write. It need not exist yet. */
export class EditedFile {
  readonly path: string;

  constructor(path: string) {
    this.path = resolve(path);
  }

  /** `key` stands for the path, so the browser can tell files apart. `version` changes with the content. */
  read(): { key: string; name: string; version: string; base64?: string } {
    const identity = { key: digest(this.path), name: basename(this.path) };
    if (!existsSync(this.path)) return { ...identity, version: "absent" };
    const bytes = readBytes(this.path);
    if (!bytes || bytes.length > MAX_EDITED_BYTES) throw new Failure(`${identity.name} is too large for the editor`);
    return { ...identity, version: digest(bytes), base64: bytes.toString("base64") };
  }

  /** Writes the file if it is still at `version`. Either way, returns the version that it is at now. */
  write(bytes: Buffer, version: string): { isSaved: boolean; version: string } {
    const current = this.read().version;
    if (current !== version) return { isSaved: false, version: current };
    writeAtomically(this.path, [bytes]);
    return { isSaved: true, version: digest(bytes) };
  }
}
