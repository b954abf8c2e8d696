// Caves that are hard to draw, and a plain measure of a map. The benchmark and the tests share them.

/** A cave from its tunnels, as pairs of rooms counted from 0. */
export function caveFromPairs(pairs) {
  const rooms = [];
  for (const pair of pairs) {
    for (const [from, to] of [pair, pair.toReversed()]) {
      rooms[from] ??= { id: from + 1, tunnels: [], description: "A room." };
      if (!rooms[from].tunnels.includes(to + 1)) rooms[from].tunnels.push(to + 1);
    }
  }
  return { kind: "tunnels", hazards: { spiders: 1, pits: 1 }, rooms };
}

const range = (length) => [...Array(length).keys()];
export const pairsOf = ({ rooms }) =>
  rooms.flatMap(({ id, tunnels }) => tunnels.flatMap((to) => (id < to ? [[id - 1, to - 1]] : [])));
/** A ring of rooms, each with one more tunnel that jumps so far along it. The jumps repeat. */
export const ring = (size, jumps) =>
  caveFromPairs(
    range(size).flatMap((at) => [1, jumps[at % jumps.length]].map((step) => [at, (at + step + size) % size])),
  );
const twoRings = (size, skip) =>
  caveFromPairs(
    range(size).flatMap((at) => [
      [at, (at + 1) % size],
      [at, size + at],
      [size + at, size + ((at + skip) % size)],
    ]),
  );

/** Three copies of Tutte's 15-room fragment round a hub. */
function tutte() {
  const fragment = "0-1 0-2 1-3 1-7 2-4 2-8 3-5 3-9 4-6 4-10 5-11 6-12 7-8 7-13 8-10 9-11 9-13 10-14 11-12 12-14 13-14";
  const inner = fragment.split(" ").map((pair) => pair.split("-").map(Number));
  return caveFromPairs(
    range(3).flatMap((copy) => [
      ...inner.map((pair) => pair.map((room) => 15 * copy + room)),
      [45, 15 * copy],
      [15 * copy + 5, 15 * ((copy + 1) % 3) + 6],
    ]),
  );
}

export const NAMED_CAVES = {
  dodecahedron: twoRings(10, 2),
  tutte: tutte(),
  "ten rooms": ring(10, [5]),
  petersen: twoRings(5, 2),
  heawood: ring(14, [5, -5]),
};

/** Two caves whose fewest crossings few searches find. The first is three seven-room rings, joined by seven hubs. */
export const KNOTTED_CAVES = {
  coxeter: caveFromPairs(
    range(7).flatMap((at) =>
      range(3).flatMap((band) => [
        [7 * band + at, 7 * band + ((at + band + 1) % 7)],
        [7 * band + at, 21 + at],
      ]),
    ),
  ),
  "tutte-coxeter": ring(30, [-13, -9, 7, -7, 9, 13]),
};

export const prism = (sides) => twoRings(sides, 1);

/** A closed tube, `around` tunnels round and `rings` rings long, which can be drawn only as rings within rings. */
export function tube(around, rings) {
  const at = (level, step) => around + 2 * around * level + (step % (2 * around));
  const cap = at(rings, 0);
  return caveFromPairs(
    range(around).flatMap((step) => [
      [step, (step + 1) % around],
      [step, at(0, 2 * step)],
      [cap + step, cap + ((step + 1) % around)],
      ...range(rings).flatMap((level) => [
        [at(level, 2 * step), at(level, 2 * step + 1)],
        [at(level, 2 * step + 1), at(level, 2 * step + 2)],
        [at(level, 2 * step + 1), level + 1 < rings ? at(level + 1, 2 * step) : cap + step],
      ]),
    ]),
  );
}

/** Joins caves one after another at chokepoints of one tunnel or of two. `pick(n)` gives a number below n. */
export function joinAtChokepoints(caves, pick) {
  let [pairs, size] = [pairsOf(caves[0]), caves[0].rooms.length];
  for (const cave of caves.slice(1)) {
    const added = pairsOf(cave).map((pair) => pair.map((room) => room + size));
    const [[a, b], [c, d]] = [pairs, added].map((list) => list.splice(pick(list.length), 1)[0]);
    size += cave.rooms.length;
    const isBridge = pick(2) === 0;
    pairs.push(
      ...added,
      ...(isBridge
        ? [
            [a, size],
            [b, size],
            [c, size + 1],
            [d, size + 1],
            [size, size + 1],
          ]
        : [
            [a, c],
            [b, d],
          ]),
    );
    if (isBridge) size += 2;
  }
  return caveFromPairs(pairs);
}

/** The crossings, and the smallest gaps in mean tunnel lengths. It shares no code with the layout that it judges. */
export function measureMap(cave, points = cave.rooms.map(({ position }) => position)) {
  const tunnels = pairsOf(cave).map((pair) => pair.map((room) => points[room]));
  const length = (p, q) => Math.hypot(p.x - q.x, p.y - q.y);
  const turn = (p, q, r) => Math.sign((q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x));
  const toTunnel = (r, [p, q]) => {
    const t = Math.max(0, Math.min(1, ((r.x - p.x) * (q.x - p.x) + (r.y - p.y) * (q.y - p.y)) / length(p, q) ** 2));
    return length(r, { x: p.x + t * (q.x - p.x), y: p.y + t * (q.y - p.y) });
  };
  const mean = tunnels.reduce((sum, [p, q]) => sum + length(p, q), 0) / tunnels.length;
  const crosses = ([p, q], [r, s]) => turn(p, q, r) * turn(p, q, s) < 0 && turn(r, s, p) * turn(r, s, q) < 0;
  const least = (gapsAt) => Math.min(...points.map((point) => Math.min(...gapsAt(point)))) / mean;
  return {
    crossings: tunnels.reduce(
      (sum, tunnel, index) => sum + tunnels.slice(0, index).filter((other) => crosses(tunnel, other)).length,
      0,
    ),
    roomGap: least((point) => points.filter((other) => other !== point).map((other) => length(point, other))),
    tunnelGap: least((point) =>
      tunnels.filter((tunnel) => !tunnel.includes(point)).map((tunnel) => toTunnel(point, tunnel)),
    ),
  };
}
