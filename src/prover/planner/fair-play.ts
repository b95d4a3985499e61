/** A player types a secret only once it is known. */

import type { Machine } from "../../engine/machine/machine.ts";
import { NO_SCOPE } from "../../engine/machine/scope.ts";
import { secretText } from "../../engine/machine/typed.ts";
import { perStory } from "../../story/entities.ts";
import type { Secret, Story, Text } from "../../story/form.ts";
import { storyEffects, textParts } from "../../story/walk.ts";
import { NOTHING_KNOWN, TermGrounder } from "../task/ground-terms.ts";
import { perTask } from "../task/steps.ts";
import type { Task, Term } from "../task/task.ts";
import { all, variable } from "../task/terms.ts";

/** The task in which no secret is guessed. Slice it afterwards, since a slice may leave out the showing of clues. */
export const fairly = perTask((task): Task => {
  if (task.story.secrets.length === 0) return task;
  const terms = new TermGrounder(task.story, task.start);
  const knowing = ({ known, shown }: Secret): Term =>
    known ? terms.ground(known, NO_SCOPE, NOTHING_KNOWN) : variable(shown);
  const operators = task.operators.map((operator) => {
    const needs = operator.secrets.map(knowing);
    return needs.length === 0 ? operator : { ...operator, guard: all([operator.guard, ...needs]) };
  });
  return { ...task, operators };
});

export function isKnown(machine: Machine, { known, shown }: Secret): boolean {
  return known ? machine.holds(known) : machine.world.values[shown] !== 0;
}

/** The secrets that are in a message or a varied text. The task does not follow all the ways in which those are shown. */
export const unfollowedSecretsIn = perStory((story): Secret[] => {
  const messages = Object.values(story.messages).flatMap(({ text, replaced }) => (replaced ? text : []));
  const varied = [...allTexts(story)].flatMap((text) =>
    [...textParts(text)].filter((part) => typeof part !== "string" && part.show === "varied"),
  );
  return [...textParts([...messages, ...varied])].flatMap((part) =>
    typeof part !== "string" && "secret" in part ? story.secrets[part.secret] : [],
  );
});

/** How many values fit the story's clue: more than one where it shows only which digits there are. */
export function candidateCount({ story, start }: Task, secret: Secret): number {
  const index = story.secrets.indexOf(secret);
  const clues = [...allTexts(story)].flatMap((text) => [...textParts(text)]);
  const shows = (how: string): boolean =>
    clues.some((part) => typeof part !== "string" && "secret" in part && part.secret === index && part.show === how);
  if (shows("secret") || !shows("digits")) return 1;
  const text = secretText(secret, start);
  return arrangements(text.length, new Set(text).size);
}

/** The ways to fill some places with so many digits, using each at least once. */
function arrangements(places: number, digits: number): number {
  let ways = [1];
  for (let place = 0; place < places; place++) {
    ways = Array.from({ length: digits + 1 }, (_, used) => used * ((ways[used] ?? 0) + (ways[used - 1] ?? 0)));
  }
  return ways[digits];
}

function* allTexts(story: Story): Generator<Text | null> {
  for (const effect of storyEffects(story)) if (effect.do === "say") yield effect.text;
  for (const entity of story.entities) {
    if (entity.kind === "thing") yield* [entity.description, entity.listing];
    if (entity.kind === "room") yield* [entity.heading, entity.description, ...entity.views.map(({ text }) => text)];
  }
}
