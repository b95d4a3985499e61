import { HERE, type Place, type Slot } from "../../story/form.ts";
import { type Budget, OverBudget } from "../budget.ts";
import { ALWAYS, type Bdd, type Diagrams, NEVER } from "../symbolic/diagrams.ts";
import { Encoding, type Field } from "../symbolic/encoding.ts";
import { clockworkOf, SymbolicTurn } from "../symbolic/turn.ts";
import { only, Values } from "../symbolic/values.ts";
import { type Hands, SymbolicWorld } from "../symbolic/world.ts";
import { waitingIn } from "../task/slice.ts";
import { stepsOfPlay, withoutPassing } from "../task/steps.ts";
import type { Operator, State, Task } from "../task/task.ts";
import { writtenBy } from "../task/writing.ts";
import { Closure } from "./closure.ts";
import { EMPTY, Forest, FULL, type Path, type Tree } from "./forest.ts";
import { type Relation, Rewrites, staying } from "./rewrites.ts";

/** A task's states as trees, and its operators as relations between them. */
export class Space {
  readonly forest = new Forest();
  readonly encoding: Encoding;
  readonly bdd: Diagrams;
  readonly forward: Closure;
  readonly backward: Closure;
  /** A search is given up once it has taken this many more steps. */
  stepsLeft = Number.POSITIVE_INFINITY;
  readonly #fields: Field[];
  readonly #draws: Bdd;
  readonly #worlds = new Map<Place | null, SymbolicWorld>();
  readonly #turns = new Map<Operator, SymbolicTurn>();

  constructor(
    readonly task: Task,
    order: readonly Slot[],
    budget: Budget,
  ) {
    const encoding = new Encoding(task, budget, "plain", order);
    [this.encoding, this.bdd] = [encoding, encoding.bdd];
    this.#fields = [...encoding.fields.values()].filter(({ levels }) => levels.length > 0);
    this.#draws = this.#bitsOf(
      stepsOfPlay(task).flatMap((step) => (step.do === "draw" ? encoding.fieldOfDraw(step) : [])),
    );
    const onWork = (steps: number): void => {
      this.bdd.budget.check();
      this.stepsLeft -= steps;
      if (this.stepsLeft < 0) throw new OverBudget("time");
    };
    [this.forward, this.backward] = (["forward", "backward"] as const).map((direction) => {
      return new Closure(this.forest, new Rewrites(this.bdd, this.#fields, direction), clockworkOf(task).slots, onWork);
    });
  }

  /** Every state with the player in this room, or in any. */
  worldIn(room: Place | null): SymbolicWorld {
    if (!this.#worlds.has(room)) this.#worlds.set(room, new SymbolicWorld(new Values(this.encoding, room), "counted"));
    return this.#worlds.get(room) as SymbolicWorld;
  }

  turnOf(operator: Operator, hands?: Hands): SymbolicTurn {
    if (hands) return new SymbolicTurn(this.worldIn(operator.room).copy(hands), operator);
    this.bdd.budget.check();
    if (!this.#turns.has(operator)) this.#turns.set(operator, new SymbolicTurn(this.worldIn(operator.room), operator));
    return this.#turns.get(operator) as SymbolicTurn;
  }

  /** What the operator does in some states and with some draws, where the game goes on. To do nothing is left to waiting. */
  relationOf(operator: Operator, where: Bdd = ALWAYS, hands?: Hands): Relation {
    const { bdd, encoding, task } = this;
    const { world, goesOn } = this.turnOf(operator, hands);
    const slots = [...world.written.keys()];
    const moved = slots.map((slot) => world.values.is(world.get(slot), encoding.twins.get(slot) as Field));
    const first = this.worldIn(operator.room);
    const isLeftToWaiting = !hands && (task.tick.length === 0 || (waitingIn(task) ?? operator) !== operator);
    const own = isLeftToWaiting ? new SymbolicTurn(first, withoutPassing(operator)).world : undefined;
    const acts = bdd.minus(bdd.and(goesOn, where), own?.agrees(first, own.written.keys()) ?? NEVER);
    return {
      pairs: this.statesFor(operator, bdd.all([acts, ...moved])),
      written: this.#bitsOf(slots.map((slot) => encoding.fields.get(slot) as Field)),
      isBasic: writtenBy(operator.steps).has(HERE),
    };
  }

  winsBy(operator: Operator, where: Bdd = ALWAYS): Bdd {
    const { happens, won } = this.turnOf(operator);
    return this.statesFor(operator, this.bdd.all([happens, won, where]));
  }

  /** Gives a count that runs this way any value that it had earlier. */
  rewinding(slot: Slot, way: number): Relation {
    const { values } = this.worldIn(null);
    const [field, twin] = [this.encoding.fields, this.encoding.twins].map((fields) => fields.get(slot) as Field);
    const isEarlier = values.combined(only(field), only(twin), (now, then) => +(way * (now - then) > 0));
    return { pairs: values.is(isEarlier, 1), written: this.#bitsOf([field]), isBasic: false };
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
      if (paths.length === 0 || depth === this.#fields.length) return paths.length === 0 ? EMPTY : FULL;
      const through = (code: number): Path[] => paths.filter((path) => path[depth] === code);
      return this.forest.tree(this.#fields[depth].values.map((_, code) => grown(through(code), depth + 1)));
    };
    return grown(
      states.map((state) => this.pathOf(state)),
      0,
    );
  }

  has(tree: Tree, state: State): boolean {
    return this.forest.has(tree, this.pathOf(state));
  }

  pathOf(state: State): Path {
    return this.#fields.map(({ slot, codes }) => codes.get(state[slot as Slot]) ?? 0);
  }

  stateAt(path: Path): State {
    const state = this.task.start.slice();
    for (const [slot, { values }] of this.encoding.fields) state[slot] = values[0];
    for (const [depth, { slot, values }] of this.#fields.entries()) state[slot as Slot] = values[path[depth]];
    return state;
  }

  #bitsOf(fields: readonly Field[]): Bdd {
    return this.bdd.all(fields.flatMap(({ levels }) => levels.map((level) => this.bdd.bit(level))));
  }
}
