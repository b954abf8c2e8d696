import { storable } from "../../model/geometry.js";
import { COUNTED_KINDS, DEFAULT_HAZARDS } from "../../model/hazards.js";
import type { Network, NetworkNode } from "./network.js";

/** The named values on a graph or a node. GraphML and graphology use the same names. */
export type Attributes = Readonly<Record<string, unknown>>;

/** The names that Cave reads. A node's `label` stands in for a missing description. */
export const KNOWN_ATTRIBUTES: readonly string[] = [
  "name",
  ...COUNTED_KINDS,
  "area",
  "description",
  "label",
  "x",
  "y",
  "tunnels",
  "hazards",
];

function numberIn(value: unknown): number | undefined {
  const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : undefined;
}

function textIn(value: unknown): string | undefined {
  return typeof value === "string" || typeof value === "number" ? String(value) : undefined;
}

/** Whether a value can be a hazard's count. */
export function isCount(value: unknown): boolean {
  return Number.isInteger(numberIn(value)) && Number(value) >= 0 && Number(value) <= 1e15;
}

/** A network's name and hazard counts as a graph's values. */
export function graphAttributes({ name, hazards }: Network): Attributes {
  return { ...(name !== undefined && { name }), ...hazards };
}

/** The hazard counts as one value for a node to carry, since Gephi drops a graph's own values. */
export function packedCounts({ hazards }: Network): string | undefined {
  return (
    hazards &&
    Object.entries(hazards)
      .map(([kind, count]) => `${kind}=${count}`)
      .join(" ")
  );
}

/** The counts in such a value, by kind. */
export function unpackedCounts(packed = ""): Record<string, string> {
  const pairs = packed.split(/\s+/).map((pair) => pair.split("="));
  return Object.fromEntries(pairs.filter(([kind, count]) => count && COUNTED_KINDS.some((known) => known === kind)));
}

/** A room's name, area, description, position and order of tunnels as a node's values. */
export function nodeAttributes({ name, area, description, position, order = [] }: NetworkNode): Attributes {
  return {
    ...(name && { name }),
    ...(area && { area }),
    description,
    ...(position && { x: position.x, y: position.y }),
    tunnels: order.join(" "),
  };
}

/** The reverse of `graphAttributes`, for values from any tool. */
export function graphFrom(attributes: Attributes): Pick<Network, "name" | "hazards"> {
  const counts = COUNTED_KINDS.flatMap((kind) =>
    isCount(attributes[kind]) ? [[kind, Math.abs(Number(attributes[kind]))]] : [],
  );
  return {
    name: typeof attributes.name === "string" ? attributes.name : undefined,
    hazards: counts.length > 0 ? { ...DEFAULT_HAZARDS, ...Object.fromEntries(counts) } : undefined,
  };
}

/** The reverse of `nodeAttributes`, for values from any tool. */
export function nodeFrom(key: string, attributes: Attributes): NetworkNode {
  const { label, tunnels } = attributes;
  // Other tools give every node an empty description, which must not hide its label.
  const description =
    tunnels === undefined
      ? attributes.description || (label ?? attributes.description)
      : (attributes.description ?? label);
  const [x, y] = [numberIn(attributes.x), numberIn(attributes.y)];
  const point = x === undefined || y === undefined ? undefined : { x: x || 0, y: y || 0 };
  return {
    key,
    name: textIn(attributes.name),
    area: textIn(attributes.area),
    // Some tools drop an empty text, so a node that Cave wrote counts as described either way.
    description: description === undefined && tunnels === undefined ? undefined : String(description ?? ""),
    position: point && (Math.max(Math.abs(point.x), Math.abs(point.y)) > 1e9 ? storable(point) : point),
    order: typeof tunnels === "string" ? tunnels.match(/\d+/g)?.map(Number) : undefined,
  };
}
