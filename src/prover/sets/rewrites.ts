/** Relations between states, taken apart one variable at a time. */

import { append } from "../../core/collections.ts";
import { ALWAYS, type Bdd, type Diagrams, type Level, NEVER } from "../symbolic/diagrams.ts";
import type { Field } from "../symbolic/encoding.ts";
import type { Path } from "./forest.ts";
import { edgesIn, type Group } from "./groups.ts";
import { passingOver, type Stretch, stretchesOf } from "./stretches.ts";

export interface Relation {
  /** Between the variables and their twins, which stand for the state after it. */
  pairs: Bdd;
  /** The bits of the variables that it may change. It leaves the others alone. */
  written: Bdd;
  /** Little else can be done without it, as with walking. So it is played out for each value of what it reads, apart. */
  isBasic: boolean;
}

/** Changes nothing, in the states of the set. */
export const staying = (where: Bdd = ALWAYS): Relation => ({ pairs: where, written: ALWAYS, isBasic: false });

/** There is one object for each relation. */
export interface Rewrite extends Relation {
  id: number;
  /** Of the first variable that it reads or writes. */
  depth: number;
  /** At that depth and above it, once they are needed. */
  stretches: readonly Stretch[] | null;
  above: readonly Stretch[] | null;
}

/** What a rewrite does to one variable, and what it must then do to those below. */
export interface Edge {
  from: number;
  to: number;
  rest: Rewrite;
}

export class Rewrites {
  readonly #known = new Map<Bdd, Rewrite[]>();
  #count = 0;
  /** By level of a diagram. */
  readonly #depths: number[] = [];

  /** Backward, each rewrite leads from the state after a move to the one before. */
  constructor(
    readonly bdd: Diagrams,
    readonly fields: readonly Field[],
    readonly direction: "forward" | "backward",
  ) {
    for (const [depth, { levels }] of fields.entries())
      for (const level of levels) this.#depths[level] = this.#depths[level + 1] = depth;
  }

  of({ pairs, written, isBasic }: Relation): Rewrite {
    let rewrite = this.#known.get(pairs)?.find((each) => each.written === written && each.isBasic === isBasic);
    if (!rewrite) {
      const depth = this.#depths[Math.min(this.bdd.level(pairs), this.bdd.level(written))] ?? this.fields.length;
      rewrite = { pairs, written, isBasic, id: this.#count++, depth, stretches: null, above: null };
      append(this.#known, pairs, rewrite);
    }
    return rewrite;
  }

  /** Rewrites that write the same variables, as one. */
  joined(alike: readonly Rewrite[]): Rewrite {
    return alike.length === 1
      ? alike[0]
      : this.of({ ...alike[0], pairs: this.bdd.any(alike.map(({ pairs }) => pairs)) });
  }

  edgesOf(rewrite: Rewrite, depth: number): Edge[] {
    return rewrite.depth > depth
      ? this.fields[depth].values.map((_, value) => ({ from: value, to: value, rest: rewrite }))
      : this.#edges(rewrite);
  }

  stretchesOf(rewrite: Rewrite, depth: number): readonly Stretch[] {
    if (rewrite.depth > depth) {
      rewrite.above ??= [passingOver(rewrite)];
      return rewrite.above;
    }
    rewrite.stretches ??= stretchesOf(this.#edges(rewrite), this.fields[depth].values.length);
    return rewrite.stretches;
  }

  /** What a group of the stretch's edges does to the variables below. */
  restOf(stretch: Stretch, { bundle }: Group): Rewrite {
    if (!bundle) return stretch.rest;
    bundle.joined ??= this.joined(edgesIn(bundle, stretch).map(({ rest }) => rest));
    return bundle.joined;
  }

  /** Whether it leads from the one path to the other, in the variables that it reads and writes. */
  leads({ pairs }: Rewrite, from: Path, to: Path): boolean {
    const [before, after] = this.direction === "forward" ? [from, to] : [to, from];
    return this.bdd.contains(pairs, (level) => {
      const depth = this.#depths[level];
      const place = this.fields[depth].levels.toReversed().indexOf(level & ~1);
      return (((level % 2 === 0 ? before : after)[depth] >> place) & 1) === 1;
    });
  }

  #edges(rewrite: Rewrite): Edge[] {
    const { bdd } = this;
    const { levels, values } = this.fields[rewrite.depth];
    const isWritten = bdd.level(rewrite.written) === levels[0];
    const written = isWritten ? levels.reduce((rest) => bdd.high(rest), rewrite.written) : rewrite.written;
    const side = (node: Bdd, level: Level, bit: number): Bdd =>
      bit ? bdd.highAt(node, level) : bdd.lowAt(node, level);
    const edges: Edge[] = [];
    const visit = (pairs: Bdd, at: number, before: number, after: number): void => {
      if (pairs === NEVER || Math.max(before, after) >= values.length) return;
      if (at === levels.length) {
        const [from, to] = this.direction === "forward" ? [before, after] : [after, before];
        edges.push({ from, to, rest: this.of({ pairs, written, isBasic: rewrite.isBasic }) });
        return;
      }
      for (let bits = 0; bits < 4; bits += isWritten ? 1 : 3) {
        const bit = bits >> 1;
        const twin = bits & 1;
        visit(side(side(pairs, levels[at], bit), levels[at] + 1, twin), at + 1, 2 * before + bit, 2 * after + twin);
      }
    };
    visit(rewrite.pairs, 0, 0, 0);
    return edges;
  }
}
