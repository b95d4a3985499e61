rooms:
  quay:
    name: Quay
    description: The flooded quarry lies north. There is an office to the east, a boathouse west, and the green south.
    exits:
      east: { to: office, door: office_door }
      west: { to: boathouse, when: leave, else: Idris shakes his head. }
      north: lake
  office:
    name: Quarry Office
    description: Dust on everything. The quay is west.
    rules:
      - on: [dial $w*, turn safe to $w*, set safe to $w*]
        when: w == code
        set: { safe.locked: false }
        score: 5
        say: Clunk.
        else: Nothing gives.
  boathouse:
    name: Boathouse
    description: Light wobbles on the rafters. The quay is east.
  lake:
    name: On the Flooded Quarry
    description: Green water, very deep. The island is north and the quay south.
    only_by: boat
    exits: { north: shore }
  shore:
    name: Island Shore
    description: A beach of broken slate. A ruin stands north; the water is south.
    exits: { north: ruin }
  ruin:
    name: Winding House
    description: Four walls and no roof. The shaft is east, through a gate, and the shore south.
    exits:
      east:
        { to: shaft_head, door: gate, when: blaze in nowhere, else: A campers' fire is burning right in the gateway. }
  shaft_head:
    name: Shaft Head
    description: A beam crosses a square black hole. The winding house is west.
    exits:
      down: { to: shaft_foot, when: tied == beam, else: Not without a rope. }
  shaft_foot:
    name: Shaft Foot
    description: A stamp of daylight far above. A gallery runs north.
    dark: true
    exits:
      north: gallery
      up: { to: shaft_head, when: tied == beam }
  gallery:
    name: Long Gallery
    description: Rails run from south to north, and a side passage drips to the east.
    details: { rails: Red with rust. }
    dark: true
    exits: { north: chamber, east: sump }
  sump:
    name: Sump
    description: The roof comes down to meet the mud. The gallery is west.
    details: { crack: Something glints beyond your reach. A dog might fit. }
    dark: true
  chamber:
    name: Grandfather's Chamber
    description: He has cut his initials in the wall. The gallery is south.
    dark: true

things:
  quarry_water:
    {
      name: flooded quarry,
      aliases: [lake],
      scenery: true,
      in: waterside,
      source_of: water,
      description: Bottle green.,
    }
  boat: { name: rowing boat, in: quay, container: true, vehicle: waterside, needs: has oars or oars in boat }
  office_door: { locked: true, key: office_key }
  desk: { in: office, fixed: true, supporter: true, description: It has one drawer. }
  drawer: { part_of: desk, container: true, open: false }
  pencil: { in: drawer }
  ledger: { in: desk, description: Tons of slate and pence of wages. }
  safe:
    {
      aliases: [dial],
      in: office,
      fixed: true,
      container: true,
      locked: true,
      description: You could DIAL a number on it.,
    }
  gate_key: { name: rusty key, in: safe, score: 5 }
  oars: { in: boathouse, plural: true, aliases: [oar] }
  rope:
    name: coil of rope
    in: boathouse
    listing: "{if tied == nowhere}A rope lies here.{else}A rope is tied to the {tied}.{end}"
    rules:
      - on: tie rope to $y
        when: tied == nowhere and y.fixed and not y.person
        set: { tied: y }
        move: { rope: here }
        say: You tie the rope to {the y}.
      - {
          on: untie,
          when: tied != nowhere,
          set: { tied: nowhere },
          say: You work the knot loose.,
          else: It is not tied.,
        }
      - { on: take, when: tied != nowhere, say: Untie it first. }
      - { on: climb, when: tied == beam, run: go down }
  rope_end:
    name: end of the rope
    in: shaft_foot
    scenery: true
    rules:
      - { on: climb, run: go up }
  slate: { name: flat slate, in: shore }
  gate: { locked: true, key: gate_key }
  boiler: { in: ruin, fixed: true }
  blaze:
    name: campfire
    aliases: [fire, flames]
    in: ruin
    fixed: true
    rules:
      - { after: pour water on blaze, move: { blaze: nowhere }, score: 5, say: Steam and silence. }
  beam: { in: shaft_head, scenery: true }
  helmet: { in: gallery, wearable: true }
  pin: { name: bronze pin, score: 5 }
  crate:
    in: chamber
    fixed: true
    container: true
    locked: true
    rules:
      - on: attack
        when: has hammer
        set: { crate.locked: false, crate.open: true }
        say: The lid splinters.
        else: Not with your bare hands.
  clapper: { in: crate, aliases: [tongue], score: 10 }

vars:
  tied: { place: nowhere }

secrets:
  code: { digits: 3 }

each_turn:
  - when: player in quay or player in shore
    say: "{any}A gull complains.{or}Water slaps the stones.{end}"
