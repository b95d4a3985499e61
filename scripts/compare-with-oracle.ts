import { compareWithOracle } from "../test/prover/compare.ts";
import { randomLocks } from "../test/support/random-locks.ts";
import { randomMap } from "../test/support/random-map.ts";
import { randomStory } from "../test/support/random-story.ts";

// The prover's property test at any length: `npx tsx scripts/compare-with-oracle.ts COUNT [FIRST_SEED] [KIND]`.
const [count = 1000, firstSeed = 1] = process.argv.slice(2, 4).map(Number);
const write = { stories: randomStory, maps: randomMap, locks: randomLocks }[process.argv[4] ?? "stories"];
if (!write) throw new Error('The kind must be "stories", "maps" or "locks".');
const MAX_STATES = 1500;

const kinds: Record<string, number> = {};
let [compared, failed] = [0, 0];
for (let seed = firstSeed; compared < count; seed++) {
  const { kind, faults } = compareWithOracle(write(seed), MAX_STATES);
  kinds[kind] = (kinds[kind] ?? 0) + 1;
  if (!["invalid", "too large", "undecided"].includes(kind)) compared++;
  if (faults.length > 0) failed++;
  if (seed % 250 === 0) console.log(`So far ${compared} compared, ${failed} failed`, JSON.stringify(kinds));
  for (const fault of faults) console.log(`seed ${seed}: ${fault}`);
}
console.log(kinds);
console.log(`${compared - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
