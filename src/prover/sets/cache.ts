/** What is cached, besides a search by a layer, which counts up from 0. The last two take one less for a search forward. */
export const [MINUS, UNION, ADDS, ZONING] = [-1, -2, -3, -5];

/** Five operands and a result. */
const WIDTH = 6;
/** At 24 bytes each. */
const MAX_ENTRIES = 1 << 22;

/** Results of operations on trees. A collision overwrites, so that the memory it takes is bounded. */
export class Cache {
  #entries = new Int32Array(WIDTH << 10);
  #mask = (1 << 10) - 1;
  #writes = 0;

  /** -1 if it is not known. The first operand must not be 0. */
  get(a: number, b: number, c: number, d: number, e: number): number {
    const entries = this.#entries;
    const at = this.#placeOf(a, b, c, d, e);
    const isSame =
      entries[at] === a &&
      entries[at + 1] === b &&
      entries[at + 2] === c &&
      entries[at + 3] === d &&
      entries[at + 4] === e;
    return isSame ? entries[at + 5] : -1;
  }

  set(a: number, b: number, c: number, d: number, e: number, result: number): number {
    if (++this.#writes > this.#mask && this.#mask + 1 < MAX_ENTRIES) this.#grow();
    const entries = this.#entries;
    const at = this.#placeOf(a, b, c, d, e);
    entries[at] = a;
    entries[at + 1] = b;
    entries[at + 2] = c;
    entries[at + 3] = d;
    entries[at + 4] = e;
    entries[at + 5] = result;
    return result;
  }

  #placeOf(a: number, b: number, c: number, d: number, e: number): number {
    return (mixed(mixed(mixed(mixed(mixed(0, a), b), c), d), e) & this.#mask) * WIDTH;
  }

  #grow(): void {
    const old = this.#entries;
    [this.#entries, this.#mask, this.#writes] = [new Int32Array(4 * old.length), 4 * this.#mask + 3, 0];
    for (let at = 0; at < old.length; at += WIDTH)
      if (old[at] !== 0) this.set(old[at], old[at + 1], old[at + 2], old[at + 3], old[at + 4], old[at + 5]);
  }
}

/** A hash, with one more number taken in. */
export function mixed(hash: number, number: number): number {
  const product = Math.imul(hash ^ number, 0x9e37_79b1);
  return product ^ (product >>> 15);
}
