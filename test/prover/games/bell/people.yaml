things:
  morwen:
    name: Morwen
    aliases: [landlady, woman]
    in: inn
    person: true
    pronoun: she
    description: She is polishing a glass.
    listing: Morwen stands behind the bar.
    topics:
      bell:
        {
          words: [clapper, will, grandfather, grandad, grandpa],
          say: '"He took it the night of the flood," she says.',
          unlocks: flood,
        }
      flood:
        {
          hidden: true,
          words: [night],
          say: '"They rang it too late, and he never forgave it. The chapel has been locked since."',
          unlocks: chapel,
        }
      chapel:
        {
          hidden: true,
          words: [key],
          once: true,
          move: { cellar_key: player },
          score: 5,
          say: '"Key is in the cellar," she says, and hands you a brass one.',
        }
    rules:
      - { on: show will to morwen, run: ask morwen about "bell" }
  cellar_key: { name: brass key, in: morwen, concealed: true }

  idris:
    name: Idris
    aliases: [ferryman, man]
    in: quay
    person: true
    pronoun: he
    description: Mostly jersey.
    listing: Idris is mending a net.
    talk: menu
    topics:
      island: '"Nothing there but a hole."'
      boat: { name: his boat, say: '"What do you want her for?"', unlocks: [truth, fishing] }
      truth: { hidden: true, set: { leave: true }, score: 5, say: '"About time. Oars are in the boathouse."' }
      fishing: { hidden: true, say: '"No fish in it."' }

  dog:
    name: terrier
    aliases: [fly]
    in: green
    person: true
    pronoun: she
    follows: friend
    rules:
      - { on: give biscuit to dog, move: { biscuit: nowhere }, set: { friend: true }, say: You have a friend for life. }
    orders:
      - on: [fetch, fetch $w*]
        when: friend and player in sump and pin in nowhere
        move: { pin: sump }
        say: She wriggles into the crack and backs out with a bronze pin.
        else: She tilts her head.

  postman:
    person: true
    route: [halt, lane, green, quay, green, lane]
    rules:
      - on: [talk to postman, show will to postman]
        when: office_key in postman
        move: { office_key: player }
        say: He hands you a steel key that came in the post.
        else: He touches his cap.
  office_key: { name: steel key, in: postman, concealed: true, score: 5 }

vars:
  leave: false
  friend: false
