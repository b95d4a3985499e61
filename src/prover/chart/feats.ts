/** Finds all that could be a puzzle in a task, and gives each a switch, so that the relaxation can do without it. */

import { placesOfKind, roomAt, thingAt } from "../../story/entities.ts";
import { HERE, PLAYER, type Position, type Site, type Slot, type Story } from "../../story/form.ts";
import type { Operator, Step, Task } from "../task/task.ts";
import { variable, YES } from "../task/terms.ts";

export type Write = Extract<Step, { do: "set" }>;

/** What one rule, exit or block of the story changes, one change that the library makes, or a win. */
export interface Feat {
  /** Null for the library's. */
  site: Site | null;
  /** Set for an exit, which has a site only if it has effects. */
  exit?: Position;
  /** It is what the rule's `else` does. */
  isElse: boolean;
  /** The commands that can bring it about. There are none for what time alone does. */
  operators: Set<Operator>;
  writes: Write[];
  /** Its changes are made only while this flag is set. */
  allowed: Slot;
  /** Set whenever play comes to it, allowed or not. */
  reached: Slot;
}

/** What a proof finds fatal, which must be a feat even if it is only a walk or an opening. */
export interface Blamed {
  hasPosition(at: Position): boolean;
  hasCommand(operator: Operator): boolean;
}

export const keyOf = ({ line, column }: Position): string => `${line}:${column}`;

/** A write, and the story's rule that it belongs to, if any. */
interface Placed {
  write: Write;
  branch: { at: string; isElse: boolean } | null;
}

export class Feats {
  readonly all: Feat[] = [];
  /** The task with the switches in it, all of them off at the start. */
  readonly task: Task;
  readonly #story: Story;
  readonly #byKey = new Map<string, Feat>();
  readonly #sites: Map<string, Site>;
  readonly #exits: Set<string>;
  readonly #roles: ReturnType<typeof rolesOf>;

  constructor(
    private readonly plain: Task,
    private readonly blamed: Blamed,
  ) {
    const { story } = plain;
    this.#story = story;
    this.#roles = rolesOf(story);
    const doers = story.sites.filter(({ kind }) => kind !== "win" && kind !== "lose");
    this.#sites = new Map(doers.map((site) => [keyOf(site.at), site]));
    this.#exits = new Set(
      placesOfKind(story, "room").flatMap((room) => roomAt(story, room).exits.map(({ at }) => keyOf(at))),
    );
    const operators = plain.operators.map((each) => ({ ...each, steps: this.#switched(each.steps, each) }));
    const tick = this.#switched(plain.tick, null);
    const flags = Array.from({ length: 2 * this.all.length }, (_, index) => ({
      ...story.variables[HERE],
      ...({ key: `@feat${index}`, kind: "flag", start: 0, min: 0, max: 1 } as const),
    }));
    this.task = {
      ...plain,
      variables: [...plain.variables, ...flags],
      start: [...plain.start, ...flags.map(({ start }) => start)],
      domains: [...plain.domains, ...flags.map(() => [0, 1])],
      operators,
      tick,
    };
  }

  /** A rule that makes other changes for another command, as one with `$x` or a kind's does, is another feat there. */
  #switched(steps: Step[], operator: Operator | null): Step[] {
    const changesBy = new Map<string, Set<string>>();
    this.#rewritten(steps, operator, [], ({ write: { slot, value }, branch }) => {
      if (!branch) return [];
      const isChosen = value.op === "value" && this.#sites.get(branch.at)?.label.includes("$");
      const key = `${branch.at} ${branch.isElse}`;
      changesBy.set(
        key,
        (changesBy.get(key) ?? new Set<string>()).add(isChosen ? `${slot}=${value.value}` : `${slot}`),
      );
      return [];
    });
    return this.#rewritten(steps, operator, [], ({ write, branch }) => {
      const own = branch && `${branch.at} ${branch.isElse}`;
      const key = own ? `${own} ${[...(changesBy.get(own) ?? [])]}` : this.#libraryKey(write, operator);
      if (key === null) return [write];
      const feat = this.#feat(key, (branch && this.#sites.get(branch.at)) ?? null, operator);
      if (branch && this.#exits.has(branch.at)) feat.exit = write.origin.at as Position;
      feat.isElse = branch?.isElse ?? false;
      feat.writes.push(write);
      return switching(feat, write);
    });
  }

  /** `marked` holds the positions of the rules whose `when` has held on the way here. */
  #rewritten(steps: Step[], operator: Operator | null, marked: string[], put: (placed: Placed) => Step[]): Step[] {
    const ends = (status: string): boolean => steps.some((step) => step.do === "end" && step.status === status);
    // Nothing that is done in a losing turn leads anywhere.
    if (ends("lost")) return [];
    const isWinning = ends("won");
    let passed = marked;
    let win: Site | undefined;
    return steps.flatMap((step): Step[] => {
      const inner = (some: Step[]): Step[] => this.#rewritten(some, operator, passed, put);
      switch (step.do) {
        case "mark": {
          const site = this.#story.sites[step.site];
          if (site.kind === "win") win = site;
          else passed = [...passed, keyOf(site.at)];
          return [step];
        }
        case "end":
          return win ? switching(this.#feat(`win ${keyOf(win.at)}`, win, operator), step) : [step];
        case "if":
          return [{ ...step, then: inner(step.then), otherwise: inner(step.otherwise) }];
        case "draw":
          return [{ ...step, branches: step.branches.map((lot) => ({ ...lot, steps: inner(lot.steps) })) }];
        case "set": {
          const at = step.origin.at && keyOf(step.origin.at);
          if (at === null || !(this.#sites.has(at) || this.#exits.has(at))) return put({ write: step, branch: null });
          // The win stands for all that its own rule does.
          if ((isWinning && passed.at(-1) === at) || this.#isRoutine(step, at)) return [step];
          return put({ write: step, branch: { at, isElse: !this.#exits.has(at) && !passed.includes(at) } });
        }
        default:
          return [step];
      }
    });
  }

  /** Walking, and the clocks and comings and goings that run by themselves. */
  #isRoutine({ slot, value, origin }: Write, at: string): boolean {
    if (this.blamed.hasPosition(origin.at as Position)) return false;
    if (this.#exits.has(at)) return this.#roles.ofWalking.has(slot);
    return origin.isTimed && (value.op !== "value" || this.#roles.ofPeople.has(slot));
  }

  /** The same whoever acts, so that a person who obeys does not double the chart. */
  #libraryKey({ slot, value }: Write, operator: Operator | null): string | null {
    const { takings, openings, ofPlay, wordsByPlace } = this.#roles;
    if (operator === null) return null;
    const holder = value.op === "value" && wordsByPlace.has(slot) ? this.#story.entities[value.value] : undefined;
    if (takings.has(slot)) return `${takings.get(slot)} ${PLAYER}`;
    if (holder?.kind === "thing" && holder.traits.person) return `${slot} ${PLAYER}`;
    const isOpening = openings.has(slot) && value.op === "value" && value.value === 1;
    if (!ofPlay.has(slot) || (isOpening && !this.blamed.hasCommand(operator))) return null;
    if (value.op === "value") return `${slot} ${value.value}`;
    return `${slot} ${operator.command.words.includes(wordsByPlace.get(slot) ?? "") ? "dropped" : "found"}`;
  }

  #feat(key: string, site: Site | null, operator: Operator | null): Feat {
    let feat = this.#byKey.get(key);
    if (!feat) {
      const allowed = this.plain.variables.length + 2 * this.all.length;
      feat = { site, isElse: false, operators: new Set(), writes: [], allowed, reached: allowed + 1 };
      this.#byKey.set(key, feat);
      this.all.push(feat);
    }
    if (operator) feat.operators.add(operator);
    return feat;
  }
}

function switching({ allowed, reached }: Feat, step: Step): Step[] {
  return [
    { do: "set", slot: reached, value: YES, origin: { at: null, isTimed: false } },
    { do: "if", when: variable(allowed), then: [step], otherwise: [] },
  ];
}

/** What the story's variables are for. */
function rolesOf(story: Story) {
  const things = placesOfKind(story, "thing").map((thing) => thingAt(story, thing));
  const stateSlots = (some: typeof things, name?: string): Slot[] =>
    some.flatMap(({ state }) => state.flatMap((each) => (name === undefined || each.name === name ? each.slot : [])));
  const seat = story.seat === undefined ? [] : [story.seat];
  return {
    /** From the flag that carries a thing's points to its place. */
    takings: new Map(things.flatMap(({ taken, place }) => (taken === null ? [] : [[taken, place] as const]))),
    wordsByPlace: new Map(things.map(({ place, word }) => [place, word])),
    openings: new Set(stateSlots(things, "open")),
    ofPeople: new Set(things.flatMap(({ traits, place }) => (traits.person ? place : []))),
    ofWalking: new Set([
      HERE,
      ...seat,
      ...placesOfKind(story, "room").map((room) => roomAt(story, room).visited),
      ...stateSlots(
        things.filter(({ traits }) => traits.door || traits.enterable),
        "open",
      ),
      ...things.flatMap(({ vehicle, place }) => (vehicle ? place : [])),
    ]),
    /** Those that a player would notice, as against the library's own bookkeeping. */
    ofPlay: new Set([
      ...seat,
      ...things.map(({ place }) => place),
      ...stateSlots(things),
      ...story.secrets.map(({ shown }) => shown),
    ]),
  };
}
