# The far shore, and the way up to High Intake.

rooms:
  shingle:
    name: The Shingle
    description: >-
      A beach of quarry waste, which clinks. The rails of an old tramway come up out of the lake and climb east to the
      quarry. The narrows are west.
    details:
      beach|waste|shingle|stones: The chips that were left when they had made a dam.
      rails|tramway|rail: They carried the hill down to the dam, a ton at a time.
    exits:
      east: quarry
    rules:
      - { on: go up, run: go east }

  quarry:
    name: The Quarry
    description: >-
      This is the hole that the dam came out of. A hand crane leans over the floor{if not crane.freed}, with a good
      rope wound up to the tip of its jib{end}. There is a hut to the south, and a tunnel goes north into the rock. The
      shingle is west.
    details:
      hole|rock|quarry: It is just the shape of the dam, the other way up.
      hut: Corrugated iron, to the south.
      tunnel: It is as black as a boot.
    exits:
      south: hut
      north: tunnel

  hut:
    name: The Quarrymen's Hut
    description: >-
      It is like standing inside a kettle. The shepherds keep their stores here now, under a calendar for 1935. The
      quarry is north.
    details:
      calendar: Miss September is wearing a cardigan.
      stores: Chiefly paraffin.

  tunnel:
    name: The Tunnel
    dark: true
    description: >-
      The tramway runs through the hill on a ledge, beside a flooded shaft. There is a coin of daylight to the north,
      and the quarry is south.
    details:
      shaft|ledge|tramway: So this is where all the water went.
      daylight|coin: About a sixpence.
    exits:
      # Only the way on needs light. The way back to the paraffin never does.
      north:
        to: moor
        when: not here.dark
        hint: [You need a light to get through the tunnel.]
        else: Your foot finds an edge, and a stone takes a long time to splash. You need a light to go on.

  moor:
    name: The Moor
    description: >-
      Heather, heat and larks. Walls and sheep tracks wander off to a dozen far farms, and one wall goes north. The
      tunnel is south.
    details:
      heather: In full flower, and loud with bees.
      larks|lark|bees: You can hear them, but never find one.
      walls|wall|tracks|farms|sheep: Each farm is an hour from the next, and likes it that way.
    exits:
      north:
        to: intake_gate
        when: card.read
        else: You could tramp from farm to farm until Christmas. First find out, at Number 9, whom you are looking for.
    rules:
      - { on: follow "wall", run: go north }

  intake_gate:
    name: The Gate of High Intake
    description: >-
      A low white house looks out over the whole valley. Its garden is north, through a gate in a high
      wall{if swarm in here}; and on the latch of the gate hangs a swarm of bees{end}. The moor is south.
    details:
      house|valley|garden: It has one window on the side toward the dam, and that one is very clean.
      wall: Seven feet, with a niche in it for a beekeeper's things.
      niche: A dry place to keep a smoker.
    exits:
      north:
        to: bee_garden
        when: swarm not in here
        else: You reach for the latch, and the swarm's note goes up by a third. You take your hand back.

  bee_garden:
    name: The Bee Garden
    description: >-
      Nine white hives stand among the lavender. By the house door is a bench, placed so as to see who is coming up
      from the gate, which is south.
    details:
      hives|hive|bees: They came up from Nether Sallow on a handcart, by night.
      lavender: It is enjoying the drought, and is ashamed to show it.
      bench: One end is much more worn than the other.
      house|door|gate: The letter box has been polished until the word LETTERS has worn away.
    exits:
      in: { say: An officer goes as far as the step. }

things:
  quarry_drum: { kind: drum, in: hut }

  crane:
    name: hand crane
    aliases: [jib, winch, handle, crank, gears, rust]
    in: quarry
    scenery: true
    state: { oiled: false, freed: false }
    description: >-
      {if self.freed}It has done its last job.{else}A handle would let the rope down, if you could TURN it.
      {if self.oiled}The gears are wet with paraffin.{else}The gears are one lump of rust, and need soaking in something
      oily.{end}{end}
    rules:
      - after: pour paraffin on crane
        when: not self.oiled
        hint: [The crane has rusted solid., Paraffin frees rust. Fill the bucket in the hut.]
        set: { self.oiled: true }
        say: The paraffin creeps into the gears, and the rust runs out of them like gravy.
      - on: [oil crane, oil crane with $y]
        when: has bucket and bucket.liquid == paraffin
        run: pour paraffin on crane
        else: You would need a bucketful of paraffin.
      - on: [turn, pull, push, use, wind crane]
        hint: [The crane has a handle.]
        first:
          - { when: self.freed, say: The handle spins idly. }
          - when: self.oiled
            set: { self.freed: true }
            move: { high_rope: nowhere, rope: player }
            say: The handle groans, gives and whirls. Sixty feet of rope come down round your ears, and you coil it up.
            score: 5
          - The gears are rusted solid. They need soaking in something oily.
      - { on: [pry crane, pry crane with crowbar], say: Force would only snap the teeth. Rust wants coaxing. }
      - { on: climb, say: You are not insured above the first floor. }

  high_rope:
    name: rope
    in: quarry
    scenery: true
    description: Tarred hemp, as good as new, and twenty feet over your head.
    rules:
      - on: [take, pull, climb, cut, lower high_rope]
        say: It is far out of reach. The crane's handle would let it down.

  rope:
    name: coil of rope
    description: Sixty feet of tarred hemp.

  sacking:
    a: some sacking
    aliases: [sack, hessian, rag]
    in: hut
    description: A rag of dry hessian. It would smoulder for hours.
    rules:
      - on: [burn, light]
        when: sacking not in smoker
        say: "Loose, it would set the whole moor alight. It needs to be inside something."
      - { on: [burn, light], run: light smoker }

  smoker:
    name: bee smoker
    aliases: [bellows, tin, spout]
    in: intake_gate
    container: true
    state: { lit: false }
    description: >-
      A tin with a spout and a pair of bellows.
      {if self.lit}It is smouldering nicely, and ready to PUFF.{else}You put something in it that will smoulder, such as
      sacking, and LIGHT it from a flame.{end}
    rules:
      - { on: put $x in smoker, when: x != sacking, say: That is not what it burns. It takes old sacking. }
      - on: [light, burn, light smoker with lamp]
        hint: [Smoke calms bees., "Put the sacking from the quarry hut in the smoker, and light it from the lamp."]
        first:
          - { when: self.lit, say: It is already smouldering. }
          - { when: sacking not in smoker, say: There is nothing in it to burn. Old sacking would do. }
          - when: has lamp and lamp.on
            move: { sacking: nowhere }
            set: { self.lit: true }
            say: You coax a flame across from the lamp. The sacking glows, and a thread of smoke climbs from the spout.
          - You need a flame. The lamp would do, if it were lit.
      - on: [use, puff smoker, squeeze smoker, pump smoker, use smoker on swarm, wave, puff smoker at swarm]
        when: sees swarm
        run: smoke swarm
        else: "{if self.lit}You make a small cloud, the first for weeks.{else}It wheezes.{end}"

  gate:
    in: intake_gate
    scenery: true
    description: A plank gate, painted white.
    rules:
      - { on: [open, enter, push, climb], run: go north }

  swarm:
    name: swarm of bees
    aliases: [bee, latch]
    in: intake_gate
    scenery: true
    description: >-
      Twenty thousand bees, in the shape of a beard, and all of them short-tempered. A beekeeper would use smoke.
    rules:
      - on: [smoke swarm, puff swarm, smoke swarm with smoker]
        when: sees smoker and smoker.lit
        hint: [Puff the smoker at the bees.]
        move: { swarm: nowhere }
        say: >-
          You work the bellows. The swarm thinks it over, comes apart like dropped knitting, and streams off over the
          wall. The way north is clear.
        score: 5
        else: You have no smoke to do it with.
      - { on: [open, take, touch, push, attack swarm, climb], say: Rule 44 covers bees. }
      - { on: pour water on swarm, say: That would give you twenty thousand wet enemies. }
