import { roomAt, stateSlot, thingAt } from "../../../story/entities.ts";
import { type Expr, HERE, ITS_ROOMS, PLAYER, type Place, type Story } from "../../../story/form.ts";
import type { Facts } from "./facts.ts";
import { ALWAYS, all, any, certain, NEVER, type Node, type Sense } from "./graph.ts";

type Test = (expr: Expr, wanted: boolean, room: Place | null) => Node;

/** The relaxed forms of the world's questions on place, sight and light. `room` is the player's, if known. */
export class Whereabouts {
  readonly #story: Story;
  readonly #lamps: Place[];
  readonly #people: Place[];
  readonly #hasDarkness: boolean;
  readonly #access = new Map<string, Node>();
  readonly #darkHere: Node[] = [];

  constructor(
    private readonly facts: Facts,
    private readonly test: Test,
  ) {
    const { story } = facts;
    const isNever = (expr: Expr): boolean => expr.op === "value" && expr.value === 0;
    this.#story = story;
    this.#lamps = facts.things.filter((thing) => !isNever(thingAt(story, thing).light));
    this.#people = facts.things.filter((thing) => thingAt(story, thing).traits.person);
    this.#hasDarkness = facts.rooms.some((room) => !isNever(roomAt(story, room).dark));
  }

  /** What it takes for the player to have, be near or see what lies directly in a place. ITS_ROOMS is the caller's. */
  access(sense: Sense, place: Place): Node {
    const key = `${sense} ${place}`;
    if (!this.#access.has(key)) this.#access.set(key, this.#findAccess(sense, place));
    return this.#access.get(key) as Node;
  }

  in(what: Place, where: Place, wanted: boolean, room: Place | null): Node {
    const { facts } = this;
    if (what === PLAYER && room !== null) return certain((where === room) === wanted);
    if (what === PLAYER) return wanted ? facts.equals(HERE, where) : facts.differs(HERE, where);
    if (!facts.isThing(what)) return certain(!wanted);
    const slot = facts.placeSlot(what);
    const places = thingAt(this.#story, what).rooms.includes(where) ? [where, ITS_ROOMS] : [where];
    if (wanted) return any(places.map((place) => facts.equals(slot, place)));
    return where === ITS_ROOMS ? ALWAYS : all(...places.map((place) => facts.differs(slot, place)));
  }

  within(what: Place, where: Place, wanted: boolean): Node {
    if (what === where || !this.facts.isThing(what)) return certain((what === where) === wanted);
    const slot = this.facts.placeSlot(what);
    return wanted ? any([this.facts.equals(slot, where), this.#isStowed(what)]) : this.facts.differs(slot, where);
  }

  /** `what in here`, in any room. */
  liesHere(what: Place, wanted: boolean): Node {
    if (!this.facts.isThing(what)) return certain((what === PLAYER) === wanted);
    return wanted ? all(this.near(what, true, null), this.has(what, false)) : ALWAYS;
  }

  has(thing: Place, wanted: boolean): Node {
    return wanted ? this.facts.sensed("has", thing) : this.in(thing, PLAYER, false, null);
  }

  near(thing: Place, wanted: boolean, room: Place | null): Node {
    const { facts } = this;
    if (wanted) return all(facts.sensed(this.#hasDarkness ? "near" : "sees", thing), this.#isAbout(thing, room));
    if (!facts.isThing(thing)) return ALWAYS;
    return all(this.has(thing, false), room === null ? ALWAYS : this.in(thing, room, false, room));
  }

  sees(thing: Place, wanted: boolean, room: Place | null): Node {
    if (wanted) return all(this.facts.sensed("sees", thing), this.#isAbout(thing, room));
    const dark = room === null ? this.darkHere(true) : this.dark(room, true, true);
    return any([this.near(thing, false, room), all(dark, this.has(thing, false))]);
  }

  owned(thing: Place, wanted: boolean): Node {
    if (!this.facts.isThing(thing) || this.#people.length === 0) return certain(!wanted);
    return wanted ? this.#isStowed(thing) : all(...this.#people.map((person) => this.in(thing, person, false, null)));
  }

  lit(thing: Place, wanted: boolean, room: Place | null): Node {
    return this.facts.isThing(thing) ? this.test(thingAt(this.#story, thing).light, wanted, room) : certain(!wanted);
  }

  dark(room: Place, wanted: boolean, isHere: boolean): Node {
    if (this.#story.entities[room].kind !== "room") return certain(!wanted);
    const here = isHere ? room : null;
    const own = this.test(roomAt(this.#story, room).dark, wanted, here);
    if (own === certain(!wanted)) return own;
    const lamps = this.#lamps.map((lamp) => {
      const parts = [this.lit(lamp, !wanted, here), isHere ? this.near(lamp, !wanted, room) : ALWAYS];
      return wanted ? any(parts) : all(...parts);
    });
    return wanted ? all(own, ...lamps) : any([own, ...lamps]);
  }

  darkHere(wanted: boolean): Node {
    const { facts } = this;
    if (!this.#hasDarkness) return certain(!wanted);
    this.#darkHere[+wanted] ??= any(
      facts.rooms.map((room) => all(facts.equals(HERE, room), this.dark(room, wanted, true))),
    );
    return this.#darkHere[+wanted];
  }

  #findAccess(sense: Sense, place: Place): Node {
    const { facts } = this;
    const { kind } = this.#story.entities[place];
    if (kind === "marker") return certain(place === PLAYER);
    if (kind === "room") {
      if (sense === "has") return NEVER;
      return all(facts.equals(HERE, place), sense === "sees" ? this.dark(place, false, true) : ALWAYS);
    }
    const open = sense === "has" ? undefined : stateSlot(this.#story, place, "open");
    return all(facts.sensed(sense, place), open === undefined ? ALWAYS : facts.equals(open, 1));
  }

  /** A thing that can be seen somewhere is seen in this room only if it can get here. */
  #isAbout(thing: Place, room: Place | null): Node {
    if (room === null || !this.facts.isThing(thing)) return ALWAYS;
    return any([this.in(thing, PLAYER, true, room), this.in(thing, room, true, room), this.#isStowed(thing)]);
  }

  #isStowed(thing: Place): Node {
    return this.facts.range(this.facts.placeSlot(thing), this.facts.things[0], Infinity);
  }
}
