/** Finds a story's rules, and puts a new one where it will be heard. */

import { fold } from "../../core/fold.ts";
import { RULE_KEYS } from "../../story/keys.ts";
import { opposite, testsIn } from "./conditions.ts";
import { EditError, type Manuscript, ORDER } from "./manuscript.ts";
import { EFFECT_KEYS } from "./removal/blocks.ts";
import { placeBeforeRefusals } from "./two-words.ts";
import type { Path } from "./uses.ts";
import { type Data, itemsOf, Table, tableOf } from "./yaml/data.ts";
import { oneLine } from "./yaml/write.ts";

export const RULE_ORDER = [
  ...new Set(["id", "on", "after", "except", "when", "once", ...EFFECT_KEYS, "continue", ...Object.keys(RULE_KEYS)]),
];

/** Where a rule stands. */
export interface Slot {
  /** Made from its home and content, so that it never comes to mean another rule when the file changes. */
  key: string;
  /** The path of its list: `rules`, or `rooms`, `hall`, `rules`. */
  home: Path;
  index: number;
  rule: Table;
}

const LISTS = {
  rooms: ["rules"],
  things: ["rules", "orders"],
  kinds: ["rules", "orders"],
  regions: ["rules"],
  scenes: ["rules", "each_turn"],
};

/** A block as a map, which a text or a list is short for. */
export function asMap(block: Data | undefined): Table {
  if (block instanceof Table) return block;
  return tableOf(Array.isArray(block) ? { do: block } : { say: block || undefined });
}

export function slotsOf({ data }: Manuscript): Slot[] {
  const owned = Object.entries(LISTS).flatMap(([section, lists]) =>
    data
      .at(section)
      .entries.flatMap(([id, fields]) =>
        lists.map((list) => ({ home: [section, id, list], holder: fields instanceof Table ? fields : new Table() })),
      ),
  );
  const seen = new Map<string, number>();
  return [...owned, { home: ["rules"], holder: data }, { home: ["each_turn"], holder: data }].flatMap(
    ({ home, holder }) =>
      itemsOf(holder.get(listOf(home))).map((item, index) => {
        const rule = asMap(item);
        const content = `${home.join("/")}:${oneLine(rule)}`;
        seen.set(content, (seen.get(content) ?? 0) + 1);
        return { key: `${content}#${seen.get(content)}`, home, index, rule };
      }),
  );
}

export function slotAt(manuscript: Manuscript, key: string): Slot {
  const slot = slotsOf(manuscript).find((each) => each.key === key);
  if (!slot) throw new EditError("That rule has been changed or removed in the meantime.");
  return slot;
}

export const listOf = (home: Path): string => home.at(-1) as string;

function holderOf({ data }: Manuscript, home: Path): Table {
  const [section, id] = home;
  if (home.length === 1) return data;
  const written = data.at(section).get(id);
  if (written === undefined) throw new EditError(`The story has nothing called “${id}”.`);
  // A region with no rules is written as its rooms alone.
  if (section === "regions" && !(written instanceof Table)) data.at(section).set(id, tableOf({ rooms: written }));
  return data.at(section).open(id);
}

/** Adds a rule: before any that would answer in its stead, and otherwise last, or with `isFirst` first. */
export function lodge(manuscript: Manuscript, home: Path, rule: Table, isFirst = false): void {
  const [holder, list] = [holderOf(manuscript, home), listOf(home)];
  const rules = itemsOf(holder.get(list));
  const rivals = rules.map(asMap);
  const isAlike = (other: Table) => sharesOccasion({ home, rule: other }, { home, rule });
  const hider = rivals.findIndex((other) => isAlike(other) && hides(other, rule));
  if (hider >= 0 && hides(rule, rivals[hider])) throw tooAlike(rivals[hider]);
  const command = manuscript.story.twoWords && rule.text("on");
  const end = Math.max(
    home.length === 1 ? manuscript.ownLength(list) : rules.length,
    rivals.findLastIndex(isAlike) + 1,
  );
  const last = command ? Math.min(placeBeforeRefusals(rules, command), end) : end;
  rules.splice(isFirst ? 0 : hider < 0 ? last : Math.min(hider, last), 0, rule);
  holder.set(list, rules, home.length === 1 ? ORDER.story : undefined);
  settleEndings(manuscript, { home, rule });
}

export function evict(manuscript: Manuscript, { home, index }: Slot): void {
  const [holder, list] = [holderOf(manuscript, home), listOf(home)];
  const rules = itemsOf(holder.get(list));
  rules.splice(index, 1);
  if (rules.length === 0) holder.delete(list);
}

/** Changes a rule, and moves it if it now belongs elsewhere. Answers with the rule as it then stands. */
export function revise(manuscript: Manuscript, slot: Slot, home: Path, change: (rule: Table) => void): Table {
  const { rule, index } = slot;
  const guard = () =>
    JSON.stringify(["on", "after", "when", "once", "else"].map((key) => rule.get(key)).concat(`${outcomeOf(rule)}`));
  const [before, written] = [guard(), oneLine(rule)];
  change(rule);
  const [holder, list] = [holderOf(manuscript, slot.home), listOf(slot.home)];
  const rules = itemsOf(holder.get(list));
  // A bare text becomes a map only once it is changed.
  if (rules[index] !== rule && oneLine(rule) !== written) holder.set(list, rules.with(index, rule));
  const command = manuscript.story.twoWords && rule.text("on");
  const isInTheWay = (other: Table, at: number) =>
    at !== index &&
    sharesOccasion({ home, rule: other }, slot) &&
    (at < index ? hides(other, rule) : hides(rule, other));
  const isMisplaced = () =>
    rules.map(asMap).some(isInTheWay) || (command && placeBeforeRefusals(rules, command) < index);
  const isGuardNew = guard() !== before;
  if (home.join() === slot.home.join() && !(isGuardNew && isMisplaced())) {
    if (isGuardNew) settleEndings(manuscript, slot);
    return rule;
  }
  evict(manuscript, slot);
  // A copy counts as new, so it is the one to be written anew, and not the rules that it passes.
  const moved = new Table(rule.entries, rule.inline);
  lodge(manuscript, home, moved);
  return moved;
}

type Housed = Pick<Slot, "home" | "rule">;

/** What sets a rule off. An arrival is the same wherever its rule stands. */
function occasionsOf({ home, rule }: Housed): string[] {
  const trigger = ["on", "after"].find((key) => rule.get(key) !== undefined);
  if (!trigger) return [home.join()];
  return itemsOf(rule.get(trigger)).map((pattern) => {
    const [arrives, room = home[1]] = /^arrive(?: (\S+))?$/i.exec(`${pattern}`) ?? [];
    return fold(arrives && home[0] !== "scenes" ? `arrive ${room}` : `${home.join()} ${trigger} ${pattern}`);
  });
}

const sharesOccasion = (one: Housed, other: Housed): boolean =>
  occasionsOf(one).some((occasion) => occasionsOf(other).includes(occasion));

const outcomeOf = (rule: Table): string | undefined => ["lose", "win"].find((key) => rule.get(key) !== undefined);

/** The tests of `narrow` that `wide` lacks, if `wide` holds whenever `narrow` does. */
function extraTests(narrow: Table, wide: Table): string[] | undefined {
  const [own, other] = [narrow, wide].map((rule) => testsIn(rule.text("when")));
  return other.every((test) => own.includes(test)) ? own.filter((test) => !other.includes(test)) : undefined;
}

/** Whether a rule leaves nothing for a later one with the same occasion. */
function hides(earlier: Table, rule: Table): boolean {
  if (earlier.get("on") === undefined) return false;
  return earlier.get("else") !== undefined || (!earlier.isTrue("once") && extraTests(rule, earlier) !== undefined);
}

/**
 * Rules that follow a move all run, and only one ending counts. So of two endings at one moment, the one with fewer
 * conditions is made to stand back for the other.
 */
function settleEndings(manuscript: Manuscript, own: Housed): void {
  const isEnding = ({ rule }: Housed) => rule.get("on") === undefined && outcomeOf(rule) !== undefined;
  const others = isEnding(own) ? slotsOf(manuscript).filter((slot) => slot.rule !== own.rule && isEnding(slot)) : [];
  for (const { rule } of others.filter((other) => sharesOccasion(other, own))) {
    const [narrow, wide] = extraTests(rule, own.rule) ? [rule, own.rule] : [own.rule, rule];
    const extra = extraTests(narrow, wide);
    if (extra === undefined) continue;
    if (extra.length === 0) throw tooAlike(rule);
    wide.set("when", [...testsIn(wide.text("when")), opposite(extra.join(" and "))].join(" and "), RULE_ORDER);
    manuscript.notes.push("Of the two endings at that moment, the plainer now happens only when the other does not.");
  }
}

function tooAlike(rival: Table): EditError {
  const [one, it] = outcomeOf(rival) ? ["an ending", "ending"] : ["a rule", "rule"];
  return new EditError(
    `There is already ${one} for just that, so this would never happen. Change that ${it}, or tell the two apart with a condition.`,
  );
}
