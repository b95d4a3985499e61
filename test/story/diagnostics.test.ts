import { expect, test } from "vitest";
import { readStory } from "../../src/story/load.ts";
import { bare, inWorld, told, withRule } from "./support.ts";

const hall = (more) => bare(`rooms: { hall: {} }\n${more}`);

test.each([
  ["", /empty/],
  ["rooms: { hall: {} }", /version.*clew: 1/],
  ["clew: 2\nscenes: {}", /version 1.*Update Clew/],
  [bare(""), /at least one room/],
  [bare("rooms:\n  hall: {}\n  Hall: {}"), /^Hall.*twice/],
  [bare("rooms:\n  hall: {}\n  den: { name: HALL }"), /^HALL.*taken by the room "hall" on line 4/],
  [bare("rooms:\n  great hall: {}"), /can't be an id.*Write: great_hall: \{\}/],
  [bare("rooms:\n  hall: { exits: { n: hall } }"), /not a direction.*north: hall/],
  [bare("rooms:\n  hall: { exits: { up: Too high. } }"), /\{ say: "Too high." \}/],
  [
    bare("rooms:\n  a: { exits: { up: b } }\n  b: { exits: { down: { to: c, one_way: true } } }\n  c: {}"),
    /^up.*leads to "c".*one_way/,
  ],
  [bare("rooms:\n  a: { exits: { up: c } }\n  b: { exits: { up: c } }\n  c: {}"), /leads to "a".*line 4 implies/],
  [
    bare(
      "rooms:\n  a: { exits: { up: { to: b, door: p } } }\n  b: { exits: { down: { to: a, door: q } } }\nthings: { p: {}, q: {} }",
    ),
    /^down.*different door/,
  ],
  [bare("rooms:\n  hall: { dark: not lamp.light }\nthings: { lamp: {} }"), /can't ask about light/],
  [hall("things: { háll: {} }"), /taken by the room on line 3/],
  [hall("things: { player: {} }"), /can't be an id/],
  [hall("things: { bag: { in: bag } }"), /"bag" is inside itself/],
  [hall("things: { pea: { in: bag }, bag: { in: box }, box: { in: bag } }"), /bag in box in bag/],
  [hall("things: { hat: { in: hall, worn: true } }"), /starts on the player/],
  [hall("things: { box: { key: hall } }"), /is a room, and a thing is needed/],
  [hall("things: { sky: { in: [hall, hall] } }"), /Only scenery/],
  [hall("things: { cat: { rules: [{ on: take nap }] } }"), /doesn't name "cat"/],
  [hall("vars: { n: 3 }\nintro: '{n}'"), /needs a range.*start: 3/],
  [hall("vars: { n: { start: 9, max: 5 } }"), /from 0 to 5/],
  [hall("secrets: { code: {} }"), /either "digits" or "value"/],
  [hall("timers: { fuse: { lose: Boom. } }"), /needs "turns"/],
  [hall("messages: { cant.tak: No. }"), /Did you mean "cant.take"/],
  [hall("messages: { done.take: '{items}' }"), /Nothing has the id "items"/],
  [withRule("say: Hi."), /needs "on" or "after"/],
  [withRule("on: take idoll"), /^idoll.*Did you mean "idol"/],
  [withRule("on: pick up the statue"), /^statue.*only a name.*Did you mean "idol"/],
  [withRule("on: take brass key"), /Did you mean "brass_key"/],
  [withRule("on: ask lamp about idle?"), /no thing has the id "idle"/],
  [withRule("on: take idol, rub idol"), /Write: - on: \[take idol, rub idol\]/],
  [withRule("on: $x"), /starts with a verb/],
  [withRule("on: arrive vault"), /needs "after"/],
  [withRule("after: arrive vaul"), /Did you mean "vault"/],
  [withRule("on: [rub $x, pray]", "say: You rub {the x}."), /^x\}.*no value when the rule fires for "pray"/],
  [withRule("on: wait", "run: tkae idol"), /Did you mean "take"/],
  [withRule("on: wait", "start: fuze"), /Did you mean "fuse"/],
  [withRule("on: wait", "when: alarm and has lmap"), /^lmap.*Did you mean "lamp"/],
  [withRule("on: wait", "when: lamp.lti"), /^lti.*Did you mean "lit"/],
  [withRule("on: wait", "when: lamp.open"), /no property "open".*open: false/],
  [withRule("on: wait", "when: n"), /is a number.*n > 0/],
  [withRule("on: wait", "when: n = 1"), /Write: when: n == 1/],
  [withRule("on: wait", "when: alarm && lamp.lit"), /Write: when: alarm and lamp.lit/],
  [withRule("on: wait", "when: n == alarm"), /^alarm.*a number is needed/],
  [withRule("on: wait", "when: mood == crass"), /Did you mean "cross"/],
  [withRule("on: wait", "when: 0 < n < 3"), /can't be chained/],
  [withRule("on: wait", "when: (alarm"), /never closed/],
  [withRule("on: wait", "when: player in lamp"), /a room is needed.*"enterable: true"/],
  [withRule("on: wait", "move: { player: lamp }"), /a room is needed.*"enterable: true"/],
  [withRule("on: wait", "when: not lit"), /^lit.*a thing's state.*Write: when: not lamp.lit/],
  [withRule("on: wait", "set: { lit: true }"), /Write: set: { lamp.lit: true }/],
  [hall("things: { torch: { light: lit, state: { lit: false } } }"), /light: torch.lit/],
  [hall("things: { p: { light: lit, state: { lit: false } }, q: { state: { lit: true } } }"), /Say whose it is/],
  [withRule("on: wait", "when: code == 1234"), /A secret can only be/],
  [withRule("on: dial $w*", "when: w == n"), /only with a secret/],
  [withRule("on: dial $w*", "when: w.number > n"), /only with a secret/],
  [withRule("on: dial $w*", "set: { n: w.number }"), /never stored/],
  [withRule("on: wait", "set: { lamp.fixed: true }"), /not a variable/],
  [withRule("on: wait", "set: { here: vault }"), /use "move"/],
  [withRule("on: wait", "move: { hall: vault }"), /Only things and the player move/],
  [withRule("on: wait", "say: It is {if alarm}loud."), /^\{if.*no \{end\}/],
  [withRule("on: wait", "say: A } b"), /closes nothing/],
  [withRule("on: wait", "say: >", "  One line,", "  and {nn} more."), /^nn\} more/],
  [inWorld("each_turn:\n  - { id: a, say: A. }\n  - { id: a, say: B. }"), /has the id "a" too/],
])("error %#", (text, expected) => {
  expect(told(text)).toEqual([expect.stringMatching(expected)]);
  expect(readStory(text).story).toBeNull();
});

test.each([
  [withRule("after: eat idol", "say: Yum."), /never carries this one out/],
  [withRule("after: yodel", "say: Amen."), /never carries this one out/],
  [withRule("on: take key", "say: No."), /part of a name.*"brass_key"/],
  [withRule("on: wait", "say: A.", "else: B."), /"else" never runs/],
  [withRule("on: wait", "first: [A., B.]"), /^B.*never runs/],
  [withRule("on: wait", "set: { n: 9 }"), /sets it to 5/],
  [withRule("on: wait", "win: true"), /print "true"/],
  [withRule("on: wait", "say: Press the # key"), /start of a comment/],
  [withRule("on: dial $w*", "when: w == cod"), /Did you mean "code"/],
])("warning %#", (text, expected) => {
  expect(told(text, "warnings")).toEqual([expect.stringMatching(expected)]);
  expect(readStory(text).errors).toEqual([]);
});
