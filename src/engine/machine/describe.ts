import { lines } from "../../core/words.ts";
import type { Direction } from "../../story/directions.ts";
import { roomAt, stateSlot, thingAt } from "../../story/entities.ts";
import {
  type Exit,
  type LibraryEffect,
  type Listing,
  PLAYER,
  type Place,
  type Slot,
  type Story,
  WORN_BY_PERSON,
} from "../../story/form.ts";
import { evaluate } from "./evaluate.ts";
import { openTopics } from "./menu.ts";
import type { Prose } from "./prose.ts";
import { NO_SCOPE, type Scope } from "./scope.ts";
import type { World } from "./world.ts";

/** Says what the player sees. */
export class Describer {
  readonly #story: Story;

  constructor(
    private readonly world: World,
    private readonly prose: Prose,
  ) {
    this.#story = world.story;
  }

  show(effect: Extract<LibraryEffect, { do: "show" }>, scope: Scope, turns: number): string {
    switch (effect.what) {
      case "room":
        return this.room();
      case "inventory":
        return this.#inventory();
      case "exits":
        return this.#ways();
      case "score":
        return this.tally("score.now", turns);
      case "view":
        return this.#view(effect.direction);
      case "description":
        return this.#thing(evaluate(this.world, effect.of, scope));
      case "contents":
        return this.#contents(evaluate(this.world, effect.of, scope));
      case "search":
        return this.#search(evaluate(this.world, effect.of, scope));
      case "topics":
      case "menu":
      case "submenu":
      case "known menu":
        return this.#topics(effect);
    }
  }

  heading(): string {
    const { prose, world } = this;
    if (world.isDark()) return prose.message("room.dark_heading");
    const heading = prose.text(roomAt(this.#story, world.here).heading, NO_SCOPE);
    return world.isThing(world.seat) ? prose.message("room.seated", { x: world.seat, given: { heading } }) : heading;
  }

  room(): string {
    const { prose, world } = this;
    if (world.isDark()) return lines(this.heading(), prose.message("room.dark"));
    if (world.isShutIn) {
      return lines(this.heading(), prose.message("room.shut_in", { x: world.seat }), this.#solids(world.seat));
    }
    let said = lines(this.heading(), prose.text(roomAt(this.#story, world.here).description, NO_SCOPE));
    const plain: Place[] = [];
    for (const place of world.contents(world.here)) {
      const { listing, traits } = thingAt(this.#story, place);
      if (listing) said = lines(said, prose.text(listing, NO_SCOPE));
      else if (!traits.scenery && !traits.door && place !== world.seat) plain.push(place);
    }
    const others =
      plain.length > 0 && prose.message("room.things", { given: { items: prose.listThings(plain, "room.things") } });
    return lines(said, others, this.#deeper(world.here), this.#story.showExits === true && this.#ways());
  }

  /** The exits that are not hidden. */
  exits(): Exit[] {
    return roomAt(this.#story, this.world.here).exits.filter(
      (exit) => exit.to !== null && (exit.otherwise !== null || evaluate(this.world, exit.when, NO_SCOPE) !== 0),
    );
  }

  tally(key: "score.now" | "end.score", turns: number): string {
    const given = { points: this.points(this.world.score), turns: this.#turns(turns) };
    return this.prose.message(key, { given });
  }

  points(count: number): string {
    return this.prose.message(count === 1 ? "score.point" : "score.points", { given: { count: `${count}` } });
  }

  #turns(count: number): string {
    return this.prose.message(count === 1 ? "score.turn" : "score.turns", { given: { count: `${count}` } });
  }

  #ways(): string {
    const ways = this.exits().map((exit) => this.prose.message(`direction.${exit.direction}`));
    return this.prose.message(ways.length > 0 ? "exits.some" : "exits.none", {
      given: { items: this.prose.list(ways) },
    });
  }

  #topics(listing: Listing): string {
    const { what, of } = listing;
    const { prose, world } = this;
    const x = evaluate(world, of, NO_SCOPE);
    const names = openTopics(world, listing);
    if (names.length === 0) return prose.message("topics.none", { x });
    if (what === "topics") return prose.message("topics.some", { x, given: { items: prose.list(names) } });
    const choices = names.map((name, at) => prose.message("topics.choice", { given: { number: `${at + 1}`, name } }));
    return lines(prose.message("topics.menu", { x }), ...choices, what === "submenu" && prose.message("topics.back"));
  }

  #view(direction: Direction): string {
    if (this.world.isDark()) return this.prose.message("room.dark");
    const view = roomAt(this.#story, this.world.here).views.find((each) => each.direction === direction);
    return (view && this.prose.text(view.text, NO_SCOPE)) || this.prose.message("nothing.view");
  }

  #thing(x: Place): string {
    const { description, traits } = thingAt(this.#story, x);
    const said = lines(description ? this.prose.text(description, NO_SCOPE) : "", this.#contents(x));
    if (said !== "") return said;
    if (!traits.openable) return this.prose.message("nothing.examine", { x });
    return this.prose.message(this.world.isClosed(x) ? "contents.closed" : "contents.open", { x });
  }

  #search(x: Place): string {
    const { container, vessel } = thingAt(this.#story, x).traits;
    return this.#contents(x) || this.prose.message(container || vessel ? "contents.none" : "nothing.search", { x });
  }

  /** The name of the liquid that can be seen in it, if any. */
  #liquid(x: Place): string | undefined {
    if (!thingAt(this.#story, x).traits.vessel || this.world.isOpaque(x)) return undefined;
    const slot = stateSlot(this.#story, x, "liquid") as Slot;
    const held = this.world.values[slot];
    return held === 0 ? undefined : this.#story.variables[slot].values?.[held].replaceAll("_", " ");
  }

  #contents(x: Place): string {
    const liquid = this.#liquid(x);
    const solids = this.#solids(x);
    return liquid ? lines(this.prose.message("contents.liquid", { x, given: { liquid } }), solids) : solids;
  }

  /** A line for the thing, and for each thing within it, that visibly holds something. */
  #solids(x: Place): string {
    if ((this.world.isOpaque(x) && !this.world.isLitInside(x)) || this.world.contents(x).length === 0) return "";
    const deeper = this.#deeper(x);
    const listed = this.prose.listed(x);
    if (listed.length === 0) return deeper;
    const { container, vehicle, supporter, person } = thingAt(this.#story, x).traits;
    const key = person ? "contents.held" : container || (vehicle && !supporter) ? "contents.in" : "contents.on";
    const items = this.prose.listThings(listed, key, (thing, item) => this.#withWearing(thing, item, WORN_BY_PERSON));
    return lines(this.prose.message(key, { x, given: { items } }), deeper);
  }

  #deeper(holder: Place): string {
    return this.world.contents(holder).reduce((said, inner) => lines(said, this.#contents(inner)), "");
  }

  #inventory(): string {
    const carried = this.prose.listed(PLAYER);
    if (carried.length === 0) return this.prose.message("inventory.none");
    return this.prose.message("inventory.some", { given: { items: this.#luggage(carried) } });
  }

  /** What can be seen in it, and in its pockets. */
  #packedIn(x: Place): Place[] {
    const { world } = this;
    if (world.isOpaque(x)) return [];
    return [...this.prose.listed(x), ...world.contents(x).flatMap((y) => (world.isPart(y) ? this.#packedIn(y) : []))];
  }

  #isWorn(x: Place, state: string): boolean {
    const worn = stateSlot(this.#story, x, state);
    return worn !== undefined && this.world.values[worn] !== 0;
  }

  #withWearing(x: Place, item: string, state: string): string {
    return this.#isWorn(x, state) ? this.prose.message("inventory.worn", { x, given: { item } }) : item;
  }

  #luggage(things: Place[]): string {
    const { messages } = this.#story;
    // A story that has reworded either half keeps its words.
    const mayJoin =
      messages["inventory.worn_holding"].replaced ||
      !(messages["inventory.worn"].replaced || messages["inventory.holding"].replaced);
    return this.prose.listThings(things, "inventory.some", (x, name) => {
      const inside = this.#packedIn(x);
      const held = [this.#liquid(x), inside.length > 0 && this.#luggage(inside)].flatMap((items) => items || []);
      const isJoined = mayJoin && held.length > 0 && this.#isWorn(x, "worn");
      return held.reduce(
        (item, items, at) =>
          this.prose.message(isJoined && at === 0 ? "inventory.worn_holding" : "inventory.holding", {
            x,
            given: { item, items },
          }),
        isJoined ? name : this.#withWearing(x, name, "worn"),
      );
    });
  }
}
