import { HERE, type Place, type Slot } from "../../story/form.ts";
import { type Budget, OverBudget } from "../budget.ts";
import { ALWAYS, type Bdd, type Diagrams, NEVER } from "../symbolic/diagrams.ts";
import { Encoding, type Field } from "../symbolic/encoding.ts";
import { SymbolicTurn } from "../symbolic/turn.ts";
import { only, Values } from "../symbolic/values.ts";
import { type Hands, SymbolicWorld } from "../symbolic/world.ts";
import { stepsIn, stepsOfPlay } from "../task/steps.ts";
import type { Operator, State, Task } from "../task/task.ts";
import { PASSING, waitingIn } from "../task/waiting.ts";
import { writtenBy } from "../task/writing.ts";
import { Closure } from "./closure.ts";
import { EMPTY, Forest, FULL, type Path, type Tree } from "./forest.ts";
import { type Relation, Rewrites, staying } from "./rewrites.ts";
import { withRoomsInOrder } from "./rooms.ts";

/**
 * A task's states as trees, and its operators as relations between them. A search takes each turn in two halves, the
 * command and then the passing of time, so that what time does is worked out once and not as a part of every move.
 */
export class Space {
  readonly forest = new Forest();
  readonly encoding: Encoding;
  readonly bdd: Diagrams;
  /** By depth. */
  readonly fields: readonly Field[];
  readonly forward: Closure;
  readonly backward: Closure;
  /** The states between turns. In the others a command has been given, and time is yet to pass. */
  readonly atRest: Bdd;
  /** The second half of a turn. */
  readonly passing: Relation;
  #stepsLeft = Number.POSITIVE_INFINITY;
  readonly #due: Slot;
  readonly #draws: Bdd;
  readonly #worlds = new Map<Place | null, SymbolicWorld>();
  readonly #commands = new Map<Hands, Map<Operator, SymbolicTurn>>();
  readonly #turns = new Map<Operator, SymbolicTurn>();

  constructor(
    readonly task: Task,
    readonly order: readonly Slot[],
    budget: Budget,
    readonly bystanders: readonly Slot[] = [],
  ) {
    this.#due = task.variables.length;
    const slots = order.toSpliced(order.indexOf(HERE) + 1, 0, this.#due);
    const encoding = new Encoding(withTimeDue(withRoomsInOrder(task)), budget, "plain", slots);
    [this.encoding, this.bdd] = [encoding, encoding.bdd];
    this.fields = [...encoding.fields.values()].filter(({ levels }) => levels.length > 0);
    this.#draws = this.#bitsOf(
      stepsOfPlay(task).flatMap((step) => (step.do === "draw" ? encoding.fieldOfDraw(step) : [])),
    );
    const onWork = (steps: number): void => {
      this.bdd.budget.check();
      this.#stepsLeft -= steps;
      if (this.#stepsLeft < 0) throw new OverBudget("time");
    };
    [this.forward, this.backward] = (["forward", "backward"] as const).map((direction) => {
      return new Closure(this.forest, new Rewrites(this.bdd, this.fields, direction), onWork);
    });
    this.atRest = this.worldIn(null).is(this.#due, 0);
    this.passing = this.passingIf(ALWAYS);
  }

  /** In some states, and with some draws. */
  passingIf(where: Bdd): Relation {
    const isDue = this.bdd.minus(where, this.atRest);
    return { ...this.#relation(PASSING, this.turnOf(PASSING), isDue, NEVER), isBasic: true };
  }

  /** Throws OverBudget once the searches of the work have taken this many steps. */
  inSteps<T>(most: number, work: () => T): T {
    this.#stepsLeft = most;
    try {
      return work();
    } finally {
      this.#stepsLeft = Number.POSITIVE_INFINITY;
    }
  }

  /** Every state with the player in this room, or in any. */
  worldIn(room: Place | null): SymbolicWorld {
    if (!this.#worlds.has(room)) this.#worlds.set(room, new SymbolicWorld(new Values(this.encoding, room), "counted"));
    return this.#worlds.get(room) as SymbolicWorld;
  }

  turnOf(operator: Operator): SymbolicTurn {
    if (!this.#turns.has(operator)) this.#turns.set(operator, new SymbolicTurn(this.worldIn(operator.room), operator));
    return this.#turns.get(operator) as SymbolicTurn;
  }

  /** The first half of the operator's turn. */
  commandOf(operator: Operator, hands: Hands = "counted"): SymbolicTurn {
    this.bdd.budget.check();
    const known = this.#commands.get(hands) ?? new Map<Operator, SymbolicTurn>();
    this.#commands.set(hands, known);
    if (!known.has(operator))
      known.set(operator, new SymbolicTurn(this.worldIn(operator.room).copy(hands), operator, null, "command only"));
    return known.get(operator) as SymbolicTurn;
  }

  /** That half as a relation, in some states and with some draws, where the game goes on. */
  moveOf(operator: Operator, where: Bdd = ALWAYS, hands: Hands = "counted"): Relation {
    const command = this.commandOf(operator, hands);
    const acts = this.bdd.all([this.atRest, where, hands === "full" ? ALWAYS : this.#acts(operator, command)]);
    return this.#relation(operator, command, acts, this.task.tick.length > 0 ? command.passes : NEVER);
  }

  /** The same for the whole turn. */
  wholeTurnOf(operator: Operator, where: Bdd = ALWAYS): Relation {
    const acts = this.#acts(operator, this.commandOf(operator));
    return this.#relation(operator, this.turnOf(operator), this.bdd.all([this.atRest, where, acts]), NEVER);
  }

  /** The states in which some luck wins with the passing of time, or with one of the operators where it may be used. */
  winsBy(operators: readonly Operator[], where: (operator: Operator) => Bdd = () => ALWAYS): Bdd {
    const { bdd, atRest } = this;
    const winsIf = (operator: Operator, given: Bdd): Bdd => {
      const { happens, won } = this.turnOf(operator);
      return this.statesFor(operator, bdd.all([happens, won, given]));
    };
    const enders = operators.filter(({ steps }) => stepsIn(steps).some((step) => step.do === "end"));
    return bdd.any([
      winsIf(PASSING, bdd.not(atRest)),
      ...enders.map((each) => winsIf(each, bdd.and(atRest, where(each)))),
    ]);
  }

  /** Gives a count that runs this way the value that it had last. */
  rewinding(slot: Slot, way: number): Relation {
    const { bdd, encoding } = this;
    const [field, twin] = [encoding.fields, encoding.twins].map((fields) => fields.get(slot) as Field);
    const inTurn = field.values.toSorted((a, b) => way * (a - b));
    const steps = inTurn.slice(1).map((now, at) => bdd.and(encoding.is(field, now), encoding.is(twin, inTurn[at])));
    return { pairs: bdd.and(this.atRest, bdd.any(steps)), written: this.#bitsOf([field]), isBasic: false };
  }

  /** The states in the operator's room for which some luck gives what is asked of its turn. */
  statesFor({ room }: Operator, asked: Bdd): Bdd {
    const { bdd } = this;
    return bdd.and(room === null ? ALWAYS : this.worldIn(null).is(HERE, room), bdd.exists(asked, this.#draws));
  }

  /** Those states of the tree that are in the other set too. */
  within(tree: Tree, set: Bdd): Tree {
    return this.forward.from(tree, staying(set), []);
  }

  treeOf(states: readonly State[]): Tree {
    const grown = (paths: readonly Path[], depth: number): Tree => {
      if (paths.length === 0 || depth === this.fields.length) return paths.length === 0 ? EMPTY : FULL;
      const through = (code: number): Path[] => paths.filter((path) => path[depth] === code);
      return this.forest.tree(Int32Array.from(this.fields[depth].values, (_, code) => grown(through(code), depth + 1)));
    };
    return grown(
      states.map((state) => this.pathOf(state)),
      0,
    );
  }

  has(tree: Tree, state: State): boolean {
    return this.forest.has(tree, this.pathOf(state));
  }

  /** False if it has a value that the variable never has in this task. */
  canHold(state: State, ignoring: readonly Slot[] = []): boolean {
    const loose = [this.#due, ...this.bystanders, ...ignoring];
    return this.fields.every((field) => loose.includes(field.slot as Slot) || this.#codeIn(state, field) !== undefined);
  }

  pathOf(state: State): Path {
    return this.fields.map((field) => this.#codeIn(state, field) ?? 0);
  }

  isAtRest(path: Path): boolean {
    return this.fields.every(({ slot }, depth) => slot !== this.#due || path[depth] === 0);
  }

  stateAt(path: Path): State {
    const state = this.encoding.task.start.slice();
    for (const [slot, { values }] of this.encoding.fields) state[slot] = values[0];
    for (const [depth, { slot, values }] of this.fields.entries()) state[slot as Slot] = values[path[depth]];
    return state.slice(0, this.#due);
  }

  #codeIn(state: State, { slot, codes }: Field): number | undefined {
    return codes.get(state[slot as Slot]) ?? codes.get(this.task.standIns?.get(slot as Slot) ?? Number.NaN);
  }

  /** To do nothing is left to waiting. */
  #acts(operator: Operator, { world }: SymbolicTurn): Bdd {
    const { task } = this;
    if (task.tick.length > 0 && (waitingIn(task) ?? operator) === operator) return ALWAYS;
    return this.bdd.not(world.agrees(this.worldIn(operator.room), world.written.keys()));
  }

  #relation(operator: Operator, { world, goesOn }: SymbolicTurn, where: Bdd, leavesTimeDue: Bdd): Relation {
    const { bdd, encoding } = this;
    const written = new Map(world.written).set(this.#due, world.values.either(leavesTimeDue, only(1), only(0)));
    const moved = [...written].map(([slot, value]) => world.values.is(value, encoding.twins.get(slot) as Field));
    return {
      pairs: this.statesFor(operator, bdd.all([goesOn, where, ...moved])),
      written: this.#bitsOf([...written.keys()].map((slot) => encoding.fields.get(slot) as Field)),
      isBasic: writtenBy(operator.steps).has(HERE),
    };
  }

  #bitsOf(fields: readonly Field[]): Bdd {
    return this.bdd.all(fields.flatMap(({ levels }) => levels.map((level) => this.bdd.bit(level))));
  }
}

/** With one more variable, which is set between the halves of a turn. */
function withTimeDue(task: Task): Task {
  const { variables, start, domains, tick } = task;
  return {
    ...task,
    variables: [...variables, { key: "@due", kind: "flag", start: 0, min: 0, max: 1, at: { line: 0, column: 0 } }],
    start: [...start, 0],
    domains: [...domains, tick.length > 0 ? [0, 1] : [0]],
  };
}
