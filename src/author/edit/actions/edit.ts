import { fold } from "../../../core/fold.ts";
import type { Room } from "../../../story/form.ts";
import { type Edit, EditError, edit, Manuscript, ORDER } from "../manuscript.ts";
import { inListedWords, placeBeforeRefusals } from "../two-words.ts";
import { itemsOf, Table } from "../yaml/data.ts";
import type { Action } from "./model.ts";
import { readAction } from "./read.ts";
import { type Slot, slotsOf } from "./slots.ts";
import { writeAction } from "./write.ts";

/** An edit after which an action goes by this key. */
export interface ActionEdit extends Edit {
  key: string;
}

export function addAction(text: string, wanted: Action): ActionEdit {
  const manuscript = new Manuscript(text);
  const action = inListedWords(manuscript, wanted);
  const rule = new Table();
  writeAction(rule, action);
  lodge(manuscript, rule, action);
  return finish(manuscript, rule);
}

export function changeAction(text: string, key: string, wanted: Action): ActionEdit {
  const manuscript = new Manuscript(text);
  const action = inListedWords(manuscript, wanted);
  const slot = slotAt(manuscript, key);
  const before = readAction(manuscript, slot);
  if (!before) throw new EditError("This rule is hand-written, and can only be changed in the file.");
  const { trigger } = action;
  const staysWithThing =
    slot.owner?.kind === "thing" &&
    !action.room &&
    "verb" in trigger &&
    [trigger.thing, trigger.second].includes(slot.owner.id);
  const staysHome =
    staysWithThing ||
    (slot.list === listFor(action) &&
      (slot.owner === roomFor(manuscript, action) || (trigger.kind === "arrive" && slot.owner?.id === trigger.room)));
  writeAction(slot.rule, action, staysHome ? before : undefined);
  // In a two-word story a new verb may stand behind its own refusal.
  const rules = itemsOf(slot.holder.get(slot.list));
  const command = manuscript.story.twoWords && slot.rule.text("on");
  const isRefused = command && placeBeforeRefusals(rules, command) < rules.indexOf(slot.rule);
  if (staysHome && !isRefused && !isShadowed(slot, before)) return finish(manuscript, slot.rule);
  evict(slot);
  // A copy counts as new, so it is the one to be written anew, and not the rules that it passes.
  const moved = new Table(slot.rule.entries, slot.rule.inline);
  lodge(manuscript, moved, action, staysHome ? slot.holder : undefined);
  return finish(manuscript, moved);
}

/** Hand-written rules can be removed too. */
export function removeAction(text: string, key: string): Edit {
  return edit(text, (manuscript) => evict(slotAt(manuscript, key)));
}

function slotAt(manuscript: Manuscript, key: string): Slot {
  const slot = slotsOf(manuscript).find((each) => each.key === key);
  if (!slot) throw new EditError("That action has been changed or removed in the meantime.");
  return slot;
}

const listFor = ({ trigger }: Action): Slot["list"] => (trigger.kind === "turn" ? "each_turn" : "rules");

function roomFor(manuscript: Manuscript, { trigger, room }: Action): Room | undefined {
  return room !== undefined && "verb" in trigger ? manuscript.room(room) : undefined;
}

/** Whether a rule leaves nothing for a later one with the same command. */
const alwaysAnswers = (rule: Table): boolean =>
  rule.get("else") !== undefined || (rule.get("when") === undefined && !rule.isTrue("once"));

function hides(earlier: unknown, rule: Table): boolean {
  const command = rule.text("on");
  return (
    earlier instanceof Table &&
    command !== undefined &&
    fold(earlier.text("on") ?? "") === fold(command) &&
    alwaysAnswers(earlier)
  );
}

/** An action that has just got its first condition must come before a rule that would answer in its stead. */
function isShadowed({ holder, list, rule }: Slot, before: Action): boolean {
  const rules = itemsOf(holder.get(list));
  const wasPlain = before.conditions.length === 0 && !before.once;
  return wasPlain && !alwaysAnswers(rule) && rules.slice(0, rules.indexOf(rule)).some((each) => hides(each, rule));
}

function lodge(manuscript: Manuscript, rule: Table, action: Action, home?: Table): void {
  const room = roomFor(manuscript, action);
  const holder = home ?? (room ? manuscript.fieldsOf(room) : manuscript.data);
  const rules = itemsOf(holder.get(listFor(action)));
  const rival = alwaysAnswers(rule) ? -1 : rules.findIndex((each) => hides(each, rule));
  const command = manuscript.story.twoWords && rule.text("on");
  const last = command ? placeBeforeRefusals(rules, command) : rules.length;
  rules.splice(rival < 0 ? last : Math.min(rival, last), 0, rule);
  holder.set(listFor(action), rules, holder === manuscript.data ? ORDER.story : undefined);
}

function evict({ holder, list, rule }: Slot): void {
  const rules = itemsOf(holder.get(list));
  rules.splice(rules.indexOf(rule), 1);
  if (rules.length === 0) holder.delete(list);
}

function finish(manuscript: Manuscript, rule: Table): ActionEdit {
  const { key } = slotsOf(manuscript).find((slot) => slot.rule === rule) as Slot;
  return { ...manuscript.finish(), key };
}
