import type { Chooser } from "../../core/chance.ts";
import type { Status } from "../../core/game.ts";
import { roomAt } from "../../story/entities.ts";
import type { Command, Exit, Expr, Story } from "../../story/form.ts";
import type { MessageKey } from "../../story/library/messages/index.ts";
import { evaluate } from "./evaluate.ts";
import { Narrator } from "./narrator.ts";
import type { About } from "./prose.ts";
import { type Rulebook, rulebookOf } from "./rulebook.ts";
import { NO_SCOPE, type Scope } from "./scope.ts";
import { newAction, type Stage, Turn } from "./turn.ts";
import { replyToUnanswered } from "./unanswered.ts";
import { NO_SHOWINGS, type Variety } from "./variety.ts";
import { World } from "./world.ts";

export { EndlessChain } from "./turn.ts";

export interface TurnResult {
  text: string;
  /** False when nothing happened at all: the game is over, or no rule caught input that was not understood. */
  handled: boolean;
  tookTurn: boolean;
  /** The library carried the action out. */
  succeeded: boolean;
}

const UNHANDLED: TurnResult = { text: "", handled: false, tookTurn: false, succeeded: false };
const TEN_DIGITS: number[] = new Array(10).fill(1);

/** Plays a compiled story, one canonical command at a time. */
export class Machine implements Stage {
  readonly world: World;
  readonly rulebook: Rulebook;
  readonly narrator: Narrator;
  readonly variety: Variety;
  status: Status = "playing";
  turns = 0;
  onMark?: (site: number) => void;

  constructor(
    readonly story: Story,
    public chooser: Chooser,
  ) {
    this.world = new World(story);
    this.rulebook = rulebookOf(story);
    this.narrator = new Narrator(this.world, () => this.turns);
    this.variety = this.narrator.prose.variety;
  }

  /** Begins afresh, and returns the opening. */
  start(): string {
    const { world, story } = this;
    this.load(undefined, "playing", 0);
    this.variety.showings = NO_SHOWINGS;
    world.set(roomAt(story, world.here).visited, 1);
    for (const { value } of story.secrets) if ("slot" in value) world.set(value.slot, this.drawDigits(value.digits));
    const turn = new Turn(this);
    this.narrator.flush();
    turn.happen(story.intro);
    this.narrator.room();
    this.#finish(turn);
    return this.narrator.flush();
  }

  drawDigits(count: number): number {
    let number = 0;
    for (let digit = 0; digit < count; digit++) number = number * 10 + this.chooser.choose(TEN_DIGITS);
    return number;
  }

  /** One whole turn. If it throws, nothing has changed. */
  perform(command: Command): TurnResult {
    if (this.status !== "playing") return UNHANDLED;
    const { moment } = this.world;
    const { showings } = this.variety;
    try {
      return this.#play(command);
    } catch (error) {
      this.world.rewind(moment);
      this.variety.showings = showings;
      this.narrator.flush();
      throw error;
    }
  }

  checkpoint(): () => void {
    const { status, turns } = this;
    const { moment } = this.world;
    const { showings } = this.variety;
    return () => {
      this.variety.showings = showings;
      this.world.rewind(moment);
      this.status = status;
      this.turns = turns;
    };
  }

  /** Showing a text notes the secrets in it as shown, but only a turn may change a game. */
  unnoticed<T>(look: () => T): T {
    const rewind = this.checkpoint();
    const { repeats } = this.variety;
    this.variety.repeats = true;
    const seen = look();
    this.variety.repeats = repeats;
    rewind();
    return seen;
  }

  /** Takes on another state. Earlier checkpoints still lead back from it. */
  load(values: ArrayLike<number> | undefined, status: Status, turns: number): void {
    this.world.load(values);
    this.status = status;
    this.turns = turns;
  }

  describeRoom(): string {
    return this.narrator.describer.room();
  }

  message(key: MessageKey, about?: About): string {
    return this.narrator.prose.message(key, about);
  }

  /** The exits that lead somewhere and are not hidden. */
  exits(): Exit[] {
    return this.narrator.describer.exits();
  }

  holds(test: Expr, scope: Scope = NO_SCOPE): boolean {
    return evaluate(this.world, test, scope) !== 0;
  }

  #play(command: Command): TurnResult {
    const { world, narrator } = this;
    const literal = this.story.parser === "literal";
    const scoreBefore = world.score;
    const turn = new Turn(this);
    const action = newAction();
    const viewHasChanged = this.story.twoWords && !narrator.silent ? this.#watchView() : undefined;

    let handled = command.understood && turn.offer(command, action, true);
    if (!handled && (literal || !command.understood)) {
      handled = turn.tryRules(this.rulebook.lastResorts(command, world.here), action);
    }
    if (!handled && !command.understood && !literal) return UNHANDLED;
    if (!handled && !narrator.silent) narrator.message(...replyToUnanswered(this, command));
    turn.conclude(action);
    turn.describeIfMoved();

    if (!action.free) this.#passTime(turn);
    const goesOn = turn.endings.won === undefined && turn.endings.lost === undefined;
    if (viewHasChanged && goesOn && (turn.owesDescription || viewHasChanged())) narrator.room();
    this.#finish(turn, world.score - scoreBefore, command.words[0]);
    return { text: narrator.flush(), handled: true, tookTurn: !action.free, succeeded: action.succeeded };
  }

  /** Tells later whether the light has changed, or something has come into sight. */
  #watchView(): () => boolean {
    const { world } = this;
    const [wasDark, seen] = [world.isDark(), world.inSight()];
    return () => world.isDark() !== wasDark || world.inSight().some((x) => !seen.includes(x) && !world.has(x));
  }

  #passTime(turn: Turn): void {
    const { world, story } = this;
    if (story.eachTurn.length > 0) {
      turn.happen(story.eachTurn);
      turn.describeIfMoved();
    }
    for (const { left, running, effects } of story.timers) {
      if (!world.values[running]) continue;
      world.set(left, world.values[left] - 1);
      if (world.values[left] > 0) continue;
      world.set(running, 0);
      turn.happen(effects);
      turn.describeIfMoved();
    }
    this.turns += 1;
  }

  #announceScore(change: number): void {
    if (change === 0) return;
    const points = this.narrator.describer.points(Math.abs(change));
    this.narrator.message(change > 0 ? "score.up" : "score.down", { given: { points } });
  }

  /** The last word of a turn is its ending, or else its menu. Points come after the text that tells what earned them. */
  #finish({ endings, menu }: Turn, scoreChange = 0, firstWord = ""): void {
    const { narrator } = this;
    if (endings.lost === undefined && endings.won === undefined) {
      this.#announceScore(scoreChange);
      const due = menu?.due(/^\d+$/.test(firstWord));
      if (due) narrator.show(due, NO_SCOPE);
      return;
    }
    const status = endings.lost === undefined ? "won" : "lost";
    this.status = status;
    narrator.add(endings[status] as string);
    this.#announceScore(scoreChange);
    narrator.message(`end.${status}`);
    if (this.world.score !== 0) narrator.add(narrator.describer.tally("end.score", this.turns));
    narrator.message("end.options");
  }
}
