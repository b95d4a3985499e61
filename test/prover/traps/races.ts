/** Each has a move after which a losing timer, or a count that kills, leaves too little time. */
export const RACES = {
  "a timer that each_turn cuts short": {
    fatal: "kick",
    text: `
vars: { alarm: false, dug: { max: 4 } }
rooms: { hall: {} }
timers: { doom: { turns: 40, lose: Late. } }
each_turn: [{ when: alarm, once: true, set: { doom: 3 } }]
rules:
  - { on: kick, set: { alarm: true } }
  - { on: dig, set: { dug: dug + 1 } }
  - { on: pray, when: dug == 4, win: Done. }`,
  },
  "a timer that is cut while it stands still, and then set going": {
    fatal: "trim",
    text: `
vars: { dug: { max: 3 } }
rooms: { hall: {} }
timers: { fuse: { turns: 12, running: false, lose: Boom. } }
rules:
  - { on: trim, set: { fuse: 2 } }
  - { on: kindle, set: { fuse.running: true } }
  - { on: dig, set: { dug: dug + 1 } }
  - { on: pray, when: dug == 3, win: Done. }`,
  },
  "a timer that is safe to start only near the beginning": {
    fatal: "toot",
    text: `
rooms:
  hall: { exits: { north: b }, rules: [{ on: snip, stop: doom }] }
  b: { exits: { north: c }, rules: [{ on: pray, win: Done. }] }
  c: { exits: { north: d } }
  d: { rules: [{ on: toot, set: { doom: 3, doom.running: true } }] }
timers: { doom: { turns: 4, lose: Late. } }`,
  },
  "a move that is too slow only with bad luck": {
    fatal: "gamble",
    text: `
vars: { tried: false, buried: false, dug: { max: 14 } }
rooms: { hall: {} }
timers: { doom: { turns: 12, lose: Late. } }
rules:
  - { on: gamble, when: not tried, set: { tried: true }, random: [Nothing., { set: { buried: true } }] }
  - { on: dig, set: { dug: dug + 1 } }
  - { on: pray, when: tried and (not buried or dug == 14), win: Done. }`,
  },
  "a command whose second rule is too slow": {
    fatal: "yank",
    text: `
vars: { tried: false, buried: false, dug: { max: 14 } }
rooms: { hall: {} }
timers: { doom: { turns: 12, lose: Late. } }
rules:
  - { on: yank, when: not tried, set: { tried: true } }
  - { on: yank, set: { buried: true } }
  - { on: dig, set: { dug: dug + 1 } }
  - { on: pray, when: tried and (not buried or dug == 14), win: Done. }`,
  },
  "a step that sets off lasting harm in each_turn": {
    fatal: "go north",
    text: `
vars: { buried: false, dug: { max: 14 } }
rooms: { hall: { exits: { north: vault } }, vault: {} }
timers: { doom: { turns: 12, lose: Late. } }
each_turn: [{ when: here == vault, set: { buried: true } }]
rules:
  - { on: dig, set: { dug: dug + 1 } }
  - { on: pray, when: not buried or dug == 14, win: Done. }`,
  },
  "a step whose way back does the harm": {
    fatal: "jump",
    text: `
vars: { hurt: false, dug: { max: 14 } }
rooms: { hall: {}, pit: {} }
timers: { doom: { turns: 12, lose: Late. } }
rules:
  - { on: jump, when: here == hall, move: { player: pit } }
  - { on: scramble, when: here == pit, set: { hurt: true }, move: { player: hall } }
  - { on: dig, set: { dug: dug + 1 } }
  - { on: pray, when: here == hall and (not hurt or dug == 14), win: Done. }`,
  },
  "a visit that a win holds against the player": {
    fatal: "go north",
    text: `
vars: { dug: { max: 14 } }
rooms: { hall: { exits: { north: vault } }, vault: {} }
timers: { doom: { turns: 12, lose: Late. } }
rules:
  - { on: dig, set: { dug: dug + 1 } }
  - { on: pray, when: not visited vault or dug == 14, win: Done. }`,
  },
  "a move that spoils the only way to stop a timer": {
    fatal: "kindle",
    text: `
vars: { melted: false, dug: { max: 14 } }
rooms: { hall: { exits: { north: forge } }, forge: {} }
timers: { doom: { turns: 12, lose: Late. } }
rules:
  - { on: kindle, when: here == forge, set: { melted: true } }
  - { on: snip, when: not melted and here == hall, stop: doom }
  - { on: dig, when: here == hall, set: { dug: dug + 1 } }
  - { on: pray, when: dug == 14, win: Done. }`,
  },
  "a move that makes a timer's condition hold": {
    fatal: "kindle",
    text: `
vars: { leak: false, dug: { max: 14 } }
rooms: { hall: { exits: { north: forge } }, forge: {} }
timers: { doom: { turns: 12, when: leak, lose: Late. } }
rules:
  - { on: kindle, when: here == forge, set: { leak: true } }
  - { on: dig, when: here == hall, set: { dug: dug + 1 } }
  - { on: pray, when: dug == 14, win: Done. }`,
  },
  "a move after which a timer of one turn can't be avoided": {
    fatal: "kindle",
    text: `
vars: { burnt: false }
rooms: { hall: { exits: { north: ford } }, ford: { exits: { north: bank } }, bank: {} }
timers: { doom: { turns: 1, running: false, lose: Late. } }
rules:
  - { on: kindle, when: here == hall, set: { burnt: true } }
  - { after: arrive ford, when: burnt, start: doom }
  - { on: pray, when: here == bank, win: Done. }`,
  },
  "two timers that can each be stopped, but not both": {
    fatal: "yank",
    text: `
vars: { dug: { max: 3 } }
rooms: { hall: {} }
timers: { red: { turns: 2, running: false, lose: Bang. }, blue: { turns: 2, running: false, lose: Boom. } }
rules:
  - { on: yank, do: [{ start: red }, { start: blue }] }
  - { on: snip, stop: red }
  - { on: douse, stop: blue }
  - { on: dig, set: { dug: dug + 1 } }
  - { on: pray, when: dug == 3, win: Done. }`,
  },
  "a slow move that only one opening allows": {
    fatal: "kindle",
    text: `
vars: { dry: false, buried: false, dug: { max: 14 } }
intro: { random: [Rain., { set: { dry: true } }] }
rooms: { hall: {} }
timers: { doom: { turns: 12, lose: Late. } }
rules:
  - { on: kindle, when: dry, set: { buried: true } }
  - { on: dig, when: buried, set: { dug: dug + 1 } }
  - { on: pray, when: not buried or dug == 14, win: Done. }`,
  },
  "a long count that kills": {
    fatal: "wait",
    text: `
vars: { gas: { max: 20 }, lit: false, dug: { max: 2 } }
rooms: { hall: {} }
each_turn:
  - { when: lit, set: { gas: gas + 1 }, do: { when: gas == 20, lose: Choked. } }
rules:
  - { on: kindle, set: { lit: true } }
  - { on: dig, set: { dug: dug + 1 } }
  - { on: pray, when: dug == 2, win: Done. }`,
  },
  "a slow move while a listed fuel burns": {
    fatal: "kindle",
    text: `
vars: { oil: { start: 8, max: 8 }, buried: false, dug: { max: 14 } }
rooms: { hall: {} }
timers: { doom: { turns: 12, lose: Late. } }
each_turn: [{ set: { oil: oil - 1 } }]
rules:
  - { on: kindle, when: oil > 0, set: { buried: true } }
  - { on: dig, when: buried, set: { dug: dug + 1 } }
  - { on: pray, when: (oil > 0 and not buried) or dug == 14, win: Done. }`,
  },
  "a slow move whose shortest route kills": {
    fatal: "kindle",
    text: `
vars: { low: false, melted: false, dug: { max: 14 } }
rooms: { hall: {} }
timers: { doom: { turns: 12, lose: Late. } }
each_turn: [{ when: melted and not low, lose: Scorched. }]
rules:
  - { on: crouch, set: { low: not low } }
  - { on: kindle, set: { melted: true } }
  - { on: dig, set: { dug: dug + 1 } }
  - { on: pray, when: not melted or dug == 14, win: Done. }`,
  },
  "a slow move that at first changes nothing": {
    fatal: "kindle",
    text: `
vars: { armed: false, melted: false, dug: { max: 14 } }
rooms: { hall: {} }
timers: { doom: { turns: 12, lose: Late. } }
rules:
  - { on: arm, set: { armed: not armed } }
  - { on: kindle, when: not melted, set: { melted: armed } }
  - { on: dig, set: { dug: dug + 1 } }
  - { on: pray, when: not melted or dug == 14, win: Done. }`,
  },
  "a step that makes each_turn raise a count by much": {
    fatal: "go north",
    text: `
vars: { mud: { max: 14 } }
rooms: { hall: { exits: { north: bog } }, bog: {} }
timers: { doom: { turns: 12, lose: Late. } }
each_turn: [{ when: here == bog, set: { mud: mud + 14 } }]
rules:
  - { on: scrub, set: { mud: mud - 1 } }
  - { on: pray, when: mud == 0, win: Done. }`,
  },
  "a step that makes each_turn set a flag that is slow to clear": {
    fatal: "go north",
    text: `
vars: { muddy: false, dug: { max: 14 } }
rooms: { hall: { exits: { north: bog } }, bog: {} }
timers: { doom: { turns: 12, lose: Late. } }
each_turn: [{ when: here == bog, set: { muddy: true } }, { when: dug == 14, set: { muddy: false } }]
rules:
  - { on: scrub, when: muddy, set: { dug: dug + 1 } }
  - { on: pray, when: not muddy, win: Done. }`,
  },
  "a slow move beside one that cuts the timer short": {
    fatal: "kindle",
    text: `
vars: { melted: false, dug: { max: 14 } }
rooms: { hall: {} }
timers: { doom: { turns: 12, lose: Late. } }
rules:
  - { on: kick, set: { doom: 2 } }
  - { on: kindle, set: { melted: true } }
  - { on: dig, set: { dug: dug + 1 } }
  - { on: pray, when: (not melted and dug >= 2) or dug == 14, win: Done. }`,
  },
  "a step back through a passage that the tide then shuts": {
    fatal: "go south",
    text: `
vars: { done: false, tide: { max: 2 } }
rooms: { shore: { exits: { north: { to: isle, when: tide == 0 } } }, isle: { exits: { north: cave } }, cave: {} }
timers: { dawn: { turns: 5, lose: Dawn. } }
each_turn: [{ when: tide == 2, set: { tide: 0 }, else: { set: { tide: tide + 1 } } }]
rules:
  - { on: work, when: here == cave, set: { done: true } }
  - { on: pray, when: here == cave and done, win: Done. }`,
  },
};
