/* Hopper, with its flame and its gimbal. */
addScene({
    needs: ['t', 'x', 'z', 'theta', 'gimbal'],
    caption: 'Hopper is drawn larger than life, and so is the angle of its engine, by five times.',

    known(inputs) {
        const [g, vane, servo, thrust] =
            ['gravity', 'vane', 'servo_rate', 'thrust'].map(inputs.number);
        /* These four are fixed in main.c. */
        const [exhaust, arm, gyration, limit] = [200 * 9.80665, 0.8, 0.6, Math.PI / 18];
        const target = Math.max(-limit, Math.min(limit, inputs.number('gimbal')));
        const names = ['x', 'z', 'theta', 'vx', 'vz', 'omega', 'm'];
        /** @type {(t: number) => number} */
        const gimbalAt = (t) => -target * Math.expm1(-servo * t);
        const motion = trueMotion((t, [, , theta, vx, vz, omega, m]) => {
            const gimbal = gimbalAt(t);
            const air = vane * Math.hypot(vx, vz) * (vz * Math.sin(theta) - vx * Math.cos(theta));
            const moment = air - arm * thrust * Math.sin(gimbal);
            const [ax, az] = [Math.sin, Math.cos].map((part) => thrust / m * part(theta + gimbal));
            return [vx, vz, omega, ax, az - g, moment / m / gyration ** 2, -thrust / exhaust];
        }, names.map(inputs.number));
        return (t) => {
            const row = Object.fromEntries(motion(t).map((value, i) => [names[i], value]));
            const energy = row.m * ((row.vx ** 2 + row.vz ** 2) / 2 + g * row.z);
            return {...row, gimbal: gimbalAt(t), energy};
        };
    },

    reach: ({x, z}) => [[x, z + 3], [x, z - 7]],

    backdrop(pen) {
        const {left, right, bottom} = pen.view;
        if (bottom < 0) {
            pen.shape(
                [[left, 0], [right, 0], [right, bottom], [left, bottom]], '#e6dfcf', '#a09470');
        }
        pen.grid('x (m)', 'z (m)');
    },

    draw(pen, now, past, inputs) {
        /**
         * Turns an outline in pixels, with the nose upward, about a pivot on the centre line.
         * @type {(outline: Point[], pivot?: number, swivel?: number) => Point[]}
         */
        const placed = (outline, pivot = 0, swivel = 0) => outline.map(([side, up]) => {
            const angle = now.theta + swivel;
            const x = pivot * Math.sin(now.theta) + side * Math.cos(angle) + up * Math.sin(angle);
            const z = pivot * Math.cos(now.theta) - side * Math.sin(angle) + up * Math.cos(angle);
            return [now.x + x * pen.pixel, now.z + z * pen.pixel];
        });
        const swivel = Math.max(-1.5, Math.min(1.5, 5 * now.gimbal));
        const flame = Math.min(44, 2.4 * inputs.number('thrust') / inputs.number('m'));

        pen.line(pointsOf(past, 'x', 'z'), OWN_COLOUR, 1.5);
        if (flame > 0 && !pen.ghost) {
            pen.shape(
                placed(
                    [[-5, -7], [-6, -7 - flame / 3], [0, -7 - flame], [6, -7 - flame / 3], [5, -7]],
                    -16, swivel),
                '#ffc933', '#f08a00');
        }
        pen.shape(placed([[-2, 0], [-5, -7], [5, -7], [2, 0]], -16, swivel), '#555');
        pen.line(placed([[-16, -25], [-8, -8], [8, -8], [16, -25]]), '#5a2205');
        pen.shape(placed([[-8, -16], [-8, 16], [-5, 24], [0, 30], [5, 24], [8, 16], [8, -16]]));
    },
});
