import { fold } from "../../../core/fold.ts";
import { type Article, isCapitalised, withHeadChanged, withoutArticles } from "../nouns.ts";
import { type Inflected, type Noun, words } from "../pack.ts";

const ARTICLES: Record<string, Article> = {
  le: { gender: "m", plural: false },
  un: { gender: "m", plural: false },
  du: { gender: "m", plural: false },
  la: { gender: "f", plural: false },
  une: { gender: "f", plural: false },
  "l'": { plural: false },
  les: { plural: true },
  des: { plural: true },
};

export const LEADING_ADJECTIVES = words(`petit petite petits petites grand grande grands grandes gros grosse vieux vieil
  vieille vieilles beau bel belle joli jolie jeune long longue lourd lourde ancien ancienne énorme étrange bon bonne`);

/** Words whose H keeps the article apart: "la hache". */
const ASPIRATED =
  /^(?:hach|hai[el]|hal[el]|ham[aem]|hams|han[cgn]|har[deinp]|haut|heaum|heriss|heros|hers|hetr|hib|hoch|homar|hott|hou|hubl|huch|hutt|onz|y[ao])/;

const FEMININE = new Set(
  words(`cle clef eau peau main fleur mer tour cour nuit foret dent noix croix voix souris maison prison boisson cage page
  plage image paroi vis faux radio photo fourmi brebis chanson toison`),
);
const MASCULINE = new Set(
  words(`coffre livre verre arbre homme pere frere garde moine pretre maitre ogre singe crane cadre cable sable marbre
  lustre sabre casque masque disque cercle couvercle meuble vase globe tube cube cierge siege piege peigne parapluie
  telephone squelette fantome cadavre monstre tigre cygne ane capitaine pirate diademe sceptre trone temple phare
  beurre sucre fleuve lierre chene portefeuille grimoire interrupteur scaphandre message couvre coffre-fort tournevis
  camion avion lion pion scorpion lampion bastion cafe the de ble fosse pave canape`),
);
const LINKS = /^(?:de|du|des|d['’].*|à|au|aux|en|sans|pour|avec|qui|et)$/;
const POSSESSED = /^(?:[mts](?:on|a|es)|[nv]otre|[nv]os) /;

function isFeminine(noun: string): boolean {
  if (FEMININE.has(noun) || MASCULINE.has(noun)) return FEMININE.has(noun);
  return /(?:e|ion)$/.test(noun) && !/(?:age|ege|isme|scope|phone|metre)$/.test(noun);
}

function pluralOf(word: string): string {
  if (/[sxz]$/.test(word)) return word;
  if (/(?:au|eu|^(?:bij|caill|ch|gen|hib|jouj|p)ou)$/.test(word)) return `${word}x`;
  return /al$/.test(word) ? `${word.slice(0, -1)}ux` : `${word}s`;
}

export function inflect(noun: Noun): Inflected {
  const bare = withoutArticles(noun, ARTICLES);
  const names = bare.the.replace(POSSESSED, "").toLowerCase().split(" ");
  const written = names.find((word) => !LEADING_ADJECTIVES.includes(word)) ?? names[0];
  const isProper = bare.isProper || (noun.person && isCapitalised(noun.name) && !bare.hasArticle);
  const plural =
    bare.plural ??
    (!isProper &&
      /(?:es|és|eaux|[nrt]s)$/.test(written) &&
      !/^(?:ours|temps|puits|cours|univers|velours|encens|mors)$/.test(written));
  const guess = isFeminine(fold(plural ? written.slice(0, -1) : written)) ? "f" : "m";
  const gender = (bare.gender ?? guess) === "f" ? "f" : "m";

  const elides = /^[aeiouyhœæ]/.test(fold(bare.the)) && !ASPIRATED.test(fold(bare.the));
  const the = plural ? "les " : elides ? "l'" : gender === "f" ? "la " : "le ";
  const a = plural ? "des " : gender === "f" ? "une " : "un ";
  const needsNone = isProper || POSSESSED.test(noun.name);
  return {
    a: noun.a ?? (needsNone ? (noun.the ?? noun.name) : a + bare.a),
    the: noun.the ?? (needsNone ? noun.name : the + bare.the),
    gender,
    plural,
    forms: plural || needsNone ? {} : { several: withHeadChanged(bare.a, LINKS, pluralOf) },
  };
}
