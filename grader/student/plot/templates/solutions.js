/* Helps a scene to work out the true motion. */
'use strict';

/** @typedef {(t: number, state: number[]) => number[]} Slope */

const TRUE_TOLERANCE = 1e-13;
const MOST_TRUE_STEPS = 60000;

/**
 * Crosses a span by Gragg's rule with more and more pieces, and extrapolates to infinitely many.
 * Returns null if the results do not settle.
 * @type {(slope: Slope, t: number, start: number[], span: number) => number[] | null}
 */
const extrapolatedStep = (slope, t, start, span) => {
    /** @type {number[][]} */
    let former = [];
    for (let level = 1; level <= 6; level++) {
        const piece = span / (2 * level);
        let behind = start;
        let ahead = slope(t, start).map((rate, i) => start[i] + piece * rate);
        for (let k = 1; k < 2 * level; k++) {
            const leap = slope(t + k * piece, ahead).map((rate, i) => behind[i] + 2 * piece * rate);
            [behind, ahead] = [ahead, leap];
        }
        const estimates = [ahead];
        former.forEach((coarse, k) => {
            const divisor = (level / (level - k - 1)) ** 2 - 1;
            estimates.push(estimates[k].map((fine, i) => fine + (fine - coarse[i]) / divisor));
        });
        const best = estimates[level - 1];
        const size = Math.hypot(...best);
        if (level > 2 && Number.isFinite(size) &&
            best.every((y, i) => Math.abs(y - estimates[level - 2][i]) <= TRUE_TOLERANCE * size)) {
            return best;
        }
        former = estimates;
    }
    return null;
};

/**
 * The solution from `start` at time 0, as a function that must be called with rising times. It
 * gives NaN from the point where it would take too much work.
 * @type {(slope: Slope, start: number[]) => (t: number) => number[]}
 */
const trueMotion = (slope, start) => {
    let [now, state, span, steps] = [0, start, Infinity, 0];
    return (t) => {
        while (now < t && steps++ < MOST_TRUE_STEPS) {
            const end = Math.min(t, now + span);
            const next = extrapolatedStep(slope, now, state, end - now);
            span = next ? 1.2 * span : (end - now) / 2;
            [now, state] = next ? [end, next] : [now, state];
        }
        return now < t ? state.map(() => NaN) : state;
    };
};

/**
 * Turns a vector by the quaternion [w, x, y, z]. One that is too long also stretches it.
 * @type {(q: number[], v: Vector) => Vector}
 */
const turned = ([w, x, y, z], [a, b, c]) =>
    [(w * w + x * x - y * y - z * z) * a + 2 * (x * y - w * z) * b + 2 * (x * z + w * y) * c,
     2 * (x * y + w * z) * a + (w * w - x * x + y * y - z * z) * b + 2 * (y * z - w * x) * c,
     2 * (x * z - w * y) * a + 2 * (y * z + w * x) * b + (w * w - x * x - y * y + z * z) * c,
];

/**
 * The rate of change of an attitude whose body rate is [p, q, r].
 * @type {(attitude: number[], rate: number[]) => number[]}
 */
const attitudeSlope = ([w, x, y, z], [p, q, r]) => [-x * p - y * q - z * r, w * p + y * r - z * q,
                                                    w * q + z * p - x * r, w * r + x * q - y * p]
                                                       .map((twice) => twice / 2);

/**
 * The row at some value of a rising column, by linear interpolation.
 * @type {(rows: Row[], clock: string, t: number) => Row}
 */
const rowAt = (rows, clock, t) => {
    const index = rows.findIndex((row) => row[clock] > t);
    if (index <= 0) {
        return rows[index === 0 ? 0 : rows.length - 1];
    }
    const [before, after] = [rows[index - 1], rows[index]];
    const share = (t - before[clock]) / (after[clock] - before[clock]);
    /** @type {(name: string) => number} */
    const between = (name) => before[name] + (share > 0 ? share * (after[name] - before[name]) : 0);
    return Object.fromEntries(Object.keys(before).map((name) => [name, between(name)]));
};
