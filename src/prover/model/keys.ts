/** A set of latches, one bit for each. */
export type Latches = bigint;

/** Sets of latches, any one of which opens something. None contains another. */
export type Keys = readonly Latches[];

/** Leaving keys out only makes a way seem shut that is open, which costs a reduction and never a verdict. */
const MAX_KEYS = 64;

export function opens(latches: Latches, keys: Keys): boolean {
  return keys.some((key) => (key & latches) === key);
}

/** It is `known` itself if the others add nothing. */
export function eitherOf(known: Keys, others: Keys): Keys {
  let keys = known;
  for (const other of others) {
    if (opens(other, keys)) continue;
    const kept = keys.filter((key) => (key & other) !== other);
    if (kept.length < MAX_KEYS) keys = [...kept, other];
  }
  return keys;
}

export function bothOf(some: Keys, others: Keys): Keys {
  return eitherOf(
    [],
    some.flatMap((one) => others.map((other) => one | other)),
  );
}
