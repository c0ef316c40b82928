// @ts-check
// Fits a square lattice, seen in perspective, to straight edges.

/** @typedef {import('./segments.js').Segment & {weight: number}} Edge Placed from the bag's middle, in units of its radius. */
/**
 * Takes x, y to the column (ax + by + c) / w and the row (dx + ey + f) / w, where w = gx + hy + 1.
 * @typedef {number[]} Lattice a to h
 */

const TURN = 2 * Math.PI;

/** Column and row. @param {Lattice} lattice @param {number[]} point */
export function toCells([a, b, c, d, e, f, g, h], [x, y]) {
  const w = g * x + h * y + 1;
  return [(a * x + b * y + c) / w, (d * x + e * y + f) / w];
}

/** The inverse of `toCells`. @param {Lattice} lattice @param {number[]} cells */
export function fromCells([a, b, c, d, e, f, g, h], [column, row]) {
  const [p, q, r, s] = [a - g * column, b - h * column, d - g * row, e - h * row];
  return [(column - c) * s - q * (row - f), p * (row - f) - (column - c) * r].map((part) => part / (p * s - q * r));
}

/**
 * The weighted least squares of some equations, by elimination.
 * @param {{terms: number[], value: number, weight: number}[]} equations
 */
function solve(equations) {
  const size = equations[0].terms.length;
  const rows = Array.from({ length: size }, () => new Float64Array(size + 1));
  for (const { terms, value, weight } of equations) {
    for (let i = 0; i < size; i++) {
      for (let j = 0; j < size; j++) rows[i][j] += weight * terms[i] * terms[j];
      rows[i][size] += weight * terms[i] * value;
    }
  }
  rows.forEach((pivot, i) => {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[i] / pivot[i];
      for (let j = 0; j <= size; j++) row[j] -= factor * pivot[j];
    }
  });
  return rows.map((row, i) => row[size] / row[i]);
}

/** Equations that hold each unknown near a value where the edges say nothing. @param {number[]} values @param {number} weight */
const anchors = (values, weight) =>
  values.map((value, i) => ({ terms: values.map((_, j) => +(i === j)), value, weight }));

/** 1 for no error, falling to 0 at the limit. @param {number} error @param {number} limit */
const trust = (error, limit) => Math.max(0, 1 - (error / limit) ** 2) ** 2;

/**
 * The directions in which most edges run, mod a quarter turn, the likeliest first.
 * @param {Edge[]} edges
 */
function headings(edges) {
  const angles = Array.from({ length: 30 }, (_, step) => ((step / 30 - 0.5) * TURN) / 4);
  const votes = angles.map((angle) => {
    const [along, across] = [0, TURN / 4].map((turn) =>
      edges.reduce((sum, edge) => sum + edge.weight * trust(Math.sin(edge.angle - angle - turn), 0.15), 0),
    );
    return along * across;
  });
  return angles
    .map((angle, at) => ({ angle, votes: votes[at] }))
    .filter((_, at) => votes[at] > 0 && votes[at] >= Math.max(votes[(at + 1) % 30], votes[(at + 29) % 30]))
    .sort((one, other) => other.votes - one.votes)
    .slice(0, 2)
    .map(({ angle }) => angle);
}

/**
 * The vanishing point, in homogeneous coordinates, of the edges that run about one way.
 * @param {Edge[]} edges @param {number} angle
 */
function vanishingPoint(edges, angle) {
  const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
  const near = edges.filter((edge) => Math.abs(Math.sin(edge.angle - angle)) < 0.45);
  let [slope, fan] = [0, 0];
  for (const limit of [0.3, 0.2, 0.14, 0.1, 0.08, 0.06, 0.06]) {
    const equations = near.map(({ middle: [x, y], angle: own, weight }) => {
      const value = Math.tan(own - angle);
      const lever = value * (x * cosine + y * sine) - (y * cosine - x * sine);
      return { terms: [1, lever], value, weight: weight * trust(value - slope - fan * lever, limit) };
    });
    [slope, fan] = solve([...equations, ...anchors([0, 0], 1e-3)]);
  }
  return [cosine - slope * sine, sine + slope * cosine, fan];
}

/** For each edge that runs along the lattice: across which axis, and where. @param {Edge[]} edges @param {Lattice} lattice */
function alongLattice(edges, lattice) {
  return edges.flatMap((edge) => {
    const [from, to] = [toCells(lattice, edge.from), toCells(lattice, edge.to)];
    const spans = [0, 1].map((axis) => Math.abs(to[axis] - from[axis]));
    const axis = +(spans[1] < spans[0]);
    const weight = edge.weight * trust(spans[axis] / spans[1 - axis], 0.12);
    return weight > 0 ? [{ edge, axis, at: (from[axis] + to[axis]) / 2, weight }] : [];
  });
}

/** How well places repeat, so many times to a unit, and where. @param {{at: number, weight: number}[]} lines @param {number} rate */
function beat(lines, rate) {
  let [x, y, all] = [0, 0, 1e-9];
  for (const { at, weight } of lines) {
    x += weight * Math.cos(TURN * rate * at);
    y += weight * Math.sin(TURN * rate * at);
    all += weight;
  }
  return { rate, strength: Math.hypot(x, y) / all, phase: Math.atan2(y, x) / TURN };
}

/** Lattices for the edges of one heading, the likeliest first. @param {Edge[]} edges @param {number} angle @returns {Lattice[]} */
function guesses(edges, angle) {
  const [[ax, ay, aw], [bx, by, bw]] = [angle, angle + TURN / 4].map((way) => vanishingPoint(edges, way));
  const area = ax * by - ay * bx;
  const [a, b, d, e, g, h] = [by, -bx, -ay, ax, ay * bw - aw * by, aw * bx - ax * bw].map((part) => part / area);
  const lines = alongLattice(edges, [a, b, 0, d, e, 0, g, h]);
  // Cells to the bag's radius: from under that of one card to over that of the largest bag.
  const rates = Array.from({ length: 260 }, (_, step) => 1.2 * 1.01 ** step);
  const [columns, rows] = [0, 1].map((axis) => {
    const own = lines.filter((line) => line.axis === axis);
    const beats = rates.map((rate) => beat(own, rate));
    return beats.filter(
      ({ strength }, at) => strength > beats[at - 1]?.strength && strength >= beats[at + 1]?.strength,
    );
  });
  return columns
    .flatMap((one) =>
      rows.map((other) => ({
        one,
        other,
        merit: one.strength * other.strength * trust(Math.log(one.rate / other.rate), 0.5),
      })),
    )
    .sort((first, second) => second.merit - first.merit)
    .slice(0, 4)
    .map(({ one: { rate: m, phase: p }, other: { rate: n, phase: q } }) => [
      m * a - p * g,
      m * b - p * h,
      -p,
      n * d - q * g,
      n * e - q * h,
      -q,
      g,
      h,
    ]);
}

/** Moved so that its lines lie on the edges near them. @param {Edge[]} edges @param {Lattice} start @returns {Lattice} */
function refined(edges, start) {
  let lattice = start;
  for (const limit of [0.35, 0.35, 0.3, 0.3, 0.25, 0.25, 0.25]) {
    const equations = alongLattice(edges, lattice).flatMap(({ edge, axis, at, weight }) =>
      [edge.from, edge.to].map(([x, y]) => {
        const line = Math.round(at);
        const terms = [...(axis ? [0, 0, 0, x, y, 1] : [x, y, 1, 0, 0, 0]), -line * x, -line * y];
        return { terms, value: line, weight: weight * trust(at - line, limit) };
      }),
    );
    lattice = solve([...equations, ...anchors(lattice, 1e-3)]);
  }
  return lattice;
}

/** From 0, if the edges lie anywhere, to 1, if all lie on its lines. @param {Edge[]} edges @param {Lattice} lattice */
function agreement(edges, lattice) {
  const sums = [0, 0];
  for (const { axis, at, weight } of alongLattice(edges, lattice)) sums[axis] += weight * Math.cos(TURN * at);
  return 2 * Math.sqrt(Math.max(0, sums[0]) * Math.max(0, sums[1]));
}

/** @param {Edge[]} edges whose weights add up to 1 @returns {{lattice: Lattice, agreement: number}[]} the best first */
export function latticesOf(edges) {
  return headings(edges)
    .flatMap((angle) => guesses(edges, angle))
    .map((guess) => refined(edges, guess))
    .map((lattice) => ({ lattice, agreement: agreement(edges, lattice) }))
    .filter((each) => each.agreement > 0)
    .sort((one, other) => other.agreement - one.agreement);
}
