# A room with a fixed set of commands and a fixed reply to each. Graders compare the replies letter by
# letter, so the odd English ("a glasses", "You are carrying a .") has to stay.
clew: 1
title: The Escape Room
ifid: 821CDDA7-A4AE-49BC-AA45-6F0C1A357E44
parser: literal

rooms:
  locked_room:
    heading: ""
    description: |-
      You are in a locked room. There is only one door
      and it has a numeric keypad. Above the door is a clock that reads {time}.
      Across from the door is a large mirror. Below the mirror is an old chest.
      The room is old and musty and the floor is creaky and warped.

things:
  door: { in: locked_room, scenery: true, locked: true }
  clock: { in: locked_room, scenery: true }
  mirror: { in: locked_room, scenery: true }
  chest: { in: locked_room, scenery: true, locked: true }
  floor: { in: locked_room, scenery: true }
  # The rest are nowhere until the player notices them or gets them.
  board: { aliases: [floorboard, loose board], scenery: true, open: false }
  hairpin: { aliases: [pin], listing: "" }
  hammer: {}
  glasses: { aliases: [spy glasses], a: a glasses, wearable: true }

secrets:
  code: { digits: 4 }

timers:
  time:
    turns: 100
    lose: Oh no! The clock starts ringing!!! After a few seconds, the room fills with a deadly gas...

words:
  look: [l, x, examine, look at, look around]
  in: [inside, into]
  get: [take, grab, pick up]
  from: [out of]
  inventory: [i, inv]
  pry: [prise, pry open, pry up]
  wear: [put on]

# Under each verb, the first rule that fits answers. `$x` is any thing in sight, and `$w*` is anything else.
rules:
  # LOOK IN
  - on: look in chest
    when: chest.open
    say: "Inside the chest you see: {if not has hammer}a hammer{end}."
    else: It isn't open!
  - on: look in board?
    when: board.open
    say: "Inside the board you see: {if not has glasses}a glasses{end}."
    else: Although loose, you can't look in the board until it's pried open.
  - on: look in $w*
    when: w.length > 0
    say: You can't look in that!
    else: You don't know how to do that.

  # LOOK. Arriving in a room describes it.
  - on: look
    move: { player: locked_room }
  - on: look door
    say: >-
      The door is strong and highly secured. The door is locked and requires a 4-digit code to
      open.{if glasses.worn} But now you're wearing these glasses you notice something! There are smudges
      on the digits {code.digits}.{end}
  - on: look mirror
    when: not has hairpin
    say: You look in the mirror and see yourself... wait, there's a hairpin in your hair. Where did that come from?
    move: { hairpin: locked_room }
  - on: look mirror
    say: You look in the mirror and see yourself.
  - on: look chest
    say: An old chest. It looks worn, but it's still sturdy.
  - on: look floor
    say: The floor makes you nervous. It feels like it could fall in. One of the boards is loose.
    move: { board: locked_room }
  - on: look board
    when: board.open
    say: The board has been pulled open. You can look inside.
  - on: look board
    say: The board is loose, but won't come up when you pull on it. Maybe if you pried it open with something.
  - on: look glasses
    say: These look like spy glasses. Maybe they reveal a clue!
  - on: look $x
    say: You see nothing special.
  - on: look $w*
    say: You don't see that here.

  # GET FROM
  - on: get hammer? from chest
    when: chest.open and not has hammer
    say: You got it.
    move: { hammer: player }
  - on: get glasses? from board?
    when: board.open and not has glasses
    say: You got it.
    move: { glasses: player }
  - on: get $w* from chest
    say: "{if chest.open}You don't see that.{else}It's not open.{end}"
  - on: get $w* from board?
    say: "{if board.open}You don't see that.{else}It's not open.{end}"
  - on: get $w* from $source*
    when: source.length > 0
    say: You can't get something out of that!
    else: You don't know how to do that.

  # GET
  - on: get hairpin
    when: not has hairpin
    say: You got it.
    move: { hairpin: player }
  - on: get $x
    say: "{if has x}You already have that.{else}You can't get that.{end}"
  - on: get $w*
    when: w.length > 0
    say: You don't see that.

  - on: inventory
    say: You are carrying {if has hairpin}{list player}{else}a {end}.

  # UNLOCK
  - on: unlock chest with hairpin
    when: has hairpin and chest.locked
    say: You hear a click! It worked!
    set: { chest.locked: false }
  - on: unlock chest with $w*
    when: w.length > 0
    say: "{if chest.locked}You don't have a {w}.{else}It's already unlocked.{end}"
  - on: unlock door with $w*
    when: w.length > 0
    first:
      - when: not door.locked
        say: It's already unlocked.
      - when: not w.number
        say: That's not a valid code.
      - when: w.length != 4
        say: The code must be 4 digits.
      - when: w == code
        say: You hear a click! It worked!
        set: { door.locked: false }
      - That's not the right code!
  - on: unlock $x with $w*
    when: w.length > 0
    say: You can't unlock that!
  - on: unlock $object* with $w*
    when: w.length > 0
    say: You don't see that here.

  # OPEN
  - on: open door
    when: not door.locked
    say: You open the door.
    win: ""
    else: It's locked.
  - on: open chest
    when: not chest.locked and not chest.open
    say: You open the chest.
    set: { chest.open: true }
    else: "{if chest.locked}It's locked.{else}It's already open!{end}"
  - on: open $x
    say: You can't open that!
  - on: open $object* with $w*
    say: You don't know how to do that.
  - on: open $w*
    when: w.length > 0
    say: You don't see that.

  # PRY
  - on: pry board with hammer
    when: not board.open
    say: >-
      You use the hammer to pry open the board. It takes some work, but with some blood and sweat, you
      manage to get it open.
    set: { board.open: true }
  - on: pry board with $x
    when: has x and not board.open
    say: Don't be stupid! That won't work!
  - on: pry board with $w*
    when: w.length > 0
    say: "{if board.open}It's already pried open.{else}You don't have a {w}.{end}"
  - on: pry $x with $w*
    when: w.length > 0
    say: Don't be stupid! That won't work!
  - on: pry $object* with $w*
    when: w.length > 0
    say: You don't see that.

  # WEAR
  - on: wear glasses
    when: not glasses.worn
    say: You are now wearing the glasses.
    set: { glasses.worn: true }
    else: You're already wearing them!
  - on: wear $x
    when: has x
    say: You can't wear that!
  - on: wear $w*
    when: w.length > 0
    say: You don't have a {w}.

messages:
  cant: You don't know how to do that.
  list.and: ", "
  end: ""
  quit.done: Thanks for playing.
  over.won: You Escaped!
  over.lost: You Died!
  help.literal: |-
    Get out before the clock runs down. Every command takes one tick, even a mistyped one.

    LOOK, LOOK thing, LOOK IN thing, GET thing, GET thing FROM thing, INVENTORY,
    UNLOCK thing WITH thing or code, OPEN thing, PRY thing WITH thing, WEAR thing
