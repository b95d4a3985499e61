/** Takes a removed id out of blocks, rules and exits. */

import { fold } from "../../../core/fold.ts";
import { type Path, stepOf } from "../uses.ts";
import { type Data, Table } from "../yaml/data.ts";
import { type Absence, mendCondition, mendPattern, mendText, mentions } from "./expressions.ts";

export const EFFECT_KEYS = [
  "say",
  "image",
  "sound",
  "set",
  "move",
  "swap",
  "score",
  "start",
  "stop",
  "run",
  "do",
  "first",
  "random",
  "win",
  "lose",
];

export const holdsMention = (data: Data | undefined): boolean => {
  if (data instanceof Table) return data.entries.some(([key, value]) => mentions(key) || holdsMention(value));
  return Array.isArray(data) ? data.some(holdsMention) : mentions(data);
};

const hasEffects = (block: Table): boolean => block.keys.some((key) => EFFECT_KEYS.includes(key));

/** Keeps the list itself, so that the items that stay are known for what they were. */
export function mendEach(data: Data, mend: (item: Data) => Data | undefined): Data | undefined {
  if (!Array.isArray(data)) return mend(data);
  data.splice(
    0,
    data.length,
    ...data.flatMap((item) => [holdsMention(item) ? mend(item) : item]).filter((item) => item !== undefined),
  );
  return data.length > 0 ? data : undefined;
}

export class BlockMender {
  /** Blocks that had to give up their effects, and only refuse from now on. */
  readonly #refusing = new WeakSet<Table>();

  constructor(
    readonly absence: Absence,
    readonly waive: boolean,
    /** Hears what became of the part at a path: "is removed". */
    readonly tell: (path: Path, outcome: string) => void,
    /** The removed thing's name. */
    readonly name: string,
  ) {}

  /** Undefined where nothing is left. */
  block(data: Data): Data | undefined {
    if (!holdsMention(data)) return data;
    if (typeof data === "string") return mendText(data, this.absence) || undefined;
    if (Array.isArray(data)) return mendEach(data, (item) => this.block(item));
    return this.guarded(data) && (hasEffects(data) || data.get("else") !== undefined) ? data : undefined;
  }

  rules(data: Data, path: Path): Data | undefined {
    return mendEach(data, (rule) => {
      if (!(rule instanceof Table)) return rule;
      const trigger = rule.get("on") === undefined ? "after" : "on";
      const here = [...path, stepOf(rule)];
      const [hadEffects, hadNeed] = [hasEffects(rule), mentions(rule.text("when"))];
      rule.set(
        trigger,
        mendEach(rule.get(trigger) as Data, (pattern) => mendPattern(pattern as string)),
      );
      const except = rule.get("except");
      if (except !== undefined && holdsMention(except))
        rule.set(
          "except",
          mendEach(except, (pattern) => mendPattern(pattern as string)),
        );
      const stays =
        rule.get(trigger) !== undefined &&
        this.guarded(rule, trigger === "on") &&
        (hasEffects(rule) || !hadEffects || rule.isTrue("continue"));
      this.tell(here, stays ? this.#outcome(hadNeed, rule) : "is removed");
      return stays ? rule : undefined;
    });
  }

  exit(data: Data, path: Path): Data | undefined {
    const hadNeed = data instanceof Table && mentions(data.text("when"));
    const hadDoor = data instanceof Table && mentions(data.text("door"));
    if (hadDoor) data.delete("door");
    const stays = data instanceof Table && !mentions(data.text("to")) && this.guarded(data, true) && data.size > 0;
    this.tell(path, !stays ? "is removed" : hadDoor ? "has no door any more" : this.#outcome(hadNeed, data));
    return stays ? data : undefined;
  }

  #outcome(hadNeed: boolean, block: Table): string {
    if (this.#refusing.has(block)) return "is always refused from now on";
    return hadNeed ? `no longer depends on “${this.name}”` : `goes on without “${this.name}”`;
  }

  /** Mends the keys that belong to a block. False if it can never run again, and has no `else`. */
  guarded(block: Table, isChosenByPlayer = false): boolean {
    const test = block.text("when") as string;
    const left = mentions(test) ? mendCondition(test, this.absence, this.waive && isChosenByPlayer) : test;
    if (left === false) {
      const otherwise = block.get("else");
      block.delete("when", "once", "else", "continue", "to", "door", "one_way", "hint", ...EFFECT_KEYS);
      if (otherwise === undefined) return false;
      block.set(typeof otherwise === "string" ? "say" : "do", otherwise);
      this.#refusing.add(block);
    } else if (left === true) block.delete("when", ...(block.isTrue("once") ? [] : ["else"]));
    else block.set("when", left);
    for (const [key, value] of [...block.entries])
      if (holdsMention(value)) block.set(key, this.#effect(fold(key), value));
    return true;
  }

  #effect(key: string, value: Data): Data | undefined {
    if (key === "win" || key === "lose") return mendText(value as string, this.absence);
    if (key === "run" || key === "swap") return undefined;
    if (key === "start" || key === "stop") return mendEach(value, () => undefined);
    if (key !== "set" && key !== "move") return this.block(value);
    const pairs = value as Table;
    for (const [target, source] of [...pairs.entries] as [string, string][]) {
      if (mentions(target)) pairs.delete(target);
      else if (mentions(source)) pairs.set(target, key === "move" && fold(target) !== "player" ? "nowhere" : undefined);
    }
    return pairs.size > 0 ? pairs : undefined;
  }
}
