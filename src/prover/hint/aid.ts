import type { StoryGame } from "../../engine/story-game.ts";
import type { KnownWin, Route } from "../planner/route.ts";
import { type Advice, advise } from "./advise.ts";
import { hintText } from "./wording.ts";

/** As a session asks: see `HintRequest`. */
export interface Request {
  asked: number;
  past: { depth: number; visit<T>(undos: number, read: () => T): T };
}

export interface HintOptions {
  /** For the first search in a state, and for each further one while none finds anything. */
  seconds?: readonly number[];
  knownWins?: Iterable<KnownWin>;
}

const UNKNOWN: Advice = { is: "unknown" };

/** Answers HINT. It remembers its route, so that one hint follows on from another. */
export function hintAid(
  game: StoryGame,
  { seconds = [4, 10, 20], knownWins }: HintOptions = {},
): (request: Request) => string {
  let advice: Advice = UNKNOWN;
  let route: Route | undefined;
  let failures = 0;
  let advisedIn = "";
  const think = ({ past }: Request): Advice => {
    try {
      return advise(game.story, {
        now: game.snapshot(),
        past: { depth: past.depth, at: (undos) => past.visit(undos, () => game.snapshot()) },
        route,
        knownWins,
        seconds: seconds[Math.min(failures, seconds.length - 1)],
      });
    } catch {
      // A fault in the prover may cost the player a hint, but never the game. `clew solve` shows the fault.
      return UNKNOWN;
    }
  };
  return (request) => {
    if (request.asked === 0) failures = 0;
    // A command that takes no turn may still use up some luck, or show a clue.
    const now = JSON.stringify(game.snapshot());
    if (request.asked === 0 || advice.is === "unknown" || now !== advisedIn) {
      advisedIn = now;
      advice = think(request);
      if (advice.is === "unknown") failures++;
      if (advice.is === "step") route = advice.route;
    }
    return hintText(game.machine, advice, request.asked - failures);
  };
}
