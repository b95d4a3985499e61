clew: 1
title: The Lamplighter's Heist
secrets: { code: { digits: 3 } }
vars: { asleep: false, cut: false }
rooms:
  street: { exits: { north: { to: hall, door: front_door }, east: market } }
  market: {}
  hall: { exits: { up: { to: study, when: asleep, else: The dog growls. }, down: { to: cellar, one_way: true } } }
  study: {}
  cellar: { dark: true }
things:
  front_door: { locked: true, key: latchkey }
  mat: { in: street, fixed: true }
  latchkey: { under: mat }
  crowbar: { in: market }
  penny: { in: street }
  butcher: { in: market, person: true }
  sausage: { edible: true }
  dog: { in: hall, person: true }
  diary: { in: hall, fixed: true, description: "It says {code}." }
  safe: { in: study, fixed: true, container: true, locked: true }
  ruby: { in: safe, score: 10 }
rules:
  - { on: force front_door, when: has crowbar, set: { front_door.locked: false }, say: Crack. }
  - { on: give penny to butcher, move: { penny: nowhere, sausage: player }, say: Done. }
  - { on: give sausage to dog, move: { sausage: nowhere }, set: { asleep: true }, say: Zzz. }
  - { on: dial $w*, when: w == code and sees safe, set: { safe.locked: false }, say: Click. }
  - { after: arrive street, when: has ruby, win: Away. }
