import type { Listing } from "../../story/form.ts";
import { evaluate } from "./evaluate.ts";
import { NO_SCOPE } from "./scope.ts";
import type { World } from "./world.ts";

export const openTopics = (world: World, { topics }: Listing): string[] =>
  topics.flatMap(({ name, when }) => (evaluate(world, when, NO_SCOPE) ? name : []));

/** Holds a turn's menu back, so that it comes last and its numbers are those that the next turn will go by. */
export class PendingMenu {
  #menu?: Listing;
  /** The choices that the numbers stood for before a topic was answered. */
  #known?: string;

  constructor(private readonly world: World) {}

  note(listing: Listing): void {
    if (listing.what === "known menu") this.#known ??= this.#choicesOf(listing);
    else this.#menu = listing;
  }

  /** A player who chose by number is shown the menu again, and any other only if it has changed. */
  due(choseByNumber: boolean): Listing | undefined {
    const menu = this.#menu;
    if (!menu || !this.world.sees(evaluate(this.world, menu.of, NO_SCOPE))) return undefined;
    return choseByNumber || this.#choicesOf(menu) !== this.#known ? menu : undefined;
  }

  #choicesOf(listing: Listing): string {
    return JSON.stringify(openTopics(this.world, listing));
  }
}
