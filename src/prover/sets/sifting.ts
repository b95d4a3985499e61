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
  cells: number[];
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
  const [above, below]: number[][] = [[], []];
  const known = new Map<number, number>();
  for (let row = 0; row < upper.rows; row++) {
    for (let column = 0; column < lower.width; column++) {
      const end = below.length;
      let [hash, isEmpty] = [1, true];
      for (let at = row * upper.width; at < (row + 1) * upper.width; at++) {
        const branch = upper.cells[at] === NONE ? NONE : lower.cells[upper.cells[at] * lower.width + column];
        below.push(branch);
        hash = mixed(hash, branch) >> 1;
        isEmpty &&= branch === NONE;
      }
      if (isEmpty || known.has(hash)) below.length = end;
      else known.set(hash, known.size);
      above.push(isEmpty ? NONE : (known.get(hash) as number));
    }
  }
  return [
    { ...lower, rows: upper.rows, cells: above },
    { ...upper, rows: known.size, cells: below },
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
    const cells = trees.flatMap((_, row) => distinct.map((column) => column[row]));
    const level = { slot: slot as Slot, width: distinct.length, rows: trees.length, cells };
    trees = [...rows.keys()];
    return level;
  });
}
