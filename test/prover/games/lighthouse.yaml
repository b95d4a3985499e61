clew: 1
title: The Gannet Light
intro: The supply boat leaves you in the rain. The light is out, the keeper is missing, and the mail packet is due tonight.
show_exits: true

vars:
  tide: { start: 0, max: 15 }
  course_known: false
secrets:
  year: { digits: 4 }
liquids:
  paraffin: { drinkable: false, description: Thin and reeking. }
  water: {}

regions:
  underground:
    rooms: [cellar, crypt, sea_cave, grotto, hold]
    rules:
      - { on: drop $x, say: You would never find it again down here. }
  outdoors:
    [
      jetty,
      shingle,
      cliff_path,
      yard,
      garden,
      moor,
      graveyard,
      headland,
      causeway,
      skerry,
      gallery,
      sound,
      reef,
      wreck_side,
      deck,
    ]

rooms:
  jetty:
    description: Slick planks and a bollard. Open water lies south.
    details: { planks: Green with weed., bollard: Worn by ropes. }
    exits: { north: cliff_path, west: boathouse, east: shingle, south: sound }
  boathouse:
    description: Empty oar racks. A drum stands in the corner.
    details: { racks: "Chalked here: OARS AT CHAPEL FOR BLESSING." }
  shingle:
    description: The causeway east is {if tide < 8}bare{else}under water{end}.
    exits:
      east: { to: causeway, when: tide < 8, else: Wait for the ebb. }
  causeway:
    description: Weedy stones between two seas.
    exits: { east: skerry }
  skerry:
    description: A hump of rock, with a cave to the north.
    exits:
      west: { to: causeway, when: tide < 8, else: Wait for the ebb. }
      north: sea_cave
  sea_cave:
    dark: true
    description: The swell booms. A crack leads north.
    exits: { north: grotto }
  grotto:
    dark: true
    description: Everything the sea has stolen ends up here.
  cliff_path:
    description: Steps cut in the rock.
    exits: { north: yard }
  yard:
    description: The cottage is west, the tower north.
    exits:
      west: { to: kitchen, door: cottage_door }
      north: { to: tower_foot, door: tower_door }
      east: moor
      northwest: garden
      northeast: goat_shed
  kitchen:
    description: A cold range and a dresser.
    details: { range: Cold since noon. }
    exits: { west: parlour, down: cellar }
  parlour:
    description: One chair, and a sampler on the wall.
    details: { sampler: "It reads: REMEMBER THE YEAR OF THE FIRST KEEPER.", chair: Sagging. }
    exits: { up: bedroom }
  bedroom:
    description: A narrow bed under the slates.
  cellar:
    dark: true
    description: Damp shelves.
  garden:
    description: A vegetable patch inside a wall.
  goat_shed:
    description: Straw. A workshop lies north.
    exits:
      north: { to: workshop, when: goat.fed, else: The goat lowers her horns. }
  workshop:
    description: Shavings and rust.
  moor:
    description: Heather, flattened by the gale.
    exits: { north: graveyard, east: headland }
  graveyard:
    description: One headstone, and a chapel to the north.
    exits: { north: chapel }
  chapel:
    description: Four pews and a slab in the floor.
    details: { pews: Driftwood. }
    exits:
      down: { to: crypt, when: slab.lifted, else: The slab is in the way. }
  crypt:
    dark: true
    description: The only dry place on the island.
  headland:
    description: Out on the reef lies a wreck, with a figure aboard.
    details: { wreck|figure: That is the keeper's yellow coat. }
    exits: { east: fog_house }
  fog_house:
    description: A great horn points out to sea.
  tower_foot:
    description: Whitewash and a winding stair.
    exits: { up: stair }
  stair:
    description: Ninety steps.
    exits: { up: watch_room }
  watch_room:
    description: The clockwork that turns the light is here.
    exits: { up: lamp_room }
  lamp_room:
    description: Glass on all sides.
    score: 2
    exits: { out: gallery }
  gallery:
    description: The wind tears at you. A shutter has blown across the seaward panes.
  sound:
    name: The Sound
    only_by: boat
    description: Black water. Breakers lie south.
    exits:
      south: { to: reef, when: course_known, else: Not without knowing the channel. }
  reef:
    only_by: boat
    description: A thread of calm among the rocks.
    exits: { south: wreck_side }
  wreck_side:
    name: Under the Wreck
    description: A ledge in the lee of the hull. A plank leads south.
    score: 5
    exits: { south: deck }
  deck:
    description: Tilted boards, and a hatch with no ladder.
    exits:
      west: cabin
      down: { to: hold, when: hatch.roped, else: It is too far to jump. }
  cabin:
    description: Smashed panelling.
  hold:
    dark: true
    description: Stores for the lighthouse, mostly afloat.

things:
  sea:
    { scenery: true, in: outdoors, aliases: [waves, storm], description: "The tide is {if tide < 8}out{else}in{end}." }
  boat:
    name: rowing boat
    in: jetty
    vehicle: [jetty, sound, reef, wreck_side]
    needs: has oars and boat.plugged
    state: { plugged: false }
    description: "{if self.plugged}Tight enough.{else}Her drain hole is open.{end}"
  drum: { in: boathouse, fixed: true, source_of: paraffin, description: Full of paraffin. }
  butt: { name: rain butt, in: garden, fixed: true, source_of: water }
  spade: { in: boathouse }
  scraper: { name: boot scraper, in: yard, fixed: true }
  iron_key: { under: scraper, score: 2 }
  cottage_door: { locked: true, key: iron_key }
  tower_door: { locked: true, key: brass_key }
  dresser: { in: kitchen, scenery: true, supporter: true }
  drawer: { part_of: dresser, container: true, open: false }
  matches: { in: drawer, plural: true, description: Plenty. }
  lantern:
    in: dresser
    droppable: false
    fuel: 40
    light: self.on
    description: It burns paraffin.
    rules:
      - { on: switch on, when: not has matches, say: You need matches. }
      - on: fill
        when: sees drum
        set: { self.fuel: 40 }
        say: You fill the lantern.
        else: Fill it at the drum.
  biscuit: { in: dresser, edible: true }
  accordion:
    in: parlour
    rules:
      - { on: play, say: It wheezes. }
  safe: { in: parlour, fixed: true, container: true, locked: true, description: DIAL four digits. }
  crank: { in: safe, score: 3 }
  bed: { in: bedroom, scenery: true, enterable: true }
  chart:
    under: bed
    rules:
      - { on: [examine, read], set: { course_known: true }, score: 3, say: You learn the channel through the reef. }
  souwester: { in: bedroom, wearable: true, aliases: [hat] }
  brandy:
    name: flask of brandy
    in: cellar
    rules:
      - { on: drink, say: Someone may need it more. }
  patch: { name: vegetable patch, in: garden, scenery: true, description: Something could be dug up. }
  turnip: { description: Goat food. }
  goat: { in: goat_shed, person: true, pronoun: she, state: { fed: false } }
  crowbar: { in: workshop }
  can: { name: tin can, in: workshop, vessel: true }
  headstone: { in: graveyard, scenery: true, description: "FIRST KEEPER, DROWNED {year}." }
  slab: { in: chapel, scenery: true, state: { lifted: false }, description: It could be pried up. }
  oars: { in: crypt, plural: true, score: 3 }
  horn: { name: fog horn, in: fog_house, scenery: true, description: Its lever can be pulled. }
  rope: { in: fog_house }
  shell: { in: skerry, description: You hear the sea. No surprise. }
  wrack: { name: heap of wrack, in: grotto, fixed: true }
  bung: { name: cork bung, under: wrack, score: 3 }
  hatch: { in: deck, scenery: true, state: { roped: false } }
  keeper:
    in: cabin
    person: true
    pronoun: he
    state: { awake: false }
    follows: self.awake
    description: "{if self.awake}Grey, but upright.{else}Blue with cold.{end}"
    topics:
      light: { when: self.awake, say: '"Prism, paraffin, clockwork, shutter. Then a match."', else: He groans. }
      prism: { when: self.awake, say: '"The spare is in the hold."', else: He groans. }
  brass_key: { in: keeper, concealed: true }
  crate: { in: hold, fixed: true, state: { broken: false }, description: Nailed shut. }
  prism: { description: Flawless. }
  clockwork: { in: watch_room, scenery: true, state: { wound: false }, description: It is wound with a crank. }
  beacon:
    in: lamp_room
    fixed: true
    aliases: [lens, reservoir]
    state: { filled: false, whole: false }
    description: "{if not self.whole}A prism is missing. {end}The reservoir is {if self.filled}full{else}dry{end}."
  shutter: { in: gallery, scenery: true, state: { clear: false }, description: Jammed. }

words: { pry: [lever, prise] }

rules:
  - on: [dig patch, dig patch with spade]
    first:
      - { when: not has spade, say: You need a spade. }
      - { once: true, move: { turnip: player }, score: 2, say: Up comes a turnip. }
      - Only stones.
  - {
      on: give turnip to goat,
      move: { turnip: nowhere },
      set: { goat.fed: true },
      score: 3,
      say: She retires to chew it.,
    }
  - {
      on: [pry slab, pry slab with crowbar],
      when: has crowbar,
      set: { slab.lifted: true },
      score: 3,
      say: Steps lead down.,
      else: Not with your fingers.,
    }
  - on: [pry crate, pry crate with crowbar, open crate]
    first:
      - { when: crate.broken, say: Only straw is left. }
      - {
          when: has crowbar,
          set: { crate.broken: true },
          move: { prism: player },
          score: 5,
          say: You lift out a prism.,
        }
      - It is nailed shut.
  - {
      on: [pry shutter, pry shutter with crowbar, open shutter],
      when: has crowbar,
      set: { shutter.clear: true },
      score: 3,
      say: It sails off into the night.,
      else: It is jammed.,
    }
  - on: [dial $w*]
    first:
      - { when: not sees safe, say: There is no dial here. }
      - { when: w == year, set: { safe.locked: false, safe.open: true }, score: 3, say: The safe opens. }
      - Nothing gives.
  - {
      on: [put bung in boat, plug boat with bung],
      when: has bung,
      move: { bung: nowhere },
      set: { boat.plugged: true },
      score: 3,
      say: You stamp it home.,
    }
  - {
      on: tie rope to hatch,
      when: has rope,
      move: { rope: nowhere },
      set: { hatch.roped: true },
      score: 3,
      say: It reaches the bottom.,
    }
  - {
      on: give brandy to keeper,
      move: { brandy: nowhere, brass_key: player },
      set: { keeper.awake: true },
      score: 10,
      say: He coughs and hands you a brass key.,
    }
  - { on: pull horn, score: 2, say: Far off the packet answers. }
  - {
      on: [wind clockwork, wind clockwork with crank],
      when: has crank,
      set: { clockwork.wound: true },
      score: 3,
      say: It starts to tick.,
      else: You need the crank.,
    }
  - {
      on: put prism in beacon,
      when: has prism,
      move: { prism: nowhere },
      set: { beacon.whole: true },
      score: 3,
      say: It clicks into place.,
    }
  - {
      on: [pour paraffin in beacon, pour paraffin on beacon],
      set: { can.liquid: nothing, beacon.filled: true },
      score: 3,
      say: The reservoir fills.,
    }
  - on: light beacon
    first:
      - { when: not has matches, say: You need matches. }
      - { when: not beacon.filled, say: It is dry. }
      - { when: not beacon.whole, say: A prism is missing. }
      - { when: not clockwork.wound, say: A still light would mislead her. }
      - { when: not shutter.clear, say: The shutter would hide it. }
      - { score: 10, win: The beam swings out and the packet turns away. }

scenes:
  height_of_storm:
    begins: keeper.awake
    ends: player in tower_foot
    start: The storm doubles.
    each_turn: "{cycle}Thunder.{or}{or}A rocket rises from the packet.{or}{end}"
    end: The walls shut out the wind.

each_turn:
  - { when: tide == 15, set: { tide: 0 }, else: { set: { tide: tide + 1 } } }
  - { when: tide == 0 and here in outdoors, say: The tide has ebbed. }
  - { when: tide == 8 and here in outdoors, say: The tide is in. }
  - { when: tide >= 8 and player in causeway, say: A wave throws you ashore., move: { player: shingle } }
