import { thingsWith } from "../../story/entities.ts";
import { HERE, PLAYER, type Place, type Position, type Slot } from "../../story/form.ts";
import type { Budget } from "../budget.ts";
import { freesAHand, perTask, stepsIn, termsOf } from "../task/steps.ts";
import type { Operator, Routine, State, Step, Task, Term } from "../task/task.ts";
import { conjunctsOf, isHere, not, spelt, YES } from "../task/terms.ts";
import { Conditions, settled } from "./conditions.ts";
import { assuming, needsRoom, readsRoom, roomRequiredBy } from "./context.ts";
import { FATAL, LEFT_BEHIND, TURN } from "./delays.ts";
import { Facts } from "./facts.ts";
import { ALWAYS, type Gate, Graph, NEVER } from "./graph.ts";
import { isLoss, Safety } from "./safety.ts";

/** How many branches may be copied for one room each. */
const MAX_SPLITS = 3000;
const MAX_PASSED = 8;

/** A point in a turn. */
interface Path {
  gate: Gate;
  room: Place | null;
  /** The last few tests that were passed, if nothing has been written since. */
  passed: readonly Term[];
  /** What a write costs. */
  delay: number;
  /** Open if the turn need not be fatal. */
  safety: Gate;
}

type Assignment = Extract<Step, { do: "set" }>;

/** A task in which nothing is ever undone, as a graph: a variable keeps each value that it gets. */
export class Network {
  readonly graph = new Graph();
  readonly facts: Facts;
  readonly conditions: Conditions;
  readonly won = this.graph.add();
  readonly tick = this.graph.add();
  readonly sites: Gate[];
  /** Open where the operator applies. */
  readonly gateOf = new Map<Operator, Gate>();
  readonly operatorAt = new Map<Gate, Operator>();
  /** For the gates of the story's own assignments, and of the wins that the task has marks for. */
  readonly positionOf = new Map<Gate, Position>();
  /** A way through one of these seems to lose the game. */
  readonly fatal = new Set<Gate>();
  /** For wide counters, whose facts are too coarse to tell. */
  readonly trends = new Map<Slot, { rises: Gate; falls: Gate }>();
  readonly #safety: Safety;
  /** The player has something to stow things in. The relaxation never fills the hands, so no move would ask for it. */
  readonly #hasRoom: Gate;
  readonly #shared = new Map<string | Routine, Gate>();
  #added = 0;
  #splits = 0;

  constructor(readonly task: Task) {
    const { graph } = this;
    this.facts = new Facts(task, graph);
    this.conditions = new Conditions(task, graph, this.facts);
    this.#safety = new Safety(task, graph, this.conditions);
    const bags = task.hands ? thingsWith(task.story, "holdall").filter((bag) => task.things[bag]) : [];
    this.#hasRoom = bags.length > 0 ? graph.any(bags.map((bag) => this.conditions.sight.within(bag, PLAYER))) : ALWAYS;
    this.sites = task.story.sites.map(() => graph.add());
    for (const [slot, domain] of task.domains.entries()) {
      if (!domain) this.trends.set(slot, { rises: graph.add(), falls: graph.add() });
    }
    this.#follow(task.tick, { gate: this.tick, room: null, passed: [], delay: TURN, safety: ALWAYS });
  }

  /** If time runs out, the next call goes on from there. */
  completed(budget?: Budget): this {
    const { operators } = this.task;
    while (this.#added < operators.length) {
      budget?.check();
      this.#addOperator(operators[this.#added++]);
    }
    return this;
  }

  factsIn(state: State): Gate[] {
    return this.task.variables.map((_, slot) => this.facts.starting(slot, state[slot]));
  }

  #addOperator(operator: Operator): void {
    const { graph } = this;
    const steps = stepsIn(operator.steps);
    const room = operator.room ?? roomRequiredBy(operator.guard);
    const gate = graph.add();
    graph.connect(this.#applies(operator, room, steps), gate);
    this.gateOf.set(operator, gate);
    this.operatorAt.set(gate, operator);
    // Of two ways to the same end, the one with fewer side effects comes first.
    const stowing = new Set(stepsIn(steps.filter(freesAHand)));
    const effects = steps.filter((step) => step.do === "set" && !stowing.has(step));
    const delay = TURN + Math.min(TURN - 1, operator.sight.length + effects.length);
    const safety = steps.some(isLoss) ? this.#safety.survives(operator.steps, room) : ALWAYS;
    const passed = [...operator.sight.map((thing): Term => ({ op: "sees", thing })), ...conjunctsOf(operator.guard)];
    this.#follow(operator.steps, { gate, room, passed, delay, safety });
  }

  #applies({ sight: things, guard }: Operator, room: Place | null, steps: readonly Step[]): Gate {
    const { graph, facts, conditions } = this;
    const { sight } = conditions;
    const inRoom = (each: Place): Gate =>
      graph.all([
        facts.is(HERE, each),
        ...things.map((thing) => sight.seen(thing, each, true)),
        conditions.test(guard, true, each),
      ]);
    const rooms =
      room === null ? things.map((thing) => sight.homes[thing]).find((homes) => homes && homes.length <= 2) : [room];
    if (rooms) return graph.any(rooms.map(inRoom));
    // Things may each be seen, but in different rooms. A plan had better bring them along.
    const isBound = things.length > 1 || steps.some((step) => step.do !== "set" && termsOf(step).some(readsRoom));
    const seen = things.map((thing) => {
      const anywhere = sight.seen(thing, null, true);
      if (!isBound || sight.homes[thing]) return anywhere;
      return this.#once(`brought ${thing}`, () => graph.any([sight.atHand(thing), graph.all([anywhere], LEFT_BEHIND)]));
    });
    return graph.all([...seen, conditions.test(guard, true, null)]);
  }

  /** Gives the player's room after the steps, if that is known. */
  #follow(steps: readonly Step[], start: Path): Place | null {
    const { graph } = this;
    let path = steps.some(isLoss) ? { ...start, safety: NEVER } : start;
    for (const [index, step] of steps.entries()) {
      if (freesAHand(step)) graph.connect(graph.all([path.gate], FATAL), this.#stowing(step));
      if (freesAHand(step)) continue;
      let { room } = path;
      switch (step.do) {
        case "if":
          room = agreed([this.#branch(step.when, step.then, path), this.#branch(not(step.when), step.otherwise, path)]);
          break;
        case "draw":
          room = agreed([room, ...step.branches.map((lot) => this.#branch(lot.when, lot.steps, path))]);
          break;
        case "set":
          this.#assign(step, path);
          if (step.slot === HERE) room = step.value.op === "value" ? step.value.value : null;
          break;
        case "end":
          if (step.status === "won") this.#win(path, steps[index - 1]);
          break;
        case "mark":
          graph.connect(graph.all([path.gate], TURN), this.sites[step.site]);
          break;
        case "pass":
          graph.connect(path.gate, this.tick);
          break;
        case "call":
          graph.connect(path.gate, this.#entryOf(step.routine));
          room = null;
          break;
        case "link":
          break;
        default:
          step satisfies never;
      }
      if (step.do !== "mark" && step.do !== "link") path = { ...path, room, passed: [] };
    }
    return path.room;
  }

  #branch(test: Term, steps: readonly Step[], path: Path): Place | null {
    if (steps.length === 0) return path.room;
    const room = path.room ?? roomRequiredBy(test);
    const splits =
      room === null && this.#splits < MAX_SPLITS && needsRoom(test, steps, path.passed, this.conditions.fleeting.slots);
    const rooms = splits ? (this.task.domains[HERE] ?? []) : [room];
    if (splits) this.#splits += rooms.length;
    const narrowest = path.passed.reduce((left, earlier) => assuming(earlier, left), test);
    const ends = rooms.map((each) => {
      const isNew = each !== null && each !== path.room;
      // An earlier test says more once the room or this test is known: where one rule declines, the next may run.
      const sharpened = path.passed.flatMap((earlier) => {
        const narrowed = assuming(test, earlier);
        return isNew || narrowed !== earlier ? [narrowed] : [];
      });
      const tests = [narrowest, ...sharpened].map((term) => this.conditions.test(term, true, each));
      const gate = this.graph.all([path.gate, isNew ? this.facts.is(HERE, each) : ALWAYS, ...tests]);
      const passed = [...path.passed, test].slice(-MAX_PASSED);
      return gate === NEVER ? path.room : this.#follow(steps, { ...path, gate, room: each, passed });
    });
    return agreed(ends);
  }

  #win({ gate, safety }: Path, before: Step | undefined): void {
    const win = this.#effect(this.#preferring(this.#hasRoom, gate), safety, TURN);
    this.graph.connect(win, this.won);
    if (before?.do === "mark") this.positionOf.set(win, this.task.story.sites[before.site].at);
  }

  /** Most operators free a hand in the same way, so they share its gates. A plan had better not count on it. */
  #stowing(step: Step): Gate {
    return this.#once(spelt(step), () => {
      const gate = this.graph.add();
      this.#follow(step.do === "if" ? step.then : [], { gate, room: null, passed: [], delay: TURN, safety: ALWAYS });
      return gate;
    });
  }

  #entryOf(routine: Routine): Gate {
    if (!this.#shared.has(routine)) {
      const gate = this.graph.add();
      this.#shared.set(routine, gate);
      this.#follow(routine.steps, { gate, room: null, passed: [], delay: TURN, safety: ALWAYS });
    }
    return this.#shared.get(routine) as Gate;
  }

  #assign({ slot, value: written, origin }: Assignment, { gate, room, delay, safety }: Path): void {
    const { graph } = this;
    const value = settled(written, room);
    const arrival = slot === HERE && value.op === "value" ? this.#safety.isSafeIn(value.value) : ALWAYS;
    const guard = value.op === "value" ? this.#safety.keeps(slot, value.value) : ALWAYS;
    const write = this.#effect(this.#preferring(guard, gate), graph.all([safety, arrival]), delay);
    if (origin.at) this.positionOf.set(write, origin.at);
    const { fleeting } = this.conditions;
    if (value === YES && fleeting.slots.has(slot)) graph.connect(write, fleeting.setIn(slot, room));
    const trend = this.trends.get(slot);
    const shift = shiftOf(value);
    if (trend && !(shift?.slot === slot && shift.by <= 0)) graph.connect(write, trend.rises);
    if (trend && !(shift?.slot === slot && shift.by >= 0)) graph.connect(write, trend.falls);
    if (value.op === "value") this.#give(write, slot, value.value, value.value);
    else if (isHere(value) && this.facts.underfoot(slot) !== NEVER) graph.connect(write, this.facts.underfoot(slot));
    else
      graph.connect(
        write,
        this.#once(`${slot} := ${JSON.stringify(value)}`, () => this.#computation(slot, value)),
      );
  }

  /** A gate that gives the variable each value that the term may have. */
  #computation(slot: Slot, value: Term): Gate {
    const { graph, facts } = this;
    const write = graph.add();
    const shift = shiftOf(value);
    if (!shift) {
      const { min, max } = this.task.variables[slot];
      for (const { gate, least, most } of facts.bySlot[slot]) {
        const fits = this.conditions.between(
          value,
          least === min ? -Infinity : least,
          most === max ? Infinity : most,
          null,
        );
        graph.connect(graph.all([write, fits], 1), gate);
      }
      return write;
    }
    for (const { least, most } of facts.bySlot[shift.slot]) {
      const source = facts.between(shift.slot, least, most);
      this.#give(graph.all([write, source], shift.by === 0 ? 0 : TURN), slot, least + shift.by, most + shift.by);
    }
    return write;
  }

  #give(write: Gate, slot: Slot, least: number, most: number): void {
    const { min, max } = this.task.variables[slot];
    const clamped = (value: number): number => Math.max(min, Math.min(max, value));
    for (const { gate } of this.facts.overlapping(slot, clamped(least), clamped(most))) this.graph.connect(write, gate);
  }

  /** To go without a precaution is a last resort, but not a step that seems fatal. */
  #preferring(precaution: Gate, path: Gate): Gate {
    const { graph } = this;
    return precaution === ALWAYS ? path : graph.any([graph.all([path, precaution]), graph.all([path], FATAL)]);
  }

  /** It opens with its path, but much later if it is not safe. */
  #effect(path: Gate, safety: Gate, delay: number): Gate {
    const { graph } = this;
    if (safety === ALWAYS) return graph.all([path], delay);
    const regardless = graph.all([path], FATAL);
    this.fatal.add(regardless);
    return graph.all([graph.any([graph.all([path, safety]), regardless])], delay);
  }

  #once(key: string, build: () => Gate): Gate {
    if (!this.#shared.has(key)) this.#shared.set(key, build());
    return this.#shared.get(key) as Gate;
  }
}

const begun = perTask((task) => new Network(task));

export function networkOf(task: Task, budget?: Budget): Network {
  budget?.check();
  return begun(task).completed(budget);
}

/** A term that is one variable plus a number. */
export function shiftOf(term: Term): { slot: Slot; by: number } | undefined {
  if (term.op === "slot") return { slot: term.slot, by: 0 };
  if (term.op !== "sum" || term.parts.length !== 2) return undefined;
  const [first, second] = term.parts;
  if (first.times !== 1 || first.of.op !== "slot" || second.of.op !== "value") return undefined;
  return { slot: first.of.slot, by: second.times * second.of.value };
}

const agreed = (rooms: (Place | null)[]): Place | null => (rooms.every((room) => room === rooms[0]) ? rooms[0] : null);
