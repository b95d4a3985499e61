clew: 1
title: The Borrowed Moon
intro: The museum has your grandmother's moonstone, and it closed an hour ago. Get the stone and get out.
show_exits: true
hands: 3
carry_limit: 10

vars:
  alarm_on: true
  cameras_on: true
secrets:
  code: { digits: 4 }
regions:
  public: [lobby, great_hall, egypt, rome, armoury, fossils, birds]
  staff_only: [staff_corridor, locker_room, security, office, workshop, archive]

rooms:
  washroom:
    description: You have been hiding here since five.
    details: { mirror: You look guilty. }
    exits: { east: cloakroom }
  cloakroom:
    description: Rows of pegs and a lost property box.
    details: { pegs: All bare. }
    exits: { east: lobby }
  lobby:
    description: Marble, and a ticket desk.
    exits:
      north: great_hall
      east: shop
      south: { say: The front doors are chained. }
  shop:
    name: Gift Shop
    description: Tea towels and a spinning rack.
    details: { towels|rack: Overpriced. }
    exits: { east: cafe }
  cafe:
    description: Chairs on tables. A vending machine hums.
    exits: { north: kitchen }
  kitchen:
    description: Steel counters.
  great_hall:
    description: A whale hangs over the staircase.
    details: { whale: Dusty., staircase: Grand. }
    exits:
      west: egypt
      east: fossils
      up: landing
      north: { to: staff_corridor, door: staff_door }
  egypt:
    name: Egyptian Gallery
    description: Gold and sand.
    exits: { north: rome, west: tomb }
  tomb:
    dark: true
    description: A painted chamber.
    details: { paintings: Geese and barley. }
  rome:
    name: Roman Gallery
    description: Noseless emperors around a grating.
    details: { emperors: They disapprove. }
    exits: { north: armoury }
  armoury:
    description: Steel on every wall.
  fossils:
    name: Fossil Hall
    description: A dinosaur rears to the ceiling.
    exits: { north: birds }
  birds:
    name: Bird Room
    description: A thousand glass eyes.
    exits: { north: closet }
  closet:
    name: Broom Closet
    description: It smells of polish.
  staff_corridor:
    description: Green lino.
    exits:
      west: locker_room
      east:
        to: security
        when: cap.worn and jacket.worn
        else: '"Uniformed staff only," calls the sergeant.'
      north: { to: office, door: office_door }
      down: basement
  locker_room:
    description: One locker is shut.
  security:
    name: Security Room
    description: A bank of monitors, with a switch.
    details: { monitors: Grey galleries. }
    rules:
      - { on: [remove cap, remove jacket], say: Not in front of the sergeant. }
  office:
    name: Curator's Office
    description: A portrait watches the desk.
    exits: { east: archive }
  archive:
    description: Boxes of labels.
  basement:
    description: Pipes.
    exits:
      west: boiler_room
      east: workshop
      north: { to: loading_bay, when: dog.fed, else: The dog bares its teeth. }
  boiler_room:
    dark: true
    description: Hot and ticking.
  workshop:
    description: Half a vase stands on the bench.
    details: { vase: The better half., bench: Gluey. }
  loading_bay:
    description: A roller shutter leads north.
    exits:
      north:
        to: alley
        door: shutter
        when: has moonstone
        else: Not without the stone.
  alley:
    description: Rain and freedom.
  landing:
    description: A balcony over the whale.
    exits:
      west: portraits
      east: clocks
      north: { to: anteroom, when: not cameras_on, else: A camera covers that arch. }
  portraits:
    name: Portrait Gallery
    description: Dead benefactors.
    exits: { west: costumes }
  costumes:
    name: Costume Gallery
    description: Headless dummies.
  clocks:
    name: Clock Room
    description: No two agree.
  anteroom:
    description: A keypad beside a steel gate.
    exits:
      north: { to: gem_room, door: gate }
  gem_room:
    description: Black velvet. A service chute opens in the floor.
    score: 5
    exits:
      down:
        to: basement
        one_way: true
        say: You slide a long way.

things:
  box: { name: lost property box, in: cloakroom, scenery: true, container: true }
  satchel: { in: box, holdall: true, wearable: true, aliases: [bag], score: 1 }
  umbrella: { in: box }
  ticket_desk: { in: lobby, scenery: true }
  coin: { under: ticket_desk }
  torch: { in: shop, switchable: true, light: self.on, droppable: false, description: You clip it to your cuff. }
  magnet: { name: fridge magnet, in: shop }
  postcard: { in: shop, description: The whale. }
  machine: { name: vending machine, in: cafe, scenery: true, description: One sausage roll is left. }
  sausage:
    name: sausage roll
    rules:
      - { on: eat, say: It is only fit for a dog. }
  string: { name: ball of string, in: kitchen }
  fishing_line: { name: magnet on a line }
  grating:
    {
      in: rome,
      scenery: true,
      description: "{if steel_key in nowhere}A steel key glints below. You could fish for it.{else}Dust.{end}",
    }
  steel_key: {}
  staff_door: { locked: true, key: steel_key }
  sarcophagus: { in: egypt, enterable: true, container: true, open: true }
  urn: { in: tomb, fixed: true, container: true, open: false }
  tiny_key: { in: urn, score: 2 }
  pike: { in: armoury, description: Ten feet long. }
  dinosaur:
    {
      in: fossils,
      scenery: true,
      description: "{if cap in nowhere}Some joker has put a cap on its head.{else}Bareheaded.{end}",
    }
  cap: { name: peaked cap, wearable: true }
  feather: { in: birds }
  overalls: { in: closet, wearable: true, plural: true, description: Nobody looks at a cleaner. }
  locker: { in: locker_room, scenery: true, container: true, locked: true, key: tiny_key }
  jacket: { name: uniform jacket, in: locker, wearable: true, score: 2 }
  guard:
    person: true
    pronoun: he
    route: [armoury, rome, egypt, great_hall, fossils, birds, fossils, great_hall, egypt, rome]
    topics:
      moonstone: '"Upstairs. Wired to the boiler room, that is."'
      dog: '"Anything for pastry."'
  sergeant:
    in: security
    person: true
    pronoun: she
    topics:
      office:
        words: [key, curator]
        once: true
        say: '"Water his fern, then." She tosses you a brass key.'
        move: { brass_key: player }
        score: 3
      cameras: '"Switch them off if you like. They give me a headache."'
  camera_switch: { name: switch, in: security, scenery: true }
  brass_key: {}
  office_door: { locked: true, key: brass_key }
  portrait: { in: office, scenery: true }
  memo: { behind: portrait, description: "Gate: {code}. Case key in the stopped clock." }
  ledger: { in: archive, fixed: true, description: "Moonstone: borrowed 1961. The plinth is weighted." }
  fuse_box: { in: boiler_room, fixed: true, description: One lever is marked GEM ALARM. }
  lever: { part_of: fuse_box }
  replica: { name: paste replica, in: workshop }
  dog: { in: basement, person: true, pronoun: it, state: { fed: false } }
  winder: { name: clock winder, in: dummy }
  dummy: { in: costumes, fixed: true, supporter: true }
  clock: { name: stopped clock, in: clocks, fixed: true, description: It wants winding. }
  silver_key: {}
  keypad: { in: anteroom, scenery: true, description: TYPE a number. }
  gate: { name: steel gate, locked: true }
  case:
    { name: glass case, in: gem_room, fixed: true, container: true, transparent: true, locked: true, key: silver_key }
  moonstone:
    in: case
    score: 10
    state: { freed: false }
    rules:
      - { on: take, when: reaches moonstone and not self.freed and alarm_on, say: A red beam crosses it. }
      - {
          on: take,
          when: reaches moonstone and not self.freed and replica not in case,
          say: The plinth would feel the loss of weight.,
        }
      - { after: take, set: { self.freed: true } }
  shutter: { name: roller shutter, open: false }

rules:
  - {
      on: put coin in machine,
      when: has coin,
      move: { coin: nowhere, sausage: here },
      score: 2,
      say: A sausage roll drops out.,
    }
  - on: [tie string to magnet, tie magnet to string]
    when: has string and has magnet
    move: { string: nowhere, magnet: nowhere, fishing_line: player }
    score: 3
    say: You have a fishing line.
    else: You need to hold both.
  - on: [put fishing_line in grating, fish in grating]
    when: has fishing_line and steel_key in nowhere
    move: { steel_key: player }
    score: 5
    say: Up comes a steel key.
    else: You catch nothing.
  - on: [hit dinosaur with pike, poke dinosaur with pike]
    when: has pike and cap in nowhere
    move: { cap: here }
    score: 3
    say: A cap tumbles down.
    else: It rattles.
  - { on: [push camera_switch, switch off camera_switch], set: { cameras_on: false }, score: 5, say: The monitors die. }
  - { on: pull lever, set: { alarm_on: false }, score: 5, say: A hum stops upstairs. }
  - { on: give sausage to dog, move: { sausage: nowhere }, set: { dog.fed: true }, score: 3, say: You have a friend. }
  - on: [wind clock, wind clock with winder]
    first:
      - { when: not has winder, say: You need a winder. }
      - { once: true, move: { silver_key: here }, score: 3, say: A cuckoo spits out a silver key. }
      - Cuckoo.
  - on: [type $w*, type $w* on keypad]
    first:
      - { when: not sees keypad, say: There is no keypad here. }
      - { when: w == code, set: { gate.locked: false }, score: 5, say: The gate unlocks. }
      - Buzz.
  - { on: take replica, when: replica in case and moonstone.freed, say: It is holding the plinth down. }
  - { on: lock staff_door, say: The guard would notice. }
  - { after: arrive alley, score: 10, win: The moon goes home in your pocket. }

each_turn:
  - when: guard in here and player not in sarcophagus and not overalls.worn and not (cap.worn and jacket.worn)
    say: '"Who is there?" You bolt for the washroom.'
    move: { player: washroom }
