import type { Machine } from "../../engine/machine/machine.ts";
import type { Command, Place, Story } from "../../story/form.ts";
import { attempt, Budget } from "../budget.ts";
import { fingerprint, Pilot, type State } from "./pilot.ts";
import { repertoireOf } from "./repertoire.ts";
import { walks } from "./walking.ts";

/** Judges a route by the machine at its end, which it must leave as it is. */
export type StillGood = (machine: Machine, commands: readonly Command[]) => boolean;

/**
 * A route from the start with no more steps than it needs, as far as the budget allows. Short, not shortest.
 * It guesses a secret only if the given one does.
 */
export function shorten(
  story: Story,
  seed: number,
  commands: readonly Command[],
  stillGood: StillGood,
  budget = new Budget(5),
): Command[] {
  const honest = Pilot.atStart(story, seed);
  const pilot = Pilot.atStart(story, seed, !commands.every((command) => honest.perform(command)));
  return shortenFrom(pilot, commands, stillGood, budget);
}

/** For commands that win from where the pilot is. */
export function shortenWin(pilot: Pilot, commands: readonly Command[], budget: Budget): Command[] {
  return shortenFrom(pilot, commands, ({ status }) => status === "won", budget);
}

function shortenFrom(pilot: Pilot, commands: readonly Command[], stillGood: StillGood, budget: Budget): Command[] {
  const route = new Route(pilot, pilot.save(), commands, stillGood);
  attempt(() => {
    route.tighten(budget);
    route.spellOutPauses();
    if (route.standStill(budget)) route.tighten(budget);
  });
  return route.commands;
}

/** A command, and how things stand before it. */
interface Leg {
  command: Command;
  /** Null in the middle of a walk, to save memory. */
  before: State | null;
  room: Place;
  end: Place;
  /** It takes the player to another room. */
  isWalk: boolean;
  /** It changes more than a clock. */
  matters: boolean;
}

class Route {
  #legs: Leg[] = [];
  readonly #slots: Int32Array;

  constructor(
    private readonly pilot: Pilot,
    private readonly start: State,
    commands: readonly Command[],
    private readonly stillGood: StillGood,
  ) {
    this.#slots = repertoireOf(pilot.story).essential;
    this.#record(0, commands);
  }

  get commands(): Command[] {
    return this.#legs.map(({ command }) => command);
  }

  tighten(budget: Budget): void {
    for (let length = Infinity; this.#legs.length < length; ) {
      length = this.#legs.length;
      this.#dropSteps(budget);
      this.#straighten(budget);
    }
  }

  /** Waits in place of the deeds and round trips that only pass the time, and tells whether there were any. */
  standStill(budget: Budget): boolean {
    const { story } = this.pilot;
    if (story.parser === "literal" || story.eachTurn.length + story.timers.length === 0) return false;
    const { command: waiting } = repertoireOf(story).waiting;
    const isWait = ({ command }: Leg) => command.words.join() === waiting.words.join();
    let hasChanged = false;
    for (let at = this.#legs.length - 2; at >= 0; at--) {
      budget.check();
      const legs = this.#legs;
      if (at >= legs.length || isWait(legs[at])) continue;
      let last = at;
      while (legs[last].end !== legs[at].room && legs[last + 1] && (legs[last + 1].isWalk || isWait(legs[last + 1])))
        last++;
      if (legs[last].end !== legs[at].room) continue;
      const from = legs.findLastIndex(({ before }, index) => index <= at && before !== null);
      const instead = legs.slice(from, last + 1).map(({ command }, index) => (from + index < at ? command : waiting));
      if (this.#splice(from, last + 1, instead)) hasChanged = true;
    }
    return hasChanged;
  }

  /** Leaves out each step in turn, and with it the later ones that then do nothing. */
  #dropSteps(budget: Budget): void {
    for (let at = this.#legs.length - 1; at >= 0; at--) {
      budget.check();
      if (at < this.#legs.length && (!this.#legs[at].isWalk || at === this.#legs.length - 1))
        this.#splice(at, at + 1, []);
    }
  }

  /** A command that only lets a turn pass, such as a refused one, becomes plain waiting. */
  spellOutPauses(): void {
    const { pilot } = this;
    const { command: waiting } = repertoireOf(pilot.story).waiting;
    const resultOf = (command: Command, before: State): string => {
      pilot.load(before);
      pilot.perform(command);
      return `${pilot.status} ${pilot.chance.draws} ${pilot.world.values}`;
    };
    for (const leg of pilot.story.parser === "literal" ? [] : this.#legs.slice(0, -1)) {
      const { command, before, isWalk } = leg;
      if (before && !isWalk && resultOf(command, before) === resultOf(waiting, before)) leg.command = waiting;
    }
  }

  /** Replaces each walk by the shortest to the same room. */
  #straighten(budget: Budget): void {
    for (let from = 0, to = 0; from < this.#legs.length; from = to + 1) {
      budget.check();
      for (to = from; this.#legs[to]?.isWalk; ) to++;
      const { before } = this.#legs[from];
      if (to - from < 2 || !before) continue;
      for (const { commands } of walks(this.pilot, before)) {
        if (commands.length >= to - from) break;
        if (this.pilot.world.here !== this.#legs[to - 1].end) continue;
        if (this.#splice(from, to, commands)) to = from + commands.length;
        break;
      }
    }
  }

  /** Puts other commands in the place of some legs, if the route is then still good. */
  #splice(from: number, to: number, instead: Command[]): boolean {
    const { pilot } = this;
    const { before } = this.#legs[from];
    if (!before) return false;
    pilot.load(before);
    if (!instead.every((command) => pilot.perform(command))) return false;
    const tail = [...instead];
    for (let at = to; at < this.#legs.length && pilot.status === "playing"; at++) {
      const { command, room, matters, isWalk } = this.#legs[at];
      if (room !== pilot.world.here) return false;
      if (isWalk && (!pilot.canType(command) || !pilot.perform(command))) return false;
      if (isWalk || this.#takeIfUseful(command, matters)) tail.push(command);
    }
    const whole = [...this.#legs.slice(0, from).map(({ command }) => command), ...tail];
    if (!this.stillGood(pilot.machine, whole)) return false;
    this.#record(from, tail);
    return true;
  }

  #takeIfUseful(command: Command, mattered: boolean): boolean {
    const { pilot } = this;
    const [goBack, before] = [pilot.checkpoint(), this.#print()];
    const isUseful = pilot.canType(command) && pilot.perform(command) && (!mattered || this.#print() !== before);
    if (!isUseful) goBack();
    return isUseful;
  }

  #record(from: number, commands: readonly Command[]): void {
    const { pilot } = this;
    pilot.load(this.#legs[from]?.before ?? this.start);
    this.#legs.length = from;
    for (const command of commands) {
      const [state, room, print] = [pilot.save(), pilot.world.here, this.#print()];
      pilot.perform(command);
      const end = pilot.world.here;
      const count = this.#legs.length;
      const isMidway = end !== room && this.#legs.at(-1)?.isWalk && count > from && count < from + commands.length - 1;
      const before = isMidway ? null : state;
      this.#legs.push({ command, before, room, end, isWalk: end !== room, matters: this.#print() !== print });
    }
  }

  #print(): number {
    return fingerprint(this.pilot.world.values, this.#slots, +(this.pilot.status !== "playing"));
  }
}
