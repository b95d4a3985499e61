import { DIRECTIONS } from "../../../story/directions.ts";
import { KEYS, type MapKind } from "../../../story/keys.ts";
import type { StoryReading } from "../../../story/load.ts";
import { contextAt } from "./context.ts";

const SECTIONS = {
  rooms: "room",
  things: "thing",
  vars: "variable",
  counts: "count",
  secrets: "secret",
  timers: "timer",
  kinds: "kind",
  regions: "region",
  liquids: "liquid",
  scenes: "scene",
} as const;

export interface Declared {
  id: string;
  kind: (typeof SECTIONS)[keyof typeof SECTIONS];
}

export interface Suggestion {
  label: string;
  /** What is typed, if not the label. */
  apply?: string;
  detail?: string;
  info?: string;
}

/** The ids of a story, as far as they can be made out. */
export function declaredIn(text: string, { story, references, parts }: StoryReading): Declared[] {
  const sections = new Map(
    Object.entries({ ...parts, "": text }).map(([file, each]) => [file, [...each.matchAll(/^([a-z_]+) *:/gim)]]),
  );
  const ids = references.flatMap(({ id, start, declaration, file = "" }) => {
    const section =
      declaration &&
      sections
        .get(file)
        ?.findLast(({ index }) => index < start)?.[1]
        .toLowerCase();
    const kind = SECTIONS[section as keyof typeof SECTIONS];
    return kind ? [{ id, kind }] : [];
  });
  const things = story?.entities.filter((entity) => entity.kind === "thing") ?? [];
  const states = things.flatMap(({ id, state }) => state.map(({ name }) => `${id}.${name}`));
  return [...ids, ...states.map((id) => ({ id, kind: "variable" as const }))];
}

/** What a key leads to: a kind of map, a table of them, or a kind of value. */
type Shape = MapKind | keyof typeof TABLES | Value;
type Value =
  | "room"
  | "place"
  | "thing"
  | "timer"
  | "kind"
  | "liquid"
  | "area"
  | "variable"
  | "id"
  | "flag"
  | "font"
  | "text"
  | "other";

/** Maps whose keys are ids or directions, and what each key leads to. */
const TABLES = {
  rooms: "a room",
  things: "a thing",
  vars: "a variable",
  counts: "a count",
  secrets: "a secret",
  timers: "a timer",
  kinds: "a kind",
  regions: "a region",
  liquids: "a liquid",
  scenes: "a scene",
  topics: "a topic",
  details: "text",
  exits: "an exit",
  views: "text",
  set: "id",
  move: "place",
} as const;

const BY_SHAPE: [Shape, string][] = [
  ["a rule", "rules orders"],
  ["a block", "intro else do first each_turn end"],
  ["a block under `random`", "random"],
  ["a picture or sound", "image sound cover"],
  ["a style", "style"],
  ["font", "font"],
  ["vars", "state"],
  ["room", "to route"],
  ["area", "vehicle wanders"],
  ["kind", "kind"],
  ["liquid", "source_of vessel"],
  ["place", "in within place"],
  ["thing", "door key swap of part_of under behind only_by"],
  ["timer", "stop"],
  ["id", "when on after run known dark light needs follows obeys begins ends"],
  ["text", "description heading listing say win lose hint"],
  ["flag", "uppercase hints plural fixed scenery droppable container supporter open locked wearable worn person"],
  [
    "flag",
    "show_exits concealed transparent holdall leadable enterable edible switchable switched_on drinkable hidden",
  ],
  ["flag", "once continue free one_way running opening_turn markdown"],
];
const SHAPES = new Map<string, Shape>([
  ...Object.keys(TABLES).map((key) => [key, key] as [string, Shape]),
  ...BY_SHAPE.flatMap(([shape, keys]) => keys.split(" ").map((key): [string, Shape] => [key, shape])),
]);
const STARTS: Partial<Record<Shape, Shape>> = { "a story": "room", "a variable": "other", "a scene": "a block" };

const IN_VERB = /\b(?:on|after|run): *\S*$/i;
/** Those of a text, not of a map. */
const IN_BRACES = /\{[^{}:]*$/;

const TEXT_WORDS: Suggestion[] = Object.entries({
  if: "{if C}…{else}…{end} shows one text or the other.",
  else: "Starts the other side of an {if}.",
  cycle: "{cycle}…{or}…{end} shows its wordings in turn.",
  once: "{once}…{or}…{end} shows its wordings in turn, and then the last for ever.",
  any: "{any}…{or}…{end} shows one of its wordings at random.",
  or: "Starts the next wording of a varied text.",
  end: "Closes an {if} or a varied text.",
}).map(([label, info]) => ({ label, info }));

function shapeUnder(shape: Shape, key: string): Shape {
  if (shape in TABLES) return TABLES[shape as keyof typeof TABLES];
  // The lines of a long text may look like keys.
  if (!(shape in KEYS)) return shape === "text" ? shape : "other";
  if (shape === "a region" && key === "rooms") return "area";
  return key === "start" ? (STARTS[shape] ?? "timer") : (SHAPES.get(key) ?? "other");
}

/** What could finish the word before the cursor. `lines` are those up to the cursor. */
export function suggestionsAt(lines: string[], declared: Declared[]): Suggestion[] {
  const context = contextAt(lines);
  if (!context) return [];
  const shape = context.expects === "prose" ? "text" : context.path.reduce(shapeUnder, "a story");
  const line = lines.at(-1) ?? "";
  const asKeys = (suggestions: Suggestion[]) => suggestions.map((each) => ({ ...each, apply: `${each.label}: ` }));
  const ids = (...kinds: string[]) =>
    declared.filter(({ kind }) => kinds.includes(kind)).map(({ id, kind }) => ({ label: id, detail: kind }));
  const words = (...labels: string[]) => labels.map((label) => ({ label }));
  const everyId = () => [...ids(...Object.values(SECTIONS)), ...words("player")];

  if (context.expects === "key" && shape in KEYS) {
    return asKeys(Object.entries(KEYS[shape as MapKind]).map(([label, info]) => ({ label, info })));
  }
  switch (shape) {
    case "exits":
    case "views":
      return context.expects === "key" ? asKeys(words(...DIRECTIONS)) : [];
    case "set":
      return asKeys(ids("variable"));
    case "move":
      return asKeys([...ids("thing"), ...words("player")]);
    case "an exit":
      return ids("room");
    case "room":
    case "thing":
    case "timer":
    case "kind":
    case "liquid":
      return ids(shape);
    case "a region":
    case "area":
      return ids("room", "region");
    case "place":
      return [...ids("room", "thing"), ...words("player", "nowhere")];
    case "flag":
      return words("true", "false");
    case "font":
      return words("serif", "sans", "mono");
    case "id":
      return IN_VERB.test(line) ? [] : everyId();
    case "text":
      return IN_BRACES.test(line) ? [...everyId(), ...(/\{\w*$/.test(line) ? TEXT_WORDS : [])] : [];
    default:
      return [];
  }
}
