# The drowned village, where the player learns whom the letter is for. Its church is in church.yaml.

regions:
  ruins:
    rooms: [bridge, street, smithy, school, town_end, number_nine, dairy, churchyard, nave, ringing_chamber]
    rules:
      - { on: smell, say: "Warm mud, and very old Sundays." }
      - { on: dig, say: It is baked as hard as a pot. }

rooms:
  bridge:
    name: Sallow Bridge
    score: 5
    description: >-
      The beck has found its old bed, and runs under the packhorse bridge as if nothing had happened. Everything is one
      colour, like a photograph: walls, gateposts, the stumps of the hedges. The street goes north, and the open water
      is south.
    rules:
      # A room's own `image` comes with every description. This one is sunny, so it is shown just once.
      - after: arrive
        once: true
        image: { file: art/village.svg, alt: "Beyond the bridge, roofless houses and a church stand in cracked mud." }
    details:
      bridge|packhorse bridge|arch|bed: Forty years under water, and not a stone out of place.
      walls|wall|gateposts|gatepost|stumps|hedges|mud: All furred with the same fine grey silt.
    exits:
      north: street

  street:
    name: The Street
    description: >-
      Roofless houses stand shoulder to shoulder, with mussels on their windowsills. By each door the Corporation
      nailed up a slate with a number on it. The smithy is west and the school east. The street climbs north to
      Town End, and drops south to the bridge.
    details:
      houses|house|door|doors|windowsills: You can see the sky through every one, and a fireplace half way up a wall.
      mussels|mussel|shells: The last tenants.
      slate|slates|number|numbers: >-
        They run from 1 to 8, with the 6 on the smithy and the 7 on the school. Each has an arrow cut *above* the
        figure. The villagers never used them, which is why the postman knew of no such number.
    exits:
      west: smithy
      east: school
      north: town_end

  smithy:
    name: The Smithy
    description: >-
      This is Number 6. The anvil was too heavy to take and too honest to float. Behind it, the forge is heaped with
      dried silt. The street is east.
    details:
      anvil: It has rusted to the colour of a fox.

  school:
    name: The School
    description: >-
      Iron desk frames stand in rows, facing a wall. Low down by the door, generations of children have scratched
      their names. The street is west.
    details:
      desk|desks|frames|rows|wall|door: The biggest would just about do for your hat.
      names|name|scratches: >-
        J. ODDY IS A FOOL. MABEL LOVES NOBODY. Then, very deep, H.R. RANG THE BELL AND WAS NOT SORRY.

  town_end:
    name: Town End
    description: >-
      The last cottage stands by itself, to the west, with the stump of a pear tree against its wall. It still has its
      front door. Its slate has dropped off the nail, and lies on the step. The churchyard is north, and the street
      south.
    details:
      stump|pear tree|tree: Somebody once took a cutting from it, very neatly.
    exits:
      north: churchyard
      west:
        to: number_nine
        when: front_door.knocked and not during rain
        else: >-
          An officer never just walks in.
          {if during rain}Rule 12 says KNOCK.{else}The thing is to make sure of the number, and then KNOCK.{end}
    rules:
      - { on: go in, run: go west }

  number_nine:
    name: Number 9
    description: >-
      The kitchen is open to the sky. Whoever left it swept the hearth first, scratched some words on it, and hung the
      key on its hook. Stone steps go down to the dairy, and the front door is east.
    details:
      hearth|fireplace|chimney|kitchen|scratches|words: >-
        Chalk would have washed off, so she used a nail. It says POSTMAN, SEE DAIRY.
      key|hook: They have become one thing.
      steps|door: The steps go down into the dark, and the door leads east.
    exits:
      down: dairy
    rules:
      - { on: go out, run: go east }
      - { on: 'look "up" "chimney"', say: "Sky, and a mussel. The writing is lower down, on the hearth." }
      # The house is shut to the player once the rain begins. `clew check` found that oars left here lost the game.
      - { on: drop $x, say: "Whoever swept this kitchen would not care to find things lying about in it." }

  dairy:
    name: The Dairy
    dark: true
    description: >-
      A little vault, still dripping. Stone shelves run round it, and a meat safe with an iron door is let into the
      wall. The steps lead up.
    details:
      shelves|shelf|vault|steps: Cold as a church, and a good deal cleaner.
    rules:
      # There is no paraffin on this shore. Whoever left the oars here, and let the lamp burn out, could never leave.
      - on: [drop $x, put $x in meat_safe]
        say: If the lamp went out, you would never find it again.

things:
  silt:
    aliases: [forge, heap, hearth]
    in: smithy
    scenery: true
    description: The silt has set in lumps and ridges. It might repay a SEARCH.
    rules:
      - { on: [dig silt, dig in silt], run: search silt }

  crowbar:
    aliases: [bar]
    under: silt
    description: The smith made it for himself, so it has lasted. It would PRY open most things.

  cottage:
    aliases: [house, wall, step, nail, chimney]
    in: town_end
    scenery: true
    description: >-
      {if during rain}There is smoke coming from the chimney.{else}One room, and a chimney like a raised finger.{end}
    rules:
      - { on: enter, run: go west }

  slate:
    aliases: [number, mud, figure, arrow]
    in: town_end
    scenery: true
    state: { clean: false }
    description: >-
      {if not self.clean}Mud has baked on it, too hard to scrape. Water would shift it.{else}{if front_door.knocked}It
      is a 9.{else}It shows a 6, with an arrow cut *below* the figure. But the smithy is Number 6.{end}{end}
    rules:
      - after: [pour water on slate, pour tea on slate]
        when: not self.clean
        hint: [The number is under the mud., Bring a bucket of water from the bridge.]
        set: { self.clean: true }
        say: >-
          The mud softens and slides off. The slate shows a 6, with an arrow cut below it. That is odd, since the smithy
          is Number 6.
      - on: [wash slate, wash slate with $y, rub, scrape slate, scrape slate with $y]
        when: not self.clean
        first:
          - { when: has bucket and bucket.liquid == water, run: pour water on slate }
          - { when: has bucket and bucket.liquid == tea, run: pour tea on slate }
          - The mud is baked on. You need a bucket of water from the beck.
      - on: [turn, take, turn over slate, turn slate over, turn slate upside down, flip slate]
        when: self.clean
        say: You turn it until the arrow is at the top, and it is a 9. This is the house, and Rule 12 says KNOCK.
        else: It is caked with mud on both sides, and you put it back. Water would shift that.

  # This is no `door`, since nobody opens or shuts it but the story.
  front_door:
    aliases: [oak]
    in: town_end
    scenery: true
    state: { knocked: false }
    description: Oak, and black as a kettle. It has a letter box, and a pale patch where the knocker was.
    details:
      letter box|letterbox|box|patch: The flap has been wedged open, so that nothing could fail to go in.
    rules:
      - { on: [open, enter, push], run: go west }
      # The last knock of all is in scenes.yaml.
      - on: knock on front_door
        when: not during rain
        hint: [Which way up is that slate?, Rule 12 says what to do at the right house.]
        first:
          - { when: self.knocked, say: There is still nobody in. }
          - when: slate.clean
            set: { self.knocked: true }
            say: >-
              A 6 that has fallen on its head is a 9. You straighten your tie, knock twice, and wait a reasonable time.
              Nobody comes; but the door, which has been waiting a good deal longer, swings slowly open to the west.
            score: 5
          - You have not made sure of the number. The slate is covered in mud.

  meat_safe:
    aliases: [iron door, door, cupboard, rust]
    in: dairy
    scenery: true
    container: true
    open: false
    description: >-
      {if self.open}Its door hangs by one hinge.{else}Rust has sealed the door, but there is a gap where a lever might
      go.{end}
    rules:
      - on:
          - pry meat_safe
          - pry meat_safe with crowbar
          - pry open meat_safe
          - pry meat_safe open
          - open
          - unlock
          - use crowbar on meat_safe
        when: not self.open and has crowbar
        hint: [The safe needs a lever., Search the forge in the smithy.]
        set: { self.open: true }
        say: >-
          You set the crowbar in the gap and lean. The door gives with a shriek. Inside is a honey jar, with a card in
          it.
      - on: [pry meat_safe, open, pull, unlock]
        when: not self.open
        say: It is rusted shut. You need something to lever it with.
      - { on: [pry meat_safe, pry meat_safe with crowbar], when: self.open, say: It has had all the prying it needs. }
      - { on: close, say: It will never shut again. }

  jar:
    name: honey jar
    aliases: [wax, lid]
    in: meat_safe
    container: true
    transparent: true
    open: false
    description: Its lid was sealed with beeswax, by somebody who meant it to last.
    rules:
      - { on: attack jar, say: "It has lasted this long. You could simply OPEN it." }
      - { on: put $x in jar, when: x != card, say: It is too small to be any use. }

  card:
    name: postcard
    aliases: [card, note]
    in: jar
    state: { read: false }
    rules:
      - on: [examine, read]
        hint: [Somebody left word for the postman.]
        set: { self.read: true }
        say: >-
          "To the Postman. I am expecting a letter. I have stopped as long as I could but it is over the step now. Gone
          to High Intake with the bees: east over the water, through the quarry tunnel, then follow the wall north.
          *Please send it on.* Hester Raistrick (Miss)."
        score: 5

rules:
  - { on: knock, when: here == town_end, run: knock on front_door, else: There is no call to knock here. }
