import { EndlessChain } from "../../engine/machine/turn.ts";
import { secretText } from "../../engine/machine/typed.ts";
import { thingAt } from "../../story/entities.ts";
import { type Command, PLAYER, type Place, type Slot, type Story } from "../../story/form.ts";
import { NEVER } from "../diagrams/bdd.ts";
import { AFTER, type State } from "../diagrams/layout.ts";
import { RiggedMachine } from "../luck.ts";
import { LOAD } from "../model/draft.ts";
import type { Event } from "../model/events.ts";
import type { Model } from "../model/model.ts";
import { commandOf, libraryMove } from "../moves.ts";
import type { Route } from "./space.ts";

export interface Performance {
  commands: Command[];
  /** As the commands leave it. Its secrets are the ones that the commands type. */
  machine: RiggedMachine;
}

/** Plays a route on the real engine, with whatever luck it needs. Null if the engine does not follow it. */
export function perform(model: Model, route: Route, story: Story = model.story): Performance | null {
  const performer = new Performer(model, story);
  const decode = (bits: Uint8Array): State => model.layout.decode(bits);
  const followed =
    performer.begin(decode(route.start)) &&
    route.hops.every(({ by, from, to }) => performer.follow(by.event, decode(from), decode(to)));
  return followed ? { commands: performer.commands, machine: performer.machine } : null;
}

/** The commands with the secrets of another game. */
export function withSecretsOf(values: ArrayLike<number>, { commands, machine }: Performance): Command[] {
  const { secrets } = machine.story;
  const swaps = new Map(
    secrets.map((secret) => [secretText(secret, machine.world.values), secretText(secret, values)]),
  );
  const drawn = new Set(
    secrets.flatMap((secret) => ("digits" in secret.value ? secretText(secret, machine.world.values) : [])),
  );
  return commands.map(({ words, understood }) =>
    commandOf(
      words.map((word) => (drawn.has(word) ? (swaps.get(word) as string) : word)),
      understood,
    ),
  );
}

interface Needs {
  held: Place[];
  onFloor: Place[];
}

/** Fills in what a model leaves out: the walking, fetching, dropping and opening between its steps. */
class Performer {
  readonly machine: RiggedMachine;
  readonly commands: Command[] = [];

  constructor(
    private readonly model: Model,
    private readonly story: Story,
  ) {
    this.machine = new RiggedMachine(story);
    this.machine.narrator.silent = story.secrets.length === 0;
  }

  begin(start: State): boolean {
    return this.model.starts.some((values) => {
      this.machine.load(values.subarray(0, this.story.variables.length), "playing", 0);
      return this.#isIn(start);
    });
  }

  /** First with as little ado as may do, then with everything arranged. */
  follow(event: Event, before: State, after: State): boolean {
    let needs = this.#needsOf(event, before, after);
    if (this.model.pools.canFerry(event) && needs.held.length > 0 && this.model.luggage.counted.length > 0) {
      const isUnloaded = this.#walk(this.#depotFor(this.machine.world.here)) && this.#unload(needs.held);
      if (!isUnloaded || !this.#gather({ held: [], onFloor: needs.held }, this.#depotFor(event.to))) return false;
      needs = { held: [], onFloor: [] };
    }
    const hasWorked = (): boolean => {
      if (event.goal)
        return event.goal.kind !== "win" || (this.machine.status === "won" && this.#isIn(after, event.written));
      const isAsPlaced = [...event.placed].every(([slot, place]) => this.machine.world.values[slot] === place);
      return this.machine.status === "playing" && isAsPlaced && this.#isIn(after);
    };
    return [false, true].some((thorough) =>
      this.#orNothing(() => {
        if (!this.#gather(needs, thorough ? this.#depotFor(event.room) : event.room)) return false;
        if (thorough && !(this.#unload(needs.held) && this.#walk(event.room))) return false;
        for (const prelude of event.preludes) this.#tryToChange(prelude.command);
        if (event.goal?.kind === "endless") return this.#runsForEver(event.move?.command as Command);
        return event.move === null || this.#play(event.move.command, hasWorked);
      }),
    );
  }

  /** Where loose things are put down before an event in the room. */
  #depotFor(room: Place): Place {
    const { pooled, calm } = this.model.luggage;
    return pooled.length === 0 || calm.has(room) ? room : (this.model.zones.headOf(room) as Place);
  }

  /** The loose things that the event needs in hand, and those that it needs on the floor. */
  #needsOf(event: Event, before: State, after: State): Needs {
    const { draft, pools, luggage } = this.model;
    const { bdd, layout } = draft;
    const needs: Needs = { held: [], onFloor: [] };
    const loose = pools.heldIn(event.room);
    if (loose === PLAYER) return needs;
    const isLoose = (slot: Slot): boolean => pools.slots.includes(slot) && before.get(slot) === loose;
    const isLeaving = loose !== pools.heldIn(event.to);

    const known = [...layout.reads(event.relation)].filter(
      (slot) => slot !== LOAD && !isLoose(slot) && before.has(slot),
    );
    let relation = bdd.given(event.relation, layout.having(known.map((slot) => [slot, before.get(slot) as number])));
    relation = bdd.given(
      relation,
      layout.having(
        event.written.map((slot) => [slot, after.get(slot) as number]),
        AFTER,
      ),
    );
    const open = luggage.pooled.filter((thing) => isLoose(this.#slotOf(thing)));
    const choose = (thing: Place, places: number[]): void => {
      const slot = this.#slotOf(thing);
      const place = places.find((each) => bdd.given(relation, layout.is(slot, each)) !== NEVER) ?? PLAYER;
      relation = bdd.given(relation, layout.is(slot, place));
      if (place !== loose) needs[place === PLAYER ? "held" : "onFloor"].push(thing);
    };
    const putDown = luggage.calm.has(event.room) ? [loose, event.room] : [loose];
    const isDecided = (thing: Place): boolean => isLeaving && !event.placed.has(this.#slotOf(thing));
    for (const thing of open.filter(isDecided)) {
      choose(thing, after.get(this.#slotOf(thing)) === loose ? putDown : [PLAYER]);
    }
    for (const thing of open) if (!isDecided(thing)) choose(thing, [...putDown, PLAYER]);
    return needs;
  }

  /** Brings the needed things to the room, in several trips if the hands are too few. */
  #gather({ held, onFloor }: Needs, room: Place): boolean {
    const { world } = this.machine;
    const kept = this.#kept();
    const needed = [...held, ...onFloor];
    for (const thing of needed) {
      const lies = world.placeOf(thing);
      if (lies === PLAYER || lies === room) continue;
      if (!this.#walk(lies)) return false;
      while (!this.#makeRoomFor(thing, needed)) {
        const ferried = world.contents(PLAYER).find((other) => this.model.luggage.plain.includes(other));
        if (!this.#walk(room) || ferried === undefined || !this.#do("drop", ferried) || !this.#walk(lies)) return false;
      }
      if (!this.#do("take", thing)) return false;
    }
    return (
      this.#walk(room) &&
      onFloor.every((thing) => world.placeOf(thing) === room || this.#do("drop", thing)) &&
      [...kept, ...held].every(
        (thing) => world.has(thing) || (this.#makeRoomFor(thing, held) && this.#do("take", thing)),
      )
    );
  }

  #makeRoomFor(thing: Place, needed: readonly Place[]): boolean {
    const { world } = this.machine;
    for (const spare of this.#spares(needed)) if (!world.fits(thing)) this.#do("drop", spare);
    return world.fits(thing);
  }

  #unload(needed: readonly Place[]): boolean {
    for (const spare of this.#spares(needed)) this.#do("drop", spare);
    return this.machine.status === "playing";
  }

  /** What the player holds that can be put down without changing the model's state. */
  #spares(needed: readonly Place[]): Place[] {
    const { world } = this.machine;
    const { luggage } = this.model;
    const isSpare = (thing: Place): boolean =>
      luggage.pooled.includes(thing)
        ? luggage.calm.has(world.here)
        : luggage.burdenless && !this.#isTracked(thing) && this.model.draft.limit !== null;
    return world.contents(PLAYER).filter((thing) => !needed.includes(thing) && isSpare(thing));
  }

  /** What the model has in the player's hands. */
  #kept(): Place[] {
    return this.machine.world.contents(PLAYER).filter((thing) => this.#isTracked(thing));
  }

  #isTracked(thing: Place): boolean {
    return this.model.layout.fields.has(this.#slotOf(thing)) && !this.model.luggage.pooled.includes(thing);
  }

  #walk(to: Place): boolean {
    const { world } = this.machine;
    const walk = this.model.zones.walk(world.here, to, world.values);
    const take = ({ preludes, move, to: next }: Event): boolean => {
      for (const prelude of preludes) this.#tryToChange(prelude.command);
      return move !== null && this.#play(move.command, () => world.here === next);
    };
    return walk?.every(take) ?? false;
  }

  #do(verb: "take" | "drop", thing: Place): boolean {
    const { world } = this.machine;
    const hasWorked = (): boolean => (world.placeOf(thing) === PLAYER) === (verb === "take");
    return this.#play(libraryMove(this.story, verb, thing).command, hasWorked);
  }

  #tryToChange(command: Command): void {
    const { moment } = this.machine.world;
    this.#play(command, () => this.machine.world.moment !== moment && this.machine.status === "playing");
  }

  /** Plays the command with each combination of draws, until one does what is wanted. */
  #play(command: Command, isWanted: () => boolean): boolean {
    const { machine } = this;
    machine.draws.reset();
    do {
      this.model.layout.bdd.budget.check();
      const worked = this.#orNothing(() => {
        this.commands.push(command);
        try {
          return machine.perform(command).handled && isWanted();
        } catch (error) {
          if (error instanceof EndlessChain) return false;
          throw error;
        }
      });
      if (worked) return true;
    } while (machine.draws.next());
    return false;
  }

  /** It only adds the command: the caller's replay meets the error. */
  #runsForEver(command: Command): boolean {
    this.commands.push(command);
    return true;
  }

  #orNothing(work: () => boolean): boolean {
    const [goBack, length] = [this.machine.checkpoint(), this.commands.length];
    if (work()) return true;
    goBack();
    this.commands.length = length;
    return false;
  }

  #isIn(state: State, slots: Iterable<Slot> = state.keys()): boolean {
    const { values } = this.machine.world;
    const [asPlaced, asLoose] = [this.model.stateOf(values, true), this.model.stateOf(values, false)];
    return [...slots].every((slot) => {
      const wanted = state.get(slot);
      return wanted === asPlaced.get(slot) || wanted === asLoose.get(slot);
    });
  }

  #slotOf(thing: Place): Slot {
    return thingAt(this.story, thing).place;
  }
}
