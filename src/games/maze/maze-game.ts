import { freshSeed } from "../../core/chance.ts";
import type { Game, GameIdentity, Json, Outcome, Reply } from "../../core/game.ts";
import { paragraphs } from "../../core/words.ts";
import { type Answer, completions, performLine, refuse, SIDE_WORDS, sideOfMove, vocabulary } from "../grid/commands.ts";
import { SIDES, type Side } from "../grid/grid.ts";
import { roomId } from "../grid/words.ts";
import { drawMaze, MARKS, windowOn } from "./drawing.ts";
import { Maze } from "./maze.ts";
import { Round } from "./round.ts";
import { type MazeOptions, MazeRules } from "./rules.ts";
import { readRound, writeRound } from "./snapshot.ts";
import { HELP, opening, result, solution, stretches, surroundings, whereabouts } from "./text.ts";
import { type MazeView, viewOf } from "./view.ts";

const VERBS = vocabulary({
  look: ["look", "l", "where", "exits", "time", "status", "score"],
  map: ["map", "m"],
  solution: ["solution", "solve", "show solution"],
  surrender: ["give up"],
});

const MAP_ROOM = { width: 77, height: 21 };
const OVER = "This round is over. RESTART begins another.";

/** The timed maze, a command at a time. Restoring a save brings back its difficulty and timer too. */
export class MazeGame implements Game<MazeView> {
  readonly #firstRules: MazeRules;
  readonly #firstSeed: number;
  #started?: Round;

  /** Throws a RangeError, worded for the player, at options out of range. */
  constructor({ seed = freshSeed(), ...options }: MazeOptions & { seed?: number } = {}) {
    this.#firstRules = new MazeRules(options);
    this.#firstSeed = this.#firstRules.seedFor(seed);
  }

  get rules(): MazeRules {
    return this.#started?.rules ?? this.#firstRules;
  }

  get identity(): GameIdentity {
    return { key: "maze", title: "The Maze", difficulty: this.rules.difficulty };
  }

  get seed(): number {
    return this.#started?.seed ?? this.#firstSeed;
  }

  get ranked(): boolean {
    return this.rules.kind !== "custom" && (this.#started?.ranked ?? true);
  }

  start(seed = this.seed, now = 0): string {
    this.#started = this.#newRound(seed, now);
    return opening(this.#started, now);
  }

  command(line: string, now = 0): Outcome {
    return performLine(line, (phrase) => this.#perform(phrase, now));
  }

  reply(text: string): Reply {
    const { status, score, moves, maze, player } = this.#round;
    const steps = maze.grid.exits(player).map((side) => `go ${side}`);
    const actions = status === "playing" ? [...steps, "look", "map"] : [];
    return { text, status, score, turns: moves, room: roomId(maze.grid.pointOf(player)), inventory: [], actions };
  }

  describe(now = 0): string {
    return whereabouts(this.#round, now);
  }

  view(now = 0): MazeView {
    return viewOf(this.#round, now);
  }

  snapshot(now = 0): Json {
    return writeRound(this.#round, now);
  }

  restore(snapshot: unknown, now = 0): void {
    this.#started = readRound(snapshot, now);
  }

  help(): string {
    return HELP;
  }

  complete(line: string): string[] {
    const moves = SIDES.flatMap((side) => [side, `go ${side}`, `run ${side}`]);
    return completions(line, [...moves, "look", "map", "solution", "give up"]);
  }

  /** Made on demand, so that a large maze is not carved once here and again by `start`. */
  get #round(): Round {
    this.#started ??= this.#newRound(this.#firstSeed, 0);
    return this.#started;
  }

  #newRound(wanted: number, now: number): Round {
    const seed = this.rules.seedFor(wanted);
    return new Round(this.rules, seed, Maze.generate(this.rules, seed), now);
  }

  #perform(phrase: string, now: number): Answer | undefined {
    const round = this.#round;
    const playing = round.status === "playing";
    const running = phrase.startsWith("run ");
    const side = running ? SIDE_WORDS.get(phrase.slice("run ".length)) : sideOfMove(phrase);
    if (side) return playing ? this.#move(side, running, now) : refuse(OVER);

    switch (VERBS.get(phrase)) {
      case "look":
        return { text: this.describe(now) };
      case "map": {
        const view = this.view(now);
        const key = `${MARKS.player} is you, ${MARKS.goal} is the goal, and ${MARKS.trail} is where you have been.`;
        return { text: paragraphs(drawMaze(view, windowOn(view, MAP_ROOM)).join("\n"), key) };
      }
      case "solution":
        if (!playing) return { text: solution(round) };
        round.helped = true;
        return { text: `${solution(round)} This round now scores 0.`, changed: true };
      case "surrender":
        if (!playing) return refuse(OVER);
        round.end("lost", now);
        return { text: paragraphs(result(round, now), solution(round)), changed: true };
      default:
        return undefined;
    }
  }

  #move(side: Side, running: boolean, now: number): Answer {
    const round = this.#round;
    const taken = running ? round.run(side, now) : round.step(side, now) ? [side] : [];
    if (taken.length === 0) return refuse(`A wall blocks the way ${side}. ${surroundings(round, now)}`);
    const arrival = round.status === "playing" ? surroundings(round, now) : result(round, now);
    return { text: running ? `You run ${stretches(taken)}. ${arrival}` : arrival, changed: true };
  }
}
