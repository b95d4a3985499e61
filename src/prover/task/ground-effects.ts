import type { Caught, Scope } from "../../engine/machine/scope.ts";
import { roomAt, stateSlot, thingAt } from "../../story/entities.ts";
import {
  type Command,
  type Effect,
  type Expr,
  HERE,
  ITS_ROOMS,
  NOWHERE,
  PLAYER,
  type Place,
  type Position,
  type Slot,
  type Story,
  type Variable,
} from "../../story/form.ts";
import { branch, changed, type Flow, firstOf, goOn, inTurn, joined, noted, type Writer } from "./flow.ts";
import { ClueGrounder } from "./ground-clues.ts";
import type { RuleGrounder } from "./ground-rules.ts";
import type { TermGrounder } from "./ground-terms.ts";
import type { Lot, Origin, Term } from "./task.ts";
import { all, constant, equal, isHere, isValue, NO, not, variable, YES } from "./terms.ts";

export const LIBRARY_ORIGIN: Origin = { at: null, isTimed: false };

type Part = Extract<Effect, { do: "run" }>["parts"][number];

/** Writes out the story's effects as steps. */
export class EffectGrounder {
  /** The story's variables, and one for each swap to remember a place in. */
  readonly variables: Variable[];
  readonly #clues: ClueGrounder;
  readonly #origins = new Map<string, Origin>();
  readonly #scratch = new Map<Effect, Slot>();

  constructor(
    private readonly story: Story,
    private readonly terms: TermGrounder,
    private readonly rules: RuleGrounder,
  ) {
    this.variables = [...story.variables];
    this.#clues = new ClueGrounder(story, terms);
  }

  originAt(at: Position, isTimed: boolean): Origin {
    const key = `${at.line} ${at.column} ${isTimed}`;
    if (!this.#origins.has(key)) this.#origins.set(key, { at, isTimed });
    return this.#origins.get(key) as Origin;
  }

  all(effects: readonly Effect[], scope: Scope, outer: Origin): Writer {
    return (flow) => {
      let origin = outer;
      const writers = effects.map((effect): Writer => {
        // A block that time sets off begins with its mark.
        const first = effect.do === "if" ? effect.then[0] : effect;
        const site = first?.do === "mark" ? this.story.sites[first.site] : undefined;
        if (site?.kind === "block") origin = this.originAt(site.at, outer.isTimed);
        const from = origin;
        return (at) => this.#one(at, effect, scope, from);
      });
      return inTurn(flow, writers);
    };
  }

  set(slot: Slot, value: Term, origin: Origin): Writer {
    return (flow) => {
      const { min, max } = this.variables[slot];
      const clamped = value.op === "value" ? constant(Math.max(min, Math.min(max, value.value))) : value;
      flow.out.push({ do: "set", slot, value: clamped, origin });
      return [changed(flow, { sight: [] })];
    };
  }

  link(at: Position): Writer {
    return (flow) => {
      flow.out.push({ do: "link", at });
      return [flow];
    };
  }

  message(key: string, captures: Place[] = []): Writer {
    return this.#clues.inText(this.story.messages[key].text, { captures });
  }

  readonly describeIfMoved: Writer = (flow) => (flow.moved ? this.#clues.inRoom(flow) : [flow]);

  #one(flow: Flow, effect: Effect, scope: Scope, origin: Origin): Flow[] {
    const term = (expr: Expr): Term => this.terms.ground(expr, scope, flow);
    const nested = (effects: Effect[]): Writer => this.all(effects, scope, origin);
    switch (effect.do) {
      case "if":
        return branch(flow, term(effect.when), nested(effect.then), nested(effect.otherwise));
      case "say":
        return this.#clues.inText(effect.text, scope)(flow);
      case "message": {
        const about = [effect.x, effect.y].map((thing) => (thing ? term(thing) : NO));
        return this.message(
          effect.key,
          about.map((thing) => (thing.op === "value" ? thing.value : NOWHERE)),
        )(flow);
      }
      case "show":
        return this.#clues.inShow(effect, scope)(flow);
      case "set":
        return this.set(effect.slot, term(effect.value), origin)(flow);
      case "setState":
        return this.#forValue(flow, term(effect.of), this.terms.things, (thing) => {
          const slot = stateSlot(this.story, thing, effect.name);
          return slot === undefined ? goOn : this.set(slot, term(effect.value), origin);
        });
      case "move":
        return this.#forValue(flow, term(effect.what), this.terms.things, (what) =>
          this.#move(what, term(effect.to), origin),
        );
      case "swap":
        return this.#swap(flow, effect, term, origin);
      case "random": {
        const lots = effect.branches.map(({ when, weight }): Lot => ({ when: term(when), weight, steps: [] }));
        const orNone: Writer = (at) => {
          at.out.push({ do: "draw", branches: lots });
          const ends = lots.flatMap(({ steps }, index) =>
            nested(effect.branches[index].effects)(changed(at, { out: steps })),
          );
          return joined(at, ends);
        };
        return branch(flow, all(lots.map(({ when }) => not(when))), goOn, orNone);
      }
      case "run":
        return inTurn(flow, [
          this.link(effect.at),
          this.#withCommand(effect.parts, scope, (command) => this.rules.run(command, effect.implicit, origin)),
        ]);
      case "handOver":
        return this.#withCommand(effect.parts, scope, (command) => this.rules.handOver(command, origin))(flow);
      case "succeed":
        return nested(flow.action.implicit ? [] : effect.report)(
          changed(flow, {
            action: noted(flow.action, { succeeded: true }),
          }),
        );
      case "end":
        flow.out.push({ do: "end", status: effect.status });
        return [flow];
      case "mark":
        flow.out.push({ do: "mark", site: effect.site });
        return [flow];
      default:
        return effect satisfies never;
    }
  }

  /** Writes a case for each of the values that matter, unless the term's value is known. */
  #forValue(flow: Flow, term: Term, values: readonly number[], write: (value: number) => Writer): Flow[] {
    if (term.op === "value") return write(term.value)(flow);
    const cases = values.map((value): [Term, Writer] => [equal(term, constant(value)), write(value)]);
    return firstOf(flow, cases, goOn);
  }

  #withCommand(
    parts: readonly Part[],
    scope: Scope,
    write: (command: Command) => Writer,
    words: string[] = [],
  ): Writer {
    const [part, ...rest] = parts;
    if (part === undefined) return write({ words, typed: words, understood: true });
    const followedBy = (more: readonly string[]): Writer => this.#withCommand(rest, scope, write, [...words, ...more]);
    if (typeof part === "string") return followedBy([part]);
    if ("typed" in part) return followedBy((scope.captures[part.typed] as Caught).words);
    const { entities } = this.story;
    return (flow) =>
      this.#forValue(flow, this.terms.ground(part, scope, flow), this.terms.places, (place) => {
        const entity = entities[place];
        return followedBy([entity.kind === "thing" ? entity.word : entity.id]);
      });
  }

  #move(what: Place, to: Term, origin: Origin): Writer {
    const { story } = this;
    if (what === PLAYER)
      return (flow) => this.#forValue(flow, to, this.terms.rooms, (room) => this.#enter(room, origin));
    if (story.entities[what].kind !== "thing") return goOn;
    const { place, taken, traits } = thingAt(story, what);
    if (traits.part) return goOn;
    const worn = stateSlot(story, what, "worn");
    const isTaken = isHere(to) ? NO : to.op === "value" ? equal(to, constant(PLAYER)) : isValue(place, PLAYER);
    const noteTaking = taken === null ? goOn : this.set(taken, YES, origin);
    const takeOff = worn === undefined ? goOn : this.set(worn, NO, origin);
    const moving = [this.set(place, to, origin), (flow: Flow) => branch(flow, isTaken, noteTaking, takeOff)];
    const isPossible = isHere(to)
      ? YES
      : all([
          ...[ITS_ROOMS, ...this.terms.mereParts].map((each) => not(equal(to, constant(each)))),
          not(this.terms.within(to, constant(what))),
        ]);
    return (flow) => branch(flow, isPossible, (at) => inTurn(at, moving));
  }

  #enter(room: Place, origin: Origin): Writer {
    if (this.story.entities[room].kind !== "room") return goOn;
    const arrive: Writer = (flow) => {
      const arrivals = this.rules.hasArrivalRules(room) ? [...flow.arrivals, room] : flow.arrivals;
      return [changed(flow, { room, arrivals, moved: this.#clues.areInRooms })];
    };
    const { visited } = roomAt(this.story, room);
    return (flow) => inTurn(flow, [this.set(HERE, constant(room), origin), this.set(visited, YES, origin), arrive]);
  }

  #swap(flow: Flow, swap: Effect & { do: "swap" }, term: (expr: Expr) => Term, origin: Origin): Flow[] {
    if (!this.#scratch.has(swap)) {
      const range = { start: NOWHERE, min: 0, max: this.story.entities.length - 1, at: { line: 0, column: 0 } };
      this.#scratch.set(swap, this.variables.push({ key: `@swap${this.#scratch.size}`, kind: "place", ...range }) - 1);
    }
    const scratch = this.#scratch.get(swap) as Slot;
    const [first, second] = swap.moves.map(({ what, to }) => ({ what: term(what), to: term(to) }));
    const moving =
      (what: Term, to: Term): Writer =>
      (at) =>
        this.#forValue(at, what, this.terms.things, (thing) => this.#move(thing, to, origin));
    return inTurn(flow, [
      this.set(scratch, second.to, origin),
      moving(first.what, first.to),
      moving(second.what, variable(scratch)),
      this.set(scratch, constant(NOWHERE), origin),
    ]);
  }
}
