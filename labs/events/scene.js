/* The ball or the javelin, and the room with its thermostat. */

/* The driver allows no longer run, but a wrong file can print any time. */
const LATEST_TIME = 1e4;

addScene({
    needs: ['t', 'x', 'z', 'vx', 'vz'],
    caption: 'Your code decides when the flight meets the ground, which is at z = 0.',
    stretch: true,

    known(inputs) {
        const javelin = inputs.word('problem') === 'javelin';
        /** @type {(name: string, forJavelin: number) => number} */
        const input = (name, forJavelin) =>
            javelin && !inputs.given(name) ? forJavelin : inputs.number(name);
        const [g, drag, bounce] = [9.81, input('drag', 0.002), inputs.number('bounce')];
        const start = [0, inputs.number('z'), input('vx', 23), input('vz', 16)];
        if (javelin) {
            const motion = trueMotion((_, [, , vx, vz]) => {
                const braking = drag * Math.hypot(vx, vz);
                return [vx, vz, -braking * vx, -g - braking * vz];
            }, start);
            return (t) => {
                const [x, z, vx, vz] =
                    motion(t).map((value, _, state) => state[1] < -1e-6 ? NaN : value);
                return {x, z, vx, vz};
            };
        }
        /* The arc that the ball is on began at this time, height and upward speed. */
        let [began, height, rise] = [0, start[1], start[3]];
        return drag > 0 ? null : (t) => {
            while (t <= LATEST_TIME) {
                const impact = Math.sqrt(rise * rise + 2 * g * height);
                const [flown, flight] = [impact < 1e-6 ? 0 : t - began, (rise + impact) / g];
                if (flown <= flight) {
                    const z = height + (rise - g * flown / 2) * flown;
                    return {x: start[2] * t, z, vx: start[2], vz: rise - g * flown};
                }
                [began, height, rise] = [began + flight, 0, bounce * impact];
            }
            return {x: NaN, z: NaN, vx: NaN, vz: NaN};
        };
    },

    reach: ({x, z}) => [[x, z], [0, 0]],

    backdrop(pen) {
        const {left, right, bottom} = pen.view;
        pen.shape([[left, 0], [right, 0], [right, bottom], [left, bottom]], '#e6dfcf', '#a09470');
        pen.grid('x (m)', 'z (m)');
    },

    draw(pen, {x, z, vx, vz}, past, inputs) {
        pen.line(pointsOf(past, 'x', 'z'), OWN_COLOUR, 1.5);
        if (inputs.word('problem') === 'javelin') {
            pen.line([[x - 0.2 * vx, z - 0.2 * vz], [x, z]], '#5a2205', 4);
        } else {
            pen.disc([x, z], 7);
        }
    },
});

addScene({
    needs: ['t', 'temperature', 'heater'],
    caption: 'The heater must switch off at 21 °C, and on again at 19 °C.',
    stretch: true,

    known() {
        let [began, from, heater] = [0, 15, 1];
        return (t) => {
            while (t <= LATEST_TIME) {
                const [goal, limit] = heater ? [30, 21] : [10, 19];
                const lasts = 20 * Math.log((from - goal) / (limit - goal));
                if (t <= began + lasts) {
                    return {temperature: goal + (from - goal) * Math.exp((began - t) / 20), heater};
                }
                [began, from, heater] = [began + lasts, limit, 1 - heater];
            }
            return {temperature: NaN, heater: NaN};
        };
    },

    reach: ({t, temperature}) => [[t, temperature]],

    backdrop(pen) {
        pen.grid('t (s)', 'temperature (°C)');
        [19, 21].forEach(
            (limit) => pen.line([[pen.view.left, limit], [pen.view.right, limit]], '#777', 1));
    },

    draw(pen, now, past) {
        pen.line(pointsOf(past, 't', 'temperature'));
        pen.disc([now.t, now.temperature], 6, now.heater > 0.5 ? OWN_COLOUR : '#888');
    },
});
