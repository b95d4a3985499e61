# The addressee. Delivering the letter begins the scene `dusk`, and her ringing the bell begins `rain`.

things:
  hester:
    kind: talker
    name: Miss Raistrick
    aliases: [hester, woman, beekeeper, veil]
    pronoun: she
    in: bee_garden
    # She keeps the player company in the old village, and waits at its edge when they row away.
    follows: during dusk and here in ruins
    listing: >-
      {if during dusk}Miss Raistrick is here, in her good coat.{else}A woman in a bee veil has stopped work, and is
      looking at your uniform.{end}
    description: Sixty or so, straight as a rake, with a ringer's forearms.
    topics:
      herself:
        name: her name
        words: [name, hester, herself, letter, card, nine, "9"]
        when: has letter
        say: >-
          "Hester Raistrick, late of Town End." She puts back the veil. "Have you something to GIVE me, or have you come
          about the bees?"
      bees:
        name: the bees
        words: [swarm, honey, hives]
        say: '"You tell bees everything, you know. Births and deaths. Mine have had a very dull time."'
      tasker:
        name: Mr Tasker
        words: [edwin, keeper, letter, answer]
        when: during dusk
        say: >-
          "He came to measure our kitchen for drowning, and he wiped his feet. He said he'd write. I thought he had
          thought better of it, and I wasn't going to *ask*."
      rope:
        name: what the bell needs
        words: [clapper, tower]
        when: during dusk and not (bell.tongued and bell.roped)
        say: >-
          "{if not crane.freed}There's rope on the crane in the quarry. {else}{if not bell.roped}Tie that rope to the
          wheel, up in the belfry. {end}{end}{if not bell.tongued}The clapper went into the dam with everything else.
          Ask *him*, but don't say why. {end}{if tower_door.locked}And Oddy bolted the tower, so you'll want somebody
          thin. {end}I've waited this long."
      bell:
        name: ringing the bell
        words: [bell, ring, ringing]
        when: during dusk
        hint: [Bring Miss Raistrick to the ringing chamber., It is for her to ring the bell.]
        first:
          - when: not (bell.tongued and bell.roped)
            say: '"Not without a clapper and a rope, both hung. I''m good, but I''m not that good."'
          - { when: here != ringing_chamber, say: '"Take me to the ringing chamber, then."' }
          - say: >-
              Miss Raistrick hands you her coat, spits on her palms, and reaches up. For a moment there is only the
              creak of the wheel. Then the bell speaks, and the silt jumps off the walls, and the sound goes away down
              the valley like a barge. She rings for ten minutes, and is not sorry.
            set: { bell.rung: true }
            move: { hester: nowhere }
            score: 5
    orders:
      - on: [follow, follow me, come with me]
        when: during dusk
        say: '"As far as the water," she says. "I''ll not go to him."'
      - { on: [ring bell?, pull bell_rope, ring $w*], when: during dusk, run: ask hester about bell }
      - { on: $w*, say: '"I dare say," says Miss Raistrick, and does not.' }
    rules:
      - on: [give letter to hester, show letter to hester, deliver letter to hester]
        hint: [You have come a long way to hand this over.]
        move: { letter: nowhere }
        score: 10
      - on: [give pear to hester, show pear to hester]
        when: has pear
        move: { pear: nowhere }
        say: >-
          She turns it over, and smells it. "That's our tree. That's been dead forty years." You tell her whose wall it
          grows on. "The great soft fool," she says, and puts it in her pocket, and keeps her hand there.
        score: 3

  honeycomb:
    aliases: [honey, comb]
    edible: true
    description: A square of heather honey, in greaseproof paper. Mr Oddy might remember the taste.

each_turn:
  - when: during dusk and hester in here
    first:
      - when: here == bridge
        say: '{once}"There you are," says Miss Raistrick. "It''s smaller than I left it."{or}{end}'
      - when: here == town_end
        say: >-
          {once}Miss Raistrick picks a mussel off her front door, and says that somebody has let the place go.{or}{end}
      - when: here == school
        say: '{once}"I was seven," says Miss Raistrick, "and it was a very dull sermon."{or}{end}'
      - when: here == ringing_chamber and bell.tongued and bell.roped
        say: >-
          {once}Miss Raistrick looks at the rope, and flexes her fingers. You have only to ASK her to RING it.{or}{end}

rules:
  - on: [pull bell_rope, ring bell_rope, use bell_rope]
    when: during dusk and sees hester
    run: ask hester about bell
    else: "{if bell.rung}It has said all that it had to.{else}It is not for you to ring. You only carry messages.{end}"
