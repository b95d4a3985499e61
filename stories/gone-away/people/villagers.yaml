# The people of New Sallow. Between them they hold a clue to every puzzle of the first act. A topic with a `when` opens
# as the story moves on, so that there is a reason to come back.

things:
  dunnock:
    kind: talker
    name: Mrs Dunnock
    aliases: [postmistress, woman, mabel, gran]
    pronoun: she
    in: post_office
    listing: Mrs Dunnock, the postmistress, is fanning herself with a postal order.
    description: She has run this office for thirty years, and has never needed to steam anything open.
    topics:
      letter:
        name: the letter
        words: [number, nine, "9", address, envelope]
        say: >-
          {if letter in nowhere}"Delivered, is it? I'll not ask what was in it." She waits, all the same.{else}She
          holds it to the light, from habit. "Number 9? We never had numbers. The Corporation went round nailing them
          up, that last summer, and we made a point of not looking. You'll have to go and see. Only a Corporation man
          would have *written* it, mind."{end}
      boat:
        name: the way to Nether Sallow
        words: [nether sallow, village, way, reservoir, tasker, keeper, dam, oars]
        say: >-
          "By boat. The mud would have you, else. Mr Tasker has the old mail boat, but he'll not let her out
          without the pennant. You'll find him walking up and down his dam. And the oars went to the inn."
      pennant:
        name: the pennant
        words: [flag, goat, alderman, lettuce, oddy]
        say: >-
          {if pennant in goat}"I had it out to air, and that goat had it off the line. You'll not get it by pulling.
          He'd give it up for a bit of greenstuff, but there's only Mr Oddy has any."{else}"You got it off him, then.
          I'll want it back, and ironed."{end}
      tea:
        name: the tea urn
        words: [urn, tea, bucket, marrow]
        say: '"Take all you can carry. There''s a bucket in the inn yard."'
      pim:
        name: her granddaughter
        words: [pim, girl, child]
        say: >-
          "Pim? Take her with you, and welcome. She swims like a rat and she gets in anywhere. She's been mad to join
          the Post Office since she saw the hats."
      hester:
        name: Hester Raistrick
        words: [hester, miss raistrick]
        when: card.read
        say: >-
          "*Hester!* She comes down every Friday and asks if there's anything for her. I thought she meant the seed
          catalogue."
    rules:
      - { on: [show letter to dunnock, give letter to dunnock], run: ask dunnock about letter }
      - on: [show pennant to dunnock, give pennant to dunnock]
        say: '"He''s had the corner. Well, it''s Mr Tasker you want to show it to, up at the dam."'

  oddy:
    kind: talker
    name: Mr Oddy
    aliases: [man, old man, gardener, stick]
    pronoun: he
    in: allotments
    state: { told: false }
    listing: Mr Oddy sits in the full sun, so that the marrow can have the umbrella.
    description: Eighty years old, and made of the same stuff as his stick.
    topics:
      marrow:
        name: the marrow
        words: [water, drought, tea, umbrella]
        say: >-
          {if marrow.watered}"She's put on a pound since you came."{else}"Show's on Saturday, and she's dying of thirst.
          I'm not allowed fresh water, and I can't carry slops with this hip. I'd not forget anyone who could."{end}
      lettuce:
        name: lettuces
        words: [lettuce, greenstuff, frame, goat, pennant]
        say: '{if marrow.watered}"You''ve had the best."{else}"They''re for friends of the marrow."{end}'
      bell:
        name: the old church
        words: [bell, church, clapper, tower, nether sallow, hymn]
        set: { self.told: true }
        say: >-
          "I was sexton. I bolted that tower myself, and came down the outside on the rope. Bell's still there. She used
          to ring by herself when the water got to her, that first winter, till young Tasker rowed out and took the
          clapper. He'll have it yet, down in that dam."
      letter:
        name: the letter
        words: [number, nine, "9"]
        say: '"Never had a number. I lived at Oddy''s."'
      hester:
        name: Hester Raistrick
        words: [bees, swarm, honey]
        when: card.read
        say: >-
          "Best ringer I ever taught. She was walking out with somebody that last summer, and never said who.
          {if during heat}If her bees are out, give them smoke. I've not tasted her honey in
          years.{else}{if has honeycomb}Is that her honey I can smell?{else}She's not lost her way with bees.{end}{end}"
    rules:
      - { on: [show letter to oddy, give letter to oddy], run: ask oddy about letter }
      - on: [give bucket to oddy, show bucket to oddy, give tea to oddy, give water to oddy]
        say: '"Not with my hip. You POUR it on her, if it''s legal."'
      - on: give honeycomb to oddy
        move: { honeycomb: nowhere }
        say: He tries a corner, and shuts his eyes. "That's Sallow," he says. "That's the lime tree by the school."
        score: 2

  landlord:
    kind: talker
    aliases: [len, barman, man, publican]
    pronoun: he
    in: inn
    listing: The landlord is polishing a glass, since he is not allowed to wash it.
    description: A large, contented man. The drought has bought him a caravan.
    topics:
      oars:
        name: the empty hooks
        words: [oars, oar, hooks, boat, barrels]
        say: >-
          "Oars off the mail boat. They kept falling on people. They're down the cellar, behind the barrels, and you're
          welcome to them."
      cellar:
        name: the cellar
        words: [light, lamp, bulb, torch, dark]
        say: '"Bulb''s gone. You''ll find nothing without a light. Tasker has lamps, in his workshop up at the dam."'
      tasker:
        name: the keeper of the dam
        words: [tasker, keeper, dam]
        say: >-
          "Came as a lad to help build it, and could have gone on to the Nile. Asked to stop here and read the gauge
          instead. Has a half on Christmas Eve, and sits where he can hear the door."
      bucket:
        name: borrowing a bucket
        words: [bucket, yard, water, drought]
        say: '"In the yard. I''ve nothing to put in it."'
      drink:
        name: a drink
        words: [beer, pint, bitter, mild]
        say: '"Not in that uniform," he says, and you respect him for it.'
      letter:
        name: the letter
        words: [number, nine, "9", nether sallow, map]
        say: '"Before my time. Try Mrs Dunnock. Nothing''s before hers."'
    rules:
      - { on: [show letter to landlord, give letter to landlord], run: ask landlord about letter }

  # He wanders, but over three rooms only, so that he is never hard to find. A lettuce fetches him, and while he has the
  # pennant he stays to be looked at.
  goat:
    person: true
    pronoun: he
    aliases: [alderman, billy, horns]
    in: drying_ground
    wanders: goat_walk
    follows: (has lettuce and here in goat_walk) or (pennant in self and self in here)
    listing: >-
      {if pennant in goat}A goat stands here, chewing the corner of something red.{else}The goat is here, thinking about
      lettuce.{end}
    description: >-
      He is called the Alderman, for his beard and his appetite.{if pennant in goat} He is not enjoying the pennant, but
      nothing green has come his way since June.{end}
    rules:
      - on: [give lettuce to goat, show lettuce to goat, throw lettuce at goat]
        when: has lettuce
        hint: [The goat would rather eat something green.]
        move: { lettuce: nowhere, pennant: player }
        say: The goat's jaw drops, and the pennant with it. You catch the one as the lettuce goes into the other.
        score: 5
      - { on: feed goat, when: has lettuce, run: give lettuce to goat, else: You have nothing green. }
      - { on: [pet goat, touch, attack goat, push, pull, take], say: "He lowers his horns, and you think of Rule 44." }
      - { on: give $x to goat, say: "He sniffs {the x}, but it is not green enough." }
      - on: [talk to goat, ask goat about $w*]
        say: "{any}He looks through you, sideways.{or}He chews, as one who has heard it all in committee.{end}"
