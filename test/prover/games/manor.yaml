clew: 1
title: Death at Harrowmere
intro: Sir Edmund Vane is dead at his desk. The doctor says it was his heart. You are Inspector Quill, and you doubt it.
show_exits: true

secrets:
  combination: { digits: 3 }

vars:
  maid_trusts: false
  book_known: false
  panel_open: false
  hatch_down: false
  dog_fed: false
  wedged: false
  tray_ready: false
  motive_known: false
  portrait_hint: false
  gathered: false
  shown_motive: false
  shown_means: false
  shown_chance: false

regions:
  upstairs: [landing, gallery, master_bedroom, boudoir, bathroom]
  grounds:
    rooms: [drive, terrace, lawn, rose_garden, lakeside, stable_yard]
    rules:
      - { on: listen, say: Rain in the cedars. }

kinds:
  evidence:
    score: 5
    rules:
      - { on: put self in fireplace, say: That is evidence. }

counts:
  proofs: { within: player, of: [will, poison, syringe, photograph, tumbler] }

rooms:
  drive:
    description: Gravel, and a long grey house.
    exits: { north: porch, east: stable_yard }
  porch:
    description: Boots and umbrellas.
    exits: { north: hall }
  hall:
    description: Antlers, and a dinner gong that would summon the whole house.
    exits: { west: drawing_room, east: dining_room, north: passage, up: landing, northwest: library }
  drawing_room:
    description: Chintz round a good fire.
    exits: { west: conservatory }
  conservatory:
    description: Dripping palms.
    exits: { west: terrace }
  dining_room:
    description: Laid for one fewer.
    exits: { east: billiard_room }
  billiard_room:
    description: A game left unfinished.
  library:
    description: Sermons by the yard. The study is north.
    exits:
      north: { to: study, door: study_door }
      west: { to: priest_hole, when: panel_open }
  study:
    description: Sir Edmund has not been moved. A portrait looks down on him.
  priest_hole:
    description: A cupboard of a place, with a spyhole on the study.
  passage:
    description: The servants' side of the baize door.
    exits: { north: kitchen, east: pantry }
  pantry:
    description: The butler's silver, and his key hook.
  kitchen:
    description: Copper pans.
    exits:
      east: scullery
      down: { to: wine_cellar, when: torch.on, else: Not down those steps without a light. }
  scullery:
    description: A stone sink.
  wine_cellar:
    dark: true
    description: Racks and cobwebs.
    exits: { east: boiler_room }
  boiler_room:
    dark: true
    description: A heap of cinders.
  landing:
    description: The stairs divide under a stained window.
    exits: { north: gallery, east: bathroom, west: boudoir }
  bathroom:
    description: Mahogany and cold enamel.
  boudoir:
    description: Lady Vane's room smells of violets.
  gallery:
    description: Dead Vanes. There is a hatch in the ceiling.
    exits:
      north: master_bedroom
      east: { to: guest_room, door: guest_door }
      up: { to: attic, when: hatch_down, else: The ring of the hatch is out of reach. }
  master_bedroom:
    description: The bed has not been slept in.
  guest_room:
    description: Doctor Sallow is a tidy guest. A mirror hangs askew.
  attic:
    description: Trunks and a rocking horse.
    exits:
      north: { to: darkroom, door: baize_door }
  darkroom:
    description: Sir Edmund's hobby, under a red lamp.
  terrace:
    description: Urns full of rain.
    exits: { west: lawn }
  lawn:
    description: Croquet hoops lie in wait.
    exits: { north: rose_garden, west: lakeside, south: shrubbery }
  rose_garden:
    description: A bench for two.
    exits: { north: potting_shed }
  potting_shed:
    description: Pots and twine.
  shrubbery:
    description: The ice house is south, behind a heavy door on a spring, with no handle inside.
    exits:
      south:
        to: ice_house
        when: wedged
        else: The door would slam behind you. It needs wedging.
  ice_house:
    description: A brick egg, floored with straw.
    exits:
      north: { to: shrubbery, when: wedged, else: The door has slammed and there is no handle. }
  lakeside:
    description: Something dark floats among the reeds. The boathouse is north.
    exits:
      north: { to: boathouse, when: dog_fed, else: The mastiff shows you its teeth. }
  boathouse:
    description: A punt, sunk at its mooring.
  stable_yard:
    description: No horses since the war.
    exits: { east: garage }
  garage:
    description: The Daimler fills it.

things:
  briefcase: { in: player, container: true, open: true }
  torch:
    in: porch
    droppable: false
    switchable: true
    light: self.on
    state: { powered: false }
    rules:
      - { on: switch on, when: not self.powered, say: It has no battery. }
  daimler: { in: garage, scenery: true }
  glovebox: { part_of: daimler, container: true, open: false }
  battery: { in: glovebox }
  gloves: { in: boudoir, wearable: true, plural: true }
  pencil: { in: billiard_room }
  study_key: { in: constable, concealed: true }
  study_door: { locked: true, key: study_key }
  passkey:
    in: pantry
    rules:
      - { on: take, when: sees butler and not has passkey, say: The butler coughs. Better wait until he has gone. }
  guest_door: { locked: true, key: passkey }
  baize_door: { open: true }
  body: { in: study, scenery: true, aliases: [edmund, corpse], description: "Pencilled on his cuff is {combination}." }
  notepad: { in: study, fixed: true, description: The top sheet is dented with writing. }
  portrait: { in: study, scenery: true }
  safe: { fixed: true, container: true, locked: true, description: You could DIAL a number. }
  will: { kind: evidence, in: safe, description: A new will that cuts out Doctor Sallow. It is unsigned. }
  tumbler:
    kind: evidence
    in: study
    rules:
      - { on: take, when: not gloves.worn, say: Not with bare hands. }
  bench: { in: rose_garden, scenery: true, enterable: true }
  locket: { under: bench }
  wedge: { in: potting_shed }
  ice_door: { name: heavy door, in: shrubbery, scenery: true }
  straw: { in: ice_house, scenery: true }
  syringe: { kind: evidence, under: straw }
  sherry: { in: wine_cellar, name: sherry decanter }
  cinders: { in: boiler_room, scenery: true, plural: true }
  bone: { in: cook, concealed: true }
  boathook: { in: boathouse }
  reeds: { in: lakeside, scenery: true, plural: true }
  gladstone: { name: Gladstone bag, a: a Gladstone bag, container: true, locked: true, key: tiny_key }
  poison: { kind: evidence, name: bottle of poison, in: gladstone }
  mirror: { in: guest_room, scenery: true }
  tiny_key: { behind: mirror }
  sermons: { in: library, scenery: true, plural: true }
  hatch: { in: gallery, scenery: true }
  developer: { under: cinders, name: tin of developer }
  tray: { in: darkroom, scenery: true }
  camera: { in: priest_hole, state: { loaded: true } }
  film: {}
  photograph: { kind: evidence, description: The doctor bends over a tumbler. }
  gong: { in: hall, scenery: true }
  fireplace: { in: drawing_room, scenery: true }
  mastiff: { in: lakeside, person: true, pronoun: it }
  constable:
    {
      in: library,
      person: true,
      pronoun: he,
      topics: { study: { once: true, move: { study_key: player }, say: He salutes and hands over the study key. } },
    }
  butler:
    person: true
    pronoun: he
    route: [pantry, pantry, passage, hall, dining_room, dining_room, hall, passage]
    topics:
      evening: '"The doctor took a turn to the lake, sir. In the rain."'
  cook:
    in: kitchen
    person: true
    pronoun: she
    topics:
      mastiff: '"He will do anything for a bone, and I for a sherry."'
  maid:
    person: true
    pronoun: she
    wanders: upstairs
    topics:
      tears: { say: '"I lost my locket among the roses."' }
      master:
        when: maid_trusts
        set: { book_known: true }
        say: '"He spied on his visitors. You pull the sermons, third shelf."'
  widow:
    in: drawing_room
    person: true
    pronoun: she
    topics:
      husband: { say: '"He was to see his solicitor today."', unlocks: [solicitor] }
      solicitor:
        {
          hidden: true,
          when: motive_known,
          set: { portrait_hint: true },
          say: '"His papers are behind the portrait. Pull it."',
        }
  doctor: { in: conservatory, person: true, pronoun: he, aliases: [sallow], topics: { heart: '"Weak for years."' } }

scenes:
  denouement:
    begins: gathered
    start:
      say: The household files into the drawing room, and you follow.
      move: { doctor: drawing_room, cook: drawing_room, constable: drawing_room, player: drawing_room }
    rules:
      - { on: go $d:direction, say: Nobody leaves this room. }
      - { on: show will to doctor, set: { shown_motive: true }, say: He turns pale. }
      - { on: [show poison to doctor, show syringe to doctor], set: { shown_means: true }, say: He says it was stolen. }
      - { on: show photograph to doctor, set: { shown_chance: true }, say: He says nothing at all. }
      - on: accuse doctor
        when: shown_motive and shown_means and shown_chance
        win: The constable has the cuffs on him before he reaches the window.
        else: Show him motive, means and opportunity first.
      - { on: [accuse widow, accuse cook], lose: The Chief Constable will want your resignation. }

rules:
  - { on: accuse $x, say: Gather your evidence and then the household. }
  - on: put battery in torch
    move: { battery: nowhere }
    set: { torch.powered: true }
    say: It fits.
  - on: rub notepad
    when: has pencil
    set: { motive_known: true }
    score: 5
    say: Shading brings up the words "Solicitor, Tuesday".
    else: A pencil would bring it up.
  - on: pull portrait
    when: portrait_hint
    move: { safe: study }
    say: It swings out from a safe.
    else: You have no cause to maul the pictures.
  - on: dial $w*
    first:
      - { when: not sees safe, say: There is nothing to dial. }
      - { when: w == combination, set: { safe.locked: false, safe.open: true }, score: 5, say: The safe opens. }
      - Nothing gives.
  - on: give locket to maid
    move: { locket: nowhere }
    set: { maid_trusts: true }
    score: 5
    say: She dries her eyes. She might talk about her master now.
  - on: pull sermons
    when: book_known
    set: { panel_open: true }
    say: A panel opens to the west.
    else: There are four thousand of them.
  - on: give sherry to cook
    move: { sherry: nowhere, bone: player }
    say: She finds you a bone.
  - on: give bone to mastiff
    move: { bone: nowhere }
    set: { dog_fed: true }
    score: 5
    say: The mastiff retires with it.
  - on: search reeds
    when: has boathook
    once: true
    move: { gladstone: lakeside }
    say: You hook out a doctor's bag.
    else: There is nothing within reach.
  - on: [open hatch, pull hatch]
    when: has boathook
    set: { hatch_down: true }
    say: A ladder slides down.
    else: You need something long with a hook.
  - on: [prop ice_door, use wedge on ice_door]
    when: has wedge
    move: { wedge: nowhere }
    set: { wedged: true }
    say: You kick the wedge home.
    else: You have nothing to prop it with.
  - on: put developer in tray
    move: { developer: nowhere }
    set: { tray_ready: true }
    say: You mix a bath.
  - on: open camera
    first:
      - { when: not camera.loaded, say: It is empty. }
      - { when: not (player in darkroom and not baize_door.open), say: Light would fog the film. }
      - {
          when: player in darkroom and not baize_door.open,
          set: { camera.loaded: false },
          move: { film: player },
          say: You wind off the film and wrap it.,
        }
      - { set: { camera.loaded: false }, say: The film fogs in an instant. }
  - on: put film in tray
    when: tray_ready
    move: { film: nowhere, photograph: player }
    score: 10
    say: A photograph swims up.
    else: The tray is dry.
  - on: [strike gong, ring gong]
    when: proofs == 5
    set: { gathered: true }
    say: The gong booms.
    else: You need five exhibits in hand, and you have {proofs}.
