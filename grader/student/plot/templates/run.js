/* One run as the page knows it: its rows, its inputs, its scene and its ghost. */
'use strict';

/**
 * The driver's parameters, as the run had them.
 * @typedef {object} Inputs
 * @property {(name: string) => number} number
 * @property {(name: string) => number[]} vector
 * @property {(name: string) => string} word
 * @property {(name: string) => boolean} given Whether the run's arguments name it.
 */

/**
 * handouts/manual/writing-a-lab.md explains the parts.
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

/**
 * @typedef {{names: string[], clock: string, own: Row[], ghost: Row[], inputs: Inputs,
 *     scene?: Scene, start: number, end: number}} Run
 */

const GHOST_ROWS = 1000;

/** @type {Scene[]} */
const SCENES = [];

/**
 * A lab's scene.js calls this. The first scene whose columns the run has is shown.
 * @type {(scene: Scene) => void}
 */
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

/**
 * The known solution at the run's own times, and at enough others to look smooth.
 * @type {(run: Run) => Row[]}
 */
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
    const run =
        {names, clock: names[0], own, ghost: [], inputs: readInputs(player), scene, start, end};
    run.ghost = ghostOf(run);
    scene?.derive?.(run.own, run.inputs);
    scene?.derive?.(run.ghost, run.inputs);
    return run;
};
