clew: 1
show_exits: true
title: The Long Dark
intro: Three reindeer have strayed and the lead doe is sick. Put things right, then SLEEP by a warm stove.
carry_limit: 7

rooms:
  tent:
    name: Tent
    description: Hides and birch poles.
    exits:
      south: camp
  camp:
    name: Camp
    description: Blue noon.
    exits:
      east: corral
      west: storehouse
      south: { to: trail, when: parka.worn, else: You would freeze without your parka. }
      up: knoll
  corral:
    name: Corral
    description: A ring of grey rails.
  storehouse:
    name: Storehouse
    description: It stands on stilts.
    exits:
      up: loft
  loft:
    name: Loft
    description: Bundles of sedge.
  knoll:
    name: Knoll
    description: The aurora stirs.
  trail:
    name: Trail
    description: Marked with twigs.
    exits:
      south: fork
      east: birch_wood
  birch_wood:
    name: Birch Wood
    description: Crooked little trees.
    exits:
      east: thicket
      north: clearing
  thicket:
    name: Thicket
    description: Ptarmigan burst up.
  clearing:
    name: Clearing
    description: Hare tracks.
  fork:
    name: Fork
    description: A leaning post.
    exits:
      south: lakeshore
      west: slope
      east: bog
  bog:
    name: Bog
    description: Frozen tussocks.
    exits:
      east: warm_spring
  warm_spring:
    name: Warm Spring
    description: Steam in the cold.
  slope:
    name: Slope
    description: Deep drifts.
    exits:
      west: { to: fell, when: skis.worn, else: You need skis. }
  fell:
    name: Fell
    description: Nothing but wind.
    exits:
      north: sacred_stone
      west: ravine
  sacred_stone:
    name: Sacred Stone
    description: Antlers lie heaped here.
  ravine:
    name: Ravine
    description: Out of the gale.
    exits:
      west: lichen_bed
  lichen_bed:
    name: Lichen Bed
    description: The snow is thin here.
  lakeshore:
    name: Lakeshore
    description: A white plain begins.
    exits:
      south: lake_ice
  lake_ice:
    name: Lake Ice
    description: It booms under the runners.
    only_by: snowmobile
    exits:
      south: south_bank
      east: island
  island:
    name: Island
    description: Three pines.
  south_bank:
    name: South Bank
    description: Boats lie upturned.
    exits:
      south: village
  village:
    name: Village
    description: Five lit windows.
    exits:
      east: trading_post
      west: aunts_cabin
      south: chapel
  trading_post:
    name: Trading Post
    description: Coffee and tar.
  aunts_cabin:
    name: Aunts Cabin
    description: Herbs hang from the beams.
  chapel:
    name: Chapel
    description: Snow to the eaves.

liquids: { water: {} }
vars: { cured: false, warm: false }
kinds:
  stray: { person: true, state: { caught: false }, follows: self.caught and self not in corral }
counts:
  penned: { in: corral, of: stray }
timers:
  blaze: { turns: 12, running: false, set: { warm: false }, say: The stove will have died down. }
things:
  parka: { in: tent, wearable: true }
  stove: { in: tent, fixed: true }
  kettle: { in: tent, vessel: true }
  skis: { in: storehouse, wearable: true, plural: true }
  axe: { in: storehouse }
  lasso: { in: loft }
  pelt: { in: loft }
  birch: { in: birch_wood, fixed: true }
  firewood: { a: some firewood }
  pool: { in: warm_spring, fixed: true, source_of: water }
  snowmobile: { in: lakeshore, vehicle: [lakeshore, lake_ice, island, south_bank] }
  trader: { in: trading_post, person: true, description: He wants a pelt for his coffee. }
  coffee: { a: some coffee }
  herbs: { plural: true }
  aunt:
    {
      in: aunts_cabin,
      person: true,
      topics: { doe: Bring coffee and you shall have herbs. Feed them with spring water. },
    }
  doe: { in: corral, person: true }
  calf: { kind: stray, in: thicket }
  bull: { kind: stray, in: lichen_bed }
  yearling: { kind: stray, in: island }
  fox: { person: true, wanders: [birch_wood, clearing, thicket] }
rules:
  - {
      on: catch $x:stray,
      when: has lasso,
      set: { x.caught: true },
      say: The loop drops true.,
      else: You need your lasso.,
    }
  - { on: remove parka, when: here != tent, say: It is forty below. }
  - {
      on: remove skis,
      when: here == fell or here == ravine or here == sacred_stone or here == lichen_bed,
      say: You would sink.,
    }
  - {
      on: chop birch,
      when: has axe and firewood in nowhere,
      move: { firewood: player },
      say: You cut an armful.,
      else: You need an axe and no wood cut already.,
    }
  - {
      on: light stove,
      when: has firewood,
      move: { firewood: nowhere },
      set: { warm: true },
      start: blaze,
      say: It roars.,
      else: No firewood.,
    }
  - { on: give pelt to trader, move: { pelt: nowhere, coffee: player }, say: A fair trade. }
  - { on: give coffee to aunt, move: { coffee: nowhere, herbs: player }, say: She picks out a bunch. }
  - on: [feed doe, give herbs to doe]
    when: has herbs and has kettle and kettle.liquid == water
    move: { herbs: nowhere }
    set: { cured: true, kettle.liquid: nothing }
    say: She struggles to her feet.
    else: She needs herbs and spring water together.
  - {
      on: sleep,
      when: here == tent and warm and cured and penned == 3,
      win: You dream of spring.,
      else: There is work to do yet.,
    }
