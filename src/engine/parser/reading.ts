/** What the parser makes of a command, and what it may look at to do so. */

import { type Command, PLAYER, type Place } from "../../story/form.ts";
import type { MessageKey } from "../../story/library/messages/index.ts";
import { LIBRARY } from "../../story/library/rules/index.ts";
import type { Machine } from "../machine/machine.ts";
import type { About } from "../machine/prose.ts";
import type { Match } from "../machine/rule-list.ts";
import { type Form, THING } from "./forms.ts";
import { join } from "./free-words.ts";
import { type Vocabulary, vocabularyOf } from "./vocabulary.ts";
import { plainWord, type Word } from "./words.ts";

export interface Pronouns {
  it: readonly Place[];
  them: readonly Place[];
  him: readonly Place[];
  her: readonly Place[];
  /** Where nouns have genders: the last that is neuter, and the last person of any gender. */
  "@neuter": readonly Place[];
  "@person": readonly Place[];
  /** For THEREIN: the last container or supporter. */
  holder: readonly Place[];
  /** For GO BACK: the room that the player was in before this one. */
  back: readonly Place[];
  /** By person, the room in which the player last saw them. */
  met: ReadonlyMap<Place, Place>;
}

export type PronounWord = Exclude<keyof Pronouns, "holder" | "back" | "met">;

export const NO_PRONOUNS: Pronouns = {
  it: [],
  them: [],
  him: [],
  her: [],
  "@neuter": [],
  "@person": [],
  holder: [],
  back: [],
  met: new Map(),
};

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

/** Words that the full parser reads as the same command, with no question. */
export function pinnedWords({ vocabulary }: Situation, { commands, subjects, others }: Understood): Word[] {
  const things = [...subjects, ...others];
  return commands[0].words.map((text, at) => {
    const thing = things.find((each) => vocabulary.thing(each).word === text);
    return at === 0 || thing === undefined ? plainWord(text) : { ...plainWord(text), pinned: [thing] };
  });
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
  /** The words that name nothing in sight, and the key of the form that wanted a thing there. */
  noun?: { from: number; to: number; form: string };
  /** For an unfinished command: the words to add before the player's answer. */
  lead?: readonly Word[];
  /** Where the answer goes, if not at the end. */
  gap?: number;
}

export function failure(key: MessageKey, details?: Omit<Failure, "kind" | "key">): Failure {
  return { kind: "failure", key, ...details };
}

/** Whether the words were an order that no rule hears. */
export const isUnheeded = ({ key }: Failure): boolean => key === "other.unwilling" || key === "other.unable";

/** Whether the words made no sense, as against making sense and being refused. */
export const isUnread = (problem: Failure): boolean =>
  /^parse\.(?:verb$|sentence|extra|unseen|direction|room|order|missing)/.test(problem.key) || isUnheeded(problem);

/** The state of play as the parser sees it. It holds until the next turn. */
export class Situation {
  readonly vocabulary: Vocabulary;

  constructor(
    readonly machine: Machine,
    readonly pronouns: Pronouns = NO_PRONOUNS,
    /** Whom the command is for, which decides what ALL and a shared name mean. */
    readonly actor: Place = PLAYER,
  ) {
    this.vocabulary = vocabularyOf(machine.story);
  }

  get sight(): readonly Place[] {
    return this.machine.world.inSight();
  }

  /** Whether the player is in a vehicle. */
  get isAboard(): boolean {
    const { world } = this.machine;
    return world.isThing(world.seat) && this.vocabulary.thing(world.seat).traits.vehicle;
  }

  /** For a form that `takesOnlyThings`. */
  commandOf(form: Form, things: readonly Place[]): Command {
    const spelt = (by: "word" | "name") =>
      form.parts.map((part, at) =>
        part === THING ? this.vocabulary.thing(things[form.thingSlots.indexOf(at)])[by] : part,
      );
    return { words: spelt("word"), typed: spelt("name"), understood: true };
  }

  /** The same command for each of the subjects, by the key of such a form. */
  action(key: string, subjects: Place[], others: Place[] = []): Understood {
    const form = this.vocabulary.forms.get(key) as Form;
    const commands = subjects.map((subject) => this.commandOf(form, [subject, ...others]));
    return understood(form, commands, subjects, others);
  }

  /** The rules of this form that the command reaches from here, whatever their `when` unless they yield. */
  rulesFor(form: Form, command: Command): Match[] {
    if (form.rules.size === 0) return [];
    const { rulebook, world } = this.machine;
    return rulebook
      .matches(command, world.here, true)
      .filter(({ rule, mustSee }) => form.rules.has(rule) && mustSee.every((thing) => world.sees(thing)))
      .filter((match) => !match.rule.yields || this.machine.holds(match.rule.when, match));
  }

  /** Whether any rule but the library's own would hear of the command, whatever its `when`. */
  storyHears(command: Command, countingAny = true): boolean {
    const { rulebook, world } = this.machine;
    return rulebook
      .matches(command, world.here, true)
      .some(({ rule, isAny }) => (countingAny || !isAny) && !LIBRARY.includes(rule));
  }

  /** Whether a bare `$w*` would hear of the words. A story with one has asked to answer such input itself. */
  isCaught(words: readonly Word[]): boolean {
    const { rulebook, world } = this.machine;
    return rulebook.lastResorts({ ...join(words), understood: false }, world.here).length > 0;
  }

  /** Whether a bare `$w*` looks for just these words. */
  isMagic(words: readonly Word[]): boolean {
    const { caughtTexts } = this.vocabulary;
    return caughtTexts.size > 0 && caughtTexts.has(join(words).words.join(" ")) && this.isCaught(words);
  }

  /** A story that has its own words for a problem keeps them, unless it words the closer reply too. */
  mayReplace(problem: Failure, closer: MessageKey): boolean {
    const { messages } = this.machine.story;
    return !messages[problem.key].replaced || messages[closer].replaced;
  }

  /** Whether one of the story's own rules would answer. */
  storyAnswers({ form, commands }: Understood): boolean {
    return this.rulesFor(form, commands[0]).some(
      (match) => match.rule.otherwise !== null || this.machine.holds(match.rule.when, match),
    );
  }
}

/** The full parser, as it is handed to those of its parts that call on it in turn. */
export type Reader = (situation: Situation, words: readonly Word[]) => Reading;
