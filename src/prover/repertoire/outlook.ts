import { fold } from "../../core/fold.ts";
import type { Caught } from "../../engine/machine/scope.ts";
import { secretText, spelling, testTyped } from "../../engine/machine/typed.ts";
import { placesOfKind, stateSlot, thingAt } from "../../story/entities.ts";
import { isHere } from "../../story/expressions.ts";
import {
  type Command,
  type Effect,
  type Expr,
  ITS_ROOMS,
  NOWHERE,
  PLAYER,
  type Place,
  type Rule,
  type Story,
} from "../../story/form.ts";
import { effectsOfRule, storyEffects } from "../../story/walk.ts";
import { plainCommand, sourcesOf } from "./sources.ts";

/** By capture number, with gaps for those that are not filled yet. */
export type Captures = readonly (Place | Caught | undefined)[];

export type Performing = Extract<Effect, { do: "run" | "handOver" }>;

const ARITHMETIC: Record<string, (left: number, right: number) => number | boolean> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "==": (left, right) => left === right,
  "!=": (left, right) => left !== right,
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
};

/** What can be said of a rule without a state. A value that depends on the state is undefined. */
export class Outlook {
  readonly things: Place[];
  /** The things that could ever be moved, be moved to the player, and hold another. */
  readonly #moved = new Set<Place>();
  readonly #held = new Set<Place>();
  readonly #filled = new Set<Place>();

  constructor(
    readonly story: Story,
    readonly drawn: ArrayLike<number>,
  ) {
    this.things = placesOfKind(story, "thing");
    for (const thing of this.things) {
      this.#filled.add(this.#startOf(thing));
      if (this.#startOf(thing) === PLAYER) this.#held.add(thing);
    }
    this.#followMoves();
  }

  /** Whether the rule could come to an effect of the wanted kind. */
  mayRun(rule: Rule, captures: Captures, isWanted: (effect: Effect) => boolean): boolean {
    const mayChoose = (when: Expr, then: Effect[], otherwise: Effect[]): boolean => {
      const holds = this.value(when, captures);
      return (holds !== 0 && then.some(mayReach)) || (!holds && otherwise.some(mayReach));
    };
    const mayReach = (effect: Effect): boolean => {
      if (effect.do === "if") return mayChoose(effect.when, effect.then, effect.otherwise);
      if (effect.do === "random") return effect.branches.some(({ when, effects }) => mayChoose(when, effects, []));
      if (effect.do === "swap") return effect.moves.some(isWanted);
      return isWanted(effect) || (effect.do === "succeed" && effect.report.some(mayReach));
    };
    return mayChoose(rule.when, rule.effects, rule.otherwise ?? []);
  }

  /** The rooms in which a thing could be in sight, or null if it could be anywhere. */
  roomsOf(thing: Place): readonly Place[] | null {
    const start = this.#startOf(thing);
    if (this.#moved.has(thing) || start === PLAYER) return null;
    if (start === ITS_ROOMS) return thingAt(this.story, thing).rooms;
    return this.#isThing(start) ? this.roomsOf(start) : start === NOWHERE ? [] : [start];
  }

  value(expr: Expr, captures: Captures): number | undefined {
    if (expr.op === "value") return expr.value;
    if ("capture" in expr) {
      const caught = captures[expr.capture];
      if (caught === undefined || expr.op === "capture") return caught as Place | undefined;
      if (expr.op !== "typedIsSecret") return testTyped(expr, caught as Caught);
      const secret = secretText(this.story.secrets[expr.secret], this.drawn);
      return +(spelling(caught as Caught) === fold(secret).replaceAll("_", " "));
    }
    if ("left" in expr) {
      const [left, right] = [this.value(expr.left, captures), this.value(expr.right, captures)];
      if (expr.op === "and" && (left === 0 || right === 0)) return 0;
      if (expr.op === "or" && (left || right)) return 1;
      if (left === undefined || right === undefined) return undefined;
      return expr.op in ARITHMETIC ? +ARITHMETIC[expr.op](left, right) : +(expr.op === "and");
    }
    if ("what" in expr) {
      const [what, where] = [this.value(expr.what, captures), this.value(expr.where, captures)];
      if (what === undefined || where === undefined || !this.#isThing(what)) return undefined;
      if (what === where && expr.op === "within") return 1;
      return (expr.op === "in" ? this.#mayBeIn(what, where) : this.#mayBeWithin(what, where)) ? undefined : 0;
    }
    const of = "of" in expr ? this.value(expr.of, captures) : undefined;
    if (of === undefined) return undefined;
    if (expr.op === "not") return +!of;
    if (!this.#isThing(of)) return undefined;
    if (expr.op === "trait") return +thingAt(this.story, of).traits[expr.trait];
    if (expr.op === "key") return thingAt(this.story, of).key ?? NOWHERE;
    if (expr.op === "state") return stateSlot(this.story, of, expr.name) === undefined ? 0 : undefined;
    return expr.op === "has" && !this.#mayBeWithin(of, PLAYER) ? 0 : undefined;
  }

  commandOf({ parts }: Performing, captures: Captures): Command | undefined {
    const words = parts.flatMap((part): readonly (string | undefined)[] => {
      if (typeof part === "string") return [part];
      if ("typed" in part) return (captures[part.typed] as Caught | undefined)?.words ?? [undefined];
      const entity = this.story.entities[this.value(part, captures) ?? -1];
      return [entity?.kind === "thing" ? entity.word : entity?.id];
    });
    return words.every((word) => word !== undefined) ? plainCommand(words) : undefined;
  }

  #isThing(place: Place): boolean {
    return this.story.entities[place]?.kind === "thing";
  }

  #startOf(thing: Place): Place {
    return this.story.variables[thingAt(this.story, thing).place].start;
  }

  #mayBeIn(thing: Place, where: Place): boolean {
    if (where === PLAYER) return this.#held.has(thing);
    if (!this.#isThing(where)) return true;
    return this.#startOf(thing) === where || (this.#moved.has(thing) && this.#filled.has(where));
  }

  #mayBeWithin(thing: Place, where: Place): boolean {
    if (this.#isThing(where) && !this.#filled.has(where)) return false;
    const start = this.#startOf(thing);
    if (this.#moved.has(thing) || this.#mayBeIn(thing, where)) return true;
    return this.#isThing(start) && this.#mayBeWithin(start, where);
  }

  /** Grows the three sets until no move adds to them. */
  #followMoves(): void {
    const { story, things } = this;
    const rules = new Set(sourcesOf(story).map(({ rule }) => rule));
    const ruleOf = new Map([...rules].flatMap((rule) => [...effectsOfRule(rule)].map((effect) => [effect, rule])));
    const moves = [...new Set([...storyEffects(story), ...ruleOf.keys()])].filter((effect) => effect.do === "move");
    const placeSlots = new Set(things.map((thing) => thingAt(story, thing).place));
    const valuesOf = (operand: Expr, move: Effect): Place[] => {
      if (operand.op === "value") return [operand.value];
      if (isHere(operand)) return [];
      if (operand.op === "slot" && placeSlots.has(operand.slot)) return [PLAYER, ...this.#filled];
      const rule = ruleOf.get(move);
      if (operand.op !== "capture" || !rule) return [PLAYER, ...things];
      const captures: Place[] = [];
      return things.filter((thing) => {
        captures[operand.capture] = thing;
        return this.mayRun(rule, captures, (effect) => effect === move);
      });
    };
    const size = (): number => this.#moved.size + this.#held.size + this.#filled.size;
    for (let before = -1; before < size(); ) {
      before = size();
      for (const move of moves) {
        const [whats, places] = [valuesOf(move.what, move), valuesOf(move.to, move)];
        for (const what of whats) this.#moved.add(what);
        for (const what of places.includes(PLAYER) ? whats : []) this.#held.add(what);
        for (const place of places) this.#filled.add(place);
      }
    }
  }
}
