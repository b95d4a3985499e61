rooms:
  churchyard:
    name: Churchyard
    description: Slate headstones crowd the chapel, which is east. The green is west.
    details: { headstones|headstone|graves: Half of them share your surname. }
    exits:
      east: { to: chapel, door: chapel_door }
  chapel:
    name: Chapel
    description: Plain pews. The vestry is north, stairs go up, and the way out is west.
    exits:
      north: vestry
      up: { to: belfry, when: set_out == 3, else: Custom wants three candles on the altar before anyone goes up. }
  vestry:
    name: Vestry
    description: Mildew and hymn books. The chapel is south.
  belfry:
    name: Belfry
    description: The bell fills most of the room. Stairs go down.

kinds:
  candle:
    switchable: true
    light: self.on
    description: A wax candle{if self.on}, alight{end}.
    rules:
      - { on: light, when: not has matches, say: You have nothing to light it with. }

things:
  chapel_door: { locked: true, key: chapel_key }
  pews: { in: chapel, scenery: true, plural: true, supporter: true, aliases: [pew] }
  hymnal: { name: hymn book, in: pews, description: "Hymn {code} is ringed, with the word SAFE beside it." }
  altar: { in: chapel, fixed: true, supporter: true }
  cupboard: { in: vestry, fixed: true, container: true, open: false }
  surplice: { in: cupboard, wearable: true }
  candles: { kind: candle, count: 3, in: cupboard }
  bell:
    name: great bell
    in: belfry
    scenery: true
    container: true
    rules:
      - on: [ring, attack]
        when: clapper in bell and pin in bell
        win: The note rolls out over the water.
        else: It needs a clapper and a pin to hold it.

counts:
  set_out: { in: altar, of: candle }
