import { generateTunnelCave, type TunnelCave, type TunnelCaveRequest } from "@cave/engine";
import { decode } from "@cave/engine/formats/decode";
import { DODECAHEDRON_ROOMS } from "@cave/engine/generate/regular";
import { count, grouped } from "@cave/engine/wording/phrases";
import { plainLine } from "@cave/engine/wording/plain-text";
import { Failure, orFail } from "../failure.js";
import { readBytes } from "../files/read.js";
import { type SaveOptions, saveCave } from "../files/save.js";
import { withSeed } from "../seed.js";
import { remark } from "../terminal/remarks.js";

interface GenerateOptions extends SaveOptions, Partial<Omit<TunnelCaveRequest, "seed" | "descriptions">> {
  readonly seed?: string;
  readonly descriptions?: string;
}

function readDescriptions(path: string, rooms: number): string[] {
  const bytes = readBytes(path);
  if (!bytes) throw new Failure(`${path} is too large to be a list of descriptions`);
  const decoded = decode(bytes);
  if (!decoded.ok) throw new Failure(`${path}: ${decoded.error.message}`, decoded.error.help);
  const lines = decoded.value.text
    .split("\n")
    .map(plainLine)
    .filter((line) => line !== "");
  if (lines.length === 0) throw new Failure(`${path} has no descriptions`, "write one description a line.");
  if (lines.length < rooms)
    remark("note", `${path} has ${count(lines.length, "description")} for ${count(rooms, "room")}, so they repeat`);
  return lines;
}

function mentionSpareEnd({ rooms }: TunnelCave): void {
  if (rooms.length % 2 === 0) return;
  const reason = `${grouped(rooms.length)} rooms have an odd number of tunnel ends (${grouped(3 * rooms.length)})`;
  for (const { id, tunnels } of rooms) {
    const to = tunnels.find((other) => other === id || !rooms[other - 1].tunnels.includes(id));
    if (to === undefined) continue;
    const oneWay = `a one-way tunnel to room ${to}; validate with --allow one-way-tunnel`;
    remark("note", `${reason}, so room ${id} has ${to === id ? "a loop tunnel back to itself" : oneWay}`);
    return;
  }
}

/** `cave generate`. */
export function generate(options: GenerateOptions): void {
  const rooms = options.rooms ?? (options.shape === "dodecahedron" ? DODECAHEDRON_ROOMS : undefined);
  if (rooms === undefined) throw new Failure("say how large a cave to make", "try `cave generate --rooms 20`.");
  const descriptions = options.descriptions === undefined ? undefined : readDescriptions(options.descriptions, rooms);
  withSeed(options.seed, (seed) => {
    const cave = orFail(generateTunnelCave({ ...options, rooms, seed, descriptions }));
    saveCave(cave, options, "text");
    mentionSpareEnd(cave);
  });
}
