import { fold } from "../../../core/fold.ts";
import { capitalise } from "../../../core/words.ts";
import type { Gender } from "../../form.ts";
import { type Article, isCapitalised, withoutArticles } from "../nouns.ts";
import { type Inflected, type Noun, words } from "../pack.ts";

const ARTICLES: Record<string, Article> = {
  der: { gender: "m" },
  den: { gender: "m" },
  einen: { gender: "m" },
  das: { gender: "n" },
  eine: { gender: "f" },
  ein: {},
  die: {},
};

type Row = [nominative: string, accusative: string, dative: string];

const row = (endings: string): Row => endings.split(",") as Row;

/** By gender, or for the plural: the articles, and the endings of an adjective after each. */
const DECLENSION: Record<Gender | "plural", Record<"the" | "afterThe" | "a" | "afterA", Row>> = {
  m: { the: row("der,den,dem"), afterThe: row("e,en,en"), a: row("ein,einen,einem"), afterA: row("er,en,en") },
  f: { the: row("die,die,der"), afterThe: row("e,e,en"), a: row("eine,eine,einer"), afterA: row("e,e,en") },
  n: { the: row("das,das,dem"), afterThe: row("e,e,en"), a: row("ein,ein,einem"), afterA: row("es,es,en") },
  plural: { the: row("die,die,den"), afterThe: row("en,en,en"), a: row(",,"), afterA: row("e,e,en") },
};

/** A compound goes by its last part, so each of these is looked for at the end of a noun. */
const endsIn = (list: string): RegExp => new RegExp(`(?:${words(list).join("|")})$`, "i");

const NEUTER = endsIn(`chen lein ment um buch seil schwert messer fenster bett brett bild glas fass tuch tor loch haus
  boot schiff brot ^ei wasser feuer gold holz papier regal schloss kleid hemd kind pferd tier rad blatt auge gemälde
  gitter kissen licht netz rohr sofa radio auto amulett beil dach gras grab horn ruder segel siegel ufer zimmer stück zeug`);
const FEMININE =
  endsIn(`e ung heit keit schaft ion tät ei erin tür uhr wand bank hand frau mauer leiter feder kammer gabel
  nadel kugel schachtel schaufel fackel tafel insel muschel kurbel klingel schüssel trommel axt burg maus nuss milch schrift`);
const MASCULINE = endsIn(
  "baum raum schaum kuchen knochen rechen käse löwe drache junge riese hase affe rabe bote zeuge",
);
/** They take -n or -en as objects: "den Löwen". */
const WEAK = endsIn("[^s]e riese hase bär mensch held prinz graf soldat pirat ist ent ant automat bauer nachbar herr");
/** People who are known by what they are, where others have a name. */
const COMMON =
  endsIn(`[^aeiou]er erin mann frau ling ist ent ant eur chen wirt wirtin hund katze troll zwerg könig königin
  koch köchin hexe drache kind geist wache riese junge mönch pirat soldat bär wolf rabe papagei pferd fee kapitän prinz
  prinzessin bauer dieb schmied arzt ärztin kobold löwe vogel maus bote magd hirte`);
const FIRST_NAME = /^(?:Herr |Frau |(?:Pet|Diet|Walt|Wern|Rain|G[üu]nth?|Alexand|Oliv|Esth|Jennif|Holg|Volk|Rüdig)er$)/;

const PLURALS = Object.entries({
  ...{ buch: "bücher", tuch: "tücher", glas: "gläser", fass: "fässer", blatt: "blätter", loch: "löcher", rad: "räder" },
  ...{ holz: "hölzer", schloss: "schlösser", horn: "hörner", korn: "körner", mann: "männer", haus: "häuser" },
  ...{ kind: "kinder", bild: "bilder", brett: "bretter", schwert: "schwerter", kleid: "kleider", licht: "lichter" },
  ...{ apfel: "äpfel", nagel: "nägel", vogel: "vögel", mantel: "mäntel", hammer: "hämmer", kasten: "kästen" },
  ...{ ball: "bälle", knopf: "knöpfe", topf: "töpfe", hut: "hüte", stock: "stöcke", korb: "körbe", sack: "säcke" },
  ...{
    zahn: "zähne",
    krug: "krüge",
    stuhl: "stühle",
    schrank: "schränke",
    baum: "bäume",
    stab: "stäbe",
    block: "blöcke",
  },
  ...{ nuss: "nüsse", maus: "mäuse", hand: "hände", wand: "wände", wurst: "würste", frucht: "früchte", bank: "bänke" },
  ...{ axt: "äxte", hemd: "hemden", bett: "betten", diamant: "diamanten" },
});

function pluralOf(noun: string, gender: Gender): string {
  const [one, many] = PLURALS.find(([each]) => noun.toLowerCase().endsWith(each)) ?? [];
  if (one && many) return capitalise(noun.slice(0, -one.length) + many);
  if (noun === "Ei") return "Eier";
  if (noun.endsWith("e")) return `${noun}n`;
  if (/[aiouy]$/.test(noun) && !/(?:ei|au)$/.test(noun)) return `${noun}s`;
  if (gender === "f") return noun + (/e[lr]$/.test(noun) ? "n" : noun.endsWith("in") ? "nen" : "en");
  return /(?:[^i]e[lnr]|lein)$/.test(noun) ? noun : `${noun}e`;
}

function genderOf(noun: string): Gender {
  if (MASCULINE.test(noun)) return "m";
  return NEUTER.test(noun) ? "n" : FEMININE.test(noun) ? "f" : "m";
}

/** "alter Ring aus Gold": the adjectives, the noun, and what follows it. */
function partsOf(name: string): { adjectives: string[]; noun: string; rest: string[] } {
  const all = name.split(" ");
  const isAdjective = (word: string, at: number) =>
    at + 1 < all.length && /e[mnrs]?,?$/.test(word) && isCapitalised(all[at + 1]) && !/^\p{Lu}$/u.test(all[at + 1]);
  const capital = all.findIndex((word, at) => isCapitalised(word) && !(at === 0 && isAdjective(word, at)));
  const link = all.findIndex((word, at) => at > 0 && /^(?:aus|mit|von|vom|für|zu[mr]?|de[rs]|\d+)$/.test(word));
  const at = capital >= 0 ? capital : (link < 0 ? all.length : link) - 1;
  return {
    adjectives: all.slice(0, at).map((word) => word.toLowerCase()),
    noun: capitalise(all[at]),
    rest: all.slice(at + 1),
  };
}

const withEnding = (adjective: string, ending: string): string => adjective.replace(/e[mnrs]?(?=,?$)/, ending);

export function inflect(written: Noun): Inflected {
  const bare = withoutArticles(written, ARTICLES);
  const { adjectives, noun, rest } = partsOf(bare.the);
  const isCommon =
    bare.hasArticle ||
    (!FIRST_NAME.test(written.name) && (!isCapitalised(written.name) || adjectives.length > 0 || COMMON.test(noun)));
  const isProper = bare.isProper || (written.person && !isCommon);
  const plural = bare.plural ?? false;
  const told = [written.name, written.the ?? ""].some((phrase) => /^die /i.test(phrase)) ? "f" : undefined;
  const byAdjective = bare.hasArticle
    ? undefined
    : ({ er: "m", es: "n" } as const)[/e[rs]$/.exec(adjectives[0])?.[0] as "er"];
  const asPerson = /^frau |[ae]$/.test(fold(written.name)) ? "f" : "m";
  const gender = bare.gender ?? told ?? (isProper && written.person ? asPerson : (byAdjective ?? genderOf(noun)));
  if (isProper)
    return { a: written.a ?? written.the ?? written.name, the: written.the ?? written.name, gender, plural };

  const table = DECLENSION[plural ? "plural" : gender];
  const objectForm =
    gender === "m" && !plural && WEAK.test(noun) ? noun + (/(?:e|er|ar|rr)$/.test(noun) ? "n" : "en") : noun;
  const nouns: Row = [noun, objectForm, plural && !/[ns]$/.test(noun) ? `${noun}n` : objectForm];
  const phrase = (articles: Row, endings: Row, at: number) =>
    [articles[at], ...adjectives.map((each) => withEnding(each, endings[at])), nouns[at], ...rest].join(" ").trim();
  const the = (at: number) => phrase(table.the, table.afterThe, at);
  // "etwas Wasser" stays as it is.
  const a = (at: number) => (written.a && !/^eine?n? /.test(written.a) ? written.a : phrase(table.a, table.afterA, at));
  const several = [...adjectives.map((each) => withEnding(each, "e")), pluralOf(noun, gender), ...rest].join(" ");
  return {
    // An id, which stands in for a missing name, seldom has its noun's capital.
    name: written.name
      .split(" ")
      .map((word) => (capitalise(word) === noun ? noun : word))
      .join(" "),
    a: written.a ?? a(0),
    the: written.the ?? the(0),
    gender,
    plural,
    forms: {
      "the accusative": the(1),
      "the dative": the(2),
      "a accusative": a(1),
      "a dative": a(2),
      ...(!plural && { several }),
    },
  };
}
