# expect: clean
# A model-written holiday adventure: a tide, dark caves and a torch, a rucksack, a carry limit and gifts.
clew: 1
title: Gull Island
intro: Three days of the holidays are left, and nobody has found the wreckers' bell.
carry_limit: 5

vars:
  tide: { start: 0, max: 9 }
  rope_tied: false
  rubble_cleared: false

rooms:
  bedroom:
    description: Your attic room at Aunt Peg's.
    exits: { down: kitchen }
  kitchen:
    description: Scones are cooling. The street is out of the door.
    exits: { out: high_street, north: scullery }
  scullery:
    description: Boots and buckets.
  high_street:
    description: The museum is north, the quay south and the cliff path east.
    exits: { north: museum, south: quay, east: cliff_path, west: post_office }
  post_office:
    description: Postcards and shrimping nets.
  museum:
    description: One room, with an empty plinth.
  quay:
    description: Lobster pots. Steps go down to the beach.
    exits: { down: beach, west: net_loft }
  net_loft:
    description: Tarry and warm.
  cliff_path:
    description: Gorse on both sides.
    exits: { east: lighthouse_foot }
  lighthouse_foot:
    description: The door stands open.
    exits: { up: lamp_room }
  lamp_room:
    description: All brass and glass.
  beach:
    description: The causeway, south, is {if tide < 5}clear{else}under water{end}.
    exits:
      south: { to: causeway, when: tide < 5, else: You must wait for the tide. }
      east: rock_pools
  rock_pools:
    description: Anemones, and something glinting.
  causeway:
    description: Weedy stones, with the sea close on both sides.
    exits: { south: landing }
  landing:
    description: The island. The causeway is {if tide < 5}clear{else}under water{end}.
    exits:
      north: { to: causeway, when: tide < 5, else: You must wait for the tide. }
      south: sheep_track
      west: shingle
  shingle:
    description: The ribs of a wreck stick up here.
    exits: { in: wreck }
  wreck:
    description: Sky shows between the planks.
  sheep_track:
    description: A ruin to the east, a hut to the west and the summit above.
    exits: { east: ruined_chapel, west: hermits_hut, up: summit }
  summit:
    description: Gulls scream at you.
  hermits_hut:
    name: hermit's hut
    description: Driftwood and tin.
  ruined_chapel:
    description: A grating covers steps that go down.
    exits: { down: { to: crypt, door: grating } }
  crypt:
    dark: true
    description: A tunnel has been cut through the east wall.
    exits: { east: tunnel }
  tunnel:
    dark: true
    description: It forks, north and east.
    exits: { north: brandy_store, east: rockfall }
  brandy_store:
    dark: true
    description: Empty kegs.
  rockfall:
    dark: true
    description: "{if rubble_cleared}You have dug a way east.{else}Rubble blocks the way east.{end}"
    exits:
      east: { to: shaft_head, when: rubble_cleared, else: The rubble is in the way. }
  shaft_head:
    dark: true
    description: An iron ring is set above a black shaft.
    exits:
      down: { to: sump, when: rope_tied, else: It is much too far to jump. }
  sump:
    dark: true
    description: Water drips. There is a green glow to the south.
    exits: { south: grotto }
  grotto:
    description: Daylight comes up through the water.
    score: 10

things:
  rucksack: { in: bedroom, container: true, wearable: true }
  aunt: { in: kitchen, person: true, name: Aunt Peg }
  scones: { plural: true }
  spade: { in: scullery }
  postcard: { in: post_office }
  curator: { in: museum, person: true }
  fisherman: { in: quay, person: true }
  pipe: { in: rock_pools }
  rope: {}
  keeper: { in: lamp_room, person: true }
  newspaper: { in: post_office }
  torch:
    light: torch.lit
    state: { lit: false }
    rules:
      - { on: switch on, set: { torch.lit: true }, say: A good strong beam. }
      - on: switch off
        when: has torch
        set: { torch.lit: false }
        say: Click.
        else: Pick it up first or you'll never find it again.
  hermit: { in: hermits_hut, person: true }
  iron_key: {}
  grating: { locked: true, key: iron_key }
  rubble: { in: rockfall, scenery: true }
  ring: { in: shaft_head, scenery: true }
  chest: { in: grotto, fixed: true, container: true, open: false }
  bell: { in: chest, score: 20 }
  doubloon: { in: wreck, score: 5 }
  egg: { in: summit, name: gull's egg }
  flask: { in: brandy_store, score: 5 }
  glass_float: { in: net_loft, score: 5 }

each_turn:
  - first:
      - { when: tide == 9, set: { tide: 0 } }
      - { set: { tide: tide + 1 } }
  - when: tide == 5 and player in causeway
    say: A wave knocks you over, and you flounder back to the beach.
    move: { player: beach }

rules:
  - on: drop $x
    when: here.dark
    say: You would never find it again in the dark.
  - on: talk to aunt
    once: true
    move: { scones: player }
    say: Take these to the poor man on the island.
    else: Mind the tide, dear.
  - on: eat scones
    say: They are for the hermit.
  - on: give pipe to fisherman
    move: { pipe: nowhere, rope: player }
    score: 5
    say: My pipe! Here, have a length of rope.
  - on: give newspaper to keeper
    move: { newspaper: nowhere, torch: player }
    score: 5
    say: He lends you his spare torch.
  - on: give scones to hermit
    move: { scones: nowhere, iron_key: player }
    score: 5
    say: With his mouth full, he hands you a key.
  - on: [dig rubble, dig rubble with spade]
    when: has spade
    set: { rubble_cleared: true }
    say: You clear a gap.
    else: Not with bare hands.
  - on: tie rope to ring
    move: { rope: nowhere }
    set: { rope_tied: true }
    say: The rope hangs down the shaft.
  - on: give bell to curator
    win: Your name goes on a card beside the plinth.
