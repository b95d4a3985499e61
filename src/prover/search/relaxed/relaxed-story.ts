import { rulebookOf } from "../../../engine/machine/rulebook.ts";
import { NO_SCOPE } from "../../../engine/machine/scope.ts";
import { roomAt, thingAt } from "../../../story/entities.ts";
import {
  HERE,
  ITS_ROOMS,
  PLAYER,
  type Place,
  type Position,
  type Rule,
  type Slot,
  type Story,
} from "../../../story/form.ts";
import { isOnAny, ownedRules } from "../../../story/walk.ts";
import { libraryMove, type Move } from "../../moves.ts";
import { Conditions } from "./conditions.ts";
import { constantSum, Facts, isConstant, slotSum, soleSlot, type Write } from "./facts.ts";
import { ALWAYS, act, all, any, conjuncts, type Fact, NEVER, type Node, type Sense } from "./graph.ts";
import { Interpreter, type Path } from "./interpreter.ts";
import { idleCommand, plainHolders, usefulMoves } from "./useful-moves.ts";

/** Counters that feed each other can ask for a new fact at every value. Past this many, any value is taken as possible. */
const MAX_FACTS_PER_SLOT = 1000;
const FEW_HOLDERS = 3;
const UNWRITTEN: Position = { line: 0, column: 0 };

/** A story's whole graph. The ways to a fact are joined to it only when they are asked for. */
export class RelaxedStory {
  readonly facts: Facts;
  readonly sites: Node[];
  /** The command that lets a turn pass. It is a move of its own, apart from any with the same words. */
  readonly waiting: Move;
  readonly #conditions: Conditions;
  readonly #interpreter: Interpreter;
  readonly #joined = new Set<Node>();
  readonly #factCounts: Int32Array;
  readonly #placeSlots: Set<Slot>;
  readonly #plainHolders: Place[];
  /** The moves of the player, by the room that they lead to. */
  readonly #entrances = new Map<Place, Write[]>();

  constructor(readonly story: Story) {
    this.facts = new Facts(story);
    this.#conditions = new Conditions(this.facts);
    this.#interpreter = new Interpreter(this.facts, this.#conditions);
    this.#factCounts = new Int32Array(story.variables.length);
    this.#placeSlots = new Set(this.facts.things.map((thing) => this.facts.placeSlot(thing)));
    this.#plainHolders = [...plainHolders(story)];
    this.sites = this.#interpreter.sites;
    this.waiting = { command: idleCommand(story), mustSee: [], room: null };
    for (const move of usefulMoves(story)) this.#offer(move, true);
    this.#addAnyRules();
    this.#addTime();
    this.#addArrivals();
    for (const room of this.facts.rooms) this.#entrances.set(room, []);
    for (const write of this.facts.writes[HERE]) this.#entrances.get(write.value.constant)?.push(write);
  }

  /** What it takes to have, be near or see a thing while it lies in a place. */
  access(sense: Sense, thing: Place, place: Place): Node {
    const { whereabouts } = this.#conditions;
    if (place !== ITS_ROOMS) return whereabouts.access(sense, place);
    return any(thingAt(this.story, thing).rooms.map((room) => whereabouts.access(sense, room)));
  }

  inputsOf(node: Node): Node[] {
    if (node.fact && !this.#joined.has(node)) {
      this.#joined.add(node);
      const ways = this.#waysTo(node.fact).filter((way) => !way.inputs.includes(NEVER) && !conjuncts(way).has(node));
      node.inputs = [...node.inputs, ...ways];
    }
    return node.inputs;
  }

  #waysTo(fact: Fact): Node[] {
    const { facts } = this;
    if ("thing" in fact) {
      // What the library puts away was held and seen, so that is no new way to come by it.
      const writes = facts.writes[facts.placeSlot(fact.thing)].filter((write) => !this.#isPutAway(write));
      return writes.map((write) => way(write, this.#brings(fact, write)));
    }
    if (fact.is !== "range") return [];
    const { slot } = fact;
    const { min, max } = this.story.variables[slot];
    // Assignments are clamped, so a range that touches an end takes in all beyond it.
    const [least, most] = [fact.least === min ? -Infinity : fact.least, fact.most === max ? Infinity : fact.most];
    const isOverflowing = ++this.#factCounts[slot] > MAX_FACTS_PER_SLOT;
    return this.#writesFor(fact).flatMap((write) => {
      const { value } = write;
      if (isConstant(value)) return value.constant >= least && value.constant <= most ? [way(write, ALWAYS)] : [];
      if (soleSlot(value) !== slot) return [way(write, isOverflowing ? ALWAYS : facts.between(value, least, most))];
      // A step is taken as often as need be, from anywhere on the near side of the range.
      const before = value.constant > 0 ? facts.range(slot, min, least - 1) : facts.range(slot, most + 1, max);
      return value.constant === 0 ? [] : [{ ...way(write, before), stride: Math.abs(value.constant) }];
    });
  }

  /** Putting a thing in a plain holder, or in any holder at all, is one way rather than one for each. */
  #writesFor({ slot, least, most }: Extract<Fact, { is: "range" }>): Write[] {
    const { writes, things, guess } = this.facts;
    if (slot === HERE) return this.#entrances.get(least) ?? [];
    if (!this.#placeSlots.has(slot)) return writes[slot];
    const putAway = writes[slot].filter((write) => this.#isPutAway(write));
    const anyWillDo = putAway.length > FEW_HOLDERS && least <= things[0] && most >= things[things.length - 1];
    const holder = anyWillDo ? things[0] : this.#plainHolders.find((plain) => plain >= least && plain <= most);
    if (holder === undefined) return writes[slot];
    const guard = all(this.facts.equals(slot, PLAYER), guess);
    const summary = { guard, value: constantSum(holder), room: null, at: UNWRITTEN, isLibrary: true };
    return [...writes[slot].filter((write) => !(anyWillDo && this.#isPutAway(write))), summary];
  }

  #isPutAway({ isLibrary, value }: Write): boolean {
    return isLibrary && isConstant(value) && this.facts.isThing(value.constant);
  }

  #brings({ is, thing }: Extract<Fact, { thing: Place }>, { value }: Write): Node {
    if (isConstant(value)) return this.access(is, thing, value.constant);
    if (soleSlot(value) === HERE) return is === "has" ? NEVER : ALWAYS;
    const places = [...this.story.entities.keys()];
    return any(places.map((place) => all(this.facts.between(value, place, place), this.access(is, thing, place))));
  }

  #offer(move: Move, byPlayer: boolean): void {
    const guard = all(act(move), ...move.mustSee.map((thing) => this.facts.sensed("sees", thing)));
    this.#interpreter.perform(move.command, pathOf(guard), byPlayer, move.mustSee);
  }

  /** These answer commands that are not among the useful ones, and an implicit action slips past them. */
  #addAnyRules(): void {
    const { facts, story } = this;
    const rules = [...ownedRules(story)].filter(({ rule }) => isOnAny(rule));
    for (const { rule, owner } of rules) {
      const guard =
        owner !== null && facts.isThing(owner)
          ? all(act(libraryMove(story, "touch", owner)), facts.sensed("sees", owner))
          : all(act({ ...this.waiting }), owner === null ? ALWAYS : facts.equals(HERE, owner));
      this.#interpreter.react(rule, pathOf(guard));
    }
    if (rules.length === 0 || story.parser === "literal") return;
    for (const thing of facts.things) {
      for (const verb of ["take", "remove"]) {
        const guard = all(facts.guess, facts.sensed("sees", thing));
        this.#interpreter.perform(libraryMove(story, verb, thing).command, pathOf(guard), false);
      }
    }
  }

  #addTime(): void {
    const { facts, story } = this;
    const interpreter = this.#interpreter;
    const turn = act(this.waiting);
    const start = story.variables[HERE].start;
    interpreter.write(roomAt(story, start).visited, constantSum(1), pathOf(facts.opening));
    interpreter.happen(story.intro, pathOf(facts.opening));
    for (const effect of story.eachTurn) interpreter.happen([effect], pathOf(turn));
    for (const { left, running, effects, at } of story.timers) {
      const ticking = { ...pathOf(all(turn, facts.equals(running, 1))), at };
      const ringing = { ...ticking, guard: all(ticking.guard, facts.range(left, -Infinity, 0)) };
      interpreter.write(left, slotSum(left, -1), ticking);
      interpreter.write(running, constantSum(0), ringing);
      interpreter.happen(effects, ringing);
    }
  }

  #addArrivals(): void {
    const arrivals = new Map<Rule, Node[]>();
    for (const [room, arrival] of this.#interpreter.arrivals) {
      for (const rule of rulebookOf(this.story).arrivalRules(room)) {
        arrivals.set(rule, [...(arrivals.get(rule) ?? []), all(this.facts.equals(HERE, room), arrival)]);
      }
    }
    for (const [rule, ways] of arrivals) this.#interpreter.react(rule, pathOf(any(ways)));
  }
}

function pathOf(guard: Node): Path {
  return { guard, scope: NO_SCOPE, room: null, at: UNWRITTEN };
}

function way({ guard, at }: Write, condition: Node): Node {
  return { kind: "all", inputs: [guard, condition], at };
}
