clew: 1
title: The Lucky Widow
intro: Uncle Eb is dead, and his mine is yours if you can prove it. The train pulls out without you.
show_exits: true
hands: 4

liquids:
  water: { description: Warm and a little green. }

vars:
  shod: false
  tamed: false
  saddled: false
  roped: false
  blasted: false
  propped: false

secrets:
  combination: { digits: 3 }

timers:
  burn:
    turns: 4
    running: false
    do:
      - when: here == rockfall or here == low_drift
        lose: The mountain comes down on your hat.
        else: A thump comes up through your boots, and then a wall of dust.
      - set: { blasted: true }
        move: { dynamite: nowhere, crack: nowhere }
        score: 10

regions:
  street: [depot, west_street, square, east_street]
  range: [street, livery, town_limits, salt_flats, fork, creek, camp, ford, mine_yard]
  mine:
    rooms: [adit, junction, tool_crib, shaft_head, shaft_foot, sump, low_drift, rockfall, glory_hole]
    rules:
      - { on: listen, say: Dripping. Timbers ticking. }

rooms:
  depot:
    description: A plank platform and a bench. The town of Perdition lies east.
  west_street:
    description: Ruts and dust. The livery is north, the smithy south.
    exits: { west: depot, north: livery, south: smithy, east: square }
  livery:
    name: Livery Stable
    description: Straw and flies. A ladder goes up.
    exits: { up: hayloft }
  hayloft:
    description: Hot as an oven under the shingles.
  smithy:
    description: Coals, bellows, anvil.
    details: { anvil|bellows|coals: The smith's. Hands off. }
  square:
    name: Town Square
    description: Saloon north, store south, jail northeast, assayer southeast.
    exits: { north: saloon, south: store, northeast: jail, southeast: assay_office, east: east_street }
  saloon:
    description: A long bar and a dead piano. Whiskey is a dollar. Stairs go up.
    exits:
      up: { to: ebs_room, door: room_door }
  ebs_room:
    name: Eb's Room
    description: A cot and a view of a wall.
  store:
    name: General Store
    description: Bare shelves. A card says LANTERNS $1, ROPE $1, CANDY $1, WATCHES BOUGHT.
  jail:
    description: A desk and a gun rack. The cells are east.
    exits:
      east: { to: cells, when: sheriff.easy, else: '"No visitors," says the sheriff, holding his jaw.' }
  cells:
    description: Bars, a bunk and a smell.
  assay_office:
    description: Scales and crucibles.
  east_street:
    description: The church is north, the doctor south, the land office northeast. The road runs on east.
    exits: { north: church, south: surgery, northeast: land_office, east: town_limits }
  church:
    description: One pew, seldom full. A back door opens north.
    exits: { north: boot_hill }
  boot_hill:
    description: Crosses, and one stubborn apple tree.
    details: { crosses|cross|tree: The tree is doing better than the rest. }
  surgery:
    description: A chair with straps on it.
  land_office:
    description: Ledgers and a flag.
  town_limits:
    description: White salt from here to the hills.
    exits:
      east:
        to: salt_flats
        when: has canteen and canteen.liquid == water
        else: Nobody crosses the flats without a full canteen.
  salt_flats:
    only_by: horse
    description: Glare and bones.
    exits: { east: fork }
  fork:
    description: The trail splits, north to the river and south to a creek.
    exits: { north: ford, south: creek }
  creek:
    description: Cottonwoods. Smoke rises to the east.
    exits: { east: camp }
  camp:
    description: A tent and a fire.
  ford:
    only_by: horse
    description: Brown water up to the stirrups.
    exits: { north: mine_yard }
  mine_yard:
    description: The Lucky Widow gapes to the north. A shack stands east, a cabin west.
    score: 5
    exits:
      north: adit
      west: cabin
      east: { to: powder_shack, door: shack_door }
  cabin:
    description: Eb's other home. No tidier.
  powder_shack:
    description: NO SMOKING, in several spellings.
  adit:
    description: The last of the daylight. Rails run north.
    exits: { north: junction }
  junction:
    dark: true
    description: The rails end. Tunnels go west and north.
    exits: { west: tool_crib, north: shaft_head }
  tool_crib:
    dark: true
    description: Mostly empty pegs.
  shaft_head:
    dark: true
    description: A black hole with a beam across it.
    exits:
      down: { to: shaft_foot, when: roped, else: Forty feet and no ladder. }
  shaft_foot:
    dark: true
    description: The rope dangles. Drifts go east and west.
    exits: { west: sump, east: low_drift }
  sump:
    dark: true
    description: Ankle deep and icy.
  low_drift:
    dark: true
    description: You go bent double. The drift runs on east.
    exits: { east: rockfall }
  rockfall:
    dark: true
    description: "{if blasted}A ragged hole leads east{if not propped}, under a sagging roof{end}.{else}Boulders block the way east. There is a crack between two.{end}"
    exits:
      east:
        to: glory_hole
        when: blasted and propped
        else: "{if blasted}That roof wants propping first.{else}Solid rock.{end}"
  glory_hole:
    dark: true
    description: A vein of gold as wide as your hand.
    score: 5

things:
  letter: { in: player, description: "'Bring the deed and an assay to the judge. Ask Belle for my key. Eb.'" }
  watch: { name: silver watch, in: player, description: Your father's. }
  bench: { in: depot, scenery: true, enterable: true }
  dollars: { count: 3, name: dollar }
  trough: { in: square, fixed: true, source_of: water }
  stream: { in: creek, fixed: true, source_of: water }

  horse:
    name: bay horse
    aliases: [mare]
    in: livery
    supporter: true
    vehicle: range
    description: "Eb's mare. {if not tamed}Ears flat. {end}{if not shod}One shoe gone. {end}{if saddled}Saddled.{else}Bareback.{end}"
    rules:
      - { on: enter, when: not tamed, say: She shows you her teeth. }
      - { on: enter, when: not shod, say: Not with a shoe missing. }
      - { on: enter, when: not saddled, say: Not bareback. }
  saddle: { in: hayloft }
  hay: { in: hayloft, scenery: true }
  saddlebags: { under: hay, plural: true, aliases: [bags], holdall: true, wearable: true }
  apple:
    in: boot_hill
    rules:
      - { on: eat, say: Sour. Fit for a horse. }
  grave: { name: Eb's grave, in: boot_hill, fixed: true, description: HERE LIES EB. HE DUG HIS LAST. }
  horseshoe: { behind: grave, aliases: [shoe] }
  pew: { in: church, scenery: true }
  spectacles: { under: pew, plural: true, aliases: [glasses] }

  smith:
    in: smithy
    person: true
    pronoun: he
    topics:
      mare: { words: [horse, shoe], say: '"She threw it at the funeral. Find it and I''ll nail it on."' }
  storekeeper:
    in: store
    person: true
    pronoun: he
    topics:
      watch: '"Three dollars."'
      oil: '"Eb kept a drum at the mine."'
  belle:
    name: Belle
    in: saloon
    person: true
    pronoun: she
    topics:
      eb: { name: Eb, words: [uncle], say: '"Owed me money. Nice man."' }
      key: '"Show me something that says you''re kin."'
  sheriff:
    in: jail
    person: true
    pronoun: he
    state: { easy: false }
    topics:
      tooth: { words: [jaw], say: '"Doc has stuff for it, if he could read his labels."' }
  doc:
    name: Doc
    in: surgery
    person: true
    pronoun: he
    topics:
      spectacles: { words: [glasses], say: '"Had them Sunday."' }
  slim:
    name: Slim
    aliases: [prisoner]
    in: cells
    person: true
    pronoun: he
    state: { smoking: false }
    topics:
      safe:
        words: [combination, eb]
        when: slim.smoking
        say: '"Eb''s safe? {combination}. Not that I ever tried it."'
        else: '"I remember better with a smoke."'
  assayer:
    in: assay_office
    person: true
    pronoun: he
    topics:
      assay: '"Bring me ore."'
  judge:
    in: land_office
    person: true
    pronoun: he
    topics:
      claim: '"Deed and assay, both together."'
  prospector:
    in: camp
    person: true
    pronoun: he
    topics:
      shack: { words: [key, dynamite], say: '"Got the key. Got a thirst, too."' }
      mine: '"Gold''s behind the fall. Light your stick and run clear to the shaft."'
  dog: { name: yellow dog, person: true, pronoun: it, wanders: street }

  room_door: { name: room door, locked: true, key: brass_key }
  brass_key: {}
  cot: { in: ebs_room, scenery: true, supporter: true }
  tobacco: { under: cot, a: a pouch of tobacco }
  canteen: { in: ebs_room, vessel: true, droppable: false }
  cards: { name: deck of cards, in: saloon, description: Five aces. }
  whiskey:
    name: bottle of whiskey
    rules:
      - { on: drink, say: You took the pledge. }
  laudanum:
    name: vial of laudanum
    rules:
      - { on: drink, say: Nothing hurts yet. }
  lantern:
    aliases: [lamp]
    fuel: 60
    light: self.on
    rules:
      - on: fill
        when: sees drum
        set: { lantern.fuel: 60 }
        say: Full to the brim.
        else: No oil here.
      - on: [drop, put lantern on $y]
        when: here in mine
        say: Not underground. You'd never find it again.
      - on: put lantern in $y
        say: It would leak over everything.
  rope: {}
  iron_key: {}
  shack_door: { locked: true, key: iron_key }
  drum: { name: oil drum, in: mine_yard, fixed: true, description: Plenty left. You could FILL a lantern. }
  safe: { in: cabin, fixed: true, container: true, locked: true, description: DIAL three digits. }
  deed: { in: safe, score: 10, description: "The Lucky Widow, to bearer." }
  matches: { in: cabin, plural: true }
  dynamite:
    name: stick of dynamite
    aliases: [fuse]
    in: powder_shack
    rules:
      - { on: [take, light], when: burn.running, say: It's lit! Run! }
      - { on: light, when: not has matches, say: You have no matches. }
      - { on: light, when: dynamite not in crack, say: It's the only stick. Set it where it will do some good. }
      - { on: light, start: burn, say: The fuse spits. }
  pickaxe: { in: tool_crib, aliases: [pick] }
  beam: { in: shaft_head, scenery: true }
  timber: { in: sump, name: stout timber }
  boot: { name: old boot, in: sump }
  crack: { in: rockfall, scenery: true, container: true }
  roof: { in: rockfall, scenery: true }
  vein: { in: glory_hole, scenery: true }
  ore: { name: lump of ore, aliases: [gold] }
  certificate: { name: assay certificate, description: Ninety ounces to the ton. }

rules:
  - on: [sell watch, give watch to storekeeper, sell watch to storekeeper]
    when: sees storekeeper and has watch
    move: { watch: nowhere, dollars_1: player, dollars_2: player, dollars_3: player }
    say: He counts out three dollars.
    score: 5
    else: No sale.
  - on: buy lantern?
    first:
      - { when: here != store, say: Try the store. }
      - { when: lantern not in nowhere, say: Sold out. }
      - { when: has dollars, move: { dollars: nowhere, lantern: player }, say: One lantern. }
      - No credit.
  - on: buy rope?
    first:
      - { when: here != store, say: Try the store. }
      - { when: rope not in nowhere or roped, say: Sold out. }
      - { when: has dollars, move: { dollars: nowhere, rope: player }, say: Fifty feet of rope. }
      - No credit.
  - on: buy candy
    say: You can't spare a dollar for candy.
  - on: buy whiskey?
    first:
      - { when: here != saloon, say: Try the saloon. }
      - { when: whiskey not in nowhere or iron_key not in nowhere, say: '"One''s your limit."' }
      - { when: has dollars, move: { dollars: nowhere, whiskey: player }, say: Belle slides a bottle over. }
      - No credit.
  - on: [show letter to belle, give letter to belle]
    once: true
    move: { brass_key: player }
    say: She sniffs and hands you a brass key.
    else: '"I read it."'
  - on: give horseshoe to smith
    move: { horseshoe: nowhere }
    set: { shod: true }
    score: 5
    say: He crosses the street, swears a while, and comes back. "Done."
  - on: [give apple to horse, feed apple to horse]
    move: { apple: nowhere }
    set: { tamed: true }
    score: 5
    say: She decides to let you live.
  - on: [put saddle on horse, '"saddle" horse']
    when: tamed and has saddle
    move: { saddle: nowhere }
    set: { saddled: true }
    say: You cinch it tight.
    else: You need a saddle and her good opinion.
  - { on: ride horse, run: enter horse }
  - on: give spectacles to doc
    move: { spectacles: nowhere, laudanum: player }
    say: '"So that''s what this is." He gives you a vial of laudanum.'
  - on: give laudanum to sheriff
    move: { laudanum: nowhere }
    set: { sheriff.easy: true }
    score: 5
    say: He drains it and puts his feet up.
  - on: give tobacco to slim
    move: { tobacco: nowhere }
    set: { slim.smoking: true }
    say: '"Now ask me about that safe."'
  - on: give whiskey to prospector
    move: { whiskey: nowhere, iron_key: player }
    score: 5
    say: He trades you an iron key.
  - on: dial $w*
    first:
      - { when: not sees safe, say: Nothing to dial. }
      - { when: w == combination, set: { safe.locked: false }, say: Clunk. }
      - Nothing gives.
  - on: tie rope to beam
    when: has rope
    move: { rope: nowhere }
    set: { roped: true }
    say: The end slaps bottom.
    else: You aren't holding it.
  - on: put $x in crack
    when: x != dynamite
    say: You'd never get it out again.
  - on: [prop roof, prop roof with timber]
    when: blasted and has timber
    move: { timber: nowhere }
    set: { propped: true }
    score: 5
    say: You wedge the timber home.
    else: "{if blasted}You need a timber.{else}It's holding, for now.{end}"
  - on: [dig vein, dig vein with pickaxe, hit vein]
    when: has pickaxe
    once: true
    move: { ore: player }
    score: 10
    say: A lump comes away.
    else: "{if has pickaxe}One sample will do.{else}Not with your fingers.{end}"
  - on: give ore to assayer
    move: { ore: nowhere, certificate: player }
    score: 10
    say: He weighs it twice and writes a certificate.
  - on: [give deed to judge, give certificate to judge]
    when: has deed and has certificate
    score: 20
    win: The stamp comes down. The Lucky Widow is yours.
    else: '"Deed and assay, both together."'
