# A full-length story to learn from. This file has the settings and what every part shares; read the others in the
# order of `include`. They give every puzzle away, so play first: `clew play gone-away`.
clew: 1
title: Gone Away
author: Clew
ifid: F60AD2CC-733A-45D5-8646-8273937B6A41
markdown: true
show_exits: true
start: bus_stop
cover:
  file: art/cover.svg
  alt: A boat with a red pennant makes for a church that stands in the bed of a lake.

include:
  - kit.yaml # What the player carries about: the letter, the bucket and the lamp
  - places/village.yaml
  - places/dam.yaml
  - places/water.yaml
  - places/nether-sallow.yaml
  - places/church.yaml
  - places/fell.yaml
  - people/villagers.yaml
  - people/pim.yaml
  - people/tasker.yaml
  - people/hester.yaml
  - scenes.yaml # The weather, and the ending

intro:
  - >-
    August 1976, and the eleventh week without rain. When they moved the big cupboard at the sorting office, they found
    a letter behind it. It had been there for forty years, and it is addressed to a village at the bottom of a
    reservoir.
  - >-
    Anyone else would have stamped it GONE AWAY and gone to lunch. But you are from the Returned Letter Branch, where
    that stamp is held to be a kind of defeat. And according to the newspapers, the village has come up again.
  - >-
    *(EXAMINE what you see, and TALK TO whoever you meet. THINK recalls your errand, and HINT helps. Nothing that you do
    can spoil the game.)*
  - "---"
  # A thing with `fuel` starts full, and this one should not.
  - set: { lamp.fuel: 0 }

liquids:
  water: { description: "Plain water, and this summer people lower their voices to speak of it." }
  tea: { description: "Stone cold, and the colour of a saddle." }
  paraffin: { drinkable: false, description: "Pink, thin and reeking. It feeds a lamp, and creeps into rust." }

kinds:
  # TALK TO gives a numbered menu of topics. ASK ABOUT works as well.
  talker: { person: true, talk: menu }

words:
  go out: [land]
  pry: [prise, prize, lever, force, jemmy]

# The library's stock replies, in the story's voice. A rule would do the same, but a page would offer it as a button.
messages:
  cant.swim: Not in uniform, and not in what a city has to drink.
  everyday.buy: You would never get it back on expenses.
  stock.listen: "{if during rain}Rain, on everything.{else}It is so quiet that a bell would carry for miles.{end}"
  stock.sing: You get through a verse of something about rain. It has no effect.
  stock.sleep: Not with an item outstanding.
  cant.take_scenery: The Post Office will carry most things, but not that.
  cant.ride_yet: You have no oars. The post office or the inn might know what became of them.
  done.switch_on: The wick catches, and the lamp burns with a steady yellow flame.
  done.switch_off: You turn down the wick, and the lamp goes out.
  room.dark: >-
    It is pitch dark, and you can't see a thing. You could feel your way
    {if here == tunnel or here == store}south{else}up the steps{end}.
  # Pim's own texts mention the cap quite often enough.
  contents.held: "{if x == goat}The red thing in his mouth is {items}.{else}{if x != pim}{the x} has {items}.{end}{end}"
  # What each person says of a subject that is not among their topics.
  stock.talk: >-
    {if x == dunnock}"I couldn't say, I'm sure," says Mrs Dunnock, to whom this does not often happen.{end}{if x ==
    oddy}"Is it to do with marrows?" says Mr Oddy. It is not.{end}{if x == landlord}"Ah," says the landlord, which he
    finds will do for most things.{end}{if x == pim}"We haven't done that yet," says Pim.{end}{if x == tasker}"That is
    outside my responsibilities," says Mr Tasker.{end}{if x == hester}"I dare say," says Miss Raistrick.{end}{if not
    x.person}Talking to {the x} is a sign of too much sun.{end}
  # A follower is announced at every step, which soon palls. Pim is mentioned less once the player is used to her.
  other.follow: >-
    {if here in afloat}{if x == tasker}{cycle}Mr Tasker bails, with his best hat.{or}Mr Tasker rehearses something under
    his breath.{end}{end}{else}{if x == pim}{once}Pim falls in behind you.{or}Pim follows you.{or}Pim follows
    you.{or}{any}Pim trots after you.{or}Pim brings up the rear.{or}Pim follows, holding the cap
    on.{or}{or}{or}{or}{or}{or}{or}{end}{end}{else}{if x == goat}The goat trots up, with his eye on the
    lettuce.{else}{if x == hester}{once}Miss Raistrick comes with you.{or}{cycle}Miss Raistrick keeps pace.{or}{or}Miss
    Raistrick follows, minding her coat.{or}{or}{end}{end}{else}{the x} follows you.{end}{end}{end}{end}

things:
  sky:
    aliases: [sun, cloud, clouds, weather, rain]
    scenery: true
    in: [outdoors]
    description: >-
      {if during rain}It is coming down like stair rods.{else}{if during dusk}Clouds are piling up in the west, the
      colour of plums. You had forgotten how big they are.{else}Blue from edge to edge, like an enamel basin.{end}{end}

regions:
  village_streets: [bus_stop, green, drying_ground, inn_yard, allotments, lane]
  waterside: [dam_gate, crest, keepers_garden, shore, deep_water, over_the_mill, narrows]
  far_side: [bridge, street, town_end, churchyard, shingle, quarry, moor, intake_gate, bee_garden]
  outdoors: [village_streets, waterside, far_side]

rules:
  # A player who comes back after a week needs the errand, not the solution. `first` says the first line that fits.
  - on: [think, remember, goals]
    free: true
    first:
      - when: during rain
        say: "She has answered, and she is waiting at Number 9. He is at the dam, and you have his only boat."
      - when: during dusk and bell.tongued and bell.roped
        say: The bell is ready. Miss Raistrick should ring it, from the ringing chamber.
      - when: during dusk
        say: >-
          Miss Raistrick means to ring the church bell. It still needs
          {if not bell.tongued}a clapper{if not bell.roped} and {end}{end}{if not bell.roped}a rope{end}.
      - when: card.read
        say: "The letter is for Hester Raistrick, at High Intake: east across the water, and up through the quarry."
      - { when: front_door.knocked, say: Nobody is at home at Number 9. Perhaps they left a forwarding address. }
      - { when: visited bridge, say: "Find Number 9, and knock." }
      - when: visited boathouse
        say: The boat must be watertight, with oars to row her and the pennant flying. Then Nether Sallow is north.
      - when: tasker.asked
        say: "You need the Corporation's boat, and Mr Tasker will lend it only under the Royal Mail pennant."
      - You must take the letter to Number 9, Nether Sallow. The post office would be the place to ask the way.
  - on: [post letter, deliver letter]
    when: sees hester
    run: give letter to hester
    else: It must go into the right hands, and you have yet to find them.
