import type { Caught, Scope } from "../../engine/machine/scope.ts";
import { saysSecret, testTyped } from "../../engine/machine/typed.ts";
import { isMerePart, placesOfKind, roomAt, startOf, stateSlot, thingAt } from "../../story/entities.ts";
import { value } from "../../story/expressions.ts";
import { type Expr, HERE, ITS_ROOMS, NOWHERE, PLAYER, type Place, type Secret, type Story } from "../../story/form.ts";
import { isShutOut } from "../../story/library/reach.ts";
import { handsOf } from "../../story/library/room-for.ts";
import type { State, Term } from "./task.ts";
import { all, any, constant, equal, isHere, isValue, less, NO, not, pick, sum, truth, variable } from "./terms.ts";

/** What is certain at one point of a turn. */
export interface Known {
  room: Place | null;
  sight: readonly Place[];
}

export const NOTHING_KNOWN: Known = { room: null, sight: [] };

/** Turns the story's expressions into terms. src/engine/machine/evaluate.ts says what they mean. */
export class TermGrounder {
  readonly places: Place[];
  readonly rooms: Place[];
  readonly things: Place[];
  readonly mereParts: Place[];
  /** Each secret that a test has found among some words. */
  readonly matched = new Set<Secret>();
  readonly #areHandsFull?: Expr;
  readonly #persons: Place[];
  /** By thing. Each is as long as there are persons, and every command that takes the thing has it. */
  readonly #owned: Term[] = [];

  /** `start` holds the drawn secrets. */
  constructor(
    private readonly story: Story,
    readonly start: State,
  ) {
    this.places = [...story.entities.keys()];
    this.rooms = placesOfKind(story, "room");
    this.things = placesOfKind(story, "thing");
    this.#persons = this.things.filter((thing) => thingAt(story, thing).traits.person);
    this.mereParts = this.things.filter((thing) => isMerePart(story, thing));
    if (story.hands !== undefined) this.#areHandsFull = handsOf(story).areFull;
  }

  /** The task has no parts, so a mere part is looked for as its whole. */
  seenAs(thing: Place): Place {
    return isMerePart(this.story, thing) ? this.seenAs(startOf(this.story, thing)) : thing;
  }

  ground(expr: Expr, scope: Scope, known: Known): Term {
    const { story } = this;
    const part = (inner: Expr): Term => this.ground(inner, scope, known);
    if (expr === this.#areHandsFull) return not({ op: "spare" });
    switch (expr.op) {
      case "value":
        return constant(expr.value);
      case "slot":
        return expr.slot === HERE && known.room !== null ? constant(known.room) : variable(expr.slot);
      case "capture":
        return constant((scope.captures[expr.capture] as Place | undefined) ?? NOWHERE);
      case "score":
        return sum(story.variables.flatMap(({ points }, at) => (points ? { times: points, of: variable(at) } : [])));
      case "not":
        return not(part(expr.of));
      case "and":
        return all([part(expr.left), part(expr.right)]);
      case "or":
        return any([part(expr.left), part(expr.right)]);
      case "+":
      case "-":
        return sum([
          { times: 1, of: part(expr.left) },
          { times: expr.op === "+" ? 1 : -1, of: part(expr.right) },
        ]);
      case "==":
        return equal(part(expr.left), part(expr.right));
      case "!=":
        return not(equal(part(expr.left), part(expr.right)));
      case "<":
        return less(part(expr.left), part(expr.right));
      case ">":
        return less(part(expr.right), part(expr.left));
      case "<=":
        return not(less(part(expr.right), part(expr.left)));
      case ">=":
        return not(less(part(expr.left), part(expr.right)));
      case "in": {
        const where = part(expr.where);
        return this.#test(part(expr.what), (what) => this.isIn(what, where, known));
      }
      case "within":
        return this.within(part(expr.what), part(expr.where));
      case "state":
        return this.#lookUp(part(expr.of), (thing) => {
          const slot = stateSlot(story, thing, expr.name);
          return slot === undefined ? NO : variable(slot);
        });
      case "key":
        return this.#lookUp(part(expr.of), (thing) => constant(thingAt(story, thing).key ?? NOWHERE));
      case "visited":
        return this.#testRoom(part(expr.of), (room) => variable(roomAt(story, room).visited));
      case "dark": {
        const room = part(expr.of);
        return isHere(room) ? { op: "dark", room: null } : this.#testRoom(room, (each) => ({ op: "dark", room: each }));
      }
      case "trait":
        return this.#testThing(part(expr.of), (thing) => truth(thingAt(story, thing).traits[expr.trait]));
      case "has":
        return this.#testThing(part(expr.of), (thing) => this.#inside(thing, PLAYER));
      case "sees":
      case "near":
        return this.#testThing(part(expr.of), (named) => {
          const thing = this.seenAs(named);
          const isOnShow: Term = known.sight.includes(thing) ? truth(true) : { op: expr.op as "sees" | "near", thing };
          return expr.op === "sees" ? all([isOnShow, not(part(isShutOut(story, value(thing))))]) : isOnShow;
        });
      case "fits":
        return this.#testThing(part(expr.of), (thing) =>
          story.carryLimit === null ? truth(true) : { op: "fits", thing },
        );
      case "lit":
        return this.#testThing(part(expr.of), (thing) => part(thingAt(story, thing).light));
      case "owned":
        return this.#testThing(part(expr.of), (thing) => this.#isOwned(thing));
      case "typedIsSecret": {
        const secret = story.secrets[expr.secret];
        const isSaid = saysSecret(scope.captures[expr.capture] as Caught, secret, this.start);
        if (isSaid) this.matched.add(secret);
        return truth(isSaid);
      }
      case "typedIs":
      case "typedIsNumber":
      case "typedLength":
      case "typedValue":
        return constant(testTyped(expr, scope.captures[expr.capture] as Caught));
      default:
        return expr satisfies never;
    }
  }

  isIn(what: Place, where: Term, known: Known): Term {
    if (what === PLAYER) return equal(known.room === null ? variable(HERE) : constant(known.room), where);
    const thing = this.story.entities[what];
    if (thing.kind !== "thing") return NO;
    const directly = equal(variable(thing.place), where);
    if (thing.rooms.length === 0 && (where.op === "value" || isHere(where))) return directly;
    const isSpread = isValue(thing.place, ITS_ROOMS);
    const inItsRooms = any(thing.rooms.map((room) => equal(where, constant(room))));
    return any([all([isSpread, inItsRooms]), all([not(isSpread), directly])]);
  }

  /** At any depth, or the same. */
  within(what: Term, where: Term): Term {
    const inside = this.#testThing(what, (thing) => this.#test(where, (holder) => this.#inside(thing, holder)));
    return any([equal(what, where), inside]);
  }

  #inside(thing: Place, holder: Place): Term {
    if (holder === thing) return NO;
    if (!isMerePart(this.story, thing)) return { op: "within", thing, holder };
    const whole = startOf(this.story, thing);
    return whole === holder ? truth(true) : this.#inside(whole, holder);
  }

  #isOwned(thing: Place): Term {
    this.#owned[thing] ??= any(this.#persons.map((holder) => this.#inside(thing, holder)));
    return this.#owned[thing];
  }

  #test(subject: Term, ask: (place: Place) => Term): Term {
    if (subject.op === "value") return ask(subject.value);
    const places = isHere(subject) ? this.rooms : this.places;
    return any(places.map((place) => all([equal(subject, constant(place)), ask(place)])));
  }

  #testThing(subject: Term, ask: (thing: Place) => Term): Term {
    return this.#test(subject, (place) => (this.story.entities[place].kind === "thing" ? ask(place) : NO));
  }

  #testRoom(subject: Term, ask: (room: Place) => Term): Term {
    return this.#test(subject, (place) => (this.story.entities[place].kind === "room" ? ask(place) : NO));
  }

  #lookUp(subject: Term, ask: (thing: Place) => Term): Term {
    if (subject.op === "value") return this.#testThing(subject, ask);
    return pick(
      subject,
      this.things.map((value) => ({ value, of: ask(value) })),
    );
  }
}
