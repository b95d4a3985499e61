import type { LibraryEffect, Place, Text } from "../../story/form.ts";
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
  /** While it is set, it gathers what is said of those who follow the player. */
  followings?: string[];
  /** While it is set, it is called whenever something is said. */
  onSaying?: () => void;
  /** What was said last, if it was that these alike things were stowed. `before` is all that was said until then. */
  #stowing?: { words: string; things: Place[]; before: string };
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

  message(key: MessageKey, about?: About, aside = false): void {
    if (this.silent) return;
    const words = this.prose.message(key, about);
    if (key === "other.follow") this.followings?.push(words);
    if (key === "first.stow" && about?.x !== undefined) this.#tellOfStowing(words, about.x, about.y);
    else this.add(words, aside);
  }

  /** Alike things that are stowed one after another share a line. */
  #tellOfStowing(words: string, x: Place, y?: Place): void {
    const { messages } = this.world.story;
    const earlier = this.#stowing?.words === words ? this.#stowing : undefined;
    const stowing = {
      words,
      things: [...(earlier?.things ?? []), x],
      before: earlier?.before ?? this.#said + this.#nextGap,
    };
    if (!earlier) this.add(words, true);
    else if (!messages["first.stow"].replaced || messages["first.stow_alike"].replaced) {
      const given = { items: this.prose.several(stowing.things) };
      this.#said = stowing.before + this.prose.message("first.stow_alike", { x, y, given });
    }
    this.#stowing = stowing;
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
    this.#stowing = undefined;
    this.#said += this.#nextGap + words;
    this.#nextGap = aside ? "\n" : this.#gap;
  }

  /** All that was said since the last call. */
  flush(): string {
    const said = this.#said;
    this.#said = "";
    this.#nextGap = "";
    this.#stowing = undefined;
    return said;
  }
}
