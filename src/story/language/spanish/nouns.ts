import { fold } from "../../../core/fold.ts";
import { type Article, isCapitalised, withHeadChanged, withoutArticles } from "../nouns.ts";
import { type Inflected, type Noun, words } from "../pack.ts";

const ARTICLES: Record<string, Article> = {
  el: { gender: "m", plural: false },
  un: { gender: "m", plural: false },
  la: { gender: "f", plural: false },
  una: { gender: "f", plural: false },
  los: { gender: "m", plural: true },
  unos: { gender: "m", plural: true },
  las: { gender: "f", plural: true },
  unas: { gender: "f", plural: true },
};

export const LEADING_ADJECTIVES = words(`viejo vieja viejos viejas gran grandes pequeño pequeña pequeños pequeñas enorme
  antiguo antigua buen buena mal mala largo larga pesado pesada extraño extraña joven pobre bonito bonita viejísimo`);

/** Feminine, though they take "el" and "un". */
const STRESSED_A = new Set(
  words("agua aguila ala alma ancla arca area arma arpa asa asta aula ave hacha hada hambre anfora"),
);
const FEMININE = new Set(
  words(`llave torre noche nube nieve leche carne sangre calle nave clave gente mano foto radio moto luz
  cruz nuez raiz nariz voz hoz flor piel miel sal cal col senal carcel catedral red pared sarten imagen madre mujer
  serpiente liebre fuente base suerte muerte mente frente corriente lente helice piramide esfinge`),
);
const MASCULINE = new Set(
  words(`mapa dia sofa planeta cometa fantasma poema problema sistema tema diploma telegrama idioma esquema enigma pijama
  prisma guardia pirata cura papa centinela vigia poeta gorila avion camion gorrion escorpion sarampion ataud laud`),
);
const SINGULAR = new Set(
  words("paraguas sacacorchos abrelatas atlas lunes cactus compas gas mes arnes cipres ciempies dios"),
);
const LINKS = /^(?:de|del|con|sin|para|en|a|al|que|y)$/;
const POSSESSED = /^(?:mis?|tus?|sus?) /;

const isFeminine = (noun: string): boolean =>
  FEMININE.has(noun) || STRESSED_A.has(noun) || (/(?:a|ion|[dt]ad|ud|umbre|triz)$/.test(noun) && !MASCULINE.has(noun));

function pluralOf(word: string): string {
  if (/[aeiouáéó]$/i.test(word)) return `${word}s`;
  if (word.endsWith("z")) return `${word.slice(0, -1)}ces`;
  if (/[aeiou]s$/.test(word) && word.length > 3) return word;
  return `${word.replace(/[áéíóú](?=[ns]$)/, fold)}es`;
}

export function inflect(noun: Noun): Inflected {
  const bare = withoutArticles(noun, ARTICLES);
  const names = bare.the.replace(POSSESSED, "").toLowerCase().split(" ");
  const written = names.find((word) => !LEADING_ADJECTIVES.includes(word)) ?? names[0];
  const head = fold(written);
  const isProper = bare.isProper || (noun.person && isCapitalised(noun.name) && !bare.hasArticle);
  const plural = bare.plural ?? (!isProper && /[aeo]s$/.test(written) && !SINGULAR.has(head));
  const singulars = plural ? [head.slice(0, -1), head.slice(0, -2), head.replace(/ces$/, "z")] : [head];
  const guess = singulars.some(isFeminine) ? "f" : "m";
  const stated = noun.gender ?? (STRESSED_A.has(head) ? "f" : bare.gender);
  const gender = (stated ?? guess) === "f" ? "f" : "m";

  const soundsMasculine = gender === "m" || (!plural && written === names[0] && STRESSED_A.has(head));
  const [the, a] = plural
    ? soundsMasculine
      ? ["los", "unos"]
      : ["las", "unas"]
    : soundsMasculine
      ? ["el", "un"]
      : ["la", "una"];
  const needsNone = isProper || POSSESSED.test(noun.name);
  const phrases = {
    a: noun.a ?? (needsNone ? (noun.the ?? noun.name) : `${a} ${bare.a}`),
    the: noun.the ?? (needsNone ? noun.name : `${the} ${bare.the}`),
  };
  const asObject = (phrase: string) => `a ${phrase}`.replace(/^a el /, "al ");
  const forms = {
    ...(!plural && !needsNone && { several: withHeadChanged(bare.a, LINKS, pluralOf) }),
    ...(noun.person && { "the accusative": asObject(phrases.the), "a accusative": asObject(phrases.a) }),
  };
  return { ...phrases, gender, plural, forms };
}
