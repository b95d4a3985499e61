# A companion. Once hired she follows the player everywhere, takes one order that matters, and remarks on the sights.

things:
  pim:
    # With no `talk: menu`, TALK TO lists her topics, and no menu follows her answer to an order.
    person: true
    name: Pim
    aliases: [girl, child, auxiliary, granddaughter]
    pronoun: she
    in: green
    state: { hired: false }
    follows: self.hired
    listing: >-
      {if self.hired}{any}Pim stands by, under the cap.{or}Pim is here, standing on one leg.{or}Pim awaits
      orders.{end}{else}A small girl is staring at your cap as if it were a pony.{end}
    description: >-
      Nine years old and about as wide as a parcel, with a scab on each knee.{if self.hired} The cap rests on her
      ears.{end}
    topics:
      herself:
        words: [pim, cap, hat, job, post office, help]
        say: >-
          {if self.hired}"I'm an Auxiliary," she says. "I can get through anything my head goes through."{else}"I'm Pim.
          I'm going to be a postman. I could be one now, if somebody would GIVE me a cap."{end}
      letter:
        name: the letter
        words: [number, nine, "9"]
        say: '"It''s a love letter," she says, with disgust. "Bills have windows."'
      goat:
        name: the goat
        words: [alderman, pennant, lettuce]
        say: '"He ate my recorder. I''m not cross. He likes lettuce best, but Mr Oddy''s got them all locked up."'
      nether_sallow:
        name: Nether Sallow
        words: [village, boat, reservoir]
        say: '"Gran''s from there. You need the boat, and you have to ask Mr Tasker, and he says no."'
      tasker:
        name: Mr Tasker
        words: [keeper]
        say: '"He tells you to shush, even when you''re not saying anything. He''s always listening for something."'
      window:
        name: the narrow window
        words: [door, bolt, tower, tower door]
        when: here == nave and tower_door.locked
        hint: [The window would admit a small person., "Pim, on the Green, would do anything for your cap."]
        set: { tower_door.locked: false, tower_door.open: true }
        say: >-
          Pim hands you the cap, goes through the window like a letter, and lands on something. There is some language.
          Then the bolt squeals, the tower door opens, and she holds out her hand for the cap.
        score: 5
    # Every likely wording of the order leads to the topic, so that the effects are written once.
    orders:
      - on:
          - enter window
          - climb window
          - climb through window
          - climb in window
          - go through window
          - open tower_door
          - unlock tower_door
        when: tower_door.locked
        run: ask pim about window
      - { on: [follow, follow me, come, come with me], when: pim.hired, say: '"I *am*," says Pim.' }
      - on: $w*
        say: >-
          {if pim.hired}"That's not Auxiliary work," says Pim.{else}"I only take orders if I've got a cap," she
          says.{end}
    rules:
      - on: [give cap to pim, put cap on pim]
        when: has cap
        hint: [The girl on the Green wants to join the Post Office., Rule 31 says what an Auxiliary must be given.]
        move: { cap: pim }
        set: { self.hired: true }
        say: >-
          You enrol her under Rule 31. The cap comes down to her nose, and from beneath it a voice says that its name is
          Pim, that Gran won't mind, and that it will follow you anywhere.
        score: 5
      - { on: [show letter to pim, give letter to pim], run: ask pim about letter }
      - { on: put pim in window, run: ask pim about window }

# Varied text that ends in an empty wording is said once, and needs no variable.
each_turn:
  - when: pim.hired and pim in here
    first:
      - { when: here == crest, say: '{once}"I spat off here once," says Pim. "It took four seconds."{or}{end}' }
      - { when: here == over_the_mill, say: "{once}Pim salutes the heron.{or}{end}" }
      # A nudge that saves a walk back from the slate.
      - when: here == bridge and not slate.clean and has bucket
        say: '{once}"It all wants a wash," says Pim. "Even the numbers. I''d fill that bucket."{or}{end}'
      - when: here == street
        say: '{once}"Gran was born in that one," says Pim, and for a while says nothing else.{or}{end}'
      - { when: here == school, say: '{once}"They should do this to all of them," says Pim.{or}{end}' }
      - when: here == nave and tower_door.locked
        say: "{once}Pim measures the window against her head, and looks at you.{or}{end}"
      - when: here == tunnel
        say: '{once}"I''m not frightened," says Pim, taking hold of your jacket in case you are.{or}{end}'
      - { when: here == store, say: '{once}"He''s kept *everything*," whispers Pim.{or}{end}' }
