import { EndlessChain } from "../../src/engine/machine/machine.ts";
import { prove } from "../../src/prover/prove.ts";
import { loadStory, readStory } from "../../src/story/load.ts";
import { falseClaims, omissions } from "./oracle/claims.ts";
import { Oracle, TooLarge } from "./oracle/oracle.ts";

/** The kinds of story on which the comparison has no say, or not the last word. */
export const PASSED_OVER = ["invalid", "too large", "undecided"];
/** Of any run of generated stories. */
export const MOST_PASSED_OVER = 0.15;

const TIME_LIMIT = 20;

/** The story's true `kind`, and the `faults` that the oracle finds in its proofs. */
export function compareWithOracle(text, maxStates) {
  const { kind, faults } = compareInDetail(text, { maxStates });
  return { kind, faults };
}

/**
 * Proves a story as `check` does, by the arguments alone and by the search of sets alone, and has the oracle judge each proof.
 * It `isArgued` if the local arguments settled it alone.
 */
export function compareInDetail(text, oracleOptions) {
  const { story } = readStory(text);
  if (!story) return passOver("invalid");
  try {
    return judge(story, new Oracle(story, oracleOptions));
  } catch (error) {
    if (error instanceof TooLarge) return passOver("too large");
    if (error instanceof EndlessChain) return passOver("invalid");
    throw error;
  }
}

/** The `faults` in what the sets alone say of forty generated stories, and the `kinds` of story that they settle. */
export function judgeSetsOn(storyOf) {
  const [faults, kinds] = [[], new Set()];
  for (let seed = 1; seed <= 40; seed++) {
    const story = loadStory(storyOf(seed));
    const proof = prove(story, { only: "sets" });
    faults.push(...falseClaims(proof, new Oracle(story, { maxStates: 5000 })).map((fault) => `seed ${seed}: ${fault}`));
    if (proof.winnable && proof.complete) kinds.add(proof.deadEnds.length > 0 ? "dead end" : "clean");
  }
  return { faults, kinds };
}

const passOver = (kind) => ({ kind, faults: [], isArgued: false, isSettledBySets: false });

function judge(story, oracle) {
  const [searched, argued, bySets] = [undefined, "arguments", "sets"].map((only) => proveOrCrash(story, only));
  const faultsIn = (proof) => (proof.crash ? [proof.crash] : falseClaims(proof, oracle));
  const truth = !oracle.winnable ? "unwinnable" : oracle.deadEnd ? "dead end" : "clean";
  return {
    kind: searched.complete ? truth : "undecided",
    faults: [
      ...faultsIn(searched),
      ...(searched.complete ? omissions(searched, oracle) : []),
      ...faultsIn(argued).map((fault) => `by argument alone, ${fault}`),
      ...faultsIn(bySets).map((fault) => `by sets alone, ${fault}`),
    ],
    isArgued: argued.complete === true,
    isSettledBySets: bySets.complete === true,
  };
}

/** A crash is one story's fault, and must not end a long run. */
function proveOrCrash(story, only) {
  try {
    return prove(story, { timeLimit: TIME_LIMIT, only });
  } catch (error) {
    return { crash: `the prover crashed: ${error.stack}` };
  }
}
