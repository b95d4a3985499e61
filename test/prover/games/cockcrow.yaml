clew: 1
title: Cockcrow
show_exits: true
intro:
  - "COCKCROW, a night's errand."
  - "Your brother Wat came home from the hill with a pocketful of gold leaves and no shadow. The leaves are only leaves now, and Wat is getting hard to see. Gran always said that what is sold under the hill can be fetched back until the cock crows. (TIME tells you how the night is going.)"
start: kitchen

vars:
  hill_open: false
  ladder_up: false
  cider_paid: false
  fare_paid: false
  admitted: false
  pledged: false
  magpie_fed: false

secrets:
  peg: { digits: 3 }

timers:
  dawn:
    turns: 400
    lose: "Far off, and then near, the cocks begin. In the kitchen the first sun falls on a chair with nobody in it."

liquids:
  cider: { description: "Cloudy, and stronger than it looks." }

regions:
  outdoors:
    rooms: [yard, lane, mill_bridge, orchard, oak_top, green, churchyard, stile, ring]
    rules:
      - { on: listen, say: "An owl, the mill race, your own heart." }
  underhill:
    rooms: [barrow, market, mask_row, fruit_row, quay, far_bank, thorn_walk, long_hall, tally_room, press, throne_room]
    rules:
      - { on: sleep, say: "Thomas Reed slept here once, and woke to meet his great-grandchildren." }

rooms:
  kitchen:
    name: Kitchen
    description: "The fire has sunk to a red eye. It throws the shadows of a table, a dresser and a chair, but not of the boy in the chair."
    details: { fire|hearth: "It will last the night, just." }
    exits: { up: loft, west: pantry, south: yard }
  loft:
    name: Sleeping Loft
    description: "Two straw beds under the thatch, and Gran's things where she left them."
  pantry:
    name: Pantry
    description: "Slate shelves, with more slate on them than food."
  yard:
    name: Yard
    description: "The cock sleeps on the henhouse roof with his head under his wing. You tiptoe."
    details: { cock|henhouse: "Let him lie. Even if he overslept, there are forty more in the parish." }
    exits: { south: lane }
  lane:
    name: Nettle Lane
    description: "Frozen ruts run west to the mill and east to the green."
    exits: { west: mill_bridge, east: green }
  mill_bridge:
    name: Mill Bridge
    description: "Three planks over loud black water. An orchard lies to the south."
    exits: { west: mill, south: orchard }
  mill:
    name: Mill
    description: "The stones are still, and everything is furred with flour."
    exits: { up: sack_loft }
  sack_loft:
    name: Sack Loft
    dark: true
    description: "Sacks slump in rows like a congregation during the sermon."
  orchard:
    name: Orchard
    description: "One apple tree has kept its fruit. Over it stands an oak, with an untidy nest in the fork.{if ladder_up} Your ladder leans on the trunk.{end}"
    exits:
      up: { to: oak_top, when: ladder_up, else: "The lowest bough is twice your height. You might LEAN a ladder here." }
  oak_top:
    name: Fork of the Oak
    score: 2
    description: "From here you can see the hill, and a thread of green light round the top of it."
  green:
    name: Village Green
    description: "The Three Hares is north, the smithy south and the church east."
    exits:
      north: inn
      south: { to: smithy, door: smithy_door }
      east: churchyard
  inn:
    name: The Three Hares
    description: "Chairs are up on the tables. A chalked board offers cider at a penny, bring your own jug."
    exits: { down: inn_cellar }
  inn_cellar:
    name: Inn Cellar
    dark: true
    description: "Barrels tick and mutter as they work."
  smithy:
    name: Smithy
    description: "The safest room in the parish. There is iron on every wall."
  churchyard:
    name: Churchyard
    description: "The stones all lean away from the hill. The porch is north, and a stile east."
    exits: { north: nave, east: stile }
  nave:
    name: Nave
    description: "Moonlight lies along the pews. Steps wind up to the bell, and a grate covers others that go down."
    exits:
      up: belfry
      down: { to: crypt, door: grate }
  belfry:
    name: Belfry
    description: "Generations of ringers have cut their names in the beam, and one has cut a rhyme."
  crypt:
    name: Crypt
    dark: true
    description: "Blind Jenkin lies here, who played for the Neighbours seven years and came home on a Tuesday."
  stile:
    name: Stile
    description: "The parish ends at this wall. People have left saucers of milk along the top."
    details: { saucers|milk: "Every one has been licked clean." }
    exits: { east: hollow_way }
  hollow_way:
    name: Hollow Way
    dark: true
    description: "Hollies meet over a path that has been worn ten feet deep by very small feet."
    exits:
      east:
        {
          to: ring,
          when: hill_open or (coat.worn and coat.turned),
          else: "You walk a long way uphill and arrive where you started. You are being pixy-led.",
        }
  ring:
    name: The Nine Dancers
    description: "Nine stones stand on the hilltop, each with one foot lifted, waiting for a tune.{if hill_open} The turf is rolled back from a stair.{end}"
    exits:
      down: { to: barrow, when: hill_open }
  barrow:
    name: Barrow Stair
    dark: true
    score: 5
    description: "Roots make the banister. From below comes a smell of toffee and wet fur."
    exits: { down: market }
  market:
    name: The Undermarket
    description: "Glow-worms in jars light a crowd that comes up to your waist. Rows of stalls run north and south, and there is water to the east."
    details: { crowd: "Whiskers, beaks, and here and there a face that you almost know." }
    exits: { north: mask_row, south: fruit_row, east: quay }
  mask_row:
    name: False Face Row
    description: "Masks hang on strings, and yawn. A card says ONE PENNY."
  fruit_row:
    name: Windfall Row
    description: "Plums as big as hearts are heaped here, beside a spinning wheel worked by moths."
  quay:
    name: Willow Quay
    description: "A river goes by without a sound. On the east side is a house with a thousand windows."
    exits:
      east:
        {
          to: far_bank,
          when: fare_paid,
          say: "The heron poles you over.",
          else: "The heron bars the punt with one wing. 'Penny.'",
        }
  far_bank:
    name: Far Bank
    description: "White grass slopes up from the mooring. The punt will come back for you when you want it."
    exits: { east: thorn_walk }
  thorn_walk:
    name: Thorn Walk
    description: "{if briars.cut}A gap in the briars leads{else}Briars have knitted themselves across the way{end} east, to a door with a hare in livery beside it."
    exits:
      east:
        to: long_hall
        when: briars.cut and (mask.worn or admitted)
        set: { admitted: true }
        else: "{if not briars.cut}The briars flex their thorns.{else}'No bare faces,' says the hare. 'It puts people off their supper.'{end}"
  long_hall:
    name: Long Hall
    description: "The Neighbours are dancing, each with a borrowed shadow that is slightly out of step. There are doors north and south, and a dais east."
    exits:
      west:
        {
          to: thorn_walk,
          when: pledged or not has shadow,
          else: "The door becomes a wall. 'Nothing leaves,' calls the hare, 'until the Queen has been pledged.'",
        }
      north: tally_room
      south: { to: press, door: press_door }
      east: throne_room
  tally_room:
    name: Tally Room
    description: "Every bad bargain in the county is written down here."
  press:
    name: Shadow Press
    description: "Shadows hang in hundreds from a rack that runs off into the distance. You can DIAL a peg's number on the wheel."
  throne_room:
    name: The Dais
    description: "A throne of living hawthorn, in flower and in berry at once."

things:
  wat:
    name: Wat
    aliases: [brother, boy]
    in: kitchen
    person: true
    pronoun: he
    description: "You can see the chair back through him."
    topics:
      shadow: "'They cut it off at the heels. It'll want sewing on, and not with our thread.'"
      hill: "'The ringers know the way. It's written up by the bell.'"
      money: "'There's the rent, in the teapot. Sorry.'"
  dresser: { in: kitchen, scenery: true, supporter: true }
  teapot: { in: dresser, fixed: true, container: true, open: false, description: "It has never held tea." }
  pennies: { count: 3, name: penny, in: teapot, description: "Thin, but silver." }
  sewing_box: { in: loft, fixed: true, container: true, open: false }
  needle: { in: sewing_box, score: 2, description: "Gran's best, and very bright." }
  coat:
    name: Gran's coat
    in: loft
    wearable: true
    state: { turned: false }
    description: "{if self.turned}Inside out, it is a shocking red.{else}Grey outside, with a red lining. It has been turned before.{end}"
    rules:
      - on: [turn coat, turn coat inside out, reverse coat]
        when: not coat.turned
        set: { coat.turned: true }
        score: 3
        say: "You haul the sleeves through, and the coat is red."
        else: "It is better as it is."
  crust:
    in: pantry
    description: "Fit for the birds."
    rules:
      - { on: eat, say: "You would lose a tooth." }
  turnip: { in: pantry, edible: true, description: "It has no magical properties whatever." }
  lantern:
    in: yard
    aliases: [lamp]
    switchable: true
    light: self.on
    droppable: false
    description: "Horn panes and a fat candle, with a flint in the lid."
  moon:
    {
      scenery: true,
      in: outdoors,
      description: "It is {if dawn > 250}still climbing{else}{if dawn > 100}over the church{else}nearly down{end}{end}.",
    }
  ladder:
    in: sack_loft
    description: "A fruit picker's ladder, narrow at the top."
    rules:
      - on: [lean ladder, lean ladder on oak, lean ladder against oak, put ladder on oak, use ladder]
        when: has ladder and here == orchard
        move: { ladder: nowhere }
        set: { ladder_up: true }
        say: "You wedge it firmly against the oak."
        else: "You need it in your arms, and something worth climbing."
  almanac: { in: mill, description: "For tonight it predicts 'Changes.'" }
  oak: { in: orchard, scenery: true, description: "Older than the church." }
  apple_tree:
    name: russet tree
    in: orchard
    scenery: true
    description: "A shake would bring one down."
    rules:
      - {
          on: shake,
          when: apple in nowhere,
          move: { apple: orchard },
          say: "An apple thumps into the grass.",
          else: "One at a time is plenty.",
        }
  apple: { edible: true, description: "It has a scab and a wormhole. It is entirely real." }
  nest: { in: oak_top, fixed: true, container: true, description: "Twigs, wire and stolen goods." }
  spectacles: { in: nest, plural: true, aliases: [glasses], description: "Parish property." }
  button: { name: brass button, in: nest, description: "Off some soldier." }
  magpie:
    person: true
    pronoun: it
    route: [orchard, orchard, mill_bridge, lane, mill_bridge]
    description: "It should be asleep, but it has a business to run."
  watchman:
    person: true
    pronoun: he
    route: [green, green, churchyard, green, lane]
    description: "He holds the keys of half the village, and is addressing a gatepost."
    topics:
      spectacles: { words: [glasses], say: "'Snatched off my nose by something black and white.'" }
      smithy: "'I'd lend you the key, if I could see which it was.'"
  smithy_key: { in: watchman, concealed: true }
  smithy_door: { locked: true, key: smithy_key }
  shears: { in: smithy, plural: true, score: 2, description: "Hedging shears, newly ground." }
  anvil: { in: smithy, fixed: true }
  horseshoe: { behind: anvil, aliases: [iron, shoe], score: 2, description: "Cold iron." }
  landlady:
    in: inn
    person: true
    pronoun: she
    talk: menu
    topics:
      jug: "'There's one in the cellar, if you've a light.'"
      sexton: "'He'd give you his own grave for a pint.'"
      neighbours:
        {
          name: the Neighbours,
          say: "'Eat nothing of theirs, and carry iron. The smith dropped a shoe behind his anvil.'",
          unlocks: [queen],
        }
      queen:
        {
          hidden: true,
          say: "'She'll have you drink her health. One sip, and most of the night's gone. Leave it to the very last.'",
        }
  jug: { in: inn_cellar, vessel: true }
  clay_pipe: { in: inn, description: "Somebody else has chewed it." }
  sexton:
    in: churchyard
    person: true
    pronoun: he
    description: "He sits on the edge of tomorrow's work."
    topics:
      crypt: { words: [key, grate], say: "'My throat is too dry to discuss it.'" }
  grate: { locked: true }
  rhyme:
    {
      in: belfry,
      scenery: true,
      aliases: [beam],
      description: "TURN YOUR COAT TO FIND THE HILL. JENKIN'S FIDDLE MOVES THEM STILL.",
    }
  tomb: { in: crypt, fixed: true, container: true, open: false }
  fiddle:
    in: tomb
    score: 3
    description: "Still in tune, which is the worst thing about it."
    rules:
      - on: play
        first:
          - { when: not has fiddle, say: "Pick it up first." }
          - {
              when: here == ring and not hill_open,
              set: { hill_open: true },
              score: 5,
              say: "The fiddle plays you. Nine stone feet come down together, and the turf rolls back.",
            }
          - "A jig gets out before you can stop it."
  maskmaker:
    in: mask_row
    person: true
    description: "There is nothing under the hood to describe."
    topics:
      mask: "'They won't let you into the house without one. BUY, or move along.'"
  mask: { name: fox mask, wearable: true, description: "It winks when you do not." }
  fruitwife:
    in: fruit_row
    person: true
    pronoun: she
    topics:
      thread:
        {
          words: [moths, wheel],
          say: "'Moth silk, sews anything to anything. Not for money. I've a longing for fruit that can go bad.'",
        }
      plums: "'First one's free, dearie.'"
  plum:
    in: fruit_row
    description: "It is beating."
    rules:
      - { on: eat, say: "You were better brought up than that." }
  thread:
    {
      name: moth silk thread,
      a: some moth silk thread,
      description: "You can only see it by looking at something else.",
    }
  heron:
    aliases: [ferryman]
    in: quay
    person: true
    topics:
      fare: "'Penny. Covers the night, both ways.'"
  briars:
    in: thorn_walk
    scenery: true
    plural: true
    state: { cut: false }
    rules:
      - on: [cut briars, cut briars with shears]
        first:
          - { when: briars.cut, say: "They have had enough." }
          - {
              when: has shears,
              set: { briars.cut: true },
              score: 5,
              say: "They shriek at the iron and let go of one another.",
            }
          - "Not with your fingers."
  clerk:
    aliases: [toad]
    in: tally_room
    person: true
    pronoun: he
    description: "A toad in cuffs, who sits on the ledger."
    topics:
      ledger: "'Confidential. Nothing would shift me. Nothing in this hill, anyway.'"
  ledger:
    in: tally_room
    fixed: true
    rules:
      - {
          on: [read, examine],
          when: clerk not in tally_room,
          say: "The last line is still wet. 'Wat, one shadow, little used. Peg {peg}.'",
          else: "There is a toad on it.",
        }
  press_door: { description: "It is made of pressed leaves." }
  wheel: { in: press, scenery: true, description: "It has numbers round the rim." }
  shadow: { name: Wat's shadow, description: "Even its ears stick out." }
  queen:
    name: Queen
    the: the Queen
    a: the Queen
    in: throne_room
    person: true
    pronoun: she
    description: "Looking at her is like remembering something."
    topics:
      shadow: "'Find it and it is yours. I ask only that you drink my health before you go.'"
      cup: "'It costs nothing but time.'"
  cup:
    name: acorn cup
    in: throne_room
    fixed: true
    description: "There are stars in it, and they are moving much too fast."
    rules:
      - on: [drink cup, drink from cup]
        first:
          - { when: pledged, say: "It is empty." }
          - {
              when: not (has shadow and has needle and has thread),
              say: "One sip will swallow most of the night. Not until you have the shadow, a needle and a thread to sew it with, and nothing to do but run.",
            }
          - set: { pledged: true }
            score: 5
            say: "It tastes of every evening you ever wasted. When you lower the cup the candles are stubs, and the Queen is laughing."
            do: { when: dawn > 26, set: { dawn: 26 } }

scenes:
  revels:
    begins: admitted
    ends: pledged
    start: "A hundred masks turn towards you, find you dull, and turn away."
    each_turn:
      - { when: here == long_hall, say: "{cycle}The dancers change partners.{or}The dancers change heads.{or}{end}" }
  greying:
    begins: dawn < 26
    start: "Something in your bones says that the east is turning grey."
    each_turn:
      - { when: here in outdoors, say: "{cycle}A blackbird tries a note.{or}Another star goes out.{end}" }

rules:
  - { on: time, free: true, say: "You judge that there are {dawn} minutes until cockcrow." }
  - on: buy cider?
    first:
      - { when: not sees landlady, say: "Try the inn." }
      - { when: not has jug, say: "'In what, your hands?'" }
      - { when: jug.liquid == cider, say: "The jug is full." }
      - { when: cider_paid, set: { jug.liquid: cider }, say: "'Spilt it? Go on, then. Keep your money.'" }
      - {
          when: has pennies,
          move: { pennies: nowhere },
          set: { jug.liquid: cider, cider_paid: true },
          say: "She takes a penny and fills the jug.",
        }
      - "'A penny, my love.'"
  - on: [give jug to sexton, give cider to sexton]
    when: has jug and jug.liquid == cider
    move: { jug: nowhere }
    set: { grate.locked: false }
    score: 5
    say: "He drinks without swallowing, stumps into the church, and comes back to say that the grate is unlocked."
    else: "He sees nothing there to drink."
  - on: give spectacles to watchman
    move: { spectacles: nowhere, smithy_key: player }
    score: 5
    say: "'Oh, it's you. Going up the hill? Then you'll want iron.' He gives you the smithy key."
  - on: give crust to magpie
    move: { crust: nowhere }
    set: { magpie_fed: true }
    score: 2
    say: "The magpie accepts this as protection money."
  - on: buy mask?
    first:
      - { when: not sees maskmaker, say: "Nobody here sells them." }
      - { when: mask not in nowhere, say: "'Two faces are enough for anyone.'" }
      - {
          when: has pennies,
          move: { pennies: nowhere, mask: player },
          say: "The penny goes into the hood, and a fox mask comes out.",
        }
      - "'One penny.'"
  - on: give apple to fruitwife
    when: thread in nowhere
    move: { apple: nowhere, thread: player }
    score: 5
    say: "She finds the worm and weeps for joy. You are given a hank of moth silk thread."
    else: "'I'm still watching the first one go brown.'"
  - on: [pay heron, give pennies to heron]
    first:
      - { when: fare_paid, say: "'Paid.'" }
      - {
          when: has pennies,
          move: { pennies: nowhere },
          set: { fare_paid: true },
          say: "He swallows the penny and steps aside.",
        }
      - "You have no penny about you."
  - on: [show horseshoe to clerk, give horseshoe to clerk]
    move: { clerk: nowhere }
    score: 5
    say: "He leaves by a crack much smaller than he is. The ledger lies open, and slightly damp."
  - on: [dial $w*, dial $w* on wheel, turn wheel to $w*]
    first:
      - { when: here != press, say: "There is nothing here to dial." }
      - {
          when: w == peg and shadow in nowhere,
          move: { shadow: player },
          score: 10,
          say: "The rack rattles round. Wat's shadow drops off its peg and wraps itself about your neck.",
        }
      - "The rack brings you a stranger's shadow, and takes it away again."
  - on: [sew shadow, sew shadow to wat, sew shadow on wat, give shadow to wat]
    first:
      - { when: not sees wat, say: "Wat is at home." }
      - { when: not (has needle and has thread), say: "That takes a needle, and thread from under the hill." }
      - {
          score: 20,
          win: "Seven stitches to each heel. When the cock crows, the sun comes in and lays a long, jug-eared shadow across the floor. 'Is there any breakfast?' says Wat.",
        }

each_turn:
  - when: magpie in here and not magpie_fed and not pledged
    first:
      - {
          when: needle in player,
          move: { needle: nest },
          say: "The magpie whisks the needle from your fingers, and is off to the oak and back before you can shout.",
        }
      - {
          when: has pennies,
          move: { pennies: nest },
          say: "The magpie picks your pocket of a penny, and banks it in the oak.",
        }
  - { when: dawn == 300 or dawn == 200 or dawn == 100, say: "A clock strikes somewhere. The night is wearing on." }
