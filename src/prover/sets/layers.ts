/** Shares the moves out among the variables. Each move belongs to the first variable that has a say in it. */

import { append } from "../../core/collections.ts";
import { HERE } from "../../story/form.ts";
import { ALWAYS, type Bdd, NEVER } from "../symbolic/diagrams.ts";
import type { Edge, Relation, Rewrite, Rewrites } from "./rewrites.ts";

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
  /** By the value at the layer's depth: what can be done below it. */
  below: Layer[];
  /** By the value that they lead from: the edges of the layer's own moves, but for those in the sheaves. */
  edges: Edge[][];
  sheaves: Sheaf[];
  hasOwn: boolean;
}

/** Many edges whose rests write the same variables, such as those for dropping a thing in each room. Some are taken as one. */
export interface Sheaf {
  edges: Edge[];
  /** By a hash of the choice. A collision overwrites. */
  handfuls: Map<number, Handful>;
}

/** Some edges of a sheaf. */
export interface Handful {
  edges: readonly Edge[];
  /** Their rests as one. */
  joined: Rewrite;
  byTarget?: Bundle[];
}

/** Edges that lead to the same value, with their rests as one. */
export interface Bundle {
  to: number;
  rest: Rewrite;
  edges: readonly Edge[];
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

  layerOf(relations: readonly Relation[], depth = 0): Layer {
    const rewrites = this.rewrites.joined(relations.filter(({ written }) => written !== ALWAYS));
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

  /** `hash` must depend only on which edges of the sheaf these are. */
  handfulOf({ handfuls }: Sheaf, edges: readonly Edge[], hash: number): Handful {
    const known = handfuls.get(hash);
    if (known?.edges.length === edges.length && known.edges.every((edge, at) => edge === edges[at])) return known;
    const handful = { edges: edges.slice(), joined: this.#joined(edges) };
    handfuls.set(hash, handful);
    return handful;
  }

  /** Its edges, with those that lead to the same value as one. */
  byTarget(handful: Handful): Bundle[] {
    if (!handful.byTarget) {
      const byTarget = new Map<number, Edge[]>();
      for (const edge of handful.edges.toReversed()) append(byTarget, edge.to, edge);
      handful.byTarget = [...byTarget].map(([to, edges]) => ({ to, rest: this.#joined(edges), edges }));
    }
    return handful.byTarget;
  }

  #joined(edges: readonly Edge[]): Rewrite {
    return this.rewrites.joined(edges.map(({ rest }) => rest))[0];
  }

  #parted({ depth, rewrites }: Layer): Parts {
    const { bdd, fields } = this.rewrites;
    const { values } = fields[depth];
    const everywhere: Relation[] = rewrites.filter((rewrite) => rewrite.depth > depth);
    const byValue = values.map((): Rewrite[] => []);
    const own: Edge[] = [];
    for (const rewrite of rewrites.filter((each) => each.depth === depth)) {
      const edges = this.rewrites.edgesOf(rewrite, depth);
      const keeping = edges.filter(({ from, to, rest }) => from === to && rest.written !== ALWAYS);
      own.push(...edges.filter(({ from, to }) => from !== to));
      // A move that only reads a flag would otherwise be tried from up here, one step at a time.
      if (rewrite.isBasic || values.length <= FEW_VALUES) {
        for (const { from, rest } of keeping) byValue[from].push(rest);
        continue;
      }
      // Each different layer below is searched anew, so the values share one. Only a few that hinder a move have their own.
      const shared = this.#sharedBy(keeping, values.length);
      const alike = keeping.map(({ rest }) => ({ ...rest, pairs: bdd.and(rest.pairs, shared) }));
      if (alike.length === values.length && alike.every(({ pairs }) => pairs === shared)) everywhere.push(alike[0]);
      else if (shared !== NEVER)
        for (const [at, { from }] of keeping.entries()) byValue[from].push(this.rewrites.of(alike[at]));
      own.push(...keeping.filter(({ rest }, at) => rest.pairs !== alike[at].pairs));
    }
    const layers = new Map<string, Layer>();
    const below = byValue.map((some) => {
      const key = some.map(({ id }) => id).join();
      if (!layers.has(key)) layers.set(key, this.layerOf([...everywhere, ...some], depth + 1));
      return layers.get(key) as Layer;
    });
    return { below, hasOwn: own.length > 0, ...this.#inSheaves(own, depth) };
  }

  /** What a move does for nearly all values, such as wherever a thing lies but in a box that it fills. Or else for all. */
  #sharedBy(keeping: readonly Edge[], width: number): Bdd {
    const rests = keeping.map(({ rest }) => rest.pairs);
    const usual = rests.find((pairs) => rests.filter((other) => other === pairs).length > NEARLY_ALL * width);
    return usual ?? (rests.length < width ? NEVER : this.rewrites.bdd.all(rests));
  }

  #inSheaves(own: readonly Edge[], depth: number): Pick<Parts, "edges" | "sheaves"> {
    const alike = new Map<number, Edge[]>();
    for (const edge of own) append(alike, 2 * edge.rest.written + +edge.rest.isBasic, edge);
    const edges = this.rewrites.fields[depth].values.map((): Edge[] => []);
    const sheaves: Sheaf[] = [];
    for (const some of alike.values()) {
      if (depth < this.roomDepth && some.length >= SHEAF) sheaves.push({ edges: some, handfuls: new Map() });
      else for (const edge of some) edges[edge.from].push(edge);
    }
    return { edges, sheaves };
  }
}
