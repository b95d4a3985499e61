import { expect, it } from "vitest";
import { play } from "./play.ts";

const deck = (...rules: string[]) =>
  play(`
liquids: { gin: {} }
rooms: { deck: {} }
things:
  sea: { in: deck, scenery: true }
  mug: { in: player }
  pin: { in: player }
  flagon: { in: deck, vessel: true }
  clerk: { in: deck, person: true }
  gate: { in: deck, locked: true, open: false, fixed: true }
rules: [${rules.map((rule) => `{ ${rule} }`)}]`);

it("prefers a story's rule with a kindred preposition to the library's second guess", () => {
  expect(deck("on: throw $x in sea, say: Splash.").say("throw mug into the sea")).toBe("Splash.");
  expect(deck("on: throw $x into sea, say: Splash.").say("throw mug in sea")).toBe("Splash.");
  expect(deck("on: lay mug on gate, say: Balanced.").say("lay mug onto gate")).toBe("Balanced.");
  expect(deck("on: throw $x in sea, say: Splash.").reads("throw mug into flagon")).toEqual(["put mug in flagon"]);
  expect(deck("on: throw $x at clerk, say: Ouch.").reads("throw mug to clerk")).toEqual(["give mug to clerk"]);
});

const PICKED = "set: { gate.locked: false }, say: Click.";
const NO_KEY = "You would need the key, or another way.";

it.each(["pick lock", "pick the lock with pin", "pick lock on gate", "lockpick gate"])(
  "reads %s as picking the locked thing",
  (line) => {
    expect(deck(`on: [pick gate, pick gate with pin], ${PICKED}`).say(line)).toBe("Click.");
    expect(deck(`on: pick gate, when: has pin, ${PICKED}`).say(line)).toBe("Click.");
  },
);

it("asks for the tool that a rule on picking names", () => {
  const { say } = deck(`on: pick gate with pin, ${PICKED}`);
  expect(say("pick lock")).toMatch(/the gate with\?$/);
  expect(say("pin")).toBe("Click.");
});

it("picks no lock by a rule on taking, nor another than the one named", () => {
  expect(deck("on: take gate, say: Too heavy.").say("pick lock")).toBe(NO_KEY);
  expect(deck(`on: pick gate, ${PICKED}`).say("pick lock on flagon")).toBe(NO_KEY);
});

it("takes a vessel in sight for a serving, where a story's own verb names what is served", () => {
  for (const line of ["buy flagon of gin", "buy a mug of gin", "buy flask of gin"])
    expect(deck("on: buy gin?, say: Glug.").say(line)).toBe("Glug.");
  expect(deck("on: shake $x, say: Shaken.").reads("shake mug of pin")).toEqual([]);
});

it("reads ROUND as AROUND", () => {
  expect(deck().say("turn round")).toBe(deck().say("turn around"));
  expect(deck("on: turn around, say: Never.").say("turn round")).toBe("Never.");
});

it("gives a stock reply to a verb with a word of direction, unless a rule wants a thing after it", () => {
  expect(deck().reads("jump across")).toEqual(["jump"]);
  expect(deck().reads("swim around")).toEqual(["swim"]);
  expect(deck("on: jump across sea, say: No.").say("jump across")).toBe("What do you want to jump across?");
});

it("does not describe a player who looks behind themselves", () => {
  expect(deck().say("look behind me")).toBe("You find nothing of interest.");
});

it("reads BRIBE as PAY, unless the story has the verb", () => {
  const { say, reads } = deck();
  expect(say("bribe clerk")).toBe("What do you want to pay the clerk with?");
  expect(reads("mug")).toEqual(["give mug to clerk"]);
  expect(deck("on: pay clerk, say: Paid.").say("bribe clerk")).toBe("Paid.");
  expect(deck("on: pay clerk, say: Paid.", "on: bribe clerk, say: Shame.").say("bribe clerk")).toBe("Shame.");
});
