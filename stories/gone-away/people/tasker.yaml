# The keeper of the dam. He walks a round, and a room that the route repeats is a pause.

things:
  tasker:
    kind: talker
    name: Mr Tasker
    aliases: [keeper, man, edwin]
    pronoun: he
    state: { asked: false, lent: false, fetched: false }
    route: [dam_gate, dam_gate, dam_gate, crest, crest, crest, valve_tower, crest]
    # While `follows` holds, it suspends the route. So he never walks off in the middle of a conversation.
    follows: self.fetched or self in here
    listing: >-
      {if during rain}Mr Tasker is here, in a suit that was new in 1936.{else}Mr Tasker, the keeper, stands with his
      head a little on one side.{end}
    description: >-
      A long, grey, tidy man in his sixties.{if during rain} He looks terrified, and about twenty-four.{else} He has the
      air of someone who is trying to hear a sound in another room.{end}
    topics:
      boat:
        name: the boat
        words: [key, boathouse, pennant, flag, nether sallow, bylaws, oars]
        when: not during rain
        hint: [Mr Tasker keeps the boat., He wants to see the Royal Mail pennant.]
        set: { self.asked: true }
        first:
          - { when: boat.tight and boat.flagged, say: '"She is in order. Kindly do not scrape her on the mill."' }
          - { when: self.lent, say: '"Wet her planks before you launch her. The oars, I believe, are at the inn."' }
          - when: has pennant
            set: { self.lent: true }
            move: { boathouse_key: player }
            say: >-
              He inspects the pennant on both sides. "That is in order," he says, as if he had hoped that it would not
              be, and gives you the boathouse key. "Tie it to the stern. And she will need wetting before she floats."
            score: 5
          - >-
            "Bylaw 41. No vessel, unless she flies the Royal Mail pennant. Show me that, and you may have the key. The
            post office had it last."
      letter:
        name: the letter
        words: [number, nine, "9", envelope, cupboard]
        when: not during rain
        say: >-
          {if letter in nowhere}"You delivered it." He squares a pencil in his pocket. "Was there any... No. There would
          hardly be, by now."{else}{once}He looks at the envelope for a long time. "Behind a cupboard," he says. "Then
          it never..." He takes hold of the wall. "I can't help you with the name. It is the heat."{or}"I have nothing
          to add," he says, not looking at it.{end}{end}
      lamp:
        name: borrowing a lamp
        words: [lamp, light, paraffin, workshop]
        when: not during rain
        say: '"In the workshop, beyond my garden. Fill it at the drum, as often as you like."'
      listening:
        name: what he is listening for
        words: [listening, sound, himself, dam]
        when: not during rain
        say: '"Seepage," says Mr Tasker.'
      # For the player who has seen that the logbook and the envelope are in one hand.
      logbook:
        name: the logbook
        words: [log, handwriting, writing, hand, sevens, column, nothing heard]
        when: visited valve_tower and not during rain
        say: >-
          "It is a record of the weather," he says. "And a great many people cross their sevens." He puts his right hand
          in his pocket, where it can't be questioned.
      pear:
        name: the pear tree
        words: [pear, tree, garden, cutting]
        when: visited keepers_garden and not during rain
        say: '"It was going to be drowned. I give it my bath water, which is within the Order."'
      clapper:
        name: the bell's clapper
        words: [bell, clapper, store, salvage, padlock, combination, hymn]
        when: (oddy.told or visited gallery or visited belfry or during dusk) and not during rain
        say: >-
          {if steel_door.locked}"It is in the store, under the valve tower. I set the padlock to the last hymn they
          sang. I stood outside the church for it, not being wanted in. You must read it off the board; I find that I
          can't say it."{else}"You have been in the store, then." He does not ask what anybody could want with a
          clapper. You can see him not asking.{end}
      answer:
        name: the bell
        words: [bell, letter, answer, clapper]
        when: during rain
        say: '"Fourteen thousand, five hundred evenings," he says. "I had begun to think that it might be no."'
      hester:
        name: Hester Raistrick
        words: [hester, miss raistrick]
        when: card.read
        say: >-
          {if during rain}"Did she seem at all... Is this tie right?"{else}"I believe that she keeps bees," he says, and
          goes slowly red, from the collar up, like a gauge.{if during dusk} You say no more. The reply is hers to
          send.{end}{end}
    orders:
      - { on: [knock, knock on front_door], when: sees front_door, run: knock on front_door }
      - on: $w*
        say: >-
          {if during rain}He does not seem to hear. He has finished listening.{else}"I take my instructions from the
          Corporation," he says.{end}
    rules:
      - { on: [show pennant to tasker, give pennant to tasker], run: ask tasker about boat }
      - { on: [show letter to tasker, give letter to tasker], run: ask tasker about letter }
      - { on: [show clapper to tasker, give clapper to tasker], run: ask tasker about clapper }
      - { on: [show pear to tasker, give pear to tasker], when: not during rain, run: ask tasker about pear }
      - on: [show card to tasker, give card to tasker]
        say: >-
          He reads it, and hands it back with great care. "It was over the step on the ninth of October," he says. "I
          wrote it down."

rules:
  - on: [accuse $w*, confront $w*]
    say: The Post Office often knows who wrote a letter. It does not say so.
