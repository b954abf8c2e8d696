import type { validate } from "../formats/json/schema.generated.js";
import type { SCHEMAS } from "./schemas.js";

/** Each of `SCHEMAS`, which the build compiles with ajv into the module beside this file. */
export const VALIDATORS: Readonly<Record<keyof typeof SCHEMAS, typeof validate>>;
