import { remembered } from "../../core/collections.ts";
import { holdsSecret, secretText } from "../../engine/machine/typed.ts";
import { vocabularyOf } from "../../engine/parser/vocabulary.ts";
import { thingAt } from "../../story/entities.ts";
import type { Command, Place, Rule } from "../../story/form.ts";
import { effectsOfRule, isOnAny, runsWithTypedWords } from "../../story/walk.ts";
import type { Budget } from "../budget.ts";
import type { Doubt } from "../task/task.ts";
import { fillersFor } from "./fillers.ts";
import { type Filling, fillingsOf } from "./fillings.ts";
import { probesOf, wordTestsOf } from "./probes.ts";
import type { Relevance } from "./relevance.ts";
import { plainCommand, type Source, sourcesOf, takesWords, verbOf } from "./sources.ts";

/** A command that the parser may or may not make of its words. */
export interface Candidate {
  command: Command;
  /** It has words that stand for a whole class, and that no rule looks for. */
  isFiller: boolean;
  /** It holds a secret, which must not come to stand for words that are none. */
  isSecret: boolean;
}

const runsOf = remembered(runsWithTypedWords);

/** How far words that `run` passes on are followed. */
const MAX_PASSES = 3;

/** Makes commands for the patterns with `$w*`: at least one for each class of words that the rules can tell apart. */
export class TypedWords {
  readonly doubts: Doubt[] = [];
  readonly #sources: Source[];
  readonly #ruleIds = new Map<Rule, number>();

  constructor(
    private readonly relevance: Relevance,
    private readonly budget: Budget,
  ) {
    this.#sources = sourcesOf(relevance.story);
    for (const [id, { rule }] of this.#sources.entries()) this.#ruleIds.set(rule, id);
  }

  /** The empty verb stands for lines that nothing parses. */
  get verbs(): string[] {
    const { parser, twoWords } = this.relevance.story;
    const typable = this.#sources.filter((source) => takesWords(source) && !(source.isLibrary && parser === "literal"));
    const listed = twoWords?.verbs.map(([verb]) => verb) ?? [];
    return [...new Set([...typable.map(verbOf), ...(parser === "literal" ? [""] : []), ...listed])];
  }

  /** Commands of one class do the same in every state. */
  classOf(command: Command, byPlayer = true, passes = 0): string {
    const { outlook } = this.relevance;
    const answers = this.relevance.hearers(command, byPlayer).map(({ rule, captures, mustSee, mustBeIn }) => {
      if (!this.#ruleIds.has(rule)) this.#ruleIds.set(rule, -this.#ruleIds.size);
      const things = captures.map((caught) => (typeof caught === "number" ? caught : ""));
      const verdicts = wordTestsOf(rule).map((test) => outlook.value(test, captures));
      const passedOn = runsOf(rule).map((run) => {
        const inner = outlook.commandOf(run, captures);
        return inner && passes < MAX_PASSES ? this.classOf(inner, false, passes + 1) : command.words;
      });
      return `${this.#ruleIds.get(rule)} ${things} ${mustSee} ${mustBeIn?.thing} ${verdicts} (${passedOn})`;
    });
    return `${command.understood} ${answers.join(";")}`;
  }

  /** `passers` are the verbs whose rules have passed the words on to this one. */
  *candidates(verb: string, passers: readonly string[] = []): Generator<Candidate> {
    const { story, outlook } = this.relevance;
    const sources = this.#sources.filter((source) => takesWords(source) && verbOf(source) === verb);
    const probes = probesOf(story, [verb, ...passers]);
    const codes = probes.secrets.map((secret) => secretText(story.secrets[secret], outlook.drawn));
    const fillers = [...new Set(fillersFor({ ...probes, numerals: [...codes, ...probes.numerals] }))];
    const { thingsByWord } = vocabularyOf(story);
    const sought = [...codes, ...probes.texts].flatMap((text) => {
      // The words of a thing's id read the same apart, but only together do they call on its rules.
      const id = text.replaceAll(" ", "_");
      return thingsByWord.has(id) ? [text, id] : [text];
    });
    const names = this.#names(verb, sources);
    const meant = new Set([...sought, ...names, ...sources.flatMap((source) => this.#passedOn(source, passers))]);
    const padded = [
      ...names.flatMap((name) => names.flatMap((other) => (name === other ? [] : `${name} ${other}`))),
      ...names.flatMap((name) => fillers.map((filler) => `${name} ${filler}`)),
    ];
    const texts = [...new Set([...meant, ...fillers, ...padded])];

    function* fill(frame: Filling, words: string[], isFiller: boolean): Generator<Candidate> {
      const [next, ...rest] = frame;
      if (next === undefined) {
        const command = { ...plainCommand(words), understood: verb !== "" };
        yield {
          command,
          isFiller,
          isSecret: story.secrets.some((secret) => holdsSecret(command, secret, outlook.drawn)),
        };
      } else if (next !== null) yield* fill(rest, [...words, next], isFiller);
      else {
        for (const text of texts) {
          yield* fill(rest, [...words, ...text.split(" ").filter(Boolean)], isFiller || !meant.has(text));
        }
      }
    }
    for (const frame of this.#frames(verb, sources, passers.length === 0)) yield* fill(frame, [], false);
  }

  /** The verb's patterns, and each one's start with another's end, since one line can match both. */
  #frames(verb: string, sources: Source[], byPlayer: boolean): Filling[] {
    const { relevance, budget } = this;
    if (verb === "") return [[null]];
    const typable = sources.filter(({ isLibrary }) => !(isLibrary && byPlayer && relevance.story.parser === "literal"));
    const own = typable.flatMap((source) => [...fillingsOf(source, relevance, budget, byPlayer)]);
    const distinct = (frames: Filling[]): Filling[] => [...new Map(frames.map((each) => [`${each}`, each])).values()];
    const starts = distinct(own.map((frame) => frame.slice(0, frame.indexOf(null))));
    const ends = distinct(own.map((frame) => frame.slice(frame.indexOf(null))));
    const listed = relevance.story.twoWords ? [[verb, null]] : [];
    return distinct([...own, ...listed, ...starts.flatMap((start) => ends.map((end) => [...start, ...end]))]);
  }

  /** The things whose own rules hear typed words that name them. */
  #names(verb: string, sources: Source[]): string[] {
    const { story, watchful } = this.relevance;
    if (verb === "") return [];
    const owners = sources.flatMap(({ owner, tokens }) => {
      const isNamed = tokens.some((token) => token.match === "thing" && token.thing === owner);
      return owner !== null && story.entities[owner].kind === "thing" && !isNamed ? owner : [];
    });
    const things = [...new Set([...owners, ...watchful])];
    const reactsOf = (thing: Place): Rule[] =>
      thingAt(story, thing).rules.filter(
        (rule) => rule.trigger === "after" && (isOnAny(rule) || sources.some((source) => source.rule === rule)),
      );
    const reacting = things.filter((thing) => reactsOf(thing).length > 0);
    if (reacting.length > 2) {
      this.doubt(
        reactsOf(reacting[0])[0],
        "Typed words can name three or more things that react to them, and only pairs were tried.",
      );
    }
    return things.map((thing) => thingAt(story, thing).word);
  }

  /** The words that turn the rule's `run` into a command that could make a difference. */
  #passedOn(source: Source, passers: readonly string[]): string[] {
    const { relevance, budget } = this;
    const { rule } = source;
    const trail = [verbOf(source), ...passers];
    if (passers.includes(verbOf(source))) {
      const changesMore = [...effectsOfRule(rule)].some((effect) => ["set", "setState", "move"].includes(effect.do));
      const isReworded = runsWithTypedWords(rule).some(
        ({ parts }) => passers.length > 1 || parts.length !== source.tokens.length,
      );
      if (changesMore && isReworded && !relevance.story.twoWords) {
        this.doubt(rule, "This rule can pass typed words back to itself, and only one round of that was tried.");
      }
      return [];
    }
    return runsWithTypedWords(rule).flatMap(({ parts }) => {
      const gaps = [...parts.keys()].filter((at) => typeof parts[at] !== "string" && "typed" in parts[at]);
      if (gaps.length > 1)
        this.doubt(rule, "This rule passes on several runs of typed words, and not all their pairings were tried.");
      const [from, after] = [gaps[0], parts.length - 1 - gaps[0]];
      const heard = this.#sources.filter((each) => verbOf(each) !== "" && (from === 0 || verbOf(each) === parts[0]));
      const ordinary = heard.flatMap((each) =>
        takesWords(each) ? [] : [...fillingsOf(each, relevance, budget, false)],
      );
      const typed = [...new Set(heard.filter(takesWords).map(verbOf))].flatMap((verb) => [
        ...this.candidates(verb, trail),
      ]);
      const fits = (words: Filling): boolean =>
        words.length >= from + after &&
        parts.every((part, at) => typeof part !== "string" || part === words.at(at < from ? at : at - parts.length));
      return [...(ordinary as string[][]), ...typed.map(({ command }) => command.words)]
        .filter((words) => fits(words) && relevance.mattersWhenRun(plainCommand(words)))
        .map((words) => words.slice(from, words.length - after).join(" "));
    });
  }

  doubt({ at }: Rule, message: string): void {
    if (!this.doubts.some((doubt) => doubt.at === at && doubt.message === message)) this.doubts.push({ at, message });
  }
}
