# The church and its bell. The player may mend the bell at any time, but only Hester may ring it: see hester.yaml.

rooms:
  churchyard:
    name: The Churchyard
    description: >-
      The Corporation moved the dead to higher ground, and left their headstones leaning together like people at a bus
      stop. The church is north, with a tide mark just below the top of its tower. Town End is south.
    details:
      headstones|headstone|stones|graves: Oddy, Raistrick, Dunnock, Oddy, Oddy, Raistrick.
      bell|battlements: It hangs in the top of the tower.
    exits:
      north: nave
    rules:
      - { on: go in, run: go north }

  nave:
    name: The Nave
    description: >-
      {if during rain}Rain{else}Light{end} falls where the pews were. A hymn board still hangs on a pillar. To the west
      is the tower door, and beside it, at the height of your chest, a narrow window looks into the tower. The
      churchyard is south.
    details:
      pews|pillar|light: The pews floated, and were last seen going over the spillway in good order.
    exits:
      west: { to: ringing_chamber, door: tower_door }
    rules:
      - { on: go out, run: go south }

  ringing_chamber:
    name: The Ringing Chamber
    description: >-
      A square stone room, like the bottom of a well. {if bell.roped}The rope hangs down through{else}There is no rope,
      only{end} a hole in the vault. A stair in the wall leads up, and the nave is east.
    details:
      hole|vault: Its edge is grooved by three centuries of rope.
      stair|stairs: It leads up to the bell.
    exits:
      up: belfry

  belfry:
    name: The Belfry
    description: >-
      The bell hangs in its oak frame, beside a great wheel. Through the louvres you can see all the way down the valley
      to the dam{if not during rain}, and a speck on top of it that might be a man{end}. The stair leads down.
    details:
      frame|oak|louvres|stair: The water has only made the oak harder.
      dam|speck|man|valley: A bell would carry that far, on a still evening.

things:
  church:
    aliases: [tower, tide mark, porch, door]
    in: churchyard
    scenery: true
    description: In an ordinary year only the battlements show. You can make out a bell up there.
    rules:
      - { on: enter, run: go north }

  hymn_board:
    aliases: [hymns, numbers, numerals, number]
    in: nave
    scenery: true
    description: >-
      The tin numerals from the last service have rusted into their slots. The last hymn of all was **{hymn}**.

  tower_door:
    locked: true
    scenery: true
    aliases: [bolt]
    description: "{if self.locked}It has no keyhole. It is bolted on the other side.{else}Its bolt has been drawn.{end}"
    rules:
      - on: [unlock, unbolt tower_door, pull, pry tower_door, pry tower_door with crowbar]
        when: self.locked
        say: "It is four inches thick, and bolted on the other side. The window is the only way in."

  window:
    name: narrow window
    aliases: [slit]
    in: nave
    scenery: true
    description: >-
      Through it you can see the bolt of the tower door, well out of reach. It would admit a person of about nine.
    rules:
      - on: [enter, climb, climb through window, climb in window]
        say: You get one arm in, and an ear. It needs somebody much smaller, whom you could ASK.
      - { on: [search, look through window], run: examine window }

  bell:
    aliases: [wheel, mouth, staple, inscription]
    in: belfry
    scenery: true
    state: { tongued: false, roped: false, rung: false }
    description: >-
      Green bronze, lettered I CALL THE LATE.
      {if self.tongued}The clapper hangs in its mouth.{else}There is an empty staple in its mouth, where the clapper
      should hang.{end} {if self.roped}The rope is tied to its wheel.{else}Its wheel has no rope.{end}
    rules:
      - on: [put clapper in bell, put clapper on bell, tie clapper to bell, use clapper on bell, fit clapper to bell]
        when: has clapper
        hint: [The bell needs its clapper.]
        move: { clapper: nowhere }
        set: { self.tongued: true }
        say: >-
          You lie on your back, heave, and hook the clapper on its staple. The bell hums, like someone about to speak.
        score: 3
      - on: [tie rope to bell, put rope on bell, put rope in bell, use rope on bell]
        when: has rope
        hint: [The bell needs a rope.]
        move: { rope: nowhere, bell_rope: ringing_chamber }
        set: { self.roped: true }
        say: You make the rope fast to the wheel with a parcel knot, and feed the end down to the ringing chamber.
        score: 2
      - on: hit bell with $y
        say: It says "tunk", which would hardly carry to the churchyard. It needs its own clapper, and a rope.
      - on: [ring bell, push, pull, hit bell, turn]
        say: "A bell of this size is rung from below, with a rope and a clapper."

  # The coil and the hanging rope behave so differently that they are two things.
  bell_rope:
    aliases: [bell]
    scenery: true
    description: It hangs at just the height of a pair of hands.

rules:
  # Shorter ways to say it, which name only one of the two things.
  - on: [hang clapper, fit clapper, repair clapper, use clapper]
    when: sees bell
    run: put clapper in bell
    else: It belongs in the bell, at the top of the church tower.
  - on: [hang rope, tie rope, use rope]
    when: sees bell
    run: tie rope to bell
    else: There is nothing here that needs a rope.
