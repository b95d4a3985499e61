import type { Match } from "../../engine/machine/rule-list.ts";
import { type Rulebook, rulebookOf } from "../../engine/machine/rulebook.ts";
import { type Caught, NO_SCOPE, type Scope } from "../../engine/machine/scope.ts";
import { MAX_CHAIN } from "../../engine/machine/turn.ts";
import { roomAt, stateSlot, thingAt } from "../../story/entities.ts";
import {
  type Branch,
  type Command,
  type Effect,
  HERE,
  ITS_ROOMS,
  PLAYER,
  type Place,
  type Rule,
  type Slot,
} from "../../story/form.ts";
import type { Word } from "../diagrams/arithmetic.ts";
import { ALWAYS, type Bdd, type Diagrams, NEVER } from "../diagrams/bdd.ts";
import { commandOf } from "../moves.ts";
import type { Draft } from "./draft.ts";
import { Reveals } from "./reveals.ts";
import { SymbolicWorld } from "./symbolic-world.ts";

/** The engine's `Action`, with each fact as the set of states in which it is so. */
class Action {
  readonly ran = new Map<Rule, Bdd>();
  readonly afters: { match: Match; where: Bdd }[] = [];
  succeeded = NEVER;
  free = NEVER;

  constructor(readonly implicit = false) {}
}

/**
 * The engine's `Turn` for all states at once, method for method. Each takes `where`, the states in which
 * play has come this way. The prover's property test holds the two together.
 */
export class SymbolicTurn {
  readonly world: SymbolicWorld;
  won = NEVER;
  lost = NEVER;
  /** Where the engine would throw `EndlessChain`, and undo the turn. */
  endless = NEVER;
  /** The variables that the command may change, before time passes. */
  ownWrites: Slot[] = [];
  readonly sites = new Map<number, Bdd>();
  readonly arrivals: { room: Place; where: Bdd; pending: Bdd }[] = [];
  readonly #bdd: Diagrams;
  readonly #book: Rulebook;
  readonly #reveals: Reveals;
  #moved = NEVER;
  #coins = 0;
  #chain: Word = 0;

  constructor(
    private readonly draft: Draft,
    room: Place,
  ) {
    this.world = new SymbolicWorld(draft, room);
    this.#bdd = draft.bdd;
    this.#book = rulebookOf(draft.story);
    this.#reveals = new Reveals(draft, this.world);
  }

  play(command: Command): void {
    const bdd = this.#bdd;
    const literal = this.draft.story.parser === "literal";
    const action = new Action();
    let handled = command.understood ? this.#offer(command, action, true, ALWAYS) : NEVER;
    if (literal || !command.understood) {
      const lastResorts = this.#book.lastResorts(command, this.world.startRoom);
      handled = bdd.or(handled, this.#tryRules(lastResorts, action, bdd.not(handled)));
    }
    const where = literal || command.understood ? ALWAYS : handled;
    this.#conclude(action, where);
    this.#describeIfMoved(where);
    this.ownWrites = [...this.world.writes.keys()];
    this.#passTime(bdd.minus(where, action.free));
  }

  #passTime(where: Bdd): void {
    const { world, draft } = this;
    this.#happen(draft.story.eachTurn, where);
    for (const { left, running, effects } of draft.story.timers) {
      const ticks = this.#bdd.and(where, draft.math.isTrue(world.get(running)));
      world.set(left, draft.math.subtract(world.get(left), 1), ticks);
      const rings = this.#bdd.and(ticks, draft.math.less(world.get(left), 1));
      world.set(running, 0, rings);
      this.#happen(effects, rings);
    }
  }

  #happen(effects: Effect[], where: Bdd): void {
    const action = new Action();
    this.#run(effects, NO_SCOPE, action, where);
    this.#conclude(action, where);
    this.#describeIfMoved(where);
  }

  #offer(command: Command, action: Action, byPlayer: boolean, where: Bdd): Bdd {
    const rooms = this.world.places(this.world.here, where);
    return this.#bdd.any(
      rooms.map(([room, there]) => this.#tryRules(this.#book.matches(command, room, byPlayer), action, there)),
    );
  }

  #tryRules(matches: Match[], action: Action, where: Bdd): Bdd {
    const bdd = this.#bdd;
    const applies = matches.map((match) => bdd.and(where, this.#applies(match)));
    if (matches.some((match) => match.isAny)) {
      const free = bdd.any(matches.map((match, index) => bdd.and(applies[index], this.#isFree(match))));
      for (const [index, match] of matches.entries()) if (match.isAny) applies[index] = bdd.minus(applies[index], free);
    }
    for (const [index, match] of matches.entries()) {
      if (match.rule.trigger !== "after") continue;
      const already = bdd.any(action.afters.map((after) => (after.match.rule === match.rule ? after.where : NEVER)));
      action.afters.push({ match, where: bdd.minus(applies[index], already) });
    }
    let stopped = NEVER;
    const passedOn = [NEVER, NEVER, NEVER, NEVER];
    for (const [index, match] of matches.entries()) {
      const { rule } = match;
      const ran = action.ran.get(rule) ?? NEVER;
      const tried = bdd.minus(applies[index], bdd.any([stopped, passedOn[match.list], ran]));
      if (rule.trigger === "after" || tried === NEVER) continue;
      const holds = bdd.and(tried, this.world.test(rule.when, match));
      const fails = rule.otherwise ? bdd.minus(tried, holds) : NEVER;
      action.ran.set(rule, bdd.any([ran, holds, fails]));
      if (rule.free) action.free = bdd.any([action.free, holds, fails]);
      this.#run(rule.effects, match, action, holds);
      this.#run(rule.otherwise ?? [], match, action, fails);
      stopped = bdd.any([stopped, fails, rule.continues ? NEVER : holds]);
      if (rule.continues) passedOn[match.list] = bdd.or(passedOn[match.list], holds);
    }
    return bdd.any([stopped, ...passedOn]);
  }

  #conclude(action: Action, where: Bdd): void {
    const bdd = this.#bdd;
    for (const after of action.afters)
      this.#react(after.match.rule, after.match, bdd.and(after.where, action.succeeded));
    for (const arrival of this.arrivals) {
      const arrived = bdd.and(arrival.pending, where);
      if (arrived === NEVER) continue;
      arrival.pending = bdd.minus(arrival.pending, where);
      for (const rule of this.#book.arrivalRules(arrival.room))
        this.#react(rule, NO_SCOPE, this.#lengthenChain(arrived));
    }
  }

  #describeIfMoved(where: Bdd): void {
    this.#reveals.room(this.#bdd.and(this.#moved, where));
    this.#moved = this.#bdd.minus(this.#moved, where);
  }

  /** Nested conditions go on a stack of their own: in an endless chain they would overflow the call stack. */
  #run(effects: Effect[], scope: Scope, action: Action, where: Bdd): void {
    if (where === NEVER) return;
    const pending: [Effect, Bdd][] = [];
    const putFirst = (some: Effect[], there: Bdd): void => {
      if (there !== NEVER) for (const effect of some.toReversed()) pending.push([effect, there]);
    };
    putFirst(effects, where);
    for (let next = pending.pop(); next; next = pending.pop()) {
      const [effect, there] = next;
      if (effect.do === "if") {
        const holds = this.world.test(effect.when, scope);
        putFirst(effect.otherwise, this.#bdd.minus(there, holds));
        putFirst(effect.then, this.#bdd.and(there, holds));
      } else this.#runOne(effect, scope, action, there);
    }
  }

  #runOne(effect: Exclude<Effect, { do: "if" }>, scope: Scope, action: Action, where: Bdd): void {
    const { world } = this;
    const bdd = this.#bdd;
    switch (effect.do) {
      case "set":
        world.set(effect.slot, world.value(effect.value, scope), where);
        break;
      case "setState": {
        const value = world.value(effect.value, scope);
        for (const [thing, there] of world.places(world.value(effect.of, scope), where)) {
          const slot = stateSlot(this.draft.story, thing, effect.name);
          if (slot !== undefined) world.set(slot, value, there);
        }
        break;
      }
      case "move":
      case "swap": {
        const moves = effect.do === "swap" ? effect.moves : [effect];
        for (const [movers, to] of moves.map((move) => [world.value(move.what, scope), world.value(move.to, scope)])) {
          for (const [what, chosen] of world.places(movers, where)) {
            for (const [place, there] of world.places(to, chosen)) this.#move(what, place, there);
          }
        }
        break;
      }
      case "random":
        this.#draw(effect.branches, scope, action, where);
        break;
      case "run":
        for (const [command, there] of this.#commands(effect.parts, scope, this.#lengthenChain(where))) {
          const inner = new Action(effect.implicit);
          this.#offer(command, inner, false, there);
          this.#conclude(inner, there);
        }
        break;
      case "handOver":
        for (const [command, there] of this.#commands(effect.parts, scope, where))
          this.#offer(command, action, false, there);
        break;
      case "succeed":
        action.succeeded = bdd.or(action.succeeded, where);
        if (!action.implicit) this.#run(effect.report, scope, action, where);
        break;
      case "end":
        this[effect.status] = bdd.or(this[effect.status], where);
        break;
      case "mark":
        this.sites.set(effect.site, bdd.or(this.sites.get(effect.site) ?? NEVER, where));
        break;
      default:
        if (effect.do === "show" && effect.what === "room") this.#moved = bdd.minus(this.#moved, where);
        this.#reveals.effect(effect, scope, where);
    }
  }

  /** A coin for each branch says whether to take it; the last eligible one needs none. */
  #draw(branches: Branch[], scope: Scope, action: Action, where: Bdd): void {
    const bdd = this.#bdd;
    const eligible = branches.map((branch) => this.world.test(branch.when, scope));
    let undrawn = where;
    for (const [index, branch] of branches.entries()) {
      const passed = bdd.minus(bdd.any(eligible.slice(index + 1)), this.draft.coin(this.#coins++));
      const drawn = bdd.minus(bdd.and(undrawn, eligible[index]), passed);
      undrawn = bdd.minus(undrawn, drawn);
      this.#run(branch.effects, scope, action, drawn);
    }
  }

  #applies({ mustSee, mustBeIn }: Match): Bdd {
    const inPlace = mustBeIn ? this.world.isIn(mustBeIn.thing, mustBeIn.holder) : ALWAYS;
    return mustSee.reduce((all, thing) => this.#bdd.and(all, this.world.sees(thing)), inPlace);
  }

  #isFree(match: Match): Bdd {
    const { rule } = match;
    if (!rule.free || rule.trigger !== "on" || match.isAny) return NEVER;
    return rule.otherwise ? ALWAYS : this.world.test(rule.when, match);
  }

  #react(rule: Rule, scope: Scope, where: Bdd): void {
    const guarded: Effect = { do: "if", when: rule.when, then: rule.effects, otherwise: rule.otherwise ?? [] };
    this.#run([guarded], scope, new Action(), where);
  }

  /** Returns the states in which the chain may go on. */
  #lengthenChain(where: Bdd): Bdd {
    const { math, bdd } = this.draft;
    const going = bdd.minus(where, this.endless);
    this.#chain = math.add(this.#chain, math.count(going));
    this.endless = bdd.or(this.endless, math.less(MAX_CHAIN, this.#chain));
    return bdd.minus(going, this.endless);
  }

  #commands(parts: Extract<Effect, { do: "run" }>["parts"], scope: Scope, where: Bdd): [Command, Bdd][] {
    let ways: [readonly string[], Bdd][] = where === NEVER ? [] : [[[], where]];
    for (const part of parts) {
      ways = ways.flatMap(([words, there]): typeof ways => {
        if (typeof part === "string") return [[[...words, part], there]];
        if ("typed" in part) return [[[...words, ...(scope.captures[part.typed] as Caught).words], there]];
        return this.world.places(this.world.value(part, scope), there).map(([place, named]) => {
          const entity = this.draft.story.entities[place];
          return [[...words, entity.kind === "thing" ? entity.word : entity.id], named];
        });
      });
    }
    return ways.map(([words, there]) => [commandOf(words), there]);
  }

  #move(what: Place, to: Place, where: Bdd): void {
    const { world } = this;
    const { story } = this.draft;
    if (what === PLAYER) {
      if (story.entities[to].kind !== "room") return;
      world.set(HERE, to, where);
      world.set(roomAt(story, to).visited, 1, where);
      this.arrivals.push({ room: to, where, pending: where });
      this.#moved = this.#bdd.or(this.#moved, where);
      return;
    }
    if (story.entities[what].kind !== "thing" || to === ITS_ROOMS) return;
    const moves = this.#bdd.minus(where, world.within(to, what));
    const { place, taken } = thingAt(story, what);
    const worn = stateSlot(story, what, "worn");
    if (this.draft.whereabouts.onlyPlace(what) === undefined) world.set(place, to, moves);
    if (to === PLAYER && taken !== null) world.set(taken, 1, moves);
    if (to !== PLAYER && worn !== undefined) world.set(worn, 0, moves);
  }
}
