/* The errors of the solver on trial, and the order that the student's tool reads from them. */
addScene({
    needs: ['steps', 'error', 'order'],
    caption:
        'The dots are the errors that you measure. The line falls at the order that you report, ' +
        'so it should pass through them.',
    stretch: true,

    known(inputs, own) {
        const order = /** @type {Row} */ ({rk4: 4, euler: 1, backward: 1})[inputs.word('solver')];
        const measured =
            own.map(({steps, error}) => ({across: Math.log2(steps), size: Math.log10(error)}));
        return !order ?
            null :
            (steps) =>
                ({...rowAt(measured, 'across', Math.log2(steps)), order, order_of_three: order});
    },

    derive: (rows) => rows.filter((row) => 'error' in row).forEach((row) => {
        [row.across, row.size] = [Math.log2(row.steps), Math.log10(row.error)];
    }),

    reach: ({across, size}) => [[across, size]],

    backdrop: (pen) => pen.grid('log2 of steps', 'log10 of the error'),

    draw(pen, now, past) {
        const {across, size} = past[0];
        const end = size - now.order * Math.log10(2) * (pen.view.right - across);
        pen.line([[across, size], [pen.view.right, end]]);
        pen.label(
            [across, pen.view.bottom + (pen.ghost ? 48 : 64) * pen.pixel],
            `order ${shortNumber(now.order, 3)}`, 'start', OWN_COLOUR);
        if (!pen.ghost) {
            past.slice(0, -1).forEach((row) => pen.disc([row.across, row.size], 5));
        }
    },
});
