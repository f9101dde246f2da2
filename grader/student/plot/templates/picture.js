/* Draws a run's scene at any moment. */
'use strict';

/**
 * What the picture shows: all of the ghost, and as much of the run as leaves the ghost in sight.
 * @type {(run: Run, scene: Scene, width: number, height: number) => Bounds}
 */
const viewOf = ({own, ghost, inputs}, scene, width, height) => {
    const wanted = ghost.flatMap((row) => scene.reach(row, inputs));
    const near = boundsOf(wanted);
    const [wide, tall] = [near.right - near.left, near.top - near.bottom];
    const across = scene.stretch ? wide : Math.max(wide, tall);
    const upward = 2 * (scene.stretch ? tall : across);
    /** @type {(point: Point) => boolean} */
    const isNear = ([x, y]) => x >= near.left - across && x <= near.right + across &&
        y >= near.bottom - upward && y <= near.top + upward;
    const reached = own.flatMap((row) => scene.reach(row, inputs));
    const all = boundsOf([...wanted, ...(ghost.length > 0 ? reached.filter(isNear) : reached)]);
    const [left, right] = widened(all.left, all.right, 0.1);
    const [bottom, top] = widened(all.bottom, all.top, 0.14);
    const pixel = Math.max((right - left) / width, (top - bottom) / height);
    const spareX = scene.stretch ? 0 : (pixel * width - (right - left)) / 2;
    const spareY = scene.stretch ? 0 : (pixel * height - (top - bottom)) / 2;
    return {left: left - spareX, right: right + spareX, bottom: bottom - spareY, top: top + spareY};
};

/** @type {(width: number, withGhost: boolean) => string} */
const legend = (width, withGhost) => {
    /** @type {(y: number, words: string, colour: string, dashed: boolean) => string} */
    const entry = (y, words, colour, dashed) =>
        svgLine({points: [[width - 34, y], [width - 6, y]], colour, dashed}, (pixel) => pixel) +
        svgText([width - 40, y + 4], words, 'end', colour);
    return entry(12, 'your run', OWN_COLOUR, false) +
        (withGhost ? entry(28, 'ghost', GHOST_COLOUR, true) : '');
};

/**
 * Returns the function that draws the scene at a moment.
 * @type {(run: Run, scene: Scene, picture: HTMLElement) => (t: number) => void}
 */
const prepareScene = (run, scene, picture) => {
    const width = picture.clientWidth;
    const height = Math.round(Math.min(380, 0.9 * width));
    const view = viewOf(run, scene, width, height);
    const backdrop = new Pen(view, width, height, false);
    scene.backdrop?.(backdrop, run.inputs);
    /** @type {(rows: Row[], t: number, ghost: boolean) => string} */
    const layer = (rows, t, ghost) => {
        const pen = new Pen(view, width, height, ghost);
        if (rows.length > 0) {
            const now = rowAt(rows, run.clock, t);
            scene.draw(pen, now, [...rows.filter((row) => row[run.clock] <= t), now], run.inputs);
            const inSight = scene.reach(now, run.inputs)
                                .map((point) => pen.toPixel(point))
                                .every(([x, y]) => x >= 0 && x <= width && y >= 0 && y <= height);
            if (!inSight && !ghost) {
                pen.markup += svgText(
                    [width / 2, 48], 'Your run has left the picture.', 'middle', OWN_COLOUR);
            }
        }
        return pen.markup;
    };
    return (t) => {
        picture.innerHTML = svgPicture(
            width, height, scene.caption,
            `<rect width="${width}" height="${height}" fill="#fbfbf8"/>${backdrop.markup}` +
                layer(run.own, t, false) + layer(run.ghost, t, true) +
                legend(width, run.ghost.length > 0));
    };
};
