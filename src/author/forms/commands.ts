/** What the player types to set a rule off. */

import { bareName } from "../edit/articles.ts";
import { commandOf, isPattern, type Piece, patternOf, piecesOf, wordOf } from "../edit/commands.ts";
import { EditError, type Manuscript } from "../edit/manuscript.ts";
import { inListedWords } from "../edit/two-words.ts";
import { type Data, itemsOf } from "../edit/yaml/data.ts";
import { among, orElse } from "./bindings.ts";
import type { Field, Values } from "./model.ts";
import * as pick from "./pickers.ts";
import type { Survey } from "./survey.ts";
import { textOf } from "./values.ts";

/** In place of a thing. No id has a space. */
const MERE_WORDS = "mere words";
const GIVING = /^(?:give|offer|hand|feed|pay)$/;

export const shownCommands = ({ manuscript }: Survey, patterns: Data | undefined): string =>
  itemsOf(patterns)
    .map((pattern) => commandOf(`${pattern}`, manuscript))
    .join("; ");

const wordingsIn = (typed: string): string[] =>
  typed
    .split(";")
    .map((each) => each.trim())
    .filter(Boolean);

/** The commands of one rule, as they are being typed. Those that still read as they did stay as they were written. */
export class Commands {
  constructor(
    private readonly survey: Survey,
    private readonly values: Values,
    private readonly written: Data | undefined,
    /** It stands with a thing or a person, so a verb alone says enough. */
    private readonly isAimed = false,
  ) {}

  /** The command, and then whatever it leaves unclear. */
  fields(label: string): Field[] {
    const { survey } = this;
    const help = "Name things as the player would: “give the tea to Granny”. Put ; between several wordings.";
    const check = (typed: string) => void new Commands(survey, { command: typed }, this.written).#fresh();
    const command: Field = {
      key: "command",
      type: "line",
      label,
      question: "What does the player type?",
      help,
      example: "ring the bell",
      required: true,
      check,
    };
    const wordings = this.#readable();
    const strangers = new Set(wordings.flat().flatMap((piece) => ("stranger" in piece ? piece.stranger : [])));
    const questions = [...strangers].map((stranger): Field => {
      const { options, makers } = pick.things(survey, undefined, { name: stranger });
      return {
        key: `stranger ${stranger}`,
        type: "choice",
        label: `What is “${bareName(stranger)}”?`,
        help: "The story has no thing of that name.",
        required: true,
        makers,
        expectsNew: true,
        options: [...options, { value: MERE_WORDS, label: "no thing, only words" }],
      };
    });
    const things = orElse("no thing", pick.things(survey));
    const target: Field = {
      key: "target",
      type: "choice",
      label: "Done to",
      question: "Is that done to a thing?",
      asked: !this.values.target,
      ...things,
    };
    const handing = among({ "": "Yes, it is handed over", kept: "No, the player keeps it" });
    const gift: Field = { key: "gift", type: "choice", label: "Is the gift accepted?", asked: true, ...handing };
    return [
      command,
      ...(wordings.some((each) => this.#isBareVerb(each)) ? [target] : []),
      ...questions,
      ...(this.#gift(wordings) ? [gift] : []),
    ];
  }

  patterns(manuscript: Manuscript, isHeardByLists: boolean): string[] {
    return wordingsIn(textOf(this.values.command)).map((typed) => {
      const kept = this.#keptAs(typed);
      if (kept !== undefined) return kept;
      const pieces = this.#settled(piecesOf(typed, this.survey.manuscript));
      return isHeardByLists ? inListedWords(manuscript, pieces) : patternOf(pieces);
    });
  }

  /** What a new command takes for granted: that a gift or a tool is in hand, and that a gift changes hands. */
  implied(): { tests: Values[]; steps: Values[] } {
    const wordings = this.#fresh().map((pieces) => this.#settled(pieces));
    const gift = this.#gift(wordings);
    const needs = wordings.map((pieces) => {
      const held = (piece: Piece, at: number) =>
        wordOf(pieces[at - 1]) === "with" ||
        (at === 1 && wordOf(pieces[0]) === "show" && wordOf(pieces[2]) === "to") ||
        ("thing" in piece && piece.thing === gift?.thing);
      return pieces.flatMap((piece, at): Values[] => {
        if (!("thing" in piece)) return [];
        if (held(piece, at) && !this.survey.thing(piece.thing)?.traits.fixed)
          return [{ kind: "has", thing: piece.thing }];
        return this.survey.outline.story.twoWords ? [{ kind: "sees", thing: piece.thing }] : [];
      });
    });
    return { tests: needs[0] ?? [], steps: gift && this.values.gift !== "kept" ? [{ kind: "move", ...gift }] : [] };
  }

  #keptAs(typed: string): string | undefined {
    const old = itemsOf(this.written).find((pattern) => commandOf(`${pattern}`, this.survey.manuscript) === typed);
    return old === undefined ? (isPattern(typed) ? typed : undefined) : `${old}`;
  }

  #fresh(): Piece[][] {
    const typed = wordingsIn(textOf(this.values.command)).filter((each) => this.#keptAs(each) === undefined);
    return typed.map((each) => piecesOf(each, this.survey.manuscript));
  }

  /** While a command is half typed, there is nothing to ask about it yet. */
  #readable(): Piece[][] {
    try {
      return this.#fresh();
    } catch (error) {
      if (error instanceof EditError) return [];
      throw error;
    }
  }

  #isBareVerb(pieces: Piece[]): boolean {
    return (
      !this.isAimed &&
      pieces.every(
        (piece, at) => "word" in piece && (at === 0 || /^(?:at|on|in|into|up|down|off|over|under)$/.test(piece.word)),
      ) &&
      wordOf(pieces[0]) !== "go"
    );
  }

  /** With the author's answers in it. */
  #settled(pieces: Piece[]): Piece[] {
    const target = textOf(this.values.target);
    if (target && this.#isBareVerb(pieces)) return [...pieces, { thing: target }];
    return pieces.map((piece) => {
      const answer = "stranger" in piece ? textOf(this.values[`stranger ${piece.stranger}`]) : "";
      return answer === "" || answer === MERE_WORDS ? piece : { thing: answer };
    });
  }

  #gift(wordings: Piece[][]): { thing: string; place: string } | undefined {
    const pieces = this.#settled(wordings.find(([verb]) => GIVING.test(wordOf(verb))) ?? [{ word: "go" }]);
    const [first, second] = pieces.flatMap((piece) => ("thing" in piece ? piece.thing : []));
    if (second === undefined || this.values.occasion !== "on") return undefined;
    return wordOf(pieces[2]) === "to" ? { thing: first, place: second } : { thing: second, place: first };
  }
}
