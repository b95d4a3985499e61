import { type Budget, OverBudget } from "../budget.ts";

/** A set of bit strings, or a condition on them: a node of one `Diagrams`. Equal sets are the same node. */
export type Bdd = number;
export const NEVER: Bdd = 0;
export const ALWAYS: Bdd = 1;

/** The bit that a node tests. Lower levels are tested first, and each odd one is the twin of the one before. */
export type Level = number;
const BOTTOM: Level = 0x3fff_fffe;

const AND = 0;
const OR = 1;
const MINUS = 2;
const EXISTS = 3;
const IMAGE = 4;
/** The search for the nearest member of a set settles for a near one after this many nodes. */
const MAX_COMPARED = 500;
const MAX_CACHE = 1 << 21;

/** Binary decision diagrams, hash-consed in typed arrays. Nodes are never freed; `maxNodes` bounds them. */
export class Diagrams {
  /** Level, low, high and the next node in the same bucket. */
  #nodes = new Int32Array(4 << 12);
  #buckets = new Int32Array(1 << 12);
  /** Three operands and a result. A collision overwrites. */
  #cache = new Int32Array(4 << 12);
  /** The work in hand is given up if it takes the count of nodes past this. */
  ceiling = Number.POSITIVE_INFINITY;
  #count = 2;
  #work = 0;

  constructor(
    public budget: Budget,
    private readonly maxNodes: number,
  ) {
    this.#nodes.set([BOTTOM, 0, 0, 0, BOTTOM, 1, 1, 0]);
  }

  get count(): number {
    return this.#count;
  }

  level(node: Bdd): Level {
    return this.#nodes[node << 2];
  }

  low(node: Bdd): Bdd {
    return this.#nodes[(node << 2) + 1];
  }

  high(node: Bdd): Bdd {
    return this.#nodes[(node << 2) + 2];
  }

  /** The node's two branches at a level that is not below its own. */
  lowAt(node: Bdd, level: Level): Bdd {
    return this.level(node) === level ? this.low(node) : node;
  }

  highAt(node: Bdd, level: Level): Bdd {
    return this.level(node) === level ? this.high(node) : node;
  }

  node(level: Level, low: Bdd, high: Bdd): Bdd {
    if (low === high) return low;
    const nodes = this.#nodes;
    const bucket = hash(level, low, high) & (this.#buckets.length - 1);
    for (let found = this.#buckets[bucket]; found !== 0; found = nodes[(found << 2) + 3]) {
      const at = found << 2;
      if (nodes[at + 1] === low && nodes[at + 2] === high && nodes[at] === level) return found;
    }
    if (this.#count === this.#buckets.length) {
      this.#grow();
      return this.node(level, low, high);
    }
    const at = this.#count << 2;
    nodes[at] = level;
    nodes[at + 1] = low;
    nodes[at + 2] = high;
    nodes[at + 3] = this.#buckets[bucket];
    this.#buckets[bucket] = this.#count;
    return this.#count++;
  }

  bit(level: Level): Bdd {
    return this.node(level, NEVER, ALWAYS);
  }

  and(a: Bdd, b: Bdd): Bdd {
    if (a === b || b === ALWAYS || a === NEVER) return a;
    if (a === ALWAYS || b === NEVER) return b;
    if (a > b) return this.and(b, a);
    const known = this.#recall(a, b, AND);
    if (known >= 0) return known;
    const level = Math.min(this.level(a), this.level(b));
    const low = this.and(this.lowAt(a, level), this.lowAt(b, level));
    return this.#remember(a, b, AND, this.node(level, low, this.and(this.highAt(a, level), this.highAt(b, level))));
  }

  or(a: Bdd, b: Bdd): Bdd {
    if (a === b || b === NEVER || a === ALWAYS) return a;
    if (a === NEVER || b === ALWAYS) return b;
    if (a > b) return this.or(b, a);
    const known = this.#recall(a, b, OR);
    if (known >= 0) return known;
    const level = Math.min(this.level(a), this.level(b));
    const low = this.or(this.lowAt(a, level), this.lowAt(b, level));
    return this.#remember(a, b, OR, this.node(level, low, this.or(this.highAt(a, level), this.highAt(b, level))));
  }

  minus(a: Bdd, b: Bdd): Bdd {
    if (a === b || a === NEVER || b === ALWAYS) return NEVER;
    if (b === NEVER) return a;
    const known = this.#recall(a, b, MINUS);
    if (known >= 0) return known;
    const level = Math.min(this.level(a), this.level(b));
    const low = this.minus(this.lowAt(a, level), this.lowAt(b, level));
    return this.#remember(a, b, MINUS, this.node(level, low, this.minus(this.highAt(a, level), this.highAt(b, level))));
  }

  not(a: Bdd): Bdd {
    return this.minus(ALWAYS, a);
  }

  either(test: Bdd, then: Bdd, otherwise: Bdd): Bdd {
    return then === otherwise ? then : this.or(this.and(test, then), this.minus(otherwise, test));
  }

  all(tests: readonly Bdd[]): Bdd {
    // From the deepest up, so that each step only adds to the top.
    return tests.toSorted((a, b) => this.level(b) - this.level(a)).reduce((sum, test) => this.and(test, sum), ALWAYS);
  }

  any(tests: readonly Bdd[]): Bdd {
    return tests.reduce((sum, test) => this.or(test, sum), NEVER);
  }

  /** Forgets the bits that `levels`, a conjunction of bits, names. */
  exists(set: Bdd, levels: Bdd): Bdd {
    const level = this.level(set);
    let rest = levels;
    while (rest > ALWAYS && this.level(rest) < level) rest = this.high(rest);
    if (rest === ALWAYS || set <= ALWAYS) return set;
    const known = this.#recall(set, rest, EXISTS);
    if (known >= 0) return known;
    const low = this.exists(this.low(set), rest);
    const high = this.exists(this.high(set), rest);
    return this.#remember(
      set,
      rest,
      EXISTS,
      this.level(rest) === level ? this.or(low, high) : this.node(level, low, high),
    );
  }

  /** Where the relation leads from the set. It changes only the bits in `written`. */
  image(set: Bdd, relation: Bdd, written: Bdd): Bdd {
    if (set === NEVER || relation === NEVER) return NEVER;
    const level = Math.min(this.level(set), this.level(relation)) & ~1;
    let rest = written;
    while (rest > ALWAYS && this.level(rest) < level) rest = this.high(rest);
    if (rest === ALWAYS) return this.and(set, relation);
    const operation = rest * 8 + IMAGE;
    const known = this.#recall(set, relation, operation);
    if (known >= 0) return known;

    const set0 = this.lowAt(set, level);
    const set1 = this.highAt(set, level);
    const from0 = this.lowAt(relation, level);
    const from1 = this.highAt(relation, level);
    let low: Bdd;
    let high: Bdd;
    if (this.level(rest) !== level) {
      low = this.image(set0, from0, rest);
      high = this.image(set1, from1, rest);
    } else {
      const rises = this.highAt(from0, level + 1);
      const falls = this.lowAt(from1, level + 1);
      low = this.or(this.image(set0, this.lowAt(from0, level + 1), rest), this.image(set1, falls, rest));
      high = this.or(this.image(set0, rises, rest), this.image(set1, this.highAt(from1, level + 1), rest));
    }
    return this.#remember(set, relation, operation, this.node(level, low, high));
  }

  /** The levels that the condition depends on. */
  support(set: Bdd): Set<Level> {
    const levels = new Set<Level>();
    const nodes = new Set([set]);
    for (const node of nodes) {
      if (node <= ALWAYS) continue;
      levels.add(this.level(node));
      nodes.add(this.low(node)).add(this.high(node));
    }
    return levels;
  }

  contains(set: Bdd, isSet: (level: Level) => boolean): boolean {
    let node = set;
    while (node > ALWAYS) node = isSet(this.level(node)) ? this.high(node) : this.low(node);
    return node === ALWAYS;
  }

  /** Few levels at which a member of the set differs from the given bits. The set must not be empty. */
  differences(set: Bdd, isSet: (level: Level) => boolean): Level[] {
    const distances = new Map([[ALWAYS, 0]]).set(NEVER, Number.POSITIVE_INFINITY);
    const next = (node: Bdd, differs: boolean): Bdd =>
      isSet(this.level(node)) === differs ? this.low(node) : this.high(node);
    const distance = (node: Bdd): number => {
      let known = distances.get(node);
      if (known === undefined) {
        known = distance(next(node, false));
        const isWorthTrying = known > 1 && (distances.size < MAX_COMPARED || known === Number.POSITIVE_INFINITY);
        if (isWorthTrying) known = Math.min(known, 1 + distance(next(node, true)));
        distances.set(node, known);
      }
      return known;
    };
    const levels: Level[] = [];
    for (let node = set; node > ALWAYS; ) {
      const differs = distance(node) < distance(next(node, false));
      if (differs) levels.push(this.level(node));
      node = next(node, differs);
    }
    return levels;
  }

  #recall(a: Bdd, b: Bdd, operation: number): Bdd {
    const cache = this.#cache;
    const at = (hash(a, b, operation) << 2) & (cache.length - 1);
    return cache[at] === a && cache[at + 1] === b && cache[at + 2] === operation ? cache[at + 3] : -1;
  }

  #remember(a: Bdd, b: Bdd, operation: number, result: Bdd): Bdd {
    if ((++this.#work & 0x3fff) === 0) this.#check();
    const cache = this.#cache;
    const at = (hash(a, b, operation) << 2) & (cache.length - 1);
    cache[at] = a;
    cache[at + 1] = b;
    cache[at + 2] = operation;
    cache[at + 3] = result;
    return result;
  }

  #check(): void {
    this.budget.check();
    if (this.#count > this.ceiling) throw new OverBudget("memory");
  }

  #grow(): void {
    const size = this.#buckets.length * 2;
    if (size > this.maxNodes) throw new OverBudget("memory");
    const nodes = new Int32Array(size * 4);
    nodes.set(this.#nodes);
    const buckets = new Int32Array(size);
    for (let node = 2; node < this.#count; node++) {
      const at = node << 2;
      const bucket = hash(nodes[at], nodes[at + 1], nodes[at + 2]) & (size - 1);
      nodes[at + 3] = buckets[bucket];
      buckets[bucket] = node;
    }
    this.#nodes = nodes;
    this.#buckets = buckets;
    if (size <= MAX_CACHE) this.#cache = new Int32Array(size * 4);
  }
}

function hash(a: number, b: number, c: number): number {
  const mixed = Math.imul(a, 0x9e37_79b1) + Math.imul(b, 0x85eb_ca77) + Math.imul(c, 0xc2b2_ae3d);
  return mixed ^ (mixed >>> 15);
}
