import type { Chooser } from "../../core/chance.ts";
import { isMerePart, roomAt, stateSlot, thingAt } from "../../story/entities.ts";
import {
  type Command,
  type Effect,
  HERE,
  ITS_ROOMS,
  PLAYER,
  type Place,
  type Position,
  type Rule,
  type Story,
} from "../../story/form.ts";
import type { MessageKey } from "../../story/library/messages/index.ts";
import { lineOf } from "../../story/parts.ts";
import { evaluate } from "./evaluate.ts";
import { PendingMenu } from "./menu.ts";
import type { Narrator } from "./narrator.ts";
import type { Match } from "./rule-list.ts";
import type { Rulebook } from "./rulebook.ts";
import { type Caught, NO_SCOPE, type Scope } from "./scope.ts";
import type { World } from "./world.ts";

export const MAX_CHAIN = 200;

/** A story's rules keep setting each other off. */
export class EndlessChain extends Error {
  override name = "EndlessChain";

  constructor(
    readonly at: Position,
    story: Story,
  ) {
    super(
      `The rules around ${lineOf(story, at)} set each other off without end (more than ${MAX_CHAIN} steps in one turn).`,
    );
  }
}

export interface Stage {
  world: World;
  rulebook: Rulebook;
  narrator: Narrator;
  chooser: Chooser;
  /** Told of each site that play reaches. */
  onMark?: (site: number) => void;
}

/** One action, which may be handed over from wording to wording. */
export interface Action {
  implicit: boolean;
  ran: Rule[];
  afters: Match[];
  succeeded: boolean;
  free: boolean;
  /** The messages that suit an earlier wording, by the keys of those that they stand in for. */
  retold?: Record<string, string>;
}

export function newAction(implicit = false): Action {
  return { implicit, ran: [], afters: [], succeeded: false, free: false };
}

const hasRule = (matches: Match[], rule: Rule) => matches.some((match) => match.rule === rule);

/** Runs the rules and effects of one turn. src/prover/task/ground-rules.ts writes the same out as steps. */
export class Turn {
  /** Each is the text of that ending, once an effect has asked for it. */
  readonly endings: { won?: string; lost?: string } = {};
  menu?: PendingMenu;
  readonly #world: World;
  readonly #arrivals: Place[] = [];
  #moved = false;
  #chain = 0;

  constructor(private readonly stage: Stage) {
    this.#world = stage.world;
  }

  /** Offers a command to the rules, and says whether one handled it. */
  offer(command: Command, action: Action, byPlayer: boolean): boolean {
    return this.tryRules(this.stage.rulebook.matches(command, this.#world.here, byPlayer), action);
  }

  tryRules(matches: Match[], action: Action): boolean {
    const applicable = this.#applicable(matches);
    for (const match of applicable) {
      if (match.rule.trigger === "after" && !hasRule(action.afters, match.rule)) action.afters.push(match);
    }
    let passedOnFrom = -1;
    for (const match of applicable) {
      const { rule } = match;
      if (rule.trigger === "after" || match.list === passedOnFrom || action.ran.includes(rule)) continue;
      const effects = this.#chosen(rule, match);
      if (effects === null) continue;
      action.ran.push(rule);
      action.free ||= rule.free;
      this.run(effects, match, action);
      if (!rule.continues || effects !== rule.effects) return true;
      passedOnFrom = match.list;
    }
    return passedOnFrom >= 0;
  }

  /** Runs the `after` rules of an action, and those of any arrival. */
  conclude(action: Action): void {
    if (action.succeeded) for (const match of action.afters) this.#react(match.rule, match);
    for (let room = this.#arrivals.shift(); room !== undefined; room = this.#arrivals.shift()) {
      for (const rule of this.stage.rulebook.arrivalRules(room)) {
        this.#lengthenChain(rule.at);
        this.#react(rule, NO_SCOPE);
      }
    }
  }

  /** Runs a block that no command set off, and all that follows from it. */
  happen(effects: Effect[]): void {
    const action = newAction();
    this.run(effects, NO_SCOPE, action);
    this.conclude(action);
  }

  /** A two-word story has it put off until the turn is over. */
  describeIfMoved(): void {
    if (this.#world.story.twoWords) return;
    if (this.#moved) this.stage.narrator.room();
    this.#moved = false;
  }

  /** The player has moved or looked, and has not been told of the room. */
  get owesDescription(): boolean {
    return this.#moved;
  }

  run(effects: Effect[], scope: Scope, action: Action): void {
    for (const effect of effects) this.#runOne(effect, scope, action);
  }

  #runOne(effect: Effect, scope: Scope, action: Action): void {
    const world = this.#world;
    const { narrator } = this.stage;
    switch (effect.do) {
      case "if":
        this.run(evaluate(world, effect.when, scope) ? effect.then : effect.otherwise, scope, action);
        break;
      case "say":
        narrator.say(effect.text, scope);
        break;
      case "message": {
        const about = {
          x: effect.x && evaluate(world, effect.x, scope),
          y: effect.y && evaluate(world, effect.y, scope),
          given: effect.alike
            ? { items: narrator.prose.several(effect.alike) }
            : effect.given && narrator.renderEach(effect.given, scope),
        };
        narrator.message((action.retold?.[effect.key] ?? effect.key) as MessageKey, about, effect);
        break;
      }
      case "show":
        if ("topics" in effect && effect.what !== "topics") {
          this.menu ??= new PendingMenu(world);
          this.menu.note(effect);
          break;
        }
        if (effect.what === "room") this.#moved = world.story.twoWords !== undefined;
        if (effect.what !== "room" || !this.#moved) narrator.show(effect, scope);
        break;
      case "set":
        world.set(effect.slot, evaluate(world, effect.value, scope));
        break;
      case "setState": {
        const slot = stateSlot(world.story, evaluate(world, effect.of, scope), effect.name);
        if (slot !== undefined) world.set(slot, evaluate(world, effect.value, scope));
        break;
      }
      case "move":
        this.#move(evaluate(world, effect.what, scope), evaluate(world, effect.to, scope));
        break;
      case "swap": {
        const places = effect.moves.map(({ to }) => evaluate(world, to, scope));
        for (const [at, { what }] of effect.moves.entries()) this.#move(evaluate(world, what, scope), places[at]);
        break;
      }
      case "random": {
        const eligible = effect.branches.filter((branch) => evaluate(world, branch.when, scope));
        const drawn = eligible.length > 1 ? this.stage.chooser.choose(eligible.map((branch) => branch.weight)) : 0;
        this.run(eligible[drawn]?.effects ?? [], scope, action);
        break;
      }
      case "run": {
        this.#lengthenChain(effect.at);
        const inner = newAction(effect.implicit);
        if (!this.offer(this.#command(effect.parts, scope), inner, false)) narrator.message("cant.do");
        this.conclude(inner);
        break;
      }
      case "handOver":
        action.retold ??= effect.retold;
        if (!this.offer(this.#command(effect.parts, scope), action, false)) narrator.message("cant.do");
        break;
      case "succeed":
        action.succeeded = true;
        if (!action.implicit) this.run(effect.report, scope, action);
        break;
      case "end":
        this.endings[effect.status] ??= narrator.render(effect.text, scope);
        break;
      case "mark":
        this.stage.onMark?.(effect.site);
        break;
    }
  }

  #applicable(matches: Match[]): Match[] {
    if (matches.length === 1 && this.#applies(matches[0])) return matches;
    const applicable = matches.filter((match) => this.#applies(match));
    const skipsAny = applicable.some((match) => match.isAny) && applicable.some((match) => this.#isFree(match));
    return skipsAny ? applicable.filter((match) => !match.isAny) : applicable;
  }

  #applies({ mustSee, mustBeIn }: Match): boolean {
    for (const thing of mustSee) if (!this.#world.isOnShow(thing)) return false;
    return !mustBeIn || this.#world.isIn(mustBeIn.thing, mustBeIn.holder);
  }

  #isFree(match: Match): boolean {
    return match.rule.free && match.rule.trigger === "on" && !match.isAny && this.#chosen(match.rule, match) !== null;
  }

  #chosen(rule: Rule, scope: Scope): Effect[] | null {
    return evaluate(this.#world, rule.when, scope) ? rule.effects : rule.otherwise;
  }

  #react(rule: Rule, scope: Scope): void {
    this.run(this.#chosen(rule, scope) ?? [], scope, newAction());
  }

  #lengthenChain(at: Position): void {
    if (++this.#chain > MAX_CHAIN) throw new EndlessChain(at, this.stage.world.story);
  }

  #command(parts: Extract<Effect, { do: "run" }>["parts"], scope: Scope): Command {
    const words: string[] = [];
    const typed: string[] = [];
    for (const part of parts) {
      if (typeof part === "string") {
        words.push(part);
        typed.push(part);
      } else if ("typed" in part) {
        const caught = scope.captures[part.typed] as Caught;
        words.push(...caught.words);
        typed.push(...caught.typed);
      } else {
        const entity = this.#world.story.entities[evaluate(this.#world, part, scope)];
        words.push(entity.kind === "thing" ? entity.word : entity.id);
        typed.push(entity.kind === "marker" ? entity.id : entity.name);
      }
    }
    return { words, typed, understood: true };
  }

  #move(what: Place, to: Place): void {
    const world = this.#world;
    const { story } = world;
    if (what === PLAYER) {
      if (story.entities[to].kind !== "room") return;
      world.set(HERE, to);
      world.set(roomAt(story, to).visited, 1);
      this.#arrivals.push(to);
      this.#moved = true;
      return;
    }
    if (!world.isThing(what) || to === ITS_ROOMS || world.within(to, what)) return;
    if (world.isPart(what) || isMerePart(story, to)) return;
    const { place, taken } = thingAt(story, what);
    const worn = stateSlot(story, what, "worn");
    world.set(place, to);
    if (to === PLAYER && taken !== null) world.set(taken, 1);
    if (to !== PLAYER && worn !== undefined) world.set(worn, 0);
  }
}
