import type { Proof } from "../../prover/prove.ts";
import { type Diagnostic, formatDiagnostic, type Severity } from "../../story/diagnostics.ts";
import { out } from "../output.ts";
import type { StorySource } from "../stories.ts";

/** The verdict comes last, where it stays on the screen. */
export function printProof(proof: Proof, { fileName, text }: Pick<StorySource, "fileName" | "text">): void {
  const show = (diagnostic: Diagnostic, severity: Severity): void => {
    const [heading, ...rest] = formatDiagnostic(diagnostic, severity, fileName, text).split("\n");
    out.print(heading, severity === "warning" ? "yellow" : "red");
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
  for (const { line, column, message, commands, seed } of proof.deadEnds) {
    show({ line, column, message }, "dead end");
    const luck = seed === null ? " (with rare luck)" : proof.usesChance ? ` (with --seed ${seed})` : "";
    out.print(`  To get there${luck}: ${commands.length > 0 ? inOrder(commands) : "just start the game."}\n`);
  }
  const isClean = proof.winnable && proof.complete && proof.errors.length + proof.deadEnds.length === 0;
  for (const [index, line] of proof.summary.entries())
    out.print(line, index > 0 ? undefined : isClean ? ["bold", "green"] : "bold");
}

/** Full stops chain commands, so the line can be pasted into the game. */
function inOrder(commands: string[]): string {
  return commands.length === 0 ? "The intro wins the game." : `${commands.join(". ")}.`;
}
