import { EditError } from "../manuscript.ts";
import { writeProse } from "../prose.ts";
import { EFFECT_KEYS } from "../removal/blocks.ts";
import { type Data, Table } from "../yaml/data.ts";
import { writeCommand } from "./commands.ts";
import { type Action, type Condition, type Effect, endsGame, IDLE_TEXT, type Trigger } from "./model.ts";

const ORDER = ["id", "on", "after", "when", "once", ...EFFECT_KEYS, "continue", "else"];

/** Makes a rule say `action`. The keys that say the same as they did `before` stay as they were written. */
export function writeAction(rule: Table, action: Action, before?: Action): void {
  if (action.trigger.kind === "turn" && action.conditions.length === 0 && action.effects.some(endsGame)) {
    throw new EditError("With no condition, this would end the game on its first turn.");
  }
  const [fields, earlier] = [fieldsOf(action), before && fieldsOf(before)];
  for (const [key, value] of Object.entries(fields))
    if (!earlier || earlier[key] !== value) rule.set(key, value, ORDER);

  const effects = effectsOf(action);
  if (before && JSON.stringify(effectsOf(before)) === JSON.stringify(effects)) return;
  const first = rule.keys.findIndex((key) => EFFECT_KEYS.includes(key));
  rule.delete(...EFFECT_KEYS);
  const tail = rule.keys.findIndex((key) => key === "continue" || key === "else");
  rule.entries.splice(first >= 0 ? first : tail >= 0 ? tail : rule.size, 0, ...effects);
}

function fieldsOf({ trigger, conditions, once, continues, otherwise }: Action): Record<string, string | undefined> {
  return {
    on: trigger.kind === "on" ? writeCommand(trigger) : undefined,
    after: afterPattern(trigger),
    when: conditions.map(writeCondition).join(" and ") || undefined,
    once: once ? "true" : undefined,
    continue: continues && trigger.kind === "on" ? "true" : undefined,
    else: (otherwise !== undefined && (once || conditions.length > 0) && writeProse(otherwise)) || undefined,
  };
}

function afterPattern(trigger: Trigger): string | undefined {
  if (trigger.kind === "arrive") return `arrive ${trigger.room}`;
  return trigger.kind === "after" ? writeCommand(trigger) : undefined;
}

function writeCondition(condition: Condition): string {
  const not = condition.not ? "not " : "";
  switch (condition.kind) {
    case "has":
    case "sees":
      return `${not}${condition.kind} ${condition.thing}`;
    case "in":
      return `${not}${condition.what} in ${condition.where}`;
    case "visited":
      return `${not}visited ${condition.room}`;
    case "flag":
      return not + condition.flag;
    case "atLeast":
      return `${condition.counter} ${not ? "<" : ">="} ${condition.amount}`;
  }
}

/** A map has each key once, so effects that need one twice are listed under `do`. */
function effectsOf({ effects, trigger, continues }: Action): [string, Data][] {
  const isIdle = effects.length === 0 && trigger.kind === "on" && !continues;
  const pairs: [string, Data][] = [];
  for (const [key, value] of isIdle ? [writeEffect({ kind: "say", text: IDLE_TEXT })] : effects.map(writeEffect)) {
    const [lastKey, last] = pairs.at(-1) ?? [];
    const joins =
      key === lastKey && last instanceof Table && value instanceof Table && !last.keys.includes(value.keys[0]);
    if (joins) last.entries.push(...value.entries);
    else pairs.push([key, value]);
  }
  if (new Set(pairs.map(([key]) => key)).size === pairs.length) return pairs;
  return [["do", pairs.map((pair) => new Table([pair]))]];
}

function writeEffect(effect: Effect): [string, Data] {
  const braces = (key: string, value: string) => new Table([[key, value]], true);
  switch (effect.kind) {
    case "move":
      return ["move", braces(effect.what, effect.to)];
    case "set":
      return ["set", braces(effect.flag, String(effect.value))];
    case "add":
      return [
        "set",
        braces(effect.counter, `${effect.counter} ${effect.amount < 0 ? "-" : "+"} ${Math.abs(effect.amount)}`),
      ];
    case "score":
      return ["score", String(effect.points)];
    case "run":
      return ["run", writeCommand(effect)];
    default:
      return [effect.kind, writeProse(effect.text)];
  }
}
