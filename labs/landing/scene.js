/* A campaign: the paths come down on the left, and the touchdowns gather on the right. */
addScene({
    needs: ['flight', 'miss', 'speed', 'crashed', 'x_at_30'],
    caption: 'On the left are the last 40 flights, from 30 m down. On the right is every ' +
        'touchdown so far. It must lie inside the box, and a cross is a crash. The page counts these itself.',
    stretch: true,
    curves: (names) => names.filter((name) => name === 'miss' || name === 'speed'),

    /* The picture is one unit wide and high. Each half has scales of its own. */
    reach: () => [[0.06, 0.06], [0.96, 0.94]],

    backdrop(pen, inputs) {
        const [pad, speed] = ['pad', 'speed'].map(inputs.number);
        pen.line([[0, 0], [0.44, 0]], '#a09470');
        pen.line([pathPoint(-pad, 0), pathPoint(pad, 0)], '#00633f', 5);
        [-4, 0, 4].forEach((x) => pen.label([pathPoint(x, 0)[0], -0.04], `${x} m`));
        [10, 20, 30].forEach((z) => pen.label([0.44, pathPoint(0, z)[1]], `${z} m`, 'end'));
        pen.shape(
            [-1, 1, 1, -1].map((side, i) => scatterPoint(side, i < 2 ? 0 : 1)), '#e6f3ea',
            '#00633f');
        [-1, 1].forEach((side) => pen.label([scatterPoint(side, 0)[0], -0.04], `${side * pad} m`));
        pen.label([0.75, scatterPoint(0, 1)[1] + 0.04], `${speed} m/s`);
        pen.label([0.75, 0.04], 'miss');
    },

    draw(pen, _now, past, inputs) {
        const [pad, speed] = ['pad', 'speed'].map(inputs.number);
        const flights = past.slice(0, -1);
        /** @type {(row: Row) => boolean} */
        const failed = (row) =>
            row.crashed > 0 || !(Math.abs(row.miss) <= pad && row.speed <= speed);
        flights.slice(-40).forEach((row) => {
            const gates = [30, 20, 10, 5, 2].map((z) => pathPoint(row[`x_at_${z}`], z));
            pen.line([...gates, pathPoint(row.miss, 0)], failed(row) ? '#222' : '#d9946c', 1);
        });
        [...flights.filter((row) => !failed(row)), ...flights.filter(failed)].forEach((row) => {
            const point = scatterPoint(row.miss / pad, row.speed / speed);
            if (row.crashed) {
                pen.label(point, '\u00d7', 'middle', '#000');
            } else {
                pen.disc(point, failed(row) ? 2.5 : 1, failed(row) ? '#222' : OWN_COLOUR);
            }
        });
        pen.label([0.75, 0.9], `${flights.filter(failed).length} of ${flights.length} failed`);
    },
});

/** @type {(x: number, z: number) => Point} */
const pathPoint = (x, z) => [0.22 + Math.max(-0.26, Math.min(0.26, x / 32)), z / 32];

/**
 * Both are shares of their limits. A touchdown far outside is drawn at the edge.
 * @type {(miss: number, speed: number) => Point}
 */
const scatterPoint =
    (miss,
     speed) => [0.75 + Math.max(-0.28, Math.min(0.28, 0.15 * miss)), Math.min(0.83, 0.7 * speed)];

/* One flight. */
addScene({
    needs: ['t', 'x', 'z', 'theta', 'wind'],
    caption: 'Hopper is drawn larger than life. The line at the top shows the wind.',
    reach: ({x, z}) => [[x, z + 3], [0, -1]],

    backdrop(pen, inputs) {
        pen.grid('x (m)', 'z (m)');
        pen.line([[pen.view.left, 0], [pen.view.right, 0]], '#a09470');
        pen.line([[-inputs.number('pad'), 0], [inputs.number('pad'), 0]], '#00633f', 5);
    },

    draw(pen, now, past) {
        const [sine, cosine] = [Math.sin(now.theta), Math.cos(now.theta)];
        const top = pen.view.top - 20 * pen.pixel;
        /** @type {Point[]} */
        const outline = [[-7, 0], [-7, 24], [0, 36], [7, 24], [7, 0]];
        pen.line(pointsOf(past, 'x', 'z'), OWN_COLOUR, 1.5);
        pen.shape(outline.map(
            ([side, up]) =>
                [now.x + (side * cosine + up * sine) * pen.pixel,
                 now.z + (up * cosine - side * sine) * pen.pixel]));
        pen.line([[0, top], [8 * now.wind * pen.pixel, top]], '#555');
        pen.disc([0, top], 3, '#555');
    },
});
