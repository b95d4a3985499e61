import { perStory, placesOfKind, roomAt, thingAt } from "../../story/entities.ts";
import type { Command, Place, Rule, Story, Token } from "../../story/form.ts";
import { adaptedRules, exitRules, LIBRARY } from "../../story/library/rules/index.ts";
import { type Match, RuleList } from "./rule-list.ts";

/** Finds the rules that a command's words fit. What it answers never depends on the state of play. */
export class Rulebook {
  readonly thingByWord: Map<string, Place>;
  readonly #own: (RuleList | undefined)[] = [];
  readonly #exits: (RuleList | undefined)[] = [];
  readonly #story: RuleList;
  readonly #provided?: RuleList;
  #library?: RuleList;
  /** Things with a rule on taking from them, which must hear of a `take` that does not name them. */
  readonly #guardedHolders: Place[];

  constructor(readonly story: Story) {
    this.thingByWord = new Map(placesOfKind(story, "thing").map((thing) => [thingAt(story, thing).word, thing]));
    const [own, provided] = [false, true].map((wanted) => story.rules.filter((rule) => !!rule.provided === wanted));
    this.#story = new RuleList(this, own);
    if (provided.length > 0) this.#provided = new RuleList(this, provided);
    this.#guardedHolders = [...this.thingByWord.values()].filter(
      (thing) => thingAt(story, thing).rules.length > 0 && this.#rulesOf(thing).guardsTaking,
    );
  }

  /**
   * In the order in which they are tried, with `Match.list` counting the lists that `continue` steps through.
   * A literal story's player has no library, though `run` has. In a two-word story it has nothing else.
   */
  matches(command: Command, room: Place, byPlayer: boolean): Match[] {
    let found: Match[] = [];
    const { words } = command;
    for (let index = 1; index < words.length; index++) {
      const thing = this.thingByWord.get(words[index]);
      if (thing === undefined || words.indexOf(words[index], 1) < index) continue;
      const before = found.length;
      this.#rulesOf(thing).match(command, byPlayer, 0, found);
      for (let at = before; at < found.length; at++) if (found[at].isAny) found[at].mustSee.push(thing);
    }
    if (words[0] === "take" && words.length === 2) this.#askHolders(command, byPlayer, found);
    this.#rulesOf(room).match(command, byPlayer, 1, found);
    this.#story.match(command, byPlayer, 2, found);
    this.#provided?.match(command, byPlayer, 3, found);
    if (byPlayer && this.story.parser === "literal") return found;
    if (this.story.twoWords) found = found.filter(({ rule }) => rule.trigger === "after");
    this.#exits[room] ??= new RuleList(this, exitRules(this.story, roomAt(this.story, room)));
    this.#exits[room].match(command, byPlayer, 4, found);
    this.#library ??= new RuleList(this, [...adaptedRules(this.story), ...LIBRARY]);
    this.#library.match(command, byPlayer, 4, found);
    return found;
  }

  /** The rules on a bare `$w*`. */
  lastResorts(command: Command, room: Place): Match[] {
    return [...this.#rulesOf(room).lastResorts(command, 1), ...this.#story.lastResorts(command, 2)];
  }

  /** Whether one of the room's own rules is on the command. */
  isHeardIn(room: Place, command: Command): boolean {
    const found: Match[] = [];
    this.#rulesOf(room).match(command, true, 1, found);
    return found.some(({ rule, isAny }) => rule.trigger === "on" && !isAny);
  }

  arrivalRules(room: Place): Rule[] {
    return [...this.#rulesOf(room).arrivalRules(room), ...this.#story.arrivalRules(room)];
  }

  /** The canonical word that a token insists on, if any. */
  wordOf(token: Token | undefined): string | undefined {
    if (token?.match === "thing") return thingAt(this.story, token.thing).word;
    return token?.match === "word" ? token.word : undefined;
  }

  #askHolders(command: Command, byPlayer: boolean, found: Match[]): void {
    for (const holder of this.#guardedHolders) {
      if (holder === this.thingByWord.get(command.words[1])) continue;
      const all: Match[] = [];
      this.#rulesOf(holder).match(command, byPlayer, 0, all);
      found.push(...all.filter((match) => match.mustBeIn?.holder === holder));
    }
  }

  #rulesOf(place: Place): RuleList {
    this.#own[place] ??= new RuleList(this, roomAt(this.story, place).rules);
    return this.#own[place];
  }
}

export const rulebookOf = perStory((story) => new Rulebook(story));
