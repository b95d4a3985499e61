clew: 1
title: Night Passage of the Halcyon
show_exits: true
intro: >
  Two in the morning, somewhere over the Atlantic. A thud wakes you, the lamps sink to a glimmer, and a parachute
  slides past your window. You are only the line's insurance inspector, but nobody else seems to be getting up.

vars:
  load: { max: 2 }
  supply: { start: 1, min: 1, max: 2 }
  car_at: { place: pantry }
  cook_free: false
  captain_awake: false
  advised: false
  patched: false
  hoist_ready: false

secrets:
  combination: { digits: 3 }

liquids:
  coffee: { description: Black as a boot. }

regions:
  passenger_deck: [aft_corridor, fore_corridor, lounge, promenade, smoking_room, dining_room, library]

rooms:
  your_cabin:
    name: Cabin Eight
    description: A berth, a basin and a window full of cloud.
    details: { berth|basin: Both fold away., window|cloud: The parachute has gone. }
    exits: { east: aft_corridor }
  aft_corridor:
    name: Aft Corridor
    description: Your cabin is west, and Mr Vane's is east. The stairs are south.
    exits:
      east: { to: cabin_nine, door: cabin_door }
      north: fore_corridor
      south: stairwell
  cabin_nine:
    name: Cabin Nine
    description: The bed has not been slept in. The window has been kicked out.
  fore_corridor:
    name: Fore Corridor
    description: Grey carpet and a smell of polish. The purser is west, the library east and the lounge north.
    exits: { west: pursers_office, east: library, north: lounge }
  pursers_office:
    name: Purser's Office
    description: Pigeonholes, and a safe with a dial.
  library:
    name: Library
    description: Forty books, chosen for their lightness.
    details: { books: Mostly verse. }
  lounge:
    name: Lounge
    description: An aluminium piano and one deep armchair.
    details: { piano: It is covered in pigskin. }
    exits: { west: promenade, east: smoking_room, north: dining_room }
  promenade:
    name: Promenade
    description: Slanting windows look down on the moonlit sea.
  smoking_room:
    name: Smoking Room
    description: The one room aboard where a flame is allowed. The lighter is chained to the wall.
    details: { lighter: It stays here. }
  dining_room:
    name: Dining Room
    description: Laid for breakfast. The pantry is east.
    exits: { east: pantry }
  pantry:
    name: Pantry
    description: A shaft drops to the galley. A button beside it works the dumb waiter.
  stairwell:
    name: Stairwell
    description: The stairs go down to a crew door with a blue slot.
    exits:
      down: { to: crew_passage, door: crew_door }
  crew_passage:
    name: Crew Passage
    description: Bare girders. The mess is north, the workshop west, the switch room east and the keel south.
    exits: { north: mess, west: workshop, east: switch_room, south: keel }
  workshop:
    name: Workshop
    description: A bench, a vice and a great many labelled hooks.
  switch_room:
    name: Switch Room
    description: >
      Four breakers: LIGHTS ({if lights_breaker.on}on{else}off{end}), GALLEY ({if galley_breaker.on}on{else}off{end}),
      WIRELESS ({if wireless_breaker.on}on{else}off{end}) and HOIST ({if hoist_breaker.on}on{else}off{end}).
      The meter shows {load} of {supply} units in use. The hoist draws two, and the others one each.
  mess:
    name: Crew Mess
    description: The night watch lie snoring among their cocoa cups. The galley is north.
    details: { watch|cocoa|cups: Drugged to a man. }
    exits:
      west: bunkroom
      east: sick_bay
      north:
        to: galley
        when: cook_free
        else: The galley lock is jammed. "I could get it off from this side," bawls the cook, "if I had a screwdriver!"
  bunkroom:
    name: Bunkroom
    description: Hammocks, and a calendar from a maker of ball bearings.
  sick_bay:
    name: Sick Bay
    description: One cot and one cabinet.
  galley:
    name: Galley
    description: All electric. There is a coffee urn, and a button by the dumb waiter's shaft. The cold store is east.
    exits: { east: cold_store }
  cold_store:
    name: Cold Store
    description: Three days' dinners hang in rows.
  keel:
    name: Keel Walk
    description: A plank a foot wide. The engine car is west, the hold east. A hatch with a red slot leads down.
    exits:
      west: engine_car
      east: hold
      south: ballast_bay
      down:
        to: chart_room
        when: has red_card
        say: The red card trips the hatch, which springs shut behind you.
        else: The hatch wants a red card.
  engine_car:
    name: Engine Car
    description: The diesel hammers away beside the main dynamo.
  hold:
    name: Cargo Hold
    dark: not lights_breaker.on
    description: Trunks in nets, and a crate stencilled SPARES. The mail room is east.
    exits:
      east: { to: mail_room, when: lights_breaker.on, else: You bark your shins on something and give up. }
  mail_room:
    name: Mail Room
    description: A wire cage, lit by a porthole.
  ballast_bay:
    name: Ballast Bay
    description: Water bags sag overhead. A hoist with a gold slot runs up into the hull.
    exits:
      up:
        to: hoist_head
        when: hoist_ready and hoist_breaker.on
        say: The cage whines upward.
        else: "{if hoist_ready}The hoist has no power.{else}The hoist wants a gold card.{end}"
  chart_room:
    name: Chart Room
    description: The pencilled course stops an hour ago. The bridge is north and the wireless room south.
    exits:
      north: bridge
      south: wireless_room
      up:
        to: keel
        when: has red_card
        else: The hatch locks itself behind you. Better not leave without the red card.
  bridge:
    name: Bridge
    description: The wheel has been lashed. Ahead there is nothing but stars.
  wireless_room:
    name: Wireless Room
    description: A cupboard, mostly filled by the transmitter.
  hoist_head:
    name: Hoist Head
    description: You are in the very middle of the ship. A ladder goes up, and a catwalk south.
    exits: { up: lookout, south: axial_walk, north: rigging_store }
  lookout:
    name: Lookout
    description: A little dome on the ship's back, with the wind screaming over it.
  rigging_store:
    name: Rigging Store
    description: Coils of cord, and a reek of pear drops.
  axial_walk:
    name: Axial Walk
    description: Gas cells bulge on either hand.{if not patched} Something hisses to the south.{end}
    exits:
      south: { to: cell_twelve, when: patched or mask.worn, else: One breath and your head swims. You need a mask on. }
  cell_twelve:
    name: Cell Twelve
    description: "{if patched}Your patch is holding.{else}A long gash pours out gas.{end}"
    exits:
      south: { to: tail_walk, when: patched, else: The sagging cell blocks the catwalk. }
    rules:
      - { on: remove mask, when: not patched, say: Not in this air. }
  tail_walk:
    name: Tail Walk
    description: The girders close in. Oily footprints lead south.
    exits: { south: tail_cone }
  tail_cone:
    name: Tail Cone
    description: The end of the ship. There is a small vent, and a panel with bright new screws.
    details: { vent: It opens on the sea. }
    exits:
      north: { to: tail_walk, when: not fuse.running, else: There is nowhere to run to. }

kinds:
  breaker:
    scenery: true
    switchable: true
    in: switch_room
    description: It is {if self.on}on{else}off{end}.

things:
  # Passenger deck
  ticket: { in: your_cabin, description: "One way, expenses paid." }
  umbrella: { in: your_cabin, description: No substitute for a parachute. }
  novel: { in: library, description: The butler did it. }
  cigar: { in: smoking_room, description: Unlit. Keep it that way. }
  binoculars: { in: lookout, plural: true, description: "Sea, enlarged." }
  armchair: { in: lounge, scenery: true, enterable: true, description: Something glints under it. }
  spectacles: { under: armchair, plural: true, aliases: [glasses], description: Very thick. }
  steward:
    in: dining_room
    person: true
    pronoun: he
    wanders: passenger_deck
    description: Old Pym, going about his rounds.
    topics:
      trouble:
        words: [thud, parachute, card]
        say: '"{if spectacles in steward}Try the switch room first, sir.{else}I can do nothing without my spectacles, sir. I had them in the lounge.{end}"'
      vane:
        name: Mr Vane
        words: [cabin, nine, key]
        first:
          - when: captain_awake and cabin_key in steward
            move: { cabin_key: player }
            score: 5
            say: '"Captain''s orders? Very good, sir." He hands you the key of Cabin Nine.'
          - { when: captain_awake, say: '"He never tipped."' }
          - '"I could not open his cabin without the captain''s word, sir."'
  blue_card: { in: steward, concealed: true, description: "Punched brass, for the crew door. SWIPE it." }
  cabin_key: { in: steward, concealed: true }
  cabin_door: { locked: true, key: cabin_key }
  crew_door: { locked: true, description: It has a blue slot. }
  suitcase: { in: cabin_nine, fixed: true, container: true, open: false }
  valve: { in: suitcase, name: glass valve, description: Out of a wireless set. }
  diagram: { in: suitcase, description: "A Mark IV clockwork fuse, and an arrow pointing at the ship's tail." }
  safe: { in: pursers_office, scenery: true, container: true, locked: true, description: DIAL three digits. }
  red_card: { in: safe, description: For the control car. }
  pearls: { in: safe, plural: true, wearable: true, description: Insured for twice their worth. }
  dumb_waiter:
    in: car_at
    fixed: true
    container: true
    capacity: 2
    aliases: [dumbwaiter]
    description: A box on a cable.
  button: { scenery: true, in: [pantry, galley] }

  # Crew deck
  lights_breaker: { kind: breaker }
  galley_breaker: { kind: breaker }
  wireless_breaker: { kind: breaker }
  hoist_breaker: { kind: breaker }
  calendar: { in: bunkroom, scenery: true, description: It hangs oddly. }
  tiny_key: { behind: calendar }
  toolbox: { in: workshop, aliases: [box], container: true, locked: true, key: tiny_key }
  screwdriver: { in: toolbox }
  spanner: { in: toolbox, aliases: [wrench] }
  pliers: { in: toolbox, plural: true }
  crowbar: { in: engine_car }
  cabinet: { in: sick_bay, scenery: true, container: true, open: false }
  mask: { in: cabinet, name: breathing mask, wearable: true }
  cook: { in: galley, person: true, pronoun: she, topics: { coffee: '"It would wake the dead, given current."' } }
  urn: { in: galley, scenery: true, source_of: coffee }
  mug: { in: mess, vessel: true }
  bone: { in: cold_store, name: ham bone }
  crate:
    {
      in: hold,
      scenery: true,
      description: "{if belt in nowhere and supply == 1}Nailed shut.{else}Only straw is left.{end}",
    }
  belt: { name: drive belt }
  dynamo:
    { in: engine_car, scenery: true, description: "{if supply == 2}It hums.{else}Its belt has been cut away.{end}" }
  mastiff: { in: mail_room, person: true, pronoun: it, aliases: [dog], description: "Freight, and hungry." }
  mailbag: { in: mail_room, fixed: true, container: true, open: false, aliases: [bag] }
  letter: { in: mailbag, description: 'From the purser to his relief. "The safe is now {combination}."' }

  # Control car
  captain:
    in: bridge
    person: true
    pronoun: she
    description: "{if captain_awake}Grey, but upright.{else}Drugged. Something strong and hot might bring her round.{end}"
    rules:
      - {
          on: [talk to captain, wake captain],
          say: '{if captain_awake}"Search Vane''s cabin, and call the shore."{else}She snores.{end}',
        }
  gold_card: { in: captain, concealed: true, description: For the hoist. SWIPE it there. }
  transmitter:
    in: wireless_room
    scenery: true
    aliases: [radio]
    state: { mended: false }
    description: "{if self.mended}Ready to CALL SHORE.{else}One valve is missing.{end}"

  # Aloft
  fabric:
    {
      in: rigging_store,
      name: fabric patch,
      state: { sticky: false },
      description: "{if self.sticky}Tacky with dope.{else}Dry cotton.{end}",
    }
  dope:
    { in: rigging_store, name: tub of dope, fixed: true, description: DIP a patch in it and it will stick to anything. }
  gash: { in: cell_twelve, scenery: true, aliases: [leak, tear] }
  panel:
    {
      in: tail_cone,
      scenery: true,
      state: { removed: false },
      description: Four screws. Something behind it is waiting to tick.,
    }
  bomb:
    fixed: true
    aliases: [clockwork]
    state: { cut: false }
    description: "{if self.cut}The wire is cut. Now PULL the detonator.{else}Clockwork, a detonator and a tangle of wire.{end}"
  wire: { part_of: bomb, aliases: [wires, green] }
  detonator: { part_of: bomb }

timers:
  fuse:
    turns: 6
    running: false
    say: The hand touches the pin! You ram the panel home, and hear the spring wind back. You will have to try again.
    move: { bomb: nowhere }
    set: { panel.removed: false }

each_turn:
  - { when: fuse.running, say: "Tick. The dial shows {fuse}." }

rules:
  - on: give spectacles to steward
    move: { spectacles: steward, blue_card: player }
    score: 5
    say: '"Bless you, sir. Good heavens, the lamps!" He presses his blue card on you.'
  - on: [swipe blue_card, unlock crew_door]
    when: has blue_card and sees crew_door
    set: { crew_door.locked: false }
    score: 5
    say: The crew door clicks, and stays on the latch.
    else: That takes the blue card and the blue slot.
  - on: swipe red_card
    say: Just carry it through the hatch.
  - on: swipe gold_card
    when: has gold_card and player in ballast_bay
    set: { hoist_ready: true }
    score: 5
    say: The hoist's gate folds back.
    else: That takes the gold card and the gold slot.

  # Power
  - {
      on: switch on hoist_breaker,
      when: not hoist_breaker.on and load + 2 > supply,
      say: It trips straight out. Not enough power.,
    }
  - { on: switch on $x:breaker, when: not x.on and load + 1 > supply, say: It trips straight out. Not enough power. }
  - after: switch on $x:breaker
    first:
      - { when: x == hoist_breaker, set: { load: load + 2 } }
      - { set: { load: load + 1 } }
  - after: switch off $x:breaker
    first:
      - { when: x == hoist_breaker, set: { load: load - 2 } }
      - { set: { load: load - 1 } }
  - on: [open crate, pry crate, pry crate with crowbar]
    first:
      - { when: not has crowbar, say: You need a lever. }
      - { once: true, move: { belt: player }, score: 5, say: The lid squeals up. You take out a drive belt. }
      - Only straw is left.
  - on: [put belt on dynamo, fit belt]
    when: has belt and has spanner and sees dynamo
    move: { belt: nowhere }
    set: { supply: 2 }
    score: 10
    say: You slacken the pulley, ease the belt on and tighten up. The dynamo sings.
    else: You need the belt, the dynamo and a spanner.

  # The dumb waiter
  - on: push button
    first:
      - { when: not galley_breaker.on, say: Nothing. The galley circuit is dead. }
      - { when: car_at == galley, set: { car_at: pantry }, say: The dumb waiter rattles up to the pantry. }
      - set: { car_at: galley }
        say: The dumb waiter rattles down to the galley.
        do:
          when: not cook_free
          first:
            - when: screwdriver in dumb_waiter
              set: { cook_free: true }
              score: 10
              say: There is a scraping, then a crash. "Door's open!" calls the cook.
            - '"A screwdriver!" calls the cook. "Just that, loose!"'
  - { on: fill mug, when: sees urn and not galley_breaker.on, say: The urn's pump has no power. }

  - { on: open mailbag, when: bone not in mastiff, say: The mastiff shows you its teeth. }
  - { on: give bone to mastiff, move: { bone: mastiff }, score: 5, say: It retires to a corner with the bone. }
  - on: dial $w*
    first:
      - { when: not sees safe, say: There is no dial here. }
      - { when: w == combination, set: { safe.locked: false }, score: 10, say: The safe clunks. }
      - The safe is unmoved.
  - on: [give mug to captain, pour coffee on captain]
    first:
      - { when: captain_awake, say: '"No more, thank you."' }
      - when: mug.liquid == coffee
        set: { captain_awake: true, mug.liquid: nothing }
        move: { gold_card: player }
        score: 10
        say: She splutters awake. "Vane! Tell Pym I said to open his cabin. And take my gold card."
      - The mug is empty.
  - on: put valve in transmitter
    move: { valve: nowhere }
    set: { transmitter.mended: true }
    score: 5
    say: It seats with a click.
  - on: call shore
    first:
      - { when: not sees transmitter, say: It is a long way to shout. }
      - { when: not transmitter.mended, say: A valve is missing. }
      - { when: not wireless_breaker.on, say: The set has no power. }
      - {
          set: { advised: true },
          score: 10,
          say: '"A Mark IV? Cut the green wire, then pull the detonator. Good luck, Halcyon."',
        }
  - on: [dip fabric, dip fabric in dope, put fabric in dope]
    when: has fabric and sees dope
    set: { fabric.sticky: true }
    say: It comes up tacky.
    else: You need the patch in hand, and something to dip it in.
  - on: [put fabric on gash, mend gash]
    first:
      - { when: patched, say: It is mended. }
      - {
          when: has fabric and fabric.sticky,
          move: { fabric: nowhere },
          set: { patched: true },
          score: 5,
          say: The hissing stops and the cell fills.,
        }
      - You need a patch that will stick.

  # The bomb
  - on: [unscrew panel, open panel]
    first:
      - { when: panel.removed, say: It is off already. }
      - { when: not has screwdriver, say: You need a screwdriver. }
      - {
          set: { panel.removed: true },
          move: { bomb: tail_cone },
          start: fuse,
          say: The panel comes away. Behind it a bomb begins to tick.,
        }
  - on: [cut wire, cut wire with pliers]
    first:
      - { when: bomb.cut, say: Once is enough. }
      - { when: not advised, say: There are a dozen wires. Somebody ashore might know which. }
      - { when: not has pliers, say: You need pliers. }
      - { set: { bomb.cut: true }, score: 5, say: The green wire parts. The clockwork runs on. }
  - on: [pull detonator, take detonator]
    when: bomb.cut
    stop: fuse
    score: 5
    win: You post the detonator through the vent. Far below there is a small pop, and the line is saved a great deal of money.
    else: Not while it is wired up.
