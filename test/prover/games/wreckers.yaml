# expect: clean
# A model-written wrecking story: a tide, a lantern, a chain of trades, a carry limit and a shaft.
clew: 1
title: The Wreckers of Gull Point
intro: The Gull light is out, and your brother's ship is due tonight.
carry_limit: 7
vars:
  tide: { start: 0, min: 0, max: 11 }
  roped: false
  prised: false
rooms:
  quay: { description: Nets and rain., exits: { north: high_street, east: fish_market, west: beach } }
  fish_market: { description: One stall still open. }
  high_street: { exits: { east: inn, north: chapel_lane, west: cliff_path } }
  inn: { description: Talk stops as you enter., exits: { east: inn_yard } }
  inn_yard: { exits: { north: stable } }
  stable: {}
  chapel_lane: { exits: { north: churchyard } }
  churchyard: { description: Mostly sailors., exits: { east: chapel } }
  chapel: { exits: { north: { to: vestry, door: vestry_door } } }
  vestry: { exits: { down: crypt } }
  crypt:
    dark: true
    description: A slab with an iron ring beside it.
    exits:
      down:
        to: sump
        one_way: true
        when: roped and prised and has lantern and lantern.lit and has prism and has oil_can and has crowbar
        else: "{if roped and prised}No climbing back. You want a light, a crowbar, and glass and oil for the beacon.{else}You need an open shaft and a rope.{end}"
        say: The rope parts a yard from the bottom.
  cliff_path: { exits: { west: headland, north: { to: cottage, door: cottage_door } } }
  headland: { description: The dead lighthouse stands across the gut. }
  cottage: { description: The keeper left in a hurry., exits: { up: loft } }
  loft: {}
  beach:
    description: "The causeway is {if tide < 6}bare{else}under water{end}."
    exits:
      west: { to: causeway, when: tide < 6, else: Wait for the ebb. }
  causeway: { exits: { west: islet } }
  islet:
    exits:
      east: { to: causeway, when: tide < 6, else: Wait for the ebb. }
      north: hermitage
      south: wreck_deck
  hermitage: {}
  wreck_deck: { exits: { down: wreck_hold, west: forecastle } }
  forecastle: {}
  wreck_hold: { dark: true }
  sump: { dark: true, exits: { west: gallery } }
  gallery: { dark: true, exits: { north: contraband_store, west: sea_cave } }
  contraband_store: { dark: true }
  sea_cave:
    exits:
      west: { to: ledge, when: tide >= 3 and tide < 9, else: The race is too fierce just now. }
  ledge:
    exits:
      up: { to: light_yard, when: not has crowbar, else: Not with that crowbar weighing you down. }
  light_yard: { exits: { north: { to: tower_foot, door: tower_door } } }
  tower_foot: { exits: { up: tower_stair } }
  tower_stair: { dark: true, exits: { up: lamp_room } }
  lamp_room: { score: 5 }
things:
  vestry_door: { locked: true, key: brass_key }
  cottage_door: { locked: true, key: rusty_key }
  tower_door: { locked: true, key: great_key }
  urn: { in: churchyard, fixed: true, container: true }
  rusty_key: { in: urn }
  brass_key: {}
  great_key: {}
  table: { in: cottage, fixed: true, supporter: true }
  lantern: { in: table, state: { lit: false }, light: lantern.lit }
  tinderbox: { in: forecastle }
  oilskin: { in: loft, wearable: true, state: { searched: false } }
  shilling: {}
  herring: {}
  rum: {}
  sack: { in: stable, container: true }
  crowbar: { in: stable }
  rope: { in: inn_yard }
  cupboard: { in: vestry, fixed: true, container: true, open: false }
  oil_can: { in: cupboard }
  prism: { score: 5 }
  crate: { in: wreck_hold, fixed: true, state: { broken: false } }
  cask: { in: contraband_store, fixed: true, state: { broken: false } }
  slab: { in: crypt, scenery: true }
  ring: { in: crypt, scenery: true }
  fishwife: { in: fish_market, person: true }
  landlord: { in: inn, person: true }
  hermit: { in: hermitage, person: true }
  beacon: { in: lamp_room, fixed: true, state: { glazed: false, filled: false } }
rules:
  - { on: drop $x, when: here.dark, say: You would never find it again. }
  - { on: light lantern, when: has tinderbox, set: { lantern.lit: true }, say: It catches., else: You have no flame. }
  - { on: switch off lantern, say: Not tonight. }
  - {
      on: search oilskin,
      when: not oilskin.searched,
      set: { oilskin.searched: true },
      move: { shilling: player },
      say: A shilling!,
    }
  - { on: give shilling to fishwife, move: { shilling: nowhere, herring: player }, say: She wraps a herring. }
  - { on: give herring to landlord, move: { herring: nowhere, rum: player }, say: He slides a bottle over. }
  - {
      on: give rum to hermit,
      move: { rum: nowhere, brass_key: player },
      score: 5,
      say: He was sexton once. He kept the key.,
    }
  - { on: drink rum, say: You need a clear head. }
  - { on: eat herring, say: Raw? }
  - {
      on: pry crate,
      when: has crowbar and not crate.broken,
      set: { crate.broken: true },
      move: { prism: here },
      say: A prism in straw.,
      else: No good.,
    }
  - {
      on: pry cask,
      when: has crowbar and not cask.broken,
      set: { cask.broken: true },
      move: { great_key: here },
      say: The keeper's key!,
      else: No good.,
    }
  - { on: pry slab, when: has crowbar, set: { prised: true }, say: A shaft gapes., else: Not with fingers. }
  - { on: tie rope to ring, set: { roped: true }, move: { rope: nowhere }, say: Made fast. }
  - { on: put prism in beacon, set: { beacon.glazed: true }, move: { prism: nowhere }, say: It fits. }
  - {
      on: fill beacon,
      when: has oil_can,
      set: { beacon.filled: true },
      move: { oil_can: nowhere },
      say: Filled.,
      else: With what?,
    }
  - {
      on: light beacon,
      when: beacon.glazed and beacon.filled and has lantern,
      win: Out at sea a ship puts about.,
      else: "It wants glass, oil and a flame.",
    }
each_turn:
  - first:
      - { when: tide == 11, set: { tide: 0 } }
      - { set: { tide: tide + 1 } }
  - { when: tide >= 6 and player in causeway, say: A wave bowls you ashore., move: { player: beach } }
