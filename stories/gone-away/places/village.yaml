# New Sallow, where the story opens. Its puzzles form one chain: tea for the marrow, a lettuce for the goat, and the
# goat has the pennant. The oars, in the inn's cellar, teach the lamp before it matters.

regions:
  goat_walk: [green, drying_ground, allotments]

rooms:
  bus_stop:
    name: The Bus Stop
    description: >-
      {once}The bus turns round and leaves you in its dust.{or}Nothing is coming.{end} There is a concrete shelter with
      a timetable in it, and the tar is soft underfoot. The village of New Sallow lies north.
    # `details` gives an answer to each noun in the prose, with no need for a thing.
    details:
      shelter|concrete: Built against the rain, in a more hopeful age.
      timetable|bus: The next bus is on Thursday. You begin to wish that you had brought a sandwich.
      tar|road|dust: It has taken a perfect impression of your boots.
      village|new sallow: A dozen houses, all born on the same day.
    exits:
      north: green
      south: { say: "It is nineteen miles to the office, and you would arrive with the letter." }

  green:
    name: The Green
    description: >-
      The Green is the colour of toast. Round it stand the identical houses that the Water Corporation built for the
      people it flooded out, and in the middle is a standpipe with a notice wired to it. The post office is west and the
      inn east. A path runs northwest to the allotments, a lane north to the dam, and the road south to the bus stop.
      There is a drying ground to the southwest.
    details:
      houses|house: Pebble-dashed, and every one with its back to the reservoir.
      grass|toast|green: It crunches.
      notice|sign: >-
        "DROUGHT ORDER. No fresh water may be put on any garden. Slops, dregs and COLD TEA are exempt."
      post office|office: It is west, and has the only red paint in the village.
      inn|pub: It is east. The sign says THE COMPENSATION ARMS.
    exits:
      west: post_office
      east: inn
      northwest: allotments
      southwest: drying_ground
      north: lane

  post_office:
    name: The Post Office
    description: >-
      One end of the counter is the Crown, and the other is bacon. Between them stands a tea urn as big as a pillar box.
      A photograph hangs over the scales. The Green is east, and the back door leads south.
    details:
      counter|crown: Worn pale by pensions.
      bacon: It is feeling the heat.
      scales: They do for both ends of the counter.
      back door|door: It is propped open, in hope of a draught.
      photograph|photo|picture: >-
        A rowing boat on rising water, with a red pennant at her stern. "Last collection from Nether Sallow, 1936."
    exits:
      south: drying_ground
    # A rule, and not a second exit, so that the map and the list of exits show one way.
    rules:
      - { on: go out, run: go east }

  drying_ground:
    name: The Drying Ground
    description: >-
      A washing line sags behind the post office, with two pegs on it and a gap between them. The earth below is printed
      all over with small cloven hooves. The back door is north, and the Green northeast.
    details:
      washing line|line|pegs|peg|gap|string: Mere string, and chewed. Something was pulled off it from below.
      hooves|prints|hoofprints|earth: Either a goat or a very minor devil.
      back door|door: It is propped open.

  allotments:
    name: The Allotments
    description: >-
      Eleven plots have died. On the twelfth, under a black umbrella, lies a marrow the size of a sleeping pig, with a
      cold frame beside it. The Green is southeast.
    details:
      plots|plot|beans|canes|garden: Bean canes, with string where the beans were.
      umbrella: It is the only one in the county that is in use.
      cold frame|frame|glass: Padlocked against the goat. The last lettuces in the parish are in there.

  inn:
    name: The Compensation Arms
    description: >-
      It is brown and almost cool in here. Above the bar are two empty hooks and a stuffed pike, and an old map is
      screwed to the wall. Steps go down to the cellar. The yard is east, and the Green west.
    details:
      bar|beer|pumps|glass|glasses: There is no shortage of beer. The Government has been very clear about that.
      hooks|hook: Long ago a pair of oars hung there. You can see the shape in the nicotine.
      pike|fish: '"Taken in the schoolroom, Nether Sallow, 1951."'
      steps|cellar: They go down into the dark.
      map|old map: >-
        Nether Sallow as it was: a bridge, one street, a smithy, a school and a church. The houses have names, such as
        Town End and Cuckoo Hall. Not one has a number.
    exits:
      east: inn_yard
      down: inn_cellar
    rules:
      - { on: go out, run: go west }

  inn_cellar:
    name: The Cellar
    dark: true
    description: >-
      Forty years of things that might come in useful have been pushed to the back, and a row of barrels has been
      stood in front of them. A dead bulb hangs by the steps, which lead up.
    details:
      bulb: It went in the spring.
      steps: They lead up to the bar.

  inn_yard:
    name: The Inn Yard
    description: >-
      Crates of empties are stacked round a horse trough, in which a cat is asleep. The bar is west.
    details:
      crates|crate|empties|bottles: It has been a wonderful summer for some.
      trough|horse trough: Dry, and full of cat.

  lane:
    name: Waterworks Lane
    description: >-
      The lane runs dead straight between iron railings, from the Green in the south to the dam in the north. Through
      the larches you can see a great deal of pale mud, and a long way off, standing in it, a church tower.
    details:
      railings|railing: Corporation green, with a spike every four inches.
      larches|trees|larch: Planted in rows, by someone with a ruler.
      mud|church|tower: That must be Nether Sallow. There is still a mile of water between you and it.
      dam: A grey wall across the end of the valley.
    exits:
      north: dam_gate

things:
  standpipe:
    aliases: [tap, pipe]
    in: green
    scenery: true
    source_of: water
    description: The whole village's water supply. You could FILL something here.
    rules:
      - on: [turn, open, switch on, use]
        say: "It runs, and every curtain on the Green twitches. You shut it off. Better to FILL something."

  urn:
    in: post_office
    scenery: true
    source_of: tea
    description: >-
      Mrs Dunnock made the tea on Monday, for some reporters who never came. There are gallons left. You could FILL a
      bucket.

  # A detail answers only EXAMINE. Everybody will stroke the cat, so it is a thing.
  cat:
    in: inn_yard
    scenery: true
    description: It has been poured in, and has set.
    rules:
      - { on: [pet cat, touch, wake, take, talk to cat], say: One ear acknowledges you. }

  marrow:
    aliases: [leaves, vegetable, plant]
    in: allotments
    scenery: true
    state: { watered: false }
    description: >-
      {if self.watered}It gleams. You could swear that it is bigger.{else}A champion, but its leaves hang like wet
      gloves. It needs a drink, and soon.{end}
    rules:
      # An `on` rule steps in before the library, so the bucket stays full...
      - on: pour water on marrow
        say: >-
          Mr Oddy gets his stick in the way. "Not *fresh*! They'd disqualify me. Read the notice on the Green."
      - on: pour paraffin on marrow
        say: Mr Oddy gives you a look that he last used at Passchendaele.
      # ...and an `after` rule lets the library empty it first.
      - after: pour tea on marrow
        when: not self.watered
        hint:
          - Mr Oddy's marrow needs a drink.
          - The notice on the Green says what it may have.
          - There is cold tea in the post office.
        set: { self.watered: true }
        move: { lettuce: player }
        say: >-
          The ground drinks it with a long kiss. One by one, the leaves sit up. Mr Oddy watches until he can trust his
          voice, then unlocks the cold frame and presents you with a lettuce. "Don't let the goat see that," he says.
          "He'd sell his mother."
        score: 5
      # Players will say it these ways, so send them on to the real action.
      - on: [water marrow, water marrow with $y, give tea to marrow, give water to marrow]
        first:
          - { when: has bucket and bucket.liquid == tea, run: pour tea on marrow }
          - { when: has bucket and bucket.liquid == water, run: pour water on marrow }
          - You have nothing to water it with.
      - { on: [take, eat], say: '"Look with your eyes," says Mr Oddy.' }

  lettuce:
    description: Cool, crisp and green. You had forgotten the colour.
    rules:
      # It is not `edible`, since the goat must have it.
      - { on: eat, say: "It is the last lettuce for miles, and you can think of somebody who would trade for it." }

  barrels:
    aliases: [barrel, row, things, junk]
    plural: true
    in: inn_cellar
    scenery: true
    description: Mild, bitter and mild. There is room to LOOK BEHIND them.

  oars:
    aliases: [oar, pair]
    a: a pair of oars
    plural: true
    behind: barrels
    score: 5
    description: Ash, eight feet long, and branded G.P.O.
