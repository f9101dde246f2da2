/* The mass on its spring. */
addScene({
    needs: ['t', 'q', 'v'],
    caption: 'The mass slides on its spring and damper. The line above it is its last two seconds.',
    stretch: true,

    known(inputs) {
        const [wn, zeta, mass, force, wf] =
            ['wn', 'zeta', 'mass', 'force', 'wf'].map(inputs.number);
        const motion = trueMotion(
            (t, [q, v]) => [v, force / mass * Math.cos(wf * t) - wn * (2 * zeta * v + wn * q)],
            [inputs.number('q0'), inputs.number('v0')]);
        return (t) => {
            const [q, v] = motion(t);
            return {q, v, energy: mass * (v * v + (wn * q) ** 2) / 2};
        };
    },

    reach: ({q}) => [[1.5 * q, -0.45], [-1.5 * q, 1.1]],

    backdrop(pen) {
        const {left, right} = pen.view;
        pen.grid('q (m)', '');
        pen.line([[left, 0.9], [left, -0.5], [right, -0.5]], '#777', 5);
    },

    draw(pen, {q}, past) {
        const {left, right} = pen.view;
        const half = 0.05 * (right - left);
        if (!pen.ghost) {
            const coils = [0, 0, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 0, 0];
            pen.line(
                coils.map((side, i) => [left + (q - half - left) * i / 15, 0.1 + 0.1 * side]),
                '#555');
            pen.line([[left, -0.28], [q - half, -0.28]], '#555');
            pen.shape(
                [[left, -0.36], [left + 2 * half, -0.36], [left + 2 * half, -0.2], [left, -0.2]],
                '#ccc', '#555');
        }
        pen.shape([[q - half, -0.48], [q + half, -0.48], [q + half, 0.3], [q - half, 0.3]]);
        /* The recent past rises from the mass like smoke. */
        const now = past[past.length - 1].t;
        pen.line(
            past.filter(({t}) => t >= now - 2).map((row) => [row.q, 0.3 + 0.45 * (now - row.t)]));
    },
});
