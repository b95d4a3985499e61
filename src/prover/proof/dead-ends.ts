import type { Machine } from "../../engine/machine/machine.ts";
import { rulebookOf } from "../../engine/machine/rulebook.ts";
import { type Command, HERE, type Place, type Position, type Story } from "../../story/form.ts";
import type { Budget } from "../budget.ts";
import { withClocksFrozen } from "../clocks.ts";
import { type Cause, causesOf, type Loss } from "../exact/causes.ts";
import type { Fates } from "../exact/fates.ts";
import { type Performance, perform } from "../exact/perform.ts";
import { placeInWords } from "../search/condition-words.ts";
import { deadEndsNear } from "../search/dead-ends.ts";
import { Pilot } from "../search/pilot.ts";
import { shorten } from "../search/shorten.ts";
import { typedLines } from "../search/typed-lines.ts";
import { blame, missedWin } from "./blame.ts";
import { deadEndInWords, lossInWords } from "./dead-end-words.ts";
import { withTakingSpeltOut } from "./plain-route.ts";
import { findSeed } from "./seeds.ts";
import type { DeadEnd } from "./types.ts";

interface Finding {
  seed: number | null;
  commands: readonly Command[];
  rooms: Place[];
  at: Position;
  /** In words, by what was lost. The first is lost on this route. */
  losses: Map<string, string>;
  isByTime?: boolean;
  isByDark?: boolean;
}

/** Turns dead ends into reports that replay, one for each fatal move and part of the story. */
export class DeadEndReports {
  readonly #findings = new Map<string, Finding>();

  constructor(private readonly story: Story) {}

  get all(): DeadEnd[] {
    const reports = [...this.#findings.values()].map((finding) => this.#report(finding));
    return reports.sort((a, b) => a.line - b.line || a.commands.length - b.commands.length);
  }

  /** False if some cause could not be replayed, as when its route is too long for a timer. */
  addAll(fates: Fates, budget: Budget): boolean {
    let isAllReplayed = true;
    for (const cause of causesOf(fates)) {
      const performance = perform(fates.space.model, cause.route);
      const finding = performance && (this.#seeded(fates, cause, performance, budget) ?? this.#rigged(fates, cause));
      if (finding) this.#keep(finding);
      else isAllReplayed = false;
    }
    return isAllReplayed;
  }

  /** For a story too large to search: the dead ends one slip away from a win. */
  addNear(seed: number, walkthrough: readonly Command[], budget: Budget): void {
    for (const { commands, at, lost } of deadEndsNear(this.story, seed, walkthrough, budget)) {
      const blamed = blame(this.story, seed, commands, [], at);
      if (blamed) this.#keep({ seed, commands, ...blamed, losses: new Map([[lost.cause, lost.reason]]) });
    }
  }

  #seeded(fates: Fates, { route, losses }: Cause, performance: Performance, budget: Budget): Finding | null {
    const { story } = this;
    const { model } = fates.space;
    const slots = [...losses[0].keys()];
    const counted = slots.filter((slot) => story.variables[slot]?.kind !== "number");
    const lossOf = ({ world }: Machine): string => {
      const state = model.stateOf(world.values, false);
      return `${counted.map((slot) => state.get(slot))}`;
    };
    const expected = lossOf(performance.machine);
    const isStuck = (machine: Machine): boolean =>
      machine.status === "playing" && lossOf(machine) === expected && fates.isDead(machine.world.values) === true;

    const unhurried = withClocksFrozen(story);
    const searched = model.story === unhurried ? unhurried : story;
    const found = findSeed(searched, performance, ({ machine }) => isStuck(machine), budget);
    if (!found) return null;
    const { seed } = found;
    const isLastMoveFatal = (commands: readonly Command[]): boolean => {
      if (`${commands.at(-1)?.words}` !== `${found.commands.at(-1)?.words}`) return false;
      const pilot = Pilot.atStart(searched, seed, true);
      for (const command of commands.slice(0, -1)) pilot.perform(command);
      return commands.length === 0 || fates.isDead(pilot.world.values) === false;
    };
    const stillGood = (machine: Machine, commands: readonly Command[]): boolean =>
      isStuck(machine) && isLastMoveFatal(commands);
    const plain = withTakingSpeltOut(searched, seed, found.commands);
    const long = stillGood(plain.machine, plain.commands) ? plain.commands : found.commands;
    const commands = shorten(searched, seed, long, stillGood, budget.share(0.1, 2));
    const blamed = blame(story, seed, commands, slots);
    if (!blamed || !stillGood(blamed.machine, commands)) return null;
    const fatal = route.hops.at(-1)?.by;
    const missed = fatal && slots.includes(HERE) ? missedWin(model, fatal.event, blamed.earlier) : null;
    const told = missed ? [missed, ...losses.slice(1)] : losses;
    return { seed, commands, ...blamed, losses: this.#inWords(told, blamed.machine, commands) };
  }

  #rigged({ space }: Fates, { route, losses }: Cause): Finding | null {
    const { story } = this;
    const performance = perform(space.model, route, story);
    if (!performance) return null;
    const { at } = story.variables[[...losses[0].keys()].find((slot) => slot !== HERE) ?? HERE];
    const rooms = [...route.hops.map(({ by }) => by.event.room), performance.machine.world.here];
    return {
      seed: null,
      commands: performance.commands,
      rooms,
      at,
      losses: this.#inWords(losses, performance.machine, performance.commands),
    };
  }

  /** The first loss is told as the machine has it, with the very room where a thing lies. */
  #inWords(losses: Loss[], { world }: Machine, commands: readonly Command[]): Map<string, string> {
    const real = new Map([...losses[0].keys()].map((slot) => [slot, world.values[slot]]));
    const told = [real, ...losses.slice(1)].map(
      (loss) =>
        [`${[...loss.keys()]}`, lossInWords(this.story, loss, commands.length > 0 ? world.here : null)] as const,
    );
    return new Map(told.filter(([key], index) => told.findIndex(([other]) => other === key) === index));
  }

  #keep(finding: Finding): void {
    const { thingByWord } = rulebookOf(this.story);
    const [verb, ...rest] = finding.commands.at(-1)?.words ?? [];
    const move = finding.isByTime || finding.isByDark ? "" : [verb, ...rest.filter((word) => thingByWord.has(word))];
    const lastMoveOf = ({ commands, rooms, isByTime }: Finding): string =>
      `${commands.at(-1)?.words} ${rooms.at(-2)} ${isByTime === true}`;
    const twin = [...this.#findings].find(([, other]) => !other.isByTime && lastMoveOf(other) === lastMoveOf(finding));
    const key = twin?.[0] ?? `${finding.at.line}:${finding.at.column} ${move}`;
    const earlier = this.#findings.get(key);
    const isBetter =
      !earlier ||
      (finding.seed !== null && (earlier.seed === null || finding.commands.length < earlier.commands.length));
    const [best, other] = isBetter ? [finding, earlier] : [earlier, finding];
    for (const [lost, words] of other?.losses ?? []) if (!best.losses.has(lost)) best.losses.set(lost, words);
    this.#findings.set(key, best);
  }

  #report({ seed, commands, rooms, at, losses, isByDark }: Finding): DeadEnd {
    const { story } = this;
    const place = `${placeInWords(story, rooms.at(-2) ?? rooms[0])}${isByDark ? ", in the dark" : ""}`;
    const lines = seed === null ? commands.map(({ words }) => words.join(" ")) : typedLines(story, seed, commands);
    return {
      commands: lines,
      seed,
      ...at,
      message: deadEndInWords(lines.at(-1), place, [...new Set(losses.values())]),
      rooms: rooms.filter((room, index) => room !== rooms[index - 1]).map((room) => story.entities[room].id),
    };
  }
}
