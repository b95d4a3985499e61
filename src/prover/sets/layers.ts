/** Shares the moves out among the variables. Each move belongs to the first variable that has a say in it. */

import { append, remembered } from "../../core/collections.ts";
import { HERE } from "../../story/form.ts";
import { ALWAYS, type Bdd, NEVER } from "../symbolic/diagrams.ts";
import type { Edge, Relation, Rewrite, Rewrites } from "./rewrites.ts";
import { type Stretch, stretchesOf } from "./stretches.ts";

/** What can be done to the variables from some depth down, while those above keep some values. */
export interface Layer {
  id: number;
  depth: number;
  rewrites: readonly Rewrite[];
  parts?: Parts;
  /** Whether its moves can do all that a rewrite does, once that is asked. */
  covers: Map<Rewrite, boolean>;
}

export interface Parts {
  /** By the value at the layer's depth: what can be done below it, and the next value for which that differs. */
  below: Layer[];
  ends: Int32Array;
  /** By the value that they lead from: the edges of the layer's own moves, but for those in the sheaf. */
  edges: Edge[][];
  /** The edges of those moves that have many, such as dropping a thing in each room. */
  sheaf: Stretch[];
  hasOwn: boolean;
}

/** What a move adds to the parts of each layer whose variable has a say in it. */
interface Share {
  /** What it does below, for all values or for some. */
  everywhere: Rewrite[];
  byValue: Edge[];
  edges: Edge[];
  sheaf: Stretch[];
}

const SHEAF = 9;
const FEW_VALUES = 3;
const NEARLY_ALL = 0.75;

export class Layers {
  readonly #known = new Map<string, Layer>();
  readonly roomDepth: number;

  constructor(private readonly rewrites: Rewrites) {
    this.roomDepth = rewrites.fields.findIndex(({ slot }) => slot === HERE);
  }

  /**
   * Moves that write the same variables become one. Ways out do so only once the same variable comes first in them, since
   * there is a way to join them for each choice of the gates that are open, and few of those are ever met.
   */
  layerOf(relations: readonly Relation[], depth = 0): Layer {
    const alike = new Map<number, Rewrite[]>();
    for (const relation of relations) {
      if (relation.written === ALWAYS || relation.pairs === NEVER) continue;
      const rewrite = this.rewrites.of(relation);
      const kind = rewrite.isBasic ? rewrite.depth + 1 : 0;
      append(alike, rewrite.written * (this.rewrites.fields.length + 1) + kind, rewrite);
    }
    const rewrites = [...alike].sort(([a], [b]) => a - b).map(([, some]) => this.rewrites.joined(some));
    const key = `${depth} ${rewrites.map(({ id }) => id)}`;
    if (!this.#known.has(key)) this.#known.set(key, { id: this.#known.size, depth, rewrites, covers: new Map() });
    return this.#known.get(key) as Layer;
  }

  partsOf(layer: Layer): Parts {
    layer.parts ??= this.#parted(layer);
    return layer.parts;
  }

  /** Whether the rewrite leads nowhere new from a set that is played out. It is so for most moves, once they have moved their thing. */
  covers({ covers, rewrites }: Layer, rewrite: Rewrite): boolean {
    const { pairs, written } = rewrite;
    let isCovered = written === ALWAYS || covers.get(rewrite);
    if (isCovered === undefined) {
      isCovered = rewrites.some(
        (own) => own.written === written && this.rewrites.bdd.minus(pairs, own.pairs) === NEVER,
      );
      covers.set(rewrite, isCovered);
    }
    return isCovered;
  }

  #parted({ depth, rewrites }: Layer): Parts {
    const { values } = this.rewrites.fields[depth];
    const shares = rewrites.filter((rewrite) => rewrite.depth === depth).map(this.#shareOf);
    const everywhere = [
      ...rewrites.filter((rewrite) => rewrite.depth > depth),
      ...shares.flatMap((each) => each.everywhere),
    ];
    const [byValue, edges] = [values.map((): Rewrite[] => []), values.map((): Edge[] => [])];
    for (const share of shares) {
      for (const { from, rest } of share.byValue) byValue[from].push(rest);
      for (const edge of share.edges) edges[edge.from].push(edge);
    }
    const layers = new Map<string, Layer>();
    const below = byValue.map((some) => {
      const key = some.map(({ id }) => id).join();
      if (!layers.has(key)) layers.set(key, this.layerOf([...everywhere, ...some], depth + 1));
      return layers.get(key) as Layer;
    });
    const ends = new Int32Array(below.length);
    for (let value = below.length - 1; value >= 0; value--)
      ends[value] = below[value] === below[value + 1] ? ends[value + 1] : value + 1;
    const sheaf = shares.flatMap((each) => each.sheaf);
    return { below, ends, edges, sheaf, hasOwn: sheaf.length > 0 || edges.some(({ length }) => length > 0) };
  }

  readonly #shareOf = remembered((rewrite: Rewrite): Share => {
    const { rewrites } = this;
    const { depth } = rewrite;
    const width = rewrites.fields[depth].values.length;
    const edges = rewrites.edgesOf(rewrite, depth);
    const keeping = edges.filter(({ from, to, rest }) => from === to && rest.written !== ALWAYS);
    const own = edges.filter(({ from, to }) => from !== to);
    // A move that only reads a flag would otherwise be tried from up here, one step at a time.
    let lowered = keeping;
    if (!rewrite.isBasic && width > FEW_VALUES) {
      // Each different layer below is searched anew, so the values share one. Only a few that hinder a move have their own.
      const shared = this.#sharedBy(keeping, width);
      lowered = keeping.map((edge) => ({
        ...edge,
        rest: rewrites.of({ ...edge.rest, pairs: rewrites.bdd.and(edge.rest.pairs, shared) }),
      }));
      own.push(...keeping.filter(({ rest }, at) => rest !== lowered[at].rest));
    }
    const isEverywhere = lowered.length === width && lowered.every(({ rest }) => rest === lowered[0].rest);
    const isSheaf = depth < this.roomDepth && own.length >= SHEAF;
    return {
      everywhere: isEverywhere ? [lowered[0].rest] : [],
      byValue: isEverywhere ? [] : lowered.filter(({ rest }) => rest.pairs !== NEVER),
      edges: isSheaf ? [] : own,
      sheaf: isSheaf ? stretchesOf(own, width) : [],
    };
  });

  /** What a move does for nearly all values, such as wherever a thing lies but in a box that it fills. Or else for all. */
  #sharedBy(keeping: readonly Edge[], width: number): Bdd {
    const rests = keeping.map(({ rest }) => rest.pairs);
    const usual = rests.find((pairs) => rests.filter((other) => other === pairs).length > NEARLY_ALL * width);
    return usual ?? (rests.length < width ? NEVER : this.rewrites.bdd.all(rests));
  }
}
