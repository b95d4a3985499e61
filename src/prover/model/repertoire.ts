import { secretText } from "../../engine/machine/typed.ts";
import { roomAt, thingAt } from "../../story/entities.ts";
import type { Effect, Place, Rule, Story } from "../../story/form.ts";
import { LIBRARY } from "../../story/library/rules/index.ts";
import { effectsOfRule, isOnAny, ownedRules } from "../../story/walk.ts";
import { commandOf, libraryMove, libraryMoves, type Move, storyMoves } from "../moves.ts";
import { NONSENSE, tellingDraws } from "../typed-words.ts";
import type { Draft } from "./draft.ts";
import type { Outcomes } from "./outcome.ts";
import { showsSecret } from "./reveals.ts";

const CHANGING: Effect["do"][] = ["set", "setState", "move", "run", "handOver", "end"];
const PASTIMES = ["wait", "think", "sleep", "jump", "listen", "smell"];

const changesState = (rule: Rule): boolean => [...effectsOfRule(rule)].some((effect) => CHANGING.includes(effect.do));
export const verbsOf = (rule: Rule): string[] =>
  rule.patterns.flatMap((pattern) =>
    pattern.kind === "command" && pattern.tokens[0].match === "word" ? [pattern.tokens[0].word] : [],
  );

/** Every text that each secret has in some start, and some that it has not. */
export function secretWords(story: Story, starts: readonly Int32Array[]): string[][] {
  return story.secrets.map((secret, index) => {
    const { value } = secret;
    if ("text" in value) return [value.text];
    const others = tellingDraws(story, index, value.digits).map((draw) => `${draw}`.padStart(value.digits, "0"));
    return [...new Set([...starts.map((start) => secretText(secret, start)), ...others])];
  });
}

/**
 * The moves that stand for all that a player can type, but for plain taking, dropping and putting, which
 * `Handling` adds where they matter. Any move left out does just what one of these does.
 */
export class Repertoire {
  /** A move that only lets a turn pass, if the story leaves one alone. */
  readonly idle: Move | null;
  /** The moves that the story's own patterns have a say in. */
  readonly storyMoves: Move[];
  readonly #story: Story;
  readonly #rules: { rule: Rule; owner: Place | null }[];

  constructor(private readonly draft: Draft) {
    const { story } = draft;
    this.#story = story;
    this.#rules = [...ownedRules(story)];
    const verbs = new Set(this.#rules.flatMap(({ rule }) => verbsOf(rule)));
    const pastime = story.parser === "literal" ? NONSENSE : PASTIMES.find((verb) => !verbs.has(verb));
    this.idle = pastime ? { command: commandOf([pastime]), mustSee: [], room: null } : null;
    this.storyMoves = storyMoves(story, secretWords(story, draft.starts));
    if (story.parser !== "literal") this.storyMoves.push(...this.#alsoMatched());
  }

  playAll(outcomes: Outcomes): void {
    const story = this.#story;
    for (const move of this.idle ? [this.idle, ...this.storyMoves] : this.storyMoves) outcomes.play(move);
    if (story.parser === "literal") return;
    for (const room of this.draft.whereabouts.rooms) {
      const { exits, views } = roomAt(story, room);
      for (const { direction } of exits) outcomes.playIn(libraryMove(story, "go", direction), room);
      for (const { direction, text } of views) {
        if (showsSecret(text)) outcomes.playIn(libraryMove(story, "look", direction), room);
      }
    }
    if (story.secrets.length > 0) outcomes.play(libraryMove(story, "look"));
    for (const thing of this.draft.whereabouts.things) for (const move of this.#workings(thing)) outcomes.play(move);
    for (const move of libraryMoves(story, this.#toldApartByAny())) outcomes.play(move);
  }

  *#workings(thing: Place): Generator<Move> {
    const story = this.#story;
    const { traits, key, description } = thingAt(story, thing);
    if (traits.openable) for (const verb of ["open", "close"]) yield libraryMove(story, verb, thing);
    if (traits.wearable) for (const verb of ["wear", "remove"]) yield libraryMove(story, verb, thing);
    if (key !== null) for (const verb of ["unlock", "lock"]) yield libraryMove(story, verb, thing, "with", key);
    if (showsSecret(description)) yield libraryMove(story, "examine", thing);
  }

  /** Library commands that fit a story's pattern without being spelt by it: `take $w*`, `take idol from altar`. */
  #alsoMatched(): Move[] {
    const story = this.#story;
    const isOpen = ({ patterns }: Rule): boolean =>
      patterns.some(
        (pattern) => pattern.kind === "command" && pattern.tokens.some(({ match }) => match === "anyWords"),
      );
    const openVerbs = new Set(this.#rules.flatMap(({ rule }) => (isOpen(rule) ? verbsOf(rule) : [])));
    const sharing = LIBRARY.filter((rule) => verbsOf(rule).some((verb) => openVerbs.has(verb)));
    const plainTakes = this.storyMoves.flatMap((move) => {
      const { words } = move.command;
      if (words.length !== 4 || words[0] !== "take" || words[2] !== "from") return [];
      const mustSee = move.mustSee.filter((thing) => thingAt(story, thing).word === words[1]);
      return [{ ...move, command: commandOf(words.slice(0, 2)), mustSee }];
    });
    return [
      ...[...libraryMoves(story, sharing)].filter(({ command }) => openVerbs.has(command.words[0])),
      ...plainTakes,
    ];
  }

  /** A rule on `any` can tell apart commands that otherwise do the same. */
  #toldApartByAny(): Rule[] {
    const onAny = this.#rules.filter(({ rule }) => isOnAny(rule));
    const byThing = onAny.some(({ owner }) => owner !== null && this.#story.entities[owner].kind === "thing");
    if (byThing || this.idle === null) return LIBRARY;
    if (!onAny.some(({ rule }) => changesState(rule))) return [];
    const namesTwoThings = ({ patterns }: Rule): boolean =>
      patterns.every(
        (one) => one.kind === "command" && one.tokens.filter(({ match }) => match === "anyThing").length > 1,
      );
    return LIBRARY.filter((rule) => changesState(rule) || !namesTwoThings(rule));
  }
}
