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
  "a pit whose way out needs a take, where nothing can be dropped": {
    fatal: "go down",
    text: `
carry_limit: 2
things: { rock: { in: hall }, stone: { in: hall }, pole: { in: pit } }
rooms: { hall: { exits: { down: pit, north: yard } }, yard: {}, pit: { exits: { up: { to: hall, when: has pole, move: { pole: pit }, else: Too steep. } } } }
rules:
  - { on: drop $x, when: here == pit, say: It would sink in the mud. }
  - { on: pray, when: here == yard, win: Done. }`,
  },
  "a ride on which only time moves the player": {
    fatal: "kindle",
    text: `
carry_limit: 1
things: { ticket: { in: hall }, gem: { in: hall } }
each_turn: [{ when: riding, set: { riding: false }, first: [{ when: here == hall, move: { player: isle } }, { move: { player: hall } }] }]
vars: { burnt: false, riding: false }
rooms: { hall: {}, isle: {} }
rules:
  - { on: beg, when: here == hall, move: { ticket: hall } }
  - { on: sail, when: has ticket or here == isle, set: { riding: true } }
  - { on: offer, when: here == isle and has gem, win: Done. }
  - { on: kindle, set: { burnt: true } }
  - { on: pray, when: not burnt, win: Done. }`,
  },
  "a dark tunnel that only an amulet in hand lights": {
    fatal: "kindle",
    text: `
carry_limit: 1
things: { amulet: { in: hall }, gem: { in: hall } }
vars: { burnt: false }
rooms: { hall: { exits: { north: tunnel } }, tunnel: { dark: not has amulet, exits: { north: shrine } }, shrine: {} }
rules:
  - { after: arrive, when: here.dark, lose: Eaten. }
  - { on: [drop $x, put $x in $y], when: here == tunnel, say: It would sink. }
  - { on: offer, when: here == shrine and has gem, win: Done. }
  - { on: kindle, set: { burnt: true } }
  - { on: pray, when: not burnt, win: Done. }`,
  },
  "a chute after which a lamp is needed too": {
    fatal: "kindle",
    text: `
carry_limit: 2
things: { lamp: { in: hall, light: true }, gem: { in: hall }, coin: { in: hall } }
vars: { burnt: false, paid: false }
rooms: { hall: { exits: { down: { to: cellar, one_way: true } } }, cellar: { exits: { north: crypt } }, crypt: { dark: true } }
rules:
  - { on: kindle, when: here == hall, set: { burnt: true } }
  - { on: pray, when: here == cellar and has coin and not burnt, win: Done. }
  - { on: pay, when: here == cellar and has coin, set: { paid: true } }
  - { on: offer, when: here == crypt and paid and has gem and not here.dark, win: Done. }`,
  },
  "a way on from a cut that needs something picked up where nothing can be dropped": {
    fatal: "go down",
    text: `
carry_limit: 3
rooms:
  hall: { exits: { down: { to: pit, one_way: true } } }
  pit: { exits: { east: { to: cave, when: open_way, else: Shut. } } }
  cave: {}
things: { rock: { in: hall }, stone: { in: hall }, brick: { in: hall }, pole: { in: pit }, rope: { in: hall, fixed: true } }
vars: { open_way: true }
rules:
  - { on: pull rope, set: { open_way: not open_way } }
  - { on: drop $x, when: here == pit, say: It would sink. }
  - { on: pry, when: here == pit and has pole, set: { open_way: true }, move: { pole: pit } }
  - { on: slam, when: here == pit and has pole, set: { open_way: false }, move: { pole: pit } }
  - { on: pray, when: here == cave, win: Done. }`,
  },
  "a detour that needs something picked up where nothing can be dropped": {
    fatal: "spill",
    text: `
carry_limit: 3
rooms:
  ledge: { exits: { east: { to: cave, when: open_way, else: Shut. } } }
  cave: {}
things: { rock: { in: ledge }, stone: { in: ledge }, brick: { in: ledge }, pole: { in: ledge } }
vars: { open_way: false, wet: false }
rules:
  - { on: spill, set: { wet: true } }
  - { on: drop $x, when: here == ledge, say: It would fall. }
  - { on: heave, when: not wet, set: { open_way: true } }
  - { on: pry, when: has pole and here == ledge, set: { open_way: true }, move: { pole: ledge } }
  - { on: pray, when: here == cave, win: Done. }`,
  },
  "a test of what was stowed, with no turn to spare for a PUT": {
    fatal: "take egg",
    text: `
hands: 1
rooms: { hall: {} }
things: { sack: { worn: true, holdall: true }, pole: { in: hall }, egg: {}, nest: { in: hall, fixed: true } }
vars: { falling: { max: 2 }, pecked: false }
each_turn:
  - { when: falling == 1 and egg in hall, move: { egg: nowhere } }
  - { set: { falling: falling - 1 } }
rules:
  - { on: poke nest, when: pole in player and egg in nowhere, move: { egg: hall }, set: { falling: 2 } }
  - { after: take egg, when: pole in sack and falling == 1, set: { pecked: true } }
  - { on: [drop egg, put egg in $x], say: No. }
  - { on: pray, when: not pecked, win: Done. }`,
  },
  "a rule that hears of a stowing, and moves someone whom time takes away": {
    fatal: "take gem",
    text: `
hands: 1
rooms: { hall: {} }
things: { sack: { worn: true, holdall: true }, bell: { in: hall }, gem: { in: hall }, guard: { person: true } }
each_turn: [{ move: { guard: nowhere } }]
vars: { caught: false }
rules:
  - { after: put bell in sack, move: { guard: hall } }
  - { after: take gem, when: guard in hall, set: { caught: true } }
  - { on: pray, when: not caught, win: Done. }`,
  },
  "a cut made with full hands, with no turn to empty them": {
    fatal: "go down",
    text: `
carry_limit: 2
rooms: { hall: { exits: { down: { to: river, one_way: true } } }, river: {} }
things: { rock: { in: hall }, stone: { in: hall }, rope: { in: river } }
vars: { late: false, sunk: false }
each_turn:
  - { when: late and rope in river, move: { rope: nowhere } }
  - { when: here == river, set: { late: true } }
rules:
  - { on: climb, when: has rope, win: Done. }`,
  },
};
