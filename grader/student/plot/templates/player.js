/* The controls that play a run. */
'use strict';

const PLAY_SECONDS = 10;

/**
 * Lays out the scene and the charts for the window's width, and returns what shows a moment.
 * @type {(player: HTMLElement, run: Run, seek: (t: number) => void) => (t: number) => void}
 */
const layOut = (player, run, seek) => {
    const showScene = run.scene && prepareScene(run, run.scene, partOf(player, '.scene .picture'));
    const grid = partOf(player, '.charts');
    const names = grid ? run.scene?.curves?.(run.names.slice(1)) ?? run.names.slice(1) : [];
    grid?.replaceChildren();
    const charts = names.map((name) => addChart(grid, name));
    const cursors = names.map((name, i) => prepareCurve(run, name, charts[i], seek));
    return (t) => {
        const now = rowAt(run.own, run.clock, t);
        showScene?.(t);
        cursors.forEach((moveCursor) => moveCursor(now));
    };
};

/** @type {(run: Run) => string} */
const captionOf = ({scene, ghost}) => !scene ? '' :
                                               scene.caption +
        (ghost.length > 0 ? ' The dashed ghost is the known solution.' :
                            ' This run has no known solution.');

/**
 * The page starts paused at a moment if its address ends in #t=2.5, and at the end of the run if
 * the reader has asked for less motion or there is no scene.
 * @type {() => void}
 */
const startPlayer = () => {
    const player = partOf(document, '.player');
    const run = readRun(player);
    const button = partOf(player, 'button');
    const slider = /** @type {HTMLInputElement} */ (partOf(player, 'input'));
    const span = run.end - run.start;
    let [moment, frame, width] = [run.start, 0, 0];
    /** @type {(t: number) => void} */
    let show;

    /** @type {(t: number) => void} */
    const goTo = (t) => {
        moment = Math.max(run.start, Math.min(run.end, t));
        const words = `${run.clock} = ${shortNumber(moment, 3)}`;
        slider.value = String((moment - run.start) / span * Number(slider.max));
        slider.setAttribute('aria-valuetext', words);
        partOf(player, 'output').textContent = words;
        show(moment);
    };
    /** @type {(t: number) => void} */
    const pauseAt = (t) => {
        cancelAnimationFrame(frame);
        frame = 0;
        button.textContent = 'Play';
        goTo(t);
    };
    /** @type {(from: number) => void} */
    const play = (from) => {
        const began = performance.now();
        const advance = () => {
            const t = from + span * (performance.now() - began) / 1000 / PLAY_SECONDS;
            frame = requestAnimationFrame(advance);
            (t < run.end ? goTo : pauseAt)(t);
        };
        button.textContent = 'Pause';
        advance();
    };
    const fit = () => {
        if (player.clientWidth !== width) {
            width = player.clientWidth;
            show = layOut(player, run, pauseAt);
            goTo(moment);
        }
    };

    partOf(player, '.scene').hidden = !run.scene;
    partOf(player, '.controls').hidden = span === 0;
    partOf(player, '.caption').textContent = captionOf(run);
    button.onclick = () => frame ? pauseAt(moment) : play(moment < run.end ? moment : run.start);
    slider.oninput = () => pauseAt(run.start + span * Number(slider.value) / Number(slider.max));
    fit();
    new ResizeObserver(() => requestAnimationFrame(fit)).observe(player);
    const asked = parseFloat(location.hash.replace('#t=', ''));
    if (Number.isFinite(asked)) {
        pauseAt(asked);
    } else if (!run.scene || matchMedia('(prefers-reduced-motion: reduce)').matches) {
        pauseAt(run.end);
    } else {
        play(run.start);
    }
};
