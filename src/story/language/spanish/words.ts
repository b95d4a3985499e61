import { phrases, type Speech, words } from "../pack.ts";

const point = (name: string, ...others: string[]): string[] => [`al ${name}`, name, `hacia el ${name}`, ...others];

export const ALONE: Speech["alone"] = {
  north: point("norte", "n"),
  northeast: point("noreste", "ne", "nordeste", "al nordeste"),
  east: point("este", "e"),
  southeast: point("sureste", "se", "sudeste", "al sudeste"),
  south: point("sur", "s"),
  southwest: point("suroeste", "so", "sudoeste", "al sudoeste"),
  west: point("oeste", "o"),
  northwest: point("noroeste", "no"),
  up: phrases("arriba, hacia arriba, ar"),
  down: phrases("abajo, hacia abajo, ab"),
  in: phrases("dentro, adentro, hacia dentro"),
  out: phrases("fuera, afuera, hacia fuera"),

  again: phrases("repetir, otra vez, de nuevo, r"),
  oops: phrases("corregir, uy, ups"),
  undo: ["deshacer"],
  save: phrases("guardar, grabar, guardar partida, guardar la partida"),
  restore: phrases("cargar, restaurar, recuperar, cargar partida, cargar la partida"),
  saves: ["partidas"],
  restart: phrases("reiniciar, empezar de nuevo"),
  transcript: ["transcripción"],
  help: ["ayuda"],
  about: phrases("créditos, acerca de"),
  version: ["versión"],
  hint: phrases("pista, pistas, una pista, dame una pista, necesito una pista"),
  map: phrases("mapa, ver mapa, ver el mapa, mostrar mapa, mostrar el mapa"),
  quit: phrases("terminar, fin, acabar, salir del juego"),
};

export const WORDS: Speech["words"] = {
  the: words("el la los las un una unos unas"),
  all: words("todo todos todas ambos ambas"),
  around: [],
  except: words("menos excepto salvo"),
  and: ["y"],
  then: phrases("luego, después, y luego, y después, entonces"),
  of: ["de"],
  it: words("eso esto ello"),
  them: words("los las les ellos ellas esos esas estos estas"),
  him: words("lo él"),
  her: words("la ella"),
  me: phrases("mí, yo, me, te, a mí, a mí mismo, a mí misma"),
  back: phrases("volver, regresar, atrás, volver atrás, retroceder"),
  stairs: words("escalera escaleras escalones peldaños escalinata"),
  with: ["con"],
  to: words("a hacia"),
  in: phrases("en, dentro de"),
  on: phrases("sobre, en, encima de"),
  at: words("a contra"),
  from: words("de desde"),
  about: phrases("sobre, por, acerca de"),
  for: words("por para"),
  under: ["debajo de"],
  through: phrases("por, a través de"),
  here: words("aquí acá"),
  verbose: words("largo breve"),
  "who am i": ["quién soy"],
  "who are you": ["quién eres"],
  "how do i play": phrases("cómo se juega, cómo juego, instrucciones, comandos, verbos"),
  "what now": phrases("qué hago, y ahora qué, ahora qué, qué hago ahora, qué puedo hacer, estoy atascado, me rindo"),

  "@any": words("un una cualquier cualquiera algún alguna"),
  "@other": words("otro otra"),
  "@rest": words("resto demás otros otras"),
  "@last": words("último última"),
  "@more": ["más"],
  "@one": words("uno una"),
  "@number": words("número nº"),
  "@possessive": words("a de mi mis tu tus su sus este esta ese esa estos estas esos esas aquel aquella"),
  "@measure": phrases("par de, montón de, trozo de, pedazo de, poco de"),
  "@serving": phrases("taza de, vaso de, copa de, jarra de, botella de, plato de, rebanada de, bolsa de, caja de"),
  "@neuter": [],
  "@person": words("le se"),
  "@reflexive": words("me te se"),
  "@within": phrases("de, en, sobre, dentro de, encima de, que hay en, que está en"),
  "@here": words("aquí suelo piso habitación"),
  "@leading": phrases("de, que da, que va"),
  "@north": [],
  "@east": ["oriental"],
  "@south": [],
  "@west": ["occidental"],
  "@means": words("con usando"),
  "@near": phrases("en, de, sobre, junto a, cerca de, debajo de, detrás de, encima de, dentro de, tras"),
  "@toward": phrases("a, hacia, por, contra, hasta, a través de"),
  "@particle": [],
  "@opening": phrases(
    "quiero, quisiera, me gustaría, voy a, intento, intenta, intentar, trata de, puedo, puedes, vale, bueno, yo",
  ),
  "@manner":
    phrases(`por favor, ahora, ya, primero, otra vez, de nuevo, con cuidado, con fuerza, despacio, rápido, rápidamente,
    lentamente, cuidadosamente, atentamente, bien, fuerte, un poco, un rato, un momento, también, le, te, se, me`),
  "@greeting": phrases("hola, buenas, buenos días, buenas tardes, buenas noches, qué tal, saludos"),
  "@thanks": phrases("gracias, muchas gracias, dar las gracias"),
  "@apology": phrases("perdón, perdona, perdone, lo siento, disculpa, disculpe, pedir perdón"),
  "@farewell": phrases("adiós, hasta luego, hasta pronto, chao, chau"),
  "@astray":
    phrases(`izquierda, derecha, adelante, ir a la izquierda, ir a la derecha, girar a la izquierda, girar a la derecha,
    seguir adelante, seguir recto, explorar, explora`),
  "@away": phrases("lejos, a casa, de vuelta, adelante, por ahí, a la izquierda, a la derecha"),
  "@question": phrases("qué, dónde, quién, cómo, cuándo, cuál, por qué, hay"),
  "@shrug": phrases("vale, bueno, ok, da igual, no importa, no gracias, mmm"),
  "@saying": phrases("decir, decir le"),
  "@ordering": phrases("decir, pedir, ordenar, decir le, pedir le, ordenar le"),
  "@order": ["que"],
  "@using": words("usar utilizar"),
  "@purpose": ["para"],
  "@off": words("no desactivar"),
  "@surroundings": words("suelo piso techo pared paredes cielo aire sol mano manos pies cabeza ropa alrededores"),
};

export const FUNCTION_WORDS =
  words(`a al de del en con sin por para sobre tras entre hacia hasta desde y e o u ni pero que
  qué quien como cuando donde no es son está están hay se me te le les lo mi mis tu tus su sus muy más este esta ese esa`);

export const CARDINALS =
  words(`un|una|uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
  dieciséis diecisiete dieciocho diecinueve veinte`);

export const ORDINALS = [
  "primer|primera|primero",
  "segundo|segunda",
  "tercer|tercera|tercero",
  ...words("cuart quint sext séptim octav noven décim").map((stem) => `${stem}o|${stem}a`),
];
