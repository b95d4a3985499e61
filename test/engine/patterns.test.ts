import { describe, expect, test } from "vitest";
import { Session } from "../../src/play/session.ts";
import { fixture, play } from "./play.ts";

const HOUSE = fixture("house.yaml");
const house = () => play(HOUSE);
const UNSEEN = "You can't see any such thing.";

describe("a story's patterns", () => {
  test.each(["[type $w*, type $w* on pad]", "[type $w* on pad, type $w*]"])("%s catches only the code", (on) => {
    const { say } = play(`rooms: { den: {} }\nthings: { pad: { in: den } }\nrules: [{ on: ${on}, say: "<{w}>" }]`);
    expect([say("type 12 on the pad"), say("type 12")]).toEqual(["<12>", "<12>"]);
  });

  test("teach their shape", () => {
    const { say, now } = house();
    expect(say("n", "pry the board with the hammer")).toBe("It comes up.");
    expect(say("pry oak bench with hammer")).toBe("You see no way to do that with the oak bench.");
    expect(say("pry unicorn with hammer")).toBe(UNSEEN);
    expect(say("pry board")).toBe("What do you want to pry the board with?");
    expect(now().turns).toBe(3);
  });

  test.each([
    ["get nap", "You doze."],
    ["take a nap", "You doze."],
    ["n. press board with hammer", "It creaks."],
    ["ask the guard about the brass key", "It opens the vault."],
    ["ask guard about key", "It opens the vault."],
    ["ask guard about silver locket", "Lost long ago."],
    ["ask guard about the Old Times", "Better days."],
    ["ask guard about lamp", "The old guard has nothing to say about that."],
    ["say fish and chips", "Salt?"],
    ["Shout fish and chips!", "Salt?"],
    ['say "open"', "Something clicks."],
    ["say “open”", "Something clicks."],
    ["say 'open'", "Something clicks."],
    ["dial Ab\u001b-Ç  9", "Not Ab-Ç 9."],
  ])("%s", (line, text) => {
    expect(house().say(line).split("\n").at(-1)).toBe(text);
  });

  test("a thing out of sight raises no question, and is named only where the pattern allows", () => {
    const { say } = play(`
rooms: { hall: {}, vault: {} }
things: { gold_ring: { in: vault }, iron_ring: { in: vault }, hat: { in: hall } }
rules:
  - { on: find gold_ring?, say: Gold. }
  - { on: find iron_ring?, say: Iron. }`);
    expect(say("find iron ring")).toBe("Iron.");
    expect(say("find ring")).toBe("Gold.");
    expect(say("find rnig")).toBe(UNSEEN);
    expect(say("x gold ring")).toBe(UNSEEN);
  });

  test("one room's literal words do not hide another room's thing", () => {
    const { say } = play(`
rooms:
  hall: { exits: { north: study }, rules: [{ on: examine window, say: Painted on. }] }
  study: { exits: { north: yard } }
  yard: {}
things: { bay: { in: study, name: bay window, description: Glass. } }`);
    expect(say("x window")).toBe("Painted on.");
    expect(say("n", "examine window")).toBe("Glass.");
    expect(say("n", "examine window")).toBe(UNSEEN);
  });

  test("a compass point in a pattern stands for any", () => {
    const { say } = play(
      "rooms: { hall: {} }\nthings: { cart: { in: hall } }\nrules: [{ on: push cart north, say: Off. }]",
    );
    expect(say("shove the cart n")).toBe("Off.");
    expect(say("push cart south")).toBe("You see no way to do that with the cart.");
  });

  test("synonyms apply to verbs, things and free words", () => {
    const { say } = play(`
rooms: { hall: {} }
things: { lid: { in: hall } }
words: { pry: [lever, prise open], lid: [cover], hello: [good day] }
rules:
  - { on: pry lid, say: Pop. }
  - { on: say $w*, when: w == "hello sailor", say: "You said {w}." }`);
    expect(say("lever lid")).toBe("Pop.");
    expect(say("prise open the cover")).toBe("Pop.");
    expect(say("say Good day, sailor")).toBe("You said Good day, sailor.");
  });

  test("win over meta words and separators, where they apply", () => {
    const { game, say } = play(`
rooms:
  tower: { exits: { down: yard }, rules: [{ on: map, say: No paper. }] }
  yard: {}
things: { princess: { in: tower }, castle: { in: tower }, salt: { in: tower }, oil: { in: tower } }
rules:
  - { on: help, say: Nobody comes. }
  - { on: save princess, say: Saved her. }
  - { on: mix salt then oil, say: Mixed. }`);
    expect(say("help")).toBe("Nobody comes.");
    expect(say("MAP")).toBe("No paper.");
    expect(say("save the princess")).toBe("Saved her.");
    expect(say("Mix the salt then the oil")).toBe("Mixed.");
    expect(game.command("save castle").meta).toMatchObject({ name: "save", argument: "castle" });
    expect(game.command("save").meta?.name).toBe("save");
    expect(game.command("d. map").meta?.name).toBe("map");
    expect(game.command("save princess")).toEqual({ text: UNSEEN, changed: false });
  });
});

test("after the end, a meta word is meta whatever the story's patterns", () => {
  const { game, say } = play("rooms: { hall: {} }\nrules: [{ on: undo, lose: Undone by it. }]");
  expect(say("undo")).toContain("Undone by it.");
  expect(game.command("undo").meta?.name).toBe("undo");
});

test("parse messages are keyed finely enough for three answers", () => {
  const { say } = play(`
uppercase: true
rooms: { hall: {} }
things: { keys: { in: hall }, sword: {} }
words: { inventory: [bag] }
messages: { parse: English please!, parse.unseen: Not here!, parse.unseen_look: Nothing there! }`);
  for (const line of ["dance", "tkae keys", "take", "keys", "open", "go", "go home", "use", ""]) {
    expect(say(line), line).toBe("English please!");
  }
  for (const line of ["look sword", "look unicorn", "look at kyes"]) expect(say(line), line).toBe("Nothing there!");
  for (const line of ["take sword", "take unicorn", "use kyes"]) expect(say(line), line).toBe("Not here!");
  expect(say("bag")).toBe("YOU ARE CARRYING NOTHING.");
});

describe("a literal story", () => {
  const LITERAL = `
parser: literal
rooms: { cell: {} }
things: { mirror: { in: cell }, pin: { name: hair pin } }
timers: { clock: { turns: 50, lose: Gas. } }
words: { get: [take] }
messages: { over.won: You Escaped! }
rules:
  - { on: look mirror, say: You. }
  - { on: look pin?, say: A pin. }
  - { on: look $w*, say: "No {w}." }
  - { on: get $w* from $w2*, say: "{w}/{w2}" }
  - { on: escape, win: Out. }
  - { on: $w*, say: Eh? }`;

  test.each([
    ["LOOK the Mirror.", "You."],
    ["look hair pin", "A pin."],
    ["look the Apple", "No Apple."],
    ["look mirror then look mirror", "No mirror then look mirror."],
    ["look a.b", "No a.b."],
    ["take egg from the nest", "egg/nest"],
    ["x mirror", "Eh?"],
    ["get", "Eh?"],
    ["again", "Eh?"],
    ["", "Eh?"],
    ["z".repeat(2000), "Eh?"],
  ])("takes one turn for line %#", (line, text) => {
    const { say, now } = play(LITERAL);
    expect(say(line)).toBe(text);
    expect(now().turns).toBe(1);
  });

  test("hands meta commands back, unless told not to", () => {
    expect(play(LITERAL).game.command("undo").meta?.name).toBe("undo");
    const { say, now } = play(LITERAL, { meta: false });
    expect([say("undo"), say("save"), say("?")]).toEqual(["Eh?", "Eh?", "Eh?"]);
    expect(say("escape", "undo")).toBe("You Escaped!");
    expect(now().turns).toBe(4);
  });

  test("prefers a thing to free words, in whatever order the patterns come", () => {
    const { reads } = play(`
parser: literal
rooms: { cell: {} }
things: { red_key: { in: cell } }
rules: [{ on: mark $a* with $b*, when: a.length > 9, say: Words. }, { on: mark $x with $w*, say: Thing. }]`);
    expect(reads("mark the key with chalk")).toEqual(["mark red_key with chalk"]);
  });

  test("asks no question", () => {
    const { say } = play(`
parser: literal
rooms: { cell: {} }
things: { red_key: { in: cell }, blue_key: { in: cell } }
rules: [{ on: get $x, say: Got. }, { on: get $w*, say: "No {w}." }]`);
    expect([say("get red key"), say("get key")]).toEqual(["Got.", "No key."]);
  });

  test("offers its own patterns only", () => {
    expect(play(LITERAL).now().actions).toEqual(["look mirror", "escape"]);
  });
});

test("a story in Spanish shows no English", () => {
  const session = new Session(play(fixture("spanish.yaml")).game, { seed: 1 });
  const opening = session.start();
  expect(opening.text).toBe(
    "Patio\nUn patio con una fuente.\nVes un cráneo, una llave roja, una llave azul, una caja y una mesa.",
  );
  expect(opening.actions).toEqual(expect.arrayContaining(["ve oeste", "sube", "coge cráneo", "inventario"]));
  expect(opening.actions.join(" ")).not.toMatch(/\b(go|take|examine|look|wait)\b/);
  const transcript = [
    ["baila", "No te entiendo."],
    ["coge el craeno", "No ves eso. ¿Quizá «cráneo»?"],
    ["uy cráneo", "Cogido."],
    ["pon eso en la mesa", "Pones el cráneo sobre la mesa."],
    ["coge la llave", "¿Cuál, (1) la llave roja o (2) la llave azul?"],
    ["la azul", "Cogido."],
    ["pon la llave azul en la caja", "Pones la llave azul dentro de la caja."],
    ["coge todo menos la llave roja", "llave azul: Cogido.\ncráneo: Cogido."],
    ["deja esos y luego inventario", "llave azul: Dejado.\ncráneo: Dejado.\n\nNo llevas nada."],
    ["coge", "¿Qué cosa?"],
    ["el cráneo y la roja", "cráneo: Cogido.\nllave roja: Cogido."],
    ["espera y otra vez", "No pasa nada.\n\nNo pasa nada."],
    ["o", "Cripta fría\nHuele a tierra."],
    ["guarda", "Guardado."],
    ["ve al patio", expect.stringMatching(/^Patio\n/)],
    ["sube", "Torre\nSopla el viento.\nVes un farol."],
    ["enciende el farol", "Se hace la luz.\n\nHas ganado.\n\nEscribe DESHAZ para volver atrás."],
    ["mira", "La historia ha terminado."],
    ["deshaz", "Deshecho.\n\nTorre\nSopla el viento.\nVes un farol."],
  ];
  expect(transcript.map(([line]) => [line, session.command(line).text])).toEqual(transcript);
  expect(session.game.complete("ex")).toEqual(["ex", "examina", "examinar", "excava", "excavar"]);
});

test("a command is said not to work here only if it might elsewhere, or in the story's own words", () => {
  const story = `rooms: { hall: { exits: { east: forge } }, forge: { rules: [{ on: melt $x, say: It runs. }] } }
things: { spoon: { in: player }, lid: { in: hall } }
rules: [{ on: pry lid, say: Pop. }]`;
  expect(play(story).say("pry spoon")).toBe("You see no way to do that with the spoon.");
  expect(play(story).say("melt spoon")).toBe("You can't do that here.");
  expect(play(`messages: { cant.do: Nay. }\n${story}`).say("pry spoon")).toBe("Nay.");
});
