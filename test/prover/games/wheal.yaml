clew: 1
title: Wheal Sorrow
intro: Grandfather swore that the Knockers keep three treasures under the old mine. The museum will pay for all three.
show_exits: true
carry_limit: 7
liquids:
  water: {}
  oil: { drinkable: false, description: Thick and fishy. }
vars:
  pumped: false
  roped: false
regions:
  below:
    [
      adit,
      crosscut,
      stope,
      powder_store,
      winze_head,
      winze_foot,
      shaft_station,
      sump,
      drowned_level,
      chapel_of_tin,
      shore,
      lake,
      far_shore,
      grotto,
      knockers_hall,
      hoard,
    ]
counts:
  shown: { in: display_case, of: [ingot, crown, opal] }
kinds:
  treasure: { score: 5 }
rooms:
  lane: { description: A lane between gorse hedges., exits: { north: yard, west: museum, east: cottage_garden } }
  museum: { description: One room and one empty case. }
  cottage_garden: { description: Leeks gone to seed., exits: { east: { to: cottage, door: cottage_door } } }
  cottage: { description: Grandfather's kitchen., exits: { up: loft } }
  loft: { description: Rafters and swallows' nests. }
  yard:
    {
      description: Cobbles and spoil.,
      exits: { east: engine_house, west: smithy, north: leat, down: { to: adit, door: grille } },
    }
  engine_house: { description: The beam engine is rusted but whole. }
  smithy: { description: A cold forge. }
  leat: { description: A stone channel of running water., exits: { north: headland } }
  headland: { description: Wind and choughs. }
  adit: { description: Daylight gives out here., exits: { north: crosscut } }
  crosscut: { dark: true, description: Tunnels meet., exits: { west: stope, east: shaft_station, north: winze_head } }
  stope: { dark: true, description: A slanting cavity., exits: { west: { to: powder_store, door: oak_door } } }
  powder_store: { dark: true, description: Dry as a biscuit. }
  shaft_station:
    dark: true
    description: The pump rod goes down into the sump.
    exits: { down: { to: sump, when: pumped, else: The shaft is full of black water. } }
  sump: { dark: true, description: Slime to the knees., exits: { east: drowned_level } }
  drowned_level: { dark: true, description: Everything drips., exits: { east: chapel_of_tin } }
  chapel_of_tin: { dark: true, description: The miners cut an altar here. }
  winze_head:
    dark: true
    description: A smooth shaft drops away beside an iron ring.
    exits: { down: { to: winze_foot, when: roped, else: You would never climb back without a rope. } }
  winze_foot:
    dark: true
    description: The bottom of the winze.
    exits:
      up: { to: winze_head, when: roped, else: The walls are like glass. }
      north: shore
  shore: { description: Green fungus lights a black lake., exits: { north: lake } }
  lake: { description: The roof glimmers., only_by: punt, exits: { north: far_shore } }
  far_shore: { description: Glowing shingle., exits: { east: grotto, north: knockers_hall } }
  grotto: { description: Crystals shine on every side. }
  knockers_hall:
    description: Tiny picks hang in rows under the glowing roof.
    exits: { north: { to: hoard, when: knocker.fed, else: The Knocker bars the way and rubs his belly. } }
  hoard: { description: Mostly buttons. }
things:
  display_case: { in: museum, fixed: true, container: true }
  flowerpot: { in: cottage_garden, fixed: true }
  latchkey: { under: flowerpot }
  cottage_door: { locked: true, key: latchkey }
  dresser: { in: cottage, fixed: true, container: true, open: false }
  pasty:
    in: dresser
    edible: true
    rules:
      - { on: eat, say: Grandfather always saved his for the Knockers. }
  knapsack: { in: cottage, container: true, wearable: true, open: true, capacity: 4 }
  lamp:
    in: loft
    aliases: [lantern]
    fuel: 120
    light: self.on
    droppable: false
    rules:
      - {
          on: fill,
          when: sees oil_drum,
          set: { self.fuel: 120 },
          say: You fill the lamp.,
          else: There is no drum here.,
        }
  mine_key: { in: loft }
  grille: { locked: true, key: mine_key }
  oil_drum: { in: engine_house, fixed: true, source_of: oil }
  boiler:
    { in: engine_house, fixed: true, state: { full: false }, description: "It is {if self.full}full{else}dry{end}." }
  bearing: { in: engine_house, fixed: true, state: { oiled: false } }
  lever:
    in: engine_house
    fixed: true
    rules:
      - on: pull
        first:
          - { when: pumped, say: The engine is running already. }
          - { when: not boiler.full, say: The boiler is dry. }
          - { when: not bearing.oiled, say: The bearing shrieks and sticks. }
          - { set: { pumped: true }, score: 5, say: The great beam nods. Water gushes from the shaft. }
  bucket: { in: smithy, vessel: true }
  rope: { in: smithy }
  stream: { in: leat, scenery: true, source_of: water }
  cairn: { in: headland, fixed: true }
  brass_key: { behind: cairn }
  oak_door: { locked: true, key: brass_key }
  pole: { in: powder_store }
  iron_ring: { in: winze_head, scenery: true }
  punt: { in: shore, vehicle: [shore, lake, far_shore], needs: has pole }
  ingot: { kind: treasure, in: chapel_of_tin }
  opal: { kind: treasure, in: grotto }
  crown: { kind: treasure, in: hoard }
  knocker:
    in: knockers_hall
    person: true
    pronoun: he
    state: { fed: false }
    topics:
      crown: '"Crust first."'
      mine: '"Ours."'
rules:
  - { after: [pour water in boiler, pour water on boiler], set: { boiler.full: true }, say: The boiler gurgles. }
  - { after: pour oil on bearing, set: { bearing.oiled: true }, say: The rust drinks it in. }
  - {
      on: tie rope to iron_ring,
      when: has rope,
      move: { rope: nowhere },
      set: { roped: true },
      say: You knot the rope and let it down the winze.,
    }
  - {
      on: give pasty to knocker,
      move: { pasty: nowhere },
      set: { knocker.fed: true },
      score: 5,
      say: He bows you through.,
    }
each_turn:
  - { when: shown == 3, win: The curator reaches for her cheque book. }
