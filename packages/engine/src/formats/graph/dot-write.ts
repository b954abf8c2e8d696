import type { TunnelCave } from "../../model/tunnel-cave.js";
import { plainLine } from "../../wording/safe-text.js";
import { inBatches, type Writing } from "../reading.js";
import { toNetwork } from "./network.js";

/** Graphviz reads backslashes and "&" in a text as escapes, and refuses a very long text unless it comes in parts. */
function quote(text: string): string {
  const parts = plainLine(text).match(/.{1,2000}/gu) ?? [""];
  return parts.map((part) => `"${part.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;")}"`).join(" + ");
}

/** Graphviz undoes a tooltip's backslash escapes twice. */
function quoteTooltip(text: string): string {
  return quote(text.replaceAll("\\", "\\\\"));
}

/** Writes Graphviz's DOT. Descriptions are tooltips, names are drawn beside the rooms, and `neato -n` uses the positions. */
export function writeDot(cave: TunnelCave): Writing {
  const { name, hazards = {}, nodes, edges, leftOut } = toNetwork(cave);
  function* pieces(): Generator<string> {
    yield `graph cave {\n${name ? `  label=${quote(name)};\n` : ""}  node [shape=circle];\n`;
    for (const [kind, count] of Object.entries(hazards)) yield `  ${kind}=${count};\n`;
    yield* inBatches(nodes, ({ key, name, area, description = "", position, order = [] }) => {
      // Graphviz has an attribute called "area" already, which is a size.
      const labels = (name ? `, xlabel=${quote(name)}` : "") + (area ? `, region=${quote(area)}` : "");
      const tunnels = order.some((id, index) => id < order[index - 1]) ? `, tunnels="${order.join(" ")}"` : "";
      // Graphviz's y grows upwards.
      const place = position ? `, pos="${position.x},${0 - position.y}"` : "";
      return `  ${key} [tooltip=${quoteTooltip(description)}${labels}${place}${tunnels}${key === "1" ? ", shape=doublecircle" : ""}];\n`;
    });
    yield* inBatches(
      edges,
      ({ source, target, isDirected }) =>
        `  ${nodes[source].key} -- ${nodes[target].key}${isDirected ? " [dir=forward]" : ""};\n`,
    );
    yield "}\n";
  }
  return { pieces: pieces(), leftOut };
}
