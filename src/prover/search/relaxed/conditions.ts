import { fold } from "../../../core/fold.ts";
import type { Caught, Scope } from "../../../engine/machine/scope.ts";
import { spelling, testTyped } from "../../../engine/machine/typed.ts";
import { roomAt, stateSlot, thingAt } from "../../../story/entities.ts";
import { isHere } from "../../../story/expressions.ts";
import { type Comparison, type Expr, HERE, NOWHERE, PLAYER, type Place, type Story } from "../../../story/form.ts";
import { partsOf } from "../../../story/walk.ts";
import { standIn } from "../secrets.ts";
import { constantSum, type Facts, isConstant, type Sum, slotSum } from "./facts.ts";
import { ALWAYS, all, any, certain, NEVER, type Node } from "./graph.ts";
import { Whereabouts } from "./whereabouts.ts";

/** What is known wherever an expression is read. */
export interface Setting {
  scope: Scope;
  room: Place | null;
}

const COUNTING: Expr["op"][] = ["+", "in", "value"];
const OPPOSITE = { "==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<" } as const;

/** Turns expressions into nodes. A node is reached if the expression can come out as wanted, and perhaps otherwise too. */
export class Conditions {
  readonly whereabouts: Whereabouts;
  readonly #story: Story;
  readonly #counts = new Map<Expr, Map<string, Node>>();

  constructor(private readonly facts: Facts) {
    this.#story = facts.story;
    this.whereabouts = new Whereabouts(facts, (expr, wanted, room) =>
      this.test(expr, wanted, { scope: { captures: [] }, room }),
    );
  }

  /** That a test holds, and the room that the player is then known to be in. */
  assume(expr: Expr, setting: Setting): { node: Node; room: Place | null } {
    const room = setting.room === null ? this.#roomDemanded(expr) : null;
    if (room === null) return { node: this.test(expr, true, setting), room: setting.room };
    return { node: all(this.facts.equals(HERE, room), this.test(expr, true, { ...setting, room })), room };
  }

  test(expr: Expr, wanted: boolean, setting: Setting): Node {
    const { facts, whereabouts } = this;
    switch (expr.op) {
      case "not":
        return this.test(expr.of, !wanted, setting);
      case "and":
      case "or": {
        const sides = [this.test(expr.left, wanted, setting), this.test(expr.right, wanted, setting)];
        return (expr.op === "and") === wanted ? all(...sides) : any(sides);
      }
      case "==":
      case "!=":
      case "<":
      case "<=":
      case ">":
      case ">=":
        return this.#comparison(expr, wanted ? expr.op : OPPOSITE[expr.op], setting);
      case "in":
      case "within":
        return this.#forEach(expr.what, setting, (what) => {
          const nearby = expr.op === "in" && setting.room === null && isHere(expr.where);
          if (nearby) return whereabouts.liesHere(what, wanted);
          return this.#forEach(expr.where, setting, (where) => whereabouts[expr.op](what, where, wanted, setting.room));
        });
      case "dark":
        if (setting.room === null && isHere(expr.of)) return whereabouts.darkHere(wanted);
        return this.#forEach(expr.of, setting, (room) => whereabouts.dark(room, wanted, room === setting.room));
      case "has":
      case "sees":
      case "near":
      case "owned":
      case "lit":
        return this.#forEach(expr.of, setting, (thing) => whereabouts[expr.op as "sees"](thing, wanted, setting.room));
      case "fits":
        return certain(wanted || this.#story.carryLimit !== null);
      case "trait":
        return this.#forEach(expr.of, setting, (place) =>
          certain((facts.isThing(place) && thingAt(this.#story, place).traits[expr.trait]) === wanted),
        );
      case "visited":
        return this.#forEach(expr.of, setting, (room) =>
          this.#story.entities[room].kind === "room"
            ? facts.equals(roomAt(this.#story, room).visited, +wanted)
            : certain(!wanted),
        );
      case "typedIsSecret":
        return this.#typedSecret(setting.scope.captures[expr.capture] as Caught, expr.secret, wanted);
      default:
        return this.#compare(this.sum(expr, setting), wanted ? "!=" : "==");
    }
  }

  sum(expr: Expr, setting: Setting): Sum {
    switch (expr.op) {
      case "value":
        return constantSum(expr.value);
      case "slot":
        return expr.slot === HERE && setting.room !== null ? constantSum(setting.room) : slotSum(expr.slot);
      case "capture":
        return constantSum((setting.scope.captures[expr.capture] as Place | undefined) ?? NOWHERE);
      case "typedIs":
      case "typedIsNumber":
      case "typedLength":
      case "typedValue":
        return constantSum(testTyped(expr, setting.scope.captures[expr.capture] as Caught));
      case "+":
      case "-":
        return add(this.sum(expr.left, setting), this.sum(expr.right, setting), expr.op === "+" ? 1 : -1);
      case "score":
        return { ...constantSum(0), tests: this.#scoring() };
      case "key":
      case "state":
        return this.#property(expr, setting);
      default: {
        const [yes, no] = [this.test(expr, true, setting), this.test(expr, false, setting)];
        if (yes === NEVER || no === NEVER) return constantSum(+(no === NEVER));
        return { ...constantSum(0), tests: [{ yes, no, weight: 1 }] };
      }
    }
  }

  /** The places that an expression can stand for, each with what that takes. */
  places(expr: Expr, setting: Setting): { place: Place; node: Node }[] {
    const sum = this.sum(expr, setting);
    if (isConstant(sum)) return [{ place: sum.constant, node: ALWAYS }];
    return this.#story.entities
      .map((_, place) => ({ place, node: this.facts.between(sum, place, place) }))
      .filter(({ node }) => node !== NEVER);
  }

  #forEach(expr: Expr, setting: Setting, ask: (place: Place) => Node): Node {
    return any(this.places(expr, setting).map(({ place, node }) => all(node, ask(place))));
  }

  #property(expr: Extract<Expr, { op: "state" }> | { op: string; of: Expr }, setting: Setting): Sum {
    const of = (place: Place): Sum => {
      if (!("name" in expr)) return constantSum((this.facts.isThing(place) && thingAt(this.#story, place).key) || 0);
      const slot = stateSlot(this.#story, place, expr.name);
      return slot === undefined ? constantSum(0) : slotSum(slot);
    };
    const places = this.places(expr.of, setting);
    if (places.length === 1) return of(places[0].place);
    // Of a thing that a variable names, the value is taken to be anything at all.
    const bits = Array.from({ length: 32 }, (_, bit) => ({ yes: ALWAYS, no: ALWAYS, weight: 2 ** bit }));
    return { ...constantSum(-(2 ** 31)), tests: bits };
  }

  #scoring(): Sum["tests"] {
    return this.#story.variables.flatMap(({ points }, slot) =>
      points ? [{ yes: this.facts.equals(slot, 1), no: this.facts.equals(slot, 0), weight: points }] : [],
    );
  }

  /** Many rules compare one count with one number, and then share one node. */
  #comparison({ left, right }: { left: Expr; right: Expr }, comparison: Comparison, setting: Setting): Node {
    const make = () => this.#compare(this.sum({ op: "-", left, right }, setting), comparison);
    if (left.op !== "+" || right.op !== "value" || ![...partsOf(left)].every(({ op }) => COUNTING.includes(op)))
      return make();
    const known = this.#counts.get(left) ?? new Map<string, Node>();
    const key = `${comparison} ${right.value} ${setting.room}`;
    this.#counts.set(left, known.set(key, known.get(key) ?? make()));
    return known.get(key) as Node;
  }

  #compare(difference: Sum, comparison: Comparison): Node {
    const between = (least: number, most: number): Node => this.facts.between(difference, least, most);
    if (comparison === "==") return between(0, 0);
    if (comparison === "!=") return any([between(-Infinity, -1), between(1, Infinity)]);
    if (comparison[0] === "<") return between(-Infinity, comparison === "<" ? -1 : 0);
    return between(comparison === ">" ? 1 : 0, Infinity);
  }

  #typedSecret(caught: Caught, index: number, wanted: boolean): Node {
    const { value, known, shown } = this.#story.secrets[index];
    const typed = spelling(caught);
    const isMeant = typed === fold(standIn(this.#story, index)).replaceAll("_", " ");
    if (!wanted) return certain("digits" in value || !isMeant);
    if (isMeant) {
      const knowing = known && this.test(known, true, { scope: { captures: [] }, room: null });
      return any([knowing ?? this.facts.equals(shown, 1), this.facts.guess]);
    }
    return "digits" in value && typed.length === value.digits && /^\d+$/.test(typed) ? this.facts.guess : NEVER;
  }

  #roomDemanded(expr: Expr): Place | null {
    if (expr.op === "and") return this.#roomDemanded(expr.left) ?? this.#roomDemanded(expr.right);
    let named: Expr | undefined;
    if (expr.op === "in" && expr.what.op === "value" && expr.what.value === PLAYER) named = expr.where;
    if (expr.op === "==" && isHere(expr.left)) named = expr.right;
    return named?.op === "value" && this.#story.entities[named.value]?.kind === "room" ? named.value : null;
  }
}

function add(left: Sum, right: Sum, sign: number): Sum {
  const slots = new Map(left.slots);
  for (const [slot, factor] of right.slots) {
    slots.set(slot, (slots.get(slot) ?? 0) + sign * factor);
    if (slots.get(slot) === 0) slots.delete(slot);
  }
  const tests = [...left.tests, ...right.tests.map((test) => ({ ...test, weight: sign * test.weight }))];
  return { constant: left.constant + sign * right.constant, slots, tests };
}
