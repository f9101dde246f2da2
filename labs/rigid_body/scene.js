/* A box with the body's moments of inertia. The driver prints only the rates, so the attitude is
 * added up from them here. */
addScene({
    needs: ['t', 'wx', 'wy', 'wz'],
    caption:
        'A box with the given moments of inertia turns at your rates. The mast is its +y axis.',

    known(inputs) {
        const J = inputs.vector('J');
        const motion = trueMotion(
            (_, w) => J.map((own, i) => {
                const [next, last] = [(i + 1) % 3, (i + 2) % 3];
                return (J[next] - J[last]) / own * w[next] * w[last];
            }),
            inputs.vector('w'));
        return (t) => {
            const w = motion(t);
            const H = w.map((rate, i) => J[i] * rate);
            const energy = H.reduce((sum, part, i) => sum + part * w[i] / 2, 0);
            return {wx: w[0], wy: w[1], wz: w[2], energy, momentum: Math.hypot(...H)};
        };
    },

    derive(rows) {
        let attitude = [1, 0, 0, 0];
        rows.forEach((row, i) => {
            const before = rows[Math.max(i - 1, 0)];
            const turn =
                ['wx', 'wy', 'wz'].map((w) => (before[w] + row[w]) / 2 * (row.t - before.t));
            const half = Math.hypot(...turn) / 2;
            attitude = attitudeSlope(attitude, turn)
                           .map(
                               (change, k) => attitude[k] * Math.cos(half) +
                                   change * (half ? Math.sin(half) / half : 1));
            [row.qw, row.qx, row.qy, row.qz] = attitude;
        });
    },

    reach: () => [[-1.1, -1.1], [1.1, 1.1]],

    backdrop: (pen) => drawSpaceAxes(pen, 1.35),

    draw(pen, now, past, inputs) {
        const J = inputs.vector('J');
        const squares = J.map((own) => Math.max(J[0] + J[1] + J[2] - 2 * own, 0));
        const whole = squares[0] + squares[1] + squares[2];
        const halves = squares.map((square) => Math.max(Math.sqrt(square / whole), 0.12));
        /** @type {(row: Row, point: number[]) => Vector} */
        const placed = ({qw, qx, qy, qz}, [x, y, z]) =>
            turned([qw, qx, qy, qz].map((part) => part / Math.hypot(qw, qx, qy, qz)), [x, y, z]);
        const tip = [0, 1.25, 0];
        const drawMast = () => {
            pen.line(
                [[0, halves[1], 0], tip].map((point) => onPage(placed(now, point))), OWN_COLOUR, 3);
            pen.disc(onPage(placed(now, tip)), 5);
        };

        pen.line(
            past.filter(({t}) => t >= now.t - 3).map((row) => onPage(placed(row, tip))), '#e0a582',
            1.5);
        const mastInFront = inView(placed(now, tip))[2] > 0;
        if (!mastInFront) {
            drawMast();
        }
        ['#8a8f98', '#c9ccd1', '#e8833a', '#fbe3b0', '#f3b48c', '#a9cf9a'].forEach(
            (colour, face) => {
                const [axis, side] = [Math.floor(face / 2), face % 2 ? -1 : 1];
                /** @type {(parts: number[]) => Vector} */
                const onFace = (parts) =>
                    placed(now, halves.map((half, i) => half * parts[(i + 3 - axis) % 3]));
                if (inView(onFace([side, 0, 0]))[2] > 0) {
                    const corners = [[1, 1], [1, -1], [-1, -1], [-1, 1]];
                    pen.shape(corners.map((corner) => onPage(onFace([side, ...corner]))), colour);
                }
            });
        if (mastInFront) {
            drawMast();
        }
    },
});
