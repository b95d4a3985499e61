clew: 1
title: Death at Saltmarsh End
intro: Sir Aldous is dead in his library, and you are the only detective in the village. The tide will not keep the murderer for ever.
show_exits: true
hands: 4
liquids:
  ale: {}
  water: {}
vars:
  dog_friend: false
  knows_quarrel: false
  knows_island: false
  has_warrant: false
  paid: false
  crossed: false
  regular: false
regions:
  village: [high_street, green, church_lane, quay]
  grounds: [drive, rose_garden, stable_yard]
kinds:
  shilling: { description: The King's head. }
  clue: { score: 5 }
counts:
  evidence: { within: player, of: clue }
rooms:
  hall:
    { description: Antlers., exits: { east: library, west: drawing_room, north: kitchen, up: landing, south: drive } }
  library: { description: A chalk outline. }
  drawing_room: { description: Chintz., exits: { west: conservatory } }
  conservatory: { description: Ferns. }
  kitchen: { description: A black range., exits: { down: wine_cellar } }
  wine_cellar:
    description: Empty bins.
    dark: true
    rules:
      - { on: [drop $x, switch off torch], say: Not down here among the rats. }
  landing:
    { description: Linen and whispers., exits: { east: { to: nephews_room, door: bedroom_door }, west: boxroom } }
  nephews_room: { description: He left in a hurry. }
  boxroom: { description: Trunks. }
  drive: { description: Gravel., exits: { east: rose_garden, west: stable_yard, south: high_street } }
  rose_garden: { description: One bed has been disturbed. }
  stable_yard: { description: No horses now. }
  high_street: { description: Bow windows., exits: { east: pub, west: butchers, south: green } }
  pub: { description: The Eel and Lantern. A pint is a shilling. }
  butchers: { description: Sausages are a shilling and so are pies. }
  green: { description: Ducks., exits: { east: police_house, west: church_lane, south: quay } }
  police_house: { description: A blue lamp. }
  church_lane: { description: Elms., exits: { west: vestry } }
  vestry: { description: Registers. }
  quay:
    description: The ferry lies at the steps.
    exits:
      south:
        to: island_slip
        one_way: true
        when: paid and has_warrant and evidence == 3
        set: { crossed: true }
        say: The ferryman lands you and pulls away before the tide turns.
        else: It is one crossing only. You want your fare paid, a warrant, and all three proofs about you.
  island_slip: { description: Weed and mist., exits: { south: dunes } }
  dunes: { description: Marram grass., exits: { east: oyster_shed, south: tower_foot } }
  oyster_shed: { description: Shells. }
  tower_foot:
    {
      description: A Martello tower with its door twelve feet up.,
      exits: { up: { to: gun_room, when: ladder in tower_foot, else: You need something to stand against the wall. } },
    }
  gun_room: { description: A camp bed., exits: { up: tower_roof } }
  tower_roof: { description: Nowhere further to run. }
things:
  bag: { name: Gladstone bag, in: player, holdall: true }
  shillings: { kind: shilling, count: 3, in: desk }
  desk: { in: library, fixed: true, container: true, open: false }
  torch: { in: boxroom, switchable: true, light: self.on }
  bottle: { kind: clue, name: poison bottle, in: wine_cellar }
  letter: { kind: clue, behind: mirror }
  glove: { kind: clue }
  mirror: { in: nephews_room, fixed: true }
  bedroom_door: { locked: true, key: bedroom_key }
  bedroom_key: { in: maid, concealed: true }
  range: { in: kitchen, scenery: true }
  tankard: { in: pub, vessel: true }
  pump: { in: stable_yard, fixed: true, source_of: water }
  sausages: { plural: true }
  pie: { edible: true }
  ladder: { in: oyster_shed }
  widow:
    name: Lady Maud
    in: drawing_room
    person: true
    pronoun: she
    talk: menu
    topics:
      husband: { say: '"He meant to change his will."', unlocks: [will] }
      will: { hidden: true, say: '"He and Rupert had words. The maid heard."', set: { knows_quarrel: true } }
      weather: '"Seasonable."'
  maid:
    person: true
    pronoun: she
    route: [kitchen, kitchen, hall, landing, landing, hall]
    topics:
      quarrel:
        {
          when: knows_quarrel,
          once: true,
          words: [rupert],
          move: { bedroom_key: player },
          say: She bursts into tears and gives you his key.,
        }
      cook: '"Given notice."'
  vicar:
    {
      person: true,
      pronoun: he,
      wanders: village,
      topics: { sin: '"Against it."', sexton: '"He sees everything, and is always thirsty."' },
    }
  sexton:
    in: vestry
    person: true
    pronoun: he
    topics:
      rupert: { when: not knows_island, say: '"Dry work, remembering."' }
  sergeant:
    in: police_house
    person: true
    pronoun: he
    topics:
      warrant:
        {
          when: knows_island and evidence == 3,
          set: { has_warrant: true },
          say: He telephones the magistrate.,
          else: '"Three proofs and his whereabouts, miss."',
        }
  ferryman: { in: quay, person: true, pronoun: he, topics: { fare: '"A shilling."' } }
  terrier:
    in: stable_yard
    person: true
    pronoun: it
    aliases: [dog]
    follows: dog_friend and not crossed
    orders:
      - {
          on: dig,
          when: dog_friend and here == rose_garden,
          once: true,
          move: { glove: rose_garden },
          say: Earth flies. A glove!,
          else: He scratches himself.,
        }
  rupert:
    name: Rupert
    in: tower_roof
    person: true
    pronoun: he
    state: { saw_glove: false, saw_letter: false, saw_bottle: false }
scenes:
  fog:
    begins: crossed
    ends: player in tower_roof
    start: Fog closes behind you.
    each_turn: "{cycle}A curlew cries.{or}{end}"
    end: You climb out above the fog.
  showdown:
    begins: player in tower_roof
    start: '"Prove it," says Rupert.'
    rules:
      - { on: show glove to rupert, set: { rupert.saw_glove: true }, say: He pales. }
      - { on: show letter to rupert, set: { rupert.saw_letter: true }, say: He sways. }
      - { on: show bottle to rupert, set: { rupert.saw_bottle: true }, say: He groans. }
      - {
          on: [accuse rupert, arrest rupert],
          when: rupert.saw_glove and rupert.saw_letter and rupert.saw_bottle,
          win: He holds out his wrists.,
          else: He laughs.,
        }
rules:
  - on: buy sausages?
    first:
      - { when: here != butchers, say: Not here. }
      - { when: dog_friend or sausages not in nowhere, say: Sold out. }
      - { when: has shillings_1, move: { shillings_1: nowhere, sausages: player }, say: A shilling. }
      - { when: has shillings_2, move: { shillings_2: nowhere, sausages: player }, say: A shilling. }
      - { when: has shillings_3, move: { shillings_3: nowhere, sausages: player }, say: A shilling. }
      - You have no money.
  - { on: buy pie?, say: The pies are all spoken for. }
  - on: [buy pint, buy beer]
    first:
      - { when: here != pub or not has tankard, say: You need the pub and a tankard. }
      - { when: tankard.liquid != nothing, say: The tankard is full. }
      - { when: regular, set: { tankard.liquid: ale }, say: '"On the house, miss."' }
      - {
          when: has shillings_1,
          move: { shillings_1: nowhere },
          set: { tankard.liquid: ale, regular: true },
          say: A shilling.,
        }
      - {
          when: has shillings_2,
          move: { shillings_2: nowhere },
          set: { tankard.liquid: ale, regular: true },
          say: A shilling.,
        }
      - {
          when: has shillings_3,
          move: { shillings_3: nowhere },
          set: { tankard.liquid: ale, regular: true },
          say: A shilling.,
        }
      - You have no money.
  - {
      on: give tankard to sexton,
      when: tankard.liquid == ale,
      set: { tankard.liquid: nothing, knows_island: true },
      score: 5,
      say: '"Rowed out to the tower, he did."',
      else: He looks into it sadly.,
    }
  - { on: give sausages to terrier, move: { sausages: nowhere }, set: { dog_friend: true }, say: You have a friend. }
  - {
      on: give $x:shilling to ferryman,
      when: not paid,
      move: { x: nowhere },
      set: { paid: true },
      say: He bites it.,
      else: '"You have paid."',
    }
