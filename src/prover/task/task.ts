/**
 * A story as a planning task: variables, and operators that change them. No rule, pattern or verb is left in it, and
 * the rest of the prover reads nothing else.
 */

import type { Command, Place, Position, Secret, Slot, Story, Variable } from "../../story/form.ts";

/** A value for each of the task's variables. Searches copy states all the time, and a typed array is ten times as slow at that. */
export type State = number[];

export interface Task {
  /** For putting findings into words, and for replaying them. */
  story: Story;
  /** The story's variables, in their slots, and then the grounder's own. */
  variables: Variable[];
  /** Before the intro. It holds the drawn secrets that the task was grounded for. */
  start: State;
  /** The values that each variable could ever have, or null for any in a wide range. */
  domains: (readonly number[] | null)[];
  /** What sight, light and load are derived from, by `Place`. */
  things: (Holding | undefined)[];
  /** By `Place`: when a room needs a light. */
  gloom: (Term | undefined)[];
  carryLimit: number | null;
  hands: {
    most: number;
    /** When each thing takes up a hand. */
    filledBy: ReadonlyMap<Place, Term>;
    /** Some condition of the author's tells a thing in a holdall from one in hand. */
    isStowingTested: boolean;
  } | null;

  intro: Step[];
  operators: Operator[];
  /** What happens whenever a turn passes. */
  tick: Step[];
  /** Where the story may allow more than the task does. With any, nothing is proved to be out of reach. */
  doubts: readonly Doubt[];
  /** For a variable whose values were merged, the one that stands for all that it no longer has. */
  standIns?: ReadonlyMap<Slot, number>;
}

/** Something that the prover cannot settle, as a whole sentence. */
export interface Doubt {
  at: Position;
  message: string;
}

export interface Holding {
  place: Slot;
  /** Null for a thing that is never closed. */
  open: Slot | null;
  /** Where it is while its place is ITS_ROOMS. */
  rooms: readonly Place[];
  light: Term;
  /** A part adds nothing to the load. */
  isWeightless: boolean;
}

/** One thing that a player can type. It applies where all of `room`, `sight` and `guard` hold. */
export interface Operator {
  line: string;
  command: Command;
  room: Place | null;
  sight: readonly Place[];
  guard: Term;
  steps: Step[];
  /** The secrets that it types for a rule which tests them. A fair player must know these first. */
  secrets: readonly Secret[];
  /** Only in a sketch: it may do more than the story can, or it does only some of what the story can. */
  bound?: "upper" | "lower";
}

/** A simpler task that stands for another. */
export interface Sketch {
  task: Task;
  /** The variables of the things that are followed only where they are in the way. */
  bystanders: readonly Slot[];
}

/** A test gives 1 or 0, and anything but 0 counts as true. */
export type Term =
  | { op: "value"; value: number }
  | { op: "slot"; slot: Slot }
  | { op: "not"; of: Term }
  | { op: "and" | "or"; of: Term[] }
  | { op: "==" | "<"; left: Term; right: Term }
  | { op: "sum"; parts: { times: number; of: Term }[] }
  /** The term for the value of `by`, or else 0. It is rare: a number or choice of a thing that a variable names. */
  | { op: "pick"; by: Term; cases: { value: number; of: Term }[] }
  /** At any depth, and never the thing itself. To have a thing is for it to be within PLAYER. */
  | { op: "within"; thing: Place; holder: Place }
  /** `near`: in sight if there were light. `fits`: within the carry limit once taken. */
  | { op: "near" | "sees" | "fits"; thing: Place }
  /** The player has a hand to spare. */
  | { op: "spare" }
  /** It needs a light and has none. Null is the player's room. */
  | { op: "dark"; room: Place | null };

/** Steps run in order, and each reads what the earlier ones wrote. */
export type Step =
  /** The value is clamped to the variable's range. */
  | { do: "set"; slot: Slot; value: Term; origin: Origin }
  | { do: "if"; when: Term; then: Step[]; otherwise: Step[] }
  /** Chance chooses among the branches whose `when` holds. It is asked only if there are several. */
  | Draw
  /** The game ends with this turn. A loss beats a win. */
  | { do: "end"; status: "won" | "lost" }
  /** Play has reached `Story.sites[site]`. */
  | { do: "mark"; site: number }
  /** The turn passes: `Task.tick` runs. It is the last step on its path. */
  | { do: "pass" }
  /** One more link in the turn's chain of rules. A turn with too many is undone, as an endless chain. */
  | { do: "link"; at: Position }
  /** Steps that may lead back to themselves. Only stories whose rules set each other off have these. */
  | { do: "call"; routine: Routine };

export interface Draw {
  do: "draw";
  branches: Lot[];
}

export interface Lot {
  when: Term;
  weight: number;
  steps: Step[];
}

export interface Routine {
  steps: Step[];
  /** Steps are compared by their JSON, in which a routine is only a number, since it may lead back to itself. */
  toJSON(): number;
}

/** The part of the story that a step comes from. There is one object for each part, so they can be compared. */
export interface Origin {
  /** Null for the library. */
  at: Position | null;
  /** It runs as time passes, whatever the command. */
  isTimed: boolean;
}

/** An operator, with the branch that chance took at each draw, counted among the eligible ones. */
export interface Move {
  operator: Operator;
  draws: readonly number[];
}

export interface Route {
  start: State;
  moves: Move[];
}
