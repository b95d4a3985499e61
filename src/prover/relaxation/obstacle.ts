/** Puts into words why the relaxation rules out a win. */

import { stateSlot, thingAt } from "../../story/entities.ts";
import { HERE, NOWHERE, PLAYER, type Place, type Position, type Story } from "../../story/form.ts";
import { lineOf } from "../../story/parts.ts";
import { effectsOfRule, ownedRules } from "../../story/walk.ts";
import { attempt, Budget, OverBudget } from "../budget.ts";
import { domainsOf } from "../task/domains.ts";
import { groundAsWritten } from "../task/ground.ts";
import { startsOf } from "../task/play.ts";
import { perTask } from "../task/steps.ts";
import type { State, Task } from "../task/task.ts";
import { placeInWords, placeIs, valueInWords, variableInWords, whereaboutsInWords } from "../words/values.ts";
import { Causes, type Chain, type Link } from "./causes.ts";
import { landmarksOf } from "./facts.ts";
import { NEVER } from "./graph.ts";
import { networkOf } from "./network.ts";
import { relaxationOf } from "./relaxation.ts";

export interface Obstacle {
  /** The winning rule that comes nearest, and the condition of it that never holds: "the player sees the letter". */
  goal: { at: Position; needs: string } | null;
  /** Why not: "the letter is inside the box, the box is locked, and its key is inside it". */
  reason: string;
  /** The place in the story that the end of the reason points to. */
  at: Position;
  /** The portable thing at the root of it, if there is one. */
  thing: Place | null;
  /** The same for obstacles with the same root. */
  cause: string;
}

const MAX_CLAUSES = 6;
const GROUNDING_SECONDS = 5;

/** Null if the relaxation allows a win. To name the right ending, the task must have the marks of its wins. */
export function obstacleOf(task: Task, state: State): Obstacle | null {
  const canWin = (each: Task, from: State): boolean => relaxationOf(each).reach(from).canWin;
  if (canWin(task, state)) return null;
  const fuller = startsOf(task).some((start) => canWin(task, start)) ? task : asWritten(task);
  return new Explanation(canWin(fuller, state) ? task : fuller, state).obstacle();
}

/** "For the ending on line 9, it must be that …; but …." */
export function obstacleInWords({ goal, reason, at }: Obstacle, story: Pick<Story, "parts"> = {}): string {
  if (!goal) return `${reason[0].toUpperCase()}${reason.slice(1)}.`;
  const where = at.line === goal.at.line ? "" : ` (${lineOf(story, at)})`;
  return `For the ending on ${lineOf(story, goal.at)}, it must be that ${goal.needs}; but ${reason}${where}.`;
}

/** Grounding leaves out what can never happen. Where that is why nothing wins, it has to be there to be named. */
const asWritten = perTask((task): Task => {
  const rough = attempt(() => groundAsWritten(task.story, task.start, new Budget(GROUNDING_SECONDS)));
  if (rough instanceof OverBudget || rough.variables.length !== task.variables.length) return task;
  const possible = { ...rough, domains: domainsOf(rough) };
  const landmarks = landmarksOf(possible);
  const rooms = [...task.gloom.keys()].filter((place) => task.gloom[place]);
  const domains = possible.domains.map((domain, slot) => {
    const { kind, min, max } = task.variables[slot];
    const named = [...(landmarks.get(slot) ?? [])];
    const wanted = kind === "place" ? [PLAYER, ...named] : [0, 1, ...named.flatMap((at) => [at - 1, at, at + 1])];
    const added = slot === HERE ? rooms : wanted.filter((value) => min <= value && value <= max);
    return domain && [...new Set([...domain, ...added])].sort((a, b) => a - b);
  });
  return { ...rough, domains };
});

class Explanation {
  constructor(
    private readonly task: Task,
    private readonly state: State,
  ) {}

  obstacle(): Obstacle {
    const { task, state } = this;
    const { story } = task;
    const traced = new Causes(networkOf(task), state, relaxationOf(task).reach(state).isOpen).chain();
    const { ending, links } = traced.ending ? traced : this.#arrivalThatWins();
    const firstRoom = story.entities.find((entity) => entity.kind === "room")?.at as Position;
    const at = ending?.at ?? story.sites.find(({ kind }) => kind === "win")?.at ?? firstRoom;
    if (links.length === 0) {
      const reason = ending ? "the story does not offer enough for that" : "no rule that can run wins the game";
      return { goal: ending && { at, needs: "its condition holds" }, reason, at, thing: null, cause: "" };
    }
    // Of several links in a row about one thing, the last explains the others.
    const things = links.map((link) => this.#subjectOf(link));
    const telling = links.filter((_, index) => things[index] === null || things[index] !== things[index + 1]);
    const clauses = telling.flatMap((link, index) => this.#clause(link, telling[index - 1], telling[index + 1]) ?? []);
    const told = [...new Set(clauses)].slice(-MAX_CLAUSES);
    const thing = things.findLast((each) => each !== null && !thingAt(story, each).traits.fixed) ?? null;
    const [root, subject] = [links.at(-1) as Link, things.at(-1) ?? null];
    return {
      goal: { at, needs: this.#wanted(links[0]) },
      reason: told.length > 1 ? `${told.slice(0, -1).join(", ")}, and ${told.at(-1)}` : told[0],
      at: root.at ?? (subject === null ? links.findLast((link) => link.at)?.at : thingAt(story, subject).at) ?? at,
      thing,
      cause: thing === null ? this.#wanted(root) : thingAt(story, thing).id,
    };
  }

  /** A rule for arriving in a room that nothing leads to is in no operator's steps. */
  #arrivalThatWins(): Chain {
    for (const { rule } of ownedRules(this.task.story)) {
      const [room] = rule.patterns.flatMap((pattern) => (pattern.kind === "arrive" ? (pattern.room ?? []) : []));
      const wins = [...effectsOfRule(rule)].some((effect) => effect.do === "end" && effect.status === "won");
      if (!wins || room === undefined || room === this.state[HERE]) continue;
      const want = { gate: NEVER, slot: HERE, least: room, most: room, isUnderfoot: false };
      return { ending: { at: rule.at }, links: [{ want, hasWay: false }] };
    }
    return { ending: null, links: [] };
  }

  /** The thing whose place or state a link is about. */
  #subjectOf(link: Link | undefined): Place | null {
    const want = link?.want;
    if (!want || "is" in want) return want && want.is !== "lit" ? want.place : null;
    const place = this.task.story.entities.findIndex(
      (entity) =>
        entity.kind === "thing" && [entity.place, ...entity.state.map(({ slot }) => slot)].includes(want.slot),
    );
    return place < 0 ? null : place;
  }

  #wanted({ want }: Link): string {
    const { story } = this.task;
    if ("is" in want) {
      const place = placeInWords(story, want.place);
      return want.is === "lit"
        ? `there is light in ${place}`
        : `the player ${want.is === "held" ? "has" : "sees"} ${place}`;
    }
    const { slot, least, most, isUnderfoot } = want;
    if (isUnderfoot) return `${variableInWords(story, slot)} is the player's room`;
    if (this.task.variables[slot].kind !== "number") return valueInWords(story, slot, least);
    return `${variableInWords(story, slot)} is ${this.state[slot] < least ? `at least ${least}` : `at most ${most}`}`;
  }

  /** What stays as it is. */
  #clause(link: Link, previous: Link | undefined, next: Link | undefined): string | null {
    const { want } = link;
    const { story, things, variables } = this.task;
    const subject = this.#subjectOf(link);
    if ("is" in want && want.is === "lit") return previous ? null : `${placeIs(story, want.place)} dark for good`;
    if ("slot" in want && !(things[subject ?? -1]?.place === want.slot && want.least === PLAYER)) {
      if (want.slot === HERE) return `there is no way to ${placeInWords(story, want.least)}`;
      const now = valueInWords(story, want.slot, this.state[want.slot]);
      if (link.hasWay) return now;
      const key =
        subject !== null && want.slot === stateSlot(story, subject, "locked") ? thingAt(story, subject).key : null;
      const isEverHeld = (thing: Place): boolean =>
        relaxationOf(this.task).reach(this.state).has(thingAt(story, thing).place, PLAYER);
      if (key !== null && thingAt(story, key).traits.fixed && !isEverHeld(key))
        return `${now}, and ${placeInWords(story, key)} cannot be taken`;
      if (variables[want.slot].kind === "flag") return `${now} for good`;
      const [wanted, name] = [this.#wanted(link), `${variableInWords(story, want.slot)} is `];
      return `${now} and nothing ${wanted.startsWith(name) ? `makes it ${wanted.slice(name.length)}` : `brings it about that ${wanted}`}`;
    }
    const thing = subject as Place;
    const place = this.state[thingAt(story, thing).place];
    const isLockedIn = previous && "slot" in previous.want && previous.want.slot === stateSlot(story, place, "locked");
    if (isLockedIn && thingAt(story, place).key === thing) return "its key is inside it";
    const isLast = !next || !link.hasWay;
    if (place === NOWHERE) return isLast ? `${placeIs(story, thing)} out of play for good` : null;
    if (!link.hasWay)
      return `${placeInWords(story, thing)} cannot be ${"is" in want && want.is === "seen" ? "seen" : "taken"}`;
    const isDark = next && "is" in next.want && next.want.is === "lit";
    return `${whereaboutsInWords(story, thing, place)}${isDark ? ", in the dark" : ""}`;
  }
}
