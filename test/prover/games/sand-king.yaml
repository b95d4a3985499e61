# expect: clock
# A model-written tomb crawl: three acts joined by drops, a crowbar that bends, three matches and a lamp that burns down.
clew: 1
title: The Tomb of the Sand King
intro: The diggers have run away. You have one lamp, and one filling of oil.

vars:
  matches: { start: 3, max: 3 }
  prises: { start: 3, max: 3 }
  slab_moved: false
  wall_blown: false
  bridge_down: false

counts:
  offerings: { in: altar, of: [jackal, ibis, falcon] }

timers:
  oil:
    turns: 240
    running: false
    set: { lamp.lit: false }
    say: The lamp gutters and dies.

rooms:
  camp:
    description: Tents flap in the wind.
    exits: { north: wadi, east: supply_tent, west: your_tent, south: oasis }
  your_tent:
    description: A cot and a trunk.
  supply_tent:
    description: Crates stencilled CAIRO.
  oasis:
    description: Three palms.
  wadi:
    description: A dry river bed.
    exits: { north: avenue, east: spoil_heap }
  spoil_heap:
    description: A season's digging.
  avenue:
    description: Headless sphinxes lead north.
    exits: { north: forecourt }
  forecourt:
    description: "{if slab_moved}A stair goes down.{else}A slab is set in the paving.{end}"
    exits:
      west: shrine
      down:
        to: stair
        when: slab_moved and lamp.lit
        else: You need a way in, and a light.
  shrine:
    description: Roofless.
  stair:
    dark: true
    description: It ends at a shaft, too smooth to climb.
    exits:
      down:
        to: shaft_foot
        one_way: true
        when: has crowbar and has matchbox and has powder
        else: You won't get back up. Bring the crowbar, the matches and the powder.
  shaft_foot:
    dark: true
    description: A passage leads north.
    score: 5
    exits: { north: painted_hall }
  painted_hall:
    dark: true
    description: The king hunts ducks on every wall.
    exits: { north: crossing, east: granary, west: armoury }
  granary:
    dark: true
    description: Jars of dust.
    exits: { east: brewery }
  brewery:
    dark: true
    description: Little clay brewers, still at work.
  armoury:
    dark: true
    description: A sealed niche is set among the spears.
    exits: { west: chariot_room }
  chariot_room:
    dark: true
    description: Gilded wheels.
  crossing:
    dark: true
    description: Ways lead in all four directions.
    exits: { north: chapel, east: scribes_room, west: queens_passage }
  scribes_room:
    name: scribes' room
    dark: true
    description: Pigeonholes of papyrus.
    exits: { north: star_room }
  star_room:
    dark: true
    description: The ceiling is painted with the night.
  queens_passage:
    name: queen's passage
    dark: true
    description: It slopes gently west.
    exits: { west: queens_chamber }
  queens_chamber:
    name: queen's chamber
    dark: true
    description: Her coffin has a heavy lid.
  chapel:
    dark: true
    description: The altar has three hollows.
    exits:
      north: { to: sanctum, when: offerings == 3, else: The stone door is shut. }
  sanctum:
    dark: true
    description: Sand pours down a slide in the floor.
    exits:
      south: { to: chapel }
      down:
        to: sand_pit
        one_way: true
        when: has sun_disc and has matchbox and has powder
        else: This is one way. Keep the sun disc, the matches and the powder about you.
  sand_pit:
    dark: true
    description: You land softly.
    score: 5
    exits: { east: undercroft }
  undercroft:
    dark: true
    description: A forest of pillars.
    exits: { east: river_stairs, north: embalmers_room, south: ossuary }
  embalmers_room:
    name: embalmers' room
    dark: true
    description: You try not to look at the hooks.
  ossuary:
    dark: true
    description: The king's servants.
    exits: { south: robbers_hole }
  robbers_hole:
    name: robbers' hole
    dark: true
    description: Somebody got this far before.
  river_stairs:
    dark: true
    description: A cold brazier stands under the rope of a drawbridge.
    exits:
      east: { to: far_quay, when: bridge_down, else: The bridge is up. }
  far_quay:
    dark: true
    description: A stone boat is moored here.
    exits: { east: antechamber, in: stone_boat }
  stone_boat:
    dark: true
    description: It will never sail.
  antechamber:
    dark: true
    description: The golden door to the north has a round socket.
    exits: { north: { to: burial_chamber, door: golden_door }, south: treasury }
  treasury:
    dark: true
    description: Mostly empty shelves.
  burial_chamber:
    dark: true
    description: The Sand King lies in state.
    exits: { east: masons_passage }
  masons_passage:
    name: masons' passage
    dark: true
    description: A draught whistles through a crack in the east wall.
    exits:
      east: { to: cliff_ledge, when: wall_blown, else: The crack is a finger wide. }
  cliff_ledge:
    description: Dawn, and a goat track going down.
    exits:
      down:
        { when: has crown, win: You walk down into the newspapers., else: Nobody will believe you without the crown. }

things:
  lamp: { in: player, droppable: false, light: lamp.lit, state: { lit: false, used: false } }
  trunk: { in: your_tent, fixed: true, container: true, open: false }
  matchbox: { in: trunk, description: "Matches left: {matches}." }
  crowbar: { in: spoil_heap, description: "{if prises == 0}Bent double.{else}It won't take much more.{end}" }
  powder: { in: supply_tent, name: blasting powder, a: some blasting powder }
  dates: { in: oasis, plural: true }
  slab: { in: forecourt, scenery: true }
  scarab: { in: shrine, score: 5 }
  jackal: { in: brewery }
  ibis: { in: star_room }
  falcon: { in: chariot_room }
  altar: { in: chapel, scenery: true, supporter: true }
  niche: { in: armoury, scenery: true, state: { forced: false } }
  dagger: { score: 10 }
  coffin: { in: queens_chamber, scenery: true, state: { forced: false } }
  sun_disc: { score: 10 }
  brazier: { in: river_stairs, scenery: true }
  golden_door: { locked: true, key: sun_disc }
  crown: { in: burial_chamber, wearable: true, score: 30 }
  necklace: { in: robbers_hole, wearable: true, score: 5 }
  goblet: { in: treasury, score: 5 }
  crack: { in: masons_passage, scenery: true, state: { packed: false } }

rules:
  - on: strike match
    say: You have too few to waste.
  - on: light lamp
    first:
      - { when: lamp.used, say: "{if lamp.lit}It is lit.{else}There is no oil left.{end}" }
      - { when: not has matchbox or matches == 0, say: You have no match. }
      - { set: { matches: matches - 1, lamp.lit: true, lamp.used: true }, start: oil, say: The wick catches. }
  - on: eat dates
    move: { dates: nowhere }
    say: Sweet and gritty.
  - on: [pry $x, pry $x with crowbar]
    first:
      - { when: not has crowbar, say: You need a lever. }
      - { when: prises == 0, say: The crowbar is bent double. }
      - when: x == slab and not slab_moved
        set: { slab_moved: true, prises: prises - 1 }
        say: The slab grates aside.
      - when: x == niche and not niche.forced
        set: { niche.forced: true, prises: prises - 1 }
        move: { dagger: here }
        say: A dagger falls out.
      - when: x == coffin and not coffin.forced
        set: { coffin.forced: true, prises: prises - 1 }
        move: { sun_disc: here }
        say: A golden disc rolls from under the lid.
      - That would only spoil the crowbar.
  - on: take $x
    when: offerings == 3 and (x == jackal or x == ibis or x == falcon)
    say: It has locked into its hollow.
  - on: light brazier
    first:
      - { when: bridge_down, say: It has done its work. }
      - { when: not has matchbox or matches == 0, say: You have no match. }
      - {
          set: { matches: matches - 1, bridge_down: true },
          score: 10,
          say: The rope burns through and the bridge falls.,
        }
  - on: put powder in crack
    move: { powder: nowhere }
    set: { crack.packed: true }
    say: You pack it tight.
  - on: light powder
    say: Not in your hands.
  - on: light crack
    first:
      - { when: wall_blown or not crack.packed, say: There is nothing to light. }
      - { when: not has matchbox or matches == 0, say: You have no match. }
      - { set: { matches: matches - 1, wall_blown: true }, score: 10, say: You dive behind the king. Daylight follows. }
