import { effectsIn } from "../../../src/story/walk.ts";
import { hastens } from "./clocks.ts";
import { replay } from "./replay.ts";

const quoted = (lines) => `"${lines.join(". ")}"`;
const placeOf = ({ kind, line, column }) => `the ${kind} at ${line}:${column}`;

/** A sentence for each thing that the proof says and that is not so. */
export function falseClaims(proof, oracle) {
  return [verdictFaults, walkthroughFaults, deadEndFaults, unreachedFaults, scoreFaults].flatMap((faultsOf) => [
    ...faultsOf(proof, oracle),
  ]);
}

/** A sentence for each thing that a search of every state should have reported, and did not. */
export function omissions(proof, oracle) {
  const proved = new Set(proof.unreached.filter((item) => item.proved).map(placeOf));
  // A clock that stands still brings more within reach, and the prover need not warn of that.
  const parts = proof.deadEnds.some(({ clock }) => clock) ? [] : partsOf(oracle);
  const missed = parts.filter((part) => !part.isReached && !part.isForgiven && !proved.has(part.place));
  return [
    ...missed.map(({ place }) => `${place} is never reached, and that is not proved`),
    ...(oracle.real.hasEndlessChain && proof.errors.length === 0 ? ["an endless chain is not reported"] : []),
  ];
}

function* verdictFaults({ winnable, complete, deadEnds, open, errors }, oracle) {
  if (winnable !== null && winnable !== oracle.winnable) yield `winnable is ${winnable}`;
  if (errors.length > 0 && !oracle.unhurried.hasEndlessChain) yield `there is no such error: ${errors[0].message}`;
  if (!complete) return;
  if (winnable === null || open?.length > 0) yield "complete, with something left open";
  if (!winnable || !oracle.deadEnd || !deadEnds.every(({ clock }) => clock)) return;
  const missed = deadEnds.length === 0 ? oracle.deadEnd : oracle.deadEndDespite(deadEnds.map(({ clock }) => clock));
  if (missed) yield `complete, without the dead end after ${quoted(missed)}`;
}

function* walkthroughFaults({ walkthrough, seed }, { story }) {
  if (walkthrough && !replay(story, walkthrough, seed).some(({ to }) => to.status === "won")) {
    yield `the walkthrough ${quoted(walkthrough)} does not win`;
  }
}

function* deadEndFaults({ deadEnds }, oracle) {
  for (const { commands, seed, clock } of deadEnds) {
    const steps = replay(oracle.story, commands, seed).filter(({ to }) => to.status === "playing");
    const flaws = steps.map((step) => flawInDeadEnd(step, clock, oracle));
    if (flaws.every(Boolean)) yield `the dead end after ${quoted(commands)} ${flaws[0] ?? "does not replay"}`;
  }
}

function flawInDeadEnd(step, clock, { real, unhurried, races, deadlines }) {
  const { from, to } = step;
  if (!real.find(to.values)) return "is a state that the oracle never reaches";
  if (real.find(to.values).canWin) return "is not dead";
  // A clock's route shows it running out, which may be long after the last chance has gone.
  if (!from || clock) return null;
  const graphs = [real, unhurried, ...races.map(({ graph }) => graph)];
  if (!graphs.some((graph) => graph.find(from.values).canWin && !graph.find(to.values).canWin)) {
    return "was dead before its last command";
  }
  const isIdle = unhurried.find(from.values) === unhurried.find(to.values);
  return isIdle && !deadlines.some((timer) => hastens(step, timer)) ? "is only dawdling" : null;
}

function* unreachedFaults({ unreached }, oracle) {
  const parts = partsOf(oracle);
  for (const place of unreached.filter(({ proved }) => proved).map(placeOf)) {
    if (!parts.some((part) => part.place === place && !part.isReached)) yield `${place} is called unreached`;
  }
}

function* scoreFaults({ bestScore }, { real }) {
  if (!bestScore) return;
  const { score, proved } = bestScore;
  if (real.bestScore === null || score > real.bestScore || (proved && score < real.bestScore)) {
    yield `the best score is ${real.bestScore}, not ${proved ? "" : "at least "}${score}`;
  }
}

/** The rules, endings, rooms and things. One is forgiven if only a deadline keeps it out of reach, or sets it off. */
function partsOf({ story, real, unhurried, deadlines }) {
  const ringing = deadlines.flatMap(({ effects }) => [...effectsIn(effects)]).map(({ site }) => site);
  const sites = story.sites.map(({ kind, at }, site) => ({
    place: placeOf({ kind: kind === "win" || kind === "lose" ? "ending" : "rule", ...at }),
    isReached: real.reached.sites.has(site),
    isForgiven: unhurried.reached.sites.has(site) || ringing.includes(site),
  }));
  // The warning about a thing stands for its parts.
  const isOnUnseenWhole = (index) =>
    story.entities[index].traits?.part && !real.reached.places.has(story.variables[story.entities[index].place].start);
  const entities = [...story.entities.entries()]
    .filter(([, { kind }]) => kind !== "marker")
    .map(([index, { kind, at }]) => ({
      place: placeOf({ kind, ...at }),
      isReached: real.reached.places.has(index),
      isForgiven: unhurried.reached.places.has(index) || isOnUnseenWhole(index),
    }));
  return [...sites, ...entities];
}
