import { EndlessChain } from "../../src/engine/machine/machine.ts";
import { prove } from "../../src/prover/prove.ts";
import { readStory } from "../../src/story/load.ts";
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
 * Proves a story with the state-by-state search and without, and has the oracle judge both proofs.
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

const passOver = (kind) => ({ kind, faults: [], isArgued: false });

function judge(story, oracle) {
  const [searched, argued] = [true, false].map((exhaustive) => proveOrCrash(story, exhaustive));
  const faultsIn = (proof) => (proof.crash ? [proof.crash] : falseClaims(proof, oracle));
  const truth = !oracle.winnable ? "unwinnable" : oracle.deadEnd ? "dead end" : "clean";
  return {
    kind: searched.complete ? truth : "undecided",
    faults: [
      ...faultsIn(searched),
      ...(searched.complete ? omissions(searched, oracle) : []),
      ...faultsIn(argued).map((fault) => `by argument alone, ${fault}`),
    ],
    isArgued: argued.complete === true,
  };
}

/** A crash is one story's fault, and must not end a long run. */
function proveOrCrash(story, exhaustive) {
  try {
    return prove(story, { timeLimit: TIME_LIMIT, exhaustive });
  } catch (error) {
    return { crash: `the prover crashed: ${error.stack}` };
  }
}
