clew: 1
title: The Duke's Taster
show_exits: true
intro:
  - "THE DUKE'S TASTER, an intrigue in several courses."
  - "For nine years you have had the best job in Valmarina. Tonight the candied quince had a faint note of mouse, and now you cannot feel your toes. The Duke has thanked you warmly and gone to bed. You have about three hours. (PULSE tells you how you are doing.)"
start: banquet_hall

vars:
  cured: false
  sitting: false
  friend: false
  flask_sold: false
  brewed: false
  wanted: { start: 0, max: 4 }

secrets:
  motto: { value: festina }

timers:
  poison:
    turns: 180
    lose: "The cold reaches your heart. Your last thought is that it needed a little more cinnamon."
  session:
    turns: 200
    running: false
    set: { sitting: false }
    move: { apothecary: shop, judge: nowhere, chamberlain: nowhere }
    say: "A handbell rings in the palace. The Council has risen, and its members go home."

liquids:
  vinegar: { drinkable: false, description: "It was a great wine, under the last duke but two." }

counts:
  proofs: { within: player, of: [register, phial, letter] }

regions:
  palace:
    rooms:
      [
        banquet_hall,
        servery,
        kitchen,
        scullery,
        wine_cellar,
        laundry,
        grand_stair,
        gallery,
        council_chamber,
        bell_loft,
        study,
        music_room,
        courtyard,
        gatehouse,
      ]
    rules:
      - { on: listen, say: "Behind every curtain, somebody is keeping very still." }
  streets: [piazza, colonnade, fish_market, bridge, alley, quayside]

rooms:
  banquet_hall:
    name: Banqueting Hall
    description: "Eighty chairs have been pushed back in a hurry. The servery is west and the grand stair east."
    exits: { west: servery, east: grand_stair }
  servery:
    name: Servery
    description: "Your stool is here, and the hatch through which your fate was passed."
    exits: { down: kitchen }
  kitchen:
    name: Great Kitchen
    description: "The spits have stopped. The scullery is west, the laundry south, and the cellar below."
    exits:
      west: scullery
      south: laundry
      down: { to: wine_cellar, door: cellar_door }
  scullery:
    name: Scullery
    description: "Nobody has dared to wash anything."
  wine_cellar:
    name: Wine Cellar
    dark: true
    description: "Forty good casks, and one that has turned."
  laundry:
    name: Laundry
    description: "The palace takes in the convent's washing, as a penance. A door leads east to the courtyard."
    exits: { east: courtyard }
  grand_stair:
    name: Grand Stair
    description: "It was built to make ambassadors breathless. The gallery is above, and the courtyard south."
    exits: { up: gallery, south: courtyard }
  gallery:
    name: Gallery of Dukes
    description: "Eleven portraits, none of an old man. The Council meets to the north, the Chamberlain works to the east, and there is a music room west."
    details: { portraits|dukes: "Mushrooms, figs, a glove, figs again." }
    exits:
      north: council_chamber
      east: { to: study, door: study_door }
      west: music_room
  music_room:
    name: Music Room
    description: "A virginal stands open, with a song on the desk."
  council_chamber:
    name: Council Chamber
    description: "{if sitting}The Council is sitting, with nightshirts under its robes.{else}Twelve empty chairs, which fill when the bell upstairs is rung.{end}"
    exits: { up: bell_loft }
  bell_loft:
    name: Bell Loft
    description: "Any citizen may ring the Bell of Grievance. The Council must then come, guildsmen and all, and nobody may leave for well over three hours."
  study:
    name: Chamberlain's Study
    dark: true
    description: "The shutters are nailed. Everything is at right angles to everything else."
  courtyard:
    name: Courtyard
    description: "A bronze dolphin dribbles into a basin. The gatehouse is south."
    exits: { south: gatehouse }
  gatehouse:
    name: Gatehouse
    description: "The city lies south, beyond a halberd."
    exits:
      south: { to: piazza, when: guard.satisfied, else: "'Nobody leaves without the steward's pass,' says the guard." }
  piazza:
    name: Piazza
    description: "Pigeons sleep along the cornices. A colonnade runs east, the fish market is west, and the bridge is south."
    exits: { east: colonnade, west: fish_market, south: bridge }
  colonnade:
    name: Colonnade
    description: "Two lamps are burning, under a gilt serpent to the north and three gilt balls to the east."
    exits: { north: shop, east: pawnshop }
  shop:
    name: At the Sign of the Serpent
    description: "Blue jars go up to the ceiling, where there is a crocodile.{if sitting} A card on the counter says GONE TO COUNCIL.{end}"
    details: { crocodile: "It looks better than you feel." }
  pawnshop:
    name: Pawnshop
    description: "Half the nobility's furniture, in better condition than they kept it."
  fish_market:
    name: Fish Market
    description: "Wet slabs, and cats. An alley goes north, and the quay is west."
    exits: { north: alley, west: quayside }
  alley:
    name: Alley of the Five Knives
    description: "There are only three now. A drainpipe goes up the wall."
    exits: { up: rooftop }
  rooftop:
    name: Rooftop
    description: "Somebody small lives here, between two chimneys."
  quayside:
    name: Quayside
    description: "The lagoon slaps at the steps. A furnace glows to the south."
    exits: { south: glassworks }
  glassworks:
    name: Glassworks
    description: "The fire is never let out, so neither is the glassblower. Flasks are one ducat."
  bridge:
    name: Bridge of Second Thoughts
    description: "It bends in the middle. The convent is to the south."
    exits: { south: convent_gate }
  convent_gate:
    name: Convent Gate
    description: "A short-sighted eye is looking through a grille."
    exits:
      south: { to: cloister, when: habit.worn, else: "'Sisters only,' says the eye." }
  cloister:
    name: Cloister
    description: "Four walks round a well. The garden is east, and the chapel south."
    exits:
      east: { to: garden, door: garden_gate }
      south: chapel
  chapel:
    name: Chapel
    description: "Saint Orsola holds her own head with an air of having seen worse. Steps go down."
    exits: { down: ossuary }
  ossuary:
    name: Ossuary
    dark: true
    description: "The late sisters are arranged by size. The last gardener still has her apron on."
  garden:
    name: Physic Garden
    score: 3
    description: "Everything here will either cure you or save you the trouble."

things:
  table: { in: banquet_hall, scenery: true, supporter: true }
  candlestick:
    in: table
    aliases: [candle]
    light: true
    description: "Good wax, which will last longer than you."
    rules:
      - { on: put candlestick in $y, say: "The palace has enough trouble without a fire." }
  peacock_feather: { in: table, description: "Left over from the second course." }
  marzipan:
    name: marzipan swan
    in: table
    description: "You tasted its tail, and can vouch for it."
    rules:
      - { on: eat, say: "You have gone off sweets." }
  stool: { in: servery, fixed: true, enterable: true }
  spoon: { name: silver spoon, in: player, description: "Your badge of office. It has done you no good at all." }
  steward:
    person: true
    pronoun: he
    route: [servery, servery, banquet_hall, grand_stair, banquet_hall]
    description: "He is going round and round, counting the forks."
    topics:
      pass:
        {
          words: [gate, guard],
          once: true,
          move: { pass: player },
          say: "'An apothecary? Yes, go. Try not to die in livery.' He writes you a pass.",
        }
      wages:
        {
          words: [money],
          once: true,
          move: { ducats_1: player, ducats_2: player },
          say: "He pays you two ducats, which brings you up to midnight.",
        }
      quince: "'The Chamberlain carried it up himself. So obliging.'"
  pass: { description: "Let the bearer out. He need not be let back." }
  ducats: { count: 2, name: ducat, in: treasury }
  treasury: { container: true }
  cook:
    in: kitchen
    person: true
    pronoun: she
    talk: menu
    topics:
      quince: { say: "'It was wholesome when it left me! What's left is in the slops.'", unlocks: [chamberlain] }
      chamberlain: { hidden: true, say: "'Hides his key in the music room, and hums his passwords.'" }
      cellar:
        {
          once: true,
          set: { cellar_door.locked: false },
          say: "She unlocks it for you. 'Have anything you like, you poor lamb.'",
        }
  cellar_door: { locked: true }
  cask: { name: sour cask, in: wine_cellar, fixed: true, source_of: vinegar }
  slop_pail: { in: scullery, fixed: true, container: true, open: false, aliases: [slops] }
  quince:
    in: slop_pail
    score: 3
    description: "With your own tooth marks."
    rules:
      - { on: [eat, taste], say: "Your first opinion stands." }
  hamper: { in: laundry, fixed: true, container: true, open: false }
  habit:
    name: nun's habit
    in: hamper
    wearable: true
    description: "Cut for a tall sister, and very concealing."
    rules:
      - {
          on: remove,
          when: here == cloister or here == chapel or here == ossuary or here == garden,
          say: "In here? There would be screaming.",
        }
  stocking: { name: odd stocking, in: hamper, description: "Purple. The bishop's, one supposes." }
  virginal: { in: music_room, fixed: true, description: "It stands a little way out from the wall." }
  study_key: { behind: virginal }
  song:
    {
      in: music_room,
      scenery: true,
      description: "A dreary air in the Chamberlain's hand. It has only one word, which is {motto}.",
    }
  lute: { in: music_room, description: "Your fingers are too numb." }
  study_door: { locked: true, key: study_key }
  cabinet:
    {
      in: study,
      fixed: true,
      container: true,
      locked: true,
      description: "It has a letter lock. You can SPELL a word on it.",
    }
  phial:
    {
      name: green phial,
      in: cabinet,
      score: 5,
      description: "It smells faintly of mouse.",
      rules: [{ on: drink, say: "Once was enough." }],
    }
  letter:
    { in: cabinet, score: 5, description: "The Duke's cousin promises the Chamberlain a province, 'after dessert'." }
  guard:
    in: gatehouse
    person: true
    pronoun: he
    state: { satisfied: false }
    topics:
      pass: "'From the steward. He's upstairs with the forks.'"
  urchin:
    person: true
    pronoun: she
    route: [alley, fish_market, piazza, fish_market]
    description: "About eight, and thin as a lockpick."
    topics:
      money: { words: [ducat, ducats], say: "'What ducat? And it isn't on the roof.'" }
  hoard: { name: old boot, in: rooftop, fixed: true, container: true }
  cat: { person: true, pronoun: it, wanders: [fish_market, quayside], description: "It tastes nothing for anybody." }
  fish_head: { in: fish_market, description: "It has your expression." }
  glassblower:
    in: glassworks
    person: true
    pronoun: he
    topics:
      flask: "'One ducat. BUY it or stop breathing on it.'"
  flask: { vessel: true, description: "As thin as an excuse." }
  pawnbroker:
    in: pawnshop
    person: true
    pronoun: he
    topics:
      bezoar: "'From a Persian goat of good family. To BUY it you would need a ducat, and that spoon.'"
  bezoar: { state: { sold: false }, description: "A brown stone. Best not to think where it has been." }
  apron: { in: ossuary, fixed: true, container: true }
  garden_key: { in: apron }
  garden_gate: { locked: true, key: garden_key }
  rue:
    name: sprig of rue
    in: garden
    score: 3
    rules:
      - { on: eat, say: "Raw, it would only make you sorry." }
  apothecary:
    name: Maestro Fenn
    aliases: [apothecary]
    in: shop
    person: true
    pronoun: he
    description: "He wears the chain of a guild councillor over a scorched dressing gown."
    topics:
      antidote:
        {
          words: [poison, cure],
          say: "'Bring to my counter what you ate, a sprig of rue, a bezoar and a flask of vinegar. I can do nothing away from my furnace.'",
        }
      council: "'If that bell rings I must drop everything and go. It is the law.'"
      buyer:
        {
          words: [register, customer],
          when: cured,
          once: true,
          move: { register: player },
          score: 5,
          say: "'Since you are going to live, you had better have my poison register. See who has been troubled with rats.'",
        }
  register: { description: "One green phial, to the Lord Chamberlain." }
  antidote:
    aliases: [draught]
    droppable: false
    description: "It is grey, and moves by itself."
    rules:
      - on: drink
        move: { antidote: nowhere }
        set: { cured: true }
        stop: poison
        score: 15
        say: "It is the worst thing that you have ever had in your mouth. Then your toes come back, one by one. Now, who was the buyer?"
  bell:
    in: bell_loft
    fixed: true
    rules:
      - on: [ring, pull]
        first:
          - { when: sitting, say: "They are here already, and cross." }
          - {
              when: not cured,
              say: "That would shut the only apothecary in the city in a meeting for longer than you have to live. Cure first, justice afterwards.",
            }
          - set: { sitting: true }
            move: { apothecary: council_chamber, judge: council_chamber, chamberlain: council_chamber }
            start: session
            say: "The note goes out over the roofs. All across Valmarina, councillors grope for their slippers."
  judge:
    person: true
    pronoun: she
    topics:
      proof:
        {
          words: [evidence],
          say: "'The purchase, the poison and the reason. With those you may ACCUSE whom you like.'",
        }
  chamberlain:
    person: true
    pronoun: he
    description: "He seems put out to see you standing."

scenes:
  numbness:
    ends: cured
    each_turn:
      - { when: poison == 140, say: "The cold has reached your knees." }
      - { when: poison == 90, say: "The cold has reached your belt." }
      - { when: poison == 40, say: "Your fingers belong to somebody else." }
      - { when: poison < 12, say: "Your heart stumbles." }
  appetite:
    begins: cured
    start: "You notice, with some surprise, that you are hungry."
    rules:
      - { on: sleep, say: "And taste his breakfast tomorrow? Not until this is settled." }

rules:
  - { on: pulse, free: true, say: "{if cured}As steady as a clock.{else}You give yourself {poison} minutes.{end}" }
  - on: [show pass to guard, give pass to guard]
    move: { pass: nowhere }
    set: { guard.satisfied: true }
    say: "He reads it upside down and raises the halberd."
  - on: give marzipan to urchin
    move: { marzipan: nowhere }
    set: { friend: true }
    score: 2
    say: "She bites its head off. 'All right. You're off the list.'"
  - on: buy flask?
    first:
      - { when: not sees glassblower or flask_sold, say: "There is none for sale." }
      - {
          when: has ducats,
          move: { ducats: nowhere, flask: player },
          set: { flask_sold: true },
          say: "It is still warm.",
        }
      - "'One ducat.'"
  - on: buy bezoar?
    first:
      - { when: not sees pawnbroker or bezoar.sold, say: "There is none for sale." }
      - {
          when: has ducats and has spoon,
          move: { ducats: nowhere, spoon: nowhere, bezoar: player },
          set: { bezoar.sold: true },
          score: 5,
          say: "He bites the ducat, and looks at the spoon, and decides not to.",
        }
      - "'A ducat and the spoon.'"
  - on: give $x to apothecary
    first:
      - { when: here != shop, say: "'Not here! I can do nothing away from my furnace.'" }
      - { when: x == flask and flask.liquid != vinegar, say: "'With vinegar in it, if you please.'" }
      - {
          when: x == quince or x == rue or x == bezoar or x == flask,
          move: { x: nowhere },
          set: { wanted: wanted + 1 },
          say: "He sniffs {the x} and adds it to the mortar.",
        }
      - "'That is of no medical interest.'"
  - on: [spell $w*, spell $w* on cabinet]
    first:
      - { when: not sees cabinet, say: "You see nothing to spell it on." }
      - {
          when: w == motto,
          set: { cabinet.locked: false, cabinet.open: true },
          say: "The rings line up. In the cabinet you see {list cabinet}.",
        }
      - "The cabinet keeps its counsel."
  - on: accuse $x
    first:
      - { when: not sees judge, say: "Save it for the Council." }
      - { when: x != chamberlain, say: "The judge asks whether you are still feverish." }
      - {
          when: proofs < 3,
          say: "'The purchase, the poison and the reason,' says the judge. 'You have {proofs} of the three.'",
        }
      - {
          score: 20,
          win: "The Chamberlain says that the phial holds cough mixture. The judge invites him to prove it. After a long pause he asks for a lawyer, and you ask for a post in the library.",
        }

each_turn:
  - when: wanted == 4 and not brewed
    set: { brewed: true }
    move: { antidote: player }
    say: "He pounds, boils, strains and swears, and puts the antidote into your hand."
  - when: urchin in here and has ducats and not friend and not visited rooftop
    move: { ducats: hoard }
    say: "The urchin bumps into you and begs your pardon. Something clinks on a roof, and you are a ducat lighter."
