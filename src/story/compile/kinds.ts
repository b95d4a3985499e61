/** Declares the things, each with the keys of its kinds, and as many of it as its `count` says. */

import { fold } from "../../core/fold.ts";
import type { Place } from "../form.ts";
import { isBorrowedPlural, singularName } from "../language/english/nouns.ts";
import { LIMITS } from "../limits.ts";
import type { Fields } from "../source/reader.ts";
import { quoted } from "../source/report.ts";
import { didYouMean } from "../source/suggest.ts";
import type { Entry, Node, Scalar } from "../source/tree.ts";
import type { Draft } from "./draft.ts";
import { withoutForeignKeys } from "./habits.ts";
import { PLACINGS } from "./hiding.ts";
import { defaultName, type Written } from "./things.ts";
import { declarable } from "./variables.ts";

type ThingFields = Fields<"a thing">;

interface Kind extends Entry {
  fields: ThingFields;
  members: Place[];
}

/** A thing adds to these keys of its kind, and replaces any other. */
const LISTS = ["rules", "orders", "aliases"] as const;
const MAPS = ["state", "details", "topics"] as const;

/** A scalar that the file does not hold, though messages point at the one that it comes from. */
export const madeUp = (text: string, from: Scalar): Scalar => ({ ...from, text, style: "double" });

export function declareThings(
  things: Node | undefined,
  kindsNode: Node | undefined,
  draft: Draft,
): Written<"a thing">[] {
  const { read, report } = draft;
  const kinds = new Map<string, Kind>();
  for (const { key, value } of declarable(kindsNode, "kinds: { candle: { switchable: true } }", draft)) {
    const fields = read.fields(
      withoutForeignKeys(value, "a kind", report),
      "a kind",
      `${key.text}: { switchable: true }`,
    );
    const members: Place[] = [];
    kinds.set(fold(key.text), { key, value, fields, members });
    draft.declare(key, { kind: "kind", members });
  }
  const written = read
    .entries(things, "things: { lamp: { in: hall } }")
    .flatMap((entry) => declareEntry(entry, kinds, draft));
  draft.hasObedient = written.some(({ fields }) => fields.obeys);
  for (const { key, members } of report.errors.length === 0 ? kinds.values() : []) {
    if (members.length === 0)
      report.warn(
        key,
        `No thing is of the kind ${quoted(key.text)}, so it is not checked.`,
        `Give a thing "kind: ${key.text}", or remove it.`,
      );
  }
  return written;
}

function declareEntry({ key, value }: Entry, kinds: Map<string, Kind>, draft: Draft): Written<"a thing">[] {
  const { read, report } = draft;
  if (!draft.canDeclare(key)) return [];
  const errorsBefore = report.errors.length;
  const own = read.fields(withoutForeignKeys(value, "a thing", report), "a thing", `${key.text}: { in: hall }`);
  const lineage = lineageOf(own, kinds, draft);
  const fields = lineage.reduce((nearer, kind) => inheriting(nearer, kind.fields, draft), own);
  const count = read.number(own.count, 1, LIMITS.alike);
  const isUnread = value.kind === "faulty" || report.errors.length > errorsBefore;
  for (const kind of lineage) draft.repeat(kind.value, count ?? 1);
  const nextPlace = (): Place => {
    const place = draft.places++;
    for (const { members } of lineage) members.push(place);
    if (isUnread) draft.unread.add(place);
    return place;
  };
  if (count === undefined) {
    const place = nextPlace();
    draft.declare(key, { kind: "thing", place });
    return [{ key, place, fields, isShared: lineage.length > 0 }];
  }

  draft.repeat(value, count);
  const members: Place[] = [];
  draft.declare(key, { kind: "kind", members });
  const byId = defaultName((lineage[0]?.key ?? key).text);
  // The id of several things is a plural more often than not, and the name is that of one.
  const name = fields.name ?? madeUp(lineage.length > 0 || fields.plural ? byId : singularName(byId), key);
  // An author who writes "amphorae" does not want to read of "amphoras".
  const ownId = defaultName(key.text);
  const isOwnPlural = name.kind === "scalar" && isBorrowedPlural(ownId, name.text);
  const named = { ...(isOwnPlural && { several: madeUp(ownId, key) }), ...fields, name };
  return Array.from({ length: count }, (_, index) => madeUp(`${key.text}_${index + 1}`, key)).flatMap((id) => {
    if (!draft.canDeclare(id)) return [];
    const place = nextPlace();
    members.push(place);
    draft.ids.set(fold(id.text), { kind: "thing", place, id: id.text, at: key });
    return { key: id, place, fields: named, isShared: true, generated: true };
  });
}

/** The nearest first. */
function lineageOf(own: ThingFields, kinds: Map<string, Kind>, draft: Draft): Kind[] {
  const { read, report } = draft;
  const lineage = new Set<Kind>();
  if (own.kind?.kind === "list") {
    report.error(own.kind, "A thing has one kind.", 'Name the narrowest, and give that kind a "kind" of its own.');
    return [];
  }
  for (let id = read.scalar(own.kind, "a kind's id"); id; ) {
    const kind = kinds.get(fold(id.text));
    if (!kind) {
      const fix =
        didYouMean(
          id.text,
          [...kinds.values()].map(({ key }) => key.text),
        ) ?? 'Declare it under "kinds".';
      report.error(id, `There is no kind with the id ${quoted(id.text)}.`, fix);
    } else if (lineage.has(kind)) {
      report.error(id, `${quoted(id.text)} is a kind of itself.`, 'Remove "kind" from one of these kinds.');
    }
    if (!kind || lineage.has(kind)) break;
    if (lineage.size === LIMITS.nesting)
      report.fatal(id, `Kinds may be kinds of one another ${LIMITS.nesting} deep at most.`);
    draft.lookUp(id);
    lineage.add(kind);
    id = read.scalar(kind.fields.kind, "a kind's id");
  }
  return [...lineage];
}

function inheriting(own: ThingFields, kind: ThingFields, { read }: Draft): ThingFields {
  const fields = { ...kind, ...own };
  if (PLACINGS.some((key) => own[key])) for (const key of PLACINGS) if (!own[key]) delete fields[key];
  for (const key of LISTS) {
    const [near, far] = [own[key], kind[key]];
    if (near && far) fields[key] = { ...near, kind: "list", items: [...read.items(near), ...read.items(far)] };
  }
  for (const key of MAPS) {
    const [near, far] = [own[key], kind[key]];
    if (near?.kind !== "table" || far?.kind !== "table") continue;
    const byName = new Map([...far.entries, ...near.entries].map((entry) => [fold(entry.key.text), entry]));
    fields[key] = { ...near, entries: [...byName.values()] };
  }
  return fields;
}
