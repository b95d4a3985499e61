clew: 1
title: Out of Office
intro: >
  It is ten past four on Friday, and your flight is at nine. All you need is to get your holiday form signed, stamped
  and copied, and to hand Human Resources the copy. People have done it. There is a plaque.
show_exits: true
vars:
  lift_at: { place: second_lobby }
regions:
  ground_floor: [reception, ground_lobby, canteen, post_room, loading_bay]
  first_floor: [first_lobby, accounts, it_desk, break_area, first_corridor]
  second_floor: [second_lobby, open_plan, kitchenette, copy_room, fishbowl]
kinds:
  coin: { description: Fifty pence. }
  colleague: { person: true }
  furniture: { fixed: true, container: true, open: false }
rooms:
  cubicle:
    name: Your Cubicle
    description: Three and a half walls. The office is south.
    exits: { south: open_plan }
  open_plan:
    name: Open Plan
    description: An acre of grey. The lift lobby is south, the kitchenette west, the copy room east and the Fishbowl northeast.
    exits:
      {
        south: second_lobby,
        west: kitchenette,
        east: copy_room,
        northeast: fishbowl,
        northwest: { to: boss_office, door: glass_door },
      }
  kitchenette:
    name: Kitchenette
    description: More notices than cups.
  copy_room:
    name: Copy Room
    description: Warm, with a smell of ozone and defeat. The stationery cupboard is east.
    exits: { east: { to: stationery_cupboard, door: cupboard_door } }
  stationery_cupboard:
    name: Stationery Cupboard
    description: The riches of the earth.
  fishbowl:
    name: The Fishbowl
    description: A meeting room. The whiteboard says SYNERGY? and has done since 2019.
  boss_office:
    name: Martin's Office
    description: Martin's door is always open, in a sense that does not involve the door.
  second_lobby:
    name: Second Floor Lobby
    description: The lift is south. The stairs are closed for a risk assessment.
    exits:
      south: { to: lift, one_way: true, set: { lift_at: second_lobby } }
  lift:
    name: Lift
    description: "You can PRESS BASEMENT, GROUND, ONE, TWO or THREE. The doors, to the north, are open on {lift_at}."
    exits:
      north: { to: lift_at }
    rules:
      - { on: press basement, set: { lift_at: basement_lobby }, say: '"Basement," says the lift, sadly.' }
      - { on: press ground, set: { lift_at: ground_lobby }, say: '"Ground floor."' }
      - { on: press one, set: { lift_at: first_lobby }, say: '"First floor."' }
      - { on: press two, set: { lift_at: second_lobby }, say: '"Second floor."' }
      - {
          on: press three,
          when: has gold_pass,
          set: { lift_at: third_lobby },
          say: '"Executive floor," breathes the lift.',
          else: '"I think not," says the lift. It wants a gold pass.',
        }
  first_lobby:
    name: First Floor Lobby
    description: The lift is south. Accounts is west, IT east, and a corridor runs north.
    exits:
      south: { to: lift, one_way: true, set: { lift_at: first_lobby } }
      west: accounts
      east: it_desk
      north: first_corridor
  accounts:
    name: Accounts
    description: Hushed, like a church with a deficit.
  it_desk:
    name: IT Helpdesk
    description: A sign asks whether you have raised a ticket. The server room is east.
    exits: { east: { to: server_room, door: server_door } }
  server_room:
    name: Server Room
    description: The only cool place in the company.
  first_corridor:
    name: Corridor of Values
    description: Posters of eagles. The break area is west and Human Resources north.
    exits: { west: break_area, north: { to: hr_office, door: hr_door } }
  break_area:
    name: Break Area
    description: A sofa in the brand colour.
  hr_office:
    name: Human Resources
    description: There is a box of tissues, bolted down.
  ground_lobby:
    name: Ground Floor Lobby
    description: The lift is south. Reception is north, the canteen west and the post room east.
    exits:
      south: { to: lift, one_way: true, set: { lift_at: ground_lobby } }
      north: reception
      west: canteen
      east: post_room
  reception:
    name: Reception
    description: A rubber plant and a tannoy, with which you could PAGE someone. The car park is north.
    exits: { north: car_park }
  car_park:
    name: Car Park
    description: Freedom is just over there. The smokers' shelter is east.
    exits: { east: shelter }
  shelter:
    name: Smokers' Shelter
    description: Where the decisions are made.
  canteen:
    name: Canteen
    description: Shut. The kitchen is west.
    exits: { west: { to: canteen_kitchen, door: kitchen_door } }
  canteen_kitchen:
    name: Canteen Kitchen
    description: It is better not to have seen this.
  post_room:
    name: Post Room
    description: Parcels for people who left. The loading bay is east.
    exits: { east: loading_bay }
  loading_bay:
    name: Loading Bay
    description: Pallets and a draught.
  basement_lobby:
    name: Basement Lobby
    description: The lift is south. Facilities is west, the archive east and the boiler room north.
    exits:
      south: { to: lift, one_way: true, set: { lift_at: basement_lobby } }
      west: facilities
      east: { to: archive, door: archive_door }
      north: boiler_room
  facilities:
    name: Facilities
    description: Where chairs go to die.
  boiler_room:
    name: Boiler Room
    description: Someone has been living here, quite nicely.
  archive:
    name: Archive
    description: Everything from before the office went paperless, and twice as much from since.
  third_lobby:
    name: Executive Lobby
    description: Real plants. The lift is south, the boardroom west, the washroom east and the director's suite north.
    exits:
      south: { to: lift, one_way: true, set: { lift_at: third_lobby } }
      west: boardroom
      east: exec_washroom
      north: { to: suite, door: walnut_door }
  boardroom:
    name: Boardroom
    description: Twelve chairs and one opinion. A terrace lies west.
    exits: { west: terrace }
  terrace:
    name: Roof Terrace
    description: A putting green. You can see the airport.
  exec_washroom:
    name: Executive Washroom
    description: The towels are made of towel.
  suite:
    name: Director's Suite
    description: She has been in Lisbon since the merger.
things:
  desk: { in: cubicle, scenery: true, supporter: true }
  drawer: { part_of: desk, container: true, open: false }
  form:
    name: holiday form
    in: desk
    state: { signed: false, stamped: false }
    description: "Form H1. It is {if self.signed}signed{else}unsigned{end} and {if self.stamped}stamped{else}unstamped{end}."
  lanyard: { worn: true, description: The photograph is of a younger and more hopeful person. }
  stress_ball: { in: desk }
  coin_a: { kind: coin, name: coin, in: drawer }
  coin_b: { kind: coin, name: coin, under: sofa }
  coin_c: { kind: coin, name: coin, in: petty_cash }
  fridge: { kind: furniture, in: kitchenette }
  yoghurt: { in: fridge, edible: true, description: It says GARY. }
  mug: { in: kitchenette, container: true, description: World's Okayest Boss. }
  small_key: { in: mug }
  marker: { in: fishbowl, description: Dry. }
  glass_door: { locked: true, key: master_key }
  cupboard_door: { locked: true, key: cupboard_key }
  paper: { name: ream of paper, in: stationery_cupboard }
  pen: { in: stationery_cupboard, description: One that works. }
  stapler: { in: stationery_cupboard }
  photocopier:
    aliases: [copier]
    in: copy_room
    fixed: true
    state: { loaded: false, inked: false }
    description: "{if not self.loaded}LOAD PAPER. {end}{if not self.inked}REPLACE TONER. {end}You can COPY things on it, in principle."
  photocopy: { state: { valid: false }, description: "Your form, but greyer." }
  shredder: { in: copy_room, fixed: true, container: true }
  martin:
    name: Martin
    kind: colleague
    pronoun: he
    in: boss_office
    description: Your line manager, hiding.
    topics:
      form: '"Love to sign it. No pen. And I cannot make decisions on low blood sugar."'
    state: { fed: false }
  gary:
    name: Gary
    kind: colleague
    pronoun: he
    wanders: second_floor
    in: fishbowl
    topics:
      weekend: He tells you about his loft conversion.
      stamp: '"The company stamp? Director keeps it in her safe. Key is in the archive, under S."'
  priya:
    name: Priya
    kind: colleague
    pronoun: she
    wanders: first_floor
    in: it_desk
    description: All of IT.
    topics:
      pass: '"Spare gold pass is in the server room. I would lend you the fob for a can of cola."'
  stan:
    name: Stan
    kind: colleague
    pronoun: he
    wanders: ground_floor
    in: loading_bay
    description: The caretaker. He jingles.
    topics:
      keys: '"Master key? Not unless somebody finds my reading glasses."'
  intern:
    kind: colleague
    pronoun: they
    route: [accounts, first_lobby, first_corridor, break_area, first_corridor, first_lobby]
    description: Carrying one sheet of paper about, to look busy.
  maureen:
    name: Maureen
    kind: colleague
    pronoun: she
    in: hr_office
    topics:
      form: '"A copy, please. Signed and stamped. We never accept originals."'
  sofa: { in: break_area, scenery: true, enterable: true }
  machine:
    name: vending machine
    in: break_area
    fixed: true
    description: You can BUY COLA, CHOCOLATE or CRISPS, at one coin each.
  cola: { name: can of cola, rules: [{ on: drink, say: You are jittery enough. }] }
  chocolate: { name: chocolate bar, rules: [{ on: eat, say: This is a negotiating asset. }] }
  crisps: { plural: true, edible: true }
  petty_cash: { name: cash box, in: accounts, fixed: true, container: true, locked: true, key: small_key }
  calculator: { in: accounts }
  server_door: { locked: true, key: fob }
  fob: {}
  rack: { kind: furniture, in: server_room }
  gold_pass: { in: rack, score: 5 }
  hr_door: { locked: true, key: master_key }
  tannoy: { in: reception, scenery: true }
  lost_property: { name: lost property bin, kind: furniture, in: reception }
  scarf: { in: lost_property, wearable: true }
  ashtray: { in: shelter, fixed: true }
  kitchen_key: { under: ashtray }
  kitchen_door: { locked: true, key: kitchen_key }
  freezer: { kind: furniture, in: canteen_kitchen }
  glasses: { name: reading glasses, plural: true, in: freezer }
  master_key: {}
  knife: { name: box knife, in: loading_bay }
  parcel:
    in: post_room
    fixed: true
    container: true
    locked: true
    description: Taped shut by a professional.
    rules:
      - {
          on: [cut parcel, cut parcel with knife],
          when: has knife,
          set: { parcel.locked: false, parcel.open: true },
          say: Inside is a toner cartridge.,
          else: You need a blade.,
        }
  toner: { name: toner cartridge, in: parcel }
  key_cabinet: { name: wall cabinet, in: facilities, fixed: true, container: true, locked: true, key: master_key }
  cupboard_key: { in: key_cabinet }
  archive_key: { in: boiler_room }
  archive_door: { locked: true, key: archive_key }
  filing_cabinet: { kind: furniture, in: archive }
  safe_key: { in: filing_cabinet }
  putter: { in: terrace }
  hole: { in: terrace, fixed: true, container: true }
  walnut_key: { in: hole }
  walnut_door: { locked: true, key: walnut_key }
  mints: { in: boardroom, plural: true, edible: true }
  safe: { in: suite, fixed: true, container: true, locked: true, key: safe_key }
  stamp: { name: company stamp, in: safe, score: 5 }
rules:
  - on: page stan?
    when: sees tannoy
    move: { stan: reception }
    say: Stan arrives, jingling.
    else: The tannoy is in Reception.
  - on: buy cola?
    first:
      - { when: not sees machine or not has coin, say: That takes a coin and a vending machine. }
      - { once: true, move: { coin: nowhere, cola: player }, say: Clunk. You collect a can of cola. }
      - SOLD OUT.
  - on: buy chocolate?
    first:
      - { when: not sees machine or not has coin, say: That takes a coin and a vending machine. }
      - { once: true, move: { coin: nowhere, chocolate: player }, say: Thud. You collect a chocolate bar. }
      - SOLD OUT.
  - on: buy crisps?
    first:
      - { when: not sees machine or not has coin, say: That takes a coin and a vending machine. }
      - { once: true, move: { coin: nowhere, crisps: player }, say: Rustle. You collect some crisps. }
      - SOLD OUT.
  - { on: put $x:coin in machine, say: Just BUY what you want. }
  - {
      on: give glasses to stan,
      when: has glasses,
      move: { glasses: nowhere, master_key: player },
      score: 5,
      say: '"The freezer! Again!" He unhooks the master key.',
    }
  - {
      on: give cola to priya,
      when: has cola,
      move: { cola: nowhere, fob: player },
      score: 5,
      say: She slides you a fob without looking.,
    }
  - {
      on: give chocolate to martin,
      when: has chocolate,
      move: { chocolate: nowhere },
      set: { martin.fed: true },
      score: 5,
      say: Colour returns to his face.,
    }
  - on: [give form to martin, show form to martin, give pen to martin]
    first:
      - { when: form.signed, say: '"Have we not actioned that?"' }
      - { when: not martin.fed, say: '"Not on an empty stomach."' }
      - { when: not has pen or not has form, say: '"I would need the form and a pen."' }
      - { set: { form.signed: true }, move: { pen: nowhere }, score: 10, say: He signs it and keeps the pen. }
  - {
      on: stamp form,
      when: has stamp,
      set: { form.stamped: true },
      score: 10,
      say: Ker-chunk.,
      else: You have no stamp.,
    }
  - {
      on: put paper in photocopier,
      when: has paper,
      move: { paper: nowhere },
      set: { photocopier.loaded: true },
      say: It accepts the paper with bad grace.,
    }
  - {
      on: put toner in photocopier,
      when: has toner,
      move: { toner: nowhere },
      set: { photocopier.inked: true },
      say: Most of the toner goes in.,
    }
  - on: copy $x
    first:
      - { when: not sees photocopier, say: By hand? }
      - {
          when: not photocopier.loaded or not photocopier.inked,
          say: The photocopier beeps and shows you its list of demands.,
        }
      - { when: x != form, say: It is good for about one more copy. Choose wisely. }
      - {
          when: not form.signed or not form.stamped,
          say: It is good for about one more copy. Get the form signed and stamped first.,
        }
      - once: true
        say: It produces one photocopy, and then a thin blue smoke.
        do: { when: form.signed and form.stamped, set: { photocopy.valid: true }, score: 10 }
        move: { photocopy: player }
      - It has copied its last.
  - on: put $x in shredder
    first:
      - { when: x == stress_ball or x == marker or x == scarf, move: { x: nowhere }, say: That was satisfying. }
      - You may need that. The shredder looks disappointed.
  - { on: give form to maureen, say: '"We never accept originals."' }
  - on: give photocopy to maureen
    when: has photocopy and photocopy.valid
    score: 20
    win: '"That all seems to be in order," says Maureen, shaken. You make the flight.'
    else: '"This needs to show a signature and a stamp."'
