import { NO_SCOPE } from "../../engine/machine/scope.ts";
import { MAX_CHAIN } from "../../engine/machine/turn.ts";
import { holdsSecret } from "../../engine/machine/typed.ts";
import { isMerePart, roomAt, stateSlot } from "../../story/entities.ts";
import { type Expr, HERE, ITS_ROOMS, type Place, type Slot, type Story, type Thing } from "../../story/form.ts";
import { handsOf, isStowingTested } from "../../story/library/room-for.ts";
import { type Budget, OverBudget } from "../budget.ts";
import { repertoireOf, type Typing } from "../repertoire/repertoire.ts";
import { placeSlotsIn, roomsAround, simplified } from "./domains.ts";
import { RuleGrounder } from "./ground-rules.ts";
import { NOTHING_KNOWN, TermGrounder } from "./ground-terms.ts";
import { roomsThatHear } from "./listeners.ts";
import { withoutRedundant } from "./redundancy.ts";
import { Reviser, stepsIn, visitSteps } from "./steps.ts";
import type { Doubt, Holding, Operator, State, Step, Task, Term } from "./task.ts";
import { all, any, conjunctsOf, isHere, isValue, not, YES } from "./terms.ts";
import { tidied } from "./tidying.ts";

/** They take about a kilobyte each. */
const MAX_OPERATORS = 250_000;
const MAX_COPIES = 12;

/**
 * Turns a story into a task. `drawn` is any state of a game: the task is for the secrets that were drawn in it.
 * Only the grounder and the repertoire know the story's rules, so a new feature is taught to them and the engine alone.
 */
export function ground(story: Story, drawn: ArrayLike<number>, budget: Budget): Task {
  const rough = distinct(simplifiedWithoutIdleLinks(groundAsWritten(story, drawn, budget)));
  // Tidying is costly, and shows more operators to be alike.
  return placed(distinct(simplified(tidied(rough))));
}

/** Without domains, and with all that can never happen still in it, which an explanation may need to name. */
export function groundAsWritten(story: Story, drawn: ArrayLike<number>, budget: Budget): Task {
  const start: State = story.variables.map((variable) => variable.start);
  for (const { value } of story.secrets) if ("slot" in value) start[value.slot] = drawn[value.slot];
  start[roomAt(story, start[HERE]).visited] = 1;
  const terms = new TermGrounder(story, start);
  const rules = new RuleGrounder(story, terms, budget);
  const term = (expr: Expr): Term => terms.ground(expr, NO_SCOPE, NOTHING_KNOWN);

  const [operators, doubts]: [Operator[], Doubt[]] = [[], []];
  for (const typing of repertoireOf(story, start, budget, doubts)) {
    budget.check();
    for (const operator of operatorsFor(story, typing, terms, rules)) operators.push(operator);
    if (operators.length > MAX_OPERATORS) throw new OverBudget("memory");
  }
  const [intro, tick] = [rules.intro(), rules.tick()];
  const { variables } = rules.effects;
  // No step looks for a mere part. Spread over all the rooms, it weighs nothing and is never reported as unseen.
  const spreadOf = ({ word, at }: Thing): Slot =>
    variables.push({ key: `${word}@part`, kind: "place", start: ITS_ROOMS, min: 0, max: ITS_ROOMS, at }) - 1;
  const things = story.entities.map((thing, place): Holding | undefined => {
    if (thing.kind !== "thing") return undefined;
    const light = term(thing.light);
    const isWeightless = thing.traits.part;
    if (isMerePart(story, place))
      return { place: spreadOf(thing), open: null, rooms: terms.rooms, light, isWeightless };
    const open = thing.traits.transparent ? null : (stateSlot(story, place, "open") ?? null);
    return { place: thing.place, open, rooms: thing.rooms, light, isWeightless };
  });
  const rough: Task = {
    story,
    variables,
    start: variables.map((variable, slot) => start[slot] ?? variable.start),
    domains: [],
    things,
    gloom: story.entities.map((room) => (room.kind === "room" ? term(room.dark) : undefined)),
    carryLimit: story.carryLimit,
    hands:
      story.hands === undefined
        ? null
        : {
            most: story.hands,
            filledBy: new Map([...handsOf(story).filledBy].map(([thing, test]) => [thing, term(test)])),
            isStowingTested: isStowingTested(story),
          },
    intro: new Reviser({ keepsDraws: true }).steps(intro),
    operators,
    tick,
    doubts,
  };
  budget.check();
  return rough;
}

/** One for each room that answers in its own way, and one for all the others. */
function operatorsFor(story: Story, typing: Typing, terms: TermGrounder, rules: RuleGrounder): Operator[] {
  const { line, command } = typing;
  const tests = conjunctsOf(terms.ground(typing.when, NO_SCOPE, NOTHING_KNOWN));
  const sight = [...new Set(tests.flatMap((test) => (test.op === "sees" ? [test.thing] : [])))];
  const guard = all(tests.filter((test) => test.op !== "sees"));
  const special = roomsThatHear(story, command).filter((room) => typing.rooms?.includes(room) ?? true);
  const rooms = typing.rooms ?? terms.rooms;
  const plain = special.length === 0 ? rooms : rooms.filter((room) => !special.includes(room));
  const operatorIn = (room: Place | null, like: Place, where: Term): Operator => {
    terms.matched.clear();
    const steps = rules.turn(command, { room, sight }, like);
    // Words that a rule's `run` makes up are no guess of the player's.
    const secrets = [...terms.matched].filter((secret) => holdsSecret(command, secret, terms.start));
    return { line, command, room, sight, guard: all([guard, where]), steps, secrets };
  };
  const inRoom = (room: Place): Operator => operatorIn(room, room, YES);
  if (plain.length <= 1) return [...special, ...plain].map(inRoom);
  const isAmong = (rooms: readonly Place[]): Term => any(rooms.map((room) => isValue(HERE, room)));
  const where = typing.rooms ? isAmong(plain) : not(isAmong(special));
  return [...special.map(inRoom), operatorIn(null, plain[0], where)];
}

/** Most operators of a large story do what another does. One that types a secret stands in for none, since that may be a guess. */
function distinct(task: Task): Task {
  const isGuess = ({ secrets }: Operator): boolean => secrets.length > 0;
  const kept = new Set(withoutRedundant({ ...task, operators: task.operators.filter((each) => !isGuess(each)) }));
  return { ...task, operators: task.operators.filter((operator) => kept.has(operator) || isGuess(operator)) };
}

const unlinked = (step: Step): Step[] => (step.do === "link" ? [] : [step]);

/** Links need counting only where a turn could have too many. */
function simplifiedWithoutIdleLinks(task: Task): Task {
  const linksIn = (steps: Step[]): number => {
    let count = 0;
    visitSteps(steps, (step) => {
      count += step.do === "call" ? MAX_CHAIN + 1 : +(step.do === "link");
    });
    return count;
  };
  const spare = MAX_CHAIN - linksIn(task.tick);
  if (task.operators.every(({ steps }) => linksIn(steps) <= spare)) return simplified(task, unlinked);
  if (spare < MAX_CHAIN) return simplified(task);
  const reviser = new Reviser({ step: unlinked, keepsDraws: true });
  const operators = task.operators.map((operator) =>
    linksIn(operator.steps) > spare ? operator : { ...operator, steps: reviser.steps(operator.steps) },
  );
  return simplified({ ...task, operators });
}

/**
 * An operator that needs a thing which is only ever in one room belongs to that room. One that notes the room in a
 * variable is copied for each of a few, so that the variable is known to hold no other.
 */
function placed(task: Task): Task {
  const homes = task.things.map((thing, place) => (thing ? roomsAround(task, place) : null));
  const notesRoom = ({ steps }: Operator): boolean =>
    stepsIn(steps).some((step) => step.do === "set" && isHere(step.value) && !isThing(step.slot));
  const isThing = (slot: Slot): boolean => placeSlotsIn(task).includes(slot);
  const operators = task.operators.flatMap((operator) => {
    const { room, sight } = operator;
    const known = [room === null ? null : [room], ...sight.map((thing) => homes[thing])].filter((rooms) => !!rooms);
    const rooms = known[0]?.filter((each) => known.every((others) => others.includes(each)));
    if (!rooms || rooms.length > (room === null && notesRoom(operator) ? MAX_COPIES : 1)) return operator;
    return rooms.map((each) => ({ ...operator, room: each }));
  });
  return { ...task, operators };
}
