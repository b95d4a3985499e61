/** A count is no variable: it stands for the sum of one test for each of its things. */

import { joined, or, value } from "../expressions.ts";
import { type Expr, PLAYER, type Place } from "../form.ts";
import type { Node } from "../source/tree.ts";
import type { Draft } from "./draft.ts";
import { isDirectlyIn } from "./hiding.ts";
import { declarable } from "./variables.ts";

/** Returns what finishes the job, once every thing has its place. */
export function declareCounts(node: Node | undefined, draft: Draft): () => void {
  const { read, report } = draft;
  const example = "{ in: vault, of: [gem, crown] }";
  const jobs = declarable(node, `counts: { stored: ${example} }`, draft).map(({ key, value: body }) => {
    const errorsBefore = report.errors.length;
    const fields = read.fields(body, "a count", `${key.text}: ${example}`);
    if (fields.in && fields.within)
      report.error(fields.within, 'A count has "in" or "within", not both.', "Remove one.");
    if (
      !((fields.in ?? fields.within) && fields.of) &&
      report.errors.length === errorsBefore &&
      body.kind !== "faulty"
    ) {
      report.error(key, 'A count needs "in" and "of".', `For example: ${example}`);
    }
    const scalar = read.scalar(fields.in ?? fields.within, "a place");
    const place = scalar && (draft.marker(scalar.text) ?? draft.resolve(scalar, ["room", "thing"])?.place);
    const where = value(place ?? 0);
    const things = draft.resolveAll(fields.of, "thing");
    const testOf = (thing: Place): Expr => {
      const what = value(thing);
      if (fields.within && place === PLAYER) return { op: "has", of: what };
      const isIn = isDirectlyIn(what, where, draft);
      return fields.within && thing !== place ? or(isIn, { op: "within", what, where }) : isIn;
    };
    draft.declare(key, { kind: "count", expr: value(0), size: things.length });
    return () => draft.declare(key, { kind: "count", expr: joined("+", things.map(testOf)), size: things.length });
  });
  return () => {
    for (const finish of jobs) finish();
  };
}
