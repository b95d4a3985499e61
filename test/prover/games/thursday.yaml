clew: 1
title: Last Thursday, and the One Before
intro: Your thesis is due at five and was destroyed in 1974. Luckily the physics department has a cupboard. It has a lever, and a knob marked PAST and PRESENT.
vars:
  knob_past: false
  in_past: false
  fuse_fitted: false
  planted: false
  watered: false
  can_full: false
  porter_away: false
  porter_clock: { max: 6 }
  capsule_filled: false
  dug: false
  coffee_made: false
  librarian_ok: false
  stamped: false
  bound: false
  valve_shut: false
  coins: { max: 2 }
  sofa_searched: false
rooms:
  quad:
    {
      description: "Lawn and drizzle. Lodge south, library north, physics east, garden west.",
      exits: { south: lodge, north: library, east: physics, west: garden },
    }
  lodge:
    {
      description: Pigeonholes. The shed is east.,
      exits: { east: { to: shed, when: porter_away, else: The porter coughs. } },
    }
  shed: { description: Creosote. }
  library:
    description: Hush. The bindery is east and the stacks are down.
    exits:
      east: bindery
      down: { to: stacks, when: librarian_ok, else: The librarian will not be civil before coffee. }
      west: common_room
  common_room: { description: A sofa and a coffee machine., exits: { north: registry } }
  registry: { description: A hatch marked SUBMISSIONS. }
  bindery: { description: Glue and a press. }
  stacks: { description: Rolling shelves. }
  garden:
    description: "{if watered}A great oak leans on the Dean's window.{else}A bare bed lies under the Dean's window.{end} The chapel is west."
    exits:
      up: { to: deans_office, when: watered, else: There is nothing to climb. }
      west: chapel
  chapel: { description: A bell rope hangs here. }
  deans_office: { description: Sherry and dust. }
  physics: { description: The cupboard is north and the workshop east., exits: { north: cupboard, east: workshop } }
  workshop: { description: Lathes. }
  cupboard: { description: Mops and a time machine. }
  old_cupboard: { description: Newer mops and the same machine., exits: { south: old_physics } }
  old_physics: { description: Sideburns everywhere., exits: { west: old_quad, down: boiler_room } }
  boiler_room: { description: Pipes knock. }
  old_quad:
    {
      description: A sit-in. Library north and garden west.,
      exits: { north: old_library, west: old_garden, south: old_lodge },
    }
  old_lodge: { description: The porter has hair. }
  old_library:
    description: Card indexes. The stacks are down.
    exits: { down: { to: old_stacks, when: valve_shut, else: Water is pouring down the stairs. } }
  old_stacks: { description: Damp but saved. }
  old_garden:
    { description: A fresh bed. A pond is south and the chapel west., exits: { south: old_pond, west: old_chapel } }
  old_pond: { description: Not yet a car park. }
  old_chapel: { description: They are about to seal a time capsule in the floor. }
things:
  porter: { in: lodge, person: true }
  librarian: { in: library, person: true }
  registrar: { in: registry, person: true }
  sofa: { in: common_room, scenery: true }
  machine: { name: coffee machine, in: common_room, scenery: true }
  coffee: { a: a coffee }
  crisps: { plural: true }
  fuse: { in: stacks }
  spanner: { in: workshop }
  spade: { in: shed }
  can: { name: watering can, in: shed }
  acorn: { in: quad }
  rope: { in: chapel, scenery: true, aliases: [bell] }
  flagstone: { in: chapel, scenery: true }
  press: { in: bindery, scenery: true }
  stamp: { in: deans_office }
  lever: { in: [cupboard, old_cupboard], scenery: true }
  knob: { in: [cupboard, old_cupboard], scenery: true }
  fusebox: { in: [cupboard, old_cupboard], scenery: true }
  valve: { in: boiler_room, fixed: true }
  thesis: { in: old_stacks }
  capsule: { in: old_chapel, fixed: true }
  pond: { in: old_pond, scenery: true }
  bed: { in: old_garden, scenery: true }
  placard: { in: old_quad }
  student: { in: old_quad, person: true }
rules:
  - {
      on: search sofa,
      when: not sofa_searched,
      set: { sofa_searched: true, coins: 2 },
      say: Two pound coins.,
      else: Fluff.,
    }
  - {
      on: buy coffee?,
      when: here == common_room and coins >= 1 and coffee in nowhere and not librarian_ok,
      set: { coins: coins - 1, coffee_made: true },
      move: { coffee: player },
      say: It dribbles out.,
      else: Nothing doing.,
    }
  - on: buy crisps?
    first:
      - { when: here != common_room or coins == 0, say: Nothing doing. }
      - { when: coins == 1 and not coffee_made, say: Keep the last coin for coffee. }
      - { set: { coins: coins - 1 }, move: { crisps: player }, say: Cheese and onion. }
  - { on: eat crisps, move: { crisps: nowhere }, say: Lunch. }
  - { on: drink coffee, say: The librarian's need is greater. }
  - {
      on: give coffee to librarian,
      move: { coffee: nowhere },
      set: { librarian_ok: true },
      score: 5,
      say: She waves you through.,
    }
  - {
      on: [pull rope, ring rope],
      set: { porter_away: true, porter_clock: 6 },
      move: { porter: nowhere },
      say: The porter storms off to find the culprit.,
    }
  - { on: put fuse in fusebox, move: { fuse: nowhere }, set: { fuse_fitted: true }, say: The cupboard hums. }
  - { on: turn knob, set: { knob_past: not knob_past }, say: "It points to {if knob_past}PAST{else}PRESENT{end}." }
  - on: pull lever
    first:
      - { when: not fuse_fitted, say: Dead. }
      - { when: has thesis, say: PARADOX. Paper must travel the slow way. }
      - { when: knob_past and not in_past, set: { in_past: true }, move: { player: old_cupboard } }
      - { when: in_past and not knob_past, set: { in_past: false }, move: { player: cupboard } }
      - You are then already.
  - {
      on: turn valve,
      when: has spanner,
      set: { valve_shut: true },
      score: 5,
      say: The flood stops.,
      else: It is too stiff.,
    }
  - {
      on: plant acorn,
      when: here == old_garden and has acorn and has spade,
      move: { acorn: nowhere },
      set: { planted: true },
      say: You heel it in.,
      else: You need a spade and the right bed at the right time.,
    }
  - { on: fill can, when: here == old_pond, set: { can_full: true }, say: Glug., else: No water here. }
  - {
      on: water bed,
      when: has can and can_full,
      set: { can_full: false, watered: planted },
      say: The soil darkens.,
      else: You have no water.,
    }
  - {
      on: put thesis in capsule,
      move: { thesis: nowhere },
      set: { capsule_filled: true },
      score: 10,
      say: They mortar it in.,
    }
  - on: [lift flagstone, dig flagstone]
    first:
      - { when: dug, say: It is up already. }
      - { when: not has spade, say: You need a spade. }
      - { when: not capsule_filled, say: The capsule can be opened only once. Be sure there is something in it. }
      - {
          set: { dug: true },
          say: You lever up the stone.,
          do: { when: capsule_filled, move: { thesis: player }, say: Your thesis!, else: Only a Slade record. },
        }
  - { on: bind thesis, when: here == bindery, set: { bound: true }, say: Buckram., else: Not here. }
  - { on: stamp thesis, when: has stamp, set: { stamped: true }, say: APPROVED., else: You need the Dean's stamp. }
  - {
      on: give thesis to registrar,
      when: bound and stamped,
      win: Fifty years early and just in time.,
      else: '"Bound and stamped, please."',
    }
each_turn:
  - { when: porter_clock > 0, set: { porter_clock: porter_clock - 1 } }
  - {
      when: porter_away and porter_clock == 0,
      set: { porter_away: false },
      move: { porter: lodge },
      say: The lodge door bangs.,
    }
