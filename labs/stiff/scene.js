/* The state as a point in its plane. */
addScene({
    needs: ['t', 'y1', 'y2'],
    caption: 'The state moves in the plane of y1 and y2. Each dot is a step.',
    stretch: true,

    known(inputs) {
        const [a, b, c, d] = inputs.vector('A');
        const [k1, k2, k3] = inputs.vector('k');
        if (inputs.word('problem') === 'robertson') {
            const motion = trueMotion((_, [y1, y2]) => {
                const made = k1 * y1 - k2 * y2 * (1 - y1 - y2);
                return [-made, made - k3 * y2 * y2];
            }, inputs.given('y0') ? inputs.vector('y0') : [1, 0]);
            return (t) => {
                const [y1, y2] = motion(t);
                return {y1, y2};
            };
        }
        /* exp(A t) = even I + odd (A - mean I), where mean is half the trace of A. */
        const [p, q] = inputs.vector('y0');
        const [mean, square] = [(a + d) / 2, ((a - d) / 2) ** 2 + b * c];
        const root = Math.sqrt(Math.abs(square));
        return (t) => {
            let [even, odd] = [Math.cos(root * t), root ? Math.sin(root * t) / root : t].map(
                (part) => part * Math.exp(mean * t));
            if (square > 0) {
                const [slow, gap] = [Math.exp((mean + root) * t), Math.expm1(-2 * root * t)];
                [even, odd] = [slow * (1 + gap / 2), -slow * gap / (2 * root)];
            }
            return {
                y1: even * p + odd * ((a - mean) * p + b * q),
                y2: even * q + odd * (c * p + (d - mean) * q),
            };
        };
    },

    reach: ({y1, y2}) => [[y1, y2]],

    backdrop: (pen) => pen.grid('y1', 'y2'),

    draw(pen, {y1, y2}, past) {
        pen.line(pointsOf(past, 'y1', 'y2'), OWN_COLOUR, 1.2);
        if (!pen.ghost) {
            past.slice(0, 500).forEach((row) => pen.disc([row.y1, row.y2], 1.6));
        }
        pen.disc([y1, y2], 6);
    },
});
