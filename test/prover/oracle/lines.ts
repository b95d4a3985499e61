import { DIRECTIONS } from "../../../src/story/directions.ts";
import { GRAMMAR } from "../../../src/story/library/grammar.ts";
import { isOnAny, ownedRules } from "../../../src/story/walk.ts";
import { freeWordsOf, NONSENSE } from "./free-words.ts";

const always = () => true;
const fitsKey = (lock, key) => lock.key === key.place;

/** The documented commands that change something or pass a turn, each with the things that it suits. */
const DOINGS = {
  "take $x": (x) => !x.traits.fixed,
  "drop $x": (x) => !x.traits.fixed,
  "put $x in $y": (x, y) => !x.traits.fixed && y.traits.container,
  "put $x on $y": (x, y) => !x.traits.fixed && y.traits.supporter,
  "open $x": (x) => x.traits.openable,
  "close $x": (x) => x.traits.openable,
  "unlock $x with $y": fitsKey,
  "lock $x with $y": fitsKey,
  "wear $x": (x) => x.traits.wearable,
  "remove $x": (x) => x.traits.wearable,
  wait: always,
  think: always,
};

/**
 * Every line to type, as `{ text, form, things, isLikely }`. A line is typed only with its `things` in sight.
 * It is likely to matter if the story has a pattern for it, or if it is one of the doings.
 */
export function linesOf(story) {
  const rules = [...ownedRules(story)].map(({ rule }) => rule);
  const patterns = rules.flatMap((rule) => rule.patterns);
  const things = story.entities.flatMap((entity, place) => (entity.kind === "thing" ? [{ ...entity, place }] : []));
  const fillers = { things, words: freeWordsOf(story) };
  const lines = [
    { text: "wait", form: "wait", things: [], isLikely: true },
    ...patterns.flatMap((pattern) => patternLines(pattern, fillers)),
    ...(story.twoWords ? twoWordLines(story.twoWords) : libraryLines(story, things)),
    ...NONSENSE.map((text) => ({ text, form: "nonsense", things: [], isLikely: story.parser === "literal" })),
  ];
  const hearsEverything = rules.some(isOnAny);
  // Only the literal parser passes an empty line on to the rules.
  const heard = lines.filter(({ text }) => text !== "" || story.parser === "literal");
  return distinct(hearsEverything ? heard.map((line) => ({ ...line, isLikely: true })) : heard);
}

function patternLines({ kind, tokens }, { things, words }) {
  if (kind === "unparsed") return spell("unparsed", [words.map(plain)], always);
  if (kind !== "command") return [];
  const choices = tokens.map((token) => {
    if (token.match === "word") return [plain(token.word)];
    if (token.match === "anyWords") return words.map(plain);
    return things.flatMap((thing) => {
      const isAstray = token.match === "thing" && token.thing !== thing.place;
      return namings(thing).map((naming) => ({
        ...naming,
        ...(isAstray ? { isOdd: true } : token.anywhere && { thing: undefined }),
      }));
    });
  });
  return spell(JSON.stringify(tokens), choices, always);
}

function libraryLines(story, things) {
  const ways = new Set(story.entities.flatMap(({ exits }) => exits ?? []).map(({ direction }) => direction));
  return Object.keys(GRAMMAR).flatMap((form) => {
    const choices = form.split(" ").map((part) => {
      if (part === "$x" || part === "$y") return things.flatMap(namings);
      if (part === "$d") return DIRECTIONS.map((text) => ({ text, isOdd: !ways.has(text) }));
      return [plain(part === "$w*" ? NONSENSE[0] : part)];
    });
    const suits = form === "go $d" ? always : DOINGS[form];
    return spell(form, choices, (...named) => story.parser !== "literal" && suits?.(...named));
  });
}

function twoWordLines({ verbs, nouns }) {
  const spellings = (groups) => groups.flatMap((group) => group.map((text, at) => ({ text, isOdd: at > 0 })));
  return [
    ...spell("verb noun", [spellings(verbs), [plain(""), plain(NONSENSE[0]), ...spellings(nouns)]], always),
    ...spell("noun", [spellings(nouns)], always),
  ];
}

const plain = (text) => ({ text });

const namings = (thing) => [
  { text: thing.word, thing },
  ...[thing.name, ...thing.aliases].map((text) => ({ text, thing, isOdd: true })),
];

/** A line for each way of making the choices. */
function spell(form, choices, suits) {
  const combinations = choices.reduce(
    (starts, choice) => starts.flatMap((start) => choice.map((part) => [...start, part])),
    [[]],
  );
  return combinations.map((parts) => {
    const named = parts.flatMap(({ thing }) => thing ?? []);
    return {
      text: parts.flatMap(({ text }) => text || []).join(" "),
      form,
      things: named.map(({ place }) => place),
      isLikely: !parts.some(({ isOdd }) => isOdd) && Boolean(suits(...named)),
    };
  });
}

function distinct(lines) {
  const kept = new Map();
  for (const line of lines) {
    const key = `${line.text}/${line.things}`;
    if (!kept.get(key)?.isLikely) kept.set(key, line);
  }
  return [...kept.values()];
}
