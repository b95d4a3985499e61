import { HERE, PLAYER, type Story } from "../../story/form.ts";
import type { Term } from "../task/task.ts";
import { placeInWords, placeIs, valueInWords, variableInWords, whereaboutsInWords } from "./values.ts";

/** A test as a clause: "the player has the matches and the lamp is not worn". With `holds` false, its opposite. */
export function testInWords(story: Story, test: Term, holds = true): string {
  const not = holds ? "" : " not";
  const amount = (term: Term): string => amountInWords(story, term);
  switch (test.op) {
    case "value":
      return `${(test.value !== 0) === holds}`;
    case "not":
      return testInWords(story, test.of, !holds);
    case "and":
    case "or": {
      const isNested = (part: Term): boolean => ["and", "or"].includes((part.op === "not" ? part.of : part).op);
      const clauses = test.of.map((part) =>
        isNested(part) ? `(${testInWords(story, part, holds)})` : testInWords(story, part, holds),
      );
      return clauses.join((test.op === "and") === holds ? " and " : " or ");
    }
    case "slot":
      if (story.variables[test.slot]?.kind === "flag") return valueInWords(story, test.slot, +holds);
      return `${amount(test)} is${holds ? " not" : ""} 0`;
    case "sum":
    case "pick":
      return `${amount(test)} is${holds ? " not" : ""} 0`;
    case "==":
      if (test.left.op === "slot" && test.right.op === "value")
        return valueInWords(story, test.left.slot, test.right.value, holds);
      return `${amount(test.left)} is${not} ${amount(test.right)}`;
    case "<":
      if (test.left.op === "value")
        return `${amount(test.right)} is ${holds ? "more than" : "at most"} ${amount(test.left)}`;
      return `${amount(test.left)} is ${holds ? "less than" : "at least"} ${amount(test.right)}`;
    case "within":
      return whereaboutsInWords(story, test.thing, test.holder, holds);
    case "near":
    case "sees":
      return `the player ${holds ? "sees" : "does not see"} ${placeInWords(story, test.thing)}`;
    case "fits":
      return `${placeInWords(story, PLAYER)} ${holds ? "can" : "cannot"} carry ${placeInWords(story, test.thing)}`;
    case "spare":
      return `the player has ${holds ? "a" : "no"} hand to spare`;
    case "dark":
      return `${test.room === null ? "the player's room is" : placeIs(story, test.room)}${not} dark`;
    default:
      return test satisfies never;
  }
}

/** A term as a noun: "coins - 2". */
export function amountInWords(story: Story, term: Term): string {
  if (term.op === "value") return `${term.value}`;
  if (term.op === "slot") return term.slot === HERE ? "the player's room" : variableInWords(story, term.slot);
  if (term.op === "pick") return `a value of the thing that ${amountInWords(story, term.by)} names`;
  if (term.op !== "sum") return `(${testInWords(story, term)})`;
  const isScored = ({ times, of }: (typeof term.parts)[number]): boolean =>
    of.op === "slot" && story.variables[of.slot]?.points === times;
  if (term.parts.every(isScored)) return "the score";
  if (term.parts.every(({ times, of }) => times === 1 && !["value", "slot", "sum", "pick"].includes(of.op)))
    return `the count (${[...new Set(term.parts.map(({ of }) => testInWords(story, of)))].join(", ")})`;
  const addends = term.parts.map(({ times, of }) => {
    const size = Math.abs(times);
    const words =
      of.op === "value" ? `${size * of.value}` : `${size === 1 ? "" : `${size} × `}${amountInWords(story, of)}`;
    return `${times < 0 ? "-" : "+"} ${words}`;
  });
  return addends.join(" ").replace(/^\+ /, "");
}
