/** The forms in which players give a command: "prendre", "prends" and "prenez". */

import { words } from "../pack.ts";

/** The imperative, the polite imperative, and then any others. */
const IRREGULAR = new Map(
  Object.entries({
    aller: "va allez vais vas vas-y",
    prendre: "prends prenez prend",
    reprendre: "reprends reprenez",
    mettre: "mets mettez met",
    remettre: "remets remettez",
    ouvrir: "ouvre ouvrez ouvres",
    offrir: "offre offrez",
    couvrir: "couvre couvrez",
    cueillir: "cueille cueillez",
    lire: "lis lisez",
    dire: "dis dites dit",
    écrire: "écris écrivez",
    décrire: "décris décrivez",
    boire: "bois buvez",
    voir: "vois voyez",
    faire: "fais faites",
    défaire: "défais défaites",
    sortir: "sors sortez sort",
    partir: "pars partez",
    dormir: "dors dormez",
    sentir: "sens sentez",
    courir: "cours courez",
    revenir: "reviens revenez",
    suivre: "suis suivez",
    poursuivre: "poursuis poursuivez",
    éteindre: "éteins éteignez éteint",
    asseoir: "assieds asseyez assois assoir",
    conduire: "conduis conduisez",
    détruire: "détruis détruisez",
    introduire: "introduis introduisez",
    combattre: "combats combattez",
    rire: "ris riez",
    sourire: "souriez",
    jeter: "jette jetez",
    appeler: "appelle appelez",
  }).map(([verb, forms]) => [verb, words(forms)]),
);

export const isInfinitive = (word: string): boolean => /(?:er|ir|re)$/.test(word) && word !== "inventaire";

export function conjugate(verb: string): string[] {
  const irregular = IRREGULAR.get(verb);
  const stem = verb.slice(0, -2);
  if (irregular) return [verb, ...irregular];
  if (verb.endsWith("er"))
    return [...new Set([verb, `${stem.replace(/y$/, "i")}e`, `${stem}ez`, `${stem}e`, `${stem}es`])];
  return verb.endsWith("ir") ? [verb, `${stem}is`, `${stem}issez`] : [verb, `${stem}s`, `${stem}ez`];
}

/** A form does not always tell its infinitive, so each that it could have is allowed. */
export function formsOf(verb: string): string[] {
  const isReflexive = /^s['’]|-(?:toi|vous)$/.test(verb);
  const plain = verb.replace(/^s['’]|-(?:toi|vous)$/, "");
  const known = [...IRREGULAR].flatMap(([infinitive, forms]) => (forms.includes(plain) ? infinitive : []));
  const guesses = [plain.replace(/ez?$/, "er"), plain.replace(/is(?:sez)?$/, "ir"), plain.replace(/ds$/, "dre"), plain];
  const forms = (known.length > 0 ? known : guesses.filter(isInfinitive)).flatMap(conjugate);
  const reflexive = isReflexive
    ? forms.flatMap((form) => [`s'${form}`, `m'${form}`, `${form}-toi`, `${form}-vous`])
    : [];
  return [...new Set([verb, ...forms, ...reflexive])];
}
