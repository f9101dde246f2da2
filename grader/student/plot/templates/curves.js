/* Draws a run's columns as charts, with a cursor. */
'use strict';

/**
 * At a jump, such as a bounce, no one value is right, so a time with two rows is left out.
 * @type {(run: Run, name: string) => number}
 */
const largestGap = ({own, ghost, clock}, name) => {
    const known = new Map(ghost.map((row) => [row[clock], row[name]]));
    return own.reduce((largest, row, i) => {
        const jump = [own[i - 1], own[i + 1]].some((other) => other?.[clock] === row[clock]);
        const truth = known.get(row[clock]) ?? NaN;
        return jump || Number.isNaN(truth) ? largest :
                                             Math.max(largest, Math.abs(row[name] - truth));
    }, 0);
};

/**
 * Draws one column, and returns the function that moves its cursor.
 * @type {(run: Run, name: string, chart: HTMLElement, seek: (t: number) => void) =>
 *     (now: Row) => void}
 */
const prepareCurve = (run, name, chart, seek) => {
    const hasGhost = run.ghost.length > 0 && name in run.ghost[0];
    /** @type {Line[]} */
    const lines = [
        {
            points: pointsOf(run.own, run.clock, name),
            colour: OWN_COLOUR,
            dots: run.own.length <= 30
        },
        {
            points: hasGhost ? pointsOf(run.ghost, run.clock, name) : [],
            colour: GHOST_COLOUR,
            dashed: true
        },
    ];
    const axis = drawChart(chart, run.clock, lines);
    const picture = partOf(chart, '.picture');
    picture.onpointerdown = picture.onpointermove = (event) => {
        if (event.buttons) {
            seek(axis.fromPixel(event.clientX - picture.getBoundingClientRect().left));
        }
    };
    if (hasGhost) {
        const gap = shortNumber(largestGap(run, name), 2);
        partOf(chart, '.gap').textContent = `The largest gap to the ghost is ${gap}.`;
    }
    const cursor = partOf(chart, '.cursor');
    cursor.removeAttribute('display');
    return (now) => {
        cursor.setAttribute('transform', `translate(${axis.toPixel(now[run.clock]).toFixed(1)})`);
        partOf(chart, '.reading').textContent = `= ${shortNumber(now[name], 5)}`;
    };
};
