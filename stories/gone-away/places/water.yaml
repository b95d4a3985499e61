# The boat, and the water that joins the three shores. Nobody can be marooned: there is no way round by land, so the
# boat is always on the player's own shore, and nothing can be dropped overboard.

regions:
  afloat:
    rooms: [deep_water, over_the_mill, narrows]
    rules:
      - { on: drop $x, say: "Not out here. The Corporation has had enough of other people's things." }
      - on: listen
        say: Drips from the oars, and a curlew.
  landings: [boathouse, bridge, shingle]

rooms:
  boathouse:
    name: The Boathouse
    description: >-
      Reflections wobble on the rafters. The slipway runs down to the water, which opens out to the north, and the door
      to the shore is south.
    details:
      reflections|rafters: The only thing in the district that looks wet.
      slipway|slip: Greased, and ready.
    exits:
      north:
        to: deep_water
        when: boat.tight and boat.flagged
        # Each refusal names what is missing, so that the player always has a next step.
        else:
          first:
            - when: not boat.tight
              say: You can see daylight between the boat's planks. She would sink before you had sat down.
            - Bylaw 41 says that the pennant must be flying. You had better TIE it to the boat.

  deep_water:
    name: Deep Water
    only_by: boat
    description: >-
      {once}The boat slides out, and floats, and seems as surprised as you are. {or}{end}Even now there are thirty feet
      of black water here. The dam fills the sky to the south, where the boathouse is, and the valley leads north.
    details:
      dam|boathouse: From below, the dam looks like the end of the world, neatly pointed.
      valley: A white band runs along both sides, like the ring on a bath.
    exits:
      north: over_the_mill

  over_the_mill:
    name: Over the Mill
    only_by: boat
    description: >-
      A chimney sticks out of the water, with a heron on it, and the mill's roof slides by beneath your keel. The bridge
      of Nether Sallow is north. An arm of the lake bends east, and the deep water is south.
    details:
      chimney|mill|roof|keel: Perch are going in and out of the bedroom.
      heron|bird: >-
        {cycle}It has the look of a Head Postmaster.{or}It does not think that you are a fish, but it is keeping an open
        mind.{end}
      bridge: One arch, to the north.
      perch|fish: They have had the place longer than the miller did.
    exits:
      north: bridge
      east: narrows
    rules:
      - after: arrive
        when: pim.hired and during heat
        once: true
        image: { file: art/mill.svg, alt: "You row past the heron, with Pim in the bows." }

  narrows:
    name: The Narrows
    only_by: boat
    description: >-
      Drowned trees stand on both sides, bare and silver, and you row up what was once a lane between them. There is a
      beach of shingle to the east. The mill is west.
    details:
      trees|tree|lane: One still has a swing on it.
      swing: You look at something else.
      beach|shingle: You could land there.
    exits:
      east: shingle

things:
  reservoir:
    aliases: [lake, beck, river, stream]
    in: [shore, afloat, landings]
    scenery: true
    source_of: water
    description: Peat-brown, and lower than it has ever been. You could FILL a bucket from it.

  boat:
    name: rowing boat
    aliases: [dinghy, planks, seams, stern, staff, flagstaff]
    in: boathouse
    vehicle: [afloat, landings]
    container: true
    needs: has oars or oars in boat
    state: { tight: false, flagged: false }
    description: >-
      The old mail boat, twelve feet of varnished larch.
      {if self.tight}Her planks have swollen tight.{else}She has been dry for so long that her planks have shrunk apart.
      A good wetting would swell them.{end}
      {if self.flagged}The pennant flies at her stern.{else}At her stern is a bare flagstaff.{end}
      {if not has oars and oars not in boat}She has no oars.{end}
    rules:
      - on: [pour water in boat, pour water on boat]
        when: not self.tight
        hint:
          - The boat has dried out.
          - "Wet wood swells, as the handbook in the workshop says."
          - Fill the bucket with water and pour it in.
        set: { self.tight: true, bucket.liquid: nothing }
        say: >-
          You slosh it over the planks. It runs out through the seams, then trickles, then drips. The wood ticks and
          creaks as it remembers what it is for, and the cracks close up.
        score: 5
        else: She is as tight as she will ever be.
      - on: [wet boat, soak boat, water boat, fill boat, fill boat with $y, throw water on boat, repair boat]
        when: has bucket and bucket.liquid == water
        run: pour water in boat
        else: "{if self.tight}She is as tight as she will ever be.{else}You need a bucket full of water.{end}"
      - { on: [launch boat, row boat, push], run: row }

  pennant:
    name: Royal Mail pennant
    aliases: [flag]
    in: goat
    description: A red swallowtail with a crown on it, and two tapes to TIE it by. One corner has been tasted.
    rules:
      - on: [take, pull]
        when: pennant in goat
        say: >-
          The goat lowers his horns, and you think of Rule 44. He might trade it for something that tastes better.
      - on: [tie pennant to boat, put pennant on boat, fly pennant, hoist pennant, raise pennant, tie pennant]
        when: has pennant and sees boat
        hint: [Bylaw 41 says that the pennant must be flying.]
        move: { pennant: nowhere }
        set: { boat.flagged: true }
        say: You tie the pennant to the staff. She is now a Royal Mail Ship, and it is an offence to delay her.
        else: You need the pennant in your hand, and a boat to fly it from.

rules:
  - { on: [row $d:direction, row boat $d:direction], when: sees boat, run: go d, else: You would need a boat. }
  - on: row
    when: sees boat
    first:
      - { when: here == boathouse, run: go north }
      - "Row by the compass: ROW {if here == shingle or here == narrows}WEST{else}SOUTH{end}, for instance."
    else: You would need a boat.
