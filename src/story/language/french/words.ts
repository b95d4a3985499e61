import { phrases, type Speech, words } from "../pack.ts";

function point(name: string, short: string): string[] {
  const names = [...new Set([name, name.replace("-", " "), name.replace("-", "")])];
  const leads = /^[eo]/.test(name) ? ["à l'", "", "vers l'"] : ["au ", "", "vers le "];
  return [...names.flatMap((each) => leads.map((lead) => lead + each)), short];
}

export const ALONE: Speech["alone"] = {
  north: point("nord", "n"),
  northeast: point("nord-est", "ne"),
  east: point("est", "e"),
  southeast: point("sud-est", "se"),
  south: point("sud", "s"),
  southwest: point("sud-ouest", "so"),
  west: point("ouest", "o"),
  northwest: point("nord-ouest", "no"),
  up: phrases("en haut, haut, vers le haut, h"),
  down: phrases("en bas, bas, vers le bas, b"),
  in: phrases("dedans, à l'intérieur"),
  out: phrases("dehors, à l'extérieur"),

  again: phrases("encore, répéter"),
  oops: phrases("oups, corriger"),
  undo: phrases("annuler, défaire"),
  save: phrases("sauvegarder, sauver, enregistrer, sauvegarder la partie, sauver la partie"),
  restore: phrases("charger, restaurer, charger la partie"),
  saves: ["sauvegardes"],
  restart: ["recommencer"],
  transcript: ["transcription"],
  help: ["aide"],
  about: phrases("crédits, à propos"),
  version: ["version"],
  hint: phrases("indice, indices, un indice, donne-moi un indice"),
  map: phrases("carte, plan, voir la carte, voir le plan, afficher la carte"),
  quit: phrases("quitter, fin, quitter le jeu"),
};

export const WORDS: Speech["words"] = {
  the: words("le la les l' un une"),
  all: phrases("tout, tous, toutes, les deux, tous les deux, toutes les deux"),
  around: [],
  except: phrases("sauf, excepté, à part"),
  and: ["et"],
  then: phrases("puis, ensuite, et puis, et ensuite"),
  of: ["de"],
  it: words("ça cela ceci l'"),
  them: words("les eux elles leur"),
  him: ["le"],
  her: words("la elle"),
  me: words("moi moi-même toi"),
  back: phrases("retour, revenir, retourner, demi-tour, faire demi-tour, revenir en arrière"),
  stairs: words("escalier escaliers marches échelle"),
  with: ["avec"],
  to: words("à vers"),
  in: ["dans"],
  on: ["sur"],
  at: words("sur à"),
  from: ["de"],
  about: phrases("sur, à propos de, au sujet de"),
  for: ["pour"],
  under: ["sous"],
  through: phrases("par, à travers"),
  here: ["ici"],
  verbose: words("long bref"),
  "who am i": phrases("qui suis-je, qui je suis"),
  "who are you": phrases("qui es-tu, qui êtes-vous"),
  "how do i play": phrases("comment jouer, comment on joue, commandes, verbes"),
  "what now": phrases("que faire, quoi faire, et maintenant, je fais quoi, je suis bloqué, je suis perdu, j'abandonne"),

  "@any": phrases("un, une, n'importe quel, n'importe quelle, n'importe lequel, n'importe laquelle"),
  "@other": ["autre"],
  "@rest": words("reste autres"),
  "@last": words("dernier dernière"),
  "@more": ["autres"],
  "@one": words("celui celle ceux celles"),
  "@number": words("numéro n°"),
  "@possessive": words("à de mon ma mes ton ta tes son sa ses votre vos ce cet cette ces"),
  "@measure": phrases("paire de, tas de, morceau de, bout de, peu de"),
  "@serving": phrases("tasse de, verre de, pichet de, bouteille de, assiette de, tranche de, sac de, boîte de"),
  "@neuter": [],
  "@person": ["lui"],
  "@reflexive": ["se", "moi"],
  "@within": phrases("de, dans, sur, qui est dans, qui est sur, par"),
  "@here": words("ici sol terre pièce"),
  "@leading": phrases("de, menant, qui mène"),
  "@north": [],
  "@east": phrases("l'est, orientale"),
  "@south": [],
  "@west": phrases("l'ouest, occidentale"),
  "@means": phrases("avec, à l'aide de, en utilisant"),
  "@near": phrases("dans, sur, de, sous, derrière, devant, près de, à côté de"),
  "@toward": phrases("à, vers, par, contre, à travers"),
  "@particle": [],
  "@opening":
    phrases(`je veux, je voudrais, j'aimerais, je vais, j'essaie de, essayer de, essaie de, je peux, puis-je, peux-tu,
    bon, alors, je, j'`),
  "@manner": phrases(`s'il te plaît, s'il vous plaît, svp, stp, maintenant, encore, d'abord, doucement, lentement, vite,
    rapidement, attentivement, prudemment, soigneusement, bien, fort, un peu, un moment, de nouveau, à nouveau, aussi, de près`),
  "@greeting": phrases("bonjour, salut, bonsoir, coucou, ça va"),
  "@thanks": phrases("merci, merci beaucoup, remercier"),
  "@apology": phrases("pardon, désolé, désolée, excusez-moi, excuse-moi, s'excuser"),
  "@farewell": phrases("au revoir, adieu, à bientôt, bonne nuit"),
  "@astray": phrases(`gauche, droite, tout droit, aller à gauche, aller à droite, aller tout droit, tourner à gauche,
    tourner à droite, explorer, explore`),
  "@away": phrases("au loin, à la maison, chez moi, tout droit, à gauche, à droite"),
  "@question": phrases("où, qui, que, quoi, quel, quelle, pourquoi, comment, quand, est-ce, qu'est-ce"),
  "@shrug": phrases("ok, d'accord, bon, tant pis, peu importe, non merci, euh"),
  "@saying": ["dire"],
  "@ordering": words("dire demander ordonner"),
  "@order": ["de"],
  "@using": words("utiliser employer"),
  "@purpose": ["pour"],
  "@off": words("non stop"),
  "@surroundings": words("sol terre plafond toit mur murs ciel air soleil main mains pieds tête vêtements alentours"),
};

export const FUNCTION_WORDS =
  words(`à au aux de du des d' d l en dans sur sous avec sans par pour vers chez et ou ni mais
  que qui ne pas est sont il elle ils on vous se y ce cet cette ces mon ma mes ton ta tes son sa ses votre vos très plus`);

export const CARDINALS =
  words(`un|une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize
  dix-sept dix-huit dix-neuf vingt`);

export const ORDINALS = words(`premier|première deuxième|deuxième|second|seconde troisième quatrième cinquième sixième
  septième huitième neuvième dixième`);
