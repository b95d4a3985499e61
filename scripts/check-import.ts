// Checks `clew import` on outside games: `npx tsx scripts/check-import.ts FOLDER [SECONDS_PER_PROOF]`.
// FOLDER holds games/, replays/ and a README.md with a table of each game's file and winning text.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join, parse } from "node:path";
import { isTreasure, readDatabase } from "../src/author/import/database.ts";
import { Budget } from "../src/prover/budget.ts";
import { solve } from "../src/prover/planner/solve.ts";
import { DEFAULT_TIME_LIMIT, type Proof, prove } from "../src/prover/prove.ts";
import { randomGameFile } from "../test/author/import/game-file.ts";
import { compare, type Player, type Trial, typing, wandering } from "./check-import/against-scottfree.ts";
import { comparable, differences, Played } from "./check-import/state.ts";

const [folder, proofSeconds = DEFAULT_TIME_LIMIT] = process.argv.slice(2);
const SOLVE_CPU_SECONDS = 60;
/** A game with no more rooms than this must be proved completely. */
const SMALL_GAME = 10;
const [RANDOM_GAMES, WANDERINGS, TURNS] = [60, 12, 80];
/** The first sets off no chance event, and the last all of them. */
const ROLLS = [99, 40, 7, 0];
const [QUIET] = ROLLS;

const tally = { passed: 0, failed: 0 };
const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

/** The work returns what it found, and throws if that is wrong. */
async function check(what: string, work: () => string | Promise<string>): Promise<void> {
  const began = cpuSeconds();
  try {
    console.log(`ok    ${what}: ${await work()} (${(cpuSeconds() - began).toFixed(1)} s)`);
    tally.passed++;
  } catch (error) {
    console.log(`FAIL  ${what}: ${(error as Error).message}`);
    tally.failed++;
  }
}

function insist(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}

function scottFree(): string {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/games"];
  const program = folders.map((each) => join(each, "scottfree")).find(existsSync);
  insist(program, "scottfree is not installed");
  return program;
}

interface Game {
  file: string;
  win: string;
}

const read = (...path: string[]) => readFileSync(join(folder, ...path), "utf8");
const linesOf = ({ file }: Game, ending: string) =>
  read("replays", parse(file).name + ending)
    .trimEnd()
    .split("\n");

function replay(game: Game): string {
  const played = new Played(read("replays", game.file), [game.win]);
  const [lines, records] = [linesOf(game, ".txt"), linesOf(game, ".jsonl").map((line) => JSON.parse(line))];
  insist(records.length === lines.length + 1, "the commands and the transcript differ in length");
  records.forEach(({ text, state }, turn) => {
    const said = turn === 0 ? played.opening : played.command(lines[turn - 1]);
    const faults = differences(played.state(records[0].state.light), state);
    if (said !== comparable(text)) faults.push(`says "${said}", not "${text}"`);
    insist(faults.length === 0, `turn ${turn}: ${faults.join("; ")}`);
  });
  insist(played.game.machine.status === "won", "the commands do not win");
  return `${lines.length} commands`;
}

async function inBoth(trial: Trial, player: Player) {
  const comparison = await compare(scottFree(), trial, player);
  insist(comparison.faults.length === 0, comparison.faults.join("\n"));
  return comparison;
}

async function wander(runs: { source: string; wins: string[]; lead: string[] }[]): Promise<string> {
  let [commands, endings] = [0, 0];
  for (const [seed, { source, wins, lead }] of runs.entries()) {
    const comparison = await inBoth({ source, wins, roll: ROLLS[seed % ROLLS.length] }, wandering(seed, lead, TURNS));
    commands += Math.max(0, comparison.commands - lead.length);
    if (comparison.last.state === null) endings++;
  }
  return `${commands} random commands, ${endings} endings`;
}

async function solved(game: Game, version: "games" | "replays"): Promise<string> {
  const source = read(version, game.file);
  const played = new Played(source, [game.win]);
  const began = cpuSeconds();
  // The budget goes by the clock, which runs on while other work has the processor.
  const { lines } = solve(played.game.story, 1, new Budget(5 * SOLVE_CPU_SECONDS));
  const seconds = cpuSeconds() - began;
  insist(lines, "no win was found");
  insist(seconds < SOLVE_CPU_SECONDS, `it took ${seconds.toFixed(0)} s`);
  const last = lines.map((line) => played.command(line)).at(-1);
  insist(played.game.machine.status === "won" && last?.includes(game.win), "the walkthrough does not win");
  if (version === "replays") {
    insist(
      (await inBoth({ source, wins: [game.win], roll: QUIET }, typing(lines))).last.text.includes(game.win),
      "it fails in ScottFree",
    );
  }
  return `${lines.length} commands, found in ${seconds.toFixed(1)} s`;
}

function proved(game: Game): Proof {
  const source = read("games", game.file);
  const proof = prove(new Played(source, [game.win]).game.story, { timeLimit: Number(proofSeconds) });
  insist(proof.winnable, proof.summary.join(" "));
  insist(proof.complete || readDatabase(source).rooms.length > SMALL_GAME, "the proof is not complete");
  return proof;
}

/** Commands that can bring an item back into play. */
const FETCHING = [52, 53, 62, 69, 72, 74, 75];

/** Goes by ScottFree's state and the game's own file, and by nothing that the prover says. */
async function confirmDeadEnd(proofs: Map<Game, Proof>): Promise<string> {
  for (const [game, { deadEnds }] of proofs) {
    const source = read("games", game.file);
    const { items, actions, treasuresNeeded } = readDatabase(source);
    const canReturn = (item: number) =>
      actions.some(
        ({ commands, parameters }) => parameters.includes(item) && commands.some((each) => FETCHING.includes(each)),
      );
    for (const { commands } of game.win.startsWith("Well done") ? deadEnds : []) {
      const { state } = (await inBoth({ source, wins: [game.win], roll: QUIET }, typing(commands))).last;
      const left = items.filter((item, at) => isTreasure(item) && (state?.items[at] !== 0 || canReturn(at)));
      if (left.length < treasuresNeeded) {
        return `${game.file} has ${left.length} of ${treasuresNeeded} treasures left after: ${commands.join(", ")}`;
      }
    }
  }
  throw new Error("no reported dead end could be confirmed");
}

if (!folder) throw new Error("Name the folder of games.");
const games = [...read("README.md").matchAll(/^\| `(.+?)` \|.+?\| (.+?) \|/gm)].map(([, file, win]) => ({ file, win }));
insist(games.length > 0, "The README.md lists no game.");

for (const game of games) await check(`${game.file} replays`, () => replay(game));
for (const game of games) {
  const [source, lines] = [read("games", game.file), linesOf(game, ".txt").map((line) => line.split("\t")[0])];
  const leads = Array.from({ length: WANDERINGS }, (_, at) => lines.slice(0, (lines.length * at) / WANDERINGS));
  await check(`${game.file} plays as in ScottFree`, () =>
    wander(leads.map((lead) => ({ source, wins: [game.win], lead }))),
  );
}
await check("random games play as in ScottFree", () =>
  wander(
    Array.from({ length: RANDOM_GAMES }, (_, seed) => ({
      source: randomGameFile(seed),
      wins: ["Well done"],
      lead: [],
    })),
  ),
);
for (const game of games) {
  await check(`${game.file} is solved with chance`, () => solved(game, "games"));
  await check(`${game.file} is solved without`, () => solved(game, "replays"));
}
const proofs = new Map<Game, Proof>();
for (const game of games) {
  await check(`${game.file} is proved`, () => {
    const { complete, deadEnds } = proofs.set(game, proved(game)).get(game) as Proof;
    return `winnable, ${deadEnds.length} dead ends${complete ? " in all" : " found, the rest undecided"}`;
  });
}
await check("a dead end holds in ScottFree", () => confirmDeadEnd(proofs));

console.log(`${tally.passed} passed, ${tally.failed} failed`);
process.exitCode = tally.failed > 0 ? 1 : 0;
