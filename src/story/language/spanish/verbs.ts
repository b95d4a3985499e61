/** The forms in which players give a command: "abrir", "abre", "abra" and "abro". */

import { words } from "../pack.ts";

/** The imperative, the first person, and then any others. */
const IRREGULAR = new Map(
  Object.entries({
    ir: "ve voy vaya id vete vamos",
    ver: "ve veo vea",
    dar: "da doy dé dad",
    decir: "di digo diga dice decí",
    poner: "pon pongo ponga pone",
    salir: "sal salgo salga sale salí",
    hacer: "haz hago haga hace",
    deshacer: "deshaz deshago deshaga",
    oír: "oye oigo oiga",
    oler: "huele huelo huela olé",
    seguir: "sigue sigo siga seguí",
    jugar: "juega juego juegue jugá",
    traer: "trae traigo traiga",
    huir: "huye huyo huya",
    destruir: "destruye destruyo destruya",
    conducir: "conduce conduzco conduzca",
    introducir: "introduce introduzco introduzca",
    ofrecer: "ofrece ofrezco ofrezca",
    extinguir: "extingue extingo extinga",
  }).map(([verb, forms]) => [verb, words(forms)]),
);

const CHANGES: [stressed: string, verbs: string[]][] = [
  [
    "ie",
    words("cerrar encender sentar despertar pensar verter atravesar descender ascender apretar regar fregar enterrar"),
  ],
  ["ue", words("mover soltar mostrar probar contar volver dormir morder colgar acostar volcar forzar volar")],
  ["i", words("pedir vestir repetir medir")],
];

const withVowel = (stem: string, vowel: string): string => stem.replace(/[eo](?=[^aeiou]*$)/, vowel);

/** Keeps a stem's sound before another vowel: "saque", "coja". */
function before(vowel: string, stem: string, isFirstConjugation: boolean): string {
  if (isFirstConjugation)
    return vowel === "e" ? `${stem.replace(/c$/, "qu").replace(/g$/, "gu").replace(/z$/, "c")}e` : stem + vowel;
  return stem.replace(/g$/, "j").replace(/c$/, "z") + vowel;
}

function regular(infinitive: string, stressed: string): string[] {
  const [stem, vowel] = [infinitive.slice(0, -2), infinitive.at(-2) as string];
  const isFirst = vowel === "a";
  const polite = before(isFirst ? "e" : "a", stressed, isFirst);
  return [stressed + (isFirst ? "a" : "e"), before("o", stressed, isFirst), polite, stem + vowel, `${stem}${vowel}d`];
}

export const isInfinitive = (word: string): boolean => /(?:.[aeií]r|^ir)(?:se)?$/.test(word);

export function conjugate(verb: string): string[] {
  if (verb.endsWith("se")) {
    const [infinitive, imperative, first, polite] = conjugate(verb.slice(0, -2));
    return [
      verb,
      `${imperative}te`,
      `${infinitive}me`,
      `${infinitive}te`,
      `${polite}se`,
      `${first} me`,
      `${polite} se`,
    ];
  }
  const stem = verb.slice(0, -2);
  const vowel = CHANGES.find(([, verbs]) => verbs.includes(verb))?.[0];
  return [...new Set([verb, ...(IRREGULAR.get(verb) ?? regular(verb, vowel ? withVowel(stem, vowel) : stem))])];
}

/** Nothing tells how an unknown verb changes its stem, or whether "come" is of "comer" or "comir", so all are allowed. */
export function formsOf(verb: string): string[] {
  const isReflexive = /(?:[aeií]rse|\p{L}{3}[ae]te)$/u.test(verb);
  const plain = isReflexive ? verb.slice(0, -2) : verb;
  const stem = plain.slice(0, -1);
  const stems = [stem, stem.replace(/ie(?=[^aeiou]*$)/, "e").replace(/ue(?=[^aeiou]+$)/, "o")];
  const endings = plain.endsWith("a") ? ["ar"] : plain.endsWith("e") ? ["er", "ir"] : [];
  const infinitives = isInfinitive(plain) ? [plain] : stems.flatMap((each) => endings.map((ending) => each + ending));
  const forms = infinitives.flatMap((infinitive) => {
    const root = infinitive.slice(0, -2);
    const changed = /o[^aeiou]*$/.test(root) ? ["ue"] : ["ie", "i"];
    const guesses = changed.flatMap((vowel) => regular(infinitive, withVowel(root, vowel)));
    return [...conjugate(infinitive), ...guesses, ...(isReflexive ? conjugate(`${infinitive}se`) : [])];
  });
  return [...new Set([verb, ...forms])];
}
