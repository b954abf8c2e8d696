// Generates a cave, spoils one number, lets the validator find it, and starts a game in the sound cave.
import { generateTunnelCave, narrateTunnelEvent, readCave, startTunnelGame, writeCave } from "cave";

/** The engine returns a refusal instead of throwing. A short program can simply stop. */
function orStop(result) {
  if (!result.ok) throw new Error(`${result.error.message}: ${result.error.help}`);
  return result.value;
}

const cave = orStop(generateTunnelCave({ rooms: 12, seed: "example" }));
const { text } = orStop(writeCave(cave, "text"));

for (const { line, message, help } of readCave(text.replace(/^1 \d+/m, "1 99")).diagnostics) {
  console.log(`line ${line}: ${message}\n  ${help}`);
}

const { events } = orStop(startTunnelGame(cave, { seed: "example" }));
console.log(["Welcome to the cave without the typo.", ...events.flatMap(narrateTunnelEvent)].join("\n"));
