import { DIRECTION, Form, ROOM, THING, WORDS } from "./forms.ts";
import { canonicalWording, type Step, type Wording } from "./wordings.ts";

/**
 * Lends a story's form the wordings of the library's forms that it begins like: `take nap` gets `get nap`.
 * `shadows` tells that the library would read all of it too, only with a thing or free words in place of some.
 */
export function borrowWordings(form: Form, library: readonly Wording[]): { wordings: Wording[]; shadows: boolean } {
  const own = canonicalWording(form).steps;
  const borrowed = new Map<string, Wording>();
  const borrow = (steps: readonly Step[], native?: boolean) =>
    borrowed.set(steps.join(" "), { form, steps, origin: "borrowed", native });
  let shadows = false;

  for (const model of library) {
    if (model.steps[0] !== own[0] || model.native) continue;
    const siblings = library.filter((wording) => wording.form === model.form && typeof wording.steps[0] === "string");
    const overlay = overlayOn(model, own, form);
    if (overlay && overlay.rest.length === 0) shadows = true;
    for (const { steps, native } of siblings) {
      if (overlay) {
        const filled = steps.flatMap((step) => (typeof step === "string" ? [step] : overlay.fillers[step]));
        borrow([...filled, ...overlay.rest], native);
      } else if (model.origin === "canonical" && own.length > 1 && sameAfterVerb(steps, model.steps)) {
        borrow([steps[0], ...own.slice(1)], native);
      }
    }
  }
  borrowed.delete(own.join(" "));
  return { wordings: [...borrowed.values()], shadows };
}

/** ORDER, the person and TO. */
const ADDRESS = 3;

/** Lends an order the pack's wordings of what is ordered. */
export function borrowForOrder(form: Form, models: readonly Wording[]): Wording[] {
  if (form.parts[0] !== "order" || form.parts.length <= ADDRESS) return [];
  const address = canonicalWording(form).steps.slice(0, ADDRESS);
  const { wordings } = borrowWordings(new Form(form.parts.slice(ADDRESS), false), models);
  return wordings
    .filter(({ native }) => native)
    .map(({ steps, ...rest }) => ({
      ...rest,
      form,
      steps: [...address, ...steps.map((step) => (typeof step === "number" ? step + ADDRESS : step))],
    }));
}

function sameAfterVerb(a: readonly Step[], b: readonly Step[]): boolean {
  return a.length === b.length && a.length > 1 && a.every((step, at) => at === 0 || step === b[at]);
}

/** What of `steps` falls in each slot of `model`, and what is left over. */
function overlayOn(model: Wording, steps: readonly Step[], form: Form): { fillers: Step[][]; rest: Step[] } | null {
  const isLoose = (step: Step) => typeof step === "string" || form.parts[step] === WORDS;
  const fillers: Step[][] = [];
  let at = 0;
  for (const [index, step] of model.steps.entries()) {
    if (typeof step === "string") {
      if (steps[at++] !== step) return null;
      continue;
    }
    const kind = model.form.parts[step];
    if (at === steps.length && kind !== WORDS) return null;
    let end = kind === WORDS || kind === ROOM ? steps.length : at + 1;
    if (kind === DIRECTION && !isLoose(steps[at]) && form.parts[steps[at] as number] !== DIRECTION) return null;
    if (kind === THING && isLoose(steps[at])) {
      while (end < steps.length && isLoose(steps[end]) && steps[end] !== model.steps[index + 1]) end++;
      // In `look behind $x`, "behind" is no thing.
      if (end < steps.length && !isLoose(steps[end])) return null;
    }
    fillers[step] = steps.slice(at, end);
    at = end;
  }
  return { fillers, rest: steps.slice(at) };
}
