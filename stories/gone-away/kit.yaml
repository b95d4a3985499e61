# The things that travel with the player, and so belong to no one place.

things:
  letter:
    in: player
    aliases: [envelope, address, item, mail, postmark, stamp, writing, handwriting, silverfish]
    # The story can't go on without it, so the player can't part with it. Only Hester's rule moves it.
    droppable: false
    image: { file: art/letter.svg, alt: "The envelope, with a brown stamp and a ragged hole." }
    description: >-
      A cream envelope, postmarked September 1936. Silverfish have eaten the name. What is left, in a small square hand
      with crossed sevens and a curl to the nine, is *Miss* (a hole), *No. 9, Nether Sallow*. Across one corner some
      long-dead postman has pencilled *No such number*.
    rules:
      - { on: open, say: The very thought makes you look round for a supervisor. }
      - on: [drop, put letter in $y, put letter on $y]
        say: An item stays with the officer until it is in the right hands. That is Rule 1.

  rule_book:
    in: player
    aliases: [rules, rulebook, regulations, instructions, page, pages]
    description: >-
      *Instructions to Officers*, soft with handling. It falls open at
      {cycle}Rule 12: "Having made sure of the number, the officer shall KNOCK, and wait a reasonable time."{or}Rule 19:
      "Where the addressee has removed, the officer shall look about the premises for a forwarding address."{or}Rule 31:
      "In an emergency the officer may enrol an Auxiliary, who shall be given a cap."{or}Rule 44: "The officer shall not
      reason with livestock."{end} There are more, if you READ it again.

  cap:
    name: peaked cap
    aliases: [hat, badge, uniform]
    worn: true
    description: Navy serge with a brass badge. It is like wearing a small oven.
    rules:
      - { on: take, when: cap in pim, say: She holds it on with both hands. }

  bucket:
    name: zinc bucket
    aliases: [pail]
    in: inn_yard
    vessel: true
    description: It holds two gallons, and says FIRE on the side.
    rules:
      - { on: use bucket on $y, when: y == marrow or y == boat or y == slate or y == crane, run: pour bucket on y }
      - { on: use, say: "You can FILL it, and POUR it on things." }

  # The lamp can't strand anybody. It can't be left in the dark, the drums never run dry, and every dark room can be
  # left by feel.
  lamp:
    name: hurricane lamp
    aliases: [lantern, light, wick, flint, flame]
    in: workshop
    droppable: false
    fuel: 80
    light: self.on
    description: >-
      Corporation issue, with a flint to LIGHT it.
      {if self.fuel == 0}It is dry, and you will have to FILL it with paraffin.{else}{if self.fuel < 25}There is only a
      little paraffin left in it.{else}Plenty of paraffin sloshes in it.{end}{end}{if self.on} It is burning.{end}
    rules:
      - { on: drop, say: "It is Corporation property, and you feel answerable for it." }
      - { on: use, when: not self.on, run: light lamp }
      - { on: [light, switch on], when: self.fuel == 0, say: The flint sparks on a dry wick. The lamp needs paraffin. }
      - on: [fill, fill lamp with $y, refill lamp, refuel lamp, put paraffin in lamp, pour paraffin in lamp]
        when: sees workshop_drum or sees quarry_drum or (has bucket and bucket.liquid == paraffin)
        hint: [The lamp is dry., There is a drum of paraffin in the keeper's workshop.]
        set: { lamp.fuel: 80 }
        say: You fill the lamp to the brim with paraffin, and wipe your fingers on your trousers.
        score: 5
        else: You need paraffin for that. There is a drum of it in the keeper's workshop.

kinds:
  # One drum stands on each side of the water.
  drum:
    # If its name held the word, PUT PARAFFIN IN LAMP would be about the drum.
    name: drum
    aliases: [tap, barrel]
    listing: A drum of paraffin stands in the corner.
    fixed: true
    source_of: paraffin
    description: Forty gallons, with a tap at the bottom. You could FILL a lamp here, or a bucket.
    rules:
      - { on: [use, open, turn], when: has lamp, run: fill lamp, else: You would need something to FILL. }

rules:
  - { on: ['read "on"', 'read "more"', 'turn "page"'], when: sees rule_book, run: examine rule_book }
