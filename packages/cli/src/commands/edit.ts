import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, join, parse } from "node:path";
import { caveInDraft } from "@cave/engine/edit";
import { type EnclosedFile, FORMATS, isWordName, textNameFor } from "@cave/engine/formats";
import { editorPage } from "@cave/engine/map";
import { withinLimit } from "@cave/engine/model";
import open from "open";
import { codeOf, EXIT, Failure, orFail } from "../failure.js";
import { isPagePath } from "../files/find.js";
import { type Allowing, failWithDiagnostics, load } from "../files/load.js";
import { STANDARD_STREAM } from "../files/read.js";
import { emit, isFile } from "../files/save.js";
import { EditedFile, MAX_EDITED_BYTES } from "../serve/edited-file.js";
import { answerRequests } from "../serve/requests.js";
import { remark } from "../terminal/remarks.js";
import { stdout } from "../terminal/streams.js";

/** Browsers store drafts per port, so every run tries the same ports in the same order. 0 means any free port. */
const USUAL_PORTS = [19730, 19731, 19732, 19733, 0];

async function listen(server: Server, ports: readonly number[]): Promise<number> {
  let cause = "";
  for (const port of ports) {
    try {
      await once(server.listen(port, "127.0.0.1"), "listening");
      return (server.address() as AddressInfo).port;
    } catch (error) {
      cause = codeOf(error) === "EADDRINUSE" ? "another program is using it" : "you are not allowed to use it";
    }
  }
  throw new Failure(`cannot listen on port ${ports[0]}: ${cause}`, "choose another with --port, from 1024 to 65535.");
}

/** The file that a one-file editor is to open on. It may be broken, since the editor is where to fix it. */
async function enclose(path: string, { pick, allow }: Allowing): Promise<EnclosedFile> {
  const loaded = await load(path, { pick });
  const { document, reading, report } = loaded;
  const bytes = Buffer.from(document.bytes());
  if (!reading.draft && reading.sureness === "doubtful")
    failWithDiagnostics(loaded, `${loaded.name} cannot be read as a cave`);
  if (reading.draft) orFail(withinLimit(caveInDraft(reading.draft)), EXIT.badCave);
  if (bytes.length > MAX_EDITED_BYTES || report.diagnostics.some(({ code }) => code === "too-large"))
    throw new Failure(`${loaded.name} is too large for the editor`, "choose a smaller cave.", EXIT.badCave);
  const ownName = path === STANDARD_STREAM ? "cave" : textNameFor(basename(path));
  const name = reading.page ? parse(ownName).name + FORMATS[document.format ?? "json"].endings[0] : ownName;
  return { name, base64: bytes.toString("base64"), pick: reading.ordinal ?? reading.page?.pick, allow };
}

async function writeEditor(path: string | undefined, output: string, options: Allowing): Promise<void> {
  if (isFile(output) && !isPagePath(output))
    throw new Failure(
      `the editor is a web page, so it cannot be written to ${output}`,
      "give a name that ends in .html, such as `-o cave-editor.html`.",
    );
  const script = readFileSync(join(__dirname, "..", "editor", "whole-editor.js"), "utf8");
  await emit([editorPage(script, path === undefined ? undefined : await enclose(path, options))], output);
  if (isFile(output)) remark("note", `wrote the editor to ${output}. Open it in a browser; it needs no network`);
}

/** `cave edit`. It serves until it is stopped, or with -o writes the editor as one file. */
export async function edit(
  path: string | undefined,
  options: Allowing & { port?: number; open: boolean; output?: string },
): Promise<void> {
  if (options.output !== undefined) return writeEditor(path, options.output, options);
  if (path === STANDARD_STREAM)
    throw new Failure("the editor cannot save to standard input", "save the cave to a file first.");
  const file = path === undefined ? undefined : new EditedFile(path);
  const isNew = file?.read().version === "absent" && !isWordName(file.path);
  const reading = path === undefined || isNew ? undefined : (await load(path, { pick: options.pick })).reading;
  if (reading?.ordinal && !reading.quote)
    throw new Failure(
      `${path} holds several caves, and saving one would drop the others`,
      `copy it to a file of its own with \`cave convert FILE --pick ${reading.ordinal} -o cave.txt\`.`,
    );
  const token = randomBytes(16).toString("hex");
  const port = await listen(
    createServer(answerRequests(file, token)),
    options.port === undefined ? USUAL_PORTS : [options.port],
  );
  const address = `http://127.0.0.1:${port}/?token=${token}${options.allow ? `&allow=${options.allow.join()}` : ""}${reading?.ordinal ? `&pick=${reading.ordinal}` : ""}`;
  stdout.writeLines([address]);
  if (isNew) remark("note", `${path} does not exist yet; saving will make it`);
  remark("note", "the editor is at the address above. Press Ctrl+C to stop it");
  if (options.open) await openBrowser(address);
}

async function openBrowser(address: string): Promise<void> {
  const giveUp = (): void => remark("note", "no browser could be opened; open the address above yourself");
  const app = process.env.BROWSER ? { name: process.env.BROWSER } : undefined;
  await open(address, { app }).then((opener) => opener.on("exit", (status) => status && giveUp()), giveUp);
}
