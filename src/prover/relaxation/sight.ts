import { HERE, ITS_ROOMS, PLAYER, type Place } from "../../story/form.ts";
import { roomsAround, surroundingsOf } from "../task/domains.ts";
import type { Holding, Task, Term } from "../task/task.ts";
import { NO } from "../task/terms.ts";
import { FATAL, LEFT_BEHIND } from "./delays.ts";
import type { Facts } from "./facts.ts";
import { ALWAYS, type Gate, type Graph, NEVER } from "./graph.ts";

/** What a gate about a thing or a room stands for. */
export interface Sighting {
  is: "seen" | "held" | "lit";
  place: Place;
}

/** The gates for sight, light and what holds what. A `room` is the player's, or null where that is not known. */
export class Sight {
  readonly byGate = new Map<Gate, Sighting>();
  /** By thing: the rooms that it can be in, or null if it can be carried. */
  readonly homes: (readonly Place[] | null)[];
  readonly #rooms: readonly Place[];
  readonly #lamps: Place[];
  /** By thing: the things that it can be directly in. */
  readonly #holders: Place[][];
  /** The lamps, and all that could hold one. */
  readonly #glowing: Place[];
  readonly #known = new Map<string, Gate>();

  constructor(
    private readonly task: Task,
    private readonly graph: Graph,
    private readonly facts: Facts,
    private readonly test: (term: Term, holds: boolean) => Gate,
  ) {
    const { things, domains } = task;
    this.#rooms = domains[HERE] ?? [];
    this.homes = things.map((thing, place) => (thing ? roomsAround(task, place) : null));
    this.#holders = things.map((thing) => (domains[thing?.place ?? -1] ?? []).filter((place) => things[place]));
    this.#lamps = [...things.keys()].filter((place) => (things[place]?.light ?? NO) !== NO);
    const aroundLamps = this.#lamps.flatMap((lamp) => [lamp, ...surroundingsOf(task)[lamp]]);
    this.#glowing = [...new Set(aroundLamps)].filter((place) => things[place]);
  }

  within(thing: Place, holder: Place): Gate {
    const meaning: Sighting | undefined = holder === PLAYER ? { is: "held", place: thing } : undefined;
    return this.#anyOf(`within ${thing} ${holder}`, meaning, () => [
      this.facts.is(this.#thing(thing).place, holder),
      ...this.#holders[thing]
        .filter((outer) => outer !== holder && surroundingsOf(this.task)[outer].has(holder))
        .map((outer) => this.graph.all([this.#isAt(thing, outer), this.within(outer, holder)])),
    ]);
  }

  notWithin(thing: Place, holder: Place): Gate {
    const slot = this.#thing(thing).place;
    if (holder !== PLAYER) return this.facts.isNot(slot, holder);
    return this.#anyOf(`loose ${thing}`, undefined, () => [
      this.#isAnywhereBut(thing, [PLAYER, ...this.#holders[thing]]),
      ...this.#holders[thing].map((outer) => this.graph.all([this.#isAt(thing, outer), this.notWithin(outer, PLAYER)])),
    ]);
  }

  /** In sight or, without `needsLight`, in sight if there were light. */
  seen(thing: Place, room: Place | null, needsLight: boolean): Gate {
    const { graph, facts } = this;
    const homes = this.homes[thing];
    if (room !== null && homes?.includes(room) === false) return NEVER;
    return this.#anyOf(`seen ${thing} ${room} ${needsLight}`, { is: "seen", place: thing }, () => {
      const inView = (each: Place | null): Gate => (needsLight ? this.inLight(each) : this.#isHere(each));
      const rooms = room === null ? (homes ?? this.#rooms) : [room];
      return [
        this.#isAt(thing, PLAYER),
        graph.all([facts.underfoot(this.#thing(thing).place), inView(room)]),
        ...rooms.map((each) => graph.all([this.#liesIn(thing, each), inView(each)])),
        room === null ? NEVER : this.#inLuggage(thing, needsLight),
        ...this.#inOpen(thing, (outer) =>
          room === null || this.homes[outer] ? this.seen(outer, room, needsLight) : NEVER,
        ),
      ];
    });
  }

  unseen(thing: Place, room: Place | null, needsLight: boolean): Gate {
    return this.#anyOf(`unseen ${thing} ${room} ${needsLight}`, undefined, () => {
      if (room === null) return [this.#isAnywhereBut(thing, [PLAYER])];
      const inView = [PLAYER, room, ...(this.#thing(thing).rooms.includes(room) ? [ITS_ROOMS] : [])];
      // A plan should hardly ever put the light out in order not to see something.
      const inTheDark = needsLight ? [this.unseen(thing, null, false), this.dark(room, true)] : [NEVER];
      return [this.#isAnywhereBut(thing, inView), this.graph.all(inTheDark, FATAL)];
    });
  }

  /** In the open, and able to be wherever the player is. */
  atHand(thing: Place): Gate {
    return this.#anyOf(`at hand ${thing}`, { is: "held", place: thing }, () => [
      this.#isAt(thing, PLAYER),
      ...this.#inOpen(thing, (outer) => (this.homes[outer] ? NEVER : this.atHand(outer))),
    ]);
  }

  /** The player is in the room, and it is not dark. */
  inLight(room: Place | null): Gate {
    return this.#anyOf(`in light ${room}`, undefined, () =>
      room === null
        ? this.#rooms.map((each) => this.inLight(each))
        : [this.graph.all([this.#isHere(room), this.lit(room)])],
    );
  }

  lit(room: Place): Gate {
    const gloom = this.task.gloom[room] ?? NO;
    if (gloom === NO) return ALWAYS;
    return this.#anyOf(`lit ${room}`, { is: "lit", place: room }, () => [
      this.test(gloom, false),
      this.#portableLight(),
      ...this.#glowing.map((thing) => this.graph.all([this.#liesIn(thing, room), this.#glows(thing)])),
    ]);
  }

  dark(room: Place | null, isPlayerThere: boolean): Gate {
    const { graph } = this;
    return this.#anyOf(`dark ${room} ${isPlayerThere}`, undefined, () => {
      if (room === null) return this.#rooms.map((each) => graph.all([this.#isHere(each), this.dark(each, true)]));
      const gloom = this.test(this.task.gloom[room] ?? NO, true);
      const isNoHelp = (lamp: Place): Gate =>
        graph.any([this.test(this.#thing(lamp).light, false), this.unseen(lamp, room, false)]);
      return [isPlayerThere && gloom !== NEVER ? graph.all([gloom, ...this.#lamps.map(isNoHelp)]) : gloom];
    });
  }

  /** Seen in something that can be carried. One gate serves for all rooms, since it can mostly be brought to any. */
  #inLuggage(thing: Place, needsLight: boolean): Gate {
    return this.#anyOf(`in luggage ${thing} ${needsLight}`, undefined, () => [
      this.atHand(thing),
      this.graph.all(
        [
          this.graph.any(
            this.#inOpen(thing, (outer) => (this.homes[outer] ? NEVER : this.seen(outer, null, needsLight))),
          ),
        ],
        LEFT_BEHIND,
      ),
    ]);
  }

  #portableLight(): Gate {
    const { graph, facts } = this;
    return this.#anyOf("portable light", undefined, () =>
      this.#glowing.map((thing) => {
        const comesAlong = graph.any([this.#isAt(thing, PLAYER), facts.underfoot(this.#thing(thing).place)]);
        return graph.all([comesAlong, this.#glows(thing)]);
      }),
    );
  }

  /** It gives light, or lets out the light of something in it. */
  #glows(thing: Place): Gate {
    return this.#anyOf(`glows ${thing}`, undefined, () => [
      this.test(this.#thing(thing).light, true),
      ...this.#glowing
        .filter((inner) => this.#holders[inner].includes(thing))
        .map((inner) => this.graph.all([this.#isAt(inner, thing), this.#isOpen(thing), this.#glows(inner)])),
    ]);
  }

  #inOpen(thing: Place, ofHolder: (outer: Place) => Gate): Gate[] {
    return this.#holders[thing].flatMap((outer) => {
      const holder = ofHolder(outer);
      return holder === NEVER ? [] : this.graph.all([this.#isAt(thing, outer), holder, this.#isOpen(outer)]);
    });
  }

  #isAnywhereBut(thing: Place, places: readonly Place[]): Gate {
    const ends = [-Infinity, ...places.toSorted((a, b) => a - b), Infinity];
    return this.graph.any(
      ends.slice(1).map((end, at) => this.facts.between(this.#thing(thing).place, ends[at] + 1, end - 1)),
    );
  }

  #liesIn(thing: Place, room: Place): Gate {
    const directly = this.#isAt(thing, room);
    return this.#thing(thing).rooms.includes(room)
      ? this.graph.any([directly, this.#isAt(thing, ITS_ROOMS)])
      : directly;
  }

  #isAt(thing: Place, place: Place): Gate {
    return this.facts.exactly(this.#thing(thing).place, place);
  }

  #isHere(room: Place | null): Gate {
    return room === null ? ALWAYS : this.facts.exactly(HERE, room);
  }

  #isOpen(thing: Place): Gate {
    const { open } = this.#thing(thing);
    return open === null ? ALWAYS : this.facts.exactly(open, 1);
  }

  #thing(place: Place): Holding {
    return this.task.things[place] as Holding;
  }

  /** The gate is known before its inputs are built, since things can hold each other. */
  #anyOf(key: string, meaning: Sighting | undefined, inputs: () => Gate[]): Gate {
    let gate = this.#known.get(key);
    if (gate === undefined) {
      gate = this.graph.add();
      this.#known.set(key, gate);
      if (meaning) this.byGate.set(gate, meaning);
      for (const input of inputs()) this.graph.connect(input, gate);
    }
    return gate;
  }
}
