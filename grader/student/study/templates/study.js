/* Draws a study's plots. Its tables are the differences, the drifts, and then each run. */
'use strict';

/**
 * From pale for the longest step to dark for the shortest.
 * @type {(index: number, count: number) => string}
 */
const runColour = (index, count) => {
    const share = index / (count - 1);
    return `hsl(${35 + 190 * share}, 75%, ${55 - 30 * share}%)`;
};

/**
 * Lines of the orders 1, 2 and 4 through the last point.
 * @type {(points: Point[]) => Line[]}
 */
const orderGuides = (points) => {
    const shown = points.filter(([, value]) => value > 0);
    const [[longest], [step, value]] = [shown[0] ?? [], shown[shown.length - 1] ?? []];
    return [1, 2, 4].map((order) => ({
                             points: [[step, value], [longest, value * (longest / step) ** order]],
                             colour: '#999',
                             dashed: true,
                         }));
};

/** @type {() => void} */
const drawStudy = () => {
    const [differences, drifts, ...runs] = [...document.querySelectorAll('.table')].map(readTable);
    const [byStep, byTime] = [partOf(document, '#by-step'), partOf(document, '#runs')];
    byStep.replaceChildren();
    byTime.replaceChildren();
    const measures = [differences, drifts].flatMap(
        ({label, names, rows}) =>
            names.slice(1).map((name) => ({
                                   chart: addChart(byStep, `${name}: size of the ${label}`),
                                   points: pointsOf(rows, 'step', name),
                               })));
    for (const {chart, points} of measures) {
        drawChart(
            chart, 'step', [{points, colour: OWN_COLOUR, dots: true}, ...orderGuides(points)],
            true);
    }

    const [clock, ...names] = runs[0].names;
    const colours = runs.map((_, i) => runColour(i, runs.length));
    names.map((name) => addChart(byTime, name))
        .forEach(
            (chart, column) => drawChart(
                chart, clock,
                runs.map(
                    ({rows}, i) =>
                        ({points: pointsOf(rows, clock, names[column]), colour: colours[i]}))));
    partOf(document, '#legend').innerHTML =
        runs.map(
                ({label}, i) => `<span class="input"><b style="color: ${colours[i]}">━</b> ${
                    asMarkup(label)}</span>`)
            .join(' ');
};

drawStudy();
addEventListener('resize', drawStudy);
