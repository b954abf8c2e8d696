import type { Point } from "../../model/tunnel-cave.js";
import type { NetworkEdge } from "./network.js";

// yEd keeps what its user sees in drawing elements, and not in GraphML's own values.

/** What yEd draws for a node or an edge. */
export interface YedShape {
  label?: string;
  centre?: Point;
  heads?: { readonly atSource: boolean; readonly atTarget: boolean };
}

/** Adds what one element inside a node or an edge says. */
export function addToShape(
  drawing: YedShape,
  name: string,
  attributes: Readonly<Record<string, string | undefined>>,
  text: string,
): void {
  const { x, y, width = 0, height = 0, source = "none", target = "none" } = attributes;
  if (name === "NodeLabel") drawing.label ||= text.trim().replace(/\s+/g, " ") || undefined;
  if (name === "Geometry") drawing.centre = { x: Number(x) + Number(width) / 2, y: Number(y) + Number(height) / 2 };
  if (name === "Arrows") drawing.heads = { atSource: source !== "none", atTarget: target !== "none" };
}

/** An edge as its arrowheads show it: one-way only if just one end has one. yEd calls every graph directed. */
export function asDrawn(edge: NetworkEdge, heads: YedShape["heads"]): NetworkEdge {
  if (!heads) return edge;
  const isDirected = heads.atSource !== heads.atTarget;
  return heads.atSource ? { source: edge.target, target: edge.source, isDirected } : { ...edge, isDirected };
}
