/** Finds, without playing, where a story's exits and rules can take the player. */

import { append } from "../../core/collections.ts";
import { type Direction, isDirection } from "../../story/directions.ts";
import { placesOfKind, roomAt, thingAt } from "../../story/entities.ts";
import { isHere } from "../../story/expressions.ts";
import {
  type Effect,
  type Expr,
  HERE,
  ITS_ROOMS,
  type Pattern,
  PLAYER,
  type Place,
  type Rule,
  type Slot,
  type Story,
} from "../../story/form.ts";
import { roomsOfFixture } from "./fixed-things.ts";

export interface Destinations {
  /** Null stands for a room that cannot be told beforehand. */
  rooms: (Place | null)[];
  variable?: string;
}

export interface Move extends Destinations {
  /** Null is anywhere. */
  from: Place[] | null;
  direction: Direction | null;
  action?: string;
  conditional: boolean;
}

/** An effect, with what is known of when it runs. */
interface Found extends Omit<Move, keyof Destinations> {
  effect: Effect;
}

type Context = Omit<Found, "effect">;

export const isAlways = (test: Expr): boolean => test.op === "value" && test.value !== 0;

export class Moves {
  readonly #found: Found[] = [];
  readonly #assigned = new Map<Slot, Expr[]>();

  constructor(private readonly story: Story) {
    const anywhere = { from: null, direction: null, conditional: false };
    for (const place of placesOfKind(story, "room")) {
      const { exits, rules } = roomAt(story, place);
      for (const { direction, when, effects, otherwise } of exits) {
        this.#walkChoice(when, effects, otherwise, { from: [place], direction, conditional: false });
      }
      for (const rule of rules) this.#walkRule(rule, [place]);
    }
    for (const thing of placesOfKind(story, "thing")) {
      for (const rule of thingAt(story, thing).rules) this.#walkRule(rule, null);
    }
    for (const rule of story.rules) this.#walkRule(rule, null);
    this.#walk(story.eachTurn, { ...anywhere, action: "each turn" });
    for (const { id, effects } of story.timers) this.#walk(effects, { ...anywhere, action: `timer ${id}` });
    this.#walk(story.intro, { ...anywhere, from: [story.variables[HERE].start], action: "intro" });
  }

  /** Every `move` of the player. */
  byEffects(): Move[] {
    return this.#found.flatMap(({ effect, ...context }) =>
      effect.do === "move" && isPlayer(effect.what) ? [{ ...context, ...this.destinations(effect.to) }] : [],
    );
  }

  destinations(to: Expr): Destinations {
    const places = new Set<Place | null>();
    const slots = new Set<Slot>();
    const follow = (expr: Expr) => {
      if (expr.op === "value") places.add(expr.value);
      else if (expr.op !== "slot" || expr.slot === HERE) places.add(null);
      else if (!slots.has(expr.slot)) {
        slots.add(expr.slot);
        places.add(this.story.variables[expr.slot].start);
        this.#assigned.get(expr.slot)?.forEach(follow);
      }
    };
    follow(to);
    const rooms = [...places].filter((place) => place === null || this.#isRoom(place));
    return to.op === "slot" ? { rooms, variable: this.story.variables[to.slot].key } : { rooms };
  }

  #walkRule({ patterns, when, effects, otherwise }: Rule, owner: Place[] | null): void {
    // Most further patterns are other wordings of the first, unless they name another direction or room.
    const contexts = new Map<string, Context>();
    for (const pattern of patterns) {
      const from = common(owner, this.#roomsOfPattern(pattern));
      const direction = directionOf(pattern);
      const action = direction ? undefined : this.#wording(pattern);
      const key = `${from} ${direction}`;
      if (!contexts.has(key)) contexts.set(key, { from, direction, action, conditional: false });
    }
    for (const context of contexts.values()) this.#walkChoice(when, effects, otherwise, context);
  }

  #walkChoice(when: Expr, then: Effect[], otherwise: Effect[] | null, context: Context): void {
    const from = common(context.from, this.#roomsOfTest(when));
    this.#walk(then, { ...context, from, conditional: context.conditional || !this.#asksOnlyWhere(when) });
    if (otherwise) this.#walk(otherwise, { ...context, conditional: true });
  }

  #walk(effects: Effect[], context: Context): void {
    for (const effect of effects) {
      if (effect.do === "if") this.#walkChoice(effect.when, effect.then, effect.otherwise, context);
      else if (effect.do === "move") this.#found.push({ ...context, effect });
      else if (effect.do === "random") {
        for (const branch of effect.branches) {
          this.#walkChoice(branch.when, branch.effects, null, { ...context, conditional: true });
        }
      } else if (effect.do === "set" && this.story.variables[effect.slot].kind === "place") {
        append(this.#assigned, effect.slot, effect.value);
      }
    }
  }

  /** The rooms that the player must be in for a test to hold, or null if it does not say. */
  #roomsOfTest(test: Expr): Place[] | null {
    if (test.op === "and") return common(this.#roomsOfTest(test.left), this.#roomsOfTest(test.right));
    if (test.op === "or") {
      const [left, right] = [this.#roomsOfTest(test.left), this.#roomsOfTest(test.right)];
      return left && right && [...new Set([...left, ...right])];
    }
    if (test.op === "in" && test.what.op === "value" && isHere(test.where) && !isPlayer(test.what)) {
      return roomsOfFixture(this.story, test.what.value);
    }
    const sides = test.op === "in" ? [test.what, test.where] : test.op === "==" ? [test.left, test.right] : [];
    if (!sides.some((side) => (test.op === "in" ? isPlayer(side) : isHere(side)))) {
      return null;
    }
    const rooms = sides.flatMap((side) => (side.op === "value" && this.#isRoom(side.value) ? [side.value] : []));
    return rooms.length > 0 ? rooms : null;
  }

  #asksOnlyWhere(test: Expr): boolean {
    if (test.op === "and" || test.op === "or") return this.#asksOnlyWhere(test.left) && this.#asksOnlyWhere(test.right);
    if (test.op === "in" && !isPlayer(test.what)) return false;
    return isAlways(test) || this.#roomsOfTest(test) !== null;
  }

  /** A pattern that needs a fixed thing in sight works where that thing stands. */
  #roomsOfPattern(pattern: Pattern): Place[] | null {
    if (pattern.kind === "arrive") return pattern.room === null ? null : [pattern.room];
    for (const token of pattern.kind === "command" ? pattern.tokens : []) {
      if (token.match !== "thing" || token.anywhere) continue;
      const { traits, place, rooms } = thingAt(this.story, token.thing);
      const { start } = this.story.variables[place];
      if (start === ITS_ROOMS) return rooms;
      if (traits.fixed && !traits.person && this.#isRoom(start)) return [start];
    }
    return null;
  }

  #wording(pattern: Pattern): string {
    if (pattern.kind !== "command") return pattern.kind === "arrive" ? "arrive" : "any";
    const words = pattern.tokens.map((token) => {
      if (token.match === "thing") return thingAt(this.story, token.thing).name;
      return token.match === "word" ? token.word : "…";
    });
    return words.join(" ");
  }

  #isRoom(place: Place): boolean {
    return this.story.entities[place].kind === "room";
  }
}

const isPlayer = (expr: Expr): boolean => expr.op === "value" && expr.value === PLAYER;

function directionOf(pattern: Pattern): Direction | null {
  if (pattern.kind !== "command" || pattern.tokens.length !== 2) return null;
  const [verb, way] = pattern.tokens.map((token) => (token.match === "word" ? token.word : ""));
  return verb === "go" && isDirection(way) ? way : null;
}

function common(some: Place[] | null, others: Place[] | null): Place[] | null {
  return some && others ? some.filter((place) => others.includes(place)) : (some ?? others);
}
