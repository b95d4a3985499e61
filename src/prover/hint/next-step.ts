import { fold } from "../../core/fold.ts";
import { knownRoomOf } from "../../engine/knowledge.ts";
import { secretText } from "../../engine/machine/typed.ts";
import type { StoryGame } from "../../engine/story-game.ts";
import { roomAt, thingAt } from "../../story/entities.ts";
import { PLAYER, type Place } from "../../story/form.ts";
import { candidateCount, isGuess, isKnown, secretsTyped } from "../search/secrets.ts";
import { typedLinesIn } from "../search/typed-lines.ts";
import type { Route } from "./route.ts";

/** The next thing to do on a route, and the walk to it. It holds no secret that the player does not know. */
export interface Step {
  /** Where it is done; or, if the way there is new to the player, the last room on it that they know. */
  room: Place;
  isBeyond: boolean;
  /** `burden`: something is put down to make room. `walk`: the player must go somewhere, and knows nothing more. */
  kind: "deed" | "burden" | "walk";
  /** Only those that the player has seen. */
  things: Place[];
  verb: string;
  /** What to type, from the very next command on. */
  lines: string[];
  /** If the very next command needs a secret that nothing gives away: that command, with a gap for it. */
  riddle: string | null;
  /** How many values fit the clue to a secret among the lines. */
  candidates: number;
}

/** A longer list is more than a player can keep in mind. */
const MAX_LINES = 8;

/** Plays on in the game, which must be a copy of the player's. */
export function nextStep(game: StoryGame, route: Route): Step {
  const { story, machine } = game;
  const { world, rulebook } = machine;
  const stop = route.findIndex(({ room }, at) => route[at + 1] === undefined || route[at + 1].room === room);
  const { words } = route[stop].command;
  let end = stop + 1;
  while (words[0] === "wait" && route[end]?.command.words[0] === "wait") end++;
  const legs = route.slice(0, end);
  const firstNew = legs.findIndex(({ room }) => !world.values[roomAt(story, room).visited]);
  const unknown = story.secrets.filter((secret) => !isKnown(machine, secret));
  const hidden = unknown.flatMap((secret) => fold(secretText(secret, world.values)).split(" "));
  const isBurden = story.carryLimit !== null && words[0] === "drop" && route[stop + 1]?.command.words[0] === "take";
  const atHand = [...world.contents(PLAYER), ...world.contents(route[stop].room)];
  const thingCalled = (word: string) =>
    story.twoWords
      ? atHand.find((thing) => thingAt(story, thing).aliases.includes(word))
      : rulebook.thingByWord.get(word);
  const named = words.slice(1).flatMap((word) => (hidden.includes(word) ? [] : (thingCalled(word) ?? [])));
  const things = named.filter((thing) => knownRoomOf(world, thing) !== undefined);
  const isWalk = words[0] === "go" || (stop > 0 && named.length > 0 && things.length === 0);

  const step: Step = {
    room: legs[firstNew > 0 ? firstNew - 1 : stop].room,
    isBeyond: firstNew > 0 || (stop === route.length - 1 && words[0] === "go"),
    kind: isWalk ? "walk" : isBurden ? "burden" : "deed",
    things,
    verb: "",
    lines: [],
    riddle: null,
    candidates: 1,
  };
  let isTelling = true;
  for (const { command } of legs) {
    const secrets = secretsTyped(machine, command);
    // A secret that the walk is yet to show is not known now.
    const isSpoiler = secrets.some((secret) => unknown.includes(secret)) || isGuess(machine, command);
    const [line] = typedLinesIn(game, [command]);
    const safeWords = line.split(" ").map((word) => (hidden.includes(fold(word)) ? "…" : word));
    step.verb = isSpoiler ? safeWords[0] : line.split(" ")[0];
    if (isSpoiler && isTelling && step.lines.length === 0) step.riddle = safeWords.join(" ").replace(/…( …)+/g, "…");
    isTelling &&= !isSpoiler && step.lines.length < MAX_LINES;
    if (!isTelling) continue;
    step.lines.push(line);
    for (const secret of secrets) step.candidates *= candidateCount(machine, secret);
  }
  return step;
}
