import { expect, test } from "vitest";
import { EditError } from "../../../src/author/edit/index.ts";
import { contentsPage, Survey, send, settingsPage, valueIn, withValue } from "../../../src/author/forms/index.ts";
import { diceOf } from "../../support/dice.ts";
import { MILL } from "../edit/support.ts";

const WORDS = ["", "ring", "3", "0", "old boots", "give the crank to the ghost", "a, b", "{x}", "Mrs Oak"];

test.each(Array.from({ length: Number(process.env.FORM_RUNS ?? 2) }, (_, seed) => seed + 1))(
  "random answers are saved, or refused with a cause: %i",
  (seed) => {
    const { pick } = diceOf(seed);
    const answered = (fieldsOf, start, depth = 0) => {
      let values = start;
      const seen = new Set();
      for (;;) {
        const field = fieldsOf(values).find(({ key }) => !seen.has(key));
        if (!field) return values;
        seen.add(field.key);
        if (!field.required && !field.asked && pick([1, 1, 1, 1, 1, 1, 0])) continue;
        if (/file|include|style|parser|language/.test(field.key)) continue;
        const answers = {
          tick: () => !valueIn(values, field),
          number: () => pick(["1", "4", "12"]),
          choice: () => pick([...field.options, ...(field.options.length > 0 ? [] : [{ value: "" }])]).value,
          rows: () => (depth > 2 ? [] : [answered(field.row.fields, {}, depth + 1)]),
        };
        values = withValue(
          values,
          field,
          answers[field.type]?.() ?? `${pick(WORDS)}${field.key === "name" ? ` ${pick(["one", "two", "red"])}` : ""}`,
        );
      }
    };
    let [text, saved] = [MILL, 0];
    for (let round = 0; round < 60; round++) {
      const survey = new Survey(text);
      let form = pick([settingsPage, ...Array(12).fill(contentsPage)])(survey);
      while (form.shelves?.().length > 0 && (form.fields({}).length === 0 || pick([true, false]))) {
        const { links, makers } = pick(form.shelves().slice(0, pick([5, 13])));
        form = pick([...links.slice(0, 4), ...makers, ...makers]).page(survey);
      }
      try {
        const values = answered(form.fields, form.values);
        text = (form.removal && pick([1, 0, 0, 0, 0]) ? form.removal.change(false) : send(form, values)).text;
        saved++;
      } catch (error) {
        if (!(error instanceof EditError)) throw error;
      }
    }
    expect(saved).toBeGreaterThan(20);
  },
);
