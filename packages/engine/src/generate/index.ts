// Making new caves.

export { checkShapeCount, DistinctSet } from "./distinct.js";
export { checkWorldRequest, drawSize, FAIR_WORLD, generateGridCave } from "./grid-cave.js";
export { fixedSizeOf, SHAPES, type Shape } from "./shapes.js";
export { generateTunnelCave, type Suggestion, type TunnelCaveRequest } from "./tunnel-cave.js";
