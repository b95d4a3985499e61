clew: 1
title: The Wren in the Cage
intro: Your brother stole one radish, and the witch made him a wren. Mother says not to come home without him.
show_exits: true
hands: 4

vars:
  size: { start: usual, values: [tiny, usual, huge] }
  bargain: false
  freed: false
  tasks: { max: 3 }
  watered: false

liquids:
  water: {}
  moonlight: { description: Cold and silver. }

regions:
  indoors: [home, mill, mill_loft, kitchen, pantry]
  burrow: [root_passage, seed_store, nursery, mouse_court]
  heights: [ledge, crag, eyrie]
  market:
    rooms: [market_gate, fruit_row, bottle_row, tinker_row]
    rules:
      - { on: listen, say: '"Come buy, come buy!"' }
  marsh: [reeds, moon_pool]

rooms:
  home:
    name: Home
    description: A hearth, a table, a teapot.
    exits: { east: lane }
  lane:
    name: The Lane
    description: Home is west, the green east.
    exits:
      west: { to: home, when: size != huge, else: You would take the roof off. }
      east: green
  green:
    name: Village Green
    description: A well, and paths to the mill, the churchyard and the wood.
    exits:
      south: { to: mill, when: size != huge, else: You would take the roof off. }
      east: churchyard
      north: wood_edge
  churchyard:
    name: Churchyard
    description: Yews, and a mossy stone.
  mill:
    name: The Mill
    description: Flour on everything.
    exits: { up: mill_loft }
  mill_loft:
    name: Mill Loft
    description: Sacks.
  wood_edge:
    name: Edge of the Wood
    description: Something whimpers to the west.
    exits: { west: brambles, north: crossroads }
  brambles:
    name: Brambles
    description: Thorns on all sides.
  crossroads:
    name: Crossroads
    description: Four ways, and a fifth that is northeast.
    exits: { west: old_oak, north: brook, east: toadstool_ring, northeast: heath }
  old_oak:
    name: The Old Oak
    description: There is a mousehole in the roots.
    exits:
      in: { to: root_passage, when: size == tiny, else: You could get one finger in. }
      west: glade
  glade:
    name: Bluebell Glade
    description: The earth is soft here. A fox might DIG.
  root_passage:
    name: Root Passage
    description: Swept earth.
    exits: { north: seed_store, down: mouse_court }
  seed_store:
    name: Seed Store
    description: Barley, stacked like barrels.
  mouse_court:
    name: Mouse Court
    description: Glow-worms light a cotton-reel throne.
    exits: { east: nursery }
  nursery:
    name: Nursery
    description: Nineteen princes, asleep.
  toadstool_ring:
    name: Toadstool Ring
    description: Steps go down to lanterns and shouting.
    exits:
      down: { to: market_gate, when: size != huge, else: Your foot would plug the stair. }
  market_gate:
    name: Goblin Market
    description: A sign says ALL GOODS ONE PENNY.
    exits: { north: fruit_row, east: bottle_row, south: tinker_row }
  fruit_row:
    name: Fruit Row
    description: Everything is too ripe.
  bottle_row:
    name: Bottle Row
    description: Things bubble.
  tinker_row:
    name: Tinker Row
    description: Hooks and gewgaws.
  heath:
    name: The Heath
    description: A cliff to the north, a marsh to the east.
    exits: { north: cliff_foot, east: marsh_edge }
  cliff_foot:
    name: Foot of the Cliff
    description: Steps go up, each as tall as a barn.
    exits:
      up: { to: ledge, when: size == huge, else: They were cut for giants. }
  ledge:
    name: The Ledge
    description: Clouds about your knees.
    exits: { up: crag }
  crag:
    name: The Crag
    description: Wind. A nest lies east.
    exits: { east: eyrie }
  eyrie:
    name: The Eyrie
    description: A nest of whole trees.
  marsh_edge:
    name: Edge of the Marsh
    description: Mist to the east.
    exits:
      east:
        {
          to: reeds,
          when: freed and sees fox and size == usual,
          else: "You would want a guide with a nose, and to be your own size.",
        }
  reeds:
    name: Among the Reeds
    description: Pawprints mark the firm ground.
    exits: { east: moon_pool }
  moon_pool:
    name: The Moon Pool
    description: The moon lies in it, even at noon.
  brook:
    name: The Brook
    description: Stepping stones lead north. Trout idle under them.
    exits:
      north: { to: witch_gate, when: size != tiny, else: The stones are leagues apart. }
  witch_gate:
    name: The Bone Gate
    description: It is only chicken bones. The brook is south.
    exits:
      south: { to: brook, when: size != tiny, else: The stones are leagues apart. }
      north: garden
  garden:
    name: The Witch's Garden
    description: Radishes, with one gap.
    exits:
      north: { to: kitchen, when: size != huge, else: You would take the roof off. }
  kitchen:
    name: The Witch's Kitchen
    description: Smoke and a cauldron.
    exits: { east: pantry }
  pantry:
    name: The Witch's Pantry
    description: Jars that look back.

kinds:
  penny: { description: Thin silver. }
  ware:
    state: { sold: false }
    rules:
      - { on: take self, when: not self.sold, say: '"BUY it first!"' }
      - on: buy self
        first:
          - { when: self.sold, say: It is yours already. }
          - {
              when: has penny,
              move: { penny: nowhere, self: player },
              set: { self.sold: true },
              say: The goblin bites your penny and hands it over.,
            }
          - '"No penny, no sale."'

things:
  mother:
    {
      name: Mother,
      in: home,
      person: true,
      pronoun: she,
      topics: { brother: '"The witch lives north, over the brook."', money: '"Try the teapot."' },
    }
  table: { in: home, scenery: true, supporter: true }
  basket: { in: table, holdall: true }
  cheese: { in: table, edible: true, rules: [{ on: eat, say: Someone may want it more. }] }
  apple: { in: table, edible: true }
  shears: { in: mill_loft, plural: true }
  teapot: { in: home, scenery: true, container: true, open: false }
  old_penny: { kind: penny, in: teapot }
  bright_penny: { kind: penny }
  muddy_penny: { kind: penny }
  red_hood: { worn: true, description: A hand-me-down. }
  well: { in: green, scenery: true, source_of: water }
  stone: { in: churchyard, scenery: true, description: HE ATE THE GOBLINS' FRUIT. }
  worm: { under: stone }
  daisy: { in: churchyard }
  spectacles: { in: lane, plural: true, description: Floury. }
  miller:
    in: mill
    person: true
    pronoun: he
    description: He is squinting.
    topics:
      { trouble: '"{if spectacles in nowhere}None, thanks to you.{else}A penny for whoever finds my spectacles.{end}"' }
    rules:
      - on: give spectacles to miller
        move: { spectacles: nowhere, bright_penny: player }
        score: 5
        say: He blinks, and pays you a penny.
  horseshoe: { in: heath }
  acorn: { in: old_oak }
  snare:
    in: brambles
    fixed: true
    rules:
      - on: [cut snare, cut snare with shears]
        when: has shears
        set: { freed: true }
        move: { snare: nowhere }
        score: 5
        say: The fox shakes herself, and decides that you are hers.
        else: You need something sharp.
  fox:
    in: brambles
    person: true
    pronoun: she
    follows: freed and here not in burrow and here not in heights
    description: "{if freed}Red and pleased.{else}Caught by one foot.{end}"
    orders:
      - on: dig
        when: here == glade
        once: true
        move: { muddy_penny: glade }
        score: 5
        say: Earth flies. So does a penny.
        else: She yawns.
  fruit_goblin: { in: fruit_row, person: true, topics: { peach: '"Free, to you."' } }
  peach:
    in: fruit_row
    rules:
      - { on: eat, lose: Nothing else ever tastes of anything. You stay in the market for good. }
  bottle_goblin:
    { in: bottle_row, person: true, topics: { potions: '"Blue for less, red for more. They never run dry."' } }
  tinker: { in: tinker_row, person: true, topics: { mirror: '"Bring it back if it does not suit."' } }
  blue_potion:
    kind: ware
    in: bottle_row
    description: LESS, says the label.
    rules:
      - on: drink self
        first:
          - { when: not has self, say: You are not holding it. }
          - { when: not has red_potion, say: Not without the red one to bring you back. }
          - { when: size == tiny, say: There would be nothing left. }
          - { when: here in heights or here in marsh, say: This is no place to be small. }
          - { when: size == huge, set: { size: usual }, say: You sink to your own size. }
          - { set: { size: tiny }, say: You dwindle to a mouse's height with all you carry. }
  red_potion:
    kind: ware
    in: bottle_row
    description: MORE, says the label.
    rules:
      - on: drink self
        first:
          - { when: not has self, say: You are not holding it. }
          - { when: not has blue_potion, say: Not without the blue one to bring you back. }
          - { when: size == huge, say: You would bump the moon. }
          - { when: here in burrow or here in marsh, say: This is no place to grow. }
          - { when: size == tiny, set: { size: usual }, say: You shoot up to your own size. }
          - { when: here in indoors or here in market, say: Not under a roof. }
          - { set: { size: huge }, say: The treetops drop past your belt. }
  fishing_rod: { kind: ware, in: tinker_row }
  mirror:
    kind: ware
    in: tinker_row
    description: It shows you older.
    rules:
      - {
          on: buy self,
          when: not self.sold and not (blue_potion.sold and red_potion.sold and fishing_rod.sold),
          say: '"Needs before wants," says the tinker, oddly honest.',
        }
  trout: { aliases: [fish] }
  queen:
    name: mouse queen
    in: mouse_court
    person: true
    pronoun: she
    description: "{if thimble in queen}She is crowned with a thimble.{else}She is full.{end}"
    topics: { thimble: '"We would abdicate for cheese."' }
    rules:
      - on: give cheese to queen
        move: { cheese: nowhere, thimble: player }
        score: 5
        say: She abdicates at once. The thimble is yours.
  thimble: { in: queen, concealed: true }
  eagle:
    in: eyrie
    person: true
    topics: { feather: '"One feather, one trout."' }
    rules:
      - on: give trout to eagle
        move: { trout: nowhere, feather: player }
        score: 5
        say: He gulps, and pulls you a feather.
  feather: { name: golden feather, in: eagle, concealed: true }
  pool: { in: moon_pool, scenery: true, source_of: moonlight }
  jug: { in: pantry, vessel: true }
  broom: { in: garden, description: It is asleep. }
  cauldron: { in: kitchen, scenery: true }
  cage: { in: kitchen, fixed: true, container: true, transparent: true, locked: true, key: bone_key }
  wren: { in: cage, aliases: [brother, bird], description: It has your brother's ears., score: 5 }
  bone_key: { in: witch, concealed: true }
  witch:
    in: kitchen
    person: true
    pronoun: she
    topics:
      brother:
        words: [wren, tasks]
        set: { bargain: true }
        say: '"Three tasks. My thimble, from the mice. A golden feather. And moonlight for my cauldron."'
    rules:
      - on: [give thimble to witch, give feather to witch]
        when: not bargain
        say: '"Ask me about your brother first. There is a way of doing things."'
      - {
          on: give thimble to witch,
          move: { thimble: nowhere },
          set: { tasks: tasks + 1 },
          score: 10,
          say: '"Hm," she says.',
        }
      - {
          on: give feather to witch,
          move: { feather: nowhere },
          set: { tasks: tasks + 1 },
          score: 10,
          say: '"Ha," she says.',
        }

rules:
  - on: [fish, catch trout?]
    first:
      - { when: here != brook, say: No fish here. }
      - { when: not has fishing_rod or not has worm, say: You need a rod and bait. }
      - random:
          - A nibble. No more.
          - { move: { worm: nowhere, trout: player }, score: 5, say: A trout! }
  - after: pour moonlight in cauldron
    when: not watered
    set: { watered: true, tasks: tasks + 1 }
    score: 10
    say: The kitchen turns silver.
  - on: [whistle, call fox?]
    when: freed and here not in burrow and here not in heights
    move: { fox: here }
    say: The fox is at your heel.
    else: Nobody comes.
  - on: give wren to mother
    when: size == usual
    score: 20
    win: She kisses it, and there he stands, still smelling of radish.
    else: '"Not until you are a proper size."'

each_turn:
  - when: tasks == 3 and sees witch
    once: true
    move: { bone_key: player }
    say: '"That is three, drat you." She throws you a key. "His mother must do the rest."'
