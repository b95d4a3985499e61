/** The keys that give a thing one of the library's behaviours, as far as they can be read without an expression. */

import { fold } from "../../core/fold.ts";
import { TRUE } from "../expressions.ts";
import { FOLLOWING, GENDERS, PRONOUNS, type Thing, type Variable } from "../form.ts";
import type { Fields } from "../source/reader.ts";
import { quoted } from "../source/report.ts";
import type { Node } from "../source/tree.ts";
import type { Draft } from "./draft.ts";

type ThingFields = Fields<"a thing">;
type Trait = "switchable" | "fuelled" | "edible" | "transparent" | "holdall" | "enterable" | "vehicle" | "vessel";

export interface Equipment {
  traits: Record<Trait, boolean>;
  facts: Pick<Thing, "capacity" | "vehicle" | "leadable" | "pronoun" | "gender">;
  state: [name: string, variable: Omit<Variable, "key" | "at">][];
}

/** What an empty vessel's `liquid` is. */
export const NO_LIQUID = "nothing";

export function readEquipment(fields: ThingFields, draft: Draft): Equipment {
  const { read, report } = draft;
  const is = (name: keyof ThingFields): boolean => read.flag(fields[name]) ?? false;
  const fuel = readAmount(fields.fuel, "the turns that it runs for", "fuel: 60", draft);
  const capacity = readAmount(fields.capacity, "how many things it holds", "capacity: 3", draft);
  const [pronoun, gender] = [read.choice(fields.pronoun, PRONOUNS), read.choice(fields.gender, GENDERS)];
  const liquid = readVessel(fields.vessel, draft);
  const vehicle = fields.vehicle && { rooms: draft.resolveAll(fields.vehicle, "room"), needs: TRUE };
  const traits = {
    switchable: is("switchable") || is("switched_on") || fuel !== undefined,
    fuelled: fuel !== undefined,
    edible: is("edible"),
    transparent: is("transparent"),
    holdall: is("holdall"),
    enterable: is("enterable") || vehicle !== undefined,
    vehicle: vehicle !== undefined,
    vessel: liquid !== undefined,
  };
  if (fields.needs && !vehicle) {
    report.error(fields.needs, '"needs" says when a vehicle moves, and this is none.', 'Add "vehicle" with its rooms.');
  }
  if (fields.capacity && !(is("container") || is("supporter") || traits.holdall)) {
    report.error(fields.capacity, "Only a container or a supporter has a capacity.", 'Add "container: true".');
  }
  const state: Equipment["state"] = [];
  if (traits.switchable) state.push(["on", { kind: "flag", start: +is("switched_on"), min: 0, max: 1 }]);
  if (is("leadable")) state.push([FOLLOWING, { kind: "flag", start: 0, min: 0, max: 1 }]);
  if (fuel !== undefined) state.push(["fuel", { kind: "number", start: fuel, min: 0, max: fuel }]);
  if (liquid !== undefined) {
    const values = [NO_LIQUID, ...draft.liquidIds];
    state.push(["liquid", { kind: "choice", start: liquid, min: 0, max: values.length - 1, values }]);
  }
  const facts = {
    ...(capacity && { capacity }),
    ...(vehicle && { vehicle }),
    ...(is("leadable") && { leadable: true }),
    ...(pronoun && { pronoun }),
    ...(gender && { gender }),
  };
  return { traits, facts, state };
}

/** Most of a thing's keys are flags, so these are often taken for flags too. */
function readAmount(node: Node | undefined, meaning: string, example: string, draft: Draft): number | undefined {
  if (node?.kind !== "scalar" || /^[-+]?\d+$/.test(node.text.trim())) return draft.read.number(node, 1);
  draft.report.error(
    node,
    `This should be a whole number, ${meaning}, not ${quoted(node.text)}.`,
    `For example: ${example}`,
  );
  return undefined;
}

/** The `liquid` that it starts with, if it is a vessel. */
function readVessel(node: Node | undefined, draft: Draft): number | undefined {
  const scalar = draft.read.scalar(node, "true, or a liquid's id");
  if (!scalar || fold(scalar.text) === "false") return undefined;
  if (draft.liquidIds.length === 0) {
    draft.report.error(
      scalar,
      "A vessel holds a liquid, and the story has none.",
      "Add this at the top level: liquids: { water: {} }",
    );
    return 0;
  }
  return fold(scalar.text) === "true" ? 0 : (draft.resolve(scalar, ["liquid"])?.value ?? 0);
}
