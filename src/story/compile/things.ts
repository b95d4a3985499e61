import { append } from "../../core/collections.ts";
import { fold } from "../../core/fold.ts";
import { FALSE, TRUE } from "../expressions.ts";
import {
  ITS_ROOMS,
  NOWHERE,
  PLAYER,
  type Place,
  type Slot,
  type Thing,
  type Variable,
  WORN_BY_PERSON,
} from "../form.ts";
import { isPluralName } from "../language/english/nouns.ts";
import type { Pack } from "../language/pack.ts";
import { LIMITS } from "../limits.ts";
import type { Fields } from "../source/reader.ts";
import { quoted } from "../source/report.ts";
import type { Scalar } from "../source/tree.ts";
import { compileCondition, compilePlace } from "./conditions.ts";
import type { Draft } from "./draft.ts";
import { type Equipment, readEquipment } from "./equipment.ts";
import type { Patterns } from "./patterns.ts";
import { compileRules } from "./rules.ts";
import { compileText } from "./text.ts";
import { PLACE_TYPES, type Self } from "./values.ts";
import { readVariable } from "./variables.ts";

/** A room or thing as it is written. */
export interface Written<Kind extends "a room" | "a thing"> {
  key: Scalar;
  place: Place;
  fields: Fields<Kind>;
  /** Its keys come from a kind or a `count`, and so serve several things. */
  isShared?: boolean;
  /** The compiler made its id up. */
  generated?: boolean;
  /** For a detail: the room or thing that it belongs to. */
  detailOf?: { place: Place; isThing: boolean };
}

const GENDER_OF = { he: "m", she: "f", it: undefined, they: undefined } as const;

export function defaultName(id: string): string {
  return id.replace(/_+/g, " ").trim() || id;
}

/** All of a thing that takes no expression, with its variables declared. */
export function declareThing(written: Written<"a thing">, isDoor: boolean, pack: Pack, draft: Draft): Thing {
  const { key, fields } = written;
  const { read, report } = draft;
  const word = fold(key.text);
  const is = (name: keyof typeof fields) => read.flag(fields[name]) ?? false;
  const part = Boolean(fields.part_of ?? written.detailOf?.isThing);
  const [scenery, person] = [is("scenery") || part || Boolean(written.detailOf), is("person")];
  const equipment = readEquipment(fields, draft);
  const name = read.phrase(fields.name) ?? defaultName(key.text);
  const { pronoun, gender = pronoun && pack.speech && GENDER_OF[pronoun] } = equipment.facts;
  const [a, the] = [read.phrase(fields.a), read.phrase(fields.the)];
  // A detail has no keys, so only its name can tell.
  const stated = written.detailOf && !pack.speech ? isPluralName(name) : read.flag(fields.plural);
  const { plural, ...phrases } = pack.inflect({ name, a, the, gender, plural: stated, person });
  const several = read.phrase(fields.several);
  const traits = {
    plural,
    fixed: is("fixed") || scenery || person || isDoor || equipment.traits.enterable,
    scenery,
    droppable: read.flag(fields.droppable) ?? true,
    container: is("container") || equipment.traits.holdall,
    supporter: is("supporter"),
    openable: isDoor || Boolean(fields.open ?? fields.locked ?? fields.key),
    wearable: is("wearable") || is("worn"),
    person,
    door: isDoor,
    part,
    ...equipment.traits,
  };
  if (fields.fixed && traits.fixed && read.flag(fields.fixed) === false) {
    report.warn(fields.fixed, "Scenery, doors and persons are always fixed, so this has no effect.", "Remove it.");
  }
  if (fields.open && is("open") && is("locked")) {
    report.warn(
      fields.open,
      "A locked thing starts closed, so this has no effect.",
      report.corrected(fields.open, "false"),
    );
  }
  const libraryState = Object.entries({
    open: traits.openable ? is("open") && !is("locked") : undefined,
    locked: fields.locked || fields.key ? is("locked") : undefined,
    worn: traits.wearable ? is("worn") : undefined,
    ...(traits.wearable && draft.hasObedient && { [WORN_BY_PERSON]: false }),
  });
  const points = read.number(fields.score);
  const place = draft.addPlace(`${word}@place`, key, NOWHERE);
  draft.placeSlots.set(written.place, place);
  return {
    kind: "thing",
    id: key.text,
    word,
    name,
    aliases: read.phrases(fields.aliases),
    description: null,
    listing: null,
    place,
    rooms: [],
    taken: points ? draft.addFlag(`${word}@taken`, key, { points }) : null,
    light: FALSE,
    traits,
    state: declareState(written, libraryState, equipment.state, draft),
    key: draft.resolve(read.scalar(fields.key, "a thing's id"), ["thing"])?.place ?? null,
    ...equipment.facts,
    ...phrases,
    ...(several && { forms: { ...phrases.forms, several } }),
    ...(written.generated && { generated: true }),
    ...(written.detailOf && { isDetail: true }),
    rules: [],
    at: report.position(key),
  };
}

function declareState(
  { key, place, fields }: Written<"a thing">,
  libraryState: [string, boolean | undefined][],
  equipmentState: Equipment["state"],
  draft: Draft,
): Thing["state"] {
  const word = fold(key.text);
  const slots = new Map<string, Slot | null>();
  for (const [name, start] of libraryState) {
    if (start !== undefined) slots.set(name, draft.addFlag(`${word}.${name}`, key, { start }));
  }
  for (const [name, variable] of equipmentState)
    slots.set(name, draft.addVariable({ ...variable, key: `${word}.${name}` }, key));
  for (const entry of draft.read.entries(fields.state, "state: { lit: false }")) {
    const name = fold(entry.key.text);
    draft.checkSpelling(entry.key);
    const slot = readVariable(entry, `${word}.${name}`, draft) ?? null;
    const isLibrary = libraryState.some(([each]) => each === name);
    if (slots.has(name) || (isLibrary && slot !== null && draft.variables[slot].kind !== "flag")) {
      const message = `${quoted(entry.key.text)} is the library's own variable.`;
      const fix = isLibrary ? 'State it beside "state", not under it, or choose another name.' : "Choose another name.";
      draft.report.error(entry.key, message, fix);
    } else slots.set(name, slot);
  }
  if (fields.state?.kind === "faulty") draft.unread.add(place);
  draft.state.set(place, slots);
  const state = [...slots].flatMap(([name, slot]) => (slot === null ? [] : [{ name, slot }]));
  const typeOf = ({ kind, values }: Variable) => `${kind} ${values?.join("\n")}`;
  for (const { name, slot } of state) {
    const [first] = append(draft.stateByName, name, { thing: place, slot });
    if (typeOf(draft.variables[first.slot]) !== typeOf(draft.variables[slot])) draft.mixedState.add(name);
  }
  return state;
}

/** Settles where a thing starts. A door's rooms come later, from its exits. */
export function placeThing(thing: Thing, { place, fields, detailOf }: Written<"a thing">, draft: Draft): void {
  const { read, report } = draft;
  const variable = draft.variables[thing.place];
  if (detailOf || fields.part_of) {
    variable.start =
      (detailOf ?? draft.resolve(read.scalar(fields.part_of, "a thing's id"), ["thing"]))?.place ?? NOWHERE;
    return;
  }
  if (draft.hidden.has(place)) {
    thing.hiddenBy = draft.hidden.get(place)?.by;
    variable.start = ITS_ROOMS;
    return;
  }
  const worn = read.flag(fields.worn);
  const items = fields.in?.kind === "list" ? fields.in.items : fields.in ? [fields.in] : [];
  const namesRegion = items[0]?.kind === "scalar" && draft.ids.get(fold(items[0].text))?.kind === "region";
  if (thing.traits.door || items.length > 1 || namesRegion) {
    thing.rooms = draft.resolveAll(fields.in, "room");
    variable.start = ITS_ROOMS;
    if (!thing.traits.fixed) {
      report.error(
        items[1] ?? items[0],
        "Only scenery can be in several rooms.",
        'Add "scenery: true", or name one place.',
      );
    }
    return;
  }
  const where = compilePlace(items[0], PLACE_TYPES, { draft });
  if (where?.op === "value") variable.start = where.value;
  else if (where?.op === "slot" && !draft.variables[where.slot].key.includes("@")) {
    variable.start = draft.variables[where.slot].start;
    if (thing.traits.fixed && append(draft.followers, where.slot, place).length > LIMITS.followers) {
      report.error(items[0], `At most ${LIMITS.followers} things may follow one place variable.`);
    }
  } else if (where) report.error(items[0], "A thing starts in a room, a thing, a place variable, player or nowhere.");
  else if (worn) variable.start = PLAYER;
  // Once dropped it could never be taken again. A person or a seat has a use where it is set down.
  const { fixed, person, enterable } = thing.traits;
  if (variable.start === PLAYER && fixed && !person && !enterable && !fields.droppable) thing.traits.droppable = false;
  if (worn && variable.start !== PLAYER) {
    report.error(items[0], "A worn thing starts on the player.", report.corrected(items[0], "player"));
  }
}

/** Finds things that are inside themselves, or too deep, looking at each once. */
export function checkContainment(things: Map<Place, Thing>, written: Written<"a thing">[], draft: Draft): void {
  const depths = new Map<Place, number>();
  const holderOf = (place: Place) => draft.variables[(things.get(place) as Thing).place].start;
  const nodes = new Map(written.map(({ place, fields, key }) => [place, fields.in ?? fields.part_of ?? key]));
  for (const [first, at] of nodes) {
    const path = new Set<Place>();
    let place = first;
    for (; things.has(place) && !depths.has(place) && !path.has(place); place = holderOf(place)) path.add(place);
    const chain = [...path];
    if (path.has(place)) {
      const ids = [...chain.slice(chain.indexOf(place)), place].map((each) => things.get(each)?.id ?? "");
      const shown = ids.length > 8 ? [...ids.slice(0, 4), "…", ...ids.slice(-2)] : ids;
      const message = `${quoted(ids[0])} is inside itself: ${shown.join(" in ")}.`;
      draft.report.error(nodes.get(place) ?? at, message, "Put one of these things somewhere else.");
    }
    const base = path.has(place) ? Number.NEGATIVE_INFINITY : (depths.get(place) ?? 0);
    chain.reverse().forEach((each, index) => {
      depths.set(each, base + index + 1);
      if (base + index === LIMITS.containment) {
        draft.report.error(nodes.get(each) ?? at, `Things may be nested ${LIMITS.containment} deep at most.`);
      }
    });
  }
}

/** A detail's text speaks of the thing that it belongs to. */
export function selfOf({ place, detailOf, isShared = false }: Written<"a thing">): Self {
  return { place: detailOf?.isThing ? detailOf.place : place, isShared };
}

export function finishThing(thing: Thing, written: Written<"a thing">, patterns: Patterns): void {
  const { draft } = patterns;
  const { place, fields } = written;
  const self = selfOf(written);
  if (thing.vehicle) thing.vehicle.needs = compileCondition(fields.needs, { draft, self }) ?? TRUE;
  thing.description = draft.media.above(compileText(fields.description, { draft, self }), fields) ?? null;
  thing.listing = compileText(fields.listing, { draft, self }) ?? null;
  thing.light = compileCondition(fields.light, { draft, self, decidesLight: true }) ?? FALSE;
  thing.rules = compileRules(fields.rules, { kind: "thing", place, word: thing.word, self }, patterns);
}
