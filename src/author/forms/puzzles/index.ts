/** Ready-made puzzles. Each is written as ordinary keys and rules, which can then be changed like any other. */

import { EditError } from "../../edit/manuscript.ts";
import type { Field, Page, Values } from "../model.ts";
import { textOf } from "../values.ts";
import { darkness, hiding, lock } from "./barriers.ts";
import { code, race, tool, trade } from "./deeds.ts";
import type { Puzzle } from "./puzzle.ts";

export const newPuzzle: Page = (survey) => {
  if (survey.outline.story.parser !== "standard")
    throw new EditError("The ready-made puzzles need the standard parser.");
  const puzzles: Record<string, Puzzle> = { lock, trade, tool, hiding, code, darkness, race };
  const options = Object.entries(puzzles).map(([value, { label }]) => ({ value, label }));
  const which: Field = {
    key: "puzzle",
    type: "choice",
    label: "Puzzle",
    question: "Which puzzle?",
    options,
    asked: true,
    resets: "all",
  };
  const chosen = ({ puzzle }: Values) => puzzles[textOf(puzzle)];
  return {
    title: "Add a puzzle",
    isNew: true,
    values: { puzzle: "lock" },
    what: (values) => chosen(values).label,
    fields: (values) => [which, ...chosen(values).fields(survey, values)],
    save: (values) => chosen(values).save(survey, values),
  };
};
