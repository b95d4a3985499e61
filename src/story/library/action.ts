/** All that the library knows of one action, and what follows from it. */

import { DIRECTIONS, type Direction } from "../directions.ts";
import { and, not } from "../expressions.ts";
import type { Expr, Place, Room, Rule, Story } from "../form.ts";
import { partsOf } from "../walk.ts";
import type { MessageKey } from "./messages/index.ts";
import { mustReach } from "./reach.ts";
import { type Refusal, rule, type Step, x, y } from "./rules/writing.ts";

export interface Action {
  /** The canonical command. `$x` and `$y` are things, `$d` is a direction and `$w*` is any words. */
  command: string;
  /** Other ways to type it, or to write it in a pattern. `a|b` gives alternatives. */
  wordings?: string[];
  /** Wordings that the parser tries only when nothing else fits, and that no pattern is read with. */
  spare?: string[];
  /** Wordings of the command with its direction or its words filled in. */
  shortcuts?: Record<string, string[]>;
  spareShortcuts?: Record<string, string[]>;

  steps: ActionStep[] | ((direction: Direction) => Step[]);
  /** It takes no turn. */
  free?: boolean;
  /** It needs its things only in sight, not within reach. */
  distant?: boolean;
  /** A person who obeys can do it too, and this tells of it. There `x` is the person and `y` the first thing. */
  obeyed?: MessageKey;
  /** It only replies, so a story's `words` may make its verb a synonym of another. */
  stock?: boolean;
  /** Rules that hand the command to a story's own `rules`, in place of its reply. */
  adapt?: (story: Story, rules: Rule[]) => Rule[];

  /** Tests that narrow a choice between namesakes, one after the other. By default, that no refusal is about the thing. */
  likely?: { x?: Test[]; y?: Test[] };
  /** What ALL stands for as `$x`. Without this, ALL is not allowed. */
  all?: Test;
  /** It is offered when this holds and no step would `refuse` it. Without this, it is never offered. */
  offered?: Expr;
  /** For a command with `$d`: the directions that may be offered in a room, and when. */
  offeredToward?: (room: Room) => { direction: Direction; test: Expr }[];
  /** It is listed before the actions on things. */
  offeredFirst?: boolean;
}

export type ActionStep = Step | { forStory: (story: Story) => Step[] };

/** A function says what no expression can. It guides only the parser, so no proof depends on it. */
export type Test = Expr | ((things: Things, thing: Place) => boolean);

/** Where things are now. */
export interface Things {
  isThing(place: Place): boolean;
  placeOf(thing: Place): Place;
  contents(place: Place): readonly Place[];
  /** With the thing as `x`. */
  passes(test: Expr, thing: Place): boolean;
}

/** Without a story, the steps that depend on one are left out. */
function stepsOf({ command, steps, distant }: Action, story?: Story): Step[] {
  if (typeof steps === "function") return [];
  const touched = [...(command.includes("$x") ? [x] : []), ...(command.includes("$y") ? [y] : [])];
  return [
    ...(story && !distant ? touched.flatMap((thing) => mustReach(story, thing)) : []),
    ...steps.flatMap((step) => ("forStory" in step ? (story ? step.forStory(story) : []) : [step])),
  ];
}

export const dependsOn = (action: Action, story: Story): boolean =>
  stepsOf(action, story).length > stepsOf(action).length;

export function rulesOf(action: Action, story?: Story): Rule[] {
  const { command, steps, free = false } = action;
  const toward = (direction: Direction): string => command.replace("$d", direction);
  const rules =
    typeof steps === "function"
      ? DIRECTIONS.map((direction) => rule(toward(direction), ...steps(direction)))
      : [rule(command.includes("$d") ? DIRECTIONS.map(toward) : command, ...stepsOf(action, story))];
  return rules.map((each) => ({ ...each, free }));
}

/** Holds when none of these refusals does. */
export function passing(refusals: Refusal[]): Expr {
  return and(...refusals.map(({ test }) => (test.op === "not" ? test.of : not(test))));
}

function refusalsOf(action: Action, story?: Story): Refusal[] {
  return stepsOf(action, story).filter((step): step is Refusal => "senseless" in step && step.senseless);
}

/** For `$x` and for `$y`. The parser settles `$y` first, so a refusal that is about both counts for `$x`. */
export function likelyOf(action: Action): [Test[], Test[]] {
  const refusals = refusalsOf(action);
  const isAbout = ({ test }: Refusal, thing: Expr): boolean => [...partsOf(test)].includes(thing);
  const aboutX = refusals.filter((each) => isAbout(each, x));
  const aboutY = refusals.filter((each) => isAbout(each, y) && !isAbout(each, x));
  const derived = (some: Refusal[]): Test[] => (some.length > 0 ? [passing(some)] : []);
  return [action.likely?.x ?? derived(aboutX), action.likely?.y ?? derived(aboutY)];
}

/** When the action is offered, if it ever is. */
export function offerTestOf(action: Action, story: Story): Expr | undefined {
  return action.offered && and(action.offered, passing(refusalsOf(action, story)));
}
