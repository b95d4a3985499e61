# expect: clean
# A model-written spy story: a disguise, a patrol, a conversation menu, a safe with a drawn code and a window.
clew: 1
title: A Night at the Embassy
intro: The dossier is in the ambassador's safe. Your car will wait behind the garden.

vars:
  admitted: false
  menu: { values: [none, opening, gossip] }
  knows_book: false
  has_errand: false
  dog_fed: false

secrets:
  combination: { digits: 3 }

rooms:
  street:
    description: Limousines. The embassy steps are north, and an alley runs east.
    exits: { north: steps, east: alley }
  alley:
    description: A laundry van stands open.
    exits: { in: van }
  van:
    description: Hampers of linen.
  steps:
    description: A doorman guards the way north.
    exits:
      north: { to: foyer, when: admitted, else: Your invitation? }
  foyer:
    description: Marble. The ballroom is north, the cloakroom west and a baize door east.
    exits:
      north: { to: ballroom, when: not jacket.worn, else: The head waiter sends you back to the kitchens. }
      west: cloakroom
      east: { to: service_passage, when: jacket.worn, else: Staff only. }
  cloakroom:
    description: Furs, row on row.
    exits: { west: washroom }
  washroom:
    description: Gold taps.
  ballroom:
    description: A waltz is in progress.
    exits: { west: card_room, east: buffet, north: terrace }
  card_room:
    description: Smoke and green baize.
    exits: { north: library }
  library:
    description: Books that nobody has read.
  buffet:
    description: An ice swan is dripping.
  terrace:
    description: High above the garden.
    exits: { east: conservatory }
  conservatory:
    description: Orchids.
  service_passage:
    description: The kitchen is east, and the back stairs go up.
    exits:
      east: kitchen
      south: butlers_pantry
      up: { to: landing, when: has_errand, else: A footman asks what business you have upstairs. }
  kitchen:
    description: Steam and swearing.
    exits: { north: larder, down: wine_cellar }
  larder:
    description: Hams hang from the ceiling.
  wine_cellar:
    description: One bare bulb.
  butlers_pantry:
    name: butler's pantry
    description: Silver and ledgers.
  landing:
    description: The top of the back stairs. A corridor runs north.
    exits: { north: south_corridor }
  south_corridor:
    description: A linen closet opens to the west.
    exits: { north: north_corridor, west: linen_closet }
  linen_closet:
    description: A good place to wait.
  north_corridor:
    description: The study is east, and a bedroom west.
    exits: { north: gallery, east: { to: study, door: study_door }, west: bedroom }
  gallery:
    description: Portraits of former ambassadors.
  bedroom:
    description: A four-poster.
  study:
    description: A safe with a dial. Outside the window, a drainpipe goes down.
    exits:
      down:
        to: flower_bed
        one_way: true
        when: has dossier and has sausage
        else: There is no way back up. You need the dossier, and something for the dog below.
  flower_bed:
    description: You have ruined the tulips.
    exits: { east: lawn }
  lawn:
    description: A kennel stands by the path east.
    exits:
      east: { to: back_gate, when: dog_fed, else: The dog shows you its teeth. }
      south: summerhouse
  summerhouse:
    description: Deck chairs.
  back_gate:
    description: Your car is purring beyond the gate.
    exits:
      east: { when: has dossier, win: The car slides away without lights., else: Not without the dossier. }

things:
  invitation: { in: player }
  doorman: { in: steps, person: true }
  hamper: { in: van, fixed: true, container: true, open: false }
  jacket: { in: hamper, name: waiter's jacket, wearable: true }
  countess: { in: conservatory, person: true }
  champagne: { in: buffet, a: a glass of champagne }
  books: { in: library, scenery: true, plural: true }
  almanac: { description: "On the flyleaf, in green ink: {combination}." }
  butler: { in: butlers_pantry, person: true }
  brandy: { in: wine_cellar, a: a bottle of brandy }
  sausage: { in: larder }
  guard: { in: gallery, person: true, state: { beat: { start: 0, max: 5 } } }
  dressing_gown: { in: bedroom, container: true, fixed: true }
  study_key: { in: dressing_gown }
  study_door: { locked: true, key: study_key }
  safe: { in: study, fixed: true, container: true, locked: true }
  dossier: { in: safe, score: 30 }
  cipher_book: { in: safe, score: 10 }
  cufflink: { in: washroom, score: 5 }
  dog: { in: lawn, person: true }

each_turn:
  - first:
      - { when: guard.beat == 5, set: { guard.beat: 0 } }
      - { set: { guard.beat: guard.beat + 1 } }
  - first:
      - { when: guard.beat < 3, move: { guard: gallery } }
      - { when: guard.beat == 4, move: { guard: south_corridor } }
      - { move: { guard: north_corridor } }
  - when: guard in here
    say: The guard takes your elbow and marches you downstairs.
    move: { player: service_passage }
  - when: menu != none and not sees countess
    set: { menu: none }

rules:
  - on: [show invitation to doorman, give invitation to doorman]
    set: { admitted: true }
    move: { invitation: nowhere }
    say: He bows. He never forgets a face.
  - on: remove jacket
    when: not (player in foyer or player in cloakroom or player in washroom or player in van or player in alley)
    say: Someone would see you changing.
  - on: wear jacket
    when: not (player in foyer or player in cloakroom or player in washroom or player in van or player in alley)
    say: Someone would see you changing.
  - on: talk to countess
    set: { menu: opening }
    say: SAY 1 to praise the orchids, 2 to offer her a drink, or 3 to leave.
  - on: say $w*
    when: menu == opening
    first:
      - { when: w.number == 1, say: She yawns. }
      - when: w.number == 2 and has champagne
        set: { menu: gossip }
        say: She takes a sip. SAY 1 to ask about the ambassador, or 2 about his wife.
      - { when: w.number == 2, say: With what? }
      - { set: { menu: none }, say: You bow. }
  - on: say $w*
    when: menu == gossip
    first:
      - when: w.number == 1
        set: { knows_book: true, menu: none }
        score: 10
        say: No head for figures, darling. He writes them all in his almanac.
      - { when: w.number == 2, say: She tells you far too much. }
      - { set: { menu: none }, say: You bow. }
  - on: drink champagne
    say: Not on duty.
  - on: search books
    first:
      - { when: not knows_book, say: There are thousands. }
      - { once: true, move: { almanac: player }, say: You find the almanac. }
      - Nothing more.
  - on: [show brandy to butler, give brandy to butler]
    set: { has_errand: true }
    score: 10
    say: At last. Take it up to His Excellency's room.
  - on: dial $w*
    when: sees safe
    first:
      - { when: w == combination, set: { safe.locked: false, safe.open: true }, say: The safe swings open. }
      - The handle does not move.
    else: There is no dial here.
  - on: eat sausage
    say: It is raw.
  - on: [give sausage to dog, throw sausage at dog]
    move: { sausage: nowhere }
    set: { dog_fed: true }
    say: You have made a friend.
