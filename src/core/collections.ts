/** Adds to the list under a key, and returns that list. */
export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): Item[] {
  const list = lists.get(key);
  if (list) {
    list.push(item);
    return list;
  }
  const begun = [item];
  lists.set(key, begun);
  return begun;
}

/** Works something out once for each object, which must not change afterwards. */
export function remembered<Key extends object, T>(derive: (key: Key) => T): (key: Key) => T {
  const known = new WeakMap<Key, T>();
  return (key) => {
    let derived = known.get(key);
    if (derived === undefined && !known.has(key)) {
      derived = derive(key);
      known.set(key, derived);
    }
    return derived as T;
  };
}

/** All that can be reached from the start. */
export function spread<T>(start: T, next: (from: T) => Iterable<T> | undefined): Set<T> {
  const found = new Set([start]);
  for (const from of found) for (const to of next(from) ?? []) found.add(to);
  return found;
}

/** At most so many items, evenly spaced from the first to the last. */
export function spreadOver<T>(items: readonly T[], most: number): T[] {
  const count = Math.min(most, items.length);
  return Array.from(
    { length: count },
    (_, at) => items[Math.round(((items.length - 1) * at) / Math.max(1, count - 1))],
  );
}

/** A number above `failing` that passes the test, where the one before it does not. `passing` must pass. */
export function firstThat(passes: (count: number) => boolean, failing: number, passing: number): number {
  if (passing - failing <= 1) return passing;
  const middle = (failing + passing) >> 1;
  return passes(middle) ? firstThat(passes, failing, middle) : firstThat(passes, middle, passing);
}
