/** All shapes, the default first. They stand apart from their generators so that `--help` need not load those. */
export const SHAPES = ["random", "planar", "ring", "dodecahedron"] as const;

/** The overall form of a generated cave. */
export type Shape = (typeof SHAPES)[number];
