import { describe, expect, test } from "vitest";
import { fixture, play } from "./play.ts";

const storyIn = (tag) => fixture(`languages/${tag}.yaml`);

/** Each line of a script is what is typed, and after ">" the commands that it comes to, or after "=" the reply. */
function follow(source, script) {
  const { reads, say } = play(source);
  const steps = script.trim().split(/\n\s*/);
  const played = steps.map((step) => {
    const [line, sign] = step.split(/ ([>=]) ?/);
    return `${line} ${sign} ${sign === ">" ? reads(line).join(", ") : say(line).replace(/\n+/g, " / ")}`.trim();
  });
  expect(played).toEqual(steps);
}

test("a game in Spanish", () =>
  follow(
    storyIn("es"),
    `examina el felpudo > examine felpudo
    cógelo = Recogido. / Debajo del felpudo encuentras una llave oxidada.
    coge la llave = Recogida.
    mira al perro > examine perro
    sueltala > drop llave
    la cojo > take llave
    toma dos piedras > take piedra_1, take piedra_2
    ponte las botas > wear botas
    quítatelas > remove botas
    i = Llevas un felpudo, una llave oxidada, dos piedras y unas botas.
    llena el cubo de agua > fill cubo with agua
    vierte el agua sobre el perro > pour agua on perro
    mira las olas = Eso no tiene importancia aquí.
    mira la pesada puerta de roble = La puerta está cerrada.
    dile al perro que coja el hacha > order perro to take hacha
    perro, dámela > order perro to give hacha to me
    abre la puerta con = Falta algo: ¿abrir la puerta con qué?
    la llave > unlock puerta with llave
    o > go west
    ve al norte > go north
    coge el libro = ¿Cuál: (1) el libro rojo o (2) el libro azul?
    el rojo > take libro_rojo
    ponlo en la mesa > put libro_rojo on mesa
    abre el cofre = Abres el cofre. / Sale una polilla.
    guarda el libro azul en el cofre > put libro_azul in cofre
    enciende la vela y apágala > switch on vela, switch off vela
    siéntate > sit
    habla con el farero > talk to farero
    pregúntale por la tormenta de anoche > ask farero about tormenta
    besa a Marta > kiss marta
    quiero coger la sardina, por favor > take sardina
    dásela al farero = Te da sus cerillas.
    di ábrete sésamo = Nada se abre.
    arrodíllate > arrodillarse
    coje la vela = No conozco ese verbo. ¿Querías decir «coge»?
    sube por la escalera > go up
    tira de la palanca = Está agarrotada.
    engrásala > engrasar palanca
    jala la palanca = Clac.
    enciende la lampara = El faro vuelve a brillar. / *** Has ganado *** / Puedes DESHACER, CARGAR, REINICIAR o TERMINAR.`,
  ));

test("a game in French", () =>
  follow(
    storyIn("fr"),
    `prends le pot de fleurs > take pot
    prends la clef d'or = Vous prenez la petite clé d'or.
    pose-la > drop cle
    la prendre > take cle
    x epee = L'épée n'a rien de particulier.
    je la prends > take epee
    l'examiner > examine epee
    prendre l’oeuf > take oeuf
    mets les bottes > wear bottes
    inventaire = Vous avez un pot de fleurs, une petite clé d'or, des bottes (portées), une épée et un œuf.
    remplis le seau d'eau > fill seau with eau
    bois de l'eau = Vous buvez quelques gorgées d'eau.
    regarde l'herbe = Cela n'a pas d'importance ici.
    dis au chien de prendre la hache > order chien to take hache
    chien, donne-moi la hache > order chien to give hache to me
    ouvrez la porte de l'est avec la clé > unlock porte with cle
    va à l'est > go east
    mets l'épée dans l'armoire = L'armoire est fermée.
    ouvre l'armoire > open armoire
    mets l'épée dedans > put epee in armoire
    assieds-toi > sit
    se lever > stand
    parle au meunier de l'orage > ask meunier about orage
    lui parler > talk to meunier
    prends la pomme et donne-la-lui > take pomme, give pomme to meunier
    dis l'amour = On soupire.
    incline-toi = Quelle élégance.
    monte au grenier > go up
    descends l'escalier > go down
    monte > go up
    graissez l'engrenage > graisser engrenage
    appuie sur le bouton > push bouton`,
  ));

test("a game in German", () =>
  follow(
    storyIn("de"),
    `schau unter die Matte = Unter der Fußmatte findest du einen rostigen Messingschlüssel.
    nimm den rostigen Schluessel = Du nimmst den rostigen Messingschlüssel.
    Fussmatte aufheben > take matte
    nimm das Seil > take seil
    leg sie ab > drop matte
    leg es ab > drop seil
    nimm zwei Steine > take stein_1, take stein_2
    leg sie ab > drop stein_1, drop stein_2
    sieh dir den Eimer an = Am Eimer fällt dir nichts Besonderes auf.
    Eimer am Brunnen füllen > fill eimer with brunnen
    i = Du hast einen rostigen Messingschlüssel und einen Eimer (enthält Wasser) bei dir.
    untersuche das Moos = Das ist hier nicht wichtig.
    sag dem Hund, er soll das Seil nehmen > order hund to take seil
    Hund, Seil ablegen > order hund to drop seil
    Tür mit dem Schlüssel aufschließen > unlock tuer with schluessel
    mach auf = „mach auf …“ – was denn?
    die nördliche Tür > open tuer
    n > go north
    nimm die Bücher > take rotes_buch, take blaues_buch
    oeffne die Truhe und leg das rote Buch hinein > open truhe, put rotes_buch in truhe
    ich möchte bitte die Lampe einschalten > switch on lampe
    setz dich auf den Stuhl > sit on stuhl
    aufstehen > stand
    frag den alten Küster nach dem Sturm > ask kuester about sturm
    nimm den Apfel > take apfel
    gib ihn dem Küster = Er gibt dir den Klöppel.
    geh die Treppe hinauf > go up
    zieh die Uhr auf = Sie tickt wieder.
    Glocke laeuten > lauten glocke`,
  ));

describe("a story's own words win", () => {
  const HALL = "language: es\nrooms: { sala: {} }\nthings: { tabla: { in: sala }, mapa: { in: sala } }\n";

  test("synonyms, in every form", () =>
    follow(
      `${HALL}words: { pry: [forzar], drop: [soplar], take: [birlar] }\nrules: [{ on: pry tabla, say: Cede. }]`,
      `fuerza la tabla = Cede.
      bírlala > take tabla
      sopla la tabla > drop tabla
      take mapa > take mapa`,
    ));

  test("messages, with lists as the story wrote them", () =>
    follow(
      `language: de\nrooms: { a: {} }\nthings: { Ball: { in: a } }\nmessages: { room.things: "Hier liegt {items}." }`,
      `schau = a / Hier liegt ein Ball.
      nimm Ball > take ball
      i = Du hast einen Ball bei dir.`,
    ));

  test("words that a last resort waits for", () =>
    follow(
      `${HALL}rules: [{ on: $w*, when: w == cantar, say: Un eco. }]`,
      `cantar = Un eco.
      canta > sing`,
    ));

  test("rules in English or in the pack's words hear of each other's wordings", () =>
    follow(
      `${HALL}rules: [{ on: repair tabla, say: Uno. }, { on: frota el mapa, say: Dos. }, { on: cut mapa with tabla, say: Tres. }]`,
      `arregla la tabla = Uno.
      limpiar mapa = Dos.
      rub mapa = Dos.
      corta el mapa con la tabla = Tres.
      frota la tabla = No pasa nada.`,
    ));

  test("a name may hold a preposition, and a verb of the story's may be strong or reflexive", () => {
    follow(
      `language: de\nrooms: { a: {} }\nthings: { ring: { in: a, name: Ring aus Silber } }\nrules: [{ on: bestich ring, say: Nein. }]`,
      `nimm den Ring aus Silber > take ring
      Ring bestechen = Nein.`,
    );
    follow(
      "language: fr\nrooms: { a: {} }\nrules: [{ on: se pencher, say: Oh. }]",
      "penche-toi = Oh.\nje me penche = Oh.",
    );
  });

  test("saves and deeds made before the pack knew a verb still hold", () => {
    const rules = "rules: [{ on: frotar mapa, once: true, say: Brilla. }]";
    const keysIn = (source) => play(source).story.variables.map(({ key }) => key);
    expect(keysIn(HALL + rules)).toEqual(keysIn(HALL.replace("es", "it") + rules));
    expect(play(HALL + rules).say("= frotar mapa")).toBe("Brilla.");
  });
});

test("a language with no pack may still join its pronouns to its verbs", () =>
  follow(
    `language: it\nrooms: { a: {} }\nthings: { chiave: { in: a } }\nwords: { take: [prendi], drop: [lascia], open: [apri], it: [la, "l'"] }`,
    `prendi chiave > take chiave
    lasciala > drop chiave
    la prendi > take chiave
    l'apri > open chiave`,
  ));
