/** Puzzles that need rules of their own: a trade, a tool, a code, and a race against time. */

import { patternOf, piecesOf } from "../../edit/commands.ts";
import { declare } from "../../edit/declare.ts";
import { EditError, edit, ORDER } from "../../edit/manuscript.ts";
import { writePhrase, writeProse } from "../../edit/prose.ts";
import { itemsOf, tableOf } from "../../edit/yaml/data.ts";
import { orElse, picking, splitAtCommas } from "../bindings.ts";
import * as pick from "../pickers.ts";
import { proseOf, textOf } from "../values.ts";
import { addRule, addSentence, type Puzzle, rewardField, saying, solvedFlag, withReward } from "./puzzle.ts";

export const trade: Puzzle = {
  label: "a gift or a trade",
  fields: (survey) => [
    picking("person", "Who wants something", pick.people(survey), "Who wants something?"),
    picking("gift", "What they want", pick.portables(survey), "What do they want?"),
    rewardField(survey),
    saying("What the player reads on giving it", "“Just what I needed.”"),
  ],
  save: (survey, values) => {
    const [person, gift] = [textOf(values.person), textOf(values.gift)];
    if (survey.thing(gift)?.place === person)
      throw new EditError(`${survey.name(person)} has ${survey.the(gift)} already.`);
    return withReward(survey, values, {
      means: [person, gift],
      keeper: person,
      usual: `You hand {the ${gift}} to {the ${person}}.`,
      write: (manuscript, rewarding) =>
        addRule(
          manuscript,
          rewarding({ on: `give ${gift} to ${person}`, when: `has ${gift}` }, [
            { kind: "move", thing: gift, place: person },
          ]),
        ),
    });
  },
};

export const tool: Puzzle = {
  label: "a tool to use on something",
  fields: (survey, values) => [
    picking("target", "What it is used on", pick.things(survey, undefined, { sort: "fixed" }), "What needs the tool?"),
    picking("tool", "The tool", pick.portables(survey, { noun: "tool" }), "What is the tool?"),
    {
      key: "verb",
      type: "line",
      label: "The verb",
      question: `What does the player do to ${survey.the(textOf(values.target))}?`,
      help: "Put commas between several.",
      example: "cut, snip",
      required: true,
    },
    rewardField(survey),
    saying("What the player reads on doing it", "The rope parts."),
  ],
  save: (survey, values) => {
    const [target, tool] = [textOf(values.target), textOf(values.tool)];
    // "cut the rope" says no more than "cut".
    const verbOf = (typed: string) =>
      patternOf(piecesOf(typed, survey.manuscript).filter((piece) => "word" in piece && piece.word !== "with"));
    const [first = "", ...others] = splitAtCommas(textOf(values.verb).replaceAll(";", ","));
    const verb = verbOf(first);
    if (target === tool) throw new EditError("The tool can't be used on itself.");
    const wordings = [verb, ...others.map(verbOf)].flatMap((each) => [
      `${each} ${target}`,
      `${each} ${target} with ${tool}`,
    ]);
    const on = [...new Set([...wordings, `use ${tool} on ${target}`])];
    return withReward(survey, values, {
      means: [target, tool],
      usual: `You ${verb} {the ${target}} with {the ${tool}}.`,
      write: (manuscript, rewarding) => {
        const done = solvedFlag(manuscript, `${survey.name(target)} done`);
        const rule = rewarding({ on, when: `has ${tool} and not ${done}` }, [{ kind: "state", state: done }]);
        rule.set(
          "else",
          `{if ${done}}You have done that already.{else}You can't ${verb} {the ${target}} with your bare hands.{end}`,
        );
        addRule(manuscript, rule);
      },
    });
  },
};

export const code: Puzzle = {
  label: "a code to find and type",
  fields: (survey) => [
    picking(
      "device",
      "What it is typed on",
      pick.things(survey, ({ traits }) => !traits.person, { sort: "fixed", noun: "keypad or dial" }),
      "What is the code typed on?",
    ),
    picking(
      "clue",
      "Where it is written",
      pick.things(survey, ({ traits }) => !traits.person, { sort: "portable" }),
      "What is the code written on?",
    ),
    {
      key: "code",
      type: "line",
      label: "The code",
      question: "What is the code?",
      help: "Leave it empty for four digits, drawn afresh for each game.",
      asked: true,
    },
    rewardField(survey),
    saying("What the player reads on typing it", "The bolts slide back."),
  ],
  save: (survey, values) => {
    const [device, clue, value] = [textOf(values.device), textOf(values.clue), writePhrase(textOf(values.code))];
    const on = () => [
      "type $w*",
      "type in $w*",
      "type code $w*",
      ...["on", "in", "into"].map((word) => `type $w* ${word} ${device}`),
      `enter $w* on ${device}`,
    ];
    return withReward(survey, values, {
      means: [device, clue],
      usual: "That is the right code.",
      write: (manuscript, rewarding) => {
        const done = solvedFlag(manuscript, `${survey.name(device)} done`);
        const secret = declare(manuscript, "secrets", `${survey.name(device)} code`, () =>
          tableOf(value ? { value } : { digits: "4" }, true),
        );
        addSentence(manuscript, device, "You can TYPE a code on it.");
        addSentence(manuscript, clue, `Written on it is: {${secret}}.`);
        addRule(manuscript, tableOf({ on: on(), when: `sees ${device}`, say: "Nothing happens." }));
        // First of all, so that another keypad in the room can't answer in its stead.
        addRule(
          manuscript,
          rewarding({ on: on(), when: `sees ${device} and w == ${secret} and not ${done}` }, [
            { kind: "state", state: done },
          ]),
          true,
        );
      },
    });
  },
};

export const race: Puzzle = {
  label: "a race against a timer",
  fields: (survey) => {
    const moments = [
      ...survey.all("rooms").map(({ value, label }) => ({ value: `arrive ${value}`, label: `on reaching ${label}` })),
      ...pick
        .portables(survey)
        .options.map(({ value }) => ({ value: `take ${value}`, label: `on taking ${survey.the(value)}` })),
    ];
    const moment = (key: string, label: string, none: string) => ({
      ...picking(key, label, orElse(none, { options: moments }), `${label}…`),
      required: false,
      asked: true,
    });
    return [
      {
        key: "name",
        type: "line",
        label: "The timer's name",
        question: "What is the timer called?",
        example: "fuse",
        required: true,
      },
      {
        key: "turns",
        type: "number",
        label: "How many turns",
        question: "How many turns does the player have?",
        example: "20",
        required: true,
      },
      moment("starts", "It starts", "with the game"),
      moment("stops", "It stops", "only when the game is won"),
      saying("What the player reads on losing", "The fuse burns down."),
    ];
  },
  save: (survey, values) => {
    const [starts, stops, turns] = [textOf(values.starts), textOf(values.stops), Number(values.turns)];
    if (starts !== "" && starts === stops) throw new EditError("The timer can't start and stop at the same moment.");
    return edit(survey.source, (manuscript) => {
      const lose = writeProse(proseOf(values.text)) || "Time has run out.";
      const isRunning = starts === "" || starts === `arrive ${survey.outline.start}`;
      const timer = declare(manuscript, "timers", textOf(values.name), () =>
        tableOf({ turns: String(turns), running: isRunning ? undefined : "false", lose }),
      );
      const warning = `You have ${turns} turns.`;
      const [verb, goal] = stops.split(" ");
      // A thing that is in hand already could not be taken to stop it.
      const when = verb === "take" ? `not has ${goal}` : undefined;
      if (isRunning) manuscript.data.set("intro", [...itemsOf(manuscript.data.get("intro")), warning], ORDER.story);
      else addRule(manuscript, tableOf({ after: starts, when, once: "true", start: timer, say: warning }));
      if (stops) addRule(manuscript, tableOf({ after: stops, stop: timer }));
    });
  },
};
