/** Each has a move that is fatal only under its limit on what is carried. */
export const LOADS = {
  "a fatal move that the win makes too, with nothing left to show for it": {
    fatal: "jam",
    text: `
each_turn: [{ when: ringing and primed, set: { door: true } }, { set: { ringing: false } }]
carry_limit: 1
things: { bell: { in: hall }, horn: { in: hall } }
vars: { primed: false, used: false, ringing: false, door: false, jammed: false, lever: { max: 5 } }
rooms: { hall: {} }
rules:
  - { on: prime, set: { primed: true } }
  - { on: ring, when: not used, set: { ringing: true, used: true } }
  - { on: crank, when: not jammed and lever < 5, set: { lever: lever + 1 } }
  - { on: uncrank, when: not jammed, set: { lever: 0 } }
  - { on: jam, set: { jammed: true } }
  - { on: pray, when: door and (lever != 4 or has bell and has horn), win: Done. }`,
  },
  "a fatal move of the win that sets a value which no test names": {
    fatal: "jam",
    text: `
carry_limit: 1
things: { bell: { in: hall }, horn: { in: hall } }
vars: { primed: false, used: false, door: false, jammed: false, lever: { max: 5 }, hue: { values: [white, red, blue] } }
rooms: { hall: {} }
rules:
  - { on: paint, when: not used, set: { hue: red } }
  - { on: prime, set: { primed: true } }
  - { on: ring, when: not used, set: { used: true, door: primed, hue: blue } }
  - { on: crank, when: not jammed and lever < 5, set: { lever: lever + 1 } }
  - { on: uncrank, when: not jammed, set: { lever: 0 } }
  - { on: jam, set: { jammed: true } }
  - { on: pray, when: door and hue != white and (lever != 4 or has bell and has horn), win: Done. }`,
  },
  "a rule that hears of a thing being stowed, in the turn of a take": {
    fatal: "take gem",
    text: `
hands: 1
things: { sack: { worn: true, holdall: true }, bell: { in: hall }, gem: { in: hall } }
each_turn: [{ set: { rattling: false } }]
vars: { rattling: false, broken: false }
rooms: { hall: {} }
rules:
  - { after: put bell in sack, set: { rattling: true } }
  - { after: take gem, when: rattling, set: { broken: true } }
  - { on: pray, when: not broken, win: Done. }`,
  },
  "a bag that time fills again": {
    fatal: "kindle",
    text: `
carry_limit: 2
things: { bag: { in: hall, container: true }, rock: { in: bag }, stone: { in: bag } }
each_turn: [{ when: not has bag, move: { rock: bag, stone: bag } }]
vars: { burnt: false }
rooms: { hall: {} }
rules:
  - { on: kindle, set: { burnt: true } }
  - { on: pray, when: not burnt, win: Done. }
  - { on: sing, when: has bag, win: Done. }`,
  },
  "a box that time shuts again": {
    fatal: "kindle",
    text: `
carry_limit: 2
things: { box: { in: hall, container: true, open: false }, rock: { in: box }, stone: { in: box } }
each_turn: [{ set: { box.open: false } }]
vars: { burnt: false }
rooms: { hall: {} }
rules:
  - { on: kindle, set: { burnt: true } }
  - { on: pray, when: not burnt, win: Done. }
  - { on: sing, when: has box, win: Done. }`,
  },
  "a parcel that can't be shut again": {
    fatal: "kindle",
    text: `
carry_limit: 2
things: { parcel: { in: hall, container: true, open: false }, rock: { in: parcel }, stone: { in: parcel } }
vars: { burnt: false }
rooms: { hall: {} }
rules:
  - { on: kindle, set: { burnt: true } }
  - { on: pray, when: not burnt, win: Done. }
  - { on: close parcel, say: It is torn. }
  - { on: sing, when: has parcel and not parcel.open, win: Done. }
  - { on: hum, when: parcel.open and not has parcel and burnt and has parcel, win: Done. }`,
  },
  "a rule that takes off a coat and then picks a thing up": {
    fatal: "kindle",
    text: `
hands: 1
things: { coat: { worn: true }, pearl: { in: hall } }
vars: { burnt: false, diving: false }
rooms: { hall: {} }
rules:
  - { on: kindle, set: { burnt: true } }
  - { on: pray, when: not burnt, win: Done. }
  - { on: dive, when: coat.worn, do: [{ set: { diving: true, coat.worn: false } }, { run: take pearl }, { set: { diving: false } }] }
  - { on: take pearl, when: not diving, say: Too deep. }
  - { on: sing, when: has pearl, win: Done. }`,
  },
  "a rule that fills a pail and then picks a thing up": {
    fatal: "kindle",
    text: `
carry_limit: 2
things: { pail: { in: player, container: true }, mud: { in: hall }, pearl: { in: hall } }
vars: { burnt: false, digging: false }
rooms: { hall: {} }
rules:
  - { on: kindle, set: { burnt: true } }
  - { on: pray, when: not burnt, win: Done. }
  - { on: dig, when: has pail and mud in hall, do: [{ move: { mud: pail }, set: { digging: true } }, { run: take pearl }, { set: { digging: false } }] }
  - { on: take pearl, when: not digging, say: Too deep. }
  - { on: sing, when: has pearl, win: Done. }`,
  },
  "an intro that meets the carry limit": {
    fatal: "kindle",
    text: `
carry_limit: 1
intro: [{ run: take rock }, { run: take charm }, { move: { charm: nowhere } }]
things: { rock: { in: hall }, charm: { in: hall } }
vars: { burnt: false, blessed: false }
rooms: { hall: {} }
rules:
  - { on: kindle, set: { burnt: true } }
  - { on: pray, when: not burnt, win: Done. }
  - { after: take charm, set: { blessed: true } }
  - { on: sing, when: blessed, win: Done. }`,
  },
};
