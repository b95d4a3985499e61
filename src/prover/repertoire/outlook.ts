import type { Caught } from "../../engine/machine/scope.ts";
import { saysSecret, testTyped } from "../../engine/machine/typed.ts";
import { placesOfKind, stateSlot, thingAt } from "../../story/entities.ts";
import { isHere } from "../../story/expressions.ts";
import {
  type Command,
  type Effect,
  type Expr,
  ITS_ROOMS,
  type Movement,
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
    switch (expr.op) {
      case "value":
        return expr.value;
      case "capture":
        return captures[expr.capture] as Place | undefined;
      case "slot":
      case "score":
        return undefined;
      case "and":
      case "or": {
        const decisive = +(expr.op === "or");
        const left = this.value(expr.left, captures);
        const right = left === decisive ? left : this.value(expr.right, captures);
        return right === decisive || left !== undefined ? right : undefined;
      }
      case "in":
      case "within": {
        const what = this.value(expr.what, captures);
        const where = this.value(expr.where, captures);
        if (what === undefined || where === undefined || !this.#isThing(what)) return undefined;
        if (what === where && expr.op === "within") return 1;
        return (expr.op === "in" ? this.#mayBeIn(what, where) : this.#mayBeWithin(what, where)) ? undefined : 0;
      }
    }
    if ("of" in expr) {
      const of = this.value(expr.of, captures);
      return of === undefined ? of : expr.op === "not" ? +!of : this.#ofThing(expr, of);
    }
    if ("left" in expr) {
      const left = this.value(expr.left, captures);
      const right = this.value(expr.right, captures);
      return left === undefined || right === undefined ? undefined : +ARITHMETIC[expr.op](left, right);
    }
    const caught = captures[expr.capture] as Caught | undefined;
    if (caught === undefined) return undefined;
    if (expr.op !== "typedIsSecret") return testTyped(expr, caught);
    return +saysSecret(caught, this.story.secrets[expr.secret], this.drawn);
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

  /** The things, or the player, that an operand of one of the rule's effects could be. */
  valuesOf(operand: Expr, effect: Effect, rule?: Rule): Place[] {
    const { story, things } = this;
    if (operand.op === "value") return [operand.value];
    if (isHere(operand)) return [];
    if (operand.op === "slot" && things.some((thing) => thingAt(story, thing).place === operand.slot))
      return [PLAYER, ...this.#filled];
    if (operand.op !== "capture" || !rule) return [PLAYER, ...things];
    const captures: Place[] = [];
    return (caughtBy(rule, operand.capture) ?? things).filter((thing) => {
      captures[operand.capture] = thing;
      return this.mayRun(rule, captures, (each) => each === effect);
    });
  }

  isLeftAlone(thing: Place): boolean {
    return !this.#moved.has(thing) && !this.#filled.has(thing);
  }

  #ofThing(expr: Expr, thing: Place): number | undefined {
    if (!this.#isThing(thing)) return undefined;
    if (expr.op === "trait") return +thingAt(this.story, thing).traits[expr.trait];
    if (expr.op === "key") return thingAt(this.story, thing).key ?? NOWHERE;
    if (expr.op === "state") return stateSlot(this.story, thing, expr.name) === undefined ? 0 : undefined;
    return expr.op === "has" && !this.#mayBeWithin(thing, PLAYER) ? 0 : undefined;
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
    const { story } = this;
    const movesIn = (effects: Iterable<Effect>): Movement[] => [...effects].filter((effect) => effect.do === "move");
    const rules = [...new Set(sourcesOf(story).map(({ rule }) => rule))];
    const inRules = rules.flatMap((rule) => movesIn(effectsOfRule(rule)).map((move) => ({ move, rule })));
    const known = new Set(inRules.map(({ move }) => move));
    const others = movesIn(storyEffects(story)).flatMap((move) => (known.has(move) ? [] : { move, rule: undefined }));
    const size = (): number => this.#moved.size + this.#held.size + this.#filled.size;
    for (let before = -1; before < size(); ) {
      before = size();
      for (const { move, rule } of [...inRules, ...others]) {
        const whats = this.valuesOf(move.what, move, rule);
        const places = this.valuesOf(move.to, move, rule);
        for (const what of whats) this.#moved.add(what);
        for (const what of places.includes(PLAYER) ? whats : []) this.#held.add(what);
        for (const place of places) this.#filled.add(place);
      }
    }
  }
}

/** The only things that a capture can be, if each of the rule's patterns says. */
function caughtBy({ patterns }: Rule, capture: number): Place[] | undefined {
  const lists = patterns.map((pattern) => {
    const tokens = pattern.kind === "command" ? pattern.tokens : [];
    const token = tokens.find((each) => "capture" in each && each.capture === capture);
    return token?.match === "anyThing" ? token.among : undefined;
  });
  return lists.length > 0 && lists.every((list) => !!list) ? lists.flat() : undefined;
}
