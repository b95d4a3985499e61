/** A gate of a `Graph`. */
export type Gate = number;

export const ALWAYS: Gate = 0;
export const NEVER: Gate = 1;
export const NO_GATE: Gate = -1;

/** Every delay, with its noise, is below this. */
const HORIZON = 512;
/** More than any gate is ever given. */
const BLOCKED = 2 ** 31 - 1;
const MAX_NEED = 2 ** 29;

export interface Input {
  gate: Gate;
  amount: number;
}

export interface Spreading {
  blocked?: readonly Gate[];
  /** It stops as soon as this gate opens. */
  goal?: Gate;
  /** Any number but 0 varies the delays a little, so that other ways come first. */
  noise?: number;
}

/**
 * An AND/OR graph, with sums. A gate opens once its open inputs give it as much as it needs, and never closes. Gates
 * may be added at any time.
 */
export class Graph {
  size = 0;
  #edgeCount = 0;
  #need = new Int32Array(1024);
  #delay = new Int32Array(1024);
  #lastOut = new Int32Array(1024);
  #lastIn = new Int32Array(1024);
  /** Five numbers for each edge: to, amount, the source's previous edge, from, the target's previous edge. */
  #edges = new Int32Array(5120);

  /** A copy of the edges before `packedEdges`, side by side for each source, which is several times faster to follow. */
  #packed = new Int32Array(0);
  #starts = new Int32Array(1);
  #packedEdges = 0;

  /** After `spread`: a gate is open if it lacks nothing. Only then do its `time` and `cause` mean anything. */
  lack = new Int32Array(1024);
  time = new Int32Array(1024);
  /** The input that opened it, or NO_GATE if it was open from the start. */
  cause = new Int32Array(1024);
  #queued = new Int32Array(1024);
  readonly #buckets = new Int32Array(HORIZON);

  constructor() {
    this.add();
    this.add();
  }

  add(need = 1, delay = 0): Gate {
    if (this.size === this.#need.length) {
      [this.#need, this.#delay, this.#lastOut, this.#lastIn] = [
        this.#need,
        this.#delay,
        this.#lastOut,
        this.#lastIn,
      ].map(doubled);
      [this.lack, this.time, this.cause, this.#queued] = [this.lack, this.time, this.cause, this.#queued].map(doubled);
    }
    this.#need[this.size] = need;
    this.#delay[this.size] = delay;
    this.#lastOut[this.size] = this.#lastIn[this.size] = -1;
    return this.size++;
  }

  connect(from: Gate, to: Gate, amount = 1): void {
    if (from === NEVER) return;
    const edge = 5 * this.#edgeCount++;
    if (edge === this.#edges.length) this.#edges = doubled(this.#edges);
    const edges = this.#edges;
    edges[edge] = to;
    edges[edge + 1] = amount;
    edges[edge + 2] = this.#lastOut[from];
    edges[edge + 3] = from;
    edges[edge + 4] = this.#lastIn[to];
    this.#lastOut[from] = this.#lastIn[to] = edge;
  }

  all(inputs: readonly Gate[], delay = 0): Gate {
    if (inputs.includes(NEVER)) return NEVER;
    const needed = inputs.filter((input) => input !== ALWAYS);
    if (needed.length <= 1 && delay === 0) return needed[0] ?? ALWAYS;
    if (needed.length === 0) needed.push(ALWAYS);
    return this.#fed(this.add(needed.length, delay), needed);
  }

  any(inputs: readonly Gate[]): Gate {
    if (inputs.includes(ALWAYS)) return ALWAYS;
    const possible = inputs.filter((input) => input !== NEVER);
    return possible.length <= 1 ? (possible[0] ?? NEVER) : this.#fed(this.add(), possible);
  }

  atLeast(need: number, inputs: readonly Input[]): Gate {
    if (need > inputs.reduce((total, { amount }) => total + amount, 0)) return NEVER;
    if (need <= 0 || need > MAX_NEED) return ALWAYS;
    const sum = this.add(need);
    for (const { gate, amount } of inputs) this.connect(gate, sum, Math.min(amount, need));
    return sum;
  }

  needOf(gate: Gate): number {
    return this.#need[gate];
  }

  /** In the order in which they were connected. */
  inputsOf(gate: Gate): Input[] {
    const edges = this.#edges;
    const inputs: Input[] = [];
    for (let edge = this.#lastIn[gate]; edge >= 0; edge = edges[edge + 4]) {
      inputs.push({ gate: edges[edge + 3], amount: edges[edge + 1] });
    }
    return inputs.reverse();
  }

  /** Opens these gates and all that follows from them, earliest first. */
  spread(open: readonly Gate[], { blocked = [], goal = NO_GATE, noise = 0 }: Spreading = {}): void {
    if (this.#edgeCount * 5 > this.#packedEdges * 1.25) this.#pack();
    const { lack, time, cause } = this;
    const [starts, packed, packedEdges, packedGates] = [
      this.#starts,
      this.#packed,
      this.#packedEdges,
      this.#starts.length - 1,
    ];
    const [edges, delays, lastOut, queued, buckets] = [
      this.#edges,
      this.#delay,
      this.#lastOut,
      this.#queued,
      this.#buckets,
    ];
    lack.set(this.#need.subarray(0, this.size));
    buckets.fill(NO_GATE);
    for (const gate of blocked) lack[gate] = BLOCKED;
    let pending = 0;
    for (const gate of [ALWAYS, ...open]) {
      if (lack[gate] === 0) continue;
      lack[gate] = time[gate] = 0;
      cause[gate] = NO_GATE;
      queued[gate] = buckets[0];
      buckets[0] = gate;
      pending++;
    }
    const feed = (from: Gate, to: Gate, amount: number, now: number): void => {
      if (lack[to] <= 0) return;
      lack[to] -= amount;
      if (lack[to] > 0) return;
      time[to] = delays[to] === 0 ? now : now + delays[to] + (Math.imul(to, noise) >>> 27);
      cause[to] = from;
      queued[to] = buckets[time[to] % HORIZON];
      buckets[time[to] % HORIZON] = to;
      pending++;
    };
    for (let now = 0; pending > 0 && !(goal >= 0 && lack[goal] <= 0); now++) {
      const bucket = now % HORIZON;
      for (let from = buckets[bucket]; from >= 0; from = buckets[bucket]) {
        buckets[bucket] = queued[from];
        pending--;
        const end = from < packedGates ? starts[from + 1] : 0;
        for (let at = from < packedGates ? starts[from] : 0; at < end; at += 2)
          feed(from, packed[at], packed[at + 1], now);
        for (let edge = lastOut[from]; edge >= packedEdges; edge = edges[edge + 2])
          feed(from, edges[edge], edges[edge + 1], now);
      }
    }
  }

  /** Keeps the outcome of the last `spread`. It also answers for later gates, which must not feed earlier ones. */
  snapshot(): (gate: Gate) => boolean {
    const lack = this.lack.slice(0, this.size);
    const openedLater = new Set<Gate>();
    const isOpen = (gate: Gate): boolean => (gate < lack.length ? lack[gate] <= 0 : openedLater.has(gate));
    const given = (gate: Gate): number =>
      this.inputsOf(gate).reduce((total, input) => total + (isOpen(input.gate) ? input.amount : 0), 0);
    let known = lack.length;
    return (asked) => {
      if (asked < known) return isOpen(asked);
      for (let count = -1; count < openedLater.size; ) {
        count = openedLater.size;
        for (let gate = known; gate < this.size; gate++) {
          if (!isOpen(gate) && given(gate) >= this.#need[gate]) openedLater.add(gate);
        }
      }
      known = this.size;
      return isOpen(asked);
    };
  }

  #pack(): void {
    const edges = this.#edges;
    const [starts, packed] = [new Int32Array(this.size + 1), new Int32Array(2 * this.#edgeCount)];
    for (let gate = 0, at = 0; gate < this.size; starts[++gate] = at) {
      for (let edge = this.#lastOut[gate]; edge >= 0; edge = edges[edge + 2]) {
        packed[at++] = edges[edge];
        packed[at++] = edges[edge + 1];
      }
    }
    [this.#starts, this.#packed, this.#packedEdges] = [starts, packed, 5 * this.#edgeCount];
  }

  #fed(gate: Gate, inputs: readonly Gate[]): Gate {
    for (const input of inputs) this.connect(input, gate);
    return gate;
  }
}

function doubled(numbers: Int32Array): Int32Array<ArrayBuffer> {
  const longer = new Int32Array(2 * numbers.length);
  longer.set(numbers);
  return longer;
}
