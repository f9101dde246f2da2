/* What a scene draws with. Its points are in the scene's own units, with y upward. */
'use strict';

/** @typedef {[number, number, number]} Vector */

/** One pen draws the student's run in solid colours, and another draws the ghost in dashes. */
class Pen {
    /** @param {Bounds} view @param {number} width @param {number} height @param {boolean} ghost */
    constructor(view, width, height, ghost) {
        this.view = view;
        this.width = width;
        this.height = height;
        this.ghost = ghost;
        /** The height of one pixel, for things that are drawn larger than life. */
        this.pixel = (view.top - view.bottom) / height;
        this.markup = '';
    }

    /** @param {Point} point @returns {Point} */
    toPixel([x, y]) {
        const {left, right, top} = this.view;
        return [(x - left) / (right - left) * this.width, (top - y) / this.pixel];
    }

    /** @param {string} colour @param {string} fill @param {number} weight */
    style(colour, fill, weight) {
        return this.ghost ?
            `fill="none" stroke="${GHOST_COLOUR}" stroke-width="1.6" stroke-dasharray="5 4"` :
            `fill="${fill}" stroke="${colour}" stroke-width="${weight}"`;
    }

    /** @param {Point[]} points */
    line(points, colour = OWN_COLOUR, weight = 2) {
        const path = pathThrough(points.map((point) => this.toPixel(point)));
        this.markup += `<path d="${path}" ${this.style(colour, 'none', weight)}/>`;
    }

    /** @param {Point[]} corners */
    shape(corners, fill = '#f3b48c', colour = '#5a2205') {
        if (corners.every(isDrawable)) {
            const path = pathThrough(corners.map((corner) => this.toPixel(corner)));
            this.markup += `<path d="${path}Z" ${this.style(colour, fill, 1.2)}/>`;
        }
    }

    /** @param {Point} centre @param {number} radius In pixels. */
    disc(centre, radius, fill = OWN_COLOUR) {
        const [x, y] = this.toPixel(centre);
        if (isDrawable([x, y])) {
            this.markup += `<circle cx="${x.toFixed(1)}" cy="${y.toFixed(1)}" ` +
                `r="${radius + (this.ghost ? 3 : 0)}" ${this.style(fill, fill, 1)}/>`;
        }
    }

    /** @param {Point} point @param {string} words */
    label(point, words, anchor = 'middle', colour = '#444') {
        const [x, y] = this.toPixel(point);
        if (isDrawable([x, y])) {
            this.markup += svgText([x, y + 4], words, anchor, this.ghost ? GHOST_COLOUR : colour);
        }
    }

    /**
     * A grid with numbers along the bottom and the left. An axis named '' gets none.
     * @param {string} across @param {string} upward
     */
    grid(across, upward) {
        const {left, right, bottom, top} = this.view;
        const margin = (right - left) / this.width;
        const [first, last] = [left + 15 * margin, right - (20 + 6 * across.length) * margin];
        for (const x of across ? ticksBetween(first, last, this.width / 60) : []) {
            this.line([[x, bottom + 18 * this.pixel], [x, top]], '#e4e4e4', 1);
            this.label([x, bottom + 10 * this.pixel], shortNumber(x));
        }
        for (const y of upward ? ticksBetween(bottom + 25 * this.pixel, top - 35 * this.pixel, 7) :
                                 []) {
            this.line([[left, y], [right, y]], '#e4e4e4', 1);
            this.label([left + 3 * margin, y + 8 * this.pixel], shortNumber(y), 'start');
        }
        this.label([right - 3 * margin, bottom + 10 * this.pixel], across, 'end');
        this.label([left + 3 * margin, top - 10 * this.pixel], upward, 'start');
    }
}

/**
 * Where a point in space appears, seen from above and to one side, with z upward. The third
 * number grows towards the viewer.
 * @type {(point: Vector) => Vector}
 */
const inView = ([x, y, z]) => {
    const [turn, tilt] = [0.6, 0.42];
    const nearness = x * Math.cos(turn) + y * Math.sin(turn);
    return [
        y * Math.cos(turn) - x * Math.sin(turn),
        z * Math.cos(tilt) - nearness * Math.sin(tilt),
        z * Math.sin(tilt) + nearness * Math.cos(tilt),
    ];
};

/** @type {(point: Vector) => Point} */
const onPage = (point) => [inView(point)[0], inView(point)[1]];

/**
 * The three axes of space, as a backdrop.
 * @type {(pen: Pen, length: number) => void}
 */
const drawSpaceAxes = (pen, length) => {
    ['X', 'Y', 'Z'].forEach((name, axis) => {
        /** @type {(reach: number) => Point} */
        const along = (reach) =>
            onPage([+(axis === 0) * reach, +(axis === 1) * reach, +(axis === 2) * reach]);
        pen.line([along(0), along(length)], '#bbb', 1);
        pen.label(along(1.07 * length), name, 'middle', '#777');
    });
};
