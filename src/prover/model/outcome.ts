import type { Place, Slot } from "../../story/form.ts";
import { type Bdd, NEVER } from "../diagrams/bdd.ts";
import type { Move } from "../moves.ts";
import type { Draft } from "./draft.ts";
import { SymbolicTurn } from "./symbolic-turn.ts";
import { SymbolicWorld } from "./symbolic-world.ts";

/** Something whose reachability is asked: an index into `Story.sites`, a room entered or a thing seen. */
export interface Sight {
  kind: "site" | "room" | "thing";
  index: number;
}

/** What a model has to answer, besides whether a win can be reached. The more is asked, the less can be left out. */
export interface Question {
  /** No secret is typed before it is known. */
  fair?: boolean;
  /** The score at each win. */
  score?: boolean;
  sights?: readonly Sight[];
  /** Asks less: of the locks that nothing needs locked, the player locks only these again, given by their flags. */
  relocking?: readonly Slot[];
}

/** What one move does in one room, in every state. */
export interface Outcome {
  move: Move;
  room: Place;
  /** Where the player may make the move. */
  allowed: Bdd;
  turn: SymbolicTurn;
}

/** Plays moves symbolically, each once. */
export class Outcomes {
  readonly all: Outcome[] = [];
  readonly #played = new Map<string, Outcome | null>();

  constructor(
    private readonly draft: Draft,
    private readonly fair: boolean,
  ) {}

  /** In its own room, or else wherever its things may be in sight. */
  play(move: Move, rooms: readonly Place[] = this.draft.whereabouts.rooms): void {
    const candidates = move.mustSee.map((thing) => this.draft.whereabouts.roomsOf(thing));
    const lists = [move.room === null ? rooms : [move.room], ...candidates].sort((a, b) => a.length - b.length);
    const everywhere = this.draft.whereabouts.rooms;
    for (const room of lists[0]) {
      if (lists.every((list, index) => index === 0 || list === everywhere || list.includes(room)))
        this.playIn(move, room);
    }
  }

  playIn(move: Move, room: Place): Outcome | null {
    const key = `${room} ${move.command.understood} ${move.mustSee} ${move.command.words.join(" ")}`;
    let outcome = this.#played.get(key);
    if (outcome === undefined) {
      outcome = this.#workOut(move, room);
      this.#played.set(key, outcome);
      if (outcome) this.all.push(outcome);
    }
    return outcome;
  }

  #workOut(move: Move, room: Place): Outcome | null {
    const { bdd, story, math } = this.draft;
    bdd.budget.check();
    const before = new SymbolicWorld(this.draft, room);
    let allowed = bdd.all(move.mustSee.map((thing) => before.sees(thing)));
    if (allowed === NEVER) return null;
    const turn = new SymbolicTurn(this.draft, room);
    turn.play(move.command);
    for (const [index, right] of this.fair ? turn.world.guesses : []) {
      const { known, shown } = story.secrets[index];
      allowed = bdd.minus(allowed, bdd.minus(right, known ? before.test(known) : math.isTrue(before.get(shown))));
    }
    return { move, room, allowed, turn };
  }
}
