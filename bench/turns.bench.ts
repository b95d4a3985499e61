// Turns a second, text in and text out, through the built package: against inkjs on the same small game, and in a
// large story against a smaller one. Contestants take turns, and each is timed by CPU time.

import { Compiler } from "inkjs/full";
import { createGame, loadStory } from "../dist/index.js";

const ROUNDS = 9;
const ROUND_MS = 300;

const TEXT = {
  hall: "A draughty hall, with a study to the north.",
  study: "Books rise to the ceiling. The hall is south.",
  lamp: "It is dented, but it works.",
};

const SMALL_STORY = `
clew: 1
title: Two rooms
rooms:
  hall: { name: Hall, description: "${TEXT.hall}", exits: { north: study } }
  study: { name: Study, description: "${TEXT.study}" }
things:
  brass_lamp: { in: hall, description: "${TEXT.lamp}" }
  chest: { in: study, fixed: true, container: true, open: false }
  coin: { in: chest }
`;

const INK_WORLD = `
VAR room = "hall"
VAR lamp = "hall"
VAR open = false
VAR line = ""
-> describe
== describe
{room == "hall": Hall|Study}
{room == "hall": ${TEXT.hall}|${TEXT.study}}
{lamp == room: You can see a brass lamp here.}
{room == "study": You can see a chest here.}
-> turn
== turn`;

// Ink has no parser. Here its player picks the choice with the same words, among those that make sense.
const INK_CHOICES = `${INK_WORLD}
+ [look] -> describe
+ {lamp == room} [take the lamp] Taken.
  ~ lamp = "player"
+ {lamp == room or lamp == "player"} [x lamp] ${TEXT.lamp}
+ {lamp == "player"} [drop lamp] Dropped.
  ~ lamp = room
+ {room == "hall"} [go north]
  ~ room = "study"
  -> describe
+ {room == "study"} [s]
  ~ room = "hall"
  -> describe
+ {room == "study" and not open} [open chest] You open the chest. In the chest you see a coin.
  ~ open = true
+ {room == "study" and open} [close the chest] You close the chest.
  ~ open = false
- -> turn
`;

// Here it is handed the line, checks nothing and lists no choices: less work than Clew does.
const INK_LINES = `${INK_WORLD}
+ [>]
-
{line:
- "look": -> describe
- "take the lamp": Taken.
  ~ lamp = "player"
- "x lamp": ${TEXT.lamp}
- "drop lamp": Dropped.
  ~ lamp = room
- "go north":
  ~ room = "study"
  -> describe
- "s":
  ~ room = "hall"
  -> describe
- "open chest": You open the chest. In the chest you see a coin.
  ~ open = true
- "close the chest": You close the chest.
  ~ open = false
}
-> turn
`;

const SMALL_SCRIPT = ["look", "take the lamp", "x lamp", "go north", "open chest", "close the chest", "s", "drop lamp"];

/** Plays a script through once, ending as it began, and says how many turns that was. */
type Lap = () => number;

function clewLap(source: string, script: string[]): Lap {
  const game = createGame(loadStory(source), { seed: 1 });
  let turns = 0;
  return () => {
    for (const line of script) {
      const reply = game.command(line);
      if (reply.turns !== ++turns || reply.text.includes("can't")) throw new Error(`${line}: ${reply.text}`);
    }
    return script.length;
  };
}

function inkLap(source: string, script: string[]): Lap {
  const story = new Compiler(source).Compile();
  story.ContinueMaximally();
  return () => {
    for (const line of script) {
      if (source === INK_LINES) story.variablesState.line = line;
      story.ChooseChoiceIndex(story.currentChoices.findIndex(({ text }) => text === line || text === ">"));
      if (story.ContinueMaximally() === "") throw new Error(`${line}: no reply`);
    }
    return script.length;
  };
}

/** A ring of rooms, each with two things and a rule of the story's, and a script that goes all the way round. */
function ring(size: number): Lap {
  const rooms = Array.from({ length: size }, (_, room) => room);
  const source = [
    "clew: 1\ntitle: A ring\nrooms:",
    ...rooms.map((n) => `  room${n}: { description: "Room number ${n}.", exits: { east: room${(n + 1) % size} } }`),
    "things:",
    ...rooms.map((n) => `  lamp${n}: { in: room${n}, name: brass lamp, description: "${TEXT.lamp}" }`),
    ...rooms.map((n) => `  chest${n}: { in: room${n}, name: chest, fixed: true, container: true, open: false }`),
    "rules:",
    ...rooms.map((n) => `  - { on: examine chest${n}, when: has lamp${n}, say: It has a crest. }`),
  ].join("\n");
  const visit = ["look", "take the lamp", "x lamp", "x chest", "open chest", "close the chest", "drop lamp", "e"];
  return clewLap(
    source,
    rooms.flatMap(() => visit),
  );
}

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function rate(lap: Lap): number {
  const start = cpuMilliseconds();
  let turns = 0;
  while (cpuMilliseconds() - start < ROUND_MS) for (const before = turns; turns < before + 500; ) turns += lap();
  return (turns * 1000) / (cpuMilliseconds() - start);
}

/** The median rate of each. */
function race(measures: (() => number)[], count = ROUNDS): number[] {
  const rounds = Array.from({ length: count }, () => measures.map((measure) => measure()));
  return measures.map((_, at) => rounds.map((round) => round[at]).sort((a, b) => a - b)[count >> 1]);
}

const steady = (lap: Lap) => () => rate(lap);

/** A first lap meets every room for the first time, so nothing about it has been worked out yet. */
const firstLaps = (size: number) => () => {
  const laps = Array.from({ length: 1000 / size }, () => ring(size));
  const start = cpuMilliseconds();
  return (laps.reduce((turns, lap) => turns + lap(), 0) * 1000) / (cpuMilliseconds() - start);
};

const [choices, lines, clew] = race([
  steady(inkLap(INK_CHOICES, SMALL_SCRIPT)),
  steady(inkLap(INK_LINES, SMALL_SCRIPT)),
  steady(clewLap(SMALL_STORY, SMALL_SCRIPT)),
]);
const ink = Math.max(choices, lines);
const [hundred, thousand] = race([steady(ring(100)), steady(ring(1000))]);
const [newHundred, newThousand] = race([firstLaps(100), firstLaps(1000)], 5);

const row = (turns: number, compared = "") => ({ "turns a second": Math.round(turns), compared });
console.table({
  "inkjs, picking choices": row(choices),
  "inkjs, handed the line": row(lines),
  "Clew, small game": row(clew, `${(clew / ink).toFixed(1)} × the faster inkjs (target: 10 or more)`),
  "100 rooms": row(hundred),
  "1,000 rooms": row(thousand, `a turn costs ${(hundred / thousand).toFixed(2)} × (target: 2 or less)`),
  "100 rooms, first visits": row(newHundred),
  "1,000 rooms, first visits": row(newThousand, `a turn costs ${(newHundred / newThousand).toFixed(2)} ×`),
});
