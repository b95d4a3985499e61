/**
 * A set is far smaller if the variables that have to do with each other are near each other, and which those are only
 * shows once the set is found. So each is moved through the others in turn, and left where the set is smallest.
 */

import { HERE, type Slot } from "../../story/form.ts";
import type { Field } from "../symbolic/encoding.ts";
import { mixed } from "./cache.ts";
import { EMPTY, type Forest, type Subtree, type Tree } from "./forest.ts";
import { bagsIn } from "./purpose.ts";
import type { Space } from "./space.ts";

/** The trees at one depth, as a table. Each has a row of branches, which are rows of the next level, or NONE. */
interface Level {
  slot: Slot;
  width: number;
  rows: number;
  cells: Int32Array;
}

const NONE = -1;
const PASSES = 2;
/** The first order has its reasons, so a variable only moves for this much gain. */
const WORTH_A_MOVE = 0.98;
const WORTH_GOING_ON = 0.995;
/** It is not moved on once the set has grown by this much. */
const TOO_LARGE = 1.5;
/** To begin again pays if the set shrinks to this share, less so many trees. */
const [WORTH_A_START, COST_OF_A_START] = [0.75, 500];

const sizeOf = (levels: readonly Level[]): number => levels.reduce((sum, { rows }) => sum + rows, 0);

/** An order in which the set would be so much smaller that a search had better begin again. */
export function betterOrder(space: Space, { depth, tree }: Subtree): Slot[] | undefined {
  const { task, forest, order } = space;
  const fields = space.fields.slice(depth);
  // Nearly every move reads these, so they stay below the variables that the moves are about.
  const anchors = [HERE, ...bagsIn(task).map((bag) => task.things[bag]?.place)];
  const movable = space.fields.findIndex(({ slot }) => anchors.includes(slot as Slot)) - depth;
  const levels = levelsOf(forest, tree, fields);
  const [first, worthIt] = [levels.slice(0, Math.max(0, movable)), WORTH_A_START * sizeOf(levels) - COST_OF_A_START];
  const rest = sizeOf(levels) - sizeOf(first);
  if (rest > worthIt) return undefined;
  let sifted = first;
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { slot } of first.toReversed()) {
      space.bdd.budget.check();
      sifted = withBestPlaceFor(slot, sifted);
    }
  }
  if (rest + sizeOf(sifted) > worthIt) return undefined;
  const replacing = new Map(first.map(({ slot }, at) => [slot, sifted[at].slot]));
  return order.map((slot) => replacing.get(slot) ?? slot);
}

function withBestPlaceFor(slot: Slot, levels: Level[]): Level[] {
  let [best, bar] = [levels, WORTH_A_MOVE * sizeOf(levels)];
  for (const way of [1, -1]) {
    const moved = levels.slice();
    for (let at = levels.findIndex((level) => level.slot === slot); moved[at + way]; at += way) {
      const upper = Math.min(at, at + way);
      moved.splice(upper, 2, ...swapped(moved[upper], moved[upper + 1]));
      const size = sizeOf(moved);
      if (size > TOO_LARGE * bar) break;
      if (size < bar) [best, bar] = [moved.slice(), WORTH_GOING_ON * size];
    }
  }
  return best;
}

/** Rows are told apart by a hash alone. A collision only makes a size a little wrong. */
function swapped(upper: Level, lower: Level): [Level, Level] {
  const above = new Int32Array(upper.rows * lower.width);
  const below = new Int32Array(above.length * upper.width);
  const mask = 2 ** Math.ceil(Math.log2(2 * above.length)) - 1;
  // For each place, a hash and one more than its row.
  const table = new Int32Array(2 * (mask + 1));
  let rows = 0;
  for (let cell = 0; cell < above.length; cell++) {
    const start = Math.floor(cell / lower.width) * upper.width;
    const column = cell % lower.width;
    let hash = 1;
    let all = NONE;
    for (let at = 0; at < upper.width; at++) {
      const row = upper.cells[start + at];
      const branch = row === NONE ? NONE : lower.cells[row * lower.width + column];
      below[rows * upper.width + at] = branch;
      hash = mixed(hash, branch);
      all &= branch;
    }
    let place = hash & mask;
    while (table[2 * place + 1] !== 0 && table[2 * place] !== hash) place = (place + 1) & mask;
    if (all !== NONE && table[2 * place + 1] === 0) {
      table[2 * place] = hash;
      table[2 * place + 1] = ++rows;
    }
    above[cell] = table[2 * place + 1] - 1;
  }
  return [
    { slot: lower.slot, width: lower.width, rows: upper.rows, cells: above },
    { slot: upper.slot, width: upper.width, rows, cells: below.subarray(0, rows * upper.width) },
  ];
}

/** Values that have the same branch in every tree, as most rooms do for a thing's place, share a column. */
function levelsOf(forest: Forest, tree: Tree, fields: readonly Field[]): Level[] {
  let trees = [tree];
  return fields.map(({ slot, values }) => {
    const rows = new Map<Tree, number>();
    const rowOf = (branch: Tree): number => rows.get(branch) ?? rows.set(branch, rows.size).size - 1;
    const columns = values.map((_, value) =>
      trees.map((each) => forest.branch(each, value)).map((branch) => (branch === EMPTY ? NONE : rowOf(branch))),
    );
    const distinct = [...new Map(columns.map((column) => [column.join(), column])).values()];
    const cells = Int32Array.from(trees.flatMap((_, row) => distinct.map((column) => column[row])));
    const level = { slot: slot as Slot, width: distinct.length, rows: trees.length, cells };
    trees = [...rows.keys()];
    return level;
  });
}
