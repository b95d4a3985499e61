import { Chance } from "../core/chance.ts";
import type { Checkpoint, Game, GameIdentity, Lineage, Outcome, Reply, TypedLines } from "../core/game.ts";
import type { MetaMessage } from "../core/meta.ts";
import { unstyled } from "../core/styled.ts";
import { roomAt, thingAt } from "../story/entities.ts";
import { PLAYER, type Place, type Story } from "../story/form.ts";
import { lineNumber, located } from "../story/parts.ts";
import { complete } from "./complete.ts";
import { BLANK_MEMORY, Exchange } from "./exchange.ts";
import { lineageOf } from "./lineage.ts";
import { EndlessChain, Machine } from "./machine/machine.ts";
import { currentOffers } from "./offers.ts";
import { vocabularyOf } from "./parser/vocabulary.ts";
import { readSnapshot, type Snapshot, takeSnapshot } from "./snapshot.ts";
import { type StoryView, viewOf } from "./view.ts";

export interface StoryGameOptions {
  /** With false, UNDO, SAVE and the like are words like any other. */
  meta?: boolean;
}

/** A story as a game: lines of input in, text out. */
export class StoryGame implements Game<StoryView> {
  readonly identity: GameIdentity;
  readonly lineage: Lineage;
  readonly machine: Machine;
  readonly ranked = true;
  /** Set by a front end that can show emphasis. What `start`, `command` and `describe` say then has marks in it. */
  isStyled = false;
  readonly #meta: boolean;
  #chance = new Chance(0);
  #memory = BLANK_MEMORY;

  constructor(
    readonly story: Story,
    { meta = true }: StoryGameOptions = {},
  ) {
    const { ifid, title, author } = story;
    this.identity = { key: ifid ?? title, title, ...(author === undefined ? {} : { author }) };
    this.lineage = lineageOf(story);
    this.machine = new Machine(story, this.#chance);
    this.#meta = meta;
  }

  get chance(): Chance {
    return this.#chance;
  }

  get seed(): number {
    return this.#chance.seed;
  }

  start(seed: number): string {
    this.#useChance(new Chance(seed));
    this.#memory = BLANK_MEMORY;
    const { machine } = this;
    try {
      return this.#narrated(() => machine.start());
    } catch (error) {
      if (!(error instanceof EndlessChain)) throw error;
      // There is no opening to play on from.
      machine.narrator.flush();
      machine.load(undefined, "lost", 0);
      return machine.message("fault.endless", { given: { line: lineNumber(located(machine.story, error.at)) } });
    }
  }

  command(line: string): Outcome {
    const exchange = new Exchange(this.machine, this.#memory, this.#meta);
    const outcome = this.#narrated(() => exchange.answer(line));
    this.#memory = exchange.memory;
    return outcome;
  }

  reply(text: string): Reply {
    const { world, status, turns } = this.machine;
    const plain = this.isStyled ? unstyled(text) : text;
    return {
      text: plain,
      ...(plain !== text && { styled: text }),
      status,
      score: world.score,
      turns,
      room: roomAt(this.story, world.here).id,
      inventory: this.#idsIn(PLAYER, []),
      actions: currentOffers(this.machine).map((offer) => offer.text),
    };
  }

  describe(): string {
    return this.#narrated(() => this.machine.unnoticed(() => this.machine.describeRoom()));
  }

  view(): StoryView {
    return this.machine.unnoticed(() => viewOf(this.machine));
  }

  heading(): string {
    return this.machine.unnoticed(() => this.machine.narrator.describer.heading());
  }

  checkpoint(): Checkpoint {
    const { world } = this.machine;
    const { moment } = world;
    const rewind = this.machine.checkpoint();
    const chance = this.#chance;
    const { draws } = chance;
    const memory = this.#memory;
    const bringBack = () => {
      rewind();
      chance.draws = draws;
      this.#useChance(chance);
      this.#memory = memory;
    };
    const forgetEarlier = () => world.forgetBefore(moment);
    bringBack.forgetEarlier = forgetEarlier;
    return bringBack;
  }

  snapshot(): Snapshot {
    return takeSnapshot(this.machine, this.#chance);
  }

  restore(snapshot: unknown): void {
    const { values, showings, status, turns, chance } = readSnapshot(this.machine, snapshot);
    this.machine.load(values, status, turns);
    this.machine.variety.showings = showings;
    this.#useChance(chance);
    this.#memory = BLANK_MEMORY;
  }

  retrace({ commands, resumedAt }: TypedLines): string[] | null {
    const again = new StoryGame(this.story, { meta: this.#meta });
    const restores = new Set(resumedAt);
    again.start(this.seed);
    const deeds = commands.flatMap((line, index) => {
      if (restores.has(index)) again.#memory = BLANK_MEMORY;
      again.machine.world.forget();
      return again.command(line).deeds ?? [];
    });
    // Wordings are no part of play, and the story may have gained some since.
    again.machine.variety.showings = this.machine.variety.showings;
    return JSON.stringify(again.snapshot()) === JSON.stringify(this.snapshot()) ? deeds : null;
  }

  help(): string {
    const { machine } = this;
    const { literal, formsByVerb, lexicon } = vocabularyOf(this.story);
    if (!literal) return machine.message("help.story");
    const verbs = [...formsByVerb.keys()].map((verb) => lexicon.shown(verb).toUpperCase());
    return machine.message("help.literal", { given: { verbs: machine.narrator.prose.list(verbs) } });
  }

  complete(line: string): string[] {
    return complete(this.machine, line);
  }

  phrase(key: MetaMessage, values: Record<string, string>): string {
    return this.machine.message(key, { given: values });
  }

  /** Only the story itself is styled: labels, maps and hints stay plain. */
  #narrated<T>(tell: () => T): T {
    const { prose } = this.machine.narrator;
    prose.isStyled = this.isStyled;
    try {
      return tell();
    } finally {
      prose.isStyled = false;
    }
  }

  #useChance(chance: Chance): void {
    this.#chance = chance;
    this.machine.chooser = chance;
    this.machine.variety.seed = chance.seed;
  }

  /** What is carried, less what a closed container hides. */
  #idsIn(holder: Place, ids: string[]): string[] {
    const { world } = this.machine;
    for (const thing of world.contents(holder)) {
      ids.push(thingAt(this.story, thing).id);
      if (!world.isClosed(thing)) this.#idsIn(thing, ids);
    }
    return ids;
  }
}
