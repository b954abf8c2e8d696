import { MAX_FILE_BYTES } from "@cave/engine/model";
import { grouped } from "@cave/engine/wording";
import {
  ERR_ENCRYPTED,
  ERR_ENCRYPTED_CENTRAL_DIRECTORY,
  ERR_INVALID_UNCOMPRESSED_SIZE,
  ERR_UNSUPPORTED_COMPRESSION,
  ERR_UNSUPPORTED_ENCRYPTION,
  type FileEntry,
  Reader,
  Writer,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { entryNamer } from "./entry-names.js";
import { HandInError, type HandInFile, inPathOrder, isZipName, partsOf } from "./file.js";

const MEGABYTE = 2 ** 20;
const MOST_MEGABYTES = 500;
const MOST_FILES = 20_000;
/** How many zips deep a zip may lie inside the one that was given. */
const MOST_DEPTH = 3;
/** A zip's list of contents is read in one piece. This is over 1,600 bytes for each file that is allowed. */
const MOST_LIST_BYTES = 32 * MEGABYTE;

/** Odd names are tolerated here because `entryNamer` makes them safe. */
const OPTIONS = { useWebWorkers: false, checkSignature: true, filenameValidation: "tolerant" } as const;

/** Refuses the whole of the zip that was given. */
class PastLimit extends HandInError {
  constructor(message: string) {
    super(message, "leave out large files, such as videos and libraries, or split the zip.", true);
  }
}

const tooManyFiles = (): HandInError => new PastLimit(`the zip holds more than ${grouped(MOST_FILES)} files`);

/** The library's error in the user's words. */
function explained(error: unknown, subject: string): HandInError {
  if (error instanceof HandInError) return error;
  switch ((error as Error).message) {
    case ERR_ENCRYPTED:
    case ERR_ENCRYPTED_CENTRAL_DIRECTORY:
    case ERR_UNSUPPORTED_ENCRYPTION:
      return new HandInError(`${subject} is locked with a password`, "make the zip again without a password.");
    case ERR_UNSUPPORTED_COMPRESSION:
      return new HandInError(
        `${subject} is compressed in a way that Cave cannot read`,
        "unpack the zip, and use the folder.",
      );
    case ERR_INVALID_UNCOMPRESSED_SIZE:
      return new HandInError(
        `${subject} does not have the size that the zip states, so Cave stopped unpacking it`,
        "make the zip again from the original files.",
        true,
      );
    default:
      return new HandInError(`${subject} is damaged or incomplete`, "download the zip again, or make it again.");
  }
}

function failed({ path }: { path: string }, error: HandInError): HandInFile {
  return { path, size: 0, error, bytes: () => Promise.reject(error) };
}

class SliceReader extends Reader<unknown> {
  constructor(
    size: number,
    private readonly slice: NonNullable<HandInFile["slice"]>,
  ) {
    super(undefined);
    this.size = size;
  }

  override async readUint8Array(start: number, length: number): Promise<Uint8Array> {
    const end = Math.min(this.size, start + length);
    if (end - start > MOST_LIST_BYTES) throw tooManyFiles();
    return this.slice(start, end);
  }
}

/** Fills one array of the stated size. The library's own writer would hold a large file twice. */
class ExactWriter extends Writer<Uint8Array> {
  private filled = 0;

  constructor(private readonly bytes: Uint8Array) {
    super();
  }

  override async writeUint8Array(chunk: Uint8Array): Promise<void> {
    this.bytes.set(chunk, this.filled);
    this.filled += chunk.length;
  }

  override async getData(): Promise<Uint8Array> {
    return this.bytes;
  }
}

function fileOf(entry: FileEntry, path: string): HandInFile {
  const size = entry.uncompressedSize;
  if (entry.encrypted) return failed({ path }, explained(new Error(ERR_ENCRYPTED), "this file"));
  return {
    path,
    size,
    async bytes() {
      try {
        return await entry.getData(new ExactWriter(new Uint8Array(size)));
      } catch (error) {
        throw explained(error, "this file");
      }
    },
  };
}

/**
 * One zip that was given, with the zips inside it. The limits are checked against the sizes that the zips state,
 * which is enough because the library stops unpacking a file as soon as it passes its stated size.
 */
class Unzipping {
  private files = 0;
  private bytes = 0;
  /** The zip that was last read at each depth. Files are read in order, so no other needs to stay in memory. */
  private readonly held: { zip: HandInFile; bytes: Promise<Uint8Array> }[] = [];

  constructor(private readonly withFolders: boolean) {}

  private readerOf(zip: HandInFile, depth: number): SliceReader {
    return new SliceReader(zip.size, async (start, end) => {
      if (zip.slice) return zip.slice(start, end);
      if (this.held[depth]?.zip !== zip) this.held[depth] = { zip, bytes: zip.bytes() };
      return new Uint8Array((await this.held[depth].bytes).subarray(start, end));
    });
  }

  /** A zip's own files. An inner zip was taken to hold one file of its own size, so only what is beyond that counts. */
  private async list(zip: HandInFile, depth: number): Promise<HandInFile[]> {
    const folderAt = (name: string): HandInFile => ({
      path: `${zip.path}/${name}`,
      size: 0,
      bytes: async () => new Uint8Array(),
    });
    const files = this.withFolders ? [folderAt("")] : [];
    const nameOf = entryNamer();
    let counted = depth === 0 ? 0 : zip.size;
    let entries = 0;
    if (depth > 0) this.files--;
    for await (const entry of new ZipReader(this.readerOf(zip, depth), OPTIONS).getEntriesGenerator()) {
      const isFolder = entry.directory || entry.filename.endsWith("\\");
      if (!isFolder) this.files += isZipName(entry.filename) ? 2 : 1;
      if (++entries > 2 * MOST_FILES || this.files > MOST_FILES) throw tooManyFiles();
      this.bytes += Math.max(0, entry.uncompressedSize - counted);
      counted = Math.max(0, counted - entry.uncompressedSize);
      if (this.bytes > MOST_MEGABYTES * MEGABYTE)
        throw new PastLimit(`the zip unpacks to more than ${MOST_MEGABYTES} MB`);
      // A link could lead anywhere, and what macOS adds for each file is of no use elsewhere.
      if (entry.symlink || partsOf(entry.filename).some((part) => /^(__MACOSX$|\._)/.test(part))) continue;
      if (!isFolder) files.push(fileOf(entry as FileEntry, `${zip.path}/${nameOf(entry.filename)}`));
      else if (this.withFolders) files.push(folderAt(nameOf(`${entry.filename}/*`).replace(/[^/]*$/, "")));
    }
    return inPathOrder(files);
  }

  /** All the files below a zip. `room` is the memory that is left for the zips inside it. */
  async open(zip: HandInFile, depth = 0, room = MAX_FILE_BYTES): Promise<HandInFile[]> {
    if (depth > MOST_DEPTH) {
      const message = `this zip lies more than ${MOST_DEPTH} zips deep`;
      return [failed(zip, new HandInError(message, "unpack the outer zips first."))];
    }
    if (room < 0) throw new PastLimit(`a zip inside this one is larger than ${MAX_FILE_BYTES / MEGABYTE} MB`);
    const opened: HandInFile[][] = [];
    try {
      for (const file of await this.list(zip, depth))
        opened.push(isZipName(file.path) && !file.error ? await this.open(file, depth + 1, room - file.size) : [file]);
    } catch (cause) {
      const error = explained(cause, "the zip");
      // One student's damaged zip leaves the others readable, but the limits are on the whole.
      if (depth > 0 && error instanceof PastLimit) throw error;
      return [failed(zip, error)];
    }
    return opened.some((files) => files.length > 0)
      ? opened.flat()
      : [failed(zip, new HandInError("the zip is empty", "make the zip again, with the files in it."))];
  }
}

/** The files in a zip and in the zips inside it, or else the zip itself with its `error`. */
export function unzip(zip: HandInFile, withFolders: boolean): Promise<HandInFile[]> {
  return new Unzipping(withFolders).open(zip);
}
