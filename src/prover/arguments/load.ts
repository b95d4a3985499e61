/**
 * The other arguments let the player carry any amount. This one shows that a limit then changes nothing. A player with
 * full hands keeps the rest in a pile on the floor, picks up what each move needs, and ferries the pile along a thing at
 * a time, since every step can be taken back.
 */

import { HERE, PLAYER, type Place } from "../../story/form.ts";
import { type Bdd, NEVER } from "../symbolic/diagrams.ts";
import { SymbolicTurn } from "../symbolic/turn.ts";
import type { SymbolicWorld } from "../symbolic/world.ts";
import { asksOfLoad, waysUnderLoad } from "../task/load-tests.ts";
import { statesAlong } from "../task/play.ts";
import type { Move, Operator, State, Task } from "../task/task.ts";
import { PASSING, waitingIn } from "../task/waiting.ts";
import { Burden } from "./burden.ts";
import { Cargo, type Limit } from "./cargo.ts";
import type { Case } from "./cases.ts";
import type { Ledger } from "./ledger.ts";
import type { Model } from "./model.ts";
import { pauseBy } from "./pausing.ts";
import type { Stage } from "./stages.ts";

/** What the other arguments found, with no limit. */
export interface FreePlay {
  model: Model;
  cases: readonly Case[];
  ledger: Ledger;
  stages: readonly Stage[];
  /** The operators by which a player catches up with one who made no progress, or goes on from a cut to a stage. */
  detours: readonly Operator[];
}

/** Moves that the other arguments rely on. A way back begins with the move that it undoes. */
interface Errand {
  kind: "way back" | "win from the opening" | "win after a cut or choice";
  start: State;
  moves: readonly Move[];
}

export class Load {
  readonly #cargo: Cargo;

  /** `whole` has every thing that can be carried, whether or not a win depends on it. `real` has the limits. */
  constructor(
    whole: Model,
    private readonly real: Task,
  ) {
    this.#cargo = new Cargo(whole);
  }

  /** An operator that a limit may get in the way of, or null if there is none. */
  hindered(free: FreePlay): Operator | null {
    const unforeseen = this.#cargo.unforeseenIn(this.real);
    if (unforeseen) return unforeseen;
    for (const ways of this.#cargo.limitsOf(this.real)) {
      const obstacles = ways.map((limit) => this.#tooHeavy(free, limit));
      if (!obstacles.includes(undefined)) return obstacles[0] ?? null;
    }
    const { model } = free;
    const isChanged = (operator: Operator): boolean =>
      waysUnderLoad(operator)?.some((way) =>
        [changedByFullHands, lostByFullHands].some((where) =>
          model.invariants.example(where(model.worldIn(operator.room), operator, way), operator),
        ),
      ) ?? true;
    return model.task.operators.find((operator) => asksOfLoad(model.task.tick) || isChanged(operator)) ?? null;
  }

  #tooHeavy(free: FreePlay, limit: Limit): Operator | undefined {
    const burden = new Burden(free, this.#cargo, limit);
    const found =
      free.model.task.operators.find((each) => burden.toMake([each]) > limit.most) ??
      burden.walks.find((each) => burden.toFerry(each) > limit.most)?.operator ??
      free.detours.find((each) => mayFindNoRoom(free.model, each, limit));
    if (found) return found;
    for (const errand of errandsIn(free)) {
      const hindered = this.#tooHeavyIn(free, burden, errand);
      if (hindered) return hindered;
    }
    return undefined;
  }

  /** The first move at which a pile is no help. */
  #tooHeavyIn({ model, ledger }: FreePlay, burden: Burden, { kind, start, moves }: Errand): Operator | undefined {
    const { task, runner } = model;
    const { most, pileless } = burden.limit;
    const states = statesAlong(task, start, moves);
    const operators = moves.map(({ operator }) => operator);
    const carriedAt = (at: number): Place[] =>
      this.#cargo.portable.filter((thing) => runner.holds({ op: "within", thing, holder: PLAYER }, states[at]));
    const isWin = kind !== "way back";
    const first = isWin ? 0 : 1;
    const isNew = (thing: Place): boolean => [0, first].every((at) => !carriedAt(at).includes(thing));
    let [hasUnloaded, lastPause] = [false, first];
    return operators.find((_, at) => {
      if (at < first) return false;
      const canPause = pauseBy(task, PASSING, states[at]) !== undefined;
      const isCut = isWin && ledger.lastingAt(states[at], moves[at])?.change.weight === "cut";
      // Full hands have to last until there is a place and a turn to put things down. To come back to the opening takes both.
      hasUnloaded ||= !pileless.has(states[at][HERE]) && (canPause || kind === "win from the opening");
      if (!hasUnloaded && (isCut || (isWin && at === moves.length - 1) || carriedAt(at + 1).some(isNew))) return true;
      // To change one thing for another takes turns, so all that is used while time is running must be in hand.
      if (canPause) lastPause = at;
      if (burden.toMake(operators.slice(lastPause, at + 1)) > most) return true;
      if (!isCut) return false;
      // The pile stays behind at a cut.
      const rooms = states.slice(at + 1).map((later) => later[HERE]);
      const wanted = [...burden.needsOf(operators.slice(at)), ...burden.lightingOf(rooms), ...burden.lampsFor(rooms)];
      return burden.weightOf(carriedAt(at).filter((thing) => wanted.includes(thing))) > most;
    });
  }
}

function* errandsIn({ cases, stages }: FreePlay): Generator<Errand> {
  for (const { example, played, undo } of cases)
    if (undo.length > 0) yield { kind: "way back", start: example.state, moves: played };
  for (const { state, win = [], from } of stages)
    yield { kind: from ? "win after a cut or choice" : "win from the opening", start: state, moves: win };
}

/** Whether full hands may hinder the operator where nothing can be put down, or while time is running. */
function mayFindNoRoom(model: Model, operator: Operator, { pileless }: Limit): boolean {
  if (!asksOfLoad(operator.steps)) return false;
  const { bdd, invariants } = model;
  const first = model.worldIn(operator.room);
  const [free, full] = [model.turnOf(operator), new SymbolicTurn(first.copy("full"), operator)];
  const isTimeRunning = bdd.not(new SymbolicTurn(first, PASSING).world.agrees(first, model.timed));
  const isStuck = bdd.any([isTimeRunning, ...[...pileless].map((room) => first.is(HERE, room))]);
  const isHindered = bdd.minus(free.goesOn, free.world.agrees(full.world, free.world.written.keys()));
  return invariants.firmExample(bdd.and(isStuck, isHindered), operator) !== null;
}

/** Where full hands do more than make the operator fail, as if the player had waited. The `way` is one that it may go. */
export function changedByFullHands(first: SymbolicWorld, operator: Operator, way: Operator): Bdd {
  const { bdd, encoding } = first.values;
  const { task } = encoding;
  if (!asksOfLoad(operator.steps)) return NEVER;
  const full = new SymbolicTurn(first.copy("full"), way);
  const isAlike = [operator, ...(waitingIn(task) || task.tick.length === 0 ? [PASSING] : [])].map((each) => {
    const { world, goesOn } = new SymbolicTurn(first, each);
    return bdd.and(goesOn, world.agrees(full.world, new Set([...world.written.keys(), ...full.world.written.keys()])));
  });
  return bdd.minus(full.goesOn, bdd.any(isAlike));
}

/** Where the game is lost unless something is picked up at once, so that there is no turn in which to free a hand. */
function lostByFullHands(first: SymbolicWorld, operator: Operator, way: Operator): Bdd {
  const { bdd } = first.values;
  if (!asksOfLoad(operator.steps)) return NEVER;
  const full = new SymbolicTurn(first.copy("full"), way);
  return full.lost === NEVER
    ? NEVER
    : bdd.minus(bdd.and(full.happens, full.lost), new SymbolicTurn(first, operator).lost);
}
