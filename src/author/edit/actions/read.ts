/** Reads rules back as actions. A rule that says more than an `Action` can is listed without one. */

import { fold } from "../../../core/fold.ts";
import { parseCondition, type Syntax } from "../../../story/syntax/condition.ts";
import type { Manuscript } from "../manuscript.ts";
import { readProse } from "../prose.ts";
import { EFFECT_KEYS } from "../removal/blocks.ts";
import { type Data, itemsOf, Table } from "../yaml/data.ts";
import { readCommand } from "./commands.ts";
import { type Action, type Condition, type Effect, IDLE_TEXT, type Trigger } from "./model.ts";
import type { Slot } from "./slots.ts";

/** Thrown from any depth of a rule that no form can show. */
class Inexpressible {}

function must<Value>(value: Value | undefined | false): Value {
  if (value === undefined || value === false) throw new Inexpressible();
  return value;
}

export function readAction(manuscript: Manuscript, slot: Slot): Action | undefined {
  try {
    return new ActionReader(manuscript).action(slot);
  } catch (error) {
    if (error instanceof Inexpressible) return undefined;
    throw error;
  }
}

class ActionReader {
  constructor(private readonly manuscript: Manuscript) {}

  action(slot: Slot): Action {
    const { rule, owner } = slot;
    const trigger = this.#trigger(slot);
    const test = rule.text("when");
    const effects = this.#effects(rule);
    const [only] = effects;
    const isIdle =
      effects.length === 1 &&
      only.kind === "say" &&
      only.text === IDLE_TEXT &&
      trigger.kind === "on" &&
      !rule.isTrue("continue");
    return {
      trigger,
      ...(owner?.kind === "room" && trigger.kind !== "arrive" && { room: owner.id }),
      conditions: test === undefined ? [] : this.#conditions(parseCondition(test) as Syntax),
      effects: isIdle ? [] : effects,
      ...(rule.isTrue("once") && { once: true }),
      ...(rule.get("else") !== undefined && { otherwise: readProse(must(rule.text("else"))) }),
      ...(rule.isTrue("continue") && { continues: true }),
    };
  }

  #trigger({ rule, owner, list }: Slot): Trigger {
    if (list === "each_turn") return { kind: "turn" };
    const kind = rule.get("on") === undefined ? "after" : "on";
    const pattern = must(rule.text(kind));
    const arrival = kind === "after" && /^arrive(?: (\S+))?$/i.exec(pattern);
    if (arrival) return { kind: "arrive", room: this.#id(must(arrival[1] ?? owner?.id)) };
    const command = must(readCommand(pattern, this.manuscript));
    // A two-word story's nouns are words, even those that are spelt like an id.
    if (kind === "on" && this.manuscript.story.twoWords) return { kind, verb: pattern };
    // In a thing's own rules, a verb alone means that verb on the thing.
    return owner?.kind === "thing" && !command.thing ? { kind, ...command, thing: owner.id } : { kind, ...command };
  }

  #conditions(syntax: Syntax): Condition[] {
    if (syntax.kind !== "infix" || syntax.op !== "and") return [this.#condition(syntax)];
    return [...this.#conditions(syntax.left), ...this.#conditions(syntax.right)];
  }

  #condition(syntax: Syntax): Condition {
    if (syntax.kind === "prefix" && syntax.op === "not") {
      const { not, ...condition } = this.#condition(syntax.of);
      return not ? condition : { ...condition, not: true };
    }
    if (syntax.kind === "prefix" && syntax.op === "visited") return { kind: "visited", room: this.#place(syntax.of) };
    if (syntax.kind === "prefix")
      return {
        kind: must((syntax.op === "has" || syntax.op === "sees") && syntax.op),
        thing: this.#place(syntax.of),
      };
    if (syntax.kind !== "infix") return { kind: "flag", flag: this.#variable(syntax) };
    const { op, left, right } = syntax;
    if (op === "in") return { kind: "in", what: this.#place(left), where: this.#place(right) };
    must(op === ">=" || op === "<");
    const isScore = left.kind === "word" && fold(left.text) === "score";
    return {
      kind: "atLeast",
      counter: isScore ? "score" : this.#variable(left),
      amount: numberIn(right),
      ...(op === "<" && { not: true }),
    };
  }

  #effects(block: Table): Effect[] {
    return block.entries.flatMap(([key, value]) =>
      EFFECT_KEYS.includes(fold(key)) ? this.#effect(fold(key), value) : [],
    );
  }

  #effect(kind: string, value: Data): Effect[] {
    if (kind === "do") {
      return itemsOf(value).flatMap((item) => {
        if (typeof item === "string") return this.#effect("say", item);
        return this.#effects(
          must(item instanceof Table && item.keys.every((key) => EFFECT_KEYS.includes(key)) && item),
        );
      });
    }
    if (value instanceof Table) {
      must(kind === "set" || kind === "move");
      return value.entries.map(([key, source]): Effect => {
        const [left, right] = [key, source as string].map((text) => parseCondition(text) as Syntax);
        return kind === "move"
          ? { kind, what: this.#place(left), to: this.#place(right) }
          : this.#assignment(left, right);
      });
    }
    const text = must(typeof value === "string" && value);
    if (kind === "say" || kind === "win" || kind === "lose") return [{ kind, text: readProse(text) }];
    if (kind === "score") return [{ kind, points: Number(text) }];
    return [{ kind: must(kind === "run" && kind), ...must(readCommand(text, this.manuscript)) }];
  }

  #assignment(target: Syntax, source: Syntax): Effect {
    const name = this.#variable(target);
    if (source.kind === "word") {
      must(/^(?:true|false)$/i.test(source.text));
      return { kind: "set", flag: name, value: fold(source.text) === "true" };
    }
    const sum = must(source.kind === "infix" && (source.op === "+" || source.op === "-") && source);
    must(this.#variable(sum.left) === name);
    return { kind: "add", counter: name, amount: sum.op === "+" ? numberIn(sum.right) : 0 - numberIn(sum.right) };
  }

  #place(syntax: Syntax): string {
    const word = must(syntax.kind === "word" && syntax.text);
    return /^(?:player|nowhere|here)$/i.test(word) ? fold(word) : this.#id(word);
  }

  #id(word: string): string {
    return must(this.manuscript.entity(word)).id;
  }

  #variable(syntax: Syntax): string {
    if (syntax.kind === "property")
      return `${this.#id(must(syntax.of.kind === "word" && syntax.of.text))}.${fold(syntax.name.text)}`;
    const word = fold(must(syntax.kind === "word" && syntax.text));
    return must(this.manuscript.data.at("vars").entries.find(([id]) => fold(id) === word))[0];
  }
}

function numberIn(syntax: Syntax): number {
  if (syntax.kind === "prefix" && syntax.op === "-") return 0 - numberIn(syntax.of);
  return Number(must(syntax.kind === "word" && /^\d+$/.test(syntax.text) && syntax.text));
}
