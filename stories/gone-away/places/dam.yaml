# The dam, and what is locked up inside it. The store's padlock shows a secret: a number that is drawn afresh for each
# game, and that walkthroughs and hints use only once the player has seen it, on the hymn board in church.yaml.

secrets:
  hymn: { digits: 3 }

rooms:
  dam_gate:
    name: The Dam Gate
    description: >-
      Two stone pillars carry the Corporation's arms and a board of bylaws. The top of the dam runs east, and the
      keeper's garden is west. Steps go down to the shore, and the lane leads south to the village.
    details:
      pillars|pillar|arms|gate: Two otters hold up a tap. The motto is PRO BONO URBIS.
      board|bylaws|bylaw|byelaws|notice|sign: >-
        There are sixty, and they forbid everything. Number 41 says, "No vessel shall be put upon the water, SAVE one
        that carries the Royal Mail and flies its pennant."
      steps: The top six are meant to be dry. Today there are ninety.
      dam: It runs east, and is very sure of itself.
    exits:
      east: crest
      west: keepers_garden
      down: shore
    rules:
      - { on: go north, run: go down }

  crest:
    name: The Top of the Dam
    description: >-
      You are on a road in the air, with a parapet on each side. Far below, what is left of Sallow Water winds away
      north toward the church tower. One coping stone is worn smooth. The valve tower is east, and the gate west.
    details:
      parapet|road|dam: A million tons of gritstone, holding back a puddle.
      coping stone|stone|coping: Two elbows have done that, over many years. Whoever owns them was facing the church.
      church|church tower|sallow water|water|reservoir: The church stands up out of the mud like a thumb.
      valve tower|tower: A toy castle, to the east.
    exits:
      east: valve_tower
    rules:
      - { on: spit $w*, say: Not in uniform. You do work out how long it would take. }

  valve_tower:
    name: The Valve Tower
    description: >-
      Outside it is a castle, and inside it is a ship: all brass wheels and gauges. A logbook lies open on a desk.
      An iron stair winds down into the dam, and the way out is west.
    details:
      desk: It faces north, like everything of Mr Tasker's.
      stair|stairs: It is black down there.
      logbook|log|book: >-
        Level, wind and rainfall for every day since 1936, in a small square hand with crossed sevens and a curl to the
        nine. The last column has no heading. Every entry in it is the same: *Nothing heard.*
    exits:
      down: gallery
    rules:
      - { on: go out, run: go west }

  gallery:
    name: The Gallery
    dark: true
    description: >-
      A passage runs through the heart of the dam, as cold as a key. Little stalactites hang from the roof. It ends to
      the north at a steel door{if steel_door.locked}, which has a padlock{end}. The stair leads up.
    details:
      stalactites|stalactite|roof: An inch for every ten years.
      stair|stairs|passage: The stair leads up to the valve tower.
    exits:
      north: { to: store, door: steel_door }

  store:
    name: The Salvage Store
    dark: true
    description: >-
      The Corporation ordered Nether Sallow to be cleared, and somebody has cleared it to here. Shelves hold door
      knockers, boot scrapers and the school clock, each with a label. Nothing is dusty. The gallery is south.
    details:
      shelves|shelf|knockers|knocker|scrapers|scraper: >-
        They are in the order in which you would meet them, going up the street.
      clock|school clock: It has been kept wound.
      labels: Each gives a name, and then says, "To be returned."

  keepers_garden:
    name: The Keeper's Garden
    description: >-
      The keeper has obeyed his own Drought Order, and everything is dead but a pear tree trained on the cottage wall.
      His workshop is north, and the dam gate east.
    details:
      cottage|wall|window|house|door: Through the window you can see one chair, one cup and one plate.
      workshop: A tarred shed, to the north.
    exits:
      north: workshop
      west: { say: "The cottage is private, and you have nothing addressed to it." }

  workshop:
    name: The Workshop
    description: >-
      Every tool hangs inside its own painted outline. A card over the bench says LAMPS MAY BE BORROWED, and a handbook
      hangs by it on a string. The garden is south.
    details:
      tools|tool|outline|outlines: Not one is out of its place, and you would not dare to be the cause.
      bench|string: Scrubbed white, like a butcher's.
      card|sign: '"LAMPS MAY BE BORROWED. Fill before use."'
      handbook|manual|book: >-
        *Hints to Reservoir Keepers.* "A wooden boat that has dried out will leak. POUR a bucket of water into her, and
        the planks will swell tight. For machinery that has rusted solid, there is nothing like paraffin."

  shore:
    name: The Shore
    description: >-
      The mud has dried into plates that rock as you tread on them. The boathouse stands to the north, with its slipway
      lengthened five times in pursuit of the water. Steps lead up to the dam gate.
    details:
      mud|plates: Like crazy paving, but with more conviction.
      slipway|slip: Each length is of newer timber than the last.
      steps|dam: Ninety steps, and all of them up.
    exits:
      north: { to: boathouse, door: boathouse_door }
    rules:
      - { on: go south, run: go up }

things:
  workshop_drum: { kind: drum, in: workshop }

  valves:
    aliases: [valve, wheels, wheel, brass, gauges, gauge, needles, needle]
    plural: true
    in: valve_tower
    scenery: true
    description: Polished daily. Every needle is lying down.
    rules:
      - { on: [turn, open, close, push, pull], say: "A city is on the other end of that, and it has troubles enough." }

  pear_tree:
    aliases: [branches, tag]
    in: keepers_garden
    scenery: true
    description: A lead tag on it says, "Cutting taken at Town End, 1936."
    rules:
      - { on: climb, say: It has been trained too well to allow it. }

  pear:
    in: keepers_garden
    listing: A small brown pear lies within reach.
    description: Hard, freckled and sweet-smelling. It is of no kind that you have seen in a shop.
    # This one can be eaten, since it earns only a few points that the ending does not need.
    edible: true

  boathouse_door:
    locked: true
    key: boathouse_key
    scenery: true
    description: "The boathouse is green, and built like a Swiss chalet. Its door has a keyhole."
  boathouse_key: { description: The label says BOATHOUSE. It is tied on with a bowline. }

  steel_door:
    locked: true
    scenery: true
    description: It is stencilled SALVAGE.{if self.locked} A padlock holds it shut.{end}
    rules:
      - { on: unlock, when: self.locked, say: "The padlock takes no key. DIAL a number of three figures." }

  padlock:
    aliases: [lock, dial, dials, combination, label, wheels]
    in: gallery
    scenery: true
    description: >-
      It has three numbered wheels, on which you can DIAL a number. A label says, in a small square hand,
      *The last one they sang.*
    rules:
      - { on: [open, unlock, turn], when: steel_door.locked, say: DIAL a number of three figures. }

  clapper:
    name: iron clapper
    aliases: [tongue, label]
    in: store
    listing: By itself, on a folded blanket, lies the iron clapper of a bell.
    description: >-
      As long as your arm, with a hook at the top. Its label says, "Removed Nov. 1936. The waves kept ringing it, and I
      kept thinking it was her."

rules:
  - on:
      - dial $w*
      - dial $w* on padlock
      - set padlock to $w*
      - turn padlock to $w*
      - type $w*
      - unlock padlock with $w*
      - try $w*
    hint: [The label on the padlock speaks of singing., Look at the hymn board in the drowned church.]
    first:
      - { when: not sees padlock, say: You can see nothing to dial. }
      - { when: not steel_door.locked, say: The padlock is already open. }
      - when: w == hymn
        set: { steel_door.locked: false, steel_door.open: true }
        say: The padlock drops open, and the door swings on hinges that have been oiled every week.
        score: 5
      - { when: w.number and w.length == 3, say: The padlock stays shut. }
      - The padlock wants three figures.
