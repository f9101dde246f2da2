/* Line charts as SVG, and the hidden tables that they are drawn from. */
'use strict';

/** @typedef {Record<string, number>} Row */
/** @typedef {[number, number]} Point */
/** @typedef {{label: string, names: string[], rows: Row[]}} Table */
/** @typedef {{points: Point[], colour: string, dashed?: boolean, dots?: boolean}} Line */
/** @typedef {{left: number, right: number, bottom: number, top: number}} Bounds */

const OWN_COLOUR = '#b5400a';
const GHOST_COLOUR = '#1f6fb2';
const CHART = {
    height: 170,
    left: 62,
    right: 14,
    top: 8,
    bottom: 36
};

/** @type {(parent: ParentNode, selector: string) => HTMLElement} */
const partOf = (parent, selector) => /** @type {HTMLElement} */ (parent.querySelector(selector));

/** @type {(text: string) => string} */
const asMarkup = (text) => text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);

/** @type {(value: number, digits?: number) => string} */
const shortNumber = (value, digits = 4) => {
    const rounded = Number(value.toPrecision(digits));
    const size = Math.abs(rounded);
    const plain = size === 0 || (size >= 1e-3 && size < 1e6);
    return plain ? String(rounded) : rounded.toExponential().replace('+', '');
};

/** @type {(element: Element) => Table} */
const readTable = (element) => {
    const [names, ...lines] = String(element.textContent).split('\n').map((l) => l.split('\t'));
    const rows = lines.map((cells) => Object.fromEntries(cells.map((c, i) => [names[i], +c])));
    return {label: String(element.getAttribute('title')), names, rows};
};

/** @type {(rows: Row[], x: string, y: string) => Point[]} */
const pointsOf = (rows, x, y) => rows.map((row) => [row[x], row[y]]);

/**
 * Numbers near the largest double cannot be scaled, so they count as infinite.
 * @type {(point: Point) => boolean}
 */
const isDrawable = ([x, y]) => Math.abs(x) < 1e300 && Math.abs(y) < 1e300;

/** @type {(points: Point[]) => Bounds} */
const boundsOf = (points) => {
    const bounds = {left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity};
    for (const [x, y] of points.filter(isDrawable)) {
        bounds.left = Math.min(bounds.left, x);
        bounds.right = Math.max(bounds.right, x);
        bounds.bottom = Math.min(bounds.bottom, y);
        bounds.top = Math.max(bounds.top, y);
    }
    return bounds.left <= bounds.right ? bounds : {left: 0, right: 1, bottom: 0, top: 1};
};

/**
 * Adds a share of the range at each end. An empty range gets some room too.
 * @type {(low: number, high: number, share: number) => Point}
 */
const widened = (low, high, share) => {
    const room = high > low ? share * (high - low) : Math.abs(high) / 10 || 1;
    return [low - room, high + room];
};

/**
 * Round values between low and high, no more than about `most` of them.
 * @type {(low: number, high: number, most: number, least?: number) => number[]}
 */
const ticksBetween = (low, high, most, least = 0) => {
    const rough = Math.max((high - low) / most, least);
    const power = 10 ** Math.floor(Math.log10(rough));
    const spacing = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
    const first = Math.ceil(low / spacing - 1e-9);
    const count = Math.floor(high / spacing + 1e-9) - first + 1;
    return Array.from({length: Math.min(count, 2 * most)}, (_, i) => (first + i) * spacing);
};

/**
 * The data of an SVG path through pixels. It breaks where a point is not finite.
 * @type {(pixels: Point[]) => string}
 */
const pathThrough = (pixels) => {
    /** @type {(value: number) => string} */
    const near = (value) => Math.max(-1e5, Math.min(1e5, value)).toFixed(1);
    let joined = false;
    return pixels
        .map((pixel) => {
            const command = joined ? 'L' : 'M';
            joined = isDrawable(pixel);
            return joined ? `${command}${near(pixel[0])} ${near(pixel[1])}` : '';
        })
        .join('');
};

/** @type {(pixel: Point, words: string, anchor: string, colour?: string) => string} */
const svgText = ([x, y], words, anchor, colour = '#444') =>
    `<text x="${x.toFixed(1)}" y="${y.toFixed(1)}" text-anchor="${anchor}" fill="${colour}">` +
    `${asMarkup(words)}</text>`;

/** @type {(width: number, height: number, label: string, content: string) => string} */
const svgPicture = (width, height, label, content) =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" role="img" ` +
    `viewBox="0 0 ${width} ${height}" aria-label="${asMarkup(label)}" font-size="12" ` +
    `font-family="sans-serif" stroke-linejoin="round">${content}</svg>`;

/** @type {(line: Line, toPixel: (point: Point) => Point) => string} */
const svgLine = (line, toPixel) => {
    const pixels = line.points.map(toPixel);
    const dotted = line.dots || pixels.length === 1 ? pixels.filter(isDrawable) : [];
    return `<path d="${pathThrough(pixels)}" fill="none" stroke="${line.colour}" ` +
        `stroke-width="1.6"${line.dashed ? ' stroke-dasharray="6 5"' : ''}/>` +
        dotted.map(([x, y]) => `<circle cx="${x}" cy="${y}" r="3" fill="${line.colour}"/>`)
            .join('');
};

/**
 * Lines that hardly change are drawn as their change, which the axis can show.
 * @type {(lines: Line[]) => number}
 */
const baselineOf = (lines) => {
    const {bottom, top} = boundsOf(lines.flatMap((line) => line.points));
    const start = lines[0].points.find(isDrawable);
    return start && top > bottom && top - bottom < 1e-3 * Math.abs(top) ? start[1] : 0;
};

/**
 * Adds an empty chart. The charts of a grid get their widths once all are added.
 * @type {(grid: HTMLElement, title: string) => HTMLElement}
 */
const addChart = (grid, title) => {
    const chart = grid.appendChild(document.createElement('figure'));
    chart.innerHTML = `<figcaption>${asMarkup(title)} <span class="reading"></span>` +
        '<span class="gap"></span></figcaption>' +
        '<div class="picture"></div>';
    return chart;
};

/**
 * Draws the lines, and returns the way between the chart's x and its pixels.
 * @type {(chart: HTMLElement, across: string, lines: Line[], logarithmic?: boolean) =>
 *     {toPixel: (x: number) => number, fromPixel: (pixel: number) => number}}
 */
const drawChart = (chart, across, lines, logarithmic = false) => {
    const baseline = logarithmic ? 0 : baselineOf(lines);
    /** @type {(point: Point) => Point} */
    const placed = ([x, y]) => logarithmic ? [Math.log10(x), Math.log10(y)] : [x, y - baseline];
    const bounds = boundsOf(lines.flatMap((line) => line.points.map(placed)));
    const [left, right] = widened(bounds.left, bounds.right, logarithmic ? 0.2 : 0);
    /* The axis is never so fine that mere rounding looks like a change. */
    const rounding = 1e-10 * Math.abs(baseline);
    const [bottom, top] =
        widened(bounds.bottom - rounding, bounds.top + rounding, logarithmic ? 0.2 : 0.06);
    const width = chart.clientWidth;
    const height = CHART.height * (logarithmic ? 1.6 : 1);
    const floor = height - CHART.bottom;
    const scale = (width - CHART.left - CHART.right) / (right - left);
    /** @type {(point: Point) => Point} */
    const toPixel = ([x, y]) =>
        [CHART.left + (x - left) * scale,
         floor - (y - bottom) / (top - bottom) * (floor - CHART.top)];
    /** @type {(value: number) => string} */
    const label = (value) => logarithmic ? shortNumber(10 ** value, 3) : shortNumber(value, 6);
    /** @type {(from: Point, to: Point) => string} */
    const rule = (from, to) => `<path d="${pathThrough([from, to].map(toPixel))}" stroke="#ddd"/>`;

    let content = '';
    for (const y of ticksBetween(bottom, top, 5, logarithmic && top - bottom > 2 ? 1 : 0)) {
        content += rule([left, y], [right, y]);
        content += svgText([CHART.left - 5, toPixel([left, y])[1] + 4], label(y), 'end');
    }
    const steps = lines[0].points.map((point) => placed(point)[0]);
    const sparse = Math.ceil(steps.length * 60 / width);
    for (const x of logarithmic ? steps.filter((_, i) => i % sparse === 0) :
                                  ticksBetween(left, right, width / 70)) {
        content += rule([x, bottom], [x, top]);
        content += svgText([toPixel([x, bottom])[0], floor + 15], label(x), 'middle');
    }
    content += svgText([width - CHART.right, height - 4], across, 'end');
    if (baseline) {
        content += svgText(
            [0, height - 4], `shown as the change from ${shortNumber(baseline, 7)}`, 'start');
    }
    content += lines.map((line) => svgLine(line, (point) => toPixel(placed(point)))).join('');
    content += `<path class="cursor" d="M0 ${CHART.top}V${floor}" stroke="#222" display="none"/>`;
    const title = String(partOf(chart, 'figcaption').firstChild?.textContent).trim();
    partOf(chart, '.picture').innerHTML =
        svgPicture(width, height, `${title}, against ${across}`, content);
    return {
        toPixel: (x) => toPixel([x, bottom])[0],
        fromPixel: (pixel) => left + (pixel - CHART.left) / scale,
    };
};
