# expect: clean
# A model-written station story: a dial, levers, an orbit, a timed shutter and a drop tube.
clew: 1
title: Cold Start
intro: You thaw alone. The station is falling. There is one lifeboat, and the mascot comes too.
carry_limit: 6
vars:
  bus: { start: none, values: [none, lift, lab, dock] }
  orbit: { start: 0, min: 0, max: 7 }
  red_up: false
  blue_up: false
  green_up: false
  fused: false
  aligned: false
  tame: false
  cell_fitted: false
  course: false
timers:
  field: { turns: 4, running: false, say: The radiation shutter drops. }
rooms:
  cryo_bay: { exits: { north: aft_ring } }
  aft_ring: { exits: { northeast: starboard_ring, northwest: port_ring, north: hub } }
  starboard_ring: { exits: { northwest: fore_ring, east: galley, southeast: bunks } }
  port_ring: { exits: { northeast: fore_ring, west: garden, southwest: workshop } }
  fore_ring:
    exits:
      north: { to: laboratory, when: bus == lab, else: The lab door has no power. }
      northeast: sickbay
  galley: { exits: { east: cold_store } }
  cold_store: {}
  bunks: { exits: { east: washroom } }
  washroom: {}
  garden: { exits: { west: seed_vault } }
  seed_vault: {}
  workshop: { description: The recycler has a hopper and a handle. }
  sickbay: {}
  laboratory: {}
  hub:
    exits:
      down: engineering
      up: { to: command_lobby, when: bus == lift, else: The lift is dead. }
  engineering:
    description: "The dial (lift, lab, dock) points to {bus}."
    exits:
      west: crawlway
      east: pump_room
      south: { to: reactor_gallery }
      down:
        to: dock_spine
        one_way: true
        when: bus == dock and has cell and cell.charged and has nav_tape and has ferret
        else: The drop tube goes one way. It needs dock power, and you need a charged cell, a course and the ferret.
  crawlway: { dark: true, exits: { west: fuse_bay } }
  fuse_bay: { dark: true }
  pump_room: { description: "Three levers. A stencil: RED AND GREEN UP, BLUE DOWN." }
  reactor_gallery:
    exits:
      south: { to: core, when: field.running, else: The shutter is down. }
  core: {}
  command_lobby: { exits: { north: { to: bridge, door: bridge_door }, west: cabin, east: airlock } }
  cabin: {}
  bridge: {}
  airlock:
    exits:
      east: { to: hull, when: suit.worn, else: Not without a suit. }
  hull: { description: "{if orbit < 4}Sunlight.{else}Night side.{end}", exits: { east: mast } }
  mast: {}
  dock_spine: { exits: { south: hangar, east: customs } }
  customs: {}
  hangar: { exits: { south: { to: lifeboat, door: boat_hatch } } }
  lifeboat: {}
things:
  bridge_door: { locked: true, key: badge }
  boat_hatch: { locked: true, key: hatch_key }
  hatch_key: { in: customs }
  locker: { in: bunks, fixed: true, container: true, open: false }
  headlamp: { in: locker, wearable: true, light: true }
  toolbag: { in: workshop, container: true, open: true }
  spanner: { in: toolbag }
  fridge: { in: cold_store, fixed: true, container: true, open: false }
  sausage: { in: fridge }
  tray: { in: galley }
  ferret: { in: seed_vault }
  hopper: { in: workshop, fixed: true, container: true }
  handle: { in: workshop, scenery: true }
  fuse: {}
  fusebox: { in: fuse_bay, fixed: true }
  dial: { in: engineering, scenery: true }
  red_lever: { in: pump_room, scenery: true }
  blue_lever: { in: pump_room, scenery: true }
  green_lever: { in: pump_room, scenery: true }
  button: { in: reactor_gallery, fixed: true }
  cell: { in: core, state: { charged: false } }
  charger: { in: laboratory, fixed: true }
  desk: { in: cabin, fixed: true, supporter: true }
  badge: { in: desk }
  suit: { in: airlock, wearable: true }
  dish: { in: mast, fixed: true }
  console: { in: bridge, fixed: true }
  nav_tape: {}
  socket: { in: lifeboat, fixed: true }
  reader: { in: lifeboat, fixed: true }
rules:
  - { on: close toolbag, when: here == crawlway or here == fuse_bay, say: No elbow room for the zip. }
  - { on: drop $x, when: here.dark, say: It would drift off in the dark. }
  - { on: eat sausage, say: That is ferret food. }
  - { on: give sausage to ferret, set: { tame: true }, move: { sausage: nowhere }, say: Friends for life. }
  - { on: take ferret, when: not tame, say: It bites. }
  - { on: put ferret in hopper, say: Certainly not. }
  - { on: pull handle, when: toolbag in hopper, say: The recycler rejects canvas. }
  - {
      on: pull handle,
      when: toolbag in hopper and tray in toolbag,
      move: { toolbag: nowhere, fuse: here },
      say: Out drops a fuse.,
    }
  - {
      on: pull handle,
      when: tray in hopper,
      move: { tray: nowhere, fuse: here },
      say: Out drops a fuse.,
      else: It wants scrap aluminium.,
    }
  - { on: put fuse in fusebox, set: { fused: true }, move: { fuse: nowhere }, score: 5, say: The station hums. }
  - on: turn dial to $w*
    first:
      - { when: not fused, say: No power. }
      - { when: w == lift, set: { bus: lift }, say: Lift. }
      - { when: w == lab, set: { bus: lab }, say: Lab. }
      - { when: w == dock, set: { bus: dock }, say: Dock. }
      - No such setting.
  - { on: pull red_lever, set: { red_up: not red_up, blue_up: not blue_up }, say: Red and blue move. }
  - { on: pull blue_lever, set: { blue_up: not blue_up, green_up: not green_up }, say: Blue and green move. }
  - { on: pull green_lever, set: { green_up: not green_up }, say: Green moves. }
  - {
      on: push button,
      when: red_up and green_up and not blue_up,
      start: field,
      say: The shutter lifts.,
      else: COOLANT FAULT.,
    }
  - {
      on: put cell in charger,
      when: aligned and orbit < 4,
      set: { cell.charged: true },
      say: It charges in a flash and pops out.,
      else: No sun on the dish.,
    }
  - { on: [remove suit, drop suit, put suit in $y], when: here == hull or here == mast, say: Out here? }
  - {
      on: turn dish,
      when: has spanner,
      set: { aligned: true },
      score: 5,
      say: It swings sunward.,
      else: The bolts are tight.,
    }
  - { on: use console, once: true, move: { nav_tape: player }, say: It punches a tape., else: Course already plotted. }
  - { on: put cell in socket, set: { cell_fitted: true }, move: { cell: nowhere }, say: Lights. }
  - { on: put nav_tape in reader, set: { course: true }, move: { nav_tape: nowhere }, say: Course laid in. }
  - {
      on: launch,
      when: here == lifeboat and cell_fitted and course and has ferret,
      win: Two survivors.,
      else: Not ready.,
    }
each_turn:
  - first:
      - { when: orbit == 7, set: { orbit: 0 } }
      - { set: { orbit: orbit + 1 } }
