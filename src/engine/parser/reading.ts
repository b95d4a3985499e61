/** What the parser makes of a command, and what it may look at to do so. */

import type { Command, Place } from "../../story/form.ts";
import type { MessageKey } from "../../story/library/messages/index.ts";
import type { Machine } from "../machine/machine.ts";
import type { About } from "../machine/prose.ts";
import type { Match } from "../machine/rule-list.ts";
import type { Form } from "./forms.ts";
import { type Vocabulary, vocabularyOf } from "./vocabulary.ts";
import type { Word } from "./words.ts";

export interface Pronouns {
  it: readonly Place[];
  them: readonly Place[];
  /** For HIM and HER. */
  person: readonly Place[];
  /** For GO BACK: the room that the player was in before this one. */
  back: readonly Place[];
}

export const NO_PRONOUNS: Pronouns = { it: [], them: [], person: [], back: [] };

export type Reading = Understood | Journey | Ambiguity | Failure;

export interface Understood {
  kind: "understood";
  form: Form;
  /** One for each of `subjects`, or just one. */
  commands: Command[];
  /** The things in the first place for a thing. */
  subjects: readonly Place[];
  /** The things in the other places. */
  others: readonly Place[];
  /** The player named a group, so each reply says which thing it is about. */
  several: boolean;
  /** Things that the parser picked as the likeliest meant. */
  guessed: readonly Place[];
  /** It has free words that no rule looks for. */
  loose: boolean;
}

/** A reading that took no guessing. */
export function understood(
  form: Form,
  commands: Command[],
  subjects: Place[] = [],
  others: Place[] = [],
  loose = false,
): Understood {
  return { kind: "understood", form, commands, subjects, others, several: false, guessed: [], loose };
}

export interface Journey {
  kind: "journey";
  room: Place;
  /** The thing that the player is going to, which IT then means. */
  sought?: Place;
}

export interface Ambiguity {
  kind: "ambiguity";
  /** The words that could mean any of `options`. */
  from: number;
  to: number;
  options: readonly Place[];
}

export interface Failure {
  kind: "failure";
  key: MessageKey;
  about?: About;
  /** The thing that FIND was asked for, which IT then means. */
  sought?: Place;
  /** The word that OOPS would replace. */
  mistake?: number;
  /** For an unfinished command: the words to add before the player's answer. */
  lead?: readonly Word[];
}

export function failure(key: MessageKey, details?: Omit<Failure, "kind" | "key">): Failure {
  return { kind: "failure", key, ...details };
}

/** The state of play as the parser sees it. It holds until the next turn. */
export class Situation {
  readonly vocabulary: Vocabulary;

  constructor(
    readonly machine: Machine,
    readonly pronouns: Pronouns = NO_PRONOUNS,
  ) {
    this.vocabulary = vocabularyOf(machine.story);
  }

  get sight(): readonly Place[] {
    return this.machine.world.inSight();
  }

  /** The rules of this form that the command reaches from here, whatever their `when`. */
  rulesFor(form: Form, command: Command): Match[] {
    if (form.rules.size === 0) return [];
    const { rulebook, world } = this.machine;
    return rulebook
      .matches(command, world.here, true)
      .filter(({ rule, mustSee }) => form.rules.has(rule) && mustSee.every((thing) => world.sees(thing)));
  }

  /** Whether one of the story's own rules would answer. */
  storyAnswers({ form, commands }: Understood): boolean {
    return this.rulesFor(form, commands[0]).some(
      (match) => match.rule.otherwise !== null || this.machine.holds(match.rule.when, match),
    );
  }
}
