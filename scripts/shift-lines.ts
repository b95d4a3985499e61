// Shifts each line of each story by one and two spaces either way, and counts how often that line is the one marked.
// Usage: npx tsx scripts/shift-lines.ts stories/*.yaml
import { readFileSync } from "node:fs";
import { fateOf, slipsOf } from "../test/story/shifted-lines.ts";

for (const file of process.argv.slice(2)) {
  const text = readFileSync(file, "utf8");
  const counts = { marked: 0, missed: 0, accepted: 0 };
  for (const slip of slipsOf(text)) {
    const fate = fateOf(slip, text);
    counts[fate]++;
    if (fate === "missed") console.log(`${file}:${slip.at + 1} moved by ${slip.by} is not marked rightly.`);
  }
  console.log(`${file}: ${counts.marked} marked rightly, ${counts.missed} not, ${counts.accepted} still valid.`);
}
