clew: 1
title: Thrice Upon Ambry
intro: Ambry, 1925. Your late aunt's note says that in 2060 they will drown the village, unless somebody shows the inspector a charter that is signed, sealed and properly old. The machine, she adds, is in the barn.
show_exits: true
hands: 6
liquids: { water: {} }
secrets: { combination: { value: 1763 } }
vars:
  dock: { place: barn }
  powered: false
  planted: false
  grown: false
  bridged: false
  roped: false
  buried: false
  laid: false
rooms:
  green:
    {
      name: Village Green,
      description: A war memorial and a covered well.,
      details: { memorial: Eleven names., well: Boarded over. },
      exits: { north: church, east: inn, west: { to: garage, door: garage_door }, south: lane },
    }
  church:
    {
      name: Church,
      description: Damp hassocks and lilies.,
      exits: { west: yard, up: { to: belfry, door: belfry_door }, down: { to: crypt, door: crypt_gate } },
    }
  belfry: { name: Belfry, description: The bell went for shells in the war. }
  crypt: { name: Crypt, dark: true, description: Squires on shelves. }
  yard:
    {
      name: Churchyard,
      description: The oldest headstone has weathered blank.,
      details: { headstone: You are a century too late. },
    }
  inn: { name: The Plough, description: Horse brasses and stale smoke., exits: { down: cellar } }
  cellar: { name: Beer Cellar, description: Barrels stand along a crumbling wall. }
  garage: { name: Garage, description: The old forge smells of petrol now. }
  lane: { name: Mill Lane, description: Tarred last summer., exits: { east: mill, west: orchard, south: barn } }
  orchard: { name: Orchard, description: "Apple trees{if grown}, and a fine oak too smooth to climb{end}." }
  barn:
    {
      name: Barn,
      description: Your aunt's machine stands in the straw. You can go in.,
      exits: { in: { to: cabin, one_way: true } },
    }
  mill:
    name: Idle Mill
    description: "{if bridged}A stone bridge leads south.{else}Half a bridge, never finished, points south.{end}"
    exits: { south: { to: drive, when: bridged, else: The river is too deep. } }
  drive:
    name: Manor Drive
    description: Weeds in the gravel.
    exits: { south: { to: hall, when: mastiff.fed, else: The mastiff shows you its teeth. } }
  hall: { name: Manor Hall, description: Dust sheets., exits: { east: library } }
  library: { name: Manor Library, description: Sermons by the yard. }
  cabin:
    name: The Machine
    description: A brass lever is marked 1790, an iron one 1925 and a glass one 2060.
    exits: { out: { to: dock } }
  old_barn:
    {
      name: New-Built Barn,
      description: Sweet hay hides the machine.,
      exits: { in: { to: cabin, one_way: true }, north: old_lane },
    }
  old_lane:
    { name: Cart Track, description: Ruts to the knee., exits: { north: old_green, east: old_mill, west: old_orchard } }
  old_green:
    {
      name: Market Green,
      description: The stocks are empty today.,
      exits: { north: old_church, east: old_inn, west: smithy },
    }
  old_church: { name: Whitewashed Church, description: Box pews., exits: { west: old_yard } }
  old_yard: { name: God's Acre, description: The earth under the yew is soft enough to bury something in. }
  old_inn: { name: Alehouse, description: Rushes on the floor., exits: { down: old_cellar } }
  old_cellar: { name: Cider Cellar, description: Cool enough to lay a bottle down for ever. }
  smithy: { name: Smithy, description: The fire is banked. }
  old_mill: { name: Working Mill, description: The wheel thunders beside a half-built bridge. }
  old_orchard: { name: Bare Field, description: Good ground for planting., exits: { west: goose_common } }
  goose_common: { name: Common, description: Gorse and droppings. }
  new_barn:
    {
      name: Collapsed Barn,
      description: The machine stands under open sky.,
      exits: { in: { to: cabin, one_way: true }, north: new_lane },
    }
  new_lane:
    {
      name: Haul Road,
      description: Driverless lorries sleep in a row.,
      exits: { north: new_green, east: dam, west: new_orchard },
    }
  new_green:
    name: Fenced Green
    description: The well gapes under its iron windlass.
    exits:
      { north: new_church, east: office, west: museum, down: { to: shaft, when: roped, else: Not without a rope. } }
  shaft: { name: Dry Well, description: A century of litter. }
  new_church: { name: Roofless Church, description: Willowherb in the nave., exits: { west: new_yard } }
  new_yard: { name: Overgrown Graves, description: The yew is enormous. One could dig here. }
  office: { name: Site Office, description: It was a pub once. }
  museum: { name: Heritage Centre, description: Closed for good. }
  dam: { name: Dam, description: A cliff of new concrete. }
  new_orchard:
    name: Cleared Ground
    description: "Stumps{if grown}, and one protected oak whose boughs sweep the ground{end}."
    exits: { up: { to: treetop, when: grown, else: There is nothing to climb. } }
  treetop: { name: Treetop, description: You can see the whole doomed valley. }
things:
  garage_door: { locked: true, key: yale_key }
  belfry_door: { locked: true, key: long_key }
  crypt_gate: { locked: true, key: black_key }
  doormat: { in: inn, fixed: true }
  yale_key: { under: doormat }
  long_key: { in: widow, concealed: true }
  black_key: { in: vicar, concealed: true }
  satchel: { worn: true, holdall: true }
  note: { in: player, description: "Fuse in garage. Plant things. Lay things down. Bury things. Love, Aunt Con." }
  locker: { in: garage, fixed: true, container: true, open: false }
  fuse: { in: locker }
  torch:
    {
      in: locker,
      state: { charged: false },
      light: self.charged,
      description: "{if self.charged}It shines.{else}It needs a battery.{end}",
    }
  spanner: { in: garage }
  socket: { in: cabin, fixed: true, description: "{if powered}It hums.{else}It lacks a fuse.{end}" }
  brass_lever: { in: cabin, scenery: true }
  iron_lever: { in: cabin, scenery: true }
  glass_lever: { in: cabin, scenery: true }
  acorn: { in: yard }
  hymnal: { in: church }
  apple: { in: orchard, edible: true }
  dart: { in: inn }
  rope: { in: belfry }
  seal: { in: crypt, score: 5, description: The arms of Ambry. }
  vintage: { name: vintage brandy, aliases: [bottle] }
  tin: { name: biscuit tin, in: hall, container: true, open: false, capacity: 1, description: Quite airtight. }
  umbrella: { in: hall }
  safe:
    {
      in: library,
      fixed: true,
      container: true,
      locked: true,
      description: "Scratched by the dial: Lady Anne's birth. You could DIAL a year.",
    }
  charter:
    {
      in: safe,
      score: 5,
      state: { signed: false, aged: false },
      description: "It grants Ambry its land for ever. {if self.signed}Signed and sealed.{else}Squire Hob never signed it.{end}",
    }
  spade: { in: smithy }
  horseshoe: { in: smithy }
  bucket: { in: old_green, vessel: true }
  trough: { in: old_green, fixed: true, source_of: water }
  brandy: { name: raw brandy, aliases: [bottle], in: old_barn, description: It wants a hundred years in a cellar. }
  niche: { in: old_cellar, fixed: true, description: A bottle-sized gap behind a loose brick. }
  wall: { in: cellar, scenery: true, description: One brick is loose. }
  bone: { in: old_inn }
  clay_pipe: { in: old_inn }
  candle_end: { in: old_church }
  tombstone: { in: old_yard, fixed: true, description: "Lady Anne, born {combination}." }
  millrace:
    {
      aliases: [race],
      in: old_mill,
      scenery: true,
      description: "{if chisel in nowhere and not bridged}Steel glints at the bottom.{else}Cold and quick.{end}",
    }
  chisel: {}
  quill: {}
  sapling: { fixed: true, description: "{if grown}Thriving.{else}Thirsty.{end}" }
  windlass: { in: new_green, scenery: true }
  battery: { in: shaft }
  bottle_top: { in: shaft }
  showcase:
    { in: museum, fixed: true, container: true, transparent: true, locked: true, description: The lid is bolted down. }
  magnet: { in: showcase, description: On a long string. }
  corn_dolly: { in: showcase }
  hard_hat: { in: dam, wearable: true }
  leaflet: { in: office, description: Your Valley Reimagined. }
  nest: { in: treetop, fixed: true, container: true }
  ring: { in: nest, score: 5 }
  flapjack: { in: dam, description: All oats. }
  goose: { in: goose_common, person: true, pronoun: it, description: Well feathered and hungry. }
  mastiff: { in: drive, person: true, pronoun: it, state: { fed: false } }
  boy: { person: true, pronoun: he, wanders: [green, lane, orchard], topics: { machine: '"It went bang on Tuesday."' } }
  widow:
    {
      in: inn,
      person: true,
      pronoun: she,
      topics:
        {
          ring: '"A magpie had it. If only they had a tree to nest in."',
          belfry: '"I keep the key, and I am too sad to look for it."',
        },
    }
  vicar: { in: church, person: true, pronoun: he, topics: { crypt: '"I might be persuaded by a really old brandy."' } }
  mason: { in: old_mill, person: true, pronoun: he, topics: { bridge: '"Not with my chisel in the millrace."' } }
  squire: { in: old_inn, person: true, pronoun: he, topics: { charter: '"Bring it with a quill and my seal."' } }
  inspector: { in: office, person: true, pronoun: she, topics: { dam: '"We close the sluices unless I see a title."' } }
rules:
  - { on: drop $x, when: here == crypt, say: You would never find it again among the bones. }
  - { on: put fuse in socket, move: { fuse: nowhere }, set: { powered: true }, score: 5, say: The machine hums. }
  - { on: pull brass_lever, when: powered, set: { dock: old_barn }, say: The years run backward to 1790., else: Dead. }
  - { on: pull iron_lever, when: powered, set: { dock: barn }, say: Home to 1925., else: Dead. }
  - { on: pull glass_lever, when: powered, set: { dock: new_barn }, say: A lurch to 2060., else: Dead. }
  - on: [plant acorn, bury acorn]
    first:
      - { when: here != old_orchard, say: It would never be left to grow here. }
      - { when: not has spade, say: You need a spade. }
      - {
          move: { acorn: nowhere, sapling: old_orchard },
          set: { planted: true },
          score: 5,
          say: You plant it. It needs water.,
        }
  - { after: pour water on sapling, set: { grown: true }, score: 5, say: The earth drinks. }
  - {
      on: give ring to widow,
      move: { ring: nowhere, long_key: player },
      score: 5,
      say: She weeps and finds you the belfry key.,
    }
  - { on: tie rope to windlass, move: { rope: nowhere }, set: { roped: true }, score: 5, say: It reaches the bottom. }
  - {
      on: put battery in torch,
      move: { battery: nowhere },
      set: { torch.charged: true },
      score: 5,
      say: It lights and will for decades.,
    }
  - { on: put brandy in niche, move: { brandy: nowhere }, set: { laid: true }, score: 5, say: You brick it in. }
  - {
      on: search wall,
      when: laid,
      once: true,
      move: { vintage: player },
      say: Behind the brick is your brandy in a coat of cobwebs.,
      else: Nothing behind the brick.,
    }
  - { on: [drink brandy, drink vintage], say: You have signed the pledge. }
  - { on: give brandy to vicar, say: '"Paint stripper."' }
  - {
      on: give vintage to vicar,
      move: { vintage: nowhere, black_key: player },
      score: 5,
      say: He forgets the crypt key in your hand.,
    }
  - {
      on: [unbolt showcase, unlock showcase],
      when: has spanner,
      set: { showcase.locked: false, showcase.open: true },
      score: 5,
      say: The bolts give.,
      else: You need a spanner.,
    }
  - {
      on: put magnet in millrace,
      once: true,
      move: { chisel: player },
      score: 5,
      say: Up comes a chisel.,
      else: Only nails.,
    }
  - { on: give chisel to mason, move: { chisel: nowhere }, set: { bridged: true }, score: 5, say: '"Done by harvest."' }
  - {
      on: give bone to mastiff,
      move: { bone: nowhere },
      set: { mastiff.fed: true },
      score: 5,
      say: It lies down to gnaw.,
    }
  - { on: eat flapjack, say: It is fit only for poultry. }
  - {
      on: give flapjack to goose,
      move: { flapjack: nowhere, quill: player },
      score: 5,
      say: While it gobbles you pluck a quill.,
    }
  - on: dial $w*
    first:
      - { when: not sees safe, say: No dial here. }
      - { when: w == combination, set: { safe.locked: false, safe.open: true }, say: The safe opens on a charter. }
      - Nothing clicks.
  - on: [give charter to squire, show charter to squire]
    when: has quill and has seal
    set: { charter.signed: true }
    score: 10
    say: He signs and seals it and hands it back.
    else: '"A quill and my seal, I said."'
  - on: bury tin
    first:
      - { when: here != old_yard, say: Somebody would dig it up here. }
      - { when: not has spade, say: You need a spade. }
      - { when: charter not in tin or tin.open, say: The charter should be shut inside first. }
      - { when: not charter.signed, say: An unsigned charter will be no better for keeping. }
      - { move: { tin: nowhere }, set: { buried: true }, score: 5, say: You bury it under the yew. }
  - on: dig
    when: here == new_yard and buried and has spade
    move: { tin: player }
    set: { buried: false, charter.aged: true }
    score: 5
    say: You strike a rusty tin.
    else: You turn up nothing.
  - on: [give charter to inspector, show charter to inspector]
    first:
      - { when: not charter.signed, say: '"Unsigned."' }
      - { when: not charter.aged, say: '"The ink is barely dry."' }
      - win: She reads it twice and telephones the dam. Ambry stays dry.
