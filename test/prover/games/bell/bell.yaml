# expect: dead-end
clew: 1
title: The Tongue of the Bell
intro: The bell of Llanfor has been dumb for thirty years, ever since your grandfather made off with its clapper. His will asks you to put that right.
include: [village.yaml, chapel.yaml, quarry.yaml, people.yaml]
start: halt
carry_limit: 8

regions:
  waterside: [quay, lake, shore]
  outdoors: [halt, lane, orchard, green, yard, churchyard, waterside, ruin, shaft_head]

liquids:
  water: {}

things:
  will:
    name: grandfather's will
    a: your grandfather's will
    aliases: [paper]
    in: player
    description: Put it back, it says. Ask Morwen.
  coat: { name: tweed coat, worn: true, description: Too big for you. }
  pocket: { name: coat pocket, part_of: coat, container: true }
  ticket: { in: pocket, description: A single. }
  sky: { aliases: [clouds, sun], scenery: true, in: outdoors, description: Low and grey. }
  mountain:
    scenery: true
    in: [halt, green, waterside]
    description: Half of it has been sold for roofs.
    rules:
      - { on: [touch, take, climb], say: It is miles away. }

scenes:
  night:
    begins: player in quay and has clapper
    start:
      move: { morwen: churchyard, idris: chapel }
      say: |-
        PART TWO: NIGHT

        The light has gone by the time you land, and word has gone ahead of you.
