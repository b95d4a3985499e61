/** The story's rules: the game's own, and those for what the original interpreter does by itself. */

import { append } from "../../core/collections.ts";
import { RESERVED_WORDS } from "../../story/compile/draft.ts";
import { type Data, type Table, tableOf } from "../edit/yaml/data.ts";
import { type Chain, messageOf, SAVE } from "./actions.ts";
import { allOf, fieldsOf, move, say, set, when } from "./blocks.ts";
import { DROP, EXITS, GET, GO } from "./database.ts";
import { run, type Translator } from "./translator.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** An item of a list, with the comment that goes above it. */
export interface Noted {
  note?: string;
  data: Data;
}

const NOT_YET = "I can't do that yet.";
const NOT_UNDERSTOOD = "I don't understand your command.";
const FOR_SHOW = [0, 64, 70, SAVE, 76, 86, 88];

/** The first of these items gets the note. */
export function section(note: string, items: Data[]): Noted[] {
  return items.map((data, at) => (at === 0 ? { note, data } : { data }));
}

export class Rules {
  readonly #chains: Chain[];

  constructor(
    private readonly translator: Translator,
    private readonly words: Vocabulary,
    chains: Chain[],
  ) {
    this.#chains = chains.filter((chain) => this.#canBeTyped(chain) && !this.#onlySaves(chain));
  }

  own(): Noted[] {
    return this.#chains.map((chain) => ({ note: chain[0].comment, data: this.#rule(chain) }));
  }

  /** Whether the player can move in the dark is known only once the game's own rules are written. */
  walking(): Noted[] {
    const { names } = this.translator;
    const canBeDark = names.has("darkness");
    const groping = () =>
      when(["here.dark"], [say("Dangerous to move in the dark!"), set(names.flag("stumbling"), true)]);
    const rules = EXITS.map((way) =>
      tableOf({ on: `go ${way}`, ...fieldsOf([...(canBeDark ? groping() : []), run(`go ${way}`)]) }),
    );
    if (!canBeDark) return section("Walking follows the exits.", rules);
    return section("Walking follows the exits. In the dark, a step that arrives nowhere is fatal: see each_turn.", [
      ...rules,
      tableOf({ after: "arrive", when: "stumbling", ...fieldsOf([set("stumbling", false)]) }),
    ]);
  }

  carrying(): Noted[] {
    const { translator, words } = this;
    const [get, drop] = [words.verb(GET), words.verb(DROP)];
    const rule = (on: string, tests: string[], step: Table) =>
      tableOf({ on, when: allOf(tests), ...fieldsOf([step, say("O.K.")]) });
    const rules = translator.game.items.flatMap((item, index) => {
      const [nouns, thing] = [words.nounsOfItem(item.word), translator.names.things[index]];
      if (nouns.length === 0) return [];
      const noun = nouns.join("|");
      return [
        ...(get ? [rule(`${get} ${noun}`, [`${thing} in here`, ...translator.hasRoom()], move(thing, "player"))] : []),
        ...(drop ? [rule(`${drop} ${noun}`, [`has ${thing}`], move(thing, "here"))] : []),
      ];
    });
    return section("Taking and dropping, where no rule above has answered.", rules);
  }

  refusals(): Noted[] {
    const { words, translator } = this;
    const unless = (unknown: string, known: string) => `{if ${this.#isKnown()}}${known}{else}${unknown}{end}`;
    const beyondMe = "It's beyond my power to do that.";
    const [hasRoom] = translator.hasRoom();
    const special = new Map([
      [GO, unless("Give me a direction too.", this.#refusal(GO))],
      [GET, unless("What ?", hasRoom ? `{if ${hasRoom}}${beyondMe}{else}I've too much to carry.{end}` : beyondMe)],
      [DROP, unless("What ?", beyondMe)],
    ]);
    const verbsByReply = new Map<string, string[]>();
    for (const [index, [verb]] of words.verbs) {
      const reply = special.get(index) ?? this.#refusal(index);
      // With no rule to answer it, SAVE is Clew's own command.
      if (verb === "save" || (index !== GO && this.#alwaysAnswers(index))) continue;
      append(verbsByReply, reply, verb);
    }
    return section("Refusals. Only an unknown verb costs no turn.", [
      ...[...verbsByReply].map(([reply, verbs]) => tableOf({ on: `${verbs.join("|")} $noun*`, say: reply })),
      tableOf({ on: "$words*", free: "true", say: "You use word(s) I don't know!" }),
    ]);
  }

  /** The original shows the room all the time, so a game can do without the verb. */
  looking(): Noted[] {
    if (!this.words.isFree("look")) return [];
    return section("The game has no LOOK of its own.", [tableOf({ on: "look $noun*", free: "true", run: "look" })]);
  }

  #rule(chain: Chain): Table {
    const [action] = chain;
    const verb = this.words.verb(action.verb);
    const nouns = this.#nounsOf(action.noun);
    const tests = this.translator.tests(action);
    const wordTests = this.#nounTests(action.noun);
    if (action.noun !== 0 && echoes(chain))
      tests.unshift(wordTests.length > 1 ? `(${wordTests.join(" or ")})` : wordTests[0]);
    if (action.noun === 0 && action.verb === GO) tests.unshift(`(${this.#isKnown()})`);
    const patterns =
      action.noun === 0 || echoes(chain) ? [`${verb} $noun*`] : nouns.map((noun) => `${verb} ${noun}`.trim());
    // A rule that tests the noun hears other nouns too, and must leave them to the rules after it.
    const refuses = action.conditions.length > 0 && !echoes(chain) && this.#isLastWord(chain);
    return tableOf({
      on: patterns.length === 1 ? patterns[0] : patterns,
      when: allOf(tests),
      ...fieldsOf(this.translator.steps(chain)),
      else: refuses ? NOT_YET : undefined,
    });
  }

  /** The reply depends on whether some action has these words. Most such actions say so themselves, under `else`. */
  #refusal(verb: number): string {
    if (this.#takesAnyNoun(verb)) return NOT_YET;
    const silent = this.#chains.filter((chain) => chain[0].verb === verb && echoes(chain) && this.#isLastWord(chain));
    const tests = silent.flatMap(([{ noun }]) => this.#nounTests(noun));
    return tests.length === 0 ? NOT_UNDERSTOOD : `{if ${tests.join(" or ")}}${NOT_YET}{else}${NOT_UNDERSTOOD}{end}`;
  }

  #nounTests(index: number): string[] {
    return this.#nounsOf(index).map((noun) => `noun == ${spelt(noun)}`);
  }

  /** No later rule hears these words, and none of the refusals knows that a rule did. */
  #isLastWord(chain: Chain): boolean {
    const [{ verb, noun }] = chain;
    if (verb === GET || verb === DROP || this.#takesAnyNoun(verb)) return false;
    return this.#chains.findLast(([other]) => other.verb === verb && other.noun === noun) === chain;
  }

  #takesAnyNoun(verb: number): boolean {
    return this.#chains.some(([action]) => action.verb === verb && action.noun === 0);
  }

  #alwaysAnswers(verb: number): boolean {
    return this.#chains.some(([action]) => action.verb === verb && action.noun === 0 && action.conditions.length === 0);
  }

  #isKnown(): string {
    return this.words.blankNoun === undefined ? "noun.known" : 'noun.known or noun == ""';
  }

  #nounsOf(index: number): string[] {
    return [...(this.words.nouns.get(index)?.slice(0, 1) ?? []), ...(index === this.words.blankNoun ? [""] : [])];
  }

  #canBeTyped([{ verb, noun }]: Chain): boolean {
    if (this.words.verb(verb) === undefined) return false;
    return noun === 0 || (this.#nounsOf(noun).length > 0 && !(verb === GO && noun <= EXITS.length));
  }

  #onlySaves(chain: Chain): boolean {
    const commands = chain.flatMap((action) => action.commands);
    const isForShow = (command: number) => FOR_SHOW.includes(command) || messageOf(command) !== undefined;
    return this.words.verb(chain[0].verb) === "save" && commands.includes(SAVE) && commands.every(isForShow);
  }
}

const spelt = (noun: string): string => (/^\p{L}+$/u.test(noun) && !RESERVED_WORDS.includes(noun) ? noun : `"${noun}"`);

const echoes = (chain: Chain): boolean => chain.some(({ commands }) => commands.includes(84) || commands.includes(85));
