clew: 1
title: The Long Way to Aunt Vi
show_exits: true
intro: >
  Aunt Vi is ninety today, the road to Marl Basin is shut, and you have the cake. You also have the loan of the
  narrowboat Dabchick. North, then: three locks and a tunnel. (ENTER BOAT to take her with you.)

vars:
  fuelled: false
  engine_running: false
  untied: false
  first_full: false
  second_full: false
  greased: false
  prop_clear: false
  summit_full: false
  swung: false
  bulb_fitted: false
  hooted: false
  stop_level: false
  toll_paid: false

liquids:
  diesel: { drinkable: false, description: Red and reeking. }

regions:
  cut:
    [
      wharf,
      bridge_hole,
      lock_tail,
      first_lock,
      short_pound,
      second_lock,
      summit,
      reed_bend,
      swing_bridge,
      south_portal,
      tunnel_south,
      ledge,
      tunnel_north,
      north_portal,
      stop_lock,
      basin,
    ]

rooms:
  wharf:
    name: Tranter's Wharf
    description: Dabchick's home mooring. The cut runs north and the boatyard is west.
    exits:
      west: boatyard
      north:
        to: bridge_hole
        when: player not in boat or untied
        else: She strains at her mooring line.
  boatyard:
    description: Hulls on trestles, and a diesel pump. There is a chandlery to the north and a paint shed south.
    details: { hulls|trestles: None will float again. }
    exits: { north: chandlery, south: paint_shed }
  chandlery:
    description: Everything for the boater, most of it brass.
  paint_shed:
    description: Roses and castles on every wall, where brushes have been tried out.
  bridge_hole:
    name: Bridge 41
    description: A brick arch, grooved by towlines. Something iron glints in the shallows. Steps go up to a lane.
    exits: { north: lock_tail, up: lane }
  lane:
    description: Cow parsley. The Navigation is east, and a churchyard west.
    exits: { east: pub, west: churchyard }
  pub:
    name: The Navigation
    description: Low beams and lace plates.
  churchyard:
    description: Boatmen lie here in a row, moored for good. Somebody's hens have got in among the nettles.
    details: { hens: They look as if they were hiding something. }
  lock_tail:
    name: Below the Locks
    description: Black gates tower to the north. The towpath climbs beside them.
    exits:
      north:
        to: first_lock
        when: player not in boat or oak_gate.open
        else: The oak gate is shut. You will have to walk up and open it.
  first_lock:
    name: Bottom Lock
    description: >
      An oak gate below, an elm gate above, and a paddle to WIND, which fills or empties the chamber.
      The lock is {if first_full}full{else}empty{end}.
    exits:
      south:
        to: lock_tail
        when: player not in boat or oak_gate.open
        else: The oak gate is shut.
      north:
        to: short_pound
        when: player not in boat or elm_gate.open
        else: The elm gate is shut.
  short_pound:
    description: A weedy reach between the locks, full of old rope. A cottage stands to the east.
    exits:
      east: cottage
      south:
        to: first_lock
        when: player not in boat or elm_gate.open
        else: The elm gate is shut.
      north:
        to: second_lock
        when: player not in boat or (prop_clear and iron_gate.open)
        else: "{if prop_clear}The iron gate is shut.{else}The engine labours. Something is round the propeller, under the weed hatch.{end}"
  cottage:
    name: Lock Cottage
    description: One chair, one cup, one clock. The garden is east.
    exits: { east: garden }
  garden:
    description: Rhubarb, mostly. A path climbs to the reservoir.
    exits: { up: dam }
  dam:
    name: Reservoir Dam
    description: Forty acres of water, doing nothing. The valve house is north.
    exits:
      north: { to: valve_house, door: green_door }
  valve_house:
    description: A cold brick cell, built round a wheel.
  second_lock:
    name: Top Lock
    description: >
      An iron gate below, a steel gate above, and a ratchet to WIND. The lock is {if second_full}full{else}empty{end}.
    exits:
      south:
        to: short_pound
        when: player not in boat or iron_gate.open
        else: The iron gate is shut.
      north:
        to: summit
        when: player not in boat or (steel_gate.open and summit_full)
        else: "{if summit_full}The steel gate is shut.{else}The summit is too shallow to float her.{end}"
  summit:
    name: Summit Level
    description: "{if summit_full}The water is up to the grass.{else}More mud than water.{end} There is a farm to the west."
    exits:
      west: farmyard
      south:
        to: second_lock
        when: player not in boat or steel_gate.open
        else: The steel gate is shut.
      north: reed_bend
  farmyard:
    description: Nobody about. A barn is west and an orchard south.
    exits: { west: barn, south: orchard }
  barn:
    description: Swallows, and a dead tractor.
  orchard:
    description: One old tree has kept one apple, high up.
  reed_bend:
    description: The channel narrows between reeds.
    exits:
      north:
        to: swing_bridge
        when: swan not in reed_bend
        else: The swan rears up, hissing, and commands both water and towpath.
  swing_bridge:
    description: A farm bridge {if swung}stands open{else}lies across the water{end}.
    exits:
      north:
        to: south_portal
        when: player not in boat or swung
        else: The bridge would take the chimney off, and then your head.
  south_portal:
    description: >
      Marl Tunnel has no towpath. A board says NORTHBOUND ONLY. SHOW A LIGHT. SOUND HORN. The leggers' hut is east.
    exits:
      east: leggers_hut
      north:
        to: tunnel_south
        one_way: true
        when: bulb_fitted and hooted and has cake and has boathook and has windlass
        else: >
          {if not bulb_fitted}Not without a working headlamp.{else}{if not hooted}The board says to sound your horn.{else}There
          is no coming back, and you feel sure that you should have something else in hand: cake, boathook, windlass?{end}{end}
  leggers_hut:
    name: Leggers' Hut
    description: Here men waited to walk boats through on their backs.
  tunnel_south:
    name: Tunnel, South End
    only_by: boat
    dark: true
    description: Wet brick slides by in the lamplight.
    exits:
      south: { say: Northbound only. }
      north: ledge
  ledge:
    name: Miners' Landing
    description: Grey light leaks from an old working to the east, where there is just room to step off.
    exits:
      east: shaft_bottom
      north:
        to: tunnel_north
        when: timber in nowhere
        else: A baulk of timber is wedged across the channel.
  shaft_bottom:
    description: Rain falls from a coin of sky on to a heap of spoil.
  tunnel_north:
    name: Tunnel, North End
    only_by: boat
    dark: true
    description: Orange stalactites, and a pinhead of day.
    exits: { north: north_portal }
  north_portal:
    description: Ferns, birdsong, and a different county.
    exits: { north: stop_lock }
  stop_lock:
    description: Six inches of fall, and a sluice to WIND. A toll office stands to the west, and its chain {if toll_paid}is down{else}bars the way{end}.
    exits:
      west: toll_office
      north:
        to: basin
        when: player in boat and stop_level and toll_paid
        else: "{if player not in boat}The towpath ends here.{else}{if toll_paid}The levels are not equal.{else}The chain is up.{end}{end}"
  toll_office:
    description: Kept just as it was in 1890, by a volunteer who takes it seriously.
  basin:
    name: Marl Basin
    description: Bunting. Aunt Vi's cottage is east.
    exits:
      east: parlour
      south:
        to: stop_lock
        when: player in boat
        else: There is no towpath that way.
  parlour:
    description: Eleven relations, and an empty cake stand.

things:
  boat:
    name: narrowboat
    aliases: [boat, dabchick]
    in: wharf
    vehicle: cut
    needs: engine_running
    description: Forty feet of green and red, with an engine, a tank, a weed hatch, a horn and a headlamp.
  engine:
    part_of: boat
    rules:
      - on: start engine
        first:
          - { when: engine_running, say: It is running. }
          - { when: not has ignition_key, say: You need the key. }
          - { when: not fuelled, say: It coughs. The tank is dry. }
          - { set: { engine_running: true }, score: 5, say: "Donk. Donk. Donk-donk-donk." }
  tank: { part_of: boat, description: "{if fuelled}Full enough.{else}Dry.{end}" }
  hatch:
    name: weed hatch
    aliases: [propeller]
    part_of: boat
    description: "{if prop_clear or boat not in short_pound}The propeller is clear.{else}Blue rope, wound tight. You could CUT WEED with a blade.{end}"
    rules:
      - on: [cut hatch, cut hatch with knife]
        when: has knife and boat in short_pound and not prop_clear
        set: { prop_clear: true }
        score: 5
        say: Ten cold minutes later, the propeller turns freely.
        else: That takes a knife, and something to cut.
  horn:
    part_of: boat
    rules:
      - on: [sound horn, push horn]
        first:
          - { when: here == south_portal, set: { hooted: true }, say: The hill hoots back. Nothing is coming. }
          - A moorhen leaves.
  headlamp: { part_of: boat, light: bulb_fitted, description: "{if bulb_fitted}Shining.{else}It has no bulb.{end}" }
  mooring_line:
    in: wharf
    scenery: true
    rules:
      - { on: untie mooring_line, once: true, set: { untied: true }, say: You cast off., else: It is untied. }
  cake:
    in: player
    description: Ninety, in pink.
    rules:
      - { on: eat, say: You would never hear the last of it. }
  guide:
    {
      name: canal guide,
      in: player,
      description: "'Shut both gates before you wind a paddle. The summit is fed from the reservoir.'",
    }
  boathook: { in: wharf, description: Eight feet of ash. }
  mop: { in: wharf, description: Striped like a barber's pole. }
  pump: { name: pump, in: boatyard, scenery: true, source_of: diesel }
  flowerpot: { in: boatyard, fixed: true, description: Where anybody would hide a key. }
  ignition_key: { under: flowerpot }
  jerrycan: { aliases: [can], in: paint_shed, vessel: true }
  cord: { in: paint_shed, description: Five yards of sash cord. }
  grease: { name: tin of grease, in: chandlery }
  magnet:
    in: chandlery
    state: { corded: false }
    description: A big one with an eye{if self.corded}, on a cord{end}.
  shallows:
    {
      aliases: [water, glint],
      in: bridge_hole,
      scenery: true,
      description: "A windlass, out of reach. You might FISH for it.",
    }
  windlass: { description: The iron crank that works every lock. }
  nettles: { in: churchyard, scenery: true, plural: true }
  eggs: { under: nettles, plural: true, description: Still warm. }
  landlady:
    in: pub
    person: true
    pronoun: she
    topics:
      knife: '"Find where my hens are laying, and you can borrow it."'
      swan: '"He can be bought. Take a crust."'
  knife: { name: bread knife, in: landlady, concealed: true }
  crust: { in: pub, description: Hard as a fender. }
  dart: { in: pub }
  oak_gate:
    in: first_lock
    scenery: true
    open: false
    rules:
      - { on: open, when: first_full, say: Tons of water hold it shut. }
  elm_gate:
    in: first_lock
    scenery: true
    open: false
    rules:
      - { on: open, when: not first_full, say: Tons of water hold it shut. }
  paddle:
    in: first_lock
    scenery: true
    rules:
      - on: wind paddle
        first:
          - { when: not has windlass, say: You need a windlass. }
          - { when: oak_gate.open or elm_gate.open, say: Shut both gates first. }
          - { when: first_full, set: { first_full: false }, say: The lock drains. }
          - { set: { first_full: true }, score: 5, say: The lock fills. }
  iron_gate:
    in: second_lock
    scenery: true
    open: false
    rules:
      - { on: open, when: second_full, say: Tons of water hold it shut. }
  steel_gate:
    in: second_lock
    scenery: true
    open: false
    rules:
      - { on: open, when: not second_full, say: Tons of water hold it shut. }
  ratchet:
    in: second_lock
    scenery: true
    rules:
      - on: wind ratchet
        first:
          - { when: not has windlass, say: You need a windlass. }
          - { when: not greased, say: Rusted solid. }
          - { when: iron_gate.open or steel_gate.open, say: Shut both gates first. }
          - { when: second_full, set: { second_full: false }, say: The lock drains. }
          - { set: { second_full: true }, score: 5, say: The lock fills. }
  keeper:
    name: lock keeper
    in: cottage
    person: true
    pronoun: he
    topics:
      summit:
        {
          words: [water, reservoir],
          say: '"I would give you the key, if I could see which it was. I had my specs in the garden."',
        }
  valve_key: { in: keeper, concealed: true }
  rhubarb: { in: garden, scenery: true }
  spectacles: { aliases: [specs], under: rhubarb, plural: true }
  gnome: { in: garden, description: He has caught nothing. }
  green_door: { locked: true, key: valve_key }
  wheel:
    in: valve_house
    scenery: true
    rules:
      - {
          on: turn,
          once: true,
          set: { summit_full: true },
          score: 5,
          say: Water thunders down the feeder.,
          else: It is wide open.,
        }
  screwdriver: { in: farmyard }
  horseshoe: { in: barn }
  tractor:
    in: barn
    scenery: true
    description: One lamp is whole, behind a screwed-down rim.
    rules:
      - on: [unscrew tractor, unscrew tractor with screwdriver]
        when: has screwdriver
        once: true
        move: { bulb: player }
        say: The rim comes off, and you pocket the bulb.
        else: You get nothing out of it that way.
    aliases: [rim]
  bulb: {}
  tree:
    in: orchard
    scenery: true
    rules:
      - on: [shake tree, hit tree, hit tree with boathook]
        when: has boathook
        once: true
        move: { apple: orchard }
        say: You hook a bough, and the apple drops.
        else: Nothing falls. A long pole might help, if there is anything left up there.
  apple:
    rules:
      - { on: eat, say: Sour. Fit for cattle. }
  swan: { in: reed_bend, person: true, pronoun: it }
  cow: { in: swing_bridge, person: true, pronoun: she, listing: A cow stands in the middle of the bridge. }
  bridge:
    in: swing_bridge
    scenery: true
    rules:
      - on: [push, open]
        first:
          - { when: cow in here, say: Not with a cow on it. }
          - { when: swung, say: It is open. }
          - { set: { swung: true }, score: 5, say: It grumbles round. }
  kettle: { name: holed kettle, in: leggers_hut }
  timber:
    in: ledge
    fixed: true
    a: a baulk of timber
    rules:
      - on: [push, push timber with boathook]
        when: has boathook
        move: { timber: nowhere }
        score: 5
        say: You lean on the boathook, and it rolls clear.
        else: You can't reach it by hand.
  spoil: { aliases: [heap], in: shaft_bottom, scenery: true }
  token: { name: brass token, under: spoil, description: "MARL CANAL CO. ONE BOAT." }
  clerk:
    in: toll_office
    person: true
    pronoun: he
    topics:
      toll: '"Company tokens only. People used to drop them down the air shaft, for luck."'
  sluice:
    in: stop_lock
    scenery: true
    rules:
      - {
          on: wind sluice,
          when: has windlass,
          set: { stop_level: true },
          score: 5,
          say: The levels meet and the gate drifts open.,
          else: You need a windlass.,
        }
  aunt: { name: Aunt Vi, in: parlour, person: true, pronoun: she }

rules:
  - on: [pour diesel in tank, pour diesel on tank]
    set: { fuelled: true, jerrycan.liquid: nothing }
    score: 5
    say: It gurgles into the tank.
  - on: [tie cord to magnet, tie magnet to cord]
    set: { magnet.corded: true }
    move: { cord: nowhere }
    say: A round turn and two half hitches.
  - on: [fish, fish with magnet]
    when: here == bridge_hole and has magnet and magnet.corded
    once: true
    move: { windlass: player }
    score: 5
    say: Clunk. Up comes a windlass.
    else: You catch nothing.
  - on: give eggs to landlady
    move: { eggs: nowhere, knife: player }
    score: 5
    say: She hands over the bread knife.
  - on: [lubricate ratchet, put grease on ratchet]
    when: has grease
    set: { greased: true }
    say: You work it well in.
    else: You have no grease.
  - on: give spectacles to keeper
    move: { spectacles: nowhere, valve_key: player }
    score: 5
    say: He peers at his ring, and picks out the valve key.
  - on: give crust to swan
    move: { crust: nowhere, swan: nowhere }
    score: 5
    say: He bears it off into the reeds.
  - { on: give cake to swan|cow, say: It is spoken for. }
  - on: give apple to cow
    move: { apple: nowhere, cow: farmyard }
    score: 5
    say: She takes it home to eat.
  - on: put bulb in headlamp
    move: { bulb: nowhere }
    set: { bulb_fitted: true }
    score: 5
    say: It lights at once.
  - on: give token to clerk
    move: { token: nowhere }
    set: { toll_paid: true }
    score: 5
    say: He writes you a ticket, and lowers the chain.
  - on: give cake to aunt
    score: 10
    win: '"You took your time," says Aunt Vi, and reaches for the knife.'
