/** A story's puzzles, and which must come before which. */

import { EndlessChain } from "../../engine/machine/machine.ts";
import { stateSlot } from "../../story/entities.ts";
import { PLAYER, type Position, type Slot, type Story } from "../../story/form.ts";
import { type FilePosition, located } from "../../story/parts.ts";
import { attempt, Budget, OverBudget } from "../budget.ts";
import { fairly } from "../planner/fair-play.ts";
import { taskFor } from "../planner/way-to-win.ts";
import { relaxationOf } from "../relaxation/relaxation.ts";
import { drawsThatDiffer } from "../repertoire/secrets.ts";
import type { Proof } from "../report/types.ts";
import { openingsOf } from "../task/play.ts";
import type { Operator, Task, Term } from "../task/task.ts";
import { type Feat, Feats } from "./feats.ts";
import { changesOf, commandInWords, isNoticed, plainestOf, pointsOf, roomOf, titleOf } from "./names.ts";
import { type Need, Needs } from "./needs.ts";

export interface Chart {
  puzzles: Puzzle[];
  /** The proof's fatal moves, and then its open ones. */
  hazards: Hazard[];
  /** False if time ran out. All that the chart says is true even then. */
  isWhole: boolean;
}

export interface Puzzle {
  title: string;
  /** `step` is one of the library's actions, such as taking a thing; `event` comes about as time passes. */
  kind: "win" | "puzzle" | "step" | "event";
  room?: string;
  points: number;
  /** What it changes, as clauses. */
  changes: string[];
  /** Of its rule. */
  at?: FilePosition;
  /** Of each list, at least one must come first. The numbers are indexes into `Chart.puzzles`. */
  needs: number[][];
  /** Indexes into `Chart.hazards`. */
  hazards: number[];
}

export interface Hazard extends FilePosition {
  isFatal: boolean;
  message: string;
}

/** Without a proof, no move is marked. */
export function chartOf(story: Story, proof: Proof | null, seconds: number): Chart {
  const hazards = [
    ...(proof?.deadEnds ?? []).map((deadEnd) => ({ ...deadEnd, isFatal: true })),
    ...(proof?.open ?? []).map((move) => ({ ...move, isFatal: false })),
  ].map(({ line, column, file, isFatal, message }): Hazard => ({ line, column, file, isFatal, message }));
  try {
    const chart = attempt(() => new Survey(story, hazards, new Budget(seconds)).chart());
    return chart instanceof OverBudget ? { puzzles: [], hazards, isWhole: false } : chart;
  } catch (error) {
    if (error instanceof EndlessChain) return { puzzles: [], hazards, isWhole: true };
    throw error;
  }
}

/** More choices than this that share members, as for "any three of five", are drawn as one. */
const MAX_OVERLAPPING = 2;

/** Of the ways to meet one need, by one rule. */
const MAX_PLACES = 2;

const isPlayer = (term: Term): boolean => term.op === "value" && term.value === PLAYER;

class Survey {
  readonly #task: Task;
  readonly #needs: Needs;
  #isWhole = true;

  constructor(
    private readonly story: Story,
    private readonly hazards: Hazard[],
    budget: Budget,
  ) {
    const whole = taskFor(story, drawsThatDiffer(story, budget)[0].drawn, budget);
    const starts = openingsOf(whole).map(({ state }) => state);
    if (starts.length === 0) starts.push(whole.start);
    // A clue comes before its code, unless no win can be had without guessing.
    const isFair = fairly(whole) === whole || relaxationOf(fairly(whole)).reach(starts[0]).canWin;
    this.#task = isFair ? fairly(whole) : whole;
    const fatal = hazards.filter(({ isFatal }) => isFatal);
    const feats = new Feats(this.#task, {
      hasPosition: (at) => fatal.some((hazard) => this.#isAt(hazard, at)),
      hasCommand: (operator) => fatal.some((hazard) => this.#quotes(hazard, operator)),
    });
    this.#needs = new Needs(feats, starts, budget);
  }

  chart(): Chart {
    const { story, hazards } = this;
    const { reachable } = this.#needs;
    const culprits = hazards.map((hazard) => this.#culpritOf(hazard));
    const fatal = culprits.flatMap((feat, index) => (feat && hazards[index].isFatal ? feat : []));
    const found = new Set<Feat>();
    this.#gather([...reachable.filter((feat) => this.#kindOf(feat) === "win"), ...fatal], found);
    for (const feat of reachable.filter((each) => this.#isWorthDrawing(each))) {
      // Of a rule that serves many things, one case is enough.
      const isDrawn = feat.site !== null && [...found].some(({ site }) => site === feat.site);
      if (!isDrawn || pointsOf(story, feat) > 0) this.#gather([feat], found);
    }
    const shown = reachable.filter((feat) => found.has(feat));
    const titles = shown.map((feat) => titleOf(this.#task, feat));
    const puzzles = shown.map((feat, index): Puzzle => {
      const title = feat.isElse && feat.operators.size > 0 ? `${titles[index]} (else)` : titles[index];
      const isStep = (other: Feat, at: number): boolean => !other.site && titles[at] === title;
      const at = feat.site?.at ?? feat.exit;
      return {
        title: feat.site?.label.startsWith("after") && shown.some(isStep) ? `after ${title}` : title,
        kind: this.#kindOf(feat),
        room: roomOf(this.#task, feat),
        points: pointsOf(story, feat),
        changes: changesOf(story, feat),
        at: at && located(story, at),
        needs: joined(this.#needsOf(feat)).map((need) => need.map((each) => shown.indexOf(each)).sort((a, b) => a - b)),
        hazards: [...culprits.keys()].filter((each) => culprits[each] === feat),
      };
    });
    // What was learnt of a later puzzle may be a need of an earlier one, and not be drawn itself.
    for (const puzzle of puzzles) puzzle.needs = puzzle.needs.filter((need) => !need.includes(-1));
    return { puzzles, hazards, isWhole: this.#isWhole };
  }

  /** Adds the feats, and all that they need. */
  #gather(feats: Feat[], found: Set<Feat>): void {
    for (const feat of feats) {
      if (found.has(feat)) continue;
      found.add(feat);
      this.#gather(this.#needsOf(feat).flat(), found);
    }
  }

  #needsOf(feat: Feat, isWanted = (need: Need) => this.#isTelling(need)): Need[] {
    if (attempt(() => this.#needs.study(feat)) instanceof OverBudget) this.#isWhole = false;
    return this.#needs.of(feat, isWanted);
  }

  /** It is not met by merely waiting, or by putting or tying something wherever one likes. */
  #isTelling(need: Need): boolean {
    const isEvent = (feat: Feat): boolean => this.#kindOf(feat) === "event";
    if (need.length === 1 && isEvent(need[0])) return this.#needsOf(need[0], (its) => !its.every(isEvent)).length > 0;
    const places = need.filter(({ writes }) => {
      const moves = writes.filter(({ slot }) => this.story.variables[slot]?.kind === "place");
      return moves.length > 0 && !moves.some(({ value }) => isPlayer(value));
    });
    return places.every(({ site }) => places.filter((other) => other.site === site).length <= MAX_PLACES);
  }

  /** Even if nothing needs it. */
  #isWorthDrawing(feat: Feat): boolean {
    const { story } = this;
    if (this.#kindOf(feat) === "puzzle" && !feat.exit) return feat.writes.some(({ slot }) => isNoticed(story, slot));
    // A thing's points are for first holding it, so to take again what a rule handed over earns none.
    const isGiven = (slot: Slot): boolean =>
      this.#needs.reachable.some(({ site, writes }) => site && writes.some((write) => write.slot === slot));
    return feat.writes.some(({ slot }) => (story.variables[slot]?.points ?? 0) > 0 && (feat.site || !isGiven(slot)));
  }

  #kindOf({ site, exit, operators, writes }: Feat): Puzzle["kind"] {
    if (site?.kind === "win") return "win";
    if (operators.size === 0) return "event";
    if (site || exit) return "puzzle";
    const [{ slot, value }] = writes;
    const isLock = this.story.entities.some((_, place) => stateSlot(this.story, place, "locked") === slot);
    return isLock && value.op === "value" && value.value === 0 ? "puzzle" : "step";
  }

  /** A proof points at the story's rule or exit. For the library's doing it points at a thing, and quotes the command. */
  #culpritOf(hazard: Hazard): Feat | undefined {
    const { reachable } = this.#needs;
    const isQuoted = ({ operators }: Feat): boolean => [...operators].some((each) => this.#quotes(hazard, each));
    const there = reachable.filter(({ site, exit }) => [site?.at, exit].some((at) => at && this.#isAt(hazard, at)));
    if (there.length > 0) return there.find(isQuoted) ?? there[0];
    const quoted = reachable.filter((feat) => !feat.site && isQuoted(feat));
    return quoted.find((feat) => this.#quotes(hazard, plainestOf(this.#task, feat) as Operator)) ?? quoted.at(-1);
  }

  #isAt(hazard: Hazard, at: Position): boolean {
    const { file, line, column } = located(this.story, at);
    return hazard.file === file && hazard.line === line && hazard.column === column;
  }

  #quotes({ message }: Hazard, operator: Operator): boolean {
    if (!message.includes(`"${operator.command.words[0]}`)) return false;
    return [operator.line, commandInWords(this.#task, operator)].some((line) => message.includes(`"${line}"`));
  }
}

/** A choice stays true when more is added to it. */
function joined(needs: Need[]): Need[] {
  const groups = new Set<Need[]>();
  for (const need of needs) {
    const touching = [...groups].filter((group) => group.some((other) => other.some((feat) => need.includes(feat))));
    for (const group of touching) groups.delete(group);
    groups.add([...touching.flat(), need]);
  }
  return [...groups].flatMap((group) => (group.length > MAX_OVERLAPPING ? [[...new Set(group.flat())]] : group));
}
