import { attempt, Budget, OverBudget } from "../src/prover/budget.ts";
import { searchPlainly } from "../src/prover/oracle.ts";
import { prove } from "../src/prover/prove.ts";
import { loadStory } from "../src/story/load.ts";
import { labyrinth } from "./labyrinth.ts";

const PLAIN_SECONDS = 30;

/** The result, and the CPU time in milliseconds. */
function timed<T>(work: () => T): [T, number] {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, Math.round((user + system) / 1000)];
}

/** The median of three whole proofs, each of a freshly loaded story. */
function proofTime(text: string): number {
  const times = [0, 1, 2].map(() => {
    const story = loadStory(text);
    const [proof, milliseconds] = timed(() => prove(story));
    if (!proof.winnable || !proof.complete) throw new Error(proof.summary.join(" "));
    return milliseconds;
  });
  return times.sort((a, b) => a - b)[1];
}

proofTime(labyrinth({ rooms: 30 }));

console.log(`Beside the plain search, on ever larger stories until it needs more than ${PLAIN_SECONDS} s:`);
const sideBySide = [];
for (let rooms = 6; ; rooms += 2) {
  const text = labyrinth({ rooms });
  const [truth, plain] = timed(() => attempt(() => searchPlainly(loadStory(text), new Budget(PLAIN_SECONDS))));
  if (truth instanceof OverBudget) break;
  const prover = Math.max(1, proofTime(text));
  sideBySide.push({
    rooms,
    states: truth.states.length,
    "plain ms": plain,
    "prover ms": prover,
    "times faster": Math.round(plain / prover),
  });
}
console.table(sideBySide);

console.log("Growth, in CPU ms for a whole proof:");
console.table(
  [30, 100, 300].map((rooms) => ({
    rooms,
    clean: proofTime(labyrinth({ rooms })),
    "dead end": proofTime(labyrinth({ rooms, isFlawed: true })),
    "clean, carry limit": proofTime(labyrinth({ rooms, isLimited: true })),
    "dead end, carry limit": proofTime(labyrinth({ rooms, isLimited: true, isFlawed: true })),
    keys: proofTime(labyrinth({ rooms, hasKeys: true })),
    "dark rooms": proofTime(labyrinth({ rooms, hasDark: true })),
  })),
);
