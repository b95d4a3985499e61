/** Things that start `under` or `behind` others, or `concealed`. */

import { and, or, same, value } from "../expressions.ts";
import type { Expr, Slot } from "../form.ts";
import { isStillHidden } from "../library/provided/finding.ts";
import type { Draft } from "./draft.ts";
import type { Written } from "./things.ts";

/** The keys that say where a thing starts. One of them replaces any of the others. */
export const PLACINGS = ["in", "part_of", "under", "behind"] as const;

export function findHidden(things: Written<"a thing">[], draft: Draft): void {
  const { read, report } = draft;
  const persons = new Set(things.flatMap(({ place, fields }) => (read.flag(fields.person) ? place : [])));
  for (const { place, fields } of things) {
    const [placing, second] = PLACINGS.filter((key) => fields[key]);
    const node = fields[placing];
    if (second)
      report.error(fields[second] ?? { start: 0 }, `A thing has "${placing}" or "${second}", not both.`, "Remove one.");
    const how = read.flag(fields.concealed) ? "concealed" : placing;
    if (how !== "under" && how !== "behind" && how !== "concealed") continue;
    const named = node?.kind === "scalar" ? draft.lookUp(node) : undefined;
    if (how === "concealed" && !(placing === "in" && named?.kind === "thing" && persons.has(named.place))) {
      const fix = 'Put it "in" a person. Elsewhere, hide it with "under" or "behind".';
      report.error(fields.concealed ?? { start: 0 }, "Only what a person has can be concealed.", fix);
      continue;
    }
    const by = draft.resolve(read.scalar(node, "a thing's id"), ["thing"])?.place;
    if (by === place) report.error(node ?? { start: 0 }, "A thing can't hide itself.", "Name another thing.");
    if (by !== undefined) draft.hidden.set(place, { how, by });
  }
}

/** What is concealed is in no place, but a story's own tests find it with its person. */
export function isDirectlyIn(what: Expr, where: Expr, draft: Draft): Expr {
  const isIn: Expr = { op: "in", what, where };
  if (what.op !== "value") return isIn;
  const [hiding, place] = [draft.hidden.get(what.value), draft.placeSlots.get(what.value) as Slot];
  return hiding?.how === "concealed" ? or(isIn, and(same(where, value(hiding.by)), isStillHidden(place))) : isIn;
}
