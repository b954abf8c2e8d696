// What a course gives for each check, and what it lets students see.
import { list, nearestWord, quoted } from "@cave/engine/wording";
import { findNodeAtLocation, getNodeValue, type ParseError, parseTree } from "jsonc-parser";
import type { CheckCode } from "../grade/checks.js";
import { type SchemaError, validate } from "./rubric.generated.js";

const MOST_BRACKETS = 1000;

const VISIBILITIES = ["visible", "after_due_date", "after_published", "hidden"] as const;

/** When students see a check, in Gradescope's words. */
export type Visibility = (typeof VISIBILITIES)[number];

/** The one of these that comes last in a term. */
export const lastToShow = (some: readonly Visibility[]): Visibility =>
  VISIBILITIES.filter((each) => some.includes(each)).at(-1) ?? "visible";

/** A rubric, as `schema/rubric.schema.json` defines it. */
export interface Rubric {
  readonly points?: Readonly<Partial<Record<CheckCode, number>>>;
  readonly spiders?: readonly number[];
  readonly pits?: readonly number[];
  readonly visibility?: Visibility | Readonly<Partial<Record<CheckCode | "default", Visibility>>>;
}

/** A mistake in a rubric. */
export interface RubricProblem {
  readonly line: number;
  readonly message: string;
  readonly help: string;
}

/** What a check is worth. */
export const pointsFor = ({ points }: Rubric, code: CheckCode): number => points?.[code] ?? 1;

/** When students see a check. */
export function visibilityOf({ visibility = {} }: Rubric, code: CheckCode): Visibility {
  return typeof visibility === "string" ? visibility : (visibility[code] ?? visibility.default ?? "visible");
}

function explain({ params, data, parentSchema }: SchemaError, path: readonly string[]): Omit<RubricProblem, "line"> {
  const place = path.join(".").replace(/\.(\d+)$/, "[$1]") || "the rubric";
  const unknown = params.additionalProperty;
  if (unknown === undefined)
    return { message: `${place} cannot be ${JSON.stringify(data).slice(0, 40)}`, help: parentSchema.description };
  const known = Object.keys(parentSchema.properties ?? {}).filter((key) => key !== "$schema");
  const meant = nearestWord(unknown, known);
  return {
    message: `${place} has the unknown ${path.length > 0 ? "check" : "field"} ${quoted(unknown)}`,
    help: meant ? `did you mean "${meant}"?` : `choose from ${list(known, "and", known.length)}.`,
  };
}

/** Reads a rubric, or finds its first mistake. It may have comments, and a comma after the last entry. */
export function readRubric(text: string): { rubric: Rubric } | { problem: RubricProblem } {
  const lineAt = (offset = 0): number => text.slice(0, offset).split("\n").length;
  const slips: ParseError[] = [];
  // The parser goes one call deeper for each bracket, and a rubric has only a few.
  const tree = text.split(/[[{]/).length < MOST_BRACKETS && parseTree(text, slips, { allowTrailingComma: true });
  if (!tree || slips.length > 0) {
    const help = 'check the quotes, commas and brackets. A rubric looks like { "points": { "clues": 3 } }.';
    return { problem: { line: lineAt(slips[0]?.offset), message: "the rubric is not valid JSON", help } };
  }
  const rubric: Rubric = getNodeValue(tree);
  if (validate(rubric)) return { rubric };
  const [error] = validate.errors as SchemaError[];
  const path = error.instancePath.split("/").slice(1);
  const steps = [
    ...path.map((step) => (/^\d+$/.test(step) ? Number(step) : step)),
    error.params.additionalProperty ?? [],
  ];
  return { problem: { line: lineAt(findNodeAtLocation(tree, steps.flat())?.offset), ...explain(error, path) } };
}
