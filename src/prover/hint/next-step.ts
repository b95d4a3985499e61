import { fold } from "../../core/fold.ts";
import { knownRoomOf } from "../../engine/knowledge.ts";
import { asHeard, secretAsHeard } from "../../engine/machine/typed.ts";
import type { StoryGame } from "../../engine/story-game.ts";
import { roomAt, thingAt } from "../../story/entities.ts";
import { orderedIn, PLAYER, type Place, type Text } from "../../story/form.ts";
import { catalogueOf } from "../planner/catalogue.ts";
import { candidateCount, isKnown } from "../planner/fair-play.ts";
import { linesIn } from "../planner/lines.ts";
import type { Route } from "../planner/route.ts";
import type { Way } from "../planner/way-to-win.ts";
import { waitingIn } from "../task/waiting.ts";
import { authorsHints } from "./authors-hints.ts";

/** The next thing to do on a route, and the walk to it. It holds no secret that the player does not know. */
export interface NextStep {
  /** Where it is done; or, if the way there is new to the player, the last room on it that they know. */
  room: Place;
  isBeyond: boolean;
  /**
   * `burden`: something is put down to make room. `walk`: the player must go somewhere, and knows nothing more.
   * `order`: the first of `things` is told to do something.
   */
  kind: "deed" | "burden" | "walk" | "order";
  /** Only those that the player has seen. */
  things: Place[];
  verb: string;
  /** What to type, from the very next command on. */
  lines: string[];
  /** If the very next command needs a secret that nothing gives away: that command, with a gap for it. */
  riddle: string | null;
  /** How many values fit the clue to a secret among the lines. */
  candidates: number;
  /** The author's own words for what is done in `room`. */
  hints: Text[];
}

/** A longer list is more than a player can keep in mind. */
const MAX_LINES = 8;

/** Plays on in the game, which must be a copy of the player's. */
export function nextStep(game: StoryGame, { task, moves }: Way, route: Route): NextStep {
  const { story, machine } = game;
  const { world } = machine;
  const stop = route.findIndex(({ room }, at) => (route[at + 1]?.room ?? room) === room);
  const { operator } = moves[stop];
  let end = stop + 1;
  while (operator === waitingIn(task) && moves[end]?.operator === operator && end < MAX_LINES) end++;
  const firstNew = route.slice(0, end).findIndex(({ room }) => !world.values[roomAt(story, room).visited]);
  const unknown = story.secrets.filter((secret) => !isKnown(machine, secret));
  const hidden = unknown.flatMap((secret) => secretAsHeard(secret, world.values).split(" "));
  const isHidden = (word: string): boolean => hidden.includes(asHeard(fold(word)));
  const named = thingsNamed(
    game,
    operator.command.words.slice(1).filter((word) => !isHidden(word)),
    route[stop].room,
  );
  const things = named.filter((thing) => knownRoomOf(world, thing) !== undefined);

  const told: Pick<NextStep, "verb" | "lines" | "riddle" | "candidates"> = {
    verb: "",
    lines: [],
    riddle: null,
    candidates: 1,
  };
  const loads: number[] = [];
  let isTelling = true;
  const lastKnown = firstNew > 0 ? firstNew - 1 : stop;
  let hints: Text[] = [];
  for (const [at, move] of moves.slice(0, end).entries()) {
    if (at === lastKnown) hints = authorsHints(game, move.operator.command);
    const { secrets } = move.operator;
    // A secret that the walk is yet to show is not known now.
    const isSpoiler = secrets.some((secret) => unknown.includes(secret) || !isKnown(machine, secret));
    loads.push(world.contents(PLAYER).length);
    const [line] = linesIn(game, [move], task);
    const safeWords = line.split(" ").map((word) => (isHidden(word) ? "…" : word));
    told.verb = isSpoiler ? safeWords[0] : line.split(" ")[0];
    if (isSpoiler && isTelling && told.lines.length === 0) told.riddle = safeWords.join(" ").replace(/…( …)+/g, "…");
    isTelling &&= !isSpoiler && told.lines.length < MAX_LINES;
    if (!isTelling) continue;
    told.lines.push(line);
    for (const secret of secrets) told.candidates *= candidateCount(task, secret);
  }
  const isOnlyWalking = named.length === 0 && end === stop + 1 && world.here !== route[stop].room;
  const isLighter =
    world.contents(PLAYER).length < loads[stop] && things.every((thing) => world.placeOf(thing) === world.here);
  const isBurden = isLighter && catalogueOf(task).loads.has(moves[end]?.operator);
  const isWalk = isOnlyWalking || (stop > 0 && named.length > 0 && things.length === 0);
  const isOrder = orderedIn(operator.command) !== undefined && things[0] === named[0];
  return {
    room: route[lastKnown].room,
    isBeyond: firstNew > 0 || isOnlyWalking,
    kind: isWalk && told.riddle === null ? "walk" : isBurden ? "burden" : isOrder ? "order" : "deed",
    things,
    hints,
    ...told,
  };
}

/** In a two-word story a noun is only a word, which may be the alias of something at hand. */
function thingsNamed({ story, machine: { world, rulebook } }: StoryGame, words: string[], room: Place): Place[] {
  const atHand = [...world.contents(PLAYER), ...world.contents(room)];
  const byAlias = (word: string): Place | undefined =>
    atHand.find((thing) => thingAt(story, thing).aliases.includes(word));
  return words.flatMap((word) => (story.twoWords ? byAlias(word) : rulebook.thingByWord.get(word)) ?? []);
}
