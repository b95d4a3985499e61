clew: 1
title: Halcyon Deep
intro: The quake took the lights, the lab and the cable to the surface. Dr Imre is stranded at the outpost, and you are the only one here who can stand.
show_exits: true
vars:
  air: { start: 0, max: 16 }
  power: false
  pump_ok: false
  patched: false
  lock_wet: false
  lab_wet: true
  hold_wet: false
  sub_ok: false
  net_cut: false
  course: false
  eel_gone: false
  treated: false
secrets:
  code: { digits: 4 }
regions:
  sea: [porch, lab_wall, kelp, plain, ridge, trench, wreck_site, wreck_deck, wreck_cabin, vents, ascent]
rooms:
  quarters:
    { name: Crew Quarters, description: Six bunks at a new angle., exits: { east: north_corridor, west: washroom } }
  washroom: { name: Washroom, description: The one place where dripping is normal. }
  north_corridor:
    {
      name: North Corridor,
      description: The galley is north and sickbay east.,
      exits: { north: galley, east: sickbay, south: hub },
    }
  galley: { name: Galley, description: Everything is on the floor., exits: { east: greenhouse } }
  greenhouse: { name: Greenhouse, description: Lettuces under dead lamps. }
  sickbay: { name: Sickbay, description: White and cramped. }
  hub:
    {
      name: Hub,
      description: Corridors meet round a ladder.,
      exits: { up: control, down: lower_hub, east: east_corridor, west: suit_room, south: gantry },
    }
  control:
    {
      name: Control Room,
      description: Screens all round. The office is north.,
      exits: { north: { to: office, door: office_door }, up: dome },
    }
  dome: { name: Observation Dome, description: Bubbles stream from a crack in the lab wall north of the airlock. }
  office: { name: Chief's Office, description: A desk and a picture of a desert. }
  east_corridor:
    name: East Corridor
    description: "The lab hatch is east. Its port shows {if lab_wet}water{else}air{end}. The workshop is south."
    exits:
      south: workshop
      east: { to: lab, when: not lab_wet, else: Tons of water hold the hatch shut. }
  workshop: { name: Workshop, description: A bench and a shadow board. }
  lab: { name: Laboratory, description: Silt over everything., score: 5, exits: { east: cold_store } }
  cold_store: { name: Cold Store, description: Racks of things with too many legs. }
  gantry:
    name: Gantry
    description: "A walkway high over the hold, which is {if hold_wet}full of water{else}dry{end}."
    exits: { down: { say: The ladder has sheared off. } }
  lower_hub:
    name: Lower Deck
    description: Pumps west, generator north, hold south, moon pool east.
    exits:
      west: pump_room
      north: generator_room
      east: { to: moon_pool, door: bay_door }
      south: { to: hold, when: not hold_wet, else: The hold is flooded and its hatch will not move. }
  generator_room: { name: Generator Room, description: It smells of burnt dust. }
  pump_room: { name: Pump Room, description: From here you can FLOOD or PUMP the HOLD and the LAB. }
  hold: { name: Cargo Hold, description: A steel well three decks deep. }
  moon_pool:
    name: Moon Pool
    description: A square of black water leads down to the sea.
    exits:
      down: { to: under_base, when: player in sub and sub_ok, else: You would need a working submarine around you. }
  suit_room:
    name: Suit Room
    description: The airlock is west. A sign says CYCLE AIRLOCK TO FLOOD OR DRAIN.
    exits:
      west: { to: airlock, when: not lock_wet, else: The airlock is full of water. }
  airlock:
    name: Airlock
    description: "A steel drum, {if lock_wet}flooded{else}dry{end}."
    exits:
      east: { to: suit_room, when: not lock_wet, else: The inner hatch is held by the interlock. }
      west: { to: porch, when: lock_wet, else: The sea holds the outer hatch shut. }
  porch:
    name: Porch
    description: A grating outside the airlock. Guide lines run north and south.
    exits:
      east: { to: airlock, when: lock_wet, else: The airlock must be cycled first. }
      north: lab_wall
      south: kelp
  lab_wall: { name: Outside the Lab, description: The hull curves away overhead. }
  kelp: { name: Sponge Garden, description: Glass sponges. The plain is southeast., exits: { southeast: plain } }
  under_base:
    { name: Under the Base, only_by: sub, description: Four legs and a square of light., exits: { south: plain } }
  plain:
    name: Silt Plain
    description: The base is north and a ridge east.
    exits:
      east: { to: ridge, when: net_cut, else: A drift net hangs across the way. }
  ridge:
    name: Ridge
    only_by: sub
    description: A wreck lies north. The trench opens below.
    exits:
      north: wreck_site
      down: { to: trench, when: course, else: Not without a course in the computer. }
      up: { to: ascent, when: treated, else: Not without Dr Imre. }
  wreck_site:
    {
      name: Beside the Wreck,
      description: The supply barge lies on her side to the north.,
      exits: { north: wreck_deck },
    }
  wreck_deck:
    name: Barge Deck
    description: A companionway leads down.
    exits:
      down: { to: wreck_cabin, when: eel_gone, else: A conger fills the companionway. }
  wreck_cabin: { name: Barge Cabin, description: Mugs hang sideways from their hooks. }
  trench:
    { name: Trench, only_by: sub, description: Walls slide by. There is a glow to the east., exits: { east: vents } }
  vents: { name: Black Smokers, only_by: sub, description: The outpost's dock is overhead., exits: { up: dock } }
  dock:
    {
      name: Outpost Dock,
      description: A pocket of stale air.,
      score: 5,
      exits: { north: { to: outpost, door: jammed_hatch } },
    }
  outpost: { name: Outpost, description: One room and one chair. }
  ascent: { name: Open Water, only_by: sub, description: Black turns to blue. }
things:
  suit:
    name: diving suit
    in: suit_room
    wearable: true
    description: "The gauge reads {air} of 16."
    rules:
      - { on: remove suit, when: here in sea or (here == airlock and lock_wet), say: Not out here. }
      - on: [fill suit, refill suit, charge suit]
        first:
          - { when: not sees compressor, say: You need the compressor. }
          - { when: not power, say: The compressor has no power. }
          - { set: { air: 16 }, say: The gauge swings to full., score: 3 }
  compressor: { in: suit_room, fixed: true, description: FILL SUIT here. }
  lock_controls: { name: airlock, aliases: [lock, controls], in: [suit_room, airlock, porch], scenery: true }
  hold_valve: { name: hold valve, in: pump_room, scenery: true }
  lab_valve: { name: lab valve, in: pump_room, scenery: true }
  bilge:
    {
      name: bilge machine,
      aliases: [motor, housing],
      in: pump_room,
      fixed: true,
      description: "{if pump_ok}Ready.{else}Its impeller is gone. A new one would need a wrench.{end}",
    }
  generator: { in: generator_room, fixed: true, description: "{if power}Humming.{else}The fuse holder is empty.{end}" }
  cooker:
    { in: galley, fixed: true, container: true, open: false, description: It takes the same fuses as everything else. }
  fuse: { in: cooker }
  wrench: { in: workshop }
  plate: { name: steel plate, in: workshop }
  tape: { name: roll of tape, in: workshop }
  pallet: { in: hold, fixed: true, description: Something has rolled under it. }
  impeller: { under: pallet }
  buoy:
    {
      name: cargo buoy,
      in: hold,
      fixed: true,
      description: "Too heavy to shift, but it would float. The toolbox on its top is far out of reach from the floor.",
    }
  welder: { name: welding torch }
  crack:
    { in: lab_wall, fixed: true, description: "{if patched}Neatly plated.{else}It wants a plate welded over it.{end}" }
  battery: { in: lab, score: 3 }
  squid: { name: frozen squid, in: cold_store }
  microscope: { in: lab }
  jar: { name: specimen jar, in: cold_store, container: true }
  knife: { in: galley }
  mug: { in: galley }
  biscuit: { in: galley, edible: true }
  coffee: { name: flask of coffee, in: greenhouse }
  lettuce: { in: greenhouse, edible: true }
  towel: { in: washroom }
  razor: { in: washroom }
  novel: { in: quarters, description: A western. }
  harmonica: { in: quarters }
  binoculars: { in: dome, plural: true }
  shell: { in: kelp }
  keycard: { aliases: [card] }
  office_door: { locked: true, key: keycard }
  bay_door: { locked: true, description: It has a keypad. TYPE the number. }
  logbook: { in: office, description: "Moon pool door changed to {code}." }
  cartridge: { name: chart cartridge, in: office }
  medkit: { name: medical kit, in: wreck_cabin, score: 5 }
  crowbar: { in: wreck_deck }
  net: { name: drift net, in: plain, fixed: true }
  jammed_hatch: { locked: true, description: Buckled. It might be pried. }
  sub:
    {
      name: submarine,
      aliases: [sub, computer],
      in: moon_pool,
      container: true,
      vehicle: [moon_pool, under_base, plain, ridge, wreck_site, trench, vents, dock, ascent],
      needs: sub_ok,
      description: "A yellow two-seater.{if not sub_ok} It has no battery.{end}{if not course} The chart slot is empty.{end}",
    }
  eel: { name: conger eel, in: wreck_deck, person: true, pronoun: it, description: Hungry. }
  chief:
    {
      in: sickbay,
      person: true,
      pronoun: she,
      description: Her leg is splinted and she can barely stay awake.,
      topics:
        {
          imre: '"Hurt. Our medical kit went down with the barge."',
          card: '"Coffee first."',
          hold: '"Flood it, and things come up to the gantry."',
        },
    }
  imre:
    {
      name: Dr Imre,
      in: outpost,
      person: true,
      pronoun: he,
      follows: treated,
      topics: { quake: '"Magnificent data."' },
    }
  cat: { person: true, pronoun: it, wanders: [galley, greenhouse, north_corridor] }
rules:
  - { on: put fuse in generator, move: { fuse: nowhere }, set: { power: true }, score: 5, say: The lights come up. }
  - {
      on: give coffee to chief,
      move: { coffee: nowhere, keycard: player },
      score: 3,
      say: She revives enough to find her keycard.,
    }
  - {
      on: [put impeller in bilge, install impeller],
      when: has impeller and has wrench and sees bilge,
      move: { impeller: nowhere },
      set: { pump_ok: true },
      score: 5,
      say: You bolt it in.,
      else: You need the impeller and a wrench in the pump room.,
    }
  - on: flood hold_valve
    first:
      - { when: hold_wet, say: It is flooded already. }
      - { when: not pump_ok, say: Never let in water that you cannot pump out again. }
      - {
          set: { hold_wet: true },
          move: { buoy: gantry },
          score: 3,
          say: The sea roars into the hold. Something bumps its way upward.,
        }
  - on: [pump hold_valve, pump out hold_valve, drain hold_valve]
    first:
      - { when: not hold_wet, say: It is dry. }
      - { when: not (pump_ok and power), say: The pump does not run. }
      - { set: { hold_wet: false }, move: { buoy: hold }, say: The hold drains. }
  - on: flood lab_valve
    first:
      - { when: lab_wet, say: It is flooded already. }
      - { set: { lab_wet: true }, say: The lab fills again. }
  - on: [pump lab_valve, pump out lab_valve, drain lab_valve]
    first:
      - { when: not lab_wet, say: It is dry. }
      - { when: not (pump_ok and power), say: The pump does not run. }
      - { when: not patched, say: The sea comes in as fast as it goes out. }
      - { set: { lab_wet: false }, score: 5, say: The lab drains. }
  - on: [search buoy, open buoy]
    first:
      - { when: here != gantry, say: The toolbox is out of reach. }
      - {
          when: welder in nowhere,
          move: { welder: player },
          score: 5,
          say: The toolbox holds a welding torch. You take it.,
        }
      - Nothing more.
  - on: cycle lock_controls
    first:
      - { when: not power, say: No power. }
      - { when: lock_wet, set: { lock_wet: false }, say: The airlock drains. }
      - { when: here == airlock and not suit.worn, say: Not without the suit on. }
      - { set: { lock_wet: true }, say: The airlock floods. }
  - {
      on: [weld crack, weld plate to crack, put plate on crack],
      when: has plate and has welder,
      move: { plate: nowhere },
      set: { patched: true },
      score: 5,
      say: The bubbles stop.,
      else: You need a plate and a torch.,
    }
  - on: [type $w*]
    first:
      - { when: not sees bay_door, say: There is no keypad here. }
      - { when: w == code, set: { bay_door.locked: false }, score: 5, say: The bolts draw back. }
      - It buzzes.
  - { on: put battery in sub, move: { battery: nowhere }, set: { sub_ok: true }, score: 5, say: The panel lights. }
  - { on: put cartridge in sub, move: { cartridge: nowhere }, set: { course: true }, score: 3, say: A course appears. }
  - { on: exit sub, when: here in sea and not suit.worn, say: Not without the suit on. }
  - on: [cut net, cut net with knife]
    first:
      - { when: player in sub, say: Not from in here. }
      - { when: has knife, move: { net: nowhere }, set: { net_cut: true }, score: 5, say: The net drifts off. }
      - You need a knife.
  - {
      on: give squid to eel,
      move: { squid: nowhere, eel: nowhere },
      set: { eel_gone: true },
      score: 5,
      say: It takes its dinner elsewhere.,
    }
  - {
      on: [pry jammed_hatch, pry jammed_hatch with crowbar],
      when: has crowbar,
      set: { jammed_hatch.locked: false, jammed_hatch.open: true },
      score: 5,
      say: It shrieks open.,
      else: You need a lever.,
    }
  - {
      on: give medkit to imre,
      move: { medkit: nowhere },
      set: { treated: true },
      score: 5,
      say: Bandaged and cheerful he gets up to follow you.,
    }
  - { after: arrive ascent, win: "Sunlight, a ship, and a rescue bell already on its way down for the chief." }
each_turn:
  - when: (here in sea and player not in sub) or (here == airlock and lock_wet)
    first:
      - { when: not suit.worn, lose: The sea is very quick. }
      - { when: air == 0, lose: Your air is gone. }
      - { set: { air: air - 1 }, say: "{if air < 6}The gauge reads {air}.{end}" }
