# expect: clean
# A model-written salvage story: a lift, a bulkhead held for three turns, a spacesuit and a final countdown.
clew: 1
title: Derelict
intro: Bring back the Halcyon's memory core, and scuttle her before she drifts into the shipping lanes.

vars:
  lift_stop: { place: lobby_a }
  power: false
  pod_ready: false
  armed: false

secrets:
  override: { value: nightjar }

timers:
  bulkhead:
    turns: 3
    running: false
    say: Somewhere a bulkhead thuds shut.
  scuttle:
    turns: 25
    running: false
    lose: The Halcyon becomes a small, brief star.

rooms:
  docking_ring:
    description: Your tug has already backed away. The ship lies north.
    exits: { north: reception }
  reception:
    description: A dead fern. Stores are west, and the lift north.
    exits: { north: lobby_a, west: stores, east: suit_room }
  stores:
    description: Racks, mostly looted.
    exits: { down: crawlway }
  crawlway:
    dark: true
    description: Cables as thick as your arm.
    exits: { north: fuse_bay }
  fuse_bay:
    dark: true
    description: The main breaker panel has an empty socket.
  suit_room:
    description: Lockers line the way to the airlock, east.
    exits: { east: airlock }
  airlock:
    description: The outer hatch is east.
    exits:
      east: { to: hull, when: spacesuit.worn, else: Not without a suit on. }
  hull:
    description: Stars underfoot. A handrail leads north.
    exits: { north: antenna_mast }
  antenna_mast:
    description: A repair drone is tangled in the dish.
  lobby_a:
    name: A deck lobby
    description: The lift is north, with a call button.
    exits:
      north: { to: lift, one_way: true, when: lift_stop == lobby_a and not armed, else: The lift is not here. }
  lift:
    description: You can PRESS A, B, C or D. The doors are south.
    exits:
      south: { to: lift_stop }
  lobby_b:
    name: B deck lobby
    description: Crew country. The lift is north.
    exits:
      north: { to: lift, one_way: true, when: lift_stop == lobby_b and not armed, else: The lift is not here. }
      east: mess
      west: cabin_row
      south: sickbay
  mess:
    description: Trays still on the tables.
    exits: { east: galley, south: hydroponics }
  galley:
    description: Everything is bolted down.
  hydroponics:
    dark: true
    description: Brown vines.
  sickbay:
    description: One cot has been slept in.
  cabin_row:
    description: The captain's door is north.
    exits: { north: { to: captains_cabin, door: cabin_door }, west: bunkroom }
  bunkroom:
    description: Six bunks.
  captains_cabin:
    name: captain's cabin
    description: Real wood panelling.
  lobby_c:
    name: C deck lobby
    description: Command deck. The lift is north.
    exits:
      north: { to: lift, one_way: true, when: lift_stop == lobby_c and not armed, else: The lift is not here. }
      south: bridge
      east: security_post
  bridge:
    description: The main screen shows only static.
    exits: { up: observatory }
  observatory:
    description: A glass blister.
  security_post:
    description: A red plate is marked BULKHEAD. A passage runs east.
    exits: { east: cold_passage }
  cold_passage:
    description: Frost on the walls. The bulkhead is east.
    exits:
      east: { to: computer_room, when: bulkhead.running, else: The bulkhead is shut. }
  computer_room:
    description: The bulkhead, west, has a crash bar on this side.
    exits:
      west: { to: cold_passage }
  lobby_d:
    name: D deck lobby
    description: Engineering. The lift is north.
    exits:
      north: { to: lift, one_way: true, when: lift_stop == lobby_d and not armed, else: The lift is not here. }
      south: workshop
      west: reactor_gallery
      east: cargo_hold
  workshop:
    description: A bench with a charger.
  reactor_gallery:
    description: The scuttling console waits for someone to TYPE the override.
  cargo_hold:
    description: Containers, three high.
    exits: { east: pod_bay, down: bilge }
  bilge:
    dark: true
    description: Ankle deep in coolant.
  pod_bay:
    description: One pod is left.
    exits: { in: pod }
  pod:
    description: A couch, a cell socket and a launch handle.

things:
  headlamp:
    in: player
    droppable: false
    light: headlamp.lit
    state: { lit: false }
    rules:
      - { on: switch on, set: { headlamp.lit: true }, say: Click. }
      - { on: switch off, set: { headlamp.lit: false }, say: Click. }
  call_button: { in: [lobby_a, lobby_b, lobby_c, lobby_d], scenery: true }
  toolbox: { in: stores, container: true, open: false }
  fuse: { in: toolbox }
  cutters: { in: toolbox, plural: true }
  panel: { in: fuse_bay, scenery: true }
  locker: { in: suit_room, fixed: true, container: true, open: false }
  spacesuit: { in: locker, wearable: true }
  drone: { in: antenna_mast, fixed: true }
  flat_cell: {}
  charged_cell: {}
  charger: { in: workshop, scenery: true }
  keycard: { in: hydroponics }
  cabin_door: { locked: true, key: keycard }
  logbook: { in: captains_cabin, description: "The last entry reads: override is {override}." }
  plate: { in: security_post, scenery: true }
  core: { in: computer_room, name: memory core, score: 20 }
  console: { in: reactor_gallery, scenery: true }
  socket: { in: pod, scenery: true }
  handle: { in: pod, scenery: true }
  medal: { in: bunkroom, score: 5 }
  sextant: { in: observatory, score: 5 }
  ingot: { in: bilge, score: 5 }
  ration: { in: galley }

rules:
  - on: put fuse in panel
    move: { fuse: nowhere }
    set: { power: true }
    score: 10
    say: The ship hums.
  - on: push call_button
    when: power and not armed
    set: { lift_stop: here }
    say: The lift arrives.
    else: Nothing lights up.
  - on: press $w*
    when: player in lift
    first:
      - { when: not power, say: The lift is dead. }
      - { when: w == "a", set: { lift_stop: lobby_a }, say: A deck. }
      - { when: w == "b", set: { lift_stop: lobby_b }, say: B deck. }
      - { when: w == "c", set: { lift_stop: lobby_c }, say: C deck. }
      - { when: w == "d", set: { lift_stop: lobby_d }, say: D deck. }
      - There is no such deck.
  - on: remove spacesuit
    when: player in hull or player in antenna_mast
    say: Out here? No.
  - on: drop $x
    when: player in hull or player in antenna_mast
    say: It would drift away for ever.
  - on: [cut drone, cut drone with cutters]
    first:
      - { when: not has cutters, say: You have nothing to cut with. }
      - { once: true, move: { flat_cell: player }, score: 10, say: You snip its power cell free. }
      - There is nothing else worth having.
  - on: [put flat_cell in charger, charge flat_cell]
    when: sees charger
    move: { flat_cell: nowhere, charged_cell: player }
    say: The cell glows green.
    else: You need a charger.
  - on: put charged_cell in socket
    move: { charged_cell: nowhere }
    set: { pod_ready: true }
    score: 10
    say: The pod wakes up.
  - on: push plate
    start: bulkhead
    say: To the east, a bulkhead grinds open. It won't stay so.
  - on: eat ration
    move: { ration: nowhere }
    say: Chicken, allegedly.
  - on: type $w*
    when: sees console
    first:
      - { when: armed, say: It is already counting. }
      - { when: w != override, say: REJECTED. }
      - { when: not has core, say: Not without the memory core in your hands. }
      - { when: not pod_ready, say: Not until you have a way off the ship. }
      - { set: { armed: true }, start: scuttle, score: 10, say: SCUTTLING CHARGES ARMED. LIFT LOCKED. }
    else: There is no keyboard here.
  - on: pull handle
    first:
      - { when: not pod_ready, say: The pod has no power. }
      - { when: not armed, say: You have yet to scuttle the ship. }
      - { when: not has core, say: You have left the core behind. }
      - { win: The pod kicks free. Behind you the Halcyon opens like a flower. }
