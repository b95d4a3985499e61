import { StoryGame } from "../../src/engine/index.ts";
import { attempt, Budget, OverBudget } from "../../src/prover/budget.ts";
import { Fates } from "../../src/prover/exact/fates.ts";
import { openingsOf } from "../../src/prover/luck.ts";
import { searchPlainly } from "../../src/prover/oracle.ts";
import { prove } from "../../src/prover/prove.ts";
import { not, slot, TRUE, when } from "../../src/story/expressions.ts";
import { readStory } from "../../src/story/load.ts";
import { diceOf } from "../support/dice.ts";

/** Proves a story and searches it plainly. `faults` lists where the two disagree. */
export function compareWithOracle(text: string, maxStates: number) {
  const { story } = readStory(text);
  if (!story) return { kind: "invalid", faults: [] };
  const proof = prove(story);
  if (proof.summary[0] === "The story cannot start.") return { kind: "invalid", faults: [] };
  // An honest limit, met where rules that draw lots run each other many times over in one turn.
  if (proof.summary.some((line) => line.includes("memory limit"))) return { kind: "undecided", faults: [] };
  const truth = attempt(() => searchPlainly(story, new Budget(600), maxStates));
  if (truth instanceof OverBudget) return { kind: "too large", faults: [] };

  const faults = [];
  const agree = (what, found, expected) => {
    if (JSON.stringify(found) !== JSON.stringify(expected))
      faults.push(`${what}: ${JSON.stringify(found)}, not ${JSON.stringify(expected)}`);
  };
  agree("winnable", proof.winnable, truth.winnable);
  agree("complete", proof.complete, true);
  agree("dead ends", proof.deadEnds.length > 0, truth.winnable && truth.hasDeadEnd);
  agree("endless chain", proof.errors.length > 0, truth.hasEndlessChain);
  const hasPoints = story.variables.some(({ points }) => points);
  agree("best score", proof.bestScore?.proved ? proof.bestScore.score : null, hasPoints ? truth.bestScore : null);
  agree("unreached", unreachedBy(proof), unreachedInTruth(story, truth, proof));

  // The proof can finish without the exhaustive search, where the relaxation rules out a win.
  const wrong = attempt(() => misjudged(story, truth));
  if (wrong instanceof OverBudget) return { kind: "undecided", faults };
  agree("states misjudged", wrong, 0);

  if (proof.walkthrough && proof.seed !== null) {
    agree("the walkthrough ends", play(story, proof.seed, proof.walkthrough).status, "won");
  }
  for (const { commands, seed: luck } of proof.deadEnds.filter((deadEnd) => deadEnd.seed !== null)) {
    const [before, after] = [commands.slice(0, -1), commands].map((lines) => play(story, luck, lines));
    agree(`after ${commands}`, after.status, "playing");
    if (hasDrawnSecret(story)) continue;
    agree(`can win after ${commands}`, truth.canWin(after.world.values), false);
    if (commands.length > 0) agree(`can win before the last of ${commands}`, truth.canWin(before.world.values), true);
  }
  return { kind: !truth.winnable ? "unwinnable" : truth.hasDeadEnd ? "dead end" : "clean", faults };
}

/** One dead end can mask another, so the model is also asked about single states. */
function misjudged(story, truth) {
  const starts = openingsOf(story, () => {}).flatMap(({ status, values }) => (status === "playing" ? [values] : []));
  if (starts.length === 0) return 0;
  const fates = Fates.unhurried(story, starts, new Budget(600));
  const { latched } = fates.space.model.relocking;
  const noting = withUnlockingNoted(story, latched);
  const { states, canWin } = latched.length > 0 ? searchPlainly(noting, new Budget(600)) : truth;
  // The model leaves out locking these again, and claims that it makes no difference.
  const isDead = (values) => {
    const twin = values.slice(0, story.variables.length);
    for (const [index, locked] of latched.entries()) if (values[story.variables.length + index]) twin[locked] = 0;
    return fates.isDead(twin);
  };
  const strays = hasDrawnSecret(story) ? [] : typedStates(noting).filter((values) => isDead(values) === undefined);
  const wrong = states.filter((values) => isDead(values) !== !canWin(values));
  return strays.length + wrong.length + misjudgedWithFewLocks(story, starts, truth);
}

/** The search that locks nothing again knows fewer states, but must be right about those that it knows. */
function misjudgedWithFewLocks(story, starts, { states, canWin }) {
  if (story.entities.every(({ key }) => !key)) return 0;
  const fates = Fates.unhurried(story, starts, new Budget(600), { relocking: [] });
  const { latched } = fates.space.model.relocking;
  const unlocked = states.filter((values) => latched.every((flag) => !values[flag]) || values === states[0]);
  return unlocked.filter((values) => fates.isDead(values) === canWin(values)).length;
}

/** The story with a flag for each lock, which is set from the first turn that ends with it unlocked. */
function withUnlockingNoted(story, locks) {
  const first = story.variables.length;
  const flags = locks.map((locked) => {
    const { start, at } = story.variables[locked];
    return { key: `@unlocked${locked}`, kind: "flag", start: 1 - start, min: 0, max: 1, at };
  });
  const notes = locks.map((locked, index) =>
    when(not(slot(locked)), [{ do: "set", slot: first + index, value: TRUE }]),
  );
  return { ...story, variables: [...story.variables, ...flags], eachTurn: [...story.eachTurn, ...notes] };
}

const PHRASES = [
  "take all",
  "drop all",
  "dial 7",
  "dial 007",
  "dial 99",
  "dial plugh",
  "dial a b",
  "say it now",
  "plugh",
  "7",
  "z",
];
const FORMS =
  "take X|drop X|read X|wield X|put X in Y|put X on Y|get X from Y|use X on Y|lock X|enter X|wear X|take off X|dial X".split(
    "|",
  );

/** The oracle and the prover share their list of commands, so states are also reached by typing to the real parser. */
function typedStates(story) {
  const { pick } = diceOf(1);
  const things = story.entities.filter(({ kind }) => kind === "thing").map(({ id }) => id);
  const game = new StoryGame(story);
  const states = [];
  for (let step = 0; step < 300; step++) {
    if (step % 30 === 0 || game.machine.status !== "playing") game.start(step);
    const filled = pick(FORMS).replace("X", pick(things)).replace("Y", pick(things));
    game.command(
      pick([filled, pick(PHRASES), pick(game.reply("").actions) ?? "z", pick(game.reply("").actions) ?? "z"]),
    );
    if (game.machine.status === "playing") states.push(game.machine.world.values.slice());
  }
  return states;
}

// The oracle knows only its own stand-ins for a drawn secret.
const hasDrawnSecret = (story) => story.secrets.some(({ value }) => "digits" in value);

function play(story, seed, lines) {
  const game = new StoryGame(story);
  game.start(seed);
  for (const line of lines) game.command(line);
  return game.machine;
}

function unreachedBy(proof) {
  return proof.unreached.map(({ line, column, proved }) => `${line}:${column}${proved ? "" : "?"}`).sort();
}

function unreachedInTruth(story, { reached }, proof) {
  const positionOf = ({ at }) => `${at.line}:${at.column}`;
  const found = unreachedBy(proof);
  // The oracle never lets a losing timer run out, so it has no say on what that reaches.
  const timerLines = story.timers.map(({ at }) => at.line);
  const sites = story.sites.filter(
    (site, index) =>
      !reached.sites.has(index) && (!(site.at.line >= Math.min(...timerLines)) || found.includes(positionOf(site))),
  );
  const entities = story.entities.filter(
    ({ kind }, place) =>
      (kind === "room" && !reached.rooms.has(place)) || (kind === "thing" && !reached.things.has(place)),
  );
  return [...sites, ...entities].map(positionOf).sort();
}
