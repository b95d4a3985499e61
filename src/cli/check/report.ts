import type { Proof } from "../../prover/prove.ts";
import { type Diagnostic, formatDiagnostic, type PartTexts, type Severity } from "../../story/diagnostics.ts";
import { out } from "../output.ts";
import type { StorySource } from "../stories.ts";

/** A command that is repeated more often than this is counted, not written out. */
const LONGEST_RUN = 10;

/** The verdict comes last, where it stays on the screen. */
export function printProof(
  proof: Proof,
  { fileName, text }: Pick<StorySource, "fileName" | "text">,
  parts: PartTexts,
): void {
  const show = (diagnostic: Diagnostic, severity: Severity): void => {
    const [heading, ...rest] = formatDiagnostic(diagnostic, severity, fileName, text, parts).split("\n");
    out.print(heading, severity === "warning" || severity === "open" ? "yellow" : "red");
    for (const line of rest) out.write(out.paint(line));
  };
  if (proof.walkthrough) {
    out.print("Walkthrough", "bold");
    out.print(`${inOrder(proof.walkthrough)}\n`);
  }
  for (const [severity, diagnostics] of [
    ["warning", proof.warnings],
    ["error", proof.errors],
  ] as const) {
    for (const diagnostic of diagnostics) {
      show(diagnostic, severity);
      out.print();
    }
  }
  for (const { file, line, column, message, commands, seed } of proof.deadEnds) {
    show({ file, line, column, message }, "dead end");
    const luck = seed === null ? " (with rare luck)" : proof.usesChance ? ` (with --seed ${seed})` : "";
    out.print(`  To get there${luck}: ${commands.length > 0 ? inOrder(commands) : "just start the game."}\n`);
  }
  for (const move of proof.open) {
    show(move, "open");
    out.print();
  }
  const isClean = proof.winnable && proof.complete && proof.errors.length + proof.deadEnds.length === 0;
  for (const [index, line] of proof.summary.entries())
    out.print(line, index > 0 ? undefined : isClean ? ["bold", "green"] : "bold");
}

/** Full stops chain commands, so the line can be pasted into the game. */
function inOrder(commands: string[]): string {
  if (commands.length === 0) return "The intro wins the game.";
  const runs: { command: string; times: number }[] = [];
  for (const command of commands) {
    const last = runs.at(-1);
    if (last?.command === command) last.times++;
    else runs.push({ command, times: 1 });
  }
  const spelt = ({ command, times }: (typeof runs)[number]): string =>
    times > LONGEST_RUN ? `${command} (${times} times).` : `${command}. `.repeat(times).trimEnd();
  return runs.map(spelt).join(" ");
}
