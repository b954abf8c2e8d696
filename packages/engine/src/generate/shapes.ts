/** All shapes, the default first. They stand apart from their generators so that `--help` need not load those. */
export const SHAPES = [
  "random",
  "planar",
  "ring",
  "dodecahedron",
  "moebius",
  "beads",
  "hex",
  "dendrite",
  "one-way",
] as const;

/** The overall form of a generated cave. */
export type Shape = (typeof SHAPES)[number];

/** The shapes that come in any size. */
const FREE_SHAPES = ["random", "planar", "ring"] as const;

/** One of the caves that Yob made after the dodecahedron. */
export type YobShape = Exclude<Shape, (typeof FREE_SHAPES)[number] | "dodecahedron">;

/** How many rooms a shape has, if it comes in one size only, as all of Yob's caves do. */
export function fixedSizeOf(shape: Shape = "random"): number | undefined {
  return FREE_SHAPES.some((free) => free === shape) ? undefined : 20;
}
