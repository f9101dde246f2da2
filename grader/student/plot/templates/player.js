/* Plays one run: the lab's scene, the controls, and a chart of each column. */
'use strict';

/** The driver's parameters, as the run had them.
 * @typedef {object} Inputs
 * @property {(name: string) => number} number
 * @property {(name: string) => number[]} vector
 * @property {(name: string) => string} word
 * @property {(name: string) => boolean} given Whether the run's arguments name it.
 */

/** handouts/manual/writing-a-lab.md explains the parts.
 * @typedef {object} Scene
 * @property {string[]} needs
 * @property {string} caption
 * @property {(row: Row, inputs: Inputs) => Point[]} reach
 * @property {(pen: Pen, now: Row, past: Row[], inputs: Inputs) => void} draw
 * @property {(pen: Pen, inputs: Inputs) => void} [backdrop]
 * @property {(inputs: Inputs, own: Row[]) => ((t: number) => Row) | null} [known]
 * @property {(rows: Row[], inputs: Inputs) => void} [derive]
 * @property {(names: string[]) => string[]} [curves]
 * @property {boolean} [stretch]
 */

/** @typedef {{names: string[], clock: string, own: Row[], ghost: Row[], inputs: Inputs,
 *     scene?: Scene, start: number, end: number}} Run */

const PLAY_SECONDS = 10;
const GHOST_ROWS = 1000;

/** @type {Scene[]} */
const SCENES = [];

/** A lab's scene.js calls this. The first scene whose columns the run has is shown.
 * @type {(scene: Scene) => void} */
const addScene = (scene) => void SCENES.push(scene);

/** @type {(player: HTMLElement) => Inputs} */
const readInputs = (player) => {
    /** @type {(words?: string) => Record<string, string>} */
    const settings = (words = '') => Object.fromEntries(words.split(' ').map((w) => w.split('=')));
    const typed = settings(player.dataset.arguments);
    const all = {...settings(player.dataset.defaults), ...typed};
    return {
        number: (name) => Number(all[name]),
        vector: (name) => all[name].split(',').map(Number),
        word: (name) => all[name],
        given: (name) => name in typed,
    };
};

/** The known solution at the run's own times, and at enough others to look smooth.
 * @type {(run: Run) => Row[]} */
const ghostOf = ({scene, inputs, own, clock, start, end}) => {
    const known = scene?.known?.(inputs, own);
    const even = Array.from({length: GHOST_ROWS}, (_, i) => start + (end - start) * i / GHOST_ROWS);
    const times = [...new Set([...own.map((row) => row[clock]), ...even])].sort((a, b) => a - b);
    return known ? times.map((t) => ({[clock]: t, ...known(t)})) : [];
};

/** @type {(player: HTMLElement) => Run} */
const readRun = (player) => {
    const {names, rows} = readTable(partOf(player, '.table'));
    const {left: start, right: end} = boundsOf(pointsOf(rows, names[0], names[0]));
    const scene = SCENES.find(({needs}) => needs.every((name) => names.includes(name)));
    const own = rows.filter((row) => Number.isFinite(row[names[0]]));
    /** @type {Run} */
    const run = {names, clock: names[0], own, ghost: [], inputs: readInputs(player), scene, start, end};
    run.ghost = ghostOf(run);
    scene?.derive?.(run.own, run.inputs);
    scene?.derive?.(run.ghost, run.inputs);
    return run;
};

/** What the picture shows: all of the ghost, and as much of the run as leaves the ghost in sight.
 * @type {(run: Run, scene: Scene, width: number, height: number) => Bounds} */
const viewOf = ({own, ghost, inputs}, scene, width, height) => {
    const wanted = ghost.flatMap((row) => scene.reach(row, inputs));
    const near = boundsOf(wanted);
    const [wide, tall] = [near.right - near.left, near.top - near.bottom];
    const [across, upward] = scene.stretch ? [wide, tall] : [0, 0].fill(Math.max(wide, tall));
    const inSight = own.flatMap((row) => scene.reach(row, inputs)).filter(([x, y]) =>
        ghost.length === 0 || (x >= near.left - across && x <= near.right + across &&
                               y >= near.bottom - 2 * upward && y <= near.top + 2 * upward));
    const all = boundsOf([...wanted, ...inSight]);
    const [left, right] = widened(all.left, all.right, 0.1);
    const [bottom, top] = widened(all.bottom, all.top, 0.14);
    const pixel = Math.max((right - left) / width, (top - bottom) / height);
    const spareX = scene.stretch ? 0 : (pixel * width - (right - left)) / 2;
    const spareY = scene.stretch ? 0 : (pixel * height - (top - bottom)) / 2;
    return {left: left - spareX, right: right + spareX, bottom: bottom - spareY, top: top + spareY};
};

/** @type {(width: number, withGhost: boolean) => string} */
const legend = (width, withGhost) => {
    /** @type {(y: number, words: string, colour: string, dashed: boolean) => string} */
    const entry = (y, words, colour, dashed) =>
        svgLine({points: [[width - 34, y], [width - 6, y]], colour, dashed}, (pixel) => pixel) +
        svgText([width - 40, y + 4], words, 'end', colour);
    return entry(12, 'your run', OWN_COLOUR, false) +
        (withGhost ? entry(28, 'ghost', GHOST_COLOUR, true) : '');
};

/** Returns the function that draws the scene at a moment.
 * @type {(run: Run, scene: Scene, picture: HTMLElement) => (t: number) => void} */
const prepareScene = (run, scene, picture) => {
    const width = picture.clientWidth;
    const height = Math.round(Math.min(380, 0.9 * width));
    const view = viewOf(run, scene, width, height);
    const backdrop = new Pen(view, width, height, false);
    scene.backdrop?.(backdrop, run.inputs);
    /** @type {(rows: Row[], t: number, ghost: boolean) => string} */
    const layer = (rows, t, ghost) => {
        const pen = new Pen(view, width, height, ghost);
        if (rows.length > 0) {
            const now = rowAt(rows, run.clock, t);
            scene.draw(pen, now, [...rows.filter((row) => row[run.clock] <= t), now], run.inputs);
            const inSight = scene.reach(now, run.inputs).map((point) => pen.toPixel(point))
                .every(([x, y]) => x >= 0 && x <= width && y >= 0 && y <= height);
            if (!inSight && !ghost) {
                pen.markup += svgText([width / 2, 48], 'Your run has left the picture.', 'middle', OWN_COLOUR);
            }
        }
        return pen.markup;
    };
    return (t) => {
        picture.innerHTML = svgPicture(width, height, scene.caption,
            `<rect width="${width}" height="${height}" fill="#fbfbf8"/>${backdrop.markup}` +
            layer(run.own, t, false) + layer(run.ghost, t, true) + legend(width, run.ghost.length > 0));
    };
};

/** At a jump, such as a bounce, no one value is right, so a time with two rows is left out.
 * @type {(run: Run, name: string) => number} */
const largestGap = ({own, ghost, clock}, name) => {
    const known = new Map(ghost.map((row) => [row[clock], row[name]]));
    return own.reduce((largest, row, i) => {
        const jump = [own[i - 1], own[i + 1]].some((other) => other?.[clock] === row[clock]);
        const truth = known.get(row[clock]) ?? NaN;
        return jump || Number.isNaN(truth) ? largest : Math.max(largest, Math.abs(row[name] - truth));
    }, 0);
};

/** Draws one column, and returns the function that moves its cursor.
 * @type {(run: Run, name: string, chart: HTMLElement, seek: (t: number) => void) =>
 *     (now: Row) => void} */
const prepareCurve = (run, name, chart, seek) => {
    const hasGhost = run.ghost.length > 0 && name in run.ghost[0];
    /** @type {Line[]} */
    const lines = [
        {points: pointsOf(run.own, run.clock, name), colour: OWN_COLOUR, dots: run.own.length <= 30},
        {points: hasGhost ? pointsOf(run.ghost, run.clock, name) : [], colour: GHOST_COLOUR, dashed: true},
    ];
    const axis = drawChart(chart, run.clock, lines);
    const picture = partOf(chart, '.picture');
    picture.onpointerdown = picture.onpointermove = (event) => {
        if (event.buttons) {
            seek(axis.fromPixel(event.clientX - picture.getBoundingClientRect().left));
        }
    };
    const gap = hasGhost ? `; largest gap to the ghost ${shortNumber(largestGap(run, name), 2)}` : '';
    const cursor = partOf(chart, '.cursor');
    cursor.removeAttribute('display');
    return (now) => {
        cursor.setAttribute('transform', `translate(${axis.toPixel(now[run.clock]).toFixed(1)})`);
        partOf(chart, '.reading').textContent = `= ${shortNumber(now[name], 5)}${gap}`;
    };
};

/** Lays out the scene and the charts for the window's width, and returns what shows a moment.
 * @type {(player: HTMLElement, run: Run, seek: (t: number) => void) => (t: number) => void} */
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
const captionOf = ({scene, ghost}) => !scene ? '' : scene.caption +
    (ghost.length > 0 ? ' The dashed ghost is the known solution.' : ' This run has no known solution.');

/** The page starts paused at a moment if its address ends in #t=2.5, and at the end of the run if
 * the reader has asked for less motion or there is no scene.
 * @type {() => void} */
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
