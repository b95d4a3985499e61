import { phrases, type Speech, words } from "../pack.ts";

const point = (name: string, short: string): string[] => [
  `nach ${name}en`,
  `${name}en`,
  name,
  `Richtung ${name}en`,
  short,
];

/** A word with each ending that it takes before a noun. */
const declined = (...stems: string[]): string[] =>
  stems.flatMap((stem) => words("e en er es em").map((end) => stem + end));

export const ALONE: Speech["alone"] = {
  north: point("Nord", "n"),
  northeast: point("Nordost", "no"),
  east: point("Ost", "o"),
  southeast: point("Südost", "so"),
  south: point("Süd", "s"),
  southwest: point("Südwest", "sw"),
  west: point("West", "w"),
  northwest: point("Nordwest", "nw"),
  up: phrases("nach oben, oben, hoch, hinauf, rauf, aufwärts, h"),
  down: phrases("nach unten, unten, runter, hinunter, hinab, abwärts, r"),
  in: phrases("hinein, rein, drinnen, nach drinnen"),
  out: phrases("hinaus, raus, draußen, nach draußen"),

  again: phrases("nochmal, noch mal, noch einmal, wiederhole, wiederholen"),
  oops: phrases("hoppla, ups"),
  undo: phrases("rückgängig, rückgängig machen"),
  save: phrases("speichern, speichere, speicher, sichern, spiel speichern"),
  restore: phrases("laden, lade, wiederherstellen, spiel laden"),
  saves: ["spielstände"],
  restart: phrases("neustart, neu starten"),
  transcript: phrases("protokoll, mitschrift"),
  help: ["hilfe"],
  about: phrases("info, über"),
  version: ["version"],
  hint: phrases("tipp, hinweis, tipps, hinweise, gib mir einen tipp, gib mir einen hinweis, ich brauche einen tipp"),
  map: phrases("karte, zeig karte, zeig die karte, zeige karte, zeige die karte"),
  quit: phrases("ende, beenden, spiel beenden"),
};

export const WORDS: Speech["words"] = {
  the: words("der die das den dem des ein eine einen einem einer eines"),
  all: words("alles alle beide beides"),
  around: [],
  except: phrases("außer, bis auf, ohne"),
  and: ["und"],
  then: phrases("dann, danach, und dann, und danach"),
  of: ["von"],
  it: words("das dies"),
  them: words("sie ihnen"),
  him: ["ihn"],
  her: ["sie"],
  me: phrases("mich, dich, mich selbst"),
  back: phrases("zurück, gehen zurück, kehren um, kehren zurück"),
  stairs: words("treppe treppen stufen leiter stiege"),
  with: ["mit"],
  to: words("zu an"),
  in: ["in"],
  on: words("auf an"),
  at: words("auf gegen"),
  from: words("aus von"),
  about: words("über nach"),
  for: words("um für"),
  under: ["unter"],
  through: ["durch"],
  here: ["hier"],
  verbose: words("ausführlich knapp"),
  "who am i": ["wer bin ich"],
  "who are you": ["wer bist du"],
  "how do i play": phrases("anleitung, befehle, verben, wie spielt man, wie geht das"),
  "what now": phrases("was nun, was jetzt, und jetzt, was soll ich tun, was kann ich tun, ich komme nicht weiter"),

  "@any": ["ein", "irgendein", ...declined("ein", "irgendein")],
  "@other": declined("ander"),
  "@rest": words("rest restlichen übrigen"),
  "@last": declined("letzt"),
  "@more": ["weitere"],
  "@one": [],
  "@number": words("nummer nr"),
  "@possessive": ["mein", "dein", "sein", "etwas", ...declined("mein", "dein", "sein", "ihr", "dies")],
  "@measure": words("paar stück haufen"),
  "@serving": words("tasse glas becher krug flasche teller scheibe tüte"),
  "@neuter": ["es"],
  "@person": words("ihm ihr"),
  "@reflexive": [],
  "@within": words("in auf aus von an"),
  "@here": words("hier boden fußboden raum"),
  "@leading": words("in zu"),
  "@north": declined("nördlich"),
  "@east": declined("östlich"),
  "@south": declined("südlich"),
  "@west": declined("westlich"),
  "@means": words("mit mithilfe"),
  "@near": words("in auf an aus von bei neben unter hinter vor über"),
  "@toward": words("zu nach gegen durch"),
  "@particle": words("auf ab an aus um weg hin"),
  "@opening": phrases(
    "ich will, ich möchte, ich würde gern, ich werde, ich versuche, kann ich, kannst du, bitte, jetzt, ich",
  ),
  "@manner":
    phrases(`bitte, jetzt, nun, mal, einmal, nochmal, noch, wieder, zuerst, vorsichtig, langsam, schnell, leise, laut, genau,
    genauer, gründlich, fest, kräftig, kurz, ein bisschen, auch, doch, einfach`),
  "@greeting": phrases("hallo, guten tag, guten morgen, guten abend, servus, moin, grüß gott"),
  "@thanks": phrases("danke, vielen dank, danke schön, dankeschön"),
  "@apology": phrases("entschuldigung, verzeihung, tut mir leid, entschuldige"),
  "@farewell": phrases("tschüss, tschüs, auf wiedersehen, leb wohl, gute nacht, bis bald"),
  "@astray": phrases(`links, rechts, geradeaus, weiter, gehen links, gehen rechts, gehen nach links, gehen nach rechts,
    gehen geradeaus, gehen weiter, drehen dich um`),
  "@away": phrases("weg, fort, davon, los, heim, nach hause, zurück, weiter, herum, nach links, nach rechts"),
  "@question": words("was wo wer warum wie wann welcher welche welches wohin"),
  "@shrug": phrases("ok, okay, egal, na gut, nein danke, hm, hmm"),
  "@saying": ["sagen"],
  "@ordering": words("sagen befehlen bitten"),
  "@order": [",", ", er soll", ", sie soll", ", es soll", "er soll", "sie soll", "es soll"],
  "@using": words("benutzen verwenden"),
  "@purpose": ["zu"],
  "@off": ["aus"],
  "@surroundings": words("boden fußboden decke dach wand wände himmel luft sonne hand hände füße kopf kleidung"),
};

export const FUNCTION_WORDS =
  words(`in im ins an am auf aus bei mit nach von vom zu zum zur für über unter hinter vor neben
  durch gegen ohne um und oder aber nicht kein keine ist sind hat es er sie ihn ihm ihr du dich dir sich man hier sehr`);

export const CARDINALS =
  words(`eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn
  sechzehn siebzehn achtzehn neunzehn zwanzig`);

/** As they stand after "den", "die" and "das". */
export const ORDINALS = words("erst zweit dritt viert fünft sechst siebt acht neunt zehnt").map((stem) =>
  ["en", "e", "e", "er", "es", "em"].map((ending) => stem + ending).join("|"),
);
