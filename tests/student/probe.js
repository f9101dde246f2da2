/* Is added to the end of a page by player.c. It works the page as a reader would, on a clock of its
 * own, and sends what it saw to the page around it. */
{
    /** @type {(selector: string) => string} */
    const textOf = (selector) => document.querySelector(selector)?.textContent ?? '';
    const look = () => ({
        time: textOf('output'),
        button: textOf('button'),
        picture: document.querySelector('.scene svg')?.innerHTML.length ?? 0,
        cursor: document.querySelector('.cursor')?.getAttribute('transform') ?? '',
    });

    /** @type {Record<string, unknown>} */
    const seen = {
        opened: look(),
        caption: textOf('.caption'),
        charts: document.querySelectorAll('.charts svg').length,
        fits: document.documentElement.scrollWidth <= innerWidth,
    };
    if (document.querySelector('.player')) {
        const run = readRun(partOf(document, '.player'));
        const shares = run.names.slice(1)
                           .filter((name) => name in (run.ghost[0] ?? {}))
                           .map(
                               (name) => largestGap(run, name) /
                                       Math.max(...run.own.map((row) => Math.abs(row[name]))) ||
                                   0);
        seen.gap = shares.length > 0 ? Math.max(...shares) : -1;

        const slider = /** @type {HTMLInputElement} */ (partOf(document, 'input'));
        slider.value = '250';
        slider.dispatchEvent(new Event('input'));
        seen.dragged = look();

        /** @type {FrameRequestCallback} */
        let nextFrame = () => {};
        let clock = 0;
        performance.now = () => clock;
        window.requestAnimationFrame = (callback) => {
            nextFrame = callback;
            return 1;
        };
        partOf(document, 'button').click();
        clock = 2500;
        nextFrame(clock);
        seen.played = look();
        partOf(document, 'button').click();
        seen.paused = look();
    }
    seen.broken =
        [...document.querySelectorAll('svg')].some((svg) => /NaN|undefined/.test(svg.innerHTML));
    parent.postMessage({[window.name]: seen}, '*');
}
