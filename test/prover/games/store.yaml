clew: 1
title: Closing Time at Pemberton's
intro: >
  You only lay down to try the mattress. Now it is past midnight, the store is locked, and your art portfolio,
  which is due at nine, is wherever you left it. Find it and get out.
show_exits: true
hands: 3

vars:
  known: false
  cocoa_paid: false
  lift_power: false
  shutter_up: false
  lift_at: { place: staff_corridor }
secrets:
  code: { digits: 4 }
liquids:
  cocoa: { description: Brown and scalding. }
counts:
  # Things without which you could never get down to the cage.
  precious: { within: hoist, of: [coat, cap, coin, fuse, cage_key] }
  coursework: { within: player, of: [portfolio] }
regions:
  ground_floor:
    rooms: [atrium, vestibule, perfumery, jewellery, food_hall, luggage]
    rules:
      - { on: listen, say: "Somewhere, rubber soles squeak on marble." }
kinds:
  coin: { aliases: [pound, money], description: A pound coin. }

rooms:
  beds:
    name: Bed Department
    description: Forty beds lie in the glow of the night lights. One is rumpled.
    exits: { east: furniture }
  furniture:
    name: Furniture
    description: Little pretend living rooms, each with a cardboard television.
    details: { television|tv: It shows a cardboard sunset. }
    exits: { east: second_landing, south: lighting }
  lighting:
    name: Lighting
    description: Two hundred lamps, and not one of them plugged in.
    details: { lamps: They are wired to the display. }
  second_landing:
    name: Second Floor Landing
    description: A dead escalator leads down. Signs point to Toys, Electrical and the cafe.
    details: { escalator: Stairs with teeth. }
    exits: { north: toys, south: electrical, east: cafe, down: first_landing }
  toys:
    name: Toy Department
    description: Rows of bears watch you go by.
    details: { bears: They know what you did. }
    exits: { north: grotto }
  grotto:
    name: Santa's Grotto
    dark: true
    description: Cotton-wool snow, kept from year to year.
  electrical:
    name: Electrical
    description: A wall of black screens shows forty of you.
  cafe:
    name: Terrace Cafe
    description: The chairs are up on the tables. You had tea here, hours ago.
    exits: { east: kitchen }
  kitchen:
    name: Cafe Kitchen
    description: Steel counters, and a shaft marked DISPATCH with a rope beside it.
  first_landing:
    name: First Floor Landing
    description: A balcony over the atrium. A torch beam swings about below.
    exits: { west: womenswear, east: menswear, north: haberdashery, down: atrium }
  womenswear:
    name: Womenswear
    description: Headless dummies in next spring's colours.
    exits: { west: fitting_rooms }
  fitting_rooms:
    name: Fitting Rooms
    description: Curtains, mirrors and dropped pins.
  menswear:
    name: Menswear
    description: Suits in every shade of grey, and a corner for workwear.
    exits: { east: shoes }
  shoes:
    name: Shoes
    description: Only left ones are on show.
  haberdashery:
    name: Haberdashery
    description: Buttons, ribbons, and a counter for mending staff uniforms.
  atrium:
    name: Atrium
    description: Marble under a glass dome. North, through a security arch, is a way marked STAFF ONLY.
    exits:
      south: vestibule
      west: perfumery
      east: food_hall
      north:
        to: staff_corridor
        when: coursework == 0 and (known or (coat.worn and cap.worn))
        set: { known: true }
        else: >
          {if coursework > 0}The arch growls at the wire binding of your portfolio. It will have to go down some other
          way.{else}A camera looks you over. "Full uniform, please," says a recording.{end}
  vestibule:
    name: Front Vestibule
    description: The High Street is an inch of glass away.
    exits:
      south: { say: The revolving door is chained. }
  perfumery:
    name: Perfumery
    description: The air is thick enough to lean on.
    exits: { north: jewellery }
  jewellery:
    name: Jewellery
    description: Empty velvet necks. The stock is locked away at night.
  food_hall:
    name: Food Hall
    description: Cheeses sleep under muslin.
    exits: { north: luggage }
  luggage:
    name: Luggage
    description: Suitcases, stacked by size.
  staff_corridor:
    name: Staff Corridor
    description: The carpet stops here. You can go in to the goods lift.
    exits:
      west: locker_room
      east: lodge
      in: { to: lift, one_way: true, set: { lift_at: staff_corridor } }
  locker_room:
    name: Locker Room
    description: Dented lockers and a smell of feet.
  lodge:
    name: Watchman's Lodge
    description: A heater, a crossword and a calendar of tractors.
  lift:
    name: Goods Lift
    description: There are three buttons, top, middle and bottom. The gate opens on the {lift_at}.
    exits:
      out: { to: lift_at }
  top_lobby:
    name: Top Lobby
    description: Portraits of five Pembertons, each fatter than the last.
    exits:
      in: { to: lift, one_way: true, set: { lift_at: top_lobby } }
      east: accounts
      north: { to: office, door: oak_door }
  accounts:
    name: Accounts
    description: Desks in rows, like an exam.
  office:
    name: Manager's Office
    description: The carpet comes up to your ankles.
    score: 5
  basement:
    name: Basement
    description: Pipes run off in all directions.
    exits:
      in: { to: lift, one_way: true, set: { lift_at: basement } }
      west: boiler_room
      east: stockroom
      south: loading_bay
  boiler_room:
    name: Boiler Room
    description: The boiler ticks and sighs.
  stockroom:
    name: Stockroom
    dark: true
    description: Boxes to the ceiling, and a wire cage to the east.
    exits:
      east: { to: cage, door: cage_door }
  cage:
    name: Dispatch Cage
    description: A green safety light shows the foot of the kitchen shaft, and a lever.
    score: 5
  loading_bay:
    name: Loading Bay
    description: A steel shutter fills the south wall. It is {if shutter_up}up{else}down{end}.
    exits:
      south:
        to: street
        when: shutter_up and has portfolio
        else: "{if shutter_up}Not without your portfolio.{else}The shutter is down.{end}"
  street:
    name: Back Lane
    description: Bins, rain and freedom.

things:
  bed: { name: rumpled bed, aliases: [mattress], in: beds, scenery: true, enterable: true }
  bed_coin: { kind: coin, name: shiny coin, under: bed }
  stool: { in: fitting_rooms, fixed: true, enterable: true }
  stool_coin: { kind: coin, name: dull coin, under: stool }
  torch:
    aliases: [flashlight]
    in: electrical
    droppable: false
    fuel: 25
    light: self.on
    description: A rechargeable torch on a wrist strap. You can CHARGE it at its stand.
    rules:
      - on: [charge torch, recharge torch]
        when: sees charger
        set: { self.fuel: 25 }
        say: The little light goes from red to green.
        else: The charger is in Electrical.
  charger: { aliases: [stand], in: electrical, fixed: true }
  sack: { name: Santa's sack, in: grotto, fixed: true, container: true, open: false }
  fuse: { in: sack, description: A fat fuse. Somebody borrowed it for the fairy lights., score: 5 }
  horse:
    name: mechanical horse
    in: toys
    fixed: true
    description: One pound a ride.
    rules:
      - { on: [put coin in horse, ride horse], say: Its tune would wake the whole street. }
  portfolio: { aliases: [coursework], in: cafe, score: 5, description: Two years of drawings of your own hand. }
  mug: { in: kitchen, vessel: true }
  machine:
    name: drinks machine
    in: cafe
    fixed: true
    description: You can BUY COCOA for a pound. Bring your own mug. Refills are free.
  hoist:
    aliases: [dumbwaiter]
    in: kitchen
    fixed: true
    container: true
    description: A wooden box that rides in the shaft.
  rope:
    in: kitchen
    scenery: true
    rules:
      - on: pull
        first:
          - { when: hoist not in kitchen, say: The hoist is at the bottom. It can only be sent up from there. }
          - { when: precious > 0, say: You think again. There is something in there that you will need. }
          - { move: { hoist: cage }, say: The hoist rumbles away down the shaft. }
  lever:
    in: cage
    scenery: true
    rules:
      - on: [pull, push]
        first:
          - { when: hoist not in cage, say: The hoist is already at the top. }
          - { when: precious > 0, say: You think again. There is something in there that you will need. }
          - { move: { hoist: kitchen }, say: The hoist climbs out of sight. }
  coat: { name: brown coat, aliases: [overall, uniform], in: menswear, wearable: true }
  cap: { name: porter's cap, aliases: [hat], in: haberdashery, wearable: true }
  scarf: { name: silk scarf, in: womenswear, wearable: true }
  satchel: { aliases: [bag], in: luggage, holdall: true, wearable: true }
  truffle: { in: food_hall, edible: true }
  locker:
    in: locker_room
    fixed: true
    container: true
    locked: true
    description: It is marked DISPATCH, and has a slot for a coin.
    rules:
      - on: put $x:coin in locker
        when: locker.locked and has x
        move: { x: nowhere }
        set: { locker.locked: false, locker.open: true }
        say: The coin drops and the door swings open on a key.
  cage_key: { name: steel key, in: locker }
  cage_door: { name: wire door, locked: true, key: cage_key }
  oak_door: { locked: true, key: office_key }
  office_key: { name: brass key, in: watchman, concealed: true }
  memo: { in: lodge, description: "The shutter code has been changed again. Mr Pemberton has it in his diary." }
  desk: { in: office, fixed: true, supporter: true }
  drawer: { part_of: desk, container: true, open: false }
  diary: { in: drawer, description: "Monday: golf. Tuesday: shutter now {code}. Golf." }
  fusebox:
    name: fuse box
    in: lift
    fixed: true
    description: "{if lift_power}It hums.{else}The fuse is missing.{end}"
    rules:
      - on: put fuse in fusebox
        when: has fuse
        move: { fuse: nowhere }
        set: { lift_power: true }
        score: 5
        say: The buttons light up.
  top_button: { in: lift, scenery: true }
  middle_button: { in: lift, scenery: true }
  bottom_button: { in: lift, scenery: true }
  keypad: { in: loading_bay, fixed: true, description: You can TYPE four digits on it. }
  watchman:
    name: Mr Okafor
    aliases: [watchman, guard]
    person: true
    pronoun: he
    route: [jewellery, perfumery, atrium, food_hall, luggage, food_hall, atrium, perfumery]
    description: He has walked this floor for thirty years, and looks cold.
    topics:
      cold: { words: [cocoa, drink], say: '"I would give anything for a cocoa, but I can''t leave the floor."' }
      lift: '"Dead since Christmas. Ask Santa."'
      shutter: '"Only the manager knows the code."'

rules:
  - on: [buy cocoa?, put coin in machine]
    when: sees machine
    first:
      - { when: not has mug, say: You need something to catch it in. }
      - { when: cocoa_paid, set: { mug.liquid: cocoa }, say: The machine tops up your mug. }
      - {
          when: has coin,
          move: { coin: nowhere },
          set: { cocoa_paid: true, mug.liquid: cocoa },
          say: Cocoa gurgles into the mug.,
        }
      - You have no money.
  - on: give mug to watchman
    first:
      - { when: office_key not in watchman, say: '"One is plenty, thanks."' }
      - when: mug.liquid == cocoa
        set: { mug.liquid: nothing }
        move: { office_key: player }
        score: 5
        say: He drains it. "Good lad. Go and water the manager's plants for me." He hands you a brass key.
      - '"It''s empty."'
  - { on: [push top_button, push middle_button, push bottom_button], when: not lift_power, say: The lift has no power. }
  - { on: push top_button, set: { lift_at: top_lobby }, say: The lift stops at the top. }
  - { on: push middle_button, set: { lift_at: staff_corridor }, say: The lift stops at the ground floor. }
  - { on: push bottom_button, set: { lift_at: basement }, say: The lift stops at the basement. }
  - on: [type $w*, type $w* on keypad]
    first:
      - { when: not sees keypad, say: There is nothing to type on. }
      - { when: w == code, set: { shutter_up: true }, score: 5, say: The shutter clatters up. }
      - The keypad buzzes.
  - after: arrive street
    win: You have your portfolio, and eight hours to finish it.

each_turn:
  - when: watchman in here and not known and not (coat.worn and cap.worn)
    say: '"Who''s there?" You bolt up the escalator before the beam finds you.'
    move: { player: first_landing }
