import type { LibraryEffect, Manner, Place, Text } from "../../story/form.ts";
import type { MessageKey } from "../../story/library/messages/index.ts";
import { Describer } from "./describe.ts";
import { type About, Prose } from "./prose.ts";
import type { Scope } from "./scope.ts";
import type { World } from "./world.ts";

/** Gathers what a turn says. */
export class Narrator {
  readonly prose: Prose;
  readonly describer: Describer;
  /** Skips the words, for searches. Secrets then go unshown too. */
  silent = false;
  /** The description that the latest arrival was given. */
  lastRoom = "";
  /** While it is set, it gathers the messages that are routine. */
  routine?: string[];
  /** While it is set, it is called whenever something is said. */
  onSaying?: () => void;
  /** What was said last, if it may be said of more alike things than these. `before` is all that was said until then. */
  #lot?: { words: string; things: Place[]; before: string };
  readonly #gap: string;
  #said = "";
  #nextGap = "";

  constructor(
    private readonly world: World,
    private readonly turns: () => number,
  ) {
    this.prose = new Prose(world);
    this.describer = new Describer(world, this.prose);
    this.#gap = world.story.parser === "literal" ? "\n" : "\n\n";
  }

  render(text: Text, scope: Scope): string {
    return this.silent ? "" : this.prose.text(text, scope);
  }

  renderEach(texts: Record<string, Text>, scope: Scope): Record<string, string> {
    return Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, this.render(text, scope)]));
  }

  say(text: Text, scope: Scope): void {
    this.add(this.render(text, scope));
  }

  message(key: MessageKey, about?: About, { aside, routine, severalKey }: Manner = {}): void {
    if (this.silent) return;
    const words = this.prose.message(key, about);
    if (routine) this.routine?.push(words);
    if (severalKey === undefined || about?.x === undefined) {
      this.add(words, aside);
      return;
    }
    const lot = this.#lot?.words === words ? this.#lot : { words, things: [], before: this.#said + this.#nextGap };
    const { messages } = this.world.story;
    lot.things.push(about.x);
    if (lot.things.length === 1) this.add(words, aside);
    // An author's words for one thing do not give way to the library's for several.
    else if (!messages[key].replaced || messages[severalKey].replaced) {
      const given = { items: this.prose.several(lot.things) };
      this.#said = lot.before + this.prose.message(severalKey as MessageKey, { ...about, given });
    }
    this.#lot = lot;
  }

  show(effect: Extract<LibraryEffect, { do: "show" }>, scope: Scope): void {
    if (!this.silent) this.add(this.describer.show(effect, scope, this.turns()));
  }

  room(): void {
    if (this.silent) return;
    this.lastRoom = this.describer.room();
    this.add(this.lastRoom);
  }

  add(words: string, aside = false): void {
    if (words === "") return;
    this.onSaying?.();
    this.#lot = undefined;
    this.#said += this.#nextGap + words;
    this.#nextGap = aside ? "\n" : this.#gap;
  }

  /** All that was said since the last call. */
  flush(): string {
    const said = this.#said;
    this.#said = "";
    this.#nextGap = "";
    this.#lot = undefined;
    return said;
  }
}
