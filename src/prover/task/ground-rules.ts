import type { Match } from "../../engine/machine/rule-list.ts";
import { type Rulebook, rulebookOf } from "../../engine/machine/rulebook.ts";
import { NO_SCOPE, type Scope } from "../../engine/machine/scope.ts";
import { thingAt } from "../../story/entities.ts";
import { type Command, type Effect, HERE, type Place, type Position, type Rule, type Story } from "../../story/form.ts";
import { type Budget, OverBudget } from "../budget.ts";
import {
  type Action,
  branch,
  changed,
  type Flow,
  firstOf,
  goOn,
  inTurn,
  NEW_ACTION,
  noted,
  type Writer,
} from "./flow.ts";
import { EffectGrounder, LIBRARY_ORIGIN } from "./ground-effects.ts";
import { type Known, NOTHING_KNOWN, type TermGrounder } from "./ground-terms.ts";
import { roomsThatHear } from "./listeners.ts";
import { newRoutine } from "./steps.ts";
import type { Origin, Routine, Step, Term } from "./task.ts";
import { all, constant, isValue, less, not, sum, variable, YES } from "./terms.ts";

/** Rules that set each other off can be written out in more ways than there is room for. */
const MAX_RULES_FOR_ONE_TURN = 20_000;

/** Writes out as steps what src/engine/machine/turn.ts does with the rules in a turn, whatever the state. */
export class RuleGrounder {
  readonly effects: EffectGrounder;
  readonly #book: Rulebook;
  /** The commands and arrivals being written now. One that comes round again becomes a routine. */
  readonly #underWay: string[] = [];
  readonly #routines = new Map<string, Routine>();
  readonly #implicit = new Map<string, Flow[]>();
  #written = 0;

  constructor(
    private readonly story: Story,
    private readonly terms: TermGrounder,
    private readonly budget: Budget,
  ) {
    this.#book = rulebookOf(story);
    this.effects = new EffectGrounder(story, terms, this);
  }

  /** A whole turn. */
  turn(command: Command, known: Known, room: Place): Step[] {
    const isLiteral = this.story.parser === "literal";
    const book = this.#book;
    const offer: Writer = (flow) =>
      command.understood ? this.#try(flow, book.matches(command, room, true), LIBRARY_ORIGIN) : [flow];
    const lastResort: Writer = (flow) =>
      flow.handled || (command.understood && !isLiteral)
        ? [flow]
        : this.#try(flow, book.lastResorts(command, room), LIBRARY_ORIGIN);
    const finish: Writer = (flow) => {
      const takesTime = !flow.action.free && (flow.handled || command.understood || isLiteral);
      const unanswered = command.understood ? "cant.do" : "cant.understand";
      const answer = flow.handled || !takesTime ? goOn : this.effects.message(unanswered);
      const after: Action = takesTime ? NEW_ACTION : noted(NEW_ACTION, { free: true });
      return inTurn(flow, [answer, this.#conclude(after, LIBRARY_ORIGIN), this.effects.describeIfMoved]);
    };
    const pass: Writer = (flow) => {
      if (!flow.action.free) flow.out.push({ do: "pass" });
      return [flow];
    };
    return this.#steps(known, [offer, lastResort, finish, pass]);
  }

  intro(): Step[] {
    const describe: Writer = (flow) => this.effects.describeIfMoved(changed(flow, { moved: true }));
    return this.#steps(NOTHING_KNOWN, [this.#happen(this.story.intro, LIBRARY_ORIGIN), describe]);
  }

  tick(): Step[] {
    const { story, effects } = this;
    const timers = story.timers.map(({ left, running, at, effects: ringing }): Writer => {
      const origin: Origin = { at, isTimed: true };
      const oneLess = sum([
        { times: 1, of: variable(left) },
        { times: -1, of: YES },
      ]);
      const ring = [effects.set(running, constant(0), origin), this.#happen(ringing, origin), effects.describeIfMoved];
      const isUp: Writer = (flow) => branch(flow, less(variable(left), YES), (up) => inTurn(up, ring));
      return (flow) => branch(flow, variable(running), (on) => inTurn(on, [effects.set(left, oneLess, origin), isUp]));
    });
    const eachTurn = this.#happen(story.eachTurn, { at: null, isTimed: true });
    return this.#steps(NOTHING_KNOWN, [eachTurn, effects.describeIfMoved, ...timers]);
  }

  /** Performs a command within the turn, as an action of its own. */
  run(command: Command, implicit: boolean, origin: Origin): Writer {
    const write: Writer = (flow) =>
      this.#unlessCircular(flow, `${command.words} ${implicit} ${origin.isTimed} ${flow.arrivals}`, (start) =>
        inTurn(changed(start, { action: noted(NEW_ACTION, { implicit }) }), [
          this.handOver(command, origin),
          this.#conclude(start.action, origin),
        ]),
      );
    return implicit && origin === LIBRARY_ORIGIN ? this.#once(command, write) : write;
  }

  /** An implicit action is the same in each of the many commands that begin with it, so they share its steps. */
  #once({ words }: Command, write: Writer): Writer {
    return (flow) => {
      if (flow.arrivals.length > 0 || flow.moved || this.#underWay.length > 0) return write(flow);
      const sight = flow.sight.filter((thing) => words.includes(thingAt(this.story, thing).word));
      const key = `${words} ${flow.room} ${sight}`;
      let written = this.#implicit.get(key);
      if (!written) {
        written = write(blankFlow({ room: flow.room, sight }));
        if (written.length > 1) return write(flow);
        this.#implicit.set(key, written);
      }
      const [end] = written;
      flow.out.push(...end.out);
      return [changed(end, { out: flow.out, action: flow.action })];
    };
  }

  /** Offers a command to the rules of wherever the player is by now. */
  handOver(command: Command, origin: Origin): Writer {
    const tryIn =
      (room: Place): Writer =>
      (flow) =>
        this.#try(flow, this.#book.matches(command, room, false), origin);
    const offer: Writer = (flow) => {
      if (flow.room !== null) return tryIn(flow.room)(flow);
      const special = roomsThatHear(this.story, command);
      const plain = this.terms.rooms.find((room) => !special.includes(room)) ?? (special.pop() as Place);
      const cases = special.map((room): [Term, Writer] => [
        isValue(HERE, room),
        (at) => tryIn(room)(changed(at, { room })),
      ]);
      return firstOf(flow, cases, tryIn(plain));
    };
    const answer: Writer = (flow) =>
      flow.handled ? [changed(flow, { handled: false })] : this.effects.message("cant.do")(flow);
    return (flow) => inTurn(flow, [offer, answer]);
  }

  hasArrivalRules(room: Place): boolean {
    return this.#book.arrivalRules(room).length > 0;
  }

  #steps(known: Known, parts: Writer[]): Step[] {
    this.#written = 0;
    const flow = blankFlow(known);
    inTurn(flow, parts);
    return flow.out;
  }

  #happen(effects: Effect[], origin: Origin): Writer {
    return (flow) => inTurn(flow, [this.effects.all(effects, NO_SCOPE, origin), this.#conclude(NEW_ACTION, origin)]);
  }

  /** Which rules apply is decided before any of them runs. */
  #try(flow: Flow, matches: readonly Match[], origin: Origin, index = 0, applicable: Match[] = []): Flow[] {
    const match = matches[index];
    if (match === undefined) return this.#withoutAnyIfFree(flow, applicable, origin);
    const { mustSee, mustBeIn } = match;
    const unseen = mustSee.map((thing) => this.terms.seenAs(thing)).filter((thing) => !flow.sight.includes(thing));
    const applies = all([
      ...unseen.map((thing): Term => ({ op: "sees", thing })),
      mustBeIn ? this.terms.isIn(mustBeIn.thing, constant(mustBeIn.holder), flow) : YES,
    ]);
    const isAboutOneSight = unseen.length === 1 && !mustBeIn;
    const withoutIt = isAboutOneSight
      ? matches.filter((other, at) => at <= index || !other.mustSee.includes(unseen[0]))
      : matches;
    const sight = unseen.length > 0 ? [...flow.sight, ...unseen] : flow.sight;
    return branch(
      flow,
      applies,
      (at) => this.#try(changed(at, { sight }), matches, origin, index + 1, [...applicable, match]),
      (at) => this.#try(at, withoutIt, origin, index + 1, applicable),
    );
  }

  #withoutAnyIfFree(flow: Flow, applicable: Match[], origin: Origin): Flow[] {
    const others = applicable.filter(({ isAny }) => !isAny);
    const free =
      others.length < applicable.length ? others.filter(({ rule }) => rule.free && rule.trigger === "on") : [];
    const isFree = not(all(free.map((match) => not(this.#answers(match, flow)))));
    return branch(flow, isFree, this.#offerTo(others, origin), this.#offerTo(applicable, origin));
  }

  #answers(match: Match, flow: Flow): Term {
    return match.rule.otherwise ? YES : this.terms.ground(match.rule.when, match, flow);
  }

  #offerTo(applicable: Match[], origin: Origin): Writer {
    const from =
      (index: number, passedOnFrom: number): Writer =>
      (flow) => {
        const match = applicable[index];
        if (match === undefined) return [changed(flow, { handled: passedOnFrom >= 0 })];
        const { rule, list } = match;
        const next = from(index + 1, passedOnFrom);
        if (rule.trigger === "after" || list === passedOnFrom || flow.action.ran.includes(rule)) return next(flow);
        const stop: Writer = (end) => [changed(end, { handled: true })];
        const running =
          (effects: Effect[], then: Writer): Writer =>
          (at) => {
            const action = noted(at.action, { ran: [...at.action.ran, rule], free: at.action.free || rule.free });
            return inTurn(changed(at, { action, handled: false }), [
              this.#effectsOf(rule, effects, match, origin),
              then,
            ]);
          };
        const chosen = running(rule.effects, rule.continues ? from(index + 1, list) : stop);
        const when = this.terms.ground(rule.when, match, flow);
        return branch(flow, when, chosen, rule.otherwise ? running(rule.otherwise, stop) : next);
      };
    return (flow) => {
      const afters = [...flow.action.afters];
      for (const match of applicable) {
        if (match.rule.trigger === "after" && !afters.some(({ rule }) => rule === match.rule)) afters.push(match);
      }
      return from(0, -1)(changed(flow, { action: noted(flow.action, { afters }) }));
    };
  }

  #effectsOf(rule: Rule, effects: Effect[], scope: Match | typeof NO_SCOPE, outer: Origin): Writer {
    if (++this.#written > MAX_RULES_FOR_ONE_TURN) throw new OverBudget("memory");
    if (this.#written % 256 === 0) this.budget.check();
    const at = this.#positionOf(rule, scope.captures[0]);
    return this.effects.all(effects, scope, at.line > 0 ? this.effects.originAt(at, outer.isTimed) : outer);
  }

  /** One rule serves all the things that have a key such as `edible`, and each is to blame for its own. */
  #positionOf({ at, provided, patterns: [pattern] }: Rule, caught: Scope["captures"][number]): Position {
    const token =
      provided && pattern?.kind === "command" ? pattern.tokens.find((each) => "capture" in each) : undefined;
    const among = token?.match === "anyThing" ? (token.among ?? []) : [];
    const isTheirs = among.some((thing) => thingAt(this.story, thing).at.line === at.line);
    return isTheirs && typeof caught === "number" ? thingAt(this.story, caught).at : at;
  }

  /** Runs the `after` rules of the action and of any arrival, and then goes back to an outer action. */
  #conclude(outer: Action, origin: Origin): Writer {
    return (flow) => {
      const { succeeded, afters } = flow.action;
      const reactions = succeeded ? afters.map((match) => this.#react(match.rule, match, origin)) : [];
      return inTurn(changed(flow, { action: outer, handled: false }), [...reactions, this.#arrive(origin)]);
    };
  }

  #arrive(origin: Origin): Writer {
    return (flow) => {
      if (flow.arrivals.length === 0) return [flow];
      return this.#unlessCircular(flow, `arrive ${origin.isTimed} ${flow.arrivals}`, (start) => {
        const [room, ...arrivals] = start.arrivals;
        const reactions = this.#book
          .arrivalRules(room)
          .flatMap((rule) => [this.effects.link(rule.at), this.#react(rule, NO_SCOPE, origin)]);
        return inTurn(changed(start, { arrivals }), [...reactions, this.#arrive(origin)]);
      });
    };
  }

  #react(rule: Rule, scope: Match | typeof NO_SCOPE, origin: Origin): Writer {
    return (flow) => {
      const running =
        (effects: Effect[]): Writer =>
        (at) =>
          inTurn(changed(at, { action: NEW_ACTION }), [
            this.#effectsOf(rule, effects, scope, origin),
            (end) => [changed(end, { action: flow.action })],
          ]);
      const when = this.terms.ground(rule.when, scope, flow);
      return branch(flow, when, running(rule.effects), running(rule.otherwise ?? []));
    };
  }

  #unlessCircular(flow: Flow, key: string, write: Writer): Flow[] {
    if (!this.#underWay.includes(key)) {
      this.#underWay.push(key);
      const ends = write(flow);
      this.#underWay.pop();
      return ends;
    }
    let routine = this.#routines.get(key);
    if (!routine) {
      routine = newRoutine();
      this.#routines.set(key, routine);
      write(changed(blankFlow(NOTHING_KNOWN), { out: routine.steps, arrivals: flow.arrivals }));
    }
    flow.out.push({ do: "call", routine });
    return [changed(flow, { room: null, sight: [], arrivals: [] })];
  }
}

function blankFlow({ room, sight }: Known): Flow {
  return { room, sight, out: [], action: NEW_ACTION, handled: false, arrivals: [], moved: false };
}
