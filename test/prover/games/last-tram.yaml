# expect: clean
# A model-written detective story: a tram on a loop, day and night, a newsboy who wanders, topics and a password.
clew: 1
title: The Last Tram to Harbour Street
intro: The singer Lola Marsh has vanished. Her sister paid in advance.

vars:
  night: false
  tram_stop: { place: elm_stop }
  tram_clock: { start: 0, max: 7 }
  heard_of_club: false
  heard_of_ship: false
  member: false
  warrant_signed: false

secrets:
  password: { value: bluebird }

counts:
  evidence: { in: desk, of: [photograph, ledger, manifest] }

rooms:
  office:
    description: Your name is on the glass, backwards. You can SLEEP on the couch.
    exits: { down: stairwell, east: darkroom }
  darkroom:
    description: A sink and a red bulb.
  stairwell:
    description: It smells of cabbage.
    exits: { out: elm_street, down: boiler_room }
  boiler_room:
    description: The furnace roars.
  elm_street:
    description: The tram stop is north.
    exits: { north: elm_stop, east: drugstore, west: diner, south: boarding_house }
  drugstore:
    description: Jars and a soda fountain.
  diner:
    description: Open all hours.
    exits: { west: diner_kitchen }
  diner_kitchen:
    description: Grease.
  boarding_house:
    description: Lola lived upstairs.
    exits: { up: upper_hall, south: back_yard }
  back_yard:
    description: Washing lines.
  upper_hall:
    description: Number four is east.
    exits: { east: { to: lolas_room, door: room_door } }
  lolas_room:
    name: Lola's room
    description: She left in a hurry.
  elm_stop:
    description: Elm Street stop.{if tram_stop == elm_stop} The tram is in.{end}
    exits:
      in: { to: tram, one_way: true, when: tram_stop == elm_stop and has pass, else: You need the tram and your pass. }
  tram:
    description: Slatted seats. Outside is {tram_stop}.
    exits:
      out: { to: tram_stop, when: has pass, else: The conductor points at the pass that you are leaving behind. }
  civic_stop:
    description: Civic Square stop.{if tram_stop == civic_stop} The tram is in.{end}
    exits:
      in:
        { to: tram, one_way: true, when: tram_stop == civic_stop and has pass, else: You need the tram and your pass. }
      north: civic_square
  civic_square:
    description: Pigeons and a general.
    exits:
      north: { to: city_hall, when: not night, else: City Hall is shut for the night. }
      east: precinct
      west: park_gate
  city_hall:
    description: Echoes.
    exits: { down: records_office, up: judges_chambers }
  records_office:
    description: A mile of shelves.
  judges_chambers:
    name: judge's chambers
    description: Leather and cigars.
  precinct:
    description: The front desk is unmanned.
    exits: { east: squad_room, down: cells }
  squad_room:
    description: The inspector's desk is the tidy one.
  cells:
    description: Somebody is singing.
  park_gate:
    description: Wrought iron.
    exits: { west: bandstand, north: duck_pond }
  bandstand:
    description: Peeling paint.
    exits: { north: rose_walk }
  rose_walk:
    description: More thorns than roses.
    exits: { east: duck_pond }
  duck_pond:
    description: No ducks.
  neon_stop:
    description: Neon Row stop.{if tram_stop == neon_stop} The tram is in.{end}
    exits:
      in: { to: tram, one_way: true, when: tram_stop == neon_stop and has pass, else: You need the tram and your pass. }
      north: neon_row
  neon_row:
    description: "{if night}Every sign is lit.{else}It looks hung over.{end}"
    exits: { north: club_door, east: pawnshop, west: cinema }
  pawnshop:
    description: Other people's bad luck.
  cinema:
    description: The matinee never ends.
    exits: { up: projection_booth }
  projection_booth:
    description: Hot and noisy.
  club_door:
    description: A steel door with a slot.
    exits:
      north: { to: club_bar, when: night and member, else: The door stays shut. }
      east: club_alley
  club_alley:
    description: Trash cans.
  club_bar:
    description: Blue mirrors.
    exits: { north: dance_floor }
  dance_floor:
    description: The band is playing without a singer.
    exits: { north: backstage }
  backstage:
    description: Ropes and flats.
    exits: { west: dressing_room, east: { to: managers_office, door: office_door } }
  dressing_room:
    description: Her star is still on the door.
  managers_office:
    name: manager's office
    description: A very thick carpet.
  harbour_stop:
    description: Harbour Street stop.{if tram_stop == harbour_stop} The tram is in.{end}
    exits:
      in:
        {
          to: tram,
          one_way: true,
          when: tram_stop == harbour_stop and has pass,
          else: You need the tram and your pass.,
        }
      south: harbour_street
  harbour_street:
    description: Fog.
    exits: { south: wharf, east: mission, west: fish_market }
  mission:
    description: Soup and hymns.
  fish_market:
    description: Wet slabs.
    exits: { west: ice_house }
  ice_house:
    description: Your breath smokes.
  wharf:
    description: The customs shed is east, and the pier south.
    exits: { east: customs_shed, south: pier }
  customs_shed:
    description: Chalk marks on everything.
  pier:
    description: The Corinna is tied up here.
    exits:
      south: { to: deck, when: night and warrant_signed, else: Come back after dark with the law behind you. }
  deck:
    description: Constables fan out around you.
    exits: { south: wheelhouse, down: hold }
  wheelhouse:
    description: Deserted.
  hold:
    description: Someone is knocking on the hatch to the east.
    exits: { east: { to: chain_locker, door: hatch } }
  chain_locker:
    description: Rust and damp.

things:
  pass: { in: office, name: tram pass }
  briefcase: { in: office, container: true, open: true }
  furnace: { in: boiler_room, scenery: true }
  developer: { in: drugstore, a: some developer }
  sandwich: { in: diner_kitchen }
  landlady: { in: boarding_house, person: true }
  room_key: {}
  room_door: { locked: true, key: room_key }
  matchbook: { in: lolas_room, description: The Blue Room on Neon Row. }
  pawn_ticket: { in: lolas_room }
  newsboy: { in: bandstand, person: true }
  pawnbroker: { in: pawnshop, person: true }
  camera: { container: true, open: false }
  film: { in: camera }
  photograph: { description: The club's manager on the deck of a ship. }
  bouncer: { in: club_door, person: true }
  hairpin: { in: dressing_room }
  office_door: { locked: true, key: hairpin }
  ledger: { in: managers_office, score: 10 }
  docker: { in: mission, person: true }
  clerk: { in: records_office, person: true }
  manifest: {}
  inspector: { in: squad_room, person: true }
  desk: { in: squad_room, scenery: true, supporter: true }
  warrant: {}
  judge: { in: judges_chambers, person: true }
  hatch_key: { in: wheelhouse }
  hatch: { locked: true, key: hatch_key }
  lola: { in: chain_locker, person: true, name: Lola }
  earring: { in: club_alley, score: 5 }
  silver_dollar: { in: duck_pond, score: 5 }

each_turn:
  - first:
      - { when: tram_clock == 7, set: { tram_clock: 0 } }
      - { set: { tram_clock: tram_clock + 1 } }
  - first:
      - { when: tram_clock < 2, set: { tram_stop: elm_stop } }
      - { when: tram_clock < 4, set: { tram_stop: civic_stop } }
      - { when: tram_clock < 6, set: { tram_stop: neon_stop } }
      - { set: { tram_stop: harbour_stop } }
  - when: player in tram
    say: The conductor calls {tram_stop}.
  - when: newsboy not in here
    random:
      - { weight: 4 }
      - { when: newsboy in bandstand or newsboy in duck_pond, move: { newsboy: park_gate } }
      - { when: newsboy in park_gate or newsboy in rose_walk, move: { newsboy: bandstand } }
      - { when: newsboy in bandstand or newsboy in duck_pond, move: { newsboy: rose_walk } }
      - { when: newsboy in park_gate or newsboy in rose_walk, move: { newsboy: duck_pond } }

rules:
  - on: sleep
    when: player in office
    set: { night: not night }
    say: You wake {if night}after dark{else}to daylight{end}.
    else: Not here.
  - on: put $x in furnace
    when: x == matchbook and heard_of_club
    move: { x: nowhere }
    say: It flares and is gone.
    else: You don't burn what you may need.
  - on: ask landlady about lola?
    once: true
    move: { room_key: player }
    say: Owes me two weeks. See for yourself.
    else: I've told you all I know.
  - after: examine matchbook
    set: { heard_of_club: true }
  - on: ask newsboy about $w*
    first:
      - { when: w == club and heard_of_club, say: "The Blue Room? Say {password} at the door." }
      - Buy a paper or move along.
  - on: say $w*
    when: sees bouncer
    first:
      - { when: not night, say: Come back tonight. }
      - { when: w == password, set: { member: true }, score: 10, say: He nods. }
      - He looks through you.
  - on: give pawn_ticket to pawnbroker
    move: { pawn_ticket: nowhere, camera: player }
    say: He slides a camera across.
  - on: develop film
    when: player in darkroom and has developer
    move: { film: nowhere, developer: nowhere, photograph: player }
    score: 10
    say: A ship swims up out of the paper.
    else: You need your darkroom and some developer.
  - on: eat sandwich
    move: { sandwich: nowhere }
    say: Pastrami.
  - on: show photograph to docker
    set: { heard_of_ship: true }
    say: That's the Corinna.
  - on: ask clerk about $w*
    first:
      - { when: w != corinna or not heard_of_ship, say: I need the name of a vessel and a reason. }
      - { once: true, move: { manifest: player }, score: 10, say: He finds her manifest. }
      - You have had the only copy.
  - on: talk to inspector
    first:
      - { when: evidence < 3, say: Put three solid things on my desk. }
      - { once: true, move: { warrant: player }, say: He types a warrant. Get it signed. }
      - Get going.
  - on: give warrant to judge
    move: { warrant: nowhere }
    set: { warrant_signed: true }
    score: 10
    say: He signs without reading.
  - on: talk to lola
    win: You took your time, she says.
