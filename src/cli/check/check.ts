import { counted } from "../../core/words.ts";
import { blankProof, type Proof } from "../../prover/report/types.ts";
import { filesBeside } from "../../storage/story-files.ts";
import type { Diagnostic } from "../../story/diagnostics.ts";
import type { Story } from "../../story/form.ts";
import { readStory } from "../../story/load.ts";
import { inFileOrder } from "../../story/parts.ts";
import { EXIT } from "../errors.ts";
import { out } from "../output.ts";
import { knownWinsOf } from "../regtest/known-wins.ts";
import { readStorySource } from "../stories.ts";
import { proveWithProgress } from "./progress.ts";
import { printProof } from "./report.ts";

interface CheckOptions {
  json?: boolean;
  timeLimit?: number;
}

export async function check(name: string, { json, timeLimit }: CheckOptions = {}): Promise<void> {
  const source = await readStorySource(name);
  const { story, errors, warnings, parts } = readStory(source.text, filesBeside(source.fileName));
  const proof = story ? proveWithProgress(story, { timeLimit, knownWins: knownWinsOf(story, name) }) : unproved(errors);
  proof.warnings = [...warnings, ...proof.warnings].sort(inFileOrder);
  if (json) out.json(proof);
  else printProof(proof, source, parts);
  process.exitCode = statusOf(proof, story);
}

function unproved(errors: Diagnostic[]): Proof {
  const summary = [`The story has ${counted(errors.length, "error")}, and was not played.`];
  return { ...blankProof(), errors, summary };
}

function statusOf({ errors, winnable, deadEnds, complete }: Proof, story: Story | null): number {
  if (errors.length > 0 || winnable === false || (deadEnds.length > 0 && !story?.deadEndsAllowed)) return EXIT.fault;
  return complete ? 0 : EXIT.undecided;
}
