clew: 1
title: Best in Show
intro: It is the day of the Nether Wopping fete, and you swore in public that your honey cake would win. You have not baked it.
show_exits: true

kinds:
  shilling: { name: shilling, aliases: [coin] }
  ingredient:
    edible: true
    rules:
      - { on: eat, say: That is for the cake. }

counts:
  mixed: { in: bowl, of: [ingredient] }

vars:
  recipe_read: false
  escorting: false

timers:
  baking:
    turns: 6
    running: false
    move: { cake: oven }
    say: Your baker's instinct tells you that the cake is done.

rooms:
  kitchen:
    {
      description: "Your own kitchen, with the oven warm and the bowl empty.",
      exits: { west: parlour, north: back_garden, south: lane },
    }
  parlour: { description: "A sofa that swallows things.", exits: { up: bedroom } }
  bedroom: { description: "No time for that." }
  back_garden: { description: "Mostly hen.", exits: { east: henhouse, north: allotments } }
  henhouse: { description: "Straw and suspicion." }
  allotments:
    { description: "Rows of other people's carrots, and a flowerpot.", exits: { east: { to: shed, door: shed_door } } }
  shed: { description: "It smells of string." }
  lane: { description: "Your gate is north and the green south.", exits: { south: green } }
  green:
    {
      description: "Bunting from end to end.",
      exits: { west: pond_side, east: high_street, south: field_gate, southwest: lych_gate },
    }
  pond_side: { description: "Something glints in the pond." }
  high_street:
    {
      description: "All three businesses are open. The hill road is east.",
      exits: { north: shop, northeast: post_office, south: pub, east: hill_road },
    }
  shop: { description: "Sugar, one shilling." }
  post_office: { description: "POSITION CLOSED. A notice offers a shilling for a lost letter." }
  pub: { description: "Cider, one shilling.", exits: { south: beer_garden } }
  beer_garden: { description: "Wasps at every table." }
  lych_gate: { description: "The church is west, the vicarage south.", exits: { west: nave, south: vicarage } }
  nave: { description: "Cool and full of marrows.", exits: { up: ringing_chamber } }
  ringing_chamber: { description: "One bell rope, and a hassock." }
  vicarage: { description: "Books on every chair." }
  field_gate:
    description: Admission, one shilling.
    exits:
      south: { to: fairground, when: ticket not in nowhere, else: '"Ticket first, dear."' }
  fairground:
    {
      description: "A brass band is losing.",
      exits: { west: coconut_shy, east: tombola_stall, southwest: white_elephant, southeast: tea_tent, south: marquee },
    }
  coconut_shy: { description: "A ball, one shilling." }
  tombola_stall: { description: "A go, one shilling. PLAY TOMBOLA, says the sign." }
  white_elephant: { description: "A bee veil, one shilling. Old records bought." }
  tea_tent: { description: "An urn and a deckchair." }
  marquee: { description: "Your rivals' cakes stand along a trestle." }
  hill_road: { only_by: bicycle, description: "Three miles, all up.", exits: { east: mill_lane } }
  mill_lane: { description: "The top at last.", exits: { north: mill, east: farmyard } }
  mill: { description: "Everything is white." }
  farmyard: { description: "Everything is brown.", exits: { north: dairy, east: orchard } }
  dairy: { description: "A churn of cream, with no handle." }
  orchard: { description: "Something has been thrown up into the apple tree.", exits: { east: apiary } }
  apiary: { description: "One hive, humming." }

things:
  savings: { kind: shilling, count: 2, in: player }
  sofa_coin: { kind: shilling, under: sofa }
  pond_coin: { kind: shilling }
  reward_coin: { kind: shilling }
  sale_coin: { kind: shilling }
  sofa: { in: parlour, scenery: true }
  record: { name: gramophone record, in: bedroom }
  bowl: { in: kitchen, scenery: true, container: true }
  oven: { in: kitchen, scenery: true, container: true, open: false }
  hen: { in: henhouse, person: true, pronoun: she, description: She sits tight. }
  eggs: { kind: ingredient, plural: true }
  sugar: { kind: ingredient, a: some sugar }
  flour: { kind: ingredient, a: some flour }
  butter: { kind: ingredient, a: some butter }
  honey: { kind: ingredient, a: some honey }
  cake:
    edible: true
    score: 10
    rules:
      - { on: eat, say: After the judging. }
  carrot:
    in: allotments
    edible: true
    rules:
      - { on: eat, say: It is more of a goat's carrot. }
  flowerpot: { in: allotments, scenery: true }
  shed_key: { under: flowerpot }
  shed_door: { locked: true, key: shed_key }
  net: { in: shed }
  corn: { in: shed, a: some corn }
  pond: { in: pond_side, scenery: true }
  goat:
    {
      person: true,
      pronoun: it,
      wanders: [green, pond_side],
      follows: has carrot,
      description: "{if carrot not in nowhere}There is a letter in its mouth.{else}Smug.{end}",
    }
  letter: {}
  postman: { person: true, pronoun: he, route: [post_office, high_street, green, lane, green, high_street] }
  bicycle:
    {
      in: lane,
      aliases: [bike],
      supporter: true,
      vehicle: [lane, green, high_street, hill_road, mill_lane],
      state: { pumped: false },
      needs: self.pumped,
      description: "{if self.pumped}Ready.{else}Both tyres are flat.{end}",
    }
  cider: { name: bottle of cider }
  cyclist: { in: beer_garden, person: true, pronoun: he, topics: { pump: '"Yours for a cider."' } }
  pump: {}
  hassock: { in: ringing_chamber, scenery: true }
  bell: { in: ringing_chamber, scenery: true, aliases: [rope] }
  spectacles: { under: hassock, plural: true, wearable: true }
  vicar:
    {
      in: vicarage,
      person: true,
      pronoun: he,
      topics: { recipe: '"I did borrow it. I could find it if I had my spectacles."' },
    }
  recipe: {}
  ticket: {}
  ball: {}
  coconuts: { name: row of targets, in: coconut_shy, scenery: true, aliases: [shy] }
  coconut: {}
  veil: { name: bee veil, wearable: true }
  bath_salts: { plural: true }
  judge:
    name: Lady Agatha
    aliases: [judge]
    in: tea_tent
    person: true
    pronoun: she
    state: { awake: false }
    follows: escorting
    description: "{if self.awake}Formidable.{else}Asleep. Only church bells wake her.{end}"
  trestle: { in: marquee, scenery: true, supporter: true }
  miller: { in: mill, person: true, pronoun: he, topics: { flour: '"Never won a coconut in my life. Bring me one."' } }
  churn: { in: dairy, scenery: true }
  tree: { name: apple tree, in: orchard, scenery: true }
  handle: {}
  hive: { in: apiary, scenery: true }

scenes:
  judging:
    begins: judge in marquee and cake in trestle
    start: Lady Agatha takes up her fork. She will want to be asked for her verdict.
    each_turn: "{cycle}Mrs Pym glares.{or}The band falls silent.{end}"
    rules:
      - on: [talk to judge, ask judge for verdict]
        when: cake in trestle and here == marquee
        win: '"First," she says, with her mouth full.'

rules:
  - on: [give corn to hen, scatter corn]
    when: has corn and sees hen
    move: { corn: nowhere, eggs: henhouse }
    say: She gets off her eggs.
    else: Save it for a hen.
  - on: give carrot to goat
    move: { carrot: nowhere, letter: player }
    say: The goat swaps.
  - on: give letter to postman
    move: { letter: nowhere, reward_coin: player }
    score: 5
    say: He pays the reward.
  - on: [search pond, fish]
    when: has net and sees pond
    once: true
    move: { pond_coin: player }
    say: You net a shilling.
    else: You get nothing.
  - on: buy sugar?
    when: here == shop and has shilling
    once: true
    move: { shilling: nowhere, sugar: player }
    say: The last bag.
    else: No sale.
  - on: buy cider?
    when: here == pub and has shilling
    once: true
    move: { shilling: nowhere, cider: player }
    say: One bottle, and the landlord says that is your limit.
    else: No sale.
  - { on: drink cider, say: Not before baking. }
  - on: buy ticket?
    when: here == field_gate and has shilling
    once: true
    move: { shilling: nowhere, ticket: player }
    say: It is good all day.
    else: No sale.
  - on: buy ball?
    when: here == coconut_shy and has shilling
    once: true
    move: { shilling: nowhere, ball: player }
    say: '"Throw till you hit one, missus."'
    else: No sale.
  - on: buy veil?
    when: here == white_elephant and has shilling
    once: true
    move: { shilling: nowhere, veil: player }
    say: Hardly stung at all.
    else: No sale.
  - on: sell $x
    first:
      - { when: here != white_elephant, say: Nobody here is buying. }
      - {
          when: x == record and has record,
          move: { record: nowhere, sale_coin: player },
          say: You get a shilling for it.,
        }
      - '"Only records, dear."'
  - on: play tombola
    first:
      - { when: here != tombola_stall or not has shilling, say: You need the stall and a shilling. }
      - { when: bath_salts not in nowhere, say: One flutter is all that the housekeeping will stand. }
      - {
          move: { shilling: nowhere },
          do:
            {
              when: bath_salts in nowhere,
              move: { bath_salts: player },
              say: You win bath salts.,
              else: You win nothing.,
            },
        }
  - on: throw ball at coconuts
    when: has ball
    random:
      - { say: Wide. The man hands it back. }
      - { weight: 2, move: { ball: nowhere, coconut: player }, score: 5, say: A coconut falls. }
  - on: give cider to cyclist
    move: { cider: nowhere, pump: player }
    say: He hands over his pump.
  - on: inflate bicycle
    when: has pump
    set: { bicycle.pumped: true }
    score: 5
    say: The tyres harden.
    else: You have no pump.
  - on: give spectacles to vicar
    move: { spectacles: nowhere, recipe: player }
    say: It was in Leviticus.
  - on: [read recipe, examine recipe]
    set: { recipe_read: true }
    say: Eggs, sugar, flour, butter and honey in the bowl. Then BAKE.
  - on: give coconut to miller
    move: { coconut: nowhere, flour: player }
    say: He weeps, and gives you flour.
  - on: shake tree
    once: true
    move: { handle: orchard }
    say: A churn handle drops out.
    else: Only earwigs.
  - on: turn churn
    when: has handle
    move: { handle: nowhere, butter: player }
    say: The butter comes, and the handle sticks fast.
    else: You have no handle to turn it with.
  - on: open hive
    first:
      - { when: not veil.worn, say: The bees advise against it. }
      - { once: true, move: { honey: player }, score: 5, say: You lift out a comb of honey. }
      - Leave them the rest.
  - on: bake
    first:
      - { when: here != kitchen, say: Not here. }
      - { when: not recipe_read, say: Not from memory. }
      - { when: mixed < 5, say: The bowl lacks something. }
      - {
          move: { eggs: nowhere, sugar: nowhere, flour: nowhere, butter: nowhere, honey: nowhere },
          start: baking,
          say: In it goes.,
        }
  - on: [ring bell, pull bell]
    set: { judge.awake: true }
    say: The bell booms over the field.
  - on: show cake to judge
    when: judge.awake
    set: { escorting: true }
    say: '"Lead on."'
    else: She snores.
