import { parseArgs } from "node:util";
import { compareInDetail, MOST_PASSED_OVER, PASSED_OVER } from "../test/prover/compare.ts";
import { GENERATORS } from "../test/support/random-kinds.ts";

// The prover's property test at any length:
//   npx tsx scripts/compare-with-oracle.ts [COUNT] [FIRST_SEED] [KIND] [--every-line] [--max-states N] [--show]
// COUNT stories are shared among the kinds, unless one is named. `--show` prints each story that has a fault.
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    "every-line": { type: "boolean", default: false },
    "max-states": { type: "string", default: "3000" },
    show: { type: "boolean", default: false },
  },
});
const [count = 1000, firstSeed = 1] = positionals.slice(0, 2).map(Number);
const options = { maxStates: Number(values["max-states"]), typesEveryLine: values["every-line"] };
const generators = Object.entries(GENERATORS).filter(([name]) => name === (positionals[2] ?? name));
if (generators.length === 0 || ![count, firstSeed, options.maxStates].every(Number.isInteger) || count < 1) {
  console.error(`Give a count, a first seed and one of these kinds: ${Object.keys(GENERATORS).join(", ")}.`);
  process.exit(2);
}

const COLUMNS = ["clean", "dead end", "unwinnable", ...PASSED_OVER, "by argument", "by sets", "faulty"];
const blankRow = () => Object.fromEntries(COLUMNS.map((column) => [column, 0]));
const table = Object.fromEntries(generators.map(([name]) => [name, blankRow()]));
const all = blankRow();

for (let index = 0; index < count; index++) {
  const [name, write] = generators[index % generators.length];
  const seed = firstSeed + Math.floor(index / generators.length);
  const { kind, faults, isArgued, isSettledBySets } = compareInDetail(write(seed), options);
  for (const row of [table[name], all]) {
    row[kind]++;
    if (isArgued) row["by argument"]++;
    if (isSettledBySets) row["by sets"]++;
    if (faults.length > 0) row.faulty++;
  }
  if (kind === "undecided") console.log(`${name} ${seed}: undecided`);
  for (const fault of faults) console.log(`${name} ${seed}: ${fault}`);
  if (values.show && faults.length > 0) console.log(write(seed));
  if (index % 500 === 499) console.log(`So far ${index + 1} stories, ${all.faulty} with faults`);
}

const passedOver = PASSED_OVER.reduce((sum, kind) => sum + all[kind], 0);
const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
console.table({ ...table, all });
console.log(`${percent(passedOver / count)} were passed over, and ${percent(MOST_PASSED_OVER)} may be.`);
console.log(`${count - passedOver} compared, ${all.faulty} with faults`);
process.exitCode = all.faulty > 0 || passedOver / count > MOST_PASSED_OVER ? 1 : 0;
