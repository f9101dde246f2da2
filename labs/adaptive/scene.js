/* Where the solver puts its steps, on each of the three problems. */
{
    const MOON_SHARE = 0.012277471;

    /** @type {(inputs: Inputs, usual: number) => number} */
    const endTime = (inputs, usual) => inputs.given('T') ? inputs.number('T') : usual;

    /** @type {(x: string, y: string) => Pick<Scene, 'reach' | 'draw'>} */
    const stepsAlong = (x, y) => ({
        reach: (row) => [[row[x], row[y]]],
        draw(pen, now, past) {
            pen.line(pointsOf(past, x, y), OWN_COLOUR, 1.2);
            if (!pen.ghost) {
                past.slice(-1000).forEach((row) => pen.disc([row[x], row[y]], 1.6));
            }
            pen.disc([now[x], now[y]], 5);
        },
    });

    addScene({
        needs: ['t', 'h', 'q'],
        caption:
            'Each dot is a step that your solver accepted. The last must land on the end time.',
        stretch: true,
        ...stepsAlong('t', 'q'),
        known(inputs) {
            const [wn, zeta] = ['wn', 'zeta'].map(inputs.number);
            const motion = trueMotion((_, [q, v]) => [v, -wn * (2 * zeta * v + wn * q)], [1, 0]);
            return (t) => {
                const [q, v] = t <= endTime(inputs, 12) ? motion(t) : [NaN, NaN];
                return {q, v};
            };
        },
        backdrop(pen, inputs) {
            const end = endTime(inputs, 12);
            pen.grid('t (s)', 'q');
            pen.line([[end, -0.8], [end, 0.8]], '#555', 1);
            pen.label([end, 0.8 + 8 * pen.pixel], 'end');
        },
    });

    addScene({
        needs: ['t', 'h', 'x', 'y'],
        caption:
            'A probe flies between Earth and Moon. Each dot is a step that your solver accepted.',
        ...stepsAlong('x', 'y'),
        known() {
            const motion = trueMotion((_, [x, y, vx, vy]) => {
                const [fromEarth, fromMoon] = [x + MOON_SHARE, x + MOON_SHARE - 1];
                const earth = (1 - MOON_SHARE) * Math.hypot(fromEarth, y) ** -3;
                const moon = MOON_SHARE * Math.hypot(fromMoon, y) ** -3;
                const ax = x + 2 * vy - earth * fromEarth - moon * fromMoon;
                return [vx, vy, ax, y - 2 * vx - (earth + moon) * y];
            }, [0.994, 0, 0, -2.0015851063790824]);
            return (t) => {
                const [x, y, vx, vy] = motion(t);
                return {x, y, vx, vy};
            };
        },
        backdrop(pen) {
            pen.grid('x', 'y');
            pen.disc([-MOON_SHARE, 0], 11, '#6f9a5d');
            pen.disc([1 - MOON_SHARE, 0], 5, '#999');
        },
    });

    addScene({
        needs: ['t', 'h', 'y'],
        caption:
            'The solution 1 / (1 - t) ends at t = 1. Each dot is a step that your solver accepted.',
        stretch: true,
        ...stepsAlong('t', 'size'),
        known: () => (t) => ({y: t < 1 ? 1 / (1 - t) : NaN}),
        derive: (rows) => rows.forEach((row) => row.size = Math.log10(row.y)),
        backdrop: (pen) => pen.grid('t (s)', 'log10 of y'),
    });
}
