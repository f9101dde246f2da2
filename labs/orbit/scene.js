/* The satellite and its planet. */
addScene({
    needs: ['t', 'x', 'y', 'px', 'py'],
    caption: 'The satellite flies by your Verlet step. With long steps, even a correct orbit ' +
        'slowly turns.',

    known(inputs) {
        const [mu, m] = ['mu', 'm'].map(inputs.number);
        const motion = trueMotion((_, [x, y, vx, vy]) => {
            const pull = -mu * Math.hypot(x, y) ** -3;
            return [vx, vy, pull * x, pull * y];
        }, [...inputs.vector('r'), ...inputs.vector('v')]);
        return (t) => {
            const [x, y, vx, vy] = motion(t);
            const energy = m * ((vx * vx + vy * vy) / 2 - mu / Math.hypot(x, y));
            return {x, y, px: m * vx, py: m * vy, angular_momentum: m * (x * vy - y * vx), energy};
        };
    },

    reach: ({x, y}) => [[x, y], [0, 0]],

    backdrop(pen) {
        pen.grid('x (m)', 'y (m)');
        pen.disc([0, 0], 11, '#6f9a5d');
    },

    draw(pen, {x, y}, past) {
        pen.line(pointsOf(past, 'x', 'y'), OWN_COLOUR, 1.2);
        pen.disc([x, y], 6);
    },
});
