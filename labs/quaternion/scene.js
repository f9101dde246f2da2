/* The body's axes, or one vector that is fixed in the body. */
{
    /** @type {(inputs: Inputs) => (t: number) => number[]} */
    const trueAttitude = (inputs) => {
        const [q, w, alpha] = ['q', 'w', 'alpha'].map(inputs.vector);
        return trueMotion(
            (t, now) => attitudeSlope(now, w.map((rate, i) => rate + alpha[i] * t)),
            q.map((part) => part / Math.hypot(...q)));
    };

    /** @type {(pen: Pen, tip: Vector, name: string, colour: string) => void} */
    const drawArrow = (pen, tip, name, colour) => {
        const [x, y] = onPage(tip);
        pen.line([[0, 0], [x, y]], colour, 4);
        pen.disc([x, y], 5, colour);
        pen.label([x + (pen.ghost ? -16 : 16) * pen.pixel, y], name, 'middle', colour);
    };

    /** @type {(row: Row, axis: number) => Vector} */
    const bodyAxis = ({qw, qx, qy, qz}, axis) =>
        turned([qw, qx, qy, qz], [+(axis === 0), +(axis === 1), +(axis === 2)]);

    addScene({
        needs: ['t', 'qw', 'qx', 'qy', 'qz'],
        caption: 'The axes x, y and z of the body turn in the world. They grow if the norm does.',
        known(inputs) {
            const attitude = trueAttitude(inputs);
            return (t) => {
                const [qw, qx, qy, qz] = attitude(t);
                return {qw, qx, qy, qz, norm: 1};
            };
        },
        reach: () => [[-1.2, -1.2], [1.2, 1.2]],
        backdrop: (pen) => drawSpaceAxes(pen, 1.2),
        draw(pen, now, past) {
            pen.line(
                past.filter(({t}) => t >= now.t - 3).map((row) => onPage(bodyAxis(row, 0))),
                '#e0a582', 1.5);
            [OWN_COLOUR, '#3d7a2a', '#6a3d9a'].forEach(
                (colour, axis) => drawArrow(pen, bodyAxis(now, axis), 'xyz'[axis], colour));
        },
    });

    addScene({
        needs: ['t', 'vx', 'vy', 'vz'],
        caption: 'The vector v is fixed in the body, and is seen from the world.',
        known(inputs) {
            const attitude = trueAttitude(inputs);
            const [x, y, z] = inputs.vector('v');
            return (t) => {
                const [vx, vy, vz] = turned(attitude(t), [x, y, z]);
                return {vx, vy, vz, length: Math.hypot(x, y, z)};
            };
        },
        reach: ({length}) => [[-length, -length], [length, length]],
        backdrop: (pen) => drawSpaceAxes(pen, 0.9 * pen.view.top),
        draw(pen, now, past) {
            pen.line(past.map(({vx, vy, vz}) => onPage([vx, vy, vz])), '#e0a582', 1.5);
            drawArrow(pen, [now.vx, now.vy, now.vz], 'v', OWN_COLOUR);
        },
    });
}
