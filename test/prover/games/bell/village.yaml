rooms:
  halt:
    name: Railway Halt
    description: One platform, one bench, one timetable. The lane runs north.
    details: { timetable: No trains until Monday. }
    exits: { north: lane }
  lane:
    name: Sunken Lane
    description: Hedges meet overhead. The green is north, the halt south, and an orchard east.
    details: { hedges|hedge: Hazel and thorn. }
    exits: { north: green, east: orchard }
  orchard:
    name: Orchard
    description: Old apple trees lean over the long grass. The lane is west.
    details: { apple trees|tree: Grey with lichen. }
  green:
    name: Village Green
    description: "{if during night}Lanterns everywhere: the whole village has come out. {end}The inn is west, the churchyard east, the smithy northwest and the quay north. The lane runs south."
    exits: { west: inn, east: churchyard, north: quay, northwest: smithy }
  inn:
    name: The Quarryman's Arms
    description: A low room with a long bar and a small fire. Steps go down, a yard lies west, and the green is east.
    details: { fire: "{cycle}Three coals.{or}Two coals.{or}Morwen adds a coal.{end}" }
    exits:
      down: { to: cellar, door: cellar_door }
      west: yard
  cellar:
    name: Beer Cellar
    description: Barrels sweat along the wall. Steps lead up.
    details: { barrels|barrel: Mild and bitter. }
    dark: true
  yard:
    name: Pump Yard
    description: Cobbles, and an iron pump. The inn is east.
  smithy:
    name: Smithy
    description: The forge is long cold. The green is southeast.

things:
  bench: { in: halt, scenery: true, supporter: true, enterable: true, description: Green paint over rust. }
  umbrella: { in: bench, description: Two ribs gone. }
  rucksack: { aliases: [bag, sack, pack], in: halt, container: true, wearable: true, open: true }
  apple: { in: orchard, description: A windfall., edible: true }
  bar: { in: inn, scenery: true, supporter: true }
  biscuit: { in: bar }
  matches: { in: bar, plural: true }
  cellar_door: { locked: true, key: cellar_key }
  chapel_key: { name: iron key, in: cellar, score: 5 }
  pump: { name: iron pump, in: yard, scenery: true, source_of: water }
  handle:
    name: pump handle
    part_of: pump
    rules:
      - { on: [push, pull], say: Water splashes on the cobbles. }
  bucket: { in: yard, vessel: true }
  forge: { in: smithy, scenery: true, container: true }
  anvil: { in: smithy, fixed: true, supporter: true }
  hammer: { in: anvil }
  tongs: { in: forge, plural: true }
  torch:
    name: electric torch
    aliases: [lamp, flashlight]
    in: smithy
    fuel: 60
    light: self.on
    details: { wrist strap: Frayed. }
