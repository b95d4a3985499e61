clew: 1
title: Rain Check
show_exits: true
intro: >
  RAIN CHECK. It has rained on Port Mercy for nineteen days, and you have been broke for twenty.
  Then a woman in a wet hat sits down in the client's chair without being asked.

vars:
  hired: false
  morgue_pass: false
  tipped: false
  ladder_down: false
  member: false
  car_fixed: false
  admitted: false
  dog_fed: false
  passage: false
  skipper_paid: false
  chain_cut: false
  freed: false
  flare_fired: false
  steam: false

secrets:
  password: { value: bluebird }
  combination: { digits: 4 }

liquids:
  coffee: { description: Black as a banker's heart. }

timers:
  song:
    turns: 6
    running: false
    do:
      - { when: here in club, say: "The last chord dies. The bouncer blows his nose and goes back to work." }
  whistle_blast:
    turns: 5
    running: false
    say: The steam whistle runs out of breath.

regions:
  streets:
    rooms: [canal_street, square, fifth_street, alley, neon_row, waterfront, pier]
    rules:
      - { on: listen, say: "Rain, and under the rain more rain." }
  club: [club_foyer, club_floor, card_room, backstage, dressing_room, boss_office]

rooms:
  office:
    name: Your Office
    description: A desk, a blotter, and your name backwards on the glass. The landing is east.
    details: { glass|name: "RELSSEK .J, it says, and some days that is how you feel." }
    exits:
      east: { to: landing, when: hired, else: "Walk out on a client? Ask her about her sister first." }
  landing:
    name: Third Floor Landing
    description: A dentist, a bail bondsman and you. Stairs go down.
    exits: { down: lobby }
  lobby:
    name: Lobby of the Garnet Building
    description: Cracked tile and dead mailboxes. The street is south and the basement below.
    exits:
      south: canal_street
      down: { to: basement, when: has flashlight, else: Not down those steps without a flashlight. }
  basement:
    name: Basement
    dark: true
    description: The super keeps here whatever he is holding against the rent.
  canal_street:
    name: Canal Street
    description: The gutter is doing the canal's job. A diner glows to the south, your garage is west and the square is east.
    exits: { south: diner, west: garage, east: square }
  diner:
    name: The Owl Diner
    description: Eight stools and a coffee urn. Refills have been free since you found the owner's cat. The kitchen is south.
    exits: { south: kitchen }
  kitchen:
    name: Diner Kitchen
    description: Grease has been laid down here in strata.
  garage:
    name: Garage
    description: Oil stains and a tin roof. The ramp to the parkway is west.
    exits: { west: parkway }
  square:
    name: Founders Square
    description: Fifth Street is north, Neon Row east and the precinct south. The Clarion is northeast, the station southeast.
    exits: { north: fifth_street, east: neon_row, south: precinct, northeast: newsroom, southeast: station }
  precinct:
    name: Ninth Precinct
    description: Green paint, hard benches. The morgue is downstairs.
    exits:
      down:
        {
          to: morgue,
          when: morgue_pass,
          else: '"No," yawns the sergeant. "Eleven hours on, and nobody brings me so much as a coffee."',
        }
  morgue:
    name: City Morgue
    description: The only dry place in town, and the tenants don't appreciate it.
  newsroom:
    name: The Clarion
    description: Forty typewriters under forty covers. The clippings are kept upstairs.
    exits: { up: clippings_room }
  clippings_room:
    name: Clippings Room
    description: Everything this town would like to forget, in alphabetical order.
  station:
    name: Union Station
    description: The last train has gone. The platform is east.
    exits: { east: platform }
  platform:
    name: Platform Two
    description: Wet rails lead to better places.
  fifth_street:
    name: Fifth Street
    description: A pawnshop west, the Hotel Alcazar east, and an alley north for those who can afford neither.
    exits: { west: pawnshop, east: hotel_lobby, north: alley }
  pawnshop:
    name: Abel's Loans
    description: Other people's bad luck, priced to move.
  hotel_lobby:
    name: Hotel Alcazar
    description: A potted palm is dying of thirst, in this weather. Stairs go up.
    exits: { up: hotel_corridor }
  hotel_corridor:
    name: Fourth Floor Corridor
    description: Twenty doors. The one to the north has been nailed shut by somebody with a badge.
    exits:
      north: { say: Those are four-inch nails. There will be a window. }
  alley:
    name: Tin Can Alley
    description: The hotel's fire escape hangs overhead, its ladder {if ladder_down}down{else}a yard out of reach{end}.
    exits:
      up:
        to: fire_escape
        when: ladder_down
        else: You would need something with a hook to pull the ladder down.
  fire_escape:
    name: Fire Escape
    description: A row of windows to the east, all alike.
    exits:
      east: { to: lornas_room, when: tipped, else: Twenty windows. The desk clerk would know which is hers. }
  lornas_room:
    name: Room 412
    description: It has been searched by men who enjoy their work. The bathroom is north.
    exits: { north: bathroom }
  bathroom:
    name: Bathroom
    description: A mirror, a hot tap and one stocking.
  neon_row:
    name: Neon Row
    description: The puddles are pink and green. The Blue Heron is north, an arcade south, the waterfront east.
    exits:
      north:
        to: club_foyer
        when: member and tuxedo.worn
        else: '{if member}"Evening dress," says the doorman.{else}"Say the word," says the doorman.{end}'
      south: arcade
      east: waterfront
  arcade:
    name: Penny Arcade
    description: Shuttered, all but a mechanical fortune teller.
  club_foyer:
    name: Foyer of the Blue Heron
    description: A poster of Lorna Vance has CANCELLED pasted over the smile. The music is north.
    exits: { north: club_floor }
  club_floor:
    name: Dance Floor
    description: Smoke, with people in it. Gambling is east and the stage door north.
    exits:
      east: card_room
      north:
        {
          to: backstage,
          when: song.running,
          else: The bouncer fills the stage door. They say only one song ever got to him.,
        }
  card_room:
    name: Card Room
    description: A roulette wheel, where you could BET if you were tired of money.
  backstage:
    name: Backstage
    description: Ropes and sequins. A dressing room is west and the manager's office up.
    exits:
      west: dressing_room
      up: { to: boss_office, door: oak_door }
  dressing_room:
    name: Dressing Room
    description: Her perfume hasn't heard that she's gone.
  boss_office:
    name: Manager's Office
    description: A room furnished by the pound.
  parkway:
    name: Skyline Parkway
    only_by: coupe
    description: The wipers do what they can. The Heights are west, the city east.
    exits: { west: gates }
  gates:
    name: The Pruitt Gates
    description: Commissioner Pruitt lives to the north, on four thousand a year.
    exits:
      north: { to: lawn, when: admitted, else: '"Press only tonight," says the gateman.' }
  lawn:
    name: Front Lawn
    description: An acre of wet money. A greenhouse is west and the terrace north.
    exits:
      west: greenhouse
      north: { to: terrace, when: dog_fed, else: The Doberman shows you every tooth he has. }
  greenhouse:
    name: Greenhouse
    description: Orchids, sweating.
  terrace:
    name: Terrace
    description: The party is in the far wing. French doors lead north.
    exits:
      north: { to: great_hall, door: french_doors }
  great_hall:
    name: Great Hall
    description: Ancestors, bought by the yard. The study is east.
    exits: { east: study }
  study:
    name: The Commissioner's Study
    description: Unread books and a bust of Cicero with a very shiny nose.{if passage} Steps lead down behind the shelves.{end}
    exits:
      down: { to: darkroom, when: passage }
  darkroom:
    name: Darkroom
    dark: true
    description: Trays, pegs and half the city council's secrets.
  waterfront:
    name: Waterfront
    description: A tavern north, a bonded warehouse south, a pier east.
    exits:
      north: tavern
      south: { to: warehouse, door: warehouse_door }
      east: pier
  tavern:
    name: The Drowned Man
    description: Closed by the police, for being late with the envelope. Not a drop on the shelves.
  warehouse:
    name: Bonded Warehouse
    description: Everything here is labelled MACHINE PARTS, and much of it gurgles. A loft is above.
    exits: { up: loft }
  loft:
    name: Warehouse Loft
    dark: true
    description: Pigeons and ship's stores.
  pier:
    name: Pier Nine
    description: A launch rocks at the east end. Out in the bay, the old cannery shows one light.
    exits:
      east:
        to: jetty
        one_way: true
        say: '"I drop you and I go," says the skipper, and he is as good as his word.'
        when: skipper_paid and has cutters and has flare_gun and has negatives and has ledger
        else: >
          {if not skipper_paid}"Not sober," says the skipper.{else}"It's one way," says the skipper. "You'll want
          something for the chain, something to signal the Coast Guard, and books and pictures enough to hang Pruitt."{end}
  jetty:
    name: Cannery Jetty
    description: The launch is already a noise in the fog. A gate lies north.
    exits:
      north: { to: cannery_yard, when: chain_cut, else: The gate is chained. }
  cannery_yard:
    name: Cannery Yard
    description: The boiler house is east and the works north.
    exits:
      east: boiler_house
      north:
        {
          to: canning_floor,
          when: whistle_blast.running or freed,
          else: "A gunman stands just inside, with nothing to distract him.",
        }
  boiler_house:
    name: Boiler House
    description: They keep steam up to run the cold store. A whistle cord dangles.
  canning_floor:
    name: Canning Floor
    description: Dead conveyors. The cold store is west, and a stair climbs to the roof.
    exits:
      west: { to: cold_store, door: steel_door }
      up: roof
  cold_store:
    name: Cold Store
    description: Hooks, frost and a kitchen chair.
  roof:
    name: Cannery Roof
    description: Somewhere out there a Coast Guard cutter is idling, with a federal marshal aboard.

things:
  rain: { scenery: true, in: streets, description: It has no plans to leave. }
  desk: { in: office, scenery: true, supporter: true }
  drawer: { part_of: desk, container: true, locked: true, key: desk_key }
  blotter: { in: office, scenery: true, description: There's a lump under it. }
  desk_key: { under: blotter }
  flashlight:
    in: drawer
    aliases: [torch]
    switchable: true
    light: self.on
    droppable: false
  lockpicks: { in: drawer, plural: true, aliases: [picks], description: For when you need to PICK a lock. }
  pencil: { in: desk }
  thermos: { in: office, vessel: true }
  client:
    name: Miss Vance
    aliases: [woman, client]
    in: office
    person: true
    pronoun: she
    topics:
      sister:
        words: [lorna, case]
        once: true
        say: '"Lorna sings at the Blue Heron. Nobody has seen her since Friday." She hands you a photograph and three twenties.'
        set: { hired: true }
        move: { photograph: player, twenties_1: player, twenties_2: player, twenties_3: player }
        unlocks: [police]
      police: { hidden: true, say: '"They pulled someone out of the river. I could not go and look."' }
  photograph: { aliases: [photo], description: "Lorna, laughing, beside a trumpet player." }
  twenties: { count: 3, name: twenty, aliases: [bill, money] }
  rotor: { in: basement, name: distributor rotor, description: The super took it out of your coupe in March. }
  urn: { in: diner, scenery: true, source_of: coffee }
  cook:
    in: kitchen
    person: true
    pronoun: he
    topics:
      steak:
        words: [meat, food]
        first:
          - { when: steak in nowhere and not dog_fed, move: { steak: player }, say: '"It came back twice. Take it."' }
          - '"One to a customer."'
  steak: { edible: true, aliases: [meat] }
  coupe:
    in: garage
    aliases: [car]
    vehicle: [garage, parkway, gates]
    needs: car_fixed
    description: A '38 Plymouth{if not car_fixed}, short of a rotor{end}.
  patrolman:
    person: true
    pronoun: he
    aliases: [cop]
    route: [square, neon_row, waterfront, waterfront, neon_row, square, canal_street]
    topics:
      beat: '"Canal to the waterfront and back, till I drown."'
  sergeant: { in: precinct, person: true, pronoun: he, description: He is asleep from the eyes up. }
  coroner:
    in: morgue
    person: true
    pronoun: she
    topics:
      body: '"Male, thirty, no name. Show me a face and I will tell you if it is his."'
  pawn_ticket: { description: "One instrument case, twenty dollars." }
  editor:
    in: newsroom
    person: true
    pronoun: he
    topics:
      pruitt: { words: [commissioner], say: '"Show me something in writing and I will get you into his house."' }
  press_card: {}
  clipping: { in: clippings_room, description: "COMMISSIONER BUYS DERELICT CANNERY. 'I like the view,' he says." }
  locker: { in: station, fixed: true, container: true, locked: true, key: locker_key }
  tuxedo: { in: locker, wearable: true, aliases: [tux], score: 5 }
  umbrella: { in: platform, description: "All ribs and no silk, but a fine crook handle." }
  pawnbroker: { in: pawnshop, person: true, pronoun: he, aliases: [abel] }
  trumpet_case: { container: true, open: false }
  locker_key: { in: trumpet_case }
  clerk:
    in: hotel_lobby
    person: true
    pronoun: he
    topics:
      lorna: '{if tipped}"Four-twelve."{else}"My memory runs on twenties."{end}'
  ladder: { in: alley, scenery: true }
  mattress: { in: lornas_room, fixed: true }
  sheet_music: { under: mattress, description: "'Mother, Leave the Porch Light On.'" }
  mirror:
    in: bathroom
    scenery: true
    description: "{if steam}A finger has written in the mist: {password}.{else}Smeared, as if by a fingertip.{end}"
  tap: { name: hot tap, aliases: [faucet], in: bathroom, scenery: true }
  doorman: { in: neon_row, person: true, pronoun: he }
  fortune_teller: { in: arcade, fixed: true, description: Her card says YOU WILL GET WET. }
  pianist:
    {
      in: club_floor,
      person: true,
      pronoun: he,
      state: { has_music: false },
      topics:
        {
          song:
            {
              words: [encore, music],
              first:
                [
                  { when: pianist.has_music, start: song, say: He takes it from the top. The bouncer's lip trembles. },
                  '"Bring me the dots and I will play it."',
                ],
            },
        },
    }
  bouncer: { in: club_floor, person: true, pronoun: he, description: "His tattoo says MOTHER." }
  oak_door: { locked: true }
  notepad: { in: dressing_room, aliases: [pad], description: "The top sheet is gone, but it left dents." }
  safe: { in: boss_office, fixed: true, container: true, locked: true, description: You can DIAL four digits. }
  ledger: { in: safe, score: 10, description: "Every payoff since the war, and most of them to H. P." }
  gateman: { in: gates, person: true, pronoun: he }
  doberman: { in: lawn, person: true, pronoun: it, aliases: [dog] }
  orchid: { in: greenhouse, fixed: true, aliases: [pot] }
  brass_key: { under: orchid }
  crowbar: { in: greenhouse }
  french_doors: { plural: true, locked: true, key: brass_key }
  bust: { in: study, scenery: true, aliases: [cicero, nose] }
  negatives:
    {
      in: darkroom,
      plural: true,
      score: 10,
      description: "Pruitt, a pier and a trumpet player. In the last frame, only Pruitt and the pier.",
    }
  warehouse_door: { locked: true }
  crate: { in: warehouse, fixed: true, container: true, locked: true }
  rye: { in: crate, name: bottle of rye, aliases: [whiskey] }
  cutters: { in: loft, name: bolt cutters, plural: true }
  flare_gun: { in: tavern }
  skipper: { in: pier, person: true, pronoun: he, topics: { cannery: '"I would have to be drunk."' } }
  chain: { in: jetty, scenery: true }
  cord: { name: whistle cord, in: boiler_house, scenery: true }
  steel_door: { open: false }
  lorna:
    name: Lorna
    in: cold_store
    person: true
    pronoun: she
    follows: freed
    description: "{if freed}Cold and furious.{else}She is tied to the chair.{end}"

rules:
  - on: [give thermos to sergeant, give coffee to sergeant]
    when: has thermos and thermos.liquid == coffee
    set: { morgue_pass: true, thermos.liquid: nothing }
    score: 5
    say: He drains it and hands it back. "I never saw you go downstairs."
    else: '"Come back with some coffee in it."'
  - on: [show photograph to coroner, give photograph to coroner]
    once: true
    move: { pawn_ticket: player }
    score: 5
    say: '"Not her. Him." She taps the trumpet player. "This was in his shoe." It is a pawn ticket.'
    else: '"I have seen it."'
  - on: [give pawn_ticket to pawnbroker, give twenties to pawnbroker]
    when: has pawn_ticket and has twenties
    move: { pawn_ticket: nowhere, twenties: nowhere, trumpet_case: player }
    score: 5
    say: He takes the ticket and a twenty, and slides over a trumpet case.
    else: '"A ticket and a twenty. Both."'
  - on: give twenties to clerk
    first:
      - { when: tipped, say: He has nothing left to sell. }
      - {
          when: has twenties,
          move: { twenties: nowhere },
          set: { tipped: true },
          score: 5,
          say: '"Four-twelve. Third window from the drainpipe."',
        }
      - '"Pick it up first."'
  - on: [bet, bet $w*, play roulette]
    first:
      - { when: here != card_room, say: Nobody here is taking bets. }
      - { when: not has twenties, say: The house gives no credit. }
      - { when: not admitted, say: "That is expense money, and you have palms still to grease." }
      - { move: { twenties: nowhere }, say: Double zero. It always is. }
  - on: [pull ladder, pull ladder with umbrella, hook ladder with umbrella, use umbrella on ladder]
    when: has umbrella
    set: { ladder_down: true }
    score: 5
    say: You hook the bottom rung and the ladder shrieks down.
    else: It is out of reach.
  - on: [turn tap, switch on tap, open tap]
    set: { steam: true }
    score: 5
    say: Steam fills the room and settles on the mirror.
  - on: say $w*
    when: here == neon_row and w == password
    set: { member: true }
    score: 5
    say: The doorman touches his cap.
  - on: give sheet_music to pianist
    move: { sheet_music: nowhere }
    set: { pianist.has_music: true }
    start: song
    score: 5
    say: He plays it slow. The bouncer turns to the wall and weeps. "Ask for the song any time," says the pianist.
  - on: [rub notepad with pencil, shade notepad, use pencil on notepad]
    when: has pencil
    score: 5
    say: "White figures come up through the grey: {combination}."
    else: You need a pencil.
  - on: [pick oak_door, unlock oak_door with lockpicks]
    when: has lockpicks
    set: { oak_door.locked: false }
    score: 5
    say: Five pins, and none of them proud.
    else: Not with your fingernails.
  - on: [pick warehouse_door, unlock warehouse_door with lockpicks]
    first:
      - { when: not has lockpicks, say: Not with your fingernails. }
      - { when: sees patrolman, say: Not with the law looking on. }
      - { set: { warehouse_door.locked: false }, score: 5, say: The padlock gives up. }
  - on: dial $w*
    first:
      - { when: not sees safe, say: There's no dial here. }
      - { when: w == combination, set: { safe.locked: false, safe.open: true }, say: The safe opens on a ledger. }
      - The handle stays put.
  - on: [show ledger to editor, give ledger to editor]
    once: true
    move: { press_card: player }
    score: 5
    say: He reads one page and writes you a press card. "Keep the book. Get pictures."
    else: '"Pictures, Kessler."'
  - on: [put rotor in coupe, repair coupe, use rotor on coupe]
    when: has rotor
    move: { rotor: nowhere }
    set: { car_fixed: true }
    score: 5
    say: She coughs and forgives you.
    else: You have nothing to do it with.
  - on: [show press_card to gateman, give twenties to gateman]
    first:
      - { when: admitted, say: '"Go on up."' }
      - {
          when: has press_card and has twenties,
          move: { twenties: nowhere },
          set: { admitted: true },
          score: 5,
          say: He reads the card and keeps the twenty that was under it.,
        }
      - '"A press card, with a twenty under it. That is how it is done."'
  - on: [give steak to doberman, throw steak at doberman]
    move: { steak: nowhere }
    set: { dog_fed: true }
    score: 5
    say: That will keep him chewing till Tuesday.
  - on: [push bust, turn bust, pull bust]
    set: { passage: true }
    score: 5
    say: Cicero's nose sinks in, and a bookcase swings out.
  - on: [pry crate, pry crate with crowbar, unlock crate with crowbar]
    when: has crowbar
    set: { crate.locked: false, crate.open: true }
    score: 5
    say: The lid comes up. One bottle of rye has survived.
    else: It's nailed down.
  - { on: [drink rye, open rye], say: "One drink would be the bottle, and somebody in this town needs it more." }
  - on: give rye to skipper
    move: { rye: nowhere }
    set: { skipper_paid: true }
    score: 5
    say: '"Now I am drunk enough."'
  - on: [cut chain, cut chain with cutters]
    when: has cutters
    set: { chain_cut: true }
    score: 5
    say: The chain drops in the mud.
    else: You need the cutters.
  - on: pull cord
    start: whistle_blast
    score: 5
    say: The whistle screams. Across the yard a gunman runs off to look at the wrong boiler.
  - on: [untie lorna, free lorna]
    once: true
    set: { freed: true }
    score: 10
    say: '"You took your time," she says. Outside, the gunman has thought it over and is rowing for shore.'
    else: She is free already.
  - on: [fire flare_gun, shoot flare_gun]
    first:
      - { when: not has flare_gun, say: You aren't holding it. }
      - { when: here != roof or not freed, say: One shell. Save it until you have Lorna and a high place to stand. }
      - { when: not (has ledger and has negatives), say: The marshal will want the ledger and the negatives. }
      - set: { flare_fired: true }
        score: 10
        win: The sky goes red and the cutter answers. By dawn Pruitt is in a cell, and around seven it stops raining.

each_turn:
  - when: here in streets
    say: "{any}A cab goes by, empty.{or}Water finds your collar.{or}{or}{or}{end}"
