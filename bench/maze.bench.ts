import { coldRun, RUNS } from "./cold-run.ts";

const SIDE = 1000;

/** Each is an import and a statement to time. */
const CONTENDERS: Record<string, [string, string]> = {
  "Clew, carved": [
    'import { carve } from "./src/games/grid/carve.ts"; import { Chance } from "./src/core/chance.ts";',
    `carve({ width: ${SIDE}, height: ${SIDE} }, new Chance(1))`,
  ],
  "Clew, solved and ready to draw": [
    'import { MazeGame } from "./src/games/maze/maze-game.ts";',
    `new MazeGame({ size: { width: ${SIDE}, height: ${SIDE} }, seed: 1 }).view()`,
  ],
  // rot-js counts walls as tiles, so it needs this many for as many cells.
  [`rot-js EllerMaze, ${2 * SIDE + 1}×${2 * SIDE + 1} tiles`]: [
    'import EllerMaze from "rot-js/lib/map/ellermaze.js";',
    `new EllerMaze(${2 * SIDE + 1}, ${2 * SIDE + 1}).create(() => {})`,
  ],
  [`rot-js EllerMaze, ${SIDE}×${SIDE} tiles (a quarter of the cells)`]: [
    'import EllerMaze from "rot-js/lib/map/ellermaze.js";',
    `new EllerMaze(${SIDE}, ${SIDE}).create(() => {})`,
  ],
};

console.log(`A maze of ${SIDE}×${SIDE} cells: the median time and the peak process memory of ${RUNS} cold runs.`);
console.table(Object.fromEntries(Object.entries(CONTENDERS).map(([name, code]) => [name, coldRun(...code)])));
