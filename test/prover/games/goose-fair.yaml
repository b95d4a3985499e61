# expect: clean
# A model-written village comedy: coins and stalls, a goat who follows, and a pie made in stages.
clew: 1
title: The Goose Fair
intro: The pie contest is today, and you have no pie, no flour and no money.

vars:
  coins: { start: 0, max: 20 }
  toll_paid: false

rooms:
  cottage:
    description: Your kitchen, with its iron oven. The garden is south, and a ladder goes up to the loft.
    exits: { south: garden, up: loft }
  loft:
    description: Dust and last year's onions.
  garden:
    description: Bean rows. The lane is east, and the woodshed west.
    exits: { east: lane, west: { to: woodshed, door: shed_door } }
  woodshed:
    description: It smells of resin.
  lane:
    description: North to the green, south to the fields, east to the widow's.
    exits: { north: green, south: stile, east: widows_porch }
  widows_porch:
    name: widow's porch
    description: Geraniums in every pot.
  green:
    description: Bunting everywhere. Stalls lie east and west, and the church is northeast.
    exits: { east: market_row, west: sweet_stall, north: marquee, northeast: churchyard, northwest: inn }
  marquee:
    description: Trestles groan under other people's pies.
  sweet_stall:
    description: Toffee apples are a penny, and so are ribbons.
  market_row:
    description: Rope is threepence at the chandler's barrow. The mill road runs east.
    exits: { east: mill_road, south: weavers_yard }
  weavers_yard:
    name: weaver's yard
    description: Skeins drip blue on the cobbles.
  inn:
    description: The cook is shouting about mushrooms.
    exits: { down: inn_cellar }
  inn_cellar:
    description: Barrels, and a grating that lets in the sun.
  churchyard:
    description: Yews and leaning stones.
    exits: { in: nave }
  nave:
    description: Cool and quiet. Steps go up the tower.
    exits: { up: belfry }
  belfry:
    description: Jackdaws have been nesting here for years.
  mill_road:
    description: The mill is north, and the bridge east.
    exits: { north: mill, east: toll_bridge }
  mill:
    description: Flour is twopence a bag.
  toll_bridge:
    description: A board says TOLL 2d, GOOD ALL DAY.
    exits:
      east: { to: far_bank, when: toll_paid, else: The tollman holds out his palm. }
  far_bank:
    description: Willows, and a path north to the orchard.
    exits: { north: orchard, south: water_meadow }
  orchard:
    description: One old damson tree still has its fruit, far out of reach.
  water_meadow:
    description: Somebody has been picnicking.
  stile:
    description: The dairy is west, the pasture south and the wood east.
    exits: { west: dairy, south: pasture, east: beech_wood }
  dairy:
    description: Slate shelves and a churn.
  pasture:
    description: A thorn hedge runs along the foot of the hill.
    exits: { up: hilltop }
  hilltop:
    description: You can see the whole fair from here.
  beech_wood:
    description: A faint track goes on east.
    exits: { east: fairy_ring }
  fairy_ring:
    description: The grass is darker in a perfect circle.

things:
  oven: { in: cottage, fixed: true, state: { hot: false } }
  basket: { in: cottage, container: true }
  shed_key: { in: loft }
  shed_door: { locked: true, key: shed_key }
  firewood: { in: woodshed, a: some firewood }
  crook: { in: woodshed, name: long crook }
  widow: { in: widows_porch, person: true }
  nest: { in: belfry, fixed: true, container: true }
  thimble: { in: nest }
  cook: { in: inn, person: true }
  mushrooms: { in: fairy_ring, plural: true }
  weaver: { in: weavers_yard, person: true }
  hedge: { in: pasture, scenery: true }
  wool: { a: some wool }
  chandler: { in: market_row, person: true }
  rope: { state: { sold: false } }
  miller: { in: mill, person: true }
  flour: { a: some flour, state: { sold: false } }
  stallholder: { in: sweet_stall, person: true }
  toffee_apple: { state: { sold: false } }
  ribbon: { wearable: true, state: { sold: false } }
  tollman: { in: toll_bridge, person: true }
  dairymaid: { in: dairy, person: true }
  goat: { in: hilltop, person: true, state: { led: false, home: false } }
  butter: { a: some butter }
  tree: { in: orchard, scenery: true, name: damson tree }
  damsons: { plural: true }
  pastry: { a: some pastry }
  raw_pie: { name: unbaked pie }
  golden_pie: {}
  judge: { in: marquee, person: true }
  silver_spoon: { in: water_meadow, score: 5 }
  tankard: { in: inn_cellar, score: 5 }

each_turn:
  - when: goat.led and goat not in here
    move: { goat: here }
    say: The goat trots after you.
  - when: goat.led and goat in dairy
    set: { goat.led: false, goat.home: true }
    move: { butter: player }
    score: 10
    say: The dairymaid hugs the goat, and presses a pat of butter on you.

rules:
  - on: count money
    free: true
    say: You have {coins} pence.
  - on: talk to widow
    say: A jackdaw took my thimble, dear. I'd give fourpence to see it again.
  - on: talk to dairymaid
    say: "{if goat.home}Good luck with the pie!{else}No goat, no butter. She's up the hill again.{end}"
  - on: give thimble to widow
    move: { thimble: nowhere }
    set: { coins: coins + 4 }
    say: She counts out four pennies.
  - on: [give mushrooms to cook, sell mushrooms]
    when: sees cook
    move: { mushrooms: nowhere }
    set: { coins: coins + 3 }
    say: He pays threepence.
    else: Nobody here wants them.
  - on: eat mushrooms
    say: Not raw, and not when they are worth money.
  - on: [search hedge, examine hedge]
    once: true
    move: { wool: player }
    say: You gather an armful of snagged wool.
    else: Only thorns.
  - on: give wool to weaver
    move: { wool: nowhere }
    set: { coins: coins + 2 }
    say: Twopence, and lucky to get it.
  - on: buy rope?
    first:
      - { when: not sees chandler, say: Nobody sells that here. }
      - { when: rope.sold, say: You have had the last of it. }
      - { when: coins < 3, say: It costs threepence. }
      - { set: { coins: coins - 3, rope.sold: true }, move: { rope: player }, say: You buy the rope. }
  - on: buy flour?
    first:
      - { when: not sees miller, say: Nobody sells that here. }
      - { when: flour.sold, say: One bag is plenty. }
      - { when: coins < 2, say: It costs twopence. }
      - { set: { coins: coins - 2, flour.sold: true }, move: { flour: player }, say: You buy the flour. }
  - on: buy toffee_apple?
    first:
      - { when: not sees stallholder, say: Nobody sells that here. }
      - { when: toffee_apple.sold, say: Think of your teeth. }
      - { when: coins < 1, say: It costs a penny. }
      - { set: { coins: coins - 1, toffee_apple.sold: true }, move: { toffee_apple: player }, say: It is very sticky. }
  - on: buy ribbon?
    first:
      - { when: not sees stallholder, say: Nobody sells that here. }
      - { when: ribbon.sold, say: One is enough. }
      - { when: coins < 1, say: It costs a penny. }
      - { set: { coins: coins - 1, ribbon.sold: true }, move: { ribbon: player }, say: You choose a green one. }
  - on: eat toffee_apple
    move: { toffee_apple: nowhere }
    score: 1
    say: Worth every farthing.
  - on: [pay tollman, pay toll]
    first:
      - { when: not sees tollman, say: There is no toll here. }
      - { when: toll_paid, say: He waves you on. }
      - { when: coins < 2, say: You haven't twopence. }
      - { set: { coins: coins - 2, toll_paid: true }, say: He lifts the bar. }
  - on: tie rope to goat
    move: { rope: nowhere }
    set: { goat.led: true }
    say: She consents to be led.
  - on: give $x to goat
    when: x == toffee_apple or x == ribbon
    move: { x: nowhere }
    say: She eats {the x} thoughtfully.
    else: You snatch it back just in time.
  - on: [shake tree, pull tree]
    first:
      - { when: not has crook, say: You can't reach a branch. }
      - { once: true, move: { damsons: here }, score: 10, say: Damsons rain down. }
      - The tree is bare.
  - on: [make pastry?, mix flour with butter]
    when: has flour and has butter
    move: { flour: nowhere, butter: nowhere, pastry: player }
    say: You rub the butter into the flour.
    else: You need flour and butter.
  - on: [put damsons in pastry, make pie]
    when: has pastry and has damsons
    move: { pastry: nowhere, damsons: nowhere, raw_pie: player }
    say: You crimp the edges.
    else: You need pastry and fruit.
  - on: [put firewood in oven, light oven]
    when: has firewood
    move: { firewood: nowhere }
    set: { oven.hot: true }
    say: The embers catch.
    else: You have no wood.
  - on: [bake raw_pie, put raw_pie in oven]
    when: sees oven and oven.hot
    move: { raw_pie: nowhere, golden_pie: player }
    score: 10
    say: It comes out perfect.
    else: That takes a hot oven.
  - on: give golden_pie to judge
    score: 20
    win: First prize, and a live goose to take home.
