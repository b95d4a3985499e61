# A treasure hunt under East London, played with GO, LOOK, OPEN, TAKE, DROP, BAG and USE. The score is the gold.
# Every way stays open once it is opened, and no item is used up before its last job, so nobody can get stuck.
clew: 1
title: Katacombs
ifid: D0E76393-01D6-4103-8833-B67AFE2BCF3C
uppercase: true
carry_limit: 10

rooms:
  # Street level

  brick_lane:
    name: Lost in Shoreditch
    heading: Lost in Shoreditch.
    description: |-
      You are standing at the end of Brick Lane before a small brick building called the Old Truman Brewery.
      Around you is a forest of Indian restaurants.
      A small stream of crafted beer flows out of the building and down a gully.{if visited brewery or visited market or visited curry_house}
      The brewery is north, a curry house is open to the west, and there is a market to the south.{end}
    views:
      north: I can see a brick building with a sign saying "Truman Brewery" and a wooden white door.
      south: I can see a market, packing up for the night.
      west: I can see one curry house that is still open.
      down: The beer goes down the gully. From far below comes a long, thirsty sigh.
    exits:
      north: { to: brewery, door: white_door }
      south: market
      west: curry_house
    rules:
      - on: [use tankard, fill tankard, fill tankard with|from stream, use tankard on stream, put tankard in stream]
        when: has tankard and not tankard.filled
        say: You dip the tankard in the stream and snap the lid shut on nine pounds' worth of pale ale.
        set: { tankard.filled: true }
      - on: [drink stream, taste stream]
        say: Grapefruit, pine and a long finish of pavement. Someone less alive might enjoy it.
      - on: [go in, enter frontage]
        run: go north
      - on: enter restaurants
        run: go west

  curry_house:
    name: The Last Curry House
    heading: The Last Curry House.
    description: |-
      You are in the best restaurant on Brick Lane, according to an award that all the others have won too.
      A waiter is clearing up after a birthday party. The lane is east.
    views:
      east: I can see Brick Lane, shining with beer.

  market:
    name: The Vintage Market
    heading: The Vintage Market.
    description: |-
      The stalls have closed, and whatever was not quite old enough to sell has been left behind.
      A notice says "Help yourself". The lane is north.
    views:
      north: I can see the brewery at the end of the lane.

  brewery:
    name: The Truman Brewery
    heading: The Truman Brewery.
    description: You are inside the main room of the Truman Brewery. There is a strong smell of hop and a dozen empty casks
    views:
      south: I can see the white door, and the lane beyond it.
      east: I can see a well house through the arch. Something in there goes boing.
      up: The stairs go up to a loft.
      down: The stairs go down to a cellar.
    exits:
      east: well_house
      up: hop_loft
      down: cellar
    rules:
      - on: go out
        run: go south
      - on: enter arch
        run: go east

  well_house:
    name: Inside the Building
    heading: Inside the Building.
    description: You are inside the building, a well house for large springs.
    views:
      west: I can see the main room of the brewery.
      down: "{if well.dredged}The well holds only water now.{else}Something glitters in the well, a bucket's depth down.{end}"
    rules:
      - on: [use bucket, use bucket on well, put bucket in well, fill bucket]
        when: has bucket and not well.dredged
        say: You drag the bucket through the well. The water runs out of the hole, and other people's wishes stay in.
        set: { well.dredged: true }
        score: 20

  hop_loft:
    name: The Hop Loft
    heading: The Hop Loft.
    description: |-
      You are under the rafters, knee deep in dried hops. Stairs lead down.
      {if hoist.cut}A hoist juts from the wall.{else}A hoist juts from the wall, with a good rope knotted to it.{end}
      {if magpie.fed}A magpie is busy with a poppadom, well away from its nest.{else}A hungry magpie sits tight on a nest that clinks.{end}
    views:
      down: I can see the main room of the brewery.
      up: Rafters, and a magpie looking back.
    rules:
      - on: [use knife, use knife on knot|hoist, cut knot, cut knot with knife]
        when: has knife and not hoist.cut
        say: You try the corkscrew, the tweezers and the thing for horses' hooves. The next one is a blade, and the rope falls.
        set: { hoist.cut: true }
        move: { rope: hop_loft, knot: nowhere }
      - on: [use poppadom, use poppadom on magpie, give poppadom to magpie]
        when: has poppadom
        say: The magpie weighs its life's savings against a poppadom, and takes the poppadom. You take the savings.
        set: { magpie.fed: true }
        move: { poppadom: nowhere }
        score: 20

  # Under the brewery

  cellar:
    name: The Beer Cellar
    heading: The Beer Cellar.
    description: |-
      You are in a cold vault, older than the brewery on top of it. Stairs lead up.
      In the north wall is a red door, with a warning chalked beside it.
    views:
      north: I can see a red door.{if red_door.locked} It is locked.{end}
      up: I can see the main room of the brewery.
    exits:
      north: { to: red_chamber, door: red_door }
    rules:
      - on: use keys
        when: has keys and red_door.locked
        run: unlock red_door with keys

  red_chamber:
    name: The Red Chamber
    heading: The Red Chamber.
    description: You are inside the red chamber
    views:
      south: I can see the red door.
      north: "{if curtain.drawn}I can see the top of a spiral staircase.{else}I can see a curtain that is hiding something.{end}"
      down: "{if curtain.drawn}The steps wind down into the katacombs.{end}"
    exits:
      down: { to: ossuary, when: curtain.drawn }

  # The katacombs, south of the river

  ossuary:
    name: The Ossuary
    heading: The Ossuary.
    description: |-
      You are in a round hall built of bones. A spiral staircase leads up.
      {if lamps.lit}The lamps burn brightly, and show tunnels to the north, east and west.{else}By the glow from above you can make out a ring of unlit oil lamps, and no way onward.{end}
    views:
      north: "{if lamps.lit}I can see black water, and a boat.{else}It is too dark to tell. If only those lamps were lit.{end}"
      east: "{if lamps.lit}I can see a crypt hung with rotten silk.{else}It is too dark to tell. If only those lamps were lit.{end}"
      west: "{if lamps.lit}I can see white tiles, of all things.{else}It is too dark to tell. If only those lamps were lit.{end}"
      up: I can see a red glow.
    exits:
      north: { to: landing, when: lamps.lit }
      east: { to: weavers_crypt, when: lamps.lit }
      west: { to: ticket_hall, when: lamps.lit }
    rules:
      - on: [use candle, use candle on lamps, light lamps, light lamps with candle]
        when: has candle and not lamps.lit
        say: |-
          The flame runs from lamp to lamp, and six hundred skulls look pleased to see you.
          There are tunnels to the north, east and west!
        set: { lamps.lit: true }

  weavers_crypt:
    name: The Weavers' Crypt
    heading: The Weavers' Crypt.
    description: |-
      The silk weavers of Spitalfields lie here, around the marble tomb of their master. The ossuary is west.
      {if loom.woven}Behind the loom, a narrow passage leads east.{else}A great loom fills the east wall, stopped one thread short of finishing its picture.{end}
    views:
      west: I can see the lamps of the ossuary.
      east: "{if loom.woven}I can see a tiny office.{else}I can see the loom. Its chains run into the wall.{end}"
    exits:
      east: { to: counting_house, when: loom.woven }
    rules:
      - on: [use crowbar, use crowbar on tomb, open tomb, open|pry tomb with crowbar]
        when: has crowbar and not tomb.forced
        say: The lid grinds aside. The master weaver did try to take it with him, but he only got this far.
        set: { tomb.forced: true }
        score: 50
      - on: [use shuttle, use shuttle on loom, put shuttle in|on loom]
        when: has shuttle
        say: |-
          The shuttle flies across and finishes the picture. Chains rattle, and the whole loom swings out from the wall.
          There is a passage to the east!
        set: { loom.woven: true }
        move: { shuttle: nowhere }

  counting_house:
    name: The Counting House
    heading: The Counting House.
    description: |-
      You are in a secret office, just big enough for a desk and a second set of books.
      The way out is west.
    score: 60
    views:
      west: I can see the back of the loom.

  ticket_hall:
    name: The Ticket Hall
    heading: The Ticket Hall.
    description: |-
      You are in a Tube station that is on no map. A poster curls off the tiles. The ossuary is east.
      {if barrier.locked}A ticket barrier blocks the way west. Its yellow reader blinks at you.{else}The ticket barrier to the west lets you come and go.{end}
    views:
      east: I can see the lamps of the ossuary.
      west: I can see a platform beyond the barrier.
    exits:
      west: { to: platform, door: barrier }
    rules:
      - on: [use oyster, use oyster on barrier|reader, put oyster on reader|barrier]
        when: has oyster and barrier.locked
        say: Beep. Eighteen centuries old, and there is still credit on it. The barrier has been unlocked!
        set: { barrier.locked: false }

  platform:
    name: The Abandoned Platform
    heading: The Abandoned Platform.
    description: |-
      A warm wind blows along the rails. An indicator hangs over a bench, where a passenger is waiting.
      The barrier is east, and the lost property office is south.
    views:
      east: I can see the barrier, and the ticket hall.
      south: I can see shelves upon shelves of single gloves.
      west: I can see the gap. Mind it.
      down: I can see the gap. Mind it.
    exits:
      south: lost_property

  lost_property:
    name: The Lost Property Office
    heading: The Lost Property Office.
    description: |-
      Everything ever left on a train ends up on these shelves, and most of it is gloves.
      An enormous suitcase takes up the counter. The platform is north.
    views:
      north: I can see the platform. Still no train.

  landing:
    name: The Ferry Landing
    heading: The Ferry Landing.
    description: |-
      The buried river Walbrook slides past, black and deep. The ossuary is south.
      To the east, a waterfall pours from a burst main{if waterfall.parted}, with a dry gap in the middle{end}.
      {if ferryman.paid}The ferryman is asleep, and his boat lies across the river like a bridge, leading north.{else}A ferryman sits in his boat, blocking the way north and gazing sadly at an empty hand.{end}
    views:
      north: I can see the columns of a temple on the far bank.
      south: I can see the lamps of the ossuary.
      east: "{if waterfall.parted}I can see a grotto behind the water.{else}There is a hollow behind the waterfall, but I would need something to keep the rain off.{end}"
    exits:
      north: { to: temple, when: ferryman.paid }
      east: { to: grotto, when: waterfall.parted }
    rules:
      - on: [use tankard, use tankard on ferryman, give tankard to ferryman]
        when: has tankard and not ferryman.paid
        first:
          - when: tankard.filled
            say: |-
              The ferryman drinks, and it goes straight through him. "Citrus notes," he whispers, and passes out.
              His boat drifts round and wedges between the banks. You can cross to the north!
            set: { ferryman.paid: true }
            move: { tankard: nowhere }
          - The ferryman peers under the lid. "Empty," he says. "And up there they let it run down the street."
      - on: [use umbrella, open umbrella, use umbrella on waterfall]
        when: has umbrella
        say: You jam the umbrella into a crack overhead, and the water parts. There is a passage to the east!
        set: { waterfall.parted: true }
        move: { umbrella: nowhere }
      - on: [enter boat, cross river|boat]
        run: go north

  grotto:
    name: The Grotto of Small Change
    heading: The Grotto of Small Change.
    description: |-
      Every drain in London ends here, and so does every coin that ever rolled into one.
      A fatberg broods in the corner. The way out is west.
    score: 40
    views:
      west: I can see the landing, from under an umbrella.
      up: I can see a thousand drains.

  # North of the river

  temple:
    name: The Temple of Mithras
    heading: The Temple of Mithras.
    description: |-
      You are among Roman columns, before an altar carved with a god and a bull. The last feast was never cleared away.
      The river is south. A cold draught comes from the east, and a smell of coffee from the west.
    score: 20
    views:
      south: I can see the boat, and hear the snoring.
      east: I can see a fence, and then no floor.
      west: I can see beanbags.
    exits:
      east: brink
      west: start_ups

  brink:
    name: The Brink
    heading: The Brink.
    description: |-
      The tunnel ends at a broken fence and a deep pit. The temple is west.
      {if ring.tied}Your rope hangs from an iron ring, and leads down.{else}An iron ring is set in the edge, with nothing tied to it.{end}
    views:
      west: I can see the columns of the temple.
      down: Something bronze lies at the bottom.{if not ring.tied} It is too far to jump, and about right for a rope.{end}
    exits:
      down: { to: plague_pit, when: ring.tied }
    rules:
      - on: [use rope, use rope on ring, tie rope, tie rope to ring]
        when: has rope
        say: You tie the rope to the ring with every knot you know, both of them. You can climb down!
        set: { ring.tied: true }
        move: { rope: nowhere, tied_rope: brink }
      - on: climb tied_rope
        run: go down

  plague_pit:
    name: The Plague Pit
    heading: The Plague Pit.
    description: |-
      You are standing on the year 1665. Nobody cared to go through these pockets at the time.
      A beaked mask watches from the lime. The rope leads up.
    score: 30
    views:
      up: I can see the rope, and both knots holding.
    rules:
      - on: climb rope_end
        run: go up

  start_ups:
    name: The Maze of Start-Ups
    heading: The Maze of Start-Ups.
    description: |-
      You are in a maze of twisty little start-ups, all alike. The temple is back east.
      {if signposts.ignored}A gap between two beanbags leads north.{else}The signposts keep pivoting, and nobody here has any sense of direction.{end}
      {if investor.pitched}An investor is holding a record to her ear.{else}An investor paces about, looking for the next big thing in music.{end}
    views:
      east: I can see the columns of the temple.
      north: "{if signposts.ignored}I can see a wooden stage.{else}There may be a way north, if I had something that knew where north was.{end}"
    exits:
      north: { to: playhouse, when: signposts.ignored }
    rules:
      - on: use compass
        when: has compass and not signposts.ignored
        say: The needle is the one thing here that sticks to a plan. It points between two beanbags, at a passage to the north!
        set: { signposts.ignored: true }
      - on: [use record, use record on investor, give|show record to investor]
        when: has record
        say: '"Streaming, but offline? And round?" The investor buys it on the spot, and asks you to stay on as an adviser.'
        set: { investor.pitched: true }
        move: { record: nowhere }
        score: 45

  playhouse:
    name: The Buried Playhouse
    heading: The Buried Playhouse.
    description: |-
      You are on the stage of an Elizabethan theatre, under three galleries of dead playgoers. The maze is south.
      {if actor.prompted}The ghost of an actor is still taking his bows. Behind him, a stairway leads up.{else}The ghost of an actor stands with one hand held out, saying "Alas, poor... alas, poor..."{end}
    views:
      south: I can see beanbags.
      up: "{if actor.prompted}The stairway climbs to a stone vault.{else}I can see a stairway on pulleys, to be let down when the play ends.{end}"
    exits:
      up: { to: bell_vault, when: actor.prompted }
    rules:
      - on: [use skull, use skull on actor, give|show skull to actor]
        when: has skull
        say: |-
          "Yorick!" cries the ghost, and does the rest of the play in four minutes. The galleries throw money.
          With a squeal of pulleys, a stairway comes down. You can go up!
        set: { actor.prompted: true }
        move: { skull: nowhere }
        score: 30

  bell_vault:
    name: The Bell Vault
    heading: The Bell Vault.
    description: |-
      You are under Shoreditch church, beside a great bell with an inscription. A stairway leads down.
      {if gate.locked}Daylight falls through a locked gate to the north. A sexton is snoring on the other side.{else}The gate to the north is the way out. Any gold that you leave behind stays behind.{end}
    views:
      north: I can see the churchyard, and the morning. That is the end of the katacombs.
      down: I can see the stage.
    exits:
      north: { to: churchyard, door: gate }
    rules:
      - on: [use clapper, use clapper on bell, put clapper in|on bell, attack bell with clapper]
        when: has clapper
        say: |-
          You hook the clapper in and swing. Dong! The sexton leaps up, turns his key and runs for it.
          The gate has been unlocked!
        set: { gate.locked: false }
        move: { clapper: nowhere, sexton: nowhere }

  churchyard:
    name: Found in Shoreditch
    heading: Found in Shoreditch.
    description: You climb out among the gravestones, two streets from where you started. The first bus is going by.
    rules:
      - after: arrive
        win: |-
          "When I grow rich," say the bells of Shoreditch.
          {if score == 400}You have: there is not one coin left in the katacombs. It will very nearly cover a month's rent.{else}Not quite yet: {400 - score} gold coins are still down there.{end}

things:
  # What can be carried, in the order in which BAG lists it

  keys:
    in: well_house
    aliases: [key]
    a: some keys
    plural: true
    listing: There are some keys on the floor.
    description: Iron keys, with a dab of red paint on the biggest.
  knife:
    name: Swiss knife
    aliases: [army knife, penknife]
    in: market
    listing: There is a Swiss knife on the floor.
    description: Thirty-one tools, one of which must be for cutting.
  candle:
    aliases: [flame]
    in: curry_house
    listing: There is a candle on the floor, burning cheerfully.
    description: One of those birthday candles that cannot be blown out. It even burns in a bag, and would light anything with a wick.
  compass:
    aliases: [needle]
    in: market
    listing: There is a compass on the floor.
    description: It has pointed north since before that was cool.
  record:
    aliases: [vinyl]
    in: market
    listing: There is a record on the floor.
    description: Twelve inches of vinyl, by a band that you would not have heard of. Music has never been so tangible.
  umbrella:
    aliases: [brolly]
    in: curry_house
    listing: Somebody has forgotten an umbrella here.
    description: Built for a London summer. It would stand up to a waterfall.
  poppadom:
    aliases: [papadum, poppadum]
    in: curry_house
    listing: There is a poppadom on the floor, miraculously whole.
    description: Round, golden and shiny. A bird could not ask for more.
  bucket:
    in: cellar
    listing: There is a bucket on the floor.
    description: There is a hole in it, too big for water and too small for coins.
  tankard:
    aliases: [mug, lid, pint of beer]
    in: brewery
    state: { filled: false }
    listing: There is a tankard on the floor.
    description: Pewter, with a tight lid. {if tankard.filled}It is full of crafted beer.{else}It is empty, which in this street takes some doing.{end}
  wax:
    name: jar of moustache wax
    in: hop_loft
    listing: There is a jar of moustache wax on the floor.
    description: Small batch, hand poured, and of no use whatever.
  rope:
    listing: There is a rope on the floor.
    description: Ten yards of good hemp.
  oyster:
    aliases: [shell]
    in: temple
    listing: There is an oyster on the floor.
    description: The shell of a Roman's lunch. No Londoner travels without one.
  crowbar:
    aliases: [bar]
    in: platform
    listing: There is a crowbar on the floor.
    description: For lifting rails, and other heavy things that were meant to stay put.
  skull:
    aliases: [Yorick, label]
    in: lost_property
    listing: There is a skull on the floor, with a label on it.
    description: 'The label says: "Left on the last train by a man in tights. A fellow of infinite jest."'
  shuttle:
    aliases: [thread]
    in: lost_property
    listing: There is a shuttle on the floor.
    description: The weaver's kind, with one thread of silk left on it. It was ordered as a replacement service.
  tin:
    name: biscuit tin
    in: grotto
    open: false
    listing: There is a biscuit tin on the floor.
    description: "{if tin.emptied}It is empty.{else}It is too heavy for biscuits.{end}"
    state: { emptied: false }
    rules:
      - after: open
        when: not tin.emptied
        say: For the first time in history, it is not sewing things.
        set: { tin.emptied: true }
        score: 25
  clapper:
    aliases: [bronze clapper, tongue]
    in: plague_pit
    listing: There is a bronze clapper on the floor.
    description: The tongue of a great bell. Someone must have grown tired of the tolling.

  # Doors. Opening one takes the player through it.

  white_door:
    aliases: [wooden door]
    description: A wooden white door, distressed by a professional. It is not locked.
    open: false
    rules:
      - { on: open, run: enter white_door }
  red_door:
    aliases: [lock, keyhole]
    description: Oak, painted the colour of a warning. {if red_door.locked}It is locked.{else}It is unlocked.{end}
    locked: true
    key: keys
    rules:
      - { on: open, run: enter red_door }
  barrier:
    name: ticket barrier
    aliases: [gate]
    description: '{if barrier.locked}It says: "Touch your Oyster on the reader."{else}It has decided that you may pass.{end}'
    locked: true
    rules:
      - { on: open, run: enter barrier }
  gate:
    aliases: [daylight]
    description: Iron bars, with the morning behind them.{if gate.locked} It is locked, and the sexton has the key.{end}
    locked: true
    rules:
      - { on: open, run: enter gate }

  # What stays put, room by room

  frontage:
    name: Old Truman Brewery
    aliases: [brick building]
    in: brick_lane
    scenery: true
    description: Small, sooty and shut for the night, though nobody has told the door.
  sign:
    in: brick_lane
    scenery: true
    description: '"Truman Brewery". Underneath, scratched with a nail: "400 gold coins below. Bring a light."'
  restaurants:
    aliases: [Indian restaurant, forest, curry house]
    in: brick_lane
    scenery: true
    description: They grow thickly here, competing for the light. The one to the west is still open.
  stream:
    name: beer
    aliases: [small stream, crafted ale]
    in: brick_lane
    scenery: true
    description: Cloudy, hoppy and going to waste. It only wants something to carry it in.
  gully:
    aliases: [drain]
    in: brick_lane
    scenery: true
    description: It gurgles a long way down. There is more under this street than pipes.
  street:
    name: lane
    aliases: [Shoreditch]
    in: brick_lane
    scenery: true
    description: It runs south to a market. Your phone is dead and the last bus has gone.

  waiter:
    aliases: [man]
    in: curry_house
    person: true
    scenery: true
    description: '"Kitchen''s closed," he says. "Take what you like off the floor. And if you''re going below, take the candle."'
  award:
    in: curry_house
    scenery: true
    description: '"Curry House of the Year". It does not say which year.'
  party:
    name: birthday party
    aliases: [remains, restaurant]
    in: curry_house
    scenery: true
    description: It ended when the guest of honour fainted, trying to blow out the candle.

  stalls:
    aliases: [stall, market]
    in: market
    scenery: true
    description: By day they sell your grandmother's clothes, at prices that would have finished her off.
  notice:
    in: market
    scenery: true
    description: '"Help yourself. Your bag holds ten things, and whatever you drop will wait for you."'

  casks:
    aliases: [dozen empty barrels, cask, barrel]
    in: brewery
    scenery: true
    description: A dozen, all empty. So that is where the stream comes from.
    rules:
      - { on: [open, search], say: "Empty, as advertised." }
  hops:
    aliases: [dried hop, strong smell]
    in: [brewery, hop_loft]
    scenery: true
    description: Enough to make a whole postcode bitter.
  arch:
    in: brewery
    fixed: true
    listing: An arch leads east, stairs go up and down, and the white door is south.
    description: It leads east, to the well house.
  stairs:
    aliases: [stair, steps, staircase]
    in: [brewery, hop_loft, cellar]
    scenery: true
    description: They run from the loft to the cellar, worn crooked by people who tasted as they worked.
    rules:
      - { on: climb, run: go up }

  springs:
    aliases: [large spring]
    in: well_house
    scenery: true
    description: Steel, coiled and taller than you. The architect misread the brief, but he did put in a well.
  well:
    aliases: [water, coins, well house]
    in: well_house
    scenery: true
    state: { dredged: false }
    description: "{if well.dredged}Only water, now.{else}A wishing well. Coins glitter at the bottom, where a bucket might reach them.{end}"
    rules:
      - { on: search, run: examine well }

  hoist:
    in: hop_loft
    scenery: true
    state: { cut: false }
    description: It once lifted sacks.{if not hoist.cut} The rope would have to be cut off it.{end}
  knot:
    name: knotted rope
    aliases: [good rope]
    in: hop_loft
    scenery: true
    description: The knot has been tightening since 1850. Only a blade will get this rope down.
    rules:
      - { on: [untie, pull], run: examine knot }
  magpie:
    aliases: [bird]
    in: hop_loft
    scenery: true
    state: { fed: false }
    description: "{if magpie.fed}It has no regrets.{else}It was raised on Brick Lane leftovers, and would leave the nest for something crisp.{end}"
  nest:
    in: hop_loft
    scenery: true
    description: "{if magpie.fed}Just twigs.{else}Twigs on the outside, gold on the inside, and a beak on top.{end}"
  rafters:
    aliases: [rafter]
    in: hop_loft
    scenery: true
    description: Exposed beams. They add a third to the rent.

  warning:
    aliases: [chalk]
    in: cellar
    scenery: true
    description: '"Katacombs. Keep locked. Keys in the well house."'
  vault:
    aliases: [cold cellar, wall, bricks]
    in: cellar
    scenery: true
    description: The bricks at the top are Victorian. The ones at the bottom have Latin on them.

  chamber:
    name: red chamber
    aliases: [walls]
    in: red_chamber
    scenery: true
    description: Red walls, red floor, red ceiling. Someone had a lot left over from the door.
  curtain:
    aliases: [velvet curtain, curtains, draught]
    in: red_chamber
    fixed: true
    state: { drawn: false }
    listing: "{if curtain.drawn}Behind the open curtain, a spiral staircase leads down. The red door is south.{else}A velvet curtain stirs in a draught. The red door is south.{end}"
    description: "{if curtain.drawn}It has given up its secret.{else}It is closed, and it smells of somewhere much deeper.{end}"
    rules:
      - on: [open, pull, push, draw, look under]
        when: not curtain.drawn
        say: The curtain slides back on a spiral staircase, leading down!
        set: { curtain.drawn: true }
        move: { stair_head: red_chamber }
  stair_head:
    name: spiral staircase
    aliases: [stairs, steps]
    scenery: true
    description: It goes down a good deal further than planning permission.
  strongbox:
    aliases: [box]
    in: red_chamber
    fixed: true
    open: false
    state: { emptied: false }
    listing: A strongbox is bolted to the floor.
    description: "{if strongbox.emptied}It is empty.{else}A very strong box, with no lock.{end}"
    rules:
      - after: open
        when: not strongbox.emptied
        say: It holds what the brewer never told the excise man.
        set: { strongbox.emptied: true }
        score: 25

  bones:
    aliases: [bone, skulls, hall, ossuary]
    in: ossuary
    scenery: true
    description: Six hundred Londoners, mortared together and still avoiding eye contact.
  lamps:
    aliases: [unlit oil lamp, ring]
    in: ossuary
    scenery: true
    state: { lit: false }
    description: "{if lamps.lit}They will burn for years.{else}Full of oil, and wanting only a flame. The curry house had a candle going.{end}"
  stair_foot:
    name: spiral staircase
    aliases: [stairs, steps, glow]
    in: ossuary
    scenery: true
    description: It winds up to the red chamber.

  weavers:
    aliases: [silk, weaver, crypt]
    in: weavers_crypt
    scenery: true
    description: They are the best-dressed skeletons that you have ever seen.
  tomb:
    aliases: [marble tomb, master]
    in: weavers_crypt
    scenery: true
    state: { forced: false }
    description: '{if tomb.forced}The master weaver looks poorer, but rested.{else}"He kept it all." The lid is too heavy for fingers, but there is a gap for a lever.{end}'
  loom:
    aliases: [picture, chains]
    in: weavers_crypt
    scenery: true
    state: { woven: false }
    description: "{if loom.woven}The finished picture shows a weaver winking.{else}The picture shows this very wall, standing open. The shuttle is missing.{end}"

  desk:
    aliases: [office]
    in: counting_house
    scenery: true
    description: Two hollows in the top were worn by the elbows of a happy man.
  books:
    aliases: [book, ledger]
    in: counting_house
    scenery: true
    description: 'The last entry reads: "Total in these katacombs, 400. Some down the well, some behind the waterfall. Trust no magpie."'

  poster:
    aliases: [tiles, Tube station]
    in: ticket_hall
    scenery: true
    description: '"Lost your head? Ask at Lost Property, off the platform. Oysters accepted here since Roman times."'
  reader:
    aliases: [yellow reader]
    in: ticket_hall
    scenery: true
    description: It wants an Oyster, and does not look fussy about what kind.

  indicator:
    in: platform
    scenery: true
    description: '"Next train: 2 mins." The letters are painted on.'
  bench: { in: platform, scenery: true, description: "Built so that nobody could get comfortable, and taken." }
  passenger:
    aliases: [skeleton]
    in: platform
    person: true
    scenery: true
    description: A skeleton in a bowler hat. He has been thinking of writing a stiff letter.
  rails:
    aliases: [rail, gap, warm wind, tracks, platform]
    in: platform
    scenery: true
    description: They run off into the dark. A good service is operating on all other lines.

  gloves:
    aliases: [glove, shelves, shelf, counter]
    in: lost_property
    scenery: true
    description: Forty thousand gloves, all left.
  suitcase:
    aliases: [enormous case]
    in: lost_property
    scenery: true
    open: false
    state: { emptied: false }
    description: "{if suitcase.emptied}Nothing but pyjamas.{else}Unclaimed since 1911, and the catches look weak.{end}"
    rules:
      - after: open
        when: not suitcase.emptied
        say: Under the pyjamas is the reason why the owner never dared to claim it.
        set: { suitcase.emptied: true }
        score: 35

  ferryman:
    aliases: [man, hand, boatman]
    in: landing
    person: true
    scenery: true
    state: { paid: false }
    description: '{if ferryman.paid}He is dead to the world, more than usual.{else}His bony hand is curled round a drink that is not there. "Keep your gold," he says. "All night I smell that beer going down the gully. Bring me a pint."{end}'
  boat:
    aliases: [ferry]
    in: landing
    scenery: true
    description: It is slightly longer than the river is wide, which may be why trade is slow.
  river:
    aliases: [buried Walbrook, black water]
    in: [landing, temple]
    scenery: true
    description: London paved it over five centuries ago, and it has not forgiven anyone.
  waterfall:
    aliases: [burst main, hollow, gap]
    in: landing
    scenery: true
    state: { parted: false }
    description: "{if waterfall.parted}Your umbrella holds it open like a curtain.{else}It was reported in 1987. Something gleams behind it, and an umbrella might get you through.{end}"

  fatberg:
    in: grotto
    scenery: true
    description: It is the size of a bus, and has been offered a place in a museum.
  drains:
    aliases: [drain, grotto]
    in: grotto
    scenery: true
    description: Somewhere far above, a coin drops and somebody swears.

  altar:
    aliases: [god, bull, Mithras]
    in: temple
    scenery: true
    description: The god is looking away as he kills the bull, like someone who has been asked to split the bill.
  columns:
    aliases: [Roman column, temple]
    in: temple
    scenery: true
    description: They are holding up a bank.
  feast:
    in: temple
    scenery: true
    description: Mostly dust. The Romans ate oysters as we eat crisps.

  air:
    name: cold draught
    aliases: [smell of coffee]
    in: temple
    scenery: true
    description: One way smells of the grave, and the other of a flat white.

  ring:
    aliases: [iron ring]
    in: brink
    scenery: true
    state: { tied: false }
    description: It would bear your weight.{if not ring.tied} They had rope to spare in the hop loft.{end}
  pit:
    aliases: [deep hole, edge, brink]
    in: brink
    scenery: true
    description: It was dug in a hurry, for a great many people. Something bronze lies at the bottom.
  fence:
    aliases: [broken board]
    in: brink
    scenery: true
    description: 'A board on it says: "Luxury flats coming soon."'
  tied_rope:
    name: hanging rope
    scenery: true
    description: It leads down into the pit, and had better stay tied.

  rope_end:
    name: hanging rope
    in: plague_pit
    scenery: true
    description: It leads up, which is the best thing about this place.
  mask:
    aliases: [beaked mask, beak]
    in: plague_pit
    scenery: true
    description: A plague doctor's. He is still wearing it, so it cannot have worked.
  lime:
    aliases: [pockets, pit]
    in: plague_pit
    scenery: true
    description: You have had all that is worth having here. Wash your hands.

  signposts:
    aliases: [signpost, signs]
    in: start_ups
    scenery: true
    state: { ignored: false }
    description: Each one says "Going forward". A compass would be more help.
  beanbags:
    aliases: [beanbag, twisty little start-ups, startups, maze]
    in: start_ups
    scenery: true
    description: Each start-up is four beanbags and a plan to disrupt the one next door.
  investor:
    aliases: [woman]
    in: start_ups
    person: true
    scenery: true
    state: { pitched: false }
    description: '{if investor.pitched}"Is it on?" she asks.{else}"Streaming is over," she says. "Show me music that I can hold, and I will pay in gold."{end}'

  actor:
    aliases: [ghost, hand]
    in: playhouse
    person: true
    scenery: true
    state: { prompted: false }
    description: '{if actor.prompted}He is good for another century of this.{else}"I cannot go on without my prop," he hisses. "I had it with me on the train."{end}'
  galleries:
    aliases: [gallery, dead playgoers, audience]
    in: playhouse
    scenery: true
    description: "{if actor.prompted}They are looking for their coats.{else}They have waited since 1601 for the end of the line, and are too polite to leave.{end}"
  stage:
    aliases: [Elizabethan theatre, playhouse]
    in: playhouse
    scenery: true
    description: Not all the world, but a fair size.
  stairway:
    aliases: [stairs, pulleys]
    in: [playhouse, bell_vault]
    scenery: true
    description: It was built for gods to make their exits.{if not actor.prompted} It stays up until the play is over.{end}

  bell:
    aliases: [great bell]
    in: bell_vault
    scenery: true
    description: "{if gate.locked}It would wake anyone, but it has no clapper.{else}It is still humming.{end}"
    rules:
      - { on: [use, ring bell], say: "{if gate.locked}It has no clapper.{else}Once was plenty.{end}" }
  inscription:
    in: bell_vault
    scenery: true
    description: '"I tolled for the plague till they tore out my tongue, and into the pit with the rest it was flung."'
  church:
    aliases: [vault]
    in: bell_vault
    scenery: true
    description: The one from the nursery rhyme, seen from underneath.
  sexton:
    aliases: [man]
    in: bell_vault
    person: true
    scenery: true
    description: He has the key, and he has trained himself to sleep through anything but the bell.

words:
  inventory: [bag, look bag, look in bag, open bag]

rules:
  - on: [talk to $x, ask $x about $w*]
    when: x.person
    run: examine x

messages:
  cant: I can't do that here!
  cant.carry: I can't do that here! THE BAG IS FULL. IT HOLDS ONLY 10 ITEMS.
  stock: I can't do that here!
  stock.wait: TIME PASSES.
  everyday: I can't do that here!
  everyday.magic: I don't understand that. English please!
  everyday.gesture: I don't understand that. English please!
  self.other: I can't do that here!
  nothing: Nothing interesting to look at there!
  parse: I don't understand that. English please!
  parse.room: YOU DON'T KNOW THE WAY THERE.
  parse.near: "YOU NEED GO NO FURTHER FOR {the x}."
  parse.unseen: I can't do that here!
  parse.gone: I can't do that here!
  parse.none: I can't do that here!
  parse.unseen_look: Nothing interesting to look at there!
  done.take: "{x}: TAKEN."
  done.drop: "{x}: DROPPED."
  done.open: "{x}: OPENED."
  done.close: "{x}: CLOSED."
  done.unlock: "{the x} HAS BEEN UNLOCKED!"
  done.lock: "{the x} HAS BEEN LOCKED!"
  first.open: ""
  inventory.some: "THE BAG CONTAINS: {items}.{if score > 0}\nGOLD: {score} COINS.{end}"
  inventory.none: "THE BAG IS EMPTY.{if score > 0}\nGOLD: {score} COINS.{end}"
  score.points: "{count} GOLD COINS"
  score.up: YOU COLLECT {points}!
  score.now: YOU HAVE {points}.
  end.won: "*** YOU HAVE ESCAPED THE KATACOMBS ***"
  end.score: YOUR SCORE IS {points}.
  quit.done: GOODBYE. YOUR SCORE IS {points} GOLD COINS.
  help.story: |-
    GO [direction], LOOK [direction/item], OPEN [item], TAKE [item], DROP [item], BAG, USE [item]
    ? shows this list, and QUIT ends the game.
