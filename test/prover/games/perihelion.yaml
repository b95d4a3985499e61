clew: 1
title: Perihelion Shift
intro: You wake alone on Caloris Station. The sun rises soon, and the lander has no fuel, no chip and no course.
show_exits: true
hands: 3
liquids:
  coolant: { drinkable: false }
  water: {}
secrets:
  launch_code: { digits: 3 }
vars:
  power: { start: labs, values: [labs, garage, dish] }
  mould: { start: cup, values: [cup, wrench, chip] }
  cooled: false
  course: false
  fuelled: false
  armed: false
  rubble_cleared: false
timers:
  countdown: { turns: 12, running: false, lose: The lander leaves without you. }
regions:
  outside: [apron, plain, crater_rim, ice_mine, dish_foot, pad]
  drive: [garage, apron, plain, crater_rim, dish_foot]
kinds:
  slug: { description: Feedstock for the fabricator. }
rooms:
  cryo: { description: Five empty pods and yours., exits: { north: spine_south } }
  spine_south: { description: A ribbed corridor., exits: { north: hub, east: quarters, west: galley } }
  quarters: { description: Bunks., exits: { east: { to: commander_cabin, door: cabin_door } } }
  commander_cabin: { description: Very tidy. }
  galley: { description: Trays., exits: { west: greenhouse } }
  greenhouse: { description: Dead tomatoes. }
  hub:
    {
      description: "A selector routes the power: SET SELECTOR TO LABS, GARAGE or DISH.",
      exits: { north: spine_north, east: lab, west: stores, up: control, down: reactor_access },
    }
  lab: { description: White benches., dark: power != labs, exits: { east: fab_shop } }
  fab_shop: { description: "The fabricator has a hopper, a button and a dial: CUP, WRENCH, CHIP.", dark: power != labs }
  stores: { description: Racks. }
  control: { description: Consoles. You can TYPE here. }
  reactor_access:
    { description: Yellow stripes., exits: { down: { to: core, when: cooled, else: The heat drives you back. } } }
  core: { description: Ticking metal. }
  spine_north: { description: More ribs., exits: { east: suit_room, north: airlock, west: medbay } }
  medbay: { description: One couch. }
  suit_room: { description: Hooks. }
  airlock:
    description: Scuffed steel.
    exits: { north: { to: garage, when: suit.worn, else: Not without a suit. } }
  garage:
    description: Open to vacuum.
    exits:
      {
        north:
          {
            to: apron,
            when: power == garage or shutter.raised,
            set: { shutter.raised: true },
            else: The shutter has no power.,
          },
      }
  apron: { description: Fused dust., exits: { north: plain, east: pad } }
  pad:
    description: The lander stands here.
    exits: { up: { to: lander, when: armed, else: The hatch opens only for the countdown. } }
  lander: { description: One couch and a window. }
  plain: { description: Hot enough to melt boots., only_by: rover, exits: { north: crater_rim, west: dish_foot } }
  dish_foot: { description: The dish points at the ground. }
  crater_rim:
    {
      description: Permanent shadow.,
      exits: { down: { to: ice_mine, when: rubble_cleared, else: A boulder blocks the ramp. } },
    }
  ice_mine: { description: Work lights on old ice. }
things:
  selector: { in: hub, scenery: true, description: "It points to {power}." }
  dial: { in: fab_shop, scenery: true, description: "It points to {mould}." }
  hopper: { in: fab_shop, fixed: true, container: true, capacity: 1 }
  button: { in: fab_shop, scenery: true }
  slug_a: { kind: slug, name: grey slug, in: stores }
  slug_b: { kind: slug, name: blue slug, in: core }
  cup: { vessel: true }
  wrench: {}
  chip: {}
  flask: { in: medbay, vessel: true }
  tank: { in: greenhouse, fixed: true, source_of: coolant }
  tap: { in: galley, scenery: true, source_of: water }
  funnel: { in: reactor_access, fixed: true }
  bunk: { in: quarters, fixed: true, enterable: true }
  keycard: { under: bunk }
  cabin_door: { locked: true, key: keycard }
  logbook: { in: commander_cabin, description: "Launch code {launch_code}. The robot answers to anyone with a badge." }
  badge: { in: commander_cabin, wearable: true }
  ration: { in: galley, edible: true }
  suit:
    in: suit_room
    wearable: true
    rules:
      - { on: take off, when: here in outside or here == garage, say: In vacuum? }
  shutter: { in: garage, scenery: true, state: { raised: false } }
  rover: { in: garage, vehicle: drive, container: true }
  bolt: { in: dish_foot, fixed: true, state: { free: false } }
  boulder: { in: crater_rim, fixed: true }
  fuel_cell: { in: ice_mine }
  socket: { in: pad, fixed: true }
  console: { in: control, fixed: true, state: { mended: false } }
  robot:
    in: stores
    person: true
    pronoun: it
    obeys: badge.worn
    follows: badge.worn
    topics:
      crew: '"Departed."'
      lander: '"Requires fuel cell, course from dish, and console chip."'
    orders:
      - {
          on: [push boulder, move boulder],
          when: badge.worn,
          move: { boulder: nowhere },
          set: { rubble_cleared: true },
          score: 5,
          say: It rolls the boulder away.,
          else: '"Badge, please."',
        }
rules:
  - on: set selector to $w*
    first:
      - { when: w == labs, set: { power: labs }, say: Clunk. }
      - { when: w == garage, set: { power: garage }, say: Clunk. }
      - { when: w == dish, set: { power: dish }, say: Clunk. }
      - There is no such setting.
  - on: set dial to $w*
    first:
      - { when: w == "cup", set: { mould: cup }, say: Click. }
      - { when: w == "wrench", set: { mould: wrench }, say: Click. }
      - { when: w == "chip", set: { mould: chip }, say: Click. }
      - There is no such setting.
  - on: push button
    first:
      - { when: slug_a not in hopper and slug_b not in hopper, say: HOPPER EMPTY. }
      - { when: mould == cup, say: RATIONING IN FORCE. ESSENTIAL PARTS ONLY. }
      - {
          when: (mould == wrench and wrench not in nowhere) or (mould == chip and (chip not in nowhere or console.mended)),
          say: DUPLICATE REFUSED.,
        }
      - do:
          - { when: slug_a in hopper, move: { slug_a: nowhere }, else: { move: { slug_b: nowhere } } }
          - { when: mould == wrench, move: { wrench: fab_shop }, else: { move: { chip: fab_shop } } }
          - Something warm drops to the floor.
  - {
      after: [pour coolant in funnel, pour coolant on funnel],
      set: { cooled: true },
      score: 5,
      say: The stripes stop smoking.,
    }
  - {
      on: [turn bolt, turn bolt with wrench],
      when: has wrench,
      set: { bolt.free: true },
      say: The dish swings up.,
      else: You need a wrench.,
    }
  - { on: put chip in console, move: { chip: nowhere }, set: { console.mended: true }, say: The console wakes. }
  - { on: put fuel_cell in socket, move: { fuel_cell: nowhere }, set: { fuelled: true }, score: 5, say: It locks home. }
  - on: type $w*
    first:
      - { when: here != control or not console.mended, say: No console is listening. }
      - { when: armed, say: COUNTING. }
      - { when: w != launch_code, say: DENIED. }
      - { when: not fuelled, say: NO FUEL. }
      - { when: not course, say: NO COURSE. }
      - { when: not suit.worn, say: CREW NOT SUITED. }
      - { set: { armed: true }, start: countdown, say: LAUNCH IN TWELVE. Run. }
  - { after: arrive lander, win: Mercury drops away beneath you. }
each_turn:
  - {
      when: power == dish and bolt.free and console.mended and not course,
      set: { course: true },
      score: 5,
      say: A voice announces that the course is laid in.,
    }
