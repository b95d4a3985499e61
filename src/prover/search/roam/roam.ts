import { Chance } from "../../../core/chance.ts";
import type { Command } from "../../../story/form.ts";
import type { Budget } from "../../budget.ts";
import { type Pilot, roomForStates, type State } from "../pilot.ts";
import { relaxationOf } from "../relaxation.ts";
import type { Plan } from "../relaxed/plan.ts";
import { commandsOf, type Trail } from "../trail.ts";
import { ambitionsOf } from "./ambitions.ts";
import { type Camp, Camps, tournament } from "./camps.ts";
import { Chores } from "./chores.ts";
import { Milestones } from "./milestones.ts";
import { Rover } from "./rover.ts";

/** Of the outings, these shares work at the win and at some other goal. The rest only dabble. */
const FOR_THE_WIN = 0.3;
const FOR_ANY_GOAL = 0.35;
const MOST_DABBLES = 12;
/** In variables. A story larger than usual gets fewer outings, since each takes longer. */
const [USUAL_STORY, LARGEST_STORY] = [100, 1000];
/** It gives up after this many outings that found nothing new, and one more for each camp. */
const LEAST_PATIENCE = 100;
/** A goal that was reached counts as tried this many times. */
const SATISFACTION = 5;
const RIVAL_GOALS = 3;

/**
 * A search for where the relaxed plan misleads. Each outing starts from a state that had something new in it, and works
 * at the plan, at any other goal, or at nothing. Whatever is new on the way becomes a start for later outings.
 */
export class Roam {
  readonly #rover: Rover;
  readonly #chores: Chores;
  readonly #camps: Camps;
  readonly #attempts = new Map<number, number>();
  #trail: Trail = null;
  #distance = 0;

  /** The seed is for the search's own choices. The story's draws are the pilot's. */
  constructor(
    private readonly pilot: Pilot,
    seed: number,
  ) {
    const dice = new Chance(seed);
    this.#rover = new Rover(pilot, dice, (command) => this.#follow(command));
    this.#chores = new Chores(this.#rover);
    this.#camps = new Camps(dice, new Milestones(pilot.story));
  }

  search(start: State, outings: number, budget: Budget): Command[] | null {
    const size = this.#rover.repertoire.changeable.length;
    if (size > LARGEST_STORY) return null;
    const camps = this.#camps;
    this.pilot.load(start);
    this.#plan();
    for (let left = outings * Math.min(1, USUAL_STORY / size), fruitless = 0; left > 0; left--) {
      budget.check();
      const [camp, pitched] = [camps.next(), camps.count];
      if (!camp || pitched > roomForStates(start) || fruitless > LEAST_PATIENCE + pitched) break;
      this.#setOut(camp);
      fruitless = camps.count > pitched ? 0 : fruitless + 1;
      if (this.pilot.status === "won") return commandsOf(this.#trail);
    }
    return null;
  }

  #setOut(camp: Camp): void {
    const { dice } = this.#rover;
    this.pilot.load(camp.state);
    [this.#trail, this.#distance] = [camp.trail, camp.distance];
    const roll = dice.fraction();
    if (camp.outings === 1 || roll < FOR_THE_WIN) {
      const plan = this.#plan();
      if (plan?.distance !== camp.distance) this.#camps.strike(camp);
      if (!plan) return;
      if (camp.outings === 1 && plan.distance <= camp.distance) this.#lookAround();
      if (roll < FOR_THE_WIN || plan.distance < camp.distance) this.#followPlans(plan);
      return;
    }
    const pitched = this.#camps.count;
    if (roll < FOR_THE_WIN + FOR_ANY_GOAL) this.#pursueAnyGoal();
    for (let count = dice.below(MOST_DABBLES); count > 0; count--) this.#chores.dabble();
    if (this.#camps.count > pitched) this.#plan();
  }

  /** Tries each move once, and takes it back unless it wins. */
  #lookAround(): void {
    const { pilot } = this;
    const [goBack, trail] = [pilot.checkpoint(), this.#trail];
    for (const move of this.#rover.repertoire.useful.in(pilot.world.here)) {
      this.#rover.step(move);
      if (pilot.status === "won") return;
      goBack();
      this.#trail = trail;
    }
  }

  /** For as long as that brings the win nearer. */
  #followPlans(first: Plan): void {
    for (let plan: Plan | null = first, last = Infinity; plan && plan.distance < last; plan = this.#plan()) {
      last = plan.distance;
      const [task, trail] = [this.#rover.pick(plan.tasks), this.#trail];
      if (task) this.#chores.achieve(task, plan);
      if (this.#trail === trail) return;
    }
  }

  #pursueAnyGoal(): void {
    const { world, story } = this.pilot;
    const open = ambitionsOf(story).open(world);
    if (open.length === 0) return;
    const attempts = (goal: number) => this.#attempts.get(goal) ?? 0;
    const goal = tournament(open, RIVAL_GOALS, this.#rover.dice, attempts);
    const plan = ambitionsOf(story).planTo(goal, world);
    const isReached = plan.tasks.length === 0 || this.#chores.achieve(plan.tasks[0], plan);
    this.#attempts.set(goal, attempts(goal) + (isReached ? SATISFACTION : 1));
  }

  /** The plan from here, whose distance the outing then goes by. */
  #plan(): Plan | null {
    const { pilot } = this;
    const plan = pilot.status === "playing" ? relaxationOf(pilot.story).plan(pilot.world, pilot.guesses) : null;
    if (!plan) return null;
    this.#distance = plan.distance;
    this.#camps.pitchIfNew(this.pilot, this.#trail, this.#distance);
    return plan;
  }

  #follow(command: Command): void {
    this.#trail = { command, earlier: this.#trail };
    if (this.pilot.status === "playing") this.#camps.pitchIfNew(this.pilot, this.#trail, this.#distance);
  }
}
