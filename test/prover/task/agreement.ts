/** Compares a task with the real game, in both directions. Each function returns what it found wrong. */

import { Chance } from "../../../src/core/chance.ts";
import { StoryGame } from "../../../src/engine/story-game.ts";
import { Budget } from "../../../src/prover/budget.ts";
import { stateOf } from "../../../src/prover/planner/lines.ts";
import { ground } from "../../../src/prover/task/ground.ts";
import { forEachOutcome } from "../../../src/prover/task/luck.ts";
import { runnerOf } from "../../../src/prover/task/runner.ts";
import { GRAMMAR } from "../../../src/story/library/grammar.ts";
import { ownedRules, partsOf, storyExpressions } from "../../../src/story/walk.ts";
import { diceOf } from "../../support/dice.ts";

function begin(story, seed) {
  const game = new StoryGame(story);
  game.start(seed);
  const { machine } = game;
  const task = ground(story, machine.world.values, new Budget(60));
  const runner = runnerOf(task);
  const marks = new Set();
  machine.onMark = (site) => marks.add(site);
  runner.watcher = { onMark: machine.onMark };
  const state = () => stateOf(task, { machine });
  /** The state, the status, and the sites reached since the last call. */
  const outcome = (values, status) => {
    const sites = runner.endlessAt ? [] : [...marks].sort();
    marks.clear();
    return `${values.slice(0, story.variables.length)} ${status} ${sites}`;
  };
  return { game, machine, runner, state, outcome };
}

/** Walks at random, and types the line of each operator that applies on the way. */
export function wrongOperators(story, seed, turns) {
  const { game, machine, runner, state, outcome } = begin(story, seed);
  const { pick } = diceOf(seed);
  for (let turn = 0; turn < turns && machine.status === "playing"; turn++) {
    const operators = runner.operatorsAt(state());
    const safe = [];
    for (const { line, steps } of operators) {
      const values = state();
      const expected = outcome(values, runner.run(steps, values, new Chance(seed, game.chance.draws)));
      const takeBack = game.checkpoint();
      const { deeds } = game.command(line);
      const actual = outcome(machine.world.values, machine.status);
      if (machine.status === "playing") safe.push(line);
      takeBack();
      if (actual !== expected || deeds?.length !== 1) return [`"${line}" gives ${actual} by ${deeds}, not ${expected}`];
    }
    if (safe.length === 0) break;
    game.command(pick(safe));
    outcome([], "");
  }
  return [];
}

/** Types lines that owe nothing to the repertoire. Whatever one turn does, an operator must do as well. */
export function missedLines(story, seed, turns, linesPerTurn) {
  const { game, machine, runner, state, outcome } = begin(story, seed);
  const dice = diceOf(seed);
  const anyLine = typist(story, machine, dice);
  for (let turn = 0; turn < turns && machine.status === "playing"; turn++) {
    const values = state();
    const known = new Set();
    const note = (status) => known.add(outcome(values, status));
    outcome(values, "playing");
    note("playing");
    const operators = runner.operatorsAt(values);
    for (const { steps } of operators) forEachOutcome(runner, steps, values, note);
    runner.run([], values, game.chance);
    for (let count = 0; count < linesPerTurn; count++) {
      const line = anyLine();
      const takeBack = game.checkpoint();
      const { deeds, text } = game.command(line);
      const actual = outcome(machine.world.values, machine.status);
      takeBack();
      if (deeds?.length === 1 && !known.has(actual) && !text.includes("without end")) return [`"${line}" (${deeds})`];
    }
    if (operators.length === 0) break;
    const takeBack = game.checkpoint();
    game.command(dice.pick(operators).line);
    if (machine.status !== "playing") takeBack();
  }
  return [];
}

function typist(story, { world }, { chance, pick, odds }) {
  const things = story.entities.filter(({ kind }) => kind === "thing");
  const tested = [...storyExpressions(story)].flatMap((test) => [...partsOf(test)]).flatMap(({ text }) => text ?? []);
  const secrets = story.secrets.map(
    ({ value }) => value.text ?? `${world.values[value.slot]}`.padStart(value.digits, "0"),
  );
  const listed = [story.twoWords?.verbs ?? [], story.twoWords?.nouns ?? []].flat(2);
  const words = [...tested, ...secrets, ...listed, "north", "down", "help", "all", "it", "the"];
  const thing = () => {
    const inSight = world.inSight().map((place) => story.entities[place]);
    const chosen = pick(inSight.length > 0 && odds(0.8) ? inSight : things);
    return chosen ? pick([chosen.word, chosen.word, chosen.name]) : "nothing";
  };
  const letters = (alphabet) => Array.from({ length: chance.between(1, 5) }, () => pick([...alphabet])).join("");
  const word = () => pick([thing, () => pick(words), () => letters("0123456789"), () => letters("fqjx")])();
  const free = () => Array.from({ length: pick([0, 1, 1, 1, 1, 2, 3]) }, word).join(" ");
  const spell = (token) =>
    token.word ?? (token.match === "anyWords" ? "$w*" : (story.entities[token.thing]?.word ?? "$x"));
  const patterns = [...ownedRules(story)].flatMap(({ rule }) => rule.patterns);
  const own = [
    ...patterns.map(({ tokens }) => tokens?.map(spell).join(" ") ?? "$w*"),
    ...listed.map((verb) => `${verb} $w*`),
  ];
  const library = Object.entries(GRAMMAR).flat(2);
  const fill = (part) => {
    if (part === "$x" || part === "$y") return thing();
    if (part === "$d") return pick(["north", "south", "east", "west", "up", "down"]);
    return part === "$w*" ? free() : odds(0.05) ? word() : pick(part.split("|"));
  };
  return () =>
    odds(0.1)
      ? free()
      : pick(own.length > 0 && odds(0.5) ? own : library)
          .split(" ")
          .map(fill)
          .join(" ")
          .trim();
}
