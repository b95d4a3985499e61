import type { Match } from "../../engine/machine/rule-list.ts";
import { rulebookOf } from "../../engine/machine/rulebook.ts";
import { placesOfKind, stateSlot, thingAt } from "../../story/entities.ts";
import type { Command, Effect, Place, Rule, Story } from "../../story/form.ts";
import { isOnAny, ownedRules } from "../../story/walk.ts";
import { hasSecret } from "../task/ground-clues.ts";
import { roomsThatHear } from "../task/listeners.ts";
import type { Captures, Outlook, Performing } from "./outlook.ts";
import { isThing, type Source, sourcesOf, takesWords, verbOf } from "./sources.ts";

const isMessage = (effect: Effect): boolean => effect.do === "message";
const onlyRefuses = ({ effects }: Rule): boolean => effects.every(isMessage);
export const onlySucceeds = ({ effects, free }: Rule): boolean =>
  !free && effects.every((effect) => effect.do === "succeed" && effect.report.every(isMessage));

/**
 * Tells the commands that could make a difference from those that are idle. An idle command still passes a turn and
 * sets off `any` rules, so it is left out only where a stand-in that is always kept does just the same.
 */
export class Relevance {
  readonly story: Story;
  /** The things with an `any` rule of their own. */
  readonly watchful = new Set<Place>();
  /** Set if there are no such stand-ins. */
  readonly keepsIdle: boolean;
  /** The verbs of the story's own patterns. */
  readonly #ownVerbs: ReadonlySet<string>;
  readonly #libraryVerbs: ReadonlySet<string>;
  readonly #hasAny: boolean;
  readonly #rooms: Place[];
  readonly #roomsTell: boolean;
  readonly #own = new Set<Rule>();
  readonly #performed = new Map<string, boolean>();

  constructor(readonly outlook: Outlook) {
    const { story } = outlook;
    this.story = story;
    this.#rooms = placesOfKind(story, "room");
    for (const { rule, owner } of ownedRules(story)) {
      this.#own.add(rule);
      if (isOnAny(rule) && owner !== null && story.entities[owner].kind === "thing") this.watchful.add(owner);
    }
    this.#hasAny = [...this.#own].some(isOnAny);
    this.#ownVerbs = new Set(sourcesOf(story).flatMap((source) => (source.isLibrary ? [] : verbOf(source))));
    this.#libraryVerbs = new Set(sourcesOf(story).flatMap((source) => (source.isLibrary ? verbOf(source) : [])));
    this.keepsIdle = story.parser === "literal" ? this.#hasAny || this.#ownVerbs.has("") : !this.#hasStandIns();
    this.#roomsTell = story.entities.some((each) =>
      each.kind === "room"
        ? hasSecret([...each.heading, ...each.description, ...each.views.flatMap(({ text }) => text)])
        : each.kind === "thing" && hasSecret(each.listing),
    );
  }

  /** The rooms in which a player's command could make a difference. Null is all of them. */
  roomsFor(command: Command): readonly Place[] | null {
    const { thingByWord } = rulebookOf(this.story);
    const named = command.words.slice(1).flatMap((word) => thingByWord.get(word) ?? []);
    const isStandIn = command.understood
      ? command.words.length === 1 && this.#libraryVerbs.has(command.words[0])
      : this.story.parser === "literal";
    if (isStandIn || this.keepsIdle || (named.length > 0 && this.isWatched(named, 0))) return null;
    return this.#roomsWhere(command, true);
  }

  /** Whether a pattern's commands could matter through a rule whose own pattern does not lead to them. */
  mayBeOverheard(source: Source): boolean {
    const verb = verbOf(source);
    if (!source.isLibrary || !this.#ownVerbs.has(verb)) return false;
    // A rule on taking from a shelf hears a plain taking too.
    if (source.tokens.filter(isThing).length === 1 && !takesWords(source)) return true;
    const withThings = source.tokens.findLastIndex(isThing) + 1;
    return sourcesOf(this.story).some(
      (other) =>
        (other.rule.trigger === "after" || other.rule.continues) &&
        verbOf(other) === verb &&
        other.tokens.slice(0, withThings).some(({ match }) => match === "anyWords"),
    );
  }

  mattersWhenRun(command: Command): boolean {
    const key = command.words.join(" ");
    if (!this.#performed.has(key)) {
      // A command that comes round again is an endless chain, which must be reported.
      this.#performed.set(key, true);
      this.#performed.set(key, this.#roomsWhere(command, false)?.length !== 0);
    }
    return this.#performed.get(key) as boolean;
  }

  /** Whether the `any` rules of these things, and of some more, could hear a command that has no stand-in. */
  isWatched(named: readonly Place[], more: number): boolean {
    const { watchful } = this;
    if (watchful.size === 0) return false;
    const watching = named.filter((thing) => watchful.has(thing));
    return watching.length === named.length || Math.min(watchful.size, new Set(watching).size + more) > 1;
  }

  /** Whether the rule could make a difference, whatever fills the rest of its captures. */
  mayMatter(rule: Rule, captures: Captures, byPlayer: boolean): boolean {
    // Merely to answer is to keep a later `any` rule from answering.
    if (this.#hasAny && this.#own.has(rule) && (rule.otherwise || this.outlook.value(rule.when, captures) !== 0)) {
      return true;
    }
    return this.outlook.mayRun(rule, captures, (effect) => this.#matters(effect, captures, byPlayer));
  }

  /** The rules that hear a command in some room. */
  hearers(command: Command, byPlayer: boolean): Match[] {
    const { special, plain } = this.#roomsToTry(command);
    return [...special, ...(plain ? [plain] : [])].flatMap((room) => this.#hearersIn(command, room, byPlayer));
  }

  #hearersIn(command: Command, room: Place, byPlayer: boolean): Match[] {
    const book = rulebookOf(this.story);
    const matches = command.understood ? book.matches(command, room, byPlayer) : [];
    const mayFallThrough = byPlayer && (!command.understood || this.story.parser === "literal");
    return mayFallThrough ? [...matches, ...book.lastResorts(command, room)] : matches;
  }

  /** Those rooms that may answer in their own way, and one that stands for all the others, if there are any. */
  #roomsToTry(command: Command): { special: Place[]; plain: Place | undefined } {
    const special = roomsThatHear(this.story, command);
    return { special, plain: this.#rooms.find((room) => !special.includes(room)) };
  }

  #roomsWhere(command: Command, byPlayer: boolean): Place[] | null {
    const mattersIn = (room: Place): boolean => {
      const matches = this.#hearersIn(command, room, byPlayer).filter(({ isAny }) => !isAny);
      const maySucceed = ({ rule, captures }: Match): boolean =>
        this.outlook.mayRun(rule, captures, (effect) => effect.do === "succeed" || effect.do === "handOver");
      return matches.some(
        ({ rule, captures }) =>
          this.mayMatter(rule, captures, byPlayer) && (rule.trigger === "on" || matches.some(maySucceed)),
      );
    };
    const { special, plain } = this.#roomsToTry(command);
    if (plain !== undefined && mattersIn(plain)) return null;
    const rooms = special.filter(mattersIn);
    return rooms.length === this.#rooms.length ? null : rooms;
  }

  /**
   * Commands that no rule of the story names, and that are sure to be refused, and to succeed. Only an `any` rule can tell
   * those two apart, and only a thing's own can tell whether the thing was named.
   */
  #hasStandIns(): boolean {
    const unheard = sourcesOf(this.story).filter(
      (source) => !this.#ownVerbs.has(verbOf(source)) && !takesWords(source),
    );
    const isBare = ({ tokens }: Source): boolean => tokens.length === 1;
    const hasOneThing = ({ tokens }: Source): boolean => tokens.filter(isThing).length === 1;
    const outcomes = this.#hasAny ? [onlyRefuses, onlySucceeds] : [onlySucceeds];
    return (this.watchful.size > 0 ? [isBare, hasOneThing] : [isBare]).every((hasShape) =>
      outcomes.every((isSure) => unheard.some((source) => hasShape(source) && isSure(source.rule))),
    );
  }

  #matters(effect: Effect, captures: Captures, byPlayer: boolean): boolean {
    const { story, outlook } = this;
    switch (effect.do) {
      case "say":
        return story.secrets.length > 0 && hasSecret(effect.text);
      case "message":
        return story.secrets.length > 0 && hasSecret(story.messages[effect.key].text);
      case "show": {
        if (effect.what !== "description") return this.#roomsTell && (effect.what === "room" || effect.what === "view");
        const thing = outlook.value(effect.of, captures);
        return story.secrets.length > 0 && (thing === undefined || hasSecret(thingAt(story, thing).description));
      }
      case "setState": {
        const thing = outlook.value(effect.of, captures);
        return thing === undefined || stateSlot(story, thing, effect.name) !== undefined;
      }
      case "handOver":
      case "run": {
        if (byPlayer && this.#isMereWording(effect)) return false;
        const command = outlook.commandOf(effect, captures);
        return command === undefined || this.mattersWhenRun(command);
      }
      default:
        return effect.do !== "succeed";
    }
  }

  /**
   * The player can type the other command instead, if its things are the ones in sight that this one named. Only an
   * `any` rule can tell the two apart, since a rule on this very wording is a source of its own.
   */
  #isMereWording(effect: Performing): boolean {
    if (effect.do !== "handOver" || this.#hasAny) return false;
    return effect.parts.every((part) => typeof part === "string" || part.op === "capture");
  }
}
