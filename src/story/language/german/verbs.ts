/** The forms in which players give a command: "nimm", "nehmen" and "nehme". */

const IMPERATIVES = new Map(
  Object.entries({
    ...{
      nehmen: "nimm",
      entnehmen: "entnimm",
      geben: "gib",
      lesen: "lies",
      sehen: "sieh",
      essen: "iss",
      werfen: "wirf",
    },
    ...{ sprechen: "sprich", brechen: "brich", zerbrechen: "zerbrich", treten: "tritt", betreten: "betritt" },
    ...{ helfen: "hilf", stechen: "stich", befehlen: "befiehl", stehlen: "stiehl", tun: "tu" },
  }),
);

export const isInfinitive = (word: string): boolean => /(?:en|[lr]n|^tun)$/.test(word);

export function conjugate(verb: string): string[] {
  const stem = verb.replace(/e?n$/, "");
  const first = `${stem.replace(/el$/, "l")}e`;
  // "geh" and "leg", but "öffne", "warte" and "untersuche".
  const isShort = /^[^aeiouäöü]*[aeiouäöü]+[^aeiouäöü]*$/.test(stem) && !/(?:[dt]|[^aeiouäöühlrmn][mn])$/.test(stem);
  return [...new Set([IMPERATIVES.get(verb) ?? (isShort ? stem : first), verb, stem, first, `${stem}e`])];
}

export function formsOf(verb: string): string[] {
  if (isInfinitive(verb)) return conjugate(verb);
  const stem = verb.replace(/([^aeiouäöühl])le$/, "$1el").replace(/e$/, "");
  const infinitives = [stem + (/[^i]e[lr]$/.test(stem) ? "n" : "en")];
  // A strong verb changes its vowel: "bestich" is of "bestechen".
  if (stem === verb) infinitives.push(`${stem.replace(/ie?(?=[^aeiouäöü]+$)/, "e")}en`);
  return [...new Set([verb, ...infinitives.flatMap(conjugate)])];
}
