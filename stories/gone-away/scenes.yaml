# The story's three acts. Each scene begins when something has happened, and never by the clock, so nobody is hurried.

scenes:
  heat:
    ends: letter in nowhere
    each_turn:
      - when: here in outdoors
        # `{any}` speaks on one turn in seven, and `{once}` inside it sees that no line comes twice.
        say: >-
          {any}{once}The air wobbles.{or}A drop of sweat sets out down your back.{or}Far off, a dog begins to bark, and
          finds it too much.{or}A white butterfly goes by, on its way from one dead thing to another.{or}Your collar has
          given up.{or}Very high up, an aeroplane is ruling a line.{or}You catch yourself thinking about
          November.{or}Your shadow has crept in under your boots.{or}A bee goes past, heading for the
          fell.{or}{end}{or}{or}{or}{or}{or}{or}{end}

  dusk:
    begins: letter in nowhere
    ends: bell.rung
    start:
      - >-
        "Miss Hester Raistrick?" you say. "I'm afraid that this has been delayed." She opens it with the hive tool. She
        reads it twice, and then aloud, to the bees.
      - >-
        *"Dear Miss Raistrick, I have helped to drown your house and have no right to ask. But if you could marry me,
        ring the church bell, any evening. I shall hear it at the dam. If I hear nothing I shall understand, and will
        not trouble you. I shall go on listening for a while, in case. Edwin Tasker."*
      - >-
        "A while," she says. She looks down the valley for some time. "Is there a reply?" you ask, as you must.
      - >-
        "There is. It'll need a rope and a clapper, and you'll have to find them. I know where the stepping stones
        were, so I'll meet you at Sallow Bridge." She puts a honeycomb in your hand, for your trouble, fetches her good
        coat, and is gone.
      - move: { hester: bridge, honeycomb: player }
      - "---"
      - The light has turned yellow. In the west, for the first time since May, there is a cloud.
      - "*(GO TO takes you to any place that you have seen, and rows the boat for you.)*"
    each_turn:
      - when: here in outdoors
        say: >-
          {any}{cycle}A cool breath of air goes by.{or}The swallows are flying very low.{or}Thunder moves its furniture,
          a long way off.{or}The cloud has been joined by its relations.{or}Everything has gone quiet, like a class when
          the door handle turns.{end}{or}{or}{or}{or}{or}{or}{end}

  rain:
    begins: bell.rung
    start:
      - >-
        When she stops, there is a tap on the stones outside, and another. Then the whole sky lets go. Through the roar
        of the rain comes the dam's flood siren, sounding over and over, in a manner not provided for in the bylaws.
      - >-
        "He'll be wanting to come across," she says, "and you've got his boat. Fetch him to Town End. I shall be at
        home." And she walks out into it.
      - move: { tasker: boathouse }
    each_turn:
      - when: tasker in here and not tasker.fetched
        set: { tasker.fetched: true }
        say: >-
          He is at the very end of the slipway, with the rain running off his chin. "I heard something," he says. "I
          have put it in the log." And he steps into the boat before it has stopped.
      # A turn's `each_turn` runs before its ending is printed, and Town End must have the last word.
      - when: here in outdoors and here != town_end
        say: >-
          {cycle}The rain comes down in ropes.{or}{or}Every crack in the ground is running.{or}{or}{or}The whole valley
          smells like an apple loft.{or}{or}The water has risen a hand's breadth already.{or}{or}{end}
    rules:
      # The village and the fell are written for dry weather, so the last act keeps the player out of them.
      - on: go $d:direction
        when: (here == boathouse and d == south) or (here == over_the_mill and d == east)
        say: Not now. Mr Tasker is wanted at Town End, and that is north.
      - on: knock on front_door
        when: tasker in here
        hint: [Mr Tasker must be delivered to the right address., Rule 12.]
        score: 5
        # Or the lamp might choose this turn to run dry, and say so.
        set: { lamp.on: false }
        do:
          - >-
            Mr Tasker has got as far as the step, and stuck. So you reach past him, knock twice, and wait a reasonable
            time.
          - >-
            The door opens. She has lit a fire of driftwood, in a kitchen with no roof, and the rain is hissing in it.
          - image: { file: art/rain.svg, alt: "Two figures stand in a firelit doorway, in the rain." }
          - '"I got your letter," says Hester Raistrick.'
          - '"There was no hurry," says Edwin Tasker, and wipes his feet.'
          - "---"
          - win: >-
              You wait in the boat with Pim, under the pennant, until the beck is over the bridge and they have to be
              fetched. By Christmas there are sixty feet of water over Number 9, and two cups in the keeper's cottage.
              Everybody gets their door knocker back, by parcel post. On Thursday you catch the bus, and at the
              office you take down the ledger and find the line. There is a column for remarks, but you have never
              cared for display. You write *Delivered*.
        else: '"Have you got him?" calls Miss Raistrick. You have not. He is at the boathouse, across the water.'
