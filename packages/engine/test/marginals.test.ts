import { expect, test } from "vitest";
import { Random } from "../src/model/random.js";
import { marginals } from "../src/play/bots/marginals.js";

test("a puzzle with thousands of states has the chances that counting every case gives", () => {
  const [size, chance, random] = [16, 0.2, Random.from(1, "marginals")];
  const places = [...Array(size).keys()];
  const clauses = Array.from({ length: 20 }, () => ({ kind: 0, places: random.shuffle([...places]).slice(0, 4) }));
  const weights = places.map(() => 0);
  let total = 0;
  for (let bits = 0; bits < 2 ** size; bits++) {
    const holds = (place) => (bits >> place) & 1;
    if (!clauses.every((clause) => clause.places.some(holds))) continue;
    const weight = places.reduce((product, place) => product * (holds(place) ? chance : 1 - chance), 1);
    total += weight;
    for (const place of places) weights[place] += weight * holds(place);
  }
  const solved = marginals({ options: places.map(() => 1), clauses, prior: { chance } });
  for (const place of places) expect(solved[place][0]).toBeCloseTo(weights[place] / total, 9);
});
