/* The temperature along the rod. The driver's show=rod prints a column u<node> for each node. */
{
    /** @type {(row: Row) => string[]} */
    const nodesOf = (row) => Object.keys(row).filter((name) => /^u\d+$/.test(name));

    /** @type {(name: string, inputs: Inputs) => number} */
    const positionOf = (name, inputs) =>
        (Number(name.slice(1)) + 1) / (inputs.number('n') + 1) * inputs.number('length');

    /** @type {(row: Row, inputs: Inputs) => Point[]} */
    const profileOf = (row, inputs) => [
        [0, inputs.number('left')],
        ...nodesOf(row).map((name) => /** @type {Point} */ ([positionOf(name, inputs), row[name]])),
        [inputs.number('length'), inputs.number('right')],
    ];

    /**
     * The steady state of the unbroken rod, plus the sine waves that are dying away.
     * @type {(inputs: Inputs) => (x: number, t: number) => number}
     */
    const rodSolution = (inputs) => {
        const [length, diffusivity, cooling, ambient, peak] =
            ['length', 'diffusivity', 'cooling', 'ambient', 'peak'].map(inputs.number);
        const [left, right] = ['left', 'right'].map((end) => inputs.number(end) - ambient);
        const fade = Math.sqrt(cooling / diffusivity);
        /** @type {(x: number) => number} */
        const share = (x) => !fade ? x / length :
                                     Math.exp(fade * (x - length)) * Math.expm1(-2 * fade * x) /
                Math.expm1(-2 * fade * length);
        return (x, t) => {
            let u = ambient + left * share(length - x) + right * share(x);
            for (let mode = 1, decay = 1; mode <= 500 && decay > 1e-12; mode++) {
                const [k, sign] = [mode * Math.PI / length, (-1) ** mode];
                const rate = diffusivity * k * k + cooling;
                const first = (mode === 1 ? peak : 0) - 2 * ambient * (1 - sign) / (k * length);
                const last = 2 * diffusivity * k * (left - sign * right) / (length * rate);
                decay = Math.exp(-rate * t);
                u += (first - last) * decay * Math.sin(k * x);
            }
            return t > 0 ? u : peak * Math.sin(Math.PI * x / length);
        };
    };

    addScene({
        needs: ['t', 'u0'],
        caption:
            'The dots are your nodes, and the bar is the rod. The ghost has no nodes or steps, ' +
            'so a small gap remains even in a correct run.',
        stretch: true,
        curves:
            (names) => [...new Set([0, names.length >> 1, names.length - 1])].map((i) => names[i]),

        known(inputs, own) {
            const solution = rodSolution(inputs);
            const plain = inputs.number('drift') === 0 && inputs.number('link') === 0;
            return !plain ? null :
                            (t) => Object.fromEntries(nodesOf(own[0]).map(
                                (name) => [name, solution(positionOf(name, inputs), t)]));
        },

        reach: profileOf,

        backdrop: (pen) => pen.grid('x (m)', 'temperature (°C)'),

        draw(pen, now, _, inputs) {
            const profile = profileOf(now, inputs);
            pen.line(profile);
            if (pen.ghost) {
                return;
            }
            const {bottom, top} = pen.view;
            const [low, high] = [bottom + 20 * pen.pixel, bottom + 34 * pen.pixel];
            profile.forEach(([x, u], i) => {
                const [from, to] =
                    [profile[i - 1], profile[i + 1]].map((near) => (x + (near?.[0] ?? x)) / 2);
                const heat = Math.max(0, Math.min(1, (u - bottom) / (top - bottom)));
                const colour =
                    `rgb(${60 + 195 * heat}, ${40 + 170 * heat * heat}, ${110 - 90 * heat})`;
                pen.shape([[from, low], [to, low], [to, high], [from, high]], colour, colour);
            });
            profile.slice(1, -1).forEach((node) => pen.disc(node, 3.5));
        },
    });
}
