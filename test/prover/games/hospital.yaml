clew: 1
title: Visiting Hours
intro: >
  Ilse Brandt testifies at nine tomorrow. Tonight she is somewhere in St Jude's, under another name, and Dr Voss is
  keeping her asleep. You have come to take her out.
show_exits: true

secrets:
  code: { digits: 4 }

vars:
  lift_at: { place: ground_lobby }
  pushing: false
  tyre_fixed: false
  porter_gone: false
  awake: false
  cameras_off: false
  shutter_up: false

timers:
  lockdown:
    turns: 18
    running: false
    say: Boots, torches, a hand on your collar. They wheel Ilse back upstairs and throw you into the street. But the night is not over.
    set: { pushing: false }
    move: { ilse: isolation, wheelchair: isolation, pass: player, player: forecourt }

regions:
  first_wards: [first_corridor, nurses_station, ward_a, day_room, sluice]
  second_wards: [second_corridor, theatre, recovery, scrub_room]
  stairwell: [stairs_b, stairs_g, stairs_1, stairs_2]

rooms:
  forecourt:
    name: Forecourt
    description: Rain, and a sign with two letters out.
    exits: { north: reception }
  reception:
    name: Reception
    description: The desk is shuttered for the night.
    exits: { north: ground_lobby, west: waiting_room, east: florist }
  waiting_room: { name: Waiting Room, description: Bolted chairs and a humming drinks machine. }
  florist: { name: Flower Stall, description: Buckets of tomorrow's sympathy. }
  ground_lobby:
    name: Ground Floor Lobby
    description: The lift is north and the stairs east.
    exits:
      north: { to: lift, one_way: true, set: { lift_at: ground_lobby } }
      east: { to: stairs_g, when: not pushing, else: Not with the wheelchair. }
      west: casualty
  casualty:
    name: Casualty
    description: Curtained bays, all empty for once.
    exits: { west: porters_lodge, north: security_office }
  porters_lodge: { name: Porters' Lodge, description: A racing paper and a one-bar fire. }
  security_office: { name: Security Office, description: Nine screens. The guard is off on his rounds. }
  lift:
    name: The Lift
    description: "The buttons are B, G, 1, 2 and 3, with a card reader beside the last. PRESS one. The doors are open on {lift_at}."
    exits:
      south:
        { to: lift_at, when: lift_at != third_lobby or has pass, else: Without the pass you would never get back in. }
    rules:
      - { on: press b, set: { lift_at: basement_lobby }, say: The doors open on the basement. }
      - { on: press g, set: { lift_at: ground_lobby }, say: The doors open on the ground floor. }
      - { on: press 1, set: { lift_at: first_lobby }, say: The doors open on the first floor. }
      - { on: press 2, set: { lift_at: second_lobby }, say: The doors open on the second floor. }
      - {
          on: press 3,
          when: has pass,
          set: { lift_at: third_lobby },
          say: The reader blinks green. The doors open on carpet.,
          else: The reader blinks red.,
        }
  stairs_b: { name: Basement Stairs, description: The bottom of the stairwell., exits: { up: stairs_g } }
  stairs_g: { name: Ground Floor Stairs, description: Concrete and cigarette ends., exits: { up: stairs_1 } }
  stairs_1: { name: First Floor Stairs, description: A big green 1., exits: { up: stairs_2 } }
  stairs_2: { name: Second Floor Stairs, description: The flight above has been bricked off. }
  basement_lobby:
    name: Basement Lobby
    description: Pipes knock overhead. The lift is north.
    exits:
      north: { to: lift, one_way: true, set: { lift_at: basement_lobby } }
      east: { to: stairs_b, when: not pushing, else: Not with the wheelchair. }
      west: laundry
      south: service_tunnel
  laundry: { name: Laundry, description: Warm steam and canvas hampers. }
  service_tunnel:
    name: Service Tunnel
    description: A long slope, with bumpers along the walls.
    exits: { west: morgue, east: workshop, south: loading_dock }
  morgue: { name: Morgue, description: Steel drawers. One has a label with tomorrow's date. }
  workshop: { name: Workshop, description: Broken beds wait their turn. }
  loading_dock:
    name: Loading Dock
    description: "A roller shutter is {if shutter_up}up{else}down{end} to the south. Beside it is a control box."
    exits:
      south: { to: ambulance_bay, when: shutter_up, else: The shutter is down. }
  ambulance_bay: { name: Ambulance Bay, description: A walled yard with a ramp to the street. }
  first_lobby:
    name: First Floor Lobby
    description: STAFF ONLY AFTER 8 PM. The lift is north.
    exits:
      north: { to: lift, one_way: true, set: { lift_at: first_lobby } }
      east: { to: stairs_1, when: not pushing, else: Not with the wheelchair. }
      west: first_corridor
  first_corridor:
    name: Ward Corridor
    description: Night lights at ankle height.
    exits: { north: nurses_station, west: ward_a, south: day_room }
  nurses_station:
    name: Nurses' Station
    description: Charts, and a tin of other people's chocolates.
    exits:
      north: { to: pharmacy, door: pharmacy_door }
  pharmacy: { name: Pharmacy, description: Everything is in alphabetical order. }
  ward_a: { name: Nightingale Ward, description: Twenty beds and nineteen sleepers., exits: { west: sluice } }
  sluice: { name: Sluice Room, description: Best not described. }
  day_room: { name: Day Room, description: A television talks to itself. }
  second_lobby:
    name: Second Floor Lobby
    description: SURGERY. The lift is north.
    exits:
      north: { to: lift, one_way: true, set: { lift_at: second_lobby } }
      east: { to: stairs_2, when: not pushing, else: Not with the wheelchair. }
      west: second_corridor
  second_corridor:
    name: Theatre Corridor
    description: Green tiles. The door to the north says DR VOSS.
    exits:
      north: { to: office, door: office_door }
      west: scrub_room
      south: recovery
  scrub_room: { name: Scrub Room, description: Long taps and a row of white coats., exits: { west: theatre } }
  theatre: { name: Operating Theatre, description: The big lamp is still ticking as it cools. }
  recovery: { name: Recovery Room, description: Nobody is recovering. }
  office: { name: Voss's Office, description: A desk and a framed diploma. }
  third_lobby:
    name: Third Floor Lobby
    score: 10
    description: Carpet, and no signs at all. The lift, to the north, has a card reader for a call button.
    exits:
      north:
        {
          to: lift,
          one_way: true,
          when: has pass,
          set: { lift_at: third_lobby },
          else: The lift will not open without the pass.,
        }
      west: private_corridor
  private_corridor:
    name: Private Wing
    description: A steel door to the west has a keypad.
    exits:
      west: { to: isolation, door: steel_door }
      south: records
  records: { name: Records Room, description: A shredder is full to the brim. }
  isolation: { name: Isolation Room, description: One bed and no window. A monitor is wired to the alarms. }

kinds:
  nurse:
    person: true
    pronoun: she
    topics:
      voss: '"He leaves his keys in his coat, and then shouts at us."'
      third_floor: '"We don''t go up there."'

things:
  sister: { name: Sister Okafor, kind: nurse, in: nurses_station, wanders: first_wards }
  student: { name: student nurse, kind: nurse, in: ward_a, wanders: first_wards }
  theatre_nurse: { kind: nurse, in: theatre, wanders: second_wards }
  pharmacy_door: { locked: true, key: pharmacy_key }
  office_door: { locked: true, key: office_key }
  steel_door: { locked: true }
  keypad: { in: private_corridor, scenery: true, description: TYPE four digits. }
  notebook: { in: player, description: "Disguise. Pass. Antidote. Wheels. Cameras. A way out." }
  chairs: { in: waiting_room, scenery: true, plural: true }
  coin: { under: chairs }
  magazine: { in: waiting_room }
  drinks_machine: { in: waiting_room, scenery: true }
  coffee: { name: cup of coffee, rules: [{ on: drink, say: You are jumpy enough. }] }
  flowers: { in: florist, plural: true }
  grapes: { in: florist, plural: true, edible: true }
  crutch: { in: casualty }
  porter:
    {
      in: porters_lodge,
      person: true,
      pronoun: he,
      topics: { wheelchair: '"Signed for, that is. I can''t even leave it to get a coffee."' },
    }
  wheelchair:
    aliases: [chair]
    in: porters_lodge
    fixed: true
    supporter: true
    description: "PUSH it to take it along, and RELEASE it to stop.{if not tyre_fixed} One tyre is flat.{end}"
    rules:
      - on: [push, take]
        first:
          - { when: not porter_gone, say: '"Hands off," says the porter.' }
          - { when: not tyre_fixed, say: With that flat tyre it only goes in circles. }
          - { set: { pushing: true }, say: You take the handles. }
      - { on: [release wheelchair, drop wheelchair], set: { pushing: false }, say: You put on the brake. }
  cable: { name: camera cable, in: security_office, fixed: true }
  hamper: { in: laundry, fixed: true, container: true, open: false }
  scrubs: { in: hamper, plural: true, wearable: true, score: 3 }
  blanket: { in: laundry }
  mask: { name: surgical mask, in: morgue, wearable: true }
  tag: { name: toe tag, in: morgue, description: It says BRANDT. }
  pump: { name: foot pump, in: workshop }
  screwdriver: { in: workshop }
  control_box:
    {
      in: loading_dock,
      scenery: true,
      container: true,
      open: false,
      description: Its lid is held by screws. It takes a fuse.,
      rules: [{ on: open, when: not has screwdriver, say: The lid is screwed down. }],
    }
  television: { aliases: [tv, plug], in: day_room, scenery: true, description: Its plug has a good big fuse. }
  fuse: {}
  old_man:
    {
      name: Mr Abbott,
      in: ward_a,
      person: true,
      pronoun: he,
      topics: { keys: '"Sister dropped hers. Nobody brings me flowers, you know."' },
    }
  pharmacy_key: { in: old_man, concealed: true }
  bedpan: { in: sluice }
  clipboard: { in: nurses_station, description: "Third floor, Mrs X. To reverse sedation, flumazenil by syringe." }
  ampoule: { name: ampoule of flumazenil, in: pharmacy, score: 5 }
  aspirin: { in: pharmacy, edible: true }
  coats: { in: scrub_room, scenery: true, plural: true }
  office_key: { behind: coats }
  scalpel: { in: theatre }
  syringe: { in: recovery, state: { full: false } }
  desk: { in: office, scenery: true, container: true, open: false }
  pass: { name: lift pass, aliases: [card], in: desk, score: 10 }
  diploma: { in: office, scenery: true }
  memo: { behind: diploma, description: "Isolation, new code: {code}." }
  dossier: { in: records, score: 5, description: Everyone who paid Voss and what for. }
  ilse:
    name: Ilse
    in: isolation
    person: true
    pronoun: she
    description: "{if awake}Awake, but her legs won't hold her.{else}Grey and deeply asleep.{end}"

rules:
  - { on: lock $x, say: You may need to come back this way in a hurry. }
  - { on: put coin in drinks_machine, move: { coin: nowhere, coffee: player }, say: It produces a cup of coffee. }
  - {
      on: give coffee to porter,
      when: has coffee,
      move: { coffee: nowhere, porter: nowhere },
      set: { porter_gone: true },
      score: 3,
      say: He takes it outside for a smoke.,
    }
  - {
      on: inflate wheelchair,
      when: has pump,
      set: { tyre_fixed: true },
      score: 3,
      say: The tyre fattens.,
      else: You need a pump.,
    }
  - {
      on: give flowers to old_man,
      when: has flowers,
      move: { flowers: nowhere, pharmacy_key: player },
      score: 3,
      say: He slips you the pharmacy key.,
    }
  - {
      on: unscrew television,
      when: has screwdriver,
      once: true,
      move: { fuse: player },
      say: You have the fuse out of the plug in no time.,
      else: There is nothing you can undo.,
    }
  - { after: put fuse in control_box, set: { shutter_up: true }, score: 5, say: The shutter grinds up and jams there. }
  - {
      on: cut cable,
      when: has scalpel,
      set: { cameras_off: true },
      score: 5,
      say: Nine screens turn to snow.,
      else: You have nothing sharp.,
    }
  - {
      on: fill syringe,
      when: has syringe and has ampoule,
      move: { ampoule: nowhere },
      set: { syringe.full: true },
      say: You draw it up and tap out the bubble.,
      else: You need the syringe and the drug in hand.,
    }
  - on: [type $w*, type $w* on keypad]
    first:
      - { when: not sees keypad, say: There is nothing to type on. }
      - { when: w == code, set: { steel_door.locked: false }, score: 5, say: The bolts slide back. }
      - The keypad buzzes.
  - {
      on: inject ilse,
      when: has syringe and syringe.full,
      set: { syringe.full: false, awake: true },
      score: 10,
      say: Her eyes open. "You took your time.",
      else: You have nothing to give her.,
    }
  - on: [put ilse in wheelchair, put ilse on wheelchair, help ilse]
    first:
      - { when: ilse in wheelchair, say: '"Just push."' }
      - { when: not awake, say: You daren't move her while she is under. }
      - { when: not sees wheelchair, say: She can't walk and you can't carry her. }
      - { when: not cameras_off, say: With the cameras working you would not get ten yards. }
      - { when: not has blanket, say: She would be recognised at once. You need something to cover her. }
      - {
          move: { ilse: wheelchair },
          start: lockdown,
          say: You tuck her in. The monitor leads pull free and an alarm starts to howl.,
        }
  - { after: arrive, when: pushing, move: { wheelchair: here } }

each_turn:
  - when: sees nurse and not (scrubs.worn and mask.worn)
    say: '"Visiting hours are over." You are walked firmly downstairs.'
    set: { pushing: false }
    move: { player: reception }
  - { when: lockdown.running and lockdown == 9, say: Somewhere a radio crackles. They are sealing the doors. }
  - when: ilse in wheelchair and wheelchair in ambulance_bay
    stop: lockdown
    score: 20
    win: Your editor's van backs down the ramp. At nine o'clock Ilse Brandt takes the oath.
